"""The shipped catalogues have every sentence of the code, with the same places, and are compiled."""

import gettext
import re
from functools import cache
from io import BytesIO

import pytest

from engine.language import ENGLISH, LANGUAGES
from scripts.catalogues import compiled, po_file, read_catalogue, shipped_packages
from tests.support.pseudo import sentences_in

COMPLETE = ("de", "pt-BR")
"""A language that somebody has only begun need not be listed here."""
PLACE = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]|</?\w+[^<>]*>|\*\*[A-Z]{1,3}\d+\*\*")
"""A place, an HTML tag, or the number of a rule."""
COUNTS = {"{count}", "%(num)s", "%(count)s"}
"""A language may spell out the number in one of its forms, as in "a go"."""

catalogue_of = cache(read_catalogue)


@pytest.fixture(params=[each for each in shipped_packages() if (each / "locale").is_dir()], ids=lambda each: each.name)
def package(request):
    return request.param


@pytest.fixture(params=[code for code in LANGUAGES if code != ENGLISH])
def language(request):
    return request.param


def messages(catalogue):
    return [message for message in catalogue if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_a_catalogue_has_the_sentences_of_the_code_and_no_others(package, language):
    in_code = {(message.context, message.id) for message in messages(sentences_in(package))}
    in_catalogue = {(message.context, message.id) for message in messages(catalogue_of(package, language))}
    assert in_catalogue == in_code, "Run scripts/translations"


def test_what_the_table_reads_is_compiled_from_what_translators_edit(package, language):
    shipped = gettext.GNUTranslations(BytesIO(po_file(package, language).with_suffix(".mo").read_bytes()))
    fresh = gettext.GNUTranslations(BytesIO(compiled(catalogue_of(package, language))))
    assert shipped._catalog == fresh._catalog, "Run scripts/translations"


@pytest.mark.parametrize("language", COMPLETE)
def test_every_sentence_is_translated(package, language):
    catalogue = messages(catalogue_of(package, language))
    assert [message.id for message in catalogue if message.fuzzy or not all(forms(message.string))] == []


def test_a_translation_has_the_places_of_its_sentence(package, language):
    wrong = []
    for message in messages(catalogue_of(package, language)):
        english = [set(PLACE.findall(form)) for form in forms(message.id)]
        needed, allowed = set.intersection(*english), set.union(*english)
        if message.pluralizable:
            needed, allowed = needed - COUNTS, allowed | COUNTS
        for form in filter(None, forms(message.string)):
            if not needed <= set(PLACE.findall(form)) <= allowed:
                wrong.append((message.id, form))
    assert wrong == []
