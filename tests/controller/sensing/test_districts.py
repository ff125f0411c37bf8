"""Chicago Dry by hand, on nine drop spots."""

import pytest

from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS

pytestmark = BARE_WHEN_QUICK

# Tiles t1 to t9 tie three ways, and triangles are drawn: west-side/loop and old-town/gold-coast are barred.
DRAWS = [*(f"tile t{number}" for number in range(1, 10)), "symbol triangle", "order red", "order blue"]
FIRST, SECOND, THIRD, FOURTH = (("red-bottle", copy) for copy in range(4))


def put(table, tag, district):
    """Sets a piece on the drop spot, and slides it aside."""
    table.place(tag, district)
    table.lift(tag)


def begin(table, red="queen", blue="mayor"):
    """Red's truck and two bottles are on goose-island, blue's on west-side, and red acts first."""
    table.start("chicago-dry", actions=DRAWS)
    for token, district in (("police", "loop"), ("thug", "levee"), ("jazzman", "goose-island")):
        put(table, token, district)
    for colour, district in (("red", "goose-island"), ("blue", "west-side")):
        for tag in (f"{colour}-truck", (f"{colour}-bottle", 0), (f"{colour}-bottle", 1)):
            put(table, tag, district)
    assert table.state["guidance"] == []
    table.tap(f"pick {red}")
    table.tap(f"pick {blue}")
    table.begun = len(table.actions)
    return table


def played(table):
    return table.actions[table.begun :]


@pytest.fixture
def city(new_table):
    return begin(new_table("districts"))


def test_set_up_is_guided(new_table):
    table = new_table("districts")
    table.start("chicago-dry", actions=DRAWS)
    assert set(table.state["guidance"]) == {"Police to Loop", "Thug to Levee", "Jazzman to Goose Island"}
    put(table, "red-truck", "old-town")
    assert "2 × Red bottle from the truck to Old Town" in table.state["guidance"]


@THROUGH_THE_CHIPS
def test_leds_show_where_the_truck_may_go(city):
    city.act("truck old-town")
    put(city, "red-truck", "old-town")
    assert "old-town" in city.lit()
    assert "levee" not in city.lit()


def test_an_illegal_placement_says_why_and_changes_nothing(city):
    put(city, "red-truck", "old-town")
    put(city, "red-carboy", "old-town")
    put(city, THIRD, "old-town")
    put(city, THIRD, "gold-coast")
    assert played(city)[-1] in ("drop bottle", "move red bottle old-town gold-coast")
    before = played(city)
    put(city, "blue-truck", "levee")
    assert played(city) == before
    assert city.state["guidance"] == ["Blue truck to West Side"]


def test_a_barrier_is_named(new_table):
    city = begin(new_table("districts"), red="jazzman", blue="mayor")
    put(city, "red-truck", "old-town")
    put(city, "red-carboy", "old-town")
    put(city, THIRD, "old-town")
    put(city, THIRD, "gold-coast")
    assert "Barrier between" in city.state["notice"]
    assert city.state["guidance"] == ["Red bottle from Gold Coast to Old Town"]
    put(city, THIRD, "west-side")
    assert (played(city)[-1], city.state["guidance"]) == ("move red bottle old-town west-side", [])


@pytest.mark.parametrize("restart", [False, True])
def test_a_drink_from_the_truck_is_told_from_one_off_a_district(city, restart):
    put(city, FIRST, "old-town")
    city.act("pass")
    put(city, "red-truck", "old-town")
    if restart:
        city.restart()
    put(city, SECOND, "old-town")
    assert city.state["guidance"] == ["Red bottle from Old Town to Goose Island"]
    put(city, SECOND, "goose-island")
    put(city, THIRD, "old-town")
    assert played(city) == ["move red bottle goose-island old-town", "pass", "truck old-town", "drop bottle"]
    assert city.state["guidance"] == []


def test_drinks_slid_about_or_piled_up_are_not_moves(city):
    put(city, "red-truck", "old-town")
    city.place(THIRD, "old-town")
    city.lift(THIRD)
    for tag in (THIRD, "red-truck"):
        city.place(tag, "old-town")
    city.place("red-barrel", "old-town")
    city.lift("red-truck")
    city.lift("red-barrel")
    assert (played(city), city.state["guidance"]) == (["truck old-town", "drop bottle", "drop barrel"], [])


def test_an_undone_drop_goes_back_to_the_truck_and_can_be_dropped_again(city):
    put(city, "red-truck", "old-town")
    put(city, THIRD, "old-town")
    assert city.undo()["guidance"] == ["Red bottle from Old Town back to the truck"]
    city.press("ok")
    assert (played(city), city.state["guidance"]) == (["truck old-town"], [])
    city.restart()
    put(city, THIRD, "old-town")
    assert (played(city), city.state["guidance"]) == (["truck old-town", "drop bottle"], [])


def test_if_another_bottle_went_back_to_the_truck_the_table_asks(city):
    put(city, FIRST, "old-town")
    city.act("pass")
    put(city, "red-truck", "old-town")
    put(city, THIRD, "old-town")
    city.undo()
    put(city, FIRST, "old-town")
    assert city.state["landing"]["question"] and city.chosen == "Not a move"
    city.choose("On the truck")
    assert (played(city)[-1], city.state["guidance"]) == ("drop bottle", [])


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("second", [FOURTH, "red-barrel"])
def test_a_drink_taken_straight_to_a_neighbour_is_forwarded_once_the_second_is_down(city, second, restart):
    put(city, "red-truck", "old-town")
    put(city, THIRD, "west-side")
    assert (played(city)[1:], city.state["guidance"]) == (["drop bottle"], [])
    if restart:
        city.restart()
    put(city, second, "old-town")
    assert played(city)[3:] == ["move red bottle old-town west-side"]
    assert city.state["guidance"] == []


def test_a_push_with_the_thug_untouched_implies_that_he_stayed(new_table):
    city = new_table("districts")
    city.start("chicago-dry", actions=[*DRAWS, "truck goose-island", "truck levee", "pick thug", "pick mayor"])
    city.follow_guidance()
    city.begun = len(city.actions)
    on_levee = next(uid for uid in city.virtual.describe()["pads"]["levee"] if city.stickers[uid] == "blue-bottle")
    put(city, on_levee, "chinatown")
    assert played(city) == ["thug levee", "move blue bottle levee chinatown"]


def test_a_drop_from_a_phone_is_guided_and_the_drink_that_follows_is_not_a_second_drop(city):
    city.act("truck old-town", "drop bottle")
    assert city.state["guidance"] == ["Red truck to Old Town", "Red bottle from the truck to Old Town"]
    put(city, "red-truck", "old-town")
    put(city, FOURTH, "old-town")
    assert (played(city), city.state["guidance"]) == (["truck old-town", "drop bottle"], [])


@THROUGH_THE_CHIPS
def test_each_district_shows_its_leader(city):
    city.act("truck old-town", "drop bottle")
    city.follow_guidance()
    lit = city.lit()
    (red,), (blue,) = lit["goose-island"], lit["west-side"]
    assert red.endswith("0000") and blue.startswith("#00")


def test_a_drink_set_on_a_dead_pad_and_entered_by_phone_is_not_dropped_twice(city):
    put(city, "red-truck", "old-town")
    city.fault("old-town", "unplugged")
    city.place(THIRD, "old-town")
    city.act("drop bottle")
    city.press("ok")
    city.fault("old-town", "none")
    assert (played(city), city.state["guidance"]) == (["truck old-town", "drop bottle"], [])
