"""For the bots: the points that a district is likely to pay by the end of the game."""

from math import exp, sqrt
from typing import Final

from engine.caches import cached_in_play
from engine.chicago_dry.board.city import ScoringTile
from engine.chicago_dry.position import LAST_ROUNDS

SWING: Final = 0.75
"""About how far the gap between two players in one district shifts in a round."""
NEWCOMER: Final = 0.3
"""The chance in each round that a player enters a district."""


def logistic(lead: float) -> float:
    return 1 / (1 + exp(min(-lead, 50)))


@cached_in_play(maxsize=8192)
def expected(tile: ScoringTile, modifier: int, influence: tuple[int, ...], now: int, lower: bool) -> tuple[float, ...]:
    """By seat, over the scorings that remain in round `now`."""
    points = [0.0] * len(influence)
    for places, last in zip(tile.places, LAST_ROUNDS, strict=True):
        if now > last:
            continue
        rounds = last - now + 0.15  # the rest of this round counts a little
        for seat, held in enumerate(influence):
            present = 1 if held else 1 - (1 - NEWCOMER) ** rounds
            for chance, paid in zip(_ranks(influence, seat, SWING * sqrt(rounds), lower), places, strict=False):
                points[seat] += present * chance * max(0, paid + modifier)
    return tuple(points)


def _ranks(influence: tuple[int, ...], seat: int, spread: float, lower: bool) -> list[float]:
    """The chance that the seat ends in each place."""
    chances = [1.0]
    for rival, held in enumerate(influence):
        if rival != seat:
            ahead = logistic((influence[seat] - held + (-0.5 if lower else 0.5)) / spread)
            # Against each rival, the seat either keeps its place or falls one lower.
            chances = [
                stay * ahead + fall * (1 - ahead) for stay, fall in zip([*chances, 0], [0, *chances], strict=True)
            ]
    return chances
