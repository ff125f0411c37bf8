"""Under the pseudo-language, nothing that the table says to players or to its owner has escaped the catalogues."""

import ast
import re
from random import Random

import pytest

from controller.network.failures import SENTENCES
from controller.network.helper.manager import CAUSES
from engine import PitbossError
from engine.language import speaking
from engine.layout import ALL_SEATS
from tests.support.network import Airwaves
from tests.support.paths import ROOT
from tests.support.pseudo import accented, plain_words
from web.table import NewGame

WORDED = {"prompt", "notice", "guidance", "undo", "redo", "text", "label", "caption", "help", "items", "question"}
"""The fields of the state that hold sentences, at any depth."""


@pytest.fixture
def foreign(new_table, pseudo):
    def make(*args, **options):
        table = new_table(*args, **options)
        table.phone.owner.change({"language": pseudo})
        return table

    return make


def sentences_in(json, is_worded=False):
    if isinstance(json, dict):
        for key, value in json.items():
            yield from sentences_in(value, key in WORDED)
    elif isinstance(json, list):
        for each in json:
            yield from sentences_in(each, is_worded)
    elif is_worded and isinstance(json, str):
        yield json


def without_quotes(text):
    """A refusal quotes what it was given, and may list what it would take. Those are ids, which stay English."""
    return re.sub(r'"[^"]*"|' + accented("Choose from") + ".*", "", text)


def test_the_state_through_a_game(foreign):
    table, rng = foreign("ring"), Random(1)
    said = set(sentences_in(table.state))
    table.start(players=3, clock={"turn": 20, "answer": True})
    happenings = [
        table.undo,
        lambda: table.undo() and table.redo(),
        table.phone.hint,
        lambda: table.phone.rename(1, "Ann"),
        lambda: table.phone.seat_bot(2, "steady"),
        lambda: table.phone.seat_bot(2, None),
        lambda: table.phone.pause_clock(True),
        lambda: table.phone.pause_clock(False),
        lambda: table.phone.switch_tips(False),
        lambda: table.place("blue-pawn", 7),
        lambda: table.place("rob", 9),
        lambda: table.tap("04AABBCCDD0102"),
        lambda: table.wait(25),
        table.restart,
        lambda: table.phone.enrol("replace", tag="red-pawn"),
        lambda: table.phone.enrol("skip"),
    ]
    for happening in happenings:
        table.act(rng.choice(table.state["legal"]))
        said.update(sentences_in(table.state))
        happening()
        said.update(sentences_in(table.state))
    setup = table.game.setup
    names = [*(zone.name for zone in setup.board.layout.zones), setup.game.title, "Ann", "04AABBCCDD0102"]
    assert {text for text in said if plain_words(text, names)} == set()
    assert len(said) > 60


def test_refusals(foreign, pseudo):
    table = foreign()
    phone = table.phone
    without_a_game = [
        lambda: table.act("roll"),
        table.undo,
        table.redo,
        phone.hint,
        lambda: phone.about(7).undo(0),
        lambda: phone.resume(99),
        lambda: phone.enrol("dance"),
        lambda: phone.name_tag("12", "red-pawn"),
        lambda: phone.change_network("scan"),
        lambda: phone.new_game(NewGame("harlan-roulette", 2, dice="loaded")),
        lambda: phone.new_game(NewGame("harlan-roulette", 2, {"board": "moon"})),
        lambda: phone.new_game(NewGame("harlan-roulette", 2, bots=[None] * 3)),
        lambda: phone.new_game(NewGame("harlan-roulette", 2, clock={})),
        lambda: phone.owner.change({"sound": "deafening"}),
        lambda: phone.owner.change({"sleep_minutes": 0}),
        lambda: phone.owner.change({"wallpaper": 1}),
        lambda: phone.owner.test("kettle"),
        lambda: phone.owner.remove_board("harlan-roulette", "moon"),
        phone.owner.picos,
        lambda: table.virtual.place("04AABBCCDD0102", "moon"),
    ]
    in_a_game = [
        lambda: table.act("die 3"),
        lambda: phone.act(["roll"], 999),
        lambda: phone.undo(table.state["version"], to=50),
        lambda: phone.pause_clock(True),
        lambda: phone.seat_bot(5, "steady"),
        lambda: phone.not_a_move("red-pawn", "3"),
        lambda: phone.position(1, 50),
    ]
    for attempts in (without_a_game, in_a_game):
        for attempt in attempts:
            with speaking(pseudo), pytest.raises(PitbossError) as refusal:
                attempt()
            assert not plain_words(without_quotes(str(refusal.value)), ["Harlan Roulette"]), refusal.value
        table.start()


@pytest.mark.parametrize("file", [b"", b"[]", b'{"export": 3, "tags": {', b"PK\x03\x04", b'{"pitboss_report": 2}'])
def test_a_file_that_cannot_be_restored(foreign, phone_of, file):
    answer = phone_of(foreign()).post("/api/restore?name=1", data=file)
    assert answer.status_code == 422
    assert not plain_words(re.sub("`.*`", "", answer.json["error"])), answer.json


def test_the_settings_and_what_a_restore_says(foreign, phone_of, pseudo):
    table = foreign()
    table.start()
    owner = phone_of(table)
    said = owner.post("/api/restore", data=owner.get("/api/backup").data).json["said"]
    with speaking(pseudo):
        for setting in table.phone.owner.settings_form():
            choices = setting["choices"].values() if setting["key"] != "language" else []
            said += [setting["label"], setting["hint"], *choices]
        on_offer = table.phone.catalogue()
    said += sentences_in(on_offer)
    assert not plain_words(" ".join(said))


def test_a_devices_problem_is_translated_for_people_and_english_in_a_report(foreign, phone_of):
    table = foreign("districts")
    names = [*table.state["devices"], *ALL_SEATS, "GPIO", "ssd", "sh"]
    for device in ("console", "main", "hub-1"):
        table.fault(device, "unplugged")
    rows = phone_of(table).get("/api/settings").json["devices"]
    shown = [problem for problem in table.state["devices"].values() if problem != "ok"]
    shown += [row[key] or "" for row in rows for key in ("detail", "task")]
    assert len(shown) > 20 and not plain_words(without_quotes(re.sub("0x..", "", " ".join(shown))), names)
    assert table.phone.report()["health"]["hub-1"] == "Hub 1 is not connected. Check its USB cable."


def test_a_buttons_problems_call_it_by_what_is_written_on_it(foreign, phone_of):
    table = foreign()
    table.wait_in_device_test = lambda seconds: table.virtual.press("next") or table.wait(seconds)
    crossed = phone_of(table).post("/api/devices/test", json={"device": "button-prev"}).json["problem"]
    assert f'"{accented("prev")}"' in crossed and f'"{accented("next")}"' in crossed
    table.fault("button-roll", "deaf")
    table.wait(3)
    assert f'"{accented("roll")}"' in table.state["devices"]["button-roll"]


def test_the_news_of_a_rescue_at_start(foreign, pseudo):
    table = foreign()
    table.data.journal._connection.execute("UPDATE settings SET value = '{' WHERE key = 'secret'")
    table.restart()
    assert table.data.news.startswith("The journal was damaged") and table.state["language"] == pseudo
    assert table.state["notice"].startswith(accented("The journal was damaged"))
    assert not plain_words(table.state["notice"], ["damaged-1.sqlite"])


def test_the_network_is_spoken_of_without_its_name(foreign, tmp_path, pseudo):
    table = foreign(pads=())
    Airwaves(tmp_path / "pi").serve(table)
    table.phone.change_network("join", "Kitchen", "not the password")
    said = [table.state["notice"]]
    table.wait(3)
    said.append(table.state["notice"])
    assert said[1].endswith(accented("The password was not accepted.")) and "Kitchen" not in " ".join(said)
    with speaking(pseudo):
        network = table.phone.network()
    names = ["Kitchen", network["hotspot"]["name"]]
    assert not plain_words(" ".join([*said, network["summary"], network["problem"]]), names)


def test_every_failure_of_the_network_helper_has_a_sentence():
    failures = set(CAUSES.values())
    for file in (ROOT / "controller/network/helper").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Failure":
                failures |= {
                    each.value.strip() for each in ast.walk(node) if isinstance(getattr(each, "value", 0), str)
                }
    assert len(failures) > 15
    assert [failure for failure in failures if not any(failure in sentence for sentence in SENTENCES)] == []
