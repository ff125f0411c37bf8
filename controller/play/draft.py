"""A step in the making. It is played on a copy, so one that is refused or cannot be saved changes nothing."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Final

from controller.catalogue import tr
from controller.journal.rows import Dice
from controller.play.summary import ActionTaken, summarise
from engine import CHANCE, DICE, ROLL, Action, IllegalAction, State
from engine.actions import face_of, tidy
from engine.corrections import ADJUST
from engine.views import Line, listed

MOST_DEFAULTS: Final = 12
"""How many harmless answers one gesture may accept: enough for everyone at the table to give two."""

_DRAWN_BY_HAND: Final = ""
"""Marks a draw that a person entered. The table did not supply it, so it has no name, but an undo must know of it."""

Supply = Callable[[State, str], Action]
"""Gives the outcome of the named throw or draw."""


@dataclass(frozen=True)
class DiceThrown:
    seat: int | None
    faces: tuple[int, ...]
    sides: int = len(DICE)


@dataclass
class CountedState:
    """A game's state, with what the table counts beside it."""

    state: State
    throw: DiceThrown | None = None
    """The latest."""
    chances: dict[str, int] = field(default_factory=dict)
    """How often each sort of throw or draw has come up in this round."""
    actions: int = 0
    turns: dict[int, int] = field(default_factory=dict)
    """How many turns each seat has finished. One lasts for as long as the same player is asked, within a round."""
    turn: tuple[int, int] | None = None
    """The round and the seat of the present turn. It is None before the first action."""

    def copy(self) -> "CountedState":
        return CountedState(
            self.state.copy(), self.throw, dict(self.chances), self.actions, dict(self.turns), self.turn
        )

    def chance_name(self) -> str:
        """Names the die or draw that is due. It has the same name if it comes up again after an undo."""
        sort = self._sort()
        return f"{sort} {self.chances.get(sort, 0)}"

    def _sort(self) -> str:
        chance = self.state.chance()
        assert chance is not None
        return f"{self.state.round} {chance.what} {chance.seat}"

    def advance(self, notation: str, told: bool = False) -> list[Line]:
        state, round_ = self.state, self.state.round
        action = state.find(notation)
        if (chance := state.chance()) is not None and action in state.legal_actions():
            sort = self._sort()
            self.chances[sort] = self.chances.get(sort, 0) + 1
            if (face := face_of(action)) is not None:
                earlier = self.throw.faces if self.throw and chance.thrown else ()
                self.throw = DiceThrown(
                    chance.seat, (*earlier, face), len(state.legal_actions()) if chance.dice else len(DICE)
                )
        if self.turn is None:
            self._count_turns()
        lines: list[Line] = []
        if told:
            lines = state.narrate(action)
        else:
            state.apply(action)
        self.actions += 1
        if state.round != round_:
            self.chances.clear()
        self._count_turns()
        return lines

    def _count_turns(self) -> None:
        seat = self.state.asked()
        if seat is None or self.turn == (self.state.round, seat):
            return
        if self.turn is not None:
            _, finisher = self.turn
            self.turns[finisher] = self.turns.get(finisher, 0) + 1
        self.turn = (self.state.round, seat)


@dataclass(frozen=True)
class Seating:
    """Who supplies what."""

    dice: Dice
    bots: tuple[str | None, ...]

    def table_owes(self, state: State) -> bool:
        """A shuffle, a draw or the table's own die is due, which nobody has to ask for."""
        chance = state.chance()
        return chance is not None and self.dice is not Dice.MANUAL and (chance.seat is None or not chance.dice)

    def table_throws(self, state: State) -> bool:
        """A player's throw is due, and the table makes it when they press Roll."""
        chance = state.chance()
        if chance is None or chance.seat is None or not chance.dice:
            return False
        return self.dice is Dice.BUTTON or (self.dice is Dice.REAL and self.bots[chance.seat] is not None)

    def bot_asked(self, state: State) -> str | None:
        """The bot that is to act. With manual dice even its throws are entered by a person."""
        seat = state.asked()
        if seat is None or (state.actor == CHANCE and not self.table_throws(state)):
            return None
        return self.bots[seat]

    def legal(self, state: State) -> Sequence[Action]:
        """What a person may do."""
        if self.table_owes(state):
            return ()
        return (ROLL,) if self.table_throws(state) else state.legal_actions()


@dataclass(frozen=True)
class Beat:
    """Lines that are shown together, with the dice that lay on the table for them."""

    lines: tuple[Line, ...]
    throw: DiceThrown | None

    @property
    def text(self) -> str:
        return sentences([line.text for line in self.lines])

    @property
    def zone(self) -> str | None:
        return next((line.zone for line in reversed(self.lines) if line.zone), None)


def sentences(texts: Sequence[str]) -> str:
    """Several as one paragraph."""
    ended = [text if text.endswith((".", "!", "?", ":")) else f"{text}." for text in texts[:-1]]
    return " ".join([*ended, *texts[-1:]])


def _throw_of(faces: Sequence[int]) -> str:
    # Translators: {faces} is "4", or "3 and 5".
    return tr("a throw of {faces}", faces=listed([str(face) for face in faces]))


class Draft:
    def __init__(self, position: CountedState, seating: Seating, supply: Supply) -> None:
        self.position, self._seating, self._supply = position.copy(), seating, supply
        self.start = position.state
        """The game as it was before this step."""
        self.actions: tuple[tuple[str, str | None], ...] = ()
        self.beats: tuple[Beat, ...] = ()
        self.faces: tuple[int, ...] = ()
        """The dice that the player threw in this step."""
        self._seat: int | None = None
        self._deeds: tuple[ActionTaken, ...] = ()

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def legal(self) -> Sequence[Action]:
        return self._seating.legal(self.state)

    def copy(self) -> "Draft":
        other = copy(self)
        other.position = self.position.copy()
        return other

    def after(self, actions: Sequence[str]) -> "Draft":
        """A copy in which these actions have been played too."""
        other = self.copy()
        for action in actions:
            other.play(action)
        return other

    def following(self) -> "Draft":
        """The next step, from where this one ends."""
        return Draft(self.position, self._seating, self._supply)

    def summary(self) -> str:
        """What was done. Undo and Redo call the step by this, and so does the log when it speaks of them."""
        if self._deeds:
            return sentences(summarise(self._deeds))
        # Nobody chose anything: the table has drawn what it owed, or has taken some answers as said.
        return self.beats[0].lines[0].text if self.beats else self.state.stage()

    def upshot(self) -> str:
        """What stays up once the showing is over: the player's own move, and how it all ended."""
        own = [beat for beat in self.beats[:-1] if any(line.seat == self._seat for line in beat.lines)][:1]
        return sentences([beat.text for beat in (*own, *self.beats[-1:])]) or self.summary()

    def tell(self, *lines: Line) -> None:
        for line in lines:
            if line.beat or not self.beats:
                self.beats = (*self.beats, Beat((line,), self.position.throw))
            else:
                last = self.beats[-1]
                self.beats = (*self.beats[:-1], replace(last, lines=(*last.lines, line), throw=self.position.throw))

    def play(self, notation: str) -> None:
        """Takes what a person or a bot does, then whatever the table owes."""
        state, rolling = self.state, isinstance(notation, str) and tidy(notation) == ROLL
        if rolling and ROLL not in self.legal:
            raise IllegalAction(self._why_no_roll())
        if rolling:
            self._roll()
        else:
            self._decide(state.find(notation))
        self.settle()

    def _decide(self, action: Action) -> None:
        state, seat = self.state, None
        if action in state.legal_actions():
            if action not in self.legal:
                raise IllegalAction(tr("The table throws the dice in this game. Press Roll"))
            self._seat = seat = state.asked()
        if (face := face_of(action)) is not None:
            self.faces += (face,)
            self._did(seat, _throw_of([face]), self._apply(action))
            return
        # A game need have no label for a correction, since the log has words for it.
        is_listed = action in state.legal_actions() or action in state.table_actions()
        label = tr("A correction") if action.verb == ADJUST and not is_listed else state.label(action)
        is_a_draw = state.actor == CHANCE and action in state.legal_actions()
        self._did(seat, label, self._apply(action, _DRAWN_BY_HAND if is_a_draw else None))

    def _why_no_roll(self) -> str:
        state = self.state
        if state.actor is None:
            return tr("The game is over")
        if state.actor == CHANCE:
            return tr("The table does not throw in this game: enter the result. {prompt}", prompt=state.prompt().text)
        return tr("No throw is due. {prompt}", prompt=state.prompt().text)

    def _roll(self) -> None:
        self._seat = seat = self.state.asked()
        lines = self._apply(ROLL) if ROLL in self.state.legal_actions() else []
        chance, faces = self.state.chance(), []
        if chance is not None and self._seating.table_throws(self.state):
            for _ in range(chance.dice - chance.thrown):
                outcome, told = self._draw()
                lines += told
                if (face := face_of(outcome)) is not None:
                    faces.append(face)
        self.faces += tuple(faces)
        self._did(seat, _throw_of(faces) if faces else tr("Roll"), lines)

    def settle(self) -> None:
        """Supplies the shuffles, draws and dice that are the table's own."""
        while self._seating.table_owes(self.state):
            self._draw()

    def _draw(self) -> tuple[Action, list[Line]]:
        name = self.position.chance_name()
        outcome = self._supply(self.state, name)
        return outcome, self._apply(outcome, name)

    def _apply(self, action: Action, supplied: str | None = None) -> list[Line]:
        self.actions += ((action, supplied),)
        lines = self.position.advance(action, told=True)
        self.tell(*lines)
        return lines

    def _did(self, seat: int | None, label: str, lines: Sequence[Line]) -> None:
        who = "" if seat is None else f"{self.state.names[seat]}: "
        self._deeds += (ActionTaken(seat, who + label, tuple(lines)),)

    def take_as_said(self, action: Action, seat: int) -> None:
        said = Line(
            tr("{name}: {answer} (taken as said)", name=self.state.names[seat], answer=self.state.label(action)), seat
        )
        self.actions += ((action, None),)
        lines = self.position.advance(action, told=True)
        if lines and lines[0].echo:  # the game's own word for the answer would tell it a second time
            said, lines = replace(said, zone=lines[0].zone, short=lines[0].short), lines[1:]
        self.tell(said, *lines)

    def past_defaults(self) -> Iterator["Draft"]:
        """Drafts in which one, two, … harmless answers have been accepted: people do not say "pass", they play on."""
        draft = self
        for _ in range(MOST_DEFAULTS):
            state, default = draft.state, draft.state.prompt().default
            if default is None or state.actor is None or state.actor == CHANCE or self._seating.bot_asked(state):
                return
            action, seat = state.find(default), state.actor
            draft = draft.copy()
            draft.take_as_said(action, seat)
            draft.settle()
            yield draft
