"""A tip, or why the winner won. Each has a turn on the main display, after the screen that it explains."""

from dataclasses import dataclass
from typing import Final

from controller.catalogue import tr
from controller.outputs.drawing.font import SMALL
from controller.outputs.drawing.frame import HEIGHT, ROW, WIDTH, Box
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.screens.answers import on_ok
from controller.outputs.snapshot.status import Status
from controller.telling.troubles import troubles

FROM_SECONDS: Final = 2.5
UNTIL_SECONDS: Final = 10.0
"""It is shown between these two times, counted from when the question or the result came up."""
NOTICED_SECONDS: Final = 0.5
"""A press that comes sooner than this after a tip was meant for the question."""
ROWS: Final = 5


@dataclass(frozen=True)
class Explanation:
    title: str
    corner: str
    text: str
    footer: str
    """What OK does. It does the same as on the screen that is covered."""


def explanation_of(status: Status) -> Explanation | None:
    """There is none while the display has anything more pressing, or somebody is working the buttons."""
    game, menu = status.game, status.menu
    if game is None or game.stranded or not menu.items:
        return None
    in_use = menu.moved or not menu.is_the_first or menu.covers_the_game or status.enrolling
    pressing = status.scene or status.landing or status.guidance or status.refused or troubles(status.devices)
    if in_use or pressing:
        return None
    ok = on_ok((menu.shorts or menu.items)[menu.index])
    if game.standing.finished:
        why, winners = game.state.why_won(), game.standing.winners
        title = tr("Why {name} wins", name=game.state.names[winners[0]]) if len(winners) == 1 else tr("Why it ends so")
        return Explanation(title, "", why, ok) if why and status.lines else None
    if status.tip is None or game.asked is None or status.timeout is not None or status.clock:
        return None
    footer = f"{game.state.names[game.asked]} · {ok}"
    # Translators: Prev is a button. This shares a line with the word Tip.
    return Explanation(tr("Tip"), tr("Prev: no more tips"), status.tip.text, footer)


def explanation_screen(page: DisplayPage, explanation: Explanation) -> None:
    lines = page.wrap(explanation.text)
    page.y = 1
    if explanation.corner or len(lines) <= ROWS:
        page.add(Box(0, 0, WIDTH, ROW))
        page.left(page.clip(page.legible(explanation.title), WIDTH - 4), 1, SMALL, 2, lit=False)
        page.right(explanation.corner, 1, SMALL, WIDTH - 2, lit=False)
        page.y += ROW
    page.write(page.window(lines, page.rows_left - 1))
    page.add(Box(0, HEIGHT - ROW, WIDTH, ROW))
    page.centre(page.legible(explanation.footer), HEIGHT - ROW + 1, [SMALL], lit=False)
