"""Fills a display with text. What does not fit is shown a page at a time."""

from collections.abc import Mapping, Sequence
from typing import Final

from controller.outputs.drawing.font import BOLD, SMALL, Typeface, largest
from controller.outputs.drawing.frame import HEIGHT, ROW, WIDTH, Box, Frame, Shape, Text

BAR: Final = 12
"""The height of the bar along the top."""
HEADINGS: Final = (BOLD, SMALL)
HIGHEST_ACCENT: Final = 3
"""No accent reaches more rows than this above the capitals."""


class DisplayPage:
    def __init__(self, turn: int, spoken: Mapping[str, str]) -> None:
        """`turn` counts page turns. `spoken` has what to write in a sentence for each name that will not do."""
        self._turn, self._spoken = turn, spoken
        self._shapes: list[Shape] = []
        self.y = 0
        """Where the next line goes."""
        self.pages = 1
        """How many turns it takes to show everything."""
        self.cut: list[str] = []
        """The texts that lost their ends."""

    def add(self, *shapes: Shape) -> None:
        self._shapes += shapes

    def include(self, other: "DisplayPage") -> None:
        """Adds all that is on another page, which must fit in one turn."""
        self._shapes += other.frame().shapes
        self.cut += other.cut

    def frame(self) -> Frame:
        return Frame(tuple(self._shapes))

    @property
    def rows_left(self) -> int:
        return (HEIGHT + 1 - self.y) // ROW

    def legible(self, text: str) -> str:
        for name, spoken in self._spoken.items():
            text = text.replace(name, spoken)
        return text

    def wrap(self, text: str, pixels: int = WIDTH) -> Sequence[str]:
        return SMALL.wrap(self.legible(text), pixels)

    def clip(self, text: str, pixels: int = WIDTH, face: Typeface = SMALL) -> str:
        if face.width(text) > pixels:
            self.cut.append(text)
        return face.clip(text, pixels)

    def window(self, lines: Sequence[str], rows: int) -> Sequence[str]:
        """The lines whose turn it is. The last page is filled up from the one before."""
        if len(lines) <= rows:
            return lines
        if rows <= 0:
            self.cut += lines
            return ()
        pages = -(-len(lines) // rows)
        self.pages = max(self.pages, pages)
        start = min(self._turn % pages * rows, len(lines) - rows)
        return lines[start : start + rows]

    def take_turns(self, screens: int, turns_each: int) -> int:
        """Which of several whole screens is showing."""
        self.pages = max(self.pages, screens * turns_each)
        return self._turn // turns_each % screens

    def write(self, lines: Sequence[str], x: int = 0, lit: bool = True) -> None:
        for line in lines:
            self.add(Text(x, self.y, line, lit=lit))
            self.y += ROW

    def left(self, text: str, y: int, face: Typeface = SMALL, x: int = 0, lit: bool = True) -> int:
        """Returns where the text ends. At the very top, it moves down to leave room for its accents."""
        if y < HIGHEST_ACCENT:
            y = max(y, face.rise(text))
        self.add(Text(x, y, text, lit=lit, face=face))
        return x + face.width(text)

    def right(self, text: str, y: int, face: Typeface = SMALL, x: int = WIDTH, lit: bool = True) -> int:
        """Returns where the text begins."""
        self.left(text, y, face, x - face.width(text), lit)
        return x - face.width(text)

    def centre(
        self, text: str, y: int, faces: Sequence[Typeface] = HEADINGS, x: int = 0, width: int = WIDTH, lit: bool = True
    ) -> None:
        """As large as fits the width. A smaller face sits in the middle of the line that the largest would take."""
        face = largest(text, width, faces)
        text = self.clip(text, width, face)
        self.left(text, y + (faces[0].height - face.height) // 2, face, x + (width - face.width(text)) // 2, lit)

    def heading(self, text: str, corner: str = "", solid: bool = True, corner_face: Typeface = SMALL) -> None:
        """One line along the top, in a solid bar or over a rule."""
        if solid:
            self.add(Box(0, 0, WIDTH, BAR))
        else:
            self.add(Box(0, BAR - 1, WIDTH, 1))
        top, room = 1 if solid else 0, WIDTH - 4
        if corner:
            y = top + BOLD.height - corner_face.height
            room = self.right(corner, y, corner_face, WIDTH - 2, not solid) - 6
        if not SMALL.fits(text, room):
            text = self.legible(text)
        face = largest(text, room, HEADINGS)
        self.left(self.clip(text, room, face), top + BOLD.height - face.height, face, 2, not solid)
        self.y = BAR + 2

    def banner(self, text: str, corner: str = "", rows: int = 2) -> None:
        """A heading that takes more rows if it must, and drops its corner before it does."""
        text = self.legible(text)
        if SMALL.fits(text, WIDTH - 4):
            self.heading(text, corner if SMALL.fits(text, WIDTH - 8 - SMALL.width(corner)) else "")
            return
        lines = self.window(self.wrap(text, WIDTH - 4), rows)
        self.add(Box(0, 0, WIDTH, len(lines) * ROW + 1))
        self.y = 1
        self.write(lines, 2, lit=False)
        self.y += 2
