"""What is wrong with a pad on the Pi's own pins, and how to put it right. Each is English until it is `translated`."""

from controller.catalogue import tr_later
from controller.devices.platform import Unreachable, pin_name
from controller.phrases import joined
from hardware.profile import Pad


def unreachable(name: str, error: Unreachable | OSError) -> str:
    if isinstance(error, Unreachable):
        cause = error.words
    else:
        cause = tr_later("The SPI bus failed ({error}).", error=error.strerror)
    return tr_later('Pad "{name}" cannot be reached. {cause}', name=name, cause=cause)


def no_spare_select(pad: Pad) -> str:
    problem = tr_later('Pad "{name}" can be read only while GPIO7 or GPIO8 is unused.', name=pad.name)
    return joined(" ", [problem, tr_later("Move the pad on GPIO7 to another pin.")])


def silent(pad: Pad) -> str:
    problem = tr_later('Pad "{name}" does not answer (select {pin}).', name=pad.name, pin=pin_name(pad.select))
    return joined(" ", [problem, tr_later("Check its 3.3 V, SDA and RST wires, then SCK, MOSI and MISO.")])


def no_antenna(pad: Pad) -> str:
    pin = pin_name(pad.select)
    problem = tr_later('Pad "{name}" answers but cannot start its antenna (select {pin}).', name=pad.name, pin=pin)
    return joined(" ", [problem, tr_later("Check its MOSI wire and its solder joints.")])


def went_deaf(pad: Pad) -> str:
    pin = pin_name(pad.select)
    problem = tr_later('Pad "{name}" went deaf and is being reset (select {pin}).', name=pad.name, pin=pin)
    return joined(" ", [problem, tr_later("If that recurs, check its 3.3 V and RST wires.")])


def unreliable(pad: Pad) -> str:
    problem = tr_later('Pad "{name}" is unreliable (select {pin}).', name=pad.name, pin=pin_name(pad.select))
    return joined(" ", [problem, tr_later("Reseat or shorten its MISO and SCK wires, or lower spi_hz.")])
