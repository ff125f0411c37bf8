"""The board, which is a ring of squares, and how its file is read and checked."""

from dataclasses import dataclass
from typing import Final

from engine.datafile import Section
from engine.harlan_roulette.layout import KINDS, lay_out
from engine.harlan_roulette.text import tr
from engine.layout import Board, Layout

FEWEST_SQUARES: Final = 16
"""More than two dice can show, so that a landing always tells the throw."""
MOST_SQUARES: Final = 120
LONGEST_NAME: Final = 40
HIGHEST_PRICE: Final = 100_000


@dataclass(frozen=True)
class HarlanSquare:
    name: str
    kind: str
    symbol: str
    price: int
    """0 for anything but a business."""

    @property
    def has_own_symbol(self) -> bool:
        return self.symbol != _initials(self.name)


class Ring(Board):
    def __init__(self, squares: tuple[HarlanSquare, ...]) -> None:
        self.squares = squares
        self.prices = tuple(square.price for square in squares)
        kinds = [square.kind for square in squares]
        self.office, self.prison, self.hideout = kinds.index("office"), kinds.index("prison"), kinds.index("hideout")

    def lay_out(self) -> Layout:
        return lay_out(self)


def read_board(file: Section) -> Ring:
    usual_price = file.number("price", 1500, least=1, most=HIGHEST_PRICE)
    entries = file.sections("squares", first=0)
    if len(entries) % 4 or not FEWEST_SQUARES <= len(entries) <= MOST_SQUARES:
        cause = tr(
            "a ring has a multiple of four from {least} to {most}, not {count}",
            least=FEWEST_SQUARES,
            most=MOST_SQUARES,
            count=len(entries),
        )
        raise file.error("squares", cause)
    squares: list[HarlanSquare] = []
    for entry in entries:
        square = _read_square(entry, usual_price)
        if square.kind != "road" and any(square.name.casefold() == other.name.casefold() for other in squares):
            raise entry.error("name", tr('"{name}" is used twice. Only roads may share a name', name=square.name))
        squares.append(square)
    kinds = [square.kind for square in squares]
    for kind in ("office", "prison", "hideout"):
        if kinds.count(kind) != 1:
            line = f'kind = "{kind}"'
            cause = tr("exactly one must have {line}, not {count}", line=line, count=kinds.count(kind))
            raise file.error("squares", cause)
    if "business" not in kinds:
        raise file.error("squares", tr("at least one must be a business"))
    return Ring(tuple(squares))


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isalnum()).upper()[:3]


def _read_square(entry: Section, usual_price: int) -> HarlanSquare:
    name, kind = entry.text("name"), entry.word("kind", KINDS, "business")
    symbol = entry.text("symbol", _initials(name))
    price = entry.number("price", usual_price, least=1, most=HIGHEST_PRICE)
    entry.finish()  # a misspelt `kind` must be named before the kinds are counted
    if len(name) > LONGEST_NAME:
        raise entry.error("name", tr("must be at most {most} characters", most=LONGEST_NAME))
    if len(symbol) > 3:
        raise entry.error("symbol", tr("must be at most {most} characters", most=3))
    if kind != "business" and entry.has("price"):
        raise entry.error("price", tr("only a business has a price, and this square's kind is {kind}", kind=kind))
    return HarlanSquare(name, kind, symbol, price if kind == "business" else 0)
