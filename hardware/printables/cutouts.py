"""What is cut out: action cards, tiles, and labels for pieces and controls."""

from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from engine import colours
from engine.layout import Card, Layout, Piece
from hardware.catalogue import tr, tr_in
from hardware.console.sizes import SIZES
from hardware.markup import GREY, INK, el, text
from hardware.printables.lettering import block, one_line
from hardware.printables.look import Look
from hardware.printables.paper import Batch, Paper, drawing, grid, packed
from hardware.printables.tiles import on_card, tile_batches
from hardware.profile import CONSOLE, Profile

CARD: Final = (85.6, 54.0)
"""A bank card, and so also the blank NFC cards that are sold with readers."""
COVER: Final = (60.0, 60.0)
LABEL: Final[float] = SIZES.tag
"""Across, like an NTAG213 sticker."""
SEAT_COLOURS: Final = tuple(colour.fill for colour in colours.SEAT_COLOURS.values())

_SHAPES: Final = {
    "pawn": "M-5.5 5.5L-3 -1.2A3.6 3.6 0 1 1 3 -1.2L5.5 5.5Z",
    "disc": "M-5 1a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
    "square": "M-4.5 -3.5h9v9h-9Z",
    "triangle": "M0 -6L6 5H-6Z",
    "diamond": "M0 -5L6 1L0 7L-6 1Z",
    "wagon": "M-6 -3h9v2h2l2 3v3h-2a1.4 1.4 0 0 1 -2.8 0h-4.4a1.4 1.4 0 0 1 -2.8 0h-1Z",
}


def cutouts(layout: Layout, title: str, paper: Paper, look: Look | None = None) -> Iterator[Element]:
    look = look or Look(layout)
    zone_colours = {zone.id: zone.colour for zone in layout.zones}
    cards = [_card(card, title, zone_colours.get(card.zone or "", ""), look) for card in layout.cards]
    hint = tr("Stick a tag on the back of each, in the middle.")
    sheets = [*grid(tr("{game}: action cards", game=title), hint, paper, CARD, cards)]
    labels = [_label(piece, look) for piece in layout.pieces for _ in range(piece.count)]
    batches = [
        *tile_batches(layout, look),
        Batch(tr("Labels"), tr("Each covers a 25 mm tag."), (LABEL + 2, LABEL + 2), labels),
    ]
    hint = tr("Leave this out if you print the pieces.")
    sheets += packed(tr("{game}: for pieces of your own", game=title), hint, paper, batches)
    yield from look.supplied(sheets)


def console_cover(profile: Profile, paper: Paper) -> Iterator[Element]:
    """A face for the console pad, and a label for each button."""
    covers, look = [], Look(Layout(0, 0, (), ()), low_ink=True)
    if CONSOLE in profile.pad_names:
        spot = el("circle", cy=COVER[1] / 2, r=18, fill="none", stroke=INK, stroke_width=1.2)
        words = block([tr("Tap your piece or a card")], COVER[1] / 2, 26, 20, 4.4, font_weight="bold")
        covers.append(on_card(*COVER, look, spot, words))
    if profile.buttons:
        labels = (
            el("g", _button(name), transform=f"translate({place % 2 * 30 - 15} {place // 2 * 30 + 15})")
            for place, name in enumerate(profile.buttons)
        )
        covers.append(on_card(*COVER, look, labels))
    hint = tr("Put the circle over the antenna, not the module's middle.")
    return grid(tr("Console pad and buttons"), hint, paper, COVER, covers)


def button_labels() -> dict[str, tuple[str, str]]:
    """What is written by each button, and under that in small type."""
    return {
        "roll": (tr_in("the name of a button", "Roll"), ""),
        "prev": (tr_in("the name of a button", "Prev"), tr("hold: undo")),
        "next": (tr_in("the name of a button", "Next"), ""),
        "ok": (tr_in("the name of a button", "OK"), tr("hold: menu")),
    }


def _button(name: str) -> Iterator[Element]:
    title, held = button_labels()[name]
    yield one_line(title, 0, -2, 24, 6, font_weight="bold")
    yield one_line(held, 0, 4.5, 27, 3, fill=GREY)


def _card(card: Card, title: str, colour: str, look: Look) -> Element:
    """A card with no picture has a larger label, since that is all there is to find it by."""
    width, height = CARD
    icon = look.kit.card_icons.get(card.action, "") if card.zone is None else look.kit.zone_icons.get(card.zone, "")
    head = 14 if look.has(icon) else 26
    if not look.has(icon):
        body = [*block([card.text], 38.5, width - 8, 17, 3.8)]
    elif look.aspect(icon) > 2:
        body = [*look.icon(icon, 0, 29, width - 8, 21, colour), *block([card.text], 44.4, width - 8, 7.5, 3)]
    else:
        words = el("g", block([card.text], 33, width - 32, 29, 4.4), transform="translate(13)")
        body = [*look.icon(icon, 15 - width / 2, 33, 24, 27, colour), words]
    return on_card(
        width,
        height,
        look,
        look.band(3 - width / 2, 3, width - 6, head, look.kit.palette.dark, 2),
        block([card.label], 3 + head / 2, width - 12, head - 2, 0.56 * head, fill=look.on_dark, class_="display"),
        body,
        text(title[:30], 4 - width / 2, height - 3.5, 2.4, "start", fill=GREY),
        text(card.action[:24], width / 2 - 4, height - 3.5, 2.4, "end", fill=GREY, font_family="monospace"),
    )


def _label(piece: Piece, look: Look) -> Element:
    colour = INK if piece.seat is None else SEAT_COLOURS[piece.seat]
    half = LABEL / 2 + 1
    shape = el("path", d=_SHAPES[piece.shape], fill=look.fill(colour), stroke=INK, stroke_width=0.3)
    mark = shape, text(piece.symbol, 0, 1.6, 4.4, fill=look.on(colour))
    return drawing(
        (-half, -half, 2 * half, 2 * half),
        el("circle", r=LABEL / 2 - 0.6, fill="none", stroke=colour, stroke_width=1.2),
        el("circle", r=LABEL / 2, fill="none", stroke=GREY, stroke_width=0.15),
        el("g", mark, transform="translate(0 -3.8)", font_weight="bold"),
        block([piece.label], 6, 17.5, 5, 2.6),
    )
