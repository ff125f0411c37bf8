"""The part of the help that is about other thieves: visits, meetings, duels, auctions and sums."""

from typing import Final

from engine.actions import PASS, Action
from engine.glantri.board.city import SMALLEST_NOTE, share
from engine.glantri.notation import BET, BID, BORROW, DONE, STAKE, TRADE
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import Offer, PledgeOffer
from engine.glantri.rules import auctions, deals, duels, fellowship, money, visits
from engine.glantri.tactics.appraisal import odds
from engine.glantri.text import entries, parties, tr, tr_data, words
from engine.language import number
from engine.views import Help

_SUM_RULES: Final = {BORROW: "GH18", BID: "GH7", BET: "GH21", STAKE: "GH11"}


def chances(edge: int) -> str:
    win, lose = odds(edge)
    return tr("You win {wins}% and lose {losses}% of such duels.", wins=round(100 * win), losses=round(100 * lose))


def _with_odds(text: str, game: Position, seat: int, rival: int, square: int) -> str:
    return f"{text} {chances(duels.bonus(game, seat, square) - duels.bonus(game, rival, square))}"


def _purchase(game: Position, seat: int, index: int, price: int) -> str:
    square, thief = game.city.squares[index], game.thieves[seat]
    squares, colour = game.city.colours[square.colour], tr_data(square.colour)
    held, size = (thief.active & squares).bit_count() + 1, squares.bit_count()
    cost = tr(
        "Pay {price}, leaving {rest}. Visitors owe you {fee}.", price=price, rest=thief.cash - price, fee=square.fee
    )
    if held == size:
        gain = tr("It completes {colour}: double fees, and +1 in duels.", colour=colour)
    else:
        gain = tr(
            "You would hold {held} of {size} in {colour}; all of it doubles the fees.",
            held=held,
            size=size,
            colour=colour,
        )
    return f"{cost} {gain}"


def on_a_visit(game: Position, question: Question, choice: Action) -> Help | None:
    match choice.verb, question:
        case "buy", visits.ForSale(seat, square, price):
            return Help(_purchase(game, seat, square, price), "G4")
        case "pass", visits.ForSale(square=square) if game.options["auction_declined"] and game.deeds[square] is None:
            return Help(tr("Keep your cash. {place} goes to auction.", place=words.place(game, square)), "GH7")
        case "pass", visits.ForSale(square=square):
            return Help(tr("Keep your cash. {place} stays as it is.", place=words.place(game, square)), "GH7")
        case "collect", visits.Visitor(_, visitor, _, fee) if "nofee" in game.thieves[visitor].effects:
            text = tr("{name} pays you {fee}, unless they use their disguise.", name=game.names[visitor], fee=fee)
            return Help(text, "G5")
        case "collect", visits.Visitor(_, visitor, _, fee):
            return Help(tr("{name} pays you {fee}.", name=game.names[visitor], fee=fee), "G5")
        case "waive", visits.Visitor(_, visitor, _, fee):
            return Help(
                tr("Let {name} off the {fee}. You get nothing for it.", name=game.names[visitor], fee=fee), "G6"
            )
        case "confront", visits.Visitor(seat, visitor, square, fee):
            stake = duels.largest_stake(game, square)
            if game.thieves[seat].member == game.thieves[visitor].member:
                most = min(stake, game.thieves[seat].cash)
                text = tr("Give up the {fee} to deal or to force a duel for up to {stake}.", fee=fee, stake=most)
            else:
                text = tr("Give up the {fee} and duel for {stake}.", fee=fee, stake=stake)
            return Help(_with_odds(text, game, seat, visitor, square), "G20")
        case "disguise", visits.Fee(fee=fee):
            return Help(tr("Use the card, and keep your {fee}.", fee=fee), "G63")
        case "pass", visits.Fee(_, payee, _, fee):
            name = parties.as_payee(game.names, payee)
            return Help(tr("Pay {payee} {fee}, and save the card for a dearer fee.", payee=name, fee=fee), "G5")
    return None


def in_a_meeting(game: Position, question: Question, choice: Action) -> Help | None:
    match choice.verb, question:
        case _, deals.Bargain() as bargain:
            return Help(_bargain(game, bargain, choice), "GH12")
        case _, deals.Bundling() as bundling:
            return Help(_bundling(game, bundling, choice), "GH12")
        case "stake", duels.Force(seat, visitor, square):
            most = min(duels.largest_stake(game, square), game.thieves[seat].cash)
            text = tr("Name up to {most}; the loser pays it.", most=most)
            return Help(_with_odds(text, game, seat, visitor, square), "G18")
        case "demand", duels.Force(seat, visitor, square):
            price, place = game.city.squares[choice.args[0]].value, words.place(game, square)
            text = tr("Win, and you buy it for {price}. Lose, and they may buy {place}.", price=price, place=place)
            return Help(_with_odds(text, game, seat, visitor, square), "GH11")
        case "pass", duels.Force(visitor=visitor):
            return Help(tr("No duel: {name} leaves without paying.", name=game.names[visitor]), "G17")
        case "buy", duels.Spoils(seat, _, square):
            return Help(_purchase(game, seat, square, game.city.squares[square].value), "GH11")
        case "pass", duels.Spoils(_, owner, square):
            text = tr("Keep your cash. {name} keeps {place}.", name=game.names[owner], place=words.place(game, square))
            return Help(text, "GH11")
    return None


def _bargain(game: Position, bargain: deals.Bargain, choice: Action) -> str:
    seat, name, offer = bargain.seat, game.names[bargain.other], bargain.offer
    match choice.verb, offer:
        case "trade", _:
            return tr(
                "Offer {name} cash, territory or cards for some of theirs. Nothing moves unless they accept.", name=name
            )
        case "wager", _:
            text = tr("If {name} accepts, you each put something up and a duel takes both.", name=name)
            return _with_odds(text, game, seat, bargain.other, bargain.square)
        case "offer-pledge", _:
            square = choice.args[0]
            owner, holder = (seat, bargain.other) if game.thieves[seat].has_active(square) else (bargain.other, seat)
            return tr("If {name} accepts: {terms}", name=name, terms=_pledge(game, PledgeOffer(square, owner, holder)))
        case "accept", PledgeOffer():
            return _pledge(game, offer)
        case "accept", Offer(kind, theirs, yours):
            gain, cost = words.bundle(game, theirs), words.bundle(game, yours)
            if kind is TRADE:
                return tr("You get {gain} and give {cost}.", gain=gain, cost=cost)
            text = tr("Win {gain} or lose {cost}.", gain=gain, cost=cost)
            return _with_odds(text, game, seat, bargain.other, bargain.square)
    if bargain.spoken + 1 < deals.PROPOSALS:
        return tr("It costs nothing. {name} may still make an offer.", name=name)
    return tr(
        "It costs nothing, and ends the bargaining. An owner on home ground who spoke first may then force a duel."
    )


def _pledge(game: Position, offer: PledgeOffer) -> str:
    square = game.city.squares[offer.square]
    return tr(
        "{holder} pays {owner} {amount}, and takes the fees of {place} until {owner} buys it back for {price}.",
        holder=game.names[offer.holder],
        owner=game.names[offer.owner],
        amount=square.half,
        place=square.label,
        price=square.buy_back,
    )


def _bundling(game: Position, bundling: deals.Bundling, choice: Action) -> str:
    name, so_far = game.names[bundling.bargain.other], words.bundle(game, bundling.bundle)
    if choice is PASS and bundling.offer.kind is TRADE:
        return tr("Gives up the whole trade, which counts as making no offer.")
    if choice is PASS:
        return tr("Gives up the whole wager, which counts as making no offer.")
    if choice is DONE and bundling.asking:
        own = words.bundle(game, bundling.offer.mine)
        return tr("Offers {name} {own} for {wanted}.", name=name, own=own, wanted=so_far)
    if choice is DONE:
        return tr("Your side is {things}. Next, say what you want from {name}.", things=so_far, name=name)
    item = number(choice.args[0]) if choice.verb == "add" else entries.entry(game, choice).label
    if bundling.asking:
        return tr(
            "Adds {item} to what you ask of {name}, which so far is {things}.", item=item, name=name, things=so_far
        )
    return tr("Adds {item} to your side, which so far is {things}.", item=item, things=so_far)


def for_a_sum(game: Position, question: Question, choice: Action) -> Help | None:
    match choice.verb, question:
        case "bid", auctions.Auction(seat, lot):
            text = tr(
                "Bid {least} to {most}; you pay only if you win. It is worth {value}, with a fee of {fee}.",
                least=lot.high + SMALLEST_NOTE,
                most=game.thieves[seat].cash,
                value=game.city.squares[lot.square].value,
                fee=game.city.squares[lot.square].fee,
            )
            return Help(text, "GH7")
        case "pass", auctions.Auction(lot=lot):
            text = tr("It costs nothing, but you cannot bid again for {place}.", place=words.place(game, lot.square))
            return Help(text, "GH7")
        case "add", money.Sum(opener=opener, amount=amount, most=most):
            text = tr("Makes it {amount}. The most is {most}.", amount=amount + choice.args[0], most=most)
            return Help(text, _SUM_RULES[opener])
        case "done", money.Sum(opener=opener, amount=amount):
            return Help(_finishing(opener, amount), _SUM_RULES[opener])
        case "pass", money.Sum(opener=opener):
            return Help(_giving_up(opener), _SUM_RULES[opener])
    return None


def _finishing(opener: Action, amount: int) -> str:
    if opener is BORROW:
        interest = share(amount, fellowship.INTEREST_PERCENT)
        return tr("You get {amount} now, and owe {interest} more a lap.", amount=amount, interest=interest)
    if opener is BID:
        return tr("You pay {amount} if nobody bids more.", amount=amount)
    if opener is BET:
        return tr("One throw in three wins {prize}. Otherwise you lose {amount}.", prize=2 * amount, amount=amount)
    return tr("The duel starts, and its loser pays {amount}.", amount=amount)


def _giving_up(opener: Action) -> str:
    if opener is BORROW:
        return tr("No loan. It will not be offered again at this question.")
    if opener is BID:
        return tr("Gives up the bid, which counts as declining.")
    if opener is BET:
        return tr("Gives up the bet, which counts as declining.")
    return tr("Gives up the stake, which counts as declining.")
