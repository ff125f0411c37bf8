"""A game that is installed brings its own translations, or else stays in English."""

import pytest

import engine
from engine.language import speaking
from scripts import catalogues
from tests.support.packages import installed, write_package
from web.app import create_app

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
        assert ("Take it." if name == "module" else "Whoever is first takes it.") in page
