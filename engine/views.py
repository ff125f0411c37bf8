"""What a game tells the table about its present position. All of it is made on demand."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from engine.catalogue import tr, tr_in
from engine.language import number

Cue = Literal[
    "throw",  # dice have come down
    "move",  # a piece goes somewhere
    "gain",
    "loss",
    "claim",  # a seat takes a place: buys it, protects it or wins it
    "card",  # a card is drawn, picked or played
    "prison",
    "duel",  # a contest between two starts or is decided
    "round",  # a new round or season begins
    "scoring",  # a zone pays out
    "bankruptcy",
    "win",
    "correction",
    "setup",  # `State.setup_steps` asks for the same thing, so a display may leave the line out
]
"""The kinds of moment that the table has a scene, a sound and a light for."""

LONGEST_SHORT: Final = 26
"""The most characters in a headline or a short label, on the boards that come with a game: one line of a display."""
LONGEST_QUESTION: Final = 40
"""The most characters in a `Prompt.short`, which may take two lines."""

Json = dict[str, Any]
"""An object as JSON has it."""


def listed(words: Iterable[str]) -> str:
    """Joins words as in "Red, Blue and Green"."""
    *first, last = list(words) or [""]
    return tr("{others} and {last}", others=", ".join(first), last=last) if first else last


def spelt(amount: int, prefix: str = "", suffix: str = "", signed: bool = False) -> str:
    """A sum as players write it: "$1,650", "-$50" or, when `signed`, "+$150"."""
    sign = ""
    if amount < 0:
        sign = "-"
    elif signed:
        sign = "+"
    return f"{sign}{prefix}{number(abs(amount))}{suffix}"


@dataclass(frozen=True)
class Line:
    """One sentence of the game log."""

    text: str
    seat: int | None = None
    zone: str | None = None
    """The zone to light while it is shown."""
    beat: bool = False
    """The table pauses before this line, so that people can follow what came before it."""
    short: str = ""
    """A headline for large type ("Robbery"). It leaves out the players and the sum, which the other fields give."""
    cue: Cue | None = None
    amount: int | None = None
    """What `seat` gains or, if negative, loses, in the unit of its `Purse`."""
    other: int | None = None
    """The other seat in a duel or a deal. With an `amount`, this seat's purse changes by the opposite."""
    piece: str | None = None
    """The piece that goes to `zone`."""
    origin: str | None = None
    """The zone that the piece comes from, if it was on the board."""
    dice: tuple[int, ...] = ()
    """The faces of a throw."""
    shares: tuple[int, ...] = ()
    """What every seat gains at once, by seat, as when a zone is scored. Such a line has no `amount`."""
    echo: bool = False
    """The line only repeats that the harmless answer was given. A table that has announced that leaves it out."""


@dataclass(frozen=True)
class Prompt:
    """What is asked of the actor, who is named in the text ("Red: roll to move")."""

    text: str
    default: str | None = None
    """The answer that costs nothing. The next player may accept it by starting their own move."""
    cautious: str | None = None
    """Where no answer is harmless: the one that menus open on and that a timeout takes."""
    timeout: int | None = None
    """Seconds after which the table answers for the player, or rolls for them."""
    short: str = ""
    """The question for large type, without the player's name ("Roll to move")."""


@dataclass(frozen=True)
class MenuStep:
    """One step on the way to an action in a menu."""

    label: str
    short: str
    """The label for a small display. It is read under the question and the steps before it."""
    tags: tuple[str, ...] = ()
    """The pieces and cards that pick this step when laid on the console, by the names that tags are enrolled as."""


@dataclass(frozen=True)
class Help:
    text: str
    """A sentence or two with this position's figures: what it costs, what it does, the odds."""
    rule: str = ""
    """Where the rules page has it: a rule's number as printed in bold ("H6"), or the text of a heading."""


@dataclass(frozen=True)
class Caption:
    """A few words of explanation, for a page and for one row of a small display."""

    text: str
    short: str


@dataclass(frozen=True)
class Tip:
    """What a newcomer is told about one thing, when it first comes up."""

    topic: str
    """A fixed word for the thing. The table gives one tip on each topic in a game."""
    text: str
    """A sentence or two. About 120 characters fill the main display."""
    rule: str = ""
    """The rule's number or heading, as in `Help.rule`."""


@dataclass(frozen=True)
class Blocked:
    """Something that the asked player would expect to be offered, and is not."""

    label: str
    reason: str
    rule: str = ""
    """The rule's number or heading, as in `Help.rule`."""


@dataclass(frozen=True)
class SetupStep:
    """One thing for hands to do before play."""

    text: str
    short: str = ""
    zone: str | None = None
    """The place to light."""
    pieces: tuple[str, ...] = ()
    """The pieces that go into `zone`. A table that senses them can tell when the step is done."""


@dataclass(frozen=True)
class Chance:
    """The die or draw that is due."""

    what: str
    """Its purpose, as a fixed word ("move", "duel", "fate"). With the seat and round it tells "the same throw"."""
    seat: int | None = None
    """Who throws; None where the table does."""
    dice: int = 0
    """How many dice the whole throw has; 0 for a draw."""
    thrown: int = 0
    """How many of them are down already."""


@dataclass(frozen=True)
class ZoneState:
    owner: int | None = None
    """Who holds or leads it."""
    hold: Literal["full", "part", "lost"] = "full"
    """How firmly. An LED is bright, dim or blinking."""
    marks: tuple[str, ...] = ()
    """A word or two each, drawn on the zone ("Protected", "5·3·1")."""
    details: tuple[str, ...] = ()
    """Sentences for whoever taps it."""
    barriers: tuple[str, ...] = ()
    """The neighbours that are barred from here."""


@dataclass(frozen=True)
class Purse:
    """What a seat has to spend or, in a game without money, the number that it plays for."""

    label: str
    amount: int
    prefix: str = ""
    suffix: str = ""

    def spell(self, amount: int | None = None, signed: bool = False) -> str:
        """Its own amount, or any other in the same unit."""
        return spelt(self.amount if amount is None else amount, self.prefix, self.suffix, signed)


@dataclass(frozen=True)
class Panel:
    """One seat's standing."""

    score: str
    """As players write it ("$1,650")."""
    role: str = ""
    breakdown: tuple[tuple[str, int], ...] = ()
    """The parts of the score, which add up to it."""
    facts: tuple[tuple[str, str], ...] = ()
    """Short label and value, the most important first; a seat display has room for three."""
    lists: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Titled lists: holdings, cards, debts."""
    progress: tuple[tuple[str, float], ...] = ()
    """Ways to win, each from 0 to 1."""
    forecast: int | None = None
    """The points that would be added if scoring happened now, in games that score in bursts."""
    out: bool = False
    purse: Purse | None = None
    nearest: str = ""
    """How near the seat is to winning ("Power 3/4"), in a game where the score does not show that."""


@dataclass(frozen=True)
class Pick:
    label: str
    actions: tuple[str, ...]


@dataclass(frozen=True)
class Field:
    """Part of a form. It stands for `before`, then the actions of what was entered, then `after`."""

    label: str
    kind: Literal["one", "many", "sum"]
    picks: tuple[Pick, ...] = ()
    """For "one" and "many". Several picks are sent in this order."""
    notes: tuple[tuple[int, str], ...] = ()
    """For "sum": each note's value and the action that adds it, largest first."""
    base: int = 0
    """For "sum": the amount before any note is added, which is also the least."""
    most: int = 0
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    start: int | None = None
    """The sum, or for "one" the index of the pick, that the field opens on. Without it, the least or the first."""


@dataclass(frozen=True)
class Form:
    """A decision of many steps as one form. Its fields' actions are sent together, all or none."""

    title: str
    fields: tuple[Field, ...]
    submit: str = field(default_factory=lambda: tr_in("on the button that sends a form", "Done"))
    table: bool = False
    """It is made of table actions, so it belongs to no seat."""
    if_empty: str = ""
    """Where a form with nothing picked and every sum at 0 is pointless: what to say in place of sending it."""
    notes: tuple[str, ...] = ()
    """What has been entered already and is waiting to be finished, a sentence each."""
    caption: str = ""
    """What sending the form does, in a sentence or two above its fields."""
