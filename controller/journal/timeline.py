"""Works out which steps of a game stand after its undos and redos.

A `Timeline` has their actions too, for playing the game. An `Outline` has only their row numbers, for reading its log.
"""

from array import array
from collections.abc import Iterable, MutableSequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from controller.catalogue import tr
from controller.journal.rows import Author, Kind


@dataclass(frozen=True, slots=True)
class KeptStep:
    """The part of a step that is kept in memory."""

    number: int
    author: Author
    actions: tuple[str, ...]


_Steps = TypeVar("_Steps", bound=MutableSequence[Any])


def jump(done: _Steps, undone: list[tuple[int, _Steps]], kind: Kind, count: int, row: int) -> None:
    """Carries out an undo or a redo, for every reader of a game's rows. A note changes nothing.

    `undone` has each group of steps that an undo took back, after the number of steps that it left. Bots may have
    played on from there, so a redo first drops `count` steps. Who made a step does not matter here: a rescue
    cannot always know that, and must still come to the same game.
    """
    if kind is Kind.UNDO:
        if not 0 < count < len(done):
            raise ValueError(tr("step {row} undoes what was never done", row=row))
        taken: Any = done[-count:]
        del done[-count:]
        undone.append((len(done), taken))
    elif kind is Kind.REDO:
        if not undone or undone[-1][0] != len(done) - count:
            raise ValueError(tr("step {row} redoes what was never undone", row=row))
        left, brought = undone.pop()
        del done[left:]
        done.extend(brought)


@lru_cache(maxsize=512)
def _shared(actions: tuple[str, ...]) -> tuple[str, ...]:
    """Steps repeat, and a long game takes far less memory when equal ones share their actions."""
    return actions


@dataclass
class Timeline:
    """The steps that stand, and the groups of steps that were undone."""

    done: list[KeptStep] = field(default_factory=list)
    undone: list[tuple[int, list[KeptStep]]] = field(default_factory=list)
    """Each group of steps that an undo took back, after the number of steps that the undo left."""
    redos: int = 0
    """How many of the latest groups Redo still offers. Only a person's move ends that chance."""
    rows: int = 0

    def add(self, kind: Kind, author: Author, count: int, actions: Iterable[str]) -> None:
        self.rows += 1
        if kind is Kind.MOVE:
            self.done.append(KeptStep(self.rows, author, _shared(tuple(actions))))
            if author is Author.PERSON:
                self.redos = 0
            return
        jump(self.done, self.undone, kind, count, self.rows)
        if kind is Kind.UNDO:
            self.redos += 1
        elif kind is Kind.REDO:
            self.redos = max(0, self.redos - 1)

    def actions(self) -> list[str]:
        return [action for entry in self.done for action in entry.actions]


@dataclass
class Outline:
    """Which of a game's rows stand, at four bytes a step. It is enough to read any part of a game by itself."""

    done: "array[int]" = field(default_factory=lambda: array("I"))
    """The row number of each step that stands."""
    undone: "list[tuple[int, array[int]]]" = field(default_factory=list)
    rows: int = 0

    def add_moves(self, through: int) -> None:
        """Every row from the next one up to this one is a move."""
        if through > self.rows:
            self.done.extend(range(self.rows + 1, through + 1))
            self.rows = through

    def add(self, number: int, kind: Kind, count: int) -> None:
        """Takes in one row. Any rows before it that were left out are moves."""
        if kind is Kind.MOVE:
            self.add_moves(number)
        else:
            self.add_moves(number - 1)
            jump(self.done, self.undone, kind, count, number)
            self.rows = number

    def copy(self) -> "Outline":
        return Outline(self.done[:], list(self.undone), self.rows)
