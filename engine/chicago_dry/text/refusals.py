"""Why an action, a move of a piece or a correction is refused, in a player's words."""

from itertools import pairwise

from engine.chicago_dry import corrections, gestures
from engine.chicago_dry.board.characters import CHARACTERS, TOKENS
from engine.chicago_dry.board.city import routes
from engine.chicago_dry.board.drinks import COLOURS, DRINK_NAMED, DRINK_PIECES, DRINKS_OF, KINDS, Drink
from engine.chicago_dry.layout import TRUCKS
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import delivery, powers
from engine.chicago_dry.text import nouns, tr, words
from engine.corrections import Counter, Movable
from engine.errors import quoted, suggest
from engine.layout import OFF_BOARD


def why_not(state: Position, notation: str) -> str | None:
    if state.actor is None:
        return None
    match notation.split():
        case ["tile", tile] if state.step == "tile":
            return _tile(state, tile)
        case ["order", colour] if state.step == "order" and colour in COLOURS[: len(state.names)]:
            return tr("{name} has a place in the order already", name=state.names[COLOURS.index(colour)])
        case ["pick", name] if state.step == "pick":
            return _pick(state, name)
        case ["truck", district]:
            return _unknown(state, district) or _truck(state, state.seat, district)
        case [token, district] if token in TOKENS:
            return _unknown(state, district) or _token(state, token, district)
        case ["modifiers", _] if state.step == "modifiers":
            return tr("Modifiers go where the {token} left or ended", token=nouns.character_name(state.character.id))
        case ["drop", kind] if kind in KINDS:
            return _drop(state, DRINKS_OF[state.seat][kind], None)
        case ["move", colour, kind, origin, zone] if colour in COLOURS and kind in KINDS:
            return _unknown(state, origin, zone) or _move(state, DRINK_NAMED[colour][kind], origin, zone)
        case ["pass"] if state.step == "turn" and not state.character.token:
            return tr("A Queen who wants no moves delivers first, then passes")
        case ["pass"] if state.step == "token":
            the_token = nouns.as_object(state.character.id)
            return tr("To let {the_token} stay, lift it for two seconds and set it down again", the_token=the_token)
    return None


def why_not_move(state: Position, piece: str, origin: str | None, zone: str) -> str | None:
    districts = state.city.districts
    if state.actor is None or zone not in districts or origin == zone or state.meanings(piece, origin, zone):
        return None
    _, stage = list(gestures.stages(state))[-1]  # the second half of the turn, if the first can end unsaid
    if piece in TRUCKS:
        return _truck(stage, TRUCKS.index(piece), zone)
    if piece in TOKENS:
        return _token(stage, piece, zone)
    if (drink := DRINK_PIECES.get(piece)) is None:
        return None
    if origin == OFF_BOARD or (origin is None and state.step in ("place", "drop")):
        return _drop(state, drink, zone)
    if origin is None or origin not in districts:
        name, district = nouns.drink_name(drink), state.city.name(zone)
        return _not_now(state, None) or tr("{drink} cannot go to {district} now", drink=name, district=district)
    # While a forwarding is open, the character's power is the likelier aim unless this drink was just dropped.
    just_dropped = state.step == "forward" and drink in state.dropped and origin == state.trucks[state.seat]
    by_power = state.step == "forward" and state.character.moves and (not just_dropped or not state.character.token)
    return _move(stage if by_power else state, drink, origin, zone, whole_way=True)


def _unknown(state: Position, *districts: str) -> str | None:
    for district in districts:
        if district not in state.city.districts:
            hint = suggest(district, state.city.districts)
            return tr("There is no district {word}. {hint}", word=quoted(district), hint=hint)
    return None


def _not_now(state: Position, seat: int | None) -> str | None:
    """Why that seat, or whoever is on turn, can move no piece at all."""
    if state.chance():
        return tr("Set-up comes first. {prompt}", prompt=state.prompt().text)
    if seat is not None and seat != state.seat:
        return tr("It's {name}'s turn", name=state.names[state.seat])
    if state.step == "pick":
        return tr("{name} must pick a character first", name=state.names[state.seat])
    if state.step == "modifiers":
        return tr("Say first where the {modifiers} goes", modifiers=words.pile_text(state))
    return None


def _tile(state: Position, wanted: str) -> str:
    for district, tile in state.tiles.items():
        if tile.id == wanted:
            return tr("Tile {tile} is on {district} already", tile=wanted, district=state.city.name(district))
    return tr("There is no tile {word}. {hint}", word=quoted(wanted), hint=suggest(wanted, state.city.tiles))


def _pick(state: Position, name: str) -> str:
    for seat, character in state.picks.items():
        if character.id == name:
            return tr("{name} has {the_character}", name=state.names[seat], the_character=nouns.as_object(name))
    if any(character.id == name for character in CHARACTERS):
        return _not_in_game(name)
    return tr("There is no character {word}. {hint}", word=quoted(name), hint=suggest(name, state.cast))


def _not_in_game(character: str) -> str:
    return tr("{subject} is not in this game", subject=nouns.as_subject(character))


def _truck(state: Position, seat: int, zone: str) -> str | None:
    if reason := _not_now(state, seat):
        return reason
    if state.step == "place":
        return tr("The Police block {district}", district=state.city.name(zone))
    if state.step == "moves" and state.half_left:
        return tr("Finish with the {character} first, or pass", character=nouns.character_name(state.character.id))
    if state.step not in ("turn", "truck"):
        return tr("Your truck has moved this turn")
    if zone == state.trucks[seat]:
        return tr("The truck must leave {district}", district=state.city.name(zone))
    barriers, police = delivery.obstacles(state)
    if state.character.id == "driver" and zone != police:
        return _way(state, state.trucks[seat], zone, delivery.DRIVER_STEPS, barriers, None)
    return _way(state, state.trucks[seat], zone, 1, barriers, police)


def _token(state: Position, token: str, zone: str) -> str | None:
    subject = nouns.as_subject(token)
    if token not in state.tokens:
        return _not_in_game(token)
    if state.step == "place":
        return tr("{subject} starts in {district}", subject=subject, district=state.city.name(state.tokens[token]))
    if reason := _not_now(state, None):
        return reason
    if token != state.character.id:
        return tr(
            "{name} has {the_character}, not {the_token}",
            name=state.names[state.seat],
            the_character=nouns.as_object(state.character.id),
            the_token=nouns.as_object(token),
        )
    if state.step in ("drop", "forward") and state.half_left:
        return tr("Finish the delivery first")
    if state.step not in ("turn", "token"):
        return tr("{subject} has had its move this turn", subject=subject)
    return _way(state, state.tokens[token], zone, powers.TOKEN_STEPS, *powers.token_obstacles(state, state.character))


def _drop(state: Position, drink: Drink, zone: str | None) -> str | None:
    if reason := _not_now(state, drink.seat):
        return reason
    if state.step == "place":
        return _truck(state, state.seat, zone) if zone and drink.kind == "bottle" else tr("Start with your truck")
    if len(state.dropped) == delivery.DROPS:
        return tr("You have dropped two drinks this turn")
    if state.step != "drop":
        return tr("Move your truck first")
    if not state.loads[state.seat][KINDS.index(drink.kind)]:
        return _not_on_truck(drink.kind)
    if zone is None:
        return None
    return _way(state, state.trucks[state.seat], zone, 1, *delivery.obstacles(state))


def _not_on_truck(kind: str) -> str:
    if kind == "bottle":
        return tr("There is no bottle on your truck")
    if kind == "carboy":
        return tr("There is no carboy on your truck")
    return tr("There is no barrel on your truck")


def _move(state: Position, drink: Drink, origin: str, zone: str, whole_way: bool = False) -> str | None:
    """With `whole_way`, as for a piece in the hand, Queen B's steps count together."""
    character, name = state.character, state.city.name
    if reason := _not_now(state, None):
        return reason
    if drink.seat >= len(state.names) or not state.drinks[origin][drink.slot]:
        return tr("{drink}: there is none in {district}", drink=nouns.drink_name(drink), district=name(origin))
    if origin == zone:
        return tr("A drink must move to another district")
    if state.step == "drop":
        return tr("Drop both drinks first")
    if state.step == "forward":
        if drink not in state.dropped or origin != state.trucks[state.seat]:
            return tr("Only a drink that you just dropped can be forwarded")
        return _way(state, origin, zone, 1, *delivery.obstacles(state))
    if state.step in ("place", "truck") or not character.moves:
        return tr("No drink can move now. {prompt}", prompt=state.prompt().text)
    if origin == state.tokens["police"]:
        return tr("The Police hold the drinks in {district}", district=name(origin))
    if character.token:
        return _push_or_pull(state, drink, origin, zone)
    if drink.seat != state.seat:
        return tr("The Queen moves only your own drinks")
    steps = powers.queen_steps(state) * (state.moves_left if whole_way else 1)
    return _way(state, origin, zone, steps, None, state.tokens["police"]) or tr("That drink has moved already")


def _push_or_pull(state: Position, drink: Drink, origin: str, zone: str) -> str | None:
    character = state.character
    here = state.tokens[character.id]
    if character.id == "thug" and drink.seat == state.seat:
        return tr("The Thug pushes only rival drinks")
    if here != (origin if character.id == "thug" else zone):
        return tr("{subject} is in {district}", subject=nouns.as_subject(character.id), district=state.city.name(here))
    if obstacle := _way(state, origin, zone, 1, state.barriers, state.tokens["police"]):
        return obstacle
    return tr("Move {the_token} first", the_token=nouns.as_object(character.id))


def _way(state: Position, origin: str, zone: str, steps: int, barriers: str | None, police: str | None) -> str | None:
    """What stands between two districts, if anything does."""
    city, name = state.city, state.city.name
    if zone in routes(city, origin, steps, barriers, police):
        return None
    if zone == police:
        return tr("The Police block {district}", district=name(zone))
    if zone not in routes(city, origin, steps, None, None):
        ends = {"district": name(zone), "origin": name(origin)}
        if steps == 1:
            return tr("{district} is not next to {origin}", **ends)
        return tr("{district} is over {steps} districts from {origin}", steps=steps, **ends)
    for here, there in pairwise(routes(city, origin, steps, None, police).get(zone, ())):
        if city.districts[here].borders[there] == barriers:
            return tr("Barrier between {first} and {second}", first=name(here), second=name(there))
    return tr("The Police in {district} block the way", district=name(state.tokens["police"]))


def why_not_adjust(state: Position, subject: Counter | Movable, wanted: int | str) -> str | None:
    if isinstance(subject, Counter):
        return tr("{name}'s score cannot drop under 0", name=state.names[subject.seat]) if int(wanted) < 0 else None
    if wanted == OFF_BOARD and subject.piece in DRINK_PIECES:
        return tr("A delivered drink cannot go back on the truck. Undo the drop instead")
    return tr("{piece} must stay on the map", piece=subject.label)


def why_fixed(state: Position, piece: str) -> str | None:
    if piece in TOKENS:
        return _not_in_game(piece)
    seat = state.layout.piece[piece].seat
    if seat is None or seat >= len(state.names):
        return None
    drink = DRINK_PIECES.get(piece)
    if corrections.is_unloading(state, seat) and (drink is None or drink in state.dropped):
        return tr("The delivery must be finished or undone first")
    if drink:
        return tr("{drink}: there is none on the map", drink=nouns.drink_name(drink))
    return tr("{name} has not placed the truck yet", name=state.names[seat])
