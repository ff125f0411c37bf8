"""For games in which people keep the score themselves: what the table needs for that, and the notation `pay`.

The numbers are the game's `adjustable_counters` that are `ordinary`. Anyone may change them at any time.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal

from engine.actions import Action, typed_action
from engine.catalogue import tr, tr_later
from engine.corrections import ADJUST, Counter
from engine.errors import IllegalAction, quoted, suggest
from engine.layout import ALL_SEATS

if TYPE_CHECKING:
    from engine.state import State

PAY: Final = "pay"
LAST_ONE_IN: Final = tr_later("Last one in")
"""The ending of a game that all the other players have left."""
WAYS_TO_WIN: Final = {
    "highest": tr_later("The highest score wins"),
    "lowest": tr_later("The lowest score wins"),
    "named": tr_later("We say who won"),
    "together": tr_later("We win or lose together"),
}


@dataclass(frozen=True)
class TypedSheet:
    """What a guest says about a game that the table does not know. `Game.typed_board` makes a preset of it."""

    title: str
    categories: Sequence[str] = ()
    """With two or more, the sheet has a row for each. Otherwise it has a row for each round."""
    wins: str = "highest"
    """One of `WAYS_TO_WIN`."""
    in_rounds: bool = False
    """The categories are scored in every round, and not just once."""


@dataclass(frozen=True)
class Cell:
    value: int | None
    """The number as a player types it; None while the cell is blank."""
    text: str
    action: str = ""
    """Put the typed number straight after this, and that is the action. It is empty where nobody can type."""
    clear: str = ""
    """The action that makes the cell blank again, if anything is written in it."""
    then: tuple[str, ...] = ()
    """What to send after the action, in the same request: writing down a throw at darts ends the turn."""

    def notation(self, typed: int) -> str:
        return f"{self.action}{typed}"


@dataclass(frozen=True)
class GridRow:
    kind: Literal["start", "entry", "formula"]
    """People type in an "entry". The table works out the others."""
    label: str
    cells: tuple[Cell, ...]
    """Each seat's own figure, also where it plays in a team."""
    round: int | None = None
    """None for the start, and for a formula that is over the whole game."""
    id: str = ""
    """Of the counter or the formula."""
    scores: bool = True
    """It is part of the score, which a bid is not."""
    signed: bool = False
    """A number below 0 may be typed."""


@dataclass(frozen=True)
class Team:
    name: str
    seats: tuple[int, ...]
    score: int


@dataclass(frozen=True)
class Ending:
    """A way to end the game, to say who won it, or to take a player out of it."""

    kind: Literal["end", "winner", "won", "lost", "leave"]
    label: str
    action: str
    seats: tuple[int, ...] = ()
    """Who wins, or who leaves."""
    usual: bool = False
    """This game often ends so, or this breaks the present tie. The others belong in a menu."""


@dataclass(frozen=True)
class SheetRow:
    label: str
    changes: tuple[int, ...]
    """What each seat's score changed by."""
    round: int | None = None
    """The last round that it counts, which is 0 for the start. A category or a bonus has none."""


@dataclass(frozen=True)
class ScorePad:
    """While a game has one, a pawn on the console picks a player, and a card or the buttons change their counter."""

    steps: Mapping[str, tuple[str, int]] = field(default_factory=dict)
    """The actions that only change the asked player's counter, each with that counter's id and the change.

    The pad offers these in place of the menu, and as cards they count for whichever player is picked.
    """
    payable: tuple[str, ...] = ()
    """The ids of the counters in which payments are offered. The game's `find` takes `pay`, with `read_payment`."""
    next_round: tuple[str, ...] = ()
    """The actions that would end this round, where everybody's turn can be skipped at once."""
    sheet: tuple[SheetRow, ...] = ()
    """The score sheet, from the top. Its rows add up to the scores."""
    typed_only: tuple[str, ...] = ()
    """The ids of the counters whose sums are always typed, so that no steps are offered for them."""
    kind: Literal["rounds", "categories"] = "rounds"
    turns: bool = True
    """Whether people are shown whose turn it is."""
    dice: bool = False
    order: tuple[int, ...] = ()
    """The seats that are still in, from this round's first player."""
    next_first: int | None = None
    """The seat that will begin the next round."""
    grid: Callable[[], Iterable[GridRow]] = field(default=tuple, compare=False)
    """Makes the sheet's cells, from the top. Most who ask for a pad do not need them."""
    own_scores: tuple[int, ...] = ()
    """What each seat has scored itself. In a team, `State.scores` has the team's score for each of its seats."""
    teams: tuple[Team, ...] = ()
    """Every side, in a game with teams. Somebody who plays alone is a team with their own name."""
    endings: tuple[Ending, ...] = ()


@dataclass(frozen=True)
class Payment:
    payer: Counter
    payee: Counter
    amount: int

    @property
    def action(self) -> Action:
        return typed_action(PAY, ALL_SEATS[self.payer.seat], ALL_SEATS[self.payee.seat], self.payer.id, self.amount)


def read_payment(state: "State", notation: str) -> Payment:
    """What tidy notation that starts with `pay` asks for, or `IllegalAction` with the reason."""
    names = list(dict.fromkeys(counter.id for counter in state.adjustable_counters() if counter.ordinary))
    if not names or state.setup.players == 1:
        raise IllegalAction(tr("There is nobody to pay in this game"))
    words = notation.split()
    if len(words) != 5:
        example = f"pay red blue {names[0]} 5"
        raise IllegalAction(tr("Write a payment as in: {example}", example=example))
    _, payer_colour, payee_colour, name, written = words
    if name not in names:
        raise IllegalAction(tr("There is no counter {name}. {advice}", name=quoted(name), advice=suggest(name, names)))
    payer, payee = _counter(state, payer_colour, name), _counter(state, payee_colour, name)
    if payer.seat == payee.seat:
        raise IllegalAction(tr("A payment goes from one player to another"))
    if not re.fullmatch(r"\+?[0-9]{1,12}", written) or int(written) == 0:
        raise IllegalAction(tr("A payment is a whole number above 0, not {value}", value=quoted(written)))
    amount = int(written)
    if payer.value - amount < payer.least:
        who, most = state.names[payer.seat], payer.spell(payer.value - payer.least)
        raise IllegalAction(
            tr("{name} can pay {most} at most, not {amount}", name=who, most=most, amount=payer.spell(amount))
        )
    if payee.value + amount > payee.most:
        who, most = state.names[payee.seat], payee.spell(payee.most - payee.value)
        raise IllegalAction(
            tr("{name} can take {most} at most, not {amount}", name=who, most=most, amount=payee.spell(amount))
        )
    return Payment(payer, payee, amount)


def _counter(state: "State", colour: str, name: str) -> Counter:
    for counter in state.adjustable_counters():
        if (ALL_SEATS[counter.seat], counter.id) == (colour, name):
            return counter
    advice = suggest(colour, ALL_SEATS[: state.setup.players])
    raise IllegalAction(tr("Nobody plays {colour}. {advice}", colour=quoted(colour), advice=advice))


def next_round_finishes(state: "State", pad: ScorePad) -> bool:
    """Whether ending this round would end the game, which people are asked about first."""
    return bool(pad.next_round) and _after(state, pad.next_round).actor is None


def next_round_counts_blanks(state: "State", pad: ScorePad) -> bool:
    """Whether ending this round would change a score, as a formula's blank cells do. People are asked first."""
    return _after(state, pad.next_round).scores() != state.scores()


def _after(state: "State", actions: Iterable[str]) -> "State":
    later = state.copy()
    for action in actions:
        later.apply(action)
    return later


def result_if_ended(state: "State", ending: Ending) -> str:
    """Ending the game leaves the winner to the sheet, so people are first told who that is. Other endings say it."""
    return _after(state, [ending.action]).prompt().text if ending.kind == "end" else ""


def pad_view(state: "State", pad: ScorePad) -> dict[str, Any]:
    """The pad as data for a page. Each counter comes once, with every seat's value as players write it."""
    counters: dict[str, dict[str, Any]] = {}
    players = state.setup.players
    for counter in state.adjustable_counters():
        if not counter.ordinary:
            continue
        if counter.id not in counters:
            counters[counter.id] = {
                "id": counter.id,
                "label": counter.label,
                "steps": () if counter.id in pad.typed_only else counter.steps,
                "payable": counter.id in pad.payable,
                "values": [None] * players,
                # A sum with its sign goes after `adjust`, and one without after `pay`, whose seats are filled in.
                "adjust": [f"{ADJUST} {colour} {counter.id} " for colour in ALL_SEATS[:players]],
                "pay": f"{PAY} {{from}} {{to}} {counter.id} " if counter.id in pad.payable else "",
            }
        counters[counter.id]["values"][counter.seat] = counter.spell()
    return {
        "counters": list(counters.values()),
        "replaces": list(pad.steps),
        "next_round": pad.next_round,
        "next_round_finishes": next_round_finishes(state, pad),
        "next_round_counts_blanks": next_round_counts_blanks(state, pad),
        "sheet": [{"label": row.label, "changes": row.changes} for row in pad.sheet],
        "kind": pad.kind,
        "turns": pad.turns,
        "dice": pad.dice,
        "order": pad.order,
        "next_first": pad.next_first,
        "lowest": state.setup.lowest_wins,
        "grid": list(pad.grid()),
        "own_scores": pad.own_scores,
        "teams": pad.teams,
        "endings": [{**asdict(each), "result": result_if_ended(state, each)} for each in pad.endings],
    }
