"""The profile that the owner has chosen in Settings. The service may write only its data folder, so it is kept there.

A new one is `trial.toml` until the table starts with it, `tried.toml` while that start is in doubt, and then
`table.toml`. Each step is one rename, and the profile in use is untouched until the last. So after a crash or a power
cut at any point, the next start has either the old profile or a new one that has been seen to work.
"""

import os
import re
import zlib
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.phrases import recognised
from controller.problems import NO_TABLE
from engine import DataError
from engine.datafile import LARGEST_TOML, decode, parse_toml, read_bytes
from engine.errors import NotFound, Refused, quoted, suggest
from engine.language import translated
from hardware.profile import Profile
from hardware.profile_file import load_profile, profile_from, profile_names

MARK: Final = "# Chosen in Settings, in place of the profile with checksum "

# News is written as the table starts, before its language is known. So it is stored in English, and translated as read.
WENT_BACK: Final = tr_later("The new profile did not start, so the old one is back.")
STOPPED_IN_TRIAL: Final = tr_later("The table stopped while it was being tried.")
NO_LONGER_USABLE: Final = tr_later("The profile that was chosen here can no longer be used.")


def shipped(name: str) -> bytes:
    if name not in profile_names():
        raise NotFound(
            tr("There is no table profile {name}. {advice}", name=quoted(name), advice=suggest(name, profile_names()))
        )
    return (resources.files("hardware") / "profiles" / f"{name}.toml").read_bytes()


def _content_of(table: str) -> bytes:
    name = table.strip().casefold()
    return shipped(name) if name in profile_names() else read_bytes(Path(table), LARGEST_TOML)


def chosen_in_settings(data_folder: Path, table: str | None) -> Profile | None:
    """The owner's choice, for a command that only looks. `table` is the table's `--table`, if that is known."""
    file = data_folder / "profile" / "table.toml"
    if not os.path.isfile(file) or (table is not None and not Profiles(data_folder, table).is_ours(file)):
        return None
    return load_profile(file)


class Profiles:
    def __init__(self, data_folder: Path, table: str) -> None:
        """`table` is what `--table` names. A choice holds only for as long as that stays the same."""
        self._table, self._folder = table, data_folder / "profile"
        self._trial, self._tried = self._folder / "trial.toml", self._folder / "tried.toml"
        self._chosen, self._news = self._folder / "table.toml", self._folder / "news.txt"
        name = table.strip().casefold()
        # A shipped profile goes by its name, so that an upgrade which rewords it undoes nobody's choice.
        self._mark = f"{MARK}{zlib.crc32(name.encode() if name in profile_names() else _content_of(table)):08x}\n"

    # While the table runs

    def propose(self, content: bytes, name: str, needs_menu: bool = True) -> Profile:
        """Checks a profile, and leaves it for the next start to try."""
        name = re.sub(r"[^\w-]", "", name.removesuffix(".toml"))[:40] or "own"
        section = parse_toml(content, f"{name}.toml")
        profile = profile_from(section)
        if needs_menu and not profile.has.menu:
            raise Refused(
                tr(
                    '{name}.toml: needs the display "main" and the buttons "ok" and "next". '
                    "Without them, nobody could open Settings again",
                    name=name,
                )
            )
        text = decode(content, name)
        if not section.has("name"):
            text = f'name = "{name}"\n{text}'
        self._write(self._trial, self._mark + text)
        self._news.unlink(missing_ok=True)
        return profile

    def text_in_use(self) -> str:
        for file in (self._tried, self._chosen):
            if self.is_ours(file):
                return file.read_text("utf-8").removeprefix(self._mark)
        return decode(_content_of(self._table), self._table)

    @property
    def on_trial(self) -> bool:
        return self._trial.exists() or self._tried.exists()

    @property
    def news(self) -> str | None:
        """Why the latest new profile was not kept."""
        try:
            news = self._news.read_text("utf-8", errors="replace")
        except OSError:
            return None
        return translated(recognised(news, (WENT_BACK, STOPPED_IN_TRIAL, NO_LONGER_USABLE, NO_TABLE)))

    # At start

    def take_up_trial(self) -> Profile | None:
        """The profile to try now, if one is waiting. Then call `keep` or `give_up`."""
        if self._tried.exists():
            self.give_up(STOPPED_IN_TRIAL)
        try:
            self._move(self._trial, self._tried)
        except OSError:
            return None
        try:
            return load_profile(self._tried)
        except DataError as error:
            self.give_up(str(error))
            return None

    def chosen(self) -> Profile | None:
        """The owner's choice, unless there is none or `--table` has changed since."""
        if not self.is_ours(self._chosen):
            return None
        try:
            return load_profile(self._chosen)
        except DataError as error:
            with suppress(OSError, DataError):
                self._move(self._chosen, self._folder / "earlier.toml")
                self._write(self._news, f"{NO_LONGER_USABLE} {error}")
            return None

    def is_ours(self, file: Path) -> bool:
        try:
            return read_bytes(file, 2 * LARGEST_TOML).startswith(self._mark.encode())
        except DataError:
            return False

    def keep(self) -> None:
        self._move(self._tried, self._chosen)

    def give_up(self, why: str) -> None:
        with suppress(OSError, DataError):  # Even on a disk that cannot be written, the old profile is the one to run.
            self._tried.unlink()
            self._write(self._news, f"{WENT_BACK} {why}")

    def _write(self, file: Path, text: str) -> None:
        part = file.with_suffix(".part")
        try:
            self._folder.mkdir(exist_ok=True)
            with part.open("w", encoding="utf-8", errors="replace") as out:
                out.write(text)
                out.flush()
                os.fsync(out.fileno())
            self._move(part, file)
        except OSError as error:
            raise DataError(tr("{file}: cannot be written: {error}", file=file, error=error.strerror)) from None

    def _move(self, source: Path, target: Path) -> None:
        source.replace(target)
        folder = os.open(self._folder, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
