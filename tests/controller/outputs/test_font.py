import unicodedata
from functools import cache

import pytest
from babel.messages.pofile import read_po

from controller.outputs.drawing.font import BOLD, FACES, GIANT, HUGE, LARGE, SMALL, UNKNOWN, glyph, is_legible, largest
from controller.outputs.drawing.frame import Die, Frame, Text, lettering
from controller.outputs.drawing.page import DisplayPage
from engine.language import ENGLISH, LANGUAGES, number, speaking
from scripts.catalogues import PROJECT, po_file, shipped_packages
from tests.support.oled import reads

NAMES = ["Zoë", "Émile", "Łucja", "Şükrü", "Þórður", "Ștefan", "Δημήτρης", "Άννα", "Жанна", "Ґудзь", "Љиљана", "Ёлка"]


@pytest.mark.parametrize("face", [SMALL, BOLD, LARGE], ids=lambda face: face.name)
def test_names_in_latin_greek_and_cyrillic_keep_every_letter_and_accent(face):
    for name in NAMES:
        assert face.fits(name, 128), name
        for letter in name:
            assert glyph(face, letter).rows != glyph(SMALL, UNKNOWN).rows, letter
            bare = unicodedata.normalize("NFD", letter)[0]
            assert bare == letter or glyph(face, letter) != glyph(face, bare), letter


@cache
def characters_of(language):
    """Those of every translation that could reach a display. The pages, the rules and the printables cannot."""
    found = set()
    for package in set(shipped_packages()) - {PROJECT / "web", PROJECT / "hardware"}:
        with po_file(package, language).open("rb") as file:
            for message in read_po(file):
                if message.id and any(not name.endswith(".md") for name, _ in message.locations):
                    found.update("".join(message.string))
    return found - {"\n"}


@pytest.mark.parametrize("face", [SMALL, BOLD, LARGE], ids=lambda face: face.name)
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != ENGLISH])
def test_every_character_of_a_language_is_drawn_and_no_two_of_its_letters_look_alike(language, face):
    characters = characters_of(language)
    assert not [each for each in characters if glyph(face, each).rows == glyph(SMALL, UNKNOWN).rows]
    accented = {each for each in characters if len(unicodedata.normalize("NFD", each)) > 1}
    assert accented
    letters = {each for each in characters if each.isalpha()} | {each.upper() for each in accented}
    assert face.has("".join(letters))
    for letter in accented | {each.upper() for each in accented}:
        assert [other for other in letters if glyph(face, other) == glyph(face, letter)] == [letter]


@pytest.mark.parametrize("face", [SMALL, BOLD], ids=lambda face: face.name)
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != ENGLISH])
def test_no_accent_reaches_a_tail_of_the_line_above(language, face):
    """Only these two sizes are set line under line."""
    characters = characters_of(language)
    for character in characters | set("".join(characters).upper()):
        drawn = glyph(face, character)
        assert drawn.top >= -1 and drawn.top + len(drawn.rows) < face.pitch, character


@pytest.mark.parametrize("face", [HUGE, GIANT], ids=lambda face: face.name)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_sizes_have_each_languages_numbers_and_leave_words_to_the_others(language, face):
    with speaking(language):
        assert all(glyph(face, each).rows != glyph(SMALL, each).rows for each in number(1234567890.5))
    assert not face.fits("ß", 128) and not face.fits("1º", 128)


@pytest.mark.parametrize("solid", [True, False])
def test_an_accent_at_the_top_of_the_display_is_not_cut_off(solid):
    page = DisplayPage(0, {})
    page.heading("Ärger", "Época", solid)
    texts = [shape for shape in page.frame().shapes if isinstance(shape, Text)]
    assert len(texts) == 2 and all(text.y + lettering(text.text, text.face)[1] >= 0 for text in texts)


def test_an_accent_that_was_typed_apart_joins_its_letter():
    assert lettering("Zoe\u0308")[0].tobytes() == lettering("Zoë")[0].tobytes() != lettering("Zoe")[0].tobytes()


def test_what_the_font_lacks_loses_an_accent_or_is_a_box():
    assert glyph(SMALL, "ễ") == glyph(SMALL, "ê")
    assert glyph(SMALL, "李") == glyph(SMALL, UNKNOWN)
    assert is_legible("Zoë 李") and not is_legible("李四")
    assert largest("Zoë 李", 128) is SMALL


@pytest.mark.parametrize("face", [HUGE, GIANT], ids=lambda face: face.name)
def test_large_digits_are_over_16_pixels_high_and_of_one_width(face):
    assert min(len(glyph(face, digit).rows) for digit in "0123456789") >= 16
    assert len({face.width(digit) for digit in "0123456789"}) == 1


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.name)
def test_a_sum_is_read_back_from_the_pixels_at_any_size(face):
    image = Frame((Text(3, 20, "$1,650", face=face),)).draw()
    assert reads(image, "$1,650") and not reads(image, "$1,850")
    assert reads(image, "$1,650", scale=2) == (face.height >= 14)


def test_every_face_of_a_die_looks_different_at_every_size():
    for size in range(15, 28, 2):
        faces = {Frame((Die(0, 0, face, size),)).draw().tobytes() for face in (*range(1, 21), 100)}
        assert len(faces) == 21, size
