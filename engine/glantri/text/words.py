"""Phrases that prompts, menus, forms and panels share."""

from engine.colours import colour_word
from engine.glantri.board.city import squares_in
from engine.glantri.position import Position
from engine.glantri.position.holdings import FELLOWSHIP, MOSKVA, POOL, TREASURY, Bundle, Deed, Held, Offer, PledgeOffer
from engine.glantri.rules import duels, grand_master
from engine.glantri.text import cards, tr, tr_in, tr_n
from engine.language import number
from engine.layout import SEATS
from engine.views import listed


def place(game: Position, square: int) -> str:
    return game.city.squares[square].label


def numbered(game: Position, square: int) -> str:
    """For lists of any squares, since several places share a name."""
    return f"{square} {place(game, square)}"


def held_card(held: Held) -> str:
    return f"{held.card.label} ({cards.lifetime(*held)})" if held.left else held.card.label


def status(game: Position, deed: Deed) -> str:
    match deed.status:
        case "active":
            return tr_in("a territory's status", "active")
        case "raided":
            return tr_in("a territory's status", "raided")
        case "seized":
            return tr_in("a territory's status", "seized")
    if deed.holder == FELLOWSHIP:
        return tr_in("a territory's status", "pledged to the Fellowship")
    return tr_in("a territory's status", "pledged to {name}", name=game.names[deed.holder])


def bundle(game: Position, bundle: Bundle) -> str:
    items = [number(bundle.cash)] if bundle.cash else []
    items += [place(game, square) for square in squares_in(bundle.squares)]
    return listed([*items, *map(held_card, bundle.cards)]) or tr_in("an empty side of a deal", "nothing")


def offer(game: Position, proposer: int, offer: Offer | PledgeOffer) -> str:
    """As the other thief hears it."""
    who = game.names[proposer]
    if isinstance(offer, PledgeOffer):
        square = game.city.squares[offer.square]
        if offer.owner == proposer:
            return tr("{who} asks {amount} for a pledge of {place}", who=who, amount=square.half, place=square.label)
        return tr("{who} offers {amount} for a pledge of {place}", who=who, amount=square.half, place=square.label)
    mine, yours = bundle(game, offer.mine), bundle(game, offer.yours)
    if offer.kind == "trade":
        return tr("{who} offers {own} for {wanted}", who=who, own=mine, wanted=yours)
    return tr("{who} wagers {own} against {wanted}", who=who, own=mine, wanted=yours)


def bonuses(yours: int, theirs: int) -> str:
    # Translators: What two duellists add to their dice, as in "+2 to +1".
    return tr("{yours} to {theirs}", yours=cards.signed(yours), theirs=cards.signed(theirs))


def matchup(game: Position, seat: int, rival: int, square: int) -> str:
    """What each would add in a duel there."""
    return bonuses(duels.bonus(game, seat, square), duels.bonus(game, rival, square))


def clause(game: Position, clause: grand_master.Clause) -> str:
    if isinstance(clause, grand_master.Transfer):
        payee = "…" if clause.payee is None else game.name(clause.payee)
        return tr("{amount} from {payer} to {payee}", amount=clause.amount, payer=game.name(clause.payer), payee=payee)
    if isinstance(clause, grand_master.PieceMove):
        return tr("{who} to {place}", who=game.name(clause.piece), place=numbered(game, clause.square))
    who, bonus = game.name(clause.seat), cards.signed(clause.amount)
    if not clause.duels:
        return tr("{who} {bonus} in every duel", who=who, bonus=bonus)
    return tr_n("{who} {bonus} for {count} duel", "{who} {bonus} for {count} duels", clause.duels, who=who, bonus=bonus)


def clauses(game: Position, clauses: tuple[grand_master.Clause, ...]) -> str:
    return "; ".join(clause(game, each) for each in clauses)


def distinct_name(game: Position, seat: int) -> str:
    """A thief's name in a list of payers or pieces, with the colour if another party is called the same."""
    name = game.names[seat]
    taken = any(name.casefold() == game.name(party).casefold() for party in (MOSKVA, POOL, TREASURY))
    return f"{name} ({colour_word(SEATS[seat])})" if taken else name
