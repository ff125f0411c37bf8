"""What is sent to a live page, and how its files are served."""

import gzip
import json
import zlib
from random import Random

import pytest

import engine
from tests.support.paths import ROOT
from tests.support.quick import sweep
from web.app import create_app
from web.live.parts import PageFeed, part


class Moment:
    def __init__(self, serial, **state):
        self.serial, self.state, self.language = serial, state, "en"


def read(event):
    """The HTML in one event of a stream."""
    return json.loads(zlib.decompressobj(-15).decompress(event).removeprefix(b"data: "))


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def feed(drawn):
    def word(name, text):
        drawn.append(name)
        return f'<b id="{name}">{text}</b>'

    def pair(left, right):
        return f"<p>{part('left', word, 'left', left)}{part('right', word, 'right', right)}</p>"

    return PageFeed(lambda now: f"<div>{now['top']}{part('pair', pair, *now['words'])}</div>", ignoring={"cue"})


def test_a_part_is_drawn_and_sent_only_when_it_changes(feed, drawn):
    assert (
        read(feed.event(Moment(1, top=1, words="ab"), None))
        == '<div>1<p><b id="left">a</b><b id="right">b</b></p></div>'
    )
    assert read(feed.event(Moment(2, top=2, words="ab"), 1)) == "<div>2<p data-keep></p></div>"
    changed = '<div>2<p><b id="left" data-keep></b><b id="right">c</b></p></div>'
    assert read(feed.event(Moment(3, top=2, words="ac"), 2)) == changed
    assert feed.event(Moment(4, top=2, words="ac", cue=1), 3) == b""
    assert drawn == ["left", "right", "right"]


def test_a_reader_that_fell_behind_gets_all_that_it_missed(feed):
    for serial, words in enumerate(["ab", "xb", "xb", "xb", "xb", "xb"], 1):
        feed.event(Moment(serial, top=serial, words=words), None)
        if serial == 3:
            assert '<b id="left">x</b>' in read(feed.event(Moment(3), 1))
    assert "data-keep" not in read(feed.event(Moment(6), 1))


@pytest.mark.parametrize("game", engine.game_names())
def test_a_page_made_of_remembered_parts_is_the_page_made_afresh(table, viewer, game):
    table.start(game, players=3)
    dice = Random(4)
    for _ in range(sweep(10, 40)):
        table.act(dice.choice(table.state["legal"]))
        remembered = viewer.get("/live").json
    assert remembered == create_app(table.phone, table.virtual).test_client().get("/live").json


def test_a_static_file_is_sent_once_and_only_from_its_folder(viewer):
    first = viewer.get("/static/js/morph.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(first.data) == (ROOT / "web/static/js/morph.js").read_bytes()
    assert viewer.get("/static/js/morph.js", headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    for path in ("js/none.js", "js", "../app.py", "%00.js"):
        assert viewer.get(f"/static/{path}").status_code == 404


def test_pages_are_served_whether_the_template_cache_is_whole_damaged_or_missing(table, tmp_path, monkeypatch):
    def rules():
        return create_app(table.phone).test_client().get("/rules").text

    cache = tmp_path / "cache"
    monkeypatch.setenv("CACHE_DIRECTORY", str(cache))
    without = rules()
    cache.mkdir()
    assert rules() == rules() == without and "<h1" in without and any(cache.iterdir())
    for file in cache.iterdir():
        file.write_bytes(file.read_bytes()[:30])
    assert rules() == without
