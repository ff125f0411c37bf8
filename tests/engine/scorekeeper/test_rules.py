"""The scorekeeper's rules page, a number at a time."""

import pytest

import engine
from engine import CHANCE, IllegalAction, SetupError
from engine.checks import check_game, check_position, look
from engine.record import record_from, write_record
from engine.simulation import play_game
from tests.support.quick import sweep

GAME = engine.get_game("scorekeeper")
HARBOUR = {
    "name": "Harbour",
    "until": 10,
    "counters": [{"id": "points", "start": 2, "steps": [1, 2]}, {"id": "coins", "start": 500, "steps": [10, 50]}],
}


def game(preset="default", *actions, players=3, **options):
    if isinstance(preset, dict):
        state = engine.new_game("scorekeeper", players, options, board_data=preset)
    else:
        state = engine.new_game("scorekeeper", players, {"board": preset, **options})
    return play(state, *actions)


def play(state, *actions):
    for action in actions:
        state.apply(action)
    check_position(state)
    return state


def told(state, action):
    return [line.text for line in state.narrate(action)]


def refusal(state, action):
    before = look(state)
    with pytest.raises(IllegalAction) as refused:
        state.apply(action)
    assert look(state) == before
    return str(refused.value)


def test_s1_red_is_asked_and_has_each_step_both_ways():
    state = game(HARBOUR)
    adds = [f"add points {change}" for change in ("+1", "+2", "-1", "-2")]
    adds += [f"add coins {change}" for change in ("+10", "+50", "-10", "-50")]
    assert (state.actor, list(state.legal_actions()), list(state.table_actions())) == (0, [*adds, "pass"], ["call"])


def test_s1_turns_go_round_and_the_sheet_has_a_row_for_each_round():
    state = game(HARBOUR, "add points +2", "pass", "add coins -50", "pass", "add points -1")
    assert (state.actor, state.round) == (2, 1)
    play(state, "pass", "adjust blue points +5", "pay blue green points 3")
    assert (state.actor, state.round, state.scores()) == (0, 2, [4, 4, 4])
    sheet = [(row.label, row.changes) for row in state.score_pad().sheet]
    assert sheet == [("Start", (2, 2, 2)), ("Round 1", (2, 0, -1)), ("Round 2", (0, 2, 3))]


def test_s1_a_long_sheet_adds_up_its_early_rounds():
    state = game("default", *["add points +1", "pass"] * 70, players=1)
    sheet = state.score_pad().sheet
    assert (len(sheet), sheet[0].label, sheet[0].changes, sheet[-1].label) == (61, "Up to round 11", (11,), "Round 71")


def test_s2_anyone_scores_any_sum_and_nothing_is_marked_as_corrected():
    state = game(HARBOUR)
    assert told(state, "Adjust GREEN coins -1234") == ["Green: Coins -1,234, now -734"]
    assert (state.actor, state.corrected, state.scores()) == (0, False, [2, 2, 2])


def test_s2_a_counter_stays_within_its_limits():
    state = game("bank", "adjust red cash -1490")
    assert "add cash -10" in state.legal_actions() and "add cash -20" not in state.legal_actions()
    assert refusal(state, "add cash -20").startswith("Cash can only be from $0")
    assert refusal(state, "adjust red cash -11") == "Red can pay $10 at most, not $11"
    assert "adjust red cash +7" in refusal(state, "add cash +7")


def test_s3_a_payment_moves_its_sum_out_of_turn():
    state = game("bank")
    (line,) = state.narrate("PAY green  blue cash 1500")
    assert (line.text, line.seat, line.other, line.amount) == ("Green pays Blue $1,500", 2, 1, -1500)
    assert (state.actor, state.scores()) == (0, [1500, 3000, 0])


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("pay red blue cash 1501", "Red can pay $1,500 at most"),
        ("pay red red cash 5", "from one player to another"),
        ("pay red yellow cash 5", 'Nobody plays "yellow"'),
        ("pay red blue csh 5", 'Did you mean "cash"?'),
        *((f"pay red blue cash {sum_}", "above 0") for sum_ in ("0", "-5", "1.5", "²", "9" * 5000)),
        ("pay", "as in: pay red blue cash 5"),
    ],
    ids=range(10),
)
def test_s3_a_wrong_payment_is_refused_whole(notation, reason):
    assert reason in refusal(game("bank"), notation)


def test_s3_nobody_is_paid_past_the_limit_or_after_the_end():
    state = game({"counters": [{"id": "cards", "start": 4, "most": 5}]})
    assert refusal(state, "pay red blue cards 2") == "Blue can take 1 at most, not 2"
    assert refusal(play(state, "call"), "pay red blue cards 1") == "The game is over"


def test_s4_a_turn_starts_with_its_throw_and_people_score_meanwhile():
    state = game({**HARBOUR, "dice": "2d20", "throw_again": True})
    assert (state.actor, state.asked(), len(state.legal_actions())) == (CHANCE, 0, 20)
    play(state, "die 20", "adjust blue points +1", "pay red blue coins 5")
    assert told(state, "die 7") == ["Red throws 27"]
    play(state, "again", "die 1", "die 1", "pass")
    assert (state.actor, state.asked(), state.scores()) == (CHANCE, 1, [2, 3, 2])


def test_s5_a_landing_is_read_as_the_throw():
    state = game("bank-ring", "adjust red-pawn 36")
    assert [state.meanings("red-pawn", "36", zone) for zone in ("37", "9")] == [[], []]
    assert state.meanings("blue-pawn", "0", "5") == []
    (meaning,) = state.meanings("red-pawn", "36", "3")
    play(state, *meaning)
    assert state.placement() == {"3": {"red-pawn": 1}, "0": {"blue-pawn": 1, "green-pawn": 1}}
    assert not state.corrected


def test_s6_the_round_is_played_out_and_a_later_player_may_overtake():
    state = game(HARBOUR)
    assert told(state, "adjust red points +8")[-1] == "Red reaches 10. This is the last round"
    play(state, "pass", "pass", "adjust green points +9")
    assert (state.actor, state.stage()) == (2, "Last round")
    assert told(state, "pass") == ["Green wins with 11"]
    assert (state.winners(), state.ending()) == ([2], "Target")


def test_s6_a_slip_that_is_taken_back_ends_nothing():
    state = game(HARBOUR, "adjust red points +80", "adjust red points -79", "pass", "pass", "pass")
    assert (state.actor, state.round) == (0, 2)


def test_s6_a_score_may_count_down():
    state = game("lowest", "adjust blue points -502", "pass", "pass", "pass", start=501, until=0)
    assert (state.winners(), state.ranking()) == ([1], [1, 0, 2])


def test_s6_the_score_pad_adds_its_categories_and_ends_after_one_round():
    state = game("score-pad", "add board +10", "pass", "add cards +5", "adjust blue goals +7", "pass", players=2)
    assert (state.scores(), state.winners(), state.ending()) == ([10, 12], [1], "Total")
    assert [(row.label, row.changes) for row in state.score_pad().sheet[:2]] == [("Board", (10, 0)), ("Cards", (0, 5))]


def test_s7_whoever_is_out_has_no_turns_and_the_last_one_in_wins():
    state = game("life", "adjust blue life -20", "pass")
    assert state.actor == 2 and state.panel(1).out
    assert told(state, "adjust blue life +1")[-1] == "Blue is back in"
    play(state, "adjust green life -25")
    assert (state.actor, state.round) == (0, 2)
    play(state, "adjust red life -20")
    assert (state.winners(), state.ending()) == ([1], "Knockout")


def test_s8_calling_ends_it_at_once_and_equal_scores_share():
    state = game("lowest", "add points +5", "call")
    assert (state.winners(), state.prompt().text) == ([1, 2], "Blue and Green share the win with 0")


@pytest.mark.parametrize(
    ("preset", "options"), [("life", {"until": 20}), ("bank", {"start": -1}), ("bank", {"until": -5})]
)
def test_options_that_do_not_go_with_the_preset_are_refused(preset, options):
    with pytest.raises(SetupError):
        game(preset, **options)


def test_a_record_keeps_its_preset_and_what_is_in_no_list():
    state = game(HARBOUR)
    actions = ["add points +1", "pay red blue coins 75", "adjust green points +3"]
    assert look(record_from(write_record(state.setup, actions)).replay()) == look(play(state, *actions))


@pytest.mark.parametrize("preset", GAME.board_names()[:: sweep(4, 1)])
def test_every_preset_conforms_and_is_simulated_to_an_end(preset):
    for players in (1, 3):
        setup = GAME.set_up(players, {"board": preset})
        assert check_game(setup, seed=players, every=40, bot="steady").winners()
        assert play_game(setup, ["random", "sharp"], 0, 0).winners


@pytest.mark.parametrize(
    ("preset", "options", "winner"),
    [
        ("first-to", {"start": 301, "until": 0}, 0),
        ("first-to", {"start": 301}, 0),
        ("default", {"until": -100}, 0),
        ("lowest", {"start": 301, "until": 0}, 0),
        ({"until": 0, "counters": [{"id": "fuel", "start": 50}]}, {}, 1),
        ({"until": 0, "counters": [{"id": "fuel", "start": 50}]}, {"start": 301}, 1),
    ],
)
def test_s9_options_that_turn_a_race_downward_make_the_lowest_score_win(preset, options, winner):
    state = game(preset, players=2, **options)
    counter = state.preset.tallies[0].id
    play(state, f"adjust blue {counter} -45", f"adjust red {counter} -301", "pass", "pass")
    assert (state.winners(), state.ranking()[0], state.setup.lowest_wins) == ([winner], winner, winner == 0)


def test_s9_a_race_upward_from_another_start_is_still_won_by_the_highest():
    assert game("first-to", "adjust red points +30", "pass", "pass", players=2, start=-5).winners() == [0]
