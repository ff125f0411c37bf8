"""A thing is explained once, when it first comes up, at a table where somebody is new to the game."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

import engine
from controller.outputs.drawing.font import SMALL
from controller.outputs.drawing.frame import WIDTH
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.explanations import Explanation, explanation_screen
from controller.virtual.replay import replay
from engine.errors import PitbossError
from tests.support.quick import sweep
from tests.support.screens import faults_in

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]
NAMES = ["Ann", "Bob"]


def topic(table):
    return table.state["tip"] and table.state["tip"]["topic"]


def settle(table):
    table.follow_guidance()
    table.watch()


def finish_a_game(table, names):
    table.start(names=names, options={"rounds": 1}, actions=[*ON_A_BUSINESS, "pass", "die 5"])
    assert table.state["winners"]


def test_each_topic_is_given_once_in_a_whole_game(table):
    table.start("glantri", 2, options={"rounds": 30})
    rng, shown = Random(2), [None]
    while table.game.actor is not None and table.state["steps"] < 80:
        if topic(table) not in (None, shown[-1]):
            shown.append(topic(table))
        table.clock.advance(11)
        is_a_throw = table.game.actor == engine.CHANCE
        table.act("roll" if is_a_throw else table.game.setup.game.tactics.steady(table.game, rng))
    assert shown[1:3] == ["goal", "start"] and {"territory", "moskva", "pledge"} <= set(shown)
    assert len(shown) == len(set(shown))


def test_tips_are_for_people_who_have_not_played_this_game_here(table):
    finish_a_game(table, NAMES)
    table.start(names=["bob", "Ann"])
    assert (table.state["tips"], topic(table)) == (False, None)
    table.start(names=["Ann", "Cy"], bots=[None, "steady"])
    assert table.state["tips"] is False
    table.start(names=["Ann", "Cy"])
    assert (table.state["tips"], topic(table)) == (True, "goal")
    table.start("chicago-dry", names=NAMES)
    assert topic(table) == "goal"
    table.start("scorekeeper", names=NAMES)
    assert table.state["tips"] is None


def test_an_old_game_that_cannot_be_read_does_not_stop_a_new_one(table):
    finish_a_game(table, NAMES)
    table.start("chicago-dry")
    with closing(sqlite3.connect(table.folder / "journal.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET names = 'garbage' WHERE id = 1")
    table.start(names=NAMES)
    assert (table.state["game"], table.state["tips"]) == ("harlan-roulette", False)


def test_a_new_name_can_bring_a_newcomer(table):
    finish_a_game(table, NAMES)
    table.start(names=NAMES)
    table.phone.rename(1, "Cy")
    assert topic(table) == "goal"


def test_the_display_shows_the_question_then_the_tip_and_then_the_question_again(table):
    table.start(actions=ON_A_BUSINESS)
    settle(table)
    question = table.text()
    table.wait(3)
    assert table.reads("Protect a business") and table.reads("OK: Pass") and table.reads("Prev: no more tips")
    table.wait(8)
    assert table.text() == question


def test_ok_under_a_tip_answers_at_once(table):
    table.start(actions=ON_A_BUSINESS)
    settle(table)
    table.wait(3)
    table.press("ok")
    assert table.actions[-1] == "pass"


def test_prev_steps_through_the_menu_while_the_question_is_on_the_display(table):
    table.start(actions=ON_A_BUSINESS)
    settle(table)
    table.press("prev")
    assert table.state["tips"] and table.chosen != "Pass"


def test_one_press_switches_them_off_for_this_game_even_after_a_restart(table):
    table.start(actions=ON_A_BUSINESS)
    settle(table)
    version = table.state["version"]
    table.wait(4)
    table.press("prev")
    assert (table.state["tips"], topic(table), table.state["version"]) == (False, None, version)
    table.restart()
    assert (table.state["tips"], topic(table)) == (False, None)
    table.hold("ok")
    table.choose("Turn tips on")
    assert topic(table) == "protection"
    table.phone.switch_tips(False)
    table.start()
    assert topic(table) == "goal"


def test_a_restart_keeps_the_tip_that_is_up_and_repeats_no_other(table):
    table.start(actions=ON_A_BUSINESS)
    table.wait(11)
    table.act("recruit")
    assert topic(table) == "robbery"
    table.wait(2)
    table.restart()
    assert topic(table) == "robbery"


def test_a_tip_goes_with_what_is_undone_and_comes_back_with_it(table):
    table.start(actions=ON_A_BUSINESS[:2])
    table.act("die 3")
    assert topic(table) == "protection"
    table.undo()
    assert topic(table) != "protection"
    table.redo()
    assert topic(table) == "protection"


def test_no_tip_is_spent_on_a_bot(table):
    table.start("chicago-dry", bots=["steady", "steady"])
    table.phone.switch_tips(True)
    assert (table.state["tips"], topic(table)) == (True, None)


def test_there_is_nothing_to_switch_without_a_game(table):
    with pytest.raises(PitbossError, match="No game"):
        table.phone.switch_tips(False)


def test_a_report_replays_prev_under_a_tip_as_the_table_took_it(table):
    table.start(actions=ON_A_BUSINESS)
    settle(table)
    table.wait(4)
    table.press("prev")
    table.press("next", "ok")
    rounds = list(replay(table.phone.report(), "report"))
    assert "Tips are off for this game" in [each.notice for each in rounds]
    assert not any(each.differs for each in rounds)


def test_the_display_says_why_the_winner_won(table):
    table.start(options={"rounds": 1}, actions=[*ON_A_BUSINESS, "rob", "die 6", "die 5"])
    settle(table)
    table.wait(3)
    assert "Red has $1,700, all in cash" in " ".join(table.text().split()) and table.reads("OK: Rematch")


def test_the_marked_character_has_its_power_on_the_display(table):
    table.start("chicago-dry")
    table.phone.set_up("skip")
    for _ in range(2):
        table.act(table.state["legal"][0])
    settle(table)
    table.press("next")
    assert table.reads("2 Thug") and table.reads("Push 2 rival drinks out")


def test_the_goal_follows_the_standings(table):
    table.start("glantri")
    table.phone.set_up("skip")
    table.hold("next")
    table.press("prev")
    assert table.reads("How to win") and "60,000" in table.text()


@pytest.mark.parametrize(
    ("name", "options"),
    [("harlan-roulette", {}), ("glantri", {}), ("chicago-dry", {}), ("chicago-dry", {"sides": "BBBBB"})],
)
def test_every_tip_and_reason_fits_one_page_and_every_caption_one_row(name, options):
    rng, explanations, captions = Random(1), set(), set()
    for number in range(sweep(2, 6)):
        state = engine.new_game(name, 3, options)
        while state.actor is not None:
            if state.asked() is not None:
                explanations |= {Explanation("Tip", "Prev", tip.text, "OK") for tip in state.tips()}
            if state.actor == engine.CHANCE:
                state.apply(state.sample(rng))
                continue
            captions |= {caption.short for action in state.legal_actions() if (caption := state.caption(action))}
            state.apply(state.setup.game.tactics.steady(state, rng) if number else state.sample(rng))
        explanations.add(Explanation("Why?", "", state.why_won(), "OK"))
    too_long = [caption for caption in captions if not SMALL.fits(caption, WIDTH)]
    for explanation in explanations:
        page = DisplayPage(0, {})
        explanation_screen(page, explanation)
        if page.pages > 1 or faults_in(page.frame()):
            too_long.append(explanation.text)
    assert not too_long, "\n".join(too_long)
