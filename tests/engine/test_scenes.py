"""What the three refereed games give the displays and the help, held to whole games."""

from functools import cache
from random import Random

import pytest

import engine
from engine.views import LONGEST_QUESTION, LONGEST_SHORT
from tests.support.quick import sweep

SET_UPS = {
    "harlan": ("harlan-roulette", 3, {"rounds": sweep(10, 40), "lone_wage": 45, "repo_payment": "always"}),
    "chicago-a": ("chicago-dry", 4, {}),
    "chicago-b": ("chicago-dry", 2, {"sides": "BBBBB"}),
    "glantri": ("glantri", 4, {"rounds": 25, "auction_declined": True, "grand_master": "Gwen"}),
}
NAMES = ("Ann", "Bob", "Cat", "Dan")
each_game = pytest.mark.parametrize("game", SET_UPS)


@cache
def steps(game):
    """The position before each action of a random game and of one between bots, with its lines and what follows."""
    found = []
    for seed, by_bots in enumerate((False, True)):
        name, players, options = SET_UPS[game]
        state, rng = engine.new_game(name, players, options, NAMES[:players]), Random(seed)
        while state.actor is not None:
            if state.table_actions() and state.setup.game.name == "glantri" and rng.random() < 0.3:
                action = rng.choice(state.table_actions())
            elif by_bots and state.actor != engine.CHANCE:
                action = state.setup.game.tactics.steady(state, rng)
            else:
                action = state.sample(rng)
            before, state = state, state.copy()
            found.append((before, state.narrate(action), state))
    return found


def positions(game):
    return [before for before, _, _ in steps(game)][::3]


@cache
def purses(state):
    return [state.panel(seat).purse.amount for seat in range(state.setup.players)]


@each_game
def test_the_lines_account_for_every_change_of_a_purse(game):
    for before, lines, after in steps(game):
        expected = list(purses(before))
        for line in lines:
            if line.amount:
                expected[line.seat] += line.amount
                if line.other is not None:
                    expected[line.other] -= line.amount
            for seat, share in enumerate(line.shares):
                expected[seat] += share
        assert expected == purses(after), lines


@each_game
def test_a_line_that_moves_a_piece_takes_it_from_where_it_stood(game):
    moves = 0
    for before, lines, _ in steps(game):
        moved = set()
        for line in lines:
            if line.piece and line.origin and line.piece not in moved:
                assert line.piece in before.placement()[line.origin], line
                moves += 1
            moved.add(line.piece)
    assert moves > 20


@each_game
def test_every_line_has_a_headline_that_fits_and_names_nobody(game):
    for before, lines, _ in steps(game):
        for line in lines:
            assert 0 < len(line.short) <= LONGEST_SHORT, line
            assert not set(line.short.split()) & set(before.names), line


@each_game
def test_a_game_ends_on_its_one_win(game):
    for _, lines, after in steps(game):
        wins = [line for line in lines if line.cue == "win"]
        assert wins == (lines[-1:] if after.actor is None else [])


@each_game
def test_questions_and_answers_fit_a_small_display(game):
    shorts = [state.prompt().short for state in positions(game)]
    assert max(map(len, shorts)) <= LONGEST_QUESTION
    assert shorts.count("") < 0.03 * len(shorts), "only the terms of a long offer are left to the full text"
    for state in positions(game):
        menus = {}
        for action in state.legal_actions():
            path = state.menu_steps(action)
            assert len(state.short_label(action)) <= LONGEST_SHORT, action
            for depth, step in enumerate(path):
                assert len(step.short) <= LONGEST_SHORT, step
                assert menus.setdefault((path[:depth], step.short), step) == step, "two items of a menu read alike"


@each_game
def test_every_choice_has_a_sentence_or_two_of_help_and_a_rule(game):
    for state in positions(game):
        for action in (*state.legal_actions()[:8], *state.legal_actions()[-2:], *state.table_actions()[-2:]):
            explained = state.explain(action)
            assert explained.rule and explained.text.endswith(".") and len(explained.text) <= 200, explained


@each_game
def test_a_menu_opens_where_a_stray_ok_costs_nothing(game):
    for state in positions(game):
        if default := state.prompt().default:
            assert state.likeliest()[0] == default


@each_game
def test_a_tag_can_be_any_action_that_comes_up(game):
    setup = positions(game)[0].setup
    stated = set(setup.game.tag_actions(setup.board))
    for before, _, _ in steps(game):
        assert {*before.legal_actions(), *before.table_actions()} <= stated
