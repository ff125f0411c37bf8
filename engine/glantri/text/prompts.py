"""Who is asked what, and the answer that the table may take for them (GH31).

Each question is worded twice, side by side: in full, and in short for large type. The display adds the player's name
and cash to the short form. It is empty where the terms must be read in full, as those of a spell or an auction must.
"""

from engine.actions import PASS, ROLL, Action, action
from engine.glantri.board.city import SMALLEST_NOTE, TOOTH
from engine.glantri.notation import ADD, BET, BID, BORROW, COLLECT, DONE, DUEL, FATE, TAKE_POOL, TOWER, TRADE
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import MOSKVA, Offer, PledgeOffer
from engine.glantri.rules import (
    auctions,
    deals,
    debts,
    decks,
    duels,
    endings,
    immortality,
    money,
    moskva,
    moves,
    opening,
    places,
    turns,
    visits,
)
from engine.glantri.text import cards, parties, tr, tr_n, words
from engine.views import LONGEST_QUESTION, Prompt, listed

Wording = tuple[str, str]
"""A question in full, and in short."""


def prompt(game: Position) -> Prompt:
    question = game.question
    assert question is not None
    if isinstance(question, endings.Over):
        text, short = _result(game, question)
        return Prompt(text, short=short)
    timeout = None if game.asked() is None else game.options["prompt_timeout"]
    if question.by_chance:
        text, short = _chance(game, question)
        return Prompt(text, timeout=timeout, short=short)
    text, short = _decision(game, question)
    answer = _fallback(game, question)
    # The next player's gesture accepts a default. It must not throw away a brew, a sum or an offer that is half
    # entered, so at those the same answer is only the cautious one.
    if answer in (PASS, COLLECT) and not isinstance(question, immortality.Cauldron | money.Sum | deals.Bundling):
        return Prompt(text, default=answer, timeout=timeout, short=short)
    return Prompt(text, cautious=answer, timeout=timeout, short=short)


def _fallback(game: Position, question: Question) -> Action:
    """GH31. It gives up a sum or bundle, unless that is a loan which a debt makes necessary."""
    legal, thief = game.legal_actions(), game.thieves[question.seat]
    match question:
        case debts.Debt() if thief.active:  # GH27: cheapest first, then the shortfall
            return action(legal[0].verb, game.city.cheapest(thief.active))
        case moskva.SecondForfeit():
            return action("forfeit", game.city.cheapest(thief.withdrawn))
        case money.Sum() if DONE not in legal and PASS not in legal:
            return ADD[SMALLEST_NOTE]
    return next((answer for answer in (ROLL, PASS, COLLECT, DUEL, TOWER, TAKE_POOL, FATE) if answer in legal), legal[0])


def _result(game: Position, over: endings.Over) -> Wording:
    name = listed([game.names[seat] for seat in over.winners])
    match over.ending:
        case "Murder":
            return tr("{name} wins by Murder: Moskva is no more", name=name), tr("By Murder")
        case "Power":
            return tr("{name} wins by Power, and is immortal", name=name), tr("By Power")
        case "Greed":
            return tr("{name} wins by Greed, and runs for mayor", name=name), tr("By Greed")
        case "Sole survivor":
            return tr("{name} wins as the sole survivor", name=name), tr("Sole survivor")
    text = tr_n(
        "Time is up: {name} wins, worth {worth}",
        "Time is up: {name} share the win, worth {worth}",
        len(over.winners),
        name=name,
        worth=game.scores()[over.seat],
    )
    return text, tr("Time is up: most worth")


def _chance(game: Position, question: Question) -> Wording:
    who = game.name(question.seat)
    match question:
        case opening.OpeningThrow(seat, _, totals) if totals[seat]:
            return tr("{who}: roll again to break the tie", who=who), tr("A tie: roll again")
        case opening.OpeningThrow():
            return tr("{who}: roll for turn order", who=who), tr("Roll for turn order")
        case moves.MoveThrow(seat):
            place = words.numbered(game, game.thieves[seat].square)
            return tr("{who}: roll to move from {place}", who=who, place=place), tr("Roll to move")
        case duels.DuelThrow(seat, duel) if seat == MOSKVA:
            return tr("Moskva rolls against {name}", name=game.name(duel.defender)), tr("Moskva rolls")
        case duels.DuelThrow():
            return _duel_throw(game, question)
        case places.NewsThrow():
            text = tr("{who}: roll one die for News. {roll} or more is good", who=who, roll=places.LOWEST_GOOD_NEWS)
            return text, tr("Roll: {roll} or more is Good News", roll=places.LOWEST_GOOD_NEWS)
        case places.LottoThrow(bet=bet):
            roll, prize = places.LOWEST_LOTTO_WIN, 2 * bet
            text = tr("{who}: roll one die. {roll} or more wins {prize}", who=who, roll=roll, prize=prize)
            return text, tr("Roll: {roll} or more wins {prize}", roll=roll, prize=prize)
        case immortality.BrewThrow():
            text = tr("{who}: roll one die. {roll} or more wins the game", who=who, roll=immortality.LOWEST_SUCCESS)
            return text, tr("Roll: {roll} or more wins the game", roll=immortality.LOWEST_SUCCESS)
        case decks.Draw(deck="fate"):
            return tr("{who} draws Fate", who=who), tr("Draw Fate")
        case decks.Draw(deck="good-news"):
            return tr("{who} draws Good News", who=who), tr("Draw Good News")
        case decks.Draw():
            return tr("{who} draws Bad News", who=who), tr("Draw Bad News")
    return tr("Moskva rolls"), tr("Moskva rolls")


def _duel_throw(game: Position, throw: duels.DuelThrow) -> Wording:
    duel, total, who = throw.duel, throw.to_beat, game.name(throw.seat)
    if total is None:
        rival, bonus = game.name(duel.defender), cards.signed(duel.bonuses[0])
        if not duel.bonuses[0]:
            return tr("{who}: roll one die against {rival}", who=who, rival=rival), tr("Duel: roll")
        text = tr("{who}: roll one die, {bonus}, against {rival}", who=who, bonus=bonus, rival=rival)
        return text, tr("Duel: roll {bonus}", bonus=bonus)
    rival, bonus = game.name(duel.challenger), cards.signed(duel.bonuses[1])
    if not duel.bonuses[1]:
        text = tr("{who}: roll one die against {rival}'s {total}", who=who, rival=rival, total=total)
        return text, tr("Duel: roll, {total} to beat", total=total)
    text = tr("{who}: roll one die, {bonus}, against {rival}'s {total}", who=who, bonus=bonus, rival=rival, total=total)
    return text, tr("Duel: roll {bonus}, {total} to beat", bonus=bonus, total=total)


def _decision(game: Position, question: Question) -> Wording:
    """The full question comes after the player's name and a colon, so in English it starts with a small letter."""
    text, short = _on_the_move(game, question) or _among_thieves(game, question) or _at_a_place(game, question)
    return f"{game.names[question.seat]}: {text}", _first_to_fit(short, "")


def _on_the_move(game: Position, question: Question) -> Wording | None:
    thief = game.thieves[question.seat]
    match question:
        case opening.StartingSquare():
            return tr("choose a starting square"), tr("Start where?")
        case turns.Manage() if thief.jail:
            text = tr_n("in the Tower for {count} more turn", "in the Tower for {count} more turns", thief.jail)
            return text, tr_n("In the Tower: {count} turn", "In the Tower: {count} turns", thief.jail)
        case turns.Manage() if thief.injury:
            return tr("too hurt to move. Healing costs {price}", price=immortality.HEALING), tr("Too hurt to move")
        case turns.Manage():
            place = words.place(game, thief.square)
            return tr("your turn, on {place} with {cash}", place=place, cash=thief.cash), tr("Your turn")
        case moves.Flight():
            return tr("fly to which square?"), tr("Fly where?")
        case moves.ShortStop(total=total):
            return tr("you rolled {total}. Stop on the way for a cure?", total=total), tr("Stop for a cure?")
        case moskva.Encounter():
            return _encounter(game, question)
        case moskva.Penalty():
            return _penalty(game, question), tr("Beaten by Moskva")
        case moskva.SecondForfeit():
            return tr("lose which other withdrawn territory?"), tr("Lose which other one?")
    return None


def _encounter(game: Position, encounter: moskva.Encounter) -> Wording:
    choice = tr("Duel, or sell someone out?") if _may(game, "sell-out") else tr("You must duel")
    if encounter.informers:
        news = tr("sold out by {informer}!", informer=game.names[encounter.informers[-1]])
        return f"{news} {choice}", tr("Sold out to Moskva!")
    news = tr("Moskva has you!")
    return f"{news} {choice}", news


def _penalty(game: Position, penalty: moskva.Penalty) -> str:
    if not _may(game, "forfeit"):
        return tr("beaten by Moskva. Go to the Tower")
    if penalty.at_office:
        return tr("beaten by Moskva. Go to the Tower, or lose territory?")
    return tr("beaten by Moskva. Go to the Tower, or withdraw from a territory?")


def _among_thieves(game: Position, question: Question) -> Wording | None:
    match question:
        case visits.Visitor(_, visitor, square, fee):
            place = words.place(game, square)
            text = tr("{visitor} is on your {place}. Collect {fee}?", visitor=game.names[visitor], place=place, fee=fee)
            return text, tr("A visitor at {place}", place=place)
        case visits.Fee(_, _, square, fee):
            text = tr("pay {fee} at {place}, or use a disguise?", fee=fee, place=words.place(game, square))
            return text, tr("Pay the fee, or hide?")
        case debts.Debt(seat, creditor, amount):
            payee, lacking = parties.as_payee(game.names, creditor), amount - game.thieves[seat].cash
            text = tr("you owe {payee} {amount}. Raise {lacking} more", payee=payee, amount=amount, lacking=lacking)
            return text, tr("In debt: raise {lacking}", lacking=lacking)
        case deals.Bargain(offer=None):
            return _meeting(game, question)
        case deals.Bargain(offer=Offer() | PledgeOffer() as offer):
            return _offer(game, question, offer)
        case deals.Bundling():
            return _bundling(game, question)
        case duels.Force(seat, visitor, square):
            bonuses = words.matchup(game, seat, visitor, square)
            text = tr("no deal. Force a duel on {name}, {bonuses}?", name=game.names[visitor], bonuses=bonuses)
            return text, tr("Force a duel, {bonuses}?", bonuses=bonuses)
        case duels.Spoils(_, owner, square):
            place, price = words.place(game, square), game.city.squares[square].value
            text = tr("you won. Buy {place} from {name} for {price}?", place=place, name=game.names[owner], price=price)
            return text, tr("You won. Buy {place}?", place=place)
        case auctions.Auction(lot=auctions.Lot(leader=int(leader)) as lot):
            name = game.names[leader]
            return tr("bid for {lot}? {name} bids {amount}", lot=_lot(game, lot), name=name, amount=lot.high), ""
        case auctions.Auction(lot=lot):
            return tr("bid for {lot}? No bids yet", lot=_lot(game, lot)), ""
        case money.Sum(_, auctions.Auction(lot=lot), opener, amount) if opener is BID:
            return _bidding(game, lot, amount)
        case money.Sum(_, _, opener, amount, _, most):
            return _sum(opener, amount, most)
    return None


def _meeting(game: Position, bargain: deals.Bargain) -> Wording:
    name, place = game.names[bargain.other], words.place(game, bargain.square)
    if bargain.spoken == deals.PROPOSALS - 1:
        text = tr("you meet {name} at {place}. Last chance: an offer?", name=name, place=place)
        named, bare = tr("Last offer for {name}?", name=name), tr("Last offer?")
    else:
        text = tr("you meet {name} at {place}. Any offer?", name=name, place=place)
        named, bare = tr("Any offer for {name}?", name=name), tr("Any offer?")
    return text, _first_to_fit(named, bare)


def _offer(game: Position, bargain: deals.Bargain, offer: Offer | PledgeOffer) -> Wording:
    terms = words.offer(game, bargain.other, offer)
    accept = tr("{terms}. Accept?", terms=terms)
    if isinstance(offer, PledgeOffer):
        place, half = words.place(game, offer.square), game.city.squares[offer.square].half
        if offer.owner == bargain.seat:
            return accept, tr("Pledge {place} for {amount}?", place=place, amount=half)
        return accept, tr("Lend {amount} on {place}?", place=place, amount=half)
    gain, cost = words.bundle(game, offer.mine), words.bundle(game, offer.yours)
    if offer.kind is TRADE:
        return accept, tr("Get {gain} for {cost}?", gain=gain, cost=cost)
    bonuses = words.matchup(game, bargain.seat, bargain.other, bargain.square)
    text = tr("{terms}. Duel, {bonuses}?", terms=terms, bonuses=bonuses)
    return text, tr("Risk {cost} for {gain}, {bonuses}?", cost=cost, gain=gain, bonuses=bonuses)


def _bundling(game: Position, bundling: deals.Bundling) -> Wording:
    things, name = words.bundle(game, bundling.bundle), game.names[bundling.bargain.other]
    if bundling.asking:
        full, bare = tr("You ask {things}. More?", things=things), tr("You ask what else?")
    else:
        full, bare = tr("You put {things}. More?", things=things), tr("You put what else?")
    short, is_trade = _first_to_fit(full, bare), bundling.offer.kind is TRADE
    if bundling.asking and is_trade:
        return tr("{name} puts {things} into the trade. More?", name=name, things=things), short
    if bundling.asking:
        return tr("{name} puts {things} into the wager. More?", name=name, things=things), short
    if is_trade:
        return tr("you put {things} into the trade. More?", things=things), short
    return tr("you put {things} into the wager. More?", things=things), short


def _bidding(game: Position, lot: auctions.Lot, amount: int) -> Wording:
    value, fee = game.city.squares[lot.square].value, game.city.squares[lot.square].fee
    if amount > lot.high:
        text = tr("for {lot}, you bid {amount}. More?", lot=_lot(game, lot), amount=amount)
        return text, tr("Worth {value}, fee {fee}. Bid {amount}", value=value, fee=fee, amount=amount)
    if lot.high:
        text = tr("for {lot}, raise {amount} by how much?", lot=_lot(game, lot), amount=lot.high)
        return text, tr("Worth {value}, fee {fee}. Top {amount}?", value=value, fee=fee, amount=lot.high)
    text = tr("for {lot}, open at how much?", lot=_lot(game, lot))
    return text, tr("Worth {value}, fee {fee}. Open at?", value=value, fee=fee)


def _sum(opener: Action, amount: int, most: int) -> Wording:
    if opener is BORROW:
        text = tr("your loan so far is {amount}. The most is {most}", amount=amount, most=most)
        return text, tr("Loan {amount} of {most}", amount=amount, most=most)
    if opener is BET:
        text = tr("your bet so far is {amount}. The most is {most}", amount=amount, most=most)
        return text, tr("Bet {amount} of {most}", amount=amount, most=most)
    text = tr("your stake so far is {amount}. The most is {most}", amount=amount, most=most)
    return text, tr("Stake {amount} of {most}", amount=amount, most=most)


def _at_a_place(game: Position, question: Question) -> Wording:
    match question:
        case visits.ForSale():
            return _for_sale(game, question)
        case places.FateOrNews():
            return tr("draw a Fate card, or roll for News?"), tr("Fate or News?")
        case places.Lotto() if decks.fate_remains(game):
            return tr("bet on the Lotto, or draw Fate?"), tr("Play Lotto?")
        case places.Lotto():
            return tr("bet on the Lotto?"), tr("Play Lotto?")
        case places.Temple() if game.pool:
            text = tr("take the pool of {pool}, or heal for {price}?", pool=game.pool, price=places.healing_price(game))
            return text, tr("At the Temple")
        case places.Temple():
            text = tr("the pool is empty. Will you heal for {price}?", price=places.healing_price(game))
            return text, tr("The Temple's pool is empty")
        case places.School(spell=spell) if spell:
            effects = words.clauses(game, spell.clauses) or tr("as agreed")
            text = tr(
                "a level {level} spell for {price} ({effects})?", level=spell.level, price=spell.price, effects=effects
            )
            return text, ""
        case places.School() if master := game.options["grand_master"]:
            return tr("buy from the School, or ask {name} for a spell?", name=master), tr("Buy from the School?")
        case places.School():
            return tr("buy from the School?"), tr("Buy from the School?")
        case immortality.Citadel():
            text = tr("buy a Star Dragon Tooth for {price}?", price=TOOTH.price)
            return text, tr("A dragon's tooth for {price}?", price=TOOTH.price)
        case immortality.Cauldron():
            roll = immortality.LOWEST_SUCCESS
            text = tr("brew? {roll} or more wins; less costs the lot and {price}", roll=roll, price=immortality.HEALING)
            return text, tr("Brew? {roll} or more wins", roll=roll)
    raise AssertionError(question)


def _for_sale(game: Position, sale: visits.ForSale) -> Wording:
    place, deed, price = words.place(game, sale.square), game.deeds[sale.square], sale.price
    if deed:
        text = tr("take {owner}'s raided {place} for {price}?", owner=game.names[deed.owner], place=place, price=price)
    else:
        text = tr("buy {place} for {price}?", place=place, price=price)
    if price > game.thieves[sale.seat].cash:
        return text, tr("{place} costs {price}", place=place, price=price)
    return text, tr("Buy {place}?", place=place)


def _may(game: Position, verb: str) -> bool:
    return any(choice.verb == verb for choice in game.legal_actions())


def _lot(game: Position, lot: auctions.Lot) -> str:
    square = game.city.squares[lot.square]
    return tr("{place} (worth {value}, fee {fee})", place=square.label, value=square.value, fee=square.fee)


def _first_to_fit(fuller: str, barer: str) -> str:
    return fuller if len(fuller) <= LONGEST_QUESTION else barer
