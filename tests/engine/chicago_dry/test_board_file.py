"""Entering your own Chicago Dry map, tiles and loads."""

import re
from importlib import resources
from itertools import combinations
from math import dist
from random import Random

import pytest

from engine import DataError
from engine.checks import CheckFailed
from engine.chicago_dry.board.geometry import contains
from tests.support import conformance
from tests.support.chicago import DISTRICTS, GAME, board_data, set_border
from tests.support.quick import sweep

DEFAULT = (resources.files(GAME.package) / "boards" / "default.toml").read_text("utf-8")


def board(data):
    return GAME.set_up(2, board_data=data).board


def traced():
    """The default board with outlines, a little askew as if measured with a ruler."""
    data = board_data()
    for district, zone in zip(data["districts"], GAME.board().layout.zones, strict=True):
        del district["column"]
        shift = district.pop("row") % 2
        district["outline"] = [int(number) + shift for corner in zone.outline for number in corner]
    return data


def test_the_default_map_fits_inside_the_ring_and_districts_that_touch_are_neighbours():
    layout = GAME.board().layout
    assert layout.width <= 440 and layout.height <= 440 and len(layout.borders) == 16
    for first, second in combinations(layout.zones, 2):
        assert (second.id in first.borders) == (dist(first.pad, second.pad) < 140)
    assert next(border for border in layout.borders if border.zones == ("old-town", "loop")).line == (
        (220, 120),
        (165, 120),
    )


def test_the_rules_page_lists_the_default_tiles_and_borders():
    city, page = GAME.board(), GAME.rules()
    for tile in city.tiles.values():
        winter, summer = (", ".join(map(str, places)) for places in tile.places)
        assert f"| {tile.id} | {tile.symbol} | {winter} | {summer} |" in page
    for first, second in combinations(city.districts.values(), 2):
        if first.borders.get(second.id, "none") != "none":
            assert re.search(rf"\| {first.borders[second.id]} \|.*{first.name}–{second.name}", page)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('borders.old-town = "none"', 'borders.oldtown = "none"', 'oldtown: "oldtown" is an unknown district. Did'),
        ('borders.old-town = "none"\n', "", "districts[2].borders.goose-island: is a one-way border"),
        ('borders.old-town = "none"', 'borders.old-town = "circle"', '"circle" here, but "old-town" has it as "none"'),
        ('borders.old-town = "none"', 'borders.old-town = "square"', 'borders.old-town: "square" is unknown'),
        ('borders.old-town = "none"', 'borders.goose-island = "none"', "cannot border itself"),
        ('centre = "loop"', 'centre = "lop"', 'centre: "lop" is unknown. Did you mean "loop"?'),
        ('thug = "levee"', 'thug = "cicero"', 'tokens.thug: "cicero" is unknown'),
        ('id = "old-town"', 'id = "loop"', 'districts[5].id: "loop" is given twice'),
        ('id = "goose-island"', 'id = "console"', 'districts[1].id: "console" means something else'),
        ('name = "Old Town"', 'name = "loop"', 'districts[5].name: "Loop" is given twice'),
        ('name = "Old Town"', f'name = "{"Old " * 9}"', "must be at most 24 characters"),
        ("column = 3", "column = 2", 'districts[2].column: "old-town" overlaps "goose-island"'),
        ("row = 1", 'row = "1"', 'districts[1].row: must be a whole number, not the text "1"'),
        ("row = 1", "row = 2", "overlaps"),
        ("row = 1", "row = 1\nouter = 2", "districts[1].outer: is not a known key"),
        ("row = 1", "outline = [0, 0, 90, 0, 0, 90]\npad = [20, 20]", "districts[2].outline: is missing"),
        ("row = 1", "outline = [0, 0, 90, 0, 0]", "outline: must be 3 to 40 pairs"),
        ("row = 1", "outline = [0, 0, 90, 0, 0, 90]\npad = [80, 80]", "pad: [80, 80] is outside the outline"),
        ('id = "t2"', 'id = "t1"', 'tiles[2].id: "t1" is given twice'),
        ("winter = [3, 1]", "winter = []", "tiles[1].winter: must list the points for 1 to 4 places"),
        ("winter = [3, 1]", "winter = 3", "tiles[1].winter: must be a list"),
        ("winter = [3, 1]", "winter = [3, -1]", "tiles[1].winter[2]: must be from 0 to 99"),
        ("bottles = 4", "bottles = 3", "loads.summer: must add up to 8 drinks, two for each round, not 7"),
    ],
)
def test_a_wrong_board_is_refused_with_the_file_the_key_and_the_cause(tmp_path, old, new, message):
    file = tmp_path / "mine.toml"
    file.write_text(DEFAULT.replace(old, new, 1), "utf-8")
    with pytest.raises(DataError, match=rf"mine\.toml: .*{re.escape(message)}"):
        GAME.board(str(file))


@pytest.mark.parametrize(
    ("key", "message"), [("tiles", "tiles: too few: there are 8"), ("districts", "must be 9, not 8")]
)
def test_a_board_needs_nine_districts_and_a_tile_for_each(key, message):
    data = board_data()
    del data[key][8:]
    with pytest.raises(DataError, match=message):
        board(data)


def test_a_district_that_nothing_leads_to_is_refused():
    data = set_border(set_border(board_data(), "levee", "chinatown", None), "levee", "streeterville", None)
    with pytest.raises(DataError, match=r'districts\[9\].borders: no chain of borders leads from "levee"'):
        board(data)


def test_another_load_changes_the_pieces():
    data = board_data()
    data["loads"] = {
        season: {"bottles": count, "carboys": 1, "barrels": 0} for season, count in (("winter", 5), ("summer", 7))
    }
    pieces = {piece.id: piece.count for piece in board(data).layout.pieces if piece.seat == 1}
    assert pieces == {"blue-truck": 1, "blue-bottle": 14, "blue-carboy": 2}
    conformance.check_quickly(GAME.name, 2, board_data=data)


def test_a_border_between_districts_that_do_not_touch_is_a_gate_in_each():
    layout = board(set_border(board_data(), "goose-island", "levee", "circle")).layout
    gates = [border for border in layout.borders if border.zones == ("goose-island", "levee")]
    for gate, zone in zip(gates, ("goose-island", "levee"), strict=True):
        assert gate.symbol == "●" and all(contains(layout.zone[zone].outline, end) for end in gate.line)
    assert "Borders Levee ●" in layout.zone["goose-island"].notes


def test_traced_outlines_that_nearly_touch_share_their_borders():
    assert len(board(traced()).layout.borders) == 16


def test_the_layout_check_allows_for_a_ruler_but_not_for_more():
    data = traced()
    conformance.check_layout(board(data).layout)
    data["districts"][0]["outline"] = [1, 1, 111, 1, 111, 124, 1, 124]
    with pytest.raises(CheckFailed, match="zones must not overlap"):
        conformance.check_layout(board(data).layout)


def test_a_traced_district_may_not_cover_another():
    data = traced()
    data["districts"][0]["outline"] = [0, 0, 200, 0, 200, 100, 0, 100]
    with pytest.raises(DataError, match=r'districts\[1\].outline: covers the pad of "old-town"'):
        board(data)


def test_a_wide_map_shrinks_to_fit_inside_the_ring():
    data = board_data()
    data["districts"][8]["column"] = 9
    assert board(data).layout.width == 440


def test_a_mangled_board_is_refused_or_plays_to_the_end():
    rng, played, boards = Random(1), 0, sweep(30, 150)
    for number in range(boards):
        data = traced() if number % 2 else board_data()
        for _ in range(rng.choice((0, 5, 30))):
            set_border(data, *rng.sample(DISTRICTS, 2), "triangle")
        mangle(data, rng)
        try:
            setup = GAME.set_up(2, {"sides": rng.choice(("AAAAA", "BBBBB"))}, board_data=data)
        except DataError:
            continue
        conformance.check_layout(setup.board.layout)
        assert conformance.play(setup, number, rng.choice(("random", "steady")))[0].winners()
        played += 1
    assert played > boards / 10


def mangle(data, rng):
    """Replaces or removes one value, at any depth."""
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and rng.random() < 0.9:
        mangle(data[key], rng)
    elif rng.random() < 0.1:
        del data[key]
    else:
        alike = {int: (0, 1, 2, 9, 99, 1000), str: ("loop", "levee", "circle", "none", "x")}.get(type(data[key]), ([],))
        data[key] = rng.choice(alike if rng.random() < 0.8 else (None, True, -1, 1.5, "", [], {}, [[1]]))
