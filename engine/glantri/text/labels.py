"""Each action in a player's words, and its steps in a menu.

A `MenuStep` holds the two wordings side by side: the full label, and the short one for a small display.
"""

from typing import Final

from engine.actions import Action
from engine.glantri.board.city import TOOTH
from engine.glantri.notation import BET, BID, BORROW, DONE
from engine.glantri.position import Position
from engine.glantri.rules import (
    auctions,
    deals,
    duels,
    grand_master,
    immortality,
    money,
    moskva,
    moves,
    places,
    turns,
    visits,
)
from engine.glantri.text import cards, entries, tr, tr_in, tr_n, words
from engine.glantri.text.entries import cut_to_fit, priced
from engine.language import number
from engine.views import MenuStep

LONGEST_MENU: Final = 9

_NAMING: Final = frozenset(
    (
        "start",
        "land",
        "pledge",
        "surrender",
        "buy-back",
        "reclaim",
        "bail",
        "sell-out",
        "forfeit",
        "demand",
        "offer-pledge",
        "put",
    )
)
"""The verbs that name a square, a thief or a card."""
_ON_TERRITORY: Final = ("pledge", "surrender", "offer-pledge", "demand")


def label(game: Position, action: Action) -> str:
    return _wording(game, action).label


def short_label(game: Position, action: Action) -> str:
    return _wording(game, action).short


def path(game: Position, action: Action) -> tuple[str, ...]:
    return tuple(step.label for step in steps(game, action))


def _wording(game: Position, action: Action) -> MenuStep:
    if action.verb == "gm":
        return cut_to_fit(tr("Grand Master: {step}", step=adjudication(game, action)))
    if action.verb in _NAMING:
        return cut_to_fit(entries.with_its_verb(game, action))
    return _plain(action.verb) or _answer(game, action)


def steps(game: Position, action: Action) -> tuple[MenuStep, ...]:
    verb = action.verb
    if verb == "gm":
        return cut_to_fit(tr("Grand Master")), _ruling_step(game, action)
    if verb in ("borrow", "repay"):  # They are never on offer together, so a menu joins the two steps.
        if loan := game.thieves[game.actor or 0].loan:
            short, figure = tr("Repay"), number(loan.balance)
        else:
            short, figure = tr("Borrow"), tr("up to {most}", most=game.options["loan_cap"])
        return MenuStep(tr("Fellowship loan"), short), MenuStep(label(game, action), figure)
    if verb not in _NAMING:
        return (_wording(game, action),)
    submenu = _submenu(verb)
    found = [submenu] if submenu else []
    count = sum(other.verb == verb for other in game.legal_actions())
    if count > LONGEST_MENU:
        found.append(cut_to_fit(_group(game, action)))
    last = entries.entry(game, action)
    if count == 1 and verb in _ON_TERRITORY:
        # A menu joins a lone entry to the step before it, which leaves no room for a price.
        last = MenuStep(last.label, words.place(game, action.args[0]))
    return (*found, last)


def _submenu(verb: str) -> MenuStep | None:
    match verb:
        case "pledge":
            return cut_to_fit(tr_in("in a menu", "Pledge"))
        case "surrender":
            return cut_to_fit(tr_in("in a menu", "Surrender"))
        case "buy-back":
            return cut_to_fit(tr("Buy back"))
        case "reclaim":
            return cut_to_fit(tr("Reclaim"))
        case "bail":
            return cut_to_fit(tr("Bail out"))
        case "sell-out":
            return cut_to_fit(tr("Sell out"))
        case "forfeit":
            return cut_to_fit(tr("Give up"))
        case "demand":
            return MenuStep(tr("Duel to buy"), tr("For a sale"))
        case "offer-pledge":
            return MenuStep(tr("Offer a pledge"), tr("Pledge"))
        case "put":
            return cut_to_fit(tr("Put in"))
    return None


def _plain(verb: str) -> MenuStep | None:
    """The actions that are worded alike at every question."""
    match verb:
        case "roll":
            return cut_to_fit(tr("Roll"))
        case "fly":
            return MenuStep(tr("Fly instead of rolling"), tr("Fly"))
        case "wait":
            return MenuStep(tr("Wait here"), tr("Wait"))
        case "escape":
            return MenuStep(tr("Use a key to escape"), tr("Use a key"))
        case "recover":
            price = immortality.HEALING
            return MenuStep(tr("Pay {price} for healing", price=price), tr("Heal {price}", price=price))
        case "borrow":
            return cut_to_fit(tr("Borrow"))
        case "waive":
            return MenuStep(tr("Waive the fee"), tr("Waive"))
        case "confront":
            return MenuStep(tr("Confront: no fee"), tr("Confront"))
        case "disguise":
            return MenuStep(tr("Use a disguise"), tr("Disguise"))
        case "trade":
            return MenuStep(tr("Offer a trade"), tr("Trade"))
        case "wager":
            return MenuStep(tr("Offer a wager"), tr("Wager"))
        case "stake":
            return MenuStep(tr("Duel for a stake"), tr("For a stake"))
        case "tower":
            return MenuStep(tr("Go to the Tower"), tr("The Tower"))
        case "bid":
            return cut_to_fit(tr("Bid"))
        case "bet":
            return cut_to_fit(tr("Bet"))
        case "fate":
            return MenuStep(tr("Draw a Fate card"), tr("Fate"))
        case "news":
            return MenuStep(tr("Roll for News"), tr("News"))
        case "brew":
            return cut_to_fit(tr("Brew"))
    return None


def _answer(game: Position, action: Action) -> MenuStep:
    """The actions whose wording depends on the question. That names the place, so a short form has only the price."""
    match action.verb, game.question:
        case "die", _:
            return cut_to_fit(tr("Die: {face}", face=action.args[0]))
        case "draw", _:
            return cut_to_fit(game.city.cards[action.args[0]].label)
        case "add", _:
            return cut_to_fit(tr("Add {amount}", amount=action.args[0]))
        case "done", money.Sum(_, _, opener, amount):
            return MenuStep(_finished_sum(opener, amount), tr("Done: {amount}", amount=amount))
        case "done", deals.Bundling(asking=True):
            return MenuStep(tr("Done: make the offer"), tr("Make the offer"))
        case "done", deals.Bundling():
            return MenuStep(tr("Done: now what you want"), tr("Now their side"))
        case "repay", turns.Manage(seat) if loan := game.thieves[seat].loan:
            return cut_to_fit(tr("Repay {amount}", amount=loan.balance))
        case "stop", _:
            return _stop(game, action.args[0])
        case "buy", _:
            return _purchase(game, action)
        case "collect", visits.Visitor(fee=fee):
            return cut_to_fit(tr("Collect {fee}", fee=fee))
        case "take-pool", _:
            return MenuStep(tr("Take the pool: {amount}", amount=game.pool), tr("Take {amount}", amount=game.pool))
        case "heal", _:
            price = places.healing_price(game)
            return MenuStep(tr("Heal: {price}", price=price), tr("Heal {price}", price=price))
        case "accept", places.School(spell=spell) if spell:
            return MenuStep(tr("Buy the spell: {price}", price=spell.price), tr("The spell {price}", price=spell.price))
        case "accept", _:
            return cut_to_fit(tr("Accept"))
        case "duel", moskva.Encounter(seat):
            thief = game.thieves[seat]
            if (hers := moskva.her_bonus(game, thief)) is None:
                return MenuStep(tr("Duel Moskva, and lose"), tr("Duel, and lose"))
            bonuses = words.bonuses(moskva.bonus_against(game, thief), hers)
            return MenuStep(tr("Duel Moskva, {bonuses}", bonuses=bonuses), tr("Duel, {bonuses}", bonuses=bonuses))
    return _pass(game)


def _finished_sum(opener: Action, amount: int) -> str:
    if opener is BORROW:
        return tr("Done: a loan of {amount}", amount=amount)
    if opener is BID:
        return tr("Done: a bid of {amount}", amount=amount)
    if opener is BET:
        return tr("Done: a bet of {amount}", amount=amount)
    return tr("Done: a stake of {amount}", amount=amount)


def _stop(game: Position, square: int) -> MenuStep:
    price = places.cure_price(game, square)
    text = tr("Stop at {place}: {price}", place=words.numbered(game, square), price=price)
    if game.city.squares[square].place == "temple":
        return MenuStep(text, tr("Temple {price}", price=price))
    return MenuStep(text, tr("School {price}", price=price))


def _purchase(game: Position, action: Action) -> MenuStep:
    match game.question:
        case places.School():
            card = game.city.cards[action.args[0]]
            return MenuStep(
                f"{card.label}, {number(card.price)}: {cards.meaning(card)}", priced(card.label, card.price)
            )
        case visits.ForSale(_, square, price):
            text = tr("Buy {place}: {price}", place=words.place(game, square), price=price)
        case duels.Spoils(square=square):
            price = game.city.squares[square].value
            text = tr("Buy {place}: {price}", place=words.place(game, square), price=price)
        case _:
            price = TOOTH.price
            text = tr("Buy the tooth: {price}", price=price)
    return MenuStep(text, tr("Buy {price}", price=price))


def _pass(game: Position) -> MenuStep:
    match game.question:
        case visits.Fee(fee=fee):
            return cut_to_fit(tr("Pay {fee}", fee=fee))
        case moves.ShortStop(seat, total):
            square = (game.thieves[seat].square + total) % game.city.size
            return MenuStep(tr("Go on to {place}", place=words.numbered(game, square)), tr("Go on"))
        case deals.Bargain(offer=offer):
            return cut_to_fit(tr("Decline") if offer else tr("No offer"))
        case money.Sum() | deals.Bundling():
            return cut_to_fit(tr("Never mind"))
        case turns.Manage():
            return cut_to_fit(tr("Sit this turn out"))
        case auctions.Auction():
            return cut_to_fit(tr("Drop out"))
        case duels.Force():
            return cut_to_fit(tr("Let them go"))
        case immortality.Cauldron():
            return cut_to_fit(tr("Do not brew"))
    return cut_to_fit(tr("Pass"))


def _ruling_step(game: Position, step: Action) -> MenuStep:
    text = adjudication(game, step)
    match step.args:
        case "spell", level:
            return MenuStep(text, tr("As a level {level} spell", level=level))
        case "by", bonus:
            return MenuStep(text, cards.signed(bonus))
    return cut_to_fit(text)


def party(game: Position, word: str) -> str:
    who = grand_master.PARTIES[word]
    return words.distinct_name(game, who) if who >= 0 else game.name(who)


def adjudication(game: Position, step: Action) -> str:
    match step.args:
        case "transfer", payer:
            return tr("Take money from {payer}", payer=party(game, payer))
        case "to", payee:
            return tr("Give it to {payee}", payee=party(game, payee))
        case "add", note:
            return tr("Add {amount}", amount=note)
        case ("done",):
            return tr("That is the sum")
        case "place", piece:
            return tr("Move {name}", name=party(game, piece))
        case "on", square:
            return tr("To {place}", place=words.numbered(game, square))
        case "bonus", thief:
            return tr("Duel bonus for {name}", name=party(game, thief))
        case "by", amount:
            return tr("{bonus} in duels", bonus=cards.signed(amount))
        case "duels", count:
            return tr_n("For {count} duel", "For {count} duels", count)
        case ("permanent",):
            return tr("For good")
        case "remove", index if game.draft:
            clause = words.clause(game, game.draft.clauses[index - 1])
            return tr("Remove clause {number}: {clause}", number=index, clause=clause)
        case "spell", level:
            price = level * grand_master.PRICE_PER_LEVEL
            return tr("Offer as a level {level} spell: {price}", level=level, price=price)
        case ("enact",):
            return tr("Carry it out")
    return tr("Cancel it all")


def _group(game: Position, action: Action) -> str:
    """Long lists of squares are split by the side of the board."""
    if not isinstance(square := action.args[0], int):
        return tr("Cards")
    side = game.city.size // 4
    first = square - square % side
    return tr("Squares {first}–{last}", first=first, last=first + side - 1)


def likeliest(game: Position) -> list[Action]:
    """The answer that a timeout would take, and then a place to start in each long sub-menu."""
    legal, prompt, question = game.legal_actions(), game.prompt(), game.question
    if question is None or question.by_chance:
        return []
    if isinstance(question, deals.Bundling) and not question.asking:
        return [DONE]  # it only turns to the other side, where "Never mind" would throw the offer away
    if isinstance(question, moves.Flight):
        return sorted(legal, key=lambda landing: moves.distance(game, question.seat, landing.args[0]))[:1]
    cautious = [choice for choice in legal if choice == (prompt.default or prompt.cautious)]
    parting = [choice for choice in legal if choice.verb in ("pledge", "surrender", "forfeit")]
    parting.sort(key=lambda choice: game.city.squares[choice.args[0]].value)
    return list(dict.fromkeys([*cautious, *parting[:1]]))
