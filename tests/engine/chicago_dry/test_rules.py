"""Every numbered rule of Chicago Dry. The map is drawn in tests/support/chicago.py."""

import re
from collections import Counter
from pathlib import Path

import pytest

import engine
from engine import CHANCE, SetupError
from tests.support.chicago import (
    DISTRICTS,
    GAME,
    board_data,
    clear,
    ends,
    idle,
    play,
    refused,
    scored,
    set_border,
    started,
    stock,
    tiled,
    turn_of,
)


def test_every_rule_on_the_rules_page_has_a_test_that_names_it():
    on_the_page = set(re.findall(r"\*\*(CH?\d+)\*\*", GAME.rules()))
    names = re.findall(r"def (test_\w+)", Path(__file__).read_text("utf-8"))
    assert on_the_page == {rule.upper() for name in names for rule in re.findall(r"_(ch?\d+)(?=_)", name)}
    assert len(on_the_page) == 22 + 13


# Set-up


def test_c1_each_district_in_reading_order_draws_a_tile_that_is_still_in_the_box():
    state = tiled(tiles=[12, 7])
    assert state.actor == CHANCE and len(state.legal_actions()) == 10
    assert {zone: shown.marks for zone, shown in state.zones().items()} == {
        "goose-island": ("5·2",),
        "old-town": ("4·2",),
    }
    refused(state, "tile t7", "Tile t7 is on Old Town already")


@pytest.mark.parametrize(
    ("tiles", "barred_from_loop"),
    [
        ([1, 4, 7, 10, 2, 5, 8, 3, 6], ("west-side", "streeterville")),
        ([1, 4, 7, 2, 5, 3, 6, 9, 12], ("gold-coast", "little-italy")),
        ([1, 4, 7, 10, 2, 5, 8, 11, 3], ("west-side", "streeterville")),
        ([2, 5, 8, 11, 3, 6, 9, 12, 1], ("old-town", "chinatown")),
        ([3, 6, 9, 12, 1, 4, 7, 10, 2], ("gold-coast", "little-italy")),
    ],
    ids=["most triangles", "most hexagons", "triangle beats circle", "circle beats hexagon", "hexagon beats triangle"],
)
def test_c2_the_commonest_symbol_gets_the_barriers(tiles, barred_from_loop):
    state = tiled(tiles=tiles)
    assert state.zones()["loop"].barriers == barred_from_loop
    assert ends(state, "order") == {"red", "blue"}


def test_c2_a_three_way_tie_is_drawn():
    state = tiled()
    assert state.actor == CHANCE and ends(state, "symbol") == {"triangle", "circle", "hexagon"}
    state.apply("symbol circle")
    assert state.zones()["loop"].barriers == ("old-town", "chinatown")


def test_c3_five_characters_are_in_play_and_three_have_tokens():
    assert ends(started(), "pick") == {"police", "thug", "queen", "jazzman", "mayor"}
    assert tiled().placement() == {"goose-island": {"jazzman": 1}, "loop": {"police": 1}, "levee": {"thug": 1}}


def test_ch13_sides_are_five_letters_in_character_order():
    state = started(sides="abaab")
    assert state.legal_actions() == ("pick police", "pick paperboy", "pick queen", "pick jazzman", "pick driver")
    assert state.placement()["levee"]["paperboy"] == 1
    refused(state, "pick thug", "The Thug is not in this game")
    for wrong in ("ABAA", "ABAABA", "ABCAB", 5):
        with pytest.raises(SetupError, match="five letters, each A or B"):
            engine.new_game(GAME.name, 2, {"sides": wrong})


def test_c4_a_player_has_sixteen_drinks_worth_one_two_and_three():
    state = started()
    counts = {piece.id: piece.count for piece in state.layout.pieces if piece.seat == 0}
    assert counts == {"red-truck": 1, "red-bottle": 9, "red-carboy": 4, "red-barrel": 3}
    assert state.scores() == [0, 0]
    stock(state, "red bottle chinatown, red carboy west-side, red barrel loop")
    assert [state.influence[district][0] for district in ("chinatown", "west-side", "loop")] == [1, 2, 3]


def test_c5_in_a_drawn_order_each_places_the_truck_and_two_bottles_away_from_the_police():
    state = tiled(3)
    play(state, "symbol circle, order green, order red")
    assert state.actor == CHANCE and state.legal_actions() == ("order blue",)
    state.apply("order blue")
    assert state.actor == 2 and ends(state, "truck") == set(DISTRICTS) - {"loop"}
    refused(state, "truck loop", "The Police block Loop")
    play(state, "truck chinatown, truck chinatown")
    assert state.placement()["chinatown"] == {"red-truck": 1, "red-bottle": 2, "green-truck": 1, "green-bottle": 2}
    assert state.actor == 1


def test_c6_the_winter_load_has_one_barrel():
    state = turn_of("police")
    assert state.panel(0).facts[:3] == (("Bottles left", "3"), ("Carboys left", "2"), ("Barrels left", "1"))
    play(state, "truck west-side, drop barrel")
    refused(state, "drop barrel", "There is no barrel on your truck")


# A round


def test_c7_the_map_is_scored_after_rounds_three_and_seven_and_most_points_wins():
    state, seasons = started(), []
    for ended in range(1, 8):
        assert state.round == ended
        lines = idle(state, lambda state, ended=ended: state.round > ended or state.actor is None)
        seasons += [(ended, line.text.split()[0]) for line in lines if "is over" in line.text]
    assert seasons == [(3, "Winter"), (7, "Summer")]
    state, _, _ = scored("red barrel loop", "Summer", points=[10, 15, 0])
    assert (state.scores(), state.winners(), state.ending()) == ([14, 15, 0], [1], "Points")


def test_c8_modifiers_pile_up_until_their_character_is_picked():
    state = started()
    for _ in range(2):
        play(state, "pick queen, pick mayor")
        idle(state, lambda state: state.step == "pick")
    assert state.piles == {"police": -3, "jazzman": 3}
    play(state, "pick police, pick mayor, police loop, modifiers loop")
    idle(state, lambda state: state.step == "pick")
    assert state.modifiers["loop"] == -3 and state.piles == {"police": -1, "jazzman": 4}


def test_c8_side_b_has_no_modifiers():
    state = turn_of("police", sides="BAABA")
    state.apply("police old-town")
    assert {action.verb for action in state.legal_actions()} == {"truck"} and not state.piles


def test_c9_ch1_the_lowest_number_acts_first_and_picks_first_next_round():
    state, acted, picked = started("old-town levee chinatown"), [], []
    state.apply("pick mayor")
    refused(state, "pick mayor", "Red has the Mayor")
    play(state, "pick queen, pick police")
    for _ in range(3):
        acted.append(state.actor)
        idle(state)
    for character in ("jazzman", "thug", "mayor"):
        picked.append(state.actor)
        state.apply(f"pick {character}")
    assert acted == picked == [2, 1, 0]


def test_c10_both_halves_are_played_in_either_order_and_never_mixed():
    state = turn_of("jazzman")
    assert {action.verb for action in state.legal_actions()} == {"truck", "jazzman"}
    other = state.copy()
    play(state, "truck west-side, drop bottle")
    refused(state, "jazzman old-town", "Finish the delivery first")
    play(state, "drop bottle, pass")
    assert state.actor == 0 and {action.verb for action in state.legal_actions()} == {"jazzman"}
    other.apply("jazzman old-town")
    refused(other, "truck west-side", "Say first where the +1 goes")
    other.apply("modifiers old-town")
    assert other.actor == 0 and {action.verb for action in other.legal_actions()} == {"truck"}


def test_c11_a_delivery_drives_drops_two_and_may_forward_one_of_them():
    state = turn_of("jazzman", drinks="red barrel west-side")
    refused(state, "truck old-town", "The truck must leave Old Town")
    refused(state, "truck little-italy", "Little Italy is not next to Old Town")
    play(state, "truck west-side, drop carboy, drop bottle")
    assert (
        ends(state, "move red carboy") == ends(state, "move red bottle") == {"goose-island", "old-town", "little-italy"}
    )
    refused(state, "move red barrel west-side old-town", "Only a drink that you just dropped")
    state.apply("move red carboy west-side little-italy")
    assert state.placement()["little-italy"] == {"red-carboy": 1}
    assert state.placement()["west-side"] == {"red-truck": 1, "red-bottle": 1, "red-barrel": 1}
    assert not ends(state, "move")


def test_c12_barriers_and_the_police_stop_trucks_and_drinks():
    state = turn_of("jazzman", truck="streeterville")
    play(state, "truck gold-coast, drop bottle, drop bottle")
    assert ends(state, "move") == {"streeterville"}
    refused(state, "move red bottle gold-coast old-town", "Barrier between Gold Coast and Old Town")
    refused(state, "move red bottle gold-coast loop", "The Police block Loop")
    state = turn_of("jazzman")
    assert ends(state, "truck") == {"goose-island", "west-side"}
    refused(state, "truck gold-coast", "Barrier between Old Town and Gold Coast")
    refused(state, "truck loop", "The Police block Loop")


# Characters


@pytest.mark.parametrize("sides", ["AAAAA", "BAAAA"])
def test_c13_ch2_the_police_move_up_to_two_districts_over_barriers(sides):
    state = turn_of("police", tokens={"police": "gold-coast"}, sides=sides)
    assert ends(state, "police") == set(DISTRICTS)
    state = turn_of("police", tokens={"police": "goose-island"}, sides=sides)
    assert ends(state, "police") == {"goose-island", "old-town", "gold-coast", "west-side", "loop", "little-italy"}
    refused(state, "police levee", "Levee is over 2 districts from Goose Island")


def test_ch3_the_police_player_delivers_over_barriers_but_not_past_the_police():
    state = turn_of("police")
    assert ends(state, "truck") == {"goose-island", "west-side", "gold-coast"}
    play(state, "truck gold-coast, drop bottle, drop bottle")
    assert ends(state, "move") == {"old-town", "streeterville"}
    idle(state, lambda state: state.step == "pick")
    play(state, "pick queen, pick mayor")
    assert ends(state, "truck") == {"streeterville"}


@pytest.mark.parametrize(
    ("token", "left", "crossed", "reached"),
    [("police", "loop", "old-town", "goose-island"), ("jazzman", "goose-island", "west-side", "little-italy")],
)
def test_c14_modifiers_go_where_the_token_left_or_ended(token, left, crossed, reached):
    state = turn_of(token)
    stayed = state.copy()
    state.apply(f"{token} {reached}")
    assert ends(state, "modifiers") == {left, reached}
    refused(state, f"modifiers {crossed}", "left or ended")
    stayed.apply(f"{token} {left}")
    assert stayed.legal_actions() == (f"modifiers {left}",)


def end_round(picks, drinks, points, tokens=None):
    """The scores once a round of side B characters ends with those drinks on the map."""
    state = started("old-town old-town old-town", sides="BAABA")
    state.tokens.update(tokens or {})
    play(state, ",".join(f"pick {pick}" for pick in picks.split()))
    idle(state, lambda state: state.seat == state.order[-1] and state.step == "token")
    clear(state)
    stock(state, drinks)
    state.points = points
    idle(state)
    return state.scores()


def test_c15_all_who_lead_at_police_b_lose_two():
    drinks = "red carboy loop, blue carboy loop, green bottle loop"
    assert end_round("police thug jazzman", drinks, [5, 5, 5]) == [3, 3, 5]


def test_c16_all_who_lead_at_jazzman_b_gain_two():
    drinks = "red bottle goose-island, blue barrel goose-island, green barrel goose-island"
    assert end_round("queen thug jazzman", drinks, [0, 0, 0]) == [0, 2, 2]


def test_ch7_side_b_prizes_need_the_character_picked_and_some_influence():
    assert end_round("queen thug jazzman", "red barrel loop", [5, 5, 5]) == [5, 5, 5]


def test_ch7_the_police_take_before_the_jazzman_gives_and_no_score_falls_below_zero():
    assert end_round("jazzman thug police", "red barrel loop", [1, 0, 0], {"jazzman": "loop"}) == [2, 0, 0]


def test_c17_the_thug_pushes_up_to_two_rival_drinks_to_open_neighbours():
    state = turn_of("thug", drinks="blue barrel chinatown, blue bottle chinatown, " * 2 + "red bottle chinatown")
    assert ends(state, "thug") == {"levee", "streeterville", "chinatown", "gold-coast"}
    refused(state, "thug little-italy", "Barrier between Chinatown and Little Italy")
    refused(state, "thug loop", "The Police block Loop")
    state.apply("thug chinatown")
    assert ends(state, "move blue barrel chinatown") == {"streeterville", "levee"}
    refused(state, "move red bottle chinatown levee", "The Thug pushes only rival drinks")
    play(state, "move blue barrel chinatown levee, move blue bottle chinatown streeterville")
    assert {action.verb for action in state.legal_actions()} == {"truck"}


def test_c18_the_paperboy_pulls_up_to_two_of_anyones_drinks_from_open_neighbours():
    drinks = "red barrel streeterville, blue barrel loop, blue barrel little-italy"
    state = turn_of("paperboy", drinks=drinks, sides="ABAAA")
    assert ends(state, "paperboy") == {"levee", "streeterville", "chinatown", "gold-coast"}
    state.apply("paperboy chinatown")
    pulls = ["move red barrel streeterville chinatown", "move blue bottle levee chinatown"]
    assert list(state.legal_actions()) == [*pulls, "pass"]
    refused(state, "move blue barrel loop chinatown", "The Police hold the drinks in Loop")
    play(state, ",".join(pulls))
    assert {action.verb for action in state.legal_actions()} == {"truck"}


def test_ch4_barriers_stop_the_jazzman_but_the_police_do_not():
    state = turn_of("jazzman", tokens={"jazzman": "old-town"})
    assert ends(state, "jazzman") == set(DISTRICTS) - {"streeterville", "levee"}
    refused(state, "jazzman streeterville", "Barrier between")


@pytest.mark.parametrize(("token", "sides"), [("thug", "AAAAA"), ("paperboy", "ABAAA")])
def test_ch4_a_truck_or_token_may_leave_the_police_but_moves_no_drinks_beside_them(token, sides):
    state = turn_of(token, truck="levee", drinks="blue barrel chinatown", tokens={"police": "levee"}, sides=sides)
    assert ends(state, "truck") == {"streeterville", "chinatown"} < ends(state, token)
    state.apply(f"{token} levee")
    assert {action.verb for action in state.legal_actions()} == {"truck"}


def test_c19_queen_a_moves_two_of_her_drinks_anywhere_but_to_or_from_the_police():
    state = turn_of("queen", drinks="red barrel loop")
    assert ends(state, "move red bottle old-town") == set(DISTRICTS) - {"loop", "old-town"}
    assert not ends(state, "move red barrel") and not ends(state, "move blue")
    play(state, "move red bottle old-town levee, move red bottle old-town gold-coast")
    assert {action.verb for action in state.legal_actions()} == {"truck"}


def test_ch2_queen_a_moves_two_different_drinks():
    state = turn_of("queen", drinks="red bottle chinatown")
    joined = state.copy()
    state.apply("move red bottle old-town levee")
    refused(state, "move red bottle levee gold-coast", "That drink has moved already")
    play(joined, "move red bottle old-town chinatown, move red bottle chinatown gold-coast")
    assert joined.placement()["gold-coast"] == {"red-bottle": 1}


def test_ch2_a_queen_who_wants_no_moves_delivers_and_then_passes():
    state = turn_of("queen")
    refused(state, "pass", "delivers first")
    play(state, "truck west-side, drop bottle, drop bottle, pass, pass")
    assert state.actor == 1


def test_ch5_queen_a_needs_a_way_round_the_police():
    board = set_border(board_data(), "streeterville", "levee", None)
    state = turn_of("queen", tokens={"police": "chinatown"}, board=board)
    assert ends(state, "move") == set(DISTRICTS) - {"old-town", "chinatown", "levee"}
    refused(state, "move red bottle old-town levee", "The Police in Chinatown block the way")


def test_c20_queen_b_shares_three_steps_and_may_stop_early():
    state = turn_of("queen", sides="AABAA")
    assert ends(state, "move") == {"goose-island", "west-side", "gold-coast"}
    play(state, "move red bottle old-town gold-coast, move red bottle gold-coast streeterville")
    early = state.copy()
    state.apply("move red bottle old-town west-side")
    early.apply("pass")
    assert state.legal_actions() == early.legal_actions() == ("truck goose-island", "truck west-side")


def test_c21_ch7_the_mayor_scores_as_the_turn_starts_and_delivers_anywhere():
    state = started()
    play(state, "pick mayor, pick jazzman")
    assert state.scores() == [0, 0]
    idle(state)
    assert state.scores() == [1, 0] and ends(state, "truck") == {"goose-island", "west-side", "gold-coast", "loop"}
    play(state, "truck loop, drop bottle, drop barrel")
    assert len(ends(state, "move red barrel loop")) == 6
    state.apply("pass")
    assert state.round == 2


def test_c22_the_driver_goes_up_to_three_districts_and_through_the_police():
    state = turn_of("driver", truck="goose-island", sides="AAAAB")
    assert state.scores()[0] == 1
    assert ends(state, "truck") == {"old-town", "west-side", "little-italy", "gold-coast", "chinatown"}
    refused(state, "truck loop", "The Police block Loop")
    refused(state, "truck levee", "Levee is over 3 districts from Goose Island")
    play(state, "truck gold-coast, drop bottle, drop bottle")
    assert ends(state, "move") == {"streeterville"}


def shut_in(**position):
    board = board_data()
    for neighbour in ("old-town", "west-side"):
        set_border(board, "goose-island", neighbour, "triangle")
    state = turn_of("thug", truck="goose-island", board=board, **position)
    assert ends(state, "truck") == {"goose-island"}
    assert "shut in" in state.prompt().text
    state.apply("truck goose-island")
    return state


def test_ch12_a_truck_with_no_move_delivers_where_it_stands():
    state = shut_in()
    play(state, "drop barrel, drop bottle")
    assert state.placement()["goose-island"]["red-barrel"] == 1 and ends(state, "thug")


def test_ch12_a_truck_that_is_shut_in_with_the_police_delivers_nothing_and_keeps_its_load():
    state = shut_in(tokens={"police": "goose-island"})
    assert {action.verb for action in state.legal_actions()} == {"thug"}
    state.tokens["police"] = "loop"
    idle(state, lambda state: state.round == 4)
    assert [sum(load) for load in state.loads] == [10, 8]


# Scoring. In little-italy, tile t7 pays 4·2 in Winter and 7·4·1 in Summer.

RANKED = "red barrel little-italy, blue carboy little-italy, green bottle little-italy"


def test_ch8_places_pay_by_influence_and_an_unlisted_or_absent_one_pays_nothing():
    assert scored(RANKED)[1] == [4, 2, 0]
    assert scored(RANKED, "Summer")[1] == [7, 4, 1]
    assert scored("blue bottle little-italy", "Summer")[1] == [0, 7, 0]
    assert scored("blue bottle little-italy", "Summer", ties="upper")[1] == [0, 7, 0]


def test_ch8_modifiers_change_only_listed_places_and_stop_at_zero():
    assert scored(RANKED, modifiers={"little-italy": 2})[1] == [6, 4, 0]
    assert scored(RANKED, modifiers={"little-italy": -3})[1] == [1, 0, 0]


@pytest.mark.parametrize(
    ("drinks", "lower", "upper"),
    [
        ("red carboy, blue carboy, green bottle", [4, 4, 1, 0], [7, 7, 1, 0]),
        ("red barrel, blue bottle, green bottle", [7, 1, 1, 0], [7, 4, 4, 0]),
        ("red bottle, blue bottle, green bottle, yellow bottle", [0, 0, 0, 0], [7, 7, 7, 7]),
    ],
)
def test_ch9_tied_players_take_the_lowest_or_the_highest_place(drinks, lower, upper):
    drinks = ",".join(f"{drink} little-italy" for drink in drinks.split(","))
    assert scored(drinks, "Summer", 4)[1] == lower
    assert scored(drinks, "Summer", 4, ties="upper")[1] == upper


def test_the_worked_example():
    drinks = ["red barrel", "red carboy", "blue barrel", "blue bottle", "blue bottle", "green carboy"]
    drinks = ",".join(f"{drink} little-italy" for drink in drinks)
    _, gained, lines = scored(drinks, "Summer", modifiers={"little-italy": -1})
    assert gained == [3, 3, 0]
    assert "Little Italy: Red +3, Blue +3, Green +0 (a tie takes the lower place)" in [line.text for line in lines]


def test_ch6_modifiers_stay_for_both_scorings():
    state, gained, _ = scored(
        "red barrel little-italy, " * 9 + "red bottle little-italy", modifiers={"little-italy": 2}
    )
    assert gained[0] == 6 and state.panel(0).forecast == 9


def test_ch10_for_summer_the_tiles_turn_the_map_stays_and_the_trucks_load():
    state, _, _ = scored(RANKED)
    assert state.zones()["little-italy"].marks == ("7·4·1",)
    assert Counter(state.placement()["little-italy"]) >= Counter(["red-barrel", "blue-carboy", "green-bottle"])
    assert state.loads == [(4, 2, 2)] * 3


def test_ch11_a_tie_for_the_game_goes_to_the_centre_and_then_is_shared():
    drinks, void = "red bottle loop, blue carboy loop, green barrel loop", {"loop": -9}
    state, _, _ = scored(drinks, "Summer", modifiers=void, points=[9, 9, 8])
    assert (state.winners(), state.ending()) == ([1], "Centre")
    assert state.prompt().text == "Blue wins with 9 points and most influence in Loop"
    state, _, _ = scored(f"{drinks}, red bottle loop", "Summer", modifiers=void, points=[9, 9, 8])
    assert (state.winners(), state.ending()) == ([0, 1], "Shared")
