"""One stored result, as the league, the list, the CSV and the BG Stats link each show it."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest

from controller.cli import main
from controller.journal import results
from controller.journal.schema import ADDED
from engine import SetupError
from engine.errors import Refused
from tests.support.table import Table
from web.app import create_app

KNOCKOUT = ["adjust blue life -20", "pass", "pass", "pass", "adjust green life -22", "adjust yellow life -29"]
COUNTDOWN = {"board": "first-to", "start": 301, "until": 0}


def keep_score(table, names, *actions, seconds=0, bots=(), **options):
    table.start("scorekeeper", len(names), names=names, options=options, bots=bots)
    table.clock.now += seconds
    for action in actions:
        table.act(action)


def client(table):
    return create_app(table.phone, table.virtual, b"secret").test_client()


def result(table, game_id):
    """Each seat's name, place, win and whether it is a bot's, once the API, the CSV and the link are seen to agree."""
    viewer = client(table)
    game = viewer.get(f"/api/games/{game_id}").json
    stored = [
        (game["places"][seat], seat in game["winners"], bool(game["bots"][seat])) for seat in range(len(game["names"]))
    ]
    rows = csv.DictReader(io.StringIO(viewer.get("/api/results.csv").data.decode("utf-8-sig")))
    in_csv = [
        (int(row["place"]), row["winner"] == "1", bool(row["bot"])) for row in rows if row["game_id"] == str(game_id)
    ]
    linked = [(each["rank"], each["winner"], each["sourcePlayerId"][:4] == "bot:") for each in play_of(game)["players"]]
    assert stored == in_csv == linked
    return dict(zip(game["names"], stored, strict=True))


def play_of(game):
    return json.loads(parse_qs(urlsplit(game["bg_stats"]).query)["data"][0])


def league(table, *columns):
    return {each["name"]: tuple(each[column] for column in columns) for each in table.phone.past.league()["players"]}


def install(table, name, *lines, counter="points"):
    content = "\n".join(['game = "scorekeeper"', *lines, "[[counters]]", f'id = "{counter}"'])
    table.loop.games.boards.install_content(content.encode(), name, name)


# Who won, and in what places


def test_whoever_counts_down_to_the_target_wins_and_is_not_compared_with_a_race_upward(table):
    keep_score(table, ["Ada", "Bo"], "adjust red points +21", "pass", "pass", board="first-to")
    keep_score(table, ["Ada", "Bo"], "adjust blue points -45", "adjust red points -301", "pass", "pass", **COUNTDOWN)
    assert table.state["prompt"] == "Ada wins with 0"
    assert result(table, 2) == {"Ada": (1, True, False), "Bo": (2, False, False)}
    assert [each["records"]["best_score"]["value"] for each in table.phone.past.league()["games"]] == [21, 0]


def test_a_knockout_places_players_by_how_long_they_lasted(table, viewer):
    keep_score(table, ["Ada", "Bo", "Cy", "Di"], *KNOCKOUT, board="life")
    assert table.state["ranking"] == [0, 3, 2, 1]
    assert [place for place, _, _ in result(table, 1).values()] == [1, 4, 3, 2]
    page = viewer.get("/games").text
    assert sorted(["Ada", "Bo", "Cy", "Di"], key=lambda name: page.index(f"<bdi>{name}")) == ["Ada", "Di", "Cy", "Bo"]


def test_a_player_who_is_brought_back_in_is_placed_by_their_last_fall(table):
    falls = "adjust blue life -20", "adjust green life -20", "adjust blue life +1", "adjust blue life -1", "call"
    keep_score(table, ["Ada", "Bo", "Cy", "Di"], *falls, board="life")
    assert [place for place, _, _ in result(table, 1).values()] == [1, 3, 4, 1]


def test_a_knockout_cannot_be_turned_round_but_a_stored_one_that_was_still_plays(table, tmp_path):
    with pytest.raises(SetupError, match="out when their score falls to 0"):
        keep_score(table, ["Ada", "Bo"], board="life", until=50)
    keep_score(table, ["Ada", "Bo"], board="life", until=5)
    table.data.journal._connection.execute("UPDATE games SET options = json_set(options, '$.until', 50)")
    table.restart()
    assert table.act("adjust red life -20", "pass")["asked"] == 1


def test_a_game_alone_is_a_game_and_a_score_but_no_win_and_leaves_a_streak_as_it_is(table, viewer):
    keep_score(table, ["Eve", "Bo"], "adjust red points +5", "call")
    keep_score(table, ["Eve"], "adjust red life -20", board="life", seconds=9)
    assert result(table, 2) == {"Eve": (1, False, False)}
    assert league(table, "games", "wins", "streak")["Eve"] == (2, 1, 1)
    assert set(table.phone.past.league()["games"][1]["records"]) == {"best_score", "longest_game"}
    assert viewer.get("/games").text.count("Winner") == 1


def test_head_to_head_counts_each_win_over_the_other_and_no_shared_one(table):
    for winner in ("red", "red", "blue", "blue", "blue"):
        keep_score(table, ["Ada", "Bo"], f"adjust {winner} points +1", "call")
    keep_score(table, ["Ada", "Bo"], "call")
    [pair] = table.phone.past.league()["games"][0]["head_to_head"]
    assert pair == {"names": ["Ada", "Bo"], "games": 6, "wins": [2, 3]}


# Records


def test_a_record_is_kept_until_it_is_beaten_and_a_tie_does_not_beat_it(table):
    def records():
        return {
            kind: tuple(record.values()) for kind, record in table.phone.past.league()["games"][0]["records"].items()
        }

    keep_score(table, ["Ada", "Bo"], "adjust red points +9", "call", seconds=30)
    keep_score(table, ["Ada", "Bo"], "adjust blue points +9", "call", seconds=30)
    assert records() == {"best_score": (9, "Ada", 1), "quickest_win": (30, "Ada", 1), "longest_game": (30, None, 1)}
    keep_score(table, ["Ada", "Bo"], "adjust blue points +10", "call", seconds=31)
    keep_score(table, ["Ada", "Bo"], "adjust blue points +1", "call", seconds=29)
    assert records() == {"best_score": (10, "Bo", 3), "quickest_win": (29, "Bo", 4), "longest_game": (31, None, 3)}


@pytest.mark.parametrize("call", ["call", "call red"])
def test_a_game_that_is_ended_early_counts_but_sets_no_lowest_score_or_quickest_win(table, call):
    keep_score(table, ["Ada", "Bo"], "score 1 blue points 26", call, board="hearts", seconds=60)
    keep_score(
        table, ["Ada", "Bo"], "score 1 red points 100", "score 1 blue points 30", call, board="hearts", seconds=90
    )
    [hearts] = table.phone.past.league()["games"]
    assert hearts["played"] == 2 and result(table, 1)["Ada"] == (1, True, False)
    assert {kind: record["game_id"] for kind, record in hearts["records"].items()} == {
        "best_score": 2,
        "quickest_win": 2,
        "longest_game": 2,
    }


def test_a_high_score_stands_although_its_game_was_ended_early(table):
    keep_score(table, ["Ada", "Bo"], "adjust red points +7", "call", board="catan", seconds=60)
    assert set(table.phone.past.league()["games"][0]["records"]) == {"best_score", "longest_game"}


def test_the_quickest_win_is_a_persons_and_was_timed(table):
    keep_score(table, ["Ada", "Bo"], "adjust red points +1", "call")
    keep_score(table, ["Ada", None], "adjust blue points +1", "call", seconds=5)
    assert "quickest_win" not in table.phone.past.league()["games"][0]["records"]


# Whose a seat is


def test_a_game_in_which_a_bot_stood_in_is_still_the_persons(table):
    keep_score(table, ["Ann", "Bo"], "adjust red points +500", "pass", "pass", rounds=2)
    table.phone.seat_bot(0, "steady")
    table.restart()
    table.wait(20)
    table.act("pass")
    assert result(table, 1)["Ann"] == (1, True, False) and league(table, "wins")["Ann"] == (1,)


def test_a_finished_games_seats_do_not_change(table):
    keep_score(table, ["Ann", "Robot"], "call", bots=[None, "steady"])
    for seat, bot in (0, "steady"), (1, None):
        with pytest.raises(Refused, match="over"):
            table.phone.seat_bot(seat, bot)
    assert list(league(table)) == ["Ann"]


@pytest.mark.parametrize(("moves", "counted"), [(["pass", "pass"], True), (["adjust red points +1"], False)])
def test_a_bots_seat_becomes_a_persons_once_they_have_played_in_it(table, moves, counted):
    keep_score(table, ["Ann", "Late"], bots=[None, "steady"])
    table.phone.seat_bot(1, None)
    for move in moves:
        table.act(move)
    table.phone.seat_bot(1, "steady")
    table.act("call")
    assert ("Late" in league(table)) == counted != result(table, 1)["Late"][2]


# Which results go together


def test_results_that_were_scored_differently_are_not_mixed(table, viewer):
    presets = [
        (['name = "Nines"'], "points"),
        (['name = "Nines"', 'wins = "lowest"'], "points"),
        (['name = "Tens"'], "points"),
        (['name = "Nines"'], "coins"),
        (['name = "Nines"', "rounds = 9"], "points"),
    ]
    for lines, counter in presets:
        install(table, "ours", *lines, counter=counter)
        keep_score(
            table, ["Ivy", "Jo"], f"adjust red {counter} +10", f"adjust blue {counter} +60", "call", board="ours"
        )
    divisions = table.phone.past.league()["games"]
    assert [(each["title"], each["played"], each["records"]["best_score"]["value"]) for each in divisions] == [
        ("Nines", 2, 60),
        ("Nines", 1, 10),
        ("Nines", 1, 60),
        ("Tens", 1, 60),
    ]
    ids = [play_of(viewer.get(f"/api/games/{game}").json)["game"]["sourceGameId"] for game in range(1, 6)]
    assert len(set(ids)) == 4 and ids[0] == ids[4]
    assert "Lowest wins: Points" in viewer.get("/league").text


def test_one_name_from_two_keyboards_is_one_player(table, viewer):
    for names in ["D'Arcy", "\u0130pek"], ["D\u2019Arcy", "ipek"]:
        keep_score(table, names, "add points +1", "call")
    assert league(table, "games") == {"D\u2019Arcy": (2,), "ipek": (2,)} and len(table.phone.past.regulars()) == 2
    assert [pair["games"] for pair in table.phone.past.league()["games"][0]["head_to_head"]] == [2]
    plays = [play_of(viewer.get(f"/api/games/{game}").json) for game in (1, 2)]
    assert len({each["sourcePlayerId"] for play in plays for each in play["players"]}) == 2


# The list


def test_games_are_listed_by_date_and_paging_misses_none(table):
    for _ in range(7):
        keep_score(table, ["Ada"], "call")
    table.data.journal.redate({1: 500, 2: 100, 3: 300, 4: 300, 5: 300, 6: 200, 7: 50}, None)
    listed, before = [], None
    while page := table.phone.past.games(before, 2):
        listed += [game["id"] for game in page]
        before = listed[-1]
    assert listed == [1, 5, 4, 3, 6, 2, 7]
    assert [len(table.phone.past.games(before)) for before in (0, 99)] == [0, 7]


def test_a_past_game_is_renamed_without_touching_the_game_in_play(table, player, viewer):
    keep_score(table, ["Evv", "Fay"], "add points +1", "call")
    keep_score(table, ["Evv", "Fay"])
    before, revision = table.state, table.data.journal.revision(1)
    assert "Evv" in league(table)
    assert viewer.post("/api/games/1/name", json={"seat": 0, "name": "Eve"}).status_code == 401
    for path, body in ("9", {"seat": 0, "name": "Eve"}), ("1", {"seat": 2, "name": "Eve"}), ("1", {"seat": 0}):
        assert 400 <= player.post(f"/api/games/{path}/name", json=body).status_code < 500
    after = player.post("/api/games/1/name", json={"seat": 0, "name": "Eve"}).json
    assert [after[key] for key in ("game_id", "version", "seats")] == [2, before["version"], before["seats"]]
    assert league(table, "wins") == {"Eve": (1,), "Fay": (0,)} and table.data.journal.revision(1) > revision
    assert "Evv is now called Eve" in viewer.get("/games/1/log").text
    assert player.post("/api/games/2/name", json={"seat": 1, "name": "Fi"}).json["seats"][1]["name"] == "Fi"
    assert table.phone.resume(1).state["prompt"] == "Eve wins with 1"


def test_only_the_question_about_the_game_in_play_says_that_it_leaves_the_table(table, player):
    keep_score(table, ["Ada"], "call")
    keep_score(table, ["Bo"])
    in_play, earlier = player.get("/games").text.split("<article")[1:]
    assert "taken off it" in in_play and "taken off it" not in earlier


def test_every_change_of_a_game_makes_it_newer_and_taking_it_up_does_not(table):
    keep_score(table, ["Ada", "Bo"])
    phone, journal = table.phone, table.data.journal
    journal.date = lambda: 0  # a clock that has fallen behind
    changes = [
        lambda: table.act("pass"),
        table.undo,
        lambda: phone.rename(0, "Ann"),
        lambda: phone.seat_bot(1, "steady"),
        lambda: phone.discard(1),
        lambda: phone.resume(1),
    ]
    for change in changes:
        count, changed = journal.revision(1)
        change()
        assert journal.revision(1)[0] > count and journal.revision(1)[1] > changed
    newest = journal.revision(1)
    phone.resume(1)
    assert journal.revision(1) == newest


# Results from before format 3


@pytest.fixture
def old_journal(tmp_path):
    """A journal of format 2, with the results that its release stored: game 3, on the table, has the wrong winner."""
    table = Table(tmp_path / "old")
    keep_score(table, ["Ada", "Bo", "Cy", "Di"], *KNOCKOUT, board="life")
    keep_score(table, ["Ann", "Robot"], "adjust red points +500", "pass", bots=[None, "steady"], rounds=2)
    table.wait(20)
    table.phone.seat_bot(0, "steady")
    table.wait(40)
    keep_score(table, ["Ada", "Bo"], "adjust blue points -45", "adjust red points -301", "pass", "pass", **COUNTDOWN)
    table.close()
    with closing(sqlite3.connect(table.folder / "journal.sqlite", isolation_level=None)) as connection:
        connection.execute("UPDATE standings SET winners = '[1]' WHERE game = 3")
        connection.execute("UPDATE games SET lowest_wins = 0")
        connection.execute("DROP INDEX games_by_date")
        for name, columns in ADDED.items():
            for column in (column for since, column, _, _ in columns if since > 2):
                connection.execute(f"ALTER TABLE {name} DROP {column}")
        connection.execute("PRAGMA user_version = 2")
    return table.folder


def assert_put_right(table):
    assert league(table, "games", "wins") == {"Ada": (2, 2), "Ann": (1, 1), "Bo": (2, 0), "Cy": (1, 0), "Di": (1, 0)}
    assert [place for place, _, _ in result(table, 1).values()] == [1, 4, 3, 2]
    assert result(table, 2) == {"Ann": (1, True, False), "Robot": (2, False, True)}
    assert result(table, 3) == {"Ada": (1, True, False), "Bo": (2, False, False)}
    assert table.phone.past.summary(3)["lowest_wins"]


def test_old_results_are_worked_out_again_once_and_not_at_the_start(old_journal, new_table, monkeypatch):
    replays, replay = [], results._replay
    monkeypatch.setattr(results, "_replay", lambda *args: replays.append(1) or replay(*args))
    table = new_table(folder=old_journal)
    assert (table.state["winners"], replays) == ([0], [])
    revision = table.data.journal.revision(3)
    assert_put_right(table)
    table.wait(0.1)
    table.restart()
    assert_put_right(table)
    assert len(replays) == 3 and table.data.journal.revision(3) == revision


def test_the_results_of_an_old_backup_are_worked_out_again(old_journal, new_table, tmp_path):
    backup = tmp_path / "backup.json"
    assert main(["export", str(backup), "--data", str(old_journal)]) == 0
    assert main(["import", str(backup), "--data", str(tmp_path / "new")]) == 0
    assert_put_right(new_table(folder=tmp_path / "new"))


def test_an_old_result_that_is_undone_before_it_is_stored_again_stays_undone(old_journal, new_table):
    table = new_table(folder=old_journal)
    table.phone.past.league()
    table.loop.games.match.undo({})
    table.wait(0.1)
    assert not table.phone.past.summary(3)["finished"]


def test_an_old_game_that_no_longer_replays_keeps_its_result(old_journal, new_table):
    with closing(sqlite3.connect(old_journal / "journal.sqlite")) as connection, connection:
        connection.execute("UPDATE actions SET action = 'withdrawn' WHERE game = 1 AND step = 3")
    assert [place for place, _, _ in result(new_table(folder=old_journal), 1).values()] == [1, 2, 3, 4]
