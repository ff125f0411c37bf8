"""The kind of a device's problem, which decides how the table tells of it, whatever its words are."""

from enum import Enum, auto

from controller.catalogue import CATALOGUE
from engine.language import Phrase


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
