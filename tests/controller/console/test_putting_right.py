"""Corrections, help, set-up and the rematch, by the buttons alone."""

import pytest

from tests.controller.sensing.test_districts import DRAWS
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS

pytestmark = BARE_WHEN_QUICK

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


@THROUGH_THE_CHIPS
def test_cash_is_corrected_by_two_steps_in_seven_inputs(table):
    table.start(actions=ON_A_BUSINESS)
    step = table.game.adjustable_counters()[0].steps[0]
    table.hold("prev")
    table.press("prev", "ok", "ok", "next", "ok", "ok")
    assert table.actions[3:] == [f"adjust red cash +{step}"] * 2
    assert table.reads(f"cash ${1500 + 2 * step:,}")
    table.press("roll")
    assert table.state["notice"].startswith("Corrected") and "Pass" in table.menu


def test_the_farthest_of_six_pawns_goes_back_three_squares_in_twelve_inputs(table):
    table.start("glantri", 6, dice="button")
    while "roll" not in table.game.legal_actions():
        table.act(table.state["legal"][0])
    seat = (table.state["asked"] + 3) % 6
    colour = table.state["seats"][seat]["colour"]
    square = next(int(zone) for zone, pieces in table.game.placement().items() if f"{colour}-pawn" in pieces)
    table.hold("prev")
    table.press("prev", "prev", "ok", *["next" if seat > table.state["asked"] else "prev"] * 3, "ok")
    table.press("prev", "prev", "prev", "ok")
    assert table.actions[-1] == f"adjust {colour}-pawn {(square - 3) % 40}"


def test_any_sum_is_taken_by_digit(table):
    table.start(actions=ON_A_BUSINESS)
    table.hold("prev")
    table.choose("Correct cash", "Blue", "Take a sum")
    table.press("ok", "prev", "ok", "ok")
    unit = table.game.adjustable_counters()[0].multiple
    assert table.actions[-1] == f"adjust blue cash -{10 * unit}"


@pytest.mark.parametrize("by", ["buttons", "phone"])
@THROUGH_THE_CHIPS
def test_a_pawn_that_is_set_down_astray_can_be_left_there(new_table, by):
    ring = new_table("ring")
    ring.start(actions=ON_A_BUSINESS, dice="real")
    assert all("leave" not in move for move in ring.state["moves"])
    ring.follow_guidance()
    ring.place("blue-pawn", 15)
    assert ring.reads("leave it there")
    if by == "buttons":
        ring.press("prev", "ok")
    else:
        ring.act(ring.state["moves"][0]["leave"])
    assert (ring.actions[3:], ring.state["guidance"]) == (["adjust blue-pawn 15"], [])


GLANTRI = ["die 6", "die 6", "die 1", "die 1", "start 33", "start 17"]
ON_39 = [*GLANTRI, "roll", "die 2", "die 4"]


def test_the_square_that_was_just_bought_goes_to_another_thief_in_eight_inputs(table):
    table.start("glantri", actions=[*ON_39, "buy"])
    table.hold("prev")
    table.press("prev", "prev", "prev", "ok", "ok", "next", "ok", "ok")
    assert table.actions[-1] == "adjust owner 39 blue"
    assert table.state["view"]["zones"]["39"]["owner"] == 1 and "from Red to Blue" in table.state["undo"]
    table.restart()
    assert table.state["view"]["zones"]["39"]["owner"] == 1
    table.undo()
    assert table.state["view"]["zones"]["39"]["owner"] == 0


def test_a_business_gets_another_kind_of_holding_or_no_holder(table):
    table.start(actions=[*ON_A_BUSINESS, "protection"])
    table.hold("prev")
    table.choose("Correct an owner", "Harlan Hardware", "Now: Red", "To Red (bought)")
    table.hold("prev")
    table.choose("Correct an owner", "Harlan Hardware", "To nobody")
    assert table.actions[-2:] == ["adjust owner 23 red bought", "adjust owner 23 none"]


def test_a_card_is_dealt_and_then_goes_to_another_hand(table):
    table.start("glantri", actions=GLANTRI)
    table.hold("prev")
    table.choose("Correct a card", "Nobody yet", "Phoenix feather", "To Red")
    table.hold("prev")
    table.choose("Correct a card", "Red", "Phoenix feather", "To Blue")
    assert table.actions[-2:] == ["adjust card phoenix-feather none red", "adjust card phoenix-feather red blue"]


@THROUGH_THE_CHIPS
def test_a_step_that_would_end_the_game_asks_first_and_more_oks_do_not_end_it(table):
    table.start("glantri", actions=[*GLANTRI, "adjust red cash +42800"])
    table.hold("prev")
    table.choose("Correct cash", "Red", "+100")
    table.press("ok")
    assert table.reads("That ends the game") and "Red wins by Greed" in table.state["menu"]["text"]
    table.press("ok", "ok", "ok", "ok")
    assert (table.state["scores"][0], table.state["winners"]) == (59_900, [])
    table.choose("Yes")
    assert table.state["winners"] == [0]


def test_a_typed_sum_that_would_end_the_game_asks_first(table):
    table.start("glantri", actions=GLANTRI)
    table.hold("prev")
    table.choose("Correct cash", "Blue", "Add a sum", "+900", "+9,800", "+98,000", "Done")
    assert "Blue wins by Greed" in table.state["menu"]["text"] and table.actions == GLANTRI


def test_leaving_a_pawn_astray_says_first_that_the_open_question_stands(new_table):
    ring = new_table("ring")
    ring.start("glantri", actions=ON_39, dice="real")
    ring.follow_guidance()
    ring.place("red-pawn", 38, wait=3)
    assert ring.state["prompt"] in ring.state["moves"][0]["ask"]
    ring.choose("Leave it there")
    assert ring.state["prompt"] in ring.state["menu"]["text"] and ring.actions == ON_39
    ring.choose("Yes")
    assert ring.actions[-1] == "adjust red-pawn 38"


def test_a_line_of_the_log_leads_back_to_itself(table):
    table.start(actions=[*ON_A_BUSINESS, "recruit", "pass", "die 1"])
    table.hold("ok")
    table.choose("Game log", "Red: 20 → 23", "Go back to here")
    assert table.actions == ON_A_BUSINESS


def test_holding_ok_on_a_choice_explains_it_and_does_not_take_it(table):
    table.start(actions=ON_A_BUSINESS)
    while not table.chosen.startswith("Rob"):
        table.press("next")
    table.hold("ok")
    assert table.loop.console.menu.text == table.game.explain(table.game.find("rob")).text
    assert any(item.startswith("Why not") for item in table.menu) and "Tags" in table.menu
    table.press("ok")
    assert (table.actions, table.chosen[:3]) == (ON_A_BUSINESS, "Rob")


def test_a_hint_from_the_buttons_is_told_and_logged(table):
    table.start(actions=ON_A_BUSINESS)
    table.hold("ok")
    table.choose("Help", "Give me a hint")
    assert table.state["log"][-1]["text"].startswith("A hint for Red") and table.actions == ON_A_BUSINESS


@THROUGH_THE_CHIPS
def test_set_up_waits_for_ok_and_can_step_back(table):
    table.start("chicago-dry")
    table.wait(120)
    assert table.state["setup"]["index"] == 0 and table.reads("Set-up 1 of 10")
    table.press("ok", "ok", "roll")
    assert table.state["setup"]["zone"] == "old-town"
    table.press(*["ok"] * 9)
    assert (table.state["setup"], table.state["guidance"], table.state["steps"]) == (None, [], 1)


@THROUGH_THE_CHIPS
def test_set_up_lights_the_place_and_goes_on_when_its_piece_is_down(new_table):
    table = new_table("districts")
    table.start("chicago-dry", actions=DRAWS)
    assert table.state["setup"]["zone"] == "goose-island"
    assert table.lit().keys() & table.game.layout.zone.keys() == {"goose-island"}
    table.place("jazzman", "goose-island")
    assert table.state["setup"]["zone"] == "old-town"


def test_set_up_ends_when_somebody_plays(table):
    table.start("chicago-dry", actions=DRAWS)
    table.tap("levee")
    assert table.state["setup"] is None
    table.act("truck old-town")
    table.undo()
    assert table.state["setup"] is None


@THROUGH_THE_CHIPS
def test_a_rematch_is_one_press(table):
    table.start(players=3, names=["Ann", None, "Cy"], bots=[None, "steady"], options={"rounds": 20})
    table.act("call")
    while table.state["actor"] is not None:
        table.act(table.state["legal"][-1])
    table.watch()
    before = table.state["seats"], table.game.setup.options
    table.press("ok")
    assert (table.state["game_id"], (table.state["seats"], table.game.setup.options)) == (2, before)


def test_regulars_and_recommended_rules_are_offered(table):
    table.start(names=["Ann", "Bo"])
    table.hold("ok")
    table.choose("New game", "Harlan", "3 players", "Blue", "Ann", "Start", "Shelve it")
    assert [seat["name"] for seat in table.state["seats"]] == ["Red", "Ann", "Green"]
    assert table.game.setup.game.recommend(3).options.items() <= table.game.setup.options.items()


@THROUGH_THE_CHIPS
def test_the_table_menu_leads_to_the_tv(table):
    table.hold("ok")
    table.choose("Show it on a TV")
    assert table.loop.console.menu.qr == "http://192.168.1.20:8080/tv" and table.reads("/tv")


def test_the_end_of_the_set_up_does_not_hide_what_a_bot_did_meanwhile(table):
    table.start("chicago-dry", actions=DRAWS, bots=["steady"])
    table.wait(20)
    assert table.state["asked"] == 1 and table.state["setup"]
    owed = [move for move in table.state["moves"] if move["piece"].startswith("red-")]
    while table.state["setup"]:
        table.press("ok")
    assert owed and all(move in table.state["moves"] for move in owed)


def test_a_score_pad_has_no_board_or_bots_in_its_menu_and_is_shelved_by_its_own_name(table):
    table.start("scorekeeper", options={"board": "life"})
    title = table.state["title"]
    table.hold("ok")
    assert not {"Where is everything?", "Bots"} & set(table.menu)
    table.start()
    table.hold("ok")
    table.choose("Old games")
    assert f"1. {title}: Red, Blue" in table.menu
