"""Makes one game sound again from whichever of its rows a rescue found.

| what is missing | what becomes of the game                                                        |
| its header      | it is lost, since nothing else says what was played                             |
| a step's row    | the step is made up again from its actions, without its log                     |
| some actions    | its log and result stay, and undo takes it back to the last step that replays   |
| an undo's row   | it ends before that                                                             |
| its standing    | that is worked out again by replaying it; if it was discarded, it no longer is  |
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Final

from controller.catalogue import tr
from controller.journal.faults import Damaged
from controller.journal.reader import Reader
from controller.journal.results import with_result
from controller.journal.rows import Author, Header, Kind, Standing, Step
from controller.journal.tables import put_standing, put_step
from controller.journal.timeline import Outline
from engine import ALL_SEATS, PitbossError
from engine.errors import NotFound
from engine.views import Line

LOST_ACTION: Final = "lost in a damaged journal"
"""No game takes it, so a replay stops where actions are missing and does not go on to a wrong position."""


class Fate(Enum):
    WHOLE = auto()
    PART = auto()
    LOST = auto()


def mend(new: sqlite3.Connection, game: int, thoroughly: bool, alive: Callable[[], None]) -> Fate:
    """Mends a game in the new journal. It reads every step if asked to look `thoroughly`, or if a quick check fails."""
    alive()
    reader = Reader(new)
    try:
        header = reader.header(game)
        if not 0 < len(header.names) <= len(ALL_SEATS) or not all(isinstance(name, str) for name in header.names):
            raise Damaged
    except (Damaged, NotFound):
        new.execute("DELETE FROM games WHERE id = ?", (game,))
        new.execute("DELETE FROM standings WHERE game = ?", (game,))
        _cut(new, game, 0)
        return Fate.LOST
    standing = _standing(reader, game, len(header.names))
    _drop_garbled_actions(new, game)
    actions_whole = _mark_lost_actions(new, game)
    if standing and not thoroughly and _looks_whole(new, game, standing):
        return Fate.WHOLE if actions_whole else Fate.PART
    outline, steps_whole = _mend_steps(new, game, len(header.names), standing, alive)
    if standing and standing.steps == len(outline.done):
        return Fate.WHOLE if actions_whole and steps_whole else Fate.PART
    scores = reader.step(game, outline.done[-1]).scores
    if standing is None:
        standing = _replayed(reader, game, header, Standing(0, scores, (), False, (None,) * len(scores)))
    elif not standing.finished:  # a result is worth keeping even where the way to it is lost
        standing = replace(standing, scores=scores)
    put_standing(new, game, replace(standing, steps=len(outline.done)))
    return Fate.PART


def has_standing(new: sqlite3.Connection, game: int) -> bool:
    reader = Reader(new)
    try:
        return _standing(reader, game, len(reader.header(game).names)) is not None
    except (Damaged, NotFound):
        return False


def _standing(reader: Reader, game: int, seats: int) -> Standing | None:
    with suppress(Damaged, NotFound):
        standing = reader.standing(game)
        if len(standing.scores) == len(standing.bots) == seats:
            return standing
    return None


def _cut(new: sqlite3.Connection, game: int, last_kept: int) -> None:
    new.execute("DELETE FROM steps WHERE game = ? AND number > ?", (game, last_kept))
    new.execute("DELETE FROM actions WHERE game = ? AND step > ?", (game, last_kept))


def _drop_garbled_actions(new: sqlite3.Connection, game: int) -> None:
    """An action that cannot be read is treated like one that is missing, so that it does not cost the later steps."""
    query = "SELECT step, position, CAST(action || ' ' || coalesce(supplied, '') AS BLOB) FROM actions WHERE game = ?"
    garbled = [(game, step, position) for step, position, text in new.execute(query, (game,)) if not is_text(text)]
    new.executemany("DELETE FROM actions WHERE game = ? AND step = ? AND position = ?", garbled)


def is_text(stored: bytes) -> bool:
    try:
        stored.decode()
    except UnicodeDecodeError:
        return False
    return True


def _mark_lost_actions(new: sqlite3.Connection, game: int) -> bool:
    """Puts `LOST_ACTION` first in each move that lacks some of its actions. Returns whether there was no such move.

    Rows of format 1 have no count of their actions, but any move after the first has at least one.
    """
    short = new.execute(
        "SELECT number FROM steps LEFT JOIN actions ON actions.game = steps.game AND step = number"
        " WHERE steps.game = ? AND kind = ? GROUP BY number"
        " HAVING count(action) < coalesce(action_count, max(position) + 1, number > 1)",
        (game, Kind.MOVE),
    ).fetchall()
    for (number,) in short:
        new.execute("REPLACE INTO actions VALUES (?, ?, 0, ?, NULL)", (game, number, LOST_ACTION))
    return not short


def _looks_whole(new: sqlite3.Connection, game: int, standing: Standing) -> bool:
    """The quick check: no row is missing, each has valid JSON and UTF-8, and they add up to the standing's steps."""
    sound, last, text = new.execute(
        "SELECT total(json_valid(scores) AND json_valid(lines) AND json_valid(rest)), max(number),"
        " CAST(group_concat(kind || author || summary || ' ' || lines || rest) AS BLOB) FROM steps WHERE game = ?",
        (game,),
    ).fetchone()
    try:
        return bool(sound == last) and is_text(text) and len(Reader(new).outline(game).done) == standing.steps
    except Damaged:
        return False


def _mend_steps(
    new: sqlite3.Connection, game: int, seats: int, standing: Standing | None, alive: Callable[[], None]
) -> tuple[Outline, bool]:
    """Goes through the rows until one is beyond mending. Returns those that are kept, and whether all were whole."""
    reader, outline, whole = Reader(new), Outline(), True
    last_found = new.execute("SELECT max(number) FROM steps WHERE game = ?", (game,)).fetchone()[0] or 0
    previous = Step(Kind.MOVE, scores=(0,) * seats)
    while True:
        alive()
        number = outline.rows + 1
        if number > last_found and standing and standing.steps == len(outline.done):
            break
        try:
            step = reader.step(game, number)
            if step.kind is Kind.MOVE and len(step.scores) != seats:
                raise Damaged
        except Damaged:
            if (remade := _remake(new, game, number, previous)) is None:
                whole = whole and number > last_found
                break
            step, whole = remade, False
        try:
            outline.add(number, step.kind, step.count)
        except (ValueError, TypeError):
            whole = False
            break
        if step.kind is Kind.MOVE:
            previous = step
    _cut(new, game, outline.rows)
    if not outline.done:
        _cut(new, game, 0)
        outline = Outline()
        _remake(new, game, 1, previous)
        outline.add_moves(1)
    return outline, whole


def _remake(new: sqlite3.Connection, game: int, number: int, previous: Step) -> Step | None:
    """A step in place of one whose row is lost, if its actions are there. The first step of a game may have none."""
    actions = []
    with suppress(Damaged):
        actions = Reader(new).actions_of(game, [number])[number]
    if not actions and number > 1:
        return None
    author = Author.PERSON if number > 1 else Author.TABLE
    lines = (Line(tr("The log of this step was lost")),)
    step = Step(Kind.MOVE, author, tr("a step"), 0, previous.round, previous.scores, lines, None, tuple(actions))
    new.execute("DELETE FROM steps WHERE game = ? AND number = ?", (game, number))
    new.execute("DELETE FROM actions WHERE game = ? AND step = ?", (game, number))
    put_step(new, game, number, step)
    return step


def _replayed(reader: Reader, game: int, header: Header, unfinished: Standing) -> Standing:
    """Returns the standing that a replay of the game gives, or `unfinished` if the game no longer replays."""
    try:
        state = header.setup().start()
        for action in reader.timeline(game).actions():
            state.apply(action)
    except PitbossError:
        return unfinished
    result = replace(unfinished, scores=tuple(state.scores()), corrected=state.corrected)
    if state.actor is None:
        return with_result(result, state)
    return result
