"""The daemon as the owner's routes see it. Files are read and written on the caller's own thread, never the loop's."""

import shutil
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from importlib import metadata
from typing import IO, Any, Final

from controller.catalogue import tr
from controller.intents import AddSomeGames, SetPreferences
from controller.journal.folder import begin_restore, end_restore
from controller.journal.reader import reading_or_rescuing
from controller.journal.transfer import LARGEST_EXPORT, Imported, Incoming, check_export, export_text
from controller.loop.loop import GameLoop
from controller.service.client import LoopClient
from controller.service.owner.backup import (
    RestoredSettings,
    add_boards,
    installed_boards,
    outcome_in_words,
    settings_in_words,
)
from controller.service.owner.backup_file import read_file
from controller.service.owner.backup_profile import offer_profile, profile_for_backup
from controller.service.owner.board_files import board_file, boards_by_game, remove_board
from controller.service.owner.devices import Devices
from controller.service.owner.last_backup import last_backup, note_backup
from controller.service.owner.lifecycle import Lifecycle
from controller.service.owner.picos import BUSY, Picos
from controller.service.owner.profiles import Profiles, shipped
from controller.service.owner.trial import has_other_buttons
from controller.settings import SETTINGS, in_seconds, was_chosen
from engine.errors import NotFound, PitbossError, Refused, Unavailable
from engine.language import speaking, translated
from hardware.profile import MAIN_DISPLAY
from hardware.profile_file import description_of, load_profile, profile_names
from web.pace import PACE
from web.table import Json

SPARE_BYTES: Final = 32 * 1024**2
"""A restore leaves this much of the disk free, so that the game in play can always be saved."""
ROOM_PER_BYTE: Final = 3
"""A backup is on the disk in a scratch journal, in the journal's log and in the journal."""


class OwnerService:
    """Implements `web.table.Owner`."""

    def __init__(
        self, loop: GameLoop, client: LoopClient, devices: Devices, profiles: Profiles, lifecycle: Lifecycle
    ) -> None:
        self._loop, self._client, self._devices = loop, client, devices
        self._profiles, self._lifecycle = profiles, lifecycle
        self._folder = loop.folder.path
        self._writing = threading.Lock()
        """Held while boards or profiles are written, as two phones could be at it."""
        self._restoring = threading.Lock()
        """Held while a restore changes the table, so that one that ends does not hide that another was cut off."""

    def overview(self) -> Json:
        profile = self._loop.profile
        return {
            **self._settings(),
            "devices": self._devices.listing(dict(self._loop.snapshot.status.devices)),
            "boards": boards_by_game(self._folder),
            "profile": {
                "name": profile.name,
                "description": description_of(profile),
                "countdown_ms": profile.settle_ms,
                "on_trial": self._is_changing_profile(),
                "news": self._profiles.news,
                "shipped": {name: description_of(load_profile(name)) for name in profile_names()},
            },
            "version": _version(),
            "free_bytes": shutil.disk_usage(self._folder).free,
            "largest_backup": self.largest_backup(),
            "last_backup": last_backup(self._folder),
            "can_flash": self._devices.picos is not None,
        }

    def _settings(self) -> Json:
        return asdict(self._loop.snapshot.status.settings)

    def settings_form(self) -> list[Json]:
        values = self._settings()
        return [
            {
                "key": key,
                "label": translated(setting.label),
                "hint": translated(setting.hint),
                "applies": setting.applies(self._loop.profile.has),
                "type": str if setting.numbers is None else int,
                "value": values[key],
                "choices": self._choices(key, values[key]),
            }
            for key, setting in SETTINGS.items()
        ]

    def _choices(self, key: str, value: object) -> dict[Any, str]:
        choices = SETTINGS[key].choices_with(value)
        if key == "countdown_ms":
            choices[None] = tr("Profile's: {seconds} s", seconds=in_seconds(self._loop.profile.settle_ms))
        return choices

    def change(self, settings: Mapping[str, Any]) -> None:
        if settings:
            self._client.ask(SetPreferences(settings))

    def test(self, device: str) -> Json:
        status = self._loop.snapshot.status
        if problem := dict(status.devices).get(device):
            return {"problem": translated(problem), "question": None}
        if device == "buzzer" and status.settings.sound == "off":
            raise Refused(tr("The sound is off. Switch it on first"))
        return self._devices.test(device)

    # Hubs

    def picos(self) -> Json:
        return self._picos().look()

    def flash(self, pico: str, hub: int) -> Json:
        if self._is_changing_profile():
            raise Refused(tr("Another profile is being tried. Wait until that is over"))
        return self._picos().flash(pico, hub)

    def _picos(self) -> Picos:
        if self._devices.picos is None:
            raise NotFound(tr("This table has no real hubs. Choose a profile that has some first"))
        return self._devices.picos

    # Boards

    def install_board(self, content: bytes, name: str, replace: bool = True) -> Json:
        with self._writing:
            game, installed = self._loop.games.boards.install_content(content, f"{name}.toml", name, replace)
        return {
            "game": game.name,
            "name": installed,
            "said": [tr('Installed the board "{name}" for {title}', name=installed, title=game.title)],
        }

    def board(self, game: str, name: str) -> bytes:
        return board_file(self._folder, game, name)

    def remove_board(self, game: str, name: str) -> None:
        with self._writing:
            remove_board(self._folder, game, name)

    # Backups

    def backup(self) -> Iterator[str]:
        if self._loop.snapshot.state["clock"]:
            self._client.call(self._loop.games.save_clock)
        with reading_or_rescuing(self._loop.games.journal.path, self._loop.inbox.report_damage) as journal:
            games = journal.game_ids()
            # Once the first piece has been sent, it is too late for a proper error.
            check_export(journal, games, PACE.rest)
            more = {"boards": installed_boards(self._folder), "settings": self._settings()}
            if profile := profile_for_backup(self._loop.profile, self._profiles):
                more["profile"] = profile
            for piece in export_text(journal, games, journal.tags(), more):
                yield piece
                PACE.rest()

    def note_backup(self) -> None:
        calendar = self._loop.games.calendar
        note_backup(self._folder, None if calendar.wants_date() else round(calendar.now()))

    def largest_backup(self) -> int:
        return max(0, min(LARGEST_EXPORT, (shutil.disk_usage(self._folder).free - SPARE_BYTES) // ROOM_PER_BYTE))

    def restore(self, file: IO[bytes], source: str) -> Json:
        with Incoming(self._folder, self._loop.folder.alive) as incoming:
            extras = read_file(incoming, file, source, PACE.rest)
            # The games of a record take many times the size of its file. They go to the journal's log, then to it.
            if shutil.disk_usage(self._folder).free - SPARE_BYTES < 2 * incoming.size():
                raise Unavailable(
                    tr(
                        "{source}: has more play in it than this table has room for. Nothing was restored",
                        source=source,
                    )
                )
            has_pads = self._loop.profile.has.pads
            with self._restoring:
                begin_restore(self._folder)
                result = self._add_games(incoming)
                settings = self._restore_settings(extras.settings)
                with speaking(self._loop.snapshot.language):  # The backup may have brought its language with it.
                    with self._writing:
                        said = [*outcome_in_words(result, incoming, has_pads), *add_boards(self._folder, extras.boards)]
                    if extras.settings:
                        said += settings_in_words(settings)
                    offer, remarks = offer_profile(extras.profile, self._loop.profile)
                end_restore(self._folder)
        return {
            "games": result.games,
            "known_games": result.known_games,
            "tags": result.tags,
            "profile": offer,
            "said": said + remarks,
        }

    def _add_games(self, incoming: Incoming) -> Imported:
        result = Imported()
        add_some = AddSomeGames(incoming, result)
        try:
            self._client.ask(add_some)
            while incoming.has_more(result):
                PACE.rest()
                time.sleep(0.01)  # The loop has time for bots, clocks and displays before the next few.
                self._client.ask(add_some)
        except PitbossError as error:
            again = tr("Games added so far: {count}. The same file again adds only the rest", count=len(result.games))
            raise Unavailable(f"{str(error).rstrip('.')}. {again}") from None
        return result

    def _restore_settings(self, theirs: Mapping[str, Any]) -> RestoredSettings:
        """A restore overwrites nobody's choice, so it takes only the settings that are still as on a new table."""
        with reading_or_rescuing(self._loop.games.journal.path, self._loop.inbox.report_damage) as journal:
            chosen = {key for key in SETTINGS if was_chosen(key, self._loop.snapshot.status.settings, journal)}
        ours = self._settings()
        used, kept, wrong = [], [], []
        for key in ours:
            if theirs.get(key, ours[key]) == ours[key]:
                continue
            if key in chosen:
                kept.append(key)
                continue
            try:
                self.change({key: theirs[key]})
                used.append(key)
            except Refused:
                wrong.append(key)
        return RestoredSettings(used, kept, wrong)

    # The profile

    def _is_changing_profile(self) -> bool:
        """A table that has given a profile up still runs it, until it has started again."""
        return self._profiles.on_trial or self._lifecycle.is_over

    def _needs_menu(self) -> bool:
        """A menu that works is never given up. A table without one can be reached only by a code that lasts."""
        display_works = not dict(self._loop.snapshot.status.devices).get(MAIN_DISPLAY)
        return (self._loop.profile.has.menu and display_works) or self._loop.access.owner_codes.lasting is None

    def profile_text(self) -> str:
        return self._profiles.text_in_use()

    def change_profile(self, name: str, content: bytes | None) -> Json:
        if self._devices.picos and self._devices.picos.is_busy:
            raise Refused(translated(BUSY))
        with self._writing:
            if self._is_changing_profile():
                raise Refused(tr("Another profile is being tried. Wait until that is over"))
            profile = self._profiles.propose(shipped(name) if content is None else content, name, self._needs_menu())
        self._lifecycle.restart()
        return {"name": profile.name, "hold_ok": has_other_buttons(profile, self._loop.profile)}


def _version() -> str:
    try:
        return metadata.version("pitboss")
    except metadata.PackageNotFoundError:
        return "(not installed)"
