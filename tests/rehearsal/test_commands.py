"""The commands that an owner types over SSH. Each pauses the table, which must come back."""

import json

import pytest

from tests.rehearsal.rig import playing
from tests.rehearsal.rig.guest import until
from tests.rehearsal.rig.table import PROFILE
from tests.rehearsal.rig.terminal import CTRL_C, Terminal
from tests.support.paths import ROOT

BLANK_TAG = "04B1A2C3D4E5F6"


def test_doctor_finds_every_part_and_names_the_profile(table):
    with Terminal(table.pi, "pitboss doctor") as doctor:
        pad = doctor.line_with("Set a tag down").split('"')[1]
        table.place(BLANK_TAG, pad)
        assert doctor.line_with(f" {pad} ").startswith("ok")
        doctor.line_with("→")
        doctor.type(CTRL_C)
        assert doctor.finish() == 0, doctor.printed
    assert "warnings 0" in doctor.printed, doctor.printed
    assert f"Table {PROFILE}," in doctor.printed
    for part in table.await_ready()["devices"]:
        assert f" {part} " in doctor.printed


def test_enroll_replaces_a_lost_pawn(table):
    (lost,) = table.uids("blue-pawn")
    with Terminal(table.pi, "pitboss enroll --replace blue-pawn") as enroll:
        enroll.line_with("Tap: Blue")
        table.place(BLANK_TAG)
        assert enroll.finish() == 0, enroll.printed
    table.stickers[BLANK_TAG] = table.stickers.pop(lost)
    table.clear_the_pads()
    table.await_ready()
    state = playing.start(table, "harlan-roulette")
    while state["asked"] != 1:
        state = playing.by_buttons(table, state)
    assert playing.by_pawn(table, state)["throw"]["seat"] == 1


@pytest.mark.parametrize("command", ["doctor", "enroll --replace orange-pawn"])
def test_the_table_comes_back_when_the_terminal_hangs_up(table, command):
    before = playing.start(table, "harlan-roulette")
    with Terminal(table.pi, f"pitboss {command}") as terminal:
        terminal.line_with("→", "Tap:")
        assert table.service("ActiveState") == "inactive"
        terminal.hang_up()
    until(lambda: table.service("ActiveState") == "active", "the service to come back", 300, every=2)
    assert table.await_ready()["game_id"] == before["game_id"]
    playing.by_buttons(table, table.state)


def test_an_export_is_the_owners_and_exports_are_imported(table):
    playing.start(table, "harlan-roulette")
    games = len(table.api("games")["games"])
    table.pi.run("pitboss export 'my games.json'")
    assert table.pi.run("stat --format=%U:%G 'my games.json'") == "owner:owner"
    assert json.loads(table.pi.run("cat 'my games.json'"))["tags"] == table.stickers
    assert f"added: 0, already here: {games}" in table.pi.run("pitboss import 'my games.json'")

    older = (ROOT / "tests/fixtures/release-1/export.json").read_bytes()
    table.pi.run("cat > older.json && pitboss import older.json", given=older)
    table.await_ready()
    assert len(table.api("games")["games"]) == games + len(json.loads(older)["games"])
    assert table.pi.run("sudo find /var/lib/pitboss ! -user pitboss") == ""
