"""What the table shows of each district and each player."""

from engine.chicago_dry.board.drinks import DRINKS_OF
from engine.chicago_dry.layout import places_text
from engine.chicago_dry.position import SUMMER, WINTER, Position
from engine.chicago_dry.rules import scoring
from engine.chicago_dry.text import cards, nouns, tr, tr_n, words
from engine.language import number
from engine.views import Panel, Purse, ZoneState, listed


def zone(state: Position, district: str) -> ZoneState:
    """A district that has its tile."""
    tile, modifier, influence = state.tiles[district], state.modifiers[district], state.influence[district]
    leaders, paid = scoring.leaders(influence), scoring.payout(state, district)
    barred = tuple(
        other for other, symbol in state.city.districts[district].borders.items() if symbol == state.barriers
    )

    season, places = nouns.season_name(state.season), tile.places[state.season]
    marks = [places_text(places)]
    details = [tr("In {season} its tile pays {places}", season=season, places=words.by_rank(places))]
    if state.season == WINTER:
        details.append(tr("In Summer it will pay {places}", places=words.by_rank(tile.places[SUMMER])))
    if modifier:
        signed = f"{modifier:+}"
        marks.append(signed)
        now = words.by_rank(scoring.place_points(state, district))
        details.append(tr("With {modifiers} it now pays {places}", modifiers=signed, places=now))
    if len(leaders) > 1:
        marks.append(tr("Tied"))
    for seat in sorted(range(len(influence)), key=lambda seat: -influence[seat]):
        if influence[seat]:
            details.append(_share(state, district, seat, paid[seat]))
    if state.tokens["police"] == district:
        details.append(tr("The Police keep trucks out, and let no drink in or out"))
    if barred:
        details.append(tr("Barred from {districts}", districts=listed(map(state.city.name, barred))))
    owner = leaders[0] if len(leaders) == 1 else None
    return ZoneState(owner, marks=tuple(marks), details=tuple(details), barriers=barred)


def _share(state: Position, district: str, seat: int, points: int) -> str:
    figures = {
        "name": state.names[seat],
        "influence": state.influence[district][seat],
        "drinks": words.load_text(state.drinks[district][drink.slot] for drink in DRINKS_OF[seat].values()),
        "points": points,
    }
    if state.actor is None:
        return tr("{name}: {influence} influence ({drinks}), scored {points}", **figures)
    return tr("{name}: {influence} influence ({drinks}), would score {points}", **figures)


def panel(state: Position, seat: int) -> Panel:
    points, character = state.points[seat], state.picks.get(seat)
    paid = {district: scoring.payout(state, district)[seat] for district in state.tiles}
    held = tuple(
        tr_n(
            "{district}: {influence} influence, {count} point",
            "{district}: {influence} influence, {count} points",
            paid[district],
            district=state.city.name(district),
            influence=influence[seat],
        )
        for district, influence in state.influence.items()
        if influence[seat]
    )
    kinds = tr("Bottles left"), tr("Carboys left"), tr("Barrels left")
    facts = list(zip(kinds, map(str, state.loads[seat]), strict=True))
    if seat in state.trucks:
        facts.append((tr("Truck"), state.city.name(state.trucks[seat])))
    lists = [(tr("Districts"), held)] if held else []
    if character and state.actor is not None:
        lists.insert(0, (nouns.character_name(character.id), (cards.card_text(character),)))
    return Panel(
        score=number(points),
        role=words.character_text(state, character) if character and state.actor is not None else "",
        breakdown=_breakdown(state, seat),
        facts=tuple(facts),
        lists=tuple(lists),
        forecast=None if state.actor is None else sum(paid.values()),
        purse=Purse(tr("Points"), points),
    )


def _breakdown(state: Position, seat: int) -> tuple[tuple[str, int], ...]:
    seasons = [(nouns.season_name(season), totals[seat]) for season, totals in enumerate(state.scored)]
    corrections = state.corrections[seat]
    characters = state.points[seat] - sum(total for _, total in seasons) - corrections
    parts = [*seasons, (tr("Characters"), characters)]
    if corrections:
        parts.append((tr("Corrections"), corrections))
    return tuple(parts)
