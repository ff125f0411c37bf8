"""Why money changes hands, as the log words it."""

from dataclasses import dataclass
from typing import Final

from engine.glantri.text import _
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
PURCHASE: Final = Reason("{place}", _("{who} pays {number} to {other} for {place}"), cue="claim")
FEE: Final = Reason(_("Fee"), _("{who} pays {number} to {other} for visiting {place}"))
PLEDGE: Final = Reason(
    _("Pledge"),
    _("{who} pays {number} to {other} against {place}, now pledged"),
    by_treasury=_("{who} gets {number} from the treasury against {place}, now pledged"),
)
SURRENDER: Final = Reason(
    _("Surrender"), by_treasury=_("{who} gets {number} from the treasury for surrendering {place}")
)
BUY_BACK: Final = Reason(_("Bought back"), _("{who} pays {number} to {other} to buy back {place}"), cue="claim")
RECLAIM: Final = Reason(_("Reclaimed"), _("{who} pays {number} to {other} to reclaim {place}"), cue="claim")

# Among thieves
TRADE: Final = Reason(_("Trade"), _("{who} pays {number} to {other} in the trade"))
WAGER: Final = Reason(_("Wager"), _("{who} pays {number} to {other} for the wager"))
STAKE: Final = Reason(_("The duel's stake"), _("{who} pays {number} to {other} for the duel"))
BAIL: Final = Reason(_("Bail"), _("{who} pays {number} to {other} as bail"))
INFORMING: Final = Reason(_("Informer's reward"), by_treasury=_("{who} gets {number} from the treasury for informing"))
LAST_CASH: Final = Reason(_("Nothing left"), _("{who} pays {number} to {other} and has nothing left"))

# The Fellowship
INCOME: Final = Reason(_("Income"), by_treasury=_("{who} gets {number} from the treasury for passing {place}"))
TOLL: Final = Reason(_("Traitor's toll"), _("{who} pays {number} to {other} as a traitor's toll"))
LOAN: Final = Reason(_("Loan"), by_treasury=_("{who} borrows {number} from the Fellowship"))
REPAYMENT: Final = Reason(_("Loan repaid"), _("{who} pays {number} to {other} to repay the loan"))
SURPLUS: Final = Reason(
    _("Auction's surplus"), by_treasury=_("{who} gets {number} from the treasury as the auction's surplus")
)

# Places
NEWS: Final = Reason(
    _("News"),
    _("{who} pays {number} to {other} for the news"),
    by_treasury=_("{who} gets {number} from the treasury for the news"),
)
WINNING_BET: Final = Reason(_("Lotto win!"), by_treasury=_("{who} gets {number} from the treasury for a winning bet"))
LOSING_BET: Final = Reason(_("Lotto lost"), _("{who} pays {number} to {other} for a losing bet"))
THE_POOL: Final = Reason(_("Takes the pool"), by_pool=_("{who} gets {number} from the pool at the Temple"))
HEALING: Final = Reason(_("Healing"), _("{who} pays {number} to {other} for healing"))
CURE: Final = Reason(_("A cure"), _("{who} pays {number} to {other} for a cure"))
WARE: Final = Reason("{thing}", _("{who} pays {number} to {other} for {thing}"))
TOOTH: Final = Reason("{thing}", _("{who} pays {number} to {other} for a Star Dragon Tooth"))
SPELL: Final = Reason(_("A spell"), _("{who} pays {number} to {other} for the spell"))
RULING: Final = Reason(
    _("Grand Master's word"),
    _("{who} pays {number} to {other} by the Grand Master's word"),
    by_treasury=_("{who} gets {number} from the treasury by the Grand Master's word"),
    by_pool=_("{who} gets {number} from the pool by the Grand Master's word"),
)
