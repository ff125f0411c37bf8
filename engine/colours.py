"""The seats' colours, for LEDs, pages and paper alike.

One man in twelve sees little difference between red and green, so these differ in lightness and in blueness too.
A test holds them apart under simulated protanopia and deuteranopia. Even so, show a letter or a shape with a colour.
"""

from dataclasses import dataclass
from typing import Final

from engine.catalogue import tr_later
from engine.language import translated

Rgb = tuple[int, int, int]


@dataclass(frozen=True)
class SeatColour:
    fill: str
    """`#rrggbb`, on a screen or on paper."""
    ink: str
    """`#rrggbb` of lettering on that fill."""
    led: Rgb
    """How hard each colour of an LED is driven. An LED's light is in proportion to this, where a screen's is not."""


_LIGHT_INK: Final = "#ffffff"
_DARK_INK: Final = "#14120a"

SEAT_COLOURS: Final = {
    "red": SeatColour("#c8201c", _LIGHT_INK, (200, 0, 0)),
    "blue": SeatColour("#3d8bff", _DARK_INK, (0, 0, 255)),
    "green": SeatColour("#00a07c", _DARK_INK, (0, 200, 70)),
    "yellow": SeatColour("#ffea70", _DARK_INK, (255, 230, 0)),
    "purple": SeatColour("#76308f", _LIGHT_INK, (190, 0, 160)),
    "orange": SeatColour("#ef7d00", _DARK_INK, (255, 64, 0)),
}
"""By the names in `SEATS`, and in their order."""

ALL_SEAT_COLOURS: Final = {
    **SEAT_COLOURS,
    "teal": SeatColour("#006672", _LIGHT_INK, (0, 160, 160)),
    "white": SeatColour("#ffffff", _DARK_INK, (255, 255, 255)),
    "lime": SeatColour("#b0ff00", _DARK_INK, (110, 255, 0)),
    "maroon": SeatColour("#5c0f1e", _LIGHT_INK, (70, 0, 8)),
    "navy": SeatColour("#0b1a4a", _LIGHT_INK, (0, 0, 70)),
    "silver": SeatColour("#adb5c4", _DARK_INK, (70, 70, 80)),
}
"""By the names in `ALL_SEATS`. Give a patch of one an outline, since white or navy may be the colour of the page."""

_NAMES: Final = {
    "red": tr_later("Red"),
    "blue": tr_later("Blue"),
    "green": tr_later("Green"),
    "yellow": tr_later("Yellow"),
    "purple": tr_later("Purple"),
    "orange": tr_later("Orange"),
    "teal": tr_later("Teal"),
    "white": tr_later("White"),
    "lime": tr_later("Lime"),
    "maroon": tr_later("Maroon"),
    "navy": tr_later("Navy"),
    "silver": tr_later("Silver"),
}
_WORDS: Final = {
    # Translators: these are the seats' colours inside a sentence, as in "Sam (red)".
    "red": tr_later("red"),
    "blue": tr_later("blue"),
    "green": tr_later("green"),
    "yellow": tr_later("yellow"),
    "purple": tr_later("purple"),
    "orange": tr_later("orange"),
    "teal": tr_later("teal"),
    "white": tr_later("white"),
    "lime": tr_later("lime"),
    "maroon": tr_later("maroon"),
    "navy": tr_later("navy"),
    "silver": tr_later("silver"),
}


def colour_name(colour: str) -> str:
    """What people call the seat of that colour: "Red" for `red`."""
    return translated(_NAMES[colour])


def colour_word(colour: str) -> str:
    """A seat's colour inside a sentence."""
    return translated(_WORDS[colour])
