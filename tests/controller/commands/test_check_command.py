import re
from importlib import resources

import pytest

import engine
from hardware.profile_file import profile_names
from tests.support.command import fails, succeeds
from tests.support.paths import FIXTURES, RECORDS

RECORD = RECORDS / "harlan-roulette-four-players.json"


def default_board(name):
    return (resources.files(engine.get_game(name).package) / "boards" / "default.toml").read_text("utf-8")


def profile(name):
    return (resources.files("hardware") / "profiles" / f"{name}.toml").read_text("utf-8")


def saved(folder, text, name="mine.txt"):
    (folder / name).write_text(text, "utf-8-sig", newline="\r\n")
    return folder / name


@pytest.mark.parametrize("name", engine.game_names())
def test_a_board_is_known_with_or_without_its_game_key(capsys, tmp_path, name):
    nameless, removed = re.subn(r"(?m)^game = .*", "", default_board(name))
    assert removed == 1
    for text in (default_board(name), nameless):
        said = succeeds(capsys, "check", saved(tmp_path, text))
        assert f"OK. A board for {engine.get_game(name).title}" in said
        assert (f'add game = "{name}"' in said) == (text is nameless)


@pytest.mark.parametrize("name", profile_names())
def test_a_profile_is_known(capsys, tmp_path, name):
    assert "OK. A table profile" in succeeds(capsys, "check", saved(tmp_path, profile(name)))


@pytest.mark.parametrize(
    ("command", "file", "advice"),
    [
        ("check", "backup.json", "pitboss import"),
        ("replay", "export.json", "pitboss import"),
        ("check", "report.json", "pitboss replay"),
    ],
)
def test_other_json_of_the_tables_is_sent_to_the_command_that_reads_it(capsys, command, file, advice):
    assert advice in fails(capsys, command, FIXTURES / "release-3" / file)


def test_a_record_is_known_and_replayed(capsys, tmp_path):
    printed = succeeds(capsys, "check", saved(tmp_path, RECORD.read_text()))
    assert printed.endswith("OK. A finished game of Harlan Roulette: 4 players, 309 actions\n")
    assert '"rob"' in fails(capsys, "check", saved(tmp_path, RECORD.read_text().replace('"repo"', '"rob"')))


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (default_board("harlan-roulette").replace("game =", "gmae ="), "a.toml", 'Did you mean "game"?'),
        (default_board("harlan-roulette").replace("game =", "#").replace("squares", "sqares"), "a", '"squares"?'),
        ('game = "harlan-rulette"', "a.toml", 'game: "harlan-rulette" is unknown. Did you mean "harlan-roulette"?'),
        (profile("starter").replace("[buttons]", "[butons]"), "a.toml", 'Did you mean "buttons"?'),
        ("[shopping]\nmilk = 2", "a.toml", "is not a board, a table profile or a record"),
        ('"format": 1}', "a.json", "is not valid JSON"),
        ("", "a.json", "is empty"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_judged_as_what_it_was_meant_to_be(capsys, tmp_path, text, name, message):
    error = fails(capsys, "check", saved(tmp_path, text, name))
    assert error.startswith(f"pitboss check: {tmp_path / name}: ") and message in error


@pytest.mark.parametrize(("name", "text"), [("mine.toml", 'name = "mine"'), ("mine.json", '{"format": 1}')])
def test_a_code_fence_that_was_copied_along_is_named(capsys, tmp_path, name, text):
    assert "Delete the lines that start with ```" in fails(capsys, "check", saved(tmp_path, f"```\n{text}\n```", name))
