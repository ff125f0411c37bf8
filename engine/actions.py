"""Actions, and the few that mean the same in every game."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Final

from engine.catalogue import tr

CHANCE: Final = -1
"""The actor while a die or a draw is due."""


class Action(str):
    """One step of a game. It is its own notation, and carries its parts so that nobody parses it.

    Make one with `action`.
    """

    __slots__ = ("args", "verb")
    verb: str
    args: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return action, (self.verb, *self.args)


@cache
def action(verb: str, *args: str | int) -> Action:
    """`action("die", 6)` is `die 6`. The same words always give the same object, so rules may compare with `is`."""
    return typed_action(verb, *args)


def typed_action(verb: str, *args: str | int) -> Action:
    """An action with a sum that somebody typed. It is not cached, since the cache would grow with every new sum."""
    made = Action(" ".join((verb, *map(str, args))))
    made.verb, made.args = verb, args
    return made


def tidy(notation: str) -> str:
    """Notation as typed, without its letter case and stray spaces."""
    return " ".join(notation.lower().split())


PASS: Final = action("pass")
ROLL: Final = action("roll")
"""A game may list this to let a player act before throwing. The table's Roll button implies it."""


@cache
def die_faces(sides: int) -> tuple[Action, ...]:
    """The legal actions while a die of that many sides is due."""
    return tuple(action("die", face) for face in range(1, sides + 1))


def face_of(outcome: Action) -> int | None:
    """The number that a die shows, or None for any other action."""
    if outcome.verb == "die" and len(outcome.args) == 1 and isinstance(outcome.args[0], int):
        return outcome.args[0]
    return None


DICE: Final = die_faces(6)


class Meaning(tuple[Action, ...]):
    """A sequence of legal actions that one move of a piece could be.

    Where several fit, the table asks `question` and offers each `label`, the likeliest first. `rest` holds actions
    that belong to the same move but are not legal yet; the table adds them if the next step makes them so.
    """

    label: str
    question: str
    rest: tuple[Action, ...]

    def __new__(
        cls, actions: Iterable[Action], label: str = "", question: str = "", rest: Iterable[Action] = ()
    ) -> "Meaning":
        meaning = super().__new__(cls, actions)
        meaning.label, meaning.question, meaning.rest = label, question or tr("Which was it?"), tuple(rest)
        return meaning
