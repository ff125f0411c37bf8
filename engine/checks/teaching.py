"""Checks of what a position offers a newcomer and a small display: menu steps, help, tips, why-nots and set-up."""

from random import Random

from engine.actions import ROLL
from engine.checks.require import require, require_lines, some
from engine.rules_text import for_players
from engine.state import State


def check_menu_steps(state: State, rng: Random) -> None:
    layout, legal = state.layout, state.legal_actions()
    taggable = {*layout.piece, *(card.action for card in layout.cards)}
    for action in some((*legal, *state.table_actions()), rng):
        steps = state.menu_steps(action)
        require(tuple(step.label for step in steps) == state.path(action), "menu steps must follow the path", steps)
        require_lines("a short label", state.short_label(action), *(step.short for step in steps))
        require(all(set(step.tags) <= taggable for step in steps), "a step's tags must be pieces or cards", steps)
    require(set(state.likeliest()) <= set(legal), "the likeliest answers must be legal", state.likeliest())


def check_help(state: State, rng: Random) -> None:
    actions = some((*state.legal_actions(), *state.table_actions()), rng)
    if (chance := state.chance()) and chance.dice:
        actions.append(ROLL)
    rules = set()
    for action in actions:
        explained = state.explain(action)
        require_lines("an action's help", explained.text)
        rules.add(explained.rule)
        if action in state.legal_actions() and (caption := state.caption(action)):
            require_lines("an action's caption", caption.text, caption.short)
    for tip in () if state.asked() is None else state.tips():
        require_lines("a tip and its topic", tip.text, tip.topic)
        rules.add(tip.rule)
    for blocked in state.blocked():
        require_lines("what is blocked, and why,", blocked.label, blocked.reason)
        rules.add(blocked.rule)
    if rules := rules - {""}:
        page = for_players(state.setup.game.rules())
        for rule in rules:
            require(f"**{rule}**" in page or f"# {rule}\n" in page, "help must name a rule on the rules page", rule)


def check_setup_steps(state: State) -> None:
    for step in state.setup_steps():
        require_lines("a step of the set-up", step.text)
        require(step.zone in (None, *state.layout.zone), "a step's zone must be on the board", step)
        require(set(step.pieces) <= set(state.layout.piece), "a step's pieces must be in the box", step)
