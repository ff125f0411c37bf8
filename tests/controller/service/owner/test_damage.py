"""Stored data is whole, or the table says so, whoever reads it."""

import json
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from controller.cli import main
from controller.journal import folder as folder_module
from controller.journal.rescue.mending import LOST_ACTION
from engine.errors import Refused
from engine.views import Line
from tests.support.paths import ROOT
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK


def spoil(table, how):
    """Leaves the table switched off. `how` is a statement, or the name of a table whose first leaf is wiped."""
    table.close()
    file = table.folder / "journal.sqlite"
    with closing(sqlite3.connect(file)) as connection, connection:
        if " " in how:
            connection.execute(how)
            return
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (how,)).fetchone()
    with file.open("r+b") as spoilt:
        spoilt.seek(4096 * (page - 1))
        spoilt.write(bytes(4096))


@pytest.fixture
def two_games(table, monkeypatch):
    """Neither is on the table, and the journal counts as too large to be read through at start."""
    monkeypatch.setattr(folder_module, "CHECKED_WHOLE", 0)
    for points in (1, 2):
        table.start("scorekeeper", names=["Ada", "Bo"], actions=[f"add points +{points}", "call"])
    table.phone.discard(2)
    return table


DAMAGE = [
    "actions",
    "UPDATE steps SET lines = '[[' WHERE game = 2 AND number = 2",
    "DELETE FROM steps WHERE game = 2 AND number = 2",
    "DELETE FROM standings WHERE game = 2",
    "UPDATE steps SET summary = CAST(x'41ff' AS TEXT) WHERE number = 2",
    "UPDATE steps SET summary = CAST(summary AS BLOB) WHERE number = 2",
    "UPDATE steps SET lines = '[7]' WHERE game = 2 AND number = 2",
    "UPDATE actions SET action = CAST(x'41ff' AS TEXT) WHERE step = 2",
]


@pytest.mark.parametrize("how", DAMAGE)
def test_a_backup_of_a_damaged_journal_is_an_error_and_the_next_is_whole(two_games, phone_of, how):
    spoil(two_games, how)
    two_games.switch_on()
    owner = phone_of(two_games)
    answer = owner.get("/api/backup")
    assert answer.status_code == 503 and "Then try again" in answer.json["error"]
    two_games.wait(0.1)
    assert "set aside as damaged-1.sqlite" in two_games.state["notice"]
    assert [game["standing"]["scores"] for game in owner.get("/api/backup").json["games"]] == [[1, 0], [2, 0]]


def test_a_garbled_action_does_not_cost_the_steps_after_it(two_games, tmp_path):
    spoil(two_games, "UPDATE actions SET action = CAST(x'41ff' AS TEXT) WHERE game = 1 AND step = 2")
    assert main(["export", str(tmp_path / "out.json"), "--data", str(two_games.folder)]) == 0
    two_games.switch_on()
    steps = json.loads((tmp_path / "out.json").read_text())["games"][0]["steps"]
    assert [action for step in steps for action, _ in step["actions"]] == [LOST_ACTION, "call"]


def test_a_rescue_that_had_no_room_is_tried_again_at_the_next_backup(two_games, phone_of, monkeypatch):
    spoil(two_games, "actions")
    two_games.switch_on()
    owner, full = phone_of(two_games), shutil.disk_usage(".")._replace(free=0)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: full)
        assert owner.get("/api/backup").status_code == 503
        two_games.wait(0.1)
    assert "cannot be rescued yet" in two_games.state["notice"]
    assert owner.get("/api/backup").status_code == 503
    two_games.wait(0.1)
    assert len(owner.get("/api/backup").json["games"]) == 2


@pytest.mark.parametrize("how", DAMAGE)
def test_export_rescues_a_stopped_table_and_goes_on(two_games, tmp_path, capsys, how):
    spoil(two_games, how)
    assert main(["export", str(tmp_path / "out.json"), "--data", str(two_games.folder)]) == 0
    assert "set aside as damaged-1.sqlite" in capsys.readouterr().err
    two_games.switch_on()
    assert len(json.loads((tmp_path / "out.json").read_text())["games"]) == 2


def test_export_leaves_the_rescue_to_a_running_table_and_prints_no_half(two_games, capsys):
    spoil(two_games, "actions")
    two_games.switch_on()
    assert main(["export", "--data", str(two_games.folder)]) == 1
    said = capsys.readouterr()
    assert not said.out and "download a backup in Settings" in said.err


def test_listing_the_tags_starts_the_rescue_too(two_games, capsys):
    spoil(two_games, "tags")
    assert main(["enroll", "--list", "--data", str(two_games.folder)]) == 0
    assert "Tags may be lost" in capsys.readouterr().err
    two_games.switch_on()


def test_a_problem_report_that_meets_damage_starts_the_rescue(two_games, phone_of):
    spoil(two_games, "UPDATE standings SET scores = '[' WHERE game = 2")
    two_games.switch_on()
    owner = phone_of(two_games)
    assert owner.get("/api/report").status_code == 503
    two_games.wait(0.1)
    assert owner.get("/api/report").status_code == 200


def test_a_rescue_that_cannot_tell_what_was_discarded_says_so(two_games, monkeypatch):
    monkeypatch.setattr(folder_module, "CHECKED_WHOLE", 2**30)
    spoil(two_games, "standings")
    two_games.switch_on()
    assert "Discarded games may be back in Past and the league: check games 1 and 2" in two_games.state["notice"]


@pytest.mark.parametrize(
    ("of_step", "of_standing"),
    [
        ({"scores": (0.5, 0)}, {}),
        ({"scores": (2**53, 0)}, {}),
        ({"round": None}, {}),
        ({"lines": (Line("Cy wins", seat=2),)}, {}),
        ({}, {"winners": (2,)}),
        ({}, {"scores": (1,)}),
        ({}, {"ending": object()}),
    ],
)
def test_the_journal_takes_nothing_that_a_restore_would_refuse(two_games, of_step, of_standing):
    journal = two_games.data.journal
    rows = journal.last_row(1)
    step, standing = replace(journal.step(1, rows), **of_step), replace(journal.standing(1), **of_standing)
    with pytest.raises(Refused, match="cannot be stored"):
        journal.add_step(1, rows + 1, step, standing)
    assert journal.last_row(1) == rows


def test_a_journal_whose_latest_steps_are_in_its_log_opens_on_a_full_disk(table, tmp_path):
    table.start(actions=["die 6", "die 2"])
    copy = shutil.copytree(table.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    log = (copy / "journal.sqlite-wal").read_bytes()
    script = """
import pathlib, sys
from controller.journal.folder import DataFolder
from controller.journal.reader import reading
with DataFolder(pathlib.Path(sys.argv[1])) as folder, reading(folder.journal.path) as beside:
    print(folder.news, folder.journal.timeline(1).actions(), beside.last_row(1))
"""
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, copy],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.stdout == "None ['die 6', 'die 2'] 3\n", done.stderr
    assert (copy / "journal.sqlite-wal").read_bytes() == log
