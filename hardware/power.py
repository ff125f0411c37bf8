"""The most current that a profile can draw from each supply, in milliamps. docs/electrical.md has the sources."""

import math
from dataclasses import dataclass
from typing import Final

from hardware.profile import MAIN_DISPLAY, Display, Hub, Profile

READER_IDLE: Final = 19
READER_FIELD: Final = 100
DISPLAY: Final = 30
SEAT_LED: Final = 6
BUZZER: Final = 30
PASSIVE_BUZZER: Final = 7
LARGE_DISPLAY: Final = 150
PICO: Final = 50
DARK_PIXEL: Final = 1

PI_3V3_LIMIT: Final = 500
PI_GPIO_LIMIT: Final = 50
PI_USB_LIMIT: Final = 600
REGULATOR_LIMIT: Final = 500
HEADROOM: Final = 1.25


@dataclass(frozen=True)
class Load:
    supply: str
    feeds: str
    draw: int
    limit: int


def hub_supply_amps(profile: Profile) -> int:
    """The 5 V supply to buy for all the hubs together."""
    return max(2, math.ceil(HEADROOM * sum(map(_from_5v, profile.hubs)) / 1000))


def budget(profile: Profile) -> list[Load]:
    passive = profile.buzzer is not None and profile.buzzer_kind == "passive"
    on_pi = {
        "pads": _readers(len(profile.pads)),
        "displays": sum(map(_display, profile.displays)),
        "buzzer": 0 if profile.buzzer is None or passive else BUZZER,
    }
    on_pins = {"seat LEDs": len(profile.leds) * SEAT_LED, "buzzer": PASSIVE_BUZZER if passive else 0}
    loads = [
        _load("Pi, 3.3 V pins", on_pi, PI_3V3_LIMIT),
        _load("Pi, GPIO pins", on_pins, PI_GPIO_LIMIT),
        Load("Pi, USB", "Picos", len(profile.hubs) * PICO, PI_USB_LIMIT),
        *(Load(f"Hub {hub.id}, regulator", "pads", _readers(len(hub.pads)), REGULATOR_LIMIT) for hub in profile.hubs),
        Load("5 V supply", "regulators, zone LEDs", sum(map(_from_5v, profile.hubs)), 1000 * hub_supply_amps(profile)),
    ]
    return [load for load in loads if load.draw]


def _load(supply: str, draws: dict[str, int], limit: int) -> Load:
    return Load(supply, ", ".join(part for part, draw in draws.items() if draw), sum(draws.values()), limit)


def _display(display: Display) -> int:
    """The parts list recommends a 2.42 inch panel for `main`, so there is room for one whichever is named."""
    may_be_large = display.name == MAIN_DISPLAY and display.chip == "ssd1306"
    return LARGE_DISPLAY if may_be_large or display.chip == "ssd1309" else DISPLAY


def _readers(count: int) -> int:
    """The Pi and the hubs each have one field on at a time."""
    return count * READER_IDLE + READER_FIELD if count else 0


def _from_5v(hub: Hub) -> int:
    """A linear regulator takes in as much current as it gives out."""
    leds = 0 if hub.leds is None else hub.led_ma + len(hub.pads) * DARK_PIXEL
    return _readers(len(hub.pads)) + leds
