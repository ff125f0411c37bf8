"""The lines of the game log, which the rules tell with `Position.say`. Those of payments are in `reasons`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from engine.glantri.board.city import Deck, GlantriCard
from engine.glantri.text import _, cards, tr, tr_n
from engine.views import Cue, Line


@dataclass(frozen=True)
class Message:
    """The wording of one line, in English. `text` and `short` may use {who}, {other}, {place}, {number} and {thing}.

    The fields up to `echo` mean what they do in `engine.views.Line`.
    """

    text: str
    short: str
    cue: Cue | None = None
    beat: bool = False
    echo: bool = False
    places: Mapping[str, object] = field(default_factory=dict)
    """What fills any further places."""

    def worded(self, **places: object) -> tuple[str, str]:
        """The text and the headline, in the current language."""
        return tr(self.text, **places, **self.places), tr(self.short, **places, **self.places)


# The opening
STARTS_ON: Final = Message(_("{who} starts on {number}, {place}"), "{place}", "move")
TURN_ORDER: Final = Message(_("Turn order: {thing}"), _("Goes first"), "round")

# Turns
GOES_AGAIN: Final = Message(_("{who} goes again"), _("Doubles: go again"))
WAITS: Final = Message(_("{who} waits on {place}"), _("Waits"))
SITS_IN_TOWER: Final = Message(_("{who} sits out a turn in the Tower"), _("Sits in the Tower"), echo=True)
TOO_HURT: Final = Message(_("{who} is too hurt to move"), _("Too hurt to move"), echo=True)

# Visits
DOES_NOT_BUY: Final = Message(_("{who} does not buy {place}"), _("Does not buy"), echo=True)
WAIVES_FEE: Final = Message(_("{who} waives {other}'s fee"), _("Waives the fee"))
CONFRONTS: Final = Message(_("{who} confronts {other} at {place}"), _("Confrontation"), "duel")
PAYS_NO_FEE: Final = Message(_("{who} pays no fee at {place}"), _("No fee"))
CANNOT_AFFORD: Final = Message(
    _("{who} cannot afford {place}: it costs {number}, and they have {thing}"), _("Cannot afford it")
)

# Territory
LOSES_TO_BUYER: Final = Message(_("{who} loses {place} to {other}"), _("Territory lost"), "loss")
FORFEITS: Final = Message(_("{who} loses {place}; it is for sale again"), _("Territory lost"), "loss")
KEEPS_PLEDGE: Final = Message(_("{who} keeps {place}, pledged by {other}"), "{place}", "claim")

# Auctions
AUCTION_OPENS: Final = Message(_("{place} is up for auction"), _("Auction"), "card")
UNSOLD_AND_LOST: Final = Message(
    _("Nobody bids; {who} loses {place}, and it is unowned"), _("No bids: territory lost"), "loss"
)
UNSOLD: Final = Message(_("Nobody bids; {place} is unowned"), _("Nobody bids"))
DROPS_OUT: Final = Message(_("{who} drops out"), _("Drops out"), echo=True)
BIDS: Final = Message(_("{who} bids {number} for {place}"), _("Bids {number}"))

# Deals
DECLINES_OFFER: Final = Message(_("{who} declines the offer"), _("Declines"), echo=True)
MAKES_NO_OFFER: Final = Message(_("{who} makes no offer"), _("No offer"), echo=True)
ACCEPTS_OFFER: Final = Message(_("{who} accepts {other}'s offer"), _("It's a deal"))
GETS_TERRITORY: Final = Message(_("{who} gets {place} from {other}"), "{place}", "claim")
OFFERS: Final = {
    "trade": Message("{thing}", _("Offers a trade")),
    "wager": Message("{thing}", _("Offers a wager")),
    "pledge": Message("{thing}", _("Offers a pledge")),
}

# Duels
DUEL_DRAWN: Final = Message(_("The duel is a draw"), _("A draw"))
DUELS_FOR_STAKE: Final = Message(_("{who} duels {other} for {number}"), _("Duel for {number}"), "duel")
LETS_GO: Final = Message(_("{who} lets {other} go"), _("No duel"), echo=True)
DUELS_FOR_SALE: Final = Message(_("{who} duels {other} for the sale of {place}"), _("Duel for a sale"), "duel")
LEAVES_SPOILS: Final = Message(_("{who} leaves {place} to {other}"), _("Does not buy"), echo=True)
WINS_DUEL: Final = Message(_("{who} beats {other}"), _("Wins the duel"), "duel")
MOSKVA_WINS_DUEL: Final = Message(_("{who} beats {other}"), _("Moskva wins"), "duel")

# Debts
CANNOT_PAY: Final = Message(_("{who} cannot raise the {number} owed to {other}"), _("Cannot pay {number}"))
PLEDGE_PASSES_ON: Final = Message(_("{who}'s pledge of {place} passes to the Fellowship"), _("Pledge passes on"))
IS_OUT: Final = Message(_("{who} is out of the game"), _("Broke, and out"), "bankruptcy")

# The Fellowship
SEIZURE_RETURNED: Final = Message(_("The Fellowship returns {place} to {who}"), _("Territory returned"), "claim")
INTEREST_ADDED: Final = Message(_("With interest, {who} owes the Fellowship {number}"), _("Loan is now {number}"))
TERRITORY_SEIZED: Final = Message(_("The Fellowship seizes {place} from {who}"), _("Territory seized"), "loss")
DEBT_REDUCED: Final = Message(_("{who} now owes the Fellowship {number}"), _("Loan is now {number}"))
LOAN_CANCELLED: Final = Message(_("{who} has nothing left to seize; the loan is cancelled"), _("Loan cancelled"))
EXPELLED: Final = Message(_("{who} is expelled from the Fellowship"), _("Expelled!"), "loss")

# Moskva
RAIDED: Final = Message(_("Moskva raids {who}'s {place}"), _("Raided by Moskva"), "loss", beat=True)
MOSKVA_RESTORES: Final = Message(_("Moskva gives {place} back to {who}"), _("Territory returned"), "claim", beat=True)
MOSKVA_TAKES: Final = Message(
    _("Moskva takes {place} from {who}; it is for sale again"), _("Moskva takes it"), "loss", beat=True
)
CORNERED: Final = Message(_("Moskva corners {who}"), _("Cornered by Moskva"), "duel", beat=True)
RUNS_INTO_MOSKVA: Final = Message(_("{who} runs into Moskva"), _("Runs into Moskva"), "duel")
CANNOT_BEAT_MOSKVA: Final = Message(_("{who} cannot beat Moskva at {place}"), _("Moskva wins"))
SELLS_OUT: Final = Message(_("{who} sells out {other}"), _("Turns informer"), "duel")
WITHDRAWS: Final = Message(_("{who} withdraws from {place}"), _("Withdraws"), "loss")

# The Tower
LOCKED_UP: Final = Message(_("{who} is locked in the Tower for {number} turns"), _("Locked in the Tower"), "prison")
RELEASED: Final = Message(_("{who} is free again"), _("Free again"))

# Places
DOES_NOT_PLAY: Final = Message(_("{who} does not play"), _("Does not play"), echo=True)
BETS: Final = Message(_("{who} bets {number}"), _("Bets {number}"))
LOTTO_ROLL: Final = Message(_("{who} rolls {number}"), _("Lotto"), "throw")
POOL_IS_EMPTY: Final = Message(_("{who} finds the pool empty"), _("The pool is empty"))
BUYS_NOTHING: Final = Message(_("{who} buys nothing at the School"), _("Buys nothing"), echo=True)
ROLLS_GOOD_NEWS: Final = Message(_("{who} rolls {number}: Good News"), _("Good News"), "throw")
ROLLS_BAD_NEWS: Final = Message(_("{who} rolls {number}: Bad News"), _("Bad News"), "throw")

# Cards
GETS_CARD: Final = Message(_("{who} gets {thing} from {other}"), "{thing}", "card")
CARD_WEARS_OFF: Final = Message(_("{who}'s {thing} wears off"), _("A card wears off"))
USES_CARD: Final = Message(_("{who} uses {thing}"), "{thing}", "card")
IS_CURED: Final = Message(_("{who} is cured of {thing}"), _("Cured"), "card")

# Immortality
FINDS_CRYSTAL: Final = Message(_("{who} finds a blue crystal"), _("A blue crystal"), "card")
CANNOT_AFFORD_TOOTH: Final = Message(_("{who} cannot afford a tooth: it costs {number}"), _("Cannot afford a tooth"))
DECLINES_TOOTH: Final = Message(_("{who} does not buy a tooth"), _("Does not buy"), echo=True)
DOES_NOT_BREW: Final = Message(_("{who} does not brew"), _("Does not brew"))
BREWS: Final = Message(_("{who} brews, and rolls {number}"), _("The brew"), "throw")
BREW_EXPLODES: Final = Message(
    _("It explodes! {who} loses the components and needs {number} of healing"), _("It explodes!"), "loss"
)

# The Grand Master
PAYS_ITSELF: Final = Message(_("{who} is both payer and payee, so no money moves"), _("No money moves"))
HAS_NOTHING_TO_PAY: Final = Message(_("{who} has nothing, so no money moves to {other}"), _("No money moves"))
FALLS_SHORT: Final = Message(_("{who} has only {number} of the {thing}"), _("Falls short"))
IS_THERE_ALREADY: Final = Message(_("{who} is on {place} already"), _("Nothing moves"))
RECEIVES_BONUS: Final = Message(_("{who} receives the {thing}"), "{thing}", "card")
SPELL_OFFERED: Final = Message(
    _("The Grand Master offers {who} a level {number} spell"), _("A level {number} spell"), "card"
)
CLAUSE_NOTED: Final = Message(_("The Grand Master notes: {thing}"), _("Clause noted"))
CLAUSE_STRUCK_OUT: Final = Message(_("The Grand Master strikes out: {thing}"), _("Clause struck out"))
RULING_ENACTED: Final = Message(_("The Grand Master adjudicates"), _("The Grand Master rules"))
RULING_CANCELLED: Final = Message(_("The Grand Master starts afresh"), _("Ruling cancelled"))
RULING_DROPPED: Final = Message(
    _("Play goes on, so the Grand Master's unfinished ruling is dropped"), _("Ruling dropped")
)
CLAUSES_DROPPED: Final = Message(
    _("Play goes on, so the Grand Master's unfinished ruling is dropped: {thing}"), _("Ruling dropped")
)

# Corrections
NOT_LOCKED_UP: Final = Message(
    _("{who} is not locked up. For a prisoner, correct the sentence too"), _("Not locked up")
)


def two_dice(first: int, second: int, by_moskva: bool) -> Message:
    if first == second:
        text = _("{who} rolls {first} + {second}, a double")
        short = _("Moskva rolls a double") if by_moskva else _("Rolls a double")
    else:
        text = _("{who} rolls {first} + {second}")
        short = _("Moskva rolls {total}") if by_moskva else _("Rolls {total}")
    return Message(text, short, "throw", by_moskva, places={"first": first, "second": second, "total": first + second})


def duel_throw(face: int, bonus: int, by_moskva: bool) -> Message:
    result = f"{face} {'+' if bonus > 0 else '−'} {abs(bonus)} = {face + bonus}" if bonus else str(face)
    short = _("Moskva: {result}") if by_moskva else _("Duel: {result}")
    return Message(_("{who} duels with {result}"), short, "throw", by_moskva, places={"result": result})


def move(origin: int, square: int, beat: bool) -> Message:
    places = {"origin": origin, "square": square}
    return Message("{who}: {origin} → {square}, {place}", "{place}", "move", beat, places=places)


def draws(card: GlantriCard, deck: Deck) -> Message:
    """A Fate card is kept, so its line says what it does. What a News card does is told by the lines after it."""
    if deck == "fate":
        return Message(_("{who} draws {thing}: {effect}"), "{thing}", "card", places={"effect": cards.meaning(card)})
    return Message(_("{who} draws {thing}"), "{thing}", "card")


def freed_by_correction(name: str, seat: int, turns: int) -> Line:
    text = tr_n(
        "{who} is out of the Tower and free, with {count} turn unserved",
        "{who} is out of the Tower and free, with {count} turns unserved",
        turns,
        who=name,
    )
    return Line(text, seat, short=tr("Free again"))
