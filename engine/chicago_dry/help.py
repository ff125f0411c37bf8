"""What each choice would do, and why an expected one is missing, for somebody who has not read the rules."""

from collections.abc import Iterator
from typing import Final

from engine.actions import Action, action
from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.board.drinks import DRINKS_OF, FIRST_BOTTLES, KINDS, Drink
from engine.chicago_dry.notation import move, moved
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import delivery, scoring
from engine.chicago_dry.text import cards, nouns, refusals, tr, tr_n, words
from engine.views import Blocked, Help, listed

_RULES: Final = {
    "Police A": "C14",
    "Police B": "C15",
    "Thug": "C17",
    "Paperboy": "C18",
    "Queen A": "C19",
    "Queen B": "C20",
    "Jazzman A": "C14",
    "Jazzman B": "C16",
    "Mayor": "C21",
    "Driver": "C22",
}
"""Each character's rule, by title."""


def explain(state: Position, choice: Action) -> Help:
    power = _RULES[state.character.title]
    match choice.verb, *choice.args:
        case "tile", tile:
            return Help(_tile(state, tile), "C1")
        case "symbol", symbol:
            word = nouns.symbol_word(symbol)
            return Help(tr("Every border with a {symbol} gets a barrier for the whole game.", symbol=word), "C2")
        case "order", _:
            return Help(tr("This order holds for placing the trucks and for the first pick of characters."), "C5")
        case "pick", character:
            return _pick(state, state.cast[character])
        case "truck", district:
            return _truck(state, district)
        case "drop", kind:
            return Help(_drop(state, DRINKS_OF[state.seat][kind]), "C11")
        case "modifiers", district:
            return Help(_modifiers(state, district), "CH6")
        case "move", *_:
            return Help(_move(state, *moved(choice)), "C11" if state.step == "forward" else power)
        case _, district:
            return Help(_token(state, district), power)
    return _pass(state)


def _tile(state: Position, tile: str) -> str:
    winter, summer = map(words.by_rank, state.city.tiles[tile].places)
    name = state.city.name(words.next_district(state))
    return tr(
        "{district} will pay {winter} in Winter, and {summer} in Summer.", district=name, winter=winter, summer=summer
    )


def _pick(state: Position, character: Character) -> Help:
    sentences = [cards.card_text(character)]
    if character.modifier:
        pile = f"{state.piles[character.id]:+}"
        sentences[0] = tr(
            "Move {the_token} up to 2 districts, then add {modifiers} to what the district at either end pays.",
            the_token=nouns.as_object(character.id),
            modifiers=pile,
        )
    if character.id == "police":
        sentences.append(tr("Its district is closed to trucks and drinks."))
    if character.number == 1:
        sentences.append(tr("You act first."))
    elif character.number == 5:
        sentences.append(tr("You act last."))
    else:
        sentences.append(tr("Lower numbers act before you."))
    return Help(" ".join(sentences), _RULES[character.title])


def _truck(state: Position, district: str) -> Help:
    if state.step == "place":
        text = tr("Your truck and two bottles start here, for {influence} influence.", influence=FIRST_BOTTLES)
        return Help(f"{text} {_standing(state, district)}", "C5")
    if district == delivery.obstacles(state)[1]:
        return Help(tr("Your truck is shut in with the Police, so it delivers nothing this turn."), "CH12")
    text = tr("You then drop two drinks there.")
    return Help(f"{text} {_standing(state, district)}", "C11")


def _pass(state: Position) -> Help:
    if state.step == "forward":
        here = state.city.name(state.trucks[state.seat])
        return Help(tr("Both drinks stay in {district}, and the delivery is over.", district=here), "C11")
    text = tr_n(
        "Gives up the {character}'s {count} remaining move.",
        "Gives up the {character}'s {count} remaining moves.",
        state.moves_left,
        character=nouns.character_name(state.character.id),
    )
    return Help(text, "CH2")


def _pays(state: Position, district: str) -> str:
    return words.by_rank(scoring.place_points(state, district))


def _best_rival(state: Position, district: str) -> int:
    return max(held for seat, held in enumerate(state.influence[district]) if seat != state.seat)


def _standing(state: Position, district: str) -> str:
    name, places = state.city.name(district), _pays(state, district)
    if not any(state.influence[district]):
        return tr("{district} pays {places}, and nobody is there.", district=name, places=places)
    return tr(
        "{district} pays {places}. You have {yours} influence there, and your best rival has {rivals}.",
        district=name,
        places=places,
        yours=state.influence[district][state.seat],
        rivals=_best_rival(state, district),
    )


def _forecast_change(state: Position, after: Position) -> str:
    """What a change to the map does to the player's points, were the season scored now."""
    was, now = (sum(scoring.payout(each, district)[state.seat] for district in each.tiles) for each in (state, after))
    if was == now:
        return tr("Scored now, the map would still pay you {points}.", points=was)
    return tr("Scored now, the map would pay you {after} instead of {before}.", after=now, before=was)


def _drop(state: Position, drink: Drink) -> str:
    here, after = state.trucks[state.seat], state.copy()
    after.add(drink, here)
    text = tr(
        "Adds {influence} influence in {district}: {yours} to a rival's {rivals}.",
        influence=drink.influence,
        district=state.city.name(here),
        yours=after.influence[here][state.seat],
        rivals=_best_rival(after, here),
    )
    return f"{text} {_forecast_change(state, after)}"


def _move(state: Position, drink: Drink, origin: str, destination: str) -> str:
    after, name = state.copy(), state.city.name
    after.add(drink, origin, -1)
    after.add(drink, destination)
    figures = {"influence": drink.influence, "origin": name(origin), "destination": name(destination)}
    if drink.seat == state.seat:
        text = tr("Takes {influence} of your influence from {origin} to {destination}.", **figures)
    else:
        owner = state.names[drink.seat]
        text = tr("Takes {influence} of {name}'s influence from {origin} to {destination}.", name=owner, **figures)
    return f"{text} {_forecast_change(state, after)}"


def _modifiers(state: Position, district: str) -> str:
    after, name = state.copy(), state.city.name(district)
    after.modifiers[district] += state.piles[state.character.id]
    text = tr("{district} keeps it for good, and then pays {places}.", district=name, places=_pays(after, district))
    return f"{text} {_forecast_change(state, after)}"


def _token(state: Position, district: str) -> str:
    character, name = state.character, state.city.name(district)
    sentences = []
    if character.id == "police":
        sentences.append(tr("No truck can enter {district}, and no drink can enter or leave it.", district=name))
    if character.modifier:
        sentences.append(_where_modifiers_go(state, district))
    elif character.prize:
        sentences += [_prize(character, name), _leaders(state, district)]
    elif district == state.tokens["police"]:
        the_token = nouns.as_object(character.id)
        sentences.append(
            tr(
                "The Police are in {district}, so {the_token} can move no drink there.",
                district=name,
                the_token=the_token,
            )
        )
    elif character.id == "thug":
        sentences += [tr("You may then push up to 2 rival drinks out."), _standing(state, district)]
    else:
        sentences += [tr("You may then pull in up to 2 drinks from next door."), _standing(state, district)]
    return " ".join(sentences)


def _where_modifiers_go(state: Position, district: str) -> str:
    here, name = state.tokens[state.character.id], state.city.name
    figures = {"modifiers": words.pile_text(state), "district": name(district)}
    if district == here:
        return tr("You then add {modifiers} to what {district} pays.", **figures)
    return tr("You then add {modifiers} to what {district} or {origin} pays.", origin=name(here), **figures)


def _prize(character: Character, district_name: str) -> str:
    figures = {"district": district_name, "prize": abs(character.prize)}
    if character.prize > 0:
        return tr("When the round ends, most influence in {district} gains {prize} points.", **figures)
    return tr("When the round ends, most influence in {district} loses {prize} points.", **figures)


def _leaders(state: Position, district: str) -> str:
    if leaders := scoring.leaders(state.influence[district]):
        return tr("Now that is {names}.", names=listed(state.names[seat] for seat in leaders))
    return tr("Now that is nobody.")


def blocked(state: Position) -> list[Blocked]:
    """Taken characters, drinks that have run out, and neighbouring districts that are closed."""
    return [
        Blocked(label, reason, rule)
        for label, choice, rule in _expected(state)
        if choice not in state.legal_actions() and (reason := refusals.why_not(state, choice))
    ]


def _expected(state: Position) -> Iterator[tuple[str, Action, str]]:
    """What a player might look for, legal or not: its label, its action, and the rule that could forbid it."""
    name = state.city.name
    if state.step == "place":
        police = state.tokens["police"]
        yield tr("Start in {district}", district=name(police)), action("truck", police), "C5"
    elif state.step == "pick":
        for taken in state.picks.values():
            yield tr("Pick {the_character}", the_character=nouns.as_object(taken.id)), action("pick", taken.id), "C9"
    elif state.step == "drop":
        for kind in KINDS:
            yield tr("Drop {a_drink}", a_drink=nouns.a_kind(kind)), action("drop", kind), "C11"
    elif state.step == "forward":
        here, drink = state.trucks[state.seat], state.dropped[0]
        for end in _neighbours(state, here):
            yield tr("Forward to {district}", district=name(end)), move(drink, here, end), "C12"
    if state.step in ("turn", "truck"):
        for end in _neighbours(state, state.trucks[state.seat]):
            drive = action("truck", end)
            yield state.label(drive), drive, "C12"
    if state.step in ("turn", "token") and state.character.token:
        token = state.character.id
        for end in _neighbours(state, state.tokens[token]):
            walk = action(token, end)
            yield state.label(walk), walk, "CH4"


def _neighbours(state: Position, district: str) -> list[str]:
    return list(state.city.districts[district].borders)
