"""What the room sees and hears after a step, and what that costs the players."""

import pytest

import engine
from controller.outputs.drawing.frame import Text
from controller.outputs.explanations import UNTIL_SECONDS
from controller.telling.scenes import scenes_of
from engine.views import Line
from tests.support.quick import sweep
from tests.support.screen_tour import LONG_NAMES, tour
from tests.support.screens import faults_in

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def large_figures(table, display="main", seconds=1.0):
    """Each different thing that is written at least 16 pixels high, over a while."""
    seen = []
    for _ in range(round(seconds / 0.05)):
        shapes = table.loop.presenter.outputs.pictures[display].shapes
        seen += [shape.text for shape in shapes if isinstance(shape, Text) and shape.face.height >= 16]
        table.wait(0.05)
    return list(dict.fromkeys(seen))


def test_a_sum_counts_up_large_while_the_seats_purse_counts_down(new_table):
    table = new_table("districts")
    table.start(actions=[*ON_A_BUSINESS, "recruit"])
    assert large_figures(table) == ["-$25", "-$50", "-$75", "-$100", "-$125", "-$150"]
    table.act("recruit")
    assert large_figures(table, "red") == ["$1,325", "$1,300", "$1,275", "$1,250", "$1,225", "$1,200"]
    assert table.reads("-$150", "red") and table.reads("$1,500", "blue", scale=2)


def test_an_undo_takes_the_latest_loss_off_the_seats_display(new_table):
    table = new_table("districts")
    table.start(actions=[*ON_A_BUSINESS, "recruit"])
    table.watch()
    assert table.reads("-$150", "red")
    table.undo()
    assert table.reads("$1,500", "red", scale=2) and not table.reads("-$150", "red")


def test_ok_only_shows_a_question_that_nobody_has_seen(table):
    table.start(actions=ON_A_BUSINESS)
    table.press("ok")
    assert table.actions == ON_A_BUSINESS and table.reads("Pass")
    table.press("ok")
    assert table.actions == [*ON_A_BUSINESS, "pass"]


def test_prev_cuts_to_the_question_and_moves_in_it(table):
    table.start(actions=ON_A_BUSINESS)
    assert table.loop.notices.scene and table.chosen == "Pass"
    table.press("prev")
    assert table.loop.notices.scene is None and table.chosen == table.menu[table.menu.index("Pass") - 1]


def test_roll_a_card_and_a_hold_act_through_a_scene(table):
    table.start()
    table.dice.faces = [6, 2, 3]
    for _ in range(3):
        table.press("roll")
        assert table.loop.notices.scene
    table.place("recruit", on="console")
    assert table.actions == [*ON_A_BUSINESS, "recruit"] and table.loop.notices.scene
    table.hold("ok")
    assert table.reads("Table menu")


def test_three_answers_are_all_shown_with_what_the_player_can_spend(table):
    table.start("glantri", actions=["die 6", "die 5", "die 1", "die 2", "start 0", "start 7", "roll", "die 5", "die 6"])
    table.watch()
    answers = table.loop.snapshot.status.menu.shorts
    assert len(answers) == 3 and table.reads("17,000")
    assert [answer for answer in answers if not table.reads(answer)] == []


def test_holding_next_shows_anybodys_cash_side_holdings_and_sum(table):
    table.start(actions=[*ON_A_BUSINESS, "protection"])
    version = table.state["version"]
    table.hold("next")
    assert table.reads("Blue · Marshal") and table.reads("$1,500", scale=2)
    table.press("prev")
    assert table.reads("Red · Criminal") and table.reads("$1,050", scale=2)
    assert table.reads("+ Protected 450 = $1,500") and table.reads("Holds Harlan Hardware")
    table.press("ok")
    assert table.chosen.startswith("Protected: Harlan Hardware")
    table.press("roll", "prev")
    assert table.reads("Red") and table.reads("Blue")
    table.press("roll")
    assert table.state["version"] == version and not table.loop.console.covers_the_game


def test_news_after_the_end_is_not_hidden_behind_the_winner(table):
    table.start(actions=["die 6", "die 2", "call", "die 3", "recruit", "pass", "die 5"])
    table.watch()
    table.restart()
    assert table.reads("Blue wins")
    table.hold("ok")
    table.choose("Shut down", "Shut down")
    assert table.reads("Shutting down")


def test_nothing_is_drawn_or_sent_while_the_table_is_at_rest(table):
    table.start(actions=ON_A_BUSINESS)
    table.watch()
    table.wait(UNTIL_SECONDS + 1)  # The tip has its one turn.
    shown = []
    table.show = shown.append
    table.wait(20)
    assert shown == []


def test_like_gains_are_one_scene_and_each_scene_has_the_purses_of_its_moment():
    lines = [
        Line("one", 0, short="Payday", cue="gain", amount=150),
        Line("two", 0, short="Payday", cue="gain", amount=300),
        Line("three", 0, short="Fee", cue="loss", amount=-100, other=1),
    ]
    payday, fee = scenes_of(lines, engine.new_game("glantri", 2).layout, (1350, 600))
    assert (payday.amount, payday.before, payday.after) == (450, (1000, 500), (1450, 500))
    assert (fee.before, fee.after) == ((1450, 500), (1350, 600))


@pytest.mark.parametrize(("origin", "zone", "route"), [("38", "1", "38 39 0 1"), ("1", "38", "1 0 39 38")])
def test_a_move_is_counted_the_way_that_it_went(origin, zone, route):
    line = Line("moves", 0, zone, cue="move", piece="red-pawn", origin=origin)
    [scene] = scenes_of([line], engine.new_game("glantri", 2).layout, (0, 0))
    assert scene.route == tuple(route.split())


@pytest.mark.parametrize("name", sweep(engine.game_names()[::2], engine.game_names()))
def test_the_fullest_tables_screens_fit_and_nothing_overlaps(table, name):
    players = engine.get_game(name).players[-1]
    screens = list(tour(table, name, players, LONG_NAMES, steps=45, extras=True, rich=True))
    frames = {screen.page.frame() for screen in screens}
    assert {fault for frame in frames for fault in faults_in(frame)} == set()
    pages = [screen.page.pages for screen in screens if screen.kind != "help"]
    assert pages.count(1) >= 0.95 * len(pages) > 100


def test_setting_the_pawn_down_ends_the_scene_of_its_move(new_table):
    table = new_table("ring")
    table.start(actions=ON_A_BUSINESS)
    assert table.loop.notices.scene.kind == "move"
    table.place("red-pawn", 23)
    assert table.loop.notices.scene is None and table.reads("Harlan Hardware")
