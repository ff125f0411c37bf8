"""The five characters and their two sides."""

from dataclasses import dataclass
from functools import cache
from typing import Final


@dataclass(frozen=True, slots=True, eq=False)
class Character:
    number: int
    side: str
    id: str
    token: bool = False
    """It has a token on the map, named by its id."""
    moves: int = 0
    """How many times it may move a drink."""
    modifier: int = 0
    """What piles up on it each round."""
    prize: int = 0
    """What most influence at its token brings at the end of the round."""
    wage: int = 0
    """What it scores as its turn starts."""

    @property
    def title(self) -> str:
        """What the rules call it, with the side where both sides have one name. It is a key, and is never shown."""
        name = self.id.capitalize()
        return f"{name} {self.side}" if self.has_twin else name

    @property
    def has_twin(self) -> bool:
        """Its other side has the same name."""
        return sum(other.id == self.id for other in CHARACTERS) > 1

    def __deepcopy__(self, memo: object) -> "Character":
        return self  # the rules tell characters apart by identity


CHARACTERS: Final = (
    Character(1, "A", "police", token=True, modifier=-1),
    Character(1, "B", "police", token=True, prize=-2),
    Character(2, "A", "thug", token=True, moves=2),
    Character(2, "B", "paperboy", token=True, moves=2),
    Character(3, "A", "queen", moves=2),
    Character(3, "B", "queen", moves=3),
    Character(4, "A", "jazzman", token=True, modifier=1),
    Character(4, "B", "jazzman", token=True, prize=2),
    Character(5, "A", "mayor", wage=1),
    Character(5, "B", "driver", wage=1),
)
TOKENS: Final = tuple(dict.fromkeys(character.id for character in CHARACTERS if character.token))


@cache
def cast(sides: str) -> dict[str, Character]:
    """C3, CH13: the five characters in play, by id, from the lowest number up."""
    return {character.id: character for character in CHARACTERS if character.side == sides[character.number - 1]}
