import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import engine
from engine.record import read_record
from tests.support import conformance
from tests.support.paths import RECORDS
from tests.support.quick import sweep

GAME = engine.get_game("glantri")
OTHER_CHOICES = [
    {option.name: value}
    for option in GAME.options(4)
    for value, _ in option.choices
    if value != option.default and option.name != "rounds"
]
ALL_CHANGED = {name: value for choice in OTHER_CHOICES for name, value in choice.items()} | {"grand_master": "Haaskinz"}


@pytest.mark.parametrize(
    ("name", "ending", "winners", "scores"),
    [
        ("murder", "Murder", [1], [9500, 54600, 24700, 20100]),
        ("power", "Power", [0], [7700, 19700, 25900]),
        ("greed", "Greed", [2], [38900, 13600, 64500, 17100, 17000, 0]),
        ("sole-survivor", "Sole survivor", [2], [0, 0, 11100]),
        ("round-limit", "Round limit", [0], [31700, 11800]),
    ],
)
def test_a_stored_game_ends_as_it_did(name, ending, winners, scores):
    state = read_record(RECORDS / f"glantri-{name}.json").replay()
    assert (state.ending(), state.winners(), state.scores()) == (ending, winners, scores)


@pytest.mark.parametrize("players", GAME.players)
@pytest.mark.parametrize("options", [{}, ALL_CHANGED], ids=["defaults", "all-changed"])
def test_any_number_of_thieves_conforms(players, options):
    conformance.check_quickly(
        "glantri", players, options | {"rounds": sweep(4, 15)}, players, bot=("random", "steady")[players % 2]
    )


@pytest.mark.parametrize("options", [*OTHER_CHOICES, {"grand_master": "Haaskinz"}, {"rounds": None}], ids=str)
def test_each_option_conforms(options):
    conformance.check_quickly("glantri", 3, {"rounds": sweep(4, 15)} | options, seed=len(str(options)))


def transfers(line):
    party = r"(Red|Blue|Green|Yellow|Purple|Orange|[Tt]he treasury|[Tt]he pool)"
    if found := re.match(rf"{party} (?:pays ([\d,]+) to|gets ([\d,]+) from) {party} ", line.text):
        first, paid, got, second = found.groups()
        payer, payee = (first, second) if paid else (second, first)
        yield payer.lower(), payee.lower(), int((paid or got).replace(",", ""))
    elif found := re.match(rf"{party} borrows ([\d,]+) from the Fellowship", line.text):
        yield "the treasury", found[1].lower(), int(found[2].replace(",", ""))


@pytest.mark.parametrize("seed", range(sweep(3, 10)))
def test_every_change_of_cash_is_a_logged_transfer_and_none_goes_below_nothing(seed):
    state, rng = engine.new_game("glantri", 2 + seed % 5, ALL_CHANGED if seed % 2 else {}), Random(seed)
    colours = engine.SEATS[: state.setup.players]
    purses = Counter(dict.fromkeys(colours, 17_000))
    while state.actor is not None:
        adjudicating = state.table_actions() and rng.random() < (0.95 if state.draft else 0.1)
        for line in state.narrate(rng.choice(state.table_actions()) if adjudicating else state.sample(rng)):
            for payer, payee, amount in transfers(line):
                purses.update({payer: -amount, payee: amount})
                assert amount % 100 == 0 and (payer == "the treasury" or purses[payer] >= 0), line
        assert [thief.cash for thief in state.thieves] == [purses[colour] for colour in colours]
        assert state.pool == purses["the pool"]


@pytest.mark.parametrize("seed", range(6))
def test_no_turn_goes_on_for_ever_even_for_players_who_put_off_ending_it(seed):
    """They take every loan, pledge, buy-back and note that they can before they roll, pass or finish a sum."""
    state, rng = engine.new_game("glantri", 2 + seed % 5, {"rounds": 20, "self_bail": True}), Random(seed)
    turn, actions = 0, 0
    while state.actor is not None:
        stalling = [action for action in state.legal_actions() if action not in ("roll", "pass", "done")]
        state.apply(rng.choice(stalling or state.legal_actions()))
        turn, actions = state.turn, actions + 1 if state.turn == turn else 0
        assert actions < 2000


def test_every_rule_on_the_page_is_named_by_a_test():
    numbers = {f"g{n}" for n in range(1, 72)} | {f"gh{n}" for n in range(1, 32)}
    assert {number.lower() for number in re.findall(r"\*\*(GH?\d+)\*\*", GAME.rules())} == numbers
    names = "".join(
        re.findall(r"def test(\w+)", "".join(path.read_text() for path in Path(__file__).parent.glob("*.py")))
    )
    assert numbers - set(names.split("_")) == set()


def test_the_opening_on_the_rules_page_is_legal():
    state = engine.new_game("glantri", 2)
    for action in re.search(r"^    (die 6.*)$", GAME.rules(), re.MULTILINE)[1].split(", "):
        state.apply(action)
    assert state.zones()["26"].owner == 0
