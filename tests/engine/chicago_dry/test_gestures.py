"""Playing Chicago Dry by hand: what each move of a piece means, or why it means nothing."""

from itertools import product
from random import Random

import pytest

from engine import OFF_BOARD
from tests.support.chicago import DISTRICTS, GAME, play, started, tiled, turn_of
from tests.support.quick import sweep

DELIVERED = "truck west-side, drop bottle, drop barrel"


def meant(state, piece, origin, zone):
    return [", ".join(meaning) for meaning in state.meanings(piece, origin, zone)]


def test_a_truck_starts_or_drives_where_it_is_set_down():
    state = tiled()
    play(state, "symbol circle, order red, order blue")
    assert meant(state, "red-truck", OFF_BOARD, "levee") == ["truck levee"]
    assert meant(state, "red-bottle", OFF_BOARD, "levee") == ["truck levee"]
    assert meant(turn_of("thug"), "red-truck", "old-town", "west-side") == ["truck west-side"]


def test_a_token_that_is_put_back_stays_but_a_truck_or_a_drink_does_nothing():
    state = turn_of("police")
    assert meant(state, "police", "loop", "loop") == ["police loop"]
    assert meant(state, "red-truck", "old-town", "old-town") == []
    play(state, "truck west-side, drop bottle")
    assert meant(state, "red-bottle", "west-side", "west-side") == []
    assert state.why_not_move("red-bottle", "west-side", "west-side") is None


def test_only_a_drink_from_the_truck_is_a_drop():
    state = turn_of("jazzman")
    state.apply("truck west-side")
    assert meant(state, "red-bottle", OFF_BOARD, "west-side") == ["drop bottle"]
    assert meant(state, "red-bottle", None, "west-side") == ["drop bottle"]
    assert meant(state, "red-bottle", "old-town", "west-side") == []


@pytest.mark.parametrize("second", ["bottle", "barrel"])
def test_a_first_drink_taken_straight_to_a_neighbour_is_forwarded_once_the_second_is_down(second):
    state = turn_of("jazzman")
    state.apply("truck west-side")
    (meaning,) = state.meanings("red-bottle", OFF_BOARD, "little-italy")
    assert (meaning, meaning.rest) == (("drop bottle",), ("move red bottle west-side little-italy",))
    state.apply(meaning[0])
    assert meant(state, f"red-{second}", OFF_BOARD, "west-side") == [f"drop {second}"]
    play(state, f"drop {second}, {meaning.rest[0]}")
    assert state.placement()["little-italy"] == {"red-bottle": 1}


def test_a_second_drink_taken_straight_to_a_neighbour_is_dropped_and_forwarded():
    state = turn_of("jazzman")
    play(state, "truck west-side, drop bottle")
    assert meant(state, "red-bottle", OFF_BOARD, "old-town") == ["drop bottle, move red bottle west-side old-town"]


def test_a_push_or_pull_with_the_token_untouched_means_that_it_stayed():
    pushing, pulling = turn_of("thug"), turn_of("paperboy", drinks="red barrel chinatown", sides="ABAAA")
    assert meant(pushing, "blue-bottle", "levee", "chinatown") == ["thug levee, move blue bottle levee chinatown"]
    assert meant(pulling, "red-barrel", "chinatown", "levee") == ["paperboy levee, move red barrel chinatown levee"]
    play(pushing, DELIVERED)
    assert meant(pushing, "blue-bottle", "levee", "chinatown") == ["pass, thug levee, move blue bottle levee chinatown"]


def test_a_thug_with_nothing_to_push_does_not_hand_the_turn_to_the_queen():
    state = started(sides="AAAAA", trucks="old-town gold-coast")
    play(state, f"pick thug, pick queen, {DELIVERED}")
    assert meant(state, "blue-bottle", "gold-coast", "levee") == []


@pytest.mark.parametrize(
    ("character", "first_half", "move", "meaning"),
    [
        ("police", DELIVERED, ("police", "loop", "levee"), "pass, police levee"),
        ("police", "police loop", ("red-truck", "old-town", "west-side"), "modifiers loop, truck west-side"),
        ("thug", "thug levee", ("red-truck", "old-town", "west-side"), "pass, truck west-side"),
        ("queen", "move red bottle old-town levee", ("red-truck", "old-town", "west-side"), "pass, truck west-side"),
        ("queen", DELIVERED, ("red-bottle", "old-town", "levee"), "pass, move red bottle old-town levee"),
    ],
)
def test_starting_the_other_half_of_the_turn_ends_the_first(character, first_half, move, meaning):
    state = turn_of(character)
    play(state, first_half)
    assert state.prompt().default == meaning.partition(",")[0]
    assert meant(state, *move) == [meaning]


def test_the_table_asks_whether_a_move_was_the_forwarding_or_the_queens():
    state = turn_of("queen")
    play(state, DELIVERED)
    step = "move red barrel west-side old-town"
    meanings = state.meanings("red-barrel", "west-side", "old-town")
    assert [(meaning.label, meaning) for meaning in meanings] == [
        ("Forward from West Side", (step,)),
        ("Queen from West Side", ("pass", step)),
    ]


def test_queen_b_carries_a_drink_as_far_as_her_steps_go_round_the_police():
    state = turn_of("queen", sides="AABAA")
    way = ["old-town gold-coast", "gold-coast streeterville", "streeterville levee"]
    assert meant(state, "red-bottle", "old-town", "levee") == [", ".join(f"move red bottle {step}" for step in way)]
    state.apply("move red bottle old-town west-side")
    assert meant(state, "red-bottle", "old-town", "levee") == []
    assert state.why_not_move("red-bottle", "old-town", "levee") == "Levee is over 2 districts from Old Town"


def test_queen_b_may_have_forwarded_a_drink_on_its_way():
    state = turn_of("queen", sides="AABAA")
    play(state, DELIVERED)
    way = "move red barrel west-side little-italy, move red barrel little-italy chinatown"
    assert meant(state, "red-barrel", "west-side", "chinatown") == [way, f"pass, {way}"]


def test_a_drink_of_unknown_origin_may_have_come_from_wherever_one_stands():
    state = turn_of("queen", drinks="red bottle chinatown, red bottle loop")
    meanings = state.meanings("red-bottle", None, "levee")
    assert [meaning.label for meaning in meanings] == ["Queen from Old Town", "Queen from Chinatown"]
    assert meanings[0].question == "Where was the bottle?"


@pytest.mark.parametrize(
    ("character", "before", "move", "reason"),
    [
        ("thug", "", ("red-truck", "old-town", "gold-coast"), "Barrier between Old Town and Gold Coast"),
        ("thug", "", ("blue-truck", "levee", "chinatown"), "It's Red's turn"),
        ("thug", "", ("police", "loop", "levee"), "Red has the Thug, not the Police"),
        ("thug", "", ("paperboy", OFF_BOARD, "levee"), "The Paperboy is not in this game"),
        ("thug", "", ("red-bottle", OFF_BOARD, "west-side"), "Move your truck first"),
        ("thug", "", ("blue-bottle", "levee", "old-town"), "Old Town is not next to Levee"),
        ("thug", "", ("blue-barrel", "levee", "chinatown"), "Blue barrel: there is none in Levee"),
        ("thug", "", ("green-bottle", "levee", "chinatown"), "Green bottle: there is none in Levee"),
        (
            "thug",
            "thug chinatown",
            ("blue-bottle", "levee", "chinatown"),
            "No drink can move now. Red: move your truck",
        ),
        ("thug", "thug levee", ("red-truck", "old-town", "loop"), "The Police block Loop"),
        ("thug", "thug levee", ("thug", "levee", "chinatown"), "The Thug has had its move this turn"),
        ("thug", "truck west-side", ("red-bottle", OFF_BOARD, "levee"), "Levee is not next to West Side"),
        ("thug", "truck west-side", ("red-truck", "west-side", "old-town"), "Your truck has moved this turn"),
        ("thug", "truck west-side, drop bottle", ("red-bottle", "west-side", "old-town"), "Drop both drinks first"),
        ("thug", DELIVERED, ("red-bottle", OFF_BOARD, "west-side"), "You have dropped two drinks this turn"),
        ("thug", DELIVERED, ("red-bottle", "west-side", "levee"), "Levee is not next to West Side"),
        ("thug", DELIVERED, ("blue-bottle", "levee", "old-town"), "Old Town is not next to Levee"),
        ("thug", DELIVERED, ("thug", "levee", "loop"), "The Police block Loop"),
        ("police", DELIVERED, ("red-bottle", "old-town", "west-side"), "Only a drink that you just dropped"),
        ("police", "police levee", ("red-truck", "old-town", "loop"), "Say first where the -1 goes"),
        ("queen", "", ("blue-bottle", "levee", "chinatown"), "The Queen moves only your own drinks"),
        ("queen", DELIVERED, ("red-bottle", "old-town", "loop"), "The Police block Loop"),
        ("queen", "", ("red-barrel", None, "levee"), "Red barrel cannot go to Levee now"),
    ],
)
def test_a_wrong_move_means_nothing_and_the_table_says_why(character, before, move, reason):
    state = turn_of(character)
    play(state, before)
    assert state.meanings(*move) == [] and state.why_not_move(*move).startswith(reason)


def positions(sides, seed):
    rng = Random(seed)
    state = GAME.set_up(2 + seed % 3, {"sides": sides}).start()
    while state.actor is not None:
        yield state, rng
        state.apply(state.sample(rng))


def origin_of(state, action, piece):
    if action.verb == "move":
        return action.args[2]
    standing = (zone for zone, pieces in state.placement().items() if piece in pieces)
    return OFF_BOARD if action.verb == "drop" else next(standing, OFF_BOARD)


SIDES = list(enumerate(["AAAAA", "BBBBB", "ABABA", "BABAB", "ABBAA", "BAABB"]))[: sweep(2, None)]


@pytest.mark.parametrize(("seed", "sides"), SIDES)
def test_every_legal_action_that_moves_a_piece_can_be_played_with_that_piece(seed, sides):
    for state, _ in positions(sides, seed):
        for action in state.legal_actions():
            if action.verb not in ("tile", "symbol", "order", "pick", "modifiers", "pass"):
                piece, zone = state.target(action)
                assert (action,) in state.meanings(piece, origin_of(state, action, piece), zone)
                assert state.layout.piece[piece].count == 1 or (action,) in state.meanings(piece, None, zone)


@pytest.mark.parametrize(("seed", "sides"), SIDES)
def test_any_move_of_a_drink_does_just_that_or_is_refused_with_a_reason(seed, sides):
    for state, rng in positions(sides, seed):
        before = state.placement()
        drinks = [(piece, zone) for zone in before for piece in before[zone] if state.layout.piece[piece].count > 1]
        for (piece, origin), zone in product(rng.sample(drinks, min(len(drinks), 3)), DISTRICTS):
            meanings = state.meanings(piece, origin, zone)
            assert meanings or origin == zone or state.why_not_move(piece, origin, zone)
            for meaning in meanings:
                later = state.copy()
                play(later, ",".join(meaning))
                assert changes(before, later.placement()) == {(origin, piece): -1, (zone, piece): 1}


def changes(before, after):
    places = {(zone, piece) for placement in (before, after) for zone in placement for piece in placement[zone]}
    counts = {
        (zone, piece): after.get(zone, {}).get(piece, 0) - before.get(zone, {}).get(piece, 0) for zone, piece in places
    }
    return {place: count for place, count in counts.items() if count}
