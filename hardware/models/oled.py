"""128×64 OLED modules on I²C: what their controllers make of commands and data, and what the glass then shows.

Faults: `unplugged` does not acknowledge, and comes back as after power-on. `deaf` has browned out: it acknowledges,
but is dark until it is switched on again, which clears the fault. `flaky` fails every eighth transfer.
`held` holds SDA low, which the bus sees to.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Final

from hardware.models.faults import DEAF, FLAKY, NONE, UNPLUGGED

WIDTH, HEIGHT, PAGES = 128, 64, 8
Co, DC = 0x80, 0x40  # the control byte
STATUS_OFF: Final = 0x40
HORIZONTAL, VERTICAL, PAGE = 0, 1, 2


class Oled(ABC):
    COLUMNS: ClassVar[int]
    ARGUMENTS: ClassVar[Mapping[int, int]]
    """How many bytes follow each command that takes any."""

    def __init__(self) -> None:
        self.frame = 0
        """Grows whenever the glass may have changed."""
        self._fault = NONE
        self._transfers = 0
        self._power_on()

    def _power_on(self) -> None:
        # Display RAM is not cleared at power-on, so a driver that skips any of it shows noise.
        self._ram = [bytearray(b"\xa5\x3c" * (self.COLUMNS // 2)) for _ in range(PAGES)]
        self._page = self._column = self._start_line = 0
        self._command: list[int] = []
        self._on = self._inverse = self._all_on = self._remapped = self._scan_reversed = False
        self.contrast = 0x7F
        self.frame += 1

    @property
    def fault(self) -> str:
        return self._fault

    @fault.setter
    def fault(self, fault: str) -> None:
        self._fault = fault
        if fault in (UNPLUGGED, DEAF):
            self._power_on()

    @property
    def lit(self) -> bool:
        return self._on

    def pixels(self) -> bytes:
        """Row by row from the top left, 1 for a lit pixel. The glass is mounted so that both flips set it upright."""
        if not self.lit or self._all_on:
            return bytes([self.lit]) * (WIDTH * HEIGHT)
        margin = (self.COLUMNS - WIDTH) // 2
        rows = []
        for y in range(HEIGHT):
            page, bit = divmod(((y if self._scan_reversed else HEIGHT - 1 - y) + self._start_line) % HEIGHT, 8)
            row = bytes(byte >> bit & 1 ^ self._inverse for byte in self._ram[page][margin : margin + WIDTH])
            rows.append(row if self._remapped else row[::-1])
        return b"".join(rows)

    # The I²C side

    def acknowledges(self) -> bool:
        self._transfers += 1
        return self._fault != UNPLUGGED and not (self._fault == FLAKY and self._transfers % 8 == 0)

    def read(self) -> int:
        return 0 if self._on else STATUS_OFF

    def write(self, data: bytes) -> None:
        while len(data) > 1:
            control = data[0]
            payload, data = (data[1:2], data[2:]) if control & Co else (data[1:], b"")
            if control & DC:
                self._store(payload)
            else:
                for byte in payload:
                    self._take(byte)
            self.frame += 1

    def _take(self, byte: int) -> None:
        command = self._command
        command.append(byte)
        if len(command) > self.ARGUMENTS.get(command[0], 0):
            self._command = []
            self._obey(*command)

    def _obey(self, code: int, *arguments: int) -> None:
        """The commands that both chips share. Those that tune the analogue side change no pixel here."""
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = (code & 0x0F) << 4 | self._column & 0x0F
        elif 0x40 <= code < 0x80:
            self._start_line = code & 0x3F
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._remapped = bool(code & 1)
        elif code in (0xA4, 0xA5):
            self._all_on = bool(code & 1)
        elif code in (0xA6, 0xA7):
            self._inverse = bool(code & 1)
        elif code in (0xAE, 0xAF):
            self._on = bool(code & 1)
            if self._on and self._fault == DEAF:
                self._fault = NONE
        elif 0xB0 <= code < 0xB8:
            self._page = code & 0x07
        elif 0xC0 <= code < 0xD0:
            self._scan_reversed = bool(code & 0x08)

    @abstractmethod
    def _store(self, data: bytes) -> None: ...


class Ssd1306(Oled):
    COLUMNS = 128
    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **dict.fromkeys((0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1),
        **dict.fromkeys((0x21, 0x22, 0xA3), 2),
    }

    def _power_on(self) -> None:
        super()._power_on()
        self._mode, self._charge_pump = PAGE, False
        self._columns, self._pages = (0, WIDTH - 1), (0, PAGES - 1)

    @property
    def lit(self) -> bool:
        return self._on and self._charge_pump

    def _obey(self, code: int, *arguments: int) -> None:
        if code == 0x20:
            self._mode = arguments[0] & 0x03
        elif code == 0x21:
            self._column, _ = self._columns = arguments[0] & 0x7F, arguments[1] & 0x7F
        elif code == 0x22:
            self._page, _ = self._pages = arguments[0] & 0x07, arguments[1] & 0x07
        elif code == 0x8D:
            self._charge_pump = bool(arguments[0] & 0x04)
        elif self._mode == PAGE or not (code < 0x20 or 0xB0 <= code < 0xB8):
            super()._obey(code, *arguments)

    def _store(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._columns, self._pages
        page, column = self._page, self._column % WIDTH
        if self._mode != VERTICAL and column + len(data) <= right + 1:  # Only its last byte can end the row.
            inside, data = data[:-1], data[-1:]
            self._ram[page][column : column + len(inside)] = inside
            column += len(inside)
        for byte in data:
            self._ram[page][column] = byte
            next_column = left if column >= right else column + 1
            if self._mode == VERTICAL:
                page, column = (top, next_column) if page >= bottom else (page + 1, column)
                continue
            if self._mode == HORIZONTAL and column >= right:
                page = top if page >= bottom else page + 1
            column = next_column
        self._page, self._column = page, column


class Ssd1309(Ssd1306):
    """The controller of 2.42 inch panels. It has no charge pump, since its module makes the panel's voltage."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **dict.fromkeys((0x20, 0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB, 0xFD), 1),
        **dict.fromkeys((0x21, 0x22, 0xA3), 2),
    }

    @property
    def lit(self) -> bool:
        return self._on

    def _obey(self, code: int, *arguments: int) -> None:
        if code != 0x8D:
            super()._obey(code, *arguments)


class Sh1106(Oled):
    """Its RAM is 132 columns wide, with the glass in the middle, and it has page addressing only."""

    COLUMNS = 132
    ARGUMENTS: ClassVar[Mapping[int, int]] = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def _store(self, data: bytes) -> None:
        data = data[: max(0, self.COLUMNS - self._column)]
        self._ram[self._page][self._column : self._column + len(data)] = data
        self._column += len(data)
