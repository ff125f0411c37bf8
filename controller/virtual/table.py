"""Places tags, presses buttons and pulls wires. That changes only the chip models, which the real drivers read."""

import io
import json
import logging
import re
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Final

from PIL import Image

from controller.catalogue import tr
from controller.devices.worker import Worker, WorkerThread
from controller.events import Clock
from controller.virtual.circuit import Circuit
from controller.virtual.fingers import Fingers
from controller.virtual.hubs import VirtualHubs
from engine import PitbossError
from engine.errors import NotFound, Refused, quoted, suggest
from hardware.models.faults import FAINT, FAULTS, HELD, NONE
from hardware.models.oled import HEIGHT, WIDTH
from hardware.profile import Profile
from web.table import Json

log = logging.getLogger(__name__)

SEAT_COLOURS: Final = {
    "red": "#ff3b30",
    "blue": "#2f7bff",
    "green": "#30d158",
    "yellow": "#ffd60a",
    "purple": "#bf5af2",
    "orange": "#ff9500",
}
LONGEST_PRESS_MS: Final = 60_000
MOST_TAGS: Final = 1000
ECHO_SECONDS: Final = 1.0
"""How long `describe` goes on listing what the buzzer did, so that a page that asks now and then misses nothing."""


def _known(kind: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        raise NotFound(
            tr("This table has no {kind} {name}. {advice}", kind=kind, name=quoted(name), advice=suggest(name, names))
        )
    return name


def _uid(text: str) -> str:
    uid = text.strip().upper()
    if not re.fullmatch("[0-9A-F]{8}([0-9A-F]{6}){0,2}", uid):
        raise Refused(tr("{text} is not a UID. Give 8, 14 or 20 hex digits.", text=quoted(text)))
    return uid


class VirtualTable:
    """With `in_process`, the caller steps `workers` by its own clock. Otherwise `start` gives them threads.

    `memory` is a file in which it keeps what lies where, so that tags stay on their pads when the daemon restarts.
    """

    def __init__(self, profile: Profile, clock: Clock, in_process: bool = False, memory: Path | None = None) -> None:
        self._profile, self._in_process, self._memory = profile, in_process, memory
        self._clock = clock
        self.circuit = Circuit(profile, clock)
        self._fingers = Fingers(self.circuit.switches, clock)
        self._hubs: VirtualHubs | None = None
        self.workers: list[Worker] = [self._fingers]
        if profile.hubs:
            self._hubs = VirtualHubs(profile, clock, in_process)
            self.workers += self._hubs.workers
        self.platform = self.circuit.platform(self._hubs.ports if self._hubs else list)
        self._hub_faults = {device: NONE for hub in profile.hubs for device in (hub.name, *hub.pads)}
        self._pad_of: dict[str, str] = {}
        """By UID, in the order of placing."""
        self._lock = threading.Lock()
        self._threads: list[WorkerThread] = []

    def start(self) -> None:
        if self._hubs:
            self._hubs.start()
        self._recall()
        self._threads = [] if self._in_process else [WorkerThread(worker) for worker in self.workers]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        for thread in self._threads:
            thread.stop()
            thread.join()
        if self._hubs:
            self._hubs.close()

    def describe(self) -> Json:
        circuit = self.circuit
        pads: dict[str, list[str]] = {name: [] for name in self._profile.pad_names}
        with self._lock:
            for uid, pad in self._pad_of.items():
                pads[pad].append(uid)
        zone_leds = self._hubs.leds() if self._hubs else {}
        return {
            "pads": pads,
            "leds": {
                **{seat: SEAT_COLOURS[seat] if led.on else None for seat, led in circuit.leds.items()},
                **{pad: f"#{bytes(rgb).hex()}" if any(rgb) else None for pad, rgb in zone_leds.items()},
            },
            "displays": list(circuit.panels),
            "buttons": list(circuit.switches),
            "faults": {name: model.fault for name, model in circuit.devices.items()} | self._hub_faults,
            "frames": {name: panel.frame for name, panel in circuit.panels.items()},
            "sounds": circuit.buzzer.times_on,
            "tones": self._tones(),
        }

    def place(self, uid: str, pad: str) -> None:
        """A tag that lies on that pad already is left alone."""
        uid, pad = _uid(uid), _known(tr("pad"), pad, self._profile.pad_names)
        with self._lock:
            if self._pad_of.get(uid) != pad:
                self._take_off(uid)
                self._put_on(uid, pad)
                self._remember()

    def lift(self, uid: str) -> None:
        with self._lock:
            self._take_off(_uid(uid))
            self._remember()

    def press(self, button: str, ms: int = 80) -> None:
        _known(tr("button"), button, self.circuit.switches)
        if not 0 < ms <= LONGEST_PRESS_MS:
            raise Refused(tr("A press lasts from 1 to {most} ms.", most=str(LONGEST_PRESS_MS)))
        self._fingers.press(button, ms / 1000)

    def fault(self, device: str, fault: str) -> None:
        _known(tr("device"), device, [*self.circuit.devices, *self._hub_faults])
        faults = [*FAULTS]
        if device in self._profile.pad_names:
            faults.append(FAINT)
        if device in self.circuit.panels:
            faults.append(HELD)
        if fault not in faults:
            raise Refused(
                tr(
                    "There is no fault {fault} for {device}. {advice}",
                    fault=quoted(fault),
                    device=quoted(device),
                    advice=suggest(fault, faults),
                )
            )
        with self._lock:
            if self._hubs and device in self._hub_faults:
                self._hubs.fault(device, fault)
                self._hub_faults[device] = fault
            else:
                self.circuit.devices[device].fault = fault
                self._fingers.wake.set()

    def pixels(self, name: str) -> Image.Image:
        """What a display shows, in mode "1"."""
        panel = self.circuit.panels[_known(tr("display"), name, self.circuit.panels)]
        return Image.frombytes("1", (WIDTH, HEIGHT), panel.pixels(), "raw", "1;8")

    def display_png(self, name: str) -> bytes:
        png = io.BytesIO()
        self.pixels(name).save(png, "PNG")
        return png.getvalue()

    def _tones(self) -> list[Json]:
        now = self._clock()
        return [
            {"serial": tone.serial, "ago": round(now - tone.at, 3), "hz": tone.hz, "volume": round(tone.volume, 2)}
            for tone in self.circuit.buzzer.tones.copy()
            if now - tone.at < ECHO_SECONDS
        ]

    def _put_on(self, uid: str, pad: str) -> None:
        if len(self._pad_of) >= MOST_TAGS:
            raise Refused(tr("There are {count} tags on the table already. Lift some.", count=str(MOST_TAGS)))
        if self._hubs and pad not in self.circuit.readers:
            self._hubs.place(uid, pad)
        else:
            self.circuit.readers[pad].place(bytes.fromhex(uid))
        self._pad_of[uid] = pad

    def _take_off(self, uid: str) -> None:
        pad = self._pad_of.get(uid)
        if pad in self.circuit.readers:
            self.circuit.readers[pad].lift(bytes.fromhex(uid))
        elif self._hubs and pad:
            self._hubs.lift(uid, pad)
        self._pad_of.pop(uid, None)

    def _remember(self) -> None:
        if self._memory:
            draft = self._memory.with_name(f"{self._memory.name}.new")
            with suppress(OSError):  # A tag can be moved even when the disk is full.
                draft.write_text(json.dumps(self._pad_of))
                draft.replace(self._memory)

    def _recall(self) -> None:
        if self._memory and self._memory.exists():
            try:
                for uid, pad in json.loads(self._memory.read_bytes()).items():
                    if pad in self._profile.pad_names:
                        self._put_on(_uid(uid), pad)
            except (OSError, ValueError, AttributeError, RecursionError, PitbossError):
                log.warning("%s cannot be read, so its tags are back in the box", self._memory)
