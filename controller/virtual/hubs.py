"""The virtual table's hubs, in the caller's process or in one of their own."""

import contextlib
import os
import pickle
import select
import subprocess
import sys
import threading
from typing import Any, Final

from controller.catalogue import tr
from controller.devices.worker import Worker
from controller.events import Clock
from controller.virtual.hub_rack import HubRack
from engine.errors import Unavailable
from firmware.board import Rgb
from hardware.profile import Profile

START_SECONDS: Final = 60.0
ANSWER_SECONDS: Final = 1.0


class HubsStopped(Unavailable):
    def __init__(self) -> None:
        super().__init__(tr("The virtual hubs are not running. Start the table again."))


class VirtualHubs:
    """With `in_process`, the caller steps `workers` by its own clock. Otherwise the hubs keep real time, by themselves.

    UIDs are hex. A hub that is `deaf` keeps its port but falls silent, and a `flaky` one garbles some of its lines.
    """

    def __init__(self, profile: Profile, clock: Clock, in_process: bool) -> None:
        self._profile = profile
        self._rack: HubRack | None = None
        if in_process and profile.hubs:
            self._rack = HubRack(profile, clock)
        self.workers: list[Worker] = [self._rack] if self._rack else []
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._owes_answer = False

    def start(self) -> None:
        if self._profile.hubs and not self._rack and not self._process:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "controller.virtual.hub_rack"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,  # Ctrl-C is for the daemon alone
            )
            self._ask(self._profile, START_SECONDS)

    def close(self) -> None:
        if self._rack:
            self._rack.unplug_all()
        if process := self._process:
            process.kill()
            with self._lock:
                self._process = None
                process.communicate()

    def ports(self) -> list[str]:
        with contextlib.suppress(HubsStopped):
            return list(self._call("ports") or [])
        return []

    def place(self, uid: str, pad: str) -> None:
        self._call("place", bytes.fromhex(uid), pad)

    def lift(self, uid: str, pad: str) -> None:
        self._call("lift", bytes.fromhex(uid), pad)

    def fault(self, device: str, fault: str) -> None:
        self._call("fault", device, fault)

    def leds(self) -> dict[str, Rgb]:
        """What each pad's LED shows at this instant."""
        with contextlib.suppress(HubsStopped):
            return dict(self._call("leds") or {})
        return {}

    def _call(self, method: str, *arguments: object) -> Any:
        if self._rack:
            return getattr(self._rack, method)(*arguments)
        return self._ask((method, arguments), ANSWER_SECONDS)

    def _ask(self, request: object, seconds: float) -> Any:
        """A process that is stopped holds up one caller, who gets None; the request is carried out if it goes on.

        Until then, further requests are refused at once.
        """
        with self._lock:
            if not (self._process and self._process.stdin and self._process.stdout):
                raise HubsStopped
            requests, answers = self._process.stdin, self._process.stdout
            try:
                if self._owes_answer:
                    if not select.select([answers], [], [], 0)[0]:
                        raise HubsStopped
                    pickle.load(answers)
                pickle.dump(request, requests)
                requests.flush()
                self._owes_answer = not select.select([answers], [], [], seconds)[0]
                answer = None if self._owes_answer else pickle.load(answers)
            except (OSError, EOFError, pickle.UnpicklingError):
                raise HubsStopped from None
        if isinstance(answer, Exception):
            raise answer
        return answer
