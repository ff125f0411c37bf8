"""The lowest layer: buses, pins and serial ports. It is all that differs between a real table and a virtual one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from gpiozero import InputDevice, OutputDevice

from controller.catalogue import tr_later
from engine import PitbossError
from hardware.pins import PI_HEADER


class Unreachable(PitbossError):
    """A bus or a pin cannot be opened. The message has the cause and the fix, and a later try may work."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words
        """The message as it was given. Unlike `str(error)`, it can still be `translated`."""


class Spi(Protocol):
    def xfer2(self, data: list[int], /) -> list[int]: ...

    def close(self) -> None: ...


class I2c(Protocol):
    def write_byte(self, address: int, value: int, /) -> None: ...

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int], /) -> None: ...

    def read_byte_data(self, address: int, register: int, /) -> int: ...

    def close(self) -> None: ...


def pin_name(pin: int) -> str:
    return tr_later("GPIO{pin}, header pin {number}", pin=pin, number=PI_HEADER.index(pin) + 1)


@dataclass(frozen=True)
class Platform:
    """Workers open what they need through this, and try again later if it raises `Unreachable`."""

    spi: Callable[[int], Spi]
    """Opens bus 0 with its chip select CE0 or CE1."""
    i2c: Callable[[], I2c]
    pin_factory: Callable[[], Any]
    """The one gpiozero factory. Every pin is claimed through it, by BCM number."""
    serial_ports: Callable[[], list[str]]

    def input(self, pin: int, pull_up: bool = True) -> Any:
        """A gpiozero input that is active when low, with its pull-up on, or else when high, with its pull-down."""
        return InputDevice(pin, pull_up=pull_up, pin_factory=self._claim(pin))

    def output(self, pin: int, high: bool = False) -> Any:
        return OutputDevice(pin, initial_value=high, pin_factory=self._claim(pin))

    def _claim(self, pin: int) -> Any:
        factory = self.pin_factory()
        try:
            factory.pin(pin)
        except Exception as error:  # lgpio's own class, which a virtual table must not import
            raise Unreachable(
                tr_later(
                    "GPIO{pin} cannot be claimed ({error}). Stop whatever else uses it, such as another Pitboss.",
                    pin=pin,
                    error=str(error),
                )
            ) from error
        return factory
