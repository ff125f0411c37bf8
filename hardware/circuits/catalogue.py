"""Every part on the boards, and the pins of the two kinds of cable. docs/circuit-boards.md gives the sources."""

from typing import Final

from hardware.circuits.design import GROUND, Kind

RIBBON: Final = {1: "5V", 2: "DIN", 3: GROUND, 4: "SCK", 5: "3V3", 6: "MOSI", 7: "MISO", 8: "RST", 9: "SDA", 10: "DOUT"}
"""The wires of a pad's ribbon. SCK lies between two supply wires, which shield it from the other signals."""
LIGHT_WIRES: Final = (2, 4, 6, 8, 9, 10)
"""The seat LEDs' wires in the same kind of ribbon. They avoid the supplies and MISO, so a mix-up does no harm."""
QWIIC: Final = {1: GROUND, 2: "3V3", 3: "SDA", 4: "SCL"}

RIBBON_SOCKET: Final = Kind(
    "10-way box header", "Wurth", "61201021621", "Connector_IDC:IDC-Header_2x05_P2.54mm_Vertical"
)
QWIIC_UPRIGHT: Final = Kind(
    "Qwiic socket", "JST", "BM04B-SRSS-TB", "Connector_JST:JST_SH_BM04B-SRSS-TB_1x04-1MP_P1.00mm_Vertical"
)
QWIIC_FLAT: Final = Kind(
    "Qwiic socket", "JST", "SM04B-SRSS-TB", "Connector_JST:JST_SH_SM04B-SRSS-TB_1x04-1MP_P1.00mm_Horizontal"
)
BUTTON_SOCKET: Final = Kind("XH socket", "JST", "B2B-XH-A", "Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical")
JACK: Final = Kind("2.1 mm jack", "Same Sky", "PJ-102AH", "Connector_BarrelJack:BarrelJack_CUI_PJ-102AH_Horizontal")

DISPLAY_MUX: Final = Kind(
    "TCA9548A", "TI", "TCA9548APWR", "Package_SO:TSSOP-24_4.4x7.8mm_P0.65mm", "Interface_Expansion:TCA9548APWR"
)
MISO_MUX: Final = Kind(
    "CD74HC4067", "TI", "CD74HC4067M96", "Package_SO:SOIC-24W_7.5x15.4mm_P1.27mm", "74xx:CD74HC4067M"
)
SHIFTER: Final = Kind("74AHCT1G125", "TI", "SN74AHCT1G125DBVR", "Package_TO_SOT_SMD:SOT-23-5", "74xGxx:74AHCT1G125")
REGULATOR: Final = Kind(
    "AMS1117-3.3", "AMS", "AMS1117-3.3", "Package_TO_SOT_SMD:SOT-223-3_TabPin2", "Regulator_Linear:AMS1117-3.3"
)
MOSFET: Final = Kind("AO3401A", "AOS", "AO3401A", "Package_TO_SOT_SMD:SOT-23", "Transistor_FET:AO3401A")
PIXEL: Final = Kind("WS2812B", "Worldsemi", "WS2812B-B/W", "LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm", "LED:WS2812B")

FUSE: Final = Kind("1.1 A resettable", "Bourns", "MF-MSMF110/16-2", "Fuse:Fuse_1812_4532Metric")
SURGE_DIODE: Final = Kind("5 V suppressor", "Littelfuse", "SMAJ5.0A", "Diode_SMD:D_SMA")
SMALL_CAPACITOR: Final = Kind("100 nF", "Yageo", "CC0603KRX7R9BB104", "Capacitor_SMD:C_0603_1608Metric")
LARGE_CAPACITOR: Final = Kind("100 µF, 16 V", "Panasonic", "EEE-FK1C101P", "Capacitor_SMD:CP_Elec_6.3x5.8")
POWER_LED: Final = Kind("green", "Kingbright", "APT1608SGC", "LED_SMD:LED_0603_1608Metric")
BUZZER: Final = Kind("piezo", "TDK", "PS1240P02BT", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm")

SMALL_HOLE: Final = Kind("M2.5", "", "", "MountingHole:MountingHole_2.7mm_M2.5")
TEST_PAD: Final = Kind("test pad", "", "", "TestPoint:TestPoint_Pad_D2.0mm")

_SEAT_LEDS: Final = {
    "red": ("red", "WP7113SURCK"),
    "blue": ("blue", "WP7113QBC/D"),
    "green": ("green", "WP7113ZGC"),
    "yellow": ("yellow", "WP7113SYC"),
    # A violet LED is nearly ultraviolet, and should not shine at people. The builder colours a white one.
    "purple": ("white", "WP7113QWC/D"),
    # Do not take the clear WP7113SEC/J3 for this one, because it is red.
    "orange": ("orange", "WP7113SED"),
}


def seat_led(seat: str) -> Kind:
    colour, number = _SEAT_LEDS[seat]
    return Kind(colour, "Kingbright", number, "LED_THT:LED_D5.0mm")


def resistor(ohms: int) -> Kind:
    code = f"{ohms}R" if ohms < 1000 else f"{ohms // 1000}K"
    return Kind(f"{ohms} Ω", "Yageo", f"RC0603FR-07{code}L", "Resistor_SMD:R_0603_1608Metric")


def pin_socket(rows: int, length: int) -> Kind:
    """8.5 mm high, for a module's own pins."""
    footprint = f"Connector_PinSocket_2.54mm:PinSocket_{rows}x{length:02}_P2.54mm_Vertical"
    return Kind(f"{rows} × {length} socket", "Sullins", f"PPTC{length:02}{rows}LFBN-RC", footprint)
