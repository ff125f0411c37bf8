"""Every device of a profile with its worker, on the Pi or on a hub, and the real platform under them."""

from functools import partial
from pathlib import Path
from typing import Final

from controller.devices.buttons import ButtonWorker
from controller.devices.buzzer import BuzzerWorker
from controller.devices.displays import DisplayWorker
from controller.devices.hubs.ports import find_ports
from controller.devices.hubs.worker import HubWorker
from controller.devices.leds import LedWorker
from controller.devices.pads import PadWorker
from controller.devices.pi import Pi
from controller.devices.platform import Platform
from controller.devices.worker import Worker, WorkerThread
from controller.events import Clock, Post
from controller.outputs import Outputs
from controller.problems import NO_TABLE
from engine import PitbossError
from hardware.profile import Profile

STOP_SECONDS: Final = 2.0


class Rig:
    """Nothing is opened before a worker's first step, so a missing part never stops the rest."""

    def __init__(self, profile: Profile, platform: Platform, clock: Clock, post: Post) -> None:
        given = profile, platform, clock, post
        workers: list[Worker] = [PadWorker(*given), ButtonWorker(*given), DisplayWorker(*given), LedWorker(*given)]
        if profile.buzzer is not None:
            workers.append(BuzzerWorker(profile.buzzer, platform, clock, post, profile.buzzer_kind == "passive"))
        if profile.hubs:
            workers.append(HubWorker(profile, platform.serial_ports, clock, post))
        self.workers = [worker for worker in workers if worker.devices]
        self.devices = tuple(device for worker in self.workers for device in worker.devices)
        self._threads: list[WorkerThread] = []

    def start(self) -> None:
        """Gives each worker a thread."""
        self._threads = [WorkerThread(worker) for worker in self.workers]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        threads, self._threads = self._threads, []
        for thread in threads:
            thread.stop()
        for thread in threads:
            thread.join(STOP_SECONDS)

    def show(self, outputs: Outputs) -> None:
        for worker in self.workers:
            worker.show(outputs)


def real_platform(profile: Profile, root: Path = Path("/")) -> Platform:
    """The devices under `root`. Call it before any thread starts: it changes the working directory for a moment."""
    serial_ports = partial(find_ports, profile)
    pi = Pi(profile, root)
    if profile.has.devices:
        if not (pi.present() or (profile.hubs and serial_ports())):
            raise PitbossError(NO_TABLE)
        pi.load_lgpio()
    return Platform(pi.spi, pi.i2c, pi.pin_factory, serial_ports)
