"""The tests that need hands or eyes. Each returns what is wrong, or None."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from controller.catalogue import tr
from controller.devices.buttons import BUTTON_WORDS
from controller.devices.buzzer import BUZZER
from controller.devices.platform import pin_name
from controller.doctor.assistants import Assistant, NameCard
from controller.doctor.gain import GainSurvey
from controller.doctor.watch import Watch
from controller.outputs import Light, Outputs, Pattern
from controller.rig import Rig
from controller.telling.sound import Sound
from engine.colours import colour_word
from hardware.profile import Display, Hub, Profile

WHITE: Final = (255, 255, 255)


class HandsOn:
    def __init__(self, profile: Profile, rig: Rig, watch: Watch, assistant: Assistant) -> None:
        self._profile, self._rig, self._watch, self._assistant = profile, rig, watch, assistant
        self._names = Outputs({display.name: NameCard(display.name) for display in profile.displays})
        self._selects = {pad.name: pin_name(pad.select) for pad in profile.pads} | {
            pad: tr("GP{pin} of hub {hub}", pin=pin, hub=hub.id)
            for hub in profile.hubs
            for pad, pin in zip(hub.pads, hub.selects, strict=False)
        }
        self.tests: dict[str, Callable[[], str | None]] = {
            **{pad: partial(self._pad, pad) for pad in profile.pad_names},
            **{f"button-{name}": partial(self._button, name) for name in profile.buttons},
            **{display.name: partial(self._display, display) for display in profile.displays},
            **{f"led-{seat}": partial(self._led, seat) for seat in profile.leds},
            **{hub.name: partial(self._hub_leds, hub) for hub in profile.hubs if hub.leds is not None},
            **({} if profile.buzzer is None else {BUZZER: partial(self._buzzer, profile.buzzer)}),
        }
        """By device."""

    def _show(self, outputs: Outputs) -> None:
        self._rig.show(outputs)
        self._watch.wait(0.25)

    def _answered(self, heard: Sequence[str], wanted: str) -> str | None:
        """Which part answered. A hand on its way to the right one may brush another, so that gets a moment more."""
        if not self._watch.until(lambda: heard, self._assistant.patience):
            return None
        return wanted if self._watch.until(lambda: wanted in heard, 1.5) else heard[-1]

    def _button(self, name: str) -> str | None:
        pins = self._profile.buttons
        self._watch.presses.clear()
        self._assistant.press(name)
        heard = self._answered(self._watch.presses, name)
        if heard is None:
            return tr(
                'Button "{name}" gave no press. Check its wires to {pin}, and to ground.',
                name=BUTTON_WORDS[name],
                pin=pin_name(pins[name]),
            )
        if heard != name:
            return tr(
                'Button "{name}" is wired as "{other}". Move its wire from GPIO{wrong} to {pin}.',
                name=BUTTON_WORDS[name],
                other=BUTTON_WORDS[heard],
                wrong=pins[heard],
                pin=pin_name(pins[name]),
            )
        return None

    def _pad(self, name: str) -> str | None:
        watch, select = self._watch, self._selects[name]
        self._show(replace(self._names, zone_leds={name: Light(WHITE)}))
        watch.arrivals.clear()
        self._assistant.place_tag(name)
        heard = self._answered(watch.arrivals, name)
        gains = GainSurvey(name, self._profile, self._rig, watch)
        if heard is None:
            fix = tr("Try the card that came with it, keep metal away from it, and check its 3.3 V wire.")
            return tr(
                'Pad "{name}" answers but read no tag (select {pin}). {fix}',
                name=name,
                pin=select,
                fix=gains.advice() or fix,
            )
        if heard != name:
            return tr(
                'Pad "{name}" is wired as "{other}". '
                "Move its SDA wire from {wrong} to {pin}, with its MISO wire if it is on a hub; or swap the two "
                "names in the profile.",
                name=name,
                other=heard,
                wrong=self._selects[heard],
                pin=select,
            )
        if not gains.steady():
            fix = tr("Bring it closer to the board, and reseat its 3.3 V and MISO wires.")
            return tr(
                'Pad "{name}" keeps losing a tag that lies still (select {pin}). {fix}',
                name=name,
                pin=select,
                fix=gains.advice() or fix,
            )
        return None

    def _display(self, display: Display) -> str | None:
        self._show(self._names)
        if self._assistant.sees_name(display.name):
            return None
        other = "ssd1306" if display.chip == "sh1106" else "sh1106"
        problem = tr(
            'Display "{name}" does not show its name. '
            'If it is dark, noisy or shifted, try chip = "{chip}" in the profile; if it is upside down, rotate '
            "= {angle}.",
            name=display.name,
            chip=other,
            angle=180 - display.rotate,
        )
        if display.channel is None:
            return problem
        return " ".join(
            [problem, tr("If it shows another name, move it to channel {channel}.", channel=display.channel)]
        )

    def _led(self, seat: str) -> str | None:
        self._show(replace(self._names, seat_leds={seat: Pattern.FAST}))
        if self._assistant.sees_blinking(tr("the {colour} LED", colour=colour_word(seat)), [seat]):
            return None
        return tr(
            'LED "{seat}" does not follow its pin. '
            "Its long leg goes to {pin}, and its short leg to ground, with a resistor in line.",
            seat=colour_word(seat),
            pin=pin_name(self._profile.leds[seat]),
        )

    def _hub_leds(self, hub: Hub) -> str | None:
        self._show(replace(self._names, zone_leds=dict.fromkeys(hub.pads, Light(WHITE, Pattern.SLOW))))
        if self._assistant.sees_blinking(
            tr('hub {hub}\'s LEDs, "{first}" to "{last}",', hub=hub.id, first=hub.pads[0], last=hub.pads[-1]), hub.pads
        ):
            return None
        return tr(
            "Hub {hub}'s LEDs do not all follow it. "
            "Check the 5 V, ground and DIN wires of the first that is dark; the chain starts at GP{start}.",
            hub=hub.id,
            start=hub.leds,
        )

    def _buzzer(self, pin: int) -> str | None:
        def play() -> None:
            self._show(replace(self._names, sound=(1, Sound.REFUSED)))
            self._watch.wait(0.25)

        if self._assistant.hears_beeps(play):
            return None
        fix = tr('If it rasps, it needs kind = "active" in the profile.')
        if self._profile.buzzer_kind == "active":
            fix = tr('If it only clicks, it needs kind = "passive" in the profile.')
        return tr("The buzzer does not follow its pin, {pin}. {fix}", pin=pin_name(pin), fix=fix)
