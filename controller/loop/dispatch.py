"""Carries out every intent. Start reading at `Dispatcher.handle`."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from controller import intents
from controller.catalogue import tr
from controller.console.console import Console
from controller.console.table_state import TableState
from controller.events import Clock
from controller.intents import NOTHING_SEEN, Announcement, GameIntent, Intent, Seen, SettingsIntent
from controller.journal.rows import Author
from controller.loop.automatic_turns import AutomaticTurns
from controller.loop.device_test import DeviceTest
from controller.loop.enrolling import enrol, known_kit, name_tag
from controller.loop.presenter import Presenter
from controller.loop.recorder.recorder import Recorder
from controller.loop.voice import Voice
from controller.play.games import Change, ChangeMade
from controller.telling.sound import Sound
from controller.telling.story import story_of
from engine import ROLL, get_game
from engine.errors import Refused, Stale, Unavailable
from engine.language import LANGUAGES, translated
from hardware.profile import Profile


class Source(Enum):
    """Where an intent comes from."""

    PHONE = auto()
    """A phone or a script, or another thread such as the Wi-Fi's."""
    DEVICE = auto()
    """A button or a pad. The recorder has the device's event, from which a replay works the intent out again."""
    TABLE = auto()
    """A bot, a timeout or the game's clock."""


class Dispatcher:
    def __init__(
        self,
        profile: Profile,
        table: TableState,
        console: Console,
        turns: AutomaticTurns,
        device_test: DeviceTest,
        presenter: Presenter,
        recorder: Recorder,
        voice: Voice,
        power_off: Callable[[], None] | None,
        clock: Clock,
    ) -> None:
        self._profile, self._table, self._console, self._turns = profile, table, console, turns
        self._games, self._board, self._notices = table.games, table.board, table.notices
        self._device_test, self._presenter, self._recorder = device_test, presenter, recorder
        self._voice, self._power_off, self._clock = voice, power_off, clock

    def handle(self, intent: Intent, source: Source = Source.PHONE, seen: Seen = NOTHING_SEEN) -> None:
        """Every intent goes through here. One that is refused raises a `PitbossError`."""
        self._refuse_if_stale(seen)
        if source is not Source.DEVICE:
            self._recorder.record(intent, self._clock(), automatic=source is Source.TABLE)
        if source is Source.PHONE and not isinstance(intent, Announcement):
            self._notices.drop_refusal()

        # The first two kinds touch neither the game nor the board, so a landing goes on waiting.
        if isinstance(intent, Announcement):
            self._announce(intent)
        elif isinstance(intent, SettingsIntent):
            self._do_for_settings(intent)
        else:
            for step in self._settle_the_landing(intent):
                change = Change.NONE
                try:
                    if isinstance(step, GameIntent):
                        outcome = self._play_and_save(step)
                        change = outcome.change
                        self._tell(outcome)
                    else:
                        self._do_for_the_table(step)
                finally:
                    self._board.compare(change)
                if change is Change.ANOTHER_GAME:
                    # If a power cut forgot that the board is being cleared, the old pieces would look like moves.
                    self.save_whereabouts()

        self._update_console_and_clock(intent)

    # The stages of `handle`, in their order

    def _refuse_if_stale(self, seen: Seen) -> None:
        match, version = self._games.match, self._games.journal.version
        if seen.game_id is not None and seen.game_id != (match.id if match else 0):
            if match is None:
                raise Stale(tr("No game is on the table now, so nothing was done"))
            raise Stale(tr("Another game is on the table now, so nothing was done"))
        if seen.version is not None and seen.version != version:
            raise Stale(
                tr(
                    "The game has moved on: its version is {now}, not {seen}. Look again",
                    now=str(version),
                    seen=str(seen.version),
                )
            )
        set_up_moved_on = seen.set_up_step not in (None, self._console.set_up.step_number)
        enrolment_moved_on = seen.enrolled not in (None, self._table.enrolment.progress[0])
        lesson = self._console.teaching.view
        lesson_moved_on = seen.lesson_page not in (None, lesson and lesson.index)
        if set_up_moved_on or enrolment_moved_on or lesson_moved_on:
            raise Stale(tr("The table had just moved on, so nothing was done. Look again"))

    def _settle_the_landing(self, intent: Intent) -> list[Intent]:
        """Returns what is to be carried out: the landing's move if it counts, and the intent if it still applies."""
        landing = self._board.landing
        if landing is None and isinstance(intent, intents.Settle):
            return []
        steps = self._board.settle_before(intent)
        if not steps:
            if landing is not None and landing.question is not None:
                self._notices.approve()  # It was no move, so the question leaves the displays.
            self._board.compare()
        return steps

    def _play_and_save(self, intent: GameIntent) -> ChangeMade:
        """A step is first played on a draft, which is a copy of the game. It is on disk when this returns."""
        games, board = self._games, self._board.report()
        match intent:
            case intents.Act(actions, author):
                return games.commit(games.playing().draft_of(actions), author, board)
            case intents.PlayForSomebody(actions, author):
                return games.commit(games.draft_for_somebody(actions, author), author, board)
            case intents.PlayCard(action):
                return games.commit(games.draft_of_card(action), Author.PERSON, board)
            case intents.TakeTurn(seat):
                return games.commit(games.draft_up_to(seat), Author.PERSON, board)
            case intents.Commit(draft, author, rest):
                return games.commit(draft, author, board, rest)
            case intents.Undo(to):
                return games.undo(to, board)
            case intents.Redo():
                return games.redo(board)
            case intents.Start(game, players, options, names, bots, dice, clock, title, teams, sheet):
                setup = games.boards.set_up(get_game(game), players, options, names, title, teams, sheet)
                return games.start(setup, bots, dice, clock)
            case intents.Resume(game_id):
                return games.resume(game_id, board)
            case intents.Discard(game_id):
                return games.discard(game_id)
            case intents.Rename(seat, name):
                return games.rename(seat, name)
            case intents.SeatBot(seat, bot):
                return games.seat_bot(seat, bot, board)
            case intents.PauseClock(paused):
                return games.pause_clock(paused)
        raise TypeError(f"{intent} has no case in the dispatcher")

    def _tell(self, outcome: ChangeMade) -> None:
        if outcome.change in (Change.JUMP, Change.ANOTHER_GAME):
            self._notices.forget_the_game()
        if (draft := outcome.draft) is not None:
            bot_is_next = self._games.playing().seating.bot_asked(draft.state) is not None
            story = story_of(draft, bot_is_next)
            self._notices.tell_story(outcome.text, story, cut_in=outcome.author is not Author.BOT)
        elif outcome.change is Change.JUMP:
            self._notices.tell(outcome.text, Sound.ACCEPTED)
        else:
            self._notices.tell(outcome.text)
        self._table.tips.follow(self._games.match, jumped=outcome.change is Change.JUMP)

    def _update_console_and_clock(self, intent: Intent) -> None:
        if isinstance(intent, intents.Start | intents.Resume):
            self._table.enrolment.cancel()
            self._table.tags.reread_preset()
            if not self._profile.has.devices:
                self._board.tracker.dismiss_reminders()  # A table of phones has no pieces to lay out.
                self._board.compare()
        if _is_a_roll(intent):
            self._console.note_roll()
        self._console.refresh()
        if self._console.set_up.view:
            self._notices.skip()  # The set-up says the same as the opening scenes, at the pace of people's hands.
        self._turns.follow_the_clock()

    # Intents that do not change the game

    def _do_for_the_table(self, intent: Intent) -> None:
        table = self._table
        match intent:
            case intents.PiecesMoved():
                self._board.tracker.dismiss_reminders()
            case intents.Enrol():
                enrol(table, intent)
            case intents.EnrolTag(uid):
                names_before = table.tags.names
                table.enrolment.tap(uid)
                self._console.note_enrolled(uid)
                self._advise(self._board.tracker.take_in_new_tags(names_before))
            case intents.NameTag(uid, tag):
                names_before = table.tags.names
                name_tag(table, uid, tag)
                self._advise(self._board.tracker.take_in_new_tags(names_before))
            case intents.ChangeCode():
                table.access.change_code()
            case intents.MakeOwnerCode():
                table.access.make_owner_code()
            case intents.ChangeNetwork():
                if table.connection.wifi is None:
                    raise Refused(tr("This table does not look after its network"))
                self._notices.remark(table.connection.wifi.request(intent))
                table.connection.refresh()
            case intents.ShutDown() if self._power_off is not None:
                self._power_off()
                self._notices.tell(tr("Shutting down. Unplug when the Pi's green light has stopped"))

    def _advise(self, advice: str) -> None:
        if advice:
            self._notices.tell(advice, Sound.ACCEPTED)

    def _announce(self, intent: Announcement) -> None:
        notices = self._notices
        match intent:
            case intents.Remark(text):
                notices.remark(translated(text))
            case intents.Refuse(reason, quietly):
                notices.refuse(reason, quietly)
            case intents.GiveHint(label):
                notices.remark(self._games.log_hint(label))
            case intents.WaitFor(phone, seconds, seat):
                notices.wait_for(phone, seconds, seat)
            case intents.Warn(text, seat):
                notices.remark(text)
                notices.give_cue("warning", seat, Sound.REFUSED)
            case intents.Approve():
                notices.approve()
            case intents.HoldBack():
                # Words would cover the very screen that has to be read, so this is only sounded.
                notices.give_cue(Sound.REFUSED.value, beep=Sound.REFUSED)
            case intents.StepSetUp(command):
                if command != "back":
                    self._board.end_clearing()
                self._console.set_up.go(command)
            case intents.SwitchTips(on):
                self._games.playing()  # With no game on the table, this refuses.
                self._table.tips.switch(on)
                notices.remark(tr("Tips are on for this game") if on else tr("Tips are off for this game"))
            case intents.TurnLesson(command, game):
                self._console.teaching.turn(command, game)
                self._presenter.rouse()
            case intents.SkipShowing():
                notices.skip()

    def _do_for_settings(self, intent: SettingsIntent) -> None:
        match intent:
            case intents.SetPreferences(changes):
                language_before = self._table.settings.current.language
                self._table.settings.change(changes)
                if self._table.settings.current.language != language_before:
                    self._change_language()
                self._set_countdown()
                if "sound" in changes:
                    self._notices.approve()  # People hear at once what they have chosen.
            case intents.AddSomeGames(incoming, so_far):
                journal = self._games.journal
                tags_before, version_before = so_far.tags, journal.version
                incoming.add_some_to(journal, so_far)
                if so_far.tags != tags_before:
                    self._table.tags.reread()
                if journal.version != version_before:  # The backup has replaced the game that is on the table.
                    self.take_up_last_game()
            case intents.BeginTest(listener, withheld):
                self._device_test.begin(listener, withheld)
            case intents.EndTest():
                self._device_test.end()
        self._presenter.rouse()

    def _change_language(self) -> None:
        """What is waiting for an answer is said again. What has been played stays as it was told."""
        table, match = self._table, self._games.match
        self._voice.follow_the_setting()
        if match is not None:
            match.describe_undo()
        self._board.reword_the_landing()
        table.tips.reword()
        if table.enrolment.current:
            table.enrolment.reword(known_kit(table))
        self._notices.tell(tr("Language: {language}", language=LANGUAGES[table.settings.current.language]))

    def _set_countdown(self) -> None:
        chosen = self._table.settings.current.countdown_ms
        self._board.countdown.seconds = (self._profile.settle_ms if chosen is None else chosen) / 1000

    # Loading and saving, which nobody asks for

    def load_settings(self) -> None:
        self._table.settings.load()
        self._voice.follow_the_setting()
        self._set_countdown()

    def take_up_last_game(self) -> None:
        """At start, and whenever the journal has been rescued or restored."""
        try:
            if outcome := self._games.reload():
                self._tell(outcome)
        finally:
            self._board.compare()

    def save_whereabouts(self) -> None:
        """Pieces also move between steps. Nothing is saved during a landing, or each square would cost a write."""
        if self._board.tracker.unsaved and self._board.landing is None:
            with suppress(Unavailable):  # The next step will say so, and carries the whereabouts with it.
                self._games.save_whereabouts(self._board.tracker.take_unsaved())


def _is_a_roll(intent: Intent) -> bool:
    if isinstance(intent, intents.Act):
        return ROLL in intent.actions
    return isinstance(intent, intents.TakeTurn) or intent == intents.PlayCard(ROLL)
