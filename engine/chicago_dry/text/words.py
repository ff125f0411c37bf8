"""Phrases that the log, prompts, labels, panels and help share."""

from collections.abc import Iterable
from typing import Literal

from engine.chicago_dry.board.characters import Character
from engine.chicago_dry.board.city import ScoringTile
from engine.chicago_dry.layout import places_text
from engine.chicago_dry.position import Position
from engine.chicago_dry.text import nouns, tr, tr_in, tr_n
from engine.views import listed


def load_text(load: Iterable[int]) -> str:
    bottles, carboys, barrels = load
    drinks = []
    if bottles:
        drinks.append(tr_n("{count} bottle", "{count} bottles", bottles))
    if carboys:
        drinks.append(tr_n("{count} carboy", "{count} carboys", carboys))
    if barrels:
        drinks.append(tr_n("{count} barrel", "{count} barrels", barrels))
    return ", ".join(drinks) or tr_in("a truck's load", "empty")


def by_rank(points: Iterable[int]) -> str:
    """As in "4 for first and 2 for second"."""
    return listed(_paid_for(rank, paid) for rank, paid in enumerate(points, 1))


def _paid_for(rank: int, points: int) -> str:
    if rank == 1:
        return tr("{points} for first", points=points)
    if rank == 2:
        return tr("{points} for second", points=points)
    if rank == 3:
        return tr("{points} for third", points=points)
    return tr("{points} for fourth", points=points)


def next_in_order(state: Position) -> str:
    """The place in the order of play that is drawn next."""
    return (
        tr_in("as in: Ann goes first", "first"),
        tr_in("as in: Ann goes first", "second"),
        tr_in("as in: Ann goes first", "third"),
        tr_in("as in: Ann goes first", "fourth"),
    )[len(state.order)]


def tile_text(tile: ScoringTile) -> str:
    """All that is printed on it, for somebody who has it in their hand."""
    winter, summer = map(places_text, tile.places)
    return tr("Marked {tile}: Winter {winter}, Summer {summer}", tile=tile.id, winter=winter, summer=summer)


def character_text(state: Position, character: Character) -> str:
    """Its name, with the modifiers that wait on it. Only one of its sides is in a game, so that goes unsaid."""
    name, pile = nouns.character_name(character.id), state.piles.get(character.id)
    return f"{name} ({pile:+})" if pile else name


def pile_text(state: Position) -> str:
    """The modifiers of the character whose turn it is, as in "+2"."""
    return f"{state.piles[state.character.id]:+}"


def way_text(state: Position, origin: str, destination: str) -> str:
    return f"{state.city.name(origin)} → {state.city.name(destination)}"


def next_district(state: Position) -> str:
    """The one whose tile is drawn next."""
    return state.city.reading_order[len(state.tiles)]


def way_of_moving(state: Position) -> Literal["forward", "push", "pull", "queen"]:
    """What it is to move a drink at this point of the turn."""
    if state.step == "forward":
        return "forward"
    if state.character.id == "thug":
        return "push"
    return "pull" if state.character.id == "paperboy" else "queen"
