"""The language that text is made in, and the gettext catalogues that translate it. See docs/languages.md.

Text is English unless it is made inside `speaking`:

>>> with speaking("de"):
...     number(1500)
'1.500'
"""

import gettext
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module, resources
from typing import Final

ENGLISH: Final = "en"
LANGUAGES: Final = {ENGLISH: "English", "de": "Deutsch", "pt-BR": "Português (Brasil)"}
"""Each language's code, and what its speakers call it."""
DATA_CONTEXT: Final = "in a board file or a profile"
"""What keeps the words of those files apart from the code's sentences in a catalogue."""

_language: Final = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Text that this thread makes inside the `with` is in that language."""
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Choose from {', '.join(LANGUAGES)}.")
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


class Catalogue:
    """The translations in one package's `locale` folder. A sentence that has none stays English.

    A sentence has named places, as in "{name} pays ${amount}". A whole number is written as the language writes it,
    so give a year or a square's id as text. What fills a place is never itself read for places.
    """

    def __init__(self, package: str) -> None:
        self.package = package

    def translations(self) -> gettext.NullTranslations:
        return load_translations(self.package, _language.get())

    def tr(self, sentence: str, /, **places: object) -> str:
        return _filled(self.translations().gettext(sentence), sentence, places)

    def tr_n(self, singular: str, plural: str, count: int, /, **places: object) -> str:
        """The form that suits `count`, which also fills the place `{count}`."""
        english = singular if count == 1 else plural
        return _filled(self.translations().ngettext(singular, plural, count), english, {"count": count, **places})

    def tr_in(self, context: str, sentence: str, /, **places: object) -> str:
        """For English words that have several meanings. The `context` tells a translator which one this is."""
        return _filled(self.translations().pgettext(context, sentence), sentence, places)

    def tr_later(self, sentence: str, /, **places: object) -> "Phrase":
        """For text that is made before its reader is known: a constant, or a fault that is also logged."""
        with speaking(ENGLISH):
            phrase = Phrase(self.tr(sentence, **places))
        phrase.catalogue, phrase.sentence, phrase.places = self, sentence, places
        return phrase

    def tr_open(self, sentence: str, /) -> str:
        """Fills no places: for a lesson, whose `figures` fill them afterwards, and for a passage of the rules."""
        if not sentence:  # Its translation would be the catalogue's header.
            return sentence
        translation = self.translations().gettext(sentence)
        # A translator's slip in a place must not stop the lesson.
        return translation if _braces_in(translation) <= _braces_in(sentence) else sentence

    def tr_data(self, text: str) -> str:
        """Text from a board file or a profile. It is translated only if one of the package's own files has it.

        So a square that somebody calls "Auction" keeps its name, although the game's log has that word too.
        """
        return self.translations().pgettext(DATA_CONTEXT, text)


class Phrase(str):
    """English text that remembers how to translate itself; see `translated`. Make one with `Catalogue.tr_later`."""

    catalogue: Catalogue
    sentence: str
    places: Mapping[str, object]


def translated(text: str) -> str:
    """A `Phrase` in the current language. Any other text, such as a name that somebody typed, stays as it is."""
    if isinstance(text, Phrase):
        return text.catalogue.tr(text.sentence, **text.places)
    return text


def number(value: float, decimals: int | None = None) -> str:
    """A number as the language writes it: 1,500 or 1.500. Without `decimals` it has as many as it needs."""
    english = f"{value:,}" if decimals is None else f"{value:,.{decimals}f}"
    if (language := _language.get()) == ENGLISH:
        return english
    return english.translate(_number_marks(language))


@cache
def locale_of(language: str) -> str:
    """The name of a language's folder under `locale/`. gettext writes pt_BR where the web writes pt-BR."""
    return language.replace("-", "_")


def load_translations(package: str, language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    # A module shares the catalogue of its package. A game that is a single module has no package, and so no catalogue.
    if not (home := import_module(package).__package__):
        return gettext.NullTranslations()
    folder = resources.files(home) / "locale"
    return gettext.translation("messages", str(folder), [locale_of(language)], fallback=True)


@cache
def _number_marks(language: str) -> dict[int, str]:
    tr_in = Catalogue("engine").tr_in
    with speaking(language):
        return {ord(","): tr_in("between the thousands of a number", ","), ord("."): tr_in("decimal point", ".")}


def as_written(places: Mapping[str, object]) -> dict[str, object]:
    """What fills these places, with whole numbers and phrases in the current language."""
    return {name: _written(value) for name, value in places.items()}


def _braces_in(sentence: str) -> set[str]:
    """Each place, and each brace that belongs to none."""
    return set(re.findall(r"{[^{}]*}|[{}]", sentence))


def _filled(translation: str, english: str, places: Mapping[str, object]) -> str:
    written = as_written(places)
    try:
        return translation.format_map(written)
    except (LookupError, ValueError, AttributeError, TypeError):
        # A translator's slip in a place must not stop the game.
        return english.format_map(written)


def _written(value: object) -> object:
    if type(value) is int:
        return number(value)
    if isinstance(value, Phrase):
        return translated(value)
    return value
