"""Explains each thing once in a game, when it first comes up, if somebody at the table is new to that game.

A tip only stands beside the question. It is no step and no scene, so nothing waits for it.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from controller.events import Clock
from controller.journal.newcomers import has_a_newcomer
from controller.journal.writer import Journal
from controller.play.match import Match
from engine.errors import Unavailable
from engine.views import Tip

READING_SECONDS: Final = 10.0
"""A tip outlasts its question for this long, unless another needs its place."""
ROW: Final = "tips"
"""The row of the journal's `settings` table. For each game's key it has the topics given, and what people chose."""
GAMES_KEPT: Final = 20


class Tips:
    def __init__(self, journal: Journal, clock: Clock) -> None:
        self._journal, self._clock = journal, clock
        self._take_up(None)

    def _take_up(self, match: Match | None) -> None:
        self._match, self._key = match, self._journal.header(match.id).key if match else ""
        stored = self._stored().get(self._key, {}) if match else {}
        self._given: set[str] = set(stored.get("given", ()))
        self._chosen: bool | None = stored.get("on")
        """Whether people have switched tips on or off for this game. None leaves it to who is playing."""
        self._for_newcomers = self._game_has_tips = self.unsaved = False
        self._is_disabled = False
        self._people: object = None
        self._position: object = None
        self._since = 0.0
        self.current: Tip | None = None

    def _stored(self) -> dict[str, Any]:
        stored = self._journal.setting(ROW)
        return stored if isinstance(stored, dict) else {}

    @property
    def are_on(self) -> bool | None:
        """None where there are none to give."""
        if self._is_disabled or not self._game_has_tips:
            return None
        return self._for_newcomers if self._chosen is None else self._chosen

    def follow(self, match: Match | None, jumped: bool = False) -> None:
        """Call it after every change of the game. `jumped` says that it was an undo or a redo."""
        if match is not self._match:
            self.save()
            self._take_up(match)
        if match is None:
            return
        people = match.setup.typed_names, match.seating.bots
        if people != self._people:
            self._people = people
            self._for_newcomers = has_a_newcomer(self._journal, match.id, match.setup.game.name, *people)
        if self._position != self._position_of(match):
            self._choose(match, jumped)
            self._position = self._position_of(match)  # Choosing may have shown that the game has tips.

    def _position_of(self, match: Match) -> object:
        """A tip is chosen afresh only when this changes."""
        return match.steps, match.jumps, match.seating.bots, self.are_on

    def _choose(self, match: Match, jumped: bool) -> None:
        state = match.state
        is_over = match.stranded or state.actor is None
        offered = () if is_over or state.asked() is None else state.tips()
        self._game_has_tips = self._game_has_tips or bool(offered)
        if self.current and self._clock() - self._since >= READING_SECONDS and not jumped:
            self._retire()
        if jumped or is_over or not self.are_on:
            self.current = None  # After an undo, what it explains has not come up after all.
        if not self.are_on or match.seating.bot_asked(state):
            return
        tip = next((tip for tip in offered if tip.topic not in self._given), None)
        if tip and not (self.current and self.current.topic == tip.topic):
            self._retire()
            self.current, self._since = tip, self._clock()

    def reword(self) -> None:
        """The language has changed. A tip that has outlasted its question goes, and is given when next it comes up."""
        if self.current and self._match:
            offered = self._match.state.tips() if self._match.state.asked() is not None else ()
            self.current = next((tip for tip in offered if tip.topic == self.current.topic), None)

    def _retire(self) -> None:
        if self.current:
            self._given.add(self.current.topic)
            self.current, self.unsaved = None, True

    def switch(self, on: bool) -> None:
        """For the rest of this game."""
        self._chosen, self.unsaved = on, self._match is not None
        self.follow(self._match)

    def save(self) -> None:
        """It is called once the table has answered, so that no move waits for this write."""
        if not self.unsaved:
            return
        self.unsaved = False
        with suppress(Unavailable):  # The worst that can follow is that a tip is given again after a restart.
            others = [(key, each) for key, each in self._stored().items() if key != self._key]
            this = {"given": sorted(self._given), "on": self._chosen}
            self._journal.set(ROW, dict([*others, (self._key, this)][-GAMES_KEPT:]))

    def remembered(self) -> dict[str, Any]:
        """For a problem report, since a tip decides what Prev does."""
        on = self._for_newcomers if self._chosen is None else self._chosen
        showing = self.current and self.current.topic
        return {"on": on, "given": sorted(self._given), "showing": showing, "since": self._since}

    def recall(self, remembered: Mapping[str, Any] | None) -> None:
        """A report that says nothing of tips was made by a table that gave none."""
        if remembered is None:
            self._is_disabled, self.current = True, None
            return
        self._chosen, self._given = bool(remembered["on"]), set(remembered["given"])
        self.current = Tip(remembered["showing"], "an earlier tip") if remembered["showing"] else None
        self._since = float(remembered["since"])
        if match := self._match:
            self._position = self._position_of(match)
