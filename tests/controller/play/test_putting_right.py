"""Going back, renaming, notes in the log, and throws that are made only once."""

import pytest

from engine import IllegalAction, SetupError
from engine.errors import Refused
from engine.views import Line
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK

PLAYED = ["die 6", "die 2", "die 3", "recruit", "recruit", "protection"]


def log(table):
    told = [line["text"] for line in table.state["log"]]
    stored = [line["text"] for move in table.phone.history(table.state["game_id"])["moves"] for line in move["lines"]]
    assert told == stored[-len(told) :]
    return told


def test_going_back_to_a_step_is_one_undo_that_one_redo_reverses(table):
    table.start(actions=PLAYED)
    before = table.state
    assert table.phone.undo(before["version"], to=3).state["steps"] == 3
    assert table.actions == PLAYED[:2]
    table.restart()
    assert table.redo()["view"] == before["view"] and table.state["redo"] is None


@pytest.mark.parametrize("to", [-1, 0, 7, 8, 2**70])
def test_there_is_no_going_back_to_a_step_that_is_not_behind(table, to):
    table.start(actions=PLAYED)
    with pytest.raises(Refused, match="The game is at step 7"):
        table.phone.undo(table.state["version"], to)


def test_an_undo_across_a_throw_says_so_and_stays_in_the_log(table):
    table.start()
    table.dice.faces = [6, 2, 3]
    for action in ("roll", "roll", "roll", "recruit"):
        table.act(action)
    assert "seen" not in table.state["undo"]
    table.undo()
    assert not any("Undone" in line for line in log(table))
    table.act("rob")
    table.act("roll")
    assert table.phone.undo_question(4).endswith("and what followed (a throw has been seen)")
    table.phone.undo(table.state["version"], to=4)
    trace = log(table)[-1]
    assert trace.startswith("Undone after a throw was seen: Red tries to rob")
    for change in (lambda: table.act("pass"), table.undo, table.undo, table.restart, table.redo):
        change()
        assert log(table).count(trace) == 1


def test_a_log_that_tells_of_an_undo_tells_of_its_redo_too(table):
    table.start("harlan-roulette")
    for action in ("roll", "roll", "roll"):
        table.act(action)
    played = log(table)
    table.undo()
    table.redo()
    table.restart()
    *before, undone, redone = log(table)
    assert before == played
    assert redone == undone.replace("Undone after a throw was seen", "Redone") != undone


def test_a_draw_that_the_table_made_by_itself_counts_as_seen(table):
    table.start("glantri")
    while not (table.state["undo"] or "").endswith("(a draw has been seen)"):
        table.act(table.dice.choice(table.state["legal"]))
    table.undo()
    assert log(table)[-1].startswith("Undone after a draw was seen")


@pytest.mark.parametrize("detour", ["restart", "resume"])
def test_a_refused_batch_reveals_nothing_and_its_throw_stands(new_table, detour):
    refusals = set()
    for face in (1, 3):
        table = new_table()
        table.start()
        table.dice.faces = [6, 2, face, 6]
        table.act("roll", "roll")
        before = table.state
        with pytest.raises(IllegalAction) as refusal:
            table.act("roll", "nonsense")
        refusals.add(str(refusal.value))
        table.wait(0.1)
        assert table.state == before and table.phone.record()["actions"] == ["die 6", "die 2"]
        table.restart() if detour == "restart" else table.phone.resume(1)
        table.act("roll")
        assert table.actions[-1] == f"die {face}"
    assert len(refusals) == 1


def test_a_note_is_no_step_and_outlives_undo(table):
    table.start(actions=PLAYED)
    table.undo()
    before = table.state
    for _ in range(2):
        table.loop.games.match.note(Line("Red asked for a hint", 0))
    table.wait(1.1)
    assert log(table) == [*(line["text"] for line in before["log"]), "Red asked for a hint"]
    assert [table.state[key] for key in ("version", "steps", "redo")] == [
        before[key] for key in ("version", "steps", "redo")
    ]
    table.undo()
    table.restart()
    assert log(table)[-1] == "Red asked for a hint"


def test_a_new_name_holds_for_this_game_and_its_result_alone(table):
    table.start(names=["Sma", "Kim"])
    table.start(actions=PLAYED, names=["Sma", "Kim"])
    assert table.phone.position(2, 7)["seats"][0]["name"] == "Sma"
    table.phone.rename(0, "  Sam ")
    assert log(table)[-1] == table.state["notice"] == "Sma is now called Sam"
    assert table.undo()["prompt"].startswith("Sam")
    table.restart()
    assert [game["names"] for game in table.phone.games()] == [["Sam", "Kim"], ["Sma", "Kim"]]
    assert table.phone.record()["names"] == ["Sam", "Kim"] and table.phone.position(2, 3)["seats"][0]["name"] == "Sam"
    table.phone.rename(1, "Sam")
    assert table.phone.games()[0]["names"] == ["Sam (red)", "Sam (blue)"]
    assert [seat["name"] for seat in table.phone.rename(1, "").state["seats"]] == ["Sam", "Blue"]


@pytest.mark.parametrize(("seat", "name"), [(2, "Sam"), (-1, "Sam"), (0, "x" * 41), (0, "a\x1bb")])
def test_a_bad_name_or_seat_changes_nothing(table, seat, name):
    table.start()
    with pytest.raises(SetupError):
        table.phone.rename(seat, name)
    assert table.phone.games()[0]["names"] == ["Red", "Blue"]


def test_a_step_of_a_game_of_bots_looks_at_no_earlier_step(table):
    class Counted(list):
        looks = 0

        def __getitem__(self, index):
            self.looks += 1
            return super().__getitem__(index)

    table.start(bots=["steady", "steady"])
    timeline = table.loop.games.match._timeline
    timeline.done = Counted(timeline.done)
    table.wait(15)
    assert table.state["steps"] > 4 and timeline.done.looks == 0 and table.state["undo"] is None


def test_an_undo_across_a_card_drawn_by_hand_stays_in_the_log(table):
    table.start("chicago-dry", actions=["tile t1"])
    table.restart()
    assert table.state["undo"].endswith("(a draw has been seen)")
    table.undo()
    assert log(table)[-1].startswith("Undone after a draw was seen")
