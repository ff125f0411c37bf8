"""Everything that is printed for players is in the language that was asked for."""

import re

import pytest

import engine
from engine.datafile import parse_toml
from engine.language import speaking
from hardware.printables.documents import console_document, game_documents, lesson_to_print, wiring_document
from hardware.printables.paper import PAPERS
from hardware.profile_file import description_of, load_profile, profile_from, profile_names
from tests.support.command import succeeds
from tests.support.page_text import page_text
from tests.support.pseudo import plain_words
from tests.support.quick import sweep
from web.app import create_app

A4, URL = PAPERS["a4"], "http://10.0.0.1/"
MARKINGS = ["http", "GPIO", "USB", "LED", "PITBOSS", "Pi"]
"""What is written the same on the parts themselves."""


@pytest.mark.parametrize("name", engine.game_names())
@pytest.mark.parametrize("profile", sweep(["grand"], ["phones", "grand"]))
def test_every_file_of_a_game_is_translated(pseudo, name, profile):
    game, table = engine.get_game(name), load_profile(profile)
    setup = game.set_up(game.players[0])
    with speaking(pseudo):
        layout = setup.board.layout
        files = game_documents(game, layout, table, A4, URL, poster=True, lesson=lesson_to_print(setup, table))
    places = [word for zone in layout.zones for word in (zone.id, zone.name, zone.name.upper(), zone.symbol)]
    notation = [card.action[:24] for card in layout.cards]
    # A name is broken over lines where it does not fit, so it is allowed a word at a time.
    allowed = {word for words in (game.title, *places, *notation, *MARKINGS) for word in plain_words(words)}
    for kind, html in files.items():
        assert f'<html lang="{pseudo}"' in html
        assert set(plain_words(page_text(html))) - allowed == set(), kind


def test_the_console_and_the_labels_for_a_box_are_translated(pseudo):
    with speaking(pseudo):
        console, wiring = console_document(A4), wiring_document(load_profile("starter"), A4)
    assert plain_words(page_text(console), MARKINGS) == []
    (labels,) = re.findall(f'<section[^>]* lang="{pseudo}".*?</section>', wiring, re.DOTALL)
    assert plain_words(page_text(labels)) == [] and '<html lang="en"' in wiring


def test_the_command_writes_german_files_and_speaks_english(capsys, tmp_path):
    said = succeeds(capsys, "print", "scorekeeper", "--language", "DE", "--table", "starter", "--out", tmp_path)
    assert "Open each in a browser" in said
    assert "Spielhilfe" in (tmp_path / "scorekeeper-aid.html").read_text("utf-8")
    assert "Würfeln" in (tmp_path / "console.html").read_text("utf-8")


def test_the_print_page_follows_a_change_of_language(table):
    phone = create_app(table.phone).test_client()
    phone.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {table.phone.code}"
    for language, title, note in (("en", "player aid", "Parts and wiring<"), ("de", "Spielhilfe", "(auf Englisch)")):
        table.phone.owner.change({"language": language})
        assert title in phone.get("/print/scorekeeper-aid.html").text and note in phone.get("/print").text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "buttons = {ok = 2}",
        "buttons = {ok = 99}",
        "gain_db = 1",
        "mux_address = 0xE0",
        'pads = [{name = "main", select = 8}]',
        'pads = [{name = "a", select = 8, reset = 7}]',
        'displays = [{name = "main"}, {name = "main"}]',
        'displays = [{name = "main"}, {name = "red"}]',
        "hubs = [{id = 1, pads = []}]",
        'hubs = [{id = 1, pads = ["a"], selects = [2, 3]}]',
        'hubs = [{id = 1, pads = ["a"]}, {id = 1, pads = ["b"]}]',
        'hubs = [{id = 1, pads = ["a"], sck = 0}]',
    ],
)
def test_a_fault_in_a_profile_is_translated(pseudo, text):
    with speaking(pseudo), pytest.raises(engine.DataError) as fault:
        profile_from(parse_toml(text.encode(), "1"))
    said = re.sub(r"0x\w+", "", str(fault.value))
    assert plain_words(said, [*plain_words(text), *MARKINGS, "address", "SCK"]) == []


def test_the_shipped_profiles_are_described_in_the_language(pseudo):
    with speaking(pseudo):
        assert [plain_words(description_of(load_profile(name))) for name in profile_names()] == [[]] * 5
