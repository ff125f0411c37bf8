"""A thumb that finds a page's controls by itself, and taps each of them too soon. The page's clock stands still
unless the thumb moves it, so a busy machine does not draw two taps apart."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import monotonic
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.support.browser import PHONE

IN_THE_PAGE = Path(__file__).with_suffix(".js")
SEED = 0
READING_MS = 600
PATIENCE_SECONDS = 30
NO_CHANGE = ("/api/pause", "/api/date", "/api/corrections/question")
NOT_PASSED_ON = re.compile(r"/api/(profile|devices/test|network/\w+|boards/remove|report)(\?|$)")
"""These would restart the table, wait for a hand or be hard to take back. That they were sent is enough."""
ANY_SPEED = ("digits", "nudge", "step")
"""Keys that only type or turn a page. Two taps on one are two entries, as in typing 11."""


@dataclass(frozen=True)
class Scene:
    path: str
    """It may name fields of the state, as in `/games/{game_id}`."""
    set_up: Callable
    """Puts the table in the same position each time."""
    other_phone: Callable
    within: str = "main"
    seat: str = ""
    """Whom the phone plays."""


class Thumb:
    def __init__(self, browser, daemon, scene, cookies):
        self._browser, self._daemon, self._scene, self._cookies = browser, daemon, scene, cookies
        self._page = self._path = self._fresh = None
        self._is_live = self._is_played_on = False
        self.faults, self.tried, self.changing = [], [], []

    def try_controls(self, has_had_enough):
        """Takes them in a seeded order. One that opens something, such as a menu, leads on to the controls in that."""
        order = Random(SEED)
        self._open_phone()
        try:
            self._load()
            self._is_live = self._page.evaluate("Boolean(document.querySelector('#game[data-tag]'))")
            routes = [[kind] for kind in self._kinds()]
            known = {route[0] for route in routes}
            order.shuffle(routes)
            while routes and not has_had_enough():
                route = routes.pop()
                opened = [kind for kind in self._try(route) if kind not in known]
                order.shuffle(opened)
                routes += [[*route, kind] for kind in opened]
                known.update(opened)
        finally:
            self._page.context.close()

    def _try(self, route):
        """Returns the kinds of control that are in view after one tap, if that changed nothing at the table."""
        self.tried.append(route)

        # The table has answered, and the page has changed, before the second tap.
        point = self._aim(route)
        self._tap(point)
        meant, looks = list(self._changes), self._looks()
        opened = self._kinds() if not meant and looks["page"] == self._path else []
        self._wait(250)
        self._tap(point)
        self._judge(route, "twice at 250 ms", meant, looks)
        if meant:
            self.changing.append(route)

        # The second tap does not wait for the table.
        point = self._aim(route)
        self._page.mouse.click(*point)
        self._wait(80)
        self._tap(point)
        self._judge(route, "twice at 80 ms", meant, looks)

        # The page may have drawn what the other phone did, or the news may still be on its way.
        for page_has_heard in (True, False):
            if not (self._is_live if page_has_heard else meant):
                continue
            point = self._aim(route)
            theirs = self._scene.other_phone(self._daemon)
            self._is_played_on = True
            if page_has_heard:
                self._hear()
                self._wait(80)
            self._tap(point)
            # Sums add up in any order, and a score names its cell.
            # Anything else of the other phone's kind answers a question that nobody saw.
            wrong = [each for each in self._changes if each not in meant or (each[0] == theirs and not _is_sum(each))]
            if wrong or len(self._changes) > 1:
                self._fault(route, f"{'just after' if page_has_heard else 'as'} another phone acts", self._changes)
        return opened

    def _judge(self, route, how, meant, looks):
        if self._changes != meant or len(meant) > 1:
            self._fault(route, how, self._changes)
        elif not meant and not any(re.search(rf"\b{name}\b", route[-1]) for name in ANY_SPEED):
            now = self._looks()
            if differing := {part: (looks[part], now[part]) for part in now if now[part] != looks[part]}:
                self._fault(route, how, differing)

    def _fault(self, route, how, result):
        self.faults.append(f"{' > '.join(route)}, {how}: {result}")

    # The phone

    def _open_phone(self):
        context = self._browser.new_context(viewport=PHONE, base_url=self._daemon.url, reduced_motion="reduce")
        context.add_cookies(self._cookies)
        context.add_init_script(path=IN_THE_PAGE)
        if self._scene.path == "/settings":
            context.route(NOT_PASSED_ON, _answer_for_the_table)
        self._page, self._under_way, self._changes, self._requests = context.new_page(), set(), [], 0
        self._page.on("request", self._note_request)
        self._page.on("response", self._note_response)
        self._page.on("requestfinished", lambda request: self._under_way.discard(request))
        self._page.on("requestfailed", lambda request: self._under_way.discard(request))
        self._page.on("pageerror", lambda error: self.faults.append(f"An error in the page: {error}"))

    def _note_request(self, request):
        self._under_way.add(request)
        self._requests += 1

    def _note_response(self, response):
        request, path = response.request, urlsplit(response.url).path
        if request.method == "POST" and response.ok and path not in NO_CHANGE:
            body = {
                key: value for key, value in (request.post_data_json or {}).items() if key not in ("version", "game_id")
            }
            self._is_played_on = True
            self._changes.append((_without_numbers(path), body))

    def _load(self):
        self._scene.set_up(self._daemon)
        self._is_played_on = False
        self._under_way.clear()
        self._page.goto(self._scene.path.format(**self._daemon.state()))
        if self._scene.seat:
            self._page.select_option("#mine", label=self._scene.seat)
        self._settle()
        self._page.evaluate("thumb.rememberFolds()")
        self._fresh = self._looks(), self._kinds()
        self._path = self._fresh[0]["page"]

    def _start_again(self):
        """Loading is most of the cost, so the page is kept if it can be made to look as it did."""
        if self._is_played_on and not self._is_live:
            return self._load()
        if not self._page.evaluate("thumb.tidyUp()"):
            return self._load()
        self._settle()
        if self._is_played_on:
            self._scene.set_up(self._daemon)
            self._is_played_on = False
            self._hear()
        if (self._looks(), self._kinds()) != self._fresh:
            self._load()

    def _read(self, kind):
        """Looks at a control until it has stood still for long enough, and returns where it is."""
        self._page.evaluate("kind => thumb.aim(kind)", kind)
        self._settle()
        before, point = None, self._page.evaluate("thumb.point()")
        while point != before:
            self._wait(READING_MS)
            self._settle()
            before, point = point, self._page.evaluate("thumb.point()")
        return point

    def _aim(self, route):
        self._start_again()
        for kind in route[:-1]:
            self._tap(self._read(kind))
        point = self._read(route[-1])
        self._changes.clear()
        return point

    def _tap(self, point):
        self._page.mouse.click(*point)
        self._settle()

    def _wait(self, ms):
        with suppress(Error):  # The page is giving way to another, whose clock starts afresh.
            self._page.evaluate("ms => thumb.wait(ms)", ms)

    def _hear(self):
        self._page.evaluate("dispatchEvent(new Event('online'))")
        self._settle()

    def _settle(self):
        """Waits until a few frames have been drawn with no request begun or under way."""
        ends = monotonic() + PATIENCE_SECONDS
        while True:
            assert monotonic() < ends, f"No answer to {self._under_way}, after {self.tried[-1:]}"
            before, was_idle = self._requests, not self._under_way
            with suppress(Error):  # The page is giving way to another.
                self._page.evaluate("thumb.quiet()")
                if was_idle and before == self._requests:
                    return

    def _kinds(self):
        return self._page.evaluate("within => thumb.kinds(within)", f"{self._scene.within}, dialog, #sheet")

    def _looks(self):
        looks = self._page.evaluate("thumb.looks()")
        return {**looks, "page": _without_numbers(looks["page"])}


def _answer_for_the_table(route):
    if route.request.method == "POST":
        route.fulfill(json={"nearby": [], "saved": []})
    else:
        route.fulfill(status=204)


def _without_numbers(path):
    return re.sub(r"\d+", "N", path)


def _is_sum(change):
    return all(action.startswith(("adjust", "pay", "score")) for action in change[1].get("actions", ["none"]))
