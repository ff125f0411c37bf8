"""One game is one game, in whichever order and however often its copies are restored."""

import json
from dataclasses import replace
from itertools import count, permutations

import pytest

from tests.support.paths import FIXTURES
from tests.support.quick import BARE_WHEN_QUICK, sweep

pytestmark = BARE_WHEN_QUICK


@pytest.fixture
def make(new_table, phone_of):
    """Tables that share a calendar, on which each change is a second later than the one before."""
    date = count(1_800_000_000)

    def make():
        table = new_table()
        table.owner = phone_of(table)
        table.data.journal.date = lambda: next(date)
        return table

    return make


def play(table, *actions, names=("Evv", "Fay")):
    table.start("scorekeeper", names=list(names), actions=actions)
    return table


def backup(table):
    return table.owner.get("/api/backup").data


def record(table):
    return table.owner.get("/api/record").data


def restore(table, *files):
    for file in files:
        answer = table.owner.post("/api/restore", data=file)
        assert answer.status_code == 200, answer.text
    return answer.json


def orders_of(files):
    return sweep([files, files[::-1]], permutations(files))


def listed(table, discarded=False):
    return sorted((game["names"][0], game["scores"][0]) for game in table.phone.past.games(discarded=discarded))


def test_the_newest_of_three_backups_stands_in_any_order(make):
    home = play(make(), "adjust red points +9", "call")
    files = [backup(home)]
    home.phone.rename(0, "Eve")
    files.append(backup(home))
    home.undo()
    home.act("adjust red points +1")
    home.act("call")
    files.append(backup(home))
    for order in orders_of(files):
        spare = make()
        restore(spare, *order)
        assert all(restore(spare, file)["games"] == [] for file in files)
        assert (listed(spare), listed(spare, discarded=True)) == ([("Eve", 10)], [("Eve", 9), ("Evv", 9)])


def test_of_copies_that_went_separate_ways_the_one_changed_last_stands(make):
    home, away = play(make(), "adjust red points +1"), make()
    restore(away, backup(home))
    for action in ("adjust red points +2", "adjust red points +2", "call"):
        home.act(action)
    away.phone.resume(1)
    away.act("call")
    from_home, from_away = backup(home), backup(away)
    assert "Game 1 is an older copy of game 2, and is kept among the discarded" in restore(home, from_away)["said"]
    restore(away, from_home)
    for table in (home, away):
        assert (listed(table), listed(table, discarded=True)) == ([("Evv", 1)], [("Evv", 5)])


def test_a_newer_copy_takes_the_place_of_the_one_on_the_table(make):
    home, away = play(make(), "adjust red points +1"), make()
    restore(away, backup(home))
    home.act("adjust red points +2")
    away.phone.resume(1)
    version = away.state["version"]
    restore(away, backup(home))
    assert (away.state["game_id"], away.state["scores"][0]) == (2, 3) and away.state["version"] > version
    away.act("adjust red points +4")
    away.restart()
    assert listed(away) == [("Evv", 7)] and away.state["game_id"] == 2


def test_a_backup_from_half_way_adds_nothing_to_its_own_table(make):
    home = play(make(), "adjust red points +1")
    files = backup(home), record(home)
    home.act("call")
    assert [restore(home, file)["known_games"] for file in files] == [1, 1]
    assert (listed(home), listed(home, discarded=True)) == ([("Evv", 1)], [])


def test_a_league_that_was_already_shown_takes_in_a_restored_game(make):
    home, spare = play(make(), "adjust red points +1", "call"), make()
    assert spare.phone.past.league()["players"] == []
    restore(spare, backup(home))
    assert spare.phone.past.league() == home.phone.past.league()


def test_a_discard_and_a_return_travel_with_the_backups(make):
    home = play(make(), "adjust red points +1", "call")
    kept = backup(home)
    home.phone.discard(1)
    discarded = backup(home)
    assert "Game 1 is among the discarded, and can be brought back" in restore(home, kept)["said"]
    home.phone.resume(1)
    brought_back = backup(home)
    for order in permutations([kept, discarded]):
        spare = make()
        restore(spare, *order)
        assert (listed(spare), listed(spare, discarded=True)) == ([], [("Evv", 1)])
        restore(spare, brought_back, discarded)
        assert (listed(spare), listed(spare, discarded=True)) == ([("Evv", 1)], [])


@pytest.mark.parametrize("played_on", [False, True])
def test_a_game_that_was_discarded_elsewhere_leaves_the_table(make, played_on):
    home, away = play(make(), "adjust red points +1"), make()
    restore(away, backup(home))
    away.phone.resume(1)
    if played_on:
        home.act("adjust red points +2")
    home.phone.discard(1)
    restore(away, backup(home))
    assert away.state["game"] is None and listed(away) == []
    assert away.data.journal.setting("current") is None


def test_discarding_a_stale_copy_does_not_discard_play_that_it_never_had(make):
    home, away = play(make(), "adjust red points +1"), make()
    restore(away, backup(home))
    home.act("adjust red points +2")
    away.phone.discard(1)
    restore(away, backup(home))
    restore(home, backup(away))
    assert listed(home) == listed(away) == [("Evv", 3)]


def test_an_older_copy_that_is_brought_back_outlasts_the_same_files(make):
    home, spare = play(make(), "adjust red points +9", "call"), make()
    first = backup(home)
    home.phone.rename(0, "Eve")
    restore(spare, first, backup(home))
    spare.phone.resume(1)
    restore(spare, first, backup(home))
    restore(home, backup(spare))
    assert listed(spare) == listed(home) == [("Evv", 9)]


def test_without_times_of_change_the_copy_that_went_further_stands(make):
    def as_format_2(file):
        data = json.loads(file) | {"export": 2}
        del data["games"][0]["standing"]["changed"], data["games"][0]["standing"]["revision"]
        return json.dumps(data)

    home = play(make(), "adjust red points +9", "call")
    first = as_format_2(backup(home))
    home.phone.rename(0, "Eve")
    for order in permutations([first, as_format_2(backup(home))]):
        spare = make()
        restore(spare, *order)
        assert (listed(spare), listed(spare, discarded=True)) == ([("Eve", 9)], [("Evv", 9)])


def test_records_and_a_backup_of_one_game_count_once_in_any_order(make):
    home = play(make(), "adjust red points +5")
    half_way = record(home)
    home.act("call")
    assert restore(home, record(home))["known_games"] == 1
    for order in orders_of([half_way, record(home), backup(home)]):
        spare = make()
        restore(spare, *order)
        assert all(restore(spare, file)["games"] == [] for file in order)
        assert [game["finished"] for game in spare.phone.games()] == [True]


def test_a_backup_says_which_game_took_the_place_of_its_record(make):
    home, spare = play(make(), "adjust red points +5"), make()
    restore(spare, record(home))
    home.act("call")
    assert "Game 1 is an older copy of game 2, and is kept among the discarded" in restore(spare, backup(home))["said"]


def test_a_record_that_is_restored_twice_is_one_game(make):
    file, spare = record(play(make(), "adjust red points +5")), make()
    assert [restore(spare, file)["games"] for _ in range(2)] == [[1], []]
    assert listed(spare) == [("Evv", 5)]


def test_a_record_is_already_here_after_its_game_was_renamed_here(make):
    home, spare = play(make(), "adjust red points +5"), make()
    half_way = record(home)
    home.act("call")
    restore(spare, half_way, record(home))
    spare.phone.resume(2)
    spare.phone.rename(0, "Eve")
    assert restore(spare, record(home))["said"] == ["Games added: 0, already here: 1. Tags added: 0"]
    assert listed(spare) == [("Eve", 5)]


def test_the_same_moves_by_other_people_or_under_other_options_are_another_game(make):
    home = play(make(), "adjust red points +5", "call")
    same = json.loads(record(home))
    changes = [{"names": ["Gil", "Hal"]}, {"options": same["options"] | {"start": 3}}, {"title": "Draughts"}]
    assert [restore(home, json.dumps(same | change))["games"] for change in changes] == [[2], [3], [4]]
    assert len(listed(home)) == 4


def test_the_same_moves_in_other_teams_are_another_game(make):
    home = make()
    home.start("scorekeeper", 4, teams=["X", "Y", "X", "Y"], actions=["call red"])
    other = json.loads(record(home)) | {"teams": ["X", "X", "Y", "Y"]}
    assert restore(home, json.dumps(other))["games"] == [2]


def test_a_record_that_was_mended_and_its_game_count_once_on_both_tables(make):
    home, spare = play(make(), "adjust red points +9", "call"), make()
    restore(spare, record(home))
    spare.phone.resume(1)
    spare.act("score 1 red points 4")
    files = backup(home), backup(spare)
    for table in (home, spare):
        restore(table, *files, *files)
        assert (listed(table), listed(table, discarded=True)) == ([("Evv", 4)], [("Evv", 9)])


def test_an_old_result_is_worked_out_again_though_a_newer_backup_changed_its_standing(make):
    old, home, spare = (FIXTURES / "release-2/export.json").read_bytes(), make(), make()
    restore(home, old)
    game = next(each["id"] for each in home.phone.past.games() if each["title"] == "Lowest wins" and each["finished"])
    home.wait(0.2)
    home.phone.discard(game)
    home.phone.resume(game)
    restore(spare, old, backup(home))
    assert spare.phone.past.league() == home.phone.past.league()


def test_a_rematch_that_went_the_same_way_is_another_game(make):
    home, spare = make(), make()
    for _ in range(2):
        play(home, "adjust red points +5", "call")
    restore(spare, backup(home))
    assert listed(spare) == [("Evv", 5), ("Evv", 5)]


def test_a_record_with_no_moves_is_a_copy_only_of_a_game_with_none(make):
    home = play(make())
    unplayed = record(home)
    assert restore(home, unplayed)["games"] == []
    home.act("adjust red points +5")
    assert restore(home, unplayed)["games"] == [2]


def test_copies_that_an_earlier_release_listed_side_by_side_become_one(make):
    home = play(make(), "adjust red points +9", "call")
    journal = home.data.journal
    journal.add_game(replace(journal.header(1), names=("Eve", "Fay")), journal.steps(1), journal.standing(1), False)
    home.restart()
    assert (listed(home), listed(home, discarded=True)) == ([("Eve", 9)], [("Evv", 9)])
    assert "Older copies" in home.state["notice"]
