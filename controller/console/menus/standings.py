"""The menu behind a held Next: anybody's standing, a player at a time."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, reading_list
from controller.console.table_state import TableState
from engine import State
from engine.language import number


def standings_menu(table: TableState) -> Menu:
    """It opens on whoever is asked. After the last player comes everybody at once, and then the goal."""
    state = table.games.playing().state
    players = [Item(name, partial(_details, state, seat)) for seat, name in enumerate(state.names)]
    asked = state.asked()
    everybody = Item(tr("Everybody"), lambda: None)
    index = len(players) if asked is None else asked
    goal = [Item(tr("How to win"), lambda: None)] if state.goal() else []
    return Menu(tr("Standings"), [*players, everybody, *goal], index, text=state.stage(), standings=True)


def _details(state: State, seat: int) -> Menu:
    panel = state.panel(seat)
    lines = [f"{title}: {entry}" for title, entries in panel.lists for entry in entries]
    lines += [f"{label} {value}" for label, value in panel.facts]
    for way, share in panel.progress:
        lines.append(tr("{goal}: {percent}% of the way", goal=way, percent=round(share * 100)))
    parts = " + ".join(f"{label} {number(value)}" for label, value in panel.breakdown if value)
    return reading_list(state.names[seat], [*lines, f"{parts} = {panel.score}" if parts else panel.score])
