import pytest

from web.table import Refused


@pytest.fixture
def bare(new_table):
    table = new_table("starter", tags={})
    table.hold("ok")
    table.choose("Tags", "Enrol Harlan Roulette")
    return table


def wanted(table):
    return table.state["enrolling"]["tag"]


def test_the_table_asks_for_each_piece_in_turn(bare):
    assert bare.reads("Tap: Red pawn")
    bare.tap("0A000001")
    bare.choose("Skip it")
    bare.tap("0A000002")
    bare.choose("Stop")
    bare.restart()
    assert bare.phone.tags() == {"0A000001": "red-pawn", "0A000002": "green-pawn"}
    bare.start()
    bare.tap("0A000001")
    assert len(bare.actions) == 1


def test_going_back_takes_a_tap_back(bare):
    bare.tap("0A000001")
    bare.choose("Go back one")
    bare.tap("0A000002")
    assert bare.phone.tags() == {"0A000002": "red-pawn"}


def test_a_tag_tapped_twice_is_not_two_pieces(bare):
    for _ in range(3):
        bare.tap("0A000001")
    assert (bare.phone.tags(), wanted(bare)) == ({"0A000001": "red-pawn"}, "blue-pawn")


def test_a_tag_in_use_changes_its_name_only_at_a_second_tap(bare):
    bare.phone.name_tag("0A000001", "rob")
    bare.tap("0A000001")
    assert "in use as rob" in bare.state["notice"] and bare.phone.tags() == {"0A000001": "rob"}
    bare.tap("0A000001")
    assert bare.phone.tags() == {"0A000001": "red-pawn"}


def test_games_share_their_pawns(bare):
    bare.tap("0A000001")
    bare.phone.enrol("start", "glantri")
    assert wanted(bare) == "blue-pawn"


def test_chicago_drys_64_drinks_take_one_tap_each(bare):
    bare.phone.enrol("start", "chicago-dry")
    taps = 0
    while bare.state["enrolling"]:
        if wanted(bare).endswith(("-bottle", "-carboy", "-barrel")):
            taps += 1
            bare.place(f"0B0000{taps:02X}", "console", wait=0.12)
            bare.lift(f"0B0000{taps:02X}", wait=0)
        else:
            bare.phone.enrol("skip")
    assert taps == len(bare.phone.tags()) == 64


def test_a_lost_piece_is_replaced_mid_game(table):
    table.start()
    table.hold("ok")
    table.choose("Tags", "Replace a lost piece", "Harlan Roulette", "Red pawn")
    table.tap("0A000001")
    assert (table.actions, table.state["enrolling"]) == ([], None)
    table.tap("red-pawn")
    assert table.state["notice"].startswith("Unknown tag")
    table.tap("0A000001")
    assert len(table.actions) == 1


def test_a_misspelt_name_or_a_bad_uid_is_refused(table):
    with pytest.raises(Refused, match='Did you mean "red-pawn"'):
        table.phone.name_tag("0A000001", "red-pwan")
    with pytest.raises(Refused, match="4, 7 or 10 bytes"):
        table.phone.name_tag("0A0000", "red-pawn")


def test_an_enrolment_ends_with_a_new_game_or_when_it_is_forgotten(bare):
    bare.start()
    assert bare.state["enrolling"] is None
    bare.phone.enrol("start")
    bare.clock.advance(601)
    bare.wait(1)
    assert bare.state["enrolling"] is None


def test_an_enrolment_ends_when_it_is_left_open_but_not_for_the_rest_before_it(new_table):
    table = new_table("starter", tags={})
    table.clock.now += 700
    table.wait(1)
    table.phone.enrol("start", "harlan-roulette")
    table.wait(2)
    assert wanted(table) == "red-pawn"
    table.clock.now += 700
    table.wait(1)
    assert table.state["enrolling"] is None
