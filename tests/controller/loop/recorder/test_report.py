"""A problem report, and its replay on another table."""

import json
import logging
import re
from contextlib import closing, suppress
from dataclasses import dataclass
from random import Random

import pytest

from controller.cli import main
from controller.intents import Announcement, Commit, SettingsIntent
from controller.journal.rows import Header, Standing
from controller.loop.recorder import recorder as _recorder
from controller.loop.recorder import tape as _tape
from controller.loop.recorder import values
from controller.loop.recorder.inputs import kinds_of_input
from controller.loop.recorder.log import LATEST
from controller.virtual.replay import replay
from engine import PitbossError
from tests.support.bare_table import BareTable
from tests.support.clumsy import TABLES, ClumsyPlayer
from tests.support.network import Airwaves
from tests.support.paths import FIXTURES
from tests.support.quick import sweep


def report_of(table, **how):
    return json.loads(json.dumps(table.phone.report(**how)))


def saved_moves(table, after_row):
    steps = table.data.journal.steps(table.loop.games.match.id)[after_row:]
    return [action for step in steps if step.kind == "move" for action, _ in step.actions]


@pytest.mark.parametrize("seed", sweep([1], [1, 2]))
@pytest.mark.parametrize(("profile", "game", "dice"), sweep(TABLES[3:], TABLES))
def test_a_replay_decides_all_that_the_table_did_in_a_clumsy_game(tmp_path, monkeypatch, profile, game, dice, seed):
    monkeypatch.setattr(_recorder, "USUAL_INPUTS", 40)
    monkeypatch.setattr(_tape, "KEPT_INPUTS", 150)
    with closing(BareTable(tmp_path, profile, seed)) as table:
        table.start(game, 3, dice=dice)
        player = ClumsyPlayer(table, seed, healthy=False)
        del player.gestures[player.restarts]  # The tape is in memory.
        del player.gestures[player.changes_games]  # The moves are compared with one game's.
        player.play(80)
        report = report_of(table)
        first = next(stretch["start"]["game"] for stretch in report["stretches"] if stretch["start"]["game"])
        moves = saved_moves(table, first["rows"])
    rounds = list(replay(report, "report"))
    assert len(report["stretches"]) > 2 and len(moves) > 10
    assert [each for each in rounds if each.differs] == []
    assert [action for each in rounds for action in each.actions] == moves


def test_bots_and_buttons_are_replayed_through_the_command(table, tmp_path, capsys):
    table.start(bots=[None, "steady"])
    for _ in range(6):
        table.tap("red-pawn")
        table.wait(6)
        table.press("ok")
    (tmp_path / "report.json").write_text(json.dumps(table.phone.report()))
    assert main(["replay", str(tmp_path / "report.json")]) == 0
    printed = capsys.readouterr().out
    assert "pad console: red-pawn" in printed and "bot: " in printed and "button ok pressed" in printed
    assert all(f"log: {line['text']}" in printed for line in table.state["log"][1:])


def test_a_replay_says_where_it_decides_otherwise(table, tmp_path, capsys):
    table.start()
    table.tap("red-pawn")
    report = report_of(table)
    report["stretches"][-1]["tags"] = {}
    (tmp_path / "report.json").write_text(json.dumps(report))
    assert main(["replay", str(tmp_path / "report.json")]) == 1
    assert "DIFFERS" in capsys.readouterr().out


@pytest.mark.parametrize("missing", ["stretches", "games", "profile"])
def test_a_report_that_is_not_whole_gets_one_line(table, tmp_path, capsys, missing):
    table.start()
    report = report_of(table)
    del report[missing]
    (tmp_path / "report.json").write_text(json.dumps(report))
    assert main(["replay", str(tmp_path / "report.json")]) != 0
    assert "not a whole problem report" in capsys.readouterr().err


def test_a_report_has_no_code_and_names_only_when_asked(table, monkeypatch):
    access = table.loop.access
    monkeypatch.setattr(LATEST, "lines", [])
    LATEST.handle(logging.makeLogRecord({"msg": f"Zelda tried {access.code.lower()} and {access.secret}"}))
    table.start(names=["Zelda", "Yorick"], actions=["die 6", "die 2"])
    table.phone.rename(1, "Xavier")
    table.act("die 3")
    plain, named = json.dumps(table.phone.report()), json.dumps(table.phone.report(with_names=True))
    assert not any(name in plain for name in ("Zelda", "Yorick", "Xavier")) and "Zelda" in named and "tried" in plain
    assert not any(secret.lower() in named.lower() for secret in (access.code, access.secret))


def test_a_report_hides_a_name_that_two_share_or_that_was_in_a_discarded_game(table, monkeypatch):
    monkeypatch.setattr(LATEST, "lines", ["Sam and Zelda"])
    table.start(names=["Zelda"])
    table.phone.discard(1)
    table.start(names=["Sam", "Sam"])
    assert table.phone.report()["log"] == ["[hidden] and [hidden]"]


def test_the_tape_is_bounded(tmp_path):
    with closing(BareTable(tmp_path, "starter")) as table:
        table.start()
        table.hold("ok")
        for _ in range(4 * _tape.MOST_INPUTS):
            table.virtual.press("next", 80)
            table.loop.step()
        kept = sum(len(each.inputs) for stretch in table.loop.recorder.tape.stretches for each in stretch.rounds)
    assert _tape.MOST_INPUTS <= kept <= _tape.KEPT_INPUTS + _tape.MOST_INPUTS


@pytest.mark.parametrize(("release", "version"), [("release-2", 1), ("release-3", 2)])
def test_a_report_from_a_release_still_replays(release, version):
    report = json.loads((FIXTURES / release / "report.json").read_text())
    rounds = list(replay(report, "report"))
    assert report["pitboss_report"] == version
    assert [action for each in rounds for action in each.actions][:5] == ["die 1", "die 6", "die 5", "die 2", "pass"]
    assert not any(each.differs for each in rounds)


def test_every_field_of_text_is_either_written_or_hidden_on_purpose():
    """A field that nobody has decided on is written as empty, which is safe but may not replay alike."""
    decided = values.PLAIN_TEXT | values.NAMES | values.LEFT_OUT
    undecided = []
    for kind in (Header, Standing, *kinds_of_input().values()):
        # A Commit is only ever made from another input. Of the owner's intents, only the preferences are data.
        if kind is Commit or (issubclass(kind, SettingsIntent) and kind.__name__ != "SetPreferences"):
            continue
        for field, hint in values.types_of(kind).items():
            if re.search(r"\bstr\b", str(hint)) and field not in decided:
                undecided.append(f"{kind.__name__}.{field}")
    assert undecided == [], "Add each to one of the sets in controller/loop/recorder/values.py"


def test_a_new_kind_of_intent_is_recorded_without_being_listed_anywhere(table):
    @dataclass(frozen=True)
    class Wave(Announcement):
        seat: int
        name: str

    table.loop.dispatcher.handle(Wave(1, "Zelda"))
    table.loop.step()
    last = list(replay(report_of(table), "report"))[-1]
    assert last.inputs == ("asked: Wave(seat=1, name='Aaaaa')",)


def replays_alike(table):
    """Whether the replay decides all that the table did."""
    rounds = list(replay(report_of(table), "report"))
    return not any(each.differs for each in rounds) and rounds[-1].result[0] == table.state["steps"]


def test_a_game_with_a_clock_replays_with_the_clocks_item_in_the_menu(table):
    table.start("scorekeeper", clock={"bank": 300})
    table.act("add points +1")
    table.hold("ok")
    table.choose("End the game")
    table.press("next", "ok")
    assert table.state["winners"] == [0] and replays_alike(table)


def test_a_rename_under_an_open_menu_closes_it_in_the_replay_too(table):
    table.start("scorekeeper", names=["Zelda", "Yorick"])
    table.hold("ok")
    table.phone.rename(1, "Xavier")
    table.press("ok")
    assert table.state["asked"] == 1 and replays_alike(table)


def test_the_hotspots_extra_page_is_in_the_replay(table, tmp_path):
    Airwaves(tmp_path / "pi").serve(table)
    table.start("scorekeeper")
    table.phone.change_network("hotspot")
    table.wait(3)
    table.hold("ok")
    table.choose("Join from a phone", "Next", "Close")
    assert table.state["steps"] == 1 and replays_alike(table)


def test_pieces_that_only_lie_on_the_board_are_known_to_the_replay(tmp_path):
    with closing(BareTable(tmp_path, "districts")) as table:
        table.place("blue-truck", on="loop")
        table.start("chicago-dry")
        table.wait(1)
        assert table.state["setup"]["text"].startswith("Clear the board")
        table.act(table.state["legal"][0])
        table.watch()
        table.press("ok")
        assert table.state["steps"] == 3 and replays_alike(table)


def test_clearing_the_board_owes_nothing_to_the_game_before(tmp_path):
    with closing(BareTable(tmp_path, "districts")) as table:
        table.start("chicago-dry")
        table.place("blue-truck", on="loop")
        table.start("chicago-dry", dice="manual")
        table.choose("Done")
        assert table.loop.board.changeover.to_lay_out
        assert replays_alike(table)


def do_anything(table, rng):
    """Nobody here looks before they press, and some inputs come within a moment of each other."""
    phone, seat, game = table.phone, rng.randrange(2), rng.randrange(1, 4)

    def start():
        clock = rng.choice([None, {"turn": 6, "answer": True}, {"bank": 30}])
        table.start(rng.choice(["scorekeeper", "harlan-roulette", "glantri"]), names=["Bartholomew", "Bo"], clock=clock)

    def press(*buttons, ms=80):
        for button in buttons:
            table.virtual.press(button, ms)
            table.wait(0.13)

    def tap():
        tag = rng.choice(["red-pawn", "blue-pawn", "rob"])
        table.place(tag, "console", wait=0.11)
        table.lift(tag, wait=0)

    deeds = {
        lambda: press("ok"): 25,
        lambda: press(*["next"] * rng.randrange(1, 12)): 12,
        lambda: press(rng.choice(["roll", "prev"])): 8,
        lambda: press(rng.choice(["ok", "ok", "prev"]), ms=800): 8,
        tap: 6,
        lambda: table.act(rng.choice(table.state["legal"] or ["pass"])): 8,
        lambda: phone.rename(seat, rng.choice(["Bo", "Cleopatra the Great", "x" * 50])): 2,
        lambda: phone.seat_bot(seat, rng.choice([None, None, "steady"])): 1,
        lambda: phone.pause_clock(rng.random() < 0.5): 1,
        lambda: phone.owner.change({"sleep_minutes": 5, "sound": "quiet"}): 1,
        lambda: rng.choice([phone.resume, phone.discard])(game): 2,
        lambda: rng.choice([table.undo, table.redo, phone.hint])(): 3,
        lambda: table.wait(rng.choice([20, 89.9, 301])): 1,
        start: 2,
    }
    [deed] = rng.choices(list(deeds), list(deeds.values())) if table.state["game"] else [start]
    with suppress(PitbossError):
        deed()
    table.wait(rng.choice([0.03, 0.23, 0.61, 0.97, 2.9]))


@pytest.mark.parametrize("seed", sweep([24], [0, 1, 2, 24]))
def test_phones_clocks_and_hasty_presses_replay_alike(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(_recorder, "USUAL_INPUTS", 60)
    rng = Random(seed)
    with closing(BareTable(tmp_path, "starter", seed)) as table:
        for _ in range(150):
            do_anything(table, rng)
        rounds = list(replay(report_of(table), "report"))
    assert sum(len(each.actions) for each in rounds) > 5
    assert [each for each in rounds if each.differs][:1] == []


def test_an_older_report_in_which_the_sound_was_changed_still_replays(table):
    table.start()
    table.phone.owner.change({"sound": "off"})
    table.act("roll")
    report = report_of(table)
    rounds = [each for stretch in report["stretches"] for each in stretch["rounds"]]
    (changing,) = [each for each in rounds if any(given["kind"] == "SetPreferences" for given in each["inputs"])]
    changing["inputs"] = [{"kind": "SetLoudness", "loudness": "off"}]
    replayed = list(replay(report, "report"))
    assert not any(each.differs for each in replayed) and replayed[-1].result[0] == table.state["steps"]
