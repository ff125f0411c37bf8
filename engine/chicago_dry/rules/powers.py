"""The character's action: moving its token, placing its modifiers, and moving drinks."""

from typing import Final

from engine.actions import PASS, Action
from engine.caches import cached_in_play
from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.board.city import DISTRICTS, CityMap, reach
from engine.chicago_dry.board.drinks import DRINKS, DRINKS_OF, Drink
from engine.chicago_dry.notation import each, moves
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import rounds

TOKEN_STEPS: Final = 2
_OR_PASS: Final = (PASS,)


def token_obstacles(state: Position, character: Character) -> tuple[str | None, str | None]:
    """C13: nothing stops the Police. CH4: barriers stop the Jazzman. C17, C18: the Police stop the others too."""
    if character.id == "police":
        return None, None
    return state.barriers, None if character.id == "jazzman" else state.tokens["police"]


def token_choices(state: Position) -> tuple[Action, ...]:
    """C13, C14, C16 to C18: up to two districts. CH2: it may stay."""
    token = state.character.id
    barriers, police = token_obstacles(state, state.character)
    return _walks(state.city, token, state.tokens[token], barriers, police)


@cached_in_play(maxsize=1024)
def _walks(city: CityMap, token: str, here: str, barriers: str | None, police: str | None) -> tuple[Action, ...]:
    return each(token, (here, *reach(city, here, TOKEN_STEPS, barriers, police)))


def move_token(state: Position, district: str) -> None:
    character = state.character
    state.token_left = state.tokens[character.id]
    state.tokens[character.id] = district
    if character.modifier:
        state.step = "modifiers"
    elif character.moves:
        state.step = "moves"
    else:
        finish(state)


def modifier_choices(state: Position) -> tuple[Action, ...]:
    """C14: the district that the token left or the one that it reached."""
    reached = state.tokens[state.character.id]
    return each("modifiers", (reached,) if reached == state.token_left else (reached, state.token_left))


def place_modifiers(state: Position, district: str) -> None:
    """C8, CH6: the whole pile goes on one district, for good."""
    state.modifiers[district] += state.piles[state.character.id]
    state.piles[state.character.id] = 0
    finish(state)


def move_choices(state: Position) -> tuple[Action, ...]:
    """CH2: "up to" includes none."""
    name = state.character.id
    if name == "queen":
        return queen_moves(state) + _OR_PASS
    here, police = state.tokens[name], state.tokens["police"]
    if here == police:  # CH4
        return _OR_PASS
    neighbours = reach(state.city, here, 1, state.barriers, police)
    if name == "thug":
        return (*_pushes(state, here, neighbours), PASS)
    return (*_pulls(state, here, neighbours), PASS)


def _pushes(state: Position, here: str, neighbours: tuple[str, ...]) -> list[Action]:
    """C17: rival drinks, out of the Thug's district."""
    found: list[Action] = []
    for slot, count in enumerate(state.drinks[here]):
        if count and DRINKS[slot].seat != state.seat:
            found += moves(DRINKS[slot], here, neighbours)
    return found


def _pulls(state: Position, here: str, neighbours: tuple[str, ...]) -> list[Action]:
    """C18: anyone's drinks, into the Paperboy's district."""
    found: list[Action] = []
    for origin in neighbours:
        for slot, count in enumerate(state.drinks[origin]):
            if count:
                found += moves(DRINKS[slot], origin, (here,))
    return found


def queen_steps(state: Position) -> int:
    """C19, CH5: a move of Queen A is any way over borders. C20: one of Queen B is a single step."""
    return DISTRICTS if state.character.side == "A" else 1


def queen_moves(state: Position) -> tuple[Action, ...]:
    """C19, C20: her own drinks. Barriers do not apply; the Police does."""
    spent = state.last_moved if state.character.side == "A" else None  # CH2: two different drinks
    drinks = state.drinks
    found: list[Action] = []
    for origin, drink, ways in _queen_ways(state.city, state.seat, queen_steps(state), state.tokens["police"]):
        if (count := drinks[origin][drink.slot]) and (count > 1 or spent != (drink, origin)):
            found += ways
    return tuple(found)


@cached_in_play(maxsize=128)
def _queen_ways(city: CityMap, seat: int, steps: int, police: str) -> list[tuple[str, Drink, tuple[Action, ...]]]:
    return [
        (origin, drink, moves(drink, origin, reach(city, origin, steps, None, police)))
        for origin in city.districts
        if origin != police
        for drink in DRINKS_OF[seat].values()
    ]


def use_move(state: Position, drink: Drink, destination: str) -> None:
    state.step, state.last_moved = "moves", (drink, destination)
    state.moves_left -= 1
    if not state.moves_left:
        finish(state)


def finish(state: Position) -> None:
    rounds.end_half(state, "truck")
