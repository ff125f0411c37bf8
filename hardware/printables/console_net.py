"""The console as a net to cut from card. Every panel is drawn as it is seen from outside."""

import math
from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from engine.colours import SEAT_COLOURS
from engine.kit import Kit, Palette
from engine.language import translated
from engine.layout import Layout, Point
from hardware.catalogue import tr, tr_later
from hardware.console.sizes import SIZES
from hardware.markup import GREY, INK, Child, el, numbers, text
from hardware.printables.cutouts import button_labels
from hardware.printables.lettering import block, one_line
from hardware.printables.look import Look
from hardware.printables.paper import Paper, drawing, sheet

TAB: Final = 10
WIDTH: Final[float] = SIZES.width
DEPTH: Final[float] = SIZES.deck_depth + SIZES.face_length * math.cos(math.radians(SIZES.tilt))
HEIGHT: Final[float] = SIZES.deck_height + SIZES.face_length * math.sin(math.radians(SIZES.tilt))

_BAIZE: Final = Kit(palette=Palette(paper="#f7f0dc", dark="#14523c", accent="#e8c878"))
_STEPS: Final = (
    tr_later(
        "Glue the three sheets to card about 1 mm thick, such as two layers of a cereal box. "
        "Use none that has foil in it."
    ),
    tr_later(
        "Cut along the outlines, and cut out the grey holes. Score the dashes, and fold them with the print outside."
    ),
    tr_later(
        "Glue both sides to the floor and the back by their tabs. "
        "Their upper tabs are ledges for the lid: leave them dry."
    ),
    tr_later(
        "Prick the deck's four dots. Tape the reader between them underneath, flat side up, with its pins to the back."
    ),
    tr_later("Screw in the buttons, push in the LEDs, and tape the display and the buzzer behind the face."),
    tr_later("Tape the Pi to the floor, with its power socket at the opening in the back. Wire everything."),
    tr_later("Glue the prop to the floor under the deck, from front to back, between the reader and the buttons."),
    tr_later("Glue the lid's upper tab to the back. Close it, and hold its lower tab under the floor with tape."),
)


def console_look(low_ink: bool = False) -> Look:
    return Look(Layout(0, 0, (), (), kit=lambda: _BAIZE), low_ink)


def net_sheets(paper: Paper, look: Look) -> Iterator[Element]:
    hint = tr("Cut the outlines and the grey holes. Fold the dashes.")
    yield sheet(tr("Console: lid"), hint, _lid(look))
    yield sheet(tr("Console: back and floor"), hint, _back_and_floor(look))
    yield sheet(tr("Console: sides and prop"), hint, _sides(paper, look))


def _hole(shape: Element) -> Element:
    return el("g", shape, fill="#d8d8d8", stroke=INK, stroke_width=0.25)


def _opening(x: float, y: float, width: float, height: float) -> Element:
    return _hole(el("rect", x=x, y=y, width=width, height=height))


def _tab(start: Point, end: Point, words: str = "") -> Element:
    """A tab on the left of the edge from start to end, as it looks on the page."""
    length = math.dist(start, end)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    shape = f"M0 0l{TAB} {-TAB}H{numbers(length - TAB)}L{numbers(length)} 0"
    return el(
        "g",
        el("path", d=shape, fill="#f2f2f2", stroke=INK, stroke_width=0.25),
        el("path", d=f"M0 0H{numbers(length)}", class_="cut"),
        text(words, length / 2, -TAB / 2, 2.8, fill=GREY),
        transform=f"translate({numbers(*start)}) rotate({numbers(angle)})",
    )


def _panel(height: float, look: Look, *content: Child) -> Element:
    """A panel of the box's full width, whose top left corner is the origin."""
    inlay = {"x": 3, "y": 3, "width": WIDTH - 6, "height": height - 6}
    return el(
        "g",
        el("rect", width=WIDTH, height=height, fill=look.dark),
        el("rect", rx=3, fill="none", stroke=look.on_dark, stroke_width=0.4, **inlay),
        el("g", content, fill=look.on_dark),
    )


def face_panel(look: Look) -> Element:
    length = SIZES.face_length
    across, down = (size + 2 * SIZES.window_margin for size in SIZES.lit_area)
    left, top = SIZES.display_at[0] - across / 2, length - SIZES.display_at[1] - down / 2
    bezel = {"x": left - 3, "y": top - 3, "width": across + 6, "height": down + 6}
    content = [
        el("rect", rx=3, fill=look.fill("#0b1a14"), stroke=look.on_dark, stroke_width=0.6, **bezel),
        _opening(left, top, across, down),
        el("g", _chip(look), transform=f"translate({numbers(WIDTH - SIZES.buzzer_at[0], top + down / 2)})"),
    ]
    for (x, y), (seat, colour) in zip(SIZES.leds_at, SEAT_COLOURS.items(), strict=True):
        content += [
            el("circle", cx=x, cy=length - y, r=SIZES.led / 2 + 1.6, fill=colour.fill),
            _hole(el("circle", cx=x, cy=length - y, r=SIZES.led / 2)),
            text(seat[0].upper(), x, length - y - 7.5, 3.6, font_weight="bold"),
        ]
    x, y = SIZES.buzzer_at
    content += [
        el("circle", cx=x, cy=length - y, r=9, fill="none", stroke=look.on_dark, stroke_width=0.6),
        _hole(el("circle", cx=x, cy=length - y, r=2.5)),
    ]
    return _panel(length, look, content)


def _chip(look: Look) -> Iterator[Element]:
    ring = {"fill": "none", "stroke": look.on_dark}
    yield el("circle", r=9, stroke_width=2.4, stroke_dasharray="4.2 2.87", **ring)
    yield el("circle", r=6.2, stroke_width=0.5, **ring)
    yield el("path", d="M0 -4.2l3.2 4.2l-3.2 4.2l-3.2 -4.2z")


def deck_panel(look: Look) -> Element:
    depth = SIZES.deck_depth
    x, y = SIZES.antenna_at[0], depth - SIZES.antenna_at[1]
    spot = (
        el("circle", r=24, fill="none", stroke=look.on_dark, stroke_width=2.4, stroke_dasharray="6 6.57"),
        el("circle", r=20, fill=look.paper, stroke=look.on_dark, stroke_width=0.8),
        block([tr("Tap your piece or a card")], 0, 30, 22, 5, fill=INK, class_="display"),
    )
    content = [el("g", spot, transform=f"translate({numbers(x, y)})")]
    across, along = SIZES.reader
    for side in (-across / 2, across / 2):
        for end in (SIZES.antenna_from_end, SIZES.antenna_from_end - along):
            content.append(el("circle", cx=x + side, cy=y + end, r=0.6))
    for (x, y), (name, held) in zip(SIZES.buttons_at, button_labels().values(), strict=True):
        content += [
            _hole(el("circle", cx=x, cy=depth - y, r=SIZES.button_thread / 2)),
            one_line(name, x, depth - y + 13.5, 20, 5, class_="display"),
            one_line(held, x, depth - y + 18.3, 26, 2.8),
        ]
    return _panel(depth, look, content)


def front_panel(look: Look) -> Element:
    name = text("PITBOSS", WIDTH / 2, SIZES.deck_height / 2, 13, class_="display", letter_spacing=3)
    return _panel(SIZES.deck_height, look, name)


def _stacked(*panels: tuple[Element, float]) -> Iterator[Element]:
    """Panels one below another, with folds between them and an outline round them all."""
    top, folds = 0.0, ""
    for panel, height in panels:
        yield el("g", panel, transform=f"translate(0 {numbers(top)})")
        if top:
            folds += f"M0 {numbers(top)}h{numbers(WIDTH)}"
        top += height
    yield el("path", d=folds, class_="cut")
    yield el("path", d=f"M0 0v{numbers(top)}M{numbers(WIDTH)} 0v{numbers(top)}", stroke=INK, stroke_width=0.25)


def _lid(look: Look) -> Element:
    length = SIZES.face_length + SIZES.deck_depth + SIZES.deck_height
    return drawing(
        (-1, -TAB - 1, WIDTH + 2, length + 2 * TAB + 2),
        _stacked(
            (face_panel(look), SIZES.face_length),
            (deck_panel(look), SIZES.deck_depth),
            (front_panel(look), SIZES.deck_height),
        ),
        _tab((0, 0), (WIDTH, 0), tr("Glue inside the back")),
        _tab((WIDTH, length), (0, length), tr("Tape under the floor")),
    )


def _back_and_floor(look: Look) -> Element:
    """From behind, left and right change places."""
    start, length, low, high = SIZES.plug_opening
    (first, spacing, count), (slot, foot, top) = SIZES.vent_row, SIZES.vent
    back = _panel(
        HEIGHT,
        look,
        _opening(WIDTH - start - length, HEIGHT - high, length, high - low),
        (_opening(WIDTH - first - at * spacing - slot / 2, HEIGHT - top, slot, top - foot) for at in range(count)),
    )
    steps = [f"{number}. {translated(step)}" for number, step in enumerate(_STEPS, 1)]
    words = (block([step], 16 + 15.5 * row, WIDTH - 20, 13, 4) for row, step in enumerate(steps))
    floor = el("g", words, transform=f"translate({numbers(WIDTH / 2)})")
    ends = f"M0 0h{numbers(WIDTH)}M0 {numbers(HEIGHT + DEPTH)}h{numbers(WIDTH)}"
    return drawing(
        (-1, -1, WIDTH + 2, HEIGHT + DEPTH + 2),
        _stacked((back, HEIGHT), (floor, DEPTH)),
        el("path", d=ends, stroke=INK, stroke_width=0.25),
    )


def side_outline() -> list[Point]:
    """The right side, clockwise from the foot of the front. The floor is at y = 0."""
    deck = -SIZES.deck_height
    return [(0, 0), (0, deck), (SIZES.deck_depth, deck), (DEPTH, -HEIGHT), (DEPTH, 0)]


def _side(look: Look, left: bool) -> Iterator[Element]:
    corners, ledge = side_outline(), tr("Ledge")
    uses = [ledge, ledge, ledge, tr("Glue to the back"), tr("Glue to the floor")]
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    if left:
        edges = [((DEPTH - end[0], end[1]), (DEPTH - start[0], start[1])) for start, end in edges]
    points = numbers(*(value for start, _ in edges for value in start))
    yield el("polygon", points=points, fill=look.dark)
    yield from (_tab(start, end, use) for (start, end), use in zip(edges, uses, strict=True))
    if left:
        start, length, low, high = SIZES.usb_opening
        # The card is weak at an edge, so this opening stops a little short of the back.
        yield _opening(DEPTH - start - length + 2, -high, length - 2, high - low)
        words = tr("Cut this only for a Pi 3, 4 or 5")
        yield text(words, DEPTH - start - length / 2, -high - 3, 2.8, fill=look.on_dark)


def _sides(paper: Paper, look: Look) -> Element:
    step, length, height = HEIGHT + 2 * TAB, SIZES.deck_depth - 2 * TAB, SIZES.deck_height - 2
    prop = (
        el("rect", width=height, height=length, fill="none", stroke=INK, stroke_width=0.25),
        _tab((0, length), (0, 0), tr("Glue to the floor")),
        _tab((height, 0), (height, length), tr("Ledge")),
        text(tr("Prop"), height / 2, length / 2, 4),
    )
    return drawing(
        (-TAB - 1, -HEIGHT - TAB, DEPTH + 2 * TAB + 2, paper.room[1] - 1),
        _side(look, left=False),
        el("g", _side(look, left=True), transform=f"translate(0 {numbers(step)})"),
        el("g", prop, transform=f"translate({numbers(length, step + 2 * TAB + 2)}) rotate(90)"),
    )
