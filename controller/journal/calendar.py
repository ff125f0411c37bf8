"""The date that games are stored with.

A Pi has no clock battery, so away from the internet its own date is that of the last time it was on. While that date is
not synchronised, a joined phone's is used. The system's clock is never set.
"""

import ctypes
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.catalogue import tr
from controller.journal.writer import Journal
from engine.errors import Refused, Unavailable

SYNCHRONISED_MARK: Final = Path("/run/systemd/timesync/synchronized")
BOOT_ID: Final = Path("/proc/sys/kernel/random/boot_id")
TIME_ERROR: Final = 5
"""What adjtimex(2) answers while no time service is steering the clock."""
BELIEVABLE: Final = range(1_735_689_600, 4_102_444_800)
"""The years 2025 to 2099."""
LOOK_SECONDS: Final = 30.0

# Each of these makes new classes, which only the garbage collector frees. The date is asked for at every step.
_C_LIBRARY: Final = ctypes.CDLL(None)
_Timex: Final = ctypes.c_char * 512


def system_is_synchronised() -> bool:
    """systemd-timesyncd, which Raspberry Pi OS runs, leaves a mark. Other time services only tell the kernel."""
    if SYNCHRONISED_MARK.exists():
        return True
    try:
        # With every field zero the call only reads. The installed service may not make it at all, and gets -1.
        return bool(0 <= _C_LIBRARY.adjtimex(_Timex()) < TIME_ERROR)
    except AttributeError:  # Only Linux has the call.
        return False


def _boot() -> str | None:
    with suppress(OSError):
        return BOOT_ID.read_text().strip()
    return None


class Calendar:
    def __init__(self, journal: Journal, clock: Callable[[], float]) -> None:
        """`clock` is the monotonic one, which counts from the machine's start and so outlives the daemon's."""
        self._journal, self._clock = journal, clock
        self._phone_ahead: float | None = None
        """A phone's date, less the monotonic clock."""
        self._look_at = 0.0
        self._undated: dict[str, float] = {}
        """By game, the monotonic clock at the start of those that began before the date was known."""
        stored = journal.setting("undated")
        if isinstance(stored, dict) and stored.get("boot") == (_boot() or "unknown"):
            self._undated = stored["games"]

    def _known_date(self) -> float | None:
        if system_is_synchronised():
            return time.time()
        return None if self._phone_ahead is None else self._clock() + self._phone_ahead

    def wants_date(self) -> bool:
        return self._phone_ahead is None and not system_is_synchronised()

    def now(self) -> float:
        """In seconds since 1970."""
        return self._known_date() or time.time()

    def game_started(self, game: int) -> None:
        if self.wants_date():
            self._undated[str(game)] = self._clock()
            with suppress(Unavailable):  # the game is saved, and this run still remembers to put its date right
                self._journal.redate({}, {"boot": _boot(), "games": self._undated})

    def hear(self, seconds: int) -> None:
        """Takes the date from a phone."""
        if seconds not in BELIEVABLE:
            raise Refused(tr("That date cannot be right. Check this phone's clock"))
        self._phone_ahead = seconds - self._clock()
        self._correct_dates()

    def tick(self) -> None:
        """Corrects the dates of games that began before the network brought the date."""
        if self._undated and self._clock() >= self._look_at:
            self._look_at = self._clock() + LOOK_SECONDS
            with suppress(Unavailable):
                self._correct_dates()

    def _correct_dates(self) -> None:
        if self._undated and (date := self._known_date()) is not None:
            starts = {int(game): round(date - (self._clock() - began)) for game, began in self._undated.items()}
            self._journal.redate(starts, None)
            self._undated = {}
