"""What the game's things are called, by their ids.

An article or a colour must agree with its noun in many languages, so each such phrase is translated whole.
"""

from typing import Final

from engine.chicago_dry.board.drinks import Drink
from engine.chicago_dry.text import tr_later
from engine.language import translated

_CHARACTERS: Final = {
    # Translators: A character's name, then as a sentence's subject, then as its direct object. A character with
    # a token has room for 10 letters.
    "police": (tr_later("Police"), tr_later("The Police"), tr_later("the Police")),
    "thug": (tr_later("Thug"), tr_later("The Thug"), tr_later("the Thug")),
    "paperboy": (tr_later("Paperboy"), tr_later("The Paperboy"), tr_later("the Paperboy")),
    "queen": (tr_later("Queen"), tr_later("The Queen"), tr_later("the Queen")),
    "jazzman": (tr_later("Jazzman"), tr_later("The Jazzman"), tr_later("the Jazzman")),
    "mayor": (tr_later("Mayor"), tr_later("The Mayor"), tr_later("the Mayor")),
    "driver": (tr_later("Driver"), tr_later("The Driver"), tr_later("the Driver")),
}
_KINDS: Final = {
    # Translators: A drink's name, in up to 10 letters, and then as a sentence's direct object.
    "bottle": (tr_later("Bottle"), tr_later("a bottle")),
    "carboy": (tr_later("Carboy"), tr_later("a carboy")),
    "barrel": (tr_later("Barrel"), tr_later("a barrel")),
}
_DRINKS: Final = {
    # Translators: A piece's name, and then as a sentence's direct object.
    "red-bottle": (tr_later("Red bottle"), tr_later("a red bottle")),
    "red-carboy": (tr_later("Red carboy"), tr_later("a red carboy")),
    "red-barrel": (tr_later("Red barrel"), tr_later("a red barrel")),
    "blue-bottle": (tr_later("Blue bottle"), tr_later("a blue bottle")),
    "blue-carboy": (tr_later("Blue carboy"), tr_later("a blue carboy")),
    "blue-barrel": (tr_later("Blue barrel"), tr_later("a blue barrel")),
    "green-bottle": (tr_later("Green bottle"), tr_later("a green bottle")),
    "green-carboy": (tr_later("Green carboy"), tr_later("a green carboy")),
    "green-barrel": (tr_later("Green barrel"), tr_later("a green barrel")),
    "yellow-bottle": (tr_later("Yellow bottle"), tr_later("a yellow bottle")),
    "yellow-carboy": (tr_later("Yellow carboy"), tr_later("a yellow carboy")),
    "yellow-barrel": (tr_later("Yellow barrel"), tr_later("a yellow barrel")),
}
_TRUCKS: Final = (tr_later("Red truck"), tr_later("Blue truck"), tr_later("Green truck"), tr_later("Yellow truck"))
_SYMBOLS: Final = {
    # Translators: A symbol's name by itself, and then inside a sentence, without an article.
    "triangle": (tr_later("Triangle"), tr_later("triangle")),
    "circle": (tr_later("Circle"), tr_later("circle")),
    "hexagon": (tr_later("Hexagon"), tr_later("hexagon")),
}
_SEASONS: Final = (tr_later("Winter"), tr_later("Summer"))


def character_name(character: str) -> str:
    """As in "Thug"."""
    return translated(_CHARACTERS[character][0])


def as_subject(character: str) -> str:
    """As in "The Thug"."""
    return translated(_CHARACTERS[character][1])


def as_object(character: str) -> str:
    """As in "the Thug"."""
    return translated(_CHARACTERS[character][2])


def kind_name(kind: str) -> str:
    """As in "Bottle"."""
    return translated(_KINDS[kind][0])


def a_kind(kind: str) -> str:
    """As in "a bottle"."""
    return translated(_KINDS[kind][1])


def drink_name(drink: Drink) -> str:
    """As in "Red bottle"."""
    return translated(_DRINKS[drink.piece][0])


def a_drink(drink: Drink) -> str:
    """As in "a red bottle"."""
    return translated(_DRINKS[drink.piece][1])


def truck_name(seat: int) -> str:
    return translated(_TRUCKS[seat])


def symbol_name(symbol: str) -> str:
    """As in "Circle"."""
    return translated(_SYMBOLS[symbol][0])


def symbol_word(symbol: str) -> str:
    """As in "circle"."""
    return translated(_SYMBOLS[symbol][1])


def season_name(season: int) -> str:
    return translated(_SEASONS[season])
