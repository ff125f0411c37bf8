"""The game log. The rules call these only while somebody listens."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from engine.actions import Action
from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.board.drinks import COLOURS
from engine.chicago_dry.layout import places_text
from engine.chicago_dry.notation import moved
from engine.chicago_dry.position import LAST_ROUNDS, SUMMER, WINTER, Position
from engine.chicago_dry.text import deeds, nouns, tr, tr_n, words
from engine.views import listed


def action_taken(state: Position, action: Action) -> None:
    """Told before the action changes anything."""
    if action.verb == "tile":
        district, places = words.next_district(state), state.city.tiles[action.args[0]].places[WINTER]
        text = tr("{district} will pay {places}", district=state.city.name(district), places=words.by_rank(places))
        _tell_setup(state, text, tr("Pays {places}", places=places_text(places)), district)
    elif action.verb == "symbol":
        text = tr("The symbols tie, and the {symbol} is drawn", symbol=nouns.symbol_word(action.args[0]))
        _tell_setup(state, text, tr("{symbol} is drawn", symbol=nouns.symbol_name(action.args[0])))
    elif action.verb == "order":
        seat, ordinal = COLOURS.index(action.args[0]), words.next_in_order(state)
        text = tr("{name} goes {ordinal}", name=state.names[seat], ordinal=ordinal)
        state.tell(text, seat, beat=True, short=tr("Goes {ordinal}", ordinal=ordinal), cue="setup")
    else:
        _tell_deed(state, action)


def _tell_setup(state: Position, text: str, short: str, district: str | None = None) -> None:
    state.tell(text, zone=district, beat=True, short=short, cue="setup")


def _tell_deed(state: Position, action: Action) -> None:
    text, short = deeds.deed(state, action)
    piece, zone = state.target(action) or (None, None)
    if action.verb == "pick":
        state.tell(text, state.seat, short=short, cue="card")
    elif piece:
        state.tell(text, state.seat, zone, short=short, cue="move", piece=piece, origin=_origin(state, action))
    else:
        state.tell(text, state.seat, zone, short=short, echo=action == state.prompt().default)


def _origin(state: Position, action: Action) -> str | None:
    """Where the action's piece stands now. A drink that is dropped comes from off the board."""
    if action.verb == "truck":
        return state.trucks.get(state.seat)
    if action.verb == "move":
        return moved(action)[1]
    return state.tokens.get(action.verb)


def barriers_and_tokens(state: Position, barriers: str) -> None:
    city, symbol = state.city, nouns.symbol_word(barriers)
    text = tr("Barriers go on the {symbol} borders", symbol=symbol)
    _tell_setup(state, text, tr("Barriers: {symbol}", symbol=symbol))
    for first, second in combinations(city.districts.values(), 2):
        if first.borders.get(second.id) == barriers:
            text = tr("Put a barrier between {first} and {second}", first=first.name, second=second.name)
            _tell_setup(state, text, tr("Put a barrier"), first.id)
    for token, district in state.tokens.items():
        the_token = nouns.as_object(token)
        text = tr("Put {the_token} in {district}", the_token=the_token, district=city.name(district))
        _tell_setup(state, text, tr("Put {the_token}", the_token=the_token), district)
    _tell_setup(state, _load_each_truck(state, WINTER), tr("Load the trucks"))


def _load_each_truck(state: Position, season: int) -> str:
    return tr("Load each truck: {load}", load=words.load_text(state.city.loads[season]))


def round_starts(state: Position) -> None:
    text = short = tr("Round {round}", round=state.round)
    if state.round in LAST_ROUNDS:
        season = nouns.season_name(state.season)
        text = tr("Round {round}, the last of {season}", round=state.round, season=season)
        short = tr("Last round of {season}", season=season)
    piles = [words.character_text(state, state.cast[character]) for character in state.piles]
    if len(piles) == 1:
        text += ". " + tr("Pick {character} to change what a district pays", character=piles[0])
    elif piles:
        text += ". " + tr("Pick {first} or {second} to change what a district pays", first=piles[0], second=piles[1])
    state.tell(text, short=short, cue="round")


def nothing_delivered(state: Position) -> None:
    text = tr("The Police let {name} deliver nothing", name=state.names[state.seat])
    state.tell(text, state.seat, state.trucks[state.seat], short=tr("No delivery"))


def character_pays(state: Position, seat: int, points: int, character: Character) -> None:
    """A wage, the Jazzman's prize or the Police's fine."""
    name, short = state.names[seat], nouns.character_name(character.id)
    if character.wage:
        text = tr_n(
            "{name} gains {count} point as {character}",
            "{name} gains {count} points as {character}",
            points,
            name=name,
            character=short,
        )
        state.tell(text, seat, short=short, cue="gain", amount=points)
        return
    zone = state.tokens[character.id]
    district = state.city.name(zone)
    if points > 0:
        text = tr_n(
            "{name} gains {count} point from the Jazzman in {district}",
            "{name} gains {count} points from the Jazzman in {district}",
            points,
            name=name,
            district=district,
        )
        state.tell(text, seat, zone, True, short, "gain", amount=points)
    elif points < 0:
        text = tr_n(
            "{name} loses {count} point to the Police in {district}",
            "{name} loses {count} points to the Police in {district}",
            -points,
            name=name,
            district=district,
        )
        state.tell(text, seat, zone, True, short, "loss", amount=points)
    else:
        text = tr("{name} has no points to lose to the Police in {district}", name=name, district=district)
        state.tell(text, seat, zone, True, tr("No points to lose"))


def season_scored(state: Position, payouts: Mapping[str, Sequence[int]]) -> None:
    season = nouns.season_name(state.season)
    text = tr("{season} is over. Each district scores", season=season)
    state.tell(text, beat=True, short=tr("{season} scoring", season=season), cue="round")
    for district, paid in payouts.items():
        name, influence = state.city.name(district), state.influence[district]
        leader = influence.index(max(influence)) if influence.count(max(influence)) == 1 else None
        text = _district_scored(state, district, paid)
        state.tell(text, leader, district, beat=True, short=name, cue="scoring", shares=tuple(paid))
    totals = sorted(zip(state.names, state.points, strict=True), key=lambda total: -total[1])
    standings = listed(f"{player} {points}" for player, points in totals)
    text = tr("After {season}: {standings}", season=season, standings=standings)
    state.tell(text, beat=True, short=tr("After {season}", season=season))


def _district_scored(state: Position, district: str, paid: Sequence[int]) -> str:
    name, influence = state.city.name(district), state.influence[district]
    present = sorted((seat for seat, held in enumerate(influence) if held), key=lambda seat: -influence[seat])
    if not present:
        return tr("{district}: nobody is there", district=name)
    shares = ", ".join(f"{state.names[seat]} +{paid[seat]}" for seat in present)
    if len({influence[seat] for seat in present}) == len(present):
        return f"{name}: {shares}"
    if state.setup.options["ties"] == "lower":
        return tr("{district}: {shares} (a tie takes the lower place)", district=name, shares=shares)
    return tr("{district}: {shares} (a tie takes the upper place)", district=name, shares=shares)


def summer_starts(state: Position) -> None:
    state.tell(tr("Summer: turn every tile over"), beat=True, short=tr("Summer: turn the tiles"), cue="round")
    state.tell(_load_each_truck(state, SUMMER), beat=True, short=tr("Load the trucks"))


def game_ends(state: Position) -> None:
    winners, result = state.winners(), state.prompt()
    state.tell(result.text, winners[0] if len(winners) == 1 else None, beat=True, short=result.short, cue="win")
