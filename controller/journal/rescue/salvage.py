"""Copies all that can be read of a damaged journal into a new one. The damaged file is only read."""

import sqlite3
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, Final

from controller.catalogue import tr_later
from controller.journal.reader import Reader
from controller.journal.rescue.mending import Fate, has_standing, is_text, mend
from controller.journal.rescue.pages import Pages
from controller.journal.rows import UID
from controller.journal.schema import TABLES
from controller.journal.tables import put_setting
from controller.phrases import joined

SMALL_TABLES: Final = ("settings", "tags")
MOST_NAMED: Final = 5
SHAPES: Final[Mapping[str, Sequence[type]]] = {
    "games": (int, str, str, str, str, str, int, int, str, str),
    "standings": (int, int, str, str, int, str, str),
    "steps": (int, int, str, str, str, int, int, str, str, str),
    "actions": (int, int, int, str),
}
"""A page does not say which table it belongs to, but the rows of each table start with values of their own types."""


@dataclass(frozen=True)
class TableMemory:
    """What a running table knows, which the file may have lost."""

    version: int
    highest_game: int
    suspect: int | None
    """The game in which the damage was met."""


@dataclass
class Rescued:
    games: dict[Fate, list[int]] = field(default_factory=lambda: {fate: [] for fate in Fate})
    tags: int = 0
    tags_in_doubt: bool = False
    code_lost: bool = False
    maybe_discarded: list[int] = field(default_factory=list)
    """Games that are in the lists now, though the row that said whether they were discarded is lost."""

    def report(self) -> str:
        sentences = [
            tr_later("Games rescued: {count}", count=len(self.games[Fate.WHOLE])),
            tr_later("Tags rescued: {count}", count=self.tags),
        ]
        if self.games[Fate.PART]:
            sentences.append(tr_later("Rescued in part: {games}", games=_named(self.games[Fate.PART])))
        if self.games[Fate.LOST]:
            sentences.append(tr_later("Lost: {games}", games=_named(self.games[Fate.LOST])))
        if self.maybe_discarded:
            games = _named(self.maybe_discarded)
            sentences.append(tr_later("Discarded games may be back in Past and the league: check {games}", games=games))
        if self.tags_in_doubt:
            sentences.append(tr_later("Tags may be lost: enrol those that the table does not know"))
        if self.code_lost:
            sentences.append(tr_later("The join code is lost, so phones must join again"))
        return joined(". ", sentences)


def _named(games: Sequence[int]) -> str:
    ids = [str(game) for game in games]
    if len(ids) == 1:
        return tr_later("game {id}", id=ids[0])
    if len(ids) <= MOST_NAMED:
        return tr_later("games {ids} and {last}", ids=", ".join(ids[:-1]), last=ids[-1])
    named = ids[: MOST_NAMED - 1]
    return tr_later("games {ids} and {count} more", ids=", ".join(named), count=len(ids) - len(named))


def _table_of(row: Sequence[Any]) -> str | None:
    types = tuple(map(type, row))
    if types == (str, str):
        return "tags" if UID.fullmatch(row[0]) else "settings"
    return next((table for table, shape in SHAPES.items() if types[: len(shape)] == shape), None)


def _columns(new: sqlite3.Connection, table: str, database: str = "main") -> list[str]:
    return [row[1] for row in new.execute(f"PRAGMA {database}.table_info({table})")]


def _copy_whole_tables(damaged: Path, new: sqlite3.Connection, tables: Collection[str]) -> list[str]:
    """Lets SQLite copy the tables that have no bad page, which is far quicker, and returns the others."""
    left = list(tables)
    if not damaged.stat().st_size:
        return left
    log = Path(f"{damaged}-wal")
    how = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
    with suppress(sqlite3.Error, UnicodeDecodeError):
        new.execute("PRAGMA cell_size_check = ON")
        new.execute("ATTACH ? AS old", (f"{damaged.resolve().as_uri()}?{how}",))
        for table in tables:
            with suppress(sqlite3.Error, UnicodeDecodeError):
                columns = ", ".join(_columns(new, table)[: len(_columns(new, table, "old"))])
                new.execute(f"INSERT OR IGNORE INTO main.{table} ({columns}) SELECT {columns} FROM old.{table}")
                left.remove(table)
        new.execute("DETACH old")
    return left


def _copy_pages(damaged: Path, new: sqlite3.Connection, tables: Collection[str], alive: Callable[[], None]) -> None:
    columns = {table: _columns(new, table) for table in tables}
    with closing(Pages(damaged)) as pages:
        for rows in pages.each_page():
            alive()
            first = next(rows, None)
            if first is None or (table := _table_of(first)) not in columns:
                continue
            for row in chain([first], rows):
                if _table_of(row) == table and len(row) <= len(columns[table]):
                    names, marks = ", ".join(columns[table][: len(row)]), ", ".join("?" * len(row))
                    new.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", row)


def _turn_bytes_into_text(new: sqlite3.Connection) -> None:
    """One wrong bit makes SQLite take a text for plain bytes. A journal stores no bytes, so these are all texts."""
    for table in TABLES:
        for column in _columns(new, table):
            mending = f"UPDATE OR REPLACE {table} SET {column} = CAST({column} AS TEXT)"
            new.execute(f"{mending} WHERE typeof({column}) = 'blob'")


def _drop_garbled(new: sqlite3.Connection, table: str, key: str, value: str) -> bool:
    """Deletes the rows whose text is not text, and says whether there were any."""
    garbled = False
    for row in new.execute(f"SELECT CAST({key} AS BLOB), CAST({value} AS BLOB) FROM {table}").fetchall():
        if not all(map(is_text, row)):
            new.execute(f"DELETE FROM {table} WHERE CAST({key} AS BLOB) = ?", row[:1])
            garbled = True
    return garbled


def _number(value: object) -> int:
    """The value if it can be a count, and otherwise 0."""
    return value if type(value) is int and 0 <= value < 2**53 else 0


def _mend_games(new: sqlite3.Connection, known: TableMemory, rescued: Rescued, alive: Callable[[], None]) -> None:
    settings = Reader(new).settings()
    query = "SELECT id FROM games UNION SELECT game FROM standings UNION SELECT game FROM steps WHERE number = 1"
    games = sorted(game for (game,) in new.execute(query).fetchall() if _number(game))
    current = settings.get("current", games[-1] if games else None)
    for game in games:
        had_standing = has_standing(new, game)
        fate = mend(new, game, game in (current, known.suspect), alive)
        rescued.games[fate].append(game)
        # The game on the table cannot have been a discarded one.
        if not had_standing and fate is not Fate.LOST and game != settings.get("current"):
            rescued.maybe_discarded.append(game)
    put_setting(new, "highest_game", max(known.highest_game, _number(settings.get("highest_game")), *games, 0))
    kept = current in games and current not in rescued.games[Fate.LOST]
    put_setting(new, "current", current if kept else None)


def rescue(
    damaged: Path, new: sqlite3.Connection, known: TableMemory, alive: Callable[[], None], *, games: bool
) -> Rescued:
    """Fills an empty journal with the settings, the tags and, if asked, the `games`, which keep their numbers.

    `alive` is called often.
    """
    new.set_progress_handler(alive, 50_000)
    in_doubt = _copy_whole_tables(damaged, new, TABLES if games else SMALL_TABLES)
    new.execute("BEGIN")
    if in_doubt:
        _copy_pages(damaged, new, in_doubt, alive)
    _turn_bytes_into_text(new)
    new.execute("DELETE FROM settings WHERE NOT json_valid(value)")
    _drop_garbled(new, "settings", "key", "value")
    bad_tags, reader = _drop_garbled(new, "tags", "uid", "name"), Reader(new)
    rescued = Rescued(tags=len(reader.tags()), code_lost="settings" in in_doubt and not reader.setting("secret"))
    # Where SQLite could read nothing at all, the fault is in the first page, which has no tags.
    only_the_first_page = len(in_doubt) == len(TABLES) and rescued.tags > 0
    rescued.tags_in_doubt = bad_tags or ("tags" in in_doubt and not only_the_first_page)
    if games:
        _mend_games(new, known, rescued, alive)
    else:
        put_setting(new, "current", None)
    # The old count may be lost, and the time in milliseconds is beyond any that a table could have reached.
    stored = _number(reader.setting("version"))
    put_setting(new, "version", max(known.version + 1, stored + 1, time.time_ns() // 1_000_000))
    new.execute("COMMIT")
    new.set_progress_handler(None, 0)
    return rescued
