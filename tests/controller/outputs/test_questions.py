"""What somebody needs in order to answer is on the display, and on the phone, with the question."""

from random import Random

import pytest

import engine
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.screens.answers import Answers, show_choices
from engine.language import LANGUAGES, speaking


def test_a_criminal_sees_every_choice_at_once(table):
    table.start(actions=["die 2", "die 6", "die 3", "pass", "die 1"])
    table.act("adjust red cash +3000")
    table.follow_guidance()
    table.watch()
    assert table.chosen == "Pass"
    for choice in ("Protect $450", "Buy $1,500", "Rob", "Hire one $150", "Pass"):
        assert table.reads(choice)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_choice_of_harlan_roulette_is_ever_scrolled_off(language):
    menus, rng = set(), Random(1)
    for _ in range(30):
        state = engine.new_game("harlan-roulette", 4)
        while state.actor is not None:
            if state.actor != engine.CHANCE:
                with speaking(language):
                    menus.add(tuple(state.menu_steps(action)[0].short for action in state.legal_actions()))
            state.apply(rng.choice(state.legal_actions()))
    assert max(map(len, menus)) == 5
    for labels in menus:
        page = DisplayPage(0, {})
        page.y = 36  # Three rows are left under the bar, the throw and the square's name.
        show_choices(page, Answers(labels, len(labels) - 1))
        assert all(label in page.frame().text for label in labels), labels


def test_an_auction_has_the_lots_value_and_fee_beside_the_bid(table):
    rng = Random(1)
    table.start("glantri", 3, options={"auction_declined": True})
    while "bid" not in (legal := table.state["legal"]):
        table.act("roll" if "roll" in legal else rng.choice([each for each in legal if each != "buy"]))
    table.follow_guidance()
    lot = table.game.city.squares[table.game.question.lot.square]
    figures = f"orth {lot.value:,}, fee {lot.fee:,}"
    for action in ("bid", "add 500", "done", "pass"):
        table.watch()
        assert figures in table.text() and figures in table.state["prompt"]
        table.act(action)
