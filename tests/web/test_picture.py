"""The still picture under the page's board."""

import re
from xml.etree.ElementTree import fromstring

import pytest

import engine
from engine.layout import Layout
from engine.ring import Face, ring_side, ring_zones
from web.render.board import Drawing
from web.render.picture import picture_of

SVG = "{http://www.w3.org/2000/svg}"


def pictures(viewer):
    return re.findall(r'<img class="(?:far|near)" src="(.+?)"', viewer.get("/game").text)


@pytest.mark.parametrize("game", ["harlan-roulette", "glantri", "chicago-dry"])
def test_a_phone_shows_an_icon_on_every_zone_and_no_initials(table, viewer, game):
    table.start(game)
    picture = fromstring(viewer.get(pictures(viewer)[0]).data)
    drawings = {each.get("id") for each in picture.iter()}
    assert {use.get("href")[1:] for use in picture.iter(f"{SVG}use")} <= drawings
    picture.remove(picture.find(f"{SVG}defs"))
    shown = [use.get("href") for use in picture.iter(f"{SVG}use")]
    assert len(shown) == len(engine.get_game(game).board().layout.zones)
    assert not list(picture.iter(f"{SVG}text"))
    for layer, drawn in (("scene", "#scene"), ("name", "#title")):
        behind = fromstring(viewer.get(f"/games/{table.state['game_id']}/{layer}.svg").data)
        assert [use.get("href") for use in behind.iterfind(f"{SVG}use")] == [drawn]


def test_the_art_is_no_part_of_what_an_action_sends_and_is_fetched_once(table, viewer):
    table.start("glantri")
    assert "<symbol" not in viewer.get("/live").text
    address = pictures(viewer)[0]
    first = viewer.get(address)
    assert first.mimetype == "image/svg+xml"
    assert viewer.get(address, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("game", engine.game_names())
def test_a_piece_of_nobodys_has_a_letter_that_no_player_or_other_such_piece_has(game):
    rules = engine.get_game(game)
    drawing = Drawing(rules.board().layout)
    letters = [drawing.initials(piece) for piece in drawing.layout.pieces if piece.seat is None]
    letters += [colour[0].upper() for colour in engine.SEATS[: rules.players[-1]]]
    assert len(set(letters)) == len(letters)


def test_a_past_game_shows_its_own_board(table, viewer):
    table.start("harlan-roulette")
    earlier = table.state["game_id"]
    table.start("glantri")
    assert f'src="/games/{earlier}/near.svg?en"' in viewer.get(f"/games/{earlier}").text
    assert "Bulletville" in viewer.get(f"/games/{earlier}/near.svg").text


def test_a_game_with_no_board_has_no_picture(table, viewer):
    table.start("scorekeeper")
    assert pictures(viewer) == []
    assert viewer.get(f"/games/{table.state['game_id']}/far.svg").status_code == 404


@pytest.mark.parametrize(
    ("layer", "name", "shown"), [("near", "<a>&", "<a>&"), ("far", "<a>&", "<a>&"), ("far", "Toolongtofit" * 3, "<b>")]
)
def test_a_board_with_no_art_has_its_symbols_or_names_and_they_stay_text(app, layer, name, shown):
    layout = Layout(ring_side(40), ring_side(40), ring_zones([Face(name, symbol="<b>")] * 40), ())
    with app.test_request_context():
        picture = fromstring(picture_of(Drawing(layout), layer))
    assert [text.text for text in picture.iter(f"{SVG}text")].count(shown) == 40
