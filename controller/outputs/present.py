"""Turns a status into outputs. It also turns pages, and dims an idle table so that text does not burn in."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Final

from controller.catalogue import tr_in
from controller.journal.results import places_by_score
from controller.outputs import Brightness, Loudness, Note, Outputs, Tune
from controller.outputs.drawing.frame import Frame
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.explanations import FROM_SECONDS, UNTIL_SECONDS, explanation_of, explanation_screen
from controller.outputs.lights import keeps_moving, seat_lights, zone_lights
from controller.outputs.main_display import main_screen
from controller.outputs.screens.players import players_of, spoken
from controller.outputs.screens.scene import Cast, dice_over
from controller.outputs.screens.seat import seat_screen
from controller.outputs.snapshot.status import GameStatus, Status, panels
from controller.play.clock.game_clock import ClockFace
from controller.telling.scenes import FRAME_SECONDS, TUMBLE_FRAMES, Purses, Scene
from controller.telling.sound import Sound
from controller.telling.story import panels_of
from engine import DICE, SEATS
from engine.language import speaking
from engine.shows import SHOWS
from hardware.profile import MAIN_DISPLAY

PAGE_SECONDS: Final = 2.5
NEWS_SECONDS: Final = 45.0
"""How long a result or a notice covers the QR code of a table with no game under way."""
DIM_SECONDS: Final = 180.0
BLANK_SECONDS: Final = 900.0
DIM_SHARE: Final = DIM_SECONDS / BLANK_SECONDS
"""Those are a new table's times. The owner can choose when it goes blank, and it dims in proportion."""


@dataclass(frozen=True)
class Moment:
    idle: float
    """Seconds since anybody touched the table, or it had news."""
    shown: float
    """Seconds for which the main display has had its present subject."""
    played: float = 0.0
    """Seconds since the scene began, if there is one."""
    backdrop: Frame | None = None
    """What the main display was showing when the scene began."""

    @property
    def frame(self) -> int:
        return int(self.played / FRAME_SECONDS)


def present(status: Status, displays: Collection[str], moment: Moment) -> tuple[Outputs, float | None]:
    """The outputs, and the seconds until time alone will change them."""
    pages = lay_out(status, displays, moment)
    pictures = {name: page.frame() for name, page in pages.items()}
    signal = status.signal
    sound = (signal.serial, _tune(signal.kind, signal.beep)) if signal else None
    loudness = Loudness(status.settings.sound)
    blank_after = status.settings.sleep_minutes * 60
    dim_after = max(NEWS_SECONDS, blank_after * DIM_SHARE)
    if moment.idle >= blank_after:
        return Outputs(pictures, Brightness.OFF, seat_lights(status), {}, sound, loudness), None
    changes = [limit - moment.idle for limit in (NEWS_SECONDS, dim_after, blank_after) if limit > moment.idle]
    if any(page.pages > 1 for page in pages.values()):
        changes.append(PAGE_SECONDS - moment.shown % PAGE_SECONDS)
    if moment.shown < UNTIL_SECONDS and explanation_of(status):
        changes.append((FROM_SECONDS if moment.shown < FROM_SECONDS else UNTIL_SECONDS) - moment.shown)
    if status.scene and (moment.frame < status.scene.frames or keeps_moving(status.scene)):
        changes.append(FRAME_SECONDS - moment.played % FRAME_SECONDS)
    brightness = Brightness(status.settings.brightness) if moment.idle < dim_after else Brightness.DIM
    lights = seat_lights(status), zone_lights(status, moment.frame)
    return Outputs(pictures, brightness, *lights, sound, loudness), min(changes) + 0.001


@cache
def _tune(kind: str, beep: Sound | None) -> Tune:
    return Tune(tuple(Note(hertz, seconds) for hertz, seconds in SHOWS[kind].notes), beep)


@lru_cache(maxsize=1)
def cast_of(game: GameStatus) -> Cast:
    """Each language has a `GameStatus` of its own, so neither this cache nor that of the seats mixes them."""
    state, standing = game.state, game.standing
    places = places_by_score(standing, state.setup.lowest_wins) if game.stranded else state.places()
    with speaking(game.language):
        shown = panels(game) if game.stranded else panels_of(state)
        players = players_of(state.names, shown, standing.scores, places, standing.winners, state.setup.teams)
        return Cast(players, state.layout, game.throw.sides if game.throw else len(DICE))


def lay_out(status: Status, displays: Collection[str], moment: Moment) -> dict[str, DisplayPage]:
    """Each display's page, in the language of the status."""
    with speaking(status.settings.language):
        return _pages(status, displays, moment)


def _pages(status: Status, displays: Collection[str], moment: Moment) -> dict[str, DisplayPage]:
    game = status.game
    cast = cast_of(game) if game else None
    names = spoken(game.state.names, cast.players) if game and cast else {}
    mains = {MAIN_DISPLAY}
    if dict(status.devices).get(MAIN_DISPLAY):
        # Without the main display, the seat that is asked shows the menus. The further seats have no display.
        asked = (game.asked or 0) if game else 0
        mains.add(SEATS[asked] if asked < len(SEATS) else SEATS[0])
    explanation = explanation_of(status) if FROM_SECONDS <= moment.shown < UNTIL_SECONDS else None
    pages = {}
    for name in displays:
        page = DisplayPage(int(moment.shown / PAGE_SECONDS), names)
        if name == MAIN_DISPLAY and cast and status.scene and moment.backdrop and is_tumbling(status, moment):
            dice_over(page, moment.backdrop, status.scene, moment.frame, cast)
        elif name in mains and explanation:
            page = DisplayPage(int((moment.shown - FROM_SECONDS) / PAGE_SECONDS), names)
            explanation_screen(page, explanation)
        elif name in mains:
            main_screen(page, status, cast, moment.frame, fresh=moment.idle < NEWS_SECONDS)
        elif game and name in SEATS[: game.state.setup.players]:
            seat_page(page, game, SEATS.index(name), status.changes, status.scene, moment.frame, status.clock)
        else:
            continue
        pages[name] = page
    return pages


def is_tumbling(status: Status, moment: Moment) -> bool:
    hidden = status.menu.covers_the_game or status.enrolling or status.landing
    return bool(status.scene and status.scene.dice) and moment.frame < TUMBLE_FRAMES and not hidden


def seat_page(
    page: DisplayPage,
    game: GameStatus,
    seat: int,
    changes: Purses = (),
    scene: Scene | None = None,
    frame: int = 0,
    clock: ClockFace | None = None,
) -> None:
    """A seat's display. Its purse changes only when the scene on the main display says why."""
    amount, change, fresh = cast_of(game).players[seat].purse.amount, changes[seat] if changes else 0, False
    if scene and scene.after:
        amount, change = scene.purse(seat, frame), scene.after[seat] - scene.before[seat]
        fresh = bool(change)
    page.include(_laid_out_seat(game, seat, amount, change, fresh, clock.of_seat(seat) if clock else ""))


@lru_cache(maxsize=len(SEATS))
def _laid_out_seat(game: GameStatus, seat: int, amount: int, change: int, fresh: bool, time: str) -> DisplayPage:
    """Most of what happens at a table leaves a seat's display as it is, and should not wait for it to be laid out."""
    players = cast_of(game).players
    page, player = DisplayPage(0, spoken(game.state.names, players)), players[seat]
    if time:
        facts = ((tr_in("left on a clock", "Time"), time), *player.panel.facts)
        player = replace(player, panel=replace(player.panel, facts=facts))
    question = ""
    if seat == game.in_turn:
        prompt = game.state.prompt()
        question = prompt.short or prompt.text.removeprefix(f"{game.state.names[seat]}: ")
    seat_screen(page, player, amount, change, fresh, question)
    return page
