"""What the pages call the table's devices."""

from typing import Final

from engine import ALL_SEATS
from engine.colours import colour_name
from web.catalogue import tr, tr_in

BUTTONS: Final = ("roll", "prev", "next", "ok")


def button_name(button: str) -> str:
    """What is written on one of the `BUTTONS`."""
    names = {
        "roll": tr_in("one of the table's four buttons", "Roll"),
        "prev": tr_in("one of the table's four buttons", "Prev"),
        "next": tr_in("one of the table's four buttons", "Next"),
        "ok": tr_in("one of the table's four buttons", "OK"),
    }
    return names[button]


def device_name(device: str) -> str:
    """A pad or a display that the profile has named freely keeps that name."""
    kind, _, which = device.partition("-")
    if device == "console":
        return tr("Console pad")
    if device == "main":
        return tr("Main display")
    if device == "buzzer":
        return tr("Buzzer")
    if device in ALL_SEATS:
        return tr("{colour}'s display", colour=colour_name(device))
    if device.isdigit():
        return tr("Pad {pad}", pad=device)
    if kind == "button" and which in BUTTONS:
        return tr("{button} button", button=button_name(which))
    if kind == "led" and which in ALL_SEATS:
        return tr("{colour}'s LED", colour=colour_name(which))
    if kind == "hub" and which.isdigit():
        return tr("Hub {hub}", hub=which)
    return device
