"""German and Portuguese in real Chromium: what fits, what is spoken, and how the language is changed."""

import pytest
from playwright.sync_api import expect

import engine
from tests.support.daemon import Daemon
from tests.web.test_overflow import NAMES, faults
from tests.web.test_phone import ON_A_BUSINESS, start
from tests.web.test_tv import FAULTS, SMALL_TV, shown, whole_game

OTHERS = ("de", "pt-BR")
NARROW = {"width": 320, "height": 568}
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [["en-US", true], ["pt-PT", true], ["de-DE", false], ["de-DE", true], ["pt_BR", true]]
    .map(([lang, localService], index) => ({ lang, localService, default: !index, index }));
speechSynthesis.speak = ({ text, lang, voice }) => heard.push([text, lang, voice.index]);
"""


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    """The tests are its owner."""
    with Daemon(tmp_path_factory.mktemp("data"), flags=["--owner-code", "OWNER", "--pretend-network"]) as running:
        running.code, running.link = "OWNER", f"{running.url}/J/OWNER"
        yield running


def speak(daemon, language, tv=None):
    daemon.post("/api/settings", {"language": language})
    if tv:
        expect(tv.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("game", engine.game_names())
def test_a_crowded_game_is_whole_on_the_tv_and_then_on_a_narrow_phone(daemon, visit, game):
    players = engine.get_game(game).players[-1]
    actions = whole_game(game, players)
    if start(daemon, [], game, players, names=[*NAMES[: players - 1], None])["setup"]:
        daemon.post("/api/setup", {"command": "skip"})
    page, stretch, found = visit("/tv", size=SMALL_TV), len(actions) // 6 + 1, []
    # The languages take turns, so that one game does for both.
    for turn, first in enumerate(range(0, len(actions), stretch)):
        speak(daemon, OTHERS[turn % 2], page)
        shown(page, state := daemon.act(*actions[first : first + stretch]))
        found += faults(page, [SMALL_TV]) + page.evaluate(FAULTS)
    for language in OTHERS:
        speak(daemon, language, page)
        found += faults(page, [SMALL_TV]) + page.evaluate(FAULTS)
    for language in OTHERS:
        speak(daemon, language)
        for path in (f"/games/{state['game_id']}", f"/tags?game={game}"):
            page.goto(path)
            found += [f"{language} {path} {fault}" for fault in faults(page, [NARROW])]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", OTHERS)
def test_the_other_pages_are_whole_on_a_narrow_phone(daemon, visit, language):
    speak(daemon, language)
    game_id = start(daemon, whole_game("harlan-roulette", 4), players=4, names=NAMES[:4])["game_id"]
    page, found = visit("/games", size=NARROW), []
    for path in ("/games", "/league", f"/games/{game_id}/log", "/print", "/settings", "/"):
        page.goto(path)
        page.evaluate("document.querySelectorAll('.page details, #bench details').forEach((fold) => fold.open = true)")
        found += [f"{path} {fault}" for fault in faults(page, [NARROW])]
    assert not found, "\n".join(found)


def test_a_bank_on_the_ring_and_the_empty_table_are_whole_on_the_tv(daemon, visit):
    options = {"board": "bank-ring", "start": 15_000_000}
    game_id = start(daemon, [], "scorekeeper", 6, names=NAMES[:6], options=options)["game_id"]
    tv, found = visit("/tv", size=SMALL_TV), []
    for language in OTHERS:
        speak(daemon, language, tv)
        found += faults(tv, [SMALL_TV])
    daemon.post(f"/api/games/{game_id}/discard", {})
    expect(tv.locator("#live.lobby")).to_be_attached()
    for language in OTHERS:
        speak(daemon, language, tv)
        found += faults(tv, [SMALL_TV])
    assert not found, "\n".join(found)


def test_the_tv_changes_its_language_and_its_voice_without_being_touched(daemon, visit):
    def spoken(line):
        return tv.evaluate(
            "line => import('/static/js/voice.js').then(({ speak }) => (speak([line]), heard.pop()))", line
        )

    speak(daemon, "en")
    start(daemon, ON_A_BUSINESS)
    tv = visit("/tv", joined=False, size=SMALL_TV, script=VOICES)
    tv.get_by_role("button", name="Read aloud").click()
    assert spoken("Ann: 3 → 7 · -$1,500, +$1") == ["Ann: 3 to 7, minus 1500 dollars, plus 1 dollar", "en-US", 0]
    speak(daemon, "pt-BR", tv)
    assert spoken("Ann: 3 → 7, $1.250.000") == ["Ann: 3 para 7, 1250000 dólares", "pt-BR", 4]
    speak(daemon, "de", tv)
    assert spoken("6 − 2 = 4, $1.500.") == ["6 minus 2 = 4, 1500 Dollar.", "de-DE", 3]
    expect(tv.get_by_role("button", name="Vorlesen")).to_have_attribute("aria-pressed", "true")
    shown(tv, daemon.act("recruit"))
    expect(tv.locator(".player.s0 .change")).to_have_text("-$150")
    expect(tv.locator(".player.s0 .figure")).to_have_text("$1.350")
    assert any("150 Dollar" in text for text, _, _ in tv.evaluate("heard"))


def test_somebody_who_cannot_read_the_page_finds_their_language_and_gets_its_dates_and_countries(daemon, visit):
    speak(daemon, "de")
    start(daemon)
    page = visit("/settings", size=NARROW, locale="en-US")
    expect(page.locator("#network-country [value=BR]")).to_have_text("Brasilien")
    expect(page.get_by_label("Idioma")).to_be_in_viewport(ratio=1)
    page.get_by_label("Idioma").select_option(label="Português (Brasil)")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ajustes")
    page.goto("/games")
    expect(page.locator("time").first).to_contain_text(" de ")  # as in "31 de dez. de 2026"
