"""What New tells people about each game, and which rules and options it opens on."""

import re
from statistics import median
from xml.etree.ElementTree import fromstring

import pytest

import engine
from engine.score_pad import TypedSheet
from engine.simulation import play_game
from tests.support.quick import sweep
from web.app import create_app

REFEREED = ["harlan-roulette", "chicago-dry", "glantri"]


@pytest.mark.parametrize("name", REFEREED)
def test_the_declared_length_is_about_that_of_bot_games(name):
    """Glantri's games vary widely in length, so its medians need more games, and are still rough."""
    game = engine.get_game(name)
    assert list(game.turns) == list(game.players)
    for players, turns in list(game.turns.items())[: sweep(1, None)]:
        setup = game.set_up(players, game.recommended_options(players))
        rounds = [play_game(setup, ["steady"], 0, number).rounds for number in range(30 if name == "glantri" else 3)]
        assert median(rounds) == pytest.approx(turns, rel=0.25), players


def test_new_gives_each_games_picture_players_theme_and_length(table):
    phone = create_app(table.phone).test_client()
    page = phone.get("/new").text
    for words in ("2–6 players<br>25–29 turns each", "2–4 players<br>7 turns each", "Bootleggers", "between bots"):
        assert words in page
    covers = re.findall(r'<img src="(/new/[^"]+)"', page)
    assert len(covers) == len(REFEREED)
    for cover in covers:
        assert fromstring(phone.get(cover).text).find(".//*[@id='scene']") is not None
    assert {phone.get(f"/new/{name}.svg").status_code for name in ("scorekeeper", "chess")} == {404}


def test_the_buttons_open_on_the_recommended_rules_and_the_published_ones_are_near(table):
    table.choose("New game", "Harlan Roulette", "3 players")
    assert table.menu[1] == "Rules: Recommended"
    table.choose("Wage", "$25")
    assert table.menu[1] == "Rules: Your own"
    table.choose("Rules", "Published", "Start the game")
    assert table.phone.record()["options"]["lone_wage"] == 0


def test_a_program_gets_the_published_rules_and_the_phone_offers_them_again(table):
    phone = create_app(table.phone).test_client()
    assert "selected>$45 a go" in phone.get("/new?game=harlan-roulette&players=3").text
    table.start("harlan-roulette", players=3)
    assert table.phone.record()["options"]["lone_wage"] == 0
    assert "selected>$45 a go" not in phone.get("/new").text


def test_rare_options_are_one_menu_further_on(table):
    table.choose("New game", "Thieves", "2 players")
    assert not any(item.startswith("Largest loan") for item in table.menu)
    table.choose("More options", "Largest loan", "20,000")
    assert "Largest loan: 20,000" in table.menu
    table.choose("Back", "Start the game")
    options = table.phone.record()["options"]
    assert (options["loan_cap"], options["campaign_fund"]) == (20_000, 35_000)


def test_a_sheet_of_categories_is_offered_no_options(table):
    boards, game = table.loop.games.boards, engine.get_game("scorekeeper")
    for preset in ("wingspan", "yahtzee", "7-wonders"):
        assert boards.options(game, 2, preset) == []
    assert len(boards.options(game, 2, "hearts")) == 3
    assert boards.options(game, 2, "", TypedSheet("Walk", ("Herons", "Otters"))) == []
    assert len(boards.options(game, 2, "", TypedSheet("Walk", ("Herons", "Otters"), in_rounds=True))) == 3
