"""The worker that finds the hubs, passes on what their pads read, and tells them what to light."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Final

from controller.catalogue import tr
from controller.devices.hubs import messages
from controller.devices.hubs.link import FIRST_FIRMWARE, PORT_ERRORS, Hello, Link
from controller.devices.hubs.wakeup import PortWakeup
from controller.devices.steady import SteadyReadings
from controller.devices.worker import Worker
from controller.events import Clock, PadRead, Post
from controller.outputs import Light, Outputs, Pattern
from engine.errors import Unavailable
from firmware import protocol
from hardware.profile import Hub, Profile

ROUND_SECONDS: Final = 0.5
"""How often silence is looked for and, while a hub is missing, the ports."""
SILENCE_SECONDS: Final = 2.0
"""A hub repeats itself every 0.75 s, so one lost line is no outage."""
PHONE_SECONDS: Final = 0.1
"""How often a pad with a phone on it is looked at again, to tell when the phone has left."""
DRAIN_SECONDS: Final = 0.2
ASIDE_SECONDS: Final = 10.0
"""How long another thread waits for the worker to let go of a port."""


def wiring(hub: Hub, spi_hz: int, gain_db: int = Profile.gain_db) -> dict[str, list[int]]:
    return {
        "hz": [spi_hz],
        "sck": [hub.sck],
        "mosi": [hub.mosi],
        "miso": [hub.miso],
        "reset": [hub.reset],
        "selects": list(hub.selects[: len(hub.pads)]),
        "mux": list(hub.mux),
        "leds": [] if hub.leds is None else [hub.leds],
        "ma": [hub.led_ma],
        "gain": [hub.gain_db or gain_db],
    }


@dataclass(frozen=True)
class _Aside:
    """Another thread's request for the ports. The worker answers with the hubs that it has kept, by port."""

    port: str | None
    kept: Future[dict[str, Hello]] = field(default_factory=Future)


class HubWorker(Worker):
    """One worker has all the hubs, because a port's name does not tell whose it is."""

    def __init__(self, profile: Profile, ports: Callable[[], list[str]], clock: Clock, post: Post) -> None:
        super().__init__("hubs", tuple(name for hub in profile.hubs for name in (hub.name, *hub.pads)), clock, post)
        self.firmware_versions: dict[str, str] = {}
        """By hub name, for those that have said hello."""
        self.reader_versions: dict[str, int] = {}
        """Each reader's version register, by pad name, for those that have been tried."""
        self._hubs = {hub.id: hub for hub in profile.hubs}
        self._spi_hz, self._ports = profile.spi_hz, ports
        self._gain_db = profile.gain_db
        self._surveyed: dict[int, int] = {}
        """The gain that `doctor` is trying, by hub id."""
        self._links: dict[str, Link] = {}
        self._unusable: dict[str, Exception | None] = {}
        """The ports that are there but gave no hello, each with the error of opening it."""
        self._leds: Mapping[str, Light] = {}
        self._words: dict[str, str] = {}
        """The state of each pad that has been passed on since its last outage."""
        self._steady = {pad: SteadyReadings(clock) for hub in profile.hubs for pad in hub.pads}
        """A hub with the first firmware reports each of a phone's UIDs, so they are held still here too."""
        self._read: dict[str, frozenset[str]] = {}
        self._told: dict[str, frozenset[str]] = {}
        self._errors: dict[int, str] = {}
        self._due: dict[int, float] = {}
        """When each hub must next have reported."""
        self._search_at: float | None = None
        self._aside: _Aside | None = None
        self.wake = PortWakeup(lambda: [link.fileno() for link in self._links.values()])

    def show(self, outputs: Outputs) -> None:
        if outputs.zone_leds != self._leds:
            self._leds = outputs.zone_leds
            self.wake.set()

    def survey(self, pad: str, gain_db: int | None) -> None:
        """For `doctor`: has the pad's hub read at that gain, and pass on each broken read as a gap. None ends it."""
        self._surveyed = {hub.id: gain_db for hub in self._hubs.values() if gain_db and pad in hub.pads}
        self.wake.set()

    @contextlib.contextmanager
    def standing_aside(self, port: str | None = None) -> Iterator[dict[str, Hello]]:
        """For one other thread at a time. Meanwhile the worker opens no port, and keeps only those of its own hubs.

        It lets go of `port` even if that has a hub. It gives the hello of each hub that it keeps, by port.
        """
        self._aside = aside = _Aside(port and os.path.realpath(port))
        self.wake.set()
        try:
            try:
                kept = aside.kept.result(ASIDE_SECONDS)
            except TimeoutError:
                raise Unavailable(tr("The hubs are not answering, and nothing was done")) from None
            yield kept
        finally:
            self._aside = None
            self.wake.set()

    def step(self) -> float:
        now = self.clock()
        if self._search_at is None:
            self._search_at, self._due = now, dict.fromkeys(self._hubs, now + SILENCE_SECONDS)
        for link in list(self._links.values()):
            for words in link.receive():
                with contextlib.suppress(ValueError):  # a line that makes no sense is as good as lost
                    self._hear(link, words, now)
            if link.broken or now >= link.heard_at + SILENCE_SECONDS:
                self._drop(link, now)
        aside = self._aside
        if aside and not aside.kept.done():
            self._stand_aside(aside, now)
        serving = [(link, hub) for link in self._links.values() if link.ready and (hub := self._hub_on(link))]
        for link, hub in serving:
            if link.setup == self._setup(hub):
                self._light(link, hub)
            else:
                self._set_up(link, hub)
        if len(serving) < len(self._hubs) and now >= self._search_at and not aside:
            self._search_at = now + ROUND_SECONDS
            self._search(now)
        for hub in self._hubs.values():
            # With ports closed, the worker can no longer see why a hub is out, so the reason that it gave stands.
            if now >= self._due[hub.id] and not (aside and self._problems.get(hub.name)):
                self._report_out(hub, self._diagnose(hub))
        phones = [pad for pad in self._read if self._steady[pad].sees_phone]
        for pad in phones:
            self._tell(pad)
        return PHONE_SECONDS if phones else ROUND_SECONDS

    def close(self) -> None:
        """Leaves the LEDs dark. They have their own supply, and would stay lit if the Pico lost its USB power first."""
        for link in self._links.values():
            if link.asked:
                link.send(protocol.lights({}))
        deadline = time.monotonic() + DRAIN_SECONDS
        while self._links:
            _, link = self._links.popitem()
            link.drain(deadline)
            link.close()
        for hub in self._hubs.values():
            self._forget(hub)
        self._search_at = None

    # Ports

    def _search(self, now: float) -> None:
        ports = self._ports()
        self._unusable = {port: error for port, error in self._unusable.items() if port in ports}
        for port in ports:
            if port not in self._links:
                try:
                    self._links[port] = Link(port, now)
                except PORT_ERRORS as error:
                    self._unusable[port] = error

    def _stand_aside(self, aside: _Aside, now: float) -> None:
        # Each link is judged before any is closed, or the second of two with one id would pass for that hub.
        for link, hub in [(link, self._hub_on(link)) for link in self._links.values()]:
            if hub is None or link.path == aside.port:
                self._links.pop(link.path).close()
                if hub is not None:
                    self._due[hub.id] = now
                    self._report_out(hub, messages.being_written(hub))
        aside.kept.set_result({path: link.hello for path, link in self._links.items() if link.hello})

    def _drop(self, link: Link, now: float) -> None:
        if hub := self._hub_on(link):
            self._due[hub.id] = now
        if not link.broken:
            self._unusable[link.path] = None
        self._links.pop(link.path).close()

    def _claiming(self, hub_id: int) -> list[Link]:
        return [link for link in self._links.values() if link.hello and link.hello.id == hub_id]

    def _hub_on(self, link: Link) -> Hub | None:
        """The hub that a link may speak for. Of two with one id neither may, since either could be the wrong one."""
        if link.hello and link.hello.protocol == protocol.PROTOCOL and len(self._claiming(link.hello.id)) == 1:
            return self._hubs.get(link.hello.id)
        return None

    # Lines

    def _hear(self, link: Link, words: list[str], now: float) -> None:
        if words[0] == "hello":
            self._greet(link, Hello(*protocol.parse_hello(words)), now)
        elif not (hub := self._hub_on(link)):
            return
        elif words[0] == "ready":
            link.ready, link.lights = link.asked, None
        elif words[0] == "error":
            self._errors[hub.id] = " ".join(words[1:])[:80]
        elif words[0] == "pads" and link.ready:
            self._pass_on(hub, words[1:])
            self._due[hub.id] = now + SILENCE_SECONDS
        link.heard_at = now

    def _greet(self, link: Link, hello: Hello, now: float) -> None:
        """A hub is only ever answered, so nothing is written to a Pico that does some other job."""
        if link.hello and hello.id != link.hello.id:
            link.asked = link.ready = False
        link.hello, link.lights = hello, None  # sending the lights again tells it that its host is still there
        self._unusable.pop(link.path, None)
        if hello.id in self._hubs:
            self.firmware_versions[self._hubs[hello.id].name] = hello.firmware
        hub = self._hub_on(link)
        if hub is None:
            link.asked = link.ready = False
        elif not (link.ready and hello.scanning):
            if not link.asked:
                self._due[hub.id] = now + SILENCE_SECONDS
            self._set_up(link, hub)

    def _setup(self, hub: Hub) -> dict[str, list[int]]:
        setup = wiring(hub, self._spi_hz, self._gain_db)
        if gain_db := self._surveyed.get(hub.id):
            setup.update(gain=[gain_db], raw=[1])
        return setup

    def _set_up(self, link: Link, hub: Hub) -> None:
        link.asked, link.ready, link.setup = True, False, self._setup(hub)
        link.send(protocol.setup(link.setup))
        self._forget(hub)

    def _pass_on(self, hub: Hub, words: list[str]) -> None:
        news = [
            (index, pad, word, protocol.parse_pad(word))
            for index, (pad, word) in enumerate(zip(hub.pads, words, strict=True))
            if word != self._words.get(pad)
        ]
        self._errors.pop(hub.id, None)
        self.report(hub.name, None)
        for index, pad, word, state in news:
            self._words[pad] = word
            if state:
                self.reader_versions[pad], fault, uids = state
                self.report(pad, messages.pad_fault(hub, index, fault) if fault else None)
                if fault:
                    self._forget_tags(pad)
                else:
                    self._read[pad] = frozenset(uids)
                    self._tell(pad)

    def _tell(self, pad: str) -> None:
        uids = self._steady[pad].believe(self._read[pad])
        if uids != self._told.get(pad):
            self._told[pad] = uids
            self.post(PadRead(pad, uids))

    def _light(self, link: Link, hub: Hub) -> None:
        leds, lit = self._leds, {}
        blinks_too_fast = link.hello is not None and link.hello.firmware == FIRST_FIRMWARE
        for index, pad in enumerate(hub.pads):
            if light := leds.get(pad):
                pattern = Pattern.SLOW if blinks_too_fast and light.pattern is Pattern.FAST else light.pattern
                lit[index] = (light.rgb, pattern.value)
        words = protocol.lights(lit)
        if words != link.lights:
            link.lights = words
            link.send(words)

    # Outages

    def _forget(self, hub: Hub) -> None:
        for pad in hub.pads:
            self._words.pop(pad, None)
            self._forget_tags(pad)

    def _forget_tags(self, pad: str) -> None:
        self._read.pop(pad, None)
        self._told.pop(pad, None)

    def _report_out(self, hub: Hub, problem: str) -> None:
        self._forget(hub)
        self.report(hub.name, problem)
        for pad in hub.pads:
            self.report(pad, messages.cut_off(hub, pad))

    def _diagnose(self, hub: Hub) -> str:
        claims = self._claiming(hub.id)
        if len(claims) > 1:
            return messages.twins(hub, sorted(link.path for link in claims))
        for link in claims:
            if link.hello and link.hello.protocol != protocol.PROTOCOL:
                return messages.wrong_protocol(hub, link.hello.protocol)
        if hub.id in self._errors:
            return messages.stopped(hub, self._errors[hub.id])
        if claims:
            return messages.starting(hub)
        for link in self._links.values():
            if link.hello and link.hello.id not in self._hubs:
                return messages.misnamed(hub, link.path, link.hello.id)
        for port, error in self._unusable.items():
            return messages.shut_out(hub, port, error) if error else messages.silent(hub, port)
        return messages.missing(hub)
