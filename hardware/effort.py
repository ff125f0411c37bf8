"""How much work it is to build a shipped profile, in each of the two ways."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from hardware import wiring
from hardware.parts import MAP_PADS
from hardware.profile import Profile


@dataclass(frozen=True)
class Task:
    name: str
    quickest: float
    """In minutes. Like `slowest`, it is a guess."""
    slowest: float


WIRE_JOINT: Final = Task("Solder joints on a wire or a leg, with cutting and stripping", 2, 3)
PIN_JOINT: Final = Task("Solder joints in a module's own row of pins", 0.25, 0.5)
PLUG: Final = Task("Plugs and modules to push in", 0.5, 1)
PAD: Final = Task("Pads to fix under the board and test, with a hole for the LED", 4, 6)
SHEET: Final = Task("Sheets of paper to cut and glue, for the console and one game of each board", 5, 10)
FRAME: Final = Task("Wooden bases and tops to make", 60, 120)
SET_UP: Final = Task("Pis and Picos to install and test", 20, 40)
TASKS: Final = (WIRE_JOINT, PIN_JOINT, PLUG, PAD, SHEET, FRAME, SET_UP)

READER_PINS: Final = 8
MUX_PINS: Final = 24
PIXEL_PADS: Final = 6

# Sheets of A4, as docs/printing.md lists them.
CONSOLE_SHEETS: Final = 3
PIECE_SHEETS: Final = 8
COMPACT_SHEETS: Final = 4
RING_SHEETS: Final = 12 + 12
"""The board, and the pads' template."""
MAP_SHEETS: Final = 7 + 6


def on_boards(profile: Profile) -> Counter[Task]:
    """Displays, the Pico H and the Pi are bought with their pins fitted, so only the readers are soldered."""
    work, hubs = _either_way(profile), len(profile.hubs)
    work[PIN_JOINT] = READER_PINS * len(profile.pad_names)
    # A reader or a display goes into its board, and its cable has two ends. A button's lead has a plug and two clips.
    work[PLUG] += 3 * (len(profile.pad_names) + len(profile.displays) + len(profile.buttons))
    # Each reader's socket gets a key.
    work[PLUG] += len(profile.pad_names)
    # The console board goes on the Pi, and the lights' ribbon has two ends.
    work[PLUG] += 3
    # A hub takes a Pico and the supply's plug. Several hubs have an extension lead each, and a splitter.
    work[PLUG] += 2 * hubs + (hubs + 1 if hubs > 1 else 0)
    return work


def by_hand(profile: Profile) -> Counter[Task]:
    work = _either_way(profile)
    pi, *hubs = wiring.circuits(profile)
    for module in pi.modules:
        # On the Pi, each row of the pin table is a jumper wire with two ends.
        work[PLUG] += 2 * len(module.wires)
        work[PIN_JOINT] += {wiring.READER: READER_PINS, wiring.DISPLAY_MUX: MUX_PINS}.get(module.kind, 0)
        # Wires that share a supply pin meet on the stripboard.
        work[WIRE_JOINT] += sum(end in ("GND", "3V3") for end in module.wires.values())
    # An LED or the buzzer has two legs, and so has its resistor. A button has two.
    work[WIRE_JOINT] += 4 * (len(profile.leds) + (profile.buzzer is not None)) + 2 * len(profile.buttons)
    for hub, circuit in zip(profile.hubs, hubs, strict=True):
        # On a hub, each row of the pin table is a joint at the module, and a row with a GPIO is one at the Pico too.
        ends = [end for module in circuit.modules for end in module.wires.values()]
        work[WIRE_JOINT] += len(ends) + len({end for end in ends if isinstance(end, int)}) + PIXEL_PADS * len(hub.pads)
    return work


def hours(work: Counter[Task]) -> tuple[float, float]:
    quickest = sum(count * task.quickest for task, count in work.items())
    slowest = sum(count * task.slowest for task, count in work.items())
    return quickest / 60, slowest / 60


def _either_way(profile: Profile) -> Counter[Task]:
    hubs, pads = len(profile.hubs), sum(len(hub.pads) for hub in profile.hubs)
    boards = []
    if pads > MAP_PADS:
        boards.append(RING_SHEETS)
    if any(len(hub.pads) == MAP_PADS for hub in profile.hubs):
        boards.append(MAP_SHEETS)
    sheets = CONSOLE_SHEETS + sum(board + PIECE_SHEETS for board in boards or [COMPACT_SHEETS])
    # The Pi has a supply, and each Pico a USB cable with two ends.
    return Counter({PAD: pads, SHEET: sheets, FRAME: min(hubs, 1), SET_UP: 1 + hubs, PLUG: 1 + 2 * hubs})
