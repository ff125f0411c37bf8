"""The ways of throwing dice, in the words that fit this table."""

from controller.catalogue import tr
from controller.console.menus.new_game import DICE_MODES
from controller.journal.rows import Dice
from engine.language import translated
from hardware.profile import Fitted
from web.table import Json


def dice_on_offer(has: Fitted) -> list[Json]:
    labels = {mode: translated(label) for mode, label in DICE_MODES.items()}
    if not has.buttons:
        labels[Dice.BUTTON] = tr("The table's dice")
    return [{"name": str(mode), "label": label, "help": _explained(mode, has)} for mode, label in labels.items()]


def _explained(mode: Dice, has: Fitted) -> str:
    if mode is Dice.MANUAL:
        return tr("You enter every throw and every draw, the table's own too.")
    if mode is Dice.REAL:
        if has.board_pads:
            return tr("You throw. Move your pawn where squares are sensed, or enter the throw.")
        return tr("You throw. Then you enter the throw.")
    if has.console_pad:
        return tr("The table throws when you press Roll or tap your pawn.")
    return tr("The table throws when you press Roll.")
