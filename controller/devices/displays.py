"""The displays. They share one I²C bus, so one worker serves them, and `main` never waits for a seat's."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from controller.devices import display_messages as messages
from controller.devices.glitches import Glitches
from controller.devices.mux import Mux
from controller.devices.panel import BLANK, BUS_ERRORS, OledPanel, Pixels, pixels_of
from controller.devices.platform import I2c, Platform, Unreachable
from controller.devices.worker import RETRY_SECONDS, Worker
from controller.events import Clock, Post
from controller.outputs import Brightness, DisplayPicture, Outputs
from hardware.profile import MAIN_DISPLAY, Display, Profile

CHECK_SECONDS: Final = 1.0
BLANK_CHECK_SECONDS: Final = 5.0
"""A blank display is set up afresh when it wakes, so meanwhile it is only checked for being there."""
SHUT_OFF_SECONDS: Final = 10.0
"""How long a display that held the bus is left alone. Each try may stall the others until a transfer times out."""


@dataclass
class _Screen:
    display: Display
    glitches: Glitches
    panel: OledPanel | None = None
    check_at: float = float("-inf")
    picture: DisplayPicture | None = None
    pixels: Pixels = BLANK
    """`picture`, as it is sent."""
    drawn: bool = False
    slept: bool = False

    def behind(self, outputs: Outputs) -> bool:
        """Whether the display has yet to be given its picture or its brightness."""
        if self.panel is None:
            return False
        if outputs.brightness is not self.panel.brightness:
            return True
        wanted = outputs.pictures.get(self.display.name)
        return outputs.brightness is not Brightness.OFF and not (self.drawn and wanted == self.picture)


class DisplayWorker(Worker):
    def __init__(self, profile: Profile, platform: Platform, clock: Clock, post: Post) -> None:
        super().__init__("displays", tuple(display.name for display in profile.displays), clock, post)
        self._platform, self._mux = platform, Mux(profile.mux_address, profile.mux_reset, platform)
        main_first = sorted(profile.displays, key=lambda display: display.name != MAIN_DISPLAY)
        self._screens = [_Screen(display, Glitches(clock)) for display in main_first]
        self._outputs = Outputs()
        self._bus: I2c | None = None
        self._holding: _Screen | None = None
        """The display that holds the bus, while it cannot be shut off."""

    def show(self, outputs: Outputs) -> None:
        self._outputs = outputs
        self.wake.set()

    def step(self) -> float:
        """Serves one display, so that the next step can put `main` first again."""
        try:
            bus = self._bus = self._bus or self._platform.i2c()
        except Unreachable as error:
            for screen in self._screens:
                self.report(screen.display.name, messages.unreachable(screen.display, error.words))
            return RETRY_SECONDS
        if self._holding and not self._leave(self._holding, bus):
            return CHECK_SECONDS
        now = self.clock()
        outputs = self._outputs
        # A check that is overdue goes first, or a busy `main` would hide a seat's display that comes or goes.
        overdue = [screen for screen in self._screens if now >= screen.check_at + CHECK_SECONDS]
        for screen in (*overdue, *self._screens):
            if now >= screen.check_at or screen.behind(outputs):
                self._serve(screen, bus, outputs)
                return 0.0
        return min(screen.check_at for screen in self._screens) - now

    def close(self) -> None:
        """Leaves the displays dark: a still picture would burn in, and look as if the table were running."""
        bus, self._bus = self._bus, None
        for screen in self._screens:
            panel, screen.panel, screen.check_at = screen.panel, None, float("-inf")
            if bus and panel:
                with suppress(*BUS_ERRORS):
                    self._join(screen, bus)
                    panel.set_brightness(Brightness.OFF)
        self._mux.close()
        if bus:
            bus.close()

    def _join(self, screen: _Screen, bus: I2c) -> None:
        if screen.display.channel is not None:
            self._mux.join(bus, screen.display.channel)

    def _leave(self, screen: _Screen, bus: I2c) -> bool:
        """False if the display holds the bus, which is then reported and, if the wiring allows, put right."""
        channel, self._holding = screen.display.channel, None
        if channel is None or self._mux.leave(bus, channel):
            return True
        screen.panel, screen.check_at = None, self.clock() + SHUT_OFF_SECONDS
        display = screen.display
        if self._mux.shut_off(bus, channel):
            self.report(display.name, messages.shut_off(display))
            return False
        self._holding = screen
        self.report(display.name, messages.stops_the_others(display))
        for other in self._screens:
            if other is not screen:
                self.report(other.display.name, messages.waits_for(other.display, display))
        return False

    def _serve(self, screen: _Screen, bus: I2c, outputs: Outputs) -> None:
        reached = answered = False
        with suppress(*BUS_ERRORS):
            self._join(screen, bus)
            reached = True
            panel = self._working_panel(screen, bus, outputs)
            if screen.behind(outputs):
                self._update(screen, panel, outputs)
            answered = True
        if not self._leave(screen, bus):
            return
        if not answered:
            screen.panel, screen.check_at = None, self.clock() + CHECK_SECONDS
        display = screen.display
        if not reached:
            self.report(display.name, messages.cut_off(display, self._mux.address))
        elif not answered:
            self.report(display.name, messages.silent(display))
        elif screen.glitches.frequent():
            self.report(display.name, messages.unreliable(display))
        else:
            self.report(display.name, None)

    def _working_panel(self, screen: _Screen, bus: I2c, outputs: Outputs) -> OledPanel:
        asleep = outputs.brightness is Brightness.OFF
        if (now := self.clock()) >= screen.check_at:
            screen.check_at = now + (BLANK_CHECK_SECONDS if asleep else CHECK_SECONDS)
            if screen.panel and not screen.panel.is_set_up():
                self.report(screen.display.name, messages.lost_power(screen.display))
                screen.panel = None
        # A panel that is off cannot tell whether it lost power meanwhile, so it is set up afresh when it wakes.
        waking, screen.slept = screen.slept and not asleep, asleep
        if waking:
            screen.check_at = now + CHECK_SECONDS
        if screen.panel is None or waking:
            screen.panel, screen.drawn = OledPanel(screen.display, bus, screen.glitches), False
        return screen.panel

    def _update(self, screen: _Screen, panel: OledPanel, outputs: Outputs) -> None:
        name = screen.display.name
        if outputs.brightness is not Brightness.OFF:
            if (picture := outputs.pictures.get(name)) != screen.picture:
                screen.pixels = BLANK if picture is None else pixels_of(picture.draw())
                screen.picture = picture
            screen.drawn = panel.draw(screen.pixels, give_way=lambda: name != MAIN_DISPLAY and self.wake.is_set())
            if not screen.drawn:
                return
        if outputs.brightness is not panel.brightness:
            panel.set_brightness(outputs.brightness)
