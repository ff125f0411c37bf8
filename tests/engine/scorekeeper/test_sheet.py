"""Cells, mends, teams and endings: S10 to S16 on the rules page."""

import json
from random import Random

import pytest

import engine
from engine import ALL_SEATS, CHANCE, IllegalAction, SetupError
from engine.checks import check_game, check_position, look
from engine.record import record_from, write_record
from engine.score_pad import WAYS_TO_WIN, TypedSheet
from tests.support.quick import sweep
from tests.support.score_sheet import GAME, fill, game, pad, refusal, row, send, values


def test_s10_a_cell_is_its_rounds_change_and_sums_add_to_it():
    state = game("default")
    send(state, "score 1 green points 15", "adjust green points +2", "pay green red points 5", *["pass"] * 3)
    assert values(state, "points", 1) == [5, None, 12]
    assert send(state, "SCORE 1  Green points −3") == ["Green: Points -3 in round 1 (was 12), now -3"]
    assert (state.scores(), state.places(), state.round, state.corrected) == ([5, 0, -3], [1, 2, 3], 2, False)
    send(state, row(state, "points", 1)["cells"][0]["clear"])
    assert (values(state, "points", 1), state.scores()) == ([None, None, -3], [0, 0, -3])


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("score 2 red cash 5", "no round 2"),
        ("score 0 red cash 5", "no round 0"),
        ("score 1 teal cash 5", 'Nobody plays "teal"'),
        ("score 1 red csh 5", 'Did you mean "cash"?'),
        ("score 1 red cash 1.5", "whole number"),
        ("score 1 red cash " + "9" * 5000, "whole number"),
        ("score 1 red cash 5 blue cash -1501", "cannot be below $0"),
        ("score 1 red cash 5 red cash 6", "twice"),
        ("score red cash 5", "as in: score 1 red cash 15"),
        ("call red gold", 'Nobody plays "gold"'),
        ("leave", "as in: leave red"),
    ],
    ids=range(11),
)
def test_wrong_notation_is_refused_whole(notation, reason):
    assert reason in refusal(game("bank"), notation)


def test_s10_a_mend_reopens_a_game_that_ended_with_its_round():
    state = game("hearts")
    fill(state, [110, 5, 10])
    assert send(state, "score 1 red points 11")[1:] == ["The game is not over after all", "Round 2"]
    send(state, "score 1 blue points 105")
    assert (state.actor, state.round, state.winners()) == (None, 1, [2])


def test_s10_a_mend_reopens_a_game_in_the_turn_and_the_throw_where_it_stopped():
    state = game({"until": 10, "at_once": True, "dice": "2d6", "counters": [{"id": "points"}]})
    send(state, "die 1", "die 2", "pass", "die 3", "score 1 red points 10")
    send(state, "score 1 red points 9")
    assert (state.actor, state.asked(), state.chance().thrown) == (CHANCE, 1, 1)


def test_s10_a_mend_can_end_a_game_at_once():
    state = game("catan")
    send(state, *["pass"] * 4, "score 1 green points 8")
    assert (state.winners(), state.ending()) == ([2], "Target")


def test_s10_a_game_that_somebody_ended_stays_ended_and_a_named_winner_stays():
    state = game("default")
    send(state, "score 1 red points 5", "call")
    send(state, "score 1 blue points 6")
    assert state.winners() == [1]
    send(state, "call green")
    send(state, "score 1 red points 50")
    assert (state.winners(), state.places(), state.ending()) == ([2], [2, 3, 1], "Named")
    assert {refusal(state, late) for late in ("adjust red points +1", "leave red", "pass")} == {"The game is over"}


@pytest.mark.parametrize("verb", ["score 1", "adjust"])
def test_s10_a_round_in_one_request_is_not_ended_by_its_first_cell(verb):
    state = game("uno")
    lines = send(state, f"{verb} red points +500", f"{verb} blue points +510", f"{verb} green points +3", "next")
    assert (state.scores(), [line for line in lines if "wins" in line]) == ([500, 510, 3], ["Blue wins with 510"])


def test_s10_a_round_in_one_request_ends_that_round_only_though_somebody_falls_in_it():
    state = game("life", 4)
    fill(state, [-20, -3, -20, -1])
    assert (state.round, state.actor, state.places()) == (2, 1, [3, 2, 3, 1])
    assert [bool(cell["action"]) for cell in row(state, "life")["cells"]] == [False, True, False, True]


@pytest.mark.parametrize(
    "requests",
    [
        [["adjust red life -20", "adjust blue life -25"]],
        [["score 1 red life -20 blue life -25"]],
        [["score 1 red life -20"], ["score 1 blue life -25"]],
    ],
)
def test_s7_the_last_two_can_fall_together(requests):
    state = game("life")
    send(state, "adjust green life -20")
    for actions in requests:
        send(state, *actions)
    assert (state.winners(), state.places()) == ([0, 1], [1, 1, 3])


def test_s11_a_blank_counts_as_0_when_the_round_ends_but_not_for_whoever_has_left():
    state = game("wizard")
    send(state, "leave green", "adjust red bid +1", "adjust red tricks +1")
    assert state.scores() == [30, 0, 0]
    send(state, "pass", "pass")
    assert (state.scores(), state.panel(0).facts[0]) == ([30, 20, 0], ("Bid", "0"))


def test_s13_a_team_has_one_score_and_one_place():
    state = game("first-to", 5, teams=["Owls", "Cats", " owls", "Cats", None])
    fill(state, [12, 15, 9, 4, 20])
    assert (state.scores(), state.winners(), state.places()) == ([21, 19, 21, 19, 20], [0, 2], [1, 4, 1, 4, 3])
    assert pad(state)["own_scores"] == [12, 15, 9, 4, 20]
    assert [(team["name"], team["score"]) for team in pad(state)["teams"]] == [
        ("Owls", 21),
        ("Cats", 19),
        ("Purple", 20),
    ]
    assert (send(state, "call yellow"), state.winners()) == (["Cats win"], [1, 3])


@pytest.mark.parametrize("teams", [["A", "B"], "ABA", ["A", "a", "A"], ["A", "B", 3], ["A", "B", "x" * 41]])
def test_s13_wrong_teams_are_refused(teams):
    with pytest.raises(SetupError):
        game("default", teams=teams)


def test_s13_a_game_whose_rules_know_no_teams_refuses_them():
    other = next(each for each in map(engine.get_game, engine.game_names()) if not each.takes_teams)
    players = other.players[-1]
    with pytest.raises(SetupError, match="not played in teams"):
        other.set_up(players, teams=["A", *["B"] * (players - 1)])


@pytest.mark.parametrize(("call", "winners"), [("call won", [0, 1]), ("call lost", [])])
def test_s15_any_game_can_be_won_or_lost_together(call, winners):
    state = game("default")
    send(state, "add points +5", "leave green", call)
    assert (state.actor, state.winners(), state.cooperative(), state.places()) == (None, winners, True, [1, 1, 3])


def test_s16_whoever_leaves_has_no_turns_and_is_placed_last():
    state = game("first-to")
    send(state, "adjust red points +50", "leave red", "pass", "pass")
    assert (state.actor, state.round) == (1, 2)
    assert "has left" in refusal(state, "call red") and "out already" in refusal(state, "leave red")
    send(state, "adjust green points +1", "call")
    assert (state.winners(), state.places()) == ([2], [3, 2, 1])
    assert "only player" in refusal(game("default", 1), "leave red")


def test_twelve_play_and_a_record_keeps_the_title_and_the_teams():
    setup = GAME.set_up(12, title="  Pub   quiz ", teams=["North", "South", "East"] * 4)
    actions = ["score 1 silver points 7", "adjust teal points +3", "pay navy white points 2", "leave lime", "call"]
    state = setup.start()
    send(state, *actions)
    again = record_from(json.loads(json.dumps(write_record(setup, actions)))).replay()
    assert (again.setup.title, again.winners(), look(again)) == ("Pub quiz", [2, 5, 11], look(state))
    with pytest.raises(SetupError, match="pawns for 6"):
        game("bank-ring", 7)


def test_a_guests_categories_become_a_sheet_in_any_script():
    data = GAME.typed_board(TypedSheet(" Cascadia ", ["Bären", "", "鮭", "鷹", "Baren"], "lowest"))
    state = game(data, 2)
    assert [each["id"] for each in pad(state)["counters"]] == [f"category-{number}" for number in (1, 2, 3, 4)]
    fill(state, [4, 9], [7, 0], [1, 1], [0, -3])
    assert (state.setup.title, state.scores(), state.winners()) == ("Cascadia", [12, 7], [1])
    assert (state.setup.scoring, pad(state)["lowest"]) == ("4 categories", True)


@pytest.mark.parametrize(
    "typed", [TypedSheet("A"), TypedSheet("B", ("Gold",), "named"), TypedSheet("C", ("Gold", "Land"), "lowest", True)]
)
def test_what_a_guest_typed_can_be_read_back(typed):
    assert GAME.typed_sheet(GAME.set_up(2, board_data=GAME.typed_board(typed)).board) == typed


def test_s1_the_first_player_moves_on_past_whoever_has_left():
    state = game("wizard")
    send(state, "leave blue")
    assert pad(state)["next_first"] == 2
    send(state, "next")
    assert (state.actor, pad(state)["order"]) == (2, [2, 0])


def test_a_guests_cooperative_sheet_ends_only_when_they_say_how():
    state = game(GAME.typed_board(TypedSheet("Fireworks", ["Red", "Blue"], "together")), 2)
    fill(state, [3, None], [None, 5])
    assert (state.scores(), list(state.legal_actions())) == ([8, 8], ["call won", "call lost"])


@pytest.mark.parametrize("wins", WAYS_TO_WIN)
@pytest.mark.parametrize("categories", [[], ["Gold", "Land"]])
def test_every_kind_of_guests_sheet_conforms(wins, categories):
    setup = GAME.set_up(3, board_data=GAME.typed_board(TypedSheet("Ours", categories, wins)))
    assert check_game(setup, every=20, bot="steady").actor is None


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (TypedSheet(" "), "Say what you are playing"),
        (TypedSheet("x" * 41), "at most 40"),
        (TypedSheet("A", ["Eggs", "eggs"]), "there twice"),
        (TypedSheet("A", "Eggs"), "must be a list"),
        (TypedSheet("A", [str(number) for number in range(25)]), "room for 24"),
        (TypedSheet("A", wins="higest"), 'Did you mean "highest"?'),
    ],
)
def test_a_guest_is_told_what_is_wrong(typed, reason):
    with pytest.raises(SetupError, match=reason):
        GAME.typed_board(typed)


def worth(cell):
    """A number that is typed after a minus sign is taken off."""
    value = cell["value"] or 0
    return -value if cell["action"].endswith("-") else value


@pytest.mark.parametrize("preset", ["spades", "commander", "darts-501", "wizard", "pandemic", "monopoly", "azul"])
def test_whatever_is_written_the_cells_add_up_and_somebody_who_is_in_has_the_turn(preset):
    rng = Random(preset)
    teams = ["A", "B", "A", "C"] if preset in ("spades", "commander", "darts-501") else None
    state = game(preset, 4, teams=teams)
    ids = [counter["id"] for counter in pad(state)["counters"]]
    for step in range(sweep(30, 120)):
        seat, number = rng.choice(ALL_SEATS[:4]), rng.choice([0, 1, 2, 4, 13, -5, -45, -167, "blank"])
        cell = f"score {rng.randint(1, state.round)} {seat} {rng.choice(ids)} {number}"
        try:
            state.narrate(rng.choices([cell, "pass", f"leave {seat}"], [60, 20, 1])[0])
        except IllegalAction:
            continue
        sheet = pad(state)
        lines = [line["cells"] for line in sheet["grid"] if line["scores"]]
        added = [sum(map(worth, column)) for column in zip(*lines, strict=True)]
        assert added == sheet["own_scores"]
        assert state.actor is None or state.actor in sheet["order"]
        if step % 20 == 0:
            check_position(state)
