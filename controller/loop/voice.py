"""Keeps the loop's thread speaking the table's language."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from controller.settings import SettingsStore
from engine.language import speaking


class Voice:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self._round: ExitStack | None = None

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Goes round all of the loop's work. Afterwards the thread has its own language back."""
        with ExitStack() as self._round:
            self.follow_the_setting()
            try:
                yield
            finally:
                self._round = None

    def follow_the_setting(self) -> None:
        """The language can change in the middle of a round, and the rest of that round is then in the new one."""
        if self._round is not None:
            self._round.enter_context(speaking(self._settings.current.language))
