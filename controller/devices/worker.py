"""A device's worker, and the thread that runs it."""

import logging
import threading
from abc import ABC, abstractmethod
from typing import Final

from controller.catalogue import tr_later
from controller.events import Clock, Health, Post
from controller.outputs import Outputs

log = logging.getLogger(__name__)

RETRY_SECONDS: Final = 1.0
LOG_SECONDS: Final = 600.0


class Worker(ABC):
    """Owns some devices. It works in short steps and never sleeps, so a thread or a virtual clock can drive it."""

    def __init__(self, name: str, devices: tuple[str, ...], clock: Clock, post: Post) -> None:
        self.name, self.devices, self.clock, self.post = name, devices, clock, post
        self.wake = threading.Event()
        """Set from any thread to bring the next step forward."""
        self._problems: dict[str, str | None] = {}
        self._logged_at: float | None = None

    @abstractmethod
    def step(self) -> float:
        """Does what is due, and returns the seconds until more is."""

    def show(self, outputs: Outputs) -> None:  # noqa: B027 - a worker that only senses ignores it
        """Called on the game loop's thread: keep what is needed, set `wake`, and return."""

    def close(self) -> None:  # noqa: B027 - a worker may hold nothing
        """Lets go of the devices. A later step opens them again."""

    def pause(self, seconds: float) -> None:
        """How the worker's thread waits between steps."""
        self.wake.wait(seconds)

    def interrupt(self) -> None:
        """Ends `pause` early, from any thread."""
        self.wake.set()

    def report(self, device: str, problem: str | None) -> None:
        if self._problems.get(device, "") != problem:
            self._problems[device] = problem
            self.post(Health(device, problem))

    def safe_step(self) -> float:
        """Calls `step`. A crash is reported, logged at most every ten minutes, and followed by a fresh start."""
        self.wake.clear()
        try:
            return self.step()
        except (Exception, SystemExit) as error:  # Bots run a plug-in's code, which may call `sys.exit()`.
            if self._logged_at is None or self.clock() - self._logged_at >= LOG_SECONDS:
                self._logged_at = self.clock()
                log.exception("The %s worker crashed and is being restarted", self.name)
            for device in self.devices:
                self.report(
                    device,
                    tr_later(
                        '"{device}" stopped with {fault} and is being restarted.',
                        device=device,
                        fault=type(error).__name__,
                    ),
                )
            try:
                self.close()
            except Exception:
                log.debug("The %s worker could not close", self.name, exc_info=True)
            return RETRY_SECONDS


class WorkerThread(threading.Thread):
    def __init__(self, worker: Worker) -> None:
        super().__init__(name=worker.name, daemon=True)
        self.worker = worker
        self._stopping = False

    def run(self) -> None:
        while not self._stopping:
            seconds = self.worker.safe_step()
            if not self._stopping:
                self.worker.pause(seconds)
        self.worker.close()

    def stop(self) -> None:
        self._stopping = True
        self.worker.interrupt()
