"""What the engine says for every game follows the language, and what it stores does not."""

import copy
import traceback
from random import Random

import pytest

import engine
from engine.datafile import parse_toml
from engine.language import Catalogue, speaking
from engine.record import record_from, write_record
from tests.support.pseudo import plain_words

GAME = engine.get_game("harlan-roulette")


def test_an_unnamed_seat_is_shown_in_the_language_of_the_moment_and_stored_in_english():
    state = engine.new_game("harlan-roulette", 4, names=[None, "Sam", "sam"])
    assert state.names == ("Red", "Sam (blue)", "sam (green)", "Yellow")
    with speaking("de"):
        assert state.names == ("Rot", "Sam (Blau)", "sam (Grün)", "Gelb")
        assert write_record(state.setup, [])["names"] == ["Red", "Sam", "sam", "Yellow"]
    with speaking("pt-BR"):
        assert state.names[:2] == ("Vermelho", "Sam (azul)")
    assert state.names[0] == "Red"


def test_a_person_named_like_another_seat_is_told_from_it():
    with speaking("de"):
        assert GAME.set_up(2, names=[None, "Rot"]).names == ("Rot", "Rot (Blau)")


def test_a_name_that_is_its_seats_colour_in_another_language_stays_a_name():
    with speaking("de"):
        setup = engine.get_game("scorekeeper").set_up(5).renamed(4, "Lila")
        assert setup.renamed(0, "Ann").typed_names == ("Ann", "Blue", "Green", "Yellow", "Lila")
        assert setup.renamed(4, "").typed_names[4] == "Purple"


@pytest.mark.parametrize(
    "notation",
    [
        *("adjust", "adjust green cash +1", "adjust red cash 5", "adjust red cash +0", "adjust red cash +1.5"),
        *("adjust red cash -99999", "adjust red cash +999999999", "adjust red 7 +1", "adjust 7 7"),
        *("adjust red-pawn 20", "adjust red-pawn 99", "adjust owner", "adjust owner 23 7", "adjust owner 23 none"),
        *("adjust card", "adjust card 7 red blue", "adjust card 7 none blue"),
    ],
)
def test_a_refused_correction_is_translated(pseudo, notation):
    state = engine.new_game("harlan-roulette")
    layout = state.layout
    ids = [*engine.ALL_SEATS, *layout.piece, *(counter.id for counter in state.adjustable_counters())]
    with speaking(pseudo), pytest.raises(engine.IllegalAction) as refusal:
        state.apply(notation)
    assert plain_words(str(refusal.value), ["adjust", "none", *ids, *(zone.name for zone in layout.zones)]) == []


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: GAME.set_up(9),
        lambda: GAME.set_up(2, {"rounds": 0}),
        lambda: GAME.set_up(2, names=["x" * 41]),
        lambda: GAME.set_up(2, title=7),
        lambda: GAME.set_up(2, teams=["1", "2"]),
        lambda: parse_toml(b"\xff\xff\xff", "1"),
        lambda: parse_toml(b"1 = []", "1").number("1"),
        lambda: parse_toml(b"1 = 1", "1").text("2"),
        lambda: parse_toml(b"1 = 1", "1").finish(),
    ],
)
def test_a_fault_in_a_set_up_or_a_file_is_translated(pseudo, wrong):
    with speaking(pseudo), pytest.raises(engine.PitbossError) as fault:
        wrong()
    assert plain_words(str(fault.value), [GAME.title, "rounds"]) == []


@pytest.mark.parametrize("slip", ["Nimm {geld}.", "Nimm {cash.", "Nimm {cash:x}."])
def test_a_slip_in_a_lessons_place_gives_the_english(monkeypatch, slip):
    catalogue = Catalogue("engine")
    monkeypatch.setattr(catalogue.translations(), "gettext", lambda sentence: slip)
    assert catalogue.tr_open("Take {cash}.") == "Take {cash}."


def test_an_edited_boards_own_words_stay_as_written_even_where_the_game_says_them_too():
    glantri = engine.get_game("glantri")
    edited = copy.deepcopy(glantri.set_up(2).board_data)
    edited["squares"][2]["name"], edited["good_news"][0]["name"] = "Auction", "Bail"
    city = glantri.set_up(2, board_data=edited).board
    with speaking("de"):
        assert [square.label for square in city.squares[1:4]] == ["Aalstiege", "Auction", "Schicksal"]
        assert city.decks["good-news"][0].label == "Bail"


@pytest.mark.parametrize("name", engine.game_names())
def test_apply_builds_no_text(monkeypatch, name):
    rng, game, asked_by = Random(1), engine.get_game(name), set()
    translations = Catalogue.translations

    def noting_who_asks(catalogue):
        asked_by.add(" in ".join(frame.name for frame in traceback.extract_stack(limit=5)[-2::-1]))
        return translations(catalogue)

    for players in (2, 3, 4) * 2:
        state = game.set_up(players).start()
        with monkeypatch.context() as patch:
            patch.setattr(Catalogue, "translations", noting_who_asks)
            for _ in range(1500):
                if state.actor is not None:
                    state.apply(state.sample(rng))
    assert asked_by == set()


def test_a_version_has_no_thousands_mark():
    data = {"format": 1, "game": "harlan-roulette", "players": 2, "options": {}, "actions": ["rob"]}
    with pytest.raises(engine.DataError, match="version 20261 of the rules"):
        record_from({**data, "rules_version": 20261}).replay()
