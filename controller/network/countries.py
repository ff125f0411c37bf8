"""The countries that the radio can be set to, by the names that the table's language has for them."""

import unicodedata
from importlib import resources

from controller.network.helper.checks import countries
from engine.language import current_language, locale_of


def countries_in_language() -> dict[str, str]:
    """Names by code, in alphabetical order. A country that has no translation keeps its English name."""
    translations = _translations()
    named = [(code, translations.get(code, english)) for code, english in countries().items()]
    return dict(sorted(named, key=lambda country: _for_sorting(country[1])))


def initial_of(name: str) -> str:
    """The letter under which people look for a name. Österreich is under O."""
    return _for_sorting(name)[0].upper()


def _for_sorting(name: str) -> str:
    letters = unicodedata.normalize("NFD", name)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def _translations() -> dict[str, str]:
    """`scripts/translations` writes the file. English has none."""
    file = resources.files("controller") / "locale" / locale_of(current_language()) / "countries.txt"
    lines = file.read_text("utf-8").splitlines() if file.is_file() else []
    return dict(line.split("\t") for line in lines if not line.startswith("#"))
