"""What the log says that a player does: each deed's sentence, and its headline."""

from engine.actions import Action
from engine.chicago_dry.notation import moved
from engine.chicago_dry.position import Position
from engine.chicago_dry.text import labels, nouns, tr, words


def deed(state: Position, action: Action) -> tuple[str, str]:
    name = state.names[state.seat]
    match action.verb, *action.args:
        case "pick", character:
            picked = words.character_text(state, state.cast[character])
            return tr("{name} picks {character}", name=name, character=picked), picked
        case "truck", district:
            return _truck(state, name, district)
        case "drop", kind:
            a_drink, here = nouns.a_kind(kind), state.city.name(state.trucks[state.seat])
            text = tr("{name} drops {a_drink} in {district}", name=name, a_drink=a_drink, district=here)
            return text, tr("Drops {a_drink}", a_drink=a_drink)
        case "modifiers", district:
            pile, there = words.pile_text(state), state.city.name(district)
            text = tr("{name} puts {modifiers} on {district}", name=name, modifiers=pile, district=there)
            return text, labels.label(state, action)
        case "move", *_:
            return _drink(state, name, action)
        case token, district:
            return _token(state, name, token, district)
    return _pass(state, name)


def _truck(state: Position, name: str, destination: str) -> tuple[str, str]:
    there = state.city.name(destination)
    if state.step == "place":
        text = tr("{name} starts in {district} with the truck and two bottles", name=name, district=there)
        return text, tr("Starts in {district}", district=there)
    origin = state.trucks[state.seat]
    if origin == destination:
        return tr("{name} is stuck in {district}", name=name, district=there), tr("Truck is stuck")
    text = tr("{name} drives: {way}", name=name, way=words.way_text(state, origin, destination))
    return text, tr("Truck → {district}", district=there)


def _drink(state: Position, name: str, action: Action) -> tuple[str, str]:
    drink, origin, destination = moved(action)
    a_drink = nouns.a_kind(drink.kind) if drink.seat == state.seat else nouns.a_drink(drink)
    way = words.way_text(state, origin, destination)
    match words.way_of_moving(state):
        case "forward":
            text = tr("{name} forwards {a_drink}: {way}", name=name, a_drink=a_drink, way=way)
        case "push":
            text = tr("{name} pushes {a_drink}: {way}", name=name, a_drink=a_drink, way=way)
        case "pull":
            text = tr("{name} pulls {a_drink}: {way}", name=name, a_drink=a_drink, way=way)
        case "queen":
            text = tr("{name} moves {a_drink}: {way}", name=name, a_drink=a_drink, way=way)
    return text, f"{nouns.kind_name(drink.kind)} → {state.city.name(destination)}"


def _token(state: Position, name: str, token: str, destination: str) -> tuple[str, str]:
    the_token, there = nouns.as_object(token), state.city.name(destination)
    origin = state.tokens[token]
    if origin == destination:
        text = tr("{name} leaves {the_token} in {district}", name=name, the_token=the_token, district=there)
        return text, tr("{token} stays", token=nouns.character_name(token))
    way = words.way_text(state, origin, destination)
    text = tr("{name} moves {the_token}: {way}", name=name, the_token=the_token, way=way)
    return text, f"{nouns.character_name(token)} → {there}"


def _pass(state: Position, name: str) -> tuple[str, str]:
    if len(state.legal_actions()) == 1:
        return _nothing_to_move(state, name)
    if state.step == "forward":
        return tr("{name} forwards nothing", name=name), tr("Forwards nothing")
    character = nouns.character_name(state.character.id)
    return tr("{name} is done with the {character}", name=name, character=character), tr("Done")


def _nothing_to_move(state: Position, name: str) -> tuple[str, str]:
    match words.way_of_moving(state):
        case "forward":
            return tr("{name} has nothing to forward", name=name), tr("Nothing to forward")
        case "push":
            return tr("{name} has nothing to push", name=name), tr("Nothing to push")
        case "pull":
            return tr("{name} has nothing to pull", name=name), tr("Nothing to pull")
        case "queen":
            return tr("{name} has nothing to move", name=name), tr("Nothing to move")
