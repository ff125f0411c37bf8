"""A menu's items as a list, with the chosen one lit."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from controller.catalogue import tr, tr_n
from controller.outputs.drawing.font import BOLD, HUGE, LARGE, SMALL, largest
from controller.outputs.drawing.frame import HEIGHT, ROW, WIDTH, Box
from controller.outputs.drawing.page import DisplayPage

ALL_SHOWN: Final = 3
"""Up to this many answers are always shown together."""
BOLD_ROW: Final = 13

_MARGIN: Final = 2
_BOLD_MARGIN: Final = 8
_SCROLL_BAR: Final = 4
_FIGURE_ROWS: Final = 4


@dataclass(frozen=True)
class Answers:
    labels: tuple[str, ...] = ()
    index: int = 0
    moved: bool = False
    """Whether anybody has stepped through them."""
    figures: bool = False
    """They are sums, entered a digit at a time."""
    total: str = ""
    """Among such figures, the sum that the chosen one would enter."""

    @property
    def width(self) -> int:
        return WIDTH - _SCROLL_BAR if len(self.labels) > ALL_SHOWN else WIDTH

    def lines(self, page: DisplayPage, index: int) -> Sequence[str]:
        return page.wrap(self.labels[index], self.width - 2 * _MARGIN) or [""]

    def rows_wanted(self, page: DisplayPage) -> int:
        """For the chosen one whole, and a row each for the others that must be seen with it."""
        if not self.labels:
            return 0
        if self.figures:
            return _FIGURE_ROWS
        return len(self.lines(page, self.index)) + min(len(self.labels), ALL_SHOWN) - 1

    def fit_bold(self, page: DisplayPage, pixels_high: int) -> bool:
        fit = all(BOLD.fits(page.legible(label), WIDTH - _BOLD_MARGIN - 1) for label in self.labels)
        return fit and len(self.labels) <= ALL_SHOWN and len(self.labels) * BOLD_ROW <= pixels_high


def on_ok(choice: str) -> str:
    """Says what the OK button does."""
    return tr("OK: {choice}", choice=choice)


def so_many_more(count: int) -> str:
    """Ends a list that has been cut short."""
    return tr_n("+{count} more", "+{count} more", count)


def list_answers(page: DisplayPage, answers: Answers, bottom: int = HEIGHT) -> None:
    """From where the page has got to, as large and as many as there is room for."""
    if not answers.labels:
        return
    if answers.figures and page.rows_left >= _FIGURE_ROWS:
        _figure(page, answers.labels[answers.index], answers.total)
        page.y = HEIGHT
        return
    if answers.fit_bold(page, bottom + 1 - page.y):
        _bold_list(page, answers)
        return
    rows, count, top = (bottom + 1 - page.y) // ROW, len(answers.labels), page.y - 1
    chosen = page.window(answers.lines(page, answers.index), rows)
    others = rows - len(chosen)
    first = max(0, min(answers.index - others // 2, count - 1 - others))
    last = min(count, first + others + 1)
    spare = others - (last - first - 1)
    for index in range(first, last):
        lines = answers.lines(page, index)
        if index == answers.index:
            page.add(Box(0, page.y - 1, answers.width, len(chosen) * ROW))
            page.write(chosen, _MARGIN, lit=False)
        elif len(lines) - 1 <= spare:
            spare -= len(lines) - 1
            page.write(lines, _MARGIN)
        else:
            page.write([page.clip(page.legible(answers.labels[index]), answers.width - 2 * _MARGIN)], _MARGIN)
    if count > max(ALL_SHOWN, last - first):
        _scroll_bar(page, top, bottom, answers.index / (count - 1), (last - first) / count)


def show_choices(page: DisplayPage, answers: Answers) -> None:
    """A game's answers. A few short ones stand in two columns, since a choice that is scrolled off is overlooked."""
    labels = [page.legible(label) for label in answers.labels]
    rows = math.ceil(len(labels) / 2)
    if answers.figures or not ALL_SHOWN < len(labels) <= 2 * min(ALL_SHOWN, page.rows_left):
        list_answers(page, answers)
        return
    left, right = (max(map(SMALL.width, column)) + 2 * _MARGIN for column in (labels[:rows], labels[rows:]))
    if left + right > WIDTH:
        list_answers(page, answers)
        return
    middle = left + (WIDTH - left - right) // 2
    for index, label in enumerate(labels):
        x, width = (0, middle) if index < rows else (middle, WIDTH - middle)
        y = page.y + index % rows * ROW
        if index == answers.index:
            page.add(Box(x, y - 1, width, ROW))
        page.left(label, y, SMALL, x + _MARGIN, lit=index != answers.index)
    page.y += rows * ROW


def _figure(page: DisplayPage, label: str, total: str) -> None:
    """The sum so far, with a mark under the digit that Prev and Next change."""
    figure = total or label.removesuffix("…")
    face = largest(figure, WIDTH, (HUGE, LARGE, BOLD, SMALL))
    top = HEIGHT - ROW - HUGE.pitch - 3
    page.centre(figure, top, [face])
    if label.endswith("…"):
        digits = re.sub(r"\D+$", "", figure)
        right, width = (WIDTH - face.width(figure)) // 2 + face.width(digits), face.width(digits[-1:])
        page.add(Box(right - width, top + face.height + 2, width, 2))
        page.centre(tr("Next: change · OK: keep"), HEIGHT - 8, [SMALL])
    else:
        page.add(Box(0, HEIGHT - ROW, WIDTH, ROW))
        hint = tr("OK: done · Next: add a digit") if total else tr("OK: choose · Next: a digit")
        page.centre(hint, HEIGHT - 8, [SMALL], lit=False)


def _bold_list(page: DisplayPage, answers: Answers) -> None:
    for index, label in enumerate(answers.labels):
        if index == answers.index:
            page.add(Box(0, page.y - 1, WIDTH, BOLD_ROW))
        chosen = index == answers.index
        page.left("▸" if chosen else "·", page.y + 2, x=_MARGIN, lit=not chosen)
        page.left(page.legible(label), page.y + 1, BOLD, _BOLD_MARGIN, lit=not chosen)
        page.y += BOLD_ROW


def _scroll_bar(page: DisplayPage, top: int, bottom: int, place: float, share: float) -> None:
    length = max(4, round((bottom - top) * share))
    page.add(*(Box(WIDTH - 2, y, 1, 1) for y in range(top, bottom, 3)))
    page.add(Box(WIDTH - 3, top + round((bottom - top - length) * place), 3, length))


def in_a_row(page: DisplayPage, answers: Answers) -> list[str] | None:
    """The answers as they would stand side by side, or None if they cannot. Beyond three, the rest are counted."""
    labels = [page.legible(label) for label in answers.labels]
    rows = [labels]
    if len(labels) > ALL_SHOWN:
        for shown in range(len(labels) - 1, answers.index, -1):
            rows.append([*labels[:shown], so_many_more(len(labels) - shown)])
    return next((row for row in rows if sum(SMALL.width(label) + 5 for label in row) <= WIDTH + 3), None)


def write_row(page: DisplayPage, row: Sequence[str], chosen: int) -> None:
    gap = min(12, (WIDTH - 2 - sum(map(SMALL.width, row))) // max(1, len(row) - 1))
    x = 1
    for index, label in enumerate(row):
        if index == chosen:
            page.add(Box(x - 1, page.y - 1, SMALL.width(label) + 2, ROW))
        x = page.left(label, page.y, SMALL, x, lit=index != chosen) + gap
    page.y += ROW
