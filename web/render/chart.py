"""Scores over a game, as lines in a box."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from web.table import Json

LEFT: Final = 46
"""At least: large scores need more room for their labels."""
LETTER_WIDTH: Final = 6
RIGHT: Final = 322
TOP: Final = 12
BOTTOM: Final = 150
MOST_POINTS: Final = 120
LABEL_GAP: Final = 15
ROUND_GAP: Final = 28


@dataclass(frozen=True)
class Series:
    points: str
    label_y: int
    last: int


@dataclass(frozen=True)
class Chart:
    series: list[Series]
    """By seat."""
    levels: list[tuple[int, int]]
    """Each grid line's score and height."""
    rounds: list[tuple[int, int]]
    """Some rounds, each with where it starts."""
    left: int = LEFT
    right: int = RIGHT


def chart_of(moves: Sequence[Json]) -> Chart | None:
    """None until there is something to see."""
    if len({tuple(move["scores"]) for move in moves}) < 2:
        return None
    shown = sorted({*range(0, len(moves), math.ceil(len(moves) / MOST_POINTS)), len(moves) - 1})
    scores = [score for index in shown for score in moves[index]["scores"]]
    unit = _round_unit(max(scores) - min(scores))
    low: int = min(scores) // unit * unit
    high: int = max(math.ceil(max(scores) / unit) * unit, low + unit)
    left = max(LEFT, LETTER_WIDTH * (1 + max(len(f"{low:,}"), len(f"{high:,}"))))

    def x(index: int) -> int:
        return round(left + (RIGHT - left) * index / (len(moves) - 1))

    def y(score: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low))

    final = moves[-1]["scores"]
    labels = _spread([y(score) for score in final])
    series = [
        Series(" ".join(f"{x(index)},{y(moves[index]['scores'][seat])}" for index in shown), labels[seat], last)
        for seat, last in enumerate(final)
    ]
    # The moves may be only a sample of a long game, in which many rounds do not appear.
    played = [move["round"] for move in moves]
    every = _round_unit(max(*played, 1) / 2)
    numbers = [number for number in range(every, played[-1] + 1, every) if number >= played[0]]
    rounds = [(number, x(bisect_left(played, number))) for number in numbers]
    return Chart(series, [(level, y(level)) for level in range(low, high + 1, unit)], _apart(rounds), left)


def _apart(rounds: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Leaves out each round that starts so near to a later one that their labels would touch."""
    kept: list[tuple[int, int]] = []
    for number, x in reversed(rounds):
        if not kept or kept[0][1] - x >= ROUND_GAP:
            kept.insert(0, (number, x))
    return kept


def _round_unit(span: float) -> int:
    """1, 2 or 5 times a power of ten, of which about four cover the span."""
    power: int = 10 ** max(0, math.floor(math.log10(max(span, 1) / 4)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * 4 >= span)


def _spread(heights: Sequence[int]) -> list[int]:
    """The same heights, moved apart until their labels do not touch, or as far as there is room."""
    spread, floor = list(heights), 0
    gap = min(LABEL_GAP, BOTTOM // len(heights))
    for rank, index in enumerate(sorted(range(len(heights)), key=heights.__getitem__)):
        spread[index] = min(max(heights[index], floor), BOTTOM - gap * (len(heights) - 1 - rank))
        floor = spread[index] + gap
    return spread
