"""A board's face on paper: at full size on many sheets, small on four, or on one sheet for a print shop."""

from collections.abc import Iterable, Iterator
from typing import Final
from xml.etree.ElementTree import Element

from engine.artwork import Area
from engine.layout import Layout
from hardware.catalogue import tr
from hardware.markup import GREY, INK, el, numbers, text
from hardware.printables.board import FRAME
from hardware.printables.look import WHITE
from hardware.printables.mounts import outline
from hardware.printables.paper import (
    HEADING,
    MARGIN,
    MOST_SHEETS,
    Paper,
    TooManySheets,
    drawing,
    sheet,
    size_in_words,
)
from hardware.printables.seams import Patch, patches

COMPACT_SHEETS: Final = 4
BLEED: Final = 3
CROP_MARK: Final = 6


def framed(layout: Layout) -> Area:
    return Area(-FRAME, -FRAME, layout.width + 2 * FRAME, layout.height + 2 * FRAME)


def compact_scale(layout: Layout, paper: Paper) -> float:
    """The largest scale, up to 1, at which the board takes no more than four sheets."""
    board = framed(layout)
    fits = min(1, min(paper.room) / max(board.width, board.height))
    too_large = min(1.001, COMPACT_SHEETS * max(paper.room) / max(board.width, board.height))
    for _ in range(10):
        scale = min(1, (fits + too_large) / 2)
        if len(patches(board, layout.zones, paper.room, scale)) <= COMPACT_SHEETS:
            fits = scale
        else:
            too_large = scale
    return fits


def glued(title: str, layout: Layout, paper: Paper, face: Iterable[Element], scale: float = 1) -> Iterator[Element]:
    board = framed(layout)
    # A board far too large is refused by its area, before any time is spent on its seams.
    count = int(board.width * board.height * scale**2 / (paper.room[0] * paper.room[1]))
    if count <= MOST_SHEETS:
        plan = patches(board, layout.zones, paper.room, scale)
        count = len(plan)
    if count > MOST_SHEETS:
        raise TooManySheets(title, count)
    yield el("svg", el("defs", el("g", face, id="face")), class_="hidden")
    for index, patch in enumerate(plan):
        if index:
            hint = tr("Cut round the outside, tabs included. Glue it over the tabs of the sheets before it.")
        else:
            hint = tr("Cut round the outside, tabs included. Lay it down first.")
        heading = tr(
            "{title}, {place} ({sheet} of {sheets})", title=title, place=patch.name, sheet=index + 1, sheets=len(plan)
        )
        yield sheet(heading, hint, _on_paper(patch, index, paper, scale), key=_key(board, plan, patch))


def _on_paper(patch: Patch, index: int, paper: Paper, scale: float) -> Element:
    reach = patch.reach
    shapes = [_rect(patch.cell), *map(outline, patch.zones)]
    shown = el(
        "g",
        el("clipPath", shapes, id=f"patch-{index}"),
        _tabs(patch, scale),
        # Only the outer half of this line stays in sight, so that the scissors take it away.
        el("g", shapes, fill=WHITE, stroke=GREY, stroke_width=0.4 / scale),
        el("g", shapes, fill=WHITE),
        el("g", el("use", href="#face"), clip_path=f"url(#patch-{index})"),
        transform=f"scale({scale:.5f}) translate({numbers(-reach.x, -reach.y)})",
    )
    width, height = reach.width * scale, reach.height * scale
    if width > paper.room[0] + 0.01:
        shown = el("g", shown, transform=f"translate({numbers(height)}) rotate(90)")
        width, height = height, width
    return el("div", drawing((0, 0, width, height), shown), class_="patch")


def _tabs(patch: Patch, scale: float) -> Iterator[Element]:
    cell, (right, below) = patch.cell, patch.tabs
    words = tr("Glue the next sheet here, with its edge against the picture")
    paint: dict[str, str | float] = {"fill": "#f2f2f2", "stroke": GREY, "stroke_width": 0.2 / scale}
    if right:
        yield _rect(Area(cell.right, cell.y, right, cell.height), **paint)
        turned = f"translate({numbers(cell.right + right / 2, cell.y + cell.height / 2)}) rotate(90)"
        yield text(words, 0, 0, min(2.8 / scale, cell.height / 30), fill=GREY, transform=turned)
    if below:
        yield _rect(Area(cell.x, cell.bottom, cell.width, below), **paint)
        size = min(2.8 / scale, cell.width / 30)
        yield text(words, cell.x + cell.width / 2, cell.bottom + below / 2, size, fill=GREY)


def _key(board: Area, plan: list[Patch], current: Patch) -> Element:
    """The whole board in small, with this sheet's place marked."""
    line = max(board.width, board.height) / 60
    cells = (_rect(patch.cell, fill=INK if patch is current else WHITE) for patch in plan)
    return el("svg", cells, viewBox=numbers(*board), width="11mm", height="11mm", stroke=GREY, stroke_width=line)


def _rect(area: Area, **paint: str | float) -> Element:
    return el("rect", x=area.x, y=area.y, width=area.width, height=area.height, **paint)


def one_sheet(title: str, layout: Layout, face: Iterable[Element], edge: str) -> tuple[Paper, Element]:
    """The paper that the whole board needs, and the board on it with a bleed of colour `edge` and crop marks."""
    board = framed(layout)
    around = BLEED + CROP_MARK
    whole = Area(board.x - around, board.y - around, board.width + 2 * around, board.height + 2 * around)
    width, height = whole.width + 2 * MARGIN, whole.height + 2 * MARGIN + HEADING
    marks = "".join(
        f"M{numbers(x + outwards * BLEED, y)}h{outwards * CROP_MARK}"
        f"M{numbers(x, y + downwards * BLEED)}v{downwards * CROP_MARK}"
        for x, outwards in ((board.x, -1), (board.right, 1))
        for y, downwards in ((board.y, -1), (board.bottom, 1))
    )
    bleed = _rect(board, fill=edge, stroke=edge, stroke_width=2 * BLEED)
    size = size_in_words(board.width, board.height)
    hint = tr("Print at 100%, and trim at the marks to {size}. Use no foil or steel.", size=size)
    paper = Paper(tr("one sheet of {size}", size=size_in_words(width, height)), width, height)
    return paper, sheet(title, hint, drawing(whole, bleed, face, el("path", d=marks, class_="cross")))
