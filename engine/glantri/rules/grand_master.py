"""GH24: the Grand Master's adjudications, entered in steps as table actions, so that nobody ever waits for one."""

from typing import Final, NamedTuple

from engine.actions import Action, action
from engine.glantri.board.city import GlantriCard
from engine.glantri.notation import NOTES, Actions
from engine.glantri.position import Position
from engine.glantri.position.holdings import MOSKVA, POOL, TREASURY
from engine.glantri.rules import hands, placements
from engine.glantri.rules.money import transfer
from engine.glantri.text import cards, log, reasons
from engine.layout import SEATS

PRICE_PER_LEVEL: Final = 4_000  # G60
LEVELS: Final = range(1, 10)  # GH23
BONUSES: Final = (-3, -2, -1, 1, 2, 3)
DUELS: Final = range(1, 21)
LARGEST_TRANSFER: Final = 100_000

PARTIES: Final = {colour: seat for seat, colour in enumerate(SEATS)} | {
    "pool": POOL,
    "treasury": TREASURY,
    "moskva": MOSKVA,
}


def gm(*words: str | int) -> Action:
    return action("gm", *words)


class Transfer(NamedTuple):
    payer: int
    payee: int | None = None
    amount: int = 0


class PieceMove(NamedTuple):
    piece: int
    square: int = 0


class Bonus(NamedTuple):
    seat: int
    amount: int = 0
    duels: int = 0
    """0 makes it permanent."""


Clause = Transfer | PieceMove | Bonus


class Ruling(NamedTuple):
    clauses: tuple[Clause, ...] = ()
    open: Clause | None = None
    """The clause that is still being entered."""


class Spell(NamedTuple):
    level: int
    clauses: tuple[Clause, ...]

    @property
    def price(self) -> int:
        return self.level * PRICE_PER_LEVEL


def closers(for_spell: bool) -> Actions:
    """At the School an adjudication is offered as a spell of some level. Between turns it is simply enacted."""
    return tuple(gm("spell", level) for level in LEVELS) if for_spell else (gm("enact"),)


def steps(game: Position, draft: Ruling, for_spell: bool) -> Actions:
    thieves = [SEATS[seat] for seat in sorted(game.playing())]
    purses = (*thieves, "pool", "treasury")
    match draft.open:
        case Transfer(payee=None):
            found = [gm("to", purse) for purse in purses]
        case Transfer(amount=amount):
            found = [gm("add", note) for note in NOTES if amount + note <= LARGEST_TRANSFER]
            if amount:
                found.append(gm("done"))
        case PieceMove():
            found = [gm("on", square) for square in range(game.city.size)]
        case Bonus(amount=0):
            found = [gm("by", amount) for amount in BONUSES]
        case Bonus():
            found = [gm("permanent"), *(gm("duels", count) for count in DUELS)]
        case _:
            found = [gm("transfer", purse) for purse in purses]
            found += [gm("place", piece) for piece in (*thieves, "moskva")]
            found += [gm("bonus", thief) for thief in thieves]
            if draft.clauses or for_spell:
                found += closers(for_spell)
            found += [gm("remove", number) for number in range(1, len(draft.clauses) + 1)]
    return (*found, gm("cancel")) if draft != Ruling() else tuple(found)


def extended(draft: Ruling, step: Action) -> Ruling:
    """The draft after one more step of a clause."""
    clauses = draft.clauses
    match draft.open, step.args:
        case None, ("transfer", payer):
            return Ruling(clauses, Transfer(PARTIES[payer]))
        case Transfer(payer), ("to", payee):
            return Ruling(clauses, Transfer(payer, PARTIES[payee]))
        case Transfer(payer, payee, amount), ("add", note):
            return Ruling(clauses, Transfer(payer, payee, amount + note))
        case Transfer() as clause, ("done",):
            return Ruling((*clauses, clause))
        case None, ("place", piece):
            return Ruling(clauses, PieceMove(PARTIES[piece]))
        case PieceMove(piece), ("on", square):
            return Ruling((*clauses, PieceMove(piece, square)))
        case None, ("bonus", thief):
            return Ruling(clauses, Bonus(PARTIES[thief]))
        case Bonus(seat), ("by", amount):
            return Ruling(clauses, Bonus(seat, amount))
        case Bonus(seat, amount), ("duels", count):
            return Ruling((*clauses, Bonus(seat, amount, count)))
        case Bonus() as bonus, ("permanent",):
            return Ruling((*clauses, bonus))
    raise AssertionError(step)


def _square_of(game: Position, piece: int) -> int:
    return game.moskva if piece == MOSKVA else game.thieves[piece].square


def _move_money(game: Position, payer: int, payee: int, amount: int) -> None:
    """GH24: a transfer is capped at the payer's cash. Everyone has heard the clause, so a shortfall is told too."""
    if payer == payee:
        game.say(log.PAYS_ITSELF, payer)
        return
    held = amount
    if payer != TREASURY:
        held = game.pool if payer == POOL else game.thieves[payer].cash
    if not held:
        game.say(log.HAS_NOTHING_TO_PAY, payer, other=payee)
    elif held < amount:
        game.say(log.FALLS_SHORT, payer, number=held, thing=amount)
    transfer(game, payer, payee, min(amount, held), reasons.RULING)


def enact(game: Position, clauses: tuple[Clause, ...]) -> None:
    for clause in clauses:
        match clause:
            case Transfer(payer, int(payee), amount):
                _move_money(game, payer, payee, amount)
            case PieceMove(piece, square) if square == _square_of(game, piece):
                game.say(log.IS_THERE_ALREADY, piece, square)
            case PieceMove(piece, square) if piece == MOSKVA:
                placements.spell_out(game, MOSKVA, game.moskva, square)
                game.moskva = square
            case PieceMove(seat, square):
                placements.place(game, seat, square)
            case Bonus(seat, amount, duels):
                card = GlantriCard("adjudication", cards.bonus_name(amount), "bonus", amount, duels)
                hands.keep(game.thieves[seat], card)
                game.say(log.RECEIVES_BONUS, seat, thing=card)
