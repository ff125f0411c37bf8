"""What the journal holds. `schema.py` has the tables that it is kept in.

The names of the fields are stored in exports and problem reports, so they must not change.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Final

from controller.catalogue import tr
from engine import get_game
from engine.errors import Refused, quoted
from engine.game import Setup
from engine.views import Line

UID: Final = re.compile(r"[0-9A-F]{8}|[0-9A-F]{14}|[0-9A-F]{20}")


class Dice(StrEnum):
    BUTTON = "button"
    REAL = "real"
    MANUAL = "manual"


class Author(StrEnum):
    PERSON = "person"
    BOT = "bot"
    TABLE = "table"


class Kind(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    REDO = "redo"
    NOTE = "note"
    """Something to remember that is no move, such as a hint. No undo takes it back."""


@dataclass(frozen=True)
class Header:
    """What a game starts from. It carries its board, so that editing a file changes no game under way."""

    key: str
    """Tells the game from all others, on any table."""
    game: str
    names: tuple[str, ...]
    options: Mapping[str, Any]
    dice: Dice
    rules_version: int
    started: int
    board_name: str
    board_data: Mapping[str, Any]
    title: str = ""
    """What was played, as the league and the lists call it. It is empty in games stored in format 1."""
    variant: str = ""
    """The board's name, where each board is a game of its own and has its own league."""
    lowest_wins: bool = False
    scoring: str = ""
    """How the score is made up, in a few words. The league does not mix games in which this differs."""
    teams: tuple[str, ...] = ()
    """The name of each seat's team; empty where everybody plays for themselves."""

    def setup(self) -> Setup:
        options = {**self.options, "board": self.board_name}
        setup = get_game(self.game).set_up(len(self.names), options, self.names, self.board_data, teams=self.teams)
        return setup if self.title in ("", setup.title) else replace(setup, typed_title=self.title)


@dataclass(frozen=True)
class Standing:
    """Where a game has got to and, once it is finished, its result. Listing a game therefore needs no replay."""

    steps: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """They need not have the best scores, and a finished game may have none."""
    finished: bool
    bots: tuple[str | None, ...]
    """The bot that plays each seat now, which may only be standing in."""
    whereabouts: Mapping[str, Any] = field(default_factory=dict)
    milliseconds: int | None = None
    """The time spent playing, or None for a game that was not timed from its start."""
    thinking: tuple[int, ...] = ()
    """The milliseconds for which each seat was asked; empty if the game is not timed."""
    ending: str = ""
    corrected: bool = False
    discarded: bool = False
    clock: Mapping[str, Any] = field(default_factory=dict)
    """The settings and readings of the game's clock, if it has one. The journal only keeps them."""
    places: tuple[int, ...] = ()
    """Each seat's place in a finished game, from 1, with ties sharing one. Formats 1 and 2 have none."""
    bot_seats: tuple[str | None, ...] = ()
    """For each seat, the bot whose result it is, or None for a person's. Formats 1 and 2 have only `bots`."""
    cooperative: bool = False
    """The players won or lost together, so nobody beat anybody."""
    judged_by: int = 0
    """The version of the game's rules that worked out this result; 0 for one from format 1 or 2."""
    revision: int = field(default=0, compare=False)
    """Grows with every change of the game: a step, a note, a new name or bot, a discard and a return from one.

    The journal's writer keeps this and `changed`, whatever it is given. `copies.age` compares copies by them.
    """
    changed: int = field(default=0, compare=False)
    """When the last such change was made, in milliseconds since 1970; 0 if that is not known."""


@dataclass(frozen=True)
class RestOfMove:
    """A piece that has gone ahead to `zone`, and the actions that will account for it once they are legal."""

    piece: str
    zone: str
    actions: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    """One commit: something that was done with all that the table supplied for it, an undo, a redo or a note.

    Its lines and scores are kept as they were told, so a game stays readable whatever becomes of the rules.
    """

    kind: Kind
    author: Author = Author.PERSON
    summary: str = ""
    """What was done. A note has one only if it changed something, and it then says what an undo leaves alone."""
    count: int = 0
    """How many steps an undo takes back; or how many a redo drops, which bots and the table played meanwhile."""
    round: int = 0
    scores: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    rest: RestOfMove | None = None
    actions: tuple[tuple[str, str | None], ...] = ()
    """Each action and, if the table supplied it, the name of that throw or draw. A draw by hand has an empty name."""
    milliseconds: int | None = None
    """How long the table waited for it, without pauses."""
    seat: int | None = None
    """Who was asked meanwhile."""


class BadTag(Refused):
    """A tag's UID or name cannot be used."""


def read_uid(text: str) -> str:
    """Returns the one spelling in which a UID is stored: hex in capitals, with nothing between the bytes."""
    uid = re.sub(r"[\s:-]", "", text).upper()
    if not UID.fullmatch(uid):
        raise BadTag(tr("{text} is not a UID, which is 4, 7 or 10 bytes in hex", text=quoted(text)))
    return uid
