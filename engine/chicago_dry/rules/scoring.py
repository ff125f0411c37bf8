"""Points: for characters, for districts and for the game."""

from collections.abc import Sequence

from engine.caches import cached_in_play
from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.board.drinks import MOST_PLAYERS
from engine.chicago_dry.position import Position
from engine.chicago_dry.text import log


def award(state: Position, seat: int, points: int, character: Character) -> None:
    """CH7: no score falls below 0."""
    points = max(points, -state.points[seat])
    state.points[seat] += points
    if state.log is not None:
        log.character_pays(state, seat, points, character)


def leaders(influence: Sequence[int]) -> list[int]:
    """The seats with most influence, if anyone has any."""
    most = max(influence)
    return [seat for seat, held in enumerate(influence) if held == most] if most else []


def award_prizes(state: Position) -> None:
    """C15, C16, CH7: only for a character that was picked. The acting order puts the Police first."""
    for picker in state.order:
        character = state.picks[picker]
        if character.prize:
            for seat in leaders(state.influence[state.tokens[character.id]]):
                award(state, seat, character.prize, character)


def place_points(state: Position, district: str) -> Sequence[int]:
    """CH8: modifiers change every listed place, down to 0 at least."""
    modifier, places = state.modifiers[district], state.tiles[district].places[state.season]
    return [max(0, points + modifier) for points in places] if modifier else places


def payout(state: Position, district: str) -> list[int]:
    """CH8: what each seat would score there now."""
    places = place_points(state, district)
    ranks = _ranks(state.setup.options["ties"], *state.influence[district])
    return [places[rank] if rank < len(places) else 0 for rank in ranks]


@cached_in_play(maxsize=256)
def _ranks(ties: str, *influence: int) -> list[int]:
    """CH9: each seat's place, from 0. Whoever has no influence comes after every place that a tile can list."""
    ranked = sorted(influence, reverse=True)
    return [
        ranked.index(held) + (ranked.count(held) - 1 if ties == "lower" else 0) if held else MOST_PLAYERS
        for held in influence
    ]


def score_season(state: Position) -> None:
    """C7: every district pays."""
    payouts = {district: payout(state, district) for district in state.tiles}
    totals = tuple(map(sum, zip(*payouts.values(), strict=True)))
    state.points = [points + total for points, total in zip(state.points, totals, strict=True)]
    state.scored += (totals,)
    if state.log is not None:
        log.season_scored(state, payouts)


def winners(state: Position) -> list[int]:
    """C7: most points. CH11: then most influence in the centre, and then it is shared."""
    if state.actor is not None:
        return []
    standings = list(zip(state.points, state.influence[state.city.centre], strict=True))
    return [seat for seat, standing in enumerate(standings) if standing == max(standings)]
