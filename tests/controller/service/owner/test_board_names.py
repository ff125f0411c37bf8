"""What an uploaded board is called, and when it replaces another."""

from urllib.parse import quote

import pytest

from controller.cli import main
from controller.play.boards import Boards
from engine import DataError
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK

FAMILY = "Family \U0001f469\u200d\U0001f527"


def preset(title):
    return f'game = "scorekeeper"\nname = "{title}"\n[[counters]]\nid = "points"\n'.encode()


def upload(owner, name, title="Ours", more=""):
    return owner.post(f"/api/boards?name={quote(name)}{more}", data=preset(title))


def title_of(table, board):
    table.start("scorekeeper", options={"board": board}, names=["Ada", "Bo"])
    return table.state["title"]


@pytest.mark.parametrize(
    "names",
    [
        ("Harbour", "Harbour+"),
        ("काला", "किला"),
        ("x" * 40 + " north", "x" * 40 + " south"),
        ("Dad's game", "Dads game"),
        ("v1.2", "v1.3"),
        ("<b>50% #1?", "<b>50% #2?"),
        (FAMILY, "Family \U0001f469"),
    ],
    ids=range(7),
)
def test_different_names_stay_different_in_play_the_league_and_a_backup(
    table, owner, new_table, phone_of, tmp_path, names
):
    boards = [upload(owner, f"{name}.toml", f"Game {count}").json["name"] for count, name in enumerate(names)]
    for count, board in enumerate(boards):
        assert owner.get(f"/api/boards/scorekeeper/{quote(board)}.toml").data == preset(f"Game {count}")
        assert title_of(table, board) == f"Game {count}"
        table.act("call")
    assert {game["variant"] for game in table.phone.past.league()["games"]} == set(boards)
    other = new_table(folder=tmp_path / "other")
    phone_of(other).post("/api/restore", data=owner.get("/api/backup").data)
    assert [title_of(other, board) for board in boards] == ["Game 0", "Game 1"]


@pytest.mark.parametrize(
    ("given", "name"),
    [("port.toml.txt", "port"), ("Port.TOML.toml", "port"), ("Old_Port.txt", "old-port"), ("Cafe\u0301", "café")],
)
def test_how_a_file_was_saved_does_not_change_its_name(owner, given, name):
    assert upload(owner, given).json["name"] == name


def test_import_takes_a_board_that_was_saved_as_text(tmp_path, capsys):
    (tmp_path / "port.toml.txt").write_bytes(preset("Port"))
    assert main(["import", str(tmp_path / "port.toml.txt"), "--data", str(tmp_path / "data")]) == 0
    assert 'the board "port"' in capsys.readouterr().out


def test_the_table_says_that_a_name_is_taken_if_asked_to_replace_nothing(table, owner):
    assert upload(owner, "Dad's game.toml", "First", "&replace=0").status_code == 200
    answer = upload(owner, "DAD'S GAME.toml", "Second", "&replace=0")
    assert (answer.status_code, answer.json["taken"]) == (409, "dad's-game")
    assert upload(owner, "Dad's game.toml", "Second", "&replace=maybe").status_code == 400
    assert title_of(table, "dad's-game") == "First"
    assert upload(owner, "Dad's game.toml", "Second").status_code == 200
    assert title_of(table, "dad's-game") == "Second"


def test_files_that_are_already_there_keep_their_names(table, owner):
    folder = table.folder / "boards" / "scorekeeper"
    folder.mkdir(parents=True)
    for name in ("porttomltxt", "old_town"):
        (folder / f"{name}.toml").write_bytes(preset(name))
        assert title_of(table, name) == name
    upload(owner, "Old Town", "New")
    assert title_of(table, "old-town") == "New" and len(list(folder.iterdir())) == 2


@pytest.mark.parametrize(
    "name", ["", "..", "Default", "../up", "a\\b", "a\0b", "a\u202eb", "\ud800", "क" * 81], ids=range(9)
)
def test_a_name_that_cannot_be_a_files_is_refused(tmp_path, name):
    with pytest.raises(DataError, match="Rename the file"):
        Boards(tmp_path / "data").install_content(preset("Ours"), "The file", name)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("title", [FAMILY, "\u0645\u06cc\u200c\u0634\u0648\u062f", "Pink \U0001fa77"], ids=range(3))
def test_a_title_may_be_written_as_a_players_name_is(table, owner, title):
    assert upload(owner, "ours", title).status_code == 200
    assert title_of(table, "ours") == title
    table.wait(1)
    assert title in owner.get("/").text
