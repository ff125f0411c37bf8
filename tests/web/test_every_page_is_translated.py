"""The TV, past games, Settings, printing, tags and the virtual table say nothing that a translator is not shown."""

import csv
import json
import re
from urllib.parse import unquote

import pytest

import engine
from engine.language import LANGUAGES, speaking
from hardware.profile_file import profile_names
from tests.support.network import Airwaves
from tests.support.page_text import page_text
from tests.support.pseudo import accented, plain_words
from tests.support.quick import sweep
from tests.web.test_tv import whole_game
from web.app import create_app
from web.render.formats import duration, file_size, percent
from web.render.sharing import BG_STATS

NAMES = ["Ann", "Bo", None]


def owner_of(table, language):
    table.phone.owner.change({"language": language})
    table.loop.access.owner_codes.fixed = "OWNER"
    client = create_app(table.phone, table.virtual, b"secret").test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = "Bearer OWNER"
    return client


def untranslated(client, paths, allowed=()):
    """By path, the words that came from no catalogue."""
    found = {}
    for path in paths:
        answer = client.get(path)
        assert answer.status_code == 200, path
        if words := plain_words(page_text(answer.text, also=["data-test", "data-name"]), ["Pitboss", *allowed]):
            found[path] = " ".join(dict.fromkeys(words))
    return found


def own_titles():
    return [engine.get_game(name).title for name in engine.game_names() if not engine.get_game(name).boards_are_games]


@pytest.mark.parametrize("game", engine.game_names())
def test_a_game_is_translated_on_the_tv_and_once_it_is_stored(table, pseudo, game):
    owner = owner_of(table, pseudo)
    table.start(game, 3, dice="manual", names=NAMES, clock={"bank": 3600})
    allowed = ["Ann", "Bo", *own_titles(), *(zone.name for zone in table.game.layout.zones)]
    allowed += table.phone.printouts.listing("a4", "")["papers"].values()
    actions = whole_game(game, 3)
    stretch = len(actions) // sweep(2, 6) + 1
    for first in range(0, len(actions), stretch):
        assert untranslated(owner, ["/tv"], allowed) == {}
        table.wait(1)
        table.act(*actions[first : first + stretch])
    stored = ["/games", "/games/1", "/games/1?step=0", "/games/1?step=3", "/games/1/log", "/games/1/result"]
    others = ["/tv", "/league", "/live/chart/1", "/live/tray", f"/tags?game={game}", "/print"]
    assert untranslated(owner, stored + others, allowed) == {}
    table.phone.discard(1)
    assert untranslated(owner, ["/games", "/games?discarded=1", "/league", "/tv"], allowed) == {}


@pytest.mark.parametrize("profile", ["starter", "ring", "phones"])
def test_settings_and_the_virtual_table_are_translated(new_table, tmp_path, pseudo, profile):
    table = new_table(profile)
    Airwaves(tmp_path / "pi").serve(table)
    owner = owner_of(table, pseudo)
    if table.profile.has.displays:
        table.fault("main", "unplugged")
    page = owner.get("/settings").text
    in_every_language = re.search(r"</svg> (.*?)</span>", page.partition('id="language"')[2])[1].split(" · ")
    assert in_every_language[:2] == [accented("Language"), "Language"]
    files = [name for game in table.phone.owner.overview()["boards"] for name in game["shipped"]]
    # A device's fault or test gives the names that it has in the profile.
    parts = [*table.virtual.describe()["faults"], *table.virtual.describe()["buttons"]]
    chips = [display.chip for display in table.profile.displays]
    names = [*own_titles(), *LANGUAGES.values(), *in_every_language, *profile_names(), *files, *parts, *chips, "/tv"]
    assert untranslated(owner, ["/settings", "/", "/tv"], names) == {}
    locked = owner.get("/settings", headers={"Authorization": f"Bearer {table.phone.code}"})
    assert locked.status_code == 403 and plain_words(page_text(locked.text), ["Pitboss"]) == []


def test_what_is_kept_for_the_next_reader_follows_a_change_of_language(table, viewer, pseudo):
    table.start("harlan-roulette", 2, dice="manual", names=NAMES[:2])
    actions = whole_game("harlan-roulette", 2)
    table.act(*actions[:40])
    table.act(*actions[40:])
    words = {"/tv": "Players", "/live/chart/1": "by round", "/league": "Best score"}
    assert all(english in viewer.get(path).text for path, english in words.items())
    table.phone.owner.change({"language": pseudo})
    assert all(accented(english) in viewer.get(path).text for path, english in words.items())


def test_other_programs_know_a_result_again_in_another_language(table, viewer, pseudo):
    def shared():
        play = json.loads(unquote(viewer.get("/api/games/1").json["bg_stats"].removeprefix(BG_STATS)))
        ids = [play["game"]["sourceGameId"], *(player["sourcePlayerId"] for player in play["players"])]
        return play["game"]["name"], ids, list(csv.reader(viewer.get("/api/results.csv").text.splitlines()))

    table.start("scorekeeper", 3, names=NAMES)
    table.act(*whole_game("scorekeeper", 3))
    title, ids, rows = shared()
    table.phone.owner.change({"language": pseudo})
    assert shared() == (accented(title), ids, rows)


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["59 s", "1 min", "2 h 5 min", "25%", "1.5 GB"]),
        ("de", ["59 s", "1 Min.", "2 Std. 5 Min.", "25\N{NO-BREAK SPACE}%", "1,5 GB"]),
        ("pt-BR", ["59 s", "1 min", "2 h 5 min", "25%", "1,5 GB"]),
    ],
)
def test_times_shares_and_sizes_are_written_in_the_languages_way(language, written):
    with speaking(language):
        assert [duration(59), duration(60), duration(7500), percent(0.25), file_size(1_500_000_000)] == written
