"""Why money changes hands, as the log words it."""

from dataclasses import dataclass
from typing import Final

from engine.glantri.text import to_translate
from engine.glantri.text.log import Message
from engine.views import Cue


@dataclass(frozen=True)
class Reason:
    """A headline, and a sentence for each kind of payer that there can be. All have the places of a `Message`."""

    short: str
    by_thief: str = ""
    """{who} pays, and {other} is paid."""
    by_treasury: str = ""
    by_pool: str = ""
    """In these two, {who} is paid."""
    cue: Cue | None = None
    """Without one, the payment is a gain or a loss."""

    def paid(self) -> Message:
        return Message(self.by_thief, self.short, self.cue or "loss")

    def received(self, from_pool: bool) -> Message:
        return Message(self.by_pool if from_pool else self.by_treasury, self.short, self.cue or "gain")


# Territory
PURCHASE: Final = Reason("{place}", to_translate("{who} pays {number} to {other} for {place}"), cue="claim")
FEE: Final = Reason(to_translate("Fee"), to_translate("{who} pays {number} to {other} for visiting {place}"))
PLEDGE: Final = Reason(
    to_translate("Pledge"),
    to_translate("{who} pays {number} to {other} against {place}, now pledged"),
    by_treasury=to_translate("{who} gets {number} from the treasury against {place}, now pledged"),
)
SURRENDER: Final = Reason(
    to_translate("Surrender"),
    by_treasury=to_translate("{who} gets {number} from the treasury for surrendering {place}"),
)
BUY_BACK: Final = Reason(
    to_translate("Bought back"), to_translate("{who} pays {number} to {other} to buy back {place}"), cue="claim"
)
RECLAIM: Final = Reason(
    to_translate("Reclaimed"), to_translate("{who} pays {number} to {other} to reclaim {place}"), cue="claim"
)

# Among thieves
TRADE: Final = Reason(to_translate("Trade"), to_translate("{who} pays {number} to {other} in the trade"))
WAGER: Final = Reason(to_translate("Wager"), to_translate("{who} pays {number} to {other} for the wager"))
STAKE: Final = Reason(to_translate("The duel's stake"), to_translate("{who} pays {number} to {other} for the duel"))
BAIL: Final = Reason(to_translate("Bail"), to_translate("{who} pays {number} to {other} as bail"))
INFORMING: Final = Reason(
    to_translate("Informer's reward"), by_treasury=to_translate("{who} gets {number} from the treasury for informing")
)
LAST_CASH: Final = Reason(
    to_translate("Nothing left"), to_translate("{who} pays {number} to {other} and has nothing left")
)

# The Fellowship
INCOME: Final = Reason(
    to_translate("Income"), by_treasury=to_translate("{who} gets {number} from the treasury for passing {place}")
)
TOLL: Final = Reason(to_translate("Traitor's toll"), to_translate("{who} pays {number} to {other} as a traitor's toll"))
LOAN: Final = Reason(to_translate("Loan"), by_treasury=to_translate("{who} borrows {number} from the Fellowship"))
REPAYMENT: Final = Reason(to_translate("Loan repaid"), to_translate("{who} pays {number} to {other} to repay the loan"))
SURPLUS: Final = Reason(
    to_translate("Auction's surplus"),
    by_treasury=to_translate("{who} gets {number} from the treasury as the auction's surplus"),
)

# Places
NEWS: Final = Reason(
    to_translate("News"),
    to_translate("{who} pays {number} to {other} for the news"),
    by_treasury=to_translate("{who} gets {number} from the treasury for the news"),
)
WINNING_BET: Final = Reason(
    to_translate("Lotto win!"), by_treasury=to_translate("{who} gets {number} from the treasury for a winning bet")
)
LOSING_BET: Final = Reason(to_translate("Lotto lost"), to_translate("{who} pays {number} to {other} for a losing bet"))
THE_POOL: Final = Reason(
    to_translate("Takes the pool"), by_pool=to_translate("{who} gets {number} from the pool at the Temple")
)
HEALING: Final = Reason(to_translate("Healing"), to_translate("{who} pays {number} to {other} for healing"))
CURE: Final = Reason(to_translate("A cure"), to_translate("{who} pays {number} to {other} for a cure"))
WARE: Final = Reason("{thing}", to_translate("{who} pays {number} to {other} for {thing}"))
TOOTH: Final = Reason("{thing}", to_translate("{who} pays {number} to {other} for a Star Dragon Tooth"))
SPELL: Final = Reason(to_translate("A spell"), to_translate("{who} pays {number} to {other} for the spell"))
RULING: Final = Reason(
    to_translate("Grand Master's word"),
    to_translate("{who} pays {number} to {other} by the Grand Master's word"),
    by_treasury=to_translate("{who} gets {number} from the treasury by the Grand Master's word"),
    by_pool=to_translate("{who} gets {number} from the pool by the Grand Master's word"),
)
