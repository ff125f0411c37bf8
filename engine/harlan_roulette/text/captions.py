"""What each choice does, in the few words that go on its button."""

from engine.actions import Action
from engine.harlan_roulette import notation
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr, tr_n
from engine.views import Caption


def caption(game: Position, action: Action) -> Caption | None:
    match action:
        case notation.PROTECTION:
            return _income(game, terms.PROTECTED_INCOME)
        case notation.PURCHASE | notation.SAFE_HOUSE:
            return _income(game, terms.BOUGHT_INCOME)
        case notation.ROB:
            needed, takes = min(terms.ROBBERY_TAKE), terms.ROBBERY_TAKE.values()
            text = tr(
                "Roll {needed} or more for ${least} to ${most}, or go to jail",
                needed=needed,
                least=min(takes),
                most=max(takes),
            )
            return Caption(text, tr("{needed} or more pays, or jail", needed=needed))
        case notation.TURF_WAR if game.mover.crew_cost():
            return _turf_war_with_hiring(terms.CREW - game.mover.helpers)
        case notation.REPO | notation.TURF_WAR:
            text = tr("Outroll them and they lose it; fail and you are sent off")
            return Caption(text, tr("Outroll them: they lose it"))
        case notation.RECRUIT:
            text = tr("It takes {crew} to protect a business", crew=terms.CREW)
            return Caption(text, tr("It takes {crew} to protect", crew=terms.CREW))
    return None


def _turf_war_with_hiring(missing: int) -> Caption:
    """HH4: the button shows a price, which is for the missing crew and not for the fight."""
    text = tr_n(
        "The price hires the crew member that you lack. Outroll them and they lose it; fail and you are jailed",
        "The price hires the {count} crew that you lack. Outroll them and they lose it; fail and you are jailed",
        missing,
    )
    return Caption(text, tr_n("Hire {count} more, outroll them", "Hire {count} crew, outroll them", missing))


def _income(game: Position, amount: int) -> Caption:
    """HH7: a business that the mover protects already keeps its clock."""
    square, every = game.mover.square, terms.PAYDAY_EVERY
    first = game.next_payday(square) if square in game.holdings else game.round + every
    if first > game.last_round:
        return Caption(tr("The game ends before it pays"), tr("Too late to pay"))
    return Caption(
        tr("Pays you ${amount} every {goes} goes", amount=amount, goes=every),
        tr("Pays ${amount} every {goes} goes", amount=amount, goes=every),
    )
