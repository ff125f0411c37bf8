from importlib import resources

import pytest

import engine
from controller.cli import main
from controller.play.boards import Boards
from controller.service.owner.profiles import Profiles, shipped


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PITBOSS_TABLE", raising=False)
    monkeypatch.setenv("PITBOSS_DATA", str(tmp_path / "data"))
    return tmp_path / "printables"


def test_with_no_arguments_everything_is_written_and_the_aid_leads_to_this_machine(folder, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "den.example")
    assert main(["print"]) == 0
    kinds = ("board", "compact", "pads", "pieces", "cards", "aid")
    wanted = {f"{game}-{kind}" for game in engine.game_names() for kind in kinds}
    wanted -= {"scorekeeper-board", "scorekeeper-compact", "scorekeeper-pads"}
    assert {file.stem for file in folder.iterdir()} == {*wanted, "wiring", "console"}
    assert "http://den.local:8080/" in (folder / "glantri-aid.html").read_text("utf-8")


def test_an_installed_table_prints_its_own_wiring(folder, monkeypatch):
    monkeypatch.setenv("PITBOSS_TABLE", "ring")
    assert main(["print", "harlan-roulette", "--paper", "Letter", "--url", "10.42.0.1:8080"]) == 0
    assert "Hub 4" in (folder / "wiring.html").read_text("utf-8")
    assert "hub 2, pad 3, GP5" in (folder / "harlan-roulette-pads.html").read_text("utf-8")
    aid = (folder / "harlan-roulette-aid.html").read_text("utf-8")
    assert "size: Letter" in aid
    assert "http://10.42.0.1:8080/" in aid


@pytest.mark.parametrize(
    ("typed", "url"), [("10.42.0.1", "10.42.0.1:8080/"), ("[fe80::1]", "[fe80::1]:8080/"), ("http://den", "den/")]
)
def test_a_bare_address_leads_to_the_tables_port(folder, typed, url):
    assert main(["print", "harlan-roulette", "--url", typed]) == 0
    assert f"http://{url}" in (folder / "harlan-roulette-aid.html").read_text("utf-8")


def test_a_preset_that_was_uploaded_is_printed_by_its_name(folder, tmp_path, capsys):
    for name, title in (("bank", "Housebank"), ("Old Port", "Harbour")):
        preset = f'game = "scorekeeper"\nname = "{title}"\n[[counters]]\nid = "points"\n'
        Boards(tmp_path / "data").install_content(preset.encode(), name, name)
        assert main(["print", "scorekeeper", "--board", name]) == 0
        assert title in (folder / "scorekeeper-aid.html").read_text("utf-8")
    assert main(["print", "scorekeeper", "--board", "old-prot"]) != 0
    assert 'Did you mean "old-port"?' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("installed", "flags", "printed"),
    [("districts", [], "ring"), ("", [], "ring"), ("grand", [], "grand"), ("", ["--table", "districts"], "districts")],
)
def test_the_wiring_is_that_of_the_profile_chosen_in_settings(folder, tmp_path, monkeypatch, installed, flags, printed):
    (tmp_path / "data").mkdir()
    profiles = Profiles(tmp_path / "data", "districts")
    profiles.propose(shipped("ring"), "ring")
    profiles.take_up_trial()
    profiles.keep()
    monkeypatch.setenv("PITBOSS_TABLE", installed)
    assert main(["print", "scorekeeper", *flags]) == 0
    assert main(["print", "scorekeeper", "--table", printed, "--data", "nowhere", "--out", "wanted"]) == 0
    assert (folder / "wiring.html").read_bytes() == (tmp_path / "wanted" / "wiring.html").read_bytes()


def test_a_poster_and_low_ink_come_when_they_are_asked_for(folder):
    assert main(["print", "glantri", "--poster", "--low-ink"]) == 0
    poster = (folder / "glantri-poster.html").read_text("utf-8")
    assert "trim at the marks to 606 × 606 mm" in poster
    assert 'href="#title"' in poster
    assert 'href="#scene"' not in poster


def test_a_preset_is_printed_under_its_own_name(folder):
    (folder.parent / "mine.toml").write_text('game = "scorekeeper"\nname = "Harbour"\n[[counters]]\nid = "fish"\n')
    assert main(["print", "--board", "mine.toml"]) == 0
    assert "Harbour: pieces" in (folder / "scorekeeper-pieces.html").read_text("utf-8")


def test_a_custom_board_is_printed_for_the_game_that_it_names(folder):
    board = (resources.files("engine.chicago_dry") / "boards/default.toml").read_text("utf-8")
    (folder.parent / "mine.toml").write_text(board.replace('"Old Town"', '"Żoliborz"'), "utf-8")
    assert main(["print", "--board", "mine.toml"]) == 0
    assert "Żoliborz" in (folder / "chicago-dry-board.html").read_text("utf-8")
    assert len(list(folder.iterdir())) == 8


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["glantry"], 'Did you mean "glantri"?'),
        (["--board", "mine"], "Name the one game"),
        (["glantri", "--board", "gone.toml"], "gone.toml: cannot be read"),
        (["--table", "rign"], 'Did you mean "ring"?'),
        (["--url", "http://table:8080/?code=1234"], "must be only an address"),
        (["glantri", "--out", "taken/by a file"], "cannot be written"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(folder, capsys, arguments, message):
    (folder.parent / "taken").touch()
    assert main(["print", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not folder.exists()


def test_the_files_are_in_the_tables_language_unless_another_is_asked_for(folder, new_table, tmp_path, capsys):
    def aid(*flags):
        assert main(["print", "scorekeeper", "--table", "phones", *flags]) == 0
        return (folder / "scorekeeper-aid.html").read_text("utf-8")

    new_table("phones", folder=tmp_path / "data").phone.owner.change({"language": "de"})
    assert '<html lang="de"' in aid()
    assert "Open each in a browser" in capsys.readouterr().out
    assert '<html lang="en"' in aid("--language", "en")

    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged/journal.sqlite").write_text("not a journal")
    assert '<html lang="en"' in aid("--data", "damaged")
    assert "English is used. The journal is damaged" in capsys.readouterr().err
