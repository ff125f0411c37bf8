"""All that a game puts on the table besides its board and action cards."""

from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from engine.colours import SEAT_COLOURS
from engine.kit import Marker, ReferenceCard
from engine.layout import SEATS, Layout
from hardware.catalogue import tr
from hardware.markup import el, numbers, text
from hardware.printables.lettering import block, fit
from hardware.printables.look import Look
from hardware.printables.paper import Batch, Paper, packed
from hardware.printables.standees import Build, seat_ink, silhouette, standee, standee_size
from hardware.printables.tiles import on_card, tile_batches

MARKER: Final = 15.5
BARRIER: Final = (44.0, 28.0)
"""Flat. Folded, it is half as high, and fits the shortest border of a map laid like bricks."""
REFERENCE: Final = (46.0, 58.0)


def piece_sheets(layout: Layout, title: str, paper: Paper, look: Look) -> list[Element]:
    batches = [*_standees(layout, look), *tile_batches(layout, look)]
    markers = [marker for marker in look.kit.markers for _ in range(marker.count)]
    barriers = [_barrier(marker, look) for marker in markers if marker.barrier]
    counters = [_marker(marker, look) for marker in markers if not marker.barrier]
    cards = [_reference(card, look) for card in look.kit.references for _ in range(card.count)]
    marking = tr("Cut off only as many as you use.") + " " + look.kit.marking
    batches += [
        Batch(tr("Barriers"), tr("Fold each into a tent, and stand it on its border."), BARRIER, barriers),
        Batch(tr("Markers"), marking, (MARKER, MARKER), counters),
        Batch(tr("Reference cards"), tr("Keep yours in front of you."), REFERENCE, cards),
    ]
    return look.supplied(packed(tr("{game}: pieces", game=title), tr("Print on card, or glue to it."), paper, batches))


def _standees(layout: Layout, look: Look) -> Iterator[Batch]:
    how = tr("Cut round each, fold both sides away from the circle, and glue the heads together.")
    pieces = [piece for piece in layout.pieces for _ in range(piece.count)]
    for size in sorted({standee_size(piece) for piece in pieces}):
        yield Batch(
            tr("Standees"), how, size, [standee(piece, look) for piece in pieces if standee_size(piece) == size]
        )


def _marker(marker: Marker, look: Look) -> Element:
    """A seat's marker has the outline of that seat's standees, and its letter."""
    content: list[Element]
    if marker.seat is not None:
        name, ink = SEATS[marker.seat], seat_ink(marker.seat, look)
        crest = silhouette(Build(9.5, 9.5, 11), marker.seat, 3.6)
        content = [
            look.band(-MARKER / 2, 0, MARKER, MARKER, SEAT_COLOURS[name].fill),
            el("polygon", points=crest, fill="none", stroke=ink, stroke_width=0.7, transform="translate(0 13.2)"),
            text(name[0].upper(), 0, 9.2, 6, fill=ink, font_weight="bold"),
        ]
    elif look.has(marker.icon):
        content = [
            *look.icon(marker.icon, 0, 6.2, 11, 11),
            *block([marker.label], 13.3, MARKER - 2.5, 3.2, 2.5, font_weight="bold"),
        ]
    else:
        content = list(block([marker.label], MARKER / 2, MARKER - 2, MARKER - 2, 8, class_="display"))
    counter = on_card(MARKER, MARKER, look, content)
    counter.set("data-marker", marker.label)
    return counter


def _barrier(marker: Marker, look: Look) -> Element:
    width, height = BARRIER
    stripes = "".join(f"M{numbers(x - width / 2, height / 2)}h4l-4 5h-4z" for x in range(4, int(width), 8))
    side = (
        look.band(-width / 2, height / 2, width, height / 2, "#f2c230"),
        el("path", d=stripes, fill=look.fill(look.ink), stroke=look.ink, stroke_width=0.2),
        *block([marker.label.upper()], height - 4.5, width - 6, 6, 5, class_="display"),
    )
    other_side = el("g", side, transform=f"rotate(180 0 {numbers(height / 2)})")
    fold = el("path", d=f"M{numbers(-width / 2, height / 2)}h{numbers(width)}", class_="cut")
    barrier = on_card(width, height, look, side, other_side, fold)
    barrier.set("data-marker", marker.label)
    return barrier


def _reference(card: ReferenceCard, look: Look) -> Element:
    width, height = REFERENCE
    colour = card.colour or look.kit.palette.dark
    rows = min(4.2 * len(card.rows), 24)
    sentence = 0 if not card.text else 5 if len(card.rows) > 1 else 11
    icon = height - 20.5 - rows - sentence
    reference = on_card(
        width,
        height,
        look,
        look.band(2 - width / 2, 2, width - 4, 11, colour, 1.2),
        block([card.title], 7.5, width - 7, 9.5, 4.2, fill=look.on(colour), class_="display"),
        block([card.kind.upper()], 15.4, width - 4, 3, 2.3),
        look.icon(card.icon, 0, 17.5 + icon / 2, icon - 1, icon - 1, card.colour),
        _rows(card, 18 + icon, rows),
        block([card.text], height - 2.3 - sentence / 2, width - 6, sentence, min(3.4, 0.5 * sentence) or 1),
    )
    reference.set("data-reference", card.title)
    return reference


def _rows(card: ReferenceCard, top: float, height: float) -> Iterator[Element]:
    half = REFERENCE[0] / 2 - 3.5
    for index, (label, figure) in enumerate(card.rows):
        step = height / len(card.rows)
        size, _ = fit([f"{label} {figure}"], 2 * half, step, 3)
        y = top + (index + 0.5) * step
        yield el("path", d=f"M{numbers(-half, y - step / 2)}H{numbers(half)}", stroke="#c9c3b4", stroke_width=0.15)
        yield text(label, -half, y, size, "start")
        yield text(figure, half, y, size, "end", font_weight="bold")
