"""Which serial ports may hold a hub. Nothing else is opened: a modem or a printer could take it amiss."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

from serial.tools import list_ports

from hardware.profile import Profile

PICO_USB_IDS: Final = (0x2E8A, 0x0005)
"""Raspberry Pi's vendor id, and its product id for a board that runs MicroPython."""
WITHOUT_MICROPYTHON: Final = (0x0003, 0x000F, 0x000A, 0x0009)
"""The product ids of a Pico and a Pico 2 that wait for a .uf2 file, as new ones do, and that run a program in C."""


def picos() -> dict[str, str | None]:
    """Each Pico's port, with its USB serial number."""
    try:
        ports = list_ports.comports()
    except TypeError:
        return {}  # pyserial raises this if a device is unplugged while it is being listed. The next look will work.
    return {port.device: port.serial_number for port in ports if (port.vid, port.pid) == PICO_USB_IDS}


def count_without_micropython(root: Path) -> int:
    """Those that wait for a file have no serial port, so they are looked for among all USB devices."""
    count = 0
    for device in (root / "sys/bus/usb/devices").glob("*"):
        with suppress(OSError, ValueError):
            vendor, product = (int((device / name).read_text(), 16) for name in ("idVendor", "idProduct"))
            if vendor == PICO_USB_IDS[0] and product in WITHOUT_MICROPYTHON:
                count += 1
    return count


def find_ports(profile: Profile) -> list[str]:
    """Each port once, though the profile may name it by a link such as those in /dev/serial/by-id."""
    named = (hub.port for hub in profile.hubs if hub.port and os.path.exists(hub.port))
    return sorted({os.path.realpath(port) for port in (*picos(), *named)})
