"""Pawns on the ring of pads, through the hubs' firmware and their serial ports."""

import pytest

from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS
from web.table import Unavailable

pytestmark = BARE_WHEN_QUICK

RED_STARTS = ["die 6", "die 2"]


@pytest.fixture
def ring(new_table):
    """Real dice. Red is on 20 and to move; blue is on 0."""
    table = new_table("ring")
    table.start(actions=RED_STARTS, dice="real")
    table.follow_guidance()
    return table


def moves(table):
    return table.actions[2:]


@THROUGH_THE_CHIPS
def test_a_new_game_guides_the_pawns_to_their_squares(new_table):
    table = new_table("ring")
    table.start()
    assert table.state["guidance"] == ["Red pawn to Bulletville (20)", "Blue pawn to Lexington Office (0)"]
    assert {"0", "20"} <= table.lit().keys()
    table.place("red-pawn", 20)
    table.place("blue-pawn", 0)
    assert table.state["guidance"] == []
    assert not {"0", "20"} & table.lit().keys()


@THROUGH_THE_CHIPS
def test_with_button_dice_the_target_is_lit_until_the_pawn_is_there(new_table):
    table = new_table("ring")
    table.start()
    table.follow_guidance()
    table.dice.faces = [6, 2, 3]
    table.press("roll", "roll", "roll")
    for square in (21, 22):
        table.place("red-pawn", square)
        assert table.state["guidance"] == ["Red pawn to Harlan Hardware (23)"]
        assert "23" in table.lit()
    table.place("red-pawn", 23)
    assert table.state["guidance"] == []
    assert table.state["notice"] == "Red: 20 → 23, Harlan Hardware"
    assert "23" not in table.lit()
    assert moves(table) == ["die 3"]


def test_with_button_dice_a_pawn_cannot_choose_its_own_roll(new_table):
    table = new_table("ring")
    table.start()
    table.follow_guidance()
    table.dice.faces = [6, 2]
    table.press("roll", "roll")
    table.place("red-pawn", 24, wait=5)
    assert moves(table) == []
    assert table.state["guidance"] == ["Red pawn to Bulletville (20)"]


@THROUGH_THE_CHIPS
def test_a_landing_is_provisional_until_the_pawn_has_rested(ring):
    ring.place("red-pawn", 23)
    assert ring.state["landing"]["text"] == "Red: 3, Harlan Hardware"
    assert ring.reads("Red: 3, Harlan Hardware?") and ring.reads("Counts in 3")
    assert (moves(ring), ring.state["guidance"]) == ([], [])
    ring.wait(2)
    assert moves(ring) == []
    ring.wait(1)
    assert (moves(ring), ring.state["landing"]) == (["die 3"], None)


def test_only_the_pad_where_a_counted_pawn_rests_counts(ring):
    for square in (21, 22, 23, 24):
        ring.place("red-pawn", square, wait=2.5)
    ring.wait(1)
    assert moves(ring) == ["die 4"]


def test_the_countdown_waits_while_the_pawn_is_in_the_air(ring):
    ring.place("red-pawn", 22)
    ring.wait(2)
    ring.lift("red-pawn", wait=2.5)
    assert (moves(ring), ring.state["landing"]["seconds"]) == ([], 3)
    ring.place("red-pawn", 23, wait=3.5)
    assert moves(ring) == ["die 3"]


@pytest.mark.parametrize("then", ["nothing", "blue moves"])
def test_a_square_that_the_pawn_has_left_for_a_dead_pad_does_not_count(ring, then):
    ring.fault("23", "unplugged")
    for square in (21, 22, 23):
        ring.place("red-pawn", square, wait=0.6)
    if then == "blue moves":
        ring.place("blue-pawn", 2)
    ring.wait(8)
    assert (moves(ring), ring.state["landing"]) == ([], None)


def test_counting_a_guided_piece_along_disturbs_neither_the_news_nor_a_landing(ring):
    ring.act("die 5")
    ring.place("red-pawn", 21)
    assert ring.state["notice"].startswith("Red: 20 → 25")
    ring.place("blue-pawn", 1)
    ring.place("red-pawn", 22)
    ring.place("blue-pawn", 2, wait=3.5)
    assert moves(ring) == ["die 5", "die 2"]


@THROUGH_THE_CHIPS
def test_a_pawn_that_is_gone_and_back_in_a_moment_is_followed(ring):
    for square in (29, 20, 9, 20):
        ring.place("red-pawn", square, wait=0.15)
    assert ring.state["guidance"] == []


def test_a_table_action_or_an_undo_from_a_phone_comes_after_the_landing(ring):
    ring.place("red-pawn", 23)
    ring.act("call")
    ring.place("blue-pawn", 2)
    assert ring.state["undo"].startswith("Blue: 2")
    assert ring.undo()["guidance"] == ["Blue pawn to Lexington Office (0)"]
    assert moves(ring) == ["die 3", "call"]


def test_a_pawn_set_on_a_dead_pad_is_asked_about_when_it_returns_unless_the_move_was_entered(ring):
    ring.fault("hub-3", "unplugged")
    ring.place("red-pawn", 25)
    ring.fault("hub-3", "none", wait=6)
    assert (moves(ring), ring.state["landing"]["question"]) == ([], "Was that a move?")
    ring.choose("5, ")
    assert moves(ring) == ["die 5"]
    ring.fault("hub-3", "unplugged")
    ring.place("red-pawn", 26)
    ring.act("die 5")
    ring.fault("hub-3", "none", wait=6)
    assert moves(ring) == ["die 5", "die 5"]


@THROUGH_THE_CHIPS
def test_a_landing_that_cannot_be_saved_is_refused_on_the_display_and_guided_back(ring, monkeypatch):
    def full(*_):
        raise Unavailable("Not saved")

    ring.place("red-pawn", 23)
    with monkeypatch.context() as patch:
        patch.setattr(ring.data.journal, "add_step", full)
        ring.place("blue-pawn", 2)
    assert ring.reads("Not saved") and len(ring.state["guidance"]) == 2


def test_a_game_that_is_taken_up_again_is_laid_out_by_guidance(ring):
    ring.place("red-pawn", 23, wait=3.5)
    ring.start()
    ring.lift("red-pawn")
    assert ring.phone.resume(1).state["guidance"] == ["Red pawn to Harlan Hardware (23)"]


def test_a_pawn_put_back_where_it_was_has_not_moved(ring):
    ring.place("red-pawn", 22)
    ring.place("red-pawn", 20, wait=5)
    assert (moves(ring), ring.state["guidance"], ring.state["landing"]) == ([], [], None)


def test_settle_ms_sets_the_countdown(new_table):
    table = new_table("ring", settle_ms=500)
    table.start(actions=RED_STARTS, dice="real")
    table.place("red-pawn", 23, wait=0.8)
    assert moves(table) == ["die 3"]


def test_the_next_input_commits_a_landing(ring):
    ring.place("red-pawn", 23)
    ring.place("protection", "console")
    assert moves(ring) == ["die 3", "protection"]
    ring.place("blue-pawn", 2)
    ring.press("ok")
    assert moves(ring)[2:] == ["die 2"]


def test_the_next_players_move_commits_the_landing_and_accepts_the_pass(ring):
    ring.place("red-pawn", 23)
    ring.place("blue-pawn", 5, wait=3.5)
    assert moves(ring) == ["die 3", "pass", "die 5"]
    ring.undo()
    assert (moves(ring), ring.state["guidance"]) == (["die 3"], ["Blue pawn to Lexington Office (0)"])


def test_a_phone_overrules_a_landing_or_follows_it(ring):
    ring.place("red-pawn", 23)
    ring.act("die 4")
    assert moves(ring) == ["die 4"]
    assert ring.state["guidance"][0].endswith("(24)")
    ring.act("pass")
    ring.place("blue-pawn", 2)
    ring.act("recruit")
    assert moves(ring) == ["die 4", "pass", "die 2", "recruit"]


@THROUGH_THE_CHIPS
def test_a_pawn_on_a_wrong_square_is_guided_back(ring):
    ring.place("red-pawn", 29, wait=5)
    assert (moves(ring), ring.state["guidance"]) == ([], ["Red pawn to Bulletville (20)"])
    assert ring.state["refused"] and ring.reads("Red pawn to")
    ring.place("red-pawn", 20)
    assert (ring.state["guidance"], ring.state["refused"]) == ([], False)


def test_a_pawn_moved_out_of_turn_changes_nothing(ring):
    ring.place("blue-pawn", 3, wait=5)
    assert (moves(ring), ring.state["guidance"]) == ([], ["Blue pawn to Lexington Office (0)"])
    assert "Red" in ring.state["notice"]


def test_a_knocked_over_pawn_put_back_disturbs_nothing(ring):
    ring.place("red-pawn", 22)
    ring.lift("blue-pawn", wait=1)
    ring.place("blue-pawn", 0)
    ring.place("red-pawn", 23, wait=3.5)
    assert (moves(ring), ring.state["guidance"]) == (["die 3"], [])


def test_a_pawn_sent_to_big_sandy_is_guided_there_while_play_goes_on(ring):
    ring.place("red-pawn", 23)
    ring.tap("rob")
    ring.pick("die 1")
    assert ring.state["guidance"] == ["Red pawn to Big Sandy (10)"]
    ring.place("blue-pawn", 4)
    ring.place("red-pawn", 10)
    ring.place("blue-pawn", 5, wait=3.5)
    assert (moves(ring), ring.state["guidance"]) == (["die 3", "rob", "die 1", "die 5"], [])


def test_a_pawn_that_follows_guidance_after_an_undo_is_not_a_move(ring):
    ring.place("red-pawn", 25, wait=3.5)
    ring.hold("prev")
    ring.choose("Undo")
    for square in (24, 23, 22, 21, 20):
        assert ring.state["guidance"] == ["Red pawn to Bulletville (20)"] or ring.state["landing"]
        ring.place("red-pawn", square, wait=0.6)
    ring.wait(5)
    assert (moves(ring), ring.state["guidance"]) == ([], [])


@THROUGH_THE_CHIPS
def test_a_square_shows_who_holds_it(ring):
    ring.place("red-pawn", 23)
    ring.tap("protection")
    ring.watch()
    (colour,) = ring.lit()["23"]
    assert colour.endswith("0000")


@THROUGH_THE_CHIPS
def test_pieces_that_did_not_move_do_not_arrive_after_a_replug_or_a_restart(ring):
    ring.place("red-pawn", 23, wait=3.5)
    version = ring.state["version"]
    for hub in ("hub-1", "hub-3"):
        ring.fault(hub, "unplugged")
        ring.fault(hub, "none")
    ring.restart()
    ring.wait(5)
    assert (ring.state["version"], ring.state["guidance"], ring.state["landing"]) == (version, [], None)


def test_a_pawn_that_was_moved_while_the_table_was_off_is_guided_and_is_no_move(ring):
    ring.place("red-pawn", 23)
    ring.restart()
    ring.wait(5)
    assert (moves(ring), ring.state["guidance"]) == ([], ["Red pawn to Bulletville (20)"])
    ring.lift("red-pawn", wait=2)
    ring.place("red-pawn", 23, wait=3.5)
    assert moves(ring) == ["die 3"]


@THROUGH_THE_CHIPS
def test_squares_on_a_dead_hub_are_taken_on_trust(ring):
    ring.fault("hub-3", "unplugged")
    assert ring.reads("! Hub 3: check USB cable")
    ring.pick("die 3")
    assert ring.state["guidance"] == ["Red pawn to Harlan Hardware (23)"]
    ring.watch()
    ring.press("ok")
    assert (moves(ring), ring.state["guidance"]) == (["die 3"], [])


def test_a_pawn_that_never_left_needs_no_guidance_back(ring):
    ring.act("die 6", "pass", "die 5")
    ring.follow_guidance()
    ring.fault("hub-4", "unplugged")
    ring.act("die 4")
    assert ring.undo()["guidance"] == []


def test_a_pawn_is_not_taken_to_be_on_a_crowded_square_until_it_is_seen_there(new_table):
    table = new_table("ring")
    table.start(players=4, actions=["die 6", "die 2", "die 1", "die 1"], dice="real")
    table.follow_guidance()
    table.place("green-pawn", 0)
    table.place("blue-pawn", 5)
    table.act("die 5")
    assert "Blue pawn to Lexington Office (0)" in table.state["guidance"]


def test_a_pawn_with_no_tag_is_taken_on_trust(new_table):
    table = new_table("ring", tags={})
    table.start(actions=RED_STARTS, dice="real")
    table.act("die 3")
    assert table.state["guidance"] == ["Red pawn to Harlan Hardware (23)"]
    assert table.act("pass")["guidance"] == []


@pytest.fixture
def thieves(new_table):
    """Glantri with real dice. Red is on 0 and to move; blue is on 20."""
    table = new_table("ring")
    table.start("glantri", actions=["die 6", "die 5", "die 1", "die 2"], dice="real")
    table.place("red-pawn", 0, wait=3.5)
    table.place("blue-pawn", 20, wait=3.5)
    table.follow_guidance()
    assert table.actions[4:] == ["start 0", "start 20"]
    return table


def test_an_odd_total_asks_nothing(thieves):
    thieves.place("red-pawn", 9, wait=3.5)
    roll, *dice = thieves.actions[6:]
    assert (roll, sum(int(die[-1]) for die in dice)) == ("roll", 9)


@THROUGH_THE_CHIPS
def test_an_even_total_asks_only_about_doubles(thieves):
    thieves.place("red-pawn", 8, wait=10)
    assert (thieves.actions[6:], thieves.state["landing"]["question"]) == ([], "Doubles?")
    assert thieves.reads("Doubles?")
    thieves.choose("Doubles")
    assert thieves.actions[6:] == ["roll", "die 4", "die 4"]


def test_a_phone_can_answer_the_question(thieves):
    thieves.place("red-pawn", 8)
    thieves.act(*thieves.state["landing"]["answers"][1]["actions"])
    assert (thieves.actions[6:], thieves.state["guidance"]) == (["roll", "die 4", "die 4"], [])


def test_playing_on_means_no_doubles(thieves):
    thieves.place("red-pawn", 8)
    thieves.tap("buy")
    _, first, second, buy = thieves.actions[6:]
    assert first != second and buy == "buy"
