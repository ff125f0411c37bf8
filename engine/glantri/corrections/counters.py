"""Corrections of a thief's cash, loan, sell-outs and sentence."""

from dataclasses import replace
from typing import Final

from engine.corrections import MOST_MONEY, Counter
from engine.glantri.board.city import SMALLEST_NOTE
from engine.glantri.notation import BET, BID, BORROW, NOTES
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import Offer, PledgeOffer
from engine.glantri.rules import auctions, deals, debts, duels, fellowship, moves, places, territory, tower
from engine.glantri.rules.money import Sum
from engine.glantri.text import tr, tr_in

MOST_SELL_OUTS: Final = 99


def counters(game: Position) -> list[Counter]:
    if game.actor is None:
        return []
    found = []
    for seat in sorted(game.playing()):
        thief = game.thieves[seat]
        found.append(_money(seat, "cash", tr("Cash"), thief.cash, least=_promised(game, game.question, seat)))
        if thief.loan:
            found.append(_money(seat, "loan", tr("Loan"), thief.loan.balance, least=SMALLEST_NOTE))
        most = fellowship.SELL_OUTS_TO_EXPEL - 1 if thief.member else MOST_SELL_OUTS
        found.append(Counter(seat, "sell-outs", tr("Sell-outs"), thief.sell_outs, 0, max(most, thief.sell_outs)))
        if thief.jail or (thief.square == game.city.tower and not _is_leaving(game.question, seat)):
            found.append(
                Counter(seat, "sentence", tr_in("turns left in prison", "Sentence"), thief.jail, 0, tower.SENTENCE)
            )
    return found


def _is_leaving(question: Question | None, seat: int) -> bool:
    """A thief who has set out on a move cannot be locked up until it is made."""
    if isinstance(question, Sum):
        question = question.parent
    return isinstance(question, moves.MoveThrow | moves.Flight | moves.ShortStop) and question.seat == seat


def _money(seat: int, name: str, label: str, value: int, least: int) -> Counter:
    """GH1: every amount is a multiple of 100."""
    return Counter(seat, name, label, value, least, max(MOST_MONEY, value), NOTES, multiple=SMALLEST_NOTE)


def _promised(game: Position, question: Question | None, seat: int) -> int:
    """The cash that a thief must keep, because the open question takes it for granted."""
    match question:
        case Sum(owner, parent, opener, amount, least):
            entered = max(amount, least) if owner == seat and opener is not BORROW else 0
            return max(entered, _promised(game, parent, seat))
        case auctions.Auction(lot=lot) if lot.leader == seat:
            return lot.high
        case deals.Bargain(answerer, proposer, offer=offer):
            return _offered(game, offer, proposer, answerer, seat)
        case deals.Bundling(proposer, bargain, offer):
            return _offered(game, offer, proposer, bargain.other, seat)
        case duels.DuelThrow(duel=duel) if isinstance(duel.terms, Offer):
            return _offered(game, duel.terms, duel.challenger, duel.defender, seat)
        case duels.DuelThrow(duel=duel) if duel.challenger == seat and duels.is_for_a_sale(duel):
            return game.city.squares[int(duel.terms)].value
        case places.LottoThrow(gambler, bet) if gambler == seat:
            return bet
        case debts.Debt(debtor, _, amount) if debtor == seat:  # any less would put the thief out of the game
            thief = game.thieves[seat]
            return max(0, amount - territory.raisable(game, thief) - debts.credit(game, thief))
    return 0


def _offered(game: Position, offer: Offer | PledgeOffer | None, proposer: int, answerer: int, seat: int) -> int:
    if isinstance(offer, PledgeOffer):
        return game.city.squares[offer.square].half if seat == offer.holder else 0
    if offer is None or seat not in (proposer, answerer):
        return 0
    return offer.mine.cash if seat == proposer else offer.yours.cash


def change(game: Position, counter: Counter, by: int) -> None:
    thief = game.thieves[counter.seat]
    if counter.id == "cash":
        thief.cash += by
        _ask_again(game, counter.seat)
    elif counter.id == "loan" and thief.loan:
        thief.loan = thief.loan._replace(balance=thief.loan.balance + by)
    elif counter.id == "sell-outs":
        thief.sell_outs += by
    else:
        if not thief.jail and counter.seat == game.current:
            game.landing = game.again = False  # GH3: as for any thief who is locked up
        thief.jail += by


def _ask_again(game: Position, seat: int) -> None:
    """A debt, a bid, a bet and a stake were each set out for the cash that the thief had."""
    question, cash = game.question, game.thieves[seat].cash
    if question is None or question.seat != seat:
        return
    match question:
        case (debts.Debt() as debt) | Sum(parent=debts.Debt() as debt):
            game.question = None
            debt.resume(game)  # GH27: it is paid as soon as the cash is there
        case Sum(opener=opener) if opener is BID:
            game.question = replace(question, most=cash)
        case Sum(opener=opener) if opener is BET:
            game.question = replace(question, most=min(cash, places.LARGEST_BET))
        case Sum(parent=duels.Force(square=square), opener=opener) if opener is not BORROW:
            game.question = replace(question, most=min(cash, duels.largest_stake(game, square)))
