"""The printed pieces, against what each game's own data and play call for, and the art that they carry."""

import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib import resources
from random import Random

import pytest

import engine
from engine.artwork import Artwork
from engine.chicago_dry.board.characters import CHARACTERS
from engine.chicago_dry.board.city import SYMBOLS
from engine.chicago_dry.text.cards import card_text
from engine.layout import kit_in
from hardware.markup import INK
from hardware.printables.documents import game_documents
from hardware.printables.look import Look
from hardware.printables.paper import PAPERS
from hardware.printables.pieces import piece_sheets
from hardware.printables.standees import TAG
from hardware.profile_file import load_profile
from tests.support.paths import ROOT

DRAWN = ("harlan-roulette", "glantri", "chicago-dry")
each_game = pytest.mark.parametrize("name", engine.game_names())
each_drawn_game = pytest.mark.parametrize("name", DRAWN)


def cut_out(board):
    sheets = piece_sheets(board.layout, "Game", PAPERS["letter"], Look(board.layout))
    return [svg for sheet in sheets for svg in sheet.iterfind("div/svg")]


def words(svg):
    return " ".join(text.text for text in svg.iter("text"))


def counted(board, attribute):
    return Counter(svg.get(attribute) for svg in cut_out(board) if svg.get(attribute))


def documents(name, **how):
    game = engine.get_game(name)
    return game_documents(game, game.board().layout, load_profile("starter"), PAPERS["a4"], "http://table/", **how)


@each_game
def test_every_piece_has_a_standee_with_room_for_its_tag(name):
    board = engine.get_game(name).board()
    assert counted(board, "data-piece") == {piece.id: piece.count for piece in board.layout.pieces}
    for standee in (svg for svg in cut_out(board) if svg.get("data-piece")):
        base = standee.find("rect")
        assert (
            min(float(base.get("width")), float(base.get("height"))) > TAG == 2 * float(standee.find("circle").get("r"))
        )


@each_game
def test_no_two_players_pieces_have_one_outline_and_no_two_others_one_picture(name):
    board = engine.get_game(name).board()
    standees = {svg.get("data-piece"): svg for svg in cut_out(board)}
    owned = [
        standees[piece.id].find("g/polygon").get("points") for piece in board.layout.pieces if piece.seat is not None
    ]
    others = [standees[piece.id].find("g/use").get("href") for piece in board.layout.pieces if piece.seat is None]
    assert owned and len({*owned, *others}) == len(board.layout.pieces)


@pytest.mark.parametrize(("name", "players"), [("harlan-roulette", 4), ("glantri", 6)])
def test_whatever_is_held_in_a_game_has_a_reference_card_and_any_player_could_mark_it_all(name, players):
    game, random, held = engine.get_game(name), Random(1), set()
    state = game.set_up(players).start()
    for _ in range(3000):
        if state.actor is None:
            break
        state.apply(random.choice(state.legal_actions()))
        held |= {zone for zone, shown in state.zones().items() if shown.owner is not None}
    board = game.board()
    for_sale = [zone for zone in board.layout.zones if re.search("Business|territory", zone.kind)]
    assert held and held <= {zone.id for zone in for_sale}
    cards = {svg.get("data-reference"): words(svg) for svg in cut_out(board)}
    for zone in for_sale:
        assert zone.notes[0] in cards["Any business" if name == "harlan-roulette" else zone.name]
    letters = Counter(words(svg) for svg in cut_out(board) if svg.get("data-marker") in ("Holder", "Owner"))
    assert letters == dict.fromkeys("RBGYPO"[:players], len(for_sale))


def test_businesses_that_are_alike_share_one_reference_card():
    board = engine.get_game("harlan-roulette").board()
    assert counted(board, "data-reference") == {"Any business": 1}


def test_either_side_has_the_helpers_to_protect_every_business():
    board = engine.get_game("harlan-roulette").board()
    markers, businesses = counted(board, "data-marker"), sum(price > 0 for price in board.prices)
    assert markers["Crew × 3"] == markers["Deputy × 3"] == businesses
    assert markers["Crew"] == markers["Deputy"] >= 3 * 2


def test_every_card_of_the_city_is_there_and_every_way_that_territory_is_withdrawn():
    city = engine.get_game("glantri").board()
    printed = counted(city, "data-reference")
    assert all(printed[card.name] == card.copies for deck in city.decks.values() for card in deck)
    assert all(printed[card.name] for card in city.cards.values())
    assert {"Pledged", "Raided", "Seized"} < set(counted(city, "data-marker"))


def test_the_map_has_barriers_for_any_symbol_a_modifier_a_round_and_every_tile():
    city = engine.get_game("chicago-dry").board()
    borders = Counter(city.districts[one].borders[other] for one, other in (each.zones for each in city.layout.borders))
    assert counted(city, "data-marker") == {"Barrier": max(borders[symbol] for symbol in SYMBOLS), "−1": 7, "+1": 7}
    printed = [words(svg) for svg in cut_out(city)]
    for tile in city.tiles.values():
        winter, summer = ("·".join(map(str, places)) for places in tile.places)
        assert any(re.fullmatch(f"{tile.id} . Winter {winter} {tile.id} . Summer {summer}", each) for each in printed)
    assert all(any(card_text(character) in each for each in printed) for character in CHARACTERS)


@each_drawn_game
def test_every_zone_piece_and_card_has_a_drawing_and_every_drawing_is_used(name):
    layout = engine.get_game(name).board().layout
    artwork = Artwork(layout)
    kit = artwork.kit
    named = [kit.zone_icons[zone.id] for zone in layout.zones] + [kit.piece_icons[piece.id] for piece in layout.pieces]
    named += [kit.card_icons[card.action] for card in layout.cards if card.zone is None]
    named += [each.icon for each in (*kit.markers, *kit.references) if each.icon]
    source = (resources.files(kit.package) / "art.svg").read_text("utf-8")
    assert set(re.findall(r'<symbol id="(.+?)"', source)) == {*named, "title", "scene", "border"}


@each_game
def test_each_document_carries_all_the_drawings_that_it_uses(name):
    for html in documents(name, poster=True).values():
        wanted = re.findall(r'(?:href="|url\()#([\w-]+)', html)
        assert set(wanted) <= set(re.findall(r' id="(.+?)"', html))


@each_drawn_game
def test_low_ink_fills_nothing_but_lettering_and_small_marks(name):
    ink = Artwork(engine.get_game(name).board().layout).kit.palette.ink
    for kind, html in documents(name, low_ink=True).items():
        if kind != "pads":
            fills = set(re.findall(r'<(?:rect|polygon|circle|ellipse|path|use) [^>]*?fill="(.+?)"', html))
            assert fills <= {"none", "currentColor", ink, INK, "#ffffff", "#f2f2f2"}, kind


def test_in_grey_the_colours_of_the_city_are_told_apart_by_their_emblems():
    city = engine.get_game("glantri").board()
    icons = Artwork(city.layout).kit.zone_icons
    pairs = {(square.colour or square.place, icons[str(square.number)]) for square in city.squares}
    assert len(pairs) == len(dict(pairs)) == len({icon for _, icon in pairs})


def test_a_business_of_ones_own_has_its_symbol_or_its_trades_icon_or_a_shop(tmp_path):
    board = (resources.files("engine.harlan_roulette") / "boards/default.toml").read_text("utf-8")
    board = board.replace('"Cumberland Feed"', '"Feed & Seed", symbol = "$$"').replace("Pine Knob Diner", "Old BAKERY")
    (tmp_path / "mine.toml").write_text(board.replace("Sorghum & Sons", "Żabka"), "utf-8")
    icons = engine.get_game("harlan-roulette").board(str(tmp_path / "mine.toml")).layout.kit().zone_icons
    assert [icons.get(square) for square in "123"] == [None, "cake", "shop"]


def test_a_game_that_is_only_played_loads_no_art():
    program = (
        "import sys, engine\n"
        f"for name in {DRAWN}: engine.get_game(name).set_up(2).start().layout\n"
        "print([module for module in sys.modules if module.endswith(('.kit', '_artwork'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[]\n"


def test_the_guides_art_is_printed(tmp_path, monkeypatch):
    guide = (ROOT / "docs/art.md").read_text("utf-8")
    package = tmp_path / "flags"
    package.mkdir()
    (package / "art.svg").write_text(re.search("```xml\n(.*?)```", guide, re.DOTALL)[1], "utf-8")
    (package / "kit.py").write_text(re.search("```python\n(.*?)```", guide, re.DOTALL)[1].replace("dash", "flags"))
    (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    game = engine.get_game("glantri")
    layout = replace(game.board().layout, kit=kit_in("flags.kit", None))
    printed = game_documents(game, layout, load_profile("starter"), PAPERS["a4"], "http://table/")
    assert (printed["board"].count('href="#flag"'), printed["pieces"].count('href="#flag"')) == (1, 12)
    assert '<symbol id="flag"' in printed["board"] and f">{game.title}<" in printed["board"]
