"""Reads and checks a board file."""

from itertools import combinations
from typing import Final

from engine.chicago_dry.board.city import DISTRICTS, SYMBOLS, UNMARKED, CityMap, District, ScoringTile, routes
from engine.chicago_dry.board.drinks import KINDS, MOST_PLAYERS, Load
from engine.chicago_dry.board.geometry import bricks, contains, middle
from engine.chicago_dry.text import tr
from engine.datafile import Section
from engine.errors import quoted, suggest
from engine.layout import OFF_BOARD, Point

MOST_TILES: Final = 36
MOST_POINTS: Final = 99
MOST_CORNERS: Final = 40
LONGEST_NAME: Final = 24
LONGEST_EDGE: Final = 1000
DRINKS_LOADED: Final = {"winter": 6, "summer": 8}  # C6
RESERVED_IDS: Final = (OFF_BOARD, "console")

Shape = tuple[tuple[Point, ...], Point]
"""A district's outline and its pad."""


def read_board(data: Section) -> CityMap:
    entries = _by_id(data, "districts")
    districts = _districts(data, entries)
    tokens, loads = data.section("tokens"), data.section("loads")
    starts = {token: tokens.word(token, districts) for token in ("police", "thug", "jazzman")}
    city = CityMap(
        districts,
        data.word("centre", districts),
        {**starts, "paperboy": starts["thug"]},
        _tiles(data),
        (_load(loads, "winter"), _load(loads, "summer")),
    )
    joined = routes(city, city.centre, DISTRICTS, None, None)
    for district, entry in entries.items():
        if district not in joined:
            cause = tr(
                "no chain of borders leads from {district} to the centre, {centre}",
                district=quoted(district),
                centre=quoted(city.centre),
            )
            raise entry.error("borders", cause)
    return city


def _by_id(data: Section, key: str) -> dict[str, Section]:
    entries: dict[str, Section] = {}
    for entry in data.sections(key):
        word = entry.word("id")
        if word in entries:
            raise entry.error("id", tr("{word} is given twice", word=quoted(word)))
        entries[word] = entry
    return entries


def _districts(data: Section, entries: dict[str, Section]) -> dict[str, District]:
    if len(entries) != DISTRICTS:
        raise data.error("districts", tr("there must be {wanted}, not {found}", wanted=DISTRICTS, found=len(entries)))
    shapes = _traced(entries) if any(entry.has("outline") for entry in entries.values()) else _on_grid(entries)
    districts: dict[str, District] = {}
    for district, entry in entries.items():
        if district in RESERVED_IDS:
            cause = tr("{word} means something else to the table. Choose another id", word=quoted(district))
            raise entry.error("id", cause)
        name = entry.text("name", district.replace("-", " ").title())
        if len(name) > LONGEST_NAME:
            cause = tr(
                "{name} must be at most {most} characters, to fit the displays", name=quoted(name), most=LONGEST_NAME
            )
            raise entry.error("name", cause)
        if any(name.casefold() == other.name.casefold() for other in districts.values()):
            raise entry.error("name", tr("{word} is given twice", word=quoted(name)))
        districts[district] = District(district, name, _borders(entry, district, list(entries)), *shapes[district])
    _check_both_ways(districts, entries)
    return districts


def _borders(entry: Section, district: str, known: list[str]) -> dict[str, str]:
    borders = entry.section("borders")
    for other in (listed := borders.ids()):
        if other not in known:
            cause = tr("{word} is an unknown district. {hint}", word=quoted(other), hint=suggest(other, known))
            raise borders.error(other, cause)
        if other == district:
            raise borders.error(other, tr("a district cannot border itself"))
    return {other: borders.word(other, (*SYMBOLS, UNMARKED)) for other in known if other in listed}


def _check_both_ways(districts: dict[str, District], entries: dict[str, Section]) -> None:
    for here, entry in entries.items():
        for there, symbol in districts[here].borders.items():
            back = districts[there].borders.get(here)
            if back is None:
                line = f'borders.{here} = "{symbol}"'
                cause = tr(
                    "is a one-way border. Add {line} to {district}, or remove this one",
                    line=line,
                    district=quoted(there),
                )
                raise entry.error(f"borders.{there}", cause)
            if back != symbol:
                cause = tr(
                    "is {symbol} here, but {district} has it as {other}",
                    symbol=quoted(symbol),
                    district=quoted(there),
                    other=quoted(back),
                )
                raise entry.error(f"borders.{there}", cause)


def _on_grid(entries: dict[str, Section]) -> dict[str, Shape]:
    cells = {
        district: (entry.number("row", least=1, most=DISTRICTS), entry.number("column", least=1, most=2 * DISTRICTS))
        for district, entry in entries.items()
    }
    for first, second in combinations(cells, 2):
        if cells[first][0] == cells[second][0] and abs(cells[first][1] - cells[second][1]) < 2:
            cause = tr(
                "{second} overlaps {first}. A district is two columns wide", first=quoted(first), second=quoted(second)
            )
            raise entries[second].error("column", cause)
    outlines = bricks(list(cells.values()))
    return {district: (outline, middle(outline)) for district, outline in zip(cells, outlines, strict=True)}


def _traced(entries: dict[str, Section]) -> dict[str, Shape]:
    shapes = {}
    for district, entry in entries.items():
        if not entry.has("outline"):
            raise entry.error("outline", tr("is missing. Give every district an outline, or none"))
        outline = _points(entry, "outline", 3, MOST_CORNERS)
        pad = _points(entry, "pad", 1, 1)[0] if entry.has("pad") else middle(outline)
        if not contains(outline, pad):
            point = f"[{pad[0]:.0f}, {pad[1]:.0f}]"
            raise entry.error("pad", tr("{point} is outside the outline. Give a pad inside it", point=point))
        shapes[district] = (outline, pad)
    for district, (_, pad) in shapes.items():
        for other, (outline, _) in shapes.items():
            if other != district and contains(outline, pad):
                raise entries[other].error("outline", tr("covers the pad of {district}", district=quoted(district)))
    return shapes


def _points(entry: Section, key: str, least: int, most: int) -> tuple[Point, ...]:
    numbers = entry.numbers(key, most=LONGEST_EDGE)
    if len(numbers) % 2 or not least <= len(numbers) // 2 <= most:
        if most == 1:
            raise entry.error(key, tr("must be one pair of millimetres, across and then down"))
        cause = tr("must be {least} to {most} pairs of millimetres, across and then down", least=least, most=most)
        raise entry.error(key, cause)
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _tiles(data: Section) -> dict[str, ScoringTile]:
    entries = _by_id(data, "tiles")
    if len(entries) < DISTRICTS:
        cause = tr(
            "too few: there are {found}, and each of the {districts} districts needs one",
            found=len(entries),
            districts=DISTRICTS,
        )
        raise data.error("tiles", cause)
    if len(entries) > MOST_TILES:
        cause = tr("too many: there are {found}, and the limit is {most}", found=len(entries), most=MOST_TILES)
        raise data.error("tiles", cause)
    return {
        tile: ScoringTile(tile, entry.word("symbol", SYMBOLS), (_places(entry, "winter"), _places(entry, "summer")))
        for tile, entry in entries.items()
    }


def _places(tile: Section, season: str) -> tuple[int, ...]:
    points = tile.numbers(season, most=MOST_POINTS)
    if not 1 <= len(points) <= MOST_PLAYERS:
        cause = tr("must list the points for 1 to {most} places, not {found}", most=MOST_PLAYERS, found=len(points))
        raise tile.error(season, cause)
    return tuple(points)


def _load(loads: Section, season: str) -> Load:
    wanted, counts = DRINKS_LOADED[season], loads.section(season)
    load = tuple(counts.number(f"{kind}s", most=wanted) for kind in KINDS)
    if sum(load) != wanted:
        cause = tr("must add up to {wanted} drinks, two for each round, not {found}", wanted=wanted, found=sum(load))
        raise loads.error(season, cause)
    return load
