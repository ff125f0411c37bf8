"""Exports and imports of any size, beside a table that is playing."""

import errno
import io
import json
import os
import sqlite3
import tracemalloc
from dataclasses import replace

import pytest

from controller.cli import main
from controller.commands import export_command
from controller.journal import json_reader, transfer
from controller.journal.folder import DataFolder
from controller.journal.reader import reading
from controller.journal.transfer import Incoming, export_text
from controller.service.owner.backup_file import read_file
from engine import DataError
from engine.datafile import read_bytes
from engine.errors import Unavailable
from tests.support.paths import FIXTURES

EXPORT = (FIXTURES / "release-1" / "export.json").read_text()


def imported(folder, content):
    with DataFolder(folder) as opened, Incoming(folder) as incoming:
        read_file(incoming, io.BytesIO(content), "out.json")
        incoming.add_to(opened.journal)
        return "".join(export_text(opened.journal, opened.journal.game_ids(), opened.journal.tags()))


def peak_bytes(deed):
    tracemalloc.start()
    try:
        deed()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_an_export_is_read_however_it_was_saved_and_wherever_a_chunk_ends(tmp_path, monkeypatch):
    plain, data = imported(tmp_path / "plain", EXPORT.encode()), json.loads(EXPORT)
    pretty = json.dumps(dict(reversed(data.items())), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    monkeypatch.setattr(json_reader, "PIECE", 7)
    assert imported(tmp_path / "wide", pretty.encode("utf-16")) == plain
    assert imported(tmp_path / "marked", pretty.encode("utf-8-sig")) == plain
    assert imported(tmp_path / "again", plain.encode()) == plain


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-2000], "is not valid JSON: .*line 4"),
        (lambda text: text + "]", "there is more after its end"),
        (lambda text: text.replace('"export": 1', '"export": 99'), "from a newer Pitboss"),
        (lambda text: text.replace('"export": 1', '"export": 1, "export": 1'), "given twice"),
        (lambda text: text.replace('"tags"', "“tags”"), "straight quotes"),
        (lambda text: text.replace('"tags"', '"labels"'), "the key 'tags' is missing"),
        (lambda text: text.replace('"export": 1', '"export": ' + "[" * 9999), "nested more than"),
        (lambda text: text.replace('"export": 1', '"export": ' + "9" * 9999), "is not valid JSON"),
        (lambda text: text.replace('"tags":', '\n"tags":\xa0'), "Line 2 has an invisible character"),
        (lambda text: '{"pitboss_report": 1, "games": {"1": {}}}', "is a problem report"),
        (lambda text: text.replace('"export": 1', f'"export": "{"1" * 300_000}"'), "too large"),
        (lambda text: "PK\x03\x04" + text, "is a zip file"),
        (lambda text: "SQLite format 3\0", "is a table's journal"),
        (lambda text: " ", "is empty"),
        (lambda text: "[]", "must be a JSON object"),
    ],
)
def test_a_fault_anywhere_in_the_file_is_named_and_nothing_is_added(tmp_path, spoil, words):
    with pytest.raises(DataError, match=f"out.json: .*{words}"):
        imported(tmp_path, spoil(EXPORT).encode())
    assert [file.name for file in tmp_path.iterdir()] == ["journal.sqlite"]
    with reading(tmp_path / "journal.sqlite") as journal:
        assert (journal.game_ids(), journal.tags()) == ([], {})


def test_a_mistake_far_down_a_huge_file_is_placed_in_little_memory():
    reader = json_reader.JsonReader(io.BytesIO("[\xa0]".encode()), "out.json", 2**31)
    reader._lines.number = 50_000_000  # It is as if a year's backup had been read so far.

    def read_on():
        with pytest.raises(DataError, match="Line 50000000 has an invisible character"):
            reader.value()

    assert peak_bytes(read_on) < 2**20


def test_an_import_that_runs_out_of_disk_adds_nothing(tmp_path):
    with DataFolder(tmp_path) as folder, Incoming(tmp_path) as incoming:
        read_file(incoming, io.BytesIO(EXPORT.encode()), "out.json")
        folder.journal._connection.execute("PRAGMA max_page_count = 16")
        with pytest.raises(Unavailable, match="full"):
            incoming.add_to(folder.journal)
        assert (folder.journal.game_ids(), folder.journal.tags()) == ([], {})
        assert incoming.add_to(folder.journal).games == [1, 2, 3]


def test_games_come_in_while_the_table_plays(table):
    table.start(actions=["die 6"])
    with Incoming(table.folder) as incoming:
        read_file(incoming, io.BytesIO(EXPORT.encode()), "backup")
        table.act("die 2")
        assert incoming.add_to(table.data.journal).games == [2, 3, 4]
    assert table.act("die 3")["game_id"] == 1 and len(table.phone.games()) == 4


def test_an_export_is_of_one_moment_even_if_the_table_starts_and_plays_meanwhile(table):
    table.start(actions=["die 6", "die 2"])
    table.close()
    with reading(table.folder / "journal.sqlite") as journal:
        pieces = export_text(journal, journal.game_ids(), journal.tags())
        start = next(pieces)
        table.switch_on()
        table.act("die 3")
        table.data.journal._connection.execute("PRAGMA wal_checkpoint")
        (game,) = json.loads(start + "".join(pieces))["games"]
    assert len(game["steps"]) == game["standing"]["steps"] == 3


def test_neither_direction_holds_a_whole_game(table, tmp_path, monkeypatch):
    table.start(actions=["die 6", "die 2"])
    journal, file = table.data.journal, tmp_path / "out.json"
    steps = journal.steps(1) * 1500
    journal.add_game(
        replace(journal.header(1), key="long"), steps, replace(journal.standing(1), steps=len(steps)), current=False
    )
    out = peak_bytes(lambda: main(["export", str(file), "--data", str(table.folder)]))
    back = peak_bytes(lambda: main(["import", str(file), "--data", str(tmp_path / "other")]))
    assert max(out, back) < file.stat().st_size * 0.75
    with reading(tmp_path / "other" / "journal.sqlite") as other:
        assert other.standing(2).steps == len(steps)


def test_a_long_record_is_never_held_whole(tmp_path):
    def restore(turns):
        actions = [action for turn in range(turns) for action in (f"adjust red points +{turn + 1}", "pass")]
        record = {"actions": actions, "format": 1, "game": "scorekeeper", "players": 2}
        file = io.BytesIO(json.dumps(record).encode())
        with Incoming(tmp_path) as incoming:
            return peak_bytes(lambda: read_file(incoming, file, "record"))

    restore(1)  # The game's modules are loaded now.
    assert restore(800) < restore(200) + 400_000


@pytest.mark.parametrize(
    ("start", "filling"),
    [(b"[", b"{},"), (b'{"actions": [[', b"{},"), (b'{"board": [', b"[],"), (b'{"board": "', b"abc")],
)
def test_a_file_that_is_one_huge_value_is_refused_early(tmp_path, monkeypatch, start, filling):
    monkeypatch.setattr(json_reader, "MOST_HELD", 200_000)
    monkeypatch.setattr(json_reader, "MOST_UNPARSED", 200_000)
    file = io.BytesIO(start + filling * 5_000_000)

    def refused():
        with Incoming(tmp_path) as incoming, pytest.raises(DataError, match=r"not a backup|too large"):
            read_file(incoming, file, "huge.json")

    assert peak_bytes(refused) < 3_000_000


def test_a_small_file_costs_little_memory_whatever_its_limit():
    assert peak_bytes(lambda: read_bytes(FIXTURES / "release-1" / "profile.toml", 2**29)) < 200_000


def test_an_export_that_fails_leaves_nothing_and_can_be_run_again(table, tmp_path, monkeypatch, capsys):
    table.start()
    target = tmp_path / "backups" / "out.json"
    target.parent.mkdir()
    command = ["export", str(target), "--data", str(table.folder)]

    def fills_the_disk(*args):
        yield next(transfer.export_text(*args))
        assert not target.exists(), "a kill at this moment would leave half an export"
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(export_command, "export_text", fills_the_disk)
        assert main(command) == 1
    assert "No space left" in capsys.readouterr().err and not list(target.parent.iterdir())
    target.with_name(".out.json.part").write_text("what a kill left")
    assert main(command) == 0 and list(target.parent.iterdir()) == [target]


def test_an_invalid_board_is_named_and_text_from_a_file_cannot_steer_the_terminal(tmp_path, capsys):
    data, where = json.loads(EXPORT), ["--data", str(tmp_path / "data")]
    data["games"][1]["header"]["board_data"] = {"name": "Nothing"}
    data["games"][2]["header"]["game"] = "gone\x1b[2J"
    for name in ("\x1b]0;one\x07", "\x1b[2Jtwo"):
        (tmp_path / "in.json").write_text(json.dumps(data | {"tags": {"0A000001": name}}))
        assert main(["import", str(tmp_path / "in.json"), *where]) == 0
    assert main(["enroll", "--list", *where]) == main(["enroll", "--forget", "0A000001", *where]) == 0
    said = capsys.readouterr().out
    assert 'Game 2 can be read but not played here: board "default"' in said and "Game 3 can be read" in said
    assert said.count("?]0;one?") == 2 and "?[2Jtwo" in said and "\x1b" not in said


def test_a_journal_of_format_1_is_exported_without_being_changed(tmp_path):
    stored = (FIXTURES / "release-1" / "journal.sqlite").read_bytes()
    (tmp_path / "journal.sqlite").write_bytes(stored)
    with reading(tmp_path / "journal.sqlite") as journal:
        text = "".join(export_text(journal, journal.game_ids(), journal.tags()))
        assert [game["seconds"] for game in journal.games()] == [None] * 3
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            journal._connection.execute("DELETE FROM tags")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [stored]
    assert imported(tmp_path / "ours", text.encode()) == imported(tmp_path / "theirs", EXPORT.encode())
