"""Whoever presses the virtual table's buttons."""

import threading
from collections.abc import Mapping
from math import inf
from typing import Final

from controller.catalogue import tr
from controller.devices.pin_worker import IDLE_SECONDS
from controller.devices.worker import Worker
from controller.events import Clock
from engine.errors import Refused
from hardware.models.pins import Switch

GAP_SECONDS: Final = 0.025
LONGEST_WAIT_SECONDS: Final = 1.0
"""A press waits for the one before it, to keep their order, but not for a button that is just being held down."""
MOST_QUEUED_SECONDS: Final = 120.0


class Fingers(Worker):
    def __init__(self, switches: Mapping[str, Switch], clock: Clock) -> None:
        super().__init__("fingers", (), clock, lambda event: None)
        self._switches = switches
        self._lock = threading.Lock()
        self._free_at = -inf

    def press(self, button: str, seconds: float) -> None:
        with self._lock:
            now, switch = self.clock(), self._switches[button]
            at = max(now, max(self._free_at, switch.free_at) + GAP_SECONDS)
            if at - now > MOST_QUEUED_SECONDS:
                raise Refused(tr("Two minutes of presses are waiting already. Let the table catch up."))
            switch.press(at, seconds)
            self._free_at = min(switch.free_at, at + LONGEST_WAIT_SECONDS)
        self.wake.set()

    def step(self) -> float:
        with self._lock:
            now = self.clock()
            # One moment at a time, so that presses keep their order even if this step comes late.
            while True:
                soonest = min((switch.moves_at for switch in self._switches.values()), default=inf)
                for switch in self._switches.values():
                    switch.move(min(now, soonest))
                if soonest > now:
                    return min(soonest - now, IDLE_SECONDS)
