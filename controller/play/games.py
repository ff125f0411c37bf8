"""The table's game, and the only code that changes it. Each change is on disk before it returns."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from random import Random
from typing import Any, Final

from controller.catalogue import tr
from controller.events import Clock
from controller.journal.calendar import Calendar
from controller.journal.faults import damaged
from controller.journal.rows import Author, Dice, RestOfMove
from controller.journal.writer import Journal
from controller.play.blame import game_to_blame
from controller.play.boards import Boards
from controller.play.clock.game_clock import GameClock
from controller.play.clock.timekeeper import Timekeeper
from controller.play.draft import Draft, Seating, sentences
from controller.play.match import Match
from controller.play.places import everything
from controller.play.titles import KnownTitle, played_titles
from engine import ROLL, DataError, Game, IllegalAction, SetupError
from engine.bots import bot_name
from engine.caches import empty_caches
from engine.errors import Refused, Unavailable, quoted, suggest
from engine.game import Setup
from engine.layout import Layout
from engine.views import Line

MOST_TITLES: Final = 12


class Change(Enum):
    """What became of the game. The board's guidance depends on it."""

    NONE = auto()
    STEP_BY_PERSON = auto()
    STEP_BY_TABLE = auto()
    """A bot's step, or one that the table took by itself."""
    JUMP = auto()
    """An undo or a redo."""
    ANOTHER_GAME = auto()


@dataclass(frozen=True)
class ChangeMade:
    change: Change
    text: str
    draft: Draft | None = None
    """The step that was saved, if there was one."""
    author: Author = Author.PERSON


@dataclass(frozen=True)
class BoardReport:
    """What a change of the game needs to know about the physical board."""

    whereabouts: Mapping[str, Any]
    """Saved with the change, so that the two never differ after a power cut."""
    unplayed: Sequence[str] = ()
    """Actions for a move that a piece has made early. They are added to the next step if it makes them legal."""


def refuse_for_bot(match: Match) -> None:
    if match.seating.bot_asked(match.state):
        raise IllegalAction(tr("It's {name}'s turn", name=match.setup.names[match.state.asked() or 0]))


def _read_bots(bots: Sequence[str | None], players: int) -> tuple[str | None, ...]:
    if len(bots) > players:
        raise SetupError(
            tr("There are {count} entries in bots, for {players} players", count=len(bots), players=players)
        )
    given = [None if bot is None else bot_name(bot) for bot in bots]
    return tuple(given + [None] * (players - len(given)))


class Games:
    def __init__(self, journal: Journal, boards: Boards, rng: Random, clock: Clock) -> None:
        self.journal, self.boards, self._rng, self._clock = journal, boards, rng, clock
        self.calendar = Calendar(journal, clock)
        journal.date = self.calendar.now
        self.match: Match | None = None
        self._timekeeper: Timekeeper | None = None
        self._recalled_titles: list[KnownTitle] | None = None

    @property
    def timekeeper(self) -> Timekeeper | None:
        """None unless the game on the table has a clock."""
        match = self.match
        if match is None or not match.clock:
            self._timekeeper = None
        elif self._timekeeper is None or self._timekeeper.match is not match:
            clock = GameClock.of(match.clock, match.setup.players)
            self._timekeeper = Timekeeper(match, clock, self._clock) if clock else None
        return self._timekeeper

    def playing(self) -> Match:
        if self.match is None:
            raise IllegalAction(tr("No game has been started"))
        return self.match

    def reload(self) -> ChangeMade | None:
        """Takes up whichever game the table had last."""
        self.match = None
        current = self.journal.setting("current")
        if current is None:
            return None
        try:
            self.match = self._open(current)
        except (LookupError, TypeError, AttributeError) as error:
            if game_to_blame(error):
                raise
            raise damaged(repr(error)) from error
        return ChangeMade(Change.NONE, _resumed(self.match))

    def set_aside(self) -> None:
        """Leaves the table without a game. The one that it had stays in the journal."""
        if self.match is not None and self.match.clock:
            with suppress(Unavailable):  # The timekeeper is not asked, since it would call the game's faulty code.
                self.match.save_clock()
        self.match = None
        with suppress(Unavailable):  # it will then be set aside again at the next start
            self.journal.set("current", None)

    def latest_titles(self) -> list[KnownTitle]:
        """Those that the buttons offer first."""
        if self._recalled_titles is not None:
            return self._recalled_titles
        return played_titles(self.journal, self.boards)[:MOST_TITLES]

    def recall_titles(self, titles: list[KnownTitle]) -> None:
        """For a replay, whose journal lacks the games that these come from."""
        self._recalled_titles = titles

    def layout_of(self, game: Game) -> Layout:
        """If that game is on the table, it may have a board of its own."""
        if self.match is not None and self.match.setup.game is game:
            return self.match.state.layout
        return game.board().layout

    def save_whereabouts(self, whereabouts: Mapping[str, Any]) -> None:
        if self.match is not None:
            self.journal.save_whereabouts(self.match.id, whereabouts)

    def tick(self, paused: bool) -> None:
        """Call it after each round of inputs. Time does not count as play while the table is `paused`."""
        self.calendar.tick()
        if self.match is not None:
            self.match.stopwatch.pause(paused or bool(self.timekeeper and self.timekeeper.paused))
            self.match.keep_throws()

    # Undo and redo

    def undo(self, to: int | None, board: BoardReport) -> ChangeMade:
        if self.match is None:
            raise Refused(tr("There is nothing to undo"))
        self._bring_clock_up_to_date()
        return ChangeMade(Change.JUMP, tr("Undone: {steps}", steps=self.match.undo(board.whereabouts, to)))

    def redo(self, board: BoardReport) -> ChangeMade:
        if self.match is None:
            raise Refused(tr("There is nothing to redo"))
        self._bring_clock_up_to_date()
        return ChangeMade(Change.JUMP, tr("Redone: {steps}", steps=self.match.redo(board.whereabouts)))

    # Starting and resuming

    def _open(self, game_id: int) -> Match:
        try:
            return Match(self.journal, game_id, self._rng, self._clock)
        except (SetupError, DataError) as error:
            raise Refused(
                tr("Game {id} cannot be played here, though its log can be read. {error}", id=str(game_id), error=error)
            ) from None

    def start(
        self, setup: Setup, bots: Sequence[str | None], dice: str, clock: Mapping[str, object] | None
    ) -> ChangeMade:
        if reason := setup.board.why_not_options(setup.options):
            raise SetupError(reason)
        if dice not in set(Dice):
            raise SetupError(
                tr("There is no dice mode {dice}. {advice}", dice=quoted(dice), advice=suggest(dice, Dice))
            )
        seating = Seating(Dice(dice), _read_bots(bots, setup.players))
        stored_clock = None if clock is None else GameClock.new(clock, setup.players).stored()
        pieces = everything(setup.board.layout, setup.start().placement())
        opening = sentences([tr("A new game of {title}", title=setup.title), *pieces])
        date = self.calendar.now()
        self.save_clock()
        empty_caches()
        self.match, draft = Match.begin(
            self.journal, setup, seating, self._rng, opening, self._clock, date, stored_clock
        )
        self.calendar.game_started(self.match.id)
        return ChangeMade(Change.ANOTHER_GAME, draft.upshot(), draft)

    def resume(self, game_id: int, board: BoardReport) -> ChangeMade:
        self.save_clock()
        match = self._open(game_id)
        on_the_board = self.match is not None and self.match.id == game_id
        # If the board has served another game since this one, nothing is known of where its pieces lie.
        match.seat(match.seating.bots, board.whereabouts if on_the_board else {})
        self.match = match
        return ChangeMade(Change.ANOTHER_GAME, _resumed(match))

    def save_clock(self) -> None:
        """Call it before a game is shelved or backed up, or the time since its last step would come back with it."""
        if self.timekeeper is not None:
            self.timekeeper.save()

    def _bring_clock_up_to_date(self) -> None:
        if self.timekeeper is not None:
            self.timekeeper.bring_up_to_date()

    def pause_clock(self, paused: bool) -> ChangeMade:
        if self.timekeeper is None:
            raise Refused(tr("There is no clock in this game"))
        self.timekeeper.pause(paused)
        return ChangeMade(Change.NONE, tr("The clock is paused") if paused else tr("The clock is running"))

    def discard(self, game_id: int) -> ChangeMade:
        self.save_clock()
        self.journal.discard(game_id)
        if self.match is not None and self.match.id == game_id:
            self.match = None
        return ChangeMade(Change.NONE, tr("Game {id} is discarded", id=str(game_id)))

    def seat_bot(self, seat: int, bot: str | None, board: BoardReport) -> ChangeMade:
        match = self.playing()
        if not 0 <= seat < match.setup.players:
            raise SetupError(tr("There is no seat {seat} in this game", seat=quoted(seat)))
        return ChangeMade(Change.NONE, match.hand_over(seat, None if bot is None else bot_name(bot), board.whereabouts))

    def rename(self, seat: int, name: str) -> ChangeMade:
        return ChangeMade(Change.NONE, self.playing().rename(seat, name))

    def log_hint(self, label: str) -> str:
        """Writes into the log what the asked player was advised, and returns that line."""
        match = self.playing()
        seat = match.state.asked() or 0
        line = Line(tr("A hint for {name}: {move}", name=match.setup.names[seat], move=label), seat)
        match.note(line)
        return line.text

    # Playing

    def draft_for_somebody(self, actions: Sequence[str], author: Author) -> Draft:
        match = self.playing()
        draft, seat = match.draft(), match.state.asked()
        if author is Author.TABLE and actions and seat is not None:
            text = tr("Time is up for {name}", name=match.setup.names[seat])
            draft.tell(Line(text, seat, beat=True, short=tr("Time is up")))
        draft.settle()
        return draft.after(actions)

    def draft_of_card(self, action: str) -> Draft:
        match = self.playing()
        if action not in match.state.table_actions():
            refuse_for_bot(match)
        now = match.draft()
        for draft in chain([now], now.past_defaults()):
            if action in draft.legal and not match.seating.bot_asked(draft.state):
                return draft.after([action])
        return now.after([action])

    def draft_up_to(self, seat: int | None) -> Draft:
        match = self.playing()
        for draft in match.draft().past_defaults():
            if draft.state.asked() == seat and not match.seating.bot_asked(draft.state):
                return draft.after([ROLL]) if ROLL in draft.legal else draft
        asked = match.state.asked()
        if asked is None:
            raise IllegalAction(match.state.prompt().text)
        raise IllegalAction(tr("It's {name}'s turn", name=match.setup.names[asked]))

    def commit(self, draft: Draft, author: Author, board: BoardReport, rest: RestOfMove | None = None) -> ChangeMade:
        """Saves the draft as the game's next step."""
        if board.unplayed:
            with suppress(IllegalAction):  # Guidance will then say where the piece belongs.
                draft = draft.after(board.unplayed)
        self._bring_clock_up_to_date()
        self.playing().commit(draft, author, rest, board.whereabouts)
        change = Change.STEP_BY_PERSON if author is Author.PERSON else Change.STEP_BY_TABLE
        return ChangeMade(change, draft.upshot(), draft, author)


def _resumed(match: Match) -> str:
    if match.stranded:
        return tr("The rules have been corrected since this game's last moves. Undo them to play on")
    if match.standing.finished:
        return match.state.prompt().text  # The log may give the result under an old name, or in another language.
    return sentences([tr("Game resumed"), *(line.text for line in match.recent[-1].lines[-2:])])
