"""The cards that thieves keep: gaining them, using them up and passing them on (G63)."""

from collections.abc import Callable, Iterable
from typing import Final

from engine.glantri.board.city import Effect, GlantriCard
from engine.glantri.position import Position
from engine.glantri.position.holdings import Held, Thief
from engine.glantri.text import log

DUELLING: Final[frozenset[Effect]] = frozenset(("duel", "halfling", "bonus"))


def keep(thief: Thief, card: GlantriCard) -> None:
    thief.hold((*thief.cards, Held(card, card.uses or card.rounds)))


def without(cards: Iterable[Held], gone: Iterable[Held]) -> tuple[Held, ...]:
    rest = list(cards)
    for held in gone:
        rest.remove(held)
    return tuple(rest)


def give(game: Position, giver: int, taker: int, cards: tuple[Held, ...]) -> None:
    if cards:
        game.thieves[giver].hold(without(game.thieves[giver].cards, cards))
        game.thieves[taker].hold(game.thieves[taker].cards + cards)
        for held in cards:
            game.say(log.GETS_CARD, taker, other=giver, thing=held.card)


def worn(cards: Iterable[Held], wears: Callable[[GlantriCard], object]) -> tuple[Held, ...]:
    """The cards after a use or a round is taken off those that it wears. Spent ones leave the game."""
    return tuple(
        [
            Held(held.card, held.left - 1) if wears(held.card) else held
            for held in cards
            if held.left != 1 or not wears(held.card)
        ]
    )


def by_a_duel(card: GlantriCard) -> bool:
    return card.uses > 0 and card.effect in DUELLING


def by_a_round(card: GlantriCard) -> bool:
    return card.rounds > 0


def wear(game: Position, seat: int, wears: Callable[[GlantriCard], bool]) -> None:
    thief = game.thieves[seat]
    if wearing := [held for held in thief.cards if held.left and wears(held.card)]:
        thief.hold(worn(thief.cards, wears))
        for held in wearing:
            if held.left == 1:
                game.say(log.CARD_WEARS_OFF, seat, thing=held.card)


def use(game: Position, seat: int, effect: Effect) -> None:
    """Plays FLY, FREE or NOFEE: a card that is not used up if there is one, else the one nearest its end."""
    thief = game.thieves[seat]
    fitting = (held for held in thief.cards if held.card.effect == effect)
    held = min(fitting, key=lambda held: held.left if held.card.uses else 0)
    game.say(log.USES_CARD, seat, thing=held.card)
    thief.hold(without(thief.cards, (held,)) + worn((held,), lambda card: card.uses))


def duel_bonus(thief: Thief) -> int:
    return sum([held.card.amount for held in thief.cards if held.card.effect in DUELLING])


def curses(thief: Thief) -> list[Held]:
    """What CURE removes: HALFLING and negative DUEL cards."""
    return [held for held in thief.cards if held.card.amount < 0 and held.card.effect != "bonus"]


def cure(game: Position, seat: int) -> None:
    thief = game.thieves[seat]
    lifted = curses(thief)
    thief.hold(without(thief.cards, lifted))
    for held in lifted:
        game.say(log.IS_CURED, seat, thing=held.card)
