"""The daemon as the web app sees it. Changes queue for the loop; old games are read on the caller's own thread."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import asdict
from functools import partial

import engine
from controller.catalogue import tr
from controller.intents import (
    Act,
    Answer,
    ChangeNetwork,
    Discard,
    Enrol,
    GiveHint,
    Intent,
    NameTag,
    PauseClock,
    PiecesMoved,
    Redo,
    Rename,
    Resume,
    SeatBot,
    Seen,
    Start,
    StepSetUp,
    SwitchTips,
    TurnLesson,
    Undo,
    WaitFor,
)
from controller.journal.reader import reading_or_rescuing
from controller.loop.loop import GameLoop
from controller.loop.recorder.log import LATEST
from controller.loop.recorder.report import copy_of, write_report
from controller.network.countries import countries_in_language
from controller.outputs.snapshot.state_json import Snapshot
from controller.play.clock.game_clock import CLOCKS
from controller.play.lessons import lesson_here
from controller.play.renaming import rename_stored
from controller.play.titles import installed_titles
from controller.service.client import LoopClient
from controller.service.owner.owner import OwnerService
from controller.service.phones.dice_modes import dice_on_offer
from controller.service.phones.hints import Hints
from controller.service.phones.past import StoredGames
from engine.bots import BOTS
from engine.errors import Refused, Unavailable
from engine.language import speaking, translated
from engine.layout import Layout
from engine.lesson import Page
from engine.options import Option
from engine.stored_words import shown_title
from web.table import Json, NewGame, Printouts


class TableService:
    """Implements `web.table.Table`."""

    def __init__(self, loop: GameLoop, client: LoopClient, owner: OwnerService | None) -> None:
        """A table that is made only to check a game has no `owner`."""
        self._loop, self._games, self._client, self._owner = loop, loop.games, client, owner
        self._hints = Hints(loop.thinker)
        self.game_id: int | None = None
        self.past = StoredGames(loop.games.journal, loop.inbox.report_damage, loop.inbox.call)
        self.has = loop.profile.has

    @property
    def owner(self) -> OwnerService:
        if self._owner is None:
            raise Unavailable(tr("This table has no devices, and so no settings"))
        return self._owner

    @property
    def printouts(self) -> Printouts:
        # Most evenings nothing is printed, so the table starts without the many modules that draw the printables.
        from controller.service.phones import printouts

        return printouts.Printouts(self._loop.profile, self._games.boards, lambda: self.snapshot().status.game)

    @property
    def code(self) -> str:
        return self._loop.access.code

    @property
    def language(self) -> str:
        return self._loop.snapshot.language

    def owner_codes(self) -> Sequence[str]:
        return self._loop.access.owner_codes.good()

    def snapshot(self) -> Snapshot:
        return self._loop.snapshot

    def wait(self, serial: int, seconds: float) -> Snapshot:
        return self._loop.publisher.wait(serial, seconds)

    def about(self, game_id: int | None) -> "TableService":
        """A copy whose requests are stale unless that game is on the table."""
        named = copy(self)
        named.game_id = game_id
        return named

    def _ask(
        self, intent: Intent, version: int | None = None, set_up_step: int | None = None, enrolled: int | None = None
    ) -> Snapshot:
        """Sends the intent with what the phone had seen, so that the loop can refuse it if that is out of date."""
        return self._client.ask(intent, Seen(self.game_id, version, set_up_step, enrolled))

    def new_game(self, request: NewGame) -> Snapshot:
        return self._ask(Start(**vars(request)))

    def act(self, actions: Sequence[str], version: int) -> Snapshot:
        return self._ask(Act(actions), version)

    def undo(self, version: int, to: int | None = None) -> Snapshot:
        return self._ask(Undo(to), version)

    def undo_question(self, to: int) -> str:
        return self._client.call(lambda: self._games.playing().undo_question(to))

    def redo(self, version: int) -> Snapshot:
        return self._ask(Redo(), version)

    def resume(self, game_id: int) -> Snapshot:
        return self._ask(Resume(game_id))

    def discard(self, game_id: int) -> Snapshot:
        return self._ask(Discard(game_id))

    def rename(self, seat: int, name: str) -> Snapshot:
        return self._ask(Rename(seat, name))

    def rename_in(self, game_id: int, seat: int, name: str) -> Snapshot:
        def wherever_it_is() -> None:
            if self._games.match and self._games.match.id == game_id:
                self._loop.dispatcher.handle(Rename(seat, name))
            else:  # Nothing at the table changes, so it is no input of the table's.
                rename_stored(self._games.journal, game_id, seat, name)

        self._client.call(wherever_it_is)
        return self.snapshot()

    def hint(self) -> Json:
        status = self.snapshot().status
        with speaking(status.settings.language):  # It goes into the log.
            hint = self._hints.for_position(status.game, status.version)
        self._ask(GiveHint(hint["label"]), status.version)
        return hint

    def pause(self, by: str, seconds: int, seat: int | None = None) -> Snapshot:
        return self._ask(WaitFor(by, seconds, seat))

    def pause_clock(self, paused: bool) -> Snapshot:
        return self._ask(PauseClock(paused))

    def titles(self) -> list[Json]:
        boards = self._games.boards
        known = (*self.past.played_titles(boards), *installed_titles(boards))
        return [{**asdict(each), "title": shown_title(each.game, each.board, each.title)} for each in known]

    def uses(self, game: str, preset: str) -> set[str]:
        return self._games.boards.uses(engine.get_game(game), preset)

    def presets(self, game: str) -> Mapping[str, str]:
        return self._games.boards.titles(engine.get_game(game))

    def options(self, game: str, players: int, preset: str) -> Sequence[Option]:
        return self._games.boards.options(engine.get_game(game), players, preset)

    def set_up(self, command: str, index: int | None = None) -> Snapshot:
        return self._ask(StepSetUp(command), set_up_step=index)

    def turn_lesson(self, command: str, game: str | None = None, index: int | None = None) -> Snapshot:
        return self._client.ask(TurnLesson(command, game), Seen(lesson_page=index))

    def switch_tips(self, on: bool) -> Snapshot:
        return self._ask(SwitchTips(on))

    def not_a_move(self, piece: str, zone: str) -> Snapshot:
        return self._ask(Answer(None, piece, zone))

    def pieces_moved(self, version: int) -> Snapshot:
        return self._ask(PiecesMoved(), version)

    def seat_bot(self, seat: int, bot: str | None) -> Snapshot:
        return self._ask(SeatBot(seat, bot))

    def enrol(self, command: str, game: str | None = None, tag: str | None = None, done: int | None = None) -> Snapshot:
        if not self.has.pads:
            raise Refused(tr("This table has nothing that could read a piece"))
        return self._ask(Enrol(command, game, tag), enrolled=done)

    def name_tag(self, uid: str, tag: str) -> None:
        self._ask(NameTag(uid, tag))

    def catalogue(self) -> Json:
        return {
            "boards": {name: self._games.boards.names(engine.get_game(name)) for name in engine.game_names()},
            "bots": [{"name": name, "help": translated(text)} for name, text in BOTS.items()],
            "clocks": [{"clock": clock, "label": translated(label)} for clock, label in CLOCKS],
            "dice": dice_on_offer(self.has),
        }

    def lesson(self, game: str) -> Sequence[Page]:
        in_play = self.snapshot().status.game
        setup = in_play.state.setup if in_play else None
        return lesson_here(engine.get_game(game), setup, self._games.boards, self._loop.profile)

    def tags(self) -> Mapping[str, str]:
        return self._loop.tags.names

    def network(self) -> Json | None:
        network = self.snapshot().status.network
        return None if network is None else network.for_the_owner()

    def countries(self) -> Mapping[str, str]:
        return countries_in_language()

    def change_network(self, command: str, name: str = "", password: str = "") -> None:
        self._ask(ChangeNetwork(command, name, password))

    def report(self, with_names: bool = False) -> Json:
        loop, access = self._loop, self._loop.access
        stretches = self._client.call(lambda: copy_of(loop.recorder.tape.stretches))
        health = dict(loop.snapshot.status.devices)
        hidden = (access.code, access.secret, *access.owner_codes.known())
        with reading_or_rescuing(self._games.journal.path, loop.inbox.report_damage) as journal:
            return write_report(stretches, journal, loop.profile, health, list(LATEST.lines), hidden, with_names)

    def wants_date(self) -> bool:
        return self._games.calendar.wants_date()

    def tell_date(self, seconds: int) -> Snapshot:
        self._client.call(partial(self._games.calendar.hear, seconds))
        return self.snapshot()

    def layout(self, game_id: int) -> Layout:
        if (game := self.snapshot().status.game) and game.id == game_id:
            return game.state.layout
        return self.past.layout(game_id)
