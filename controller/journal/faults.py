"""Tells a damaged journal from a disk that is full, read-only or busy."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from controller.catalogue import tr, tr_later
from engine.errors import Unavailable, printable
from engine.language import translated

_DAMAGE_CODES: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Damaged(Unavailable):
    """The file is not a journal, or part of it makes no sense."""

    game: int | None = None
    """The game that was being read, if any."""

    def __init__(self, words: str = "") -> None:
        super().__init__(words)
        self.words = words
        """In English, for the system's log. People are shown `str(error)`, which is in the current language."""

    def __str__(self) -> str:
        return translated(self.words)


def damaged(cause: str) -> Damaged:
    return Damaged(tr_later("The journal is damaged ({error})", error=cause))


def is_damage(error: Exception) -> bool:
    """Whether the fault is in the file, rather than in a disk that is full, read-only or busy."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES
    return True


def reading_fault(error: Exception, game: int | None = None) -> Unavailable:
    if not is_damage(error):
        return Unavailable(tr("The journal cannot be read ({error})", error=error))
    damage = damaged(printable(str(error)[:120]))  # the error may quote garbage
    damage.game = game
    return damage


@contextmanager
def reading_faults(game: int | None = None) -> Iterator[None]:
    """Turns whatever goes wrong in reading or parsing rows into an error for people."""
    try:
        yield
    except Damaged as damage:
        damage.game = damage.game or game
        raise
    except (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError) as error:
        raise reading_fault(error, game) from error


def refusal(error: sqlite3.Error) -> Unavailable:
    """Turns a failed write into an error for people."""
    if is_damage(error):
        return damaged(str(error))
    if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_FULL:
        return Unavailable(tr("Not saved, so not done: the disk is full. Fix that and try again"))
    if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_READONLY:
        return Unavailable(tr("Not saved, so not done: the disk is read-only. Fix that and try again"))
    return Unavailable(
        tr(
            "Not saved, so not done: the disk is full, read-only or failing ({error}). Fix that and try again",
            error=error,
        )
    )
