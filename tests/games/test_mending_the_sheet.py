"""The score sheet at a table, where mends and endings meet the journal, undo and a restart."""

from contextlib import suppress
from itertools import permutations

import pytest

from engine import IllegalAction


def result(table):
    return table.state["scores"], table.state["view"]["winners"], table.game.actor is None


def test_a_finished_game_is_mended_and_reopened_across_a_restart_and_an_undo(table):
    table.start("scorekeeper", 3, options={"board": "hearts"})
    table.act("score 1 red points 110", "score 1 blue points 4", "score 1 green points 9", "next")
    table.act("score 1 green points 3")
    table.restart()
    assert result(table) == ([110, 4, 3], [2], True)
    table.act("score 1 red points 11")
    assert (result(table), table.game.round) == (([11, 4, 3], [], False), 2)
    table.undo()
    assert result(table) == ([110, 4, 3], [2], True)


def test_the_last_two_fall_together_in_one_request(table):
    table.start("scorekeeper", 2, options={"board": "life"})
    table.act("adjust red life -20", "adjust blue life -22")
    table.restart()
    assert result(table) == ([0, -2], [0, 1], True)


def test_a_game_that_everybody_lost_is_shown_and_stored(table):
    table.start("scorekeeper", 4, options={"board": "pandemic"})
    table.act("adjust blue outbreaks +8")
    table.wait(seconds=15)
    table.restart()
    table.wait(seconds=5)
    assert result(table) == ([0] * 4, [], True) and table.state["view"]["prompt"] == "Everybody loses"


@pytest.mark.parametrize("preset", ["chess", "monopoly", "pandemic", "yahtzee"])
def test_a_preset_is_ended_by_the_usual_ending_in_its_own_data(table, preset):
    table.start("scorekeeper", 4, options={"board": preset})
    table.wait(seconds=1)
    table.act(next(each["action"] for each in table.state["view"]["score_pad"]["endings"] if each["usual"]))
    table.wait(seconds=1)
    assert table.state["view"]["winners"]


def charted(table):
    return [(point["round"], point["scores"]) for point in table.phone.past.samples(table.state["game_id"], 120)]


def test_the_chart_follows_a_cell_that_is_mended_and_an_undo_of_that(table):
    table.start("scorekeeper", 2, options={"board": "default"})
    for number, (red, blue) in enumerate([(1000, 12), (10, 12)], 1):
        table.act(f"score {number} red points {red}", f"score {number} blue points {blue}")
        table.act(*table.state["view"]["score_pad"]["next_round"])
    table.act("score 1 red points 10")
    assert charted(table) == [(0, [0, 0]), (1, [10, 12]), (2, [20, 24]), (3, [20, 24])]
    table.undo()
    assert charted(table)[1] == (1, [1000, 12])


@pytest.mark.parametrize("preset", ["darts-501", "life", "wingspan", "yahtzee", "wizard"])
def test_a_chart_runs_from_the_first_scores_to_the_present_ones(table, preset):
    table.start("scorekeeper", 3, options={"board": preset})
    first = table.state["scores"]
    for _ in range(3):
        for row in table.state["view"]["score_pad"]["grid"]:
            if row["kind"] == "entry" and row["round"] == table.game.round and row["cells"][0]["value"] is None:
                with suppress(IllegalAction):  # Some of Yahtzee's boxes take only certain numbers.
                    table.act(row["cells"][0]["action"] + "2")
        if table.state["view"]["score_pad"]["kind"] == "rounds":
            table.act(*table.state["view"]["score_pad"]["next_round"])
    assert (charted(table)[0][1], charted(table)[-1][1]) == (first, table.state["scores"])
    assert first != table.state["scores"]


@pytest.mark.parametrize("mends", list(permutations(["score 2 red points 5", "score 2 blue points 21"])))
def test_two_swapped_cells_give_one_result_in_whichever_order_they_are_mended(table, mends):
    table.start("scorekeeper", 3, options={"board": "hearts"})
    table.act("score 1 red points 85", "score 1 blue points 80", "score 1 green points 10", "next")
    table.act("score 2 red points 21", "score 2 blue points 5", "score 2 green points 0", "next")
    for mend in mends:
        table.act(mend)
    table.restart()
    assert (result(table), table.game.round) == (([90, 101, 10], [2], True), 2)


def test_a_mend_that_reaches_the_target_ends_the_game_unless_the_next_round_has_begun(table):
    table.start("scorekeeper", 2, options={"board": "rummy"}, actions=["score 1 red points 15", "next"])
    table.act("score 1 red points 105")
    assert result(table) == ([105, 0], [0], True)
    table.act("score 1 red points 15")
    table.act("score 2 blue points 3")
    table.act("score 1 red points 105")
    assert (result(table), table.game.round) == (([105, 3], [], False), 2)
