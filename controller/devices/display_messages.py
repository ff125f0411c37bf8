"""What is wrong with a display, and how to put it right. Each is English until it is `translated`."""

from controller.catalogue import tr_later
from controller.phrases import joined
from controller.problems import ProblemKind, with_kind
from hardware.profile import MAIN_DISPLAY, Display


def unreachable(display: Display, cause: str) -> str:
    return tr_later('Display "{name}" cannot be reached. {cause}', name=display.name, cause=cause)


def cut_off(display: Display, mux_address: int) -> str:
    mux = f"0x{mux_address:02X}"
    return _sentences(
        tr_later('Display "{name}" is cut off ({address}).', name=display.name, address=_address(display)),
        tr_later("Check the VCC, SDA and SCL wires of the TCA9548A at {address}.", address=mux),
    )


def silent(display: Display) -> str:
    said = [
        tr_later('Display "{name}" does not answer ({address}).', name=display.name, address=_address(display)),
        tr_later("Check its VCC, GND, SDA and SCL wires, and its address."),
    ]
    may_be_large = display.chip == "ssd1309" or (display.name == MAIN_DISPLAY and display.chip == "ssd1306")
    if may_be_large:
        said.append(tr_later("A 2.42 inch panel may need its diode D2 bridged: see the note on its back."))
    return _sentences(*said)


def unreliable(display: Display) -> str:
    return _sentences(
        tr_later('Display "{name}" is unreliable ({address}).', name=display.name, address=_address(display)),
        tr_later("Reseat or shorten its SDA and SCL wires."),
    )


def lost_power(display: Display) -> str:
    name, address = display.name, _address(display)
    return _sentences(
        tr_later('Display "{name}" lost power and is being set up again ({address}).', name=name, address=address),
        tr_later("If that recurs, check its VCC wire."),
    )


def shut_off(display: Display) -> str:
    name, address = display.name, _address(display)
    return _sentences(
        tr_later('Display "{name}" holds SDA low, and is shut off ({address}).', name=name, address=address),
        tr_later("Check its VCC and SDA wires, or unplug it."),
    )


def stops_the_others(display: Display) -> str:
    name, address = display.name, _address(display)
    return _sentences(
        tr_later('Display "{name}" holds SDA low, which stops every display ({address}).', name=name, address=address),
        tr_later("Check its VCC and SDA wires, or unplug it."),
        tr_later("With the TCA9548A's RST wired to the profile's mux_reset, the others would go on."),
    )


def waits_for(display: Display, other: Display) -> str:
    words = tr_later('Display "{name}" waits for "{other}".', name=display.name, other=other.name)
    return with_kind(ProblemKind.WAITING, words)


def _address(display: Display) -> str:
    address = f"0x{display.address:02X}"
    if display.channel is None:
        return address
    return tr_later("{address}, channel {channel}", address=address, channel=display.channel)


def _sentences(*phrases: str) -> str:
    return joined(" ", phrases)
