"""Each action in a player's words: in full, in short, and as the steps of a menu."""

from engine.actions import PASS, Action
from engine.chicago_dry.board.characters import TOKENS
from engine.chicago_dry.board.drinks import COLOURS, DRINKS_OF, KINDS
from engine.chicago_dry.layout import district_tag, places_text
from engine.chicago_dry.notation import moved
from engine.chicago_dry.position import Position
from engine.chicago_dry.text import nouns, tr, words
from engine.colours import colour_name, colour_word
from engine.views import MenuStep


def label(state: Position, choice: Action) -> str:
    name = state.city.name
    match choice.verb, *choice.args:
        case "tile", tile:
            return f"{words.tile_text(state.city.tiles[tile])}, {nouns.symbol_word(state.city.tiles[tile].symbol)}"
        case "symbol", symbol:
            return tr("{symbol} barriers", symbol=nouns.symbol_name(symbol))
        case "order", colour:
            return _player_with_colour(state, colour)
        case "pick", character:
            return f"{state.cast[character].number} {words.character_text(state, state.cast[character])}"
        case "drop", kind:
            return tr("Drop {a_drink}", a_drink=nouns.a_kind(kind))
        case "modifiers", district:
            return tr("{modifiers} on {district}", modifiers=words.pile_text(state), district=name(district))
        case "move", *_:
            drink, origin, destination = moved(choice)
            return f"{_moving(state, nouns.a_drink(drink))}: {words.way_text(state, origin, destination)}"
        case piece, district if _stays(state, choice):
            return tr("{piece} stays in {district}", piece=_piece_name(piece), district=name(district))
        case piece, district:
            return tr("{piece} to {district}", piece=_piece_name(piece), district=name(district))
    return _pass_label(state)


def _player_with_colour(state: Position, colour: str) -> str:
    """The colour is left out if the player's name says it already."""
    player = state.names[COLOURS.index(colour)]
    if player == colour_name(colour) or player.endswith(f"({colour_word(colour)})"):
        return player
    return f"{colour_name(colour)}: {player}"


def _piece_name(verb: str) -> str:
    return tr("Truck") if verb == "truck" else nouns.character_name(verb)


def _moving(state: Position, a_drink: str) -> str:
    match words.way_of_moving(state):
        case "forward":
            return tr("Forward {a_drink}", a_drink=a_drink)
        case "push":
            return tr("Push {a_drink}", a_drink=a_drink)
        case "pull":
            return tr("Pull {a_drink}", a_drink=a_drink)
        case "queen":
            return tr("Move {a_drink}", a_drink=a_drink)


def _pass_label(state: Position) -> str:
    match words.way_of_moving(state):
        case "forward":
            return tr("Pass: forward nothing")
        case "push":
            return tr("Pass: push no more") if state.last_moved else tr("Pass: push nothing")
        case "pull":
            return tr("Pass: pull no more") if state.last_moved else tr("Pass: pull nothing")
        case "queen":
            return tr("Pass: move no more") if state.last_moved else tr("Pass: move nothing")


def short_label(state: Position, choice: Action) -> str:
    name = state.city.name
    match choice.verb, *choice.args:
        case "tile", tile:
            return f"{tile}: {places_text(state.city.tiles[tile].places[state.season])}"
        case "order", colour:
            return colour_name(colour)
        case "symbol", symbol:
            return nouns.symbol_name(symbol)
        case "drop", kind:
            return nouns.kind_name(kind)
        case "pick", _:
            return label(state, choice)
        case "modifiers", district:
            return name(district)
        case "move", _, kind, _, destination:
            return f"{nouns.kind_name(kind)}: {name(destination)}"
        case piece, district if state.step == "turn":
            return f"{_piece_name(piece)}: {name(district)}"
        case _, district:
            return tr("Stay in {district}", district=name(district)) if _stays(state, choice) else name(district)
    return tr("Pass")


def path(state: Position, choice: Action) -> tuple[str, ...]:
    return tuple(step.label for step in state.menu_steps(choice))


def _stays(state: Position, choice: Action) -> bool:
    here = state.trucks.get(state.seat) if choice.verb == "truck" else state.tokens[choice.verb]
    return (here,) == choice.args


def steps(state: Position, choice: Action) -> tuple[MenuStep, ...]:
    """A truck is no step's tag, because on the console it means its player's OK."""
    if choice.verb == "tile":
        tile = state.city.tiles[choice.args[0]]
        symbol, text = nouns.symbol_name(tile.symbol), words.tile_text(tile)
        short = f"{tile.id}: {' / '.join(map(places_text, tile.places))}"
        return MenuStep(symbol, symbol), MenuStep(text, short)
    if choice.verb == "move":
        return _move_steps(state, choice)
    if state.step == "turn":
        return _turn_steps(state, choice)
    return (MenuStep(label(state, choice), short_label(state, choice), _tags(state, choice)),)


def _district_step(label: str, district: str) -> MenuStep:
    return MenuStep(label, label, (district_tag(district),))


def _turn_steps(state: Position, choice: Action) -> tuple[MenuStep, ...]:
    """Which piece, and then where it goes."""
    [district] = choice.args
    name = state.city.name(district)
    if _stays(state, choice):
        where = _district_step(tr("Stay in {district}", district=name), district)
    else:
        where = _district_step(tr("To {district}", district=name), district)
    if choice.verb == "truck":
        return MenuStep(tr("Move the truck"), tr("Truck")), where
    token = choice.verb
    return MenuStep(tr("Move {the_token}", the_token=nouns.as_object(token)), _piece_name(token), (token,)), where


def _move_steps(state: Position, choice: Action) -> tuple[MenuStep, ...]:
    drink, origin, destination = moved(choice)
    piece, whose = (drink.piece,), nouns.drink_name(drink)
    own_drink = MenuStep(_moving(state, nouns.a_kind(drink.kind)), nouns.kind_name(drink.kind), piece)
    whence = _district_step(tr("From {district}", district=state.city.name(origin)), origin)
    whither = _district_step(tr("To {district}", district=state.city.name(destination)), destination)
    match words.way_of_moving(state):
        case "forward":
            return own_drink, whither
        case "push":
            return MenuStep(_moving(state, nouns.a_drink(drink)), whose, piece), whither
        case "pull":
            pull = tr("Pull from {district}", district=state.city.name(origin))
            return MenuStep(pull, whence.short, whence.tags), MenuStep(whose, whose, piece)
        case "queen":
            return own_drink, whence, whither


def _tags(state: Position, choice: Action) -> tuple[str, ...]:
    """For an action of one step."""
    match choice.verb, *choice.args:
        case "pick", character if character in TOKENS:
            return (character,)
        case "drop", kind:
            return (DRINKS_OF[state.seat][kind].piece,)
        case verb, district if verb in ("truck", "modifiers", *TOKENS):
            return (district_tag(district),)
    return ()


def where_was(kind: str) -> str:
    """The question when a drink is set down, and the table did not see it lifted."""
    if kind == "bottle":
        return tr("Where was the bottle?")
    if kind == "carboy":
        return tr("Where was the carboy?")
    return tr("Where was the barrel?")


def moved_from(state: Position, district_name: str) -> str:
    """One answer when the table asks what a drink's move was."""
    match words.way_of_moving(state):
        case "forward":
            return tr("Forward from {district}", district=district_name)
        case "push":
            return tr("Push from {district}", district=district_name)
        case "pull":
            return tr("Pull from {district}", district=district_name)
        case "queen":
            return tr("Queen from {district}", district=district_name)


def likeliest(state: Position) -> list[Action]:
    """The harmless answer, and then what people choose most often. No choice is ranked by how good it would be."""
    legal = state.legal_actions()
    if PASS in legal:
        return [PASS]
    if state.step == "drop":
        load = state.loads[state.seat]
        return sorted(legal, key=lambda drop: -load[KINDS.index(drop.args[0])])
    if state.step in ("turn", "token"):
        drives = [choice for choice in legal if choice.verb == "truck"]
        stay = [choice for choice in legal if choice.verb in TOKENS and _stays(state, choice)]
        return drives + stay
    if state.step == "modifiers":
        return [legal[0]]  # where the token has just been taken
    return []
