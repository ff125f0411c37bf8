"""Finds a package's sentences with Babel, merges them into its `.po` files, and compiles those to `.mo` files."""

import argparse
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, Final

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from engine.language import DATA_CONTEXT, ENGLISH, LANGUAGES, locale_of
from engine.rules_text import for_players, with_passages_changed

PROJECT: Final = Path(__file__).resolve().parents[1]
KEYWORDS: Final[Any] = {
    "tr": None,
    "tr_later": None,
    "tr_open": None,
    "to_translate": None,
    "tr_n": (1, 2),
    "tr_in": ((1, "c"), 2),
    # Jinja's extension calls these.
    "_": None,
    "gettext": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
    # A template hands a script a sentence's plural forms with this.
    "plural_forms": (1, 2),
}
METHODS: Final = {".py": "python", ".html": "jinja2.ext:babel_extract"}
OPTIONS: Final = {"trimmed": "true", "trim_blocks": "true", "lstrip_blocks": "true", "silent": "false"}
COMMENT_TAG: Final = "Translators:"


def shipped_packages() -> list[Path]:
    games = sorted(page.parent for page in PROJECT.glob("engine/*/rules.md"))
    return [PROJECT / "engine", *games, PROJECT / "controller", PROJECT / "web", PROJECT / "hardware"]


def po_file(package: Path, language: str) -> Path:
    return package / "locale" / locale_of(language) / "LC_MESSAGES" / "messages.po"


def sentences_of(package: Path) -> Catalog:
    """Every sentence in the package's code, templates, rules page, boards and profiles."""
    template = Catalog()
    games_inside = [page.parent for page in package.glob("*/rules.md")]
    for file in sorted(package.rglob("*")):
        if any(file.is_relative_to(game) for game in games_inside):
            continue
        # Line numbers are left out, or every change to the code would change the catalogues.
        where: Any = [(file.relative_to(package).as_posix(), None)]
        if file.suffix in METHODS:
            found = extract_from_file(METHODS[file.suffix], file, KEYWORDS, [COMMENT_TAG], OPTIONS, True)
            for _line, sentence, comments, context in found:
                template.add(sentence, "", locations=where, auto_comments=comments, context=context)
        else:
            context = DATA_CONTEXT if file.suffix == ".toml" else None
            for text in _data_in(file, package):
                template.add(text, "", locations=where, context=context).flags.clear()
    return template


def _data_in(file: Path, package: Path) -> list[str]:
    """The text in a file that is not code. It has no places, whatever braces and percent signs it holds."""
    found: list[str] = []

    def note(passage: str) -> str:
        found.append(passage)
        return passage

    keys_file = package / "locale" / "board-keys.txt"
    if file == package / "rules.md":
        with_passages_changed(for_players(file.read_text("utf-8")), note)
    elif file.parent in (package / "boards", package / "profiles") and file.suffix == ".toml" and keys_file.exists():
        board = tomllib.loads(file.read_text("utf-8"))
        for key in keys_file.read_text("utf-8").split():
            found += _values_at(board, key.split("."))
    return found


def _values_at(data: object, path: list[str]) -> Iterator[str]:
    """For `cards.text`, the `text` of each of the `cards`. A `*` stands for every key of a table."""
    if isinstance(data, list):
        for item in data:
            yield from _values_at(item, path)
    elif isinstance(data, dict) and path:
        for key, value in data.items():
            if path[0] in (key, "*"):
                yield from _values_at(value, path[1:])
    elif isinstance(data, str) and data and not path:
        yield data


def read_catalogue(package: Path, language: str) -> Catalog:
    """The package's catalogue for that language, or an empty one."""
    file = po_file(package, language)
    if not file.exists():
        return Catalog(locale_of(language), header_comment="", project=package.name, fuzzy=False)
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def write_catalogue(package: Path, language: str, catalogue: Catalog) -> None:
    file = po_file(package, language)
    file.parent.mkdir(parents=True, exist_ok=True)
    for message in catalogue:
        # Babel takes the "% o" of "10% of it" for a place, and a translator's editor would then demand it.
        if not any("%(" in form for form in _forms(message.id)):
            message.flags.discard("python-format")
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(compiled(read_catalogue(package, language)))


def update(package: Path) -> bool:
    """Returns whether every translation has the places of its sentence."""
    template, is_sound = sentences_of(package), True
    for language in LANGUAGES:
        if language == ENGLISH:
            continue
        catalogue = read_catalogue(package, language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(package, language, catalogue)
        if package == PROJECT / "controller":
            write_countries(language)
        missing = [message for message in catalogue if message.id and not all(_forms(message.string))]
        print(f"{po_file(package, language)}: {len(missing)} of {len(catalogue)} sentences are not translated")
        for message, errors in catalogue.check():
            print(f"  {message.id!r}: {'; '.join(map(str, errors))}")
            is_sound = False
    return is_sound


def write_countries(language: str) -> None:
    """Nobody need translate the countries. They are copied out of Babel, which is too large to put on a table."""
    lines = ["# scripts/translations takes these names from CLDR: © Unicode, Inc., https://www.unicode.org/license.txt"]
    for code, name in sorted(Locale.parse(language, sep="-").territories.items()):
        if code.isalpha():  # Continents have numbers.
            lines.append(f"{code}\t{name}")
    file = PROJECT / "controller" / "locale" / locale_of(language) / "countries.txt"
    file.write_text("\n".join(lines) + "\n", "utf-8")


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular and the plural, or the only form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    parser.add_argument("packages", nargs="*", type=Path, help="a package's folder; without one, all of Pitboss's")
    outcomes = [update(package.resolve()) for package in parser.parse_args().packages or shipped_packages()]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    raise SystemExit(main())
