"""Walks through a JSON file of any size in little memory, and says plainly what is wrong with a bad one."""

import codecs
import io
import sys
from collections.abc import Iterator
from typing import IO, Any, Final

import ijson

from controller.catalogue import tr, tr_later
from engine import DataError
from engine.datafile import DEEPEST, LARGEST_TOML, paste_hint
from engine.errors import quoted
from engine.language import translated

PIECE: Final = 16 * 1024
LONGEST_TEXT: Final = LARGEST_TOML
"""The longest text in a backup is a board's file."""
MOST_UNPARSED: Final = 3 * 1024**2
"""The parser holds a whole text until it has seen its end. This leaves room for one that is all escapes."""
MOST_HELD: Final = 8 * 1024**2
"""How much memory the values that are wanted at one time may take."""
BYTES_PER_MEMBER: Final = 64
"""What a place in a list or an object is taken to cost, besides the value in it."""
OTHER_FILES: Final = {
    b"PK\x03\x04": tr_later("is a zip file. Unpack it, and choose the .json file that is inside"),
    b"\x1f\x8b": tr_later("is a gzip file. Unpack it, and choose the .json file that is inside"),
    b"SQLite format 3": tr_later("is a table's journal. Make a backup of it with `pitboss export`, and choose that"),
}
"""By their first bytes, the files that people mistake for a backup."""


class _Lines:
    """Gives the parser UTF-8, a line at a time at most, so that the line of a mistake is known."""

    def __init__(self, file: IO[bytes], source: str, limit: int) -> None:
        self._source, self._limit, self._size = source, limit, 0
        self.number, self.latest = 1, ""
        self.unparsed = 0
        """How much the parser has been given since it last found something."""
        content: Any = io.BufferedReader(file)
        start = content.peek(16)
        for mark, what in OTHER_FILES.items():
            if start.startswith(mark):
                raise DataError(f"{source}: {translated(what)}")
        is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        self._text = io.TextIOWrapper(content, "utf-16" if is_wide else "utf-8-sig")
        self.is_blank = True

    def read(self, size: int) -> bytes:
        try:
            piece = self._text.readline(size)
        except UnicodeDecodeError as error:
            line = self.number + self.latest.count("\n") + error.object.count(b"\n", 0, error.start)
            raise DataError(
                tr(
                    "{source}: line {line}: is not UTF-8 text. Save the file as UTF-8",
                    source=self._source,
                    line=str(line),
                )
            ) from None
        if "\0" in piece and not self._size:  # This is UTF-32, UTF-16 without its mark, or no text at all.
            raise DataError(tr("{source}: is not UTF-8 text. Save the file as UTF-8", source=self._source))
        if piece:
            self.number += self.latest.count("\n")
            self.latest = piece
            self.is_blank = self.is_blank and piece.isspace()
        content = piece.encode()
        self._size += len(content)
        self.unparsed += len(content)
        if self._size > self._limit:
            raise DataError(
                tr("{source}: is larger than the limit of {size} kB", source=self._source, size=self._limit // 1024)
            )
        if self.unparsed > MOST_UNPARSED:
            raise DataError(
                tr("{source}: has a value that is too large: line {line}", source=self._source, line=str(self.number))
            )
        return content


class JsonReader:
    """It stands at one value. Take that with `value`, or go into it with `keys` or `items`, which stop at each member.

    The reader takes the file over, and closes it in the end.
    """

    def __init__(self, file: IO[bytes], source: str, limit: int) -> None:
        self._source = source
        self._held = 0
        try:
            self._lines = _Lines(file, source, limit)
        except OSError as error:
            raise self._error(tr("cannot be read: {error}", error=error.strerror or error)) from None
        self._events = ijson.basic_parse(self._lines, buf_size=PIECE, use_float=True)
        self._next: tuple[str, Any] | None = None

    def _error(self, cause: str) -> DataError:
        return DataError(f"{self._source}: {cause}")

    def _invalid(self, cause: str) -> DataError:
        line, text = self._lines.number, self._lines.latest
        hint = paste_hint(text, first_line=line)
        return self._error(tr("is not valid JSON: {cause}: line {line}.{hint}", cause=cause, line=str(line), hint=hint))

    def _take(self) -> tuple[str, Any]:
        """The parser's next event, and its content."""
        if event := self._next:
            self._next = None
            return event
        try:
            found: tuple[str, Any] = next(self._events, ("end", None))
        except ijson.JSONError as error:
            if self._lines.is_blank:
                raise self._error(tr("is empty")) from None
            raise self._invalid(_in_words(error)) from None
        except UnicodeDecodeError:
            raise self._invalid(tr("a text has half of a character")) from None
        except OSError as error:
            raise self._error(tr("cannot be read: {error}", error=error.strerror or error)) from None
        self._lines.unparsed = 0
        return found

    def _peek(self) -> str:
        self._next = self._take()
        return self._next[0]

    def _hold(self, value: object) -> None:
        self._held += sys.getsizeof(value) + BYTES_PER_MEMBER
        if self._held > MOST_HELD or (isinstance(value, str) and len(value) > LONGEST_TEXT):
            raise self._error(tr("has a value that is too large: line {line}", line=str(self._lines.number)))

    @property
    def at_object(self) -> bool:
        return self._peek() == "start_map"

    @property
    def at_list(self) -> bool:
        return self._peek() == "start_array"

    def keys(self) -> Iterator[str]:
        """Stops at each value of an object."""
        seen = set()
        self._take()
        while self._peek() == "map_key":
            _, key = self._take()
            if key in seen:
                raise self._invalid(tr("the key {key} is given twice", key=quoted(key)))
            seen.add(key)
            self._hold(key)
            yield key
        self._take()

    def items(self) -> Iterator[int]:
        """Stops at each item of a list, and counts them from 1. The caller keeps none, so the list may be any size."""
        held, number = self._held, 0
        self._take()
        while self._peek() != "end_array":
            number += 1
            yield number
            self._held = held
        self._take()

    def value(self, depth: int = 0) -> Any:
        if depth >= DEEPEST:
            raise self._error(tr("is nested more than {depth} deep", depth=DEEPEST))
        event, found = self._take()
        if event == "start_map":
            self._next = event, found
            found = {key: self.value(depth + 1) for key in self.keys()}
        elif event == "start_array":
            found = []
            while self._peek() != "end_array":
                found.append(self.value(depth + 1))
            self._take()
        self._hold(found)
        return found

    def finish(self) -> None:
        """Reads to the end of the file, where the parser refuses anything that follows the one value."""
        self._take()


def _in_words(error: Exception) -> str:
    """The parser's message begins with the kind of error, and goes on to draw the text around it."""
    message = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
    cause = message.splitlines()[0].split(": ", 1)[-1].rstrip(".")
    plainer = {"premature EOF": tr("the file is cut off"), "trailing garbage": tr("there is more after its end")}
    return plainer.get(cause, cause)
