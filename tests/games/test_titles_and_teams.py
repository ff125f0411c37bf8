"""Saying what is played, and by which teams: from the start of a game to the league."""

import csv
import io
import json
from urllib.parse import unquote

import pytest

from controller.cli import main
from web.app import create_app
from web.render.tv_cards import cards
from web.render.tv_sheet import reveal_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
OUR_SHEET = {"categories": ["Herons", "Otters", "Red"], "wins": "lowest"}


def joined(table):
    client = create_app(table.phone, None, b"secret").test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {table.phone.code}"
    return client


def start(table, players=2, status=200, **more):
    body = {"game": "scorekeeper", "players": players, "names": NAMES[:players], **more}
    answer = joined(table).post("/api/game", json=body)
    assert answer.status_code == status, answer.text
    return answer.json


def wins(table):
    return {player["name"]: player["wins"] for player in table.phone.past.league()["players"]}


def rows(table):
    return list(csv.DictReader(io.StringIO(joined(table).get("/api/results.csv").data.decode("utf-8-sig"))))


def play_of(table, game):
    return json.loads(unquote(joined(table).get(f"/api/games/{game}").json["bg_stats"].partition("data=")[2]))


def test_the_league_goes_by_title_however_it_is_spelt_and_then_by_way_of_scoring(table):
    games = [
        ("Liar's Dice", "default"),
        ("Go", "default"),
        ("liar\u2019s  dice", "first-to"),
        ("LIAR'S DICE", "lowest"),
    ]
    for title, board in games:
        start(table, title=title, options={"board": board})
        table.act("adjust red points +3", "call")
    tables = [(each["title"], each["played"], each["lowest_wins"]) for each in table.phone.past.league()["games"]]
    assert tables == [("LIAR'S DICE", 2, False), ("LIAR'S DICE", 1, True), ("Go", 1, False)]
    ids = [play_of(table, game)["game"]["sourceGameId"] for game in (1, 2, 3, 4)]
    assert ids[0] == ids[2] and len(set(ids)) == 3


def test_a_team_wins_together_and_each_is_still_a_person(table):
    start(table, 4, title="=Bridge", teams=["<b>Us", "=Them", "<b>us", "=Them"])
    table.act("score 1 red points 5", "score 1 green points 6", "score 1 blue points 10", "call")
    table.restart()
    assert (table.state["title"], table.state["scores"]) == ("=Bridge", [11, 10, 11, 10])
    assert wins(table) == {"Ann": 1, "Bo": 0, "Cy": 1, "Di": 0} and table.reads("<b>Us win")
    records = table.phone.past.league()["games"][0]["records"]
    assert "best_score" not in records and records["best_team_score"]["name"] == "Ann and Cy"
    assert [(row["game"], row["team"]) for row in rows(table)[:2]] == [("'=Bridge", "<b>Us"), ("'=Bridge", "'=Them")]
    assert all("<b>Us" not in joined(table).get(path).text for path in ("/games", "/games/1", "/league", "/new", "/"))
    table.choose("Rematch")
    assert [table.state[key] for key in ("game_id", "title", "teams")] == [2, "=Bridge", ["<b>Us", "=Them"] * 2]


def test_a_loss_together_is_nobodys_win(table):
    start(table, 3, title="Hanabi")
    table.act("call lost")
    assert wins(table) == {"Ann": 0, "Bo": 0, "Cy": 0} and [row["winner"] for row in rows(table)] == ["0"] * 3
    assert table.phone.games()[0]["cooperative"] and "Lost together" in joined(table).get("/games").text
    table.act("call won")
    assert wins(table) == {"Ann": 1, "Bo": 1, "Cy": 1}


def test_a_cell_that_is_mended_after_the_end_changes_the_result_or_takes_it_away(table):
    start(table, options={"board": "catan"})
    table.act("score 1 red points 8")
    assert wins(table) == {"Ann": 1, "Bo": 0}
    table.act("score 1 red points 7")
    assert wins(table) == {} and rows(table) == []
    table.act("call")
    table.act("score 1 blue points 7", "score 1 red points 1")
    assert wins(table) == {"Ann": 0, "Bo": 1}


def test_the_last_two_fall_together_in_one_request(table):
    start(table, options={"board": "life"})
    assert table.act("adjust red life -20", "adjust blue life -20")["winners"] == [0, 1]


def test_leaving_early_sets_no_record_for_the_lowest_score(table):
    start(table, 3, options={"board": "hearts"})
    table.act("leave red", "score 1 blue points 6", "score 1 green points 102", "call")
    assert table.phone.past.league()["games"][0]["records"]["best_score"]["name"] == "Bo"


def test_a_game_that_the_others_left_sets_no_record_for_the_lowest_score(table):
    start(table, options={"board": "hearts"})
    table.act("score 1 red points 40", "score 1 blue points 101", "call")
    start(table, options={"board": "hearts"})
    table.act("leave red")
    assert table.phone.past.league()["games"][0]["records"]["best_score"]["value"] == 40


def test_a_typed_sheet_is_remembered_through_a_restart_and_a_restore(table, new_table, tmp_path):
    start(table, 3, title="River Walk", sheet=OUR_SHEET)
    start(table, game="harlan-roulette")
    table.restart()
    other = new_table(folder=tmp_path / "other")
    other.phone.owner.restore(io.BytesIO("".join(table.phone.owner.backup()).encode()), "backup.json")
    for each in (table, other):
        page = joined(each).get("/new?title=river%20WALK").text
        assert "Herons\nOtters\nRed</textarea>" in page and 'value="lowest" checked' in page
    other.choose("New game")
    assert other.menu[:2] == ["Harlan Roulette", "River Walk"] and other.menu.count("Harlan Roulette") == 1
    other.choose("River Walk")
    assert other.chosen == "3 players"
    other.choose("3 players")
    assert not any(item.startswith(("Dice", "Clock")) for item in other.menu)
    other.choose("Teams", "2 teams", "Start the game")
    labels = [counter["label"] for counter in other.state["view"]["score_pad"]["counters"]]
    assert (other.state["title"], labels) == ("River Walk", OUR_SHEET["categories"])
    assert other.state["teams"] == ["Team A", "Team B", "Team A"]


def test_a_title_whose_only_game_is_discarded_is_forgotten(table):
    start(table, title="Rivr Walk", sheet=OUR_SHEET)
    table.phone.discard(1)
    assert "Rivr Walk" not in joined(table).get("/new").text


def test_a_report_hides_all_that_was_typed_and_replays(table, tmp_path):
    start(table, 4, title="River Walk", sheet=OUR_SHEET, teams=["Dabblers", "Waders"] * 2)
    start(table, 4, 422, title="Secret Garden", sheet={"categories": ["Roses", "roses"]})
    table.choose("Ann: Herons", "4…", "Done", "Done: 0")
    table.act("call")
    report = json.dumps(table.phone.report())
    assert not [word for word in ("river", "heron", "otter", "dabbler", "secret g", "roses") if word in report.lower()]
    (tmp_path / "report.json").write_text(report)
    assert main(["replay", str(tmp_path / "report.json")]) == 0


def test_a_report_replays_a_way_through_the_titles_that_it_does_not_hold(table, tmp_path):
    for title in ("Go", "Nim", "Hex"):
        start(table, 3, title=title, sheet={})
    start(table, game="harlan-roulette")
    table.restart()
    table.hold("ok")
    table.choose("New game", "Go", "4 players", "Back", "Back", "Scorekeeper", "Azul", "Back", "Back", "Back", "Close")
    table.press("roll")
    assert table.state["steps"] == 2
    (tmp_path / "report.json").write_text(json.dumps(table.phone.report()))
    assert main(["replay", str(tmp_path / "report.json")]) == 0


@pytest.mark.parametrize(
    ("more", "status", "message"),
    [
        ({"title": "x" * 41}, 422, "The title must be at most 40"),
        ({"title": 7}, 400, '"title" must be text'),
        ({"teams": ["Us"]}, 422, "for each of the 2 players"),
        ({"game": "glantri", "teams": ["Us", "Them"]}, 422, "is not played in teams"),
        ({"sheet": {}}, 422, "Say what you are playing"),
        ({"title": "Ours", "sheet": {"win": "lowest"}}, 400, 'Did you mean "wins"?'),
        ({"title": "Ours", "sheet": {"categories": "Birds"}}, 422, "must be a list"),
        ({"title": "Ours", "sheet": {}, "options": {"board": "catan"}}, 422, "not both"),
        ({"title": "Ours", "sheet": {}, "game": "glantri"}, 422, "takes no sheet"),
    ],
    ids=range(9),
)
def test_what_is_wrong_starts_no_game(table, more, status, message):
    assert message in start(table, status=status, **more)["error"] and table.phone.games() == []


def test_twelve_are_shown_stored_and_restored(new_table, tmp_path):
    table = new_table("grand")
    start(table, 12)
    table.act(*["pass"] * 11, "add points +10")
    table.watch()
    assert table.state["seats"][11]["colour"] == "silver" and table.reads("Lu") and table.reads("S 10")
    table.hold("next")
    table.press("next")
    assert all(name in table.text() for name in NAMES)
    table.act("call")
    other = new_table(folder=tmp_path / "other")
    other.phone.owner.restore(io.BytesIO("".join(table.phone.owner.backup()).encode()), "backup.json")
    assert wins(other) == {name: int(name == "Lu") for name in NAMES} and rows(other)[11]["seat"] == "silver"


def cards_on_the_tv(table):
    return list(cards(table.state, table.game.layout, "scoring"))


def test_the_tv_puts_the_winning_team_first_though_its_first_player_left(table):
    start(table, 6, teams=["X", "Y", "Z"] * 2)
    table.act("adjust yellow points +50", "adjust blue points +5", "leave red", "call")
    assert [card.name for card in cards_on_the_tv(table)] == ["X", "Y", "Z"]


def test_the_tv_shows_the_time_of_each_player_in_a_team(table):
    start(table, 4, teams=["X", "Y"] * 2, clock={"bank": 300})
    assert cards_on_the_tv(table)[1].about == "Bo 5:00, Di 5:00"


def test_the_tvs_reveal_ends_in_the_order_of_the_result(table):
    start(table, 3, title="River Walk", sheet={"categories": ["Herons", "Otters"]})
    table.act("adjust red category-1 +9", "adjust blue category-1 +5", "leave red", "call")
    assert reveal_of(table.state["view"])[-1]["places"] == [2, 0, 1]
