"""Stored games over HTTP: their pages, the league, and results for other programs."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from controller.journal import calendar
from controller.journal.reader import Reader
from controller.service.phones import past
from tests.support.quick import sweep

PLAYED = ["die 6", "die 2", "die 3", "recruit", "recruit", "protection"]


def finish(table, names, scores, board="default", **more):
    """A scorekeeper game that ends on these scores, in which red thinks for two seconds."""
    table.start("scorekeeper", len(names), names=names, options={"board": board}, **more)
    table.clock.now += 2
    counter = table.game.adjustable_counters()[0].id
    for colour, score in zip(("red", "blue", "green"), scores, strict=False):
        table.act(f"adjust {colour} {counter} {score:+}")
    table.act("call")


@pytest.fixture
def evening(table):
    finish(table, ["Sam", "Kim", None], [9, 5, 20])
    finish(table, ["Kim", "sam", "Ali"], [3, 12, 1])
    finish(table, ["Sam", "Kim", "Robot"], [7, 7, 1], bots=[None, None, "steady"])
    finish(table, ["Sam", "Kim"], [130, 4], board="lowest")
    table.start(names=["Pat", "Sam"])


def test_the_league_counts_people_over_finished_games_and_keeps_presets_apart(evening, viewer):
    league = viewer.get("/api/league").json
    assert [tuple(player.values()) for player in league["players"]] == [
        ("Kim", 4, 2, 2, 2),
        ("Sam", 4, 2, 0, 2),
        ("Ali", 1, 0, 0, 0),
    ]
    points, lowest = league["games"]
    assert (points["played"], lowest["played"], lowest["variant"]) == (3, 1, "lowest")
    assert points["records"]["best_score"] == {"value": 12, "name": "sam", "game_id": 2}
    assert lowest["records"]["best_score"] == {"value": 4, "name": "Kim", "game_id": 4}
    assert points["head_to_head"][0] == {"names": ["Kim", "Sam"], "games": 3, "wins": [0, 1]}
    page = viewer.get("/league").text
    assert points["title"] in page and lowest["title"] in page and "Robot" not in page


@pytest.mark.parametrize("dates", [(5, 5, 5, 5, 5), (9, 3, 3, 1, 7)])
def test_the_league_reads_a_few_games_at_a_time_in_the_order_of_their_dates(table, monkeypatch, dates):
    monkeypatch.setattr(past, "RESULTS_AT_A_TIME", 2)
    for place in (sorted(range(5), key=dates.__getitem__).index(game) for game in range(5)):
        finish(table, ["Sam", "Kim"], [1, 9] if place == 1 else [9, 1])
    table.data.journal.redate(dict(enumerate(dates, 1)), None)
    assert table.phone.past.league()["players"][0] == {
        "name": "Sam",
        "games": 5,
        "wins": 4,
        "streak": 3,
        "best_streak": 3,
    }


def test_the_league_follows_every_change_of_a_result_and_is_kept_through_other_moves(table):
    def standing():
        return {player["name"]: player["wins"] for player in table.phone.past.league()["players"]}

    assert standing() == {}
    finish(table, ["Sma", "Kim"], [9, 5])
    assert standing() == {"Sma": 1, "Kim": 0}
    table.phone.rename(0, "Sam")
    assert standing() == {"Sam": 1, "Kim": 0}
    table.undo()
    assert standing() == {}
    table.redo()
    kept = table.phone.past.league()
    table.start(actions=PLAYED)
    assert table.phone.past.league() is kept and standing() == {"Sam": 1, "Kim": 0}
    table.phone.discard(1)
    assert standing() == {}


def test_names_that_have_played_are_offered_again(evening, table, player):
    assert table.phone.past.regulars() == ["Pat", "Sam", "Kim", "Ali"]
    assert "<bdi>Ali</bdi></button>" in player.get("/new").text


def test_a_discarded_game_leaves_the_lists_and_the_league_until_it_is_resumed(evening, table, player, viewer):
    before = player.get("/api/league").json
    assert viewer.post("/api/games/2/discard", json={}).status_code == 401
    assert player.post("/api/games/99/discard", json={}).status_code == 404
    assert player.post("/api/games/2/discard", json={}).json["game_id"] == 5
    assert player.post("/api/games/5/discard", json={}).json["game"] is None
    table.restart()
    assert table.state["game"] is None and table.phone.past.regulars() == ["Sam", "Kim"]
    assert [game["id"] for game in table.phone.games()] == [4, 3, 1]
    assert [game["id"] for game in table.phone.past.games(discarded=True)] == [5, 2]
    assert [each["games"] for each in table.phone.past.league()["players"]] == [3, 3]
    table.phone.resume(2)
    assert table.phone.past.league() == before


def test_a_finished_game_links_to_bg_stats(table, viewer):
    finish(table, ["A&B #1+", "Zoë", None], [8, 4, 8], board="lowest", bots=[None, None, "steady"])
    game = viewer.get("/api/games/1").json
    link = game["bg_stats"]
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=") and "+" not in link
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert [[each[key] for key in ("name", "score", "rank", "winner", "startPlayer")] for each in play["players"]] == [
        ["A&B #1+", 8, 2, False, True],
        ["Zoë", 4, 1, True, False],
        ["Steady bot (green)", 8, 2, False, False],
    ]
    assert (play["game"]["highestWins"], play["game"]["name"], play["sourcePlayId"]) == (
        False,
        game["title"],
        game["key"],
    )
    assert all(link in viewer.get(path).text for path in ("/games", "/games/1", "/games/1/result"))
    table.undo()
    assert viewer.get("/api/games/1").json["bg_stats"] is None and "BG Stats" not in viewer.get("/games").text


def test_a_name_stays_text_in_the_results_and_on_the_pages(table, viewer):
    finish(table, ["=1+1", 'Jo, "<b>"', "007"], [-3, 2, 1])
    table.start()
    rows = list(csv.DictReader(io.StringIO(viewer.get("/api/results.csv").data.decode("utf-8-sig"))))
    assert [(row["name"], row["score"], row["winner"], row["thinking_seconds"]) for row in rows] == [
        ("'=1+1", "-3", "0", "2"),
        ('Jo, "<b>"', "2", "1", "0"),
        ("'007", "1", "0", "0"),
    ]
    for path in ("/league", "/games", "/games/1/result", "/new"):
        assert "&lt;b&gt;" in viewer.get(path).text and '"<b>"' not in viewer.get(path).text


def test_a_stored_game_says_that_it_was_corrected_for_as_long_as_the_correction_stands(table, viewer):
    table.start(actions=[*PLAYED, "adjust red cash +150"])
    assert viewer.get("/api/games").json["games"][0]["corrected"]
    assert all("Corrected by hand" in viewer.get(path).text for path in ("/games", "/games/1"))
    table.undo()
    assert not viewer.get("/api/games/1").json["corrected"]


def test_a_game_whose_package_is_gone_can_still_be_read(evening, table, viewer):
    title = viewer.get("/api/games/4").json["title"]
    table.data.journal._connection.execute("UPDATE games SET game = 'withdrawn' WHERE id = 4")
    for path in ("/games", "/games/4", "/games/4?step=0", "/games/4/log", "/league", "/api/results.csv"):
        assert title in viewer.get(path).text, path


def test_a_long_game_is_read_in_pieces_that_agree_with_the_whole(table, viewer, monkeypatch):
    monkeypatch.setattr(past, "AT_A_TIME", 4)
    monkeypatch.setattr(past, "CHECKPOINT_STEPS", 8)
    table.start()
    views = [table.state["view"]]
    for turn in range(sweep(20, 40)):
        if turn % 7 == 6:
            table.undo()
            views.pop()
        views.append(table.act(table.state["legal"][turn % len(table.state["legal"])])["view"])
        assert viewer.get(f"/api/games/1/steps/{len(views)}").json == views[-1]
    assert [viewer.get(f"/api/games/1/steps/{step}").json for step in range(1, len(views) + 1)] == views
    whole = viewer.get("/api/games/1").json["moves"]
    assert [move["scores"] for move in whole] == [view["scores"] for view in views]
    pages = [viewer.get(f"/api/games/1?first={first}&count=5").json["moves"] for first in range(1, 50, 5)]
    assert [move for page in pages for move in page] == whole
    assert viewer.get("/api/record").json["actions"] == table.actions


def test_no_page_reads_more_of_a_game_because_it_is_long(table, viewer, monkeypatch):
    table.start(actions=PLAYED)
    journal, read, step_rows = table.data.journal, [], Reader._step_rows
    steps = journal.steps(1) * 600
    journal.add_game(journal.header(1), steps, replace(journal.standing(1), steps=len(steps)), current=False)
    monkeypatch.setattr(Reader, "_step_rows", lambda *args: read.extend(args[2]) or step_rows(*args))
    for path in ("/live/chart/2", "/games/2", "/games/2/log?until=2000", "/api/games/2?count=20", "/games"):
        read.clear()
        assert viewer.get(path).status_code == 200 and len(read) < 300, path


def test_damage_that_a_watcher_meets_is_rescued_once(table, viewer):
    table.start(actions=PLAYED)
    table.start(actions=PLAYED)
    with closing(sqlite3.connect(table.folder / "journal.sqlite")) as connection, connection:
        connection.execute("UPDATE steps SET lines = '[1]' WHERE game = 1 AND number = 2")
    assert [viewer.get("/games/1/log").status_code for _ in range(3)] == [503] * 3
    table.wait(0.1)
    assert "Rescued in part: game 1" in table.state["notice"] and table.actions == PLAYED
    assert "The log of this step was lost" in viewer.get("/games/1/log").text
    assert len(list(table.folder.glob("damaged-*.sqlite"))) == 1


def test_renaming_and_going_back_over_http(table, player, viewer):
    table.start(actions=PLAYED)
    assert viewer.post("/api/name", json={"seat": 0, "name": "Sam"}).status_code == 401
    assert player.post("/api/name", json={"seat": 0}).status_code == 400
    state = player.post("/api/name", json={"seat": 0, "name": "Sam"}).json
    assert state["seats"][0]["name"] == "Sam"
    assert "hires 1 crew" in player.get("/api/undo/4").json["undo"] and viewer.get("/api/undo/4").status_code == 401
    assert player.post("/api/undo", json={"version": state["version"], "to": 99}).status_code == 422
    assert player.post("/api/undo", json={"version": state["version"], "to": 4}).json["steps"] == 4


def test_only_a_joined_phone_is_asked_for_the_date_and_only_until_one_has_told_it(table, viewer, app, monkeypatch):
    monkeypatch.setattr(calendar, "system_is_synchronised", lambda: False)
    assert "tell-date.js" not in viewer.get("/game").text
    assert viewer.post("/api/date", json={"seconds": 2_000_000_000}).status_code == 401
    viewer.get(f"/join?code={table.phone.code}")
    assert "tell-date.js" in viewer.get("/game").text
    assert viewer.post("/api/date", json={"seconds": 2_000_000_000}).status_code == 200
    assert "tell-date.js" not in viewer.get("/game").text
