"""The files of `pitboss print`, from a phone."""

import re

import pytest

from controller.cli import main
from tests.support.paths import ROOT
from tests.support.quick import sweep
from web.app import create_app
from web.server.lanes import _lane_of

BOARD = (ROOT / "engine/harlan_roulette/boards/default.toml").read_text("utf-8")


def guest_at(table):
    phone = create_app(table.phone).test_client()
    phone.get(f"/J/{table.phone.code}")
    return phone


def links(page):
    return re.findall(r'href="/print/([^"?]+)', page)


def needed_tonight(phone):
    card = re.search(r'id="tonight">(.*?)(<details>|</section>)', phone.get("/print").text, re.DOTALL)[1]
    return links(card), card


def test_it_needs_the_join_code(viewer):
    assert [viewer.get(path).status_code for path in ("/print", "/print/wiring.html")] == [401, 401]


@pytest.mark.parametrize("profile", sweep(["districts"], ["phones", "districts"]))
def test_the_files_are_those_of_the_command(new_table, tmp_path, profile):
    phone, out = guest_at(new_table(profile)), tmp_path / "out"
    options = ["--table", profile, "--data", str(tmp_path / "none"), "--url", "192.168.1.20", "--out", str(out)]
    assert main(["print", "--poster", "--paper", "letter", "--low-ink", *options]) == 0
    assert sorted(links(phone.get("/print").text)) == sorted(file.name for file in out.iterdir())
    for file in (file for file in out.iterdir() if not file.name.startswith(("glantri", "harlan"))):
        assert phone.get(f"/print/{file.name}?paper=letter&low_ink=1").text == file.read_text("utf-8")


@pytest.mark.parametrize(("profile", "board"), [("phones", "compact"), ("districts", "compact"), ("ring", "board")])
def test_it_says_which_sheets_tonights_game_needs(new_table, profile, board):
    table = new_table(profile)
    table.start("harlan-roulette")
    files, card = needed_tonight(guest_at(table))
    assert files == [f"harlan-roulette-{kind}.html" for kind in (board, "pieces", "aid")]
    assert f"only these {8 if board == 'compact' else 16} sheets" in card


def test_tonights_aid_has_the_figures_of_the_game_in_play(table):
    table.start("glantri", 2, options={"loan_cap": 20000})
    phone = guest_at(table)
    assert "lends up to 20,000" in phone.get("/print/glantri-aid.html").text
    assert links(phone.get("/print").text).count("glantri-aid.html") == 1


def test_an_own_board_is_printed_as_text_even_after_it_is_removed(table):
    name = re.search(r'name = "([^"]+)"', BOARD.partition("squares")[2])[1]
    own = BOARD.replace(name, "</style><b>Inn")
    table.phone.owner.install_board(own.encode(), "Dad's #1")
    phone = guest_at(table)
    [link] = [link for link in links(phone.get("/print").text) if "dad" in link and link.endswith("-board.html")]
    printed = phone.get(f"/print/{link.replace('&#39;', chr(39))}").text
    assert "&lt;b&gt;" in printed and printed.count("</style>") == 1
    table.start("harlan-roulette", options={"board": "dad's-#1"})
    table.phone.owner.remove_board("harlan-roulette", "dad's-#1")
    assert "&lt;b&gt;" in phone.get(f"/print/{needed_tonight(phone)[0][0]}").text


def test_mistakes_are_explained(player):
    assert player.get("/print/chess-board.html").status_code == 404
    assert player.get("/print/scorekeeper-board.html").status_code == 404
    answer = player.get("/print/console.html?paper=a3")
    assert answer.status_code == 422 and "There is no paper" in answer.text


def test_files_are_made_one_at_a_time_and_give_way_to_play():
    assert _lane_of("GET", "/print") == _lane_of("GET", "/print/glantri-board.html") == "printing"


@pytest.mark.parametrize("name", ["harlan-roulette-compact", "chicago-dry-pieces"])
def test_a_browser_prints_them_at_true_size_under_the_policy(visit, name):
    page = visit(f"/print/{name}.html", expects="404")  # The browser asks for an icon.
    mm = 96 / 25.4
    assert page.locator("section").first.bounding_box()["width"] == pytest.approx(210 * mm, abs=0.5)
    assert page.locator("header").first.bounding_box()["height"] == pytest.approx(14 * mm, abs=0.5)
    assert page.locator("header > svg").last.bounding_box()["width"] == pytest.approx(101 * mm, abs=0.5)
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == page.locator("section").count()


def test_tonights_board_goes_by_its_own_name_though_another_is_the_same(table):
    for name in ("aaa", "harbour"):
        table.phone.owner.install_board(BOARD.encode(), name)
    table.start("harlan-roulette", options={"board": "harbour"})
    assert needed_tonight(guest_at(table))[0][0].startswith("harlan-roulette-harbour-")
