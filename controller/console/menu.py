"""A menu that four buttons can work."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from typing import Any

from controller.catalogue import tr, tr_in
from controller.intents import Intent
from engine import Action
from engine.views import LONGEST_SHORT, Caption, MenuStep


class Then(Enum):
    BACK = "back"


@dataclass(frozen=True)
class Item:
    label: str
    choose: "Choice"
    afterwards: Callable[[], "Menu | None"] | None = None
    """Gives the menu to open once its intent has been handled, if there is one."""
    short: str = ""
    """The label for a small display, if it has a shorter form."""
    action: Action | None = None
    """The game's action that it takes or, if it opens a menu of them, the likeliest. Help is given on this."""
    tags: tuple[str, ...] = ()
    """The pieces and cards that pick it when they are laid on the console."""
    tags_further_on: frozenset[str] = frozenset()
    """Those that stand for the steps after it."""
    caption: Caption | None = None
    """What the game says that its action does."""
    total: str = ""
    """In a menu of figures, the sum that it enters, as it is written."""


@dataclass
class Menu:
    title: str
    items: Sequence[Item]
    index: int = 0
    text: str = ""
    qr: str | None = None
    moved: bool = False
    """Whether anybody has stepped through it."""
    covers_the_game: bool = False
    """It is one of the table's own menus, even when it is opened from the game's."""
    short: str = ""
    """The title for a small display, if it has a shorter form."""
    figures: bool = False
    """As in `MenuView`."""
    standings: bool = False
    seat: int | None = None
    scores_first: bool = False
    """These three are as in `MenuView`."""
    public: bool = False
    """Its text holds no code or password, so a TV may show it."""

    def step(self, by: int) -> None:
        if self.items:
            self.index, self.moved = (self.index + by) % len(self.items), True


Choice = Callable[[], Menu | Then | Intent | None]
"""Returns the menu to open next, where to go, or what the table is to do. None only closes the table's menus."""


def go_back() -> Then:
    return Then.BACK


def back_item() -> Item:
    return Item(tr_in("leave this menu", "Back"), go_back)


def close_item() -> Item:
    return Item(tr("Close"), lambda: None)


@dataclass(frozen=True)
class Pathway:
    """A choice at the end of a path of menus that takes one of the game's actions."""

    intent: Intent
    action: Action
    rank: int | None = None
    """How likely it is to be wanted, from 0 for the likeliest."""
    caption: Caption | None = None

    def __call__(self) -> Intent:
        return self.intent


def asking_for(intent: Intent) -> Choice:
    return lambda: intent


def offer(label: str, intent: Intent) -> Item:
    return Item(label, asking_for(intent))


def pick(title: str, choices: Sequence[tuple[Any, str]], now: Any, take: Callable[[Any], Any], text: str = "") -> Menu:
    """Opens on the present value."""
    index = next((index for index, (value, _) in enumerate(choices) if value == now), 0)
    return Menu(title, [Item(label, partial(take, value)) for value, label in choices], index, text, public=True)


def confirm(title: str, text: str, keep: str, *deeds: Item, covers_the_game: bool = False) -> Menu:
    """Opens on doing nothing. The game's own screen has no room for `text`, so a question there must cover the game."""
    return Menu(title, [Item(keep, go_back), *deeds], text=text, public=True, covers_the_game=covers_the_game)


def reading_list(title: str, lines: Sequence[str]) -> Menu:
    """Lines to scroll through; OK goes back."""
    return Menu(title, [Item(line, go_back) for line in lines])


def stepped(title: str, entries: Sequence[tuple[Sequence[str | MenuStep], Choice]], nested: bool = False) -> Menu:
    """Actions by their paths, a step at a time. A step that offers no choice is joined to the one before it."""
    firsts: dict[str | int, MenuStep] = {}
    branches: dict[str | int, list[tuple[Sequence[MenuStep], Choice]]] = {}
    for index, (path, take) in enumerate(entries):
        first, *rest = [MenuStep(step, step) if isinstance(step, str) else step for step in path]
        # A last step is an item of its own, even if a translation has given two of them the same words.
        key = first.label if rest else index
        firsts.setdefault(key, first)
        branches.setdefault(key, []).append((rest, take))
    items = [_branch(firsts[key], rest) for key, rest in branches.items()]
    if nested:
        items.append(back_item())
    ranks = [_rank(_likeliest(rest)) for rest in branches.values()]
    return Menu(title, items, ranks.index(min(ranks)) if ranks else 0)


def _rank(take: Choice) -> float:
    return take.rank if isinstance(take, Pathway) and take.rank is not None else math.inf


def _likeliest(rest: list[tuple[Sequence[MenuStep], Choice]]) -> Choice:
    return min((take for _, take in rest), key=_rank)


def _joined(steps: Sequence[MenuStep]) -> MenuStep:
    tags = next((step.tags for step in steps if step.tags), ())
    return MenuStep(", ".join(step.label for step in steps), ", ".join(step.short for step in steps), tags)


def _branch(step: MenuStep, rest: list[tuple[Sequence[MenuStep], Choice]]) -> Item:
    likeliest = _likeliest(rest)
    action = likeliest.action if isinstance(likeliest, Pathway) else None
    further_on = frozenset(tag for path, _ in rest for later in path for tag in later.tags)
    if len(rest) == 1:
        whole = _joined([step, *rest[0][0]])
        caption = likeliest.caption if isinstance(likeliest, Pathway) else None
        return Item(whole.label, likeliest, None, whole.short, action, whole.tags, further_on, caption)
    if len({path[0].label for path, _ in rest}) == 1 and all(len(path) > 1 for path, _ in rest):
        joined = _branch(_joined([step, rest[0][0][0]]), [(path[1:], take) for path, take in rest])
        return replace(joined, tags_further_on=further_on)

    def open_branch() -> Menu:
        menu = stepped(step.label, rest, nested=True)
        if len(step.label) > LONGEST_SHORT:
            menu.short = step.short
        return menu

    return Item(f"{step.label} ›", open_branch, None, f"{step.short} ›", action, step.tags, further_on)
