import re
from pathlib import Path

import pytest

import engine
from engine import CHANCE, IllegalAction, SetupError
from tests.support.harlan import cash, contested, game, idle, land, play, squares

RED, BLUE, GREEN, YELLOW = range(4)


def test_every_rule_on_the_rules_page_has_a_test():
    numbers = re.findall(r"\*\*(HH?\d+)\*\*", engine.get_game("harlan-roulette").rules())
    named = {part for name in re.findall(r"def (test_\w+)", Path(__file__).read_text()) for part in name.split("_")}
    assert len(numbers) == 27
    assert [number for number in numbers if number.lower() not in named] == []


def test_the_example_on_the_rules_page():
    state = engine.new_game("harlan-roulette")
    play(state, "6, 2, 3, protection")
    assert (cash(state), state.scores()) == ([1050, 1500], [1500, 1500])
    play(state, "5, 1, rob, 5")
    assert cash(state) == [1200, 1500]
    idle(state, 6)
    assert cash(state) == [1200, 1500]
    assert idle(state)[-1] == "Red collects $150 from Harlan Hardware"
    assert (state.round, cash(state)) == (6, [1350, 1500])


@pytest.mark.parametrize(
    "sides",
    ["criminal,criminal", "marshal,marshal,marshal", "criminal,marshal,marshal,marshal", "criminal,sheriff"],
)
def test_h1_the_sides_must_be_as_even_as_they_can(sides):
    with pytest.raises(SetupError, match="split as evenly as criminal,marshal"):
        engine.new_game("harlan-roulette", sides.count(",") + 1, {"sides": sides})


@pytest.mark.parametrize("sides", [["marshal", "marshal", "criminal"], " Marshal, MARSHAL ,criminal"])
def test_hh1_sides_alternate_unless_chosen(sides):
    def roles(state):
        return [state.panel(seat).role for seat in range(3)]

    assert roles(game(players=3)) == ["Criminal", "Marshal", "Criminal"]
    assert roles(game(players=3, sides=sides)) == ["Marshal", "Marshal", "Criminal"]


def test_h2_each_side_starts_at_home_with_1500():
    state = game(players=4)
    assert state.placement() == {"20": {"red-pawn": 1, "green-pawn": 1}, "0": {"blue-pawn": 1, "yellow-pawn": 1}}
    assert cash(state) == [1500] * 4


def test_h3_only_those_tied_for_highest_roll_again():
    state = engine.new_game("harlan-roulette", 4)
    play(state, "2, 5, 2, 5")
    assert state.asked() == BLUE
    play(state, "3, 3, 1")
    assert (state.asked(), state.round) == (YELLOW, 0)
    assert play(state, "2")[-1] == "Yellow starts"
    assert (state.asked(), state.round) == (YELLOW, 1)


def test_h4_a_pawn_moves_clockwise_and_round_the_corner():
    state = game()
    state.mover.square = 38
    assert play(state, "4") == ["Red: 38 → 2, Pine Knob Diner"]


def test_hh2_play_passes_in_seat_order_from_the_starter():
    state, order = engine.new_game("harlan-roulette", 3), []
    play(state, "1, 6, 1")
    for _ in range(4):
        order.append((state.round, state.asked()))
        idle(state)
    assert order == [(1, BLUE), (1, GREEN), (1, RED), (2, BLUE)]


def test_hh2_two_dice_move_their_total_and_doubles_mean_nothing():
    state = game("5", move_dice=2)
    assert (squares(state), state.chance().thrown) == ([20, 0], 1)
    play(state, "5")
    assert (squares(state), state.asked()) == ([30, 0], BLUE)


@pytest.mark.parametrize("square", [0, 5, 10, 20])
def test_hh3_only_a_business_does_anything(square):
    state = game()
    land(state, square)
    assert (state.actor, state.asked(), cash(state)) == (CHANCE, BLUE, [1500, 1500])
    idle(state)
    assert state.asked() == RED


def test_hh3_there_is_no_rent():
    state = contested(RED, "purchase")
    play(state, "pass")
    assert cash(state) == [1000, 1500]


def test_h5_hh4_any_number_of_helpers_cost_150_each():
    state = game("3, recruit, recruit, recruit, recruit")
    assert (state.actor, cash(state), state.players[RED].helpers) == (RED, [900, 1500], 4)


@pytest.mark.parametrize(("recruits", "left", "in_hand"), [(0, 1050, 0), (2, 1050, 0), (4, 900, 1)])
def test_hh4_protection_hires_only_who_is_missing_and_ends_the_go(recruits, left, in_hand):
    state = game("3," + "recruit," * recruits + "protection")
    assert (state.players[RED].cash, state.players[RED].helpers, state.asked()) == (left, in_hand, BLUE)


@pytest.mark.parametrize(("face", "take"), [(4, 100), (5, 150), (6, 200)])
def test_h6_a_high_roll_pays(face, take):
    state = game(f"3, rob, {face}")
    assert (cash(state), squares(state)) == ([1500 + take, 1500], [23, 0])


@pytest.mark.parametrize("face", [1, 2, 3])
def test_h6_a_low_roll_means_one_go_in_big_sandy_with_no_fine(face):
    state = game(f"3, rob, {face}")
    assert (cash(state), squares(state)) == ([1500, 1500], [10, 0])
    assert idle(state)[-1] == "Red misses a go"
    idle(state)
    assert (state.asked(), state.round) == (RED, 3)


@pytest.mark.parametrize(
    ("holder", "declaration", "legal"),
    [
        (RED, "protection", {"purchase"}),
        (RED, "purchase", set()),
        (BLUE, "protection", {"rob", "turf-war"}),
        (BLUE, "safe-house", {"turf-war"}),
        (GREEN, "protection", {"rob"}),
        (GREEN, "purchase", {"rob"}),
        (BLUE, "pass", {"rob", "protection", "purchase"}),
    ],
)
def test_hh5_hh6_what_a_criminal_may_do_on_whose_business(holder, declaration, legal):
    state = game(players=4)
    idle(state, holder)
    land(state, 23, declaration, cash=2000)
    idle(state, 3 - holder)
    land(state, 23, cash=2000)
    assert set(state.legal_actions()) == legal | {"recruit", "pass"}


@pytest.mark.parametrize(
    ("holder", "declaration", "legal"),
    [
        (RED, "protection", {"safe-house"}),
        (RED, "safe-house", set()),
        (BLUE, "protection", {"repo"}),
        (BLUE, "purchase", {"repo"}),
        (GREEN, "protection", set()),
        (BLUE, "pass", {"protection", "safe-house"}),
    ],
)
def test_hh6_hh8_what_a_marshal_may_do_on_whose_business(holder, declaration, legal):
    state = game(players=3, sides="marshal,criminal,marshal")
    idle(state, holder)
    land(state, 23, declaration, cash=2000)
    idle(state, 2 - holder)
    land(state, 23, cash=2000)
    assert set(state.legal_actions()) == legal | {"recruit", "pass"}


@pytest.mark.parametrize(
    ("seat", "declaration", "cost", "income"),
    [
        (RED, "protection", 450, 150),
        (BLUE, "protection", 450, 150),
        (RED, "purchase", 1500, 300),
        (BLUE, "safe-house", 1500, 300),
    ],
)
def test_h7_h8_a_business_pays_its_holder_alone_every_fifth_go(seat, declaration, cost, income):
    state, seen = game(players=4), []
    idle(state, seat)
    land(state, 23, declaration, cash=2000)
    idle(state, 3)
    for _ in range(10):
        seen.append(state.players[seat].cash - (2000 - cost))
        idle(state, 4)
    assert seen == [0] * 4 + [income] * 5 + [2 * income]
    assert cash(state)[2:] == [1500, 1500]


def test_hh7_missed_goes_count_and_a_business_pays_before_the_go_is_missed():
    state = game("3, protection")
    idle(state, 7)
    land(state, 24, "rob, 1")
    assert idle(state)[1:] == ["Red collects $150 from Harlan Hardware", "Red misses a go"]


def test_hh6_hh7_buying_a_protected_business_returns_the_crew_and_keeps_the_clock():
    state = game("3, protection")
    idle(state, 3)
    land(state, 23, "purchase", cash=1600)
    assert (state.players[RED].helpers, state.scores()[RED]) == (3, 1600)
    assert idle(state, 5)[-1] == "Red collects $300 from Harlan Hardware"
    assert state.round == 6


def test_hh7_a_business_that_is_lost_and_retaken_starts_a_new_clock():
    state = contested(RED, "protection")
    play(state, "repo, 6, 1")
    land(state, 23, "protection")
    paid = [(state.round, line) for _ in range(11) for line in idle(state) if "collects" in line]
    assert [line for _, line in paid] == ["Blue collects $150 from Harlan Hardware"]


def test_h9_hh8_the_challenger_rolls_first_and_ties_are_rolled_again():
    state, throwers = contested(RED, "protection"), []
    play(state, "repo")
    for face in "4421":
        throwers.append(state.asked())
        play(state, face)
    assert (throwers, state.zones()) == ([BLUE, RED, BLUE, RED], {})


def test_h10_a_won_repo_costs_the_criminal_the_business_500_and_a_go():
    state = contested(RED, "purchase")
    assert play(state, "repo, 5, 2")[-5:] == [
        "Blue wins the repo",
        "Harlan Hardware turns neutral",
        "Red pays Blue $500",
        "Red: 23 → 20, Bulletville, to miss a go",
        "Red misses a go",
    ]
    assert (state.scores(), squares(state), state.asked()) == ([500, 2000], [20, 23], BLUE)


def test_h10_a_lost_repo_sends_the_marshal_to_the_office_for_a_go():
    state = contested(RED, "purchase")
    play(state, "repo, 2, 5")
    assert (state.scores(), squares(state)) == ([2500, 1500], [23, 0])
    assert idle(state)[-1] == "Blue misses a go"


@pytest.mark.parametrize(("payment", "after"), [("bought", [2050, 1500]), ("always", [1550, 2000])])
def test_hh8_a_protected_business_costs_500_only_by_option_and_its_crew_is_lost(payment, after):
    state = contested(RED, "protection", repo_payment=payment)
    play(state, "repo, 6, 1")
    assert (state.scores(), state.players[RED].helpers) == (after, 0)


@pytest.mark.parametrize("declaration", ["protection", "safe-house"])
def test_h11_hh4_hh9_a_won_turf_war_keeps_the_crew_and_costs_the_marshal_a_go(declaration):
    state = contested(BLUE, declaration)
    assert play(state, "turf-war, 6, 1")[-1] == "Blue misses a go"
    assert (state.zones(), squares(state), state.asked()) == ({}, [23, 0], RED)
    assert (state.players[RED].cash, state.players[RED].helpers) == (1050, 3)


def imprisoned():
    """Red has lost a turf war, and the first go of the sentence is starting."""
    state = contested(BLUE, "protection")
    play(state, "turf-war, 1, 6")
    idle(state)
    return state


def test_h11_hh10_a_lost_turf_war_means_three_goes_with_the_fine_offered_at_each():
    state = imprisoned()
    for _ in range(3):
        assert (state.actor, squares(state)[RED], list(state.legal_actions())) == (RED, 10, ["pay-fine", "pass"])
        play(state, "pass")
        idle(state)
    assert (state.actor, state.asked()) == (CHANCE, RED)


def test_h12_hh10_whoever_pays_the_fine_plays_that_go():
    state = imprisoned()
    play(state, "pay-fine, 5")
    assert (state.players[RED].cash, squares(state)[RED]) == (1000, 15)
    idle(state)
    assert (state.actor, state.asked()) == (CHANCE, RED)


def test_hh9_a_new_sentence_replaces_the_old():
    state = game("2, protection")
    land(state, 23, "protection")
    land(state, 23, "turf-war, 1, 6")
    assert land(state, 22, "repo, 6, 1")[-1] == "Red misses a go"
    idle(state)
    assert (state.actor, state.asked(), squares(state)[RED]) == (CHANCE, RED, 20)


@pytest.mark.parametrize(("action", "cost"), [("purchase", 1500), ("protection", 450), ("recruit", 150)])
def test_hh11_nobody_may_spend_their_last_dollar(action, cost):
    for spare in (0, 1):
        state = game()
        land(state, 23, cash=cost + spare)
        assert (action in state.legal_actions()) == bool(spare)


def test_hh11_a_prisoner_with_only_the_fine_is_not_asked():
    state = contested(BLUE, "protection")
    play(state, "turf-war, 1, 6")
    state.players[RED].cash = 50
    assert idle(state)[-1] == "Red misses a go, 2 more to miss"


@pytest.mark.parametrize(("left", "over"), [(1, True), (500, True), (501, False)])
def test_h13_hh12_a_criminal_who_cannot_spare_the_500_is_out(left, over):
    state = contested(RED, "purchase", holder_cash=1500 + left)
    play(state, "repo, 6, 1")
    assert cash(state) == [max(left - 500, 0), 1500 + min(left, 500)]
    assert (state.actor is None, state.winners()) == (over, [BLUE] * over)


def test_hh12_the_game_goes_on_while_a_criminal_is_left():
    state = game("2, protection", players=3)
    idle(state, 2)
    land(state, 23, "recruit, purchase", cash=1700)
    land(state, 23, "repo, 6, 1")
    assert (state.zones(), state.scores()[RED], state.panel(RED).out) == ({}, 0, True)
    assert state.copy().knocked_out() == (RED,)
    assert not any("red-pawn" in pieces for pieces in state.placement().values())
    assert not [line for line in idle(state, 12) if "Red" in line]


def test_hh13_the_game_ends_when_everyone_has_had_their_last_go():
    state = game(players=3, rounds=2)
    idle(state, 5)
    assert state.winners() == []
    idle(state)
    assert (state.actor, state.round, state.ending()) == (None, 2, "Points")


def test_hh13_a_game_can_end_on_a_missed_go():
    state = game(rounds=2, sides="marshal,criminal")
    idle(state)
    land(state, 23, "rob, 1")
    idle(state)
    assert state.actor is None


def test_hh13_a_called_game_ends_with_the_round():
    state = game()
    idle(state, 2)
    land(state, 23, "call")
    with pytest.raises(IllegalAction, match="called already"):
        state.apply("call")
    play(state, "rob, 6")
    idle(state)
    assert (state.winners(), state.ending(), state.stage()) == ([RED], "Early end", "Round 2 of 2")


def test_hh13_a_game_called_before_it_starts_has_one_round():
    state = engine.new_game("harlan-roulette")
    play(state, "6, call, 1, 5, 5")
    assert (state.actor, state.round) == (None, 1)


def test_hh14_helpers_in_hand_score_nothing():
    state = game("3, recruit, recruit, recruit, recruit, protection")
    assert state.panel(RED).breakdown == (("Cash", 900), ("Bought", 0), ("Protected", 450))
    assert state.scores()[RED] == 1350


@pytest.mark.parametrize(("declaration", "winners"), [("purchase", [RED]), ("protection", [RED, BLUE])])
def test_hh14_a_tie_goes_to_more_bought_businesses_and_then_is_shared(declaration, winners):
    state = game(rounds=1)
    land(state, 23, declaration, cash=2000)
    land(state, 5, cash=2000)
    assert (state.scores(), state.winners()) == ([2000, 2000], winners)
