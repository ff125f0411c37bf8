"""`pitboss.txt` on the boot partition, applied under a scratch root."""

import json
import os

import pytest

from controller.boot.apply import apply_boot_file
from controller.boot.file import BootFile, read_boot_file
from controller.settings import take_language_from_boot_file
from hardware.profile_file import load_profile
from tests.support.daemon import Daemon
from tests.support.paths import FIXTURES, ROOT

CODE = "Walnut-Table-42"
FILLED_IN = f"profile = districts\ncountry = NZ\nowner_code = {CODE}\n"


class Card:
    def __init__(self, root):
        self.root, self.boot, self.profile = root, root / "boot/firmware", root / "etc/pitboss/table.toml"
        self.problem, self.code = self.boot / "pitboss-problem.txt", root / "etc/pitboss/owner-code"
        self.language = root / "etc/pitboss/language"
        self.network = root / "var/lib/pitboss-network/settings.json"
        for folder in (self.boot, self.profile.parent, root / "var/lib/pitboss"):
            folder.mkdir(parents=True)
        (self.boot / "config.txt").write_bytes(b"# caf\xe9\r\ndtparam=i2c_arm_baudrate=400000\r\n")
        self.profile.write_bytes((ROOT / "hardware/profiles/starter.toml").read_bytes())

    def start(self, content=None):
        if content is not None:
            (self.boot / "pitboss.txt").write_bytes(content.encode() if isinstance(content, str) else content)
        return apply_boot_file(self.root)

    def system(self):
        files = [path for path in self.root.rglob("*") if path.is_file() and self.boot not in path.parents]
        return {path: (path.read_bytes(), path.stat().st_ino) for path in files}


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)  # It would wait for every disk of this machine.
    return Card(tmp_path / "card")


def test_the_file_as_shipped_names_the_starter_table_and_no_code():
    shipped = read_boot_file(ROOT / "image")
    assert (shipped.profile.name, shipped.country, shipped.owner_code, shipped.language) == (
        "starter",
        None,
        None,
        None,
    )


def test_a_file_that_was_filled_in_for_a_release_still_reads():
    read = read_boot_file(FIXTURES / "release-3")
    assert (read.profile.name, read.country, read.owner_code, read.language) == ("districts", "BR", CODE, "pt-BR")


def test_it_sets_the_profile_the_country_and_the_owners_code(card):
    assert card.start(FILLED_IN) is None
    assert load_profile(card.profile) == load_profile("districts")
    assert json.loads(card.network.read_text())["country"] == "NZ"
    assert card.code.read_text() == f"PITBOSS_OWNER_CODE={CODE}\n"
    assert card.code.stat().st_mode & 0o777 == 0o600
    assert not card.problem.exists()


@pytest.mark.parametrize(
    "content",
    [
        FILLED_IN.replace("\n", "\r\n").encode("utf-8-sig"),
        FILLED_IN.encode("utf-16"),
        f'Profile="Districts"\n\n  country = nz  # at home\nOwner code = “{CODE}”',
        f"country =\n{FILLED_IN}",
    ],
)
def test_it_is_read_however_an_editor_or_its_author_spells_it(card, content):
    assert card.start(content) is None
    read = read_boot_file(card.boot)
    assert (read.profile.name, read.country, read.owner_code) == ("districts", "NZ", CODE)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("profile = distrcts", 'line 2: There is no table profile "distrcts". Did you mean "districts"?'),
        ("profile = mine.toml", 'line 2: There is no file "mine.toml" beside pitboss.txt.'),
        ("profil = ring", 'line 2: That is not a setting. Did you mean "profile"?'),
        ("country = DE", "line 2: country is given twice."),
        (f"owner_code {CODE}", "line 2: It needs an = sign"),
        (f"owner_code = {CODE} !", "line 2: The owner's code takes 8 to 64 letters"),
        ("language = Klingon", "line 2: Give one of these languages: en, de, pt-BR."),
        ("language = de, English", "line 2: Give one of these languages"),
        ("owner_code = 1234", "line 2: The owner's code takes 8 to 64 letters"),
    ],
)
def test_a_mistake_is_reported_beside_the_file_and_changes_nothing(card, line, message):
    card.start(FILLED_IN)
    before = card.system()
    assert card.start(f"country = GB\n{line}\n").startswith(f"pitboss.txt, {message}")
    assert message in card.problem.read_text() and CODE not in card.problem.read_text()
    assert card.system() == before
    card.start(FILLED_IN)
    assert not card.problem.exists()


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("de", ["de", "DE", "Deutsch", "german", "de_DE.UTF-8", "de-AT", "„Deutsch“"]),
        ("pt-BR", ["pt-BR", "pt-br", "pt_BR", "PT", "Português (Brasil)", "portugues", "Brazilian Portuguese"]),
        ("en", ["en", "English", "en-GB"]),
    ],
)
def test_a_language_is_named_in_any_usual_way(card, language, spellings):
    for spelling in spellings:
        assert card.start(f"Language = {spelling}") is None
        assert card.language.read_text() == f"PITBOSS_BOOT_LANGUAGE={language}\n", spelling


@pytest.mark.parametrize(
    ("line", "logged", "shown"),
    [
        ("country = Deutschland", "pitboss.txt, line 1: Give the country's", "pitboss.txt, Zeile 1: "),
        ("profile = rign", "pitboss.txt, line 1: There is no table profile", "pitboss.txt, Zeile 1: "),
        ("profile = ring", "pitboss.txt could not be applied", "pitboss.txt "),
    ],
)
def test_a_problem_is_logged_in_english_and_told_in_the_language_that_the_file_names(card, line, logged, shown):
    (card.boot / "config.txt").unlink()  # Without it, even a good profile cannot be applied.
    assert card.start(f"{line}\nlanguage = de").startswith(logged)
    report = card.problem.read_text("utf-8")
    assert report.startswith(shown) and logged.removeprefix("pitboss.txt, line 1: ") not in report


def test_a_language_that_is_chosen_at_the_table_holds_until_the_file_changes(card, table):
    def switch_on(content=None):
        card.start(content)
        take_language_from_boot_file(table.data.journal, card.language.read_text().strip().partition("=")[2])
        table.restart()
        return table.state["language"]

    assert switch_on("language = de") == "de"
    table.phone.owner.change({"language": "en"})
    assert switch_on() == switch_on("language = Deutsch") == switch_on("language =") == "en"
    assert switch_on("language = de") == "de"
    assert switch_on("language = pt") == switch_on("") == "pt-BR"


def test_a_country_is_two_letters(card):
    assert "such as GB" in card.start("country = Germany")


def test_a_profile_of_ones_own_is_checked_and_sets_the_speed_of_the_bus(card):
    (card.boot / "den.toml").write_text("buttons = {roll = 4, ok = 4}")
    assert "den.toml: buttons.ok: GPIO4 is already used" in card.start("profile = den.toml")
    (card.boot / "den.toml").write_text("i2c_hz = 100000\nbuttons = {roll = 4}")
    assert card.start() is None
    assert load_profile(card.profile).name == "den"
    assert (card.boot / "config.txt").read_bytes() == b"# caf\xe9\r\ndtparam=i2c_arm_baudrate=100000\r\n"
    assert "The starter table" in card.profile.with_name("table.toml.~1~").read_text()


def test_a_choice_in_settings_holds_until_the_file_changes(card):
    card.start(FILLED_IN)
    chosen = card.root / "var/lib/pitboss/profile/table.toml"
    chosen.parent.mkdir()
    chosen.write_text("mine")
    card.network.write_text(card.network.read_text().replace("NZ", "AU"))
    before = card.system()
    card.start()
    assert card.system() == before

    hotspot = json.loads(card.network.read_text())
    card.start("profile = ring\ncountry = DE")
    assert (chosen.parents[1] / "profile.earlier.~1~/table.toml").read_text() == "mine" and not chosen.exists()
    assert json.loads(card.network.read_text()) == {**hotspot, "country": "DE"}


def test_the_owners_code_goes_with_the_file(card):
    card.start(FILLED_IN)
    (card.boot / "pitboss.txt").unlink()
    assert read_boot_file(card.boot) == BootFile()
    assert card.start() is None
    assert card.code.read_text() == ""
    assert load_profile(card.profile).name == "districts"


def test_the_daemon_takes_the_last_good_code_and_tells_of_the_mistake(card, tmp_path):
    card.start(f"{FILLED_IN}language = de")
    problem = card.start("profile = rign")
    environment = {**os.environ, "PITBOSS_WARNING_FILE": str(card.problem)}
    for file in (card.code, card.language):
        assert f"EnvironmentFile=-/{file.relative_to(card.root)}\n" in (ROOT / "systemd/pitboss.service").read_text()
        environment.update([file.read_text().strip().split("=")])
    with Daemon(tmp_path / "data", env=environment) as daemon:
        assert (daemon.state()["notice"], daemon.state()["language"]) == (problem, "de")
        assert daemon.request("/api/settings")[0] == 403
        daemon.code = CODE
        assert daemon.request("/api/settings")[0] == 200
