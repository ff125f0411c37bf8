"""The figures of a preset that people change for one evening, without writing a file."""

import re
from collections.abc import Sequence

from engine.datafile import LARGEST_NUMBER
from engine.language import number
from engine.options import MOST_ROUNDS, Option, whole_number
from engine.scorekeeper.text import tr


def _score(value: object) -> int:
    text = str(value).strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,10}", text) or abs(int(text)) > LARGEST_NUMBER:
        raise ValueError(tr("a whole number from {least} to {most}", least=-LARGEST_NUMBER, most=LARGEST_NUMBER))
    return int(text)


def _choices(*numbers: int) -> tuple[tuple[int | None, str], ...]:
    return ((None, tr("The preset's")), *((choice, number(choice)) for choice in numbers))


def options(players: int) -> Sequence[Option]:
    return (
        Option(
            "until",
            tr("Play to"),
            tr("The game ends when somebody reaches this score."),
            None,
            _choices(10, 15, 21, 50, 100, 121, 200, 500, 1000, 10_000),
            _score,
            "number",
        ),
        Option(
            "rounds",
            tr("Rounds"),
            tr("The game ends after this many rounds."),
            None,
            _choices(1, 3, 5, 7, 10, 13, 18),
            whole_number(1, MOST_ROUNDS),
            "number",
        ),
        Option(
            "start",
            tr("Start with"),
            tr("What everybody's first counter starts at."),
            None,
            _choices(0, 20, 30, 40, 301, 501, 1500, 8000),
            _score,
            "number",
        ),
    )
