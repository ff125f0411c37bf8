"""The things that a game can list as correctable, and one checked correction of such a thing."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from engine.actions import Action, typed_action
from engine.catalogue import tr
from engine.language import ENGLISH, current_language, speaking
from engine.layout import ALL_SEATS, OFF_BOARD
from engine.views import Line, spelt

if TYPE_CHECKING:
    from engine.state import State

ADJUST: Final = "adjust"
OWNER: Final = "owner"
CARD: Final = "card"
NOBODY: Final = "none"
MOST_MONEY: Final = 99_999_900
"""A bound for cash that no game reaches in play, and that still fits a display."""


def _adjust(*words: str) -> Action:
    return typed_action(ADJUST, *words)


def _colour(seat: int | None) -> str:
    return NOBODY if seat is None else ALL_SEATS[seat]


@dataclass(frozen=True)
class Counter:
    """One seat's number that can be put right."""

    seat: int
    id: str
    label: str
    value: int
    least: int
    most: int
    """The bounds of the value, not of the change."""
    steps: tuple[int, ...] = (1,)
    """The changes that a menu offers, up and down, smallest first."""
    prefix: str = ""
    suffix: str = ""
    multiple: int = 1
    """Every change is a multiple of this."""
    ordinary: bool = False
    """Changing it is part of play. The game then tells the log itself, and is not marked as corrected."""

    def notation(self, change: int) -> Action:
        return _adjust(ALL_SEATS[self.seat], self.id, f"{change:+}")

    def spell(self, amount: int | None = None, signed: bool = False) -> str:
        """Its value, or any other sum in the same unit."""
        return spelt(self.value if amount is None else amount, self.prefix, self.suffix, signed)

    def is_the_purse(self, state: "State") -> bool:
        """Whether its seat's `Panel.purse` is this number, which a game says by giving both the same label."""
        # In other languages the two may differ, since one can come from the engine and the other from the game.
        with speaking(ENGLISH):
            purse = state.panel(self.seat).purse
            labels = {counter.id: counter.label for counter in state.adjustable_counters() if counter.seat == self.seat}
        return purse is not None and purse.label == labels.get(self.id)

    @property
    def noun(self) -> str:
        """The label after a player's name, as in "Red's cash". Other languages keep it as it is, after a colon."""
        return self.label.lower() if current_language() == ENGLISH else self.label


@dataclass(frozen=True)
class Movable:
    """A piece that can be put somewhere else."""

    piece: str
    label: str
    zone: str
    """Where it is now: a zone, or `OFF_BOARD`."""
    zones: tuple[str, ...]
    """Where it may stand, in the board's order. `zone` is among them, so that a menu can open there."""
    seat: int | None = None
    one_of_many: bool = False
    """There are others like it, so its notation also says where it is taken from."""
    ordinary: bool = False
    """Moving it is part of play. The game then tells the log itself, and is not marked as corrected."""

    def notation(self, zone: str) -> Action:
        return _adjust(self.piece, self.zone, zone) if self.one_of_many else _adjust(self.piece, zone)


@dataclass(frozen=True)
class Owner:
    """Who has a zone or a card, and how. `Owner(None)` is nobody."""

    seat: int | None
    kind: str = ""
    """Where a game has several kinds of holding, the words for this one in notation ("pledged blue")."""
    label: str = ""
    """The kind of holding in a player's words ("pledged to Bob")."""

    def spell(self, state: "State") -> str:
        name = tr("nobody") if self.seat is None else state.names[self.seat]
        return f"{name} ({self.label})" if self.label else name


@dataclass(frozen=True)
class Ownable:
    """A zone that can change hands."""

    zone: str
    owner: Owner
    owners: tuple[Owner, ...]
    """Whose it may be, with each seat's usual kind of holding before its others. `owner` is among them."""

    def usual(self, seat: int | None) -> Owner | None:
        """The owner that is meant by notation with no kind of holding. The present kind is kept if possible."""
        own = [owner for owner in self.owners if owner.seat == seat]
        alike = [owner for owner in own if owner.kind == self.owner.kind]
        return next(iter(alike or own), None)

    def notation(self, owner: Owner) -> Action:
        kind = () if owner == self.usual(owner.seat) else owner.kind.split()
        return _adjust(OWNER, self.zone, _colour(owner.seat), *kind)


@dataclass(frozen=True)
class Holdable:
    """A card that can go to another hand, leave a hand, or be dealt into one."""

    card: str
    label: str
    seat: int | None
    """Who holds it; None for a card that is in no hand."""
    seats: tuple[int | None, ...]
    """Who may hold it. `seat` is among them."""
    which: str = ""
    """The words that tell it from a card of the same name in the same hand, such as how many uses it has left."""

    def notation(self, seat: int | None) -> Action:
        return _adjust(CARD, self.card, _colour(self.seat), _colour(seat), *self.which.split())


@dataclass(frozen=True)
class Correction:
    """A checked `adjust`: a counter and its change, a piece and its new zone, or a zone or card and its owner."""

    subject: Counter | Movable | Ownable | Holdable
    change: int = 0
    zone: str = ""
    owner: Owner = Owner(None)

    @property
    def action(self) -> Action:
        subject = self.subject
        if isinstance(subject, Counter):
            return subject.notation(self.change)
        if isinstance(subject, Movable):
            return subject.notation(self.zone)
        if isinstance(subject, Ownable):
            return subject.notation(self.owner)
        return subject.notation(self.owner.seat)

    def label(self, state: "State") -> str:
        """In a player's words, before it is made: "Red's cash +$150, now $1,650"."""
        subject = self.subject
        if isinstance(subject, Movable):
            piece = state.layout.piece[subject.piece].label
            origin, zone = (place_name(state, subject, zone) for zone in (subject.zone, self.zone))
            return _from_to(piece, origin, zone)
        if isinstance(subject, Ownable):
            return _from_to(zone_name(state, subject.zone), subject.owner.spell(state), self.owner.spell(state))
        if isinstance(subject, Holdable):
            return _from_to(subject.label, Owner(subject.seat).spell(state), self.owner.spell(state))
        change, result = subject.spell(self.change, signed=True), subject.spell(subject.value + self.change)
        name = state.names[subject.seat]
        return tr(
            "{name}'s {counter} {change}, now {result}", name=name, counter=subject.noun, change=change, result=result
        )

    def line(self, state: "State") -> Line:
        """The log's line for this correction."""
        subject, text = self.subject, tr("Corrected: {correction}", correction=self.label(state))
        if isinstance(subject, Movable):
            origin, zone = (None if zone == OFF_BOARD else zone for zone in (subject.zone, self.zone))
            return Line(
                text, subject.seat, zone, short=tr("Corrected"), cue="correction", piece=subject.piece, origin=origin
            )
        if isinstance(subject, Ownable):
            return Line(text, self.owner.seat, subject.zone, short=tr("Owner corrected"), cue="correction")
        if isinstance(subject, Holdable):
            return Line(text, self.owner.seat, short=tr("Card corrected"), cue="correction")
        if subject.is_the_purse(state):
            return Line(text, subject.seat, short=tr("Corrected"), cue="correction", amount=self.change)
        short = f"{subject.label} {subject.spell(self.change, signed=True)}"
        return Line(text, subject.seat, short=short, cue="correction")


def _from_to(thing: str, before: str, after: str) -> str:
    # Translators: a piece and two places, or a place or card and two owners. An arrow needs no case or gender.
    return tr("{thing} from {before} to {after}", thing=thing, before=before, after=after)


def place_name(state: "State", movable: Movable, zone: str) -> str:
    return state.layout.piece[movable.piece].home if zone == OFF_BOARD else zone_name(state, zone)


def zone_name(state: "State", zone: str) -> str:
    name = state.layout.zone[zone].name
    return f"{name} ({zone})" if zone.isdigit() else name
