"""A pseudo-language, in which every letter that came out of a catalogue has an accent.

So a plain letter on a screen or a page is text that no translator would ever be shown.
"""

import gettext
import re
from functools import cache
from importlib import resources
from pathlib import Path
from string import ascii_letters

from controller.network import countries
from engine import language
from scripts.catalogues import sentences_of

PSEUDO = "xx"
_ACCENTED = str.maketrans(ascii_letters, "áбçďéфğĥíĵķĺмñóпяřšťúвŵжýžÁБÇĎÉФĞĤÍĴĶĹМÑÓПЯŘŠŤÚВŴЖÝŽ")
_NOT_WORDS = re.compile(r"(\{[^{}]*\}|%\(\w+\)[sd]|<[^<>]+>|&\w+;|`[^`]*`|\*\*[A-Z]{1,3}\d+\*\*|\]\([^()]*\))")
"""Places, markup, code, rules' numbers and links, which a translator would leave alone too."""
_PLAIN_WORD = re.compile(r"[A-Za-z]{2,}")
_load_translations = language.load_translations
_translated_countries = countries._translations

sentences_in = cache(sentences_of)


def accented(sentence):
    pieces = _NOT_WORDS.split(sentence)
    pieces[::2] = [piece.translate(_ACCENTED) for piece in pieces[::2]]
    return "".join(pieces)


class PseudoTranslations(gettext.NullTranslations):
    """Like a real catalogue, it has only the sentences that Babel can find in its package."""

    def __init__(self, package):
        super().__init__()
        self._known = sentences_in(Path(str(resources.files(package))))

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.npgettext(None, singular, plural, count)

    def pgettext(self, context, message):
        return self.npgettext(context, message, message, 1)

    def npgettext(self, context, singular, plural, count):
        english = singular if count == 1 else plural
        return accented(english) if self._known.get(singular, context) else english


_pseudo_translations = cache(PseudoTranslations)


def install(monkeypatch):
    """Lets `speaking` and a table's settings take `PSEUDO` as a language."""

    def load(package, code):
        return _pseudo_translations(package) if code == PSEUDO else _load_translations(package, code)

    def translate_countries():
        if language.current_language() != PSEUDO:
            return _translated_countries()
        return {code: accented(name) for code, name in countries.countries().items()}

    monkeypatch.setitem(language.LANGUAGES, PSEUDO, accented("Pseudo"))
    monkeypatch.setattr(language, "load_translations", load)
    monkeypatch.setattr(countries, "_translations", translate_countries)


def plain_words(text, allowed=()):
    """The words of this text that came from no catalogue. `allowed` are names that may stay, such as places'."""
    if not _PLAIN_WORD.search(text):
        return []
    for name in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", text) if name in text else text
    return _PLAIN_WORD.findall(text)
