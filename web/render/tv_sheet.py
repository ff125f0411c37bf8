"""The score sheet on the TV, which cannot be scrolled, and the order in which a finished one is revealed."""

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

from web.render.score_sheet import blocks_of, spelt_score, totals_of
from web.table import Json

LINES: Final = 24
"""How many lines of the smallest type fit, with the heads and the totals."""
LINES_OVER_A_CHART: Final = 10
HEAD_LINES: Final = 2
LETTERS: Final = 70
"""About how many of the smallest figures fit across."""
LONGEST_LABEL: Final = 22
MOST_NAMED: Final = 6
"""With more players across, a column is headed by its chip alone. The standings beside it have the names."""
SIZES: Final = (("large", 1.9), ("medium", 1.45), ("small", 1.2))
"""The types in tv.css that are larger than the smallest, and how many times larger."""


class SheetLine(NamedTuple):
    label: str
    texts: list[str]
    kind: str
    step: int = 0
    """At which step of the reveal it appears."""


@dataclass(frozen=True)
class TvSheet:
    bands: list[range]
    """The seats in each table. There is one table, unless the figures are too wide to stand side by side."""
    lines: list[SheetLine]
    totals: list[tuple[str, list[str]]]
    size: str
    named: bool
    charted: bool
    """The chart has room under it."""


def sheet_for_tv(view: Json) -> TvSheet:
    pad, players, totals = view["score_pad"], len(view["seats"]), totals_of(view)
    blocks = _lines_by_block(view)
    recent = [line for block in blocks for line in block][-LINES:]
    label = min(LONGEST_LABEL, max(len(text) for text in [*dict(totals), *(line.label for line in recent)])) + 1
    figures = [text for texts in [*(line.texts for line in recent), *dict(totals).values()] for text in texts]
    column = max(3, *map(len, figures)) + 1
    count = math.ceil(players / max(1, (LETTERS - label) // column))
    across = math.ceil(players / count)
    bands = [range(first, min(first + across, players)) for first in range(0, players, across)]
    charted = view["actor"] is None and pad["kind"] == "rounds" and len(bands) == 1
    room, frame = (LINES_OVER_A_CHART if charted else LINES) // len(bands), HEAD_LINES + len(totals)
    lines = _latest(blocks, max(1, room - frame))
    # A sheet of rounds will grow, so it never has the largest type, from which it would soon have to shrink.
    sizes = SIZES[1:] if pad["kind"] == "rounds" else SIZES
    height, width = len(lines) + frame, label + across * column
    size = next((name for name, times in sizes if height * times <= room and width * times <= LETTERS), "")
    return TvSheet(bands, lines, totals, size, across <= MOST_NAMED, charted)


def _lines_by_block(view: Json) -> list[list[SheetLine]]:
    pad = view["score_pad"]
    steps = {row["label"]: step for step, row in enumerate(pad["sheet"])}
    blocks = []
    for block in blocks_of(pad):
        lines, step = [], len(steps) - 1
        # A row that scores nothing itself is revealed with the next one that does.
        for row in reversed(block.rows):
            step = steps.get(row["label"], step)
            lines.append(SheetLine(row["label"], [cell["text"] for cell in row["cells"]], row["kind"], step))
        if block.heading:
            first = lines.pop()
            lines.append(first._replace(label=f"{block.key} · {first.label}", kind="entry opening"))
        blocks.append(lines[::-1])
    return blocks


def _latest(blocks: list[list[SheetLine]], room: int) -> list[SheetLine]:
    """As many of the last rounds as fit whole. Of a longer list of categories, the part that was last written in."""
    if any(len(block) > room for block in blocks):
        lines = [line for block in blocks for line in block]
        written = [index for index, line in enumerate(lines) if line.kind != "formula" and any(line.texts)]
        end = min(len(lines), max(room, max(written, default=0) + 1 + room // 4))
        return lines[end - room : end]
    shown: list[SheetLine] = []
    for block in reversed(blocks):
        if len(shown) + len(block) > room:
            break
        shown = block + shown
    return shown


def reveal_of(view: Json) -> list[Json]:
    """For a finished game of categories: each one's name, and every seat's score and place once it is counted."""
    pad = view["score_pad"]
    if view["actor"] is not None or pad["kind"] != "categories" or len(pad["sheet"]) < 2:
        return []
    steps, scores = [], [0] * len(view["seats"])
    for row in pad["sheet"]:
        scores = [score + change for score, change in zip(scores, row["changes"], strict=True)]
        order = sorted(range(len(scores)), key=scores.__getitem__, reverse=not pad["lowest"])
        order.sort(key=lambda seat: view["seats"][seat]["out"])  # Whoever left is placed behind those who stayed.
        steps.append(
            {
                "label": row["label"],
                "figures": [spelt_score(seat, score) for seat, score in zip(view["seats"], scores, strict=True)],
                "places": [order.index(seat) for seat in range(len(scores))],
            }
        )
    return steps
