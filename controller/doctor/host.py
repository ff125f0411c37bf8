"""The Pi itself, as its files under `root` describe it."""

import importlib.util
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.devices.pi import REINSTALL, Pi
from controller.devices.platform import Platform, Unreachable
from controller.doctor.finding import Finding, Verdict
from hardware.profile import Profile

GOOD_SUPPLY: Final = tr_later(
    "Use the official power supply, and give the hubs' readers and LEDs a supply of their own."
)


def check_host(profile: Profile, platform: Platform, root: Path) -> Iterator[Finding]:
    yield Finding("board", Verdict.OK, Pi(profile, root).model() or "not a Raspberry Pi")
    yield check_power(root)
    if profile.pads:
        try:
            platform.spi(0).close()
            yield Finding("spi", Verdict.OK, f"on, and may be opened; {profile.spi_hz // 1000} kHz")
        except Unreachable as error:
            yield Finding("spi", Verdict.FAIL, str(error))
        yield _rpi_gpio()
    if profile.displays:
        try:
            platform.i2c().close()
            yield check_i2c_speed(profile, root)
        except Unreachable as error:
            yield Finding("i2c", Verdict.FAIL, str(error))
    if profile.pads or profile.buttons or profile.leds:
        try:
            yield Finding("gpio", Verdict.OK, f"the header is gpiochip{platform.pin_factory().chip}")
        except Unreachable as error:
            yield Finding("gpio", Verdict.FAIL, str(error))


def running_table(root: Path) -> Finding | None:
    """SPI and I²C let a second program in, and the two would garble each other's work."""
    for process in (root / "proc").glob("[0-9]*"):
        with suppress(OSError):
            words = os.fsdecode((process / "cmdline").read_bytes()).split("\0")
            serves = any(Path(a).name in ("pitboss", "controller") and b == "serve" for a, b in pairwise(words))
            if serves and "--virtual" not in words:
                return Finding(
                    "daemon",
                    Verdict.FAIL,
                    f"Pitboss is running (process {process.name}) and holds the devices, so they were not tested. "
                    "Stop it (`sudo systemctl stop pitboss`), and run this again.",
                )
    return None


def check_power(root: Path) -> Finding:
    for monitor in (root / "sys/class/hwmon").glob("hwmon*"):
        with suppress(OSError):
            if (monitor / "name").read_text().strip() == "rpi_volt":
                if (monitor / "in0_lcrit_alarm").read_text().strip() != "0":
                    return Finding("power", Verdict.FAIL, tr("The Pi's 5 V is too low. {advice}", advice=GOOD_SUPPLY))
                return Finding("power", Verdict.OK, "no under-voltage now")
    return Finding("power", Verdict.SKIP, "this board does not report its voltage")


def check_i2c_speed(profile: Profile, root: Path) -> Finding:
    try:
        stated = root / f"sys/bus/i2c/devices/i2c-{profile.i2c_bus}/of_node/clock-frequency"
        hz = int.from_bytes(stated.read_bytes(), "big")
    except OSError:
        return Finding("i2c", Verdict.OK, "on, and may be opened; it does not report its speed")
    if hz == profile.i2c_hz:
        return Finding("i2c", Verdict.OK, f"on, and may be opened; {hz // 1000} kHz")
    speeds = {"speed": str(hz // 1000), "wanted": str(profile.i2c_hz // 1000)}
    if hz < profile.i2c_hz:
        problem = tr("I²C runs at {speed} kHz, not {wanted}, so the displays may lag.", **speeds)
    else:
        problem = tr("I²C runs at {speed} kHz, not {wanted}, so the displays may drop out.", **speeds)
    line = f"dtparam=i2c_arm_baudrate={profile.i2c_hz}"
    fix = tr("Put {line} in {file}, and restart the Pi.", line=line, file="/boot/firmware/config.txt")
    return Finding("i2c", Verdict.WARN, f"{problem} {fix}")


def _rpi_gpio() -> Finding:
    """Two packages install `RPi/GPIO`, and the last one wins, so only the file tells which is in use."""
    with suppress(ImportError, OSError, ValueError):
        spec = importlib.util.find_spec("RPi.GPIO")
        if spec and spec.origin:
            if b"import lgpio" in Path(spec.origin).read_bytes():
                return Finding("RPi.GPIO", Verdict.OK, "from rpi-lgpio")
            fix = "Run `pip install --force-reinstall --no-deps rpi-lgpio` in Pitboss's venv."
            return Finding("RPi.GPIO", Verdict.WARN, f"The old RPi.GPIO is in use, which a Pi 5 cannot run. {fix}")
    return Finding("RPi.GPIO", Verdict.WARN, f"rpi-lgpio is not installed. {REINSTALL}")
