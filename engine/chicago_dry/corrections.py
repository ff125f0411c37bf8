"""What `adjust` can change: points, and where a truck, a token or a drink stands."""

from typing import Final

from engine.chicago_dry.board.drinks import DRINK_PIECES, DRINKS
from engine.chicago_dry.layout import TRUCKS
from engine.chicago_dry.position import Position
from engine.chicago_dry.text import tr
from engine.corrections import Counter, Movable

MOST_POINTS: Final = 9_999


def counters(state: Position) -> list[Counter]:
    """CH7: no score falls below 0."""
    return [
        Counter(seat, "points", tr("Points"), points, 0, max(MOST_POINTS, points), steps=(1, 5))
        for seat, points in enumerate(state.points)
    ]


def add_points(state: Position, seat: int, change: int) -> None:
    state.points[seat] += change
    corrections = list(state.corrections)
    corrections[seat] += change
    state.corrections = tuple(corrections)


def movables(state: Position) -> list[Movable]:
    """Drinks move only between districts: each truck carries exactly what its season's deliveries need."""
    pieces, districts = state.layout.piece, state.city.reading_order
    found = []
    for seat, here in sorted(state.trucks.items()):
        if not is_unloading(state, seat):
            found.append(Movable(TRUCKS[seat], pieces[TRUCKS[seat]].label, here, districts, seat))
    for token, here in state.tokens.items():
        found.append(Movable(token, pieces[token].label, here, districts))
    for drink in DRINKS[: len(state.drinks[state.city.centre])]:
        for here, counts in state.drinks.items():
            if counts[drink.slot]:
                label = tr("{drink} in {district}", drink=pieces[drink.piece].label, district=state.city.name(here))
                found.append(Movable(drink.piece, label, here, districts, drink.seat, one_of_many=True))
    return [movable for movable in found if not _is_just_dropped(state, movable)]


def is_unloading(state: Position, seat: int) -> bool:
    """From the first drop to the forwarding, the delivery is tied to the truck's district."""
    return seat == state.seat and state.step in ("drop", "forward") and bool(state.dropped)


def _is_just_dropped(state: Position, movable: Movable) -> bool:
    """Whether every such drink there belongs to the delivery under way, which may still forward it."""
    drink = DRINK_PIECES.get(movable.piece)
    if drink is None or not is_unloading(state, drink.seat) or movable.zone != state.trucks[drink.seat]:
        return False
    return state.drinks[movable.zone][drink.slot] <= state.dropped.count(drink)


def put(state: Position, movable: Movable, district: str) -> None:
    if drink := DRINK_PIECES.get(movable.piece):
        state.add(drink, movable.zone, -1)
        state.add(drink, district)
    elif movable.seat is None:
        state.tokens[movable.piece] = district
    else:
        state.trucks[movable.seat] = district
