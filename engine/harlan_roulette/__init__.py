"""Harlan Roulette: Marshals against Criminals on a ring of shops."""

from engine.game import Game
from engine.harlan_roulette.board import read_board
from engine.harlan_roulette.gestures import every_action
from engine.harlan_roulette.lesson import lesson
from engine.harlan_roulette.options import options, recommend
from engine.harlan_roulette.state import HarlanRoulette
from engine.harlan_roulette.tactics import TACTICS
from engine.harlan_roulette.text import tr_later

GAME = Game(
    package=__name__,
    title="Harlan Roulette",
    summary=tr_later(
        "Marshals against Criminals on a ring of shops. Rob them, protect them, buy them, take them back."
    ),
    players=range(2, 5),
    options=options,
    read_board=read_board,
    start=HarlanRoulette,
    tactics=TACTICS,
    recommend=recommend,
    tag_actions=every_action,
    lesson=lesson,
    theme=tr_later("Crime in a small town"),
    turns={2: 40, 3: 40, 4: 40},
)
