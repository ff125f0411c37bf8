"""Fits text of any length into a box, without knowing which font the browser will use."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Final
from xml.etree.ElementTree import Element

from hardware.markup import text

LEADING: Final = 1.18


def fit(paragraphs: Sequence[str], width: float, height: float, largest: float) -> tuple[float, list[str]]:
    """The largest type size at which the text fits, and its lines. Words are broken only in small type."""
    size = largest
    while True:
        lines = [line for paragraph in paragraphs if paragraph for line in _wrap(paragraph, width, size)]
        if len(lines) * size * LEADING <= height and all(_ems(line) * size <= width for line in lines):
            return size, lines
        size *= 0.95


def block(
    paragraphs: Sequence[str], y: float, width: float, height: float, largest: float, **paint: str | float
) -> Iterator[Element]:
    """SVG text, centred on x = 0 and on `y`."""
    size, lines = fit(paragraphs, max(width, 1), max(height, 1), largest)
    for index, line in enumerate(lines):
        yield text(line, 0, y + (index - (len(lines) - 1) / 2) * size * LEADING, size, "middle", **paint)


def one_line(words: str, x: float, y: float, width: float, largest: float, **paint: str | float) -> Element:
    """SVG text that is made smaller, where it has to be, to keep within that width."""
    return text(words, x, y, size_for_one_line(words, width, largest), "middle", **paint)


def size_for_one_line(words: str, width: float, largest: float) -> float:
    return min(largest, width / max(_ems(words), 1))


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on `#rrggbb`."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000" if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else "#fff"


def _wrap(paragraph: str, width: float, size: float) -> list[str]:
    characters = int(width / size / _ems(paragraph) * len(paragraph))
    return textwrap.wrap(paragraph, max(1, characters), break_long_words=size < 3)


def _ems(line: str) -> float:
    """A generous guess at a line's width, in type sizes."""
    return sum(1 if _wide(char) else 0.75 if char.isupper() else 0.35 if char in " ilj.,'" else 0.6 for char in line)


def _wide(char: str) -> bool:
    return char in "MWmw" or unicodedata.east_asian_width(char) in "WF"
