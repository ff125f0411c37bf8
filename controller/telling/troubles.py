"""Which of the failed devices are worth telling people about."""

from collections.abc import Iterable

from controller.catalogue import tr
from controller.problems import ProblemKind, kind_of
from engine.colours import colour_word
from engine.layout import SEATS
from hardware.profile import CONSOLE, MAIN_DISPLAY


def troubles(health: Iterable[tuple[str, str | None]]) -> dict[str, str]:
    """Each device that is at fault, with its problem. The console pad is first, since every game needs it.

    A pad behind a dead hub, or a display behind a stuck one, is only waiting for that. It is left out.
    """
    in_order = sorted(health, key=lambda entry: entry[0] != CONSOLE)
    return {device: problem for device, problem in in_order if problem and kind_of(problem) is not ProblemKind.WAITING}


def is_a_hub(device: str) -> bool:
    return device.startswith("hub-")


def is_unplugged(problem: str) -> bool:
    return kind_of(problem) is ProblemKind.UNPLUGGED


def part_name(device: str) -> str:
    """What people call a device. A profile may give a pad any name but those of the other kinds of device."""
    which = device.partition("-")[2]
    if is_a_hub(device):
        return tr("hub {number}", number=which)
    if device == MAIN_DISPLAY:
        return tr("main display")
    if device in SEATS:
        return tr("{name} display", name=colour_word(device))
    if device.startswith("button-"):
        return button_name(device)
    if device.startswith("led-"):
        return tr("{colour} LED", colour=colour_word(which))
    if device == "buzzer":
        return tr("buzzer")
    return tr("console pad") if device == CONSOLE else tr("pad {name}", name=device)


def button_name(device: str) -> str:
    names = {
        "button-roll": tr("Roll button"),
        "button-prev": tr("Prev button"),
        "button-next": tr("Next button"),
        "button-ok": tr("OK button"),
    }
    return names.get(device, device)
