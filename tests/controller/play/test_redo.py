"""Going back can be reversed until a person plays, whatever the bots and the clock have done meanwhile."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from controller.cli import main
from controller.journal.rows import Author, Kind
from controller.journal.timeline import Outline, Timeline
from controller.play import match
from engine.errors import Refused, Unavailable
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK


def adas_go(table):
    """Ada plays until the bot is asked, and it plays until she is. Returns the step that ended her go."""
    while table.state["asked"] == 0:
        table.act("pass" if "pass" in table.state["legal"] else table.state["legal"][0])
    ended = table.state["steps"]
    until_ada_is_asked(table)
    return ended


def until_ada_is_asked(table):
    while table.state["asked"] != 0:
        table.clock.now += table.loop.step()
        table.wait(0.02)


def go_back_and_let_the_bot_play(table):
    """Returns the game as it was before."""
    table.start(names=["Ada", "Bo"], bots=[None, "steady"])
    ends = [adas_go(table) for _ in range(4)]
    before = game_at(table)
    table.phone.undo(table.state["version"], to=ends[1])
    until_ada_is_asked(table)
    assert ends[1] < table.state["steps"] < before["steps"]
    return before


def game_at(table, game=1):
    """The game as the loop, the record and Past each read it."""
    steps = table.state["steps"]
    return {
        "steps": steps,
        "view": table.state["view"],
        "actions": table.actions,
        "record": table.phone.record(game)["actions"],
        "scores": [move["scores"] for move in table.phone.past.moves(game)],
        "position": table.phone.position(game, steps),
    }


@pytest.mark.parametrize("checkpoints", [1, 3, 64])
def test_redo_brings_it_all_back_after_a_bot_has_played_on(table, monkeypatch, checkpoints):
    monkeypatch.setattr(match, "CHECKPOINT_STEPS", checkpoints)
    before = go_back_and_let_the_bot_play(table)
    assert "and what followed (in place of what has been played since the undo)" in table.state["redo"]
    assert table.redo()["redo"] is None
    assert game_at(table) == before
    table.restart()
    assert game_at(table) == before


def test_the_chance_to_redo_outlasts_a_restart_and_another_game(table):
    before = go_back_and_let_the_bot_play(table)
    table.restart()
    table.start("scorekeeper")
    table.phone.resume(1)
    table.redo()
    assert game_at(table) == before


def test_undos_on_top_of_it_are_redone_in_turn(table):
    before = go_back_and_let_the_bot_play(table)
    between = game_at(table)
    table.undo()
    table.redo()
    assert game_at(table) == between
    table.redo()
    assert game_at(table) == before


def test_a_persons_move_ends_the_chance_even_if_it_is_undone(table):
    go_back_and_let_the_bot_play(table)
    assert table.act(table.state["legal"][0])["redo"] is None
    table.undo()
    table.redo()
    table.restart()
    with pytest.raises(Refused, match="nothing to redo"):
        table.redo()


def test_the_tables_answer_for_a_slow_player_does_not_end_it(table):
    table.start("scorekeeper", clock={"turn": 5, "answer": True})
    table.act("add points +5")
    table.undo()
    table.wait(7)
    assert table.actions == ["pass"]
    table.redo()
    assert table.actions == ["add points +5"]


def test_a_redo_that_cannot_be_saved_leaves_nothing_of_itself(table, monkeypatch):
    def refuse(*_):
        raise Unavailable("The disk is full")

    monkeypatch.setattr(match, "CHECKPOINT_STEPS", 1)
    table.start("scorekeeper", clock={"turn": 5, "answer": True})
    table.act("add points +5")
    table.undo()
    table.wait(7)
    with monkeypatch.context() as full_disk, pytest.raises(Unavailable):
        full_disk.setattr(table.data.journal, "add_step", refuse)
        table.redo()
    table.act("add points +1")
    state = table.undo()
    assert (state["scores"], state["asked"]) == ([0, 0], 1)


@pytest.mark.parametrize("redone", [False, True])
def test_an_export_carries_it_to_another_table(table, new_table, tmp_path, redone):
    before = go_back_and_let_the_bot_play(table)
    if redone:
        table.redo()
    file, folder = str(tmp_path / "evening.json"), tmp_path / "other"
    assert main(["export", file, "--data", str(table.folder)]) == 0
    assert main(["import", file, "--data", str(folder)]) == 0
    other = new_table(folder=folder)
    other.phone.resume(1)
    if not redone:
        other.redo()
    assert game_at(other) == before


def test_an_export_whose_redo_drops_the_wrong_steps_is_refused(table, tmp_path, capsys):
    go_back_and_let_the_bot_play(table)
    table.redo()
    file = tmp_path / "evening.json"
    main(["export", str(file), "--data", str(table.folder)])
    export = json.loads(file.read_text())
    export["games"][0]["steps"][-1]["count"] += 1
    file.write_text(json.dumps(export))
    assert main(["import", str(file), "--data", str(tmp_path / "other")]) != 0
    assert "redoes what was never undone" in capsys.readouterr().err


def test_a_rescue_keeps_the_redo_even_if_the_bots_step_is_lost(table):
    before = go_back_and_let_the_bot_play(table)
    bots_row = table.loop.games.match.rows
    table.redo()
    table.close()
    with closing(sqlite3.connect(table.folder / "journal.sqlite")) as journal, journal:
        journal.execute("DELETE FROM steps WHERE number = ?", (bots_row,))
    table.switch_on()
    assert "damaged" in table.state["notice"]
    assert game_at(table) == before


@pytest.mark.parametrize("seed", range(20))
def test_both_readers_of_the_rows_agree_with_what_people_saw(seed):
    rng, timeline, outline = Random(seed), Timeline(), Outline()
    standing, before_each_undo = [], []
    for row in range(1, 200):
        kind, author, count = rng.choice([Kind.MOVE, *Kind]), rng.choice([Author.BOT, *Author]), 0
        if kind is Kind.UNDO and len(standing) > 1:
            count = rng.randrange(1, len(standing))
            before_each_undo.append((standing, len(standing) - count))
            standing = standing[:-count]
        elif kind is Kind.REDO and before_each_undo:
            earlier, left = before_each_undo.pop()
            standing, count = earlier, len(standing) - left
        elif kind is not Kind.NOTE:
            kind, standing = Kind.MOVE, [*standing, row]
            if author is Author.PERSON:
                before_each_undo = []
        timeline.add(kind, author, count, ())
        outline.add(row, kind, count)
        assert [entry.number for entry in timeline.done] == list(outline.done) == standing
        assert timeline.redos == len(before_each_undo)
