"""The map, tiles and loads, and the ways across the map."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from engine.caches import cached_in_play
from engine.chicago_dry.board.drinks import Load
from engine.chicago_dry.layout import lay_out
from engine.layout import Board, Layout, Point

DISTRICTS: Final = 9  # C1
SYMBOLS: Final = ("triangle", "circle", "hexagon")
"""C2: in a tie each beats the next, and the last beats the first."""
UNMARKED: Final = "none"


@dataclass(frozen=True)
class District:
    id: str
    name: str
    borders: Mapping[str, str]
    """Each neighbour, with the symbol on that border or `UNMARKED`."""
    outline: tuple[Point, ...]
    pad: Point


@dataclass(frozen=True, eq=False)
class ScoringTile:
    id: str
    symbol: str
    places: tuple[tuple[int, ...], tuple[int, ...]]
    """The points for each place, in Winter and in Summer."""


@dataclass(frozen=True, eq=False)
class CityMap(Board):
    districts: Mapping[str, District]
    """In reading order."""
    centre: str
    starts: Mapping[str, str]
    """Where each token starts."""
    tiles: Mapping[str, ScoringTile]
    loads: tuple[Load, Load]
    """What each truck is loaded with, in Winter and in Summer."""

    def lay_out(self) -> Layout:
        return lay_out(self)

    @cached_property
    def reading_order(self) -> tuple[str, ...]:
        return tuple(self.districts)

    def name(self, district: str) -> str:
        return self.districts[district].name


def routes(
    city: CityMap, start: str, steps: int, barriers: str | None, police: str | None
) -> dict[str, tuple[str, ...]]:
    """A shortest way, both ends included, to each district within `steps`.

    No way crosses a border whose symbol is `barriers`, or enters the district `police`.
    """
    found: dict[str, tuple[str, ...]] = {start: (start,)}
    for _ in range(steps):
        for here, way in list(found.items()):
            for there, symbol in city.districts[here].borders.items():
                if symbol != barriers and there != police:
                    found.setdefault(there, (*way, there))
    return found


@cached_in_play(maxsize=4096)
def reach(city: CityMap, start: str, steps: int, barriers: str | None, police: str | None) -> tuple[str, ...]:
    """The other districts that `routes` leads to, in reading order."""
    found = routes(city, start, steps, barriers, police)
    return tuple(district for district in city.districts if district in found and district != start)
