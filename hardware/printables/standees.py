"""Standees: a square base that takes the tag, between two sides that fold up and are glued at their heads."""

from collections.abc import Iterator
from typing import Final, NamedTuple
from xml.etree.ElementTree import Element

from engine.colours import SEAT_COLOURS, colour_name
from engine.layout import SEATS, Piece
from hardware.catalogue import tr
from hardware.console.sizes import SIZES
from hardware.markup import GREY, el, numbers, text
from hardware.printables.lettering import block
from hardware.printables.look import WHITE, Look
from hardware.printables.paper import drawing

TAG: Final[float] = SIZES.tag
BASE: Final = TAG + 2
FOOT: Final = 6.0
"""The height of the band of colour on each side."""
CREST: Final = 5.0
"""The height of the part whose outline tells the seat."""


class Build(NamedTuple):
    width: float
    shoulders: float
    height: float


# A piece's kind gives its build, and its seat gives its crest, so that no two differ in colour alone.
BUILDS: Final = {
    "pawn": Build(BASE, 22, 46),
    "triangle": Build(BASE, 13, 29),
    "disc": Build(BASE, 20, 29),
    "square": Build(BASE, BASE, 29),
    "diamond": Build(BASE, BASE, 46),
    "wagon": Build(40, 40, 36),
}
# From left to right, in a box from -1 to 1 across and from 0 to 1 upwards.
CRESTS: Final = (
    ((-1, 0), (-0.92, 0.38), (-0.71, 0.71), (-0.38, 0.92), (0, 1), (0.38, 0.92), (0.71, 0.71), (0.92, 0.38), (1, 0)),
    ((-1, 0), (0, 1), (1, 0)),
    ((-1, 1), (1, 1)),
    ((-1, 1), (0, 0.2), (1, 1)),
    ((-1, 0.2), (-0.45, 0.2), (-0.45, 1), (0.45, 1), (0.45, 0.2), (1, 0.2)),
    ((-1, 1), (-0.5, 0.3), (0, 1), (0.5, 0.3), (1, 1)),
)
NOBODYS_CREST: Final = ((-1, 0), (-0.6, 1), (0.6, 1), (1, 0))


def silhouette(build: Build, seat: int | None, crest_height: float = CREST) -> str:
    """The points of one side, which stands on y = 0."""
    crest = NOBODYS_CREST if seat is None else CRESTS[seat]
    half, neck = build.shoulders / 2, crest_height - build.height
    top = [(across * half, neck - up * crest_height) for across, up in ((-1, 0), *crest, (1, 0))]
    foot = min(FOOT, -neck)
    points = [(-build.width / 2, 0), (-build.width / 2, -foot), *top, (build.width / 2, -foot), (build.width / 2, 0)]
    return numbers(*(value for point in points for value in point))


def standee_size(piece: Piece) -> tuple[float, float]:
    build = BUILDS[piece.shape]
    return build.width, BASE + 2 * build.height


def standee(piece: Piece, look: Look) -> Element:
    width, height = standee_size(piece)
    half = BASE / 2
    sides = (el("g", side(piece, look), transform=f"rotate({turn}) translate(0 {-half})") for turn in (0, 180))
    flat = drawing(
        (-width / 2, -height / 2, width, height),
        el("rect", x=-width / 2, y=-half, width=width, height=BASE, fill=WHITE, stroke=GREY, stroke_width=0.2),
        el("circle", r=TAG / 2, class_="cut"),
        block([piece.label], -2, 20, 9, 3.2, font_weight="bold"),
        text(tr("tag here"), 0, 6, 2.4, fill=GREY) if look.tagged else "",
        sides,
    )
    flat.set("data-piece", piece.id)
    return flat


def side(piece: Piece, look: Look) -> Iterator[Element]:
    build = BUILDS[piece.shape]
    if piece.seat is None:
        colour, ink, words = look.kit.palette.dark, look.on_dark, piece.label
    else:
        colour = SEAT_COLOURS[SEATS[piece.seat]].fill
        ink, words = seat_ink(piece.seat, look), colour_name(SEATS[piece.seat]).upper()
    points = silhouette(build, piece.seat)
    yield el("polygon", points=points, fill=look.tint(colour, 0.25))
    yield look.band(-build.width / 2, -FOOT, build.width, FOOT, colour)
    # A digit says what the piece is worth. A letter would only repeat the name.
    if piece.symbol.isdigit():
        words += f" {piece.symbol}"
    yield from block([words], -FOOT / 2, build.width - 3, FOOT - 1, 3.8, fill=ink, font_weight="bold")
    height = build.height - FOOT - CREST + (1 if build.shoulders < 21 else -0.5)
    middle = -FOOT - 0.3 - height / 2
    figure = look.icon(look.kit.piece_icons.get(piece.id, ""), 0, middle, build.width - 3, height, colour)
    yield from figure or block([piece.symbol or piece.label[:1]], middle, build.shoulders, height, 16, class_="display")
    yield el("polygon", points=points, fill="none", stroke=look.ink, stroke_width=0.3, stroke_linejoin="round")


def seat_ink(seat: int, look: Look) -> str:
    return look.ink if look.low_ink else SEAT_COLOURS[SEATS[seat]].ink
