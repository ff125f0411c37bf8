"""The Devices part of Settings: the doctor's findings and its tests by hand, while the table goes on running."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.devices.hubs.worker import HubWorker
from controller.doctor.devices import findings_from_drivers
from controller.doctor.finding import Finding, Verdict
from controller.doctor.hands_on import HandsOn
from controller.doctor.host import check_i2c_speed, check_power
from controller.doctor.watch import Watch
from controller.events import DeviceEvent, PadRead, Press
from controller.intents import BeginTest, EndTest, Refuse
from controller.loop.device_test import DeviceTest
from controller.loop.loop import GameLoop
from controller.outputs import Outputs
from controller.rig import Rig
from controller.service.client import LoopClient
from controller.service.owner.picos import Picos
from controller.telling.troubles import button_name
from engine.errors import NotFound, Refused, quoted, suggest
from engine.language import translated
from web.table import Json

LOOKING_SECONDS: Final = 4.0
"""How long a display or an LED shows its test, before the owner is asked about it."""


class _SharedRig(Rig):
    """The table's own rig, as the doctor sees it. What the doctor shows goes through the loop."""

    def __init__(self, rig: Rig, client: LoopClient, test: DeviceTest) -> None:
        self.workers, self.devices, self._client, self._test = rig.workers, rig.devices, client, test

    def show(self, outputs: Outputs) -> None:
        self._client.call(partial(self._test.show, outputs))
        if outputs.sound is not None:
            self._client.ask(Refuse(tr_later("This is the buzzer's test")))


class _OwnerWithAPhone:
    """The doctor's assistant. It says no to every question, which gets the advice that a no from the owner needs."""

    patience = 15.0

    def __init__(self, wait: Callable[[float], None]) -> None:
        self._wait = wait
        self.question: str | None = None

    def press(self, button: str) -> None:
        """The page has asked for it already."""

    def place_tag(self, pad: str) -> None:
        """The page has asked for it already."""

    def sees_blinking(self, what: str, leds: Sequence[str]) -> bool:
        return self._let_them_look(tr("Did {leds} blink evenly?", leds=what))

    def sees_name(self, display: str) -> bool:
        return self._let_them_look(
            tr('Did it show "{display}", the right way up and in a whole frame?', display=display)
        )

    def hears_beeps(self, play: Callable[[], None]) -> bool:
        play()
        self.question = tr("Did you hear it, clean and not rasping?")
        return False

    def _let_them_look(self, question: str) -> bool:
        self._wait(LOOKING_SECONDS)
        self.question = question
        return False


class Devices:
    def __init__(
        self, loop: GameLoop, client: LoopClient, rig: Rig, root: Path | None, wait: Callable[[float], None]
    ) -> None:
        """`root` is where the Pi's own files are. A virtual table has none."""
        self._profile, self._client, self._root, self._wait = loop.profile, client, root, wait
        self._rig = _SharedRig(rig, client, loop.device_test)
        self._one_at_a_time = threading.Lock()
        self.picos: Picos | None = None
        """None if the profile has no hub, and on a virtual table, which leaves the computer's USB alone."""
        for worker in rig.workers:
            if isinstance(worker, HubWorker) and root is not None:
                self.picos = Picos(worker, [hub.id for hub in self._profile.hubs], root)

    def listing(self, health: dict[str, str | None]) -> list[Json]:
        """Each device, and then what the Pi says of itself, if there is a Pi."""
        watch = Watch(self._wait)
        watch.problems = health
        findings = findings_from_drivers(self._profile, self._rig, watch)
        tests = HandsOn(self._profile, self._rig, watch, _OwnerWithAPhone(self._wait)).tests
        rows = [_row(each, self._task(each.part) if each.part in tests else None) for each in findings]
        if (root := self._root) is not None:
            host = [check_power(root)]
            if self._profile.displays:
                host.append(check_i2c_speed(self._profile, root))
            rows += [_row(each, None) for each in host if each.status in (Verdict.FAIL, Verdict.WARN)]
        return rows

    def _task(self, device: str) -> str:
        """What the owner is to do while the test runs."""
        withheld = self._withheld(device)
        if withheld is Press:
            return tr("Press the {button} now.", button=button_name(device))
        if withheld is PadRead:
            return tr('Set any tag down on "{device}" now, and leave it there.', device=device)
        return tr("Listen.") if device == "buzzer" else tr("Look at the table.")

    def _withheld(self, device: str) -> type[DeviceEvent] | None:
        if device in self._profile.pad_names:
            return PadRead
        return Press if device.startswith("button-") else None

    def test(self, device: str) -> Json:
        """`problem` is what is wrong, or None. With a `question`, it holds only if the owner's answer is no."""
        watch, owner = Watch(self._wait), _OwnerWithAPhone(self._wait)
        tests = HandsOn(self._profile, self._rig, watch, owner).tests
        if device not in tests:
            raise NotFound(
                tr(
                    "This table has no device {device} to test. {advice}",
                    device=quoted(device),
                    advice=suggest(device, tests),
                )
            )
        if not self._one_at_a_time.acquire(blocking=False):
            raise Refused(tr("Another device is being tested. Wait until that is over"))
        try:
            self._client.ask(BeginTest(watch.post, self._withheld(device)))
            problem = tests[device]()
            self._client.ask(EndTest())
        finally:
            self._one_at_a_time.release()
        return {"problem": problem and translated(problem), "question": owner.question}


def _row(finding: Finding, task: str | None) -> Json:
    return {"name": finding.part, "status": finding.status.value, "detail": translated(finding.detail), "task": task}
