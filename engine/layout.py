"""What is in the box: the board's zones, the pieces and the cards. None of it changes during a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Final, Literal

from engine.catalogue import tr, tr_later
from engine.errors import SetupError
from engine.language import current_language, translated

if TYPE_CHECKING:
    from engine.kit import Kit

SEATS: Final = ("red", "blue", "green", "yellow", "purple", "orange")
"""The seats that have pieces, tags, an LED and a display."""
ALL_SEATS: Final = (*SEATS, "teal", "white", "lime", "maroon", "navy", "silver")
"""Every seat. The further six are for games that need no pieces. No two begin with the same letter."""

OFF_BOARD: Final = "off-board"
"""Where a piece is when it stands in no zone: in the box, in a hand, on a truck."""

_PAWN_LABELS: Final = {
    "red": tr_later("Red pawn"),
    "blue": tr_later("Blue pawn"),
    "green": tr_later("Green pawn"),
    "yellow": tr_later("Yellow pawn"),
    "purple": tr_later("Purple pawn"),
    "orange": tr_later("Orange pawn"),
}

Point = tuple[float, float]
"""Millimetres from the board's top left corner, at true size."""


@dataclass(frozen=True)
class Zone:
    id: str
    name: str
    outline: tuple[Point, ...]
    pad: Point
    """The middle of the antenna, where a piece is set down."""
    borders: tuple[str, ...] = ()
    kind: str = ""
    """What sort of place it is, in a player's words ("Business", "District")."""
    colour: str = ""
    """`#rrggbb` of its printed band, if it has one."""
    symbol: str = ""
    """Up to three characters that mark it where its name does not fit."""
    notes: tuple[str, ...] = ()
    """What is printed under its name ("$1,500")."""


@dataclass(frozen=True)
class Border:
    """A marked stretch between two zones."""

    zones: tuple[str, str]
    line: tuple[Point, Point]
    symbol: str = ""


@dataclass(frozen=True)
class Piece:
    """A kind of piece. Where `count` is above one, they are interchangeable."""

    id: str
    label: str
    seat: int | None = None
    count: int = 1
    shape: Literal["pawn", "disc", "square", "triangle", "diamond", "wagon"] = "pawn"
    symbol: str = ""
    """One character that tells it from others of its colour."""
    # Translators: a noun with no article. It stands after an arrow or a colon, or alone in a menu.
    home: str = field(default_factory=lambda: tr("the box"))
    """What players call its place off the board ("the truck")."""
    speaks: bool = False
    """On the console pad it is its seat's "roll" or "OK"."""
    kind: str = ""
    """What a legend calls it, without its colour ("truck"). A game that is only in English may leave it out."""


@dataclass(frozen=True)
class Card:
    """A card for the console pad, where it is its action or else the menu step that lists it in `MenuStep.tags`."""

    action: str
    """The name that its tag is enrolled as: an action's notation or, for a zone's card, the zone's id."""
    label: str
    text: str = ""
    zone: str | None = None
    """The zone that it stands for in menus. Such a card is no action by itself."""


@dataclass(frozen=True)
class Tile:
    """Anything else to print and cut out. Each side is a title and then its lines."""

    front: tuple[str, ...]
    back: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    """The pieces are those of the most players that the game takes. A game with no board has no zones and no size."""

    width: float
    height: float
    zones: tuple[Zone, ...]
    pieces: tuple[Piece, ...]
    cards: tuple[Card, ...] = ()
    borders: tuple[Border, ...] = ()
    tiles: tuple[Tile, ...] = ()
    counted: bool = False
    """People count their way over these zones, so a landing is provisional until the piece has rested."""
    aid: tuple[str, ...] = ()
    """The game in a dozen lines, for the player aid."""
    kit: "Callable[[], Kit] | None" = field(default=None, compare=False, repr=False)
    """Makes the game's art and markers. It is called only when they are drawn; see `kit_in`."""
    pad_aid: tuple[str, ...] = ()
    """More lines for the player aid, which are printed only for a table that has pads."""

    @cached_property
    def zone(self) -> dict[str, Zone]:
        return {zone.id: zone for zone in self.zones}

    @cached_property
    def piece(self) -> dict[str, Piece]:
        return {piece.id: piece for piece in self.pieces}


@dataclass(frozen=True)
class Scoring:
    """How a game is scored. The league compares the results of two games only if this is equal."""

    lowest_wins: bool
    words: str = ""
    """What is counted, where the boards of one game differ in that."""


class Board(ABC):
    """A game's board file, read and checked. Games share it, so it never changes."""

    @abstractmethod
    def lay_out(self) -> Layout: ...

    def preset_title(self) -> str:
        """What people call the game that is played on it, where `Game.boards_are_games`."""
        return ""

    def lowest_score_wins(self) -> bool:
        return False

    def scoring(self, options: Mapping[str, Any]) -> Scoring:
        return Scoring(self.lowest_score_wins())

    def offers(self, option: str) -> bool:
        """Whether people are asked about this option of the game when they set it up on this board."""
        return True

    def own_value(self, option: str, players: int) -> str | None:
        """For an option whose default leaves it to the board, what menus call that default on this one."""
        return None

    def why_not_options(self, options: Mapping[str, Any]) -> str | None:
        """Why no new game should begin with these options. A stored game that has them is still played."""
        return None

    @property
    def layout(self) -> Layout:
        """A layout has words in it, so it is made once for each language."""
        layouts, language = self._layouts, current_language()
        if language not in layouts:
            layouts[language] = self.lay_out()
        return layouts[language]

    @cached_property
    def _layouts(self) -> dict[str, Layout]:
        return {}


@dataclass(frozen=True)
class NoBoard(Board):
    """For a game of dice or cards alone. Its pawns speak for their seats on the console pad, and stand nowhere."""

    cards: tuple[Card, ...] = ()
    aid: tuple[str, ...] = ()

    def lay_out(self) -> Layout:
        # A board is read once for all languages, so its words may be phrases.
        cards = tuple(replace(card, label=translated(card.label), text=translated(card.text)) for card in self.cards)
        return Layout(0, 0, (), pawns(len(SEATS)), cards, aid=tuple(map(translated, self.aid)))


def kit_in(module: str, board: object) -> "Callable[[], Kit]":
    """For `Layout.kit`: a function that imports that module, and returns its `kit_for(board)`."""
    return partial(_make_kit, module, board)


def _make_kit(module: str, board: object) -> "Kit":
    kit: Kit = import_module(module).kit_for(board)
    return kit


def pawns(seats: int) -> tuple[Piece, ...]:
    """One pawn a seat. Games that use these share their tags."""
    if seats > len(SEATS):
        raise SetupError(f"There are pawns for {len(SEATS)} seats, not {seats}")
    kind = tr("pawn")
    return tuple(
        Piece(
            f"{colour}-pawn", translated(_PAWN_LABELS[colour]), seat, symbol=colour[0].upper(), speaks=True, kind=kind
        )
        for seat, colour in enumerate(SEATS[:seats])
    )
