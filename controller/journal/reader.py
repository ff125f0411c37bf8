"""Reading the journal. Any number of readers may run beside the daemon."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Final

from controller.catalogue import tr, tr_later
from controller.journal.faults import Damaged, damaged, is_damage, reading_fault, reading_faults
from controller.journal.parsing import read_lines, read_standing, read_step, read_summary
from controller.journal.results import people_of
from controller.journal.rows import Author, Dice, Header, Kind, Standing, Step
from controller.journal.schema import SCHEMA_VERSION, added_column, added_columns
from controller.journal.timeline import Outline, Timeline
from engine import PitbossError
from engine.errors import NotFound
from engine.names import name_key

JOURNAL_NAME: Final = "journal.sqlite"
LARGEST_ID: Final = 2**63 - 1
GAMES_WITH_REGULARS: Final = 200
"""How many of the latest games are searched for players' names."""
# Looking these up is several times quicker than calling the enums, which counts in a long game.
_KINDS: Final = {kind.value: kind for kind in Kind}
_AUTHORS: Final = {author.value: author for author in Author}


def _open(path: Path, how: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True, isolation_level=None, check_same_thread=False)


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, is safe beside a writer, and works on a read-only disk."""
    log = Path(f"{path}-wal")
    # SQLite makes a log if there is none, and only a connection that may write takes it away again.
    connection = _open(path, "mode=ro" if log.exists() else "mode=rw")
    try:
        connection.execute("PRAGMA query_only = ON")
        connection.execute("PRAGMA user_version")  # the first read is what takes the locks
        return connection
    except sqlite3.Error as error:
        connection.close()
        if is_damage(error) or error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
    # The disk has no room for the file through which connections share the log, so nobody is writing.
    if not (log.exists() and log.stat().st_size):
        return _open(path, "immutable=1")
    # The latest steps are only in the log. A connection that takes no locks, and shares nothing, indexes it in memory.
    connection = _open(path, "mode=ro&vfs=unix-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


@contextmanager
def reading(path: Path) -> Iterator["Reader"]:
    """A reader that sees the journal as it is at one moment."""
    if not path.is_file():
        raise PitbossError(f"{path.parent}: has no journal. Name the table's folder with --data")
    if not path.stat().st_size:  # SQLite would take it for a new database, and delete the log beside it
        raise damaged(tr_later("it is empty"))
    with reading_faults():
        connection = connect_to_read(path)
    with closing(connection):
        connection.execute("BEGIN")
        reader = Reader(connection)
        if (version := reader.schema_version()) > SCHEMA_VERSION:
            raise PitbossError(
                f"{path}: is from a newer Pitboss (journal version {version}; this one reads {SCHEMA_VERSION}). "
                "It is untouched. Upgrade Pitboss, or choose another --data folder"
            )
        reader.select("PRAGMA cache_size = -512")
        yield reader


@contextmanager
def reading_or_rescuing(path: Path, on_damage: Callable[[Damaged], None]) -> Iterator["Reader"]:
    """A reader for a running table's other threads. At damage, `on_damage` has the game loop rescue the journal."""
    try:
        with reading(path) as reader:
            yield reader
    except Damaged as damage:
        on_damage(damage)
        raise Damaged(
            tr_later(
                "{damage}. The table is rescuing what it can, and will say so. Then try again", damage=damage.words
            )
        ) from damage


class Reader:
    """The queries of the journal. Each raises `Damaged` if it meets a bad page or a row that makes no sense."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._format: int | None = None

    def select(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise reading_fault(error) from error

    def _known_format(self) -> int:
        if self._format is None:
            self._format = self.schema_version()
        return self._format

    def _added(self, table: str) -> str:
        return added_columns(table, self._known_format())

    def column(self, table: str, name: str) -> str:
        """How a query names a column that format 1 lacks. A journal on a read-only disk cannot be migrated."""
        return added_column(name, table, self._known_format())

    def _game_row(self, query: str, game: int) -> Any:
        if not 0 < game <= LARGEST_ID or not (rows := self.select(query, game)):
            raise NotFound(tr("There is no such game"))
        return rows[0]

    def schema_version(self) -> int:
        return int(self.select("PRAGMA user_version")[0][0])

    def is_blank(self) -> bool:
        return not self.select("SELECT 1 FROM sqlite_master LIMIT 1")

    def check(self) -> None:
        """Reads every page, and raises `Damaged` at a bad one."""
        if (verdict := self.select("PRAGMA quick_check(1)")[0][0]) != "ok":
            raise damaged(" ".join(verdict.split()))

    def settings(self) -> dict[str, Any]:
        with reading_faults():
            return {key: json.loads(value) for key, value in self.select("SELECT key, value FROM settings")}

    def setting(self, key: str, default: Any = None) -> Any:
        with reading_faults():
            rows = self.select("SELECT value FROM settings WHERE key = ?", key)
            return json.loads(rows[0][0]) if rows else default

    def tags(self) -> dict[str, str]:
        return dict(self.select("SELECT uid, name FROM tags"))

    # Lists of games

    def game_ids(self, key: str | None = None) -> list[int]:
        """The numbers of all games, or of those with this key. Discarded games are included."""
        if key is None:
            return [row[0] for row in self.select("SELECT id FROM games ORDER BY id")]
        return [row[0] for row in self.select("SELECT id FROM games WHERE key = ?", key)]

    def _summaries(self, where: str, *values: object) -> list[dict[str, Any]]:
        query = (
            f"SELECT id, key, games.game, names, started, board_name, {self._added('games')},"
            f" steps, scores, winners, finished, bots, '{{}}', {self._added('standings')}"
            f" FROM standings JOIN games ON id = standings.game WHERE {where}"
        )
        with reading_faults():
            return [read_summary(row) for row in self.select(query, *values)]

    def games(
        self, before: int | None = None, limit: int = 20, unfinished: bool = False, discarded: bool = False
    ) -> list[dict[str, Any]]:
        """Summaries, the latest date first: of the games in the lists or, if asked, of those that were discarded.

        `before` is the id of a game, and the list goes on from that one. If no game has that id, it has the lower ids.
        """
        flag = self.column("standings", "discarded")
        before = LARGEST_ID if before is None else max(0, min(before, LARGEST_ID))
        if found := self.select("SELECT started, id FROM games WHERE id = ?", before):
            earlier, bounds = "(started, id) < (?, ?)", found[0]
        else:
            earlier, bounds = "+id < ?", (before,)  # the plus sign leaves SQLite free to use the index of dates
        return self._summaries(
            f"{earlier} AND finished <= ? AND {flag} = ? ORDER BY started DESC, id DESC LIMIT ?",
            *bounds,
            not unfinished,
            discarded,
            limit,
        )

    def results_after(self, started: int, game: int, limit: int) -> list[dict[str, Any]]:
        """Summaries of the finished games that come after this date and id, the earliest first."""
        discarded = self.column("standings", "discarded")
        where = f"(started, id) > (?, ?) AND finished AND NOT {discarded} ORDER BY started, id LIMIT ?"
        return self._summaries(where, started, game, limit)

    def summary(self, game: int) -> dict[str, Any]:
        with reading_faults(game):
            if not 0 < game <= LARGEST_ID or not (found := self._summaries("standings.game = ?", game)):
                raise NotFound(tr("There is no such game"))
        return found[0]

    def regulars(self) -> list[str]:
        """The names of those who played the latest games, the most recent first and each in its latest spelling."""
        names: dict[str, str] = {}
        for summary in self.games(limit=GAMES_WITH_REGULARS):
            for name in people_of(summary).values():
                names.setdefault(name_key(name), name)
        return list(names.values())

    def latest_of_each_title(self) -> list[tuple[int, str, str, str, int]]:
        """The id, title, game, board and players of each title's latest game that is not discarded, latest first."""
        title, discarded = self.column("games", "title"), self.column("standings", "discarded")
        return self.select(
            "SELECT id, title, name, board_name, json_array_length(names) FROM ("
            f" SELECT id, {title} AS title, games.game AS name, board_name, names, started,"
            f" row_number() OVER (PARTITION BY games.game, {title} ORDER BY started DESC, id DESC) AS age"
            f" FROM standings JOIN games ON id = standings.game WHERE NOT {discarded}"
            ") WHERE age = 1 ORDER BY started DESC, id DESC"
        )

    # One game

    def header(self, game: int) -> Header:
        with reading_faults(game):
            key, name, names, options, dice, rules, started, board_name, board, *league = self._game_row(
                "SELECT key, game, names, options, dice, rules_version, started, board_name, board_data,"
                f" {self._added('games')} FROM games WHERE id = ?",
                game,
            )
            given = tuple(json.loads(names)), dict(json.loads(options)), Dice(dice)
            board = dict(json.loads(board))
            title, variant, lowest, scoring, teams = league
            scored = bool(lowest), scoring, tuple(json.loads(teams))
            return Header(key, name, *given, rules, started, board_name, board, title, variant, *scored)

    def standing(self, game: int) -> Standing:
        columns = f"steps, scores, winners, finished, bots, whereabouts, {self._added('standings')}"
        with reading_faults(game):
            return read_standing(self._game_row(f"SELECT {columns} FROM standings WHERE game = ?", game))

    def last_row(self, game: int) -> int:
        """The number of the game's latest row, which grows with every step, undo, redo and note."""
        with reading_faults(game):
            return int(self.select("SELECT max(number) FROM steps WHERE game = ?", game)[0][0])

    def revision(self, game: int) -> tuple[int, int]:
        """How often the game has been changed, and when it last was.

        Formats 1 and 2 kept no count, so there the game's rows are all that is known of its changes.
        """
        standing = self.standing(game)
        return max(standing.revision, self.last_row(game)), standing.changed

    def timeline(self, game: int) -> Timeline:
        timeline = Timeline()
        with reading_faults(game):
            rows = self._connection.execute(
                "SELECT number, kind, author, count, action FROM steps"
                " LEFT JOIN actions ON actions.game = steps.game AND step = number"
                " WHERE steps.game = ? ORDER BY number, position",
                (game,),
            )
            for (number, kind, author, count), same in groupby(rows, itemgetter(0, 1, 2, 3)):
                actions = [sys.intern(row[4]) for row in same if row[4] is not None]
                timeline.add(_KINDS[kind], _AUTHORS[author], count, actions)
                if number != timeline.rows:
                    raise ValueError(f"step {timeline.rows} is missing")
            if not timeline.done:
                raise ValueError("a game has no first step")
        return timeline

    def outline(self, game: int, earlier: Outline | None = None) -> Outline:
        """Rows are only ever added, so an earlier outline of the game saves reading those that it has."""
        last = self.last_row(game)
        if earlier and earlier.rows == last:
            return earlier
        outline = earlier.copy() if earlier and earlier.rows < last else Outline()
        with reading_faults(game):
            query = "SELECT number, kind, count FROM steps WHERE game = ? AND number > ? AND kind != ? ORDER BY number"
            for number, kind, count in self._connection.execute(query, (game, outline.rows, Kind.MOVE)):
                outline.add(number, Kind(kind), count)
            outline.add_moves(last)
        return outline

    def _step_rows(self, game: int, numbers: Sequence[int]) -> list[Any]:
        rows = self.select(
            f"SELECT number, kind, author, summary, count, round, scores, lines, rest, {self._added('steps')}"
            f" FROM steps WHERE game = ? AND number IN ({','.join('?' * len(numbers))}) ORDER BY number",
            game,
            *numbers,
        )
        if len(rows) != len(numbers):
            raise ValueError("a step is missing")
        return rows

    def actions_of(self, game: int, numbers: Sequence[int]) -> dict[int, list[tuple[str, str | None]]]:
        """The actions of these rows, by row number. Ask for a few hundred rows at most."""
        found: dict[int, list[tuple[str, str | None]]] = {number: [] for number in numbers}
        query = (
            f"SELECT step, action, supplied FROM actions WHERE game = ? AND step IN ({','.join('?' * len(numbers))})"
            " ORDER BY step, position"
        )
        with reading_faults(game):
            for number, action, supplied in self.select(query, game, *numbers):
                found[number].append((action, supplied))
        return found

    def steps_at(self, game: int, numbers: Sequence[int]) -> list[Step]:
        """The rows with these numbers. Give the numbers in rising order, and a few hundred at most."""
        with reading_faults(game):
            actions = self.actions_of(game, numbers)
            return [read_step(row, actions[row[0]]) for row in self._step_rows(game, numbers)]

    def step(self, game: int, number: int) -> Step:
        return self.steps_at(game, [number])[0]

    def each_step(self, game: int) -> Iterator[Step]:
        """Every row of a game, undone ones too. Few are in memory at a time."""
        numbers = range(1, self.last_row(game) + 1)
        for start in range(0, len(numbers), 200):
            yield from self.steps_at(game, numbers[start : start + 200])

    def steps(self, game: int) -> list[Step]:
        return list(self.each_step(game))

    def logged(self, game: int, numbers: Sequence[int], following: int | None = None) -> list[Step]:
        """Steps that stand in a row, as the log shows them: each with the lines of the notes and undos after it.

        `following` is the number of the next step that stands, if there is one.
        """
        if not numbers:
            return []
        steps, place = self.steps_at(game, numbers), 0
        query = (
            "SELECT number, lines FROM steps WHERE game = ? AND number > ? AND number < ?"
            " AND kind != ? AND lines != '[]' ORDER BY number"
        )
        with reading_faults(game):
            for number, lines in self.select(query, game, numbers[0], following or LARGEST_ID, Kind.MOVE):
                while place + 1 < len(numbers) and numbers[place + 1] < number:
                    place += 1
                steps[place] = replace(steps[place], lines=steps[place].lines + read_lines(lines))
        return steps

    def chance_from(self, game: int, number: int) -> str | None:
        """The word "throw" or "draw", if this row or a later one has one, even one that was undone since."""
        rows = self.select(
            "SELECT action GLOB 'die *' AS thrown FROM actions"
            " WHERE game = ? AND step >= ? AND (thrown OR supplied IS NOT NULL) LIMIT 1",
            game,
            number,
        )
        if not rows:
            return None
        return "throw" if rows[0][0] else "draw"

    def begins_with_a_throw(self, game: int, number: int) -> bool:
        query = "SELECT action GLOB 'die *' FROM actions WHERE game = ? AND step = ? ORDER BY position LIMIT 1"
        return any(thrown for (thrown,) in self.select(query, game, number))

    def lasting_from(self, game: int, number: int) -> list[str]:
        """The changes after this row that an undo leaves alone, such as a new name. Each is given once."""
        query = "SELECT DISTINCT summary FROM steps WHERE game = ? AND number > ? AND kind = ? AND summary != ''"
        return [row[0] for row in self.select(query, game, number, Kind.NOTE)]

    def supplied(self, game: int, name: str) -> str | None:
        """What the table last supplied for this throw or draw, even if that was undone."""
        rows = self.select(
            "SELECT action FROM actions INDEXED BY actions_supplied WHERE game = ? AND supplied = ?"
            " ORDER BY step DESC LIMIT 1",
            game,
            name,
        )
        return rows[0][0] if rows else None
