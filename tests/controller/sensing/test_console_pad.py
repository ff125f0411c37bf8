"""Taps on the console pad, through the real reader driver."""

from itertools import count

import pytest

from controller.devices.reader import PadReader
from tests.support.quick import sweep

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def recruits(table):
    return table.actions.count("recruit")


@pytest.fixture
def shopping(table):
    table.start(actions=ON_A_BUSINESS)
    return table


def test_a_card_left_on_the_pad_acts_once(shopping):
    shopping.place("recruit", on="console")
    shopping.wait(sweep(15, 60))
    assert shopping.state["scores"] == [1350, 1500]


def test_a_flickering_card_acts_once(shopping):
    shopping.place("recruit", on="console")
    shopping.fault("console", "flaky", wait=20)
    assert recruits(shopping) == 1


@pytest.mark.parametrize(("absence", "taps"), [(0.1, 1), (0.22, 1), (0.4, 2)])
def test_a_second_tap_needs_300_ms_of_absence(shopping, absence, taps):
    shopping.place("recruit", on="console")
    shopping.lift("recruit", wait=absence)
    shopping.place("recruit", on="console")
    assert recruits(shopping) == taps


def test_of_two_tags_on_one_pad_the_later_one_arrives(shopping):
    shopping.place("recruit", on="console")
    shopping.place("rob", on="console")
    assert shopping.actions[3:] == ["recruit", "rob"]


def test_a_card_hidden_under_two_tags_does_not_act_when_they_are_lifted(shopping):
    shopping.place("recruit", on="console")
    shopping.place("01020304", on="console")
    shopping.place("05060708", on="console", wait=5)
    shopping.lift("01020304")
    shopping.lift("05060708")
    assert recruits(shopping) == 1


def test_a_card_can_be_tapped_twice_on_a_pad_where_two_tags_lie(shopping):
    shopping.place("01020304", on="console")
    shopping.place("05060708", on="console")
    shopping.tap("recruit")
    shopping.tap("recruit")
    assert recruits(shopping) == 2


@pytest.mark.parametrize("fault", ["unplugged", "deaf"])
def test_a_resting_card_does_not_act_again_after_its_reader_fails(shopping, fault):
    shopping.place("recruit", on="console")
    shopping.fault("console", fault)
    shopping.fault("console", "none")
    assert recruits(shopping) == 1
    shopping.lift("recruit")
    shopping.tap("recruit")
    assert recruits(shopping) == 2


def test_a_card_lying_on_the_pad_at_start_does_not_act(shopping):
    shopping.place("recruit", on="console")
    shopping.restart()
    shopping.wait(2)
    assert shopping.virtual.describe()["pads"]["console"] == [shopping.uid("recruit")]
    assert recruits(shopping) == 1


def test_stickers_that_share_their_first_bytes_are_different_pieces(shopping):
    shopping.phone.name_tag("04A1B2C3D4E580", "recruit")
    shopping.phone.name_tag("04A1B2F7D4E580", "rob")
    shopping.tap("04A1B2C3D4E580")
    shopping.tap("04A1B2F7D4E580")
    assert shopping.actions[3:] == ["recruit", "rob"]


def test_your_own_pawn_rolls(table):
    table.start()
    table.dice.faces = [4]
    table.tap("red-pawn")
    assert table.actions == ["die 4"]


def test_a_player_out_of_turn_is_told_whose_turn_it_is(table):
    table.start()
    version = table.state["version"]
    table.tap("blue-pawn")
    assert (table.state["version"], table.state["notice"]) == (version, "It's Red's turn")
    assert table.reads("It's Red's turn")


def landed(table):
    table.start(dice="button")
    table.dice.faces = [6, 2, 3, 5]
    table.press("roll", "roll", "roll")


def test_a_pawn_tapped_within_a_second_of_a_roll_is_ignored(table):
    landed(table)
    table.tap("red-pawn")
    assert table.actions == ON_A_BUSINESS
    table.tap("red-pawn")
    assert table.actions == [*ON_A_BUSINESS, "pass"]


def test_your_pawn_is_ok_for_whatever_the_menu_shows(table):
    landed(table)
    while not table.chosen.startswith("Rob"):
        table.press("next")
    table.wait(1)
    table.tap("red-pawn")
    assert table.actions[-1] == "rob"


def test_the_next_players_pawn_accepts_the_pass_and_rolls(table):
    landed(table)
    table.wait(1)
    table.tap("blue-pawn")
    assert table.actions == [*ON_A_BUSINESS, "pass", "die 5"]
    assert "Red: Pass (taken as said)" in table.state["notice"]
    assert "Red passes" not in table.state["notice"]
    assert table.undo()["legal"] == [str(action) for action in table.game.legal_actions()]
    assert table.actions == ON_A_BUSINESS


def test_a_pawn_whose_turn_is_not_next_accepts_nothing(table):
    table.start(players=3, actions=["die 6", "die 2", "die 1", "die 3"])
    table.tap("green-pawn")
    assert (table.state["actor"], table.state["notice"]) == (0, "It's Red's turn")


def test_the_roll_button_is_nobodys_gesture_and_skips_no_decision(table):
    landed(table)
    table.press("roll")
    assert table.actions == ON_A_BUSINESS
    assert table.state["notice"].startswith("No throw is due")


@pytest.mark.parametrize(
    ("tag", "reason"),
    [
        ("purchase", "$"),
        ("DEADBEEF", "Unknown tag DEADBEEF"),
        ("moskva", "is not in this game"),
        ("pick queen", "not possible now"),
    ],
)
def test_a_tag_that_means_nothing_changes_nothing_and_says_why(shopping, tag, reason):
    shopping.tap(tag)
    assert shopping.actions == ON_A_BUSINESS
    assert shopping.state["refused"]
    assert reason in shopping.state["notice"]


def test_a_tap_before_any_game_says_so(table):
    table.tap("red-pawn")
    assert table.state["notice"] == "No game has been started"


def test_a_card_left_on_a_dead_pad_does_not_act_in_a_later_turn(shopping):
    shopping.fault("console", "unplugged")
    shopping.place("recruit", on="console")
    shopping.act("pass", "die 1")
    shopping.fault("console", "none")
    assert recruits(shopping) == 0


def test_a_card_at_the_bottom_of_a_pile_at_start_does_not_act_when_it_is_uncovered(shopping):
    for card in ("recruit", "repo", "turf-war"):
        shopping.place(card, on="console")
    shopping.restart()
    for card in ("turf-war", "repo", "recruit"):
        shopping.lift(card)
    assert recruits(shopping) == 1
    shopping.tap("recruit")
    assert recruits(shopping) == 2


def test_a_pawn_tapped_just_after_a_roll_from_a_phone_is_ignored_too(table):
    table.start()
    table.act("roll")
    table.tap("blue-pawn")
    assert len(table.actions) == 1


def test_a_pawn_takes_no_decision_that_guidance_is_hiding(table):
    table.start("chicago-dry")
    table.choose("Skip the set-up")
    version = table.state["version"]
    assert table.reads("OK when moved")
    table.tap(f"{table.state['seats'][table.state['asked']]['colour']}-truck")
    assert (table.state["version"], table.state["guidance"]) == (version, [])


def test_a_pawn_does_not_work_the_tables_menus(shopping):
    shopping.hold("prev")
    shopping.press("next")
    shopping.tap("green-pawn")
    assert shopping.actions == ON_A_BUSINESS


def test_any_action_of_a_game_can_be_a_card(table):
    table.phone.name_tag("0A000001", "Borrow")
    table.phone.name_tag("0A000002", "truck  loop")
    assert [table.phone.tags()[uid] for uid in ("0A000001", "0A000002")] == ["borrow", "truck loop"]


def test_a_card_that_misses_the_first_poll_after_a_start_does_not_act(shopping, monkeypatch):
    shopping.place("recruit", on="console")
    read_tags, polls = PadReader.read_tags, count()

    def every_other_poll(reader):
        uids = yield from read_tags(reader)
        return uids if next(polls) % 2 else frozenset()

    monkeypatch.setattr(PadReader, "read_tags", every_other_poll)
    shopping.restart()
    shopping.wait(2)
    assert recruits(shopping) == 1
