"""What passes between the daemon and systemd's units. Outside systemd, nothing does."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.catalogue import tr
from controller.events import Clock
from engine import PitbossError

BUSY_SECONDS: Final = 2.0


class Notifier:
    """The sd_notify protocol. It never blocks and never raises: a lost message must not stop a game."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._clock = clock
        self._fed_at = self._busy_at = float("-inf")
        timeout = os.environ.get("WATCHDOG_USEC", "")
        for_us = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        # Three feeds in each timeout, so that one may be late or lost.
        self._interval = int(timeout) / 1e6 / 3 if timeout.isdecimal() and for_us else 0

    def ready(self, status: str) -> None:
        """The table is up. `status` shows in `systemctl status`; call it again to change that."""
        self._send(f"READY=1\nSTATUS={' '.join(status.split())}")

    def feed(self) -> None:
        """The game loop is alive. Call it as often as is convenient."""
        if self._interval and (now := self._clock()) - self._fed_at >= self._interval:
            self._fed_at = now
            self._send("WATCHDOG=1")

    def busy(self) -> None:
        """A long job, such as the rescue of a journal, is getting on. At start, systemd then waits for it."""
        if (now := self._clock()) - self._busy_at >= BUSY_SECONDS:
            self._busy_at = now
            self._send("WATCHDOG=1\nEXTEND_TIMEOUT_USEC=90000000")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message.encode(errors="replace"), self._address)


def start_up_warning() -> str:
    """The first line of the file in which pitboss-boot-file.service reports a mistake, if there is one."""
    if file := os.environ.get("PITBOSS_WARNING_FILE"):
        with suppress(OSError):
            return Path(file).read_text("utf-8", errors="replace").partition("\n")[0]
    return ""


def language_in_boot_file() -> str | None:
    """What pitboss-boot-file.service found, which may be empty. It is None on a table that has no boot file."""
    return os.environ.get("PITBOSS_BOOT_LANGUAGE")


def power_off() -> None:
    """Asks for the Pi to be shut down, by making the file that pitboss-power-off.path watches for."""
    request = os.environ.get("PITBOSS_POWER_OFF")
    if not request:
        raise PitbossError(tr("Only an installed table can shut itself down"))
    try:
        Path(request).touch()
    except OSError as error:
        raise PitbossError(
            tr("Cannot ask to shut down ({file}: {error}). Run: sudo poweroff", file=request, error=error.strerror)
        ) from None
