"""Draws the scenes that show words and an emblem, and the caption of every scene."""

from collections.abc import Sequence
from typing import Final

from controller.catalogue import tr, tr_in
from controller.outputs.drawing.font import BOLD, LARGE, SMALL, largest
from controller.outputs.drawing.frame import EMBLEM, HEIGHT, ROW, WIDTH, Box, Emblem
from controller.outputs.drawing.page import HEADINGS, DisplayPage
from controller.outputs.screens.players import ShownPlayer
from controller.telling.scenes import PLAIN, Scene
from engine.views import Line

TOP: Final = 16
"""Of the large thing."""
CAPTION: Final = 45


def caption(page: DisplayPage, headline: str, detail: str = "") -> None:
    headline = page.legible(headline)
    if detail and detail not in headline and SMALL.fits(headline, WIDTH):
        page.centre(headline, CAPTION - 1)
        page.centre(detail, HEIGHT - 8, [SMALL])
    elif SMALL.fits(headline, WIDTH):
        page.centre(headline, CAPTION + 5)
    else:
        _small_print(page, headline)


def _small_print(page: DisplayPage, text: str) -> None:
    lines = page.window(page.wrap(text), 2)
    for row, line in enumerate(lines):
        page.centre(line, CAPTION + 2 + row * ROW + (2 - len(lines)) * 4, [SMALL])


def duel(page: DisplayPage, scene: Scene, frame: int, one: ShownPlayer, other: ShownPlayer) -> None:
    """The swords rise between the two names. The lit one is who the line is about: the challenger, or the victor."""
    room, gap = (WIDTH - EMBLEM) // 2 - 1, round(5 * (1 - scene.progress(frame)))
    page.add(Emblem((WIDTH - EMBLEM) // 2, 2 + gap, "duel"))
    page.add(Box(0, 6, room, 15, radius=2), Box(WIDTH - room, 6, room, 15, filled=False, radius=2))
    page.centre(one.named(room - 4), 9, x=2, width=room - 4, lit=False)
    page.centre(other.named(room - 4), 9, x=WIDTH - room + 2, width=room - 4)
    if _adds_anything(page, scene.line, one.name):
        page.centre(page.legible(scene.line.short), 32)
        _small_print(page, scene.line.text)
    else:
        _fill(page, page.legible(scene.line.short), 0, 34, WIDTH)


def _adds_anything(page: DisplayPage, line: Line, who: str) -> bool:
    """Whether the whole sentence is worth its two rows beside the short form."""
    return len(page.wrap(line.text)) <= 2 and len(line.text) > len(who) + len(line.short) + 5


def prison(page: DisplayPage, scene: Scene, frame: int, player: ShownPlayer | None, place: str) -> None:
    """Bars come down over the whole display, behind the words."""
    line = scene.line
    drop = round(HEIGHT * scene.progress(frame))
    page.add(*(Box(x, 0, 3, drop) for x in range(2, WIDTH, 10)), Box(0, drop - 6, WIDTH, 2), Box(0, 2, WIDTH, 2))
    room = WIDTH - 16
    who = player.named(room) if player else ""
    where = f"→ {scene.route[-1]}, {place}" if scene.route else place
    rows = (
        (who, 11, (LARGE, *HEADINGS)),
        (page.legible(line.short or tr("Prison")), 30, HEADINGS),
        (where, 44, (SMALL,)),
    )
    for text, y, faces in rows:
        if text:
            width = min(room, largest(text, room, faces).width(text)) + 10
            page.add(Box((WIDTH - width) // 2, y - 3, width, faces[0].height + 7, lit=False))
    for text, y, faces in rows:
        page.centre(text, y, faces, 8, room)


def bankruptcy(page: DisplayPage, scene: Scene, frame: int, player: ShownPlayer) -> None:
    """The only scene that is dark on light, which spreads from the middle."""
    height = round(HEIGHT * (0.5 + scene.progress(frame) / 2))
    page.add(Box(0, (HEIGHT - height) // 2, WIDTH, height))
    page.add(Emblem((WIDTH - EMBLEM) // 2, 21, "bankruptcy", lit=False))
    page.centre(player.named(WIDTH - 4), 2, [LARGE, *HEADINGS], lit=False)
    page.centre(page.legible(scene.line.short or tr_in("no longer in the game", "Out")), 50, lit=False)


def emblem_of(scene: Scene) -> str:
    return {"scoring": "round", "throw": "move"}.get(scene.kind, scene.kind)


def headline_scene(page: DisplayPage, scene: Scene, who: str) -> None:
    """A moment with no number: its emblem, its few words as large as they go, and the whole sentence beneath."""
    line = scene.line
    wordy = _adds_anything(page, line, who)
    top = (TOP if who else 8) + (0 if wordy else 10)
    if who:
        page.heading(who, solid=False)
    left = 0
    if scene.kind not in (PLAIN, "setup"):
        page.add(Emblem(0, top, emblem_of(scene)))
        left = EMBLEM + 4
    _fill(page, page.legible(line.short), left, top, WIDTH - left)
    if wordy:
        _small_print(page, line.text)


def _fill(page: DisplayPage, text: str, x: int, y: int, width: int) -> None:
    """One large line or two bold ones, beside an emblem."""
    if LARGE.fits(text, width):
        page.centre(text, y + 5, [LARGE], x, width)
        return
    lines: Sequence[str] = BOLD.wrap(text, width)
    face = BOLD
    if len(lines) > 2 or not all(BOLD.fits(word, width) for word in text.split()):
        lines, face = page.window(page.wrap(text, width), 3), SMALL
    top = y + (EMBLEM + 2 - len(lines) * face.pitch) // 2
    for row, line in enumerate(lines):
        page.centre(line, top + row * face.pitch, [face], x, width)


def sentences(page: DisplayPage, scene: Scene) -> None:
    """For lines that have no short form."""
    text = page.legible("\n".join(line.text for line in scene.lines))
    lines: Sequence[str] = BOLD.wrap(text, WIDTH)
    face = BOLD
    if len(lines) > 5 or not BOLD.has(text):
        lines, face = page.window(page.wrap(text), 7), SMALL
    top = (HEIGHT + 2 - len(lines) * face.pitch) // 2
    for row, line in enumerate(lines):
        page.centre(line, top + row * face.pitch, [face])
