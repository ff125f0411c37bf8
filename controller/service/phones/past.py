"""Stored games, read on the caller's own thread. However long a game is, only a little of it is in memory at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Final, TypeVar

import engine
from controller.catalogue import tr
from controller.journal.faults import Damaged
from controller.journal.reader import LARGEST_ID, Reader, reading_or_rescuing
from controller.journal.rows import Header, Step
from controller.journal.timeline import Outline
from controller.journal.writer import Journal
from controller.outputs.snapshot.state_json import line_json
from controller.play.boards import Boards, typed_sheet_of
from controller.play.titles import KnownTitle, played_titles
from controller.service.phones.league import league
from controller.service.phones.old_results import OldResults
from controller.service.phones.running_scores import running_scores
from engine import DataError, IllegalAction, SetupError, State
from engine.errors import Refused
from engine.language import current_language
from engine.layout import Layout
from engine.record import FORMAT, write_record
from engine.score_pad import SheetRow, TypedSheet
from web.pace import PACE
from web.table import Json

AT_A_TIME: Final = 100
RESULTS_AT_A_TIME: Final = 20
CHECKPOINT_STEPS: Final = 20 * AT_A_TIME
GAMES_KEPT: Final = 3

Item = TypeVar("Item")


@dataclass
class _Known:
    """What has been worked out about one game. Rows are only ever added, so none of it goes out of date."""

    outline: Outline | None = None
    checkpoints: dict[int, State] = field(default_factory=dict)
    """By the row of the step that they follow. They are never changed."""


def _stretches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """With a rest after each."""
    for start in range(0, len(items), AT_A_TIME):
        yield items[start : start + AT_A_TIME]
        PACE.rest()


def _move(step: Step) -> Json:
    return {"round": step.round, "scores": list(step.scores), "lines": [line_json(line) for line in step.lines]}


def _titled(summary: Json) -> Json:
    """Games stored in format 1 have no title of their own."""
    if not summary["title"]:
        summary["title"] = summary["game"]
        with suppress(engine.PitbossError):
            summary["title"] = engine.get_game(summary["game"]).title
    return summary


class StoredGames:
    """Implements `web.table.Past`. Only `layout`, `position` and `record` need the game to be installed."""

    def __init__(
        self, journal: Journal, on_damage: Callable[[Damaged], None], submit: Callable[[Callable[[], None]], object]
    ) -> None:
        """`submit` has the game loop run something in its turn, since only the loop writes to the journal."""
        self._journal, self._on_damage = journal, on_damage
        self._old_results = OldResults(journal, self._reading, submit)
        # A rescue can change any game, so what is known is kept apart for each opening of the journal.
        self._known = lru_cache(GAMES_KEPT)(lambda game_id, opening: _Known())
        self._league = lru_cache(1)(lambda results_version, language: league(self._oldest_first()))

    def _reading(self) -> AbstractContextManager[Reader]:
        return reading_or_rescuing(self._journal.path, self._on_damage)

    def _outline(self, reader: Reader, game_id: int) -> Outline:
        reader.summary(game_id)  # raises if there is no such game
        known = self._known(game_id, self._journal.openings)
        known.outline = outline = reader.outline(game_id, known.outline)
        return outline

    # Lists

    def games(self, before: int | None = None, limit: int = 20, discarded: bool = False) -> list[Json]:
        with self._reading() as reader:
            summaries = [_titled(summary) for summary in reader.games(before, limit, discarded=discarded)]
        self._old_results.put_right(summaries)
        return summaries

    def results(self) -> Iterator[Json]:
        before = None
        while games := self.games(before, AT_A_TIME):
            yield from (game for game in games if game["finished"])
            before = games[-1]["id"]
            PACE.rest()

    def _oldest_first(self) -> Iterator[Json]:
        """Only a few are in memory at once, however many games the table has."""
        last = -LARGEST_ID, 0
        while True:
            with self._reading() as reader:
                results = [_titled(summary) for summary in reader.results_after(*last, RESULTS_AT_A_TIME)]
            if not results:
                return
            self._old_results.put_right(results)
            yield from (result for result in results if result["finished"])
            last = results[-1]["started"], results[-1]["id"]
            PACE.rest()

    def league(self) -> Json:
        """Only the "and" between team mates' names follows the language."""
        return self._league(self._journal.results_version, current_language())

    def regulars(self) -> list[str]:
        with self._reading() as reader:
            return reader.regulars()

    # One game

    def summary(self, game_id: int) -> Json:
        with self._reading() as reader:
            summary = _titled(reader.summary(game_id))
        self._old_results.put_right([summary])
        return summary

    def options(self, game_id: int) -> Json:
        with self._reading() as reader:
            header = reader.header(game_id)
        return {**header.options, "board": header.board_name}

    def typed_sheet(self, game_id: int) -> TypedSheet | None:
        with self._reading() as reader:
            return typed_sheet_of(reader.header(game_id).setup())

    def played_titles(self, boards: Boards) -> list[KnownTitle]:
        with self._reading() as reader:
            return played_titles(reader, boards)

    def first_seat(self, game_id: int) -> int:
        with self._reading() as reader:
            steps = reader.steps_at(game_id, self._outline(reader, game_id).done[:AT_A_TIME])
        return next((step.seat for step in steps if step.seat is not None), 0)

    def moves(self, game_id: int, first: int = 1, count: int | None = None) -> Iterator[Json]:
        with self._reading() as reader:
            done = self._outline(reader, game_id).done
        end = len(done) if count is None else min(first - 1 + count, len(done))
        for start in range(first - 1, end, AT_A_TIME):
            stop = min(start + AT_A_TIME, end)
            # A slow phone must not hold a transaction open, since that keeps SQLite from tidying its log.
            with self._reading() as reader:
                steps = reader.logged(game_id, done[start:stop], done[stop] if stop < len(done) else None)
            yield from map(_move, steps)
            PACE.rest()

    def samples(self, game_id: int, most: int) -> list[Json]:
        with self._reading() as reader:
            done = self._outline(reader, game_id).done
            rows = sorted({done[index * (len(done) - 1) // (most - 1)] for index in range(most)})
            stored = [{"round": step.round, "scores": list(step.scores)} for step in reader.steps_at(game_id, rows)]
        # The steps keep every slip that was ever written down, and the sheet has them mended.
        return running_scores(self._sheet(game_id, len(done))) or stored

    def _sheet(self, game_id: int, step: int) -> Sequence[SheetRow]:
        """It is empty where people do not keep the score themselves, or the game no longer replays."""
        with suppress(SetupError, DataError, Refused):
            # The start is looked at first, so that a game with no sheet is not replayed for nothing.
            if self._state_after(game_id, 0).score_pad() and (pad := self._state_after(game_id, step).score_pad()):
                return pad.sheet
        return ()

    def _actions(self, game_id: int, rows: Sequence[int]) -> list[list[str]]:
        with self._reading() as reader:
            return [[action for action, _ in step] for step in reader.actions_of(game_id, rows).values()]

    def layout(self, game_id: int) -> Layout:
        with self._reading() as reader:
            return reader.header(game_id).setup().board.layout

    def position(self, game_id: int, step: int) -> Json:
        return self._state_after(game_id, step).view()

    def _state_after(self, game_id: int, step: int) -> State:
        with self._reading() as reader:
            done, header = self._outline(reader, game_id).done, reader.header(game_id)
        if not 0 <= step <= len(done):
            raise Refused(tr("This game ends at step {step}", step=len(done)))
        setup, checkpoints = header.setup(), self._known(game_id, self._journal.openings).checkpoints
        marks = range(step - step % CHECKPOINT_STEPS, 0, -CHECKPOINT_STEPS)
        reached = next((mark for mark in marks if done[mark - 1] in checkpoints), 0)
        state = checkpoints[done[reached - 1]].copy() if reached else setup.start()
        state.setup = setup  # somebody may have been renamed since
        for rows in _stretches(done[reached:step]):
            for actions in self._actions(game_id, rows):
                try:
                    for action in actions:
                        state.apply(action)
                except IllegalAction:
                    raise Refused(
                        tr(
                            "The rules have been corrected since this game, and it replays only as far as step {step}",
                            step=reached,
                        )
                    ) from None
                reached += 1
            if reached % CHECKPOINT_STEPS == 0:
                checkpoints[done[reached - 1]] = state.copy()
        return state

    def record(self, game_id: int) -> tuple[Json, Iterator[str]]:
        with self._reading() as reader:
            done, header = self._outline(reader, game_id).done, reader.header(game_id)
        try:
            record = write_record(header.setup(), ()) | {"rules_version": header.rules_version}
        except (SetupError, DataError):
            record = _record_as_stored(header)
        del record["actions"]
        steps = (step for rows in _stretches(done) for step in self._actions(game_id, rows))
        return record, (action for step in steps for action in step)


def _record_as_stored(header: Header) -> Json:
    """For a game that cannot be set up here, as when its package is gone. It replays wherever that is installed."""
    return {
        "format": FORMAT,
        "game": header.game,
        "players": len(header.names),
        "options": {**header.options, "board": Path(header.board_name).stem},
        "names": list(header.names),
        **({"title": header.title} if header.title else {}),
        **({"teams": list(header.teams)} if header.teams else {}),
        "rules_version": header.rules_version,
        "board": dict(header.board_data),
        "actions": [],
    }
