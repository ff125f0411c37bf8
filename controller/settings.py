"""The owner's settings. Each is declared once, as a field of `Settings`.

Its checks, its storage, its place in backups, the form on the Settings page and any item in the table menu all come
from that declaration. Code that obeys a setting reads it from `Status.settings` or `TableState.settings.current`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, Final, get_args, get_type_hints

from controller.catalogue import tr, tr_later, tr_n
from controller.journal.reader import Reader
from controller.journal.writer import Journal
from engine.errors import Refused, Unavailable, quoted, suggest
from engine.language import ENGLISH, LANGUAGES, number, translated
from hardware.profile import Fitted

SHARED_ROW: Final = "preferences"
"""The row of the journal's `settings` table that holds all the settings without a row of their own."""
BOOT_LANGUAGE_ROW: Final = "language_in_boot_file"


@dataclass(frozen=True)
class Numbers:
    """The whole numbers that a script may give a setting, beyond the choices that people are offered."""

    least: int
    most: int
    spell: Callable[[int], str]
    refusal: str


@dataclass(frozen=True)
class Setting:
    """Its words are made with `tr_later`, so whoever shows them calls `translated`."""

    label: str
    """What the form and the menu call it."""
    noun: str
    """What a sentence calls it."""
    choices: Mapping[Any, str]
    """The values that people are offered, each with its label."""
    numbers: Numbers | None = None
    hint: str = ""
    applies: Callable[[Fitted], bool] = lambda has: True
    """The form leaves it out on a table that lacks the parts that it is about."""
    in_table_menu: bool = False
    has_own_row: bool = False
    """It is stored under its own key, and only once somebody has chosen it."""

    def check(self, value: object) -> None:
        if value is None and None in self.choices:
            return
        if self.numbers is None:
            if value not in list(self.choices):
                refusal = tr("The {setting} cannot be {value}.", setting=self.noun, value=quoted(value))
                raise Refused(f"{refusal} {suggest(value, list(self.choices))}")
        elif type(value) is not int or not self.numbers.least <= value <= self.numbers.most:
            raise Refused(translated(self.numbers.refusal))

    def choices_with(self, value: Any) -> dict[Any, str]:
        """The choices in the current language, and also `value` if a script has set one that is not among them."""
        choices = {choice: translated(label) for choice, label in self.choices.items()}
        if self.numbers is not None and value not in choices:
            choices[value] = self.numbers.spell(value)
        return choices


def _minutes(minutes: int) -> str:
    return tr_n("{count} minute", "{count} minutes", minutes)


def _seconds(milliseconds: int) -> str:
    return tr("{seconds} seconds", seconds=in_seconds(milliseconds))


def in_seconds(milliseconds: int) -> str:
    return number(milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000)


@dataclass(frozen=True)
class Settings:
    """The fields' names are keys in the journal, in backups and in `/api/settings`, so they never change."""

    sound: Annotated[
        str,
        Setting(
            label=tr_later("Sound"),
            noun=tr_later("sound"),
            choices={"loud": tr_later("Loud"), "quiet": tr_later("Quiet"), "off": tr_later("Off")},
            in_table_menu=True,
            has_own_row=True,
        ),
    ] = "loud"

    brightness: Annotated[
        str,
        Setting(
            label=tr_later("Displays' brightness"),
            noun=tr_later("brightness"),
            choices={"full": tr_later("Full"), "medium": tr_later("Medium"), "low": tr_later("Low")},
            applies=lambda has: has.displays,
        ),
    ] = "full"

    # There is no "never", since an OLED that never slept would burn in.
    sleep_minutes: Annotated[
        int,
        Setting(
            label=tr_later("Displays sleep after"),
            noun=tr_later("time to sleep"),
            choices={
                5: tr_later("5 minutes"),
                15: tr_later("15 minutes"),
                30: tr_later("30 minutes"),
                60: tr_later("1 hour"),
                240: tr_later("4 hours"),
            },
            numbers=Numbers(1, 240, _minutes, tr_later("The displays can sleep after 1 to 240 minutes")),
            applies=lambda has: has.displays,
        ),
    ] = 15

    # None leaves it to the profile's `settle_ms`, which the form adds to the label.
    countdown_ms: Annotated[
        int | None,
        Setting(
            label=tr_later("Landing's countdown"),
            noun=tr_later("countdown"),
            choices={
                None: tr_later("Profile's"),
                1000: tr_later("1 second"),
                2000: tr_later("2 seconds"),
                3000: tr_later("3 seconds"),
                5000: tr_later("5 seconds"),
                8000: tr_later("8 seconds"),
            },
            numbers=Numbers(0, 60_000, _seconds, tr_later("The countdown can be from 0 to 60,000 ms")),
            hint=tr_later("The countdown is how long a pawn must rest on a sensed square before its move counts."),
            applies=lambda has: has.board_pads,
        ),
    ] = None

    language: Annotated[
        str,
        Setting(
            label=tr_later("Language"),
            noun=tr_later("language"),
            choices=LANGUAGES,
            in_table_menu=True,
            has_own_row=True,
        ),
    ] = ENGLISH

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """A copy with these changes. Raises `Refused` if any of them is wrong."""
        for key, value in changes.items():
            if key not in SETTINGS:
                raise Refused(
                    tr("There is no setting {name}. {advice}", name=quoted(key), advice=suggest(key, SETTINGS))
                )
            SETTINGS[key].check(value)
        return replace(self, **changes)


SETTINGS: Final[Mapping[str, Setting]] = {
    key: get_args(hint)[1] for key, hint in get_type_hints(Settings, include_extras=True).items()
}
"""The declarations by key, in the order of the form."""


class SettingsStore:
    """The table's settings, which it keeps in the journal."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.current = Settings()
        self.in_table_menu = [key for key, setting in SETTINGS.items() if setting.in_table_menu]
        """The replay of an older problem report takes out those that its table did not have."""

    def load(self) -> None:
        shared = self._journal.setting(SHARED_ROW)
        stored = dict(shared) if isinstance(shared, dict) else {}
        for key, setting in SETTINGS.items():
            if setting.has_own_row:
                stored[key] = self._journal.setting(key)
        for key, value in stored.items():
            with suppress(Refused):  # A value that a later release stored must not keep the table from starting.
                self.current = self.current.changed({key: value})

    def change(self, changes: Mapping[str, object]) -> None:
        """Checks all of the changes before it stores any."""
        wanted = self.current.changed(changes)
        shared = {key: value for key, value in asdict(wanted).items() if not SETTINGS[key].has_own_row}
        if any(key in shared for key in changes):
            self._journal.set(SHARED_ROW, shared)
        for key, value in changes.items():
            if key not in shared:
                self._journal.set(key, value)
        self.current = wanted


def take_language_from_boot_file(journal: Journal, language: str) -> None:
    """Call it before the settings are loaded. `language` is empty if the file names none.

    The file's language is applied only when it has changed, so that a later choice at the table holds.
    """
    if language == journal.setting(BOOT_LANGUAGE_ROW, ""):
        return
    with suppress(Unavailable):  # On a disk that cannot be written, the next start tries again.
        if language in LANGUAGES:
            journal.set("language", language)
        journal.set(BOOT_LANGUAGE_ROW, language)


def was_chosen(key: str, settings: Settings, journal: Reader) -> bool:
    """Whether somebody has set this setting. A value in the shared row counts only if it is not a new table's."""
    if SETTINGS[key].has_own_row:
        return journal.setting(key) is not None
    return bool(getattr(settings, key) != getattr(Settings(), key))
