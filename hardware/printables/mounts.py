"""Where each RC522 module and LED lies under a board, and the template that shows it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final
from xml.etree.ElementTree import Element

from engine.layout import Layout, Point, Zone
from hardware.board_sizes import BLOCK, PAD_BOARD, Box
from hardware.catalogue import tr
from hardware.console.sizes import SIZES
from hardware.markup import GREY, el, numbers, text
from hardware.profile import Profile

MODULE_WIDTH: Final[float] = SIZES.reader[0]
MODULE_LENGTH: Final[float] = SIZES.reader[1]
ANTENNA_FROM_END: Final[float] = SIZES.antenna_from_end
"""The coil fills the end away from the pins, so its middle is 10 mm from the module's."""
PINS_REACH: Final = MODULE_LENGTH - ANTENNA_FROM_END
LED_OFFSET: Final = 27
"""From the antenna's middle, away from the pins: just clear of the module."""
LED_RADIUS: Final = 5
BOARD_GREEN: Final = "#2c7a4b"


@dataclass(frozen=True)
class Mount:
    """A zone's own frame: the origin is the antenna's middle, and y runs towards the module's pins."""

    zone: Zone
    turns: int
    """Quarter turns clockwise. With none, the pins point to the bottom of the board."""

    @property
    def transform(self) -> str:
        return f"translate({numbers(*self.zone.pad)}) rotate({90 * self.turns})"

    def local(self, point: Point) -> Point:
        return turned((point[0] - self.zone.pad[0], point[1] - self.zone.pad[1]), -self.turns)

    @property
    def footprint(self) -> Box:
        """The module and its LED, on the board."""
        return self.covered((-MODULE_WIDTH / 2, -LED_OFFSET - LED_RADIUS, MODULE_WIDTH / 2, PINS_REACH))

    def on_board(self, point: Point) -> Point:
        x, y = turned(point, self.turns)
        return self.zone.pad[0] + x, self.zone.pad[1] + y

    def covered(self, box: Box) -> Box:
        """Where a box in this frame lies on the board."""
        return bounds([self.on_board(box[:2]), self.on_board(box[2:])])

    def clashes(self, other: "Mount") -> bool:
        return other.zone is not self.zone and overlap(self.footprint, other.footprint)


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def bounds(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def mounts(layout: Layout) -> list[Mount]:
    """Pins point down if they can. On a ring they point out, or modules would meet in its inner corners."""
    placed: list[Mount] = []
    for zone, following in zip(layout.zones, layout.zones[1:] + layout.zones[:1], strict=True):
        # Leaning towards the next square makes a corner face the same way as the side that it begins.
        x, y = (here + (there - here) / 100 for here, there in zip(zone.pad, following.pad, strict=True))
        to_edge = (layout.height - y, x, y, layout.width - x)
        order = sorted(range(4), key=to_edge.__getitem__) if layout.counted else [0, 2, 1, 3]
        choices = [Mount(zone, turns) for turns in order]
        placed.append(next((mount for mount in choices if not any(map(mount.clashes, placed))), choices[0]))
    return placed


def crowded(layout: Layout) -> list[Zone]:
    """The zones whose module overlaps another's."""
    placed = mounts(layout)
    return [mount.zone for mount in placed if any(map(mount.clashes, placed))]


def template_box(layout: Layout) -> tuple[float, float, float, float]:
    """The board and any module that juts out from under it: left, top, width and height."""
    corners = [corner for mount in mounts(layout) for corner in (mount.footprint[:2], mount.footprint[2:])]
    left, top, right, bottom = bounds([(0, 0), (layout.width, layout.height), *corners])
    return left - 1, top - 1, right - left + 2, bottom - top + 2


def template(layout: Layout, profile: Profile) -> Iterator[Element]:
    wired = {pad.name: f"Pi, GPIO{pad.select}" for pad in profile.pads}
    for hub in profile.hubs:
        for socket, (pad, select) in enumerate(zip(hub.pads, hub.selects, strict=False)):
            wired[pad] = tr("hub {hub}, pad {socket}, GP{pin}", hub=hub.id, socket=socket, pin=select)
    for zone in layout.zones:
        yield outline(zone, fill="none", stroke="#b9bfc7", stroke_width=0.3)
    for mount in mounts(layout):
        yield el("g", _module(mount.zone.id, wired.get(mount.zone.id, "")), transform=mount.transform)


def outline(zone: Zone, **paint: str | float) -> Element:
    return el("polygon", points=numbers(*(value for point in zone.outline for value in point)), **paint)


def _module(name: str, wired: str) -> Iterator[Element]:
    blue = "#1f6fc4"
    half = MODULE_WIDTH / 2
    yield el("rect", x=-half, y=-ANTENNA_FROM_END, width=MODULE_WIDTH, height=MODULE_LENGTH, class_="module")
    left, top, right, bottom = PAD_BOARD
    green: dict[str, str | float] = {"fill": "none", "stroke": BOARD_GREEN, "stroke_width": 0.3}
    yield el("rect", x=left, y=top, width=right - left, height=bottom - top, stroke_dasharray="2 1.5", **green)
    yield el("rect", x=-BLOCK / 2, y=-BLOCK / 2, width=BLOCK, height=BLOCK, **green)
    yield text(tr("block"), 0, -7.5, 2.6, fill=BOARD_GREEN)
    for coil in (half - 2, half - 3.5):
        yield el("rect", x=-coil, y=-coil, width=2 * coil, height=2 * coil, rx=3, fill="none", class_="coil")
    yield el("path", d="M-4 0h8M0 -4v8", stroke=blue, stroke_width=0.3)
    yield text(tr("antenna"), 0, 8, 2.6, fill=blue)
    yield text(name, 0, 24, min(6, 60 / len(name)), font_weight="bold")
    yield text(wired, 0, 31, 3)
    yield from (el("circle", cx=(pin - 3.5) * 2.54, cy=PINS_REACH - 2, r=0.7, fill=blue) for pin in range(8))
    yield el("circle", cy=-LED_OFFSET, r=2.5, fill="none", stroke=blue, stroke_width=0.3)
    yield text("LED", 4, -LED_OFFSET, 2.6, "start", fill=GREY)


def turned(point: Point, turns: int) -> Point:
    cos, sin = round(math.cos(turns * math.pi / 2)), round(math.sin(turns * math.pi / 2))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos
