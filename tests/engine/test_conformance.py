"""The one test that every game in the registry must pass."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

import engine
from engine.glantri.state import Glantri
from engine.harlan_roulette.state import HarlanRoulette
from engine.record import write_record
from engine.views import Help
from tests.support import conformance
from tests.support.paths import ROOT
from tests.support.quick import sweep

FEWEST, MOST = pytest.param(0, id="fewest"), pytest.param(-1, id="most")
SIZES = sweep([FEWEST], [FEWEST, MOST])


@pytest.fixture(params=engine.game_names())
def game(request):
    return engine.get_game(request.param)


@pytest.mark.parametrize("bot", ["random", "steady"])
@pytest.mark.parametrize("size", SIZES)
def test_a_whole_game_is_sound_and_well_told(game, size, bot):
    conformance.check_game(game.set_up(game.players[size]), seed=1, every=sweep(100, 25), bot=bot)


@pytest.mark.parametrize("size", SIZES)
def test_a_game_with_random_corrections_still_ends_and_replays(game, size):
    conformance.check_game(game.set_up(game.players[size]), seed=3, every=100, correcting=0.15)


def test_random_games_end_with_any_number_of_players(game):
    for players in game.players:
        for seed in range(sweep(1, 3)):
            assert conformance.play(game.set_up(players), seed)[0].winners()


def test_a_record_replays_alike_in_a_process_with_another_hash_seed(game):
    setup = game.set_up(game.players[-1])
    record = write_record(setup, conformance.play(setup, seed=2)[1])
    program = "import json, sys; from tests.support.conformance import *; print(transcript(json.load(sys.stdin)))"
    other_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", program],
        input=json.dumps(record),
        env={**os.environ, "PYTHONHASHSEED": other_seed},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert other.stdout.strip() == conformance.transcript(record), other.stderr


def test_every_board_that_comes_with_it_can_be_drawn(game):
    for name in game.board_names():
        conformance.check_layout(game.board(name).layout)


def test_every_choice_of_every_option_is_accepted_and_explained_on_the_rules_page(game):
    for players in game.players:
        for option in game.options(players):
            values, labels = zip(*option.choices, strict=True)
            assert option.default in values and len(set(labels)) == len(labels), option
            assert f"`{option.name}`" in game.rules()
            for value in values:
                setup = game.set_up(players, {option.name: json.loads(json.dumps(value))})
                assert setup.options[option.name] == value
                assert setup.start().legal_actions()


def _share_holdings(self, other):
    HarlanRoulette._copy_into(self, other)
    other.holdings = self.holdings


def _charge_for_refusals(self, notation):
    self.mover.cash -= 1


def _tip_for_each_line(self, *line, **scene):
    self.mover.cash += self.log is not None


FAULTS = {
    "_copy_into": _share_holdings,
    "why_not": _charge_for_refusals,
    "tell": _tip_for_each_line,
    "label": lambda self, action: "Go",
    "path": lambda self, action: ("Go",) * (1 + len(action)),
    "chance": lambda self: None,
    "placement": lambda self: {"40": {"red-pawn": 1}},
    "meanings": lambda self, *move: [engine.Meaning([engine.PASS])],
    "explain": lambda self, action: Help("It is a good move.", "H99"),
    "likeliest": lambda self: [engine.ROLL],
    "_adjust_piece": lambda self, movable, zone: None,
    "_adjust_owner": lambda self, ownable, owner: None,
    "scores": lambda self: [player.cash for player in self.players],
}


@pytest.mark.parametrize("method", FAULTS)
def test_a_game_with_a_fault_does_not_pass(method):
    faulty = type("Faulty", (HarlanRoulette,), {method: FAULTS[method]})
    setup = replace(engine.get_game("harlan-roulette"), start=faulty).set_up(2)
    with pytest.raises((AssertionError, engine.IllegalAction)):
        conformance.check_game(setup, every=1, bot="steady")


def test_a_game_whose_cards_stay_put_when_corrected_does_not_pass():
    faulty = type("Faulty", (Glantri,), {"_adjust_card": lambda self, holdable, seat: None})
    with pytest.raises(AssertionError, match="a card that changes hands must show"):
        conformance.check_game(replace(engine.get_game("glantri"), start=faulty).set_up(2), every=1)
