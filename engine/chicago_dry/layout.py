"""What the page draws and the printer prints: the map, pieces, cards, tiles and player aid."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING, Final, Literal

from engine.actions import PASS, ROLL, action
from engine.chicago_dry.board.characters import CHARACTERS, TOKENS, Character
from engine.chicago_dry.board.drinks import COLOURS, DRINKS, FIRST_BOTTLES, INFLUENCE, KINDS
from engine.chicago_dry.board.geometry import gate, shared_edge
from engine.chicago_dry.text import cards, nouns, tr, tr_in, tr_later
from engine.language import translated
from engine.layout import Border, Card, Layout, Piece, Tile, Zone, kit_in

if TYPE_CHECKING:
    from engine.chicago_dry.board.city import CityMap, District, ScoringTile

TRUCKS: Final = tuple(f"{colour}-truck" for colour in COLOURS)

_MARKS: Final = {"triangle": "▲", "circle": "●", "hexagon": "⬢"}
_SHAPES: Final[dict[str, Literal["triangle", "disc", "square"]]] = {
    "bottle": "triangle",
    "carboy": "disc",
    "barrel": "square",
}
# Brick, stone and lake water: none can be taken for a player's colour.
_BANDS: Final = ("#7d8f8a", "#a9826a", "#b3a078", "#8b7d94", "#5f6b7a", "#7f9ba6", "#99996f", "#a37873", "#85756a")
_AID: Final = (
    tr_later("Three Winter rounds, then four Summer rounds. The map is scored after each season. Most points wins."),
    tr_later("Each round, pick a character. The lowest number acts first, and picks first next round."),
    tr_later("Your turn is your character's action and a delivery, in either order."),
    tr_later(
        "Delivery: move the truck to a neighbour, drop two drinks, then forward one of them to a neighbour if you like."
    ),
    tr_later("Influence: a bottle is 1, a carboy 2, a barrel 3. Each district's tile pays by rank."),
    tr_later(
        "Barriers stop trucks and drinks. No truck enters the Police's district, and no drink enters or leaves it."
    ),
)
_PAD_AID: Final = (
    tr_later("Set each piece on the district's drop spot, then slide it aside. The table keeps the modifiers."),
    tr_later("A token that stays: lift it for two seconds, and set it on a clear drop spot."),
    tr_later("To end an optional step, start the other half of your turn, let the next player begin, or tap Pass."),
)


def places_text(points: Iterable[int]) -> str:
    return "·".join(map(str, points))


def lay_out(city: "CityMap") -> Layout:
    districts = list(city.districts.values())
    across, down = zip(*(corner for district in districts for corner in district.outline), strict=True)
    return Layout(
        width=max(across),
        height=max(down),
        zones=tuple(_zone(city, district, band) for district, band in zip(districts, _BANDS, strict=True)),
        pieces=tuple(_pieces(city)),
        cards=(*_cards(), *_district_cards(city)),
        borders=tuple(border for pair in combinations(districts, 2) for border in _borders(*pair)),
        tiles=(*map(_scoring_tile, city.tiles.values()), *map(_character_tile, CHARACTERS[::2], CHARACTERS[1::2])),
        aid=tuple(map(translated, _AID)),
        pad_aid=tuple(map(translated, _PAD_AID)),
        kit=kit_in("engine.chicago_dry.kit", city),
    )


def _zone(city: "CityMap", district: "District", band: str) -> Zone:
    notes = [tr("The centre")] if district.id == city.centre else []
    for token in TOKENS:
        if city.starts[token] == district.id:
            notes.append(tr("{token} start", token=nouns.character_name(token)))
    for other, symbol in district.borders.items():
        if not shared_edge(district.outline, city.districts[other].outline):
            note = tr("Borders {district}", district=city.name(other))
            notes.append(f"{note} {_MARKS[symbol]}" if symbol in _MARKS else note)
    words = district.name.split()
    initials = "".join(word[0] for word in words) if len(words) > 1 else district.name
    return Zone(
        district.id,
        district.name,
        district.outline,
        district.pad,
        tuple(district.borders),
        tr("District"),
        band,
        initials.upper()[:3],
        tuple(notes),
    )


def _borders(first: "District", second: "District") -> list[Border]:
    """Where two neighbours do not touch, each has a gate that faces the other."""
    if second.id not in first.borders:
        return []
    edge = shared_edge(first.outline, second.outline)
    lines = (
        [edge] if edge else [gate(near.outline, near.pad, far.pad) for near, far in ((first, second), (second, first))]
    )
    return [Border((first.id, second.id), line, _MARKS.get(first.borders[second.id], "")) for line in lines]


def _pieces(city: "CityMap") -> Iterator[Piece]:
    # Translators: a noun with no article. It stands after an arrow or a colon, or alone in a menu.
    home = tr("the truck")
    for seat, (colour, truck) in enumerate(zip(COLOURS, TRUCKS, strict=True)):
        label, initial = nouns.truck_name(seat), colour[0].upper()
        yield Piece(truck, label, seat, shape="wagon", symbol=initial, speaks=True, kind=tr("Truck"))
    for drink in DRINKS:
        count = sum(load[KINDS.index(drink.kind)] for load in city.loads)
        if drink.kind == "bottle":
            count += FIRST_BOTTLES
        if count:
            label, kind, shape = nouns.drink_name(drink), nouns.kind_name(drink.kind), _SHAPES[drink.kind]
            yield Piece(drink.piece, label, drink.seat, count, shape, str(drink.influence), home=home, kind=kind)
    # The Paperboy has N, for news: P is the Police's, and B is Blue's.
    initials = {
        "police": tr_in("the letter on the Police's token", "P"),
        "thug": tr_in("the letter on the Thug's token", "T"),
        "paperboy": tr_in("the letter on the Paperboy's token", "N"),
        "jazzman": tr_in("the letter on the Jazzman's token", "J"),
    }
    for token in TOKENS:
        yield Piece(token, nouns.character_name(token), shape="diamond", symbol=initials[token])


def character_heading(character: Character) -> str:
    """The title of its card and of its tile."""
    return f"{character.number} {nouns.character_name(character.id)}"


def _cards() -> Iterator[Card]:
    for name in dict.fromkeys(character.id for character in CHARACTERS):
        sides = [character for character in CHARACTERS if character.id == name]
        powers = [tr("Side {side}: {power}", side=each.side, power=cards.card_text(each)) for each in sides]
        yield Card(action("pick", name), character_heading(sides[0]), " ".join(powers))
    for kind, influence in INFLUENCE.items():
        text = tr("{influence} influence, where your truck stands.", influence=influence)
        yield Card(action("drop", kind), tr("Drop {a_drink}", a_drink=nouns.a_kind(kind)), text)
    yield Card(PASS, tr("Pass"), tr("Do no more in this step."))


def _district_cards(city: "CityMap") -> Iterator[Card]:
    for district in city.districts.values():
        text = tr("On the console, it picks this district for the truck, a token or a drink.")
        yield Card(district_tag(district.id), district.name, text, zone=district.id)


def district_tag(district: str) -> str:
    """What a district's card is enrolled as: its id, unless a custom map gave it the name of a piece or an action."""
    is_taken = district in (*TOKENS, *TRUCKS, PASS, ROLL) or any(district == drink.piece for drink in DRINKS)
    return f"district {district}" if is_taken else district


def _scoring_tile(tile: "ScoringTile") -> Tile:
    winter, summer = (
        (f"{tile.id} {_MARKS[tile.symbol]}", nouns.season_name(season), places_text(points))
        for season, points in enumerate(tile.places)
    )
    return Tile(winter, summer)


def _character_tile(*sides: Character) -> Tile:
    front, back = (
        (character_heading(each), tr("Side {side}", side=each.side), cards.card_text(each)) for each in sides
    )
    return Tile(front, back)
