"""Nothing is cut off or overlaps, on a phone, a laptop or a TV, with long names and large sums."""

import pytest
from playwright.sync_api import expect

import engine
from engine.language import ENGLISH, LANGUAGES
from tests.support.browser import LAPTOP, PHONE, TV
from tests.support.daemon import Daemon
from tests.support.paths import ROOT
from tests.web.phone_tour import NARROWEST, tour
from tests.web.test_phone import start
from tests.web.test_tv import SMALL_TV, shown, whole_game

NAMES = ["Bartholomew", "Alexandra", "Christopher", "Maximilian", "Bo", "Gwendolyn"]
NAMES += ["Ann", "Josephine", "Kit", "Nathaniel", "Lou", "Penelope"]
TABLET = {"width": 1024, "height": 768}
SCREENS = {"tv": ("/tv", [SMALL_TV, TV]), "phone": ("/game", [PHONE, TABLET, LAPTOP])}
MEASURE = (ROOT / "tests" / "support" / "overflow.js").read_text()
SKIPPED = "#score-sheet thead bdi, #paper thead bdi, .change"
"""A column's head has a chip and as much of the name as fits. On the TV, a gain lies over its card for a moment."""


def faults(page, sizes):
    found = []
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("new Promise(requestAnimationFrame)")
        found += [f"{size['width']}: {fault}" for fault in page.evaluate(MEASURE, SKIPPED)]
    return found


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ({"width": "3em", "overflow": "hidden", "whiteSpace": "nowrap"}, "cut off: Roulette"),
        ({"width": "3em"}, "broken: Roulette"),
        ({"marginBottom": "-2.5rem"}, "overlapping: Harlan and"),
    ],
)
def test_the_measure_sees_each_kind_of_fault(visit, style, fault):
    page = visit("/rules/harlan-roulette")
    page.locator("h1").evaluate("(heading, style) => Object.assign(heading.style, style)", style)
    assert any(fault in each for each in faults(page, [PHONE]))


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("game", engine.game_names())
def test_a_game_is_whole_from_start_to_result(daemon, visit, game, crowded, screen):
    players = engine.get_game(game).players[-1] if crowded else 2
    actions = whole_game(game, players)
    if start(daemon, [], game, players, names=NAMES[:players])["setup"]:
        daemon.post("/api/setup", {"command": "skip"})
    path, sizes = SCREENS[screen]
    page, stretch, found = visit(path), len(actions) // 5 + 1, []
    for first in range(0, len(actions), stretch):
        shown(page, daemon.act(*actions[first : first + stretch]))
        found += faults(page, sizes)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    ("preset", "players", "cash"),
    [("bank", 6, 15_000_000), ("bank-ring", 6, 15_000_000), ("bank", 4, 15_000_000), ("bank", 2, 150_000)],
)
def test_large_sums_are_whole(daemon, visit, preset, players, cash, screen):
    options = {"board": preset, "start": cash}
    start(daemon, [], "scorekeeper", players, names=NAMES[:players], options=options)
    path, sizes = SCREENS[screen]
    page = visit(path)
    shown(page, daemon.act("adjust red cash +500"))
    found = faults(page, sizes)
    shown(page, daemon.act("call"))
    if screen == "phone":  # It fetches its chart, while on the TV so wide a sheet leaves no room for one.
        expect(page.locator(".chart").first).to_be_visible()
    found += faults(page, sizes)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_longest_sheet_of_categories_is_whole_for_twelve(daemon, visit, screen):
    start(daemon, [], "scorekeeper", 12, names=NAMES, options={"board": "yahtzee"})
    daemon.act(*(f"score 1 {colour} yahtzee 150" for colour in engine.ALL_SEATS))
    path, sizes = SCREENS[screen]
    assert faults(visit(path), [*sizes, {"width": 320, "height": 568}] if screen == "phone" else sizes) == []


def test_each_step_of_laying_out_a_crowded_board_is_whole_on_the_tv(daemon, visit):
    actions = whole_game("chicago-dry", 4)
    state = start(daemon, actions[:-10], "chicago-dry", 4, names=NAMES[:4])
    tv = visit("/tv")
    for step in range(state["setup"]["total"]):
        expect(tv.locator("#prompt")).to_have_text(state["setup"]["text"])
        assert faults(tv, [SMALL_TV]) == [], step
        state = daemon.post("/api/setup", {"command": "next"})


@pytest.mark.parametrize("path", ["/rules", "/tags"])
def test_the_tabs_of_more_games_than_are_shipped_are_whole(visit, path):
    page = visit(path)
    for title in ("Snakes and Ladders", "Backgammon", "Carcassonne"):
        page.locator(".tabs a").last.evaluate(
            "(tab, title) => tab.after(Object.assign(tab.cloneNode(), { textContent: title }))", title
        )
        assert faults(page, [PHONE]) == []


def test_the_navigation_is_whole_on_the_narrowest_phone(visit):
    assert faults(visit("/join"), [{"width": 280, "height": 650}]) == []


@pytest.mark.parametrize("path", ["/", "/new", "/games", "/league", "/join"])
def test_the_other_pages_are_whole(daemon, visit, path):
    start(daemon, whole_game("harlan-roulette", 4), players=4, names=NAMES[:4])
    assert faults(visit(path), [PHONE, LAPTOP]) == []


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != ENGLISH])
def test_each_language_is_whole_on_the_narrowest_phone(visit, tmp_path, language):
    with Daemon(tmp_path, flags=["--owner-code", "OWNER"]) as daemon:
        page = visit("/join?code=OWNER", table=daemon, size=NARROWEST)
        assert page.request.post("/api/settings", data={"language": language}).ok
        page.goto("/game")
        found = [f"lobby: {fault}" for fault in faults(page, [NARROWEST])]
        found += [f"{stop}: {fault}" for stop in tour(daemon, page) for fault in faults(page, [NARROWEST])]
        page.goto("about:blank")
    assert not found, "\n".join(found)
