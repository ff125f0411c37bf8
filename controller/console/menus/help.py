"""Help on the buttons: what a choice does, why something is not offered, and what a bot would do."""

from functools import partial
from random import Random

from controller.catalogue import tr, tr_in
from controller.console.menu import Item, Menu, back_item, close_item
from controller.intents import GiveHint
from controller.play.match import Match
from engine import CHANCE, ROLL, State
from engine.bots import make_bot


def is_helpful(match: Match | None) -> bool:
    """Whether a person is being asked something."""
    if match is None or match.stranded or match.state.asked() is None:
        return False
    return not match.seating.bot_asked(match.state)


def help_menu(match: Match, marked: Item | None) -> Menu:
    """It explains the marked choice or, if that is none of the game's, the question."""
    state = match.state
    menu = Menu(tr("Help"), [close_item()], text=state.prompt().text, public=True)
    if marked is not None and marked.action is not None:
        menu.title, menu.text = _label(state, marked.action), state.explain(marked.action).text
    items = list(menu.items)
    if state.setup.game.offers_bots and state.actor != CHANCE:
        items.append(Item(tr("Give me a hint"), partial(_hint, state)))
    for blocked in state.blocked():
        reason = partial(Menu, blocked.label, [back_item()], text=blocked.reason, public=True)
        items.append(Item(tr("Why not: {choice}", choice=blocked.label), reason))
    menu.items = items
    return menu


def _label(state: State, action: str) -> str:
    return tr_in("throw the dice", "Roll") if action == ROLL else state.short_label(state.find(action))


def _hint(state: State) -> GiveHint:
    """The steady bot needs no time to think, so the table does not wait for it."""
    bot = make_bot("steady", state.setup.game, Random(0))
    return GiveHint(state.label(bot.choose(state.copy(), lambda: True)))
