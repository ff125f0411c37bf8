"""A Raspberry Pi's buses and pins, through spidev, smbus2 and lgpio."""

import importlib
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import smbus2

from controller.catalogue import tr_later
from controller.devices.platform import I2c, Spi, Unreachable
from hardware.profile import Profile

HEADER_CHIPS: Final = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The label of the header's GPIO chip on a Pi 5, a Pi 4 and the rest. Its number depends on the kernel."""
REINSTALL: Final = tr_later("Run the installer again.")


class Pi:
    def __init__(self, profile: Profile, root: Path) -> None:
        self._profile, self._root = profile, root
        self._lgpio: Any = None
        self._no_lgpio = ""
        self._factory: Any = None
        self._lock = threading.Lock()

    def model(self) -> str:
        try:
            return (self._root / "proc/device-tree/model").read_text(errors="replace").strip("\0\n")
        except OSError:
            return ""

    def present(self) -> bool:
        """Desktops have I²C buses and GPIO chips too, so those prove nothing."""
        return "Raspberry Pi" in self.model() or any((self._root / "dev").glob("spidev0.*"))

    def load_lgpio(self) -> None:
        """If it fails, each device on a pin reports why, and the displays can still show that."""
        try:
            with _scratch_directory():
                self._lgpio = importlib.import_module("lgpio")
        except (ImportError, OSError) as error:
            self._no_lgpio = tr_later("lgpio cannot be loaded ({error}). {advice}", error=str(error), advice=REINSTALL)

    def spi(self, chip_enable: int) -> Spi:
        with _opening("SPI", f"/dev/spidev0.{chip_enable}", "spi"):
            import spidev  # A virtual table may be installed without it.

            device = spidev.SpiDev()
            device.open(0, chip_enable)
            device.max_speed_hz = self._profile.spi_hz
            device.mode = 0  # the kernel keeps whatever mode the last program set
        spi: Spi = device
        return spi

    def i2c(self) -> I2c:
        with _opening("I²C", f"/dev/i2c-{self._profile.i2c_bus}", "i2c"):
            bus: I2c = smbus2.SMBus(self._profile.i2c_bus)
        return bus

    def pin_factory(self) -> Any:
        with self._lock:
            if self._factory is None:
                self._factory = self._open_header()
            return self._factory

    def _open_header(self) -> Any:
        lgpio = self._lgpio
        if lgpio is None:
            raise Unreachable(self._no_lgpio)
        cause: str = tr_later("The header's GPIO chip is not there. Is this a Raspberry Pi?")
        for path in sorted((self._root / "dev").glob("gpiochip[0-9]*")):
            number = int(path.name.removeprefix("gpiochip"))
            try:
                handle = lgpio.gpiochip_open(number)
            except lgpio.error:
                cause = _forbidden(f"/dev/{path.name}", "gpio")
                continue
            label = lgpio.gpio_get_chip_info(handle)[-1]
            lgpio.gpiochip_close(handle)
            if label in HEADER_CHIPS:
                from gpiozero.pins.lgpio import LGPIOFactory  # It imports lgpio, which only a Pi has.

                return LGPIOFactory(number)
        raise Unreachable(cause)


@contextmanager
def _scratch_directory() -> Iterator[None]:
    """Importing lgpio makes a pipe in the working directory. Once it is open, its name is not needed."""
    before = "/"
    with suppress(OSError):
        before = os.getcwd()
    with tempfile.TemporaryDirectory(prefix="pitboss-") as scratch:
        os.chdir(scratch)
        try:
            yield
        finally:
            try:
                os.chdir(before)
            except OSError:  # `sudo -u` starts a command in a home that it may not enter
                os.chdir("/")


def _forbidden(path: str, group: str) -> str:
    return tr_later(
        "{path} may not be opened. Run `sudo adduser $USER {group}`, and log in again.", path=path, group=group
    )


@contextmanager
def _opening(bus: str, path: str, word: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Unreachable(
            tr_later("{package} is not installed. {advice}", package=error.name, advice=REINSTALL)
        ) from error
    except FileNotFoundError as error:
        raise Unreachable(
            tr_later(
                "{bus} is off: there is no {path}. Run `sudo raspi-config nonint do_{word} 0`.",
                bus=bus,
                path=path,
                word=word,
            )
        ) from error
    except PermissionError as error:
        raise Unreachable(_forbidden(path, word)) from error
    except OSError as error:
        raise Unreachable(
            tr_later(
                "{path} cannot be opened ({error}). Restart the Pi.", path=path, error=str(error.strerror or error)
            )
        ) from error
