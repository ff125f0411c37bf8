"""The scorekeeper at the table: pawns, cards and the four buttons."""

import pytest

from controller.daemon import TableOptions, running_table
from controller.outputs.lights import seat_lights
from controller.play.boards import Boards
from controller.service.owner.lifecycle import Lifecycle
from controller.system import Notifier
from engine import get_game
from hardware.profile_file import load_profile
from tests.support.quick import sweep
from web.table import NewGame


@pytest.fixture
def keep(table):
    def start(preset="default", players=3, **more):
        table.start("scorekeeper", players, options={"board": preset}, **more)
        table.watch()
        return table

    return start


def standing(table):
    return table.state["scores"], table.state["asked"]


def test_it_is_started_from_the_buttons_for_one(table):
    table.choose("New game", "Scorekeeper", "Life totals", "1 player")
    assert not any(item.startswith("Red") for item in table.menu)
    table.choose("Start with", "40", "Start the game")
    assert standing(table) == ([40], 0)


def test_a_pawn_and_cards_score_out_of_turn_and_nothing_is_corrected(keep):
    table = keep()
    table.tap("green-pawn")
    assert table.state["menu"]["title"] == "Green: Points" and table.reads("Green")
    for tag in ("add points +10", "add points +2", "blue-pawn", "add points -1"):
        table.tap(tag)
    assert standing(table) == ([0, -1, 12], 0) and not table.state["view"]["corrected"]
    table.undo()
    assert standing(table) == ([0, 0, 12], 0)


def test_a_card_alone_is_for_the_player_whose_turn_it_is(keep):
    table = keep()
    for tag in ("add points +5", "pass", "add points +1"):
        table.tap(tag)
    assert table.actions == ["add points +5", "pass", "add points +1"]


def test_a_pawn_and_a_few_presses_score(keep):
    table = keep()
    table.tap("blue-pawn")
    table.press("ok")
    table.tap("green-pawn")
    table.press("prev", "prev", "ok", "prev", "prev", "prev", "ok")
    assert standing(table) == ([0, 1, -3], 0)


def test_no_pawn_ends_a_turn_and_roll_does(keep):
    table = keep()
    for pawn in ("red-pawn", "red-pawn", "blue-pawn", "blue-pawn"):
        table.tap(pawn)
    table.press("roll")  # This only lets go of the pick.
    assert table.actions == [] and table.chosen == "End turn"
    table.press("roll")
    assert table.actions == ["pass"]


def test_pawn_pawn_and_a_sum_is_a_payment(keep):
    table = keep("bank")
    for tag in ("green-pawn", "blue-pawn"):
        table.tap(tag)
    assert table.state["menu"]["title"] == "Green pays Blue: Cash" and table.reads("Pays Blue")
    table.tap("add cash +200")
    table.choose("$50")
    assert table.actions == ["pay green blue cash 200", "pay green blue cash 50"]
    assert standing(table) == ([1500, 1750, 1250], 0)


def test_a_third_pawn_starts_again_and_a_pawn_that_is_not_playing_is_named(keep):
    table = keep()
    for tag in ("red-pawn", "green-pawn", "blue-pawn", "orange-pawn"):
        table.tap(tag)
    assert table.state["notice"] == "Nobody plays orange in this game"
    table.tap("add points +1")
    assert table.actions == ["adjust blue points +1"]


def test_a_pick_lapses_unless_its_pawn_lies_on_the_pad(keep):
    table = keep()
    table.tap("blue-pawn")
    table.tap("add points +1")
    table.wait(7)
    table.tap("add points +2")
    table.place("green-pawn", "console")
    table.wait(35)
    table.tap("add points +5")
    assert standing(table) == ([2, 1, 5], 0)


def test_any_sum_is_entered_by_digit_while_a_phone_scores_too(keep):
    table = keep("bank")
    table.choose("Score for", "Blue", "Take a sum off", "-$1…", "-$14…", "-$149…")
    table.act("adjust green cash +5")
    table.press("roll")
    table.choose("-$140…")
    assert table.menu == ["Done: -$140", *(f"-$1,40{digit}…" for digit in "1234567890")]
    table.choose("-$1,407…", "Done")
    assert standing(table) == ([1500, 93, 1505], 0) and table.chosen == "End turn"


def test_a_whole_score_pad_is_filled_in_with_the_buttons(keep):
    table = keep("score-pad", players=2)
    table.choose("Cards: 0", "+10", "Goals", "Add a sum", "+7…", "Done", "End turn", "Board", "+5", "End turn")
    assert table.state["prompt"] == "Red wins with 17"


def test_a_round_is_skipped_and_the_game_is_ended_only_after_asking(keep):
    table = keep()
    table.choose("Next round", "End the game")
    assert (table.state["view"]["round"], table.chosen) == (2, "Not yet")
    table.choose("End the game")
    assert table.state["winners"] == [0, 1, 2]


def test_the_last_round_says_that_it_finishes_the_game_and_asks(table):
    table.start("scorekeeper", players=3, options={"rounds": 2})
    table.choose("Next round")
    assert "Next round" not in table.menu
    table.choose("Finish the game")
    assert (table.state["winners"], table.chosen) == ([], "Not yet")
    table.choose("Finish the game")
    assert table.state["winners"] == [0, 1, 2]


def test_with_dice_a_pawn_only_picks_and_roll_passes_the_dice_on(keep):
    table = keep("bank-ring", players=2)
    table.dice.faces = [3, 4, 1, 1]
    table.tap("red-pawn")
    table.tap("add cash +100")
    table.press("roll", "roll")  # The second press is the same gesture again.
    assert table.actions == ["adjust red cash +100", "die 3", "die 4"]
    table.wait(1)
    table.press("roll")
    assert table.actions[3:] == ["pass", "die 1", "die 1"]


def test_on_the_ring_real_dice_are_read_from_the_pawns(new_table):
    table = new_table("ring")
    table.start("scorekeeper", dice="real", options={"board": "bank-ring"})
    table.follow_guidance()
    table.place("red-pawn", 7, wait=3.5)
    table.place("blue-pawn", 12, wait=0.5)
    table.tap("add cash -200")
    assert table.actions == ["die 4", "die 3", "pass", "die 6", "die 6", "add cash -200"]
    assert standing(table) == ([1500, 1300], 1) and table.state["guidance"] == []


def test_a_preset_of_ones_own_takes_the_place_of_one_that_ships(table, tmp_path):
    (tmp_path / "bank.toml").write_text('game = "scorekeeper"\nname = "Life totals"\n[[counters]]\nid = "gold"')
    Boards(table.folder).install(tmp_path / "bank.toml")
    table.choose("New game", "Scorekeeper", "Life totals (bank)", "2 players", "Start the game", "+1")
    table.restart()
    assert table.actions == ["add gold +1"]


def test_the_league_keeps_each_preset_apart_and_knows_that_the_lowest_may_win(table):
    for preset in ("default", "lowest", "lowest"):
        table.start("scorekeeper", options={"board": preset}, names=["Ann", "Bo"])
        table.act("adjust red points +109", "adjust blue points +4", "call")
    games = table.phone.past.league()["games"]
    found = [(game["title"], game["played"], game["records"]["best_score"]["name"]) for game in games]
    assert found == [("Lowest wins", 2, "Bo"), ("Plain points", 1, "Ann")]


def test_bots_alone_end_a_preset_that_has_no_end(table):
    table.start("scorekeeper", 1)
    table.act(*["pass"] * 20)
    table.phone.seat_bot(0, "sharp")
    table.wait(8)
    assert table.actions[20:] == ["call"]


def test_a_virtual_table_has_the_cards_of_a_preset_that_is_installed_while_it_runs(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "scorekeeper"\n[[counters]]\nid = "gold"\nsteps = [7]')
    options = TableOptions(load_profile("starter"), "starter", tmp_path / "data", virtual=True, playing=True)
    with running_table(options, Lifecycle(), Notifier()) as table:
        assert "add gold +7" not in table.service.tags().values()
        Boards(tmp_path / "data").install(tmp_path / "mine.toml")
        table.service.new_game(NewGame("scorekeeper", 2, {"board": "mine"}))
        assert "add gold +7" in table.service.tags().values()


def test_a_pawn_that_the_players_own_rules_send_somewhere_is_left_there(new_table):
    table = new_table("ring")
    table.start("scorekeeper", dice="real", options={"board": "bank-ring"})
    table.follow_guidance()
    table.place("red-pawn", 7, wait=3.5)
    table.place("red-pawn", 30, wait=3.5)
    table.choose("Leave it there")
    assert table.actions[2:] == ["adjust red-pawn 30"] and table.state["guidance"] == []
    assert not table.state["view"]["corrected"]


def type_in(table, number):
    digits = str(number)
    table.choose(*(f"{digits[: count + 1]}…" for count in range(len(digits)) if number), "Done")


@pytest.mark.parametrize("preset", get_game("scorekeeper").board_names()[:: sweep(4, 1)])
def test_a_sums_first_digit_is_at_most_two_presses_away(keep, preset):
    table = keep(preset, players=4)
    if table.state["legal"] == ["roll"]:
        table.press("roll")
        table.watch()
    table.press(*(["next", "ok"] if table.chosen == "End turn" else ["ok"]))
    assert table.chosen.endswith("1…")


def test_darts_are_typed_as_thrown_and_a_bust_offers_nothing_for_the_turn(table):
    table.start("scorekeeper", options={"board": "darts-501", "start": 61})
    assert not any(item.startswith(("Pay", "+", "Add")) for item in table.menu)
    for throw in (60, 0, 2):
        table.choose(table.chosen)
        type_in(table, throw)
    assert table.state["menu"]["title"].startswith("Bust") and standing(table) == ([1, 61], 0)
    table.choose("Score 0", "Blue")
    type_in(table, 61)
    assert table.state["winners"] == [1]


def test_the_bids_are_typed_in_one_go_and_then_the_tricks(keep):
    table = keep("wizard")
    for first, numbers in (("Red: Bid", (1, 0, 1)), ("Red: Tricks", (1, 0, 0))):
        assert table.chosen == f"{first} ›"
        table.choose(first)
        for number in numbers:
            type_in(table, number)
    assert table.state["scores"] == [30, 20, -10] and table.chosen == "Next round"
    table.choose("Next round")
    assert table.chosen == "Blue: Bid ›"


def test_any_cell_is_mended_with_the_buttons_also_after_the_end(keep):
    table = keep("hearts", players=2)
    table.act("score 1 red points 20 blue points 6", "next", "score 2 red points 1", "call")
    table.choose("Mend the sheet", "Round 1", "Red: 20", "Minus")
    assert table.reads("was 20")
    table.choose("-4…", "Done")
    assert (table.state["scores"], table.state["winners"]) == ([-3, 6], [0])
    table.choose("Mend the sheet", "Round 2", "Red: 1", "Blank")
    assert table.state["scores"] == [-4, 6]


def test_a_sheet_with_no_turns_has_none_to_end_and_lights_no_seat(keep):
    table = keep("hearts")
    table.press("roll")
    assert table.actions == [] and "End turn" not in table.menu and not table.state["refused"]
    assert seat_lights(table.phone.snapshot().status) == {}


def test_a_tie_is_broken_a_player_leaves_and_all_lose_with_the_buttons(keep):
    table = keep()
    table.choose("Somebody is out", "Green leaves", "Green leaves", "End the game", "End the game")
    assert table.state["winners"] == [0, 1]
    table.choose("Blue wins", "Blue wins")
    assert table.state["winners"] == [1]
    keep("pandemic").choose("We all lost", "We all lost")
    table.watch()
    assert table.state["actor"] is None and table.reads("Nobody wins")


def test_at_chess_the_display_is_a_clock_and_roll_switches_it(keep):
    table = keep("chess", players=2, clock={"bank": 180, "increment": 2})
    table.press("roll")
    assert table.state["asked"] == 1 and "Red 3:0" in table.text() and "Material" not in table.text()
