"""Reads a table profile, and refuses one that could not be wired."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import Final, TypeVar, get_args

from engine import SEATS, DataError
from engine.datafile import LARGEST_NUMBER, Section, parse_toml, read_toml
from engine.errors import quoted, suggest
from hardware.catalogue import CATALOGUE, tr, tr_later
from hardware.pins import PI_CHIP_SELECTS, PI_HEADER, PI_MISO, PI_MOSI, PI_SCK, PI_SCL, PI_SDA, PICO_PINS, pico_spi
from hardware.profile import BUTTONS, GAINS_DB, MAIN_DISPLAY, MOST_HUB_PADS, Display, DisplayChip, Hub, Pad, Profile

Word = TypeVar("Word", bound=str)

MOST_HUBS: Final = 16
DISPLAY_NAMES: Final = (MAIN_DISPLAY, *SEATS)
DISPLAY_ADDRESSES: Final = (0x3C, 0x3D)
MUX_ADDRESSES: Final = range(0x70, 0x78)

_BUS_PINS: Final = {
    **dict.fromkeys((0, 1), tr_later("the HAT EEPROM bus")),
    **dict.fromkeys((PI_SDA, PI_SCL), tr_later("the I²C bus")),
    **dict.fromkeys((PI_MISO, PI_MOSI, PI_SCK), tr_later("the SPI bus")),
}
_AS_CHIP_SELECT: Final = tr_later("the SPI bus, as a chip select")


def profile_names() -> list[str]:
    """The profiles that come with Pitboss."""
    files = (resources.files("hardware") / "profiles").iterdir()
    return sorted(file.name.removesuffix(".toml") for file in files if file.name.endswith(".toml"))


def load_profile(name_or_path: str | Path) -> Profile:
    """A profile that comes with Pitboss, or a user's file."""
    if isinstance(name_or_path, str):
        name = name_or_path.strip().casefold()
        if name in profile_names():
            file = resources.files("hardware") / "profiles" / f"{name}.toml"
            return profile_from(parse_toml(file.read_bytes(), file.name))
        if not name.endswith(".toml") and "/" not in name and not Path(name_or_path[:60]).is_file():
            advice = suggest(name, profile_names())
            raise DataError(tr("There is no table profile {name}. {advice}", name=quoted(name_or_path), advice=advice))
    section = read_toml(Path(name_or_path))
    profile = profile_from(section)
    if not section.has("name") and (name := _name_before_installing(Path(name_or_path))):
        return replace(profile, name=name)
    return profile


def description_of(profile: Profile) -> str:
    """In the current language, if it is that of a profile that comes with Pitboss."""
    return CATALOGUE.tr_data(profile.description)


def _name_before_installing(file: Path) -> str:
    """The installer copies every profile to `table.toml`, and keeps the name that it had in `table.name`."""
    try:
        return " ".join(file.with_suffix(".name").read_text("utf-8", errors="replace").split())
    except OSError:
        return ""


def profile_from(section: Section) -> Profile:
    """Checks the contents of a profile file."""
    pins = _Pins("GPIO", PI_HEADER, _BUS_PINS)
    names = _Claims()
    pads = _pads(section, pins, names)
    # The kernel holds both of the bus's own chip selects, whether or not a pad uses them.
    pins.reserve(PI_CHIP_SELECTS, _AS_CHIP_SELECT)
    buttons, buzzer = section.section("buttons", optional=True), section.section("buzzer", optional=True)
    profile = Profile(
        name=section.text("name", Path(section.source).stem),
        description=section.text("description", ""),
        pads=pads,
        buttons=_named_pins(buttons, BUTTONS, pins),
        leds=_named_pins(section.section("leds", optional=True), SEATS, pins),
        displays=_displays(section, names),
        hubs=tuple(_hub(hub, names) for hub in section.sections("hubs", optional=True)),
        buzzer=pins.read(buzzer, "pin") if section.has("buzzer") else None,
        mux_address=_address(section, "mux_address", MUX_ADDRESSES),
        i2c_hz=section.number("i2c_hz", Profile.i2c_hz, 10_000, 400_000),
        spi_hz=section.number("spi_hz", Profile.spi_hz, 100_000, 10_000_000),
        settle_ms=section.number("settle_ms", Profile.settle_ms, 0, 60_000),
        gain_db=_gain(section) or Profile.gain_db,
        pressed=_choice(buttons, "pressed", ("low", "high")),
        buzzer_kind=_choice(buzzer, "kind", ("active", "passive")),
        mux_reset=pins.read(section, "mux_reset") if section.has("mux_reset") else None,
    )
    section.finish()
    # A table needs no device, but a file that says nothing at all is more likely to be the wrong file.
    if not section.raw:
        raise section.error("", tr("is empty. Start from a copy of the starter profile, or of phones for no devices"))
    return profile


def _already_used(thing: str, holder: str) -> str:
    # Translators: {thing} is a pin or 'the name "main"'. {holder} is a key of the file, or "the SPI bus".
    return tr("{thing} is already used by {holder}", thing=thing, holder=holder)


class _Claims:
    """Things of which there is only one, each with the key that has it."""

    def __init__(self) -> None:
        self.holders: dict[str, str] = {}

    def claim(self, thing: str, section: Section, key: str) -> None:
        if thing in self.holders:
            raise section.error(key, _already_used(thing, self.holders[thing]))
        self.holders[thing] = f"{section.path}.{key}" if section.path else key


class _Pins(_Claims):
    """The pins of one board."""

    def __init__(self, prefix: str, board: Collection[int | str], buses: Mapping[int, str]) -> None:
        super().__init__()
        self._prefix, self._board = prefix, board
        for pin, bus in buses.items():
            self.reserve([pin], bus)

    def reserve(self, pins: Collection[int], holder: str) -> None:
        for pin in pins:
            self.holders.setdefault(f"{self._prefix}{pin}", holder)

    def take(self, section: Section, key: str, pin: int) -> int:
        if pin not in self._board:
            cause = tr(
                "there is no pin {prefix}{pin}. Give the {prefix} number, not the pin's position",
                prefix=self._prefix,
                pin=str(pin),
            )
            raise section.error(key, cause)
        self.claim(f"{self._prefix}{pin}", section, key)
        return pin

    def read(self, section: Section, key: str) -> int:
        return self.take(section, key, section.number(key))

    def take_all(self, section: Section, key: str, pins: list[int]) -> tuple[int, ...]:
        return tuple(self.take(section, f"{key}[{place}]", pin) for place, pin in enumerate(pins, 1))


def _choice(section: Section, key: str, words: tuple[Word, ...]) -> Word:
    """The first is the default."""
    return words[words.index(section.word(key, words, words[0]))]


def _number_among(section: Section, key: str, numbers: tuple[int, ...]) -> int | None:
    if not section.has(key):
        return None
    number = section.number(key, least=-LARGEST_NUMBER)
    if number not in numbers:
        others = ", ".join(map(str, numbers[:-1]))
        raise section.error(
            key, tr("must be {others} or {last}, not {value}", others=others, last=numbers[-1], value=str(number))
        )
    return number


def _gain(section: Section) -> int | None:
    return _number_among(section, "gain_db", GAINS_DB)


def _named_pins(section: Section, names: Collection[str], pins: _Pins) -> dict[str, int]:
    return {name: pins.read(section, name) for name in names if section.has(name)}


def _pad_name(section: Section, key: str, name: str, names: _Claims) -> str:
    # Pads and all other devices report their health under one set of names.
    if name in (*DISPLAY_NAMES, "buzzer") or re.match("(hub|button|led)-", name):
        raise section.error(
            key, tr('"{name}" is kept for another kind of device. Name a pad after its zone', name=name)
        )
    names.claim(tr('the name "{name}"', name=name), section, key)
    return name


def _pads(profile: Section, pins: _Pins, names: _Claims) -> tuple[Pad, ...]:
    pads: list[Pad] = []
    for section in profile.sections("pads", optional=True):
        name = _pad_name(section, "name", section.word("name"), names)
        select, reset = pins.read(section, "select"), section.number("reset", Pad.reset)
        if reset in PI_CHIP_SELECTS:
            raise section.error("reset", _already_used(f"GPIO{reset}", _AS_CHIP_SELECT))
        if reset not in (pad.reset for pad in pads):
            pins.take(section, "reset", reset)
        pads.append(Pad(name, select, reset, _gain(section)))
        if {pad.select for pad in pads} > set(PI_CHIP_SELECTS):
            raise section.error(
                "select", tr("pads on other pins are read through GPIO7 or GPIO8, so leave one of them unused")
            )
    return tuple(pads)


def _address(section: Section, key: str, among: Collection[int]) -> int:
    address = section.number(key, min(among))
    if address not in among:
        given = _hex(address)
        cause = tr(
            "must be from {least} to {most}, not {value}", least=_hex(min(among)), most=_hex(max(among)), value=given
        )
        # Modules are often marked with the address shifted left by one bit.
        if address // 2 in among:
            cause += ". " + tr("A module marked {marked} is at {address}", marked=given, address=_hex(address // 2))
        raise section.error(key, cause)
    return address


def _hex(address: int) -> str:
    return f"0x{address:02X}"


def _displays(profile: Section, names: _Claims) -> tuple[Display, ...]:
    displays: list[Display] = []
    for section in profile.sections("displays", optional=True):
        display = Display(
            name=section.word("name", DISPLAY_NAMES),
            chip=_choice(section, "chip", get_args(DisplayChip)),
            address=_address(section, "address", DISPLAY_ADDRESSES),
            channel=section.number("channel", most=7) if section.has("channel") else None,
            rotate=_number_among(section, "rotate", (0, 180)) or 0,
        )
        names.claim(tr('the name "{name}"', name=display.name), section, "name")
        for other in displays:
            # A display that is straight on the bus also hears whatever is sent to any channel.
            share_wires = display.channel == other.channel or None in (display.channel, other.channel)
            if share_wires and display.address == other.address:
                cause = tr(
                    'displays "{one}" and "{other}" would both answer at {address}. '
                    "Give each a multiplexer channel of its own, or another address",
                    one=other.name,
                    other=display.name,
                    address=_hex(display.address),
                )
                raise section.error("address" if display.channel is None else "channel", cause)
        displays.append(display)
    return tuple(displays)


def _hub(section: Section, names: _Claims) -> Hub:
    number = section.number("id", least=1, most=MOST_HUBS)
    names.claim(tr("the hub id {id}", id=number), section, "id")
    pads = section.words("pads")
    if not 1 <= len(pads) <= MOST_HUB_PADS:
        raise section.error(
            "pads", tr("a hub takes 1 to {most} pads, not {given}", most=MOST_HUB_PADS, given=len(pads))
        )
    for place, name in enumerate(pads, 1):
        _pad_name(section, f"pads[{place}]", name, names)
    selects = section.numbers("selects", list(Hub.selects[: len(pads)]))
    if len(selects) != len(pads):
        cause = tr("must have one pin for each of the {pads} pads, not {given}", pads=len(pads), given=len(selects))
        raise section.error("selects", cause)
    mux = section.numbers("mux", list(Hub.mux))
    if mux and not (needed := (len(pads) - 1).bit_length()) <= len(mux) <= len(Hub.mux):
        cause = tr(
            "{pads} pads need at least {pins} address pins, and a multiplexer has 4", pads=len(pads), pins=needed
        )
        raise section.error("mux", cause)
    port = section.text("port") if section.has("port") else None
    if port:
        names.claim(tr("the port {port}", port=quoted(port)), section, "port")

    pins = _Pins("GP", PICO_PINS, {})

    def pin(key: str) -> int:
        return pins.take(section, key, section.number(key, getattr(Hub, key)))

    hub = Hub(
        id=number,
        pads=tuple(pads),
        sck=pin("sck"),
        mosi=pin("mosi"),
        miso=pin("miso"),
        reset=pin("reset"),
        mux=pins.take_all(section, "mux", mux),
        selects=pins.take_all(section, "selects", selects),
        leds=None if section.value("leds", None) is False else pin("leds"),
        led_ma=section.number("led_ma", Hub.led_ma, 20, 1000),
        port=port,
        gain_db=_gain(section),
    )
    _check_spi(section, hub)
    return hub


def _check_spi(section: Section, hub: Hub) -> None:
    block = pico_spi(hub.sck)[0]
    for role, pin in (("sck", hub.sck), ("mosi", hub.mosi), ("miso", hub.miso)):
        if pico_spi(pin) != (block, role):
            fit = sorted(other for other in PICO_PINS if isinstance(other, int) and pico_spi(other) == (block, role))
            choices = ", ".join(map(str, fit))
            cause = tr(
                "GP{pin} cannot be {role} of the Pico's SPI{block}. Use {choices}",
                pin=pin,
                role=role.upper(),
                block=block,
                choices=choices,
            )
            raise section.error(role, cause)
