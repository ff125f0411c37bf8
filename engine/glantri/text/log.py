"""The lines of the game log, which the rules tell with `Position.say`. Those of payments are in `reasons`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from engine.glantri.board.city import Deck, GlantriCard
from engine.glantri.text import CATALOGUE, cards, to_translate, tr, tr_n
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
        places.update(self.places)
        return CATALOGUE.tr(self.text, **places), CATALOGUE.tr(self.short, **places)


# The opening
STARTS_ON: Final = Message(to_translate("{who} starts on {number}, {place}"), "{place}", "move")
TURN_ORDER: Final = Message(to_translate("Turn order: {thing}"), to_translate("Goes first"), "round")

# Turns
GOES_AGAIN: Final = Message(to_translate("{who} goes again"), to_translate("Doubles: go again"))
WAITS: Final = Message(to_translate("{who} waits on {place}"), to_translate("Waits"))
SITS_IN_TOWER: Final = Message(
    to_translate("{who} sits out a turn in the Tower"), to_translate("Sits in the Tower"), echo=True
)
TOO_HURT: Final = Message(to_translate("{who} is too hurt to move"), to_translate("Too hurt to move"), echo=True)

# Visits
DOES_NOT_BUY: Final = Message(to_translate("{who} does not buy {place}"), to_translate("Does not buy"), echo=True)
WAIVES_FEE: Final = Message(to_translate("{who} waives {other}'s fee"), to_translate("Waives the fee"))
CONFRONTS: Final = Message(to_translate("{who} confronts {other} at {place}"), to_translate("Confrontation"), "duel")
PAYS_NO_FEE: Final = Message(to_translate("{who} pays no fee at {place}"), to_translate("No fee"))
CANNOT_AFFORD: Final = Message(
    to_translate("{who} cannot afford {place}: it costs {number}, and they have {thing}"),
    to_translate("Cannot afford it"),
)

# Territory
LOSES_TO_BUYER: Final = Message(to_translate("{who} loses {place} to {other}"), to_translate("Territory lost"), "loss")
FORFEITS: Final = Message(
    to_translate("{who} loses {place}; it is for sale again"), to_translate("Territory lost"), "loss"
)
KEEPS_PLEDGE: Final = Message(to_translate("{who} keeps {place}, pledged by {other}"), "{place}", "claim")

# Auctions
AUCTION_OPENS: Final = Message(to_translate("{place} is up for auction"), to_translate("Auction"), "card")
UNSOLD_AND_LOST: Final = Message(
    to_translate("Nobody bids; {who} loses {place}, and it is unowned"), to_translate("No bids: territory lost"), "loss"
)
UNSOLD: Final = Message(to_translate("Nobody bids; {place} is unowned"), to_translate("Nobody bids"))
DROPS_OUT: Final = Message(to_translate("{who} drops out"), to_translate("Drops out"), echo=True)
BIDS: Final = Message(to_translate("{who} bids {number} for {place}"), to_translate("Bids {number}"))

# Deals
DECLINES_OFFER: Final = Message(to_translate("{who} declines the offer"), to_translate("Declines"), echo=True)
MAKES_NO_OFFER: Final = Message(to_translate("{who} makes no offer"), to_translate("No offer"), echo=True)
ACCEPTS_OFFER: Final = Message(to_translate("{who} accepts {other}'s offer"), to_translate("It's a deal"))
GETS_TERRITORY: Final = Message(to_translate("{who} gets {place} from {other}"), "{place}", "claim")
OFFERS: Final = {
    "trade": Message("{thing}", to_translate("Offers a trade")),
    "wager": Message("{thing}", to_translate("Offers a wager")),
    "pledge": Message("{thing}", to_translate("Offers a pledge")),
}

# Duels
DUEL_DRAWN: Final = Message(to_translate("The duel is a draw"), to_translate("A draw"))
DUELS_FOR_STAKE: Final = Message(
    to_translate("{who} duels {other} for {number}"), to_translate("Duel for {number}"), "duel"
)
LETS_GO: Final = Message(to_translate("{who} lets {other} go"), to_translate("No duel"), echo=True)
DUELS_FOR_SALE: Final = Message(
    to_translate("{who} duels {other} for the sale of {place}"), to_translate("Duel for a sale"), "duel"
)
LEAVES_SPOILS: Final = Message(to_translate("{who} leaves {place} to {other}"), to_translate("Does not buy"), echo=True)
WINS_DUEL: Final = Message(to_translate("{who} beats {other}"), to_translate("Wins the duel"), "duel")
MOSKVA_WINS_DUEL: Final = Message(to_translate("{who} beats {other}"), to_translate("Moskva wins"), "duel")

# Debts
CANNOT_PAY: Final = Message(
    to_translate("{who} cannot raise the {number} owed to {other}"), to_translate("Cannot pay {number}")
)
PLEDGE_PASSES_ON: Final = Message(
    to_translate("{who}'s pledge of {place} passes to the Fellowship"), to_translate("Pledge passes on")
)
IS_OUT: Final = Message(to_translate("{who} is out of the game"), to_translate("Broke, and out"), "bankruptcy")

# The Fellowship
SEIZURE_RETURNED: Final = Message(
    to_translate("The Fellowship returns {place} to {who}"), to_translate("Territory returned"), "claim"
)
INTEREST_ADDED: Final = Message(
    to_translate("With interest, {who} owes the Fellowship {number}"), to_translate("Loan is now {number}")
)
TERRITORY_SEIZED: Final = Message(
    to_translate("The Fellowship seizes {place} from {who}"), to_translate("Territory seized"), "loss"
)
DEBT_REDUCED: Final = Message(
    to_translate("{who} now owes the Fellowship {number}"), to_translate("Loan is now {number}")
)
LOAN_CANCELLED: Final = Message(
    to_translate("{who} has nothing left to seize; the loan is cancelled"), to_translate("Loan cancelled")
)
EXPELLED: Final = Message(to_translate("{who} is expelled from the Fellowship"), to_translate("Expelled!"), "loss")

# Moskva
RAIDED: Final = Message(
    to_translate("Moskva raids {who}'s {place}"), to_translate("Raided by Moskva"), "loss", beat=True
)
MOSKVA_RESTORES: Final = Message(
    to_translate("Moskva gives {place} back to {who}"), to_translate("Territory returned"), "claim", beat=True
)
MOSKVA_TAKES: Final = Message(
    to_translate("Moskva takes {place} from {who}; it is for sale again"),
    to_translate("Moskva takes it"),
    "loss",
    beat=True,
)
CORNERED: Final = Message(to_translate("Moskva corners {who}"), to_translate("Cornered by Moskva"), "duel", beat=True)
RUNS_INTO_MOSKVA: Final = Message(to_translate("{who} runs into Moskva"), to_translate("Runs into Moskva"), "duel")
CANNOT_BEAT_MOSKVA: Final = Message(to_translate("{who} cannot beat Moskva at {place}"), to_translate("Moskva wins"))
SELLS_OUT: Final = Message(to_translate("{who} sells out {other}"), to_translate("Turns informer"), "duel")
WITHDRAWS: Final = Message(to_translate("{who} withdraws from {place}"), to_translate("Withdraws"), "loss")

# The Tower
LOCKED_UP: Final = Message(
    to_translate("{who} is locked in the Tower for {number} turns"), to_translate("Locked in the Tower"), "prison"
)
RELEASED: Final = Message(to_translate("{who} is free again"), to_translate("Free again"))

# Places
DOES_NOT_PLAY: Final = Message(to_translate("{who} does not play"), to_translate("Does not play"), echo=True)
BETS: Final = Message(to_translate("{who} bets {number}"), to_translate("Bets {number}"))
LOTTO_ROLL: Final = Message(to_translate("{who} rolls {number}"), to_translate("Lotto"), "throw")
POOL_IS_EMPTY: Final = Message(to_translate("{who} finds the pool empty"), to_translate("The pool is empty"))
BUYS_NOTHING: Final = Message(to_translate("{who} buys nothing at the School"), to_translate("Buys nothing"), echo=True)
ROLLS_GOOD_NEWS: Final = Message(to_translate("{who} rolls {number}: Good News"), to_translate("Good News"), "throw")
ROLLS_BAD_NEWS: Final = Message(to_translate("{who} rolls {number}: Bad News"), to_translate("Bad News"), "throw")

# Cards
GETS_CARD: Final = Message(to_translate("{who} gets {thing} from {other}"), "{thing}", "card")
CARD_WEARS_OFF: Final = Message(to_translate("{who}'s {thing} wears off"), to_translate("A card wears off"))
USES_CARD: Final = Message(to_translate("{who} uses {thing}"), "{thing}", "card")
IS_CURED: Final = Message(to_translate("{who} is cured of {thing}"), to_translate("Cured"), "card")

# Immortality
FINDS_CRYSTAL: Final = Message(to_translate("{who} finds a blue crystal"), to_translate("A blue crystal"), "card")
CANNOT_AFFORD_TOOTH: Final = Message(
    to_translate("{who} cannot afford a tooth: it costs {number}"), to_translate("Cannot afford a tooth")
)
DECLINES_TOOTH: Final = Message(to_translate("{who} does not buy a tooth"), to_translate("Does not buy"), echo=True)
DOES_NOT_BREW: Final = Message(to_translate("{who} does not brew"), to_translate("Does not brew"))
BREWS: Final = Message(to_translate("{who} brews, and rolls {number}"), to_translate("The brew"), "throw")
BREW_EXPLODES: Final = Message(
    to_translate("It explodes! {who} loses the components and needs {number} of healing"),
    to_translate("It explodes!"),
    "loss",
)

# The Grand Master
PAYS_ITSELF: Final = Message(
    to_translate("{who} is both payer and payee, so no money moves"), to_translate("No money moves")
)
HAS_NOTHING_TO_PAY: Final = Message(
    to_translate("{who} has nothing, so no money moves to {other}"), to_translate("No money moves")
)
FALLS_SHORT: Final = Message(to_translate("{who} has only {number} of the {thing}"), to_translate("Falls short"))
IS_THERE_ALREADY: Final = Message(to_translate("{who} is on {place} already"), to_translate("Nothing moves"))
RECEIVES_BONUS: Final = Message(to_translate("{who} receives the {thing}"), "{thing}", "card")
SPELL_OFFERED: Final = Message(
    to_translate("The Grand Master offers {who} a level {number} spell"), to_translate("A level {number} spell"), "card"
)
CLAUSE_NOTED: Final = Message(to_translate("The Grand Master notes: {thing}"), to_translate("Clause noted"))
CLAUSE_STRUCK_OUT: Final = Message(
    to_translate("The Grand Master strikes out: {thing}"), to_translate("Clause struck out")
)
RULING_ENACTED: Final = Message(to_translate("The Grand Master adjudicates"), to_translate("The Grand Master rules"))
RULING_CANCELLED: Final = Message(to_translate("The Grand Master starts afresh"), to_translate("Ruling cancelled"))
RULING_DROPPED: Final = Message(
    to_translate("Play goes on, so the Grand Master's unfinished ruling is dropped"), to_translate("Ruling dropped")
)
CLAUSES_DROPPED: Final = Message(
    to_translate("Play goes on, so the Grand Master's unfinished ruling is dropped: {thing}"),
    to_translate("Ruling dropped"),
)

# Corrections
NOT_LOCKED_UP: Final = Message(
    to_translate("{who} is not locked up. For a prisoner, correct the sentence too"), to_translate("Not locked up")
)


def two_dice(first: int, second: int, by_moskva: bool) -> Message:
    if first == second:
        text = to_translate("{who} rolls {first} + {second}, a double")
        short = to_translate("Moskva rolls a double") if by_moskva else to_translate("Rolls a double")
    else:
        text = to_translate("{who} rolls {first} + {second}")
        short = to_translate("Moskva rolls {total}") if by_moskva else to_translate("Rolls {total}")
    return Message(text, short, "throw", by_moskva, places={"first": first, "second": second, "total": first + second})


def duel_throw(face: int, bonus: int, by_moskva: bool) -> Message:
    result = f"{face} {'+' if bonus > 0 else '−'} {abs(bonus)} = {face + bonus}" if bonus else str(face)
    short = to_translate("Moskva: {result}") if by_moskva else to_translate("Duel: {result}")
    return Message(to_translate("{who} duels with {result}"), short, "throw", by_moskva, places={"result": result})


def move(origin: int, square: int, beat: bool) -> Message:
    places = {"origin": origin, "square": square}
    return Message("{who}: {origin} → {square}, {place}", "{place}", "move", beat, places=places)


def draws(card: GlantriCard, deck: Deck) -> Message:
    """A Fate card is kept, so its line says what it does. What a News card does is told by the lines after it."""
    if deck == "fate":
        return Message(
            to_translate("{who} draws {thing}: {effect}"), "{thing}", "card", places={"effect": cards.meaning(card)}
        )
    return Message(to_translate("{who} draws {thing}"), "{thing}", "card")


def freed_by_correction(name: str, seat: int, turns: int) -> Line:
    text = tr_n(
        "{who} is out of the Tower and free, with {count} turn unserved",
        "{who} is out of the Tower and free, with {count} turns unserved",
        turns,
        who=name,
    )
    return Line(text, seat, short=tr("Free again"))
