"""The main display between scenes: who is asked, what they can spend, the question and its answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from controller.catalogue import tr
from controller.outputs.drawing.font import BOLD, HUGE, LARGE, SMALL
from controller.outputs.drawing.frame import HEIGHT, ROW, WIDTH, Box
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.screens.answers import ALL_SHOWN, Answers, in_a_row, list_answers, show_choices, write_row
from controller.outputs.screens.players import ShownPlayer
from controller.outputs.screens.seat import DETAIL_ROWS, DETAILS_TOP, PURSE_TOP, purse
from controller.outputs.screens.standings import score_rows, score_strip
from controller.play.clock.game_clock import ClockFace


@dataclass(frozen=True)
class QuestionScreen:
    player: ShownPlayer | None
    """Who is asked."""
    title: str
    answers: Answers
    alerts: tuple[str, ...] = ()
    """What must be read, even if it takes pages: a refusal, guidance, a part that has failed."""
    recap: tuple[str, ...] = ()
    """Ways to say what has just happened, the fullest first. The first that there is room for is shown."""
    clock: str = ""
    """The time that is left."""
    caption: str = ""
    """What the marked answer does. It is shown in place of the recap, if there is room."""


def question_screen(page: DisplayPage, question: QuestionScreen, players: Sequence[ShownPlayer]) -> None:
    """Under the player's bar, each part is as large as leaves room for those that matter more."""
    alerts, answers, player = page.wrap("\n".join(question.alerts)), question.answers, question.player
    title = page.legible(question.title)
    title_lines = page.wrap(title)
    if player is None:
        _with_nobody_asked(page, question, alerts, players)
        return
    if len(title_lines) + len(alerts) + answers.rows_wanted(page) > 5:
        _crowded(page, question, player, alerts)
        return
    _bar(page, player, question.clock)
    spare = HEIGHT + 1 - page.y - (len(title_lines) + len(alerts) + answers.rows_wanted(page)) * ROW
    bold = BOLD.fits(title, WIDTH)
    if bold:
        spare -= BOLD.pitch - ROW
    browsing = answers.moved and len(answers.labels) > ALL_SHOWN
    recap = () if browsing else _recap(page, question, min(2, spare // ROW), title)
    caption = page.wrap(question.caption) if question.caption else ()
    if len(caption) > spare // ROW:
        caption = ()
    page.write(alerts if caption else [*alerts, *recap])
    if bold:
        page.left(title, page.y, BOLD)
        page.y += BOLD.pitch + 1
    else:
        page.write(title_lines)
        page.y += 1
    page.write(caption)
    show_choices(page, answers)
    score_strip(page, score_rows(players, page.rows_left), player.seat)


def reminder_screen(page: DisplayPage, question: QuestionScreen, players: Sequence[ShownPlayer]) -> None:
    """Pieces are to be moved where no pad can see them, and that comes before the question."""
    lines = [line for alert in question.alerts for line in BOLD.wrap(page.legible(alert), WIDTH)]
    if question.player is None or len(lines) > 3 or not all(map(BOLD.has, lines)):
        question_screen(page, question, players)
        return
    _bar(page, question.player, question.clock)
    spare = HEIGHT - ROW - page.y - len(lines) * BOLD.pitch
    recap = _recap(page, question, min(1, spare // ROW))
    page.write(recap)
    page.y += 1 + (spare - len(recap) * ROW) // 2
    for line in lines:
        page.centre(line, page.y, [BOLD])
        page.y += BOLD.pitch
    page.add(Box(0, HEIGHT - ROW, WIDTH, ROW))
    page.centre(question.answers.labels[0], HEIGHT - ROW + 1, [SMALL], lit=False)


def _bar(page: DisplayPage, player: ShownPlayer, clock: str) -> None:
    spendable = player.purse.spell()
    name = player.named(WIDTH - 12 - BOLD.width(spendable) - BOLD.width(clock))
    page.heading(f"{name}  {clock}".rstrip(), spendable, corner_face=BOLD)


def _recap(page: DisplayPage, question: QuestionScreen, rows: int, title: str = "") -> Sequence[str]:
    """One row is better than two, and a place that the question names need not be named twice."""
    ways = [way for way in question.recap if not (title and way.endswith(title))]
    fitting = [lines for lines in map(page.wrap, ways) if len(lines) <= rows]
    return min(fitting, key=len, default=())


def _with_nobody_asked(
    page: DisplayPage, question: QuestionScreen, alerts: Sequence[str], players: Sequence[ShownPlayer]
) -> None:
    page.banner(question.title, question.clock)
    scores = score_rows(players, 1)
    rows = page.rows_left - question.answers.rows_wanted(page) - len(scores)
    page.write(page.window(alerts, max(1, rows)))
    list_answers(page, question.answers, HEIGHT - len(scores) * ROW)
    score_strip(page, scores, None)


def _crowded(page: DisplayPage, question: QuestionScreen, player: ShownPlayer, alerts: Sequence[str]) -> None:
    """All in small letters, with the question in the bar."""
    answers = question.answers
    title, corner = (
        f"{player.short}: {question.title}",
        f"{question.clock} · {player.purse.spell()}".removeprefix(" · "),
    )
    lines = page.window(page.wrap(title, WIDTH - 4), 2)
    if SMALL.width(lines[-1]) + SMALL.width(corner) + 8 > WIDTH:
        lines = [*lines, ""]
    page.add(Box(0, 0, WIDTH, len(lines) * ROW))
    page.right(corner, 1 + (len(lines) - 1) * ROW, x=WIDTH - 2, lit=False)
    page.y = 1
    page.write(lines, 2, lit=False)
    page.y += 1

    wanted = answers.rows_wanted(page)
    row = in_a_row(page, answers) if len(answers.labels) <= ALL_SHOWN and not answers.figures else None
    if row and len(alerts) + wanted > page.rows_left:
        page.write(page.window(alerts, page.rows_left - 1))
        write_row(page, row, answers.index)
        return
    if len(answers.labels) > ALL_SHOWN and not answers.figures:
        wanted -= ALL_SHOWN - 1  # A long list scrolls anyway, so it gives up its other rows.
    page.write(page.window(alerts, max(1, page.rows_left - wanted)))
    if alerts and answers.labels:
        page.add(*(Box(x, page.y - 1, 1, 1) for x in range(0, WIDTH, 3)))
    show_choices(page, answers)


def turn_screen(page: DisplayPage, question: QuestionScreen, players: Sequence[ShownPlayer], stage: str) -> None:
    """While a throw is awaited there is nothing to weigh up, so the score gets the room."""
    player, answers = question.player, question.answers
    alerts = page.wrap("\n".join(question.alerts))
    row = in_a_row(page, answers) if len(answers.labels) > 1 else []
    if player is None or row is None:
        question_screen(page, question, players)
        return
    title = page.legible(question.title)
    name_width = max(SMALL.width(player.short), min(BOLD.width(player.short), 40))
    in_the_bar = SMALL.fits(title, WIDTH - 8 - name_width)
    lines = [*alerts] if in_the_bar else [*alerts, *page.wrap(f"▸ {title}")]
    rows_needed = len(lines) + 1 if row else len(lines)
    if rows_needed > DETAIL_ROWS:
        question_screen(page, question, players)
        return
    corner = title if in_the_bar else ""
    page.heading(player.named(WIDTH - 8 - SMALL.width(corner)), corner)
    nearest = player.panel.nearest
    if nearest and SMALL.fits(nearest, WIDTH - 4 - HUGE.width(player.purse.spell())):
        stage = nearest
    purse(page, player, player.purse.amount, question.clock or stage, optional=not question.clock)
    rows = page.rows_left - rows_needed
    page.write([*_recap(page, question, min(rows, max(1, rows - 1))), *lines])
    if row:
        write_row(page, row, answers.index)
    score_strip(page, score_rows(players, page.rows_left), player.seat)


def clock_screen(page: DisplayPage, question: QuestionScreen, players: Sequence[ShownPlayer], clock: ClockFace) -> None:
    """Where nobody has scored, as at chess, the table is only a clock, and the times take the place of the scores."""
    player = question.player
    if player is None or not clock.timed[player.seat]:
        turn_screen(page, question, players, "")
        return
    corner = tr("Paused") if clock.paused else page.legible(question.title)
    page.heading(player.named(WIDTH - 8 - SMALL.width(corner)), corner)
    page.centre(clock.text(player.seat), PURSE_TOP, (HUGE, LARGE, BOLD))
    page.y = DETAILS_TOP
    page.write(page.window(page.wrap("\n".join(question.alerts)), 1))
    if all(clock.timed):
        times = [replace(each, panel=replace(each.panel, score=clock.text(each.seat))) for each in players]
        rows = score_rows(times, page.rows_left)
        if rows and ":" in rows[0][0]:  # In too little room the strip would fall back on the bare scores.
            score_strip(page, rows, player.seat)
