"""The city: its ring of squares, the decks and the School's catalogue. None of it changes during a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal

from engine.actions import Action, action
from engine.caches import cached_in_play
from engine.glantri.text import tr_data, tr_later
from engine.language import Phrase, translated

Place = Literal[
    "territory",
    "platz",
    "fate",
    "good-news",
    "bad-news",
    "temple",
    "tower",
    "lotto",
    "school",
    "koranov",
    "haunted-house",
    "citadel",
    "radiance",
]
Effect = Literal[
    "gain", "each", "pay", "levy", "jail", "cure", "duel", "fly", "free", "nofee", "halfling", "component", "bonus"
]
Deck = Literal["good-news", "bad-news", "fate"]

PLATZ: Final = 0
SMALLEST_NOTE: Final = 100


def share(amount: int, percent: int) -> int:
    """GH1: fractions round up to the next 100."""
    notes, remainder = divmod(amount * percent, 100 * SMALLEST_NOTE)
    return (notes + 1 if remainder else notes) * SMALLEST_NOTE


@cached_in_play(maxsize=1024)
def squares_in(mask: int) -> tuple[int, ...]:
    """Sets of squares are bit masks, which copy for nothing. This lists one."""
    highest = mask.bit_length() - 1
    return (*squares_in(mask - (1 << highest)), highest) if mask else ()


@dataclass(frozen=True, slots=True)
class Square:
    number: int
    name: str
    place: Place
    colour: str = ""
    value: int = 0
    fee: int = 0
    half: int = 0
    """What pledging or surrendering it raises, and what it costs after a raid (G22, G29)."""
    buy_back: int = 0
    """G24: the sum received plus 10%."""

    @property
    def label(self) -> str:
        """Its name in the current language."""
        return tr_data(self.name)


@dataclass(frozen=True, slots=True, eq=False)
class GlantriCard:
    id: str
    name: str
    effect: Effect
    amount: int = 0
    """Money, or what it adds to a duel."""
    uses: int = 0
    rounds: int = 0
    """With neither uses nor rounds, a card that is kept is permanent (G63)."""
    transferable: bool = False
    copies: int = 1
    price: int = 0

    @property
    def label(self) -> str:
        """Its name in the current language. That of a card which no board file lists is a `Phrase`."""
        return translated(self.name) if isinstance(self.name, Phrase) else tr_data(self.name)


CRYSTAL: Final = GlantriCard("blue-crystal", tr_later("Blue crystal"), "component", transferable=True)
TOOTH: Final = GlantriCard(
    "star-dragon-tooth", tr_later("Star Dragon Tooth"), "component", transferable=True, price=20_000
)


@dataclass(frozen=True, eq=False)
class City:
    squares: tuple[Square, ...]
    paints: dict[str, str]
    """Each colour's `#rrggbb`."""
    decks: dict[Deck, tuple[GlantriCard, ...]]
    catalogue: tuple[GlantriCard, ...]

    @cached_property
    def size(self) -> int:
        return len(self.squares)

    @cached_property
    def tower(self) -> int:
        return next(square.number for square in self.squares if square.place == "tower")

    @cached_property
    def koranov(self) -> int:
        return next(square.number for square in self.squares if square.place == "koranov")

    @cached_property
    def colours(self) -> dict[str, int]:
        """The squares of each colour."""
        return {
            colour: sum(1 << square.number for square in self.squares if square.colour == colour)
            for colour in self.paints
        }

    @cached_property
    def cards(self) -> dict[str, GlantriCard]:
        decked = (card for deck in self.decks.values() for card in deck)
        return {card.id: card for card in (*decked, *self.catalogue, CRYSTAL, TOOTH)}

    @cached_property
    def components(self) -> tuple[GlantriCard, ...]:
        """G68: what immortality needs."""
        return tuple(card for card in self.cards.values() if card.effect == "component")

    @cached_property
    def remedy(self) -> GlantriCard | None:
        """The School's cheapest cure."""
        cures = (card for card in self.catalogue if card.effect == "cure")
        return min(cures, key=lambda card: card.price, default=None)

    @cached_property
    def full_decks(self) -> dict[Deck, tuple[int, ...]]:
        """How many there are of each card."""
        return {deck: tuple(card.copies for card in cards) for deck, cards in self.decks.items()}

    @cached_property
    def draws(self) -> dict[Deck, tuple[Action, ...]]:
        return {deck: tuple(action("draw", card.id) for card in cards) for deck, cards in self.decks.items()}

    def dearest(self, mask: int) -> int:
        """GH16: equal values resolve to the higher square number."""
        return max(squares_in(mask), key=lambda number: (self.squares[number].value, number))

    def cheapest(self, mask: int) -> int:
        return min(squares_in(mask), key=lambda number: (self.squares[number].value, -number))
