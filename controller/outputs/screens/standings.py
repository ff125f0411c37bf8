"""The screens that compare players: the standings, points being shared out, the winner, and the strip of scores."""

import math
from collections.abc import Sequence
from typing import Final

from controller.catalogue import tr, tr_in
from controller.outputs.drawing.font import BOLD, HUGE, LARGE, SMALL, Typeface, largest
from controller.outputs.drawing.frame import EMBLEM, HEIGHT, ROW, WIDTH, Box, Emblem
from controller.outputs.drawing.page import HEADINGS, DisplayPage
from controller.outputs.screens.players import SHORT_NAME, ShownPlayer, sides_of
from controller.telling.scenes import Scene, part_way
from engine.views import listed, spelt

NUMBERS: Final = (HUGE, LARGE, BOLD, SMALL)
MOST_IN_A_COLUMN: Final = 6


def standings(page: DisplayPage, players: Sequence[ShownPlayer], title: str) -> None:
    """The leader large, as on a pinball machine, and the others in order beneath."""
    first, *others = sides_of(players)
    if len(others) >= MOST_IN_A_COLUMN:
        _two_columns(page, [first, *others], title)
        return
    leading = largest(first.panel.score, WIDTH - 30, NUMBERS)
    if len(others) > 3:
        # So many rows leave no room for the title, or for the tails of a large name.
        _name_and_score(page, first, 0, leading, HEADINGS)
        for row, player in enumerate(others):
            _name_and_score(page, player, HEIGHT + 1 - (len(others) - row) * ROW, SMALL)
        return
    page.centre(title, 0, [SMALL])
    page.add(Box(0, 9, WIDTH, 1))
    _name_and_score(page, first, 13, leading)
    faces = {1: NUMBERS, 2: HEADINGS}.get(len(others), (SMALL,))
    pitch = faces[0].pitch + 1 if len(others) == 2 else faces[0].pitch
    for row, player in enumerate(others):
        face = largest(player.panel.score, WIDTH - 30, faces)
        _name_and_score(page, player, 38 + row * pitch, face)


def how_to_win(page: DisplayPage, players: Sequence[ShownPlayer], goal: str) -> None:
    """The goal, and how near each player is to it. With many players, that takes a second page."""
    page.heading(tr("How to win"))
    nearness = [
        f"{player.short}: {player.panel.nearest or player.panel.score}" for player in players if not player.panel.out
    ]
    lines = [*page.wrap(goal), *page.wrap(", ".join(each.replace(" ", "\u00a0") for each in nearness))]
    page.write(page.window(lines, page.rows_left))


def _two_columns(page: DisplayPage, ranked: Sequence[ShownPlayer], title: str) -> None:
    """Down the left, and then down the right. Whoever leads is lit."""
    page.centre(title, 0, [SMALL])
    rows, width = math.ceil(len(ranked) / 2), WIDTH // 2 - 2
    page.add(Box(WIDTH // 2, ROW, 1, rows * ROW))
    for order, player in enumerate(ranked):
        x, y = (0 if order < rows else WIDTH - width), 1 + ROW + order % rows * ROW
        leads = player.place == 1 and ranked[-1].place > 1
        if leads:
            page.add(Box(x, y - 1, width, ROW))
        score = tr_in("no longer in the game", "Out") if player.panel.out else page.clip(player.panel.score, width - 10)
        room = page.right(score, y, SMALL, x + width - 1, lit=not leads) - x - 3
        page.left(player.named(room), y, SMALL, x + 1, lit=not leads)


def _name_and_score(
    page: DisplayPage, player: ShownPlayer, y: int, face: Typeface, name_faces: Sequence[Typeface] = (LARGE, *HEADINGS)
) -> None:
    """A dotted line leads the eye from one to the other."""
    score = (
        tr_in("no longer in the game", "Out") if player.panel.out else page.clip(player.panel.score, WIDTH - 8, face)
    )
    foot = y + face.height
    if not face.has(score):
        face = BOLD
    right = page.right(score, foot - face.height, face) - 3
    if player.panel.forecast and right > 70:
        # Translators: What a player would get if the points were shared out now. It has room for about eight letters.
        due = tr("{points} due", points=spelt(player.panel.forecast, signed=True))
        right = page.right(due, foot - SMALL.height, SMALL, min(right - 4, 100)) - 3
    name = player.named(right)
    letters = largest(name, right, [each for each in name_faces if each.height <= face.height])
    left = page.left(name, foot - letters.height, letters)
    page.add(*(Box(dot, foot - 1, 1, 1) for dot in range(left + 4 - left % 4 + 2, right - 1, 4)))


def scoring(page: DisplayPage, scene: Scene, frame: int, players: Sequence[ShownPlayer], title: str) -> None:
    """A column for each player: what they gain, over their total. The best share is lit."""
    page.heading(page.legible(title), solid=False)
    shares = scene.line.shares
    width = WIDTH // len(players)
    figures = [f"{share:+}" for share in shares]
    if not all(HUGE.fits(figure, width - 2) for figure in figures):
        figures = [str(share) for share in shares]
    face = largest(max(figures, key=HUGE.width), width - 2, NUMBERS)
    # Names that are wider than their columns take two rows by turns, so that each can reach over its neighbours.
    staggered = not all(SMALL.fits(player.short, width - 3) for player in players)
    figures_top, totals_top = (33, 54) if staggered else (28, 53)
    for player, share, figure in zip(players, shares, figures, strict=False):
        x, best = player.seat * width, share == max(shares) > 0
        if staggered:
            _name_over_a_column(page, player, width, best)
        else:
            if best:
                page.add(Box(x, 13, width - 1, 11))
            page.centre(player.named(width - 3), 15, [SMALL], x, width - 1, lit=not best)
        if share:
            so_far = part_way(0, share, scene.progress(frame))
            page.centre(figure.replace(str(share), str(so_far)), figures_top, [face], x, width - 1)
        else:
            page.centre("-", figures_top, [face], x, width - 1)
        page.centre(player.purse.spell(scene.purse(player.seat, frame)), totals_top, HEADINGS, x + 1, width - 4)


def _name_over_a_column(page: DisplayPage, player: ShownPlayer, column: int, marked: bool) -> None:
    name = player.named(min(SHORT_NAME, column * 8 // 5 - 2))
    width, y = SMALL.width(name) + 2, 14 + player.seat % 2 * ROW
    x = max(0, min(WIDTH - width, player.seat * column + (column - width) // 2))
    if marked:
        page.add(Box(x, y - 1, width, ROW))
    page.left(name, y, SMALL, x + 1, lit=not marked)


def winner(
    page: DisplayPage, players: Sequence[ShownPlayer], how: str, progress: float = 1.0, footer: str = ""
) -> None:
    """The name, the cup and the score, which counts up."""
    winners = [side for side in sides_of(players) if side.won]
    page.add(Box(0, 0, WIDTH, 20))
    spellings = [
        _wins(winners, listed(player.name for player in winners)),
        _wins(winners, listed(player.short for player in winners)),
        _wins(winners, " ".join(player.letter for player in winners)),
    ]
    if len(players) > 2 and all(player.won for player in players):
        spellings[-1] = tr("Everybody wins")
    title = next((each for each in spellings if SMALL.fits(each, WIDTH - 4)), spellings[-1])
    page.centre(title if winners else tr("Nobody wins"), 2, [LARGE, *HEADINGS], 2, WIDTH - 4, lit=False)
    if winners:
        best = min(winners, key=lambda player: player.place)
        left, right = 0, WIDTH
        if HUGE.fits(best.panel.score, WIDTH - EMBLEM - 2):
            left = EMBLEM + 2
            page.add(Emblem(0, 22, "win"))
        if HUGE.fits(best.panel.score, WIDTH - 2 * (EMBLEM + 2)):
            right = WIDTH - left
            page.add(Emblem(WIDTH - EMBLEM, 22, "win"))
        face = largest(best.panel.score, right - left, NUMBERS)
        page.centre(best.spell_score(part_way(0, best.score, progress)), 24, [face], left, right - left)
    if footer:
        page.centre(page.legible(how), 47, [SMALL])
        page.centre(footer, HEIGHT - 8, [SMALL])
    else:
        page.centre(page.legible(how), 51)


def _wins(winners: Sequence[ShownPlayer], who: str) -> str:
    if len(winners) != 1:
        return tr("{names} win", names=who)
    return tr("{team} win", team=who) if winners[0].team else tr("{name} wins", name=who)


def score_rows(players: Sequence[ShownPlayer], most: int) -> list[list[str]]:
    """Everybody's score as fully as fits one row or, failing that, two. Many players may have three."""
    if most < 1 or len(players) < 2:
        return []
    names = [player.short for player in players]
    letters = [player.letter for player in players]
    written = [player.panel.score for player in players]
    plain = [str(player.score) for player in players]
    forecasts = ["" if player.panel.forecast is None else f"{player.panel.forecast:+}" for player in players]
    spellings = [
        [f"{name}{gap}{score}{more}" for name, score, more in zip(who, scores, forecasts, strict=True)]
        for who, gap, scores in (
            (names, " ", written),
            (letters, " ", written),
            (letters, " ", plain),
            (letters, "", plain),
        )
    ]
    layouts = []
    for count in range(1, min(most, 3 if len(players) > MOST_IN_A_COLUMN else 2) + 1):
        each = math.ceil(len(players) / count)
        layouts += [[cells[start : start + each] for start in range(0, len(cells), each)] for cells in spellings]
    for rows in layouts:
        if all(sum(SMALL.width(cell) + 3 for cell in row) <= WIDTH for row in rows):
            return rows
    return []


def score_strip(page: DisplayPage, rows: Sequence[Sequence[str]], asked: int | None) -> None:
    """Along the bottom, with the seat that is asked lit."""
    seat = 0
    for number, row in enumerate(rows):
        x, y = 0, HEIGHT - (len(rows) - number) * ROW + 1
        gap = (WIDTH - 2 - sum(map(SMALL.width, row))) // max(1, len(row) - 1)
        for cell in row:
            if seat == asked:
                page.add(Box(x, y - 1, SMALL.width(cell) + 2, ROW))
            x = page.left(cell, y, SMALL, x + 1, lit=seat != asked) - 1 + gap
            seat += 1
