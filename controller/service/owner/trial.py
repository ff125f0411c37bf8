"""Runs the table with a new profile, and goes back to the old one unless the new one is seen to work."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Final

from controller.catalogue import tr_later
from controller.doctor.devices import silent
from controller.loop.loop import GameLoop
from controller.service.owner.lifecycle import Lifecycle
from controller.service.owner.profiles import Profiles
from engine.language import speaking, translated
from hardware.profile import MAIN_DISPLAY, Profile

log = logging.getLogger(__name__)

ANSWER_SECONDS: Final = 5.0
HOLD_OK_SECONDS: Final = 60.0
GLANCE_SECONDS: Final = 0.1

Serve = Callable[[Profile, Callable[[GameLoop], None]], None]
"""Runs a table until it is stopped or restarted, and calls the function once it is up."""


def serve_or_try(serve: Serve, usual: Profile, data_folder: Path, table: str, lifecycle: Lifecycle) -> None:
    """Serves the profile that is waiting to be tried, if there is one, and otherwise the usual one."""
    profiles = Profiles(data_folder, table)
    if (new := profiles.take_up_trial()) is None:
        serve(usual, lambda loop: None)
        return

    def go_back(why: str) -> None:
        log.warning("The profile %s did not start: %s", new.name, why)
        lifecycle.restart()
        profiles.give_up(translated(why))

    def judge(loop: GameLoop) -> None:
        fault = fault_of(loop, usual, lifecycle.wait)
        if fault is None:
            profiles.keep()
        elif not lifecycle.is_over:
            with speaking(loop.snapshot.language):
                go_back(fault)

    try:
        serve(new, judge)
    except Exception as error:  # Whatever it was, the old profile is the one that is known to start.
        if not profiles.on_trial:
            raise
        go_back(str(error) or type(error).__name__)


def has_other_buttons(new: Profile, old: Profile) -> bool:
    """Whether the way into Settings now depends on buttons that have not been seen to work."""
    return new.has.menu and (new.buttons, new.pressed) != (old.buttons, old.pressed)


def fault_of(loop: GameLoop, old: Profile, wait: Callable[[float], bool]) -> str | None:
    """What would keep the owner from opening Settings again, if anything. `wait` returns True to cut this short.

    Other parts may be dead: they are often wired only after their profile is chosen.
    """
    if not loop.profile.has.menu:
        return None  # It was accepted only because the owner has a code that does not run out.

    def soon(holds: Callable[[], object], seconds: float) -> bool:
        for _ in range(round(seconds / GLANCE_SECONDS)):
            if holds() or wait(GLANCE_SECONDS):
                break
        return bool(holds())

    def problems() -> list[str]:
        health = dict(loop.snapshot.status.devices)
        needed = [MAIN_DISPLAY, *(f"button-{name}" for name in loop.profile.buttons)]
        return [problem for device in needed if (problem := health.get(device, silent(device)))]

    if not soon(lambda: not problems(), ANSWER_SECONDS):
        return next(iter(problems()), None)
    # A button on the wrong pin looks like one that nobody is pressing.
    if has_other_buttons(loop.profile, old) and not soon(lambda: loop.console.covers_the_game, HOLD_OK_SECONDS):
        return tr_later("It has other buttons, and the table did not feel OK being held.")
    return None
