"""Damage at every page in turn, and a rescue cut off at every write in turn."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from controller.journal import folder as folder_module
from controller.journal.faults import Damaged
from controller.journal.folder import DataFolder
from controller.journal.rescue.mending import LOST_ACTION
from controller.journal.rows import Author, Dice
from controller.play.draft import Seating
from controller.play.match import Match
from engine import get_game
from tests.support.paths import FIXTURES
from tests.support.quick import sweep

PAGE = 4096
TAGS = {f"0A{number:06X}": f"a card with a rather long name, number {number}" for number in range(120)}


def play(journal, game, steps, rng):
    setup = get_game(game).set_up(2)
    match, _ = Match.begin(
        journal, setup, Seating(Dice.BUTTON, (None, None)), rng, "A new game", time.monotonic, time.time(), None
    )
    while match.steps < steps and match.legal:
        if match.undoable and rng.random() < 0.05:
            match.undo({})
        else:
            match.commit(match.draft_of([rng.choice(match.legal)]), Author.PERSON, None, {})


def contents(journal):
    return {game: (journal.header(game), journal.steps(game), journal.standing(game)) for game in journal.game_ids()}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A journal with branch, leaf and overflow pages, and all that is in it."""
    path, rng = tmp_path_factory.mktemp("sound"), Random(1)
    with DataFolder(path) as folder:
        folder.journal._connection.execute("PRAGMA synchronous = OFF")
        folder.journal.name_tags(TAGS)
        folder.journal.set("secret", "ours")
        for game in ("harlan-roulette", "glantri", "harlan-roulette", "chicago-dry", "harlan-roulette"):
            play(folder.journal, game, 45, rng)
        return (path / "journal.sqlite"), contents(folder.journal)


def pages_of(file):
    """For each page, its table or index and its type."""
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as connection:
        try:
            rows = connection.execute("SELECT pageno, name, pagetype, ncell FROM dbstat").fetchall()
        except sqlite3.OperationalError:
            pytest.skip("this SQLite was built without dbstat")
    return {number: rest for number, *rest in rows}


def spoilt_copy(file, folder, page, filling=b"\xa5"):
    content = bytearray(file.read_bytes())
    content[(page - 1) * PAGE : page * PAGE] = filling * PAGE
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / "journal.sqlite").write_bytes(content)
    return folder


def read_all(folder):
    """As a running table does, this asks for a rescue when it meets damage."""
    try:
        return contents(folder.journal), folder.journal.games()
    except Damaged as damage:
        folder.recover(damage.game)
        return contents(folder.journal), folder.journal.games()


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.mark.parametrize(("checked_whole", "filling"), [(2**30, b"\xa5"), (0, b"\0")], ids=["small", "large"])
def test_whichever_page_is_bad_only_its_rows_are_lost(sound, tmp_path, monkeypatch, checked_whole, filling):
    monkeypatch.setattr(folder_module, "CHECKED_WHOLE", checked_whole)
    file, before = sound
    pages = pages_of(file)
    assert {kind for _, kind, _ in pages.values()} == {"internal", "leaf", "overflow"}
    one_of_each = {(table, kind): page for page, (table, kind, _) in pages.items()}
    for page in sweep(one_of_each.values(), pages):
        table, kind, rows = pages[page]
        with DataFolder(spoilt_copy(file, tmp_path / "data", page, filling)) as folder:
            tags = folder.journal.tags()  # a table reads these before it can deal with damage
            after, _ = read_all(folder)
            news, where = folder.news or "", (page, table, kind)
        assert tags.items() <= TAGS.items() and len(TAGS) - len(tags) == (rows if table == "tags" else 0), where
        assert ("Tags may be lost" in news) == (table == "tags"), where
        assert ("join again" in news) == (table == "settings"), where
        lost = before.keys() - after.keys()
        changed = [game for game in after if after[game] != before[game]]
        assert len(lost) == (max(rows, 1) if table == "games" and kind != "internal" else 0), where
        assert bool(lost) == ("Lost: game" in news) and bool(changed) == ("Rescued in part" in news), where
        if table not in ("standings", "steps", "actions") or (table, kind) == ("steps", "internal"):
            assert not changed, where
        for game in changed:
            assert_only_a_page_is_missing(table, rows, before[game], after[game])


def assert_only_a_page_is_missing(table, rows, before, after):
    (header, steps, standing), (_, kept, now) = before, after
    assert after[0] == header
    if table == "standings":
        assert kept == steps and (now.steps, now.scores, now.winners) == (
            standing.steps,
            standing.scores,
            standing.winners,
        )
    elif table == "steps":
        assert [step.actions for step in kept] == [step.actions for step in steps[: len(kept)]]
        assert len(kept) == len(steps) or not steps[len(kept)].actions, "only a lost undo may cut a game short"
        assert sum(ours != theirs for ours, theirs in zip(kept, steps, strict=False)) <= rows
    else:
        assert [replace(step, actions=()) for step in kept] == [replace(step, actions=()) for step in steps]
        for ours, theirs in zip(kept, steps, strict=True):
            assert ours.actions == theirs.actions or ours.actions[0][0] == LOST_ACTION


def test_a_table_starts_and_plays_whichever_page_of_a_released_journal_is_bad(new_table, tmp_path):
    file = FIXTURES / "release-1" / "journal.sqlite"
    one_of_each = {(table, kind): page for page, (table, kind, _) in pages_of(file).items()}
    for page in one_of_each.values():
        table = new_table(folder=spoilt_copy(file, tmp_path / f"page-{page}", page))
        assert "set aside as damaged-1.sqlite" in table.state["notice"]
        table.start()
        assert table.act("roll")["game_id"] == 4, "the number of a lost game is not given again"
        table.close()
        table.close = lambda: None


def test_a_rescue_that_is_cut_off_at_any_write_is_finished_at_the_next_start(sound, tmp_path, monkeypatch):
    file, before_damage = sound
    branch = next(page for page, about in pages_of(file).items() if about[:2] == ["steps", "internal"])
    data, real_connect, real_rename, cuts = spoilt_copy(file, tmp_path / "data", branch), sqlite3.connect, os.rename, []
    spoilt = (data / "journal.sqlite").read_bytes()

    def cut():
        """Keeps the folder as a kill would leave it now, with no tidying up."""
        cuts.append(shutil.copytree(data, tmp_path / f"cut-{len(cuts)}"))

    def connect(*args, **options):
        def before(statement):
            # This journal is so small that nothing of a transaction reaches the file before its commit.
            if statement == "COMMIT" or not (connection.in_transaction or statement.startswith(("SELECT", "--"))):
                cut()

        connection = real_connect(*args, **options)
        connection.set_trace_callback(before)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        patch.setattr(os, "rename", lambda *names: (cut(), real_rename(*names)))
        DataFolder(data).close()
    seen = [{each.name for each in folder.glob("*") if "-" not in each.suffix} for folder in cuts]
    assert {"rescue.scratch", "journal.sqlite"} in seen and {"rescued.sqlite", "damaged-1.sqlite"} in seen
    for frozen in sweep(cuts[::3], cuts):
        with DataFolder(frozen) as folder:
            assert (contents(folder.journal), folder.journal.tags()) == (before_damage, TAGS)
            assert "Games rescued: 5" in folder.news
        assert {each.name for each in frozen.glob("*") if "-" not in each.suffix} == {
            "damaged-1.sqlite",
            "journal.sqlite",
        }
        assert (frozen / "damaged-1.sqlite").read_bytes() == spoilt


def test_a_rescue_waits_for_room_on_the_disk_and_the_table_starts_meanwhile(sound, tmp_path, monkeypatch):
    file, before = sound
    data = spoilt_copy(file, tmp_path / "data", 1)
    spoilt, usage = (data / "journal.sqlite").read_bytes(), shutil.disk_usage(data)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=1000))
        folder = DataFolder(data)
    with folder:
        assert "cannot be rescued yet: it needs 1 MB" in folder.news
        assert (folder.journal.tags(), folder.journal.setting("secret")) == (TAGS, "ours")
        with pytest.raises(Damaged, match="Not saved"):
            folder.journal.set("code", "NEW")
        assert (data / "journal.sqlite").read_bytes() == spoilt
        folder.recover()
        assert contents(folder.journal) == before and "Games rescued: 5" in folder.news


def test_a_disk_that_fills_during_a_rescue_leaves_nothing_of_it(sound, tmp_path, monkeypatch):
    file, before = sound
    data, scratch = spoilt_copy(file, tmp_path / "data", 1), folder_module.scratch_journal

    def cramped(name):
        connection = scratch(name)
        if name != ":memory:":
            connection.execute("PRAGMA max_page_count = 20")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(folder_module, "scratch_journal", cramped)
        with DataFolder(data) as folder:
            assert "disk is full" in folder.news
    assert [each.name for each in data.iterdir()] == ["journal.sqlite"]
    with DataFolder(data) as folder:
        assert contents(folder.journal) == before


def test_a_long_rescue_keeps_saying_that_it_is_alive(sound, tmp_path):
    file, calls = sound[0], []
    DataFolder(spoilt_copy(file, tmp_path / "data", 1), lambda: calls.append(1)).close()
    assert len(calls) > len(pages_of(file)) / 2


def test_an_emptied_journal_is_announced_and_what_is_in_its_log_is_rescued(table, new_table, tmp_path):
    table.start(actions=["die 6", "die 2"])
    copy = shutil.copytree(table.folder, tmp_path / "copy")
    (copy / "journal.sqlite").write_bytes(b"")
    after = new_table(folder=copy)
    assert after.state["notice"].startswith("The journal was empty") and after.actions == ["die 6", "die 2"]
