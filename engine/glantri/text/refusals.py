"""Why an action, or a move of a piece, is not possible now."""

from typing import Final

from engine.glantri.board.city import PLATZ, SMALLEST_NOTE, TOOTH
from engine.glantri.gestures import square_of
from engine.glantri.notation import NOTES
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import MOSKVA, NOWHERE, Thief, piece_of
from engine.glantri.rules import (
    auctions,
    deals,
    debts,
    duels,
    immortality,
    money,
    moskva,
    moves,
    opening,
    places,
    tower,
    turns,
    visits,
)
from engine.glantri.text import tr, words
from engine.layout import SEATS
from engine.views import listed

_MANAGING: Final = ("pledge", "surrender", "buy-back", "reclaim", "repay", "bail", "escape", "recover", "wait", "fly")


def why_not(game: Position, notation: str) -> str | None:
    verb, _, subject = notation.partition(" ")
    question = game.question
    if verb == "gm":
        if game.options["grand_master"] is None:
            return tr("This game has no Grand Master")
        return None if game.table_actions() else tr("The Grand Master speaks only between turns, or at the School")
    if question is None or question.by_chance:
        return tr("A die shows 1 to 6") if verb == "die" and (due := game.chance()) and due.dice else None
    thief = game.thieves[question.seat]
    if notation == "borrow":
        if not thief.member:
            return tr("The Fellowship does not lend to a traitor")
        if thief.loan:
            return tr("You already have a loan")
        return tr("You have just turned a loan down") if question is game.loan_declined else None
    if isinstance(question, turns.Manage):
        return _managing(game, thief, verb, subject)
    if isinstance(question, debts.Debt) and verb in ("pledge", "surrender"):
        return _managing(game, thief, verb, subject)
    if verb in _MANAGING:
        return tr("That can be done only at the start of your turn, before you roll")
    return _answering(game, question, verb, subject)


def _short(thief: Thief, price: int) -> str | None:
    return tr("That costs {price}, and you have {cash}", price=price, cash=thief.cash) if price > thief.cash else None


def _grounded(thief: Thief) -> str | None:
    if thief.jail:
        return tr("You cannot move while you are in the Tower")
    if thief.injury:
        return tr("You cannot move until you pay {price} for healing", price=immortality.HEALING)
    return None


def _managing(game: Position, thief: Thief, verb: str, subject: str) -> str | None:
    if (square := square_of(game, subject)) is not None and verb in _MANAGING:
        return _managing_territory(game, thief, verb, square)
    match verb:
        case "roll":
            return _grounded(thief)
        case "fly":
            return _grounded(thief) or (
                tr("Say fly, and then where") if subject else tr("You have no card to fly with")
            )
        case "wait" if thief.square != PLATZ:
            return tr("You may wait only on {place}", place=words.place(game, PLATZ))
        case "wait":
            return _grounded(thief) or tr("You may wait only {turns} turns running", turns=turns.LONGEST_WAIT)
        case "repay" if thief.loan:
            return _short(thief, thief.loan.balance) or tr("A loan can be repaid from your next turn")
        case "repay":
            return tr("You have no loan")
        case "escape":
            return tr("You have no key") if thief.jail else tr("You are not in the Tower")
        case "recover":
            return _short(thief, immortality.HEALING) if thief.injury else tr("You are not injured")
        case "bail" if subject in SEATS[: len(game.thieves)]:
            prisoner = SEATS.index(subject)
            if not game.thieves[prisoner].jail:
                return tr("{name} is not in the Tower", name=game.names[prisoner])
            own = game.thieves[prisoner] is thief and not game.options["self_bail"]
            return tr("Only another thief can bail you out") if own else _short(thief, tower.BAIL)
    return None


def _managing_territory(game: Position, thief: Thief, verb: str, number: int) -> str | None:
    square, deed = game.city.squares[number], game.deeds[number]
    if deed is None or game.thieves[deed.owner] is not thief:
        return tr("{place} is not yours", place=square.label)
    match verb, deed.status:
        case "pledge", "active":
            return tr("The Fellowship takes no pledge from a traitor, who can only surrender territory")
        case "surrender", "active":
            return tr("Only a traitor surrenders territory. You can pledge it")
        case "buy-back", "pledged":
            return _short(thief, square.buy_back) or tr("You can buy it back from your next turn")
        case "reclaim", "raided":
            return _short(thief, square.half) or tr("You can reclaim it once Moskva has left")
    return tr("{place} is {status}", place=square.label, status=words.status(game, deed))


def _answering(game: Position, question: Question, verb: str, subject: str) -> str | None:
    thief, square = game.thieves[question.seat], square_of(game, subject)
    match verb, question:
        case "start", opening.StartingSquare() if square is not None:
            return _no_start(game, square)
        case "buy", visits.ForSale(price=price):
            return _short(thief, price)
        case "buy", duels.Spoils(square=visited):
            return _short(thief, game.city.squares[visited].value)
        case "buy", immortality.Citadel():
            return _short(thief, TOOTH.price)
        case "buy", places.School() if subject in game.city.cards:
            return _short(thief, game.city.cards[subject].price)
        case "accept", places.School(spell=spell):
            return _short(thief, spell.price) if spell else tr("The Grand Master has offered no spell")
        case "bid", auctions.Auction(lot=lot):
            return _short(thief, lot.high + SMALLEST_NOTE)
        case "heal", places.Temple():
            return _short(thief, places.healing_price(game))
        case "confront", visits.Visitor() if thief.jail:
            return tr("You cannot confront anyone from the Tower")
        case "done", money.Sum(amount=amount, least=least) if amount < least:
            return tr("It must come to at least {least}", least=least)
        case "add", money.Sum() | deals.Bundling() if subject not in map(str, NOTES):
            return tr("The notes are {notes}", notes=listed([str(note) for note in NOTES]))
        case "add", money.Sum(most=most):
            return tr("It can come to {most} at most", most=most)
        case "add" | "put", deals.Bundling():
            return tr("A bundle holds only its thief's own cash, active territory and transferable cards")
        case "trade" | "wager" | "offer-pledge", deals.Bargain(spoken=deals.PROPOSALS):
            return tr("That was the last offer: accept it or pass")
        case "sell-out", moskva.Encounter() if subject in SEATS[: len(game.thieves)]:
            return _no_sell_out(game, question, SEATS.index(subject))
    return None


def _no_start(game: Position, square: int) -> str:
    name = words.place(game, square)
    if game.city.squares[square].value:
        return tr("{place} is territory: start on another square", place=name)
    return tr("{place} is taken", place=name)


def _no_sell_out(game: Position, encounter: moskva.Encounter, named: int) -> str:
    if encounter.seat in encounter.informers:
        return tr("You have already sold someone out in this chain")
    if named == encounter.seat:
        return tr("You cannot sell yourself out")
    if named in encounter.informers[-1:]:
        return tr("You cannot sell out your own informer")
    if game.thieves[named].jail:
        return tr("{name} is in the Tower", name=game.names[named])
    return tr("{name} is out of the game", name=game.names[named])


def why_not_move(game: Position, piece: str, zone: str) -> str | None:
    square, question = square_of(game, zone), game.question
    movers = {piece_of(mover): mover for mover in (*range(len(game.thieves)), MOSKVA)}
    if square is None or piece not in movers or question is None or game.actor is None:
        return None
    if piece in game.placement().get(zone, ()):
        return None
    if (seat := movers[piece]) == MOSKVA:
        return tr("The table moves Moskva. She is on {place}", place=words.numbered(game, game.moskva))
    thief = game.thieves[seat]
    if thief.out:
        return tr("{name} is out of the game", name=game.names[seat])
    if seat != question.seat:
        return tr("Not {name}'s move. {question}", name=game.names[seat], question=game.prompt().text)
    if thief.square == NOWHERE:
        return (
            _no_start(game, square) if isinstance(question, opening.StartingSquare) else tr("Roll for turn order first")
        )
    if not isinstance(question, turns.Manage | moves.MoveThrow):
        return None
    return _grounded(thief) or tr(
        "{place} is {steps} from {origin}: the dice cannot make that",
        place=words.place(game, square),
        steps=moves.distance(game, seat, square),
        origin=thief.square,
    )
