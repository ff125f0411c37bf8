"""What a press of a button asks for. Each intent is handled before the next is worked out."""

from collections.abc import Iterator
from typing import Final

from controller.console.console import Console
from controller.console.menu import Menu
from controller.console.menus.help import help_menu, is_helpful
from controller.console.menus.standings import standings_menu
from controller.console.menus.table import table_items, table_menu
from controller.console.menus.undo import undo_menu
from controller.console.scoring import next_turn
from controller.console.table_state import TableState
from controller.events import Press
from controller.intents import Act, Enrol, Intent, Settle, SkipShowing, StepSetUp, SwitchTips, TurnLesson
from controller.play.games import refuse_for_bot
from engine import ROLL

TURNS: Final = {"next": "next", "prev": "back", "roll": "close"}
"""What each button does to a lesson. OK takes the marked item, as it does in any menu."""


def meaning_of_press(press: Press, console: Console, table: TableState, under_a_tip: bool) -> Iterator[Intent]:
    """`under_a_tip` says that the main display is showing a tip, which offers Prev as the way to stop them."""
    landing, question_was_hidden = table.board.landing, console.a_scene_hides_the_menu
    results_were_showing = table.notices.showing is not None
    console.touch()
    if table.notices.scene:
        yield SkipShowing()
    if press == Press("prev") and under_a_tip:
        yield SwitchTips(on=False)
    elif press.held:
        yield Settle()
        console.open(_menu_behind(press.button, console, table))
    elif console.shows_a_lesson and press.button in TURNS:
        yield TurnLesson(TURNS[press.button])
    elif press.button == "roll":
        yield from _roll(console, table, results_were_showing)
    elif question_was_hidden and press.button == "ok":
        return  # Nobody has seen the question yet, so this only shows it.
    elif landing and landing.question is None:
        yield Settle()
    elif press.button == "ok":
        yield from console.answer_the_screen()
    else:
        console.menu.step(1 if press.button == "next" else -1)


def _menu_behind(held: str, console: Console, table: TableState) -> Menu:
    if held == "prev":
        return undo_menu(table)
    if held == "next":
        return standings_menu(table)
    match, marked = table.games.match, console.marked_choice
    if match is None or not (console.is_choosing and marked and marked.action and is_helpful(match)):
        return table_menu(table, marked)
    # Somebody who has stepped to one of the game's choices wants to know about it. The table's items follow.
    explained = help_menu(match, marked)
    explained.items = [*explained.items, *table_items(table)]
    return explained


def _roll(console: Console, table: TableState, results_were_showing: bool) -> Iterator[Intent]:
    """Outside the game's own throws, Roll is the way back."""
    match = table.games.match
    if console.go_back():
        return
    if table.enrolment.current:
        yield Enrol("stop")
    elif match is None:
        yield from console.ok()
    elif console.set_up.view and ROLL not in match.legal:
        yield StepSetUp("back")
    elif console.scoring.roll_drops_the_pick():
        console.scoring.drop_the_pick()
    elif (pad := console.scoring.pad()) and not pad.turns:
        return  # There is no turn to end, and a press too many on the way out of a menu must do nothing.
    elif pad and not table.board.landing and (ending := next_turn(match)):
        if not console.has_just_rolled:
            refuse_for_bot(match)
            yield from console.choose(ending)
    else:
        # Roll also skips a run of results or accepts a landing. Used so, it is no mistake if no throw is due.
        getting_on = results_were_showing or table.board.landing is not None
        yield Settle()
        if ROLL in match.legal or not getting_on:
            refuse_for_bot(match)
            yield Act([ROLL])
