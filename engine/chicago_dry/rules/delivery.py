"""The delivery: drive, drop two drinks, and perhaps forward one."""

from functools import cache
from typing import Final

from engine.actions import PASS, Action
from engine.caches import cached_in_play
from engine.chicago_dry.board.city import CityMap, reach
from engine.chicago_dry.board.drinks import DRINKS_OF, KINDS, Drink, Load
from engine.chicago_dry.notation import each, moves
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import rounds
from engine.chicago_dry.text import log

DROPS: Final = 2  # C11
DRIVER_STEPS: Final = 3  # C22


def obstacles(state: Position) -> tuple[str | None, str | None]:
    """C12: the barriers and the Police's district, as far as they bind this delivery (C13, CH3, C21)."""
    name = state.character.id
    if name == "mayor":
        return None, None
    return None if name == "police" else state.barriers, state.tokens["police"]


def truck_choices(state: Position) -> tuple[Action, ...]:
    barriers, police = obstacles(state)
    return _drives(state.city, state.trucks[state.seat], state.character.id == "driver", barriers, police)


@cached_in_play(maxsize=2048)
def _drives(city: CityMap, here: str, driver: bool, barriers: str | None, police: str | None) -> tuple[Action, ...]:
    """C11: an adjacent district. C22: the Driver goes further. CH12: a truck with no move stays."""
    if driver:
        ends = tuple(end for end in reach(city, here, DRIVER_STEPS, barriers, None) if end != police)
    else:
        ends = reach(city, here, 1, barriers, police)
    return each("truck", ends or (here,))


def drive(state: Position, district: str) -> None:
    """CH12: a truck that is stuck in the Police's district delivers nothing."""
    state.trucks[state.seat], state.step = district, "drop"
    if district == obstacles(state)[1]:
        if state.log is not None:
            log.nothing_delivered(state)
        finish(state)


def drop_choices(state: Position) -> tuple[Action, ...]:
    """C11: any drink on the truck."""
    return _drops(state.loads[state.seat])


@cache
def _drops(load: Load) -> tuple[Action, ...]:
    return each("drop", tuple(kind for kind, count in zip(KINDS, load, strict=True) if count))


@cache
def _without(load: Load, dropped: str) -> Load:
    return tuple(count - 1 if kind == dropped else count for kind, count in zip(KINDS, load, strict=True))


def drop(state: Position, kind: str) -> None:
    seat = state.seat
    drink = DRINKS_OF[seat][kind]
    state.loads[seat] = _without(state.loads[seat], kind)
    state.add(drink, state.trucks[seat])
    state.dropped += (drink,)
    if len(state.dropped) == DROPS:
        state.step = "forward"


def forward_ends(state: Position) -> tuple[str, ...]:
    barriers, police = obstacles(state)
    return reach(state.city, state.trucks[state.seat], 1, barriers, police)


def forward_choices(state: Position) -> tuple[Action, ...]:
    """C11: one of the two drinks may go on to an adjacent district."""
    return _forwards(state.dropped, state.trucks[state.seat], forward_ends(state))


@cached_in_play(maxsize=256)
def _forwards(dropped: tuple[Drink, ...], here: str, ends: tuple[str, ...]) -> tuple[Action, ...]:
    return (*(step for drink in dict.fromkeys(dropped) for step in moves(drink, here, ends)), PASS)


def finish(state: Position) -> None:
    rounds.end_half(state, "token" if state.character.token else "moves")
