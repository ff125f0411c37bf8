"""How to lay out the map, a district at a time, for a new game or for one that is resumed."""

from engine.chicago_dry.board.drinks import DRINKS, DRINKS_OF
from engine.chicago_dry.layout import TRUCKS, places_text
from engine.chicago_dry.position import WINTER, Position
from engine.chicago_dry.text import nouns, tr, tr_in, tr_n, words
from engine.views import LONGEST_SHORT, SetupStep, listed


def steps(state: Position) -> list[SetupStep]:
    """There are none until the table has drawn the tiles and the order."""
    if state.asked() is None:
        return []
    districts = [_district(state, district) for district in state.tiles]
    if state.round == 0:
        load = words.load_text(state.city.loads[WINTER])
        loading = tr("Load each truck: {load}. Keep two more bottles at hand.", load=load)
        return [*districts, SetupStep(f"{loading} {_order(state)}", tr("Load the trucks"))]
    return [*districts, _trucks(state), _characters(state)]


def _order(state: Position) -> str:
    return tr("The order of play is {names}.", names=listed(state.names[seat] for seat in state.order))


def _trucks(state: Position) -> SetupStep:
    loads = [f"{state.names[seat]}: {words.load_text(load)}." for seat, load in enumerate(state.loads)]
    return SetupStep(" ".join([tr("Load the trucks."), *loads]), tr("Load the trucks"))


def _characters(state: Position) -> SetupStep:
    """C8, C9: the modifiers that wait on characters, and who holds which this round."""
    piles = {character: f"{pile:+}" for character, pile in state.piles.items() if pile}
    sentences = [
        tr("Put {modifiers} on {the_character}.", modifiers=pile, the_character=nouns.as_object(character))
        for character, pile in piles.items()
    ]
    sentences += [
        tr("{name} has {the_character}.", name=state.names[seat], the_character=nouns.as_object(character.id))
        for seat, character in state.picks.items()
    ]
    return SetupStep(" ".join([*sentences, _order(state)]), tr("The characters"))


def _district(state: Position, district: str) -> SetupStep:
    """C1 to C3. Each barrier is asked for once, from the first of its two districts."""
    city, tile = state.city, state.tiles[district]
    later = city.reading_order[city.reading_order.index(district) + 1 :]
    barred = [other for other in later if city.districts[district].borders.get(other) == state.barriers]
    tokens = tuple(token for token, here in state.tokens.items() if here == district)

    trucks = [seat for seat, here in sorted(state.trucks.items()) if here == district]
    counts = state.drinks[district]
    drinks = [drink.piece for drink in DRINKS[: len(counts)] if counts[drink.slot]]

    things = [_tile(state, district)]
    if modifier := state.modifiers[district]:
        signed = f"{modifier:+}"
        things.append(tr("modifiers of {modifiers}", modifiers=signed))
    things += map(nouns.as_object, tokens)
    things += [tr("a barrier to {district}", district=city.name(other)) for other in barred]
    # Translators: The things are a list of direct objects: "the tile marked t1 (3·1) and the Thug".
    sentences = [tr("{district}: {things}", district=city.name(district), things=listed(things))]
    sentences += _players_pieces(state, district)
    if state.round == 0 and district == city.reading_order[0]:
        sentences.append(tr("It pays {places}.", places=words.by_rank(tile.places[WINTER])))

    short = [tr("Tile {tile}", tile=tile.id), *map(nouns.character_name, tokens)]
    if barred:
        short.append(tr_n("barrier", "{count} barriers", len(barred)))
    pieces = (*tokens, *(TRUCKS[seat] for seat in trucks), *drinks)
    return SetupStep(". ".join(sentences), _headline(short), district, pieces)


def _headline(things: list[str]) -> str:
    """As many of the things as fit on one line of a display."""
    headline = ", ".join(things)
    while len(headline) > LONGEST_SHORT and len(things) > 1:
        things = things[:-1]
        headline = ", ".join([*things, "…"])
    return headline


def _tile(state: Position, district: str) -> str:
    tile = state.tiles[district]
    numbers = places_text(tile.places[state.season])
    if state.season == WINTER:
        return tr("the tile marked {tile} ({numbers})", tile=tile.id, numbers=numbers)
    return tr("the tile marked {tile} (Summer side, {numbers})", tile=tile.id, numbers=numbers)


def _players_pieces(state: Position, district: str) -> list[str]:
    lines = []
    for seat, name in enumerate(state.names):
        load = [state.drinks[district][drink.slot] for drink in DRINKS_OF[seat].values()]
        own = [tr_in("in a list of a player's pieces", "the truck")] if state.trucks.get(seat) == district else []
        if any(load):
            own.append(words.load_text(load))
        if own:
            lines.append(f"{name}: {', '.join(own)}")
    return lines
