"""Guidance is the difference between the board and the game, and only putting the board right ends it."""

import pytest

from engine.errors import Stale
from tests.controller.sensing.test_districts import FIRST, FOURTH, THIRD, begin, played, put
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS
from web.table import NewGame

pytestmark = BARE_WHEN_QUICK

BARREL_BACK = "Red barrel from Old Town back to the truck"
CARBOY_BACK = "Red carboy from Old Town back to the truck"
BLANK = "04AABBCCDDEE01"


@pytest.fixture
def city(new_table):
    """Red's truck has driven to Old Town, and a drop is due."""
    table = begin(new_table("districts"))
    put(table, "red-truck", "old-town")
    return table


@pytest.fixture
def ring(new_table):
    """The table's dice. Red is on 20 and to roll; blue is on 0."""
    table = new_table("ring")
    table.start()
    table.follow_guidance()
    table.dice.faces = [6, 2, 3]
    table.press("roll", "roll")
    table.wait(2)
    return table


# Undo and redo


@pytest.mark.parametrize("slid_aside", [False, True])
@pytest.mark.parametrize("restart", [False, True])
def test_a_run_of_undos_names_every_drink(city, slid_aside, restart):
    for drink in ("red-barrel", "red-carboy"):
        city.place(drink, "old-town")
        if slid_aside:
            city.lift(drink)
    for _ in range(2):
        city.undo()
        city.wait(0.2)
        if restart:
            city.restart()
    assert (sorted(city.state["guidance"]), city.state["landing"]) == ([BARREL_BACK, CARBOY_BACK], None)


def test_a_drink_that_was_seen_to_go_is_not_asked_for_again_by_the_next_undo(city):
    city.place(THIRD, "old-town")
    city.place(FOURTH, "old-town")
    city.undo()
    city.lift(FOURTH)
    assert city.undo()["guidance"] == ["Red bottle from Old Town back to the truck"]


def test_playing_on_does_not_take_a_drink_off_the_board(city):
    put(city, "red-barrel", "old-town")
    city.undo()
    put(city, "red-carboy", "old-town")
    assert city.state["guidance"] == [BARREL_BACK]
    assert city.phone.pieces_moved(city.state["version"]).state["guidance"] == []


def test_a_drink_that_a_pad_still_reads_is_named_even_after_ok(city):
    city.place("red-barrel", "old-town")
    city.undo()
    city.press("ok")
    assert (city.state["guidance"], city.state["reminding"]) == ([BARREL_BACK], False)
    city.lift("red-barrel")
    assert (city.state["guidance"], played(city)) == ([], ["truck old-town"])


def test_a_drink_that_is_taken_back_and_dropped_again_needs_no_ok(city):
    put(city, "red-barrel", "old-town")
    city.undo()
    city.wait(2)
    put(city, "red-barrel", "old-town")
    assert (played(city)[1:], city.state["guidance"]) == (["drop barrel"], [])


def test_a_drink_goes_straight_to_where_a_run_of_undos_and_redos_leaves_it(city):
    for drink in ("red-carboy", "red-barrel"):
        put(city, drink, "old-town")
    put(city, "red-barrel", "west-side")
    city.undo()
    city.undo()
    assert city.redo()["guidance"] == ["Red barrel from West Side to Old Town"]


def test_a_table_that_senses_no_zones_keeps_every_reminder_too(table):
    table.start("chicago-dry")
    while not any(action.startswith("drop") for action in table.state["legal"]):
        table.act(table.state["legal"][-1])
    table.act("drop barrel")
    table.act("drop carboy")
    table.undo()
    table.undo()
    table.wait(0.2)
    table.restart()
    assert sorted(move["piece"].split("-")[1] for move in table.state["moves"]) == ["barrel", "carboy"]
    assert [move["piece"].split("-")[1] for move in table.redo()["moves"]] == ["carboy"]


# Questions


def test_was_that_a_move_opens_on_no(city):
    city.fault("old-town", "unplugged")
    city.place("red-barrel", "old-town")
    city.fault("old-town", "none")
    assert (city.state["landing"]["question"], city.chosen) == ("Was that a move?", "Not a move")
    city.press("ok")
    assert (played(city), city.state["guidance"]) == (["truck old-town"], [BARREL_BACK])
    assert "Was that a move?" not in city.state["notice"]


def test_a_phone_refuses_only_the_landing_that_it_saw(new_table):
    table = new_table("ring")
    table.start(actions=["die 6", "die 2"], dice="real")
    table.follow_guidance()
    table.place("red-pawn", 22)
    table.place("red-pawn", 23)
    with pytest.raises(Stale):
        table.phone.not_a_move("red-pawn", "22")
    state = table.phone.not_a_move("red-pawn", "23").state
    assert (state["landing"], state["guidance"]) == (None, ["Red pawn to Bulletville (20)"])


def test_a_pile_whose_order_is_known_again_asks_nothing(city):
    for tag in ("blue-truck", "police", "thug", "blue-truck"):  # The last is pulled out from the bottom.
        city.place(tag, "old-town")
    city.place("red-barrel", "old-town")
    city.undo()
    city.lift("red-barrel", wait=2)
    city.press("ok")
    city.place("red-barrel", "old-town")
    assert (played(city)[1:], city.state["landing"]) == (["drop barrel"], None)


@pytest.fixture
def jazzman_may_stay(new_table):
    """The Jazzman was set on his drop spot a moment ago, and his turn has only just come."""
    city = begin(new_table("districts"), red="jazzman")
    city.undo()
    city.wait(2)
    city.place("jazzman", "goose-island")
    city.redo()
    return city


def test_a_token_that_drops_out_as_its_turn_comes_is_asked_about(jazzman_may_stay):
    city = jazzman_may_stay
    city.lift("jazzman", wait=0.5)
    city.place("jazzman", "goose-island")
    assert (played(city), city.state["landing"]["question"]) == ([], "Was that a move?")
    assert city.state["notice"].endswith(
        "Was that a move? Next time, lift it for two seconds and set it on a clear spot"
    )


def test_a_token_that_is_lifted_for_two_seconds_stays_unasked(jazzman_may_stay):
    city = jazzman_may_stay
    city.lift("jazzman", wait=2)
    city.place("jazzman", "goose-island")
    assert (played(city), city.state["landing"]) == (["jazzman goose-island"], None)


@pytest.mark.parametrize("tag", ["red-truck", "red-barrel"])
def test_a_tag_that_drops_out_after_an_undo_does_not_make_its_move_again(new_table, tag):
    city = begin(new_table("districts"))
    if tag == "red-barrel":
        put(city, "red-truck", "old-town")
    before = played(city)
    city.place(tag, "old-town")
    city.undo()
    city.lift(tag, wait=0.4)
    city.place(tag, "old-town", wait=4)
    assert played(city) == before


def test_a_card_set_on_a_dead_console_pad_is_not_played_when_it_returns(table):
    table.start(actions=["die 6", "die 2", "die 3"])
    table.fault("console", "unplugged")
    table.place("recruit", on="console")
    table.fault("console", "none")
    assert ("recruit" in table.actions, table.state["notice"]) == (False, "Lift it and tap again")


# A pawn that is tapped, or lost


def test_a_pawn_put_back_after_its_tap_is_only_guided_on(ring):
    ring.tap("red-pawn")
    ring.place("red-pawn", 20)
    assert ring.state["moves"] == [{"piece": "red-pawn", "from": "20", "to": "23", "count": 1}]
    assert "Leave it there" not in ring.menu


def test_a_pawn_that_must_leave_the_ring_is_named_until_it_is_lifted(ring):
    ring.place("green-pawn", 7)
    assert (ring.state["guidance"], ring.state["reminding"]) == (["Green pawn back to the box"], False)
    ring.lift("green-pawn")
    assert ring.state["guidance"] == []


def test_a_replaced_pawn_is_guided_to_its_square(ring):
    ring.lift("blue-pawn")
    ring.phone.enrol("replace", tag="blue-pawn")
    ring.tap(BLANK)
    ring.restart()
    assert ring.state["guidance"] == ["Blue pawn to Lexington Office (0)"]
    ring.place(BLANK, 0)
    assert (ring.state["guidance"], len(ring.actions)) == ([], 2)


def test_a_replaced_drink_takes_the_place_of_the_lost_one(city):
    city.phone.enrol("replace", tag="red-bottle")
    city.tap(BLANK)
    assert "the game has 2 on Goose Island" in city.state["notice"]
    put(city, BLANK, "goose-island")
    assert (played(city), city.state["guidance"], city.state["refused"]) == (["truck old-town"], [], False)


# The next game


@pytest.mark.parametrize("restart", [False, True])
@THROUGH_THE_CHIPS
def test_a_second_game_begins_with_clearing_the_board(city, restart):
    city.place(THIRD, "old-town")
    city.start("chicago-dry")
    city.wait(0.2)
    if restart:
        city.restart()
    assert city.reads("Clear the board")
    for tag, district in ((THIRD, "loop"), (FIRST, "levee"), ("red-truck", "loop"), ("blue-truck", "loop")):
        put(city, tag, district)
        assert (city.state["steps"], city.state["landing"], city.state["guidance"]) == (1, None, [])
    city.wait(5)
    assert city.state["setup"]["clearing"]  # Pieces were slid aside, so no pad can say that they have gone.
    city.press("ok")
    assert city.state["setup"]["text"].startswith("Goose Island: the tile marked")
    assert sorted(city.state["guidance"]) == ["Jazzman to Goose Island", "Police to Loop", "Thug to Levee"]


def test_what_is_not_cleared_away_is_named_until_it_is_lifted_and_is_no_move(city):
    for tag in (THIRD, FOURTH, "police"):
        city.place(tag, "old-town")
    city.start("chicago-dry")
    city.phone.set_up("skip")
    assert "2 × Red bottle from Old Town back to the truck" in city.state["guidance"]  # One of them is hidden.
    city.place("police", "loop")
    assert "2 × Red bottle from Old Town back to the truck" in city.state["guidance"]
    city.lift(FOURTH)
    city.lift(THIRD)
    city.press("ok")  # It was hidden in the pile when the game began, so no pad could have seen it go.
    assert sorted(city.state["guidance"]) == ["Jazzman to Goose Island", "Thug to Levee"]
    assert (city.state["steps"], city.state["landing"], city.state["setup"]) == (1, None, None)


def test_what_is_not_cleared_away_is_still_named_under_a_pile(city):
    city.place(THIRD, "old-town")
    city.start("chicago-dry")
    city.phone.set_up("skip")
    for token in ("police", "thug"):
        city.place(token, "old-town")
    assert "Red bottle from Old Town back to the truck" in city.state["guidance"]


def test_the_board_is_still_to_be_cleared_if_the_power_fails_just_as_the_game_begins(city):
    city.place(THIRD, "old-town")
    city.phone.new_game(NewGame("chicago-dry", 2))
    city.restart()
    assert (city.state["setup"]["clearing"], city.state["landing"]) == (True, None)


def test_a_truck_that_was_not_cleared_away_is_guided_from_where_it_lies(city):
    city.place("red-truck", "old-town")
    city.start("chicago-dry", actions=[*city.actions[:10], "order blue", "order red", "truck levee", "truck chinatown"])
    assert {"piece": "red-truck", "from": "old-town", "to": "chinatown", "count": 1} in city.state["moves"]


def test_a_piece_that_is_hidden_where_the_next_game_wants_it_is_not_asked_for(city):
    for tag in ("thug", THIRD, FOURTH):
        city.place(tag, "levee")
    city.start("chicago-dry")
    city.phone.set_up("skip")
    assert "Thug to Levee" not in city.state["guidance"]


@THROUGH_THE_CHIPS
def test_another_games_piece_is_named_until_it_is_lifted(ring):
    ring.place("moskva", 30)
    ring.start()
    ring.act("roll")
    assert "Moskva from Four Corners (30) back to the box" in ring.state["guidance"]
    assert "30" in ring.lit()
    ring.lift("moskva")
    assert not any("Moskva" in line for line in ring.state["guidance"])


def test_a_lost_tag_does_not_keep_the_table_from_telling_which_drink_went_back(city):
    city.phone.enrol("replace", tag="red-bottle")
    city.tap(BLANK)
    put(city, THIRD, "old-town")
    city.place(FOURTH, "old-town")
    city.undo()
    city.press("ok")  # The third bottle has gone back to the truck, where no pad sees.
    put(city, "red-carboy", "old-town")
    city.place(BLANK, "goose-island")  # The lost bottle was one of the first two.
    put(city, THIRD, "levee")
    assert city.state["guidance"] == ["Red bottle from Levee back to the truck"]


def test_entering_the_draws_does_not_end_the_clearing_but_playing_does(city):
    city.start("chicago-dry", actions=city.actions[:12])
    assert city.state["setup"]["clearing"]
    assert city.act("truck levee")["setup"] is None


@pytest.mark.parametrize("red_goes", ["off", "to its square"])
def test_the_ring_sees_for_itself_when_it_is_clear(ring, red_goes):
    ring.press("roll")
    ring.follow_guidance()
    ring.start()
    assert ring.state["setup"]["clearing"]
    if red_goes == "off":
        ring.lift("red-pawn", wait=2)
    else:
        ring.place("red-pawn", 20, wait=0.5)
    assert ring.state["setup"] is None
    assert ring.state["guidance"] == (["Red pawn to Bulletville (20)"] if red_goes == "off" else [])


def test_a_pawn_that_could_have_stayed_is_asked_for_if_it_is_cleared_away_too(ring):
    ring.press("roll")
    ring.follow_guidance()
    ring.start()
    ring.lift("red-pawn", wait=2)
    ring.lift("blue-pawn", wait=2)
    assert sorted(ring.state["guidance"]) == ["Blue pawn to Lexington Office (0)", "Red pawn to Bulletville (20)"]


@pytest.mark.parametrize("profile", ["districts", "starter"])
def test_a_shelved_chicago_dry_is_laid_out_as_it_stands(new_table, profile):
    table = new_table(profile)
    table.start("chicago-dry")
    while table.game.round < 4:
        table.act(table.state["legal"][-1])
    game = table.game
    table.start()
    table.phone.resume(1)
    table.wait(0.2)
    table.restart()
    if table.state["setup"]["clearing"]:
        table.phone.set_up("next")
    *districts, trucks, characters = table.state["setup"]["steps"]
    assert [step["zone"] for step in districts] == list(game.tiles)
    assert any(game.modifiers.values())
    for step in districts:
        modifier = game.modifiers[step["zone"]]
        assert f"the tile marked {game.tiles[step['zone']].id} (Summer side" in step["text"]
        assert (f"modifiers of {modifier:+}" in step["text"]) == bool(modifier)
        assert ("the truck" in step["text"]) == (step["zone"] in game.trucks.values())
    assert any("a barrier" in step["text"] for step in districts)
    assert trucks["text"].startswith("Load the trucks. Red: ") and "on the Jazzman" in characters["text"]
