"""A game that is installed brings its own translations, or else stays in English."""

import pytest

import engine
from engine.language import speaking
from scripts import catalogues
from tests.support.packages import installed, write_package
from web.app import create_app
from web.render.board import Drawing

SOURCE = """
from engine import Game, State
from engine.actions import action
from engine.language import Catalogue
from engine.layout import NoBoard
from engine.views import Prompt

CATALOGUE = Catalogue(__name__)
tr, tr_later = CATALOGUE.tr, CATALOGUE.tr_later


class Grab(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.actor, self.round = 0, 1

    def _choices(self):
        return () if self.actor is None else (action("grab"), action("leave"))

    def _apply(self, chosen):
        self.actor = None

    def scores(self):
        return [1, 0]

    def prompt(self):
        return Prompt(tr("{name}: take {amount}?", name=self.names[0], amount=1500))


GAME = Game(__name__, "Grab", tr_later("Take it."), range(2, 3), lambda players: (), lambda file: NoBoard(), Grab)
"""
RULES = "# Grab\n\n## Taking\n\nWhoever is first\ntakes it.\n\nNobody has translated this.\n"
GERMAN = {
    "{name}: take {amount}?": "{name}: {amount} nehmen?",
    "Take it.": "Nimm es.",
    "Taking": "Nehmen",
    "Whoever is first takes it.": "Wer zuerst kommt, nimmt es.",
}


def write_folder(site, name):
    write_package(site, name, SOURCE)
    folder = site / f"pitboss_{name}"
    folder.mkdir()
    folder.with_suffix(".py").rename(folder / "__init__.py")
    (folder / "rules.md").write_text(RULES)
    return folder


def test_its_sentences_are_collected_translated_and_shown(tmp_path, new_table):
    folder = write_folder(tmp_path / "site", "grab")
    assert catalogues.update(folder)
    catalogue = catalogues.read_catalogue(folder, "de")
    for english, german in GERMAN.items():
        catalogue[english].string = german
    catalogues.write_catalogue(folder, "de", catalogue)
    with installed(tmp_path / "site"):
        table = new_table()
        table.phone.owner.change({"language": "de"})
        table.start("grab")
        assert table.state["prompt"] == "Rot: 1.500 nehmen?"
        page = create_app(table.phone).test_client().get("/rules/grab").text
        assert '<h2 id="Taking">Nehmen</h2>' in page
        assert "Wer zuerst kommt, nimmt es." in page and "Nobody has translated this." in page
        with speaking("de"):
            assert "Nimm es." in table.phone.printouts.document("grab-aid", "a4", "http://table/", False)
        with speaking("pt-BR"):
            assert engine.new_game("grab").prompt().text == "Vermelho: take 1.500?"


@pytest.mark.parametrize("name", ["module", "folder"])
def test_without_a_catalogue_it_is_in_english_at_a_german_table(tmp_path, new_table, name):
    if name == "module":
        write_package(tmp_path / "site", name, SOURCE)
    else:
        write_folder(tmp_path / "site", name)
    with installed(tmp_path / "site"):
        table = new_table()
        table.phone.owner.change({"language": "de"})
        table.start(name)
        assert table.state["prompt"] == "Rot: take 1.500?"
        page = create_app(table.phone).test_client().get(f"/rules/{name}").text
        assert ("Take it." if name == "module" else "Whoever is first\ntakes it.") in page


KNOWS_NO_LANGUAGES = """
from engine import Game, State
from engine.actions import action
from engine.corrections import Counter
from engine.layout import Board, Layout, Piece, pawns
from engine.ring import Face, ring_side, ring_zones
from engine.views import Prompt

PIECES = (*pawns(2), Piece("red-boat", "Red boat", 0, shape="wagon"), Piece("blue-boat", "Blue boat", 1, shape="wagon"))


class Lake(Board):
    def lay_out(self):
        return Layout(ring_side(8), ring_side(8), ring_zones([Face(f"Bay {bay}") for bay in range(8)]), PIECES, ())


class Sail(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.actor, self.round, self.points = 0, 1, [0, 0]

    def _choices(self):
        return () if self.actor is None else (action("sail"), action("moor"))

    def _apply(self, chosen):
        self.actor = None

    def scores(self):
        return self.points

    def prompt(self):
        return Prompt("Sail?")

    def adjustable_counters(self):
        return [Counter(seat, "points", "Points", points, 0, 99) for seat, points in enumerate(self.points)]

    def _adjust_counter(self, counter, change):
        self.points[counter.seat] += change


GAME = Game(__name__, "Sail", "Sail away.", range(2, 3), lambda players: (), lambda file: Lake(), Sail)
"""


@pytest.fixture
def sail(tmp_path):
    write_package(tmp_path / "site", "sail", KNOWS_NO_LANGUAGES)
    with installed(tmp_path / "site"):
        yield "sail"


def test_its_constants_do_not_keep_the_language_of_whoever_asked_first(sail):
    with speaking("de"):
        game = engine.get_game(sail)
    pawn = game.set_up(2).start().layout.pieces[0]
    assert (pawn.label, pawn.home) == ("Red pawn", "the box")


def test_a_correction_of_its_points_has_an_amount_in_any_language(sail):
    with speaking("de"):
        [line] = engine.new_game(sail).narrate("adjust red points +3")
    assert line.amount == 3


def test_its_legend_leaves_out_the_colour(sail):
    legend = Drawing(engine.new_game(sail).layout).legend
    assert [name for _, name in legend] == ["pawn", "boat"]


def test_rules_that_have_no_translation_stay_as_they_were_written(tmp_path):
    rules = "Grab\n====\n\n> Take it,\n> or leave it.\n\n    grab\n    leave\n\n+ First  \n  of all\n+ Second\n"
    (write_folder(tmp_path / "site", "grab") / "rules.md").write_text(rules)
    with installed(tmp_path / "site"):
        assert engine.get_game("grab").rules_for_players() == rules
