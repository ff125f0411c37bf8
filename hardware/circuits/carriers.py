"""The two small boards that give a module a keyed socket: the pad board for a reader, and the display board."""

from hardware.board_sizes import BLOCK, PAD_BOARD, PAD_PLUG
from hardware.circuits import catalogue
from hardware.circuits.catalogue import QWIIC, RIBBON, SMALL_CAPACITOR, resistor
from hardware.circuits.design import GROUND, Design, Lettering, Part, Section
from hardware.console.sizes import SIZES
from hardware.printables.mounts import LED_OFFSET, PINS_REACH

PITCH = 2.54
READER_PINS = dict(enumerate(("3V3", "RST", GROUND, "IRQ", "MISO", "MOSI", "SCK", "SDA"), 1))
"""From the left, with the reader's flat side up and its pins at the bottom. Its chip side reads the other way."""
DISPLAY_PINS = dict(enumerate((GROUND, "3V3", "SCL", "SDA"), 1))
"""From the left, looking at the glass with the pins at the top."""
CLEAR_OF_ANTENNA = SIZES.reader[0] / 2 + 2


def pad_design() -> Design:
    """The origin is the middle of the antenna. The reader lies 11 mm above the front of this board."""
    wired = {pin: net for pin, net in READER_PINS.items() if net != "IRQ"}
    row = PINS_REACH - 2
    reader = [
        Part("J1", catalogue.RIBBON_SOCKET, PAD_PLUG, RIBBON, 90, back=True, label="ribbon", pin_names=RIBBON),
        Part("J2", catalogue.pin_socket(1, 8), (0, row), wired, 90, label="RC522", pin_names=READER_PINS),
        Part("C1", SMALL_CAPACITOR, (-10, 26), {1: "3V3", 2: GROUND}),
    ]
    # The LED is a little short of its mark, so that the board can end clear of the console's front wall.
    light = [
        Part("D1", catalogue.PIXEL, (0, 0.4 - LED_OFFSET), {1: "5V", 2: "PASSED_ON", 3: GROUND, 4: "DIN"}, 180),
        Part("C2", SMALL_CAPACITOR, (5.6, -26.4), {1: "5V", 2: GROUND}, 90),
        Part("R1", resistor(330), (8.8, -26.4), {1: "PASSED_ON", 2: "DOUT"}, 270),
    ]
    lettering = [
        Lettering("3.3V", (-9, 35.2), 1.2),
        Lettering("SDA", (9, 35.2), 1.2),
        # The builder snips off the reader's IRQ pin and plugs its hole, so that the reader fits only one way.
        Lettering("key", (-PITCH / 2, 34.8), 1.0, 90),
        Lettering("The RC522 lies over this,", (5, 15), 1.2),
        Lettering("flat side up, chip side down", (5, 18), 1.2),
        Lettering("antenna", (0, 0), 1.5),
        Lettering("block", (0, 0), 1.5, back=True),
        Lettering("Pitboss pad 1.0", (5, 16), 1.5, back=True),
    ]
    sections = [
        Section("Reader", "The reader calls its chip select SDA. Its IRQ hole is plugged, as a key.", reader),
        Section("LED", "R1 damps the data on its way back to the hub, which passes it to the next pad.", light),
    ]
    clear, block = CLEAR_OF_ANTENNA, BLOCK / 2
    return Design(
        "pad",
        PAD_BOARD,
        sections,
        lettering,
        ground_plane=False,
        no_copper=(-clear, -clear, clear, clear),
        marks=((-block, -block, block, block),),
    )


def display_design() -> Design:
    parts = [
        Part("J1", catalogue.QWIIC_FLAT, (-11.3, 0), QWIIC, 270, label="cable", pin_names=QWIIC),
        Part("J2", catalogue.pin_socket(1, 4), (0, 0), DISPLAY_PINS, 90, label="display", pin_names=DISPLAY_PINS),
        Part("R1", resistor(10_000), (-6.8, -2.8), {1: "3V3", 2: "SDA"}, 270),
        Part("R2", resistor(10_000), (-6.8, 2.8), {1: "3V3", 2: "SCL"}, 90),
    ]
    names = ("GND", "VCC", "SCL", "SDA")
    lettering = [Lettering(name, ((index - 1.5) * PITCH, 3.3), 0.9, 90) for index, name in enumerate(names)]
    lettering.append(Lettering("Pitboss display 1.0", (-4, -3.6), back=True))
    note = "R1 and R2 pull up the multiplexer's channel, whether or not the display has resistors of its own."
    return Design("display", tuple(SIZES.display_board), [Section("Display", note, parts)], lettering)
