"""Tiles, which are folded to have two sides, and the edge that every cut-out has."""

from collections.abc import Iterator, Sequence
from typing import Final
from xml.etree.ElementTree import Element

from engine.layout import Layout, Tile
from hardware.catalogue import tr
from hardware.markup import GREY, Child, el
from hardware.printables.lettering import block
from hardware.printables.look import Look
from hardware.printables.paper import Batch, drawing

SMALL_TILE: Final = (30.0, 30.0)
LARGE_TILE: Final = (46.0, 60.0)


def on_card(width: float, height: float, look: Look, *content: Child) -> Element:
    """A drawing with x = 0 in its middle, and an edge to cut along."""
    box = {"x": -width / 2, "width": width, "height": height}
    ground, edge = el("rect", fill=look.paper, **box), el("rect", fill="none", stroke=GREY, stroke_width=0.3, **box)
    return drawing((-width / 2, 0, width, height), ground, el("g", content, fill=look.ink), edge)


def tile_batches(layout: Layout, look: Look) -> Iterator[Batch]:
    for width, height in (SMALL_TILE, LARGE_TILE):
        tiles = [_tile(tile, look) for tile in layout.tiles if _tile_size(tile) == (width, height)]
        yield Batch(tr("Tiles"), tr("Fold each along its dashes, and glue."), (2 * width, height), tiles)


def _tile_size(tile: Tile) -> tuple[float, float]:
    return SMALL_TILE if max(len("".join(side)) for side in (tile.front, tile.back)) < 40 else LARGE_TILE


def _tile(tile: Tile, look: Look) -> Element:
    width, height = _tile_size(tile)
    palette = look.kit.palette
    return on_card(
        2 * width,
        height,
        look,
        el("g", _side(tile.front, width, height, palette.dark, look), transform=f"translate({-width / 2})"),
        el("g", _side(tile.back, width, height, palette.accent, look), transform=f"translate({width / 2})"),
        el("path", d=f"M0 0v{height}", class_="cut"),
    )


def _side(lines: Sequence[str], width: float, height: float, band: str, look: Look) -> Iterator[Element]:
    """A title, then small lines and any icon, and the last line as large as it can be."""
    if not lines:
        return
    head, small = 0.2 * height, min(4 * len(lines[1:-1]), height / 3)
    yield look.band(2 - width / 2, 2, width - 4, head, band, 1.2)
    yield from block(lines[:1], 2 + head / 2, width - 7, head, 6, fill=look.on(band), font_weight="bold")
    yield from block(lines[1:-1], 3 + head + small / 2, width - 5, small, 3.2, fill=GREY)
    rest = height - head - small - 5
    if icon := look.icon(look.kit.tile_icons.get(lines[0], ""), 0, height - 2 - 0.75 * rest, width - 5, rest / 2):
        yield from icon
        rest /= 2
    yield from block(lines[1:][-1:], height - 2 - rest / 2, width - 5, rest, 8 if width == height else 4)
