"""The console in a game with a score pad: a pawn picks a player, and a card or the buttons change their counter."""

from dataclasses import dataclass, replace
from typing import Final

from controller.catalogue import tr
from controller.console.table_state import TableState
from controller.events import Clock
from controller.intents import Act, Intent, PlayCard
from controller.play.match import Match
from engine import ALL_SEATS, PASS, ROLL, IllegalAction
from engine.colours import colour_word
from engine.corrections import Counter
from engine.score_pad import Payment, ScorePad
from hardware.profile import CONSOLE

THINKING_SECONDS: Final = 30.0
"""How long a pick waits for its sum."""
MORE_SECONDS: Final = 6.0
"""How long it then waits for more, as when 12 is a 10 and a 2."""


@dataclass(frozen=True)
class Picked:
    seat: int
    payee: int | None = None
    """With this, the sum is a payment from `seat`."""
    used: bool = False
    """It has had a sum, so the next pawn starts afresh."""


class ConsoleScoring:
    def __init__(self, table: TableState, clock: Clock) -> None:
        self._table, self._clock = table, clock
        self.picked: Picked | None = None
        self._pawn = ""
        """The UID of the pawn that was tapped last."""
        self._turn: object = None
        self.lapses = 0.0

    def pad(self) -> ScorePad | None:
        """The game's score pad, while it can be used."""
        match = self._table.games.match
        if match is None or match.stranded or match.state.asked() is None or self._table.enrolment.current:
            return None
        return match.state.score_pad()

    def refresh(self) -> None:
        """A pick ends with the turn, or when it has been left alone. It lasts while its pawn lies on the pad.

        Where a card has knocked the player out and so ended their turn, the rest of that blow is still for them.
        """
        if self.picked is None:
            return
        now = self._clock()
        if not self._table.board.pads.presence.lifted(self._pawn, CONSOLE, now):
            self.lapses = max(self.lapses, now + MORE_SECONDS)
        turn_is_over = self._turn != turn_of(self._table.games.match)
        if (turn_is_over and not self._is_out(self.picked)) or now > self.lapses:
            self.picked = None

    def _is_out(self, picked: Picked) -> bool:
        match = self._table.games.match
        return match is not None and match.state.actor is not None and picked.seat in match.state.knocked_out()

    def roll_drops_the_pick(self) -> bool:
        """Roll is the way back from a pick, unless its player has had their steps and it is time to end the turn."""
        if self.picked is None:
            return False
        pad = self.pad()
        ends_the_turn = self.picked.used and pad and pad.turns and pad.steps and not self._is_out(self.picked)
        return not ends_the_turn

    def touch(self) -> None:
        """Somebody is at the buttons, so the pick waits for them."""
        self.lapses = self._clock() + THINKING_SECONDS

    def tap_pawn(self, seat: int, uid: str, pad: ScorePad) -> None:
        """A second pawn before any sum is who gets paid. A third starts again, so a wrong pawn is easily put right."""
        match, before = self._table.games.playing(), self.picked
        if seat >= match.setup.players:
            raise IllegalAction(tr("Nobody plays {colour} in this game", colour=colour_word(ALL_SEATS[seat])))
        if before and pad.payable and not before.used and before.payee is None and before.seat != seat:
            self.picked = Picked(before.seat, payee=seat)
        else:
            self.picked = Picked(seat)
        self._pawn, self._turn = uid, turn_of(match)
        self.touch()

    def drop_the_pick(self) -> None:
        self.picked = None

    def heard_a_sum(self) -> None:
        if self.picked:
            self.picked = replace(self.picked, used=True)
            self.lapses = self._clock() + MORE_SECONDS

    def card(self, name: str, pad: ScorePad) -> Intent:
        if name == PASS and not pad.turns:
            raise IllegalAction(tr("This game has no turns to end"))
        if name not in pad.steps:
            return PlayCard(name)
        match = self._table.games.playing()
        return change_of(match, pad, self.picked or Picked(match.state.asked() or 0), *pad.steps[name])


def turn_of(match: Match | None) -> object:
    return match and (match, match.state.round, match.state.asked(), match.state.actor)


def counters_of(match: Match, seat: int) -> dict[str, Counter]:
    return {each.id: each for each in match.state.adjustable_counters() if each.seat == seat and each.ordinary}


def change_of(match: Match, pad: ScorePad, picked: Picked, counter_id: str, change: int) -> Act:
    """A payment, a step of the asked player's own, or any other change of a counter."""
    counter = counters_of(match, picked.seat)[counter_id]
    if picked.payee is not None:
        return Act([Payment(counter, counters_of(match, picked.payee)[counter_id], abs(change)).action])
    if picked.seat == match.state.asked():
        for action in match.legal:
            if pad.steps.get(action) == (counter_id, change):
                return Act([action])
    return Act([counter.notation(change)])


def next_turn(match: Match) -> Act | None:
    """What Roll does once the throw is made. No pawn ends a turn here, so it does, and throws for whoever is next."""
    default = match.state.prompt().default
    if default is None:
        return None
    following = match.draft().after([default])
    if ROLL in following.legal and not match.seating.bot_asked(following.state):
        return Act([default, ROLL])
    return Act([default])
