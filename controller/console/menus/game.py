"""The menu for whatever the table is asking now."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, offer
from controller.console.menus.choices import choices_menu
from controller.console.menus.corrections import correction_item
from controller.console.menus.new_game import new_game_menu, rematch_of
from controller.console.menus.scoring import ScoringMenus
from controller.console.menus.undo import undo_menu
from controller.console.scoring import Picked
from controller.console.table_state import TableState
from controller.intents import Answer, Enrol
from controller.play.match import Match
from controller.sensing.landing import Landing


def game_menu(table: TableState, picked: Picked | None = None) -> Menu:
    match = table.games.match
    if wanted := table.enrolment.current:
        steps = [(tr("Skip it"), "skip"), (tr("Go back one"), "back"), (tr("Stop"), "stop")]
        title = tr("Tap: {tag}", tag=wanted.label)
        return Menu(title, [offer(label, Enrol(command)) for label, command in steps])
    new_game = Item(tr("New game"), partial(new_game_menu, table.games))
    if match is None:
        return Menu("Pitboss", [new_game])
    if match.state.actor is None:
        items = [offer(tr("Rematch"), rematch_of(match)), new_game]
        if not match.stranded and (pad := match.state.score_pad()):
            items += ScoringMenus(match, pad).after_the_end()
        return Menu(match.state.prompt().text, items)
    if match.stranded:
        return Menu(tr("This game cannot go on as it stands"), [Item(tr("Undo"), partial(undo_menu, table))])
    if table.board.landing:
        return _question(table.board.landing)
    menu = _playing(match, picked)
    if leaving := _ways_to_leave(table, match):
        # They are one press of Prev away. With nothing else to open on, a stray OK would take one.
        items = list(menu.items) or [Item(tr("Move it back"), lambda: None)]
        if menu.index == 0:
            menu.items = items + leaving
        else:
            menu.items = items[: menu.index] + leaving + items[menu.index :]
            menu.index += len(leaving)
    return menu


def _playing(match: Match, picked: Picked | None) -> Menu:
    if match.state.asked() is not None and (pad := match.state.score_pad()):
        if picked:
            return ScoringMenus(match, pad).of_a_pick(picked)
        if not match.seating.bot_asked(match.state):
            return ScoringMenus(match, pad).of_the_turn(choices_menu(match))
    return choices_menu(match)


def _question(landing: Landing) -> Menu:
    if landing.question is None:
        return Menu("", [])
    answers = [offer(move.label, Answer(index)) for index, move in enumerate(landing.moves)]
    # Where it may be no move at all, a stray OK must not make one.
    opens_on = len(answers) if landing.doubtful else 0
    return Menu(landing.question, [*answers, offer(tr("Not a move"), Answer(None))], opens_on)


def _ways_to_leave(table: TableState, match: Match) -> list[Item]:
    ways, pieces = table.board.ways_to_leave(), match.state.layout.piece
    if len(ways) == 1:
        return [correction_item(tr("Leave it there"), match.state, ways[0][1])]
    return [
        correction_item(tr("Leave it there: {piece}", piece=pieces[move.piece].label), match.state, correction)
        for move, correction in ways
    ]
