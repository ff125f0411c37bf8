"""Takes a phone in real Chromium to each kind of page and fold, in whatever language the table has."""

from playwright.sync_api import expect

import engine
from tests.web.test_phone import start
from tests.web.test_tv import shown, whole_game

NARROWEST = {"width": 320, "height": 568}
NAMES = ["Maximilian", "Conceição", "Jörg", "Alexandra"]


def tour(daemon, page):
    """Yields a name for each stop, while the page is showing it."""
    for game in engine.game_names():
        yield from _play(daemon, page, game)
        page.goto(f"/new?game={game}&players=4&teams=2")
        _open_all(page)
        yield f"new {game}"
    page.goto("/new?title=Ligretto")
    yield "new sheet"
    for preset, opener in (("bank", "[data-keypad]"), ("yahtzee", "[data-cell]")):
        start(daemon, [], "scorekeeper", 4, names=NAMES, options={"board": preset})
        page.goto("/game")
        yield preset
        page.locator(opener).first.click()
        yield f"{preset} keypad"
    for path in ("invite", "join"):
        page.goto(f"/{path}")
        yield path


def _play(daemon, page, game):
    actions = whole_game(game, 4)
    half = len(actions) // 2
    state = start(daemon, actions[: half - 1], game, 4, names=NAMES, clock={"bank": 3600})
    page.goto("/game")
    if state["setup"]:
        yield f"{game} set-up"
        daemon.post("/api/setup", {"command": "skip"})
    shown(page, daemon.act(actions[half - 1]))
    yield f"{game} in play"
    _open_all(page)
    expect(page.locator("#names")).to_be_visible()
    expect(page.locator(".help")).to_be_visible()
    yield f"{game} folds"
    daemon.act(*actions[half:-1])
    daemon.act(actions[-1])
    page.goto("/game")
    yield f"{game} result"


def _open_all(page):
    page.evaluate("document.querySelectorAll('details.more, #new details').forEach((fold) => (fold.open = true))")
