"""Runs the game's clock, if it has one. It counts only time that it has seen pass, so a restart costs nobody any."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import Final, NamedTuple

from controller.catalogue import tr
from controller.events import Clock
from controller.journal.rows import Author
from controller.play.clock.game_clock import TURN, ClockFace, GameClock
from controller.play.match import Match
from engine.errors import Refused, Unavailable

TURN_WARNING_SECONDS: Final = 10
BANK_WARNING_SECONDS: Final = 30
UNATTENDED_ROUNDS: Final = 3
"""When the table has answered this many turns of each player's in a row, nobody is there, and the clock pauses."""


class TimeWarning(NamedTuple):
    text: str
    seat: int | None


class Timekeeper:
    """One is made for each game that is taken up."""

    def __init__(self, match: Match, clock: GameClock, now: Clock) -> None:
        self.match, self._now = match, now
        # A game that is taken up again waits until people are back at it.
        self._clock = replace(clock, paused=True) if match.was_taken_up else clock
        self._running: int | None = None
        """The seat that is being charged."""
        self._seen = now()
        self._left_before: float | None = None
        """What that seat had when warnings were last looked for, if it has been charged since."""
        self._steps, self._jumps = match.steps, match.jumps
        self._turns_unattended = 0
        self._news: list[TimeWarning] = []

    @property
    def paused(self) -> bool:
        return self._clock.paused

    @property
    def must_answer(self) -> bool:
        """The asked player has no time left, and the host chose that the table then answers."""
        seat = self._timed_seat()
        return self._clock.answer and not self.paused and seat is not None and self._clock.left[seat] == 0

    def pause(self, paused: bool) -> None:
        if self.match.state.actor is None:
            raise Refused(tr("The game is over"))
        self._charge()
        before = self._clock
        try:
            self._set(replace(before, paused=paused))
            self.match.save_clock()
        except Unavailable:
            self._set(before)
            raise
        self._turns_unattended = 0

    def follow(self, halted: bool) -> None:
        """Charges the time that has passed, and turns to whoever is asked. No time runs while the table is `halted`."""
        self._charge()
        self._follow_steps()
        seat = self._timed_seat()
        stopped = halted or self.paused or seat is None or self._clock.left[seat] == 0
        self._running = None if stopped else seat

    def tick(self, halted: bool) -> list[TimeWarning]:
        """`follow`, and what is to be said about the time."""
        self.follow(halted)
        news, self._news = self._news, []
        if news:
            self.save()
        return news

    def save(self) -> None:
        """Each step carries the clock too. It is never saved just because time passes, which would wear the card."""
        self._charge()
        with suppress(Unavailable):  # The next step will say so.
            self.match.save_clock()

    def bring_up_to_date(self) -> None:
        """Call it before a step is saved, or a restart would give back the time since the clock was last looked at."""
        now, seat = self._now(), self._running
        passed, self._seen = now - self._seen, now
        if seat is not None:
            left = list(self._clock.left)
            if self._left_before is None:
                self._left_before = left[seat]
            left[seat] = max(0.0, left[seat] - passed)
            self._set(replace(self._clock, left=tuple(left)))

    def due(self) -> float | None:
        """When the face next changes."""
        if self._running is None:
            return None
        return self._seen + (self._clock.left[self._running] % 1 or 1) + 0.001

    def face(self) -> ClockFace:
        clock, seat = self._clock, self._timed_seat()
        left = tuple(math.ceil(seconds) for seconds in clock.left)
        low = seat is not None and left[seat] <= self._warning_seconds()
        bots = enumerate(self.match.seating.bots)
        timed = tuple(each == seat or (clock.kind != TURN and bot is None) for each, bot in bots)
        return ClockFace(clock.kind, clock.seconds, clock.answer, left, seat, clock.paused, low, timed, clock.increment)

    def _set(self, clock: GameClock) -> None:
        self._clock, self.match.clock = clock, clock.stored()

    def _timed_seat(self) -> int | None:
        match = self.match
        seat = None if match.stranded else match.state.asked()
        return None if seat is None or match.seating.bots[seat] else seat

    def _warning_seconds(self) -> int:
        usual = TURN_WARNING_SECONDS if self._clock.kind == TURN else BANK_WARNING_SECONDS
        return min(usual, self._clock.seconds // 3)

    def _charge(self) -> None:
        """Brings the clock up to date, and notes any warning that is due."""
        self.bring_up_to_date()
        seat, before, left = self._running, self._left_before, self._clock.left
        self._left_before = None
        if seat is None or before is None or seat != self._timed_seat():
            return  # Whoever has just finished needs no warning.
        name, warning = self.match.setup.names[seat], self._warning_seconds()
        if before > 0 and left[seat] == 0:
            self._news.append(TimeWarning(tr("Time is up for {name}", name=name), seat))
        elif before > warning >= left[seat]:
            self._news.append(TimeWarning(tr("{name} is running out of time", name=name), seat))

    def _follow_steps(self) -> None:
        """A turn lasts for as long as the table asks the same player, within a round. An undo or redo begins one."""
        match, clock = self.match, self._clock
        jumped = match.jumps != self._jumps
        played = match.steps > self._steps and not jumped
        by_a_person = played and match.recent[-1].author is Author.PERSON
        by_the_table = played and match.recent[-1].author is Author.TABLE
        self._steps, self._jumps = match.steps, match.jumps
        if by_a_person or jumped:
            self._turns_unattended = 0
        if clock.increment:
            turns = [match.position.turns.get(each, 0) for each in range(match.setup.players)]
            clock = clock.with_increments(turns, jumped)
            self._set(clock)
        seat = match.state.asked()
        if seat is None or (clock.turn == (match.state.round, seat) and not jumped):
            return
        clock = replace(clock, turn=(match.state.round, seat))
        if clock.kind == TURN:
            clock = replace(clock, left=(clock.seconds,) * len(clock.left))
        if by_a_person:
            clock = replace(clock, paused=False)  # People are playing again, and have forgotten to say so.
        if by_the_table and clock.answer:
            self._turns_unattended += 1
            if self._turns_unattended >= UNATTENDED_ROUNDS * match.seating.bots.count(None) and not clock.paused:
                clock = replace(clock, paused=True)
                self._news.append(TimeWarning(tr("Nobody is playing, so the clock is paused"), None))
        self._set(clock)
