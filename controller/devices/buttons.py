"""The buttons. gpiozero reports each edge with its time, and the edges are debounced into presses here.

gpiozero's `Button` would not do that for us: its `bounce_time` loses quick presses, its callbacks are not given the
time of an edge, and it times holds on a thread of its own, which a virtual clock cannot drive.
"""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import Any, Final

from controller.catalogue import tr_later
from controller.devices.pin_worker import PinWorker
from controller.devices.platform import Platform, pin_name
from controller.events import HOLD_SECONDS, Clock, Post, Press
from hardware.profile import Profile

DEBOUNCE_SECONDS: Final = 0.008
STUCK_SECONDS: Final = 2.5
HOLDABLE: Final = ("prev", "next", "ok")
BUTTON_WORDS: Final = {
    # Translators: What is written on one of the four buttons, as in: Button "roll" is stuck down.
    "roll": tr_later("roll"),
    # Translators: What is written on one of the four buttons.
    "prev": tr_later("prev"),
    # Translators: What is written on one of the four buttons.
    "next": tr_later("next"),
    # Translators: What is written on one of the four buttons.
    "ok": tr_later("ok"),
}
"""What a problem calls each button of a profile."""


class _Debouncer:
    """A level counts once it has lasted `DEBOUNCE_SECONDS`."""

    def __init__(self, name: str, down: bool, now: float, post: Post) -> None:
        self.name, self._post = name, post
        self.down = self._level = down
        self.down_at = self._level_at = now
        self._ticks = -inf
        self._unsent = False  # so that a button that is down from the start is no press

    def reach(self, ticks: float) -> None:
        """The pins' own time stamps space the edges, so a busy Pi that hands over several at once loses no press."""
        self._level_lasted(ticks - self._ticks)

    def edge(self, down: bool, ticks: float, now: float) -> None:
        self._level, self._level_at, self._ticks = down, now, ticks

    def advance(self, now: float) -> float:
        """Returns when something may next happen without a new edge."""
        self._level_lasted(now - self._level_at)
        if self._level != self.down:
            return self._level_at + DEBOUNCE_SECONDS
        if self._unsent and now >= self.down_at + HOLD_SECONDS:
            self._send(held=True)
        if self._unsent:
            return self.down_at + HOLD_SECONDS
        return self.down_at + STUCK_SECONDS if self.down and not self.stuck(now) else inf

    def stuck(self, now: float) -> bool:
        return self.down and now >= self.down_at + STUCK_SECONDS

    def _level_lasted(self, seconds: float) -> None:
        if self._level != self.down and seconds >= DEBOUNCE_SECONDS:
            self.down = self._level
            if self.down:
                self.down_at, self._unsent = self._level_at, True
            if self._unsent and not (self.down and self.name in HOLDABLE):
                self._send(held=False)
        if self._unsent and self._level and seconds >= HOLD_SECONDS:
            self._send(held=True)

    def _send(self, held: bool) -> None:
        self._unsent = False
        self._post(Press(self.name, held))


class ButtonWorker(PinWorker):
    def __init__(self, profile: Profile, platform: Platform, clock: Clock, post: Post) -> None:
        pins = {f"button-{name}": pin for name, pin in profile.buttons.items()}
        super().__init__("buttons", pins, platform, clock, post)
        self._pressed_high = profile.pressed == "high"
        self._buttons: dict[str, _Debouncer] = {}
        self._edges: deque[tuple[str, bool, float, float]] = deque(maxlen=4096)
        self._listeners: dict[str, Callable[[float, int], None]] = {}  # gpiozero holds them only weakly

    def claim(self, device: str) -> Any:
        def changed(ticks: float, level: int) -> None:
            self._edges.append((device, bool(level) == self._pressed_high, ticks, self.clock()))
            self.wake.set()

        switch = self.platform.input(self.pins[device], pull_up=not self._pressed_high)
        switch.pin.when_changed = self._listeners[device] = changed
        self._buttons[device] = _Debouncer(device.removeprefix("button-"), switch.is_active, self.clock(), self.post)
        return switch

    def work(self, now: float) -> float:
        while self._edges:
            device, down, ticks, at = self._edges.popleft()
            for button in self._buttons.values():  # what had settled by then comes first, to keep presses in order
                button.reach(ticks)
            self._buttons[device].edge(down, ticks, at)
        due = inf
        for device, button in self._buttons.items():
            due = min(due, button.advance(now))
            self.report(device, self._stuck(device) if button.stuck(now) else None)
        return max(0.0, due - now)

    def close(self) -> None:
        for switch in self.claimed.values():
            switch.pin.when_changed = None
        self._buttons.clear()
        self._edges.clear()
        super().close()

    def _stuck(self, device: str) -> str:
        if self._pressed_high:
            fix = tr_later("Keep fingers and metal off it as it powers up, and leave its A and B jumpers open.")
        else:
            fix = tr_later(
                "Free it; if it has four legs, wire two that are diagonally opposite. "
                'A touch button needs pressed = "high" in the profile.'
            )
        return tr_later(
            'Button "{name}" is stuck down ({pin}). {fix}',
            name=BUTTON_WORDS[self._buttons[device].name],
            pin=pin_name(self.pins[device]),
            fix=fix,
        )
