"""Entering a sum with four buttons, a digit at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from controller.catalogue import tr
from controller.console.menu import Choice, Item, Menu
from controller.intents import Intent
from engine.language import number

DIGITS: Final = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
"""In this order, 0 is one press of Prev away from "Done"."""


def done_item(total: str, take: Choice, afterwards: Callable[[], Menu | None] | None = None) -> Item:
    return Item(tr("Done: {sum}", sum=total), take, afterwards, total=total)


def sum_menu(
    heading: Menu,
    most: int,
    take: Callable[[int], Intent | Menu],
    spell: Callable[[int], str] = number,
    so_far: int = 0,
    least: int = 1,
    afterwards: Callable[[], Menu | None] | None = None,
) -> Menu:
    """Each digit opens the next menu, so Roll, the way out of a menu, deletes one. No digit leads beyond `most`.

    `heading` is a menu with no items, which gives these their title.
    """
    items = []
    if so_far >= least:
        items.append(done_item(spell(so_far), partial(take, so_far), afterwards))
    for digit in DIGITS:
        if 0 < (longer := so_far * 10 + digit) <= most:
            further = partial(sum_menu, heading, most, take, spell, longer, least, afterwards)
            items.append(Item(f"{spell(longer)}…", further))
    return replace(heading, items=items, figures=True)
