"""Whole games of Chicago Dry: every choice of sides, the bots, and stored records."""

from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from engine.chicago_dry.board.drinks import KINDS
from engine.layout import SEATS
from engine.record import read_record
from engine.simulation import play_game
from tests.support import conformance
from tests.support.chicago import GAME
from tests.support.paths import RECORDS
from tests.support.quick import sweep


@pytest.mark.parametrize("sides", list(map("".join, product("AB", repeat=5)))[:: sweep(7, 1)])
def test_every_choice_of_sides_conforms_and_conserves_the_drinks(sides):
    for players in GAME.players:
        seed = int(sides, 16) + players
        setup = GAME.set_up(players, {"sides": sides, "ties": ("lower", "upper")[seed % 2]})
        conformance.check_game(setup, seed, every=150)
        state = setup.start()
        for action in conformance.play(setup, seed)[1]:
            state.apply(action)
            if state.round:
                check_drinks(state)
        assert not any(map(sum, state.loads))


def check_drinks(state):
    counts = Counter()
    for pieces in state.placement().values():
        counts.update(pieces)
    for seat, load in enumerate(state.loads):
        on_map = [counts[f"{SEATS[seat]}-{kind}"] for kind in KINDS]
        assert tuple(map(sum, zip(on_map, load, strict=True))) == ((5, 2, 1) if state.round <= 3 else (9, 4, 3))
        assert sum(held[seat] for held in state.influence.values()) == on_map[0] + 2 * on_map[1] + 3 * on_map[2]


def test_a_deep_copy_plays_like_the_original():
    setup = GAME.set_up(3)
    state, twin = setup.start(), setup.start()
    for action in conformance.play(setup, seed=5)[1]:
        twin = deepcopy(twin, {id(setup): setup, id(setup.board): setup.board}) if twin.round else twin
        assert twin.legal_actions() == state.legal_actions()
        state.apply(action)
        twin.apply(action)


def test_steady_beats_random():
    setup = GAME.set_up(2, {"sides": "ABABA"})
    outcomes = [play_game(setup, ["steady", "random"], 1, number, rotate=True) for number in range(20)]
    assert sum(outcome.bots[outcome.winners[0]] == "steady" for outcome in outcomes) >= 18


@pytest.mark.parametrize(
    ("name", "scores", "winners"), [("side-a", [34, 34, 23, 42], [3]), ("side-b", [44, 52, 56], [2])]
)
def test_a_stored_game_keeps_its_result(name, scores, winners):
    state = read_record(RECORDS / f"chicago-dry-{name}.json").replay()
    assert (state.scores(), state.winners()) == (scores, winners)
