"""The road to Power: the crystal, the tooth, the brew, and the injury when it fails."""

from dataclasses import dataclass
from typing import Final

from engine.actions import PASS, Action
from engine.glantri.board.city import CRYSTAL, TOOTH, GlantriCard
from engine.glantri.notation import BREW, BUY, ONLY_PASS, Actions
from engine.glantri.position import Position, Question, Throw
from engine.glantri.position.holdings import TREASURY, Held, Thief
from engine.glantri.rules import debts, decks, endings, hands
from engine.glantri.rules.money import transfer
from engine.glantri.text import log, reasons

LOWEST_SUCCESS: Final = 3  # G69
HEALING: Final = 10_000  # G70
SKIPS_BEFORE_HEALING: Final = 3  # GH26


def missing(game: Position, thief: Thief) -> list[GlantriCard]:
    """G68: the components that a thief still needs."""
    held = [held.card.id for held in thief.cards]
    return [card for card in game.city.components if card.id not in held]


def visit_haunted_house(game: Position, seat: int, square: int) -> None:
    """GH25: a crystal for any thief who has none."""
    if not game.thieves[seat].has(CRYSTAL):
        hands.keep(game.thieves[seat], CRYSTAL)
        game.say(log.FINDS_CRYSTAL, seat, square)


def visit_citadel(game: Position, seat: int, square: int) -> None:
    if not game.thieves[seat].has(TOOTH):
        game.question = Citadel(seat)


@dataclass(slots=True)
class Citadel(Question):
    """GH25: a tooth is for sale to any thief who has none."""

    def choices(self, game: Position, cash: int) -> Actions:
        return (PASS, BUY) if cash >= TOOTH.price else ONLY_PASS

    def answer(self, game: Position, action: Action) -> None:
        if action is BUY:
            transfer(game, self.seat, TREASURY, TOOTH.price, reasons.TOOTH, card=TOOTH)
            hands.keep(game.thieves[self.seat], TOOTH)
        elif game.thieves[self.seat].cash < TOOTH.price:
            game.say(log.CANNOT_AFFORD_TOOTH, self.seat, number=TOOTH.price)
        else:
            game.say(log.DECLINES_TOOTH, self.seat)


def offer_brew(game: Position, seat: int, square: int) -> None:
    """G69, GH26: optional, once in a landing at the Radiance or the School."""
    if not missing(game, game.thieves[seat]):
        game.question = Cauldron(seat)


@dataclass(slots=True)
class Cauldron(Question):
    def choices(self, game: Position, cash: int) -> Actions:
        return PASS, BREW

    def answer(self, game: Position, action: Action) -> None:
        if action is BREW:
            game.question = BrewThrow(self.seat)
        else:
            game.say(log.DOES_NOT_BREW, self.seat)


@dataclass(slots=True)
class BrewThrow(Throw):
    what = "brew"

    def answer(self, game: Position, action: Action) -> None:
        game.say(log.BREWS, self.seat, number=action.args[0], dice=action.args)
        if action.args[0] >= LOWEST_SUCCESS:
            endings.finish(game, "Power", self.seat, throw=action.args[0])  # G69
            return
        # G70, GH26: one of each component is lost, and those from Fate go back into it.
        thief = game.thieves[self.seat]
        lost = [next(held for held in thief.cards if held.card.id == card.id) for card in game.city.components]
        thief.hold(hands.without(thief.cards, lost))
        for card in game.city.decks["fate"]:
            if Held(card, 0) in lost:
                decks.restock(game, "fate", card, +1)
        thief.injury, game.again = SKIPS_BEFORE_HEALING, False
        game.say(log.BREW_EXPLODES, self.seat, number=HEALING)


def pay_for_healing(game: Position, seat: int) -> None:
    game.thieves[seat].injury = 0
    debts.charge(game, seat, TREASURY, HEALING, reasons.HEALING)
