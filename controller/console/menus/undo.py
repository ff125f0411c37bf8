"""The menu behind a held Prev: undo, redo and corrections. Also the log, whose lines lead back to themselves."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, confirm, go_back, offer
from controller.console.menus.corrections import correction_items
from controller.console.menus.seats import seat_items
from controller.console.table_state import TableState
from controller.intents import Redo, Undo
from controller.play.match import Match


def undo_menu(table: TableState) -> Menu:
    match = table.games.match
    undo, redo = (match.undoable, match.redoable) if match else (None, None)
    deeds = []
    if undo:
        deeds.append(offer(tr("Undo"), Undo()))
    if redo:
        deeds.append(offer(tr("Redo: {move}", move=redo), Redo()))
    deeds += seat_items(match)
    deeds += correction_items(table.games)
    title = tr("Undo this?") if undo else tr("Nothing to undo")
    return confirm(title, undo or "", tr("Leave it"), *deeds, covers_the_game=True)


def log_menu(match: Match) -> Menu:
    items = []
    for back, step in enumerate(reversed(match.recent)):
        choose = partial(_go_back, match, match.steps - back) if back else go_back
        items += [Item(line.text, choose) for line in reversed(step.lines)]
    return Menu(tr("Log, latest first"), items)


def _go_back(match: Match, steps: int) -> Menu:
    return confirm(
        tr("Undo this?"), match.undo_question(steps), tr("Leave it"), offer(tr("Go back to here"), Undo(steps))
    )
