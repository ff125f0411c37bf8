"""The errors that are meant for people. Each message is one line that names the cause."""

import difflib
from collections.abc import Iterable

from engine.catalogue import tr, tr_in


class PitbossError(Exception):
    """Something that the user can put right; shown without a traceback."""


class IllegalAction(PitbossError, ValueError):
    """The rules refuse an action. Nothing has changed."""


class SetupError(PitbossError, ValueError):
    """A game cannot start with this name, these players or these options."""


class DataError(PitbossError, ValueError):
    """A board, profile or record is wrong. The message has the file, the key and the cause."""


class NameTaken(DataError):
    """A board was not installed, because the table has one of that name."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name


class Stale(PitbossError):
    """The game has changed since the caller looked."""


class NotFound(PitbossError):
    """There is no such game, pad, button, display or device."""


class Refused(PitbossError):
    """The request is understood but cannot be done now, such as an undo with nothing to undo."""


class Unavailable(PitbossError):
    """The journal cannot be written, so nothing was done."""


def printable(text: str) -> str:
    """Somebody's text without the characters that a terminal would obey."""
    return "".join(char if char.isprintable() else "?" for char in text)


def shortened(value: object, limit: int = 60) -> str:
    """Somebody's text, made short and printable enough for a one-line message."""
    text = printable(str(value)[: limit + 1])
    return f"{text[:limit]}…" if len(text) > limit else text


def quoted(value: object, limit: int = 60) -> str:
    """`shortened`, between the language's quotation marks."""
    return tr_in("quotation marks", '"{text}"', text=shortened(value, limit))


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The known word of which this may be a misspelling."""
    return next(iter(difflib.get_close_matches(str(word)[:60].casefold(), list(known), n=1)), None)


def suggest(word: object, known: Iterable[str]) -> str:
    """A sentence with the nearest right word or, failing that, the words to choose from."""
    words = list(known)
    if near := nearest(word, words):
        return tr('Did you mean "{word}"?', word=near)
    if not words:
        return tr("There is none to choose from.")
    if len(words) > 12:
        return tr("Choose from {words}, …", words=", ".join(words[:12]))
    return tr("Choose from {words}.", words=", ".join(words))
