"""Reads the files that people write. It accepts the usual ways of saving a file, and checks every value."""

import io
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final

from engine.catalogue import tr, tr_later
from engine.errors import DataError, nearest, quoted, shortened, suggest
from engine.language import translated

LARGEST_TOML: Final = 256 * 1024
DEEPEST: Final = 16
LONGEST_TEXT: Final = 200
LARGEST_NUMBER: Final = 1_000_000_000
REQUIRED: Final[Any] = object()

_KINDS: Final = {
    bool: tr_later("true or false"),
    int: tr_later("a whole number"),
    str: tr_later("text"),
    list: tr_later("a list"),
    # Translators: a table of keys and values in a TOML file.
    dict: tr_later("a table"),
}
_WRITING_AIDS: Final = re.compile("[\u200c-\u200f\u061c\U000e0020-\U000e007f]")


def key_of(text: str) -> str:
    """A key without its letter case, stray spaces or choice of dash."""
    return re.sub(r"[\s_-]+", "_", text.strip().casefold())


def word_of(text: str) -> str:
    """An id as notation spells it: `Old Town` is `old-town`."""
    return key_of(text).replace("_", "-")


def without_extension(file_name: str) -> str:
    """`port` for `port.toml`, and for the `port.toml.txt` that phones and text editors make of it."""
    return re.sub(r"(?i)(\.toml)?(\.toml|\.txt)$", "", file_name.strip())


def invisible_in(text: str) -> str | None:
    """The first character that has no place in a title or a file's name, if there is one.

    Joiners, direction marks and tags cannot be seen either, but emoji and many scripts are written with them.
    """
    for char in _WRITING_AIDS.sub("", text) or text:
        if unicodedata.category(char) in ("Cc", "Cf", "Cs"):
            return char
    return None


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # `read` sets aside all the memory that it is allowed, however small the file is.
            content = b""
            while len(content) <= limit and (piece := file.read(max(64 * 1024, len(content)))):
                content += piece
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DataError(tr("{file}: cannot be read: {cause}", file=path, cause=cause)) from None
    _check_size(content, limit, str(path))
    return content


def _check_size(content: bytes, limit: int, source: str) -> None:
    if len(content) > limit:
        raise DataError(tr("{file}: is larger than the limit of {most} kB", file=source, most=limit // 1024))


def decode(content: bytes, source: str) -> str:
    """A file's text, with plain newlines. It may be in any Unicode encoding that `json.loads` accepts."""
    try:
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DataError(
            tr("{file}: line {line}: is not UTF-8 text. Save the file as UTF-8", file=source, line=str(line))
        ) from None


def paste_hint(text: str, first_line: int = 1) -> str:
    """What a word processor or a web page may have put into a file that does not parse.

    `text` is all of the file, or a part that begins in `first_line`.
    """
    if re.search("(?m)^```", text):
        return " " + tr("Delete the lines that start with ```, which came with the copy.")
    if re.search("[“”]", text):
        return " " + tr("Use straight quotes, not curly ones.")
    if stray := re.search("[\xa0\u2000-\u200b\u202f\u3000\ufeff]", text):
        line = first_line + text.count("\n", 0, stray.start())
        return " " + tr(
            "Line {line} has an invisible character, {code}: retype its spaces.",
            line=str(line),
            code=_code_of(stray[0]),
        )
    return ""


def _code_of(char: str) -> str:
    return f"U+{ord(char):04X}"


def _too_deep(source: str) -> DataError:
    return DataError(tr("{file}: is nested more than {most} deep", file=source, most=DEEPEST))


def check_depth(value: object, source: str) -> None:
    level = [value]
    for _ in range(DEEPEST):
        # TOML puts no limit on a hexadecimal number, and Python refuses to print a very long one in a message.
        if any(type(item) is int and item.bit_length() > 4096 for item in level):
            raise DataError(tr("{file}: has a number that is far too large", file=source))
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [child for children in nested for child in children]
        if not level:
            return
    raise _too_deep(source)


def parse_toml(content: bytes, source: str) -> "Section":
    _check_size(content, LARGEST_TOML, source)
    text = decode(content, source)
    # The parser takes quadratic time over a key of many parts.
    if re.search(rf"""\.(?:[ \t]*(?:[\w-]+|"[^"\n]{{0,80}}"|'[^'\n]{{0,80}}')[ \t]*\.){{{DEEPEST}}}""", text):
        raise _too_deep(source)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(source) from None
    except ValueError as error:
        raise DataError(
            tr("{file}: is not valid TOML: {error}.", file=source, error=error) + paste_hint(text)
        ) from None
    check_depth(data, source)
    return Section(data, source)


def read_toml(path: Path) -> "Section":
    return parse_toml(read_bytes(path, LARGEST_TOML), str(path))


def _described(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, list | dict):
        return translated(_KINDS[type(value)])
    return tr("the text {text}", text=quoted(value)) if isinstance(value, str) else quoted(value)


class Section:
    """One table of a file. Each getter checks its value, and `finish` refuses the keys that no getter asked for."""

    def __init__(self, raw: Mapping[str, Any], source: str, path: str = "") -> None:
        self.raw, self.source, self.path = raw, source, path
        self._values: dict[str, Any] = {}
        self._asked: dict[str, str] = {}
        self._children: list[Section] = []
        for key, value in raw.items():
            if key_of(key) in self._values:
                raise self.error(key, tr("is given twice"))
            self._values[key_of(key)] = value

    def error(self, key: str, cause: str) -> DataError:
        """An error at one of this table's keys or, with an empty key, at the table itself."""
        place = ".".join(part for part in (self.path, shortened(key)) if part)
        return DataError(": ".join(part for part in (self.source, place, cause) if part))

    def has(self, key: str) -> bool:
        self._asked[key_of(key)] = key
        return key_of(key) in self._values

    def ids(self) -> list[str]:
        """The keys, as ids, of a table whose keys are the user's own."""
        return [self._word(key, key, None) for key in self._values]

    def value(self, key: str, default: Any = REQUIRED) -> Any:
        """The value unchecked."""
        if self.has(key):
            return self._values[key_of(key)]
        if default is not REQUIRED:
            return default
        for stray in self._values:
            if stray not in self._asked and nearest(stray, [key]):
                raise self.error(
                    key,
                    tr(
                        "is missing, and there is a key {key}. {advice}",
                        key=quoted(stray),
                        advice=suggest(stray, [key]),
                    ),
                )
        raise self.error(key, tr("is missing"))

    def _typed(self, key: str, value: Any, kind: type) -> Any:
        if type(value) is not kind:
            raise self.error(key, tr("must be {wanted}, not {value}", wanted=_KINDS[kind], value=_described(value)))
        return value

    def _text(self, key: str, value: Any) -> str:
        text = unicodedata.normalize("NFC", " ".join(self._typed(key, value, str).split()))
        if not 0 < len(text) <= LONGEST_TEXT:
            raise self.error(
                key, tr("must be 1 to {most} characters, not {length}", most=LONGEST_TEXT, length=len(text))
            )
        if stray := invisible_in(text):
            raise self.error(key, tr("has an invisible character, {code}: retype it without", code=_code_of(stray)))
        return text

    def _word(self, key: str, value: Any, among: Iterable[str] | None) -> str:
        word = word_of(self._text(key, value))
        if among is not None and word not in (known := list(among)):
            raise self.error(key, tr("{value} is unknown. {advice}", value=quoted(value), advice=suggest(word, known)))
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,39}", word):
            raise self.error(
                key, tr("{value} must be up to 40 letters (a to z), digits and hyphens", value=quoted(value))
            )
        return word

    def _number(self, key: str, value: Any, least: int, most: int) -> int:
        number: int = self._typed(key, value, int)
        if not least <= number <= most:
            raise self.error(
                key, tr("must be from {least} to {most}, not {value}", least=least, most=most, value=shortened(number))
            )
        return number

    def _items(self, key: str, first: int = 1) -> list[tuple[str, Any]]:
        """Each item of a list with its place."""
        return [(f"{key}[{place}]", item) for place, item in enumerate(self._typed(key, self.value(key), list), first)]

    def _child(self, key: str, value: Any) -> "Section":
        child = Section(self._typed(key, value, dict), self.source, f"{self.path}.{key}" if self.path else key)
        self._children.append(child)
        return child

    def text(self, key: str, default: str = REQUIRED) -> str:
        return self._text(key, self.value(key)) if default is REQUIRED or self.has(key) else default

    def word(self, key: str, among: Iterable[str] | None = None, default: str = REQUIRED) -> str:
        """An id, or one of a few fixed words."""
        return self._word(key, self.value(key), among) if default is REQUIRED or self.has(key) else default

    def number(self, key: str, default: int = REQUIRED, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        return self._number(key, self.value(key), least, most) if default is REQUIRED or self.has(key) else default

    def flag(self, key: str, default: bool = REQUIRED) -> bool:
        return bool(self._typed(key, self.value(key, default), bool))

    def words(self, key: str, among: Iterable[str] | None = None, default: list[str] = REQUIRED) -> list[str]:
        if default is not REQUIRED and not self.has(key):
            return default
        known = None if among is None else list(among)
        return [self._word(place, item, known) for place, item in self._items(key)]

    def numbers(self, key: str, default: list[int] = REQUIRED, least: int = 0, most: int = LARGEST_NUMBER) -> list[int]:
        if default is not REQUIRED and not self.has(key):
            return default
        return [self._number(place, item, least, most) for place, item in self._items(key)]

    def section(self, key: str, optional: bool = False) -> "Section":
        return self._child(key, self.value(key, {} if optional else REQUIRED))

    def sections(self, key: str, optional: bool = False, first: int = 1) -> list["Section"]:
        """A list of tables: `[[key]]`. Messages count them from `first`, which is 0 for a ring's numbered squares."""
        if optional and not self.has(key):
            return []
        return [self._child(place, item) for place, item in self._items(key, first)]

    def finish(self) -> None:
        """Refuses any key, here or in a table inside, that was not asked for. Call it once, on the whole file."""
        for key in self._values:
            if key not in self._asked:
                raise self.error(key, tr("is not a known key. {advice}", advice=suggest(key, self._asked.values())))
        for child in self._children:
            child.finish()
