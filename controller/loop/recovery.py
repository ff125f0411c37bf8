"""Keeps the table going when an input is refused, the journal is damaged, or a game's own code crashes."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from controller.catalogue import tr, tr_later
from controller.console.table_state import TableState
from controller.journal.faults import Damaged
from controller.journal.folder import DataFolder
from controller.loop.dispatch import Dispatcher
from controller.loop.publish import Publisher
from controller.play.blame import CRASHES, game_to_blame
from engine import Game, PitbossError
from engine.errors import Refused, Unavailable

log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, folder: DataFolder, table: TableState, dispatcher: Dispatcher, publisher: Publisher) -> None:
        self._folder, self._dispatcher, self._publisher = folder, dispatcher, publisher
        self._games, self._board, self._notices = table.games, table.board, table.notices
        self._rescued: set[tuple[int | None, str]] = set()

    @contextmanager
    def guarded(self, quietly: bool = False) -> Iterator[None]:
        """A refusal is shown at the table, damage starts a rescue, and a game that crashes is set aside."""
        try:
            yield
        except Damaged as damage:
            self._rescue(damage)
        except PitbossError as refusal:
            self._notices.refuse(refusal, quietly)
        except CRASHES as error:
            if self._game_to_blame(error) is None:
                raise
            self.set_game_aside(error)

    @contextmanager
    def errors_go_to(self, answer: Future[Any]) -> Iterator[None]:
        """What a phone asks for is refused on that phone, and the table shows nothing."""
        try:
            yield
        except CRASHES as error:
            if not isinstance(error, PitbossError) and self._game_to_blame(error):
                answer.set_exception(Refused(self.set_game_aside(error)))
                return
            answer.set_exception(error)
            if isinstance(error, Unavailable):
                raise  # Trouble with the disk concerns everybody, so the table shows it too.

    def publish_safely(self) -> float | None:
        """`Publisher.publish`. If drawing the game crashes it, the table is published without the game."""
        try:
            return self._publisher.publish()
        except CRASHES as error:
            if self._game_to_blame(error) is None:
                raise
            self.set_game_aside(error)
            return self._publisher.publish()

    def rescue_once(self, damage: Damaged) -> None:
        """Each damaged place starts one rescue at most, so that looking at an old game cannot fill the disk."""
        place = damage.game, damage.words
        if place not in self._rescued:
            self._rescue(damage)
            if not self._folder.rescue_is_owed:
                self._rescued.add(place)

    def _rescue(self, damage: Damaged) -> None:
        log.error("%s", damage.words)
        with suppress(PitbossError):  # A rescue of many games takes a while, so the displays say so first.
            self._notices.alarm(tr("The journal is damaged. Rescuing it; do not switch off"), quietly=True)
            self.publish_safely()
        try:
            self._folder.recover(damage.game)
            self._dispatcher.take_up_last_game()
            self._notices.alarm(self._folder.news)
        except PitbossError as error:
            self._notices.alarm(error)

    def set_game_aside(self, error: BaseException) -> str:
        """A game whose own code crashes must not take the table with it. Returns what the table says."""
        game, match = self._game_to_blame(error), self._games.match
        title = game.title if game else tr_later("The game")
        log.error("%s crashed", title, exc_info=error)
        if match is None or game in (None, match.setup.game):
            self._games.set_aside()
            self._board.compare()
        news = tr(
            "{title} has a fault ({fault}) and is set aside. What was played is kept under Old games",
            title=title,
            fault=type(error).__name__,
        )
        self._notices.alarm(news)
        return news

    def _game_to_blame(self, error: BaseException) -> Game | None:
        match = self._games.match
        return game_to_blame(error, match.setup.game if match else None)
