import gettext
import threading

import pytest

from engine import language
from engine.colours import colour_name
from engine.language import Catalogue, current_language, number, speaking, translated

catalogue = Catalogue("engine")


class Slips(gettext.NullTranslations):
    def gettext(self, message):
        return {"{name} pays": "{nome} paga", "{name} wins": "{name ganha"}.get(message, message)


def test_text_is_english_unless_another_language_is_asked_for():
    with speaking("de"):
        assert colour_name("red") == "Rot"
    assert colour_name("red") == "Red"


def test_one_threads_language_is_not_anothers():
    seen = []
    with speaking("de"):
        thread = threading.Thread(target=lambda: seen.append(current_language()))
        thread.start()
        thread.join()
    assert seen == ["en"]


@pytest.mark.parametrize(("code", "written"), [("en", "-1,234.5"), ("de", "-1.234,5"), ("pt-BR", "-1.234,5")])
def test_numbers_follow_the_language(code, written):
    with speaking(code):
        assert number(-1234.5) == written


def test_a_sentence_that_no_catalogue_has_stays_english():
    with speaking("de"):
        assert catalogue.tr_n("{count} llama", "{count} llamas", 2000) == "2.000 llamas"


def test_a_translators_slip_in_a_place_gives_english(monkeypatch):
    monkeypatch.setattr(language, "load_translations", lambda package, code: Slips())
    assert catalogue.tr("{name} pays", name="Ana") == "Ana pays"
    assert catalogue.tr("{name} wins", name="Ana") == "Ana wins"


def test_what_people_type_is_neither_translated_nor_read_for_places():
    with speaking("de"):
        assert translated("Red") == "Red"
        assert catalogue.tr("{name} / {other}", name="{other} %s {0.x}", other="Red") == "{other} %s {0.x} / Red"


def test_a_phrase_is_english_until_it_is_shown():
    with speaking("de"):
        phrase = catalogue.tr_later("{colour}: {sum}", colour=catalogue.tr_later("Red"), sum=1500)
        assert (phrase, translated(phrase)) == ("Red: 1,500", "Rot: 1.500")
