"""Translates the templates' sentences, and hands the scripts theirs. See docs/languages.md."""

import re
from collections.abc import Mapping
from typing import Final

import jinja2
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from engine.colours import colour_name
from engine.language import current_language, number, translated
from web.catalogue import CATALOGUE

_SCRIPTS_PLACE: Final = re.compile(r"\{\w+\}")
MANY: Final = 200
"""A script is told which plural form suits each count below this. Larger counts all get the same one."""


def gettext(sentence: str, /, **places: object) -> Markup:
    return _filled(CATALOGUE.translations().gettext(sentence), sentence, places)


def pgettext(context: str, sentence: str, /, **places: object) -> Markup:
    return _filled(CATALOGUE.translations().pgettext(context, sentence), sentence, places)


def ngettext(singular: str, plural: str, count: int, /, **places: object) -> Markup:
    translation = CATALOGUE.translations().ngettext(singular, plural, count)
    return _filled(translation, singular if count == 1 else plural, {"num": count, **places})


def npgettext(context: str, singular: str, plural: str, count: int, /, **places: object) -> Markup:
    translation = CATALOGUE.translations().npgettext(context, singular, plural, count)
    return _filled(translation, singular if count == 1 else plural, {"num": count, **places})


def _filled(translation: str, english: str, places: Mapping[str, object]) -> Markup:
    """A sentence is markup, and what fills its places is escaped. A translator's slip in a place gives the English."""
    written = {name: _written(value) for name, value in places.items()}
    if "{" in translation and not set(_SCRIPTS_PLACE.findall(translation)) <= set(_SCRIPTS_PLACE.findall(english)):
        translation = english
    try:
        return Markup(translation) % written
    except (LookupError, ValueError, TypeError):
        return Markup(english) % written


def _written(value: object) -> object:
    if type(value) is int:
        return number(value)
    return translated(value) if isinstance(value, str) else value


def for_scripts(**sentences: str | Mapping[str, str]) -> Markup:
    """The element in which `say` in text.js finds these sentences. Their places are written `{name}`."""
    data = htmlsafe_json_dumps(sentences, ensure_ascii=False, separators=(",", ":"))
    return Markup('<script type="application/json" class="sentences">{}</script>').format(data)


def plural_forms(singular: str, plural: str) -> dict[str, str]:
    """For `for_scripts`: the form for `many`, and the form for each count that takes another."""
    many = ngettext(singular, plural, MANY)
    forms = {str(count): ngettext(singular, plural, count) for count in range(MANY)}
    return {"many": many} | {count: form for count, form in forms.items() if form != many}


def add_translation(templates: jinja2.Environment) -> None:
    templates.add_extension("jinja2.ext.i18n")
    templates.policies["ext.i18n.trimmed"] = True
    templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    # Jinja's own functions would fail on a translator's slip, and write every number in the English way.
    templates.globals.update(_=gettext, gettext=gettext, pgettext=pgettext, ngettext=ngettext, npgettext=npgettext)
    templates.globals.update(current_language=current_language, for_scripts=for_scripts, plural_forms=plural_forms)
    # Jinja works out a plain filter of a constant while it compiles, which would fix one language into the template.
    templates.filters.update(
        colour_name=jinja2.pass_context(lambda _context, colour: colour_name(colour)),
        number=jinja2.pass_context(lambda _context, value, decimals=None: number(value, decimals)),
        translated=jinja2.pass_context(lambda _context, text: translated(text)),
    )
