"""Chooses what the main display shows, and gathers it from the status."""

from dataclasses import replace

from controller.catalogue import tr, tr_later, tr_n
from controller.console.view import MenuView
from controller.network.view import MOBILE_DATA
from controller.outputs.drawing.font import GIANT, LARGE, SMALL
from controller.outputs.drawing.frame import HEIGHT, WIDTH, Box
from controller.outputs.drawing.page import HEADINGS, DisplayPage
from controller.outputs.screens.answers import Answers, on_ok, so_many_more
from controller.outputs.screens.menus import lesson_screen, menu_screen, qr_screen
from controller.outputs.screens.question import (
    QuestionScreen,
    clock_screen,
    question_screen,
    reminder_screen,
    turn_screen,
)
from controller.outputs.screens.recap import recap
from controller.outputs.screens.scene import Cast, draw_scene
from controller.outputs.screens.seat import player_card
from controller.outputs.screens.standings import how_to_win, standings, winner
from controller.outputs.snapshot.status import GameStatus, Status
from controller.sensing.guidance import describe
from controller.sensing.landing import Landing
from controller.telling.troubles import is_a_hub, is_unplugged, part_name, troubles
from engine import ROLL
from engine.language import translated
from hardware.profile import CONSOLE

# Translators: One line of the display. How to play is an item of the table menu.
LESSON_OFFER = tr_later("New? Hold OK: How to play")
TURNS_TO_SCAN = 3
"""How many page turns a QR code stays for, when it shares the display with another."""


def main_screen(page: DisplayPage, status: Status, cast: Cast | None, frame: int, fresh: bool) -> None:
    """A result or a notice that is no longer `fresh` gives way to the code for joining."""
    game, menu = status.game, status.menu
    if menu.is_the_lesson and menu.lesson:
        lesson_screen(page, menu.title, menu.text, menu.lesson.index + 1, len(menu.lesson.pages))
    elif menu.covers_the_game:
        _table_menu(page, status, cast)
    elif status.enrolling:
        _, done, total = status.enrolling
        menu_screen(
            page, menu.title, answers_of(menu), status.notice, tr_n("{count} to go", "{count} to go", total - done)
        )
    elif game and cast and (fresh or not game.standing.finished):
        game_screen(page, status, game, cast, frame)
    elif status.notice and fresh:
        menu_screen(page, menu.title, answers_of(menu), status.notice)
    else:
        _invitation(page, status)


def _invitation(page: DisplayPage, status: Status) -> None:
    """On its own hotspot the table has two codes. A camera that saw both might take either, so they take turns."""
    network, link = status.network, status.join_link
    nowhere = network.advice if network and not network.is_reachable else tr("No network yet")
    code = tr("Code {code}", code=status.code)
    heading, text = "Pitboss", f"{status.address or translated(nowhere)}\n{code}"
    if network and network.hotspot:
        heading = tr("2. The page")
        if page.take_turns(2, TURNS_TO_SCAN) == 0:
            heading, text, link = tr("1. The Wi-Fi"), network.hotspot.caption, network.hotspot.link
        else:
            text += f"\n{translated(MOBILE_DATA)}"
    # Translators: This has half a line, beside a QR code.
    qr_screen(page, link, f"{heading}\n{text}\n{trouble(status)}", tr("OK: new game"))


def answers_of(menu: MenuView) -> Answers:
    return Answers(menu.shorts or menu.items, menu.index, menu.moved, menu.figures, menu.total)


def trouble(status: Status) -> str:
    """One line about the parts that have failed. A hub stands for all of its pads."""
    problems = troubles(status.devices)
    hubs = [device for device in problems if is_a_hub(device)]
    if hubs and CONSOLE not in problems:
        numbers = _few([hub.removeprefix("hub-") for hub in hubs])
        if all(is_unplugged(problems[hub]) for hub in hubs):
            return "! " + tr("Hub {numbers}: check USB cable", numbers=numbers)
        return "! " + tr("Hub {numbers}: see Devices menu", numbers=numbers)
    if not problems:
        return ""
    return "! " + tr("Check {parts}", parts=_few([part_name(device) for device in problems]))


def _few(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 2 else f"{names[0]} {so_many_more(len(names) - 1)}"


def _table_menu(page: DisplayPage, status: Status, cast: Cast | None) -> None:
    game, menu = status.game, status.menu
    if menu.qr:
        qr_screen(page, menu.qr, f"{menu.title}\n{menu.text}", on_ok(menu.items[menu.index]))
    elif menu.standings and game and cast and menu.index < len(cast.players):
        held = [zone for zone, shown in game.state.zones().items() if shown.owner == menu.index]
        player_card(page, cast.players[menu.index], [cast.layout.zone[zone].name for zone in held])
    elif menu.standings and game and cast and menu.index > len(cast.players) and (goal := game.state.goal()):
        how_to_win(page, cast.players, goal.text)
    elif menu.standings and cast:
        standings(page, cast.players, menu.text)
    elif menu.set_up and menu.is_the_first:
        _set_up(page, menu, menu.set_up.index, trouble(status))
    else:
        menu_screen(page, menu.title, answers_of(menu), menu.text)


def _set_up(page: DisplayPage, menu: MenuView, step: int, problem: str) -> None:
    """The offer of a lesson gives way to a warning, as it does beside a question."""
    text = menu.text
    if menu.lesson_on_offer and step == 0 and not menu.moved and not problem:
        text = f"{text}\n{translated(LESSON_OFFER)}"
    # What to lay down needs the room, and nearly everybody only presses OK.
    answers = answers_of(menu) if menu.moved else Answers((tr("OK: done · Next: more"),))
    menu_screen(page, menu.title, answers, text, warning=problem)


def game_screen(page: DisplayPage, status: Status, game: GameStatus, cast: Cast, frame: int) -> None:
    menu = status.menu
    if status.landing and status.landing.question:
        menu_screen(page, status.landing.text, answers_of(menu), status.landing.question)
    elif status.landing:
        _landing(page, status.landing, status.landing_seconds or 0, cast)
    elif status.scene:
        draw_scene(page, status.scene, frame, cast)
    elif game.standing.finished and not game.stranded and not _is_browsing(menu) and _is_about_the_result(status, game):
        _result(page, menu, game, cast)
    else:
        _resting_screen(page, status, game, cast)


def _result(page: DisplayPage, menu: MenuView, game: GameStatus, cast: Cast) -> None:
    how = game.state.prompt().short or translated(game.state.ending())
    if game.state.corrected:
        how = tr("{ending}, corrected", ending=how)
    footer = on_ok(answers_of(menu).labels[menu.index]) if menu.items else ""
    longer = " · ".join([footer, tr("Next: more")])
    winner(page, cast.players, how, footer=longer if len(menu.items) > 1 and SMALL.fits(longer, WIDTH) else footer)


def _is_browsing(menu: MenuView) -> bool:
    """Under the winner there is room to choose between two items. A longer menu needs the display."""
    return not menu.is_the_first or (menu.moved and len(menu.items) > 2)


def _is_about_the_result(status: Status, game: GameStatus) -> bool:
    """Other news, such as that the table is shutting down, must not be hidden behind the winner."""
    return bool(status.lines) or game.state.prompt().text in status.notice


def _resting_screen(page: DisplayPage, status: Status, game: GameStatus, cast: Cast) -> None:
    menu, question = status.menu, _question(status, game, cast)
    # Translators: R is short for Round.
    stage = tr("R{round}", round=game.state.round) if game.state.round else ""
    untouched = not menu.moved and menu.is_the_first and (menu.seat is None or menu.scores_first)
    if menu.reminding:
        reminder_screen(page, question, cast.players)
    elif untouched and menu.scores_first:
        question = replace(question, title=on_ok(question.answers.labels[menu.index]), answers=Answers())
        if status.clock and not (status.refused or trouble(status) or any(game.standing.scores)):
            clock_screen(page, question, cast.players, status.clock)
        else:
            turn_screen(page, question, cast.players, stage)
    elif not menu.items or (untouched and ROLL in game.legal):
        turn_screen(page, question, cast.players, stage)
    else:
        question_screen(page, question, cast.players)


def _question(status: Status, game: GameStatus, cast: Cast) -> QuestionScreen:
    menu = status.menu
    seat = game.asked if menu.seat is None else menu.seat
    player = None if seat is None else cast.players[seat]
    title = menu.short or menu.title
    if seat is not None:
        title = title.removeprefix(f"{game.state.names[seat]}: ")
    alerts = [f"→ {describe(cast.layout, *entry)}" for entry in status.guidance]
    if status.ways_to_leave and not menu.moved:
        alerts.append(tr("Prev: leave it there"))
    ways = recap(status.lines, cast.players, cast.layout)
    if status.refused:
        alerts.insert(0, f"! {status.notice}")
    elif not ways and not (menu.reminding and game.standing.steps == 1):
        # A new game's notice says where every piece goes. It waits until the pieces that are asked for have been moved.
        alerts.append(status.notice)
    # The offer of a lesson gives way to a warning, which it could push on to a page of its own.
    if problem := trouble(status):
        alerts.insert(0, problem)
    elif menu.lesson_on_offer and game.standing.steps == 1 and not status.guidance and not menu.moved:
        alerts.append(translated(LESSON_OFFER))
    answers = Answers((tr("OK when moved"),)) if menu.reminding else answers_of(menu)
    caption = menu.captions[menu.index] if menu.captions and not menu.reminding else None
    # On a ring, people move their pawns by the recap. It keeps its row until somebody turns to the menu.
    does = caption.short if caption and (menu.moved or not cast.layout.counted) else ""
    return QuestionScreen(player, title, answers, tuple(alerts), ways, _time_left(status, seat), does)


def _time_left(status: Status, seat: int | None) -> str:
    """The table's own countdown comes first, since it is the one that will answer."""
    clock = status.clock
    if status.timeout is not None:
        return tr("{seconds}s", seconds=status.timeout)
    if clock is None or seat is None or seat != clock.seat:
        return ""
    return tr("Paused") if clock.paused else clock.text(seat)


def _landing(page: DisplayPage, landing: Landing, seconds: int, cast: Cast) -> None:
    """It is seen but not accepted, so it has an outline where a settled turn has a solid bar."""
    page.add(Box(0, 0, WIDTH, 45, filled=False, radius=3))
    piece, zone = cast.layout.piece[landing.piece], cast.layout.zone[landing.zone]
    left = page.left(f"{zone.id}?", 4, GIANT, 4) + 4 if GIANT.fits(f"{zone.id}?", 64) else 4
    who = piece.label if piece.seat is None else cast.players[piece.seat].named(WIDTH - left - 3)
    page.centre(who, 9, [LARGE, *HEADINGS], left, WIDTH - left - 3)
    move = page.legible(f"{landing.text}?")
    page.centre(move if SMALL.fits(move, WIDTH - 4) else zone.name, 31, HEADINGS, 2, WIDTH - 4)
    page.centre(tr("Counts in {seconds}…", seconds=seconds), HEIGHT - 17, [SMALL])
    page.centre(tr("Move on, or press OK"), HEIGHT - 8, [SMALL])
