"""Which of the failed devices are worth telling people about.

A problem is English until it is shown, in the drivers and on a problem report's tape alike, so its words can be read.
"""

from collections.abc import Iterable

from controller.catalogue import tr
from engine import ALL_SEATS
from engine.colours import colour_word
from hardware.profile import CONSOLE, MAIN_DISPLAY


def troubles(health: Iterable[tuple[str, str | None]]) -> dict[str, str]:
    """Each device that is at fault, with its problem. The console pad is first, since every game needs it.

    A pad behind a dead hub, or a display behind a stuck one, reports that it "waits for" that. It is left out.
    """
    in_order = sorted(health, key=lambda entry: entry[0] != CONSOLE)
    return {device: problem for device, problem in in_order if problem and " waits for " not in problem}


def is_a_hub(device: str) -> bool:
    return device.startswith("hub-")


def is_unplugged(problem: str) -> bool:
    return "USB cable" in problem


def part_name(device: str, problem: str) -> str:
    """What people call a device. Pads and displays are named freely, so their problem tells which kind one is."""
    kind, _, which = device.partition("-")
    if is_a_hub(device):
        return tr("hub {number}", number=which)
    if problem.startswith("Pad "):
        return tr("console pad") if device == CONSOLE else tr("pad {name}", name=device)
    if problem.startswith("Display "):
        return tr("main display") if device == MAIN_DISPLAY else tr("{name} display", name=_colour_or_name(device))
    if kind == "button":
        return button_name(device)
    if kind == "led":
        return tr("{colour} LED", colour=_colour_or_name(which))
    return tr("buzzer") if device == "buzzer" else device


def button_name(device: str) -> str:
    names = {
        "button-roll": tr("Roll button"),
        "button-prev": tr("Prev button"),
        "button-next": tr("Next button"),
        "button-ok": tr("OK button"),
    }
    return names.get(device, device)


def _colour_or_name(name: str) -> str:
    return colour_word(name) if name in ALL_SEATS else name
