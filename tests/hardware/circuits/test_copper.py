"""The finished circuit boards, held against the profiles. These read the committed nets, and need no KiCad."""

import math
from itertools import combinations

import pytest

from hardware import power, wiring
from hardware.build_sheet import build_names
from hardware.circuits.designs import designs
from hardware.console.sizes import SIZES
from hardware.profile_file import load_profile
from tests.support import copper
from tests.support.copper import Board, differences, exported

EXPORTS = exported()
GRAND = load_profile("grand")
each_profile = pytest.mark.parametrize("profile", [load_profile(name) for name in build_names()], ids=build_names())


def test_the_committed_boards_are_those_of_the_net_lists():
    assert EXPORTS.keys() == {design.name for design in designs()}
    for design in designs():
        parts = EXPORTS[design.name]["parts"]
        assert list(parts) == [part.reference for part in design.parts], "Run: scripts/pcb"
        for part in design.parts:
            made = parts[part.reference]
            nets = {int(number): pin["net"] for number, pin in made["pins"].items() if pin["net"]}
            assert (nets, made["value"], made["label"]) == (part.nets, part.kind.value, part.label), "Run: scripts/pcb"
            assert made["at"] == pytest.approx(part.at, abs=0.01), "Run: scripts/pcb"


@each_profile
def test_every_signal_arrives_where_the_wiring_says_and_no_others_are_joined(profile):
    assert differences(profile, EXPORTS) == set()


@pytest.mark.parametrize(
    ("board", "reference"),
    [("pad", "J1"), ("pad", "J2"), ("pad", "D1"), ("hub", "J4"), ("hub", "U1"), ("display", "J1"), ("console", "J5")],
)
def test_swapping_any_two_pins_of_a_part_is_noticed(board, reference):
    profile, exports = load_profile("districts"), exported()
    for one, other in combinations(exports[board]["parts"][reference]["pins"].values(), 2):
        one["net"], other["net"] = other["net"], one["net"]
        assert differences(profile, exports), (one, other)
        one["net"], other["net"] = other["net"], one["net"]


@pytest.mark.parametrize(("board", "reference"), [("pad", "J2"), ("console", "J1"), ("hub", "J12"), ("display", "J2")])
def test_a_mirrored_socket_is_noticed(board, reference):
    exports = exported()
    for pin in exports[board]["parts"][reference]["pins"].values():
        pin["at"][0] *= -1
    assert differences(GRAND, exports)


def test_the_data_sheets_and_kicads_library_name_each_chips_pins_alike():
    ours = {"/RESET": "RST", "COM": "SIG", "/E": "EN", "VO": "VOUT", "VI": "VIN"} | {
        f"I{n}": f"C{n}" for n in range(16)
    }
    chips = {"TCA9548A": "console", "CD74HC4067": "hub", "AMS1117-3.3": "hub", "AO3401A": "hub", "WS2812B": "pad"}
    for chip, board in chips.items():
        (part,) = Board(EXPORTS[board]).valued(chip)
        names = [ours.get(pin["name"], pin["name"]) for pin in part["pins"].values()]
        assert names == copper.DATA_SHEETS[chip].replace("SDA VIN", "SDA VCC").split()


def touching(table, pin):
    return {other for other in table.pins if table.signals.joined(pin, other)}


@pytest.mark.parametrize("backwards", [False, True], ids=["Pico as marked", "Pico backwards"])
def test_five_volts_reach_only_what_takes_them(backwards):
    table = copper.hub(GRAND.hubs[0], EXPORTS, backwards)
    at_five_volts = touching(table, ("jack", "centre")) | touching(table, ("shifter", "Y"))
    for name in GRAND.hubs[0].pads:
        at_five_volts |= touching(table, (f"LED {name}", "DOUT"))
    assert {module.split()[0] for module, _ in at_five_volts} == {"jack", "guard", "regulator", "shifter", "LED"}
    assert not {("regulator", "VOUT"), ("shifter", "A")} & at_five_volts
    # The shifter's input stands 5.5 V, even with no supply of its own.
    from_usb = touching(table, ("host", "VBUS")) | touching(table, ("host", "VSYS"))
    assert from_usb - {("shifter", "A")} == {("host", "VBUS"), ("host", "VSYS")}
    assert table.copper.joined(("host", "GND"), ("jack", "sleeve"))
    assert not table.signals.joined(("host", "GND"), ("regulator", "VOUT"))


def test_a_backwards_pico_has_no_supply_pin_on_a_rail_and_its_grounds_still_on_ground():
    table = copper.hub(GRAND.hubs[0], EXPORTS, pico_backwards=True)
    rails = [("regulator", pin) for pin in ("GND", "VOUT", "VIN")]
    on_rails = {(pin, rail) for rail in rails for module, pin in touching(table, rail) if module == "host"}
    assert on_rails == {("GND", ("regulator", "GND"))}


def test_the_key_is_marked_at_the_readers_spare_pin_and_would_stop_a_reversed_reader():
    (pad,) = [design for design in designs() if design.name == "pad"]
    (mark,) = [lettering for lettering in pad.lettering if lettering.words == "key"]
    holes = sorted(Board(EXPORTS["pad"]).labelled("RC522")["pins"].values(), key=lambda pin: pin["at"])
    (key,) = [index for index, hole in enumerate(holes) if hole["at"][0] == pytest.approx(mark.at[0])]
    right_way, reversed_way = copper.RC522_CHIP_SIDE[::-1], copper.RC522_CHIP_SIDE
    assert (right_way[key], reversed_way[key], holes[key]["net"]) == ("IRQ", "MISO", "")


def test_all_of_a_hubs_current_passes_the_fuse_and_a_transistor_that_blocks_a_reversed_supply():
    table = copper.hub(GRAND.hubs[0], EXPORTS)
    fuse = table.boards[0].nets(table.boards[0].parts["F1"])
    assert [pin for pin in table.pins if table.copper.joined(pin, fuse[0])] == [("jack", "centre")]
    # A P-channel transistor's own diode conducts from drain to source, so the drain must face the supply.
    assert [pin for pin in table.pins if table.copper.joined(pin, fuse[1])] == [("guard", "D")]
    assert table.copper.joined(("guard", "S"), ("regulator", "VIN"))
    assert table.copper.joined(("guard", "G"), ("jack", "sleeve"))


def test_each_polarised_part_faces_the_right_way():
    table = copper.hub(GRAND.hubs[0], EXPORTS)
    board, five, three, ground = table.boards[0], ("regulator", "VIN"), ("regulator", "VOUT"), ("regulator", "GND")
    # In KiCad's footprints, pad 1 is a capacitor's positive side and a diode's cathode.
    for reference, wanted in {"C1": (five, ground), "C2": (three, ground), "D1": (five, ground)}.items():
        assert all(map(table.copper.joined, board.nets(board.parts[reference]), wanted))
    cathode, anode = board.nets(board.parts["D2"])
    assert table.copper.joined(cathode, ground) and table.ohms(anode, three) == [1000]


def test_the_consoles_two_ribbons_can_be_swapped_without_putting_a_supply_on_a_signal():
    table = copper.console(GRAND, EXPORTS, ribbons=("lights", "pad"))
    assert touching(table, ("host", "5V")) == {("host", "5V")}
    for supply in ("3V3", "GND"):
        assert {pin for module, pin in touching(table, ("host", supply)) if module == "host"} == {supply}
    assert not any(module == "LEDs" for module, _ in touching(table, ("host", "3V3")))
    assert touching(table, ("pad console", "MISO")) == {("pad console", "MISO")}


def test_the_resistors_are_those_of_the_wiring():
    console, settings = copper.console(GRAND, EXPORTS), GRAND.hubs[0]
    for ohms, leds in wiring.leds_by_ohms(GRAND).items():
        assert all(console.ohms(("host", pin), ("LEDs", seat)) == [ohms] for seat, pin in leds.items())
    assert console.ohms(("host", GRAND.buzzer), ("buzzer", "+")) == [wiring.BUZZER_OHMS]
    hub = copper.hub(settings, EXPORTS)
    assert hub.ohms(("host", settings.sck), ("pad 0", "SCK")) == [wiring.DAMPING_OHMS]
    assert hub.ohms(("host", settings.mosi), ("pad 0", "MOSI")) == [wiring.DAMPING_OHMS]
    assert hub.ohms(("shifter", "Y"), ("LED 0", "DIN")) == [330]


def track_milliamps(width):
    """IPC-2221, for 35 µm of copper on an outer layer that may warm by 10 °C."""
    square_mils = width / 0.0254 * 0.035 / 0.0254
    return 48 * 10**0.44 * square_mils**0.725


@each_profile
def test_tracks_plugs_the_fuse_and_the_regulator_carry_the_budget(profile):
    contact, fuse_holds = 1000, 1100  # A Qwiic contact and a ribbon's wire are each rated for 1 A.
    loads = {load.supply: load.draw for load in power.budget(profile)}
    most = {"console": loads["Pi, 3.3 V pins"] + loads["Pi, GPIO pins"], "lights": loads["Pi, GPIO pins"]}
    most |= {"display": power.LARGE_DISPLAY, "pad": power.READER_IDLE + power.READER_FIELD}
    for hub in profile.hubs:
        readers = loads[f"Hub {hub.id}, regulator"]
        assert power.HEADROOM * (readers + hub.led_ma + len(hub.pads) * power.DARK_PIXEL) < fuse_holds
        # At 90 °C a watt, from 5.25 V, in a box at 40 °C. The AMS1117 stands 125 °C.
        assert 40 + 90 * (5.25 - 3.3) * readers / 1000 < 100
        most |= {"hub": fuse_holds, "pad": power.READER_IDLE + power.READER_FIELD + hub.led_ma}
    for board, milliamps in most.items():
        supplies = [width for net, width in EXPORTS[board]["narrowest"].items() if net[:2] in ("GN", "3V", "5V")]
        assert power.HEADROOM * milliamps < track_milliamps(min(supplies)), board
        assert board == "hub" or power.HEADROOM * milliamps < contact


def test_the_sockets_for_the_pi_and_the_pico_lie_where_their_pins_do():
    console = Board(EXPORTS["console"])
    holes = [part["at"] for part in console.valued("M2.5")]
    left, top = min(holes)
    assert sorted((x - left, y - top) for x, y in holes) == [(0, 0), (0, 23), (58, 0), (58, 23)]
    assert console.labelled("Pi")["at"] == [left + 29, top]
    assert math.dist(*(part["at"] for part in Board(EXPORTS["hub"]).valued("1 × 20 socket"))) == pytest.approx(17.78)


def test_each_plug_on_the_console_board_is_within_the_room_that_the_consoles_model_gives_it():
    # Width, depth and height. A Qwiic or XH plug needs about 5 mm above it for its wires to bend.
    sizes = {"10-way box header": SIZES.ribbon_plug, "XH socket": (7.4, 5.8, 15), "Qwiic socket": (6, 4.3, 12)}
    for value, (width, depth, height) in (sizes | {"piezo": (12.2, 12.2, 6.5)}).items():
        places = [part["at"] for part in Board(EXPORTS["console"]).valued(value)]
        assert places
        for x, y in places:
            assert any(
                left <= x - width / 2 and x + width / 2 <= right and top <= y - depth / 2 and y + depth / 2 <= bottom
                for left, top, right, bottom, room in SIZES.console_plugs
                if height <= room
            ), (value, x, y)
