"""A limit for each turn, and a bank of time for each player."""

import io

import pytest

from engine import SetupError
from engine.errors import Refused, Unavailable
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS
from web.app import create_app

pytestmark = BARE_WHEN_QUICK

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def left(table):
    return table.state["clock"]["left"]


def idle(table, seconds):
    """Only the game loop runs, which is far quicker than polling the chips for that long."""
    ends = table.clock() + seconds
    while table.clock() < ends:
        table.clock.now = min(ends, table.clock() + max(0.001, table.loop.step()))
    table.loop.step()


def start(table, players=2, **clock):
    table.start("scorekeeper", players, clock=clock)


def test_a_game_has_no_clock_unless_one_is_asked_for(table):
    table.start()
    assert table.state["clock"] is None
    with pytest.raises(Refused, match="no clock"):
        table.phone.pause_clock(True)


def test_a_limit_warns_and_then_only_says_that_time_is_up(table):
    table.start(actions=ON_A_BUSINESS, clock={"turn": 30})
    table.press("next")
    idle(table, 19)
    assert table.state["clock"]["shown"] == ["0:11", ""] and table.state["cue"]["kind"] != "warning"
    idle(table, 1)
    assert table.state["notice"] == "Red is running out of time" and table.state["clock"]["low"]
    assert (table.state["cue"]["kind"], table.state["cue"]["seat"]) == ("warning", 0)
    idle(table, 60)
    assert (table.state["notice"], left(table)[0], table.actions) == ("Time is up for Red", 0, ON_A_BUSINESS)
    assert table.act("pass")["clock"]["shown"] == ["", "0:30"]


@pytest.mark.parametrize(
    ("clock", "seconds", "warned_at"), [("turn", 120, 10), ("bank", 120, 30), ("turn", 20, 6), ("bank", 60, 20)]
)
def test_a_bank_warns_earlier_than_a_limit_and_neither_before_its_last_third(table, clock, seconds, warned_at):
    start(table, **{clock: seconds})
    idle(table, seconds - warned_at - 0.2)
    assert not table.state["clock"]["low"] and table.state["cue"] is None
    idle(table, 0.4)
    assert table.state["clock"]["low"] and table.state["notice"] == "Red is running out of time"


@pytest.mark.parametrize(("seconds", "shown"), [(3599, "59:59"), (3600, "1:00:00"), (7505, "2:05:05")])
def test_an_hour_or_more_is_shown_with_its_hours(table, seconds, shown):
    start(table, bank=seconds)
    assert table.state["clock"]["shown"] == [shown, shown]


def test_a_bank_is_spent_only_in_ones_own_turns_and_no_undo_refills_it(table):
    start(table, bank=300)
    idle(table, 20)
    table.act("pass")
    idle(table, 5)
    table.act("adjust red points +1")
    idle(table, 5)
    table.undo()
    table.undo()
    idle(table, 1)
    assert left(table) == [279, 290]


@pytest.mark.parametrize("jumps", [["undo"], ["undo", "redo"]])
def test_an_undo_or_a_redo_within_a_turn_starts_its_limit_afresh(table, jumps):
    start(table, turn=30)
    table.act("add points +1")
    for jump in jumps:
        idle(table, 12)
        assert left(table)[0] < 20
        state = getattr(table, jump)()
        assert (state["asked"], state["clock"]["left"][0]) == (0, 30)


def test_a_bank_gains_its_increment_once_for_each_turn_that_stands(table):
    start(table, bank=300, increment=5)
    idle(table, 2)
    table.act("add points +1")
    assert left(table) == [298, 300] and table.state["clock"]["increment"] == 5
    table.act("pass")
    table.act("pass")
    assert left(table) == [303, 305]
    for _ in range(3):
        table.undo()
        table.undo()
        assert left(table) == [298, 300]
        table.redo()
        table.redo()
        assert left(table) == [303, 305]
    table.restart()  # The last step was saved before its increment was added.
    assert left(table) == [303, 305]
    table.undo()
    table.act("pass")
    assert left(table) == [303, 305]


def test_an_increment_does_not_raise_a_flag_that_has_fallen_and_an_undo_makes_no_time(table):
    start(table, bank=10, increment=5)
    table.act("pass")
    table.act("pass")
    idle(table, 13)
    table.phone.undo(table.state["version"], 1)
    assert left(table) == [0, 10]
    table.redo()
    assert left(table) == [2, 15]
    idle(table, 3)
    table.act("pass")
    assert left(table) == [0, 15]


def test_a_redo_gives_no_time_back_to_a_bank(table):
    start(table, bank=300)
    table.act("pass")
    table.undo()
    idle(table, 20)
    table.redo()
    assert left(table) == [280, 300]


@pytest.mark.parametrize("clock", ["bank", "turn"])
@pytest.mark.parametrize("detour", ["new game", "old game", "same game", "discard", "set aside"])
def test_a_game_that_leaves_the_table_comes_back_with_the_time_that_it_had(table, clock, detour):
    table.start()
    start(table, **{clock: 300})
    table.act("pass")
    idle(table, 40)
    before = left(table)
    {
        "new game": table.start,
        "old game": lambda: table.phone.resume(1),
        "same game": lambda: table.phone.resume(2),
        "discard": lambda: table.phone.discard(2),
        "set aside": table.loop.games.set_aside,
    }[detour]()
    idle(table, 100)
    clock = table.phone.resume(2).state["clock"]
    assert before[1] <= 262 and (clock["left"], clock["paused"]) == (before, True)


def test_a_backup_has_the_time_that_was_left_when_it_was_made(table, new_table, tmp_path):
    start(table, bank=300)
    idle(table, 40)
    other = new_table(folder=tmp_path / "other")
    other.phone.owner.restore(io.BytesIO("".join(table.phone.owner.backup()).encode()), "backup.json")
    clock = other.phone.resume(1).state["clock"]
    assert (clock["left"], clock["paused"]) == ([260, 300], True)


@THROUGH_THE_CHIPS
def test_the_displays_and_the_pages_show_it(new_table):
    table = new_table("grand")
    start(table, bank=600)
    idle(table, 3.2)
    assert table.reads("9:57") and table.reads("9:57", "red") and table.reads("10:00", "blue")
    browser = create_app(table.phone).test_client()
    assert all("9:57" in page and "10:00" in page for page in (browser.get("/").text, browser.get("/tv").text))


def test_if_the_host_chose_so_the_table_gives_the_harmless_answer(table):
    table.start(actions=ON_A_BUSINESS, clock={"turn": 30, "answer": True})
    table.press("next")
    idle(table, 29)
    assert table.actions == ON_A_BUSINESS
    idle(table, 1.5)
    assert table.actions == [*ON_A_BUSINESS, "pass"]
    assert "Time is up for Red" in [line["text"] for line in table.state["log"]]
    idle(table, 60)  # Nobody's throw is made up when the dice are real.
    assert table.actions == [*ON_A_BUSINESS, "pass"]


def test_with_an_empty_bank_each_question_still_gets_a_moment(table):
    start(table, bank=10, answer=True)
    idle(table, 11)
    table.act("pass")
    idle(table, 4)
    table.act("add points +1")
    idle(table, 8)
    assert table.actions == ["pass", "pass", "add points +1", "pass"]


def test_a_table_that_people_have_left_stops_playing_by_itself(table):
    start(table, turn=5, answer=True)
    idle(table, 300)
    assert table.actions == ["pass"] * 6 and table.state["clock"]["paused"]
    assert table.state["notice"] == "Nobody is playing, so the clock is paused"


def test_one_player_who_keeps_playing_keeps_the_clock_going(table):
    start(table, turn=5, answer=True)
    for _ in range(10):
        table.act("pass")
        while table.state["asked"] == 1 and not table.state["clock"]["paused"]:
            idle(table, 0.5)
        assert not table.state["clock"]["paused"]
    assert table.actions == ["pass"] * 20


@THROUGH_THE_CHIPS
def test_a_pause_holds_until_it_is_ended_or_somebody_finishes_a_turn(table):
    start(table, turn=30, answer=True)
    table.hold("ok")
    table.choose("Pause the clock")
    before = left(table)
    table.act("adjust blue points +3")
    idle(table, 100)
    assert left(table) == before and table.reads("Paused")
    table.phone.pause_clock(False)
    idle(table, 2)
    assert left(table)[0] == before[0] - 2
    table.phone.pause_clock(True)
    assert not table.act("pass")["clock"]["paused"]


def test_a_player_who_comes_back_ends_the_pause_and_the_unattended_turns_are_counted_afresh(table):
    start(table, turn=5, answer=True)
    idle(table, 300)
    assert not table.act("pass")["clock"]["paused"]
    idle(table, 300)
    assert table.actions == ["pass"] * (6 + 1 + 6) and table.state["clock"]["paused"]


def test_ending_the_pause_also_counts_the_unattended_turns_afresh(table):
    start(table, turn=5, answer=True)
    idle(table, 300)
    table.phone.pause_clock(False)
    idle(table, 300)
    assert table.actions == ["pass"] * 12 and table.state["clock"]["paused"]


def test_a_pause_that_cannot_be_saved_leaves_the_clock_running(table):
    start(table, bank=300)
    table.data.journal._connection.execute("PRAGMA query_only = ON")
    with pytest.raises(Unavailable):
        table.phone.pause_clock(True)
    idle(table, 10)
    assert left(table) == [290, 300] and not table.state["clock"]["paused"]


def test_a_finished_game_has_no_clock_to_pause(table):
    start(table, bank=300)
    table.act("call")
    with pytest.raises(Refused, match="The game is over"):
        table.phone.pause_clock(True)


def test_a_game_that_no_longer_replays_charges_nobody(table):
    table.start(actions=[*ON_A_BUSINESS, "protection"], clock={"bank": 300})
    table.data.journal._connection.execute("UPDATE actions SET action = 'purchase' WHERE action = 'protection'")
    table.restart()
    table.phone.pause_clock(False)
    before = left(table)
    idle(table, 20)
    assert table.state["legal"] == [] and left(table) == before


@pytest.mark.parametrize(("spent", "shown"), [(10.7, 20), (40, 0)])
def test_a_restart_neither_takes_nor_gives_a_second(table, spent, shown):
    start(table, bank=30)
    idle(table, spent)
    table.phone.pause_clock(True)
    table.restart()
    assert left(table) == [shown, 30]


@pytest.mark.parametrize(
    "step", [lambda table: table.act("call"), lambda table: table.undo(), lambda table: table.redo()]
)
def test_a_step_is_saved_with_all_the_time_that_it_took(table, step):
    table.start("scorekeeper", actions=["add points +1", "add points +1"], clock={"bank": 300})
    table.undo()
    table.clock.now += 1.5  # The loop does not look at the clock meanwhile.
    shown = step(table)["clock"]["left"]
    table.restart()
    assert left(table) == shown and sum(shown) == 599


def test_a_warning_that_falls_due_with_a_step_is_given_if_the_turn_goes_on(table):
    start(table, turn=30)
    table.clock.now += 21
    table.act("add points +1")
    assert (table.state["notice"], table.state["cue"]["kind"]) == ("Red is running out of time", "warning")


def test_a_bot_has_no_clock_and_a_menu_stops_it(table):
    table.start("scorekeeper", bots=["steady"], clock={"bank": 60})
    assert table.state["clock"]["shown"] == ["", "1:00"]
    table.wait(6)
    table.hold("ok")
    before = left(table)
    idle(table, 30)
    assert table.state["asked"] == 1 and left(table) == before and before[0] == 60


def test_a_restart_charges_nobody_and_waits_for_people(table):
    start(table, bank=300, answer=True)
    idle(table, 47)
    table.loop.close()
    table.close()
    table.clock.now += 7200
    table.switch_on()
    idle(table, 600)
    assert left(table) == [253, 300]
    assert table.state["clock"]["paused"] and table.actions == []


def test_a_running_clock_writes_nothing_so_a_power_cut_gives_back_the_wait(table):
    start(table, bank=300)
    idle(table, 47)
    table.act("add points +1")
    idle(table, 5)
    saved, log = left(table), table.data.path / "journal.sqlite-wal"
    before = log.read_bytes()
    idle(table, 120)
    assert sum(left(table)) < sum(saved) - 100 and log.read_bytes() == before
    table.restart()
    assert 600 - 47 - 2 <= sum(left(table)) <= 600 - 47 + 2


def test_it_is_chosen_on_the_buttons(table):
    table.choose("New game", "Thieves", "2 players")
    assert "Clock: None" in table.menu and not any(item.startswith("Out of time") for item in table.menu)
    table.choose("Clock", "10 min each", "Out of time", "Table answers", "Start the game")
    assert [table.state["clock"][key] for key in ("kind", "seconds", "answer")] == ["bank", 600, True]


@pytest.mark.parametrize(
    ("clock", "message"),
    [
        ({}, 'The clock: needs either "turn" or "bank"'),
        ({"turn": 30, "bank": 60}, 'needs either "turn" or "bank"'),
        ({"trun": 30}, 'Did you mean "turn"?'),
        ({"turn": 30, "increment": 2}, 'increment: goes only with "bank"'),
        ({"bank": 30, "increment": -1}, "increment: must be from 0 to 3,600"),
        ({"turn": 0}, "turn: must be from 5 to 86,400"),
        ({"bank": "60"}, "bank: must be a whole number"),
        ({"turn": 30, "answer": 1}, "answer: must be true or false"),
    ],
    ids=range(8),
)
def test_a_wrong_clock_starts_no_game(table, clock, message):
    with pytest.raises(SetupError, match=message):
        table.start(clock=clock)
    assert table.phone.games() == []


@pytest.mark.parametrize("stored", [{"kind": "bank"}, {"kind": "turn", "seconds": 30, "answer": False, "left": [None]}])
def test_a_stored_clock_that_makes_no_sense_is_left_out(table, stored):
    table.start()
    table.data.journal.save_clock(1, stored)
    table.restart()
    assert table.state["clock"] is None and table.act("roll")["throw"]
