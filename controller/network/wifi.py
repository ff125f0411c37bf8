"""Keeps the table within a phone's reach. It waits for the helper on its own thread, so that the game never does."""

import logging
import math
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Final

from controller.catalogue import tr, tr_later
from controller.events import Clock
from controller.intents import Announcement, Approve, ChangeNetwork, Refuse
from controller.network.failures import in_words
from controller.network.helper.checks import Failure, read_country, read_password, read_ssid
from controller.network.view import Hotspot, Nearby, NetworkView, name_of, readable
from controller.phrases import joined
from engine.errors import NotFound, Refused, SetupError, quoted
from engine.language import translated

log = logging.getLogger(__name__)

Json = dict[str, Any]

PATIENCE_SECONDS: Final = 60.0
"""How long the table goes without a network before it opens its hotspot. It starts once the radio can be used."""
JOINING_SECONDS: Final = 60.0
"""How much longer it waits for a join that is under way. With a wrong password, one try follows another for minutes."""
EVENING_SECONDS: Final = 12 * 3600.0
"""How long a hotspot may be open, before it gets its password back."""
GLANCE_SECONDS: Final = 5.0
LOOK_SECONDS: Final = 15.0
"""How often the helper is asked meanwhile."""
RETRY_SECONDS: Final = 300.0
PARTING_SECONDS: Final = 2.0
"""The phone that asked for a change must have its answer before its network goes."""


class WifiControl:
    def __init__(
        self,
        ask: Callable[[Json], Json],
        routes: Callable[[], object],
        clock: Clock,
        announce: Callable[[Announcement], object],
        on_change: Callable[[], None],
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        """`ask` reaches the helper, which is left in peace for as long as a connection works and `routes` is the same.

        `announce` has the table say how a change went, and `on_change` is called whenever `view` has changed.
        """
        self.clock, self._announce, self._on_change = clock, announce, on_change
        self.wake = threading.Event()
        """It is set when a change has been asked for, and `step` should be called."""
        self._ask_helper, self._routes, self._patience = ask, routes, patience
        self._view = NetworkView()
        self._asked_for = ""
        self._change: tuple[str, float, Callable[[], object]] | None = None
        """What has been asked for: in words, when it is due, and the deed. Only the game loop sets it."""
        self._seen_routes: object = None
        self._look_due = -math.inf
        self._hotspot_due = math.inf
        self._waits_for_a_join_until = -math.inf
        self._open_until: float | None = None
        """When the owner's choice of an open hotspot runs out. It is stored nowhere, so a restart ends it too."""
        self._started = False

    @property
    def view(self) -> NetworkView:
        change = self._change
        view = replace(self._view, asked_for=self._asked_for)
        return replace(view, doing=change[0], problem="") if change else view

    # On the game loop's thread

    def request(self, wanted: ChangeNetwork) -> str:
        """Checks a change, and at once returns what is being done. How it went is in `view` later."""
        if doing := self.view.doing:
            raise Refused(tr("One moment. {doing}", doing=doing))
        try:
            words, deed = self._plan(wanted)
        except Failure as mistake:
            raise SetupError(translated(in_words(mistake))) from None
        if wanted.command in ("join", "forget"):
            self._asked_for = wanted.name
        self._change = words, self.clock() + PARTING_SECONDS, deed
        self.wake.set()
        return translated(words)

    def _plan(self, wanted: ChangeNetwork) -> tuple[str, Callable[[], object]]:
        match wanted.command:
            case "hotspot":
                return tr_later("Starting the hotspot…"), self._start_hotspot
            case "open-hotspot":
                return tr_later("Starting an open hotspot…"), partial(self._start_hotspot, is_open=True)
            case "secure-hotspot":
                return tr_later("Starting the hotspot…"), partial(self._start_hotspot, is_open=False)
            case "wifi":
                return tr_later("Looking for a known Wi-Fi…"), self._return_to_wifi
            case "scan":
                return tr_later("Looking for networks…"), self._scan_again
            case "join":
                return tr_later("Joining {name}…", name=readable(wanted.name)), partial(
                    self._join, self._join_request(wanted)
                )
            case "forget":
                ssid = next((ssid for ssid in self._view.saved if name_of(ssid) == wanted.name), None)
                if ssid is None:
                    raise NotFound(tr("The table has saved no network called {name}", name=quoted(wanted.name)))
                words = tr_later("Forgetting {name}…", name=readable(wanted.name))
                return words, partial(self._try, tr_later("It was not forgotten."), do="forget", ssid=ssid)
            case "country":
                country = read_country(wanted.name)
                return tr_later("Setting the country…"), partial(self._set_country, country)
        raise NotFound(tr("The network cannot {command}", command=quoted(wanted.command)))

    def _join_request(self, wanted: ChangeNetwork) -> Json:
        password = wanted.password
        seen = next((each for each in self._view.nearby if name_of(each.ssid) == wanted.name), None)
        if seen is not None:
            ssid, security = seen.ssid, seen.security
        else:
            ssid, security = wanted.name.encode(errors="replace").hex(), "wpa" if password else "open"
        read_ssid(ssid)
        read_password(password, security)
        return {"do": "join", "ssid": ssid, "security": security, "password": password, "hidden": seen is None}

    # On its own thread

    def step(self) -> float:
        """Does what is due, and returns the seconds until more is."""
        if (change := self._change) is not None:
            _, due, deed = change
            if self.clock() < due:
                return due - self.clock()
            try:
                self._show(problem="")
                deed()
            finally:
                self._change = None
                self._on_change()
            if not self._view.problem:
                self._announce(Approve())
        if self._open_until is not None and self.clock() >= self._open_until:
            self._end_the_open_evening()
        is_overdue = self.clock() >= self._hotspot_due
        if is_overdue or self.clock() >= self._look_due or self._routes() != self._seen_routes:
            self._look()
        if is_overdue and self.clock() >= self._hotspot_due:
            self._open_by_itself()
        return max(0.0, min(GLANCE_SECONDS, self._hotspot_due - self.clock()))

    def _look(self) -> None:
        self._seen_routes = self._routes()
        try:
            self._ask(do="status" if self._started else "start")
        except Failure as failure:
            # Nothing is known, so nothing may be dropped.
            self._hotspot_due = math.inf
            self._look_due = self.clock() + (PATIENCE_SECONDS if self._view.problem else LOOK_SECONDS)
            if not self._view.problem:
                log.warning("%s", failure)
                self._show(problem=in_words(failure))
        else:
            if not self._started:
                self._show(problem="")  # NetworkManager may only have been slow to start.
            self._started = True

    def _open_by_itself(self) -> None:
        if self._view.wifi == "idle" and not self._is_about_to_join():
            self._show(doing=tr_later("Starting the hotspot…"))
            try:
                self._start_hotspot(unless_connected=True)
            finally:
                self._show(doing="")
        if self._is_about_to_join():
            self._hotspot_due = self.clock() + GLANCE_SECONDS
        elif not self._view.is_reachable:
            self._hotspot_due = self._look_due = self.clock() + RETRY_SECONDS

    def _is_about_to_join(self) -> bool:
        view = self._view
        return view.connecting and not view.is_reachable and self.clock() < self._waits_for_a_join_until

    def _end_the_open_evening(self) -> None:
        if self._view.hotspot:
            self._start_hotspot(is_open=False)
        else:
            self._open_until = None
            self._look()

    def _start_hotspot(self, is_open: bool | None = None, unless_connected: bool = False) -> None:
        """Unless told, it is as open as the owner chose this evening."""
        if is_open is not None:
            self._open_until = self.clock() + EVENING_SECONDS if is_open else None
        before = self._view
        if before.hotspot is None:
            self._scan()  # A radio cannot look around while it is a hotspot.
            if unless_connected and (self._view.is_reachable or self._is_about_to_join()):
                return
        is_open = self._open_until is not None
        if not self._try(tr_later("No hotspot."), do="hotspot", open=is_open) and before.wifi == "joined":
            self._try(None, do="reconnect")

    def _return_to_wifi(self) -> None:
        if not self._try(tr_later("No known Wi-Fi could be joined."), do="reconnect"):
            self._fall_back()

    def _join(self, request: Json) -> None:
        before = self._view
        if self._try(tr_later("Could not join {network}.", network=readable(name_of(request["ssid"]))), **request):
            return
        if before.wifi == "joined" and self._try(None, do="reconnect"):
            return
        if before.hotspot or not before.cable:
            self._fall_back()

    def _fall_back(self) -> None:
        """Straight to the hotspot, keeping the reason why."""
        self._try(None, do="hotspot", open=self._open_until is not None)

    def _scan_again(self) -> None:
        if self._view.hotspot is None:
            self._scan(tr_later("The table could not look."))
        elif self._try(tr_later("The table could not look."), do="stop-hotspot"):
            self._scan(tr_later("The table could not look."))
            self._fall_back()

    def _scan(self, excuse: str | None = None) -> None:
        self._try(excuse, do="scan")

    def _set_country(self, country: str) -> None:
        self._try(tr_later("The country was not set."), do="country", country=country)

    def _try(self, excuse: str | None, **request: Any) -> bool:
        """A failure is told to the table after the `excuse`. Without one it is only logged."""
        try:
            self._ask(**request)
        except Failure as failure:
            # The log goes into problem reports, and a network's name can tell a stranger where somebody lives.
            log.warning("The network's %s failed. %s", request["do"], failure)
            self._look()
            if excuse is not None and (problem := joined(" ", [excuse, in_words(failure)])) != self._view.problem:
                self._show(problem=problem)
                self._announce(Refuse(problem))
            return False
        return True

    def _ask(self, **request: Any) -> None:
        answer = self._ask_helper(request)
        if "error" in answer:
            raise Failure(answer["error"])
        own, had_no_radio = answer["hotspot"], self._view.wifi in ("missing", "off")
        if own["open"] and self._open_until is None and not self._started:
            self._open_until = self.clock() + EVENING_SECONDS  # Only the daemon has restarted, and not the Pi.
        is_open = own["open"] if answer["wifi"] == "hotspot" else self._open_until is not None
        self._show(
            wifi=answer["wifi"],
            joined=answer["ssid"] and name_of(answer["ssid"]),
            connecting=answer["connecting"],
            cable=answer["cable"],
            country=answer["country"],
            own=Hotspot(own["name"], None if is_open else own["password"]),
            saved=tuple(answer["saved"]),
            nearby=_each_once(answer["nearby"]) if "nearby" in answer else self._view.nearby,
        )
        if self._view.is_reachable:
            self._hotspot_due = self._look_due = math.inf
            return
        if self._hotspot_due == math.inf or (had_no_radio and self._view.wifi == "idle"):
            self._hotspot_due = self.clock() + self._patience
            self._waits_for_a_join_until = self._hotspot_due + JOINING_SECONDS
        self._look_due = self.clock() + LOOK_SECONDS

    def _show(self, **changes: Any) -> None:
        view = replace(self._view, **changes)
        if view != self._view:
            self._view = view
            self._on_change()


def _each_once(networks: list[Json]) -> tuple[Nearby, ...]:
    """They come strongest first."""
    found: dict[str, Nearby] = {}
    for network in networks:
        found.setdefault(network["ssid"], Nearby(network["ssid"], network["signal"], network["security"]))
    return tuple(found.values())
