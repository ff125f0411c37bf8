"""The kind of a device's problem, which decides how the table tells of it, whatever its words are."""

from enum import Enum, auto
from typing import Final

from controller.catalogue import CATALOGUE, tr_later
from engine.language import Phrase

NO_TABLE: Final = tr_later(
    "This machine has no table: it is not a Raspberry Pi, and has no SPI bus. "
    "Add --virtual for a virtual one, or use --table phones to play with phones and a TV."
)
"""It stands apart from the rig that raises it, so that it can be recognised without loading the drivers."""


class ProblemKind(Enum):
    FAULT = auto()
    """Any problem that is not given another kind."""
    UNPLUGGED = auto()
    """A hub that is not on the USB at all."""
    WAITING = auto()
    """The device may be sound, but is behind one that has failed."""


class Problem(Phrase):
    """It is still text, so the state, the doctor and a problem report take it like any other problem."""

    kind: ProblemKind


def with_kind(kind: ProblemKind, words: str) -> Problem:
    problem = Problem(words)
    problem.catalogue, problem.sentence, problem.places = CATALOGUE, "{words}", {"words": words}
    problem.kind = kind
    return problem


def kind_of(problem: str) -> ProblemKind:
    return problem.kind if isinstance(problem, Problem) else ProblemKind.FAULT


def problem_from_report(words: str | None) -> str | None:
    """A report stores only the English words. A replay must know who was waiting, to list the same Devices menu."""
    if words and " waits for " in words:
        return with_kind(ProblemKind.WAITING, words)
    return words
