"""The rules and the lesson are in the language of whoever reads them."""

import re

import pytest

import engine
from tests.support.page_text import page_text
from tests.support.pseudo import plain_words
from tests.support.quick import sweep


@pytest.mark.parametrize(
    "asked, given",
    [
        ("de-AT,en;q=0.5", "de"),
        ("pt", "pt-BR"),
        ("en-GB,de;q=0.9", "en"),
        ("fr,pt-PT;q=0.8", "pt-BR"),
        ("fr", "de"),
        ("en;q=0", "de"),
        ("", "de"),
    ],
)
def test_the_phones_language_comes_before_the_tables(table, viewer, asked, given):
    table.phone.owner.change({"language": "de"})
    for path in ("/rules/glantri", "/learn/glantri"):
        response = viewer.get(path, headers={"Accept-Language": asked})
        assert f'<html lang="{given}"' in response.text and "Accept-Language" in response.vary, path
        assert {"en": ">Rules<", "de": ">Regeln<", "pt-BR": ">Regras<"}[given] in response.text, path


def test_the_lesson_that_everybody_is_shown_is_in_the_tables_language(table, player):
    table.phone.owner.change({"language": "de"})
    player.post("/api/lesson", json={"command": "open", "game": "glantri"})
    for path in ("/tv", "/game"):
        page = player.get(path, headers={"Accept-Language": "pt"}).text
        assert "far.svg?language=de" in page and re.search(r"Glantri, 1 von \d", page)


@pytest.mark.parametrize("name", engine.game_names())
@pytest.mark.parametrize("language", sweep(["de"], ["de", "pt-BR"]))
def test_links_and_pictures_are_the_same_in_every_language(viewer, name, language):
    english, other = (viewer.get(f"/rules/{name}", headers={"Accept-Language": code}).text for code in ("en", language))
    for pattern in (r'<(?:h\d|strong) id="[^"]+"[^>]*>', r'href="#[^"]+"', r'class="lesson-picture"', r"<t[rdh]>|<li>"):
        assert re.findall(pattern, other) == re.findall(pattern, english)
    captions = [set(re.findall(r'<p class="caption">(.+?)</p>', page)) for page in (english, other)]
    assert captions[0] and captions[0].isdisjoint(captions[1])


@pytest.mark.parametrize("name", engine.game_names())
@pytest.mark.parametrize("page", ["rules", "learn"])
def test_all_of_the_page_is_translated(table, player, pseudo, name, page):
    table.phone.owner.change({"language": pseudo})
    html = re.sub(r"<code>.*?</code>|<strong id.*?</strong>", "", player.get(f"/{page}/{name}").text)
    games = [engine.get_game(each) for each in engine.game_names()]
    zones = engine.get_game(name).board().layout.zones
    names = ["Pitboss", *(game.title for game in games), *(word for zone in zones for word in (zone.name, zone.symbol))]
    assert plain_words(page_text(html), filter(None, names)) == []
