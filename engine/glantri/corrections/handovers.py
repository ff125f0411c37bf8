"""Corrections of who owns a territory and who holds a card. No money moves.

Whatever the open question takes for granted, such as the lot of an auction or the stake of a wager, cannot change
hands until that question is answered or undone.
"""

from typing import Final

from engine.corrections import Holdable, Ownable, Owner
from engine.glantri.board.city import TOOTH, Effect, GlantriCard
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import FELLOWSHIP, Deed, Held, Offer, PledgeOffer
from engine.glantri.rules import (
    auctions,
    deals,
    debts,
    decks,
    duels,
    hands,
    immortality,
    moskva,
    moves,
    places,
    territory,
    visits,
)
from engine.glantri.rules.money import Sum
from engine.glantri.text import cards, words
from engine.layout import SEATS

KEPT: Final[frozenset[Effect]] = frozenset(("duel", "fly", "free", "nofee", "halfling", "component"))
"""G63: the cards that stay in a hand. All others are spent as they are drawn."""


def open_question(game: Position) -> Question | None:
    """A loan, bid or stake that is being entered leads back to the question at which it was begun."""
    question = game.question
    while isinstance(question, Sum):
        question = question.parent
    return question


# Territory


def ownables(game: Position) -> list[Ownable]:
    if game.actor is None:
        return []
    fixed, found = _fixed_squares(game), []
    for square, deed in zip(game.city.squares, game.deeds, strict=True):
        if square.value and not fixed & (1 << square.number):
            owners = [_owner(game, each) for each in _possible_deeds(game, square.number)]
            found.append(Ownable(str(square.number), _owner(game, deed), tuple(owners)))
    return found


def _owner(game: Position, deed: Deed | None) -> Owner:
    if deed is None:
        return Owner(None)
    if deed.status == "active":
        return Owner(deed.owner, "active")
    with_a_thief = deed.status == "pledged" and deed.holder != FELLOWSHIP
    kind = f"pledged {SEATS[deed.holder]}" if with_a_thief else deed.status
    return Owner(deed.owner, kind, words.status(game, deed))


def _possible_deeds(game: Position, square: int) -> list[Deed | None]:
    """A seizure belongs to its owner's loan (GH19), so a correction can end one but never make one."""
    present, playing = game.deeds[square], sorted(game.playing())
    deeds: list[Deed | None] = [None]
    for seat in playing:
        deeds += [Deed(seat), Deed(seat, "raided")]
        if not _is_being_visited(game, square):  # The fee at pledged territory would be paid unasked.
            deeds += [Deed(seat, "pledged", holder) for holder in _possible_holders(game, seat, present)]
        if present and present.owner == seat and present.status == "seized":
            deeds.append(present)
    return deeds


def _possible_holders(game: Position, seat: int, present: Deed | None) -> list[int]:
    """With whom that thief could have pledged a territory. Its owner or its holder is corrected, one at a time."""
    holders = [FELLOWSHIP] if game.thieves[seat].member else []  # GH17
    if present and present.owner == seat:
        holders += sorted(game.playing())
    if present and present.status == "pledged":
        holders.append(present.holder)
    return [holder for holder in dict.fromkeys(holders) if holder != seat]


def _is_being_visited(game: Position, square: int) -> bool:
    return isinstance(game.question, visits.ForSale | visits.Visitor) and game.question.square == square


def _fixed_squares(game: Position) -> int:
    """The squares that the open question depends on, and those that are waiting to be auctioned, as a mask."""
    fixed, agenda = _squares_at_stake(game), game.agenda
    while agenda:
        _, arguments, agenda = agenda
        for lot in arguments:
            if isinstance(lot, auctions.Lot):
                fixed |= 1 << lot.square
    return fixed


def _squares_at_stake(game: Position) -> int:
    match open_question(game):
        case duels.DuelThrow():  # Colours and home ground have been counted into the bonuses.
            return (1 << game.city.size) - 1
        case auctions.Auction(lot=lot):
            return 1 << lot.square
        case debts.Debt(seat):
            return game.thieves[seat].active
        case moskva.SecondForfeit(seat):
            return game.thieves[seat].withdrawn
        case deals.Bargain(offer=PledgeOffer(square)):
            return 1 << square
        case deals.Bargain(offer=Offer() as offer) | deals.Bundling(offer=offer):
            return offer.mine.squares | offer.yours.squares
        case duels.Force(square=square) | duels.Spoils(square=square):
            return 1 << square
        case visits.ForSale(square=square) if isinstance(game.question, Sum):
            return 1 << square
        case visits.Visitor(square=square) if isinstance(game.question, Sum):
            return _colour_of(game, square)
        case visits.Fee(square=square):
            return _colour_of(game, square)
    return 0


def _colour_of(game: Position, square: int) -> int:
    """G5: a fee that has been worked out depends on every square of its colour."""
    return game.city.colours[game.city.squares[square].colour]


def hand_over_territory(game: Position, square: int, owner: Owner) -> None:
    """A thief who has just landed there is asked afresh, since it may no longer be for sale, or cost another fee."""
    deed = next(deed for deed in _possible_deeds(game, square) if _owner(game, deed) == owner)
    old = game.deeds[square]
    if deed and old and deed.status == old.status == "pledged":
        deed = deed._replace(turn=old.turn)  # G24
    territory.assign(game, square, deed)
    question = game.question
    if isinstance(question, visits.ForSale) and question.square == square:
        game.question = None
        visits.visit_territory(game, question.seat, square)
    elif isinstance(question, visits.Visitor):  # G5: any square of its colour can change the fee.
        game.question = None
        visits.visit_territory(game, question.visitor, question.square)


# Cards


def holdables(game: Position) -> list[Holdable]:
    if game.actor is None:
        return []
    playing = sorted(game.playing())
    seats, found = (None, *playing), []
    for seat in playing:
        for held in game.thieves[seat].cards:
            if not _is_in_use(game, seat, held.card):
                found.append(Holdable(held.card.id, _label(held), seat, seats, _which(held)))
    for card in game.city.cards.values():
        if card.effect in KEPT and is_spare(game, card) and not _is_in_use(game, None, card):
            found.append(Holdable(card.id, card.label, None, seats))
    return list(dict.fromkeys(found))


def _label(held: Held) -> str:
    """The Grand Master's bonuses share a name, so each also says what it does."""
    return f"{held.card.label} ({cards.meaning(*held)})" if held.card.effect == "bonus" else words.held_card(held)


def _which(held: Held) -> str:
    left = str(held.left) if held.left else ""
    return f"{held.card.amount:+} {left}".strip() if held.card.effect == "bonus" else left


def is_spare(game: Position, card: GlantriCard) -> bool:
    """Only Fate runs out."""
    fate = game.city.decks["fate"]
    return card not in fate or game.decks["fate"][fate.index(card)] > 0


def _is_in_use(game: Position, seat: int | None, card: GlantriCard) -> bool:
    """Whether the open question counts on this card's staying in that hand or, for None, outside the hands."""
    match open_question(game):
        case duels.DuelThrow():  # The cards have been counted into the bonuses, and may be the stake.
            return True
        case places.FateOrNews():  # A draw has been offered, so the last card must stay.
            return seat is None and card in game.city.decks["fate"] and sum(game.decks["fate"]) == 1
        case deals.Bargain(answerer, proposer, offer=Offer() as offer):
            return _is_offered(offer, proposer, answerer, seat, card)
        case deals.Bundling(proposer, bargain, offer):
            return _is_offered(offer, proposer, bargain.other, seat, card)
        case moves.Flight(user):
            return seat == user and card.effect == "fly"
        case moves.ShortStop(user):
            return seat == user and card.effect == "halfling"
        case visits.Fee(user):
            return seat == user and card.effect == "nofee"
        case immortality.Citadel():  # GH25: it is for sale only to a thief who has none.
            return card.id == TOOTH.id
        case immortality.Cauldron(user) | immortality.BrewThrow(user):
            return seat == user and card.effect == "component"
    return False


def _is_offered(offer: Offer, proposer: int, answerer: int, seat: int | None, card: GlantriCard) -> bool:
    if seat not in (proposer, answerer):
        return False
    bundle = offer.mine if seat == proposer else offer.yours
    return any(held.card is card for held in bundle.cards)


def hand_over_card(game: Position, holdable: Holdable, taker: int | None) -> None:
    """A Fate card that enters play comes out of Fate, and one that leaves play goes back there."""
    if holdable.seat is None:
        card = game.city.cards[holdable.card]
        held = Held(card, card.uses or card.rounds)
    else:
        giver = game.thieves[holdable.seat]
        held = next(each for each in giver.cards if (each.card.id, _which(each)) == (holdable.card, holdable.which))
        giver.hold(hands.without(giver.cards, (held,)))
    if taker is not None:
        game.thieves[taker].hold((*game.thieves[taker].cards, held))
    if held.card in game.city.decks["fate"] and None in (holdable.seat, taker):
        decks.restock(game, "fate", held.card, +1 if taker is None else -1)
