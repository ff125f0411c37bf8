"""The data folder: one owner at a time, and a damaged journal rescued and set aside rather than lost.

A rescue is built under a name of its own. Once it is whole and on disk it is renamed to `RESCUED_NAME`, and only then
is the damaged file moved. So a rescue that is cut off at any point is either begun again or finished at the next start.
"""

import fcntl
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.journal.copies import keep_newest, keys_listed_twice
from controller.journal.faults import Damaged
from controller.journal.reader import JOURNAL_NAME, reading
from controller.journal.rescue.salvage import TableMemory, rescue
from controller.journal.tables import put_setting, scratch_journal
from controller.journal.writer import Journal
from controller.phrases import joined
from engine import PitbossError
from engine.errors import Unavailable

CHECKED_WHOLE: Final = 8 * 1024 * 1024
"""A larger journal is not read through at start; damage in its games is dealt with when it is met."""
RESCUED_NAME: Final = "rescued.sqlite"
SCRATCH_SUFFIX: Final = ".scratch"
"""Marks the files of rescues and imports under way. Any that are found at start were cut off."""
RESTORING_NAME: Final = "restore-under-way"
"""An empty file that is there while a restore changes the table. If it is found at start, that was cut off."""
RESTORE_CUT_OFF: Final = tr_later("A restore was cut off. Restore the same file again: it adds only what is missing")


class FolderInUse(PitbossError):
    """Another process holds the data folder's lock."""


def no_watchdog() -> None:
    """Only the daemon has a watchdog to feed during long work. The other commands have nobody to tell."""


def begin_restore(folder: Path) -> None:
    """Leaves a mark on disk, so that the next start can tell if the restore is cut off."""
    try:
        (folder / RESTORING_NAME).touch()
        directory = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
    except OSError as error:
        raise Unavailable(tr("Nothing was restored, since the disk refuses: {error}", error=error.strerror)) from None


def end_restore(folder: Path) -> None:
    with suppress(OSError):  # At worst, the table asks for a restore that then finds nothing to add.
        (folder / RESTORING_NAME).unlink()


def _set_aside(name: str, size: int) -> str:
    if size:
        return tr_later("The journal was damaged and is set aside as {file}", file=name)
    return tr_later("The journal was empty and is set aside as {file}", file=name)


class DataFolder:
    """Holds the folder's lock and its open journal until `close`."""

    def __init__(self, path: Path, alive: Callable[[], None] = no_watchdog) -> None:
        """`alive` is called often during a rescue, which can take longer than a watchdog waits."""
        self.path, self.alive = path, alive
        self.news: str | None = None
        """What the table should say about how the journal was found. It is English until it is `translated`."""
        self._rescue_report = ""
        self.was_rescued = False
        self.rescue_is_owed = False
        """The disk refused the latest rescue, so the journal is still damaged."""
        self._file = path / JOURNAL_NAME
        self._lock = self._take_lock()
        try:
            self.journal = self._open()
        except Unavailable as error:
            os.close(self._lock)
            raise PitbossError(f"{self._file}: cannot be opened ({error.__cause__ or error})") from None
        except BaseException:
            os.close(self._lock)
            raise
        if (path / RESTORING_NAME).exists():
            self._add_news(RESTORE_CUT_OFF)
        self._list_each_game_once()
        # The marks on disk go last, so that a power cut during the work above loses no news.
        self._collect_news()
        end_restore(path)

    def __enter__(self) -> "DataFolder":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.journal.close()
        os.close(self._lock)

    def _take_lock(self) -> int:
        """The lock is on the folder itself, so it needs no writable disk and ends with the process."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = os.open(self.path, os.O_RDONLY)
        except OSError as error:
            raise PitbossError(f"{self.path}: cannot be used as the data folder: {error.strerror}") from None
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(lock)
            raise FolderInUse(
                f"{self.path}: another Pitboss is using this data folder. Stop it first, or choose another with --data"
            ) from None
        return lock

    def _open(self) -> Journal:
        for leftover in self.path.glob(f"*{SCRATCH_SUFFIX}"):
            with suppress(OSError):
                leftover.unlink()
        try:
            if (self.path / RESCUED_NAME).exists():
                raise Damaged("A rescue was cut off")
            if self._file.exists():
                self._check()
            return Journal(self._file, stand_in=None)
        except Damaged:
            return Journal(self._file, self._rescue(TableMemory(version=0, highest_game=0, suspect=None)))

    def _check(self) -> None:
        with reading(self._file) as found:
            if found.is_blank() and found.schema_version() == 0:
                return
            if found.schema_version() < 1:
                raise Damaged("The journal is some other database")
            if self._file.stat().st_size <= CHECKED_WHOLE:
                found.check()
            # No table can start without these, whatever the size of its journal.
            found.settings()
            found.tags()

    def recover(self, suspect: int | None = None) -> None:
        """After damage is met in use, perhaps in the `suspect` game: carries on with whatever can still be read."""
        journal = self.journal
        journal.close()
        journal.reopen(self._rescue(TableMemory(journal.version, journal.highest_game, suspect)))
        self.news = None
        self._list_each_game_once()
        self._collect_news()

    def _add_news(self, news: str) -> None:
        self.news = joined(". ", [self.news, news]) if self.news else news

    def _list_each_game_once(self) -> None:
        """A rescue can forget which copy of a game was discarded, and earlier releases listed every restored copy."""
        with suppress(Unavailable):  # Damage is rescued when play or a phone meets it, and a full disk can wait.
            if keys := keys_listed_twice(self.journal):
                with self.journal.transaction(changes_game=True, changes_results=True) as connection:
                    older = sum(len(keep_newest(connection, key)) for key in keys)
                self._add_news(tr_later("Older copies of games, now kept among the discarded: {count}", count=older))

    def _collect_news(self) -> None:
        """A rescue leaves its report in the new journal, so that it is told even if the power fails first."""
        with suppress(Unavailable):
            if news := self.journal.setting("news"):
                if news == self._rescue_report:  # The journal has only the English.
                    news = self._rescue_report
                self.news = joined(". ", [news, self.news]) if self.news else news
                self.journal.set("news", None)

    def _rescue(self, known: TableMemory) -> sqlite3.Connection | None:
        """Puts a new journal in place. If the disk refuses, it returns a stand-in with the settings and the tags."""
        self.was_rescued, self.rescue_is_owed = True, False
        scratch = self.path / f"rescue{SCRATCH_SUFFIX}"
        try:
            if not (self.path / RESCUED_NAME).exists():
                size = self._file.stat().st_size
                if shutil.disk_usage(self.path).free < size:
                    raise OSError(0, tr_later("it needs {size} MB of free space", size=size // 2**20 + 1))
                with closing(scratch_journal(scratch.resolve().as_uri())) as new:
                    report = rescue(self._file, new, known, self.alive, games=True).report()
                    self._leave_report(new, joined(". ", [_set_aside(self._next_aside().name, size), report]))
                with scratch.open("rb") as written:
                    os.fsync(written.fileno())
                self._rename(scratch, self.path / RESCUED_NAME)
            self._swap()
            return None
        except (OSError, sqlite3.Error, Unavailable) as error:
            with suppress(OSError):
                scratch.unlink()
            cause = getattr(error, "strerror", None) or error
        self.rescue_is_owed = True
        stand_in = scratch_journal(":memory:")
        with suppress(OSError):
            rescue(self._file, stand_in, known, self.alive, games=False)
        not_yet = tr_later("The journal is damaged and cannot be rescued yet: {cause}", cause=cause)
        advice = tr_later("Fix the disk or make room on it, and the table tries again")
        self._leave_report(stand_in, joined(". ", [not_yet, advice]))
        return stand_in

    def _leave_report(self, journal: sqlite3.Connection, report: str) -> None:
        self._rescue_report = report
        put_setting(journal, "news", report)

    def _next_aside(self) -> Path:
        names = (self.path / f"damaged-{number}.sqlite" for number in count(1))
        return next(name for name in names if not name.exists())

    def _swap(self) -> None:
        # The log goes first. It must never lie beside the new journal, and the name stays free until the file follows.
        aside = self._next_aside()
        for suffix in ("-shm", "-wal", ""):
            with suppress(FileNotFoundError):
                self._rename(Path(f"{self._file}{suffix}"), Path(f"{aside}{suffix}"))
        self._rename(self.path / RESCUED_NAME, self._file)

    def _rename(self, old: Path, new: Path) -> None:
        os.rename(old, new)
        os.fsync(self._lock)


def rescue_stopped_table(folder: Path, damage: Damaged) -> str | None:
    """Rescues the journal for a command that only reads and has met damage. Returns what to tell its user."""
    try:
        with DataFolder(folder) as opened:
            if not opened.was_rescued:
                opened.recover(damage.game)
            return opened.news
    except FolderInUse:
        advice = "The table is running, so only it can rescue the journal: download a backup in Settings, or stop it"
        raise PitbossError(f"{damage}. {advice}") from None
