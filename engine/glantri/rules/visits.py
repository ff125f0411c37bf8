"""Landing on territory: buying it, paying for the visit, or being confronted."""

from dataclasses import dataclass

from engine.actions import PASS, Action
from engine.glantri.notation import BUY, COLLECT, CONFRONT, DISGUISE, ONLY_PASS, WAIVE, Actions
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import FELLOWSHIP
from engine.glantri.rules import auctions, deals, debts, hands, territory
from engine.glantri.text import log, reasons


def visit_territory(game: Position, seat: int, square: int) -> None:
    deed = game.deeds[square]
    if deed is None:
        game.question = ForSale(seat, square, game.city.squares[square].value)  # G4
    elif deed.status == "active":
        if deed.owner != seat:
            game.question = Visitor(deed.owner, seat, square, territory.fee_at(game, square, deed))
    elif deed.status == "raided":
        if deed.owner != seat:
            game.question = ForSale(seat, square, game.city.squares[square].half)  # G30
    else:
        holder = deed.holder if deed.status == "pledged" else FELLOWSHIP
        if holder != seat:
            _collect(game, seat, holder, square, territory.fee_at(game, square, deed))  # G23


@dataclass(slots=True)
class ForSale(Question):
    square: int
    price: int

    def choices(self, game: Position, cash: int) -> Actions:
        return (PASS, BUY) if cash >= self.price else ONLY_PASS

    def answer(self, game: Position, action: Action) -> None:
        if action is BUY:
            territory.buy(game, self.seat, self.square, self.price)
            return
        if game.log is not None:
            _tell_no_sale(game, self.seat, self.square, self.price)
        if game.options["auction_declined"] and game.deeds[self.square] is None:
            auctions.hold(game, auctions.Lot(self.square), lambda seat: True)  # GH7


def _tell_no_sale(game: Position, seat: int, square: int, price: int) -> None:
    """A thief who cannot pay may not even have been asked, so the log says why."""
    cash = game.thieves[seat].cash
    if cash < price:
        game.say(log.CANNOT_AFFORD, seat, square, number=price, thing=cash)
    else:
        game.say(log.DOES_NOT_BUY, seat, square)


@dataclass(slots=True)
class Visitor(Question):
    """GH10: the owner collects (G5), waives (G6) or, unless in the Tower, confronts and forgoes the fee (G20, G21)."""

    visitor: int
    square: int
    fee: int

    def choices(self, game: Position, cash: int) -> Actions:
        return (COLLECT, WAIVE) if game.thieves[self.seat].jail else (COLLECT, CONFRONT, WAIVE)

    def answer(self, game: Position, action: Action) -> None:
        if action is COLLECT:
            _collect(game, self.visitor, self.seat, self.square, self.fee)
        elif action is WAIVE:
            game.say(log.WAIVES_FEE, self.seat, self.square, self.visitor)
        else:
            game.say(log.CONFRONTS, self.seat, self.square, self.visitor)
            deals.meet(game, self.seat, self.visitor, self.square)


def _collect(game: Position, seat: int, payee: int, square: int, fee: int) -> None:
    question = Fee(seat, payee, square, fee)
    if "nofee" in game.thieves[seat].effects:
        game.question = question
    else:
        question.answer(game, PASS)


@dataclass(slots=True)
class Fee(Question):
    """A NOFEE card may cancel it."""

    payee: int
    square: int
    fee: int

    def choices(self, game: Position, cash: int) -> Actions:
        return PASS, DISGUISE

    def answer(self, game: Position, action: Action) -> None:
        if action is DISGUISE:
            hands.use(game, self.seat, "nofee")
            game.say(log.PAYS_NO_FEE, self.seat, self.square)
        else:
            debts.charge(game, self.seat, self.payee, self.fee, reasons.FEE, self.square)
