"""Lists each game once, however many copies of it reach a table.

Copies share a key. At most one of them is in the lists: the one that was changed last. The others are kept among the
discarded. A record has no key, so a game that was made of one is recognised by its players and its actions.

A connection given here is the journal's, inside a transaction. Games that are coming in are attached as `other`.
"""

import sqlite3
from collections.abc import Iterator
from typing import Final

from controller.journal.reader import Reader
from controller.journal.rows import Header
from controller.journal.tables import put_setting, to_json
from engine import PitbossError
from engine.game import Setup
from engine.names import name_key

RECORD_KEY: Final = "record-"
"""How the key of a game that was made of a record begins."""
_PLAYED: Final = {
    "steps": ("number", "kind", "author", "summary", "count", "round", "scores", "lines", "rest"),
    "actions": ("step", "position", "action", "supplied"),
}
"""What must be equal for two rows to be the same. Times are left out, because older exports have none."""


def has_rows_of(connection: sqlite3.Connection, game: int, part: int, database: str = "main") -> bool:
    """Whether a game in the journal has every row of the game `part`, which is in `database`."""
    for table, columns in _PLAYED.items():
        same = " AND ".join(f"whole.{name} IS part.{name}" for name in columns)
        missing = (
            f"SELECT 1 FROM {database}.{table} AS part WHERE game = ?"
            f" AND NOT EXISTS (SELECT 1 FROM main.{table} AS whole WHERE whole.game = ? AND {same}) LIMIT 1"
        )
        if connection.execute(missing, (part, game)).fetchall():
            return False
    return True


def age(journal: Reader, game: int) -> tuple[int, int, str]:
    """Greater for the newer of two copies. Formats 1 and 2 have no time of change, and go by how much was played."""
    revision, changed = journal.revision(game)
    standing = journal.standing(game)
    # Between copies that are equally old, any choice will do, as long as every table makes the same one.
    return changed, revision, to_json([journal.header(game).names, standing.scores, standing.milliseconds])


def twin_of(connection: sqlite3.Connection, theirs: Reader, game: int) -> int | None:
    """The journal's copy of an incoming game that has just the same players and rows."""
    journal = Reader(connection)
    for ours in _copies_with_its_players(journal, theirs.header(game)):
        if journal.last_row(ours) == theirs.last_row(game) and has_rows_of(connection, ours, game, "other"):
            return ours
    return None


def game_that_covers(connection: sqlite3.Connection, theirs: Reader, game: int) -> int | None:
    """The journal's game to which an incoming one has nothing to add, though they are not twins."""
    journal, header, standing = Reader(connection), theirs.header(game), theirs.standing(game)
    # A game that was merely saved half way is not worth keeping. A result that was changed afterwards is.
    if not standing.finished:
        for ours in _copies_with_its_players(journal, header):
            if age(theirs, game) < age(journal, ours) and has_rows_of(connection, ours, game, "other"):
                return ours
    if not header.key.startswith(RECORD_KEY):
        return None
    if copies := journal.game_ids(header.key):  # This very record has been here before.
        return None if standing.changed else copies[-1]
    return next((ours for ours in alike(connection, header) if leads_to(theirs, game, journal, ours)), None)


def _copies_with_its_players(journal: Reader, header: Header) -> list[int]:
    return [game for game in journal.game_ids(header.key) if journal.header(game).names == header.names]


def keep_newest(connection: sqlite3.Connection, key: str) -> dict[int, int]:
    """Discards the listed copies of a game that are out of date. Returns the newer copy for each of them."""
    journal = Reader(connection)
    copies = sorted(journal.game_ids(key), key=lambda game: age(journal, game))
    listed = [game for game in copies if not journal.standing(game).discarded]
    if not listed:
        return {}
    newest = listed[-1]
    # Whoever discards a copy means only what it holds. Play that they never saw stays in the lists.
    for later in copies[copies.index(newest) + 1 :]:
        if age(journal, later) > age(journal, newest) and has_rows_of(connection, later, newest):
            newest = later
    replaced = {game: newest for game in listed if game != newest}
    for older in replaced:
        replace_copy(connection, older, newest)
    return replaced


def replace_copy(connection: sqlite3.Connection, older: int, newer: int) -> None:
    """Discards a copy without marking it as changed. If it is on the table, the newer takes its place there."""
    journal = Reader(connection)
    connection.execute("UPDATE main.standings SET discarded = 1 WHERE game = ?", (older,))
    keys = journal.header(newer).key, journal.header(older).key  # They differ if the older was made of a record.
    connection.execute("UPDATE main.games SET key = ? WHERE key = ?", keys)
    if journal.setting("current") == older:
        put_setting(connection, "current", None if journal.standing(newer).discarded else newer)


def keys_listed_twice(journal: Reader) -> list[str]:
    """The keys that more than one listed game has. It goes by the index of keys, so it is quick in a large journal."""
    shared = journal.select("SELECT key FROM games GROUP BY key HAVING count(*) > 1")
    discarded = journal.column("standings", "discarded")
    listed = f"SELECT 1 FROM games JOIN standings ON standings.game = id WHERE key = ? AND NOT {discarded}"
    return [key for (key,) in shared if len(journal.select(listed, key)) > 1]


# Records


def replace_records(connection: sqlite3.Connection, game: int) -> dict[int, int]:
    """Discards the games that were made of records of this one, and returns them as `keep_newest` does."""
    journal, replaced = Reader(connection), {}
    header = journal.header(game)
    if journal.standing(game).discarded:
        return {}
    for record in alike(connection, header, RECORD_KEY):
        is_another = journal.header(record).key != header.key and not journal.standing(record).discarded
        if is_another and leads_to(journal, record, journal, game):
            replace_copy(connection, record, game)
            replaced[record] = game
    return replaced


def adopt_mended_records(connection: sqlite3.Connection, game: int) -> None:
    """A record of a finished game may have been mended since. It then becomes a copy of that game, by taking its key.

    The new `game` may be either of the two.
    """
    journal = Reader(connection)
    header = journal.header(game)
    if header.key.startswith(RECORD_KEY):
        pairs = [(game, original) for original in alike(connection, header)]
    else:
        pairs = [(record, game) for record in alike(connection, header, RECORD_KEY)]
    for record, original in pairs:
        record_key, key = journal.header(record).key, journal.header(original).key
        if key.startswith(RECORD_KEY) or not record_key.startswith(RECORD_KEY):
            continue
        may_be_mended = journal.standing(record).changed and journal.standing(original).finished
        if may_be_mended and leads_to(journal, original, journal, record):
            connection.execute("UPDATE main.games SET key = ? WHERE key = ?", (key, record_key))


def alike(connection: sqlite3.Connection, header: Header, key_start: str = "") -> list[int]:
    """The journal's games of this kind between these players whose keys begin like that, the latest first."""
    query = "SELECT id FROM main.games WHERE key >= ? AND key < ? AND game = ? AND names = ? ORDER BY +id DESC"
    values = key_start, key_start + "\U0010ffff", header.game, to_json(header.names)
    return [game for (game,) in connection.execute(query, values).fetchall()]


def leads_to(first: Reader, game: int, second: Reader, later_game: int) -> bool:
    """Whether the later game has the other's set-up and actions, and perhaps more. Undone steps do not count."""
    later, count = _actions(second, later_game), 0
    for action in _actions(first, game):
        if action != next(later, None):
            return False
        count += 1
    if count == 0 and next(later, None) is not None:  # A record with no actions is the start of any game.
        return False
    try:
        ours, theirs = first.header(game).setup(), second.header(later_game).setup()
    except PitbossError:
        return False
    return _what_is_played(ours) == _what_is_played(theirs)


def _what_is_played(setup: Setup) -> tuple[object, ...]:
    """The board goes by its contents, since its file may have another name on another table."""
    return name_key(setup.title), setup.teams, setup.board_data, {**setup.options, "board": ""}


def _actions(journal: Reader, game: int) -> Iterator[str]:
    done = journal.outline(game).done
    for start in range(0, len(done), 200):
        for step in journal.actions_of(game, done[start : start + 200]).values():
            yield from (action for action, _ in step)
