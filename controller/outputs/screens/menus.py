"""The table's own screens, which cover the game: its menus and QR codes."""

import math
from typing import Final

from controller.catalogue import tr
from controller.outputs.drawing.font import SMALL
from controller.outputs.drawing.frame import HEIGHT, WIDTH, Qr
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.screens.answers import ALL_SHOWN, Answers, list_answers

TURNS_TO_READ: Final = 2
"""How many page turns each screenful of a lesson stays for."""


def menu_screen(
    page: DisplayPage, title: str, answers: Answers, text: str = "", corner: str | None = None, warning: str = ""
) -> None:
    """The chosen item and the warning always show. Once somebody turns to a long menu, it gets more of the room."""
    count = len(answers.labels)
    if corner is None:
        corner = f"{answers.index + 1}/{count}" if count > ALL_SHOWN else ""
    page.banner(title, corner)
    page.write(page.wrap(warning))
    wanted = answers.rows_wanted(page)
    if count > ALL_SHOWN and not answers.moved:
        wanted -= ALL_SHOWN - 1
    lines = page.wrap(text)
    page.write(page.window(lines, max(1, page.rows_left - wanted)))
    list_answers(page, answers)


def lesson_screen(page: DisplayPage, title: str, text: str, number: int, total: int) -> None:
    """A page of a lesson is longer than the display, so its words come a few lines at a time."""
    page.banner(title, f"{number}/{total}")
    lines, rows = page.wrap(text), page.rows_left - 1
    first = rows * page.take_turns(math.ceil(len(lines) / rows), TURNS_TO_READ)
    page.write(lines[first : first + rows])
    if first + rows < len(lines):
        footer = tr("More follows… · OK: skip")
    else:
        footer = "▸ " + (tr("OK: close") if number == total else tr("OK: next · Roll: close"))
    page.left(page.clip(footer), HEIGHT - 8)


def qr_screen(page: DisplayPage, link: str | None, text: str, footer: str) -> None:
    left = HEIGHT + 2 if link else 0
    if link:
        page.add(Qr(link))
    page.y = 1
    # An address reads better broken before its port than inside a number.
    parts = [part if SMALL.fits(part, WIDTH - left) else part.replace(":", "\n:") for part in text.split("\n")]
    page.write(page.window(page.wrap("\n".join(parts), WIDTH - left), page.rows_left - 1), left)
    page.left(page.clip(footer, WIDTH - left), HEIGHT - 8, x=left)
