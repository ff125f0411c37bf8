"""What the workers of buttons, LEDs and the buzzer share: one pin a device, claimed as soon as it can be."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, Final

from controller.catalogue import tr_later
from controller.devices.platform import Platform, Unreachable
from controller.devices.worker import RETRY_SECONDS, Worker
from controller.events import Clock, Post

IDLE_SECONDS: Final = 60.0


class PinWorker(Worker):
    def __init__(self, name: str, pins: Mapping[str, int], platform: Platform, clock: Clock, post: Post) -> None:
        """`pins` is by device name."""
        super().__init__(name, tuple(pins), clock, post)
        self.pins, self.platform = pins, platform
        self.claimed: dict[str, Any] = {}
        """The gpiozero device of each that has its pin."""

    @abstractmethod
    def claim(self, device: str) -> Any: ...

    @abstractmethod
    def work(self, now: float) -> float:
        """Returns the seconds until more is due."""

    def step(self) -> float:
        for device in self.devices:
            if device not in self.claimed:
                try:
                    self.claimed[device] = self.claim(device)
                    self.report(device, None)
                except Unreachable as error:
                    self.report(
                        device, tr_later('"{device}" cannot be reached. {cause}', device=device, cause=error.words)
                    )
        return min(self.work(self.clock()), IDLE_SECONDS if len(self.claimed) == len(self.pins) else RETRY_SECONDS)

    def close(self) -> None:
        while self.claimed:
            self.claimed.popitem()[1].close()


class OutputWorker(PinWorker):
    def claim(self, device: str) -> Any:
        return self.platform.output(self.pins[device])

    def close(self) -> None:
        for output in self.claimed.values():
            output.off()
        super().close()
