"""Where each hub board lies under a game board: clear of the pads, and as near to its own as it can be."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final
from xml.etree.ElementTree import Element

from engine.layout import Layout, Point
from hardware.board_sizes import BLOCK, HUB_DEPTH, HUB_SOCKETS, HUB_WIDTH, PAD_BOARD, PAD_PLUG, Box
from hardware.catalogue import tr
from hardware.markup import el, numbers, text
from hardware.printables.lettering import one_line
from hardware.printables.mounts import BOARD_GREEN, Mount, bounds, mounts, overlap, turned
from hardware.profile import Hub, Profile

GAP: Final = 3
SUPPLY_PLUG: Final[Box] = (HUB_WIDTH / 2, -15, HUB_WIDTH / 2 + 40, -5)
"""From the middle of the hub. It is low enough to pass under a pad board, but not through its block or its plug."""
USB_PLUG: Final = 22
"""How far the Pico's plug juts out. It is too high to pass under a pad board."""
STEP: Final = 5
FURTHEST: Final = 150
"""How far from the middle of its pads a place for a hub is sought."""


@dataclass(frozen=True)
class HubPlace:
    hub: Hub
    middle: Point
    turns: int
    """Quarter turns clockwise. With none, the sockets are at the bottom."""

    @property
    def room(self) -> Box:
        """The board and its USB plug, with a gap round them."""
        x, y = HUB_WIDTH / 2 + GAP, HUB_DEPTH / 2 + GAP
        return bounds([self._on_board((-HUB_WIDTH / 2 - USB_PLUG, -y)), self._on_board((x, y))])

    @property
    def supply_plug(self) -> Box:
        return bounds([self._on_board(SUPPLY_PLUG[:2]), self._on_board(SUPPLY_PLUG[2:])])

    def ribbons(self, placed: list[Mount]) -> list[float]:
        """The distance from each socket to its pad's."""
        plugs = {mount.zone.id: mount.on_board(PAD_PLUG) for mount in placed}
        sockets = [self._on_board((x - HUB_WIDTH / 2, y - HUB_DEPTH / 2)) for x, y in HUB_SOCKETS]
        return [math.dist(at, plugs[pad]) for at, pad in zip(sockets, self.hub.pads, strict=False) if pad in plugs]

    def _on_board(self, point: Point) -> Point:
        x, y = turned(point, self.turns)
        return self.middle[0] + x, self.middle[1] + y


def hub_places(layout: Layout, profile: Profile) -> list[HubPlace]:
    """A hub is left out if it has no pads here, more than a hub board has sockets, or no room."""
    placed = mounts(layout)
    taken = [box for mount in placed for box in (mount.footprint, mount.covered(PAD_BOARD))]
    places = []
    # A pad's block and its ribbon's plug stand in one strip, as wide as the block.
    standing = [mount.covered((-BLOCK / 2, -BLOCK / 2, BLOCK / 2, PAD_BOARD[3])) for mount in placed]
    for hub in profile.hubs:
        pads = [mount.zone.pad for mount in placed if mount.zone.id in hub.pads]
        if not pads or len(hub.pads) > len(HUB_SOCKETS):
            continue
        for middle in _outwards_from(pads):
            choices = [HubPlace(hub, middle, turns) for turns in range(4)]
            free = [place for place in choices if _has_room(place.room, layout, taken)]
            free = [place for place in free if not any(overlap(place.supply_plug, box) for box in standing)]
            if free:
                places.append(min(free, key=lambda place: sum(place.ribbons(placed))))
                taken.append(places[-1].room)
                break
    return places


def _outwards_from(pads: list[Point]) -> list[Point]:
    x, y = (round(sum(values) / len(pads)) for values in zip(*pads, strict=True))
    steps = range(-FURTHEST, FURTHEST + 1, STEP)
    return sorted(((x + across, y + down) for across in steps for down in steps), key=lambda at: math.dist(at, (x, y)))


def _has_room(box: Box, layout: Layout, taken: list[Box]) -> bool:
    inside = box[0] >= 0 and box[1] >= 0 and box[2] <= layout.width and box[3] <= layout.height
    return inside and not any(overlap(box, other) for other in taken)


def hub_outlines(layout: Layout, profile: Profile) -> Iterator[Element]:
    for place in hub_places(layout, profile):
        frame = f"translate({numbers(*place.middle)}) rotate({90 * place.turns})"
        yield el(
            "g",
            el("rect", width=HUB_WIDTH, height=HUB_DEPTH, fill="none", stroke=BOARD_GREEN, stroke_width=0.4),
            text(tr("hub {hub}", hub=place.hub.id), HUB_WIDTH / 2, 14, 7, font_weight="bold"),
            text("USB", 3, 12.5, 3.5, "start"),
            text("5 V", HUB_WIDTH - 3, 17, 3.5, "end"),
            (one_line(tr("pad {socket}", socket=number), x, y, 10, 3) for number, (x, y) in enumerate(HUB_SOCKETS)),
            fill=BOARD_GREEN,
            transform=f"{frame} translate({numbers(-HUB_WIDTH / 2, -HUB_DEPTH / 2)})",
        )
