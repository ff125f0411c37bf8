"""The player aid: the game's lesson, its rules in brief, and how to work the table."""

import re
import textwrap
from collections.abc import Sequence
from typing import Final
from xml.etree.ElementTree import Element

import segno

from engine import Game
from engine.layout import Layout
from engine.lesson import Page
from hardware.catalogue import tr
from hardware.markup import el, numbers
from hardware.printables.lesson import lesson_grid
from hardware.printables.lettering import fit, size_for_one_line
from hardware.printables.look import Look
from hardware.profile import Fitted

BANNER: Final = (174, 36)
SHORT_LESSON: Final = 6
"""This many pages leave room on their sheet for the part about the table."""
RULES_LETTERS: Final = 1500
"""How much of the rules page is printed for a game that has neither a lesson nor an aid."""


def aid(layout: Layout, game: Game, lesson: Sequence[Page], url: str, has: Fitted, look: Look) -> list[Element]:
    """The sheets. The lesson has the first to itself, unless it is short and the game has nothing to add."""
    lines = (*layout.aid, *layout.pad_aid) if has.pads else layout.aid
    head = [
        _banner(game.title, look) if look.has("title") else _heading(game.title),
        el("p", game.summary, class_="summary"),
    ]
    footer = _footer(url, has)
    if not lesson:
        sheets = [[*head, _brief(lines or _start_of_the_rules(game)), footer]]
    elif not lines and len(lesson) <= SHORT_LESSON and not look.has("title"):
        sheets = [[*head, lesson_grid(lesson, look), footer]]
    else:
        brief = _brief(lines or _start_of_the_rules(game))
        sheets = [
            [*head, lesson_grid(lesson, look)],
            [_heading(tr("{game} in brief", game=game.title)), brief, footer],
        ]
    return [el("section", parts, class_="sheet aid") for parts in sheets]


def _heading(words: str) -> Element:
    """It is kept to one line, since the sheet has no room for a second."""
    return el("h1", words, class_="display", style=f"font-size: {numbers(size_for_one_line(words, 155, 13))}mm")


def _brief(lines: Sequence[str]) -> Element:
    size, _ = fit(lines, 170, 90, 4.6)
    return el("ul", (el("li", line) for line in lines), style=f"font-size: {numbers(size)}mm")


def _start_of_the_rules(game: Game) -> list[str]:
    """The rules page's first paragraphs and list items as plain text. Passages about a table's parts are left out."""
    page = re.sub(r"<!-- if .*?<!-- end -->|```.*?```", "", game.rules_for_players(), flags=re.DOTALL)
    page = re.sub(r"^[#|].*", "", page, flags=re.MULTILINE)
    page = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", page)
    lines: list[str] = []
    room = RULES_LETTERS
    for paragraph in re.split(r"\n\n|\n[-*] ", page):
        plain = " ".join(re.sub(r"[*`]", "", paragraph).split())
        if len(plain) > room:
            return lines or [textwrap.shorten(plain, room, placeholder="…")]
        if plain and plain != game.summary:
            lines.append(plain)
            room -= len(plain)
    return lines


def _gestures(has: Fitted) -> list[tuple[str, str]]:
    """What people do at this table, and what comes of it."""
    on_the_pad = [
        (tr("Your piece on the console pad"), tr("roll or OK, unless a line above differs")),
        (tr("A card on the console pad"), tr("does what it says")),
    ]
    with_the_buttons = [
        (tr("Prev, Next, then OK"), tr("choose from the menu")),
        (tr("Hold Prev"), tr("undo, or put something right")),
        (tr("Hold OK"), tr("help on a choice, or the table's menu")),
        (tr("The board looks wrong"), tr("follow the display; play goes on")),
    ]
    on_a_phone = [
        (tr("I play"), tr("choose your seat, to be told when it is your turn")),
        (tr("Help"), tr("what each choice would do")),
        (tr("Undo, Put it right"), tr("take back a move, or correct something")),
        (tr("Invite"), tr("the QR code for the next guest")),
    ]
    return [*(on_the_pad if has.console_pad else ()), *(with_the_buttons if has.menu else on_a_phone)]


def _footer(url: str, has: Fitted) -> Element:
    controls = (el("tr", el("th", gesture), el("td", meaning)) for gesture, meaning in _gestures(has))
    if has.main_display:
        watch = tr("Scan to watch. To play from your phone, scan the code on the table's display.")
    else:
        watch = tr("Scan to watch. To play from your phone, scan the code on a phone that has joined, under Invite.")
    return el(
        "footer",
        el("div", el("h2", tr("At the table")), el("table", controls)),
        el("figure", _qr_code(url), el("figcaption", el("b", url), watch)),
    )


def _banner(title: str, look: Look) -> Element:
    """The game's name over a strip of its scene."""
    width, height = BANNER
    pictures = [*look.icon("scene", 0, 0, width, height), *look.icon("title", 0, 0, width, height - 6)]
    box = numbers(-width / 2, -height / 2, width, height)
    return el("svg", el("title", title), look.definitions(pictures), pictures, viewBox=box, class_="banner")


def _qr_code(url: str) -> Element:
    rows = list(segno.make_qr(url, error="m").matrix_iter())
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    return el("svg", el("path", d=dark), viewBox=numbers(0, 0, len(rows), len(rows)), shape_rendering="crispEdges")
