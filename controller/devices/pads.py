"""The pads on the Pi's own SPI bus. They are read in turn, so no two fields are ever on together."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from controller.devices import pad_messages as messages
from controller.devices.glitches import Glitches
from controller.devices.platform import Platform, Spi, Unreachable
from controller.devices.reader import PadReader, Waiting
from controller.devices.steady import SteadyReadings
from controller.devices.worker import RETRY_SECONDS, Worker
from controller.events import Clock, PadRead, Post
from firmware.steady import may_be_made_up
from hardware.pins import PI_CHIP_SELECTS
from hardware.profile import Pad, Profile

POLL_SECONDS: Final = 0.04
"""Polling is nearly all that a resting table does, and this is also the longest that a tap waits to be noticed.

It is the same while the displays are blank, or the short tap that should wake them could fall between two polls.
"""
FORGET_SECONDS: Final = 0.006
"""The least time without a field, however slow the round was, for tags to forget that they were halted."""
REVIVE_SECONDS: Final = 0.5
REFRESH_SECONDS: Final = 2.7
"""A reader can go deaf with its registers intact, which nothing can detect, so each is reset this often anyway."""
RESET_SECONDS: Final = 0.05
MOST_UNCHECKED: Final = 2
"""An empty pad that stays empty has its settings checked only at every third poll."""
EMPTY: Final[tuple[frozenset[str], bool]] = (frozenset(), False)


@dataclass
class _WiredPad:
    pad: Pad
    reader: PadReader
    glitches: Glitches
    steady: SteadyReadings
    working: bool = False
    set_up_at: float = float("-inf")
    """When it is next due for a reset."""
    unchecked: int = 0
    told: tuple[frozenset[str], bool] | None = None
    """The last reading sent, and whether the pad was unreliable then: a reading follows each change of health."""


def _transfer_with_select(spi: Spi, select: Any, data: list[int]) -> list[int]:
    """One SPI transfer to a reader whose chip select is an ordinary GPIO pin."""
    select.off()
    try:
        return spi.xfer2(data)
    finally:
        select.on()


class PadWorker(Worker):
    def __init__(self, profile: Profile, platform: Platform, clock: Clock, post: Post) -> None:
        super().__init__("pads", tuple(pad.name for pad in profile.pads), clock, post)
        self.reader_versions: dict[str, int] = {}
        """The version register of each pad that has answered."""
        self._pads, self._platform, self._spi_hz = profile.pads, platform, profile.spi_hz
        self._gains = {pad.name: pad.gain_db or profile.gain_db for pad in profile.pads}
        self._surveyed: dict[str, int] = {}
        self._wired: list[_WiredPad] = []
        self._resets: dict[int, Any] = {}
        self._opened = ExitStack()
        self._script: Iterator[float] | None = None

    def survey(self, pad: str, gain_db: int | None) -> None:
        """For `doctor`: reads a pad at that gain, and passes on each broken read as a gap. None ends it."""
        self._surveyed = {} if gain_db is None else {pad: gain_db}

    def step(self) -> float:
        try:
            self._script = self._script or self._poll_for_ever()
            return next(self._script)
        except (Unreachable, OSError) as error:
            for name in self.devices:
                self.report(name, messages.unreachable(name, error))
            self.close()
            return RETRY_SECONDS

    def close(self) -> None:
        wired, self._wired, self._script = self._wired, [], None
        with self._opened, suppress(OSError):
            for each in wired:
                each.reader.field_off()

    def _poll_for_ever(self) -> Iterator[float]:
        self._open()
        while True:
            started = self.clock()
            for wired in self._wired:
                gain_db = self._surveyed.get(wired.pad.name) or self._gains[wired.pad.name]
                if started >= wired.set_up_at or gain_db != wired.reader.gain_db:
                    wired.reader.gain_db = gain_db
                    yield from self._set_up(wired)
                if wired.working:
                    yield from self._poll(wired)
            yield max(FORGET_SECONDS, started + POLL_SECONDS - self.clock())

    def _open(self) -> None:
        platform, keep = self._platform, self._opened.enter_context
        # Every select goes high before the first transfer: one that floats would answer over the others.
        plain = [pad.select for pad in self._pads if pad.select not in PI_CHIP_SELECTS]
        selects = {pin: keep(platform.output(pin, high=True)) for pin in plain}
        self._resets = {pin: keep(platform.output(pin, high=True)) for pin in {pad.reset for pad in self._pads}}
        # The kernel pulses CE0 or CE1 in every transfer, and not every kernel can be told not to. So pads with a plain
        # select go through whichever of the two is wired to nothing.
        spare = next((pin for pin in PI_CHIP_SELECTS if all(pad.select != pin for pad in self._pads)), None)
        buses: dict[int, Spi] = {}
        for pad in self._pads:
            through = spare if pad.select in selects else pad.select
            if through is None:
                self.report(pad.name, messages.no_spare_select(pad))
                continue
            if through not in buses:
                buses[through] = keep(closing(platform.spi(PI_CHIP_SELECTS.index(through))))
            spi = buses[through]
            transfer = partial(_transfer_with_select, spi, selects[pad.select]) if pad.select in selects else spi.xfer2
            glitches = Glitches(self.clock)
            reader = PadReader(transfer, glitches, self._gains[pad.name], self._spi_hz)
            self._wired.append(_WiredPad(pad, reader, glitches, SteadyReadings(self.clock)))

    def _set_up(self, wired: _WiredPad) -> Waiting[None]:
        pad = wired.pad
        # Pads share the reset wire, so it is pulled only when that disturbs none that works.
        if not any(other.working for other in self._wired if other.pad.reset == pad.reset):
            self._resets[pad.reset].off()
            yield 0.001
            self._resets[pad.reset].on()
            yield RESET_SECONDS
        version = wired.reader.version()
        if version is None:
            self._lose(wired, messages.silent(pad))
            return
        self.reader_versions[pad.name] = version
        if (yield from wired.reader.set_up()):
            wired.working, wired.set_up_at = True, self.clock() + REFRESH_SECONDS
            yield FORGET_SECONDS  # the antenna was tried, which may have woken a tag
        else:
            self._lose(wired, messages.no_antenna(pad))

    def _poll(self, wired: _WiredPad) -> Waiting[None]:
        uids = yield from wired.reader.read_tags()
        if not uids and wired.told == EMPTY and wired.unchecked < MOST_UNCHECKED:
            wired.unchecked += 1
            return
        wired.unchecked = 0
        if wired.told is None:  # a tag that the first reading missed would seem to arrive at the second
            yield FORGET_SECONDS
            # A phone is left to the later reading, or its two UIDs would pass for two tags.
            first = {uid for uid in uids if not may_be_made_up(bytes.fromhex(uid))}
            uids = (yield from wired.reader.read_tags()) | first
        # Checked after reading, so that a reader that has just failed is not taken for an empty pad.
        if not wired.reader.is_set_up():
            if wired.reader.version() is not None:
                self._lose(wired, messages.went_deaf(wired.pad))
            wired.working, wired.set_up_at = False, self.clock()
            return
        uids = wired.steady.believe(uids, wired.reader.garbled and wired.pad.name not in self._surveyed)
        unreliable = wired.glitches.frequent()
        self.report(wired.pad.name, messages.unreliable(wired.pad) if unreliable else None)
        if (uids, unreliable) != wired.told:
            wired.told = uids, unreliable
            self.post(PadRead(wired.pad.name, uids))

    def _lose(self, wired: _WiredPad, problem: str) -> None:
        wired.working, wired.told, wired.set_up_at = False, None, self.clock() + REVIVE_SECONDS
        self.report(wired.pad.name, problem)
