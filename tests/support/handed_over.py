"""Collects the words that a game hands to the table, for tests of its translations."""

from dataclasses import fields, is_dataclass
from random import Random

from engine.actions import ROLL
from engine.checks.corrections import random_correction
from engine.errors import IllegalAction
from engine.language import translated
from engine.lesson import Controls, teach
from engine.views import LONGEST_QUESTION, LONGEST_SHORT

_FIELDS_FOR_PEOPLE = {
    *("aid", "breakdown", "caption", "details", "facts", "help", "home", "label", "lists", "marking", "marks"),
    *("notes", "pad_aid", "reason", "role", "rows", "score", "short", "text", "title"),
}


def words_in(value, for_people=True):
    """Every text in a value. In a dataclass, ids and notation are left out."""
    if isinstance(value, str):
        if for_people:
            yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from words_in(item, for_people)
    elif is_dataclass(value):
        for field in fields(value):
            yield from words_in(getattr(value, field.name), field.name in _FIELDS_FOR_PEOPLE)


def words_before_play(setup):
    """What is said of the game as a whole: its options, lesson, layout and kit."""
    game, layout = setup.game, setup.board.layout
    options = game.options(setup.players)
    yield from map(translated, (game.summary, game.theme))
    yield from words_in([*options, [label for option in options for _, label in option.choices]])
    yield from words_in([game.recommend(setup.players), layout, layout.kit() if layout.kit else None])
    yield from (words for zone in layout.zones for words in (zone.name, zone.kind))
    yield from (card.kind for card in (layout.kit().references if layout.kit else ()))
    for page in teach(setup, Controls(True, True, True)):
        yield from (page.title, page.text, page.picture.caption)


def positions(setup, seed, extras=lambda state, rng: (), most=150):
    """Plays at random, with corrections and with `extras`. Yields each position, and the action and lines before it."""
    state, rng = setup.start(), Random(seed)
    yield state, None, []
    for step in range(most):
        if state.actor is None:
            return
        action = state.sample(rng)
        if step >= most - 10 and state.table_actions():
            action = rng.choice(state.table_actions())
        elif (extra := extras(state, rng)) and rng.random() < 0.7:
            action = rng.choice(extra)
        elif rng.random() < 0.05:
            action = random_correction(state, rng) or action
        try:
            lines = state.narrate(action)
        except IllegalAction:
            continue
        yield state, action, lines


def words_at(state):
    """What the game says about one position."""
    said = [state.prompt(), state.stage(), state.goal(), list(state.zones().values())]
    said += [state.panel(seat) for seat in range(state.setup.players)]
    for action in (*state.legal_actions(), *state.table_actions()):
        said += [state.label(action), state.menu_steps(action), state.explain(action), state.caption(action)]
    if state.chance():
        said.append(state.explain(ROLL))
    if state.actor is None:
        said += [translated(state.ending()), state.why_won()]
    else:
        said += [state.tips(), state.blocked(), state.setup_steps()]
        said += [state.adjustable_counters(), state.adjustable_pieces(), state.adjustable_owners()[:1]]
    if pad := state.score_pad():
        said += [pad, list(pad.grid()), [team.name for team in pad.teams]]
    return words_in(said)


def refusals_of(state, notations):
    for notation in notations:
        try:
            state.find(notation)
        except IllegalAction as refusal:
            yield str(refusal)


def overlong_shorts(state, lines):
    """The shorts of a position, and of the lines that led to it, that do not keep to their limits."""
    shorts = [line.short for line in lines]
    for action in (*state.legal_actions(), *state.table_actions()):
        shorts += [step.short for step in state.menu_steps(action)]
        shorts += [caption.short] if (caption := state.caption(action)) else []
    shorts += [goal.short] if (goal := state.goal()) else []
    shorts += [step.short for step in state.setup_steps()]
    overlong = [short for short in shorts if len(short) > LONGEST_SHORT]
    if len(state.prompt().short) > LONGEST_QUESTION:
        overlong.append(state.prompt().short)
    return overlong
