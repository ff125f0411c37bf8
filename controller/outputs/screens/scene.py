"""Draws a scene at one of its frames. Each has who it is about at the top, one large thing, and a caption."""

from dataclasses import dataclass
from typing import Final

from controller.catalogue import tr
from controller.outputs.drawing.font import BOLD, GIANT, HUGE, LARGE, SMALL, largest
from controller.outputs.drawing.frame import EMBLEM, WIDTH, Box, Die, Emblem, Frame
from controller.outputs.drawing.page import HEADINGS, DisplayPage
from controller.outputs.screens.players import ShownPlayer
from controller.outputs.screens.standings import scoring, standings, winner
from controller.outputs.screens.words import (
    CAPTION,
    TOP,
    bankruptcy,
    caption,
    duel,
    emblem_of,
    headline_scene,
    prison,
    sentences,
)
from controller.telling.scenes import TUMBLE_FRAMES, Scene, part_way
from engine.layout import Layout

FIGURES: Final = (GIANT, HUGE, LARGE, BOLD, SMALL)

_TILTS: Final = (30, -15)
_BIG_DIE: Final = 27
_TUMBLING_DIE: Final = 21


@dataclass(frozen=True)
class Cast:
    """What a scene needs to know of its game."""

    players: tuple[ShownPlayer, ...]
    layout: Layout
    sides: int = 6
    """Of the dice."""


def draw_scene(page: DisplayPage, scene: Scene, frame: int, cast: Cast) -> None:
    line = scene.line
    if scene.ranks:
        standings(page, cast.players, line.short)
    elif scene.kind == "win":
        winner(page, cast.players, line.short, scene.progress(frame))
    elif any(line.shares):
        scoring(page, scene, frame, cast.players, _place(scene, cast) or line.short)
    elif scene.kind == "prison":
        prison(page, scene, frame, None if line.seat is None else cast.players[line.seat], _place(scene, cast))
    elif scene.kind == "bankruptcy" and line.seat is not None:
        bankruptcy(page, scene, frame, cast.players[line.seat])
    elif scene.amount and line.seat is not None:
        _money(page, scene, frame, cast, cast.players[line.seat])
    elif scene.route:
        _move(page, scene, frame, cast)
    elif scene.dice:
        _throw(page, scene, frame, cast)
    elif scene.kind == "duel" and line.seat is not None and line.other is not None:
        duel(page, scene, frame, cast.players[line.seat], cast.players[line.other])
    elif line.short:
        headline_scene(page, scene, _who(scene, cast))
    else:
        sentences(page, scene)


def dice_over(page: DisplayPage, backdrop: Frame, scene: Scene, frame: int, cast: Cast) -> None:
    """Dice tumble onto whatever was showing. Few pixels change, so a tap is answered sooner."""
    count = len(scene.dice)
    size = min(_TUMBLING_DIE, _dice_size(count, WIDTH - 16))
    width = count * (size + 3) + 11
    left = (WIDTH - width) // 2
    page.add(*backdrop.shapes, Box(left, TOP, width, 32, lit=False), Box(left, TOP, width, 32, filled=False, radius=3))
    _dice(page, scene, frame, cast, left + 7, size, TOP + (32 - size) // 2)


def _who(scene: Scene, cast: Cast) -> str:
    line = scene.line
    if line.seat is not None:
        return cast.players[line.seat].name
    return cast.layout.piece[line.piece].label if line.piece else ""


def _place(scene: Scene, cast: Cast) -> str:
    """The name of the scene's zone, if it has just one."""
    return cast.layout.zone[scene.zones[0]].name if len(scene.zones) == 1 else ""


def _dice_size(count: int, room: int) -> int:
    """Odd, so that the middle pip is in the middle."""
    return min(_BIG_DIE, ((room + 3) // count - 4) | 1)


def _dice(page: DisplayPage, scene: Scene, frame: int, cast: Cast, x: int, size: int, y: int | None = None) -> None:
    """In the first frames they tumble, and show other faces."""
    if y is None:
        y = TOP - 1 + (_BIG_DIE - size) // 2
    for index, face in enumerate(scene.dice):
        tilt = 0
        if frame < TUMBLE_FRAMES:
            tilt = _TILTS[(frame + index) % len(_TILTS)]
            face = (face + frame + index) % cast.sides + 1
        page.add(Die(x + index * (size + 3), y, face, size, tilt, cast.sides == 6))


def _throw(page: DisplayPage, scene: Scene, frame: int, cast: Cast) -> None:
    # Where a bonus is added, the game ends its short form with what that makes: "Duel: 5 + 2 = 7".
    count, (_, equals, total) = len(scene.dice), scene.line.short.rpartition(" = ")
    if not (equals and total.isdecimal()):
        total = str(sum(scene.dice))
    figure_width = GIANT.width(total) + 8
    size = _dice_size(count, WIDTH - figure_width)
    if size < 15:
        # Many dice take the whole width, and their sum goes into the heading.
        page.heading(_who(scene, cast), solid=False)
        size = _dice_size(count, WIDTH)
        _dice(page, scene, frame, cast, (WIDTH + 3 - count * (size + 3)) // 2, size)
        if frame >= TUMBLE_FRAMES:
            page.centre(total, CAPTION - 2, [HUGE])
        return
    page.heading(_who(scene, cast) or tr("The table throws"), solid=False)
    dice_width = count * (size + 3) - 3
    left = (WIDTH - dice_width - figure_width) // 2
    _dice(page, scene, frame, cast, left, size)
    if frame >= TUMBLE_FRAMES:
        page.left(total, TOP, GIANT, left + dice_width + 8)
        caption(page, scene.line.short or scene.line.text)


def _move(page: DisplayPage, scene: Scene, frame: int, cast: Cast) -> None:
    """The square's number counts along with the light on the board. Its name is there from the start."""
    origin, square = scene.route[0], scene.route[scene.square(frame)]
    page.heading(_who(scene, cast), tr("from {square}", square=origin) if scene.dice else "", solid=False)
    if scene.dice:
        _dice(page, scene, frame, cast, 2, _dice_size(len(scene.dice), 56))
    else:
        page.left(origin, TOP + 5, LARGE, 8)
    page.add(Emblem(62 if len(scene.dice) > 1 else 48, TOP, "move"))
    page.centre(square, TOP, FIGURES, WIDTH - 40, 40)
    name = cast.layout.zone[scene.route[-1]].name
    caption(page, name, scene.lines[0].short)


def _money(page: DisplayPage, scene: Scene, frame: int, cast: Cast, player: ShownPlayer) -> None:
    line, progress = scene.line, scene.progress(frame)
    headline = line.short or line.text
    if line.short and len(scene.lines) > 1:
        headline = f"{line.short} × {len(scene.lines)}"
    if line.other is not None:
        other = cast.players[line.other]
        payer, payee = (other, player) if scene.amount > 0 else (player, other)
        _payment(page, scene, frame, payer, payee)
        caption(page, headline)
        return
    widest = max(BOLD.width(player.purse.spell(purses[player.seat])) for purses in (scene.before, scene.after))
    name = player.named(WIDTH - 8 - widest)
    page.heading(name, player.purse.spell(scene.purse(player.seat, frame)), solid=False, corner_face=BOLD)
    whole, left = player.purse.spell(scene.amount, signed=True), 0
    if scene.dice:
        size = _dice_size(len(scene.dice), 36)
        _dice(page, scene, frame, cast, 0, size)
        left = len(scene.dice) * (size + 3)
    elif scene.kind not in ("gain", "loss", "throw") and HUGE.fits(whole, WIDTH - EMBLEM - 2):
        page.add(Emblem(0, TOP, emblem_of(scene)))
        left = EMBLEM + 2
    # The size is chosen for the whole sum, so that it does not change while it counts.
    face = largest(whole, WIDTH - left, FIGURES)
    if progress:
        figure = player.purse.spell(part_way(0, scene.amount, progress), signed=True)
        page.centre(figure, TOP - 2 + (GIANT.height - face.height) // 2, [face], left, WIDTH - left)
    caption(page, headline, _place(scene, cast))


def _payment(page: DisplayPage, scene: Scene, frame: int, payer: ShownPlayer, payee: ShownPlayer) -> None:
    """Coins cross from the payer on the left to the payee on the right, whose purses count as they do."""
    half, progress = WIDTH // 2 - 6, scene.progress(frame)
    for player, put in ((payer, page.left), (payee, page.right)):
        name = player.named(half)
        put(name, 1, largest(name, half, HEADINGS))
        put(page.clip(player.purse.spell(scene.purse(player.seat, frame)), half), 14)
    page.centre("→", 1, [BOLD])
    if progress < 1:
        page.add(Box(44 + round(34 * progress), 14, 6, 6, radius=3))
    face = largest(payer.purse.spell(abs(scene.amount)), WIDTH, FIGURES[1:])
    page.centre(payer.purse.spell(part_way(0, abs(scene.amount), progress)), 25, [face])
