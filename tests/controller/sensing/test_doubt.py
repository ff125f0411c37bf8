"""Where the table cannot be sure what it saw, it may ask. It never loses a move, nor makes one."""

import pytest

from hardware.models.tag import PHONE
from tests.controller.sensing.test_districts import FIRST, FOURTH, THIRD, begin, played, put
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS

pytestmark = BARE_WHEN_QUICK

RED_STARTS = ["die 6", "die 2"]
BLANK = "04AABBCCDDEE01"


@pytest.fixture
def ring(new_table):
    """Real dice. Red is on 20 and to move; blue is on 0."""
    table = new_table("ring")
    table.start(actions=RED_STARTS, dice="real")
    table.follow_guidance()
    return table


@pytest.fixture
def city(new_table):
    """Red's truck has driven to Old Town, and a drop is due."""
    table = begin(new_table("districts"))
    put(table, "red-truck", "old-town")
    return table


@pytest.mark.parametrize("then", ["start", "resume", "bot", "enrol"])
def test_whatever_is_asked_of_the_table_commits_a_landing_first(ring, then):
    ring.place("red-pawn", 23)
    {
        "start": lambda: ring.start("glantri"),
        "resume": lambda: ring.phone.resume(1),
        "bot": lambda: ring.phone.seat_bot(1, "steady"),
        "enrol": lambda: ring.phone.enrol("replace", tag="blue-pawn"),
    }[then]()
    assert ring.phone.record(1)["actions"] == [*RED_STARTS, "die 3"]


def test_a_stray_piece_does_not_stop_a_pawn_that_is_being_counted_along(ring):
    ring.place("red-pawn", 21)
    ring.place("blue-pawn", 33)
    ring.place("red-pawn", 24, wait=3.5)
    assert (ring.actions[2:], ring.state["guidance"]) == (["die 4"], ["Blue pawn to Lexington Office (0)"])


def test_a_pawn_set_on_a_dead_pad_after_play_went_on_is_asked_about(ring):
    ring.fault("4", "unplugged")
    ring.place("red-pawn", 21, wait=4)
    ring.act("pass")
    ring.place("blue-pawn", 4)
    ring.fault("4", "none", wait=8)
    assert (ring.state["landing"]["question"], ring.actions[-1]) == ("Was that a move?", "pass")
    ring.choose("4, ")
    assert (ring.actions[-1], ring.state["guidance"]) == ("die 4", [])


def test_a_doubtful_landing_does_not_count_just_because_people_play_on(ring):
    ring.place("red-pawn", 23)
    ring.restart()
    assert ring.state["landing"]["question"] == "Was that a move?"
    ring.hold("ok")
    assert (ring.actions[2:], ring.state["guidance"]) == ([], ["Red pawn to Bulletville (20)"])


@pytest.mark.parametrize("play_goes_on", [False, True])
def test_guidance_is_back_when_its_hub_returns(ring, play_goes_on):
    ring.act("die 3")
    ring.fault("hub-3", "unplugged")
    if play_goes_on:
        ring.act("pass")
    ring.fault("hub-3", "none", wait=6)
    assert ring.state["guidance"] == ["Red pawn to Harlan Hardware (23)"]
    ring.place("red-pawn", 23)
    assert ring.state["guidance"] == []


@pytest.mark.parametrize("slid_aside", [False, True])
def test_undo_and_redo_do_not_ask_for_a_drink_that_was_never_touched(city, slid_aside):
    city.place(THIRD, "old-town")
    if slid_aside:
        city.lift(THIRD)
    city.undo()
    assert city.redo()["guidance"] == []


def test_a_drink_that_was_taken_back_is_asked_for_by_a_redo(city):
    city.place(THIRD, "old-town")
    city.undo()
    city.lift(THIRD)
    assert city.redo()["guidance"] == ["Red bottle from the truck to Old Town"]


@pytest.mark.parametrize("taken", [THIRD, FOURTH])
def test_either_of_two_like_drinks_can_be_taken_back_and_dropped_again(city, taken):
    city.place(THIRD, "old-town")
    city.place(FOURTH, "old-town")
    city.undo()
    city.lift(taken, wait=2)
    city.press("ok")
    city.place(taken, "old-town")
    assert (played(city)[1:], city.state["guidance"]) == (["drop bottle", "drop bottle"], [])


def test_a_drink_that_people_say_they_took_back_can_be_dropped_again_at_once(city):
    city.place(THIRD, "old-town")
    city.undo()
    city.lift(THIRD, wait=0.4)
    city.press("ok")
    city.place(THIRD, "old-town")
    assert (played(city)[1:], city.state["landing"]) == (["drop bottle"], None)


def test_taking_back_a_drink_from_a_pile_does_not_ask_about_the_truck_under_it(new_table):
    table = begin(new_table("districts"))
    for tag in ("red-truck", THIRD, "red-carboy"):
        table.place(tag, "old-town")
    for _ in range(3):
        table.undo()
    table.lift(THIRD, wait=2)
    assert (played(table), table.state["landing"]) == ([], None)
    assert "Red truck to Goose Island" in table.state["guidance"]


def test_a_token_that_is_uncovered_after_a_restart_does_not_stay_by_itself(new_table):
    city = begin(new_table("districts"), red="jazzman")
    for tag in ("jazzman", "red-truck", FIRST):
        city.place(tag, "goose-island")
        if tag == "jazzman":
            city.undo()  # Setting the Jazzman down again was a move, and is not wanted here.
    city.restart()
    city.lift(FIRST, wait=4)
    assert played(city) == []


def test_a_lost_drink_is_replaced_and_dropped(city):
    city.phone.enrol("replace", tag="red-bottle")
    city.tap(BLANK)
    put(city, BLANK, "old-town")
    assert (played(city)[-1], city.state["guidance"]) == ("drop bottle", [])


def test_whereabouts_that_follow_single_tags_still_open(city):
    zones = {"red-truck": "old-town", "blue-truck": "west-side", "police": "loop", "thug": "levee"}
    zones |= {"jazzman": "goose-island"}
    for colour, district in (("red", "goose-island"), ("blue", "west-side")):
        zones |= {city.uid((f"{colour}-bottle", copy)): district for copy in range(2)}
    city.data.journal.save_whereabouts(1, {"zones": zones, "unsure": []})
    city.restart()
    assert city.state["guidance"] == []
    put(city, FIRST, "old-town")
    assert city.state["guidance"] == ["Red bottle from Old Town to Goose Island"]


def test_a_bots_move_leaves_the_reminders_for_its_earlier_moves(table):
    table.start(players=3, bots=[None, "steady", "steady"])
    table.dice.faces = [1, 6, 2, 3]
    table.press("ok", "roll")
    table.wait(30)
    assert table.state["asked"] == 0
    assert {move["piece"] for move in table.state["moves"]} == {"blue-pawn", "green-pawn"}


def test_an_old_game_is_laid_out_on_a_table_that_senses_no_zones(table):
    table.start(actions=[*RED_STARTS, "die 3"])
    table.start("glantri")
    assert "Red pawn to Harlan Hardware (23)" in table.phone.resume(1).state["guidance"]


@pytest.mark.parametrize(("absence", "taps", "notice"), [(0.4, 1, "Lift it and tap again"), (1.7, 2, "hires")])
def test_a_card_that_has_rested_long_needs_a_long_absence(table, absence, taps, notice):
    table.start(actions=[*RED_STARTS, "die 3"])
    table.place("recruit", on="console", wait=20)
    table.lift("recruit", wait=absence)
    table.place("recruit", on="console")
    assert table.actions.count("recruit") == taps and notice in table.state["notice"]


@pytest.mark.parametrize("enrolling", [False, True])
@THROUGH_THE_CHIPS
def test_a_phone_is_told_once_and_never_enrolled(new_table, enrolling):
    table = new_table(tags={})
    table.start()
    if enrolling:
        table.phone.enrol("start")
    notices = table.loop.notices.serial
    table.place(PHONE.hex(), "console", wait=10)
    assert "cannot be a piece" in table.state["notice"]
    assert (table.loop.notices.serial, table.phone.tags()) == (notices + 1, {})


def test_a_uid_that_starts_like_a_phones_works_once_it_is_enrolled(table):
    table.phone.name_tag("08A1B2C3", "red-pawn")
    table.start()
    table.tap("08A1B2C3")
    assert len(table.actions) == 1


def test_a_replaced_tag_of_the_virtual_table_stays_forgotten(table):
    table.phone.enrol("replace", tag="red-pawn")
    table.tap(BLANK)
    table.restart()
    assert [uid for uid, name in table.phone.tags().items() if name == "red-pawn"] == [BLANK]


def test_the_table_says_who_loses_a_tag_that_is_taken_for_another_pawn(table):
    table.phone.enrol("replace", tag="red-pawn")
    table.tap("blue-pawn")
    assert "Blue pawn will have none" in table.state["notice"]
    table.tap("blue-pawn")
    assert "Blue pawn now has no tag" in table.state["notice"]


def test_two_quick_taps_of_a_new_tag_only_enrol_it(table):
    table.start()
    table.phone.enrol("replace", tag="red-pawn")
    table.tap(BLANK)
    table.tap(BLANK)
    assert (table.phone.tags()[BLANK], table.actions) == ("red-pawn", [])


@pytest.mark.parametrize("forwarded", [THIRD, FOURTH])
def test_a_drink_forwarded_while_its_hub_was_out_is_asked_about(city, forwarded):
    city.place(THIRD, "old-town")
    city.fault("hub-1", "unplugged")
    city.act("drop bottle")
    city.place(FOURTH, "old-town")
    city.press("ok")
    city.place(forwarded, "goose-island")
    city.fault("hub-1", "none", wait=6)
    city.choose("Forward")
    assert (played(city)[-1], city.state["guidance"]) == ("move red bottle old-town goose-island", [])


@pytest.mark.parametrize("dead", ["hub-1", "old-town"])
def test_a_drink_that_was_never_dropped_goes_straight_to_where_it_is_forwarded(city, dead):
    city.act("drop bottle")
    put(city, "red-carboy", "old-town")
    city.fault(dead, "unplugged")
    city.act("move red bottle old-town goose-island")
    assert city.state["guidance"] == ["Red bottle from the truck to Goose Island"]
    assert city.act("pass")["guidance"] == ["Red bottle from the truck to Goose Island"]
    city.place(THIRD, "goose-island")
    city.fault(dead, "none", wait=6)
    assert (city.state["guidance"], city.state["landing"]) == ([], None)


def test_undos_and_redos_on_a_dead_hub_name_one_move_for_a_drink(city):
    for drink in ("red-carboy", "red-barrel"):
        put(city, drink, "old-town")
    put(city, "red-barrel", "goose-island")
    city.choose("Forward")
    city.fault("hub-1", "unplugged")
    city.undo()
    assert city.undo()["guidance"] == ["Red barrel from Goose Island back to the truck"]
    assert city.redo()["guidance"] == ["Red barrel from Goose Island to Old Town"]
    assert city.redo()["guidance"] == []
