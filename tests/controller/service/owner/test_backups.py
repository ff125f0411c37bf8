"""Boards, backups and restores, from a phone while the table runs."""

import json
import shutil

import pytest

from controller.cli import main
from controller.events import Press
from controller.journal import transfer
from controller.journal.transfer import Incoming
from engine.errors import Unavailable
from tests.support.paths import FIXTURES

HARBOUR = 'game = "scorekeeper"\nname = "Härbour"\n\n[[counters]]\nid = "points"\nsteps = [1, 2]\n'.encode()


@pytest.fixture
def backup(new_table, phone_of):
    """Of another table, with three games, a tag, a preset and a setting."""
    table = new_table()
    owner = phone_of(table)
    for die in (1, 2, 3):
        table.start(actions=[f"die {die}"])
    table.phone.name_tag("04AABBCC", "red-pawn")
    owner.post("/api/boards?name=harbour", data=HARBOUR)
    owner.post("/api/settings", json={"brightness": "low"})
    return owner.get("/api/backup").data


def test_a_preset_is_installed_played_downloaded_and_removed(table, owner):
    assert owner.post("/api/boards?name=Old Harbour.toml", data=HARBOUR).json["name"] == "old-harbour"
    table.start("scorekeeper", options={"board": "old-harbour"})
    assert owner.get("/api/boards/scorekeeper/old-harbour.toml").data == HARBOUR
    assert "old-harbour" in owner.get("/settings").text
    assert owner.post("/api/boards/remove", json={"game": "scorekeeper", "name": "old-harbour"}).status_code == 200
    assert owner.get("/api/boards/scorekeeper/old-harbour.toml").status_code == 404
    table.restart()
    assert table.state["title"] == "Härbour"


def test_a_backup_from_a_release_brings_its_game_its_preset_and_its_language(table, owner):
    release = FIXTURES / "release-3"
    assert owner.post("/api/restore", data=(release / "backup.json").read_bytes()).status_code == 200
    game = table.phone.history(1)
    assert (game["scores"], game["winners"], game["teams"]) == ([13, 1200] * 2, [1, 3], ["Nord", "Süd"] * 2)
    lines = [line["text"] for move in game["moves"] for line in move["lines"]]
    assert lines[-2:] == ["Jörg: Crates 1.200, jetzt 1.200", "Vitória de Süd"]
    assert owner.get("/api/boards/scorekeeper/harbour.toml").data == (release / "boards/harbour.toml").read_bytes()
    assert table.state["language"] == "pt-BR"


def test_every_board_that_can_be_downloaded_can_be_uploaded(owner):
    listed = [(game["game"], name) for game in owner.get("/api/settings").json["boards"] for name in game["shipped"]]
    assert len(listed) > 4
    for game, name in listed:
        download = owner.get(f"/api/boards/{game}/{name}.toml")
        saved_as = download.headers["Content-Disposition"].rpartition("'")[2]
        assert owner.post(f"/api/boards?name={saved_as}", data=download.data).json["game"] == game


@pytest.mark.parametrize(
    ("path", "name", "content"),
    [
        ("/api/boards", "mine.toml", HARBOUR.replace(b"[1, 2]", b'"many"')),
        ("/api/boards", "mine.toml", b"game = "),
        ("/api/boards", "mine.toml", b""),
        ("/api/boards", "default.toml", HARBOUR),
        ("/api/boards", "mine.toml", b"#" * 300_000),
        ("/api/restore", "mine.json", b""),
        ("/api/restore", "mine.json", b'{"export": 2, "tags": {}, "games": [{"header": 1'),
        ("/api/restore", "mine.json", b'{"export": 99, "tags": {}, "games": []}'),
        ("/api/restore", "mine.json", b'{"export": 2, "tags": {"04AABBCC": "rob"}, "games": [], "boards": [1]}'),
    ],
    ids=range(9),
)
def test_a_wrong_file_gets_the_command_lines_message(table, owner, tmp_path, monkeypatch, capsys, path, name, content):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(content)
    assert main(["import", name, "--data", "other"]) == 1
    files = set(table.folder.rglob("*"))
    answer = owner.post(f"{path}?name={name}", data=content)
    assert answer.status_code == (413 if len(content) > 256 * 1024 else 422)
    assert capsys.readouterr().err == f"pitboss import: {answer.json['error']}\n"
    assert set(table.folder.rglob("*")) == files and "04AABBCC" not in table.phone.tags()


def test_a_name_that_is_no_files_is_refused(owner):
    for name in ("", "../up", "a%5Cb", "a%00b", "a%0Ab"):
        assert owner.post(f"/api/boards?name={name}", data=HARBOUR).status_code == 400


def test_a_backup_is_restored_beside_the_game_in_play_and_only_once(table, owner, backup):
    table.start(actions=["die 6"])
    before = table.state
    assert owner.post("/api/restore", data=backup).json["said"] == [
        "Games added: 3, already here: 0. Tags added: 1",
        "Boards added: 1, already here: 0",
        "Settings taken from the backup: brightness",
    ]
    assert (table.state["game_id"], table.state["version"]) == (before["game_id"], before["version"])
    assert len(table.phone.games()) == 4 and table.phone.tags()["04AABBCC"] == "red-pawn"
    assert owner.get("/api/boards/scorekeeper/harbour.toml").data == HARBOUR
    assert owner.get("/api/settings").json["brightness"] == "low"
    assert owner.post("/api/restore", data=backup).json["said"] == [
        "Games added: 0, already here: 3. Tags added: 0",
        "Boards added: 0, already here: 1",
        "The backup's settings are the same as this table's",
    ]


def test_a_restore_overwrites_nothing(table, owner, backup):
    ours = HARBOUR.replace(b"[1, 2]", b"[5]")
    owner.post("/api/boards?name=harbour", data=ours)
    owner.post("/api/settings", json={"brightness": "medium"})
    table.phone.name_tag("04AABBCC", "blue-pawn")
    said = " ".join(owner.post("/api/restore", data=backup).json["said"])
    assert "Tag 04AABBCC keeps the name" in said and "has another board of that name" in said
    assert owner.get("/api/boards/scorekeeper/harbour.toml").data == ours
    assert owner.get("/api/settings").json["brightness"] == "medium"


def test_each_setting_that_nobody_chose_here_is_taken_and_the_answer_says_which(owner, backup):
    owner.post("/api/settings", json={"sleep_minutes": 30})
    data = json.loads(backup)
    data["settings"] |= {"sound": "off", "countdown_ms": "soon"}
    assert owner.post("/api/restore", json=data).json["said"][-3:] == [
        "Settings taken from the backup: sound and brightness",
        "Settings that stay as they were chosen here: time to sleep",
        "Settings left out, because the file has them wrong: countdown",
    ]
    now = owner.get("/api/settings").json
    assert (now["sound"], now["brightness"], now["sleep_minutes"], now["countdown_ms"]) == ("off", "low", 30, None)


@pytest.mark.parametrize("part", ["standing", "step"])
def test_a_game_with_half_a_point_is_named_and_the_others_are_restored(table, owner, backup, part):
    data = json.loads(backup)
    game = data["games"][1]
    (game["standing"] if part == "standing" else game["steps"][0])["scores"][0] = 0.5
    answer = owner.post("/api/restore?name=old.json", json=data).json
    assert answer["games"] == [1, 2] and "old.json: games[2]: 0.5 is not a whole number" in answer["said"]
    assert [list(table.phone.past.record(game)[1]) for game in (1, 2)] == [["die 1"], ["die 3"]]


@pytest.mark.parametrize("parts_added", [0, 1, 2, 3])
def test_a_table_says_that_a_restore_was_cut_off(table, owner, backup, new_table, tmp_path, monkeypatch, parts_added):
    add, cuts = Incoming.add_some_to, []

    def add_and_copy(*arguments):
        if not cuts:
            cuts.append(shutil.copytree(table.folder, tmp_path / "cut-0"))
        add(*arguments)
        cuts.append(shutil.copytree(table.folder, tmp_path / f"cut-{len(cuts)}"))

    monkeypatch.setattr(transfer, "_STEPS_AT_A_TIME", 1)
    monkeypatch.setattr(Incoming, "add_some_to", add_and_copy)
    owner.post("/api/restore", data=backup)
    after_the_cut = new_table(folder=cuts[parts_added])
    assert len(after_the_cut.phone.games()) == parts_added
    assert "A restore was cut off. Restore the same file again" in after_the_cut.state["notice"]
    table.restart()
    assert "cut off" not in table.state["notice"]


def test_the_command_line_takes_a_backup_with_its_boards(backup, tmp_path):
    (tmp_path / "backup.json").write_bytes(backup)
    assert main(["import", str(tmp_path / "backup.json"), "--data", str(tmp_path / "new")]) == 0
    assert (tmp_path / "new/boards/scorekeeper/harbour.toml").read_bytes() == HARBOUR


def test_a_board_in_a_backup_cannot_leave_its_folder(table, owner, tmp_path):
    boards = {"../..": {"../../../escape": HARBOUR.decode()}}
    answer = owner.post("/api/restore", data=json.dumps({"export": 2, "tags": {}, "games": [], "boards": boards}))
    assert "is left out" in answer.json["said"][-1] and not list(tmp_path.rglob("*escape*"))


def test_play_goes_on_between_the_parts_of_a_restore_and_a_full_disk_loses_nothing(table, owner, backup, monkeypatch):
    table.start()
    add, versions = Incoming.add_some_to, []

    def add_until_full(*arguments):
        versions.append(table.loop.games.journal.version)
        if len(versions) == 3:
            raise Unavailable("The disk is full")
        add(*arguments)
        table.loop.inbox.post_event(Press("roll"))

    monkeypatch.setattr(transfer, "_STEPS_AT_A_TIME", 1)
    monkeypatch.setattr(Incoming, "add_some_to", add_until_full)
    answer = owner.post("/api/restore", data=backup)
    assert answer.status_code == 503 and "Games added so far: 2" in answer.json["error"]
    assert versions[1] > versions[0]
    assert owner.post("/api/restore", data=backup).json["said"][0] == "Games added: 1, already here: 2. Tags added: 0"


def test_a_restore_leaves_room_for_the_game(owner, backup, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=32 * 1024**2 + len(backup))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    answer = owner.post("/api/restore", data=backup)
    assert answer.status_code == 413 and "has room for" in answer.json["error"]
