"""The game's actions. Those that name a square, a thief or a card are made where they are offered."""

from bisect import bisect_right
from typing import Final

from engine.actions import PASS, Action, action
from engine.caches import cached_in_play
from engine.glantri.board.city import squares_in

Actions = tuple[Action, ...]

ONLY_PASS: Final = (PASS,)

ACCEPT: Final = action("accept")
BET: Final = action("bet")
BID: Final = action("bid")
BORROW: Final = action("borrow")
BREW: Final = action("brew")
BUY: Final = action("buy")
COLLECT: Final = action("collect")
CONFRONT: Final = action("confront")
DISGUISE: Final = action("disguise")
DONE: Final = action("done")
DUEL: Final = action("duel")
ESCAPE: Final = action("escape")
FATE: Final = action("fate")
FLY: Final = action("fly")
HEAL: Final = action("heal")
NEWS: Final = action("news")
RECOVER: Final = action("recover")
REPAY: Final = action("repay")
STAKE: Final = action("stake")
TAKE_POOL: Final = action("take-pool")
TOWER: Final = action("tower")
TRADE: Final = action("trade")
WAGER: Final = action("wager")
WAIT: Final = action("wait")
WAIVE: Final = action("waive")

NOTES: Final = (100, 500, 1_000, 5_000)
ADD: Final = {note: action("add", note) for note in NOTES}
_ADDS: Final = tuple(ADD.values())


@cached_in_play(maxsize=1024)
def on_squares(verb: str, mask: int) -> Actions:
    """`pledge 26`, `pledge 27`, …"""
    return tuple([action(verb, number) for number in squares_in(mask)])


def notes_within(room: int) -> Actions:
    return _ADDS[: bisect_right(NOTES, room)]
