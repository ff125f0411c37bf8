"""What a thief would expect to be offered and is not, and how much more cash it would take."""

from engine.actions import ROLL, Action, action
from engine.glantri.board.city import SMALLEST_NOTE, TOOTH
from engine.glantri.notation import ACCEPT, BID, BORROW, BUY, CONFRONT, HEAL, RECOVER, REPAY, TRADE, WAIT
from engine.glantri.position import Position, Question
from engine.glantri.rules import auctions, deals, debts, duels, immortality, moskva, places, territory, turns, visits
from engine.glantri.text import refusals, tr, words
from engine.layout import SEATS
from engine.views import Blocked

Expected = tuple[str, Action, str]
"""A label, its action and its rule."""


def blocked(game: Position) -> list[Blocked]:
    question, legal = game.question, game.legal_actions()
    if question is None or question.by_chance or game.actor is None:
        return []
    expected = _managing(game, question) if isinstance(question, turns.Manage) else _answering(game, question)
    if shortfall(game, question):
        expected.append((tr("Borrow"), BORROW, "GH18"))
    return [
        Blocked(label, reason, rule)
        for label, choice, rule in expected
        if choice not in legal and (reason := refusals.why_not(game, choice))
    ]


def shortfall(game: Position, question: Question) -> int:
    """What the thief lacks for the one thing that the question is about; 0 if nothing, or if there is no such thing."""
    thief, price = game.thieves[question.seat], 0
    match question:
        case debts.Debt(amount=amount):
            price = amount
        case visits.ForSale():
            price = question.price
        case duels.Spoils(square=square):
            price = game.city.squares[square].value
        case auctions.Auction(lot=lot):
            price = lot.high + SMALLEST_NOTE
        case immortality.Citadel():
            price = TOOTH.price
        case places.School(spell=spell) if spell:
            price = spell.price
        case turns.Manage() if thief.injury:
            price = immortality.HEALING
    return max(0, price - thief.cash)


def _managing(game: Position, question: Question) -> list[Expected]:
    thief, expected = game.thieves[question.seat], [(tr("Roll"), ROLL, "GH3")]
    if thief.waits:
        expected.append((tr("Wait"), WAIT, "GH5"))
    if thief.injury:
        expected.append((tr("Pay for healing"), RECOVER, "G70"))
    if thief.loan:
        expected.append((tr("Repay the loan"), REPAY, "GH18"))
    for seat, prisoner in enumerate(game.thieves):
        if prisoner.jail:
            label = tr("Bail out {entry}", entry=game.names[seat])
            expected.append((label, action("bail", SEATS[seat]), "G55"))
    for square, deed in territory.deeds_in(game, thief.withdrawn):
        place = words.place(game, square)
        if deed.status == "raided":
            expected.append((tr("Reclaim {entry}", entry=place), action("reclaim", square), "G29"))
        elif deed.status == "pledged":
            expected.append((tr("Buy back {entry}", entry=place), action("buy-back", square), "G24"))
    return expected


def _answering(game: Position, question: Question) -> list[Expected]:
    match question:
        case visits.ForSale(square=square) | duels.Spoils(square=square):
            return [(tr("Buy {thing}", thing=words.place(game, square)), BUY, "G4")]
        case immortality.Citadel():
            return [(tr("Buy the tooth"), BUY, "G68")]
        case places.School(spell=spell):
            wares = [
                (tr("Buy {thing}", thing=card.label), action("buy", card.id), "GH23") for card in game.city.catalogue
            ]
            return [(tr("Buy the spell"), ACCEPT, "G60"), *wares] if spell else wares
        case places.Temple():
            return [(tr("Heal"), HEAL, "G57")]
        case visits.Visitor():
            return [(tr("Confront"), CONFRONT, "GH10")]
        case auctions.Auction():
            return [(tr("Bid"), BID, "GH7")]
        case deals.Bargain():
            return [(tr("Make another offer"), TRADE, "GH12")]
        case moskva.Encounter(seat):
            others = [other for other in sorted(game.playing()) if other != seat]
            return [
                (tr("Sell out {entry}", entry=game.names[other]), action("sell-out", SEATS[other]), "GH15")
                for other in others
            ]
    return []
