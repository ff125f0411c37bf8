"""Good News, Bad News and Fate: drawing a card, and what it does (G54, G61, G62)."""

from dataclasses import dataclass
from itertools import compress

from engine.actions import Action
from engine.glantri.board.city import Deck, GlantriCard
from engine.glantri.notation import Actions
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import POOL, TREASURY
from engine.glantri.rules import debts, hands, tower
from engine.glantri.rules.money import transfer
from engine.glantri.text import log, reasons


def fate_remains(game: Position) -> bool:
    return any(game.decks["fate"])


def restock(game: Position, deck: Deck, card: GlantriCard, change: int) -> None:
    """Takes a card out of its deck or puts one back. A News deck that runs out is reshuffled."""
    counts = list(game.decks[deck])
    counts[game.city.decks[deck].index(card)] += change
    reshuffled = deck != "fate" and not any(counts)
    game.decks = {**game.decks, deck: game.city.full_decks[deck] if reshuffled else tuple(counts)}


@dataclass(slots=True)
class Draw(Question):
    """No deck has an order: chance picks among the cards that are left."""

    deck: Deck
    by_chance = True

    def choices(self, game: Position, cash: int) -> Actions:
        return tuple(compress(game.city.draws[self.deck], game.decks[self.deck]))

    def answer(self, game: Position, action: Action) -> None:
        card = game.city.cards[action.args[0]]
        restock(game, self.deck, card, -1)
        if game.log is not None:
            game.say(log.draws(card, self.deck), self.seat, game.thieves[self.seat].square, thing=card)
        resolve(game, self.seat, card)


def resolve(game: Position, seat: int, card: GlantriCard) -> None:
    """What a card does on being drawn or bought."""
    thief = game.thieves[seat]
    match card.effect:
        case "gain":
            transfer(game, TREASURY, seat, card.amount, reasons.NEWS)
        case "each":
            for payer in reversed(game.playing()):
                if payer != seat:
                    game.later(debts.charge, payer, seat, card.amount, reasons.NEWS)
        case "pay":
            debts.charge(game, seat, POOL, card.amount, reasons.NEWS)
        case "levy":
            debts.charge(game, seat, POOL, card.amount * thief.active.bit_count(), reasons.NEWS)
        case "jail":
            tower.imprison(game, seat)
        case "cure":
            hands.cure(game, seat)
        case _:
            hands.keep(thief, card)
