"""What each square that is not territory does to the thief who lands on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from engine.actions import PASS, Action, action
from engine.glantri.board.city import SMALLEST_NOTE, Place
from engine.glantri.notation import ACCEPT, BET, FATE, HEAL, NEWS, ONLY_PASS, TAKE_POOL, Actions
from engine.glantri.position import Position, Question, Throw
from engine.glantri.position.holdings import POOL, TREASURY
from engine.glantri.rules import debts, decks, grand_master, hands, immortality, tower, visits
from engine.glantri.rules.money import Sum, transfer
from engine.glantri.text import log, reasons

LARGEST_BET: Final = 5_000  # GH21
LOWEST_LOTTO_WIN: Final = 5  # GH21
LOWEST_GOOD_NEWS: Final = 4  # GH21
HEALING_WITH_NO_POOL: Final = 500  # G57


@dataclass(slots=True)
class FateOrNews(Question):
    """G62: a Fate card, or a roll for News."""

    def choices(self, game: Position, cash: int) -> Actions:
        return FATE, NEWS

    def answer(self, game: Position, action: Action) -> None:
        game.question = decks.Draw(self.seat, "fate") if action is FATE else NewsThrow(self.seat)


@dataclass(slots=True)
class NewsThrow(Throw):
    what = "news"

    def answer(self, game: Position, action: Action) -> None:
        face = action.args[0]
        good = face >= LOWEST_GOOD_NEWS
        game.say(log.ROLLS_GOOD_NEWS if good else log.ROLLS_BAD_NEWS, self.seat, number=face, dice=(face,))
        game.question = decks.Draw(self.seat, "good-news" if good else "bad-news")


@dataclass(slots=True)
class Lotto(Question):
    """G56, GH21: a bet, a Fate card, or neither."""

    def choices(self, game: Position, cash: int) -> Actions:
        choices = (PASS, FATE) if decks.fate_remains(game) else ONLY_PASS
        return (*choices, BET) if cash else choices

    def answer(self, game: Position, action: Action) -> None:
        if action is FATE:
            game.question = decks.Draw(self.seat, "fate")
        elif action is BET:
            most = min(LARGEST_BET, game.thieves[self.seat].cash)
            game.question = Sum(self.seat, self, BET, 0, SMALLEST_NOTE, most, _bet)
        else:
            game.say(log.DOES_NOT_PLAY, self.seat)


def _bet(game: Position, lotto: Lotto, bet: int) -> None:
    game.say(log.BETS, lotto.seat, number=bet)
    game.question = LottoThrow(lotto.seat, bet)


@dataclass(slots=True)
class LottoThrow(Throw):
    bet: int
    what = "lotto"

    def answer(self, game: Position, action: Action) -> None:
        game.say(log.LOTTO_ROLL, self.seat, number=action.args[0], dice=action.args)
        if action.args[0] >= LOWEST_LOTTO_WIN:
            transfer(game, TREASURY, self.seat, 2 * self.bet, reasons.WINNING_BET)
        else:
            transfer(game, self.seat, POOL, self.bet, reasons.LOSING_BET)


def healing_price(game: Position) -> int:
    return game.pool or HEALING_WITH_NO_POOL


@dataclass(slots=True)
class Temple(Question):
    """G57, GH22: take the pool, or double it to be cured."""

    def choices(self, game: Position, cash: int) -> Actions:
        take = TAKE_POOL if game.pool else PASS
        return (take, HEAL) if cash >= healing_price(game) else (take,)

    def answer(self, game: Position, action: Action) -> None:
        if action is HEAL:
            transfer(game, self.seat, POOL, healing_price(game), reasons.HEALING)
            hands.cure(game, self.seat)
        elif action is TAKE_POOL:
            transfer(game, POOL, self.seat, game.pool, reasons.THE_POOL)
        else:
            game.say(log.POOL_IS_EMPTY, self.seat)


@dataclass(slots=True)
class School(Question):
    """G59, G60, GH23: one purchase, from the catalogue or the spell that the Grand Master has offered."""

    spell: grand_master.Spell | None = None

    def choices(self, game: Position, cash: int) -> Actions:
        spell = (ACCEPT,) if self.spell and self.spell.price <= cash else ()
        return (PASS, *spell, *[action("buy", card.id) for card in game.city.catalogue if card.price <= cash])

    def answer(self, game: Position, action: Action) -> None:
        if action is PASS:
            game.say(log.BUYS_NOTHING, self.seat)
        elif action is ACCEPT and self.spell:
            transfer(game, self.seat, TREASURY, self.spell.price, reasons.SPELL)
            grand_master.enact(game, self.spell.clauses)
        else:
            card = game.city.cards[action.args[0]]
            transfer(game, self.seat, TREASURY, card.price, reasons.WARE, card=card)
            decks.resolve(game, self.seat, card)


def cure_price(game: Position, square: int) -> int | None:
    """G58: what a halfling who stopped here would pay; None where there is no cure."""
    place, remedy = game.city.squares[square].place, game.city.remedy
    if place == "temple":
        return healing_price(game)
    return remedy.price if place == "school" and remedy else None


def visit_for_cure(game: Position, seat: int, square: int) -> None:
    """GH22: a halfling who stopped short must buy the cure, which at the School is that landing's purchase."""
    at_school = game.city.squares[square].place == "school"
    if at_school:
        game.later(immortality.offer_brew, seat, square)
    game.later(hands.cure, seat)
    debts.charge(game, seat, TREASURY if at_school else POOL, cure_price(game, square) or 0, reasons.CURE, square)


def _fate(game: Position, seat: int, square: int) -> None:
    """GH21: once Fate is empty, the roll for News is compulsory."""
    game.question = FateOrNews(seat) if decks.fate_remains(game) else NewsThrow(seat)


def _good_news(game: Position, seat: int, square: int) -> None:
    game.question = decks.Draw(seat, "good-news")  # G54


def _bad_news(game: Position, seat: int, square: int) -> None:
    game.question = decks.Draw(seat, "bad-news")  # G61


def _lotto(game: Position, seat: int, square: int) -> None:
    game.question = Lotto(seat)


def _temple(game: Position, seat: int, square: int) -> None:
    game.question = Temple(seat)


def _tower(game: Position, seat: int, square: int) -> None:
    if game.options["tower_landing"] == "jail":  # GH20
        tower.imprison(game, seat)


def _school(game: Position, seat: int, square: int) -> None:
    game.later(_shop, seat)
    immortality.offer_brew(game, seat, square)


def _shop(game: Position, seat: int) -> None:
    game.question = School(seat)


EFFECTS: Final[dict[Place, Callable[[Position, int, int], None]]] = {
    "territory": visits.visit_territory,
    "fate": _fate,
    "good-news": _good_news,
    "bad-news": _bad_news,
    "lotto": _lotto,
    "temple": _temple,
    "tower": _tower,
    "school": _school,
    "haunted-house": immortality.visit_haunted_house,
    "citadel": immortality.visit_citadel,
    "radiance": immortality.offer_brew,
}
"""Alexander Platz pays for being passed, and Koranov Investigations has only Moskva to offer (G7)."""
