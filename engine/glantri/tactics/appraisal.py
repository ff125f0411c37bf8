"""What things are worth to a thief, in DC, on the way to any of the three victories."""

from collections.abc import Iterable
from math import exp
from typing import Final

from engine.caches import cached_in_play
from engine.glantri.board.city import CRYSTAL, TOOTH, City, GlantriCard, squares_in
from engine.glantri.position import Position
from engine.glantri.position.holdings import Held, Thief
from engine.glantri.rules import duels, immortality, moskva

# These follow a logistic fit of who went on to win in games between bots, rounded.
FOOTHOLD: Final = 1_500
"""Any territory, beyond its value: it draws visitors, and is something to give Moskva."""
COLOUR: Final = 3_000
"""A whole colour, for its fees and its edge in duels."""
CHIEF: Final = 16_000
"""Having enough of them for Murder."""
COMPONENTS: Final = (50_000, 14_000, 5_000, 2_500)
"""A set of components, by how many are still missing."""
DUEL_POINT: Final = 2_000
"""+1 in one duel."""
USES_OF_A_PERMANENT_CARD: Final = 6
USE: Final = {"fly": 6_000, "free": 1_000, "nofee": 1_500}
WINGS: Final = 15_000
"""A flight, beyond that, to a thief who can fly to a victory."""
TURN: Final = 2_000
MEMBERSHIP: Final = 40_000
SPREAD: Final = 50_000
"""A lead this large makes a thief e times as likely to win."""


@cached_in_play(maxsize=4096)
def _estate(city: City, mask: int, for_chief: int) -> int:
    whole = sum(mask & colour == colour for colour in city.colours.values())
    progress = min(1.0, whole / for_chief) ** 2 if for_chief else 0
    land = sum(city.squares[square].value + FOOTHOLD for square in squares_in(mask))
    return land + whole * COLOUR + int(progress * CHIEF)


def estate(game: Position, thief: Thief, mask: int) -> int:
    """That territory, all active, in this thief's hands."""
    return _estate(game.city, mask, moskva.colours_for_chief(game) if thief.member else 0)


def completes_colour(game: Position, thief: Thief, square: int) -> bool:
    colour = game.city.colours[game.city.squares[square].colour]
    return (thief.active | 1 << square) & colour == colour


def square_worth(game: Position, thief: Thief, square: int) -> int:
    """The difference that one territory makes, whether or not the thief has it now."""
    bit = 1 << square
    return estate(game, thief, thief.active | bit) - estate(game, thief, thief.active & ~bit)


def card_worth(card: GlantriCard, left: int) -> int:
    uses = min(left / 4 if card.rounds else left or USES_OF_A_PERMANENT_CARD, USES_OF_A_PERMANENT_CARD)
    return int(uses * (card.amount * DUEL_POINT + USE.get(card.effect, 0)))


def hand(game: Position, cards: Iterable[Held]) -> int:
    worth, parts = 0, set()
    for card, left in cards:
        if card.effect == "component":
            parts.add(card.id)
        else:
            worth += card_worth(card, left)
    missing = len(game.city.components) - len(parts)
    if parts and missing < len(COMPONENTS):
        worth += COMPONENTS[missing]
        if TOOTH.id in parts and missing:
            worth += TOOTH.price // 2
    return worth


def part_worth(game: Position, thief: Thief, card: GlantriCard) -> int:
    return hand(game, (*thief.cards, Held(card, 0))) - hand(game, thief.cards)


def standing(game: Position, thief: Thief) -> float:
    """All that a thief has. Cash counts for more as Greed comes into view."""
    cash = thief.cash - (thief.loan.balance if thief.loan else 0)
    active = estate(game, thief, thief.active)
    withdrawn = (estate(game, thief, thief.active | thief.withdrawn) - active) / 2
    greed = max(0, cash - game.greed_at / 2) ** 2 / (game.greed_at / 2)
    burdens = TURN * (thief.jail + thief.sell_outs) + (immortality.HEALING if thief.injury else 0)
    cards = hand(game, thief.cards) + (_wings(game, thief) if "fly" in thief.effects else 0)
    return cash + greed + active + withdrawn + cards + (MEMBERSHIP if thief.member else 0) - burdens


def _wings(game: Position, thief: Thief) -> float:
    if not immortality.missing(game, thief):
        return WINGS
    return WINGS * murder_odds(game, thief)[0] if moskva.is_chief(game, thief) else 0


def prospects(game: Position, seat: int) -> float:
    standings = {other: standing(game, game.thieves[other]) for other in game.playing()}
    best = max(standings.values())
    odds = {other: exp((worth - best) / SPREAD) for other, worth in standings.items()}
    return odds.get(seat, 0.0) / sum(odds.values())


@cached_in_play(maxsize=64)
def odds(edge: int) -> tuple[float, float]:
    """The chances of winning and of losing a duel with this much more added than the other side."""

    def winning(lead: int) -> float:
        return sum(min(6, max(0, face + lead - 1)) for face in range(1, 7)) / 36

    return winning(edge), winning(-edge)


def duel_odds(game: Position, seat: int, rival: int, square: int) -> tuple[float, float]:
    return odds(duels.bonus(game, seat, square) - duels.bonus(game, rival, square))


def murder_odds(game: Position, thief: Thief) -> tuple[float, float]:
    return odds(moskva.bonus_against(game, thief) - moskva.BONUS_AT_HOME)


def wants_tooth(game: Position, thief: Thief) -> bool:
    """The tooth is dear, so it waits until nothing else is missing but, at most, the free crystal."""
    lacking = [card.id for card in immortality.missing(game, thief)]
    return TOOTH.id in lacking and all(part in (TOOTH.id, CRYSTAL.id) for part in lacking)
