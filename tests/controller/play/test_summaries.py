"""Undo, Redo and the log call a step by the same words, which are the game's own."""

import pytest

import engine
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK

GLANTRI_OPENING = ["die 6", "die 6", "die 1", "die 1"]


def log(table):
    return [line["text"] for line in table.state["log"]]


def start_glantri(table):
    table.start("glantri", actions=GLANTRI_OPENING, names=["Cath", "Bo"], options={"auction_declined": True})
    while table.state["legal"][0].startswith("start"):
        table.act(table.state["legal"][0])


def assert_called(table, words):
    assert table.state["undo"] == words
    state = table.undo()
    assert (state["notice"], state["redo"]) == (f"Undone: {words}", words)
    table.restart()
    assert table.redo()["notice"] == f"Redone: {words}"


@pytest.mark.parametrize("game", engine.game_names())
def test_every_kind_of_correction_is_called_what_the_log_calls_it(table, game):
    table.start(game)
    for _ in range(12):
        table.act(table.state["legal"][0])
    counters = [each.notation(each.steps[0]) for each in table.game.adjustable_counters()]
    pieces = [each.notation(zone) for each in table.game.adjustable_pieces() for zone in each.zones[:2]]
    tried = 0
    for correction in (*counters, *pieces):
        try:
            line = table.game.copy().narrate(correction)[0].text
        except engine.IllegalAction:
            continue
        assert table.act(correction)["undo"].startswith(line) and line in log(table)
        assert table.undo()["redo"].startswith(line)
        tried += 1
    assert tried >= 2


def test_a_game_is_not_asked_for_a_label_that_it_does_not_have(table, monkeypatch):
    start_glantri(table)
    asked, label = [], type(table.game).label
    monkeypatch.setattr(type(table.game), "label", lambda state, action: asked.append(action) or label(state, action))
    table.act("adjust blue cash +1500")
    assert asked and "adjust blue cash +1500" not in asked


def test_a_loan_is_called_a_loan_and_not_its_notes(table):
    start_glantri(table)
    table.act("borrow", "add 100", "add 100", "add 5000", "done")
    assert log(table)[-1] == "Cath borrows 5,200 from the Fellowship"
    assert_called(table, "Cath borrows 5,200 from the Fellowship")


def test_a_bid_is_called_a_bid(table):
    start_glantri(table)
    table.act("roll", "die 1", "die 3")
    table.act("pass")
    table.act("bid", "add 100", "add 500", "done")
    (line,) = [line for line in log(table) if line.startswith("Bo bids 600 for ")]
    assert_called(table, line)


@pytest.mark.parametrize(
    ("before", "actions", "words"),
    [
        ([], ["pass", "pass", "pass"], "Round 2"),
        (["pass", "pass"], ["pass"], "Green: End turn. Round 2"),
        ([], ["pass"], "Red: End turn"),
        ([], ["call"], "End the game"),
        ([], ["pass", "add points +1"], "Red: End turn. Blue: Points +1, now 1"),
        ([], ["add points +1"] * 5, "Red: Points +1, now 1. Red: Points +1, now 2. And 3 more"),
    ],
)
def test_the_scorekeepers_steps(table, before, actions, words):
    table.start("scorekeeper", 3, actions=before)
    table.act(*actions)
    assert_called(table, words)


def test_the_log_keeps_the_same_words_after_an_undo_across_a_throw(table):
    start_glantri(table)
    table.act("adjust blue cash +1500")
    steps, words = table.state["steps"], log(table)[-1]
    table.act("roll", "die 1", "die 2")
    state = table.phone.undo(table.state["version"], to=steps - 1).state
    assert state["redo"] == f"{words}, and what followed"
    assert log(table)[-1] == f"Undone after a throw was seen: {words}, and what followed"


def test_undo_after_a_rename_says_that_the_name_stays(table):
    table.start("scorekeeper", actions=["add points +5"], names=["Evv", "Fay"])
    table.phone.rename(0, "Eve")
    question = "Evv: Points +5, now 5 (names stay as they are)"
    assert table.state["undo"] == question
    assert table.act("add points +1")["undo"] == "Eve: Points +1, now 6"
    table.undo()
    table.restart()
    assert table.state["undo"] == question
    assert table.undo()["seats"][0]["name"] == "Eve"


def test_handing_a_seat_to_a_bot_and_back_is_logged_and_outlives_undo(table):
    table.start(actions=["die 6"], names=["Ann", "Bo"])
    for bot in ("steady", "steady", None):
        table.phone.seat_bot(0, bot)
    told = ["Steady bot plays for Ann", "Ann has the seat back"]
    assert log(table)[-3:] == ["Ann rolls 6", *told]
    assert table.state["undo"].endswith("who plays each seat stays as it is)")
    table.undo()
    table.restart()
    assert set(told) <= set(log(table))
