"""A log stays in the language in which it was played. Results, files and reports are the same in every language."""

import json
import re
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random

import pytest

import engine
from controller.console.menus.new_game import rematch_of
from controller.journal.results import judge, people_of
from controller.journal.rows import Dice
from controller.loop.dispatch import Source
from controller.loop.recorder import recorder
from controller.play.match import header_for, standing_of
from controller.virtual.replay import replay
from engine.language import speaking
from tests.support.bare_table import BareTable
from tests.support.clumsy import ClumsyPlayer
from tests.support.pseudo import accented
from tests.support.quick import sweep


def speak(table, language):
    table.phone.owner.change({"language": language})


def log_of(table, game=1):
    return [line["text"] for move in table.phone.history(game)["moves"] for line in move["lines"]]


def play_and_call(table, game, **more):
    """The same short game at every table."""
    table.start(game, max(2, engine.get_game(game).players[0]), dice="manual", names=["Ann", "Bob"], **more)
    rng = Random(1)
    while table.state["actor"] is not None:
        may_call = "call" in table.state["table_actions"] and table.state["steps"] > 5
        table.act("call" if may_call else rng.choice(table.state["legal"]))


def test_a_log_stays_in_the_language_in_which_it_was_played(new_table, pseudo, phone_of):
    table, other = new_table(), new_table()
    speak(table, pseudo)
    table.start(actions=["die 6", "die 2", "die 3"])
    told = log_of(table)
    assert told[0].startswith(accented("A new game of "))
    speak(table, "en")
    table.restart()
    table.undo()
    table.redo()
    table.phone.rename(0, "Ann")
    log = log_of(table)
    assert [line for line in log if not line.startswith(("Undone", "Redone"))] == [*told, "Red is now called Ann"]
    assert phone_of(other).post("/api/restore", data=phone_of(table).get("/api/backup").data).status_code == 200
    assert log_of(other) == log


@pytest.mark.parametrize("name", engine.game_names())
def test_every_games_title_scoring_and_ending_are_stored_in_english(pseudo, name):
    game, stored = engine.get_game(name), []
    for language in ("en", pseudo):
        with speaking(language):
            state, rng = game.set_up(max(2, game.players[0])).start(), Random(1)
            while state.actor is not None:
                state.apply("call" if state.round > 1 and "call" in state.table_actions() else state.sample(rng))
            header = replace(header_for(state.setup, Dice.BUTTON, started=0), key="")
            stored.append((header, standing_of(state, 1, (None,) * state.setup.players)))
    assert stored[0] == stored[1]


@pytest.mark.parametrize("game", ["harlan-roulette", "scorekeeper"])
def test_a_result_is_stored_alike_in_every_language(new_table, pseudo, phone_of, game):
    english, foreign = new_table(), new_table()
    speak(foreign, pseudo)
    found = []
    for table in (english, foreign):
        play_and_call(table, game)
        header, standing = table.data.journal.header(1), table.data.journal.standing(1)
        fields = phone_of(table).get("/api/results.csv").text.partition("\n")[0]
        found.append((replace(header, key="", started=0), standing.ending, standing.places, fields))
    assert found[0] == found[1] and standing.finished

    moves = [(step.author, [action for action, _ in step.actions]) for step in foreign.data.journal.steps(1)]
    with speaking(pseudo):
        again = judge(1, header, replace(standing, ending="", judged_by=0), moves)
    assert (again.header, again.standing.ending) == (header, standing.ending)


def test_a_title_has_one_table_in_the_league(table, pseudo, phone_of):
    owner, titles = phone_of(table), []
    for language in ("en", pseudo):
        speak(table, language)
        with speaking(language):
            offered = next(each for each in table.phone.titles() if each["game"] == "scorekeeper")
        titles.append(offered["title"])
        play_and_call(table, "scorekeeper", title=offered["title"], options={"board": offered["board"]})
        assert table.state["title"] == offered["title"]
    assert titles[0] != titles[1]
    assert [(each["title"], each["played"]) for each in owner.get("/api/league").json["games"]] == [(titles[0], 2)]


def test_a_backup_gives_its_language_only_to_a_table_that_has_chosen_none(new_table, phone_of):
    old, new, chosen = new_table(), new_table(), new_table()
    speak(old, "de")
    speak(chosen, "en")
    backup = phone_of(old).get("/api/backup").data
    said = [phone_of(table).post("/api/restore", data=backup).json["said"] for table in (new, chosen)]
    assert (new.state["language"], chosen.state["language"]) == ("de", "en")
    assert said[0][0].startswith("Neue Partien") and said[0][-1].endswith(": Sprache")
    assert said[1][-1] == "Settings that stay as they were chosen here: language"


@pytest.mark.parametrize(("language", "typed"), [("de", "wingspan"), ("de", "Flügelschlag"), ("en", "Flügelschlag")])
def test_a_preset_is_known_by_its_title_in_every_language(table, phone_of, language, typed):
    speak(table, language)
    assert '<option value="wingspan" selected>' in phone_of(table).get("/new", query_string={"title": typed}).text


def test_a_finished_game_is_taken_up_with_its_result_as_it_is_now(table):
    table.start("scorekeeper", names=["Ann", "Bob"], actions=["adjust blue points +5", "call"])
    table.phone.rename(1, "Cy")
    speak(table, "de")
    table.restart()
    assert table.state["notice"] == "Cy gewinnt mit 5"


def test_the_language_is_a_row_of_its_own_which_an_older_release_passes_over(table):
    before, version = table.data.journal.settings(), table.data.journal.schema_version()
    speak(table, "de")
    assert table.data.journal.settings() == {**before, "language": "de"}
    assert table.data.journal.schema_version() == version


@pytest.mark.parametrize(
    ("profile", "game", "dice"), [("ring", "harlan-roulette", "real"), ("districts", "chicago-dry", "button")]
)
def test_a_report_replays_alike_while_the_language_changes(tmp_path, monkeypatch, profile, game, dice):
    monkeypatch.setattr(recorder, "USUAL_INPUTS", 40)
    with closing(BareTable(tmp_path, profile)) as table:
        speak(table, "de")
        table.start(game, 3, dice=dice)
        player = ClumsyPlayer(table, 1, healthy=False)
        del player.gestures[player.restarts]  # The tape is in memory.
        del player.gestures[player.changes_games]
        for language in ("pt-BR", "en", "de"):
            player.play(sweep(12, 20))
            speak(table, language)
        report, actions = json.loads(json.dumps(table.phone.report())), table.actions
    rounds = list(replay(report, "report"))
    assert {stretch["start"]["preferences"]["language"] for stretch in report["stretches"]} >= {"de", "en"}
    assert not any(each.differs for each in rounds) and any(each.actions for each in rounds) and len(actions) > 5
    assert "Idioma: Português (Brasil)" in [each.notice for each in rounds]


def test_an_older_report_is_replayed_in_a_menu_without_the_language(table):
    table.hold("ok")
    table.press("prev")
    report = json.loads(json.dumps(table.phone.report()))
    for stretch in report["stretches"]:
        del stretch["start"]["preferences"]["language"]
    assert [each.menu for each in replay(report, "report") if each.menu][-1].endswith("Shut down")


def test_lila_keeps_her_name_on_the_purple_seat_and_no_form_offers_a_colour_as_a_name(table, phone_of):
    speak(table, "de")
    table.start("scorekeeper", 5, names=["", "Sam", "Sam", 'A "B"', "Lila"])
    first = table.state["game_id"]
    phone = phone_of(table)
    for page, box in (("/new", "names"), ("/live/corrections", "name")):
        offered = re.findall(f'<input name="{box}"[^>]* value="([^"]*)"', phone.get(page).text)
        assert offered == ["", "Sam", "Sam", "A &#34;B&#34;", "Lila"], page
    table.loop.inbox.call(partial(table.loop.dispatcher.handle, rematch_of(table.loop.games.match), Source.TABLE))
    table.wait(1)
    assert table.state["game_id"] != first
    assert people_of(table.phone.past.summary(table.state["game_id"])) == {1: "Sam", 2: "Sam", 3: 'A "B"', 4: "Lila"}
