"""The displays in other languages: nothing escapes the catalogues, and the screens still fit."""

import re
from itertools import cycle, product

import pytest

import engine
from controller.console.menus.table import table_menu
from controller.intents import Enrol
from controller.outputs.drawing.frame import HEIGHT, Text
from controller.outputs.explanations import FROM_SECONDS
from controller.outputs.present import PAGE_SECONDS, Moment, lay_out
from engine.language import ENGLISH, LANGUAGES, speaking
from tests.support.network import Airwaves
from tests.support.pseudo import accented, plain_words
from tests.support.quick import sweep
from tests.support.screen_tour import LONG_NAMES, SETTLED, in_language, menus_from, screen_of_menu, tour
from tests.support.screens import faults_in

OTHER_LANGUAGES = [code for code in LANGUAGES if code != ENGLISH]
EACH_GAME_IN_EACH_LANGUAGE = list(product(engine.game_names(), OTHER_LANGUAGES))
EACH_GAME_ONCE = list(zip(engine.game_names(), cycle(OTHER_LANGUAGES)))
CAN_BE_CALLED = ["harlan-roulette", "scorekeeper"]
ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def names_that_stay(table):
    """The words of names, ids and codes. A display may break a name between its words."""
    names = ["Pitboss", table.phone.code, "/tv", *LANGUAGES.values(), *table.loop.table.health]
    for name in engine.game_names():
        game = engine.get_game(name)
        with speaking(ENGLISH):
            zones = table.loop.games.layout_of(game).zones
        names += [zone.name for zone in zones] + table.loop.games.boards.names(game)
        values = [value for option in game.options(game.players[0]) for value, _ in option.choices]
        names += [value for value in values if str(value).isupper()]  # Such as the sides of a game's cards, AABAB.
        if not game.boards_are_games:
            names.append(game.title)
    return set(plain_words(" ".join(names)))


def escaped(texts, allowed):
    """The texts that have a word from no catalogue. A name may have lost its end."""
    found = set()
    for text in set(texts):
        for word in set(plain_words(text)) - allowed:
            if not (f"{word}…" in text and any(name.startswith(word) for name in allowed)):
                found.add(f"{word} in {text}")
    return found


def on_the_displays(table, displays=("main", "red")):
    """What they say now, and after each turn of a page or with a tip."""
    table.loop.step()
    status = table.loop.snapshot.status
    moments = [Moment(idle=0, shown=shown, played=60) for shown in (0, FROM_SECONDS, 6 * PAGE_SECONDS)]
    return [page.frame().text for moment in moments for page in lay_out(status, displays, moment).values()]


def in_the_menus(table, first, seen):
    texts = []
    for menu in menus_from(first, seen):
        texts += [menu.title, menu.short, menu.text, screen_of_menu(table, menu).page.frame().text]
        texts += [text for item in menu.items for text in (item.label, item.short)]
    return texts


def words_for_language(table):
    return set(plain_words(table_menu(table.loop.table).items[-1].label))


@pytest.mark.parametrize("name", sweep(CAN_BE_CALLED, engine.game_names()))
def test_all_that_a_game_shows_comes_from_a_catalogue(table, pseudo, name):
    texts, kinds, seen = [], set(), set()
    with in_language(table, pseudo):
        list(menus_from(table_menu(table.loop.table), seen))  # The next test visits those of an empty table.
        for screen in tour(table, name, 3, steps=sweep(8, 40), extras=True):
            texts += [screen.page.frame().text, *on_the_displays(table)]
            if screen.kind == "question":
                texts += in_the_menus(table, table.loop.console.menu, seen)
        texts += in_the_menus(table, table_menu(table.loop.table), seen)
        table.hold("next")
        for _ in table.menu:
            table.press("next")
            texts += on_the_displays(table)
        for screen in tour(table, name, 2, call_at=sweep(12, None)):
            texts.append(screen.page.frame().text)
            kinds.add(screen.kind)
        texts += on_the_displays(table) + in_the_menus(table, table.loop.console.menu, seen)
    assert "result" in kinds
    assert escaped(texts, names_that_stay(table) | words_for_language(table)) == set()


def test_all_of_an_empty_tables_menus_come_from_a_catalogue(new_table, pseudo, tmp_path):
    table = new_table(pads=())
    with in_language(table, pseudo):
        table.host = None
        table.wait(4)
        texts = on_the_displays(table)
        Airwaves(tmp_path / "pi").serve(table)
        table.phone.change_network("hotspot")
        table.wait(2.5)
        texts += on_the_displays(table) + in_the_menus(table, table_menu(table.loop.table), set())
    hotspot = table.loop.connection.hotspot
    allowed = (
        names_that_stay(table) | words_for_language(table) | set(plain_words(f"{hotspot.name} {hotspot.password}"))
    )
    assert len(set(texts)) > 300
    assert escaped(texts, allowed) == set()


def test_what_pieces_clocks_lessons_and_faults_bring_up_comes_from_a_catalogue(new_table, pseudo):
    table, texts = new_table("ring"), []

    def look():
        texts.extend(on_the_displays(table))

    with in_language(table, pseudo):
        table.start(dice="real", clock={"turn": 30}, actions=ON_A_BUSINESS[:2])
        table.follow_guidance()
        table.place("red-pawn", 23)
        assert table.state["landing"]
        look()
        table.wait(8)
        table.place("blue-pawn", 12, wait=4)
        look()
        table.tap("rob")
        look()
        for device in ("hub-1", "console"):
            table.fault(device, "unplugged")
            look()
            texts += in_the_menus(table, table_menu(table.loop.table), set())
        table.hold("ok")
        table.choose(accented("How to play"))
        while table.state["lesson"]:
            look()
            table.press("next")
        table.loop.dispatcher.handle(Enrol("replace", "harlan-roulette", "red-pawn"))
        look()
        assert table.state["enrolling"]
    assert escaped(texts, names_that_stay(table) | words_for_language(table)) == set()


@pytest.mark.parametrize(("name", "language"), sweep(EACH_GAME_ONCE, EACH_GAME_IN_EACH_LANGUAGE))
def test_nearly_every_screen_fits_one_page_and_nothing_overlaps(table, name, language):
    most, steps = engine.get_game(name).players[-1], sweep(35, 120)
    with in_language(table, language):
        screens = [*tour(table, name, 2, steps=steps), *tour(table, name, most, LONG_NAMES, steps=steps)]
    assert {fault for frame in {screen.page.frame() for screen in screens} for fault in faults_in(frame)} == set()
    assert sum(screen.fits for screen in screens) >= 0.95 * len(screens) > 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bars_of_a_seat_display_have_labels_that_differ(table, language):
    with in_language(table, language):
        table.start("glantri")
        shapes = lay_out(table.loop.snapshot.status, ["red"], SETTLED)["red"].frame().shapes
    labels = [shape.text for shape in shapes if isinstance(shape, Text) and shape.y == HEIGHT - 7]
    assert len(set(labels)) == len(labels) == 3


def choose_language(table, code):
    """Without reading anything but the languages' own names."""
    table.hold("ok")
    table.press("prev")
    assert all(word in table.text() for word in ("Language", "Sprache", "Idioma"))
    table.press("ok")
    assert all(table.reads(name) for name in LANGUAGES.values())
    table.choose(LANGUAGES[code])


def test_the_buttons_change_every_displays_language_in_the_middle_of_a_game(new_table):
    table = new_table("districts")
    table.start(actions=[*ON_A_BUSINESS, "recruit", "pass"])
    table.follow_guidance()
    table.watch()
    actions, english = table.actions, table.menu
    for code, name, cash, place in (("de", "Blau", "$1.350", "2."), ("pt-BR", "Azul", "$1.350", "2º")):
        choose_language(table, code)
        assert table.state["language"] == code and table.menu != english
        assert table.reads(name) and table.reads(name, "blue")
        assert table.reads(cash, "red", scale=2) and table.reads(place, "red")
    choose_language(table, ENGLISH)
    assert table.reads("Roll to move", "blue") and table.reads("$1,350", "red")
    assert (table.actions, table.menu) == (actions, english)


def test_the_set_up_and_a_lesson_keep_their_place_when_the_language_changes(table):
    table.start("chicago-dry")
    table.watch()
    table.press("ok")
    english = table.state["setup"]
    choose_language(table, "de")
    assert re.search(r"Aufbau 2 von \d", table.text()) and table.state["setup"] != english
    table.hold("ok")
    table.choose("Einführung")
    table.press("next", "next")
    german = table.loop.console.teaching.view
    table.phone.owner.change({"language": ENGLISH})
    lesson = table.loop.console.teaching.view
    assert lesson.index == german.index == 2 and lesson.page.text != german.page.text
    assert table.state["setup"] == english


def test_a_failed_part_is_shown_during_the_set_up(table):
    table.start("chicago-dry")
    table.fault("console", "unplugged")
    table.watch()
    for _ in range(2):
        table.read_the_screen()
        assert table.state["setup"] and table.reads("! Check console pad")
        table.press("next")
