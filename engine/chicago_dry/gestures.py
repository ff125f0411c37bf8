"""Where the pieces stand, what moving one means, and what a tag can be enrolled as."""

from collections.abc import Iterator
from itertools import pairwise, permutations, product

from engine.actions import PASS, Action, Meaning, action
from engine.chicago_dry.board.characters import CHARACTERS, TOKENS
from engine.chicago_dry.board.city import SYMBOLS, CityMap, routes
from engine.chicago_dry.board.drinks import COLOURS, DRINK_PIECES, DRINKS, DRINKS_OF, KINDS, Drink
from engine.chicago_dry.layout import TRUCKS
from engine.chicago_dry.notation import move, moved
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import delivery
from engine.chicago_dry.text import labels, tr
from engine.layout import OFF_BOARD
from engine.state import Placement

Actions = tuple[Action, ...]


def target(state: Position, step: Action) -> tuple[str | None, str] | None:
    if step.verb == "truck":
        return TRUCKS[state.seat], step.args[0]
    if step.verb in TOKENS:
        return step.verb, step.args[0]
    if step.verb == "modifiers":
        return None, step.args[0]
    if step.verb == "drop":
        return DRINKS_OF[state.seat][step.args[0]].piece, state.trucks[state.seat]
    if step.verb == "move":
        drink, _, destination = moved(step)
        return drink.piece, destination
    return None


def meanings(state: Position, piece: str, origin: str | None, zone: str) -> list[Meaning]:
    if zone not in state.city.districts:
        return []
    drink = DRINK_PIECES.get(piece)
    if drink is None:
        return [
            Meaning((*unsaid, step), stage.label(step))
            for unsaid, stage in stages(state)
            for step in stage.legal_actions()
            if target(stage, step) == (piece, zone)
        ]
    found = list(_from_truck(state, drink, zone)) if origin in (OFF_BOARD, None) else []
    for district, counts in state.drinks.items():
        if origin in (district, None) and district != zone and drink.slot < len(counts) and counts[drink.slot]:
            found += _from_district(state, drink, district, zone)
    question = labels.where_was(drink.kind) if origin is None else tr("Which move was that?")
    return [Meaning(meaning, meaning.label, question, meaning.rest) for meaning in found]


def after(state: Position, step: Action) -> Position:
    later = state.copy()
    later.apply(step)
    return later


def stages(state: Position) -> Iterator[tuple[Actions, Position]]:
    """The position itself and, if the first half of the turn can end without a word, the start of the second."""
    yield (), state
    if state.half_left and (default := state.prompt().default):
        unsaid = state.find(default)
        later = after(state, unsaid)
        if _same_turn(state, later):
            yield (unsaid,), later


def _same_turn(state: Position, later: Position) -> bool:
    return later.actor == state.actor and later.round == state.round


def _from_truck(state: Position, drink: Drink, zone: str) -> Iterator[Meaning]:
    """A drop or, in a neighbour of the truck, a drop and its forwarding. In set-up a bottle stands for the truck."""
    legal, name = state.legal_actions(), state.city.name
    if drink.seat != state.actor:
        return
    if state.step == "place" and drink.kind == "bottle" and (start := action("truck", zone)) in legal:
        yield Meaning((start,), tr("Start in {district}", district=name(zone)))
    if (drop := action("drop", drink.kind)) not in legal:
        return
    here = state.trucks[state.seat]
    if zone == here:
        yield Meaning((drop,), tr("On the truck: drop it"))
    elif zone in delivery.forward_ends(state):
        forward, label = move(drink, here, zone), tr("On the truck: drop and forward it")
        yield Meaning((drop, forward), label) if state.dropped else Meaning((drop,), label, rest=(forward,))


def _from_district(state: Position, drink: Drink, origin: str, zone: str) -> Iterator[Meaning]:
    """A forwarding, a push, a pull or the Queen's move. A token that has not been touched stays."""
    whence = state.city.name(origin)
    if state.step == "forward" and (steps := _forward_and_walk(state, drink, origin, zone)):
        yield Meaning(steps, tr("Forward + Queen from {district}", district=whence))
    for unsaid, stage in stages(state):
        token = stage.character.id
        if stage.step in ("turn", "token") and stage.character.token and stage.character.moves:
            stay = action(token, stage.tokens[token])
            unsaid, stage = (*unsaid, stay), after(stage, stay)
        if _same_turn(state, stage) and (steps := _walk(stage, drink, origin, zone)):
            yield Meaning((*unsaid, *steps), labels.moved_from(stage, whence))


def _walk(state: Position, drink: Drink, origin: str, zone: str) -> Actions:
    """The one legal move that takes a drink there or, for Queen B, the fewest steps that do."""
    legal = state.legal_actions()
    if (direct := move(drink, origin, zone)) in legal:
        return (direct,)
    if state.step not in ("turn", "moves") or state.character.title != "Queen B":
        return ()
    way = routes(state.city, origin, state.moves_left, None, state.tokens["police"]).get(zone, ())
    steps = tuple(move(drink, *border) for border in pairwise(way))
    return steps if steps and steps[0] in legal else ()


def _forward_and_walk(state: Position, drink: Drink, origin: str, zone: str) -> Actions:
    """Queen B carries a drink on from where she forwards it, if that saves her a step."""
    if not state.half_left or state.character.title != "Queen B":
        return ()
    ways = routes(state.city, origin, state.moves_left + 1, None, state.tokens["police"])
    for neighbour in delivery.forward_ends(state):
        if neighbour != zone and (forward := move(drink, origin, neighbour)) in state.legal_actions():
            steps = _walk(after(state, forward), drink, neighbour, zone)
            if steps and len(steps) < len(ways.get(zone, ())) - 1:
                return (forward, *steps)
    return ()


def placement(state: Position) -> Placement:
    """Drinks on a truck are off the board."""
    zones: Placement = {district: {} for district in state.city.districts}
    for token, district in state.tokens.items():
        zones[district][token] = 1
    for seat, district in sorted(state.trucks.items()):
        zones[district][TRUCKS[seat]] = 1
    for district, counts in state.drinks.items():
        zones[district].update((DRINKS[slot].piece, count) for slot, count in enumerate(counts) if count)
    return {district: pieces for district, pieces in zones.items() if pieces}


def every_action(city: CityMap) -> Iterator[Action]:
    """All that the notation can say on this map, whether or not the rules would ever allow it."""
    yield PASS
    yield from (action("tile", tile) for tile in city.tiles)
    yield from (action("symbol", symbol) for symbol in SYMBOLS)
    yield from (action("order", colour) for colour in COLOURS)
    yield from (action("pick", character.id) for character in CHARACTERS)
    yield from (action("drop", kind) for kind in KINDS)
    for verb, district in product(("truck", "modifiers", *TOKENS), city.districts):
        yield action(verb, district)
    for drink, (origin, destination) in product(DRINKS, permutations(city.districts, 2)):
        yield move(drink, origin, destination)
