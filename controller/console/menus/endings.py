"""Ending a game on a score sheet, naming its winner, and leaving it. Each is asked about first."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, back_item, confirm, offer
from controller.intents import Act
from engine import State
from engine.score_pad import Ending, ScorePad, result_if_ended


def ending_items(state: State, pad: ScorePad) -> list[Item]:
    """The ways in which this game usually ends, and then a menu with all the others."""
    leaving = [each for each in pad.endings if each.kind == "leave"]
    usual = [each for each in pad.endings if each.usual and each not in leaving]
    others = [each for each in pad.endings if each not in usual and each not in leaving]
    items = [_item(state, each) for each in usual]
    if others:
        title = tr("Change the result") if state.actor is None else tr("Other endings")
        items.append(_menu(state, title, others))
    if leaving:
        items.append(_menu(state, tr("Somebody is out"), leaving))
    return items


def _menu(state: State, title: str, endings: list[Ending]) -> Item:
    return Item(f"{title} ›", partial(Menu, title, [*(_item(state, each) for each in endings), back_item()]))


def _item(state: State, ending: Ending) -> Item:
    return Item(ending.label, partial(_question, state, ending))


def _question(state: State, ending: Ending) -> Menu:
    deed, result = offer(ending.label, Act([ending.action])), result_if_ended(state, ending)
    return confirm(f"{ending.label}?", result, tr("Not yet"), deed, covers_the_game=bool(result))
