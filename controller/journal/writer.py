"""Writing the journal. Each call is one transaction, on disk before it returns, or raises and changes nothing."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from controller.catalogue import tr_later
from controller.journal.export_format import check_restorable
from controller.journal.faults import Damaged, is_damage, refusal
from controller.journal.reader import Reader, connect_to_read
from controller.journal.results import Judged
from controller.journal.rows import Header, Kind, Standing, Step
from controller.journal.schema import SCHEMA_VERSION, migration
from controller.journal.tables import put_header, put_setting, put_standing, put_step, put_tag, to_json


class Journal(Reader):
    """The one writer. While the disk refuses writes it still reads, and each write tries the disk afresh."""

    def __init__(self, path: Path, stand_in: sqlite3.Connection | None) -> None:
        """A `stand_in` is read in place of a file that is damaged and could not be rescued yet."""
        self.path = path
        self.version = 0
        """Grows with every change of the game."""
        self.results_version = 0
        """Grows whenever a finished game may have changed, so that the league can be kept until then."""
        self.openings = 0
        """Grows when another file takes the journal's place."""
        self.highest_game = 0
        """The highest number that this run has given a game. It outlives damage to the file."""
        self.date: Callable[[], float] = time.time
        """Gives the date that changes are marked with, in seconds since 1970."""
        self.reopen(stand_in)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False, timeout=1)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA cache_size = -512")
            connection.execute("PRAGMA journal_size_limit = 8388608")  # the log shrinks again after a large import
            if (version := connection.execute("PRAGMA user_version").fetchone()[0]) < SCHEMA_VERSION:
                connection.executescript(migration(version))
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def close(self) -> None:
        self._connection.close()

    def reopen(self, stand_in: sqlite3.Connection | None) -> None:
        """Takes up whatever file is now at the path."""
        self._standing_in, self._writable, self._format = stand_in is not None, False, None
        try:
            if stand_in is not None:
                self._connection = stand_in
            elif error := self._connect_to_write():
                self._connect_to_read(error)
        except sqlite3.Error as error:
            raise refusal(error) from error
        try:
            self.version = self.setting("version", 0)
        except Damaged:
            self.close()
            raise
        self.results_version += 1
        self.openings += 1

    def _connect_to_write(self) -> sqlite3.Error | None:
        try:
            self._connection = self._connect()
        except sqlite3.Error as error:
            return error
        self._writable, self._format = True, None
        return None

    def _connect_to_read(self, why: sqlite3.Error) -> None:
        if is_damage(why) or not self.path.is_file() or not self.path.stat().st_size:
            raise why
        self._connection = connect_to_read(self.path)

    def _make_writable(self) -> None:
        if self._standing_in:
            raise Damaged(tr_later("Not saved, so not done: the journal is damaged, and has not been rescued yet"))
        if not self._writable:
            # Connections of one process share a read-only view of the log, so the old one must go first.
            self._connection.close()
            if error := self._connect_to_write():
                self._connect_to_read(error)
                raise error

    @contextmanager
    def transaction(
        self, changes_game: bool = False, changes_results: bool = False, attach: Path | None = None
    ) -> Iterator[sqlite3.Connection]:
        """One transaction. A file that is attached is known in it as `other`."""
        try:
            self._make_writable()
            if attach:
                self._connection.execute("ATTACH ? AS other", (str(attach),))
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection
            if changes_game:
                put_setting(self._connection, "version", self.version + 1)
            self._connection.execute("COMMIT")
        except sqlite3.Error as error:
            self._writable = False
            raise refusal(error) from error
        finally:
            with suppress(sqlite3.Error):
                self._connection.rollback()
                if attach:
                    self._connection.execute("DETACH other")
        if changes_results:
            self.results_version += 1
        if changes_game:
            self.version += 1

    def next_game_id(self) -> int:
        """The number for a new game. That of a lost game is never used again, since a page may still show it."""
        stored: int = self.select("SELECT coalesce(max(id), 0) FROM main.games")[0][0]
        return max(stored, int(self.setting("highest_game", 0))) + 1

    def _mark_changed(self, game: int) -> None:
        """Call it inside a transaction, before any row is added to the game. A slow clock sets nothing back."""
        self._connection.execute(
            "UPDATE main.standings SET changed = max(changed + 1, :now),"
            " revision = 1 + max(revision, (SELECT coalesce(max(number), 0) FROM main.steps WHERE game = :game))"
            " WHERE game = :game",
            {"game": game, "now": round(self.date() * 1000)},
        )

    def _replace_standing(self, game: int, standing: Standing) -> None:
        stored = self.standing(game)
        put_standing(self._connection, game, replace(standing, revision=stored.revision, changed=stored.changed))

    def set(self, key: str, value: object) -> None:
        with self.transaction() as connection:
            put_setting(connection, key, value)

    def name_tags(self, names: Mapping[str, str | None]) -> None:
        """Enrols each UID, or forgets it where its name is None."""
        with self.transaction() as connection:
            for uid, name in names.items():
                if name is None:
                    connection.execute("DELETE FROM tags WHERE uid = ?", (uid,))
                else:
                    put_tag(connection, uid, name)

    def add_game(self, header: Header, steps: Sequence[Step], standing: Standing, current: bool) -> int:
        check_restorable(steps[0], standing)
        with self.transaction(changes_game=current, changes_results=standing.finished) as connection:
            game = self.next_game_id()
            put_header(connection, game, header)
            for number, step in enumerate(steps, 1):
                put_step(connection, game, number, step)
            put_standing(connection, game, replace(standing, revision=len(steps), changed=round(self.date() * 1000)))
            if current:
                put_setting(connection, "current", game)
        self.highest_game = game
        return game

    def add_step(self, game: int, number: int, step: Step, standing: Standing) -> None:
        if step.kind is Kind.MOVE:
            check_restorable(step, standing)
        # An undo can take a result away again, and so can a move: a cell that is mended after the end.
        was_finished = self.select("SELECT 1 FROM standings WHERE game = ? AND finished", game)
        with self.transaction(changes_game=True, changes_results=standing.finished or bool(was_finished)) as connection:
            self._mark_changed(game)
            put_step(connection, game, number, step)
            self._replace_standing(game, standing)

    def add_note(self, game: int, number: int, note: Step) -> None:
        """Adds a row that is no move. The version stays, so that a note makes nobody's move stale."""
        with self.transaction() as connection:
            self._mark_changed(game)
            put_step(connection, game, number, note)

    def rename(self, game: int, names: Sequence[str], number: int, note: Step) -> None:
        """Stores new names for a game's players. The version changes only if that game is on the table."""
        with self.transaction(changes_game=self.setting("current") == game, changes_results=True) as connection:
            self._mark_changed(game)
            connection.execute("UPDATE games SET names = ? WHERE id = ?", (to_json(names), game))
            put_step(connection, game, number, note)

    def make_current(self, game: int, standing: Standing, note: Step | None = None) -> None:
        """Puts a game on the table, and back in the lists if it was discarded. A `note` becomes its next row."""
        stored = self.standing(game)
        with self.transaction(changes_game=True, changes_results=standing.finished or stored.discarded) as connection:
            put_setting(connection, "current", game)
            # A game that is only taken up is no newer than its copies on other tables.
            if (stored.bots, stored.discarded) != (standing.bots, standing.discarded):
                self._mark_changed(game)
            if stored.discarded:  # of the copies of one game, only one is in the lists
                connection.execute(
                    "UPDATE standings SET discarded = 1"
                    " WHERE game IN (SELECT id FROM games WHERE key = (SELECT key FROM games WHERE id = ?))",
                    (game,),
                )
            if note is not None:
                put_step(connection, game, self.last_row(game) + 1, note)
            self._replace_standing(game, standing)

    def discard(self, game: int) -> None:
        """Takes a game out of the lists, and off the table if it is there. Nothing is erased."""
        self.summary(game)  # raises if there is no such game
        in_play = self.setting("current") == game
        with self.transaction(changes_game=in_play, changes_results=True) as connection:
            if not self.standing(game).discarded:
                self._mark_changed(game)
            connection.execute("UPDATE standings SET discarded = 1 WHERE game = ?", (game,))
            if in_play:
                put_setting(connection, "current", None)

    def put_results(self, results: Sequence[Judged]) -> None:
        """Stores results that were worked out again, except where a game has changed since. They make no game newer."""
        with self.transaction() as connection:
            for judged in results:
                stored, header = self.standing(judged.game), judged.header
                if stored.revision == judged.standing.revision and not stored.judged_by:
                    # These three can change while the revision stays.
                    kept = replace(
                        judged.standing, whereabouts=stored.whereabouts, clock=stored.clock, discarded=stored.discarded
                    )
                    put_standing(connection, judged.game, kept)
                    connection.execute(
                        "UPDATE games SET lowest_wins = ?, scoring = ? WHERE id = ?",
                        (header.lowest_wins, header.scoring, judged.game),
                    )

    def redate(self, starts: Mapping[int, int], undated: object) -> None:
        """Sets when each of these games started, and with that the setting that lists those still in doubt."""
        with self.transaction(changes_results=bool(starts)) as connection:
            for game, started in starts.items():
                connection.execute("UPDATE games SET started = ? WHERE id = ?", (started, game))
            put_setting(connection, "undated", undated)

    def save_whereabouts(self, game: int, whereabouts: Mapping[str, Any]) -> None:
        with self.transaction() as connection:
            connection.execute("UPDATE standings SET whereabouts = ? WHERE game = ?", (to_json(whereabouts), game))

    def save_clock(self, game: int, clock: Mapping[str, Any]) -> None:
        with self.transaction() as connection:
            connection.execute("UPDATE standings SET clock = ? WHERE game = ?", (to_json(clock), game))
