import pytest

from engine import SetupError
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS

pytestmark = BARE_WHEN_QUICK


@pytest.mark.parametrize("bots", [["random", "steady"], ["sharp", "steady"]])
def test_bots_play_a_game_to_its_end_at_a_pace(table, bots):
    table.start(bots=bots, options={"rounds": 2})
    table.wait(2)
    assert len(table.actions) == 1
    table.wait(40)
    assert table.state["winners"]


def test_guidance_says_where_to_move_a_bots_piece(table):
    table.start(bots=["steady"])
    table.dice.faces = [6, 2, 5]
    table.wait(2)
    table.press("roll")
    table.wait(5)
    assert table.state["guidance"][0].startswith("Red pawn to") and table.state["guidance"][0].endswith("(25)")
    table.press("roll")
    assert table.state["guidance"] == []


def test_a_bot_takes_over_a_seat_and_gives_it_back(table):
    table.start()
    table.hold("ok")
    table.choose("Bots", "Red", "Steady bot", "Hand it over")
    table.restart()
    table.wait(3)
    assert (len(table.actions), table.state["seats"][0]["bot"]) == (1, "steady")
    table.phone.seat_bot(0, None)
    table.dice.faces = [1]
    table.press("roll")
    table.wait(10)
    assert (len(table.actions), table.state["asked"]) == (2, 0)


@THROUGH_THE_CHIPS
def test_the_buttons_ask_before_a_bot_gets_a_seat_and_offer_it_beside_the_corrections(table):
    table.start()
    table.hold("prev")
    table.choose("Bots", "Red", "Steady bot")
    assert table.reads("Hand over the seat?") and table.chosen == "Leave it"
    table.press("ok")
    table.wait(5)
    assert (table.actions, table.state["seats"][0]["bot"]) == ([], None)
    table.choose("Steady bot", "Hand it over")
    assert "Steady bot plays for Red" in [line["text"] for line in table.state["log"]]


def test_people_cannot_press_for_a_bot(table):
    table.start(bots=["steady"])
    table.press("roll")
    assert (table.actions, table.state["notice"]) == ([], "It's Red's turn")


def test_bots_wait_while_the_table_menu_is_open_but_not_for_ever(table):
    table.start(bots=["steady", "steady"])
    table.hold("ok")
    table.wait(30)
    assert table.actions == []
    table.wait(70)
    assert table.actions


def test_an_unknown_bot_is_refused(table):
    with pytest.raises(SetupError, match='Did you mean "steady"'):
        table.start(bots=["stedy"])
    assert table.state["game"] is None


def test_a_prompt_that_times_out_takes_its_default(table):
    table.start("glantri", options={"prompt_timeout": 30})
    table.dice.faces = [6, 5, 1, 2]
    table.act("roll", "roll")
    table.press("ok")  # The time starts when the question is up.
    table.wait(27.9)
    assert (len(table.actions), table.state["timeout"]) == (4, 2)
    table.wait(3)
    assert table.actions[4:] == ["start 0"]
    assert table.state["notice"].startswith("Time is up for Red")


def test_no_timer_follows_the_wall_clock(table, monkeypatch):
    table.start("glantri", options={"prompt_timeout": 30})
    monkeypatch.setattr("time.time", lambda: 4e9)
    table.wait(5)
    assert table.actions == []
    monkeypatch.setattr("time.time", lambda: 0.0)
    table.wait(27)
    assert len(table.actions) == 2


def test_a_bot_neither_waits_out_a_long_showing_nor_cuts_it_short(table):
    table.start("chicago-dry", bots=["steady", "steady"])
    table.wait(5)
    assert table.state["steps"] == 1
    table.wait(5)
    assert table.state["steps"] > 1 and " will pay " in table.state["showing"]["text"]
