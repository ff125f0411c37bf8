"""How a web thread has the game loop do something, and waits until it is done."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, Final, TypeVar

from controller.catalogue import tr
from controller.intents import NOTHING_SEEN, Intent, Seen
from controller.loop.inbox import Inbox
from controller.outputs.snapshot.state_json import Snapshot
from engine.errors import Unavailable

PATIENCE_SECONDS: Final = 20.0

T = TypeVar("T")


def wait_for_the_loop(answer: Future[Any]) -> None:
    """Gives up on a request that the loop has not begun in time. One that it has begun is waited for."""
    wait([answer], PATIENCE_SECONDS)
    if answer.cancel():
        raise Unavailable(tr("The table is not answering, and nothing was done"))


class LoopClient:
    def __init__(self, inbox: Inbox, wait_for: Callable[[Future[Any]], object]) -> None:
        """`wait_for` is `wait_for_the_loop`. In virtual time the loop has no thread, so there it steps the loop."""
        self._inbox, self._wait_for = inbox, wait_for

    def ask(self, intent: Intent, seen: Seen = NOTHING_SEEN) -> Snapshot:
        answer = self._inbox.ask(intent, seen)
        self._wait_for(answer)
        return answer.result()

    def call(self, work: Callable[[], T]) -> T:
        answer = self._inbox.call(work)
        self._wait_for(answer)
        return answer.result()
