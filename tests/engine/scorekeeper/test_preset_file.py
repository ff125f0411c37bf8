import re

import pytest

import engine
from engine import DataError
from engine.checks import check_game, check_layout
from engine.datafile import parse_toml
from tests.support.paths import DOCS

GAME = engine.get_game("scorekeeper")
HARBOUR = re.search(r"```toml\n(.*?)```", (DOCS / "games" / "scorekeeper-board.md").read_text("utf-8"), re.S)[1]


def read(text):
    return GAME.board_from(parse_toml(text.encode(), "my.toml"))


def test_the_manuals_preset_has_a_card_for_each_step_and_no_board():
    layout = read(HARBOUR).layout
    assert layout.zones == () and len(layout.pieces) == 6
    assert [card.action for card in layout.cards][:4] == [f"add points {step}" for step in ("+1", "+2", "-1", "-2")]
    assert len(layout.cards) == 2 * 5 + 1


@pytest.mark.parametrize(("written", "dice"), [("d2", (1, 2)), ("6D100", (6, 100)), (" 3 d 8 ", (3, 8))])
def test_dice_are_written_as_players_write_them(written, dice):
    preset = read(HARBOUR.replace("2d6", written))
    assert (preset.dice, preset.sides) == dice


def test_steps_may_come_in_any_order_and_with_a_sign():
    assert read(HARBOUR.replace("[1, 2]", "[5, -1, 1]")).tallies[0].steps == (1, 5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2d6", "7d6", "dice: must be 1 to 6 dice, not 7"),
        ("2d6", "0d6", "dice: must be 1 to 6 dice, not 0"),
        ("2d6", "d1", "dice: must have 2 to 100 sides, not 1"),
        ("2d6", "d101", "dice: must have 2 to 100 sides, not 101"),
        ("2d6", "2d6+1", 'dice: must be written as in "2d6" or "d20", not "2d6+1"'),
        ('dice = "2d6"', "ring = true", "ring: needs dice"),
        ('dice = "2d6"', 'dice = "2d20"\nring = true', "dice: can throw 40"),
        ("highest", "higest", 'wins: "higest" is unknown. Did you mean "highest"?'),
        ("until = 10", "until = 2", "until: The score to play to is 2, which is where the score starts"),
        ("until = 10", "untill = 10", 'untill: is not a known key. Did you mean "until"?'),
        ("until = 10", "knockout = true", "knockout: needs until"),
        ("start = 2", "most = 5", "until: The score to play to is 10, and the score only goes from"),
        ('"coins"', '"Points"', 'counters[2].id: "points" is used twice'),
        ("start = 500", 'label = "POINTS"', 'counters[2].label: "POINTS" is used twice'),
        ("start = 500", "start = 500\nmost = 499", "counters[2].start: must be from"),
        ("start = 500", "least = 0\nmost = 99", "counters[2].steps: has a step of 100, which does not fit"),
        ("[1, 2]", "[6]\nleast = 0\nmost = 10", "counters[1].steps: needs a smaller step than 6"),
        ("[1, 2]", str([*range(1, 10)]), "counters[1].steps: must have at most 8 steps, not 9"),
        ("[1, 2]", "[0, 1]", "counters[1].steps: has a step of 0"),
        ("[1, 2]", "[0.5]", "counters[1].steps[1]: must be a whole number"),
        ("Harbour", "H" * 41, "name: must be at most 40 characters"),
        ("100]", "100]" + "\n[[counters]]" * 23, "counters: must have 1 to 24 counters, not 25"),
        ("[[counters]]", "[[counter]]", 'Did you mean "counters"?'),
    ],
    ids=range(23),
)
def test_a_wrong_preset_gets_its_place_and_cause(old, new, message):
    with pytest.raises(DataError, match=f"^my.toml: .*{re.escape(message)}"):
        read(HARBOUR.replace(old, new))


def test_the_largest_preset_conforms():
    labels = ["End turn", "End the game", *(f"{number} {'W' * 37}" for number in range(10))]
    counters = [
        {"id": f"c{place}", "label": label, "steps": [10**power for power in range(8)], "start": 999_999_999}
        for place, label in enumerate(labels)
    ]
    setup = GAME.set_up(6, board_data={"dice": "6d100", "total": True, "rounds": 2, "counters": counters})
    check_layout(setup.board.layout)
    assert check_game(setup, every=25, bot="steady").winners()
