"""Sheets of paper: their size, their heading with its scale check, and a drawing spread over several."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import resources
from itertools import product
from typing import Final
from xml.etree.ElementTree import Element, tostring

from engine import PitbossError
from engine.language import current_language, number
from hardware.catalogue import tr
from hardware.markup import FONT, INK, Child, el, numbers, text
from hardware.printables.lettering import size_for_one_line

MARGIN: Final = 10
HEADING: Final = 14
OVERLAP: Final = 10
CAPTION: Final = 7
MOST_SHEETS: Final = 100


@dataclass(frozen=True)
class Paper:
    """In millimetres, like everything that is printed."""

    name: str
    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN - HEADING


class TooManySheets(PitbossError):
    def __init__(self, title: str, count: int) -> None:
        super().__init__(
            tr(
                "{title} would take {count} sheets, and the limit is {most}. Sizes are in mm",
                title=title,
                count=count,
                most=MOST_SHEETS,
            )
        )
        self.count = count


PAPERS: Final = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


def document(title: str, advice: str, paper: Paper, *content: Child) -> str:
    style = (resources.files("hardware.printables") / "style.css").read_text("utf-8")
    sizes = f":root {{ --width: {paper.width}mm; --height: {paper.height}mm; --margin: {MARGIN}mm; }}"
    size = paper.name if paper in PAPERS.values() else f"{paper.width}mm {paper.height}mm"
    how = tr("Print on {paper}, single-sided, at 100% and not “fit to page”.", paper=paper.name)
    body = el("body", el("aside", el("b", how), " ", advice), content)
    rules = [f"@page {{ size: {size}; }}", sizes, f"body {{ font-family: {FONT}; }}", style, *_move_out_styles(body)]
    head = el("head", el("meta", charset="utf-8"), el("title", title), el("style", "\n".join(rules)))
    return (
        "<!doctype html>\n" + tostring(el("html", head, body, lang=current_language()), "unicode", method="html") + "\n"
    )


def size_in_words(width: float, height: float) -> str:
    """To a tenth of a millimetre, where it is not a whole number of them."""
    across, down = (number(length, 1 if round(length, 1) % 1 else 0) for length in (width, height))
    return tr("{width} × {height} mm", width=across, height=down)


def count_sheets(html: str) -> int:
    """Of a game's `document`, in which each section is one sheet."""
    return html.count("<section")


def _move_out_styles(body: Element) -> list[str]:
    """Turns each `style` attribute into a rule, since the table's Content-Security-Policy allows no such attribute."""
    styles: dict[str, int] = {}
    for element in body.iter():
        if style := element.attrib.pop("style", None):
            element.set("data-style", str(styles.setdefault(style, len(styles))))
    return [f'[data-style="{index}"] {{ {style}; }}' for style, index in styles.items()]


def sheet(title: str, hint: str, *content: Child, key: Child = "") -> Element:
    """A page on which size matters."""
    heading = el("header", el("div", el("b", title), el("span", hint)), key, _ruler(), style=f"height: {HEADING}mm")
    return el("section", heading, content, class_="sheet")


def drawing(box: tuple[float, float, float, float], *content: Child) -> Element:
    """SVG at true size. The box is left, top, width and height."""
    size = {"width": f"{numbers(box[2])}mm", "height": f"{numbers(box[3])}mm"}
    return el("svg", content, viewBox=numbers(*box), fill=INK, **size)


def grid(title: str, hint: str, paper: Paper, size: tuple[float, float], items: Sequence[Element]) -> Iterator[Element]:
    """Things to cut out, all of one size, on as many sheets as they need."""
    across, down = (int(room // each) for room, each in zip(paper.room, size, strict=True))
    style = f"grid: auto-flow {size[1]}mm / repeat({across}, {size[0]}mm)"
    for first in range(0, len(items), across * down):
        yield sheet(title, hint, el("div", items[first : first + across * down], class_="grid", style=style))


@dataclass(frozen=True)
class Batch:
    """Things to cut out, all of one size."""

    title: str
    hint: str
    size: tuple[float, float]
    items: Sequence[Element]


def packed(title: str, hint: str, paper: Paper, batches: Iterable[Batch]) -> Iterator[Element]:
    """The batches one after another under their captions, each starting on whatever the last one left of a sheet."""
    content: list[Element] = []
    left = paper.room[1]
    for batch in batches:
        (width, height), items = batch.size, batch.items
        across = int(paper.room[0] // width)
        while items:
            if left < CAPTION + height:
                yield sheet(title, hint, content)
                content, left = [], paper.room[1]
            rows = min(int((left - CAPTION) // height), math.ceil(len(items) / across))
            style = f"grid: auto-flow {height}mm / repeat({across}, {width}mm)"
            content += [
                _caption(batch, paper),
                el("div", items[: rows * across], class_="grid", style=style),
            ]
            items, left = items[rows * across :], left - CAPTION - rows * height
    if content:
        yield sheet(title, hint, content)


def _caption(batch: Batch, paper: Paper) -> Element:
    size = size_for_one_line(f"{batch.title}. {batch.hint}", paper.room[0], 2.8)
    style = f"height: {CAPTION}mm; font-size: {numbers(size)}mm"
    return el("p", el("b", f"{batch.title}. "), batch.hint, class_="caption", style=style)


def tiled(title: str, paper: Paper, box: tuple[float, float, float, float], art: Iterable[Child]) -> Iterator[Element]:
    """A large drawing on overlapping sheets. Crosses in the middle of each overlap are printed on both sides of it."""
    lefts, width = _shares(box[0], box[2], paper.room[0])
    tops, height = _shares(box[1], box[3], paper.room[1])
    if (count := len(lefts) * len(tops)) > MOST_SHEETS:
        raise TooManySheets(title, count)
    yield el("svg", el("defs", el("g", art, id="art")), class_="hidden")
    for (row, top), (column, left) in product(enumerate(tops), enumerate(lefts)):
        cuts = f"M{numbers(left + OVERLAP / 2, top)}v{numbers(height)}" if column else ""
        cuts += f"M{numbers(left, top + OVERLAP / 2)}h{numbers(width)}" if row else ""
        crosses = [
            *product(_seams(lefts, column), (top + height * 0.15, top + height * 0.85)),
            *product((left + width * 0.15, left + width * 0.85), _seams(tops, row)),
        ]
        place = tr(
            "Row {row} of {rows}, column {column} of {columns}.",
            row=row + 1,
            rows=len(tops),
            column=column + 1,
            columns=len(lefts),
        )
        how = tr("Cut along the dashes, and match the crosses.") if cuts else tr("Lay this sheet down first.")
        yield sheet(
            title,
            f"{place} {how}",
            drawing(
                (left, top, width, height),
                el("use", href="#art"),
                el("path", d=cuts, class_="cut"),
                (el("path", d=f"M{numbers(x - 2, y - 2)}l4 4m0 -4l-4 4", class_="cross") for x, y in crosses),
            ),
        )


def _shares(start: float, length: float, room: float) -> tuple[list[float], float]:
    """Where each sheet starts, and how much it shows. Equal shares leave no sliver for the last."""
    count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP)))
    step = math.ceil((length - OVERLAP) / count * 10) / 10
    return [start + index * step for index in range(count)], step + OVERLAP


def _seams(starts: list[float], index: int) -> list[float]:
    """The middle of the overlaps before and after one sheet."""
    return [start + OVERLAP / 2 for start in starts[max(1, index) : index + 2]]


def _ruler() -> Element:
    ticks = "".join(f"M{mm} 0v{3 if mm % 50 == 0 else 1.5}" for mm in range(0, 101, 10))
    line = el("path", d=f"M0 0H100{ticks}", stroke=INK, stroke_width=0.2)
    return drawing(
        (-0.5, -0.5, 101, 8), line, text(tr("This line must be 100 mm long. If not, print at 100%."), 50, 5.5, 2.5)
    )
