"""A game's lesson: a few pages, each with a picture, for somebody who has never heard of the game.

A game gives whole sentences with named places, such as "Helpers cost {helper_price}.", and the figures that fill them.
It translates them with `Catalogue.tr_open`. `teach` puts the two together, and adds the last page, which says how to
play at this table.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from engine.catalogue import tr
from engine.language import as_written
from engine.state import State

if TYPE_CHECKING:
    from engine.game import Game, Setup

MOST_PAGES: Final = 8
"""The page about the table is one of them."""
MOST_WORDS: Final = 50
"""On a page, with its title and its picture's caption."""


@dataclass(frozen=True)
class Picture:
    """A position from `example`. It is drawn as its board, if it has one, and the players' scores."""

    position: State
    caption: str
    lit: tuple[str, ...] = ()
    """The zones that the page is about."""
    seat: int | None = None
    """The player whose score the page is about."""
    arrow: tuple[str, str] | None = None
    """From one zone to another."""


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    picture: Picture


@dataclass(frozen=True)
class Lesson:
    pages: Sequence[Page]
    """The goal, then a turn, then how the game ends."""
    move: Picture
    """Somebody making a move, for the page about the table."""
    figures: Mapping[str, object] = field(default_factory=dict)
    """What fills the named places in every title, text and caption."""
    on_pads: str = field(default_factory=lambda: tr("Move the pieces by hand: the board senses them."))
    """How to move where the table senses this game's board."""
    throws_dice: bool = True


@dataclass(frozen=True)
class Controls:
    """What people can play one game with, at one table. Every table has phones."""

    menu: bool = False
    """A display, and the buttons to work its menus."""
    roll_button: bool = False
    sensed_board: bool = False


@lru_cache(maxsize=64)
def example(game: "Game", actions: str, players: int = 2) -> State:
    """The position after these actions, which have commas between them. It is shared, so do not play on.

    It is on the game's default board and has the default options, since the actions might suit no others.
    A position makes its text when it is asked, so one serves every language.
    """
    state = game.set_up(players).start()
    for action in filter(None, actions.split(",")):
        state.apply(action.strip())
    return state


def teach(setup: "Setup", controls: Controls) -> tuple[Page, ...]:
    """The pages as people read them, with the figures of this set-up. A game that has no lesson has no pages."""
    if setup.game.lesson is None:
        return ()
    lesson = setup.game.lesson(setup)
    has_board = bool(setup.board.layout.zones)
    last = Page(tr("At this table"), " ".join(_how_to_play(lesson, controls, has_board)), lesson.move)
    figures = as_written(lesson.figures)
    return tuple(_filled(page, figures) for page in (*lesson.pages, last))


def _filled(page: Page, figures: Mapping[str, object]) -> Page:
    picture = replace(page.picture, caption=page.picture.caption.format_map(figures))
    return Page(page.title.format_map(figures), page.text.format_map(figures), picture)


def _how_to_play(lesson: Lesson, controls: Controls, has_board: bool) -> list[str]:
    sentences = []
    if controls.menu:
        if lesson.throws_dice and controls.roll_button:
            sentences.append(tr("Press Roll to throw."))
        sentences.append(tr("Answer the display with Next and OK, or use a phone."))
    else:
        sentences.append(tr("On your turn, your phone shows what you can do: tap your choice."))
    if controls.sensed_board:
        sentences.append(lesson.on_pads)
    elif has_board and controls.menu:
        sentences.append(tr("Move the pieces where the display says."))
    elif has_board:
        sentences.append(tr("The pieces move on the screen."))
    if controls.menu:
        sentences.append(tr("Hold OK for help. Hold Prev to undo."))
    else:
        sentences.append(tr("Help explains the choices, and Undo takes a move back."))
    return sentences
