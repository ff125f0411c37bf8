"""Cards in a player's words."""

from typing import Final

from engine.glantri.board.city import GlantriCard
from engine.glantri.text import tr, tr_later, tr_n

_BLESSING: Final = tr_later("Grand Master's blessing")
_CURSE: Final = tr_later("Grand Master's curse")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def bonus_name(amount: int) -> str:
    """The `name` of the card that holds a duel bonus from the Grand Master. Like any card's, it is in English."""
    return _BLESSING if amount > 0 else _CURSE


def effect(card: GlantriCard) -> str:
    match card.effect:
        case "gain":
            return tr("gain {amount}", amount=card.amount)
        case "each":
            return tr("every other thief pays you {amount}", amount=card.amount)
        case "pay":
            return tr("pay {amount} into the pool", amount=card.amount)
        case "levy":
            return tr("pay {amount} into the pool for each active territory", amount=card.amount)
        case "jail":
            return tr("go to the Tower")
        case "cure":
            return tr("lifts every curse")
        case "duel" | "bonus":
            return tr("{bonus} in duels", bonus=signed(card.amount))
        case "fly":
            return tr("fly instead of rolling")
        case "free":
            return tr("opens the Tower")
        case "nofee":
            return tr("cancels a fee")
        case "halfling":
            return tr("{bonus} in duels until cured", bonus=signed(card.amount))
        case "component":
            return tr("needed for immortality")


def lifetime(card: GlantriCard, left: int) -> str:
    """`2 uses` or `5 rounds`; nothing for a permanent card."""
    if not left:
        return ""
    if card.uses:
        return tr_n("{count} use", "{count} uses", left)
    return tr_n("{count} round", "{count} rounds", left)


def meaning(card: GlantriCard, left: int | None = None) -> str:
    """`+2 in duels, 3 uses`, for a new card or for one with this much left."""
    lasts = lifetime(card, card.uses or card.rounds if left is None else left)
    return f"{effect(card)}, {lasts}" if lasts else effect(card)
