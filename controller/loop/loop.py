"""The game loop. In each round it takes the waiting inputs, lets time pass, and publishes the result."""

from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Final

from controller.access import Access
from controller.console.console import Console
from controller.console.table_state import TableState
from controller.devices.worker import Worker
from controller.events import Clock
from controller.journal.folder import DataFolder
from controller.loop.automatic_turns import AutomaticTurns
from controller.loop.device_inputs import DeviceInputs
from controller.loop.device_test import DeviceTest
from controller.loop.dispatch import Dispatcher, Source
from controller.loop.inbox import DamageFound, FromDevice, GameCrashed, Inbox, Job, Message, Request
from controller.loop.presenter import Presenter
from controller.loop.publish import Publisher
from controller.loop.recorder.recorder import Recorder
from controller.loop.recovery import Recovery
from controller.loop.thinker import Thinker
from controller.loop.voice import Voice
from controller.network.connection import Connection
from controller.outputs import Outputs
from controller.outputs.snapshot.state_json import Snapshot
from controller.play.boards import Boards
from controller.play.games import Games
from controller.sensing.board import SensedBoard
from controller.sensing.enrolment import Enrolment
from controller.sensing.tags import Tags
from controller.settings import SettingsStore
from controller.telling.notices import Notices
from controller.telling.tips import Tips
from engine.language import translated
from hardware.profile import Profile

LONGEST_WAIT: Final = 1.0
SAVING_SECONDS: Final = 0.05
"""Where the pieces are is saved this long after the table has answered, so that the answer goes out first."""
ENROLMENT_SECONDS: Final = 600.0
"""An enrolment that is left open ends, before somebody's tap to roll renames their pawn."""


class GameLoop(Worker):
    """Other threads may use `inbox`, `snapshot` and `publisher.wait`. All changes happen on the loop's own thread."""

    def __init__(
        self,
        *,
        profile: Profile,
        folder: DataFolder,
        inbox: Inbox,
        tags: Tags,
        access: Access,
        connection: Connection,
        thinker: Thinker,
        clock: Clock,
        rng: Random,
        show: Callable[[Outputs], None],
        power_off: Callable[[], None] | None,
        feed_watchdog: Callable[[], None],
        acts_by_itself: bool,
    ) -> None:
        """Unless it `acts_by_itself`, no bot plays and no time runs out. A replay has all of that on its tape."""
        super().__init__("game", (), clock, inbox.post_event)
        self.wake = inbox.wake
        self.profile, self.folder, self.inbox, self.thinker = profile, folder, inbox, thinker
        self.tags, self.access, self.connection = tags, access, connection
        self._feed_watchdog, self._acts_by_itself = feed_watchdog, acts_by_itself

        self.games = Games(folder.journal, Boards(folder.path), rng, clock)
        self.board = SensedBoard(self.games, tags, profile.pad_names, clock, profile.settle_ms / 1000)
        self.notices = Notices(clock)
        self.table = table = TableState(
            games=self.games,
            board=self.board,
            tags=tags,
            enrolment=Enrolment(tags, self.notices),
            notices=self.notices,
            tips=Tips(folder.journal, clock),
            settings=SettingsStore(folder.journal),
            access=access,
            connection=connection,
            health={},
            can_shut_down=power_off is not None,
        )
        self.console = console = Console(table, profile, clock)
        self.device_test = test = DeviceTest(clock)
        self.turns = turns = AutomaticTurns(table, console, test, thinker, clock)
        self.presenter = presenter = Presenter([display.name for display in profile.displays], clock)
        self.publisher = Publisher(table, console, turns, test, presenter, show, inbox.report_crash)
        self.recorder = recorder = Recorder(table, console, presenter, clock)
        self._voice = voice = Voice(table.settings)
        self.dispatcher = Dispatcher(profile, table, console, turns, test, presenter, recorder, voice, power_off, clock)
        self._recovery = Recovery(folder, table, self.dispatcher, self.publisher)
        self._device_inputs = DeviceInputs(table, console, test, presenter, recorder, self.dispatcher, self._recovery)
        self._unanswered: Future[Snapshot] | None = None
        """The answer to a phone's request that has been carried out, but not yet published."""

    @property
    def snapshot(self) -> Snapshot:
        return self.publisher.snapshot

    def resume(self, warning: str = "") -> None:
        """Takes up the table's settings and its last game. Call it before the first step."""
        with self._voice.speaking():
            with self._recovery.guarded(quietly=True):
                self.dispatcher.load_settings()
                self.dispatcher.take_up_last_game()
            if news := " ".join(translated(each) for each in (self.folder.news, warning) if each):
                self.notices.alarm(news, quietly=True)
            self.recorder.end_round()

    def close(self) -> None:
        self.games.save_clock()
        self.table.tips.save()

    def step(self) -> float:
        """One round. Returns the seconds until the next is due, if no input comes first."""
        with self._voice.speaking():
            return self._round()

    def _round(self) -> float:
        shown_before = self.presenter.outputs
        try:
            self.connection.refresh()
            while message := self.inbox.take():
                # These are guarded apart, so that a menu which cannot be made does not lose the message.
                with self._recovery.guarded():
                    self._answer_the_phone()
                    self.console.refresh()
                with self._recovery.guarded():
                    self._take(message)
            self._let_time_pass()
            scene_ends = self.notices.tick()
            displays_change = self._recovery.publish_safely()
            self._answer_the_phone(is_published=True)
        finally:
            self._answer_the_phone()
        due = [scene_ends, displays_change]
        if self.presenter.outputs is shown_before:
            self.dispatcher.save_whereabouts()
            self.table.tips.save()
        elif self.board.tracker.unsaved or self.table.tips.unsaved:
            due.append(self.clock() + SAVING_SECONDS)
        self.recorder.end_round()
        self._feed_watchdog()
        return self._seconds_until_next_round(due)

    def _take(self, message: Message) -> None:
        match message:
            case FromDevice(event, when):
                self._device_inputs.take(event, when)
            case Request(intent, seen, answer) if answer.set_running_or_notify_cancel():
                with self._recovery.errors_go_to(answer):
                    self.dispatcher.handle(intent, Source.PHONE, seen)
                    self._unanswered = answer
            case Job(work, outcome) if outcome.set_running_or_notify_cancel():
                with self._recovery.errors_go_to(outcome):
                    result = work()
                    self._recovery.publish_safely()
                    outcome.set_result(result)
            case DamageFound(damage):
                self._recovery.rescue_once(damage)
            case GameCrashed(error):
                self._recovery.set_game_aside(error)

    def _let_time_pass(self) -> None:
        """Scenes end, a landing that has rested counts, bots play and clocks run."""
        # The presenter has not yet heard of a request that is still unanswered, and would take the table for idle.
        is_abandoned = not self._unanswered and self.presenter.idle_seconds > ENROLMENT_SECONDS
        if self.table.enrolment.current and is_abandoned:
            self.table.enrolment.stop()
        self.notices.tick()
        with self._recovery.guarded():
            for intent in self.board.tick():
                self._answer_the_phone()
                self.dispatcher.handle(intent, Source.DEVICE)
        with self._recovery.guarded():
            self.console.refresh()
            if self._acts_by_itself:
                for intent in self.turns.tick():
                    self._answer_the_phone()
                    self.dispatcher.handle(intent, Source.TABLE)
            self.games.tick(paused=self.console.is_busy_with_the_table)

    def _answer_the_phone(self, is_published: bool = False) -> None:
        """A phone gets the snapshot of its own request, so this is called before anything else is carried out."""
        if answer := self._unanswered:
            self._unanswered = None
            try:
                if not is_published:
                    self._recovery.publish_safely()
            finally:
                answer.set_result(self.snapshot)

    def _seconds_until_next_round(self, also_due: list[float | None]) -> float:
        due = [*also_due, self.board.next_look(), self.turns.due, self.console.due()]
        if self._acts_by_itself and (timekeeper := self.games.timekeeper):
            due.append(timekeeper.due())
        now = self.clock()
        waits = [time - now for time in due if time is not None]
        return max(0.0, min([LONGEST_WAIT, *waits]))
