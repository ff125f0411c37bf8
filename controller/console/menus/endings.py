"""Ending a game on a score sheet, naming its winner, and leaving it. Each is asked about first."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, back_item, confirm, offer
from controller.intents import Act
from engine.score_pad import Ending, ScorePad


def ending_items(pad: ScorePad, is_over: bool) -> list[Item]:
    """The ways in which this game usually ends, and then a menu with all the others."""
    leaving = [each for each in pad.endings if each.kind == "leave"]
    usual = [each for each in pad.endings if each.usual and each not in leaving]
    others = [each for each in pad.endings if each not in usual and each not in leaving]
    items = [_item(each) for each in usual]
    if others:
        items.append(_menu(tr("Change the result") if is_over else tr("Other endings"), others))
    if leaving:
        items.append(_menu(tr("Somebody is out"), leaving))
    return items


def _menu(title: str, endings: list[Ending]) -> Item:
    return Item(f"{title} ›", partial(Menu, title, [*map(_item, endings), back_item()]))


def _item(ending: Ending) -> Item:
    deed = offer(ending.label, Act([ending.action]))
    return Item(ending.label, partial(confirm, f"{ending.label}?", "", tr("Not yet"), deed))
