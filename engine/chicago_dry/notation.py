"""The actions that name a drink or a district."""

from engine.actions import Action, action
from engine.caches import cached_in_play
from engine.chicago_dry.board.drinks import COLOURS, DRINK_NAMED, Drink


def move(drink: Drink, origin: str, destination: str) -> Action:
    return action("move", COLOURS[drink.seat], drink.kind, origin, destination)


@cached_in_play(maxsize=8192)
def moves(drink: Drink, origin: str, destinations: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(move(drink, origin, destination) for destination in destinations)


def moved(step: Action) -> tuple[Drink, str, str]:
    """The drink, origin and destination of a `move`."""
    colour, kind, origin, destination = step.args
    return DRINK_NAMED[colour][kind], origin, destination


@cached_in_play(maxsize=2048)
def each(verb: str, words: tuple[str, ...]) -> tuple[Action, ...]:
    """That verb's action for each of the words."""
    return tuple(action(verb, word) for word in words)
