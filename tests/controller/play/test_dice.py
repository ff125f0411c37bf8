from random import Random

import pytest

from engine import IllegalAction, SetupError
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK


def test_with_button_dice_nobody_can_name_a_face(table):
    table.start()
    assert (table.state["actor"], table.state["legal"]) == ("chance", ["roll"])
    with pytest.raises(IllegalAction, match="The table throws"):
        table.act("die 6")


def test_one_roll_throws_all_the_dice_and_implies_the_games_own_roll(table):
    table.start("glantri")
    table.dice.faces = [6, 5, 1, 2, 1, 3]
    table.act("roll", "roll", "start 0", "start 20")
    table.press("roll")
    assert table.actions[-3:] == ["roll", "die 1", "die 3"]
    assert table.state["throw"] == {"seat": 0, "faces": [1, 3]}


def test_with_real_dice_the_players_throw_and_the_table_draws(table):
    table.start("chicago-dry", dice="real")
    assert table.state["actor"] in (0, 1)
    table.start(dice="real")
    assert table.state["legal"] == [f"die {face}" for face in range(1, 7)]
    table.press("roll")
    assert "enter the result" in table.state["notice"]
    table.tap("red-pawn")
    assert table.actions == []
    table.choose("Rolled 4")
    assert table.actions == ["die 4"]


def test_with_real_dice_the_table_throws_for_a_bot(table):
    table.start(dice="real", bots=["steady"])
    table.wait(3)
    assert len(table.actions) == 1


def test_with_manual_dice_the_caller_draws_too(table):
    table.start("chicago-dry", dice="manual")
    assert table.state["actor"] == "chance"
    table.pick("tile t7")
    assert table.actions == ["tile t7"]


def test_an_unknown_dice_mode_is_refused(table):
    with pytest.raises(SetupError, match='Did you mean "real"'):
        table.start(dice="reel")


def test_what_the_table_supplies_is_committed_at_once_and_shown_at_a_pace(table):
    table.start("chicago-dry")
    version, shown = table.state["version"], []
    assert len(table.actions) >= 11
    while table.state["setup"]:
        shown.append(table.state["setup"]["zone"])
        table.press("ok")
    assert len(set(shown) - {None}) == 9
    assert table.state["version"] == version


@pytest.mark.parametrize(("button", "step"), [("roll", 0), ("prev", -1), ("next", 1), ("ok", 0)])
def test_any_button_skips_ahead_and_only_prev_and_next_do_more(table, button, step):
    table.start("chicago-dry")
    rng = Random(1)
    while not (table.state["showing"] and table.game.round > 1 and len(table.menu) > 2):
        table.act(rng.choice(table.state["legal"]))
    table.loop.board.tracker.dismiss_reminders()
    version, chosen = table.state["version"], table.menu.index(table.chosen)
    table.press(button)
    assert (table.state["showing"], table.state["version"], table.state["refused"]) == (None, version, False)
    assert table.chosen == table.menu[chosen + step]
