"""What a bot would do for the seat that is asked."""

import threading

from controller.catalogue import tr
from controller.loop.thinker import Thinker
from controller.outputs.snapshot.status import GameStatus
from engine import CHANCE, ROLL
from engine.errors import Refused
from engine.language import current_language
from web.table import Json


class Hints:
    """The bot thinks on the caller's thread, once for a position however many ask."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker, self._thinking = thinker, threading.Lock()
        self._latest: tuple[tuple[int, str], Json] | None = None

    def for_position(self, game: GameStatus | None, version: int) -> Json:
        asked = version, current_language()
        with self._thinking:
            if self._latest is None or self._latest[0] != asked:
                self._latest = asked, self._work_out(game)
            return self._latest[1]

    def _work_out(self, game: GameStatus | None) -> Json:
        if game is None or game.asked is None:
            raise Refused(tr("Nobody is asked now, so there is nothing to hint at"))
        state = game.state
        if state.actor == CHANCE:
            if ROLL not in game.legal:
                raise Refused(tr("There is nothing to decide. {prompt}", prompt=state.prompt().text))
            return {"action": str(ROLL), "label": tr("Roll")}
        if not state.setup.game.offers_bots:
            raise Refused(tr("No bot knows how to play {title}", title=state.setup.title))
        action = self._thinker.advise(state)
        return {"action": str(action), "label": state.label(action)}
