"""Keeping score with the buttons, pawns and cards, while phones change the same sheet."""

import pytest


def start(table, preset, players=3, **more):
    table.start("scorekeeper", players, options={"board": preset}, **more)
    let_it_settle(table)


def let_it_settle(table):
    table.watch()
    table.wait(1)


def test_roll_leads_back_from_a_pick_that_has_had_its_score(table):
    start(table, "hearts")
    table.tap("blue-pawn")
    table.choose("5…", "Done")
    let_it_settle(table)
    table.press("roll")
    assert "Next round" in table.menu


def test_roll_ends_no_turn_after_a_throw_at_darts_was_mended_by_pawn(table):
    start(table, "darts-501", actions=["score 1 red points -60", "pass"])
    table.tap("red-pawn")
    table.choose("5…", "Done")
    let_it_settle(table)
    table.press("roll")
    assert table.state["asked"] == 1


def test_next_round_skips_nobodys_turn_after_a_phone_has_knocked_a_player_out(table):
    start(table, "life", 4)
    while table.chosen != "Next round":
        table.press("next")
    table.act("adjust green life -20")
    let_it_settle(table)
    table.press("ok")
    assert (table.game.round, table.state["asked"]) == (2, 0)


def test_a_menu_that_was_stepped_through_offers_no_cell_that_a_phone_has_filled(table):
    start(table, "hearts")
    table.press("next", "prev")
    table.act("score 1 red points 5")
    let_it_settle(table)
    assert table.chosen == "Blue: Points ›"


def test_the_rest_of_a_blow_that_knocked_a_player_out_does_not_hit_the_next(table):
    start(table, "life", actions=["adjust red life -16"])
    for tag in ("red-pawn", "add life -5", "add life -2"):
        table.tap(tag)
    table.press("roll")
    assert (table.state["scores"], table.state["asked"]) == ([-3, 20, 20], 1)


def test_the_pass_card_does_not_end_a_game_that_has_no_turns(table):
    start(table, "wingspan", 2)
    for _ in range(2):
        table.tap("pass")
    assert table.actions == [] and table.state["notice"] == "This game has no turns to end"


def test_a_shared_counter_is_told_and_offered_with_everybodys_total(table):
    start(table, "pandemic", actions=["adjust green outbreaks +5", "add outbreaks +1"])
    assert table.state["log"][-1]["text"] == "Red: Outbreaks +1, now 6"
    assert "Outbreaks: 6 ›" in table.menu


@pytest.mark.parametrize(
    ("preset", "actions", "words"),
    [
        ("chess", ["call blue"], "The win goes to Blue"),
        ("life", ["adjust red life -5", "adjust blue life -20"], "Red: Life -5, now 15. Blue: Life -20, now 0"),
    ],
)
def test_undo_says_all_that_it_takes_back(table, preset, actions, words):
    start(table, preset)
    table.act(*actions)
    assert table.state["undo"] == words


def test_undo_names_the_next_round_and_not_the_blanks_that_it_counted(table):
    start(table, "wizard", actions=["score 1 red bid 1", "score 1 blue bid 0", "score 1 blue tricks 1"])
    table.act("next")
    assert table.state["undo"] == "Red: Next round"


def test_ending_a_game_early_first_says_who_would_win(table):
    start(table, "hearts", actions=["score 1 red points 4", "score 1 blue points 9"])
    [ending] = [each for each in table.state["view"]["score_pad"]["endings"] if each["kind"] == "end"]
    assert ending["result"] == "Green wins with 0"
    table.choose("End the game")
    assert table.reads("Green wins with 0")
    table.choose("End the game")
    assert table.state["prompt"] == ending["result"]


def test_next_round_asks_first_only_where_blanks_would_score(table):
    start(table, "spades", actions=["score 1 red bid 4"])
    table.choose("Next round")
    assert (table.game.round, table.chosen) == (1, "Not yet") and "Count blanks as 0?" in table.text()
    table.choose("Next round")
    assert table.game.round == 2
    let_it_settle(table)
    table.choose("Next round")
    assert table.game.round == 3


def test_a_game_in_which_nobody_scored_sets_no_best_score(table):
    start(table, "chess", 2, names=["Ann", "Cy"], actions=["call blue"])
    assert "best_score" not in table.phone.past.league()["games"][0]["records"]


def test_a_preset_that_was_never_played_opens_on_two_players(table):
    table.choose("New game", "Scorekeeper", "Azul")
    assert table.chosen == "2 players"


def test_a_new_game_is_offered_the_presets_own_figures(table):
    options = table.phone.options("scorekeeper", 4, "hearts")
    assert [dict(option.choices)[option.default] for option in options] == ["100 (usual)", "No limit", "0 (usual)"]


def test_a_clock_waits_after_a_power_cut_before_the_first_move(table):
    start(table, "chess", 2, clock={"bank": 60})
    table.restart()
    table.wait(20)
    assert table.state["clock"]["paused"] and table.loop.games.timekeeper.face().left == (60, 60)
