"""The options that the house rulings leave to the players."""

from itertools import product

from engine.chicago_dry.board.characters import CHARACTERS, Character, cast
from engine.chicago_dry.text import nouns, tr
from engine.options import Option


def options(players: int) -> tuple[Option, ...]:
    sides = Option(
        "sides",
        tr("Character sides"),
        tr("A or B for each character, in order: Police, Thug or Paperboy, Queen, Jazzman, Mayor or Driver."),
        "AAAAA",
        _every_choice_of_sides(),
        parse=_not_sides,
    )
    ties = Option(
        "ties",
        tr("Ties in a district"),
        tr("The place that tied players all take. With the lower one, two tied for first both score second place."),
        "lower",
        (("lower", tr("Lower place")), ("upper", tr("Upper place"))),
        rare=True,
    )
    return sides, ties


def _every_choice_of_sides() -> tuple[tuple[str, str], ...]:
    """Each has a label that names the characters who are turned to side B."""
    names = {character: _name_and_side(character) for character in CHARACTERS if character.side == "B"}
    choices = []
    for sides in map("".join, product("AB", repeat=5)):
        turned = [names[character] for character in cast(sides).values() if character.side == "B"]
        label = f"{sides}: {', '.join(turned)}" if turned else tr("{sides}: all on side A", sides=sides)
        choices.append((sides, label))
    return tuple(choices)


def _name_and_side(character: Character) -> str:
    name = nouns.character_name(character.id)
    return f"{name} {character.side}" if character.has_twin else name


def _not_sides(value: object) -> str:
    # Translators: What the option must be.
    raise ValueError(tr("five letters, each A or B, such as ABAAB"))
