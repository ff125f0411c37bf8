"""Reads `pitboss.txt`: lines of `key = value`, typed on any computer by somebody who may know no file format.

Its mistakes are shown to everybody at the table, so no message quotes a line, which might hold the owner's code.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from controller.catalogue import tr
from controller.network.helper.checks import Failure, read_country
from controller.service.owner.profiles import shipped
from engine import DataError, PitbossError
from engine.datafile import LARGEST_TOML, decode, parse_toml, read_bytes
from engine.errors import quoted, suggest
from engine.language import ENGLISH, LANGUAGES
from hardware.profile_file import profile_from

NAME: Final = "pitboss.txt"
QUOTES: Final = "\"'“”„‘’"
ENGLISH_NAMES: Final = {"de": "german", "pt-BR": "portuguese"}


@dataclass(frozen=True)
class NamedProfile:
    name: str
    text: str
    i2c_hz: int
    is_shipped: bool


@dataclass(frozen=True)
class BootFile:
    """None stands for a key that is empty or left out."""

    profile: NamedProfile | None = None
    country: str | None = None
    owner_code: str | None = None
    language: str | None = None


def _profile(value: str, folder: Path) -> NamedProfile:
    is_shipped = not value.lower().endswith(".toml")
    if is_shipped:
        name, content = value.lower(), shipped(value.lower())
    elif Path(value).name == value and (folder / value).is_file():
        name, content = Path(value).stem, read_bytes(folder / value, LARGEST_TOML)
    else:
        raise DataError(tr("There is no file {name} beside {file}.", name=quoted(value), file=NAME))
    profile = profile_from(parse_toml(content, value))
    return NamedProfile(name, decode(content, value), profile.i2c_hz, is_shipped)


def _country(value: str, folder: Path) -> str:
    try:
        return read_country(value.upper())
    except Failure:
        raise DataError(tr("Give the country's two letters, such as GB or US.")) from None


def _owner_code(value: str, folder: Path) -> str:
    # It is longer than a join code, so the two can never be the same.
    if not re.fullmatch(r"[A-Za-z0-9_-]{8,64}", value):
        raise DataError(tr("The owner's code takes 8 to 64 letters (a to z) and digits, with no spaces."))
    return value


def _words(text: str) -> list[str]:
    """In small letters, and without accents."""
    return re.findall("[a-z]+", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower())


def _language(value: str, folder: Path) -> str:
    """A code with any region, as in `DE`, `de-AT` and `pt_br`, or the language's name, as in `Deutsch` and `German`."""
    words, meant = _words(value), []
    for code, own_name in LANGUAGES.items():
        if words[:1] == _words(code)[:1] or _words(own_name)[0] in words or ENGLISH_NAMES.get(code) in words:
            meant.append(code)
    if len(meant) != 1:
        raise DataError(tr("Give one of these languages: {codes}.", codes=", ".join(LANGUAGES)))
    return meant[0]


READERS: Final[dict[str, Callable[[str, Path], Any]]] = {
    "profile": _profile,
    "country": _country,
    "owner_code": _owner_code,
    "language": _language,
}
"""How each field of `BootFile` is read from its value, given the folder that the file is in."""


def read_boot_file(folder: Path) -> BootFile:
    if not (folder / NAME).exists():
        return BootFile()
    values: dict[str, Any] = {}
    for number, setting in _settings(folder):
        try:
            key, value = _split(setting)
            if value and key in values:
                raise DataError(tr("{key} is given twice.", key=key))
            if value:
                values[key] = READERS[key](value, folder)
        except PitbossError as mistake:
            raise DataError(
                tr("{file}, line {line}: {mistake}", file=NAME, line=str(number), mistake=mistake)
            ) from None
    return BootFile(**values)


def language_of_its_author(folder: Path) -> str:
    """The language to tell the file's mistakes in: the one that it names, if that much can be read."""
    with suppress(PitbossError):
        for _, setting in _settings(folder):
            with suppress(PitbossError):
                key, value = _split(setting)
                if key == "language":
                    return _language(value, folder)
    return ENGLISH


def _settings(folder: Path) -> Iterator[tuple[int, str]]:
    """Each line that is more than a comment, with its number."""
    text = decode(read_bytes(folder / NAME, LARGEST_TOML), NAME)
    for number, line in enumerate(text.split("\n"), 1):
        if setting := re.sub(r"(^|\s)#.*", "", line).strip():
            yield number, setting


def _split(setting: str) -> tuple[str, str]:
    written, sign, value = setting.partition("=")
    if not sign:
        raise DataError(tr("It needs an = sign, as in: country = GB"))
    key = re.sub(r"[\s-]+", "_", written.strip().lower())
    if key not in READERS:
        raise DataError(tr("That is not a setting. {advice}", advice=suggest(key, READERS)))
    return key, value.strip().strip(QUOTES).strip()
