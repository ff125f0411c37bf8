"""Set-up: the tiles, the barriers, the first order and the trucks."""

from engine.actions import Action, action
from engine.chicago_dry.board.city import DISTRICTS, SYMBOLS
from engine.chicago_dry.board.drinks import COLOURS, DRINKS_OF, FIRST_BOTTLES
from engine.chicago_dry.notation import each
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import rounds
from engine.chicago_dry.text import log


def tile_choices(state: Position) -> tuple[Action, ...]:
    """C1: any tile still in the box."""
    drawn = set(state.tiles.values())
    return tuple([action("tile", name) for name, tile in state.city.tiles.items() if tile not in drawn])


def lay_tile(state: Position, tile: str) -> None:
    """C1, C2: the ninth tile settles the barriers, unless all three symbols tie."""
    state.tiles[state.city.reading_order[len(state.tiles)]] = state.city.tiles[tile]
    if len(state.tiles) < DISTRICTS:
        return
    drawn = [tile.symbol for tile in state.tiles.values()]
    most = max(map(drawn.count, SYMBOLS))
    commonest = [symbol for symbol in SYMBOLS if drawn.count(symbol) == most]
    # Each symbol is beaten by the one before it in `SYMBOLS`, and the first by the last.
    unbeaten = [symbol for symbol in commonest if SYMBOLS[SYMBOLS.index(symbol) - 1] not in commonest]
    if unbeaten:
        raise_barriers(state, unbeaten[0])
    else:
        state.step = "symbol"


def symbol_choices(state: Position) -> tuple[Action, ...]:
    return each("symbol", SYMBOLS)


def raise_barriers(state: Position, symbol: str) -> None:
    """C2: they stay for the whole game."""
    state.barriers, state.step = symbol, "order"
    if state.log is not None:
        log.barriers_and_tokens(state, symbol)


def order_choices(state: Position) -> tuple[Action, ...]:
    return each("order", tuple([COLOURS[seat] for seat in range(len(state.points)) if seat not in state.order]))


def join_order(state: Position, colour: str) -> None:
    """C5: the first order is random."""
    state.order += (COLOURS.index(colour),)
    if len(state.order) == len(state.points):
        state.actor = state.seat = state.order[0]
        state.step = "place"


def place_choices(state: Position) -> tuple[Action, ...]:
    """C5: any district but the Police's."""
    police = state.tokens["police"]
    return each("truck", tuple([district for district in state.city.districts if district != police]))


def place_truck(state: Position, district: str) -> None:
    """C5: two bottles go with it."""
    state.trucks[state.seat] = district
    state.add(DRINKS_OF[state.seat]["bottle"], district, FIRST_BOTTLES)
    if len(state.trucks) < len(state.order):
        state.actor = state.seat = state.order[len(state.trucks)]
    else:
        rounds.start_round(state)
