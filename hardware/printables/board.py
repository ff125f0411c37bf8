"""The face of a board."""

from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from engine.artwork import Area, scene_and_title
from engine.layout import Border, Layout
from hardware.catalogue import tr
from hardware.markup import el, numbers, text
from hardware.printables.lettering import block
from hardware.printables.look import PLAIN, WHITE, Look
from hardware.printables.mounts import LED_OFFSET, Mount, bounds, mounts, outline

SOFT: Final = "#55524c"
FRAME: Final = 8
"""The width of the border, which lies outside the layout so that no zone moves off its pad."""
BAND_FOOT: Final = -21
"""Where a square's band ends, in its mount's frame."""

# These are drawn, because fonts give them very different sizes, or lack them.
_SYMBOLS: Final = {
    "▲": "M0 -3.8l3.4 5.9h-6.8z",
    "●": "M-3 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0",
    "⬢": "M0 -3.6l3.1 1.8v3.6l-3.1 1.8l-3.1 -1.8v-3.6z",
}


def face(layout: Layout, title: str, summary: str, look: Look | None = None, sensed: bool = True) -> Iterator[Element]:
    """A board that is not `sensed` has no spots for pads and LEDs, and larger lettering, since it is printed small."""
    look = look or Look(layout)
    parts = [*_ground(layout, title, summary, look), *_frame(layout, look)]
    for index, mount in enumerate(mounts(layout)):
        zone = mount.zone
        roomy = _room(mount)[1] >= 50
        lettered = _place(mount, look, sensed) if roomy else _square(mount, look, sensed, layout.counted)
        parts += [
            el("clipPath", outline(zone), id=f"zone-{index}"),
            outline(zone, fill=look.tint(zone.colour, 0.2 if roomy else 0.1) if zone.colour else look.paper),
            el("g", el("g", lettered, transform=mount.transform), clip_path=f"url(#zone-{index})"),
        ]
    parts += [outline(zone, fill="none", stroke=look.ink, stroke_width=0.6) for zone in layout.zones]
    for border in layout.borders:
        parts += _border(border, look)
    yield look.definitions(parts)
    yield el("g", parts, fill=look.ink)


def _room(mount: Mount) -> tuple[float, float, float]:
    """The width for text that is centred on the pad, and how far the zone reaches above and below the pad."""
    left, top, right, bottom = bounds([mount.local(point) for point in mount.zone.outline])
    return 2 * min(-left, right) - 6, -top, bottom


def _led() -> Element:
    return el("circle", cy=-LED_OFFSET, r=2.5, fill=WHITE, stroke=SOFT, stroke_width=0.2)


def _square(mount: Mount, look: Look, sensed: bool, numbered: bool) -> Iterator[Element]:
    """A zone not much larger than its module. Its icon is the spot where a piece is set down."""
    zone, (width, above, below) = mount.zone, _room(mount)
    band = zone.colour or look.kit.palette.dark
    larger = 1 if sensed else 1.25
    yield look.band(-width / 2 - 3, -above, width + 6, max(above + BAND_FOOT, 1), band)
    if numbered:
        yield text(zone.id, -width / 2, -LED_OFFSET, 5 * larger, "start", fill=look.on(band), font_weight="bold")
        # Play goes clockwise, which is to the left for whoever reads the square.
        way = f"M{numbers(width / 2 - 3.5, -LED_OFFSET - 2)}l-2 2l2 2m3 -4l-2 2l2 2"
        yield el("path", d=way, fill="none", stroke=look.on(band), stroke_width=0.6)
    if sensed:
        yield _led()
        yield el("circle", cy=1.5, r=12, fill=WHITE, stroke=zone.colour or PLAIN, stroke_width=0.6)
    yield from block([zone.name], -15.6, width + 2, 10.6, min(0.105 * width, 6.4) * larger, class_="display")
    size = 19.5 if sensed else 23
    icon = look.icon(look.kit.zone_icons.get(zone.id, ""), 0, 1.5, size, size, zone.colour)
    yield from icon or block([zone.symbol], 1.5, 18, 12, 7, fill=SOFT, font_weight="bold")
    if sensed:
        yield from block([zone.kind.upper()], 16.6, width, 4, 2.4, fill=SOFT, letter_spacing=0.15)
    top = 19 if sensed else 15
    yield from block(zone.notes, (top + below - 2) / 2, width, below - 2 - top, 4.4 * larger, font_weight="bold")


def _place(mount: Mount, look: Look, sensed: bool) -> Iterator[Element]:
    """A zone that holds many pieces. On a sensed board each is set on the spot and then slid aside."""
    zone, (width, _, below) = mount.zone, _room(mount)
    colour, plate = zone.colour or PLAIN, min(width - 20, 84)
    view = min(below - 28, 32) if sensed else min(below, 38)
    yield from look.icon(look.kit.zone_icons.get(zone.id, ""), 0, below - 5 - view / 2, width - 4, view, colour)
    yield look.band(-plate / 2, -49, plate, 14, look.kit.palette.dark, 1)
    inlay = Area(1.4 - plate / 2, -47.6, plate - 2.8, 11.2)
    yield el("rect", fill="none", stroke=look.on_dark, stroke_width=0.3, **inlay._asdict())
    yield from block([zone.name], -42, plate - 8, 10, 7.5, fill=look.on_dark, class_="display")
    if sensed:
        yield _led()
        yield el("circle", r=17, fill="none", stroke=colour, stroke_width=0.5, stroke_dasharray="1.5 1.5")
        yield el("circle", r=15, fill=WHITE, stroke=colour, stroke_width=0.9)
        yield from block([tr("Set down here, then slide aside")], 0, 22, 15, 3, fill=SOFT, font_weight="bold")
        beside = max(width / 2 - 25, 12)
        yield el("g", block(zone.notes, 0, beside, 44, 3.8), transform=f"translate({numbers(19 + beside / 2)})")
    else:
        yield from block(zone.notes, -22, plate, 20, 5)


def _border(border: Border, look: Look) -> Iterator[Element]:
    (x1, y1), (x2, y2) = border.line
    line = f"M{numbers(x1, y1)}L{numbers(x2, y2)}"
    yield el("path", d=line, stroke=look.ink, stroke_width=1.6, stroke_linecap="round")
    if border.symbol:
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        yield el("circle", cx=x, cy=y, r=5.5, fill=WHITE, stroke=look.ink, stroke_width=0.8)
        if border.symbol in _SYMBOLS:
            yield el("path", d=_SYMBOLS[border.symbol], transform=f"translate({numbers(x, y)})")
        else:
            yield text(border.symbol, x, y, 7 / len(border.symbol))


def _ground(layout: Layout, title: str, summary: str, look: Look) -> Iterator[Element]:
    """What lies between the zones: the game's scene and its name."""
    scene, name = scene_and_title(layout)
    yield el("rect", width=layout.width, height=layout.height, fill=look.tint(PLAIN, 0.4))
    yield from _drawn("scene", scene, look)
    if name is None:
        return
    if not look.has("scene") and scene.x > 0:
        name = name._replace(y=scene.y + (scene.height - name.height) / 2)
        for inset, weight in ((12, 1.6), (15, 0.4)):
            box = Area(scene.x + inset, scene.y + inset, scene.width - 2 * inset, scene.height - 2 * inset)
            yield el("rect", fill="none", stroke=PLAIN, stroke_width=weight, **box._asdict())
    if look.has("title"):
        yield from _drawn("title", name, look)
    else:
        yield _plain_title(name, title, summary, look)


def _drawn(name: str, area: Area, look: Look) -> list[Element]:
    return look.icon(name, area.x + area.width / 2, area.y + area.height / 2, area.width, area.height)


def _plain_title(area: Area, title: str, summary: str, look: Look) -> Element:
    width, height = area.width, area.height
    return el(
        "g",
        block([title], 0.28 * height, width, 0.56 * height, 0.16 * width, class_="display"),
        el("path", d=f"M{numbers(-0.2 * width, 0.63 * height)}h{numbers(0.4 * width)}", stroke=look.ink),
        block([summary], 0.85 * height, 0.9 * width, 0.3 * height, max(3, 0.032 * width), fill=SOFT),
        transform=f"translate({numbers(area.x + width / 2, area.y)})",
    )


def _frame(layout: Layout, look: Look) -> Iterator[Element]:
    width, height = layout.width, layout.height
    middle = {"x": -FRAME / 2, "y": -FRAME / 2, "width": width + FRAME, "height": height + FRAME}
    yield el("rect", fill="none", stroke=look.dark, stroke_width=FRAME, **middle)
    yield el("rect", width=width, height=height, fill="none", stroke=look.ink, stroke_width=0.6)
    if not look.has("border"):
        yield el("rect", fill="none", stroke=look.on_dark, stroke_width=0.5, **middle)
        return
    repeat = FRAME * look.aspect("border")
    corners = ((0.0, 0.0), (width, 0.0), (width, height), (0.0, height))
    for turns, (corner, length) in enumerate(zip(corners, (width, height, width, height), strict=True)):
        count = max(1, round(length / repeat))
        strip = (look.icon("border", (place + 0.5) * repeat, -FRAME / 2, repeat, FRAME) for place in range(count))
        # The strip is stretched a little, so that each side holds a whole number of repeats.
        stretch = f"scale({length / count / repeat:.4f} 1)"
        yield el("g", strip, transform=f"translate({numbers(*corner)}) rotate({90 * turns}) {stretch}")
