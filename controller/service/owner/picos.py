"""The Hubs part of Settings: finds the Picos on USB, and gives one its number and firmware while the table runs.

The firmware is always the copy that came with this Pitboss. Nothing that a phone sends goes onto a Pico but a number.
"""

import os
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.devices.hubs.choosing import GREETING_SECONDS
from controller.devices.hubs.flash import FlashError, flash, hello_on
from controller.devices.hubs.link import Hello
from controller.devices.hubs.ports import count_without_micropython, picos
from controller.devices.hubs.worker import HubWorker
from engine.errors import NotFound, Refused, Unavailable
from engine.language import translated
from engine.views import listed
from firmware import VERSION
from web.table import Json

NO_MICROPYTHON: Final = tr_later(
    "A Pico is plugged in that has no MicroPython. Hold its BOOTSEL button while you plug it into a computer, "
    "and copy MicroPython's .uf2 file, from micropython.org, to the drive that appears. Then plug it in here again."
)
BUSY: Final = tr_later("The table is busy with a Pico. Wait until that is over")
NONE_FOUND: Final = tr_later("No Pico is plugged in. If one is, try another cable: some only charge.")

Found = Mapping[str, Hello | None]
"""Each Pico's port, with its hello if it has our firmware."""


class Picos:
    def __init__(self, worker: HubWorker, numbers: list[int], root: Path) -> None:
        """`numbers` are those of the profile's hubs, and `root` is where the Pi's own files are."""
        self._worker, self._numbers, self._root = worker, numbers, root
        self._one_at_a_time = threading.Lock()

    @property
    def is_busy(self) -> bool:
        return self._one_at_a_time.locked()

    def look(self) -> Json:
        """It only listens, and the hubs that are reading go on."""
        with self._alone():
            found = self._listen()
        names = _names()
        advice = [translated(NO_MICROPYTHON)] if count_without_micropython(self._root) else []
        rows = []
        for port, hello in found.items():
            doubt = _doubt(port, found)
            if doubt and doubt not in advice:
                advice.append(doubt)
            rows.append(
                {
                    "pico": names.get(port, port),
                    "hub": _number(hello),
                    "firmware": hello and hello.firmware,
                    "is_current": hello is not None and hello.firmware == VERSION,
                    "numbers": [] if doubt else [each for each in self._numbers if not _others(each, port, found)],
                }
            )
        rows.sort(key=lambda row: row["hub"] or 0)
        return {"picos": rows, "advice": advice if advice or rows else [translated(NONE_FOUND)]}

    def flash(self, pico: str, number: int) -> Json:
        """`pico` is as `look` gave it. All is checked afresh, since cables may have been moved since."""
        if number not in self._numbers:
            hubs = listed([str(each) for each in self._numbers])
            raise Refused(tr("This table's profile has no hub {number}, only {hubs}", number=number, hubs=hubs))
        with self._alone():
            found = self._listen()
            port = next((port for port, name in _names().items() if name == pico and port in found), None)
            if port is None:
                raise NotFound(tr("That Pico is no longer plugged in. Look for Picos again"))
            if doubt := _doubt(port, found):
                raise Refused(doubt)
            if _others(number, port, found):
                raise Refused(
                    tr(
                        "Another Pico is hub {number} already. Choose another number, or unplug that one first",
                        number=number,
                    )
                )
            try:
                with self._worker.standing_aside(port):
                    _, hello = flash(port, number)
            except FlashError as error:
                raise Unavailable(str(error)) from None
        return {
            "said": [
                tr(
                    "That Pico is now hub {number}, with firmware {firmware}. Write {number} on it.",
                    number=number,
                    firmware=hello.firmware,
                )
            ]
        }

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._one_at_a_time.acquire(blocking=False):
            raise Refused(translated(BUSY))
        try:
            yield
        finally:
            self._one_at_a_time.release()

    def _listen(self) -> Found:
        with self._worker.standing_aside() as in_use:
            return {
                port: in_use.get(os.path.realpath(port)) or hello_on(port, time.monotonic() + GREETING_SECONDS)
                for port in sorted(picos())
            }


def _names() -> dict[str, str]:
    """By port. A serial number stays with its Pico, whereas a port's name may pass to the next that is plugged in."""
    return {port: serial_number or port for port, serial_number in picos().items()}


def _number(hello: Hello | None) -> int | None:
    return hello.id if hello and hello.id else None


def _others(number: int | None, port: str, found: Found) -> list[str]:
    """The other Picos that have that number."""
    return [other for other, hello in found.items() if other != port and _number(hello) == number]


def _doubt(port: str, found: Found) -> str | None:
    """A number belongs with a Pico's wires, so it is given only to one that the owner can tell from the others."""
    number = _number(found[port])
    if not _others(number, port, found):
        return None
    if number is None:
        alike = tr("More than one Pico has no number, and nothing shows which is which.")
    else:
        alike = tr("More than one Pico is hub {number}, and nothing shows which is which.", number=number)
    return " ".join([alike, tr("Unplug all but one of them, and look again.")])
