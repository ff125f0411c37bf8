import pytest

import engine
from engine import DataError, SetupError
from engine.datafile import Section
from engine.game import TYPED_BOARD
from engine.language import speaking, translated
from engine.layout import ALL_SEATS
from engine.record import record_from, write_record
from engine.score_pad import TypedSheet
from engine.stored_words import shown_ending, shown_scoring, shown_title
from tests.support.handed_over import (
    overlong_shorts,
    positions,
    refusals_of,
    words_at,
    words_before_play,
    words_in,
)
from tests.support.pseudo import plain_words
from tests.support.quick import sweep

GAME = engine.get_game("scorekeeper")
PRESETS = GAME.board_names()
NOTATION = ["add", "adjust", "call", "leave", "lost", "pay", "score", "won", *ALL_SEATS]


def set_up(preset):
    teams = ["1", "2", "1", "2"] if preset in ("spades", "first-to", "darts-501") else None
    return GAME.set_up(4 if teams else 3, {"board": preset}, teams=teams)


def typed(sheet):
    return GAME.set_up(2, {"board": TYPED_BOARD}, board_data=GAME.typed_board(sheet))


def entries(state, rng):
    """What people might type, of which some is refused."""
    seat, other = rng.sample(ALL_SEATS[: state.setup.players], 2)
    counter, number = rng.choice(state.preset.tallies).id, rng.randint(1, state.round)
    cells = [f"score {number} {seat} {counter} {value}" for value in (1, 4, 4, 30, -60, -600, "blank")]
    if rng.random() < 0.05:
        return [f"leave {seat}", f"call {seat}"]
    return [*cells, f"pay {seat} {other} {counter} 1"]


def mistakes(state):
    counter = state.preset.tallies[0].id
    cells = ["", "99 red 0 1", "1 0 0 1", "1 red 0 1", f"1 red {counter} ?", f"1 red {counter} 1 red {counter} 2"]
    cells += [f"1 red {counter} {value}" for value in (-2_000_000_000, 2_000_000_000)]
    return [*(f"score {cell}" for cell in cells), "add 0", "leave", "leave red", "call", "call red", "call won"]


def played(preset):
    return positions(set_up(preset), PRESETS.index(preset), entries, most=30)


@pytest.mark.parametrize("preset", PRESETS[:: sweep(3, 1)])
def test_all_that_a_preset_says_comes_from_the_catalogue(pseudo, preset):
    with speaking(pseudo):
        setup = set_up(preset)
        said = {*words_before_play(setup), translated(setup.title), shown_scoring(GAME.name, setup.scoring)}
        refused = set()
        for state, _, lines in played(preset):
            said.update(words_at(state), words_in(lines))
            refused.update(refusals_of(state, mistakes(state)))
    assert len(said) > 60 and refused
    assert {text for text in said if plain_words(text)} == set()
    notation = [*NOTATION, *(tally.id for tally in setup.board.tallies)]
    assert {text for text in refused if plain_words(text, notation)} == set()


@pytest.mark.parametrize("language", ["en", "de", "pt-BR"])
def test_shorts_keep_to_their_limits_and_no_two_presets_or_rows_share_a_name(language):
    with speaking(language):
        for preset in PRESETS:
            assert {short for state, _, lines in played(preset) for short in overlong_shorts(state, lines)} == set()
            labels = [column.label for column in GAME.board(preset).columns]
            assert len(set(labels)) == len(labels)
        assert len({translated(GAME.board(preset).preset_title()) for preset in PRESETS}) == len(PRESETS)


@pytest.mark.parametrize("language", ["de", "pt-BR"])
@pytest.mark.parametrize("preset", ["bank-ring", "chess", "spades", "yahtzee"])
def test_what_is_stored_is_alike_in_every_language(language, preset):
    def stored():
        record = write_record(set_up(preset), [action for _, action, _ in played(preset) if action])
        state = record_from(record).replay()
        setup = state.setup
        return record, setup.title, setup.variant, setup.scoring, state.scores(), state.winners(), state.ending()

    english = stored()
    with speaking(language):
        assert stored() == english


def test_a_stored_game_with_an_older_copy_of_its_preset_is_translated():
    older = {"name": "Life totals", "until": 0, "knockout": True, "counters": [{"id": "life", "start": 20}]}
    setup = GAME.set_up(2, {"board": "life"}, board_data=older)
    with speaking("de"):
        assert (setup.title, translated(setup.title)) == ("Life totals", "Lebenspunkte")
        assert setup.start().narrate("add life -1")[0].text == "Rot: Leben -1, jetzt 19"


@pytest.mark.parametrize("categories", [("Birds", "Eggs"), ("Birds",), ("{name}", "%s")])
def test_what_a_guest_typed_stays_as_typed_even_where_it_is_a_presets_word(categories):
    sheet = TypedSheet("Wingspan", categories)
    with speaking("de"):
        setup = typed(sheet)
        assert translated(setup.title) == shown_title(GAME.name, setup.variant, setup.title) == "Wingspan"
        assert tuple(tally.label for tally in setup.board.tallies) == categories
        assert GAME.typed_sheet(setup.board) == sheet


def test_a_typed_sheet_without_categories_counts_points_in_the_tables_language():
    with speaking("de"):
        setup = typed(TypedSheet("Chess"))
        assert (translated(setup.title), setup.start().panel(0).purse.label) == ("Chess", "Punkte")
        assert GAME.typed_sheet(setup.board) == TypedSheet("Chess")


def test_a_preset_with_a_label_of_its_own_stays_as_written():
    with speaking("de"):
        preset = GAME.board_from(Section({"counters": [{"id": "points"}, {"id": "punkte"}]}, "my.toml"))
        assert [tally.label for tally in preset.tallies] == ["Points", "Punkte"]


def test_stored_words_are_shown_in_the_readers_language():
    with speaking("de"):
        assert shown_title(GAME.name, "yahtzee", "Yahtzee") == "Kniffel"
        assert shown_title(GAME.name, "mine", "Scorekeeper") == "Punktezähler"
        assert shown_title(GAME.name, "default", "Yahtzee") == "Yahtzee"
        assert shown_ending(GAME.name, "Last round") == "Letzte Runde"
        assert shown_scoring(GAME.name, "cures + gems, together") == "Heilmittel + gems, gemeinsam"
        assert shown_scoring(GAME.name, "4 categories") == "4 Kategorien"
        gone = shown_title("gone", "", "Chess"), shown_ending("gone", "Points"), shown_scoring("gone", "points")
        assert gone == ("Chess", "Points", "points")


@pytest.mark.parametrize(
    "changes",
    [
        *({"dice": dice} for dice in ("?", "7d6", "d1")),
        *({key: True} for key in ("at_once", "knockout", "ring")),
        {"until": 0},
        {"name": "1" * 41},
        {"counters": []},
        {"counters": [{"id": "x"}, {"id": "x"}]},
        *({"counters": [{"id": "x", **keys}]} for keys in ({"scores": False}, {"steps": [0]}, {"out_at": 0})),
        *({"formulas": [{"id": "y", "value": value}]} for value in ("1", "x $", "z", "x / 2", "x ** 2", "x + 0.5")),
    ],
    ids=str,
)
def test_the_faults_in_a_preset_come_from_the_catalogue(pseudo, changes):
    with speaking(pseudo), pytest.raises(DataError) as fault:
        GAME.board_from(Section({"counters": [{"id": "x"}], **changes}, ""))
    cause = str(fault.value).partition(": ")[2]
    assert cause and plain_words(cause, ["dice", "players"]) == []


@pytest.mark.parametrize(
    "sheet",
    [
        TypedSheet(""),
        TypedSheet("1" * 41),
        TypedSheet("1\u200b"),
        TypedSheet("1", ["2", "2"]),
        TypedSheet("1", [2]),
        TypedSheet("1", "2"),
        TypedSheet("1", list(map(str, range(25)))),
    ],
)
def test_so_do_the_faults_in_a_typed_sheet(pseudo, sheet):
    with speaking(pseudo), pytest.raises(SetupError) as fault:
        GAME.typed_board(sheet)
    assert plain_words(str(fault.value)) == []
