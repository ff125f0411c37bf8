"""Moving games and tags between tables, as JSON. Both directions hold a step at a time, and work while a table runs.

Out: write each piece of `export_text`. In: `Incoming` checks a whole file into a scratch journal, on any thread, and
`Incoming.add_to` then copies that into the journal in one transaction, on the thread that owns the journal.
A running table uses `Incoming.add_some_to` instead, between its other work.
"""

import json
import math
import secrets
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Final

from controller.catalogue import tr
from controller.journal.copies import adopt_mended_records, game_that_covers, keep_newest, replace_records, twin_of
from controller.journal.export_format import FORMAT, StepsRead, as_exported, faults_at, read_header, step_json
from controller.journal.faults import reading_faults, refusal
from controller.journal.folder import SCRATCH_SUFFIX, no_watchdog
from controller.journal.json_reader import JsonReader
from controller.journal.reader import Reader
from controller.journal.rows import Header, Standing, Step
from controller.journal.tables import (
    put_header,
    put_setting,
    put_standing,
    put_step,
    put_tag,
    scratch_journal,
    to_json,
)
from controller.journal.writer import Journal
from engine import DataError, PitbossError
from engine.errors import NotFound

LARGEST_EXPORT: Final = 2 * 1024**3
MOST_NAMED: Final = 20
"""How many of the games that are left out have their fault told."""
_PIECE: Final = 32 * 1024
_STEPS_AT_A_TIME: Final = 500


@dataclass
class Imported:
    """What an import has done."""

    games: list[int] = field(default_factory=list)
    """The games that were added, by the numbers that they have here."""
    known_games: int = 0
    known_discarded: list[int] = field(default_factory=list)
    """Games that are in the file's lists, and that are here already but only among the discarded."""
    updated: list[int] = field(default_factory=list)
    """Games that were here already, and have since been discarded, brought back or given other seats elsewhere."""
    replaced: dict[int, int] = field(default_factory=dict)
    """The older copies that are now among the discarded, each with the id of the newer."""
    tags: int = 0
    clashes: dict[str, str] = field(default_factory=dict)
    """The file's names for the UIDs that have another name here, which they keep."""
    unplayable: dict[int, str] = field(default_factory=dict)
    """By id, why an added game can be read here but not played: its board is invalid, or its game is not installed."""


def export_text(
    journal: Reader, games: Iterable[int], tags: Mapping[str, str], more: Mapping[str, Any] | None = None
) -> Iterator[str]:
    """An export, in pieces of some tens of kB. The keys of `more` go in beside the games.

    It raises `Damaged` at a row that it cannot export. If pieces cannot be taken back, call `check_export` first.
    """
    with reading_faults():
        start = json.dumps({"export": FORMAT, "tags": tags, **(more or {})})
    yield start.removesuffix("}") + ', "games": ['
    for count, game in enumerate(games):
        yield ",\n" if count else "\n"
        with reading_faults(game):
            yield from _game_text(journal, game)
    yield "\n]}\n"


def _game_text(journal: Reader, game: int) -> Iterator[str]:
    try:
        head = to_json({"header": asdict(journal.header(game)), "standing": asdict(journal.standing(game))})
    except NotFound:
        raise ValueError("a game has no standing") from None
    piece = head.removesuffix("}") + ',"steps":['
    for number, step in enumerate(journal.each_step(game)):
        if len(piece) > _PIECE:
            yield piece
            piece = ""
        piece += ("," if number else "") + to_json(step_json(step))
    yield piece + "]}"


def check_export(journal: Reader, games: Iterable[int], between_pieces: Callable[[], None]) -> None:
    """Raises `Damaged` if the journal has a bad page, or if an export of these games would stop half way.

    It makes the export and throws it away, because any quicker check would miss some kinds of damage. A reader sees
    the journal at one moment, so the export that follows from the same reader has the same rows.
    """
    journal.check()
    for _ in export_text(journal, games, journal.tags()):
        between_pieces()


class Incoming:
    """Games and tags on their way in. Nothing reaches the journal before `add_to`, which adds all or none."""

    def __init__(self, data_folder: Path, alive: Callable[[], None] = no_watchdog) -> None:
        """`alive` is called often while games are added, since a long one can take longer than a watchdog waits."""
        self.folder, self._alive = data_folder, alive
        self.tags: dict[str, str] = {}
        self.games = 0
        self.left_out = 0
        """How many of the file's games make no sense."""
        self.faults: list[str] = []
        """What is wrong with the first few of those."""
        self._unplayable: dict[int, str] = {}
        # The scratch file is in the data folder, because the folder for temporary files may be in memory.
        self._path = data_folder.resolve() / f"import-{secrets.token_hex(4)}{SCRATCH_SUFFIX}"
        try:
            self._scratch = scratch_journal(self._path.as_uri())
        except sqlite3.Error as error:
            if self._path.exists():
                self._path.unlink()
            raise refusal(error) from error
        self._theirs = Reader(self._scratch)

    def __enter__(self) -> "Incoming":
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.close()
        self._path.unlink(missing_ok=True)

    def size(self) -> int:
        """The bytes that the games take in a journal."""
        return self._path.stat().st_size

    # Into the scratch journal

    @contextmanager
    def _next_game(self) -> Iterator[int]:
        try:
            self._scratch.execute("BEGIN")
            with self._scratch:
                yield self.games + 1
        except sqlite3.Error as error:
            raise refusal(error) from error
        self.games += 1

    def _put_header_and_standing(self, game: int, header: Header, standing: Standing) -> None:
        put_header(self._scratch, game, header)
        put_standing(self._scratch, game, standing)
        try:
            header.setup()
        except PitbossError as error:
            self._unplayable[game] = str(error)

    def take(self, steps: Iterable[Step], ends: Callable[[], tuple[Header, Standing]], source: str) -> None:
        """Takes a game that is being played through. After its last step, `ends` gives its header and standing."""
        with self._next_game() as game, faults_at(source, tr("its game cannot be stored")):
            read = StepsRead()
            for number, step in enumerate(steps, 1):
                put_step(self._scratch, game, number, read.read_step(as_exported(step)))
            header, standing = ends()
            self._put_header_and_standing(game, header, read.read_standing(as_exported(standing), len(header.names)))

    def read_games(self, file: JsonReader, source: str) -> None:
        """Takes an export's list of games. One that makes no sense is left out, so that it costs no other."""
        if not file.at_list:
            raise DataError(tr("{source}: {key}: must be a list", source=source, key="games"))
        for place in file.items():
            key = f"games[{place}]"
            if not file.at_object:
                raise DataError(tr("{source}: {key}: must be an object, in curly brackets", source=source, key=key))
            try:
                with self._next_game() as game:
                    self._read_game(file, game, source, key)
            except _SenselessGame as fault:
                self.left_out += 1
                if len(self.faults) < MOST_NAMED:
                    self.faults.append(str(fault))

    def _read_game(self, file: JsonReader, game: int, source: str, place: str) -> None:
        """Reads to the game's end even after a fault, since the next game comes after that."""
        steps, other, fault = StepsRead(), {}, None
        for key in file.keys():  # noqa: SIM118 - it is no dict
            if key != "steps" or not file.at_list:
                other[key] = file.value()
                continue
            for number in file.items():
                data = file.value()
                if fault is None:
                    try:
                        with faults_at(source, place):
                            put_step(self._scratch, game, number, steps.read_step(data))
                    except DataError as error:
                        fault = error
        try:
            if fault:
                raise fault
            with faults_at(source, place):
                header = read_header(other["header"])
                self._put_header_and_standing(game, header, steps.read_standing(other["standing"], len(header.names)))
        except DataError as error:
            raise _SenselessGame(str(error)) from None

    # Into the journal

    def add_to(self, journal: Journal) -> Imported:
        """Adds what is new, and erases nothing."""
        return self._add(journal, Imported(), math.inf)

    def add_some_to(self, journal: Journal, so_far: Imported) -> None:
        """As `add_to`, for a game loop that cannot wait: a few whole games, and the tags with the first of them.

        Call it with the same `so_far` until `has_more` says no. That counts only what is on disk.
        """
        # A transaction that fails must leave `so_far` as it was, so the work is counted in a copy.
        now = Imported(**{name: copy(value) for name, value in vars(so_far).items()})
        vars(so_far).update(vars(self._add(journal, now, _STEPS_AT_A_TIME)))

    def has_more(self, so_far: Imported) -> bool:
        return len(so_far.games) + so_far.known_games < self.games

    def _add(self, journal: Journal, result: Imported, most_steps: float) -> Imported:
        on_the_table, steps = journal.setting("current"), 0
        with journal.transaction(changes_results=True, attach=self._path) as connection:
            if not result.games and not result.known_games:
                self._add_tags(connection, journal, result)
            connection.set_progress_handler(self._alive, 100_000)
            try:
                while self.has_more(result) and steps < most_steps:
                    game = len(result.games) + result.known_games + 1
                    self._add_game(connection, journal, game, result)
                    steps += self._theirs.last_row(game)
            finally:
                connection.set_progress_handler(None, 0)
            table_changes = on_the_table in result.updated or journal.setting("current") != on_the_table
            if table_changes:
                put_setting(connection, "version", journal.version + 1)
        if table_changes:
            journal.version += 1
        return result

    def _add_tags(self, connection: sqlite3.Connection, journal: Journal, result: Imported) -> None:
        ours = journal.tags()
        for uid, name in self.tags.items():
            if uid not in ours:
                put_tag(connection, uid, name)
                result.tags += 1
            elif ours[uid] != name:
                result.clashes[uid] = name

    def _add_game(self, connection: sqlite3.Connection, journal: Journal, game: int, result: Imported) -> None:
        theirs = self._theirs
        twin = twin_of(connection, theirs, game)
        ours = twin or game_that_covers(connection, theirs, game)
        if ours is None:
            here = journal.next_game_id()
            _copy(connection, game, here)
            result.games.append(here)
            if game in self._unplayable:
                result.unplayable[here] = self._unplayable[game]
            result.replaced.update(replace_records(connection, here))
            adopt_mended_records(connection, here)
            result.replaced.update(keep_newest(connection, journal.header(here).key))
            return
        result.known_games += 1
        standing, key = theirs.standing(game), journal.header(ours).key
        if twin and standing.changed > journal.standing(twin).changed:
            before = journal.standing(twin)
            # If our result is of an older format, it must still be worked out again, which also mends its header.
            judged_by = min(before.judged_by, standing.judged_by)
            put_standing(connection, twin, replace(standing, whereabouts=before.whereabouts, judged_by=judged_by))
            if standing.discarded and journal.setting("current") == twin:
                put_setting(connection, "current", None)
            result.updated.append(twin)
            result.replaced.update(keep_newest(connection, key))
        elif not standing.discarded and all(journal.standing(each).discarded for each in journal.game_ids(key)):
            result.known_discarded.append(ours)


class _SenselessGame(Exception):
    """One game of a file is wrong, and the file can be read on from its end."""


def _copy(connection: sqlite3.Connection, game: int, here: int) -> None:
    for table in ("games", "standings", "steps", "actions"):
        number, *others = (row[1] for row in connection.execute(f"PRAGMA main.table_info({table})").fetchall())
        query = f"INSERT INTO main.{table} SELECT ?, {', '.join(others)} FROM other.{table} WHERE {number} = ?"
        connection.execute(query, (here, game))
