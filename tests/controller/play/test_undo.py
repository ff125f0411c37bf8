import pytest

from controller.play import match
from engine import IllegalAction
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS
from web.table import Refused, Stale

pytestmark = BARE_WHEN_QUICK


def on_a_business(table):
    table.start()
    table.dice.faces = [6, 2, 3]
    for _ in range(3):
        table.act("roll")


@THROUGH_THE_CHIPS
def test_undo_says_first_what_will_go_and_afterwards_what_went(table):
    on_a_business(table)
    table.act("protection")
    table.hold("prev")
    assert table.reads("Undo this?") and table.reads("Red hires 3 crew")
    table.press("ok")
    assert table.actions[-1] == "protection"
    table.hold("prev")
    table.press("next", "ok")
    assert table.state["notice"] == "Undone: Red hires 3 crew for $450. Red protects Harlan Hardware"
    assert table.phone.record()["actions"] == ["die 6", "die 2", "die 3"]


def test_redo_brings_it_back_also_after_a_restart(table):
    on_a_business(table)
    table.act("protection")
    table.undo()
    table.undo()
    table.restart()
    table.redo()
    table.hold("prev")
    table.choose("Redo: Red hires")
    assert table.actions == ["die 6", "die 2", "die 3", "protection"]
    with pytest.raises(Refused, match="nothing to redo"):
        table.redo()


def test_playing_on_ends_the_chance_to_redo(table):
    on_a_business(table)
    table.act("protection")
    table.undo()
    assert table.act("recruit")["redo"] is None


def test_there_is_nothing_to_undo_at_first(table):
    with pytest.raises(Refused, match="nothing to undo"):
        table.undo()
    table.start("chicago-dry")
    with pytest.raises(Refused, match="nothing to undo"):
        table.undo()


def test_undo_is_no_free_re_roll_even_by_a_detour_or_a_restart(table):
    on_a_business(table)
    table.dice.faces = [1, 6, 6, 6]
    table.act("rob", "roll")
    table.undo()
    table.restart()
    table.act("pass", "roll")
    assert table.actions[-1] == "die 6"
    table.undo()
    table.act("recruit", "rob", "roll")
    assert table.actions[-1] == "die 1"


def test_an_undone_throw_tells_nothing_of_a_later_one(table):
    on_a_business(table)
    table.dice.faces = [1, 5, 1, 6]
    table.act("rob", "roll")
    table.undo()
    table.act("pass", "roll", "roll", "rob", "roll")
    assert table.actions[-2:] == ["rob", "die 6"]


def test_undo_takes_back_what_bots_did_since(table):
    table.start(bots=[None, "steady"])
    table.dice.faces = [2, 6]
    table.act("roll")
    table.wait(10)
    assert len(table.actions) > 2 and table.state["asked"] == 0
    assert table.state["undo"] == "Red rolls 2, and what followed (a throw has been seen)"
    table.undo()
    table.wait(10)
    assert table.actions == []


def test_a_table_action_is_recorded_and_undone_like_the_rest(table):
    on_a_business(table)
    assert "call" in table.state["table_actions"] and "call" not in table.state["legal"]
    table.act("call")
    assert table.actions[-1] == "call"
    assert "call" in table.undo()["table_actions"]


def test_several_actions_are_all_taken_or_none_and_are_undone_together(table):
    on_a_business(table)
    version = table.state["version"]
    with pytest.raises(IllegalAction):
        table.act("recruit", "purchase")
    assert (table.state["version"], table.state["scores"]) == (version, [1500, 1500])
    table.act("recruit", "recruit")
    assert table.undo()["scores"] == [1500, 1500]


def test_the_version_only_grows_across_undo_games_and_restarts(table):
    seen = []
    for change in (table.start, lambda: table.act("roll"), table.undo, table.redo, table.start):
        change()
        table.restart()
        seen.append(table.state["version"])
    assert seen == sorted(set(seen))
    with pytest.raises(Stale):
        table.phone.act(["roll"], seen[0])


def test_undo_and_redo_agree_with_the_record_across_checkpoints(table, monkeypatch):
    monkeypatch.setattr(match, "CHECKPOINT_STEPS", 4)
    table.start()
    views = [table.state["view"]]
    for _ in range(21):
        views.append(table.act(table.state["legal"][0])["view"])
    assert [table.undo()["view"] for _ in range(21)] == views[-2::-1]
    assert [table.redo()["view"] for _ in range(21)] == views[1:]


def test_a_refused_batch_is_no_way_to_throw_again(table):
    table.start()
    table.dice.faces = [1, 6]
    with pytest.raises(IllegalAction):
        table.act("roll", "nonsense")
    table.act("call")
    table.undo()
    table.act("roll")
    assert table.actions == ["die 1"]
