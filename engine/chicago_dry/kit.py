"""The game's look, and its barriers and modifiers. The drawings are in art.svg."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from engine.actions import PASS, action
from engine.chicago_dry.board.characters import CHARACTERS, TOKENS
from engine.chicago_dry.board.city import UNMARKED, CityMap
from engine.chicago_dry.board.drinks import DRINKS, KINDS
from engine.chicago_dry.layout import TRUCKS, character_heading
from engine.chicago_dry.position import LAST_ROUNDS
from engine.chicago_dry.text import tr
from engine.kit import Kit, Marker, Palette

PALETTE: Final = Palette(paper="#f5ecd6", ink="#16202c", dark="#0c1520", accent="#ddbb55")

_VIEWS: Final = {
    "goose-island": "docks",
    "old-town": "steeple",
    "gold-coast": "mansions",
    "west-side": "warehouses",
    "loop": "elevated",
    "streeterville": "pier",
    "little-italy": "market",
    "chinatown": "pagoda",
    "levee": "nightclub",
}


def kit_for(city: CityMap) -> Kit:
    # The districts of somebody's own map get the views that ours have left.
    spare = (view for district, view in _VIEWS.items() if district not in city.districts)
    return Kit(
        "engine.chicago_dry",
        PALETTE,
        zone_icons={district: _VIEWS.get(district) or next(spare) for district in city.districts},
        piece_icons={
            **dict.fromkeys(TRUCKS, "truck"),
            **{drink.piece: drink.kind for drink in DRINKS},
            **{token: token for token in TOKENS},
        },
        card_icons={
            **{action("pick", character.id): character.id for character in CHARACTERS},
            **{action("drop", kind): kind for kind in KINDS},
            PASS: "barrier",
        },
        tile_icons={character_heading(character): character.id for character in CHARACTERS},
        markers=tuple(_markers(city)),
        marking=tr("Modifiers pile up on their character, and then go onto a district."),
    )


def _markers(city: CityMap) -> Iterator[Marker]:
    """C2 bars every border of one symbol, and C8 brings one modifier of each kind a round."""
    sides = Counter(symbol for district in city.districts.values() for symbol in district.borders.values())
    del sides[UNMARKED]
    if sides:
        # Each border is listed from both of its sides.
        yield Marker(tr("Barrier"), max(sides.values()) // 2, barrier=True)
    for character in CHARACTERS:
        if character.modifier:
            yield Marker(f"{character.modifier:+}".replace("-", "−"), LAST_ROUNDS[-1])
