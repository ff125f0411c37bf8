"""The displays' lettering, in five sizes. A size's file is read when it is first needed; `fonts/` has the credits."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from typing import Final, NamedTuple

UNKNOWN: Final = "□"

_SHEET_CELL: Final = 8
_ALIKE: Final = str.maketrans("−–—‘’‚“”○△⬡\u00a0", "---'',\"\"●▲⬢ ")


class Glyph(NamedTuple):
    width: int
    top: int
    """The row of its top, counted down from the top of the capitals. An accent may rise above them."""
    rows: tuple[int, ...]
    """A bit for each pixel, the leftmost highest."""


@dataclass(frozen=True, eq=False)
class Typeface:
    """One size of lettering."""

    name: str
    height: int
    """Of a capital or a digit."""
    pitch: int
    """From one line to the next."""
    space: int
    gap: int = 1
    """Between letters."""

    def width(self, text: str) -> int:
        return _width(self, text)

    def rise(self, text: str) -> int:
        """How far the text's accents reach above the capitals."""
        return max([0, *(-glyph(self, char).top for char in composed(text))])

    def has(self, text: str) -> bool:
        """Whether it has every letter and digit of the text. Symbols can be borrowed from the smallest size."""
        return self is SMALL or _has(self, text)

    def fits(self, text: str, pixels: int) -> bool:
        return self.has(text) and self.width(text) <= pixels

    def clip(self, text: str, pixels: int) -> str:
        if self.width(text) <= pixels:
            return text
        return _longest_start(self, text, pixels - self.width("…") - self.gap).rstrip() + "…"

    def wrap(self, text: str, pixels: int) -> tuple[str, ...]:
        """Breaks between words, and inside one only where it is too long for a line."""
        return _wrap(self, text, pixels)


SMALL: Final = Typeface("small", height=7, pitch=9, space=2)
BOLD: Final = Typeface("bold", height=9, pitch=12, space=3)
LARGE: Final = Typeface("large", height=14, pitch=18, space=3, gap=2)
HUGE: Final = Typeface("huge", height=18, pitch=22, space=3)
GIANT: Final = Typeface("giant", height=24, pitch=30, space=4, gap=2)
FACES: Final = (GIANT, HUGE, LARGE, BOLD, SMALL)


def largest(text: str, pixels: int, faces: Sequence[Typeface] = FACES) -> Typeface:
    """The first of the faces in which the text fits, or else the last."""
    return next((face for face in faces if face.fits(text, pixels)), faces[-1])


def composed(text: str) -> str:
    """Some keyboards send a letter and its accent apart."""
    return unicodedata.normalize("NFC", text)


def is_legible(text: str) -> bool:
    """Whether there is a letter or digit in it that the font has."""
    return any(char.isalnum() and glyph(SMALL, char) != glyph(SMALL, UNKNOWN) for char in text)


def _read(name: str) -> str:
    return (resources.files(__package__) / "fonts" / f"{name}.txt").read_text("utf-8")


@cache
def _lines(name: str) -> dict[str, str]:
    return {line[0]: line[2:] for line in _read(name).splitlines()}


@cache
def _own() -> dict[str, Glyph]:
    """A block that has a ninth row has it on top, for accents."""
    glyphs = {}
    for block in _read("own").strip().split("\n\n"):
        names, *lines = block.splitlines()
        for left in range(0, len(names), _SHEET_CELL):
            rows = [line[left : left + _SHEET_CELL].strip() for line in lines]
            glyphs[names[left]] = Glyph(len(rows[0]), _SHEET_CELL - len(rows), bits(rows))
    return glyphs


def bits(rows: Sequence[str]) -> tuple[int, ...]:
    """Rows of `#` and `.` as numbers."""
    return tuple(int(row.replace("#", "1").replace(".", "0"), 2) for row in rows)


def _stored(face: Typeface, char: str) -> Glyph | None:
    if face is SMALL and char in _own():
        return _own()[char]
    line = _lines(face.name).get(char)
    if line is None:
        return None
    width, top, hexadecimal = line.split()
    digits = (int(width) + 3) // 4
    rows = [int(hexadecimal[start : start + digits], 16) for start in range(0, len(hexadecimal), digits)]
    return Glyph(int(width), int(top), tuple(rows))


@lru_cache(maxsize=1024)
def glyph(face: Typeface, char: str) -> Glyph:
    """A letter that the font lacks loses its accents one by one until it is found. Anything else is a box."""
    char = char.translate(_ALIKE)
    if char == " ":
        return Glyph(face.space, 0, ())
    if unicodedata.category(char) in ("Mn", "Cf"):
        return Glyph(-face.gap, 0, ())
    parts = unicodedata.normalize("NFKD", char)
    for plainer in (char, *(composed(parts[:length]) for length in range(len(parts), 0, -1))):
        if found := _stored(face, plainer):
            return found
    if face is SMALL:
        return _own()[UNKNOWN]
    borrowed = glyph(SMALL, char)
    return borrowed._replace(top=borrowed.top + (face.height - SMALL.height) // 2)


@lru_cache(maxsize=1024)
def _has(face: Typeface, text: str) -> bool:
    return all(char in _lines(face.name) for char in composed(text) if char.isalnum())


@lru_cache(maxsize=1024)
def _width(face: Typeface, text: str) -> int:
    return max(0, sum(glyph(face, char).width + face.gap for char in composed(text)) - face.gap)


def _longest_start(face: Typeface, text: str, pixels: int) -> str:
    text, used = composed(text), 0
    for index, char in enumerate(text):
        used += glyph(face, char).width + face.gap
        if used - face.gap > pixels:
            return text[: max(1, index)]
    return text


@lru_cache(maxsize=128)
def _wrap(face: Typeface, text: str, pixels: int) -> tuple[str, ...]:
    lines = []
    for rest in composed(text).splitlines():
        while rest := rest.strip():
            line = _longest_start(face, rest, pixels)
            if line != rest and rest[len(line)] != " " and " " in line:
                line = line.rpartition(" ")[0]
            lines.append(line.rstrip())
            rest = rest[len(line) :]
    return tuple(lines)
