"""One player's standing, led by what they can spend: on their own display, and on the main one when it is asked for."""

from collections.abc import Sequence
from typing import Final

from controller.catalogue import tr, tr_n
from controller.outputs.drawing.font import HUGE, SMALL, largest
from controller.outputs.drawing.frame import HEIGHT, ROW, WIDTH, Box
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.screens.answers import so_many_more
from controller.outputs.screens.players import ShownPlayer
from controller.outputs.screens.standings import NUMBERS
from engine.language import number
from engine.views import spelt

PURSE_TOP: Final = 15
DETAILS_TOP: Final = 38
DETAIL_ROWS: Final = 3


def purse(
    page: DisplayPage, player: ShownPlayer, amount: int, note: str = "", marked: bool = False, optional: bool = False
) -> None:
    """What they can spend, large, with the note beside it. One that does not fit there goes below, or is left out."""
    figure = player.purse.spell(amount)
    face = largest(figure, WIDTH, NUMBERS)
    room = WIDTH - page.left(page.clip(figure, WIDTH, face), PURSE_TOP, face) - 3
    page.y = DETAILS_TOP
    if SMALL.fits(player.purse.label, room):
        page.right(player.purse.label, PURSE_TOP, x=WIDTH - 1)
    if not note:
        return
    y = PURSE_TOP + 11
    if not SMALL.fits(note, room - 1):
        if optional:
            return
        y = page.y
        page.y += ROW
    if marked:
        page.add(Box(WIDTH - SMALL.width(note) - 2, y - 1, SMALL.width(note) + 2, ROW))
    page.right(note, y, x=WIDTH - 1, lit=not marked)


def _heading(page: DisplayPage, player: ShownPlayer, solid: bool) -> None:
    room = WIDTH - 8 - SMALL.width(player.standing)
    titles = [f"{name} · {player.panel.role}" for name in (player.name, player.short) if player.panel.role]
    title = next((each for each in titles if SMALL.fits(each, room)), player.named(room))
    page.heading(title, player.standing, solid)


def seat_screen(page: DisplayPage, player: ShownPlayer, amount: int, change: int, fresh: bool, question: str) -> None:
    """`amount` may still be counting. `change` is the latest gain or loss, and `question` what is asked of them."""
    panel = player.panel
    _heading(page, player, solid=bool(question) or player.won)
    purse(page, player, amount, player.purse.spell(change, signed=True) if change else "", fresh)
    rows = page.rows_left
    if panel.progress:
        rows -= 1
        _progress(page, panel.progress)
    if question:
        page.write([page.clip(f"▸ {page.legible(question)}")])
        rows -= 1
    facts = _facts(page, player)
    if player.score != player.purse.amount:
        facts.insert(0, tr("Score {score}", score=panel.score))
    page.write(_packed(facts, " · ")[:rows])


def _progress(page: DisplayPage, ways: Sequence[tuple[str, float]]) -> None:
    """Each bar has the initial of its way to win, or two letters where initials are alike."""
    span, y = WIDTH // len(ways), HEIGHT - 7
    letters = 1 if len({label[:1] for label, _ in ways}) == len(ways) else 2
    indent = 1 + 6 * letters
    length = span - indent - 3
    for index, (label, share) in enumerate(ways):
        x = index * span
        page.left(label[:letters], y, x=x)
        page.add(Box(x + indent, y + 1, length, 6, filled=False))
        page.add(Box(x + indent, y + 1, round(length * min(1.0, max(0.0, share))), 6))


def player_card(page: DisplayPage, player: ShownPlayer, places: Sequence[str] = ()) -> None:
    """Their side, their purse, how their score adds up, and what they hold. `places` are the zones that are theirs."""
    panel = player.panel
    _heading(page, player, solid=True)
    # The sum starts from the large figure, where that is one of its parts.
    parts = [f"{label} {number(value)}" for label, value in panel.breakdown if value and label != player.purse.label]
    terms = [f"+ {part}" for part in parts]
    if player.purse.label not in dict(panel.breakdown):
        terms[:1] = parts[:1]
    lines, note = _packed([*terms, f"= {panel.score}"], " ") if terms else [], tr("OK: more")
    # Translators: This stands beside what a player can spend, and gives their whole score.
    of_the_score = tr("of {score}", score=panel.score)
    if len(lines) >= DETAIL_ROWS and SMALL.fits(of_the_score, WIDTH - 4 - HUGE.width(player.purse.spell())):
        lines, note = _packed(terms, " "), of_the_score
    purse(page, player, player.purse.amount, note, optional=True)
    if places:
        lines += _as_many_as_fit(places, max(1, DETAIL_ROWS - len(lines)))
    counts = [f"{title}: {len(entries)}" for title, entries in panel.lists if entries and title not in panel.role]
    more = _packed([*([] if places else counts), *_facts(page, player)], " · ")
    lines += more[: max(0, DETAIL_ROWS - len(lines))]
    page.write([page.clip(line) for line in page.window(lines, DETAIL_ROWS)])


def _as_many_as_fit(places: Sequence[str], rows: int) -> Sequence[str]:
    for count in range(len(places), 0, -1):
        named = ", ".join(places[:count])
        if count < len(places):
            named += " " + so_many_more(len(places) - count).replace(" ", "\u00a0")
        lines = SMALL.wrap(tr("Holds {places}", places=named), WIDTH)
        if len(lines) <= rows:
            return lines
    return [tr_n("Holds {count} place", "Holds {count} places", len(places))]


def _facts(page: DisplayPage, player: ShownPlayer) -> list[str]:
    """The game gives the most important first. Its purse is shown already."""
    panel = player.panel
    facts = [page.legible(f"{label} {value}") for label, value in panel.facts if label != player.purse.label]
    if panel.forecast is not None:
        facts.insert(0, tr("{points} if scored now", points=spelt(panel.forecast, signed=True)))
    return [fact for fact in facts if SMALL.fits(fact, WIDTH)]


def _packed(texts: Sequence[str], joint: str) -> list[str]:
    """As many to a line as fit."""
    lines: list[str] = []
    for text in texts:
        if lines and SMALL.fits(lines[-1] + joint + text, WIDTH):
            lines[-1] += joint + text
        else:
            lines.append(text)
    return lines
