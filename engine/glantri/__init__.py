"""Thieves of Glantri: territory, duels and informers, with three ways to win."""

from engine.game import Game
from engine.glantri.board.file import read_board
from engine.glantri.gestures import every_action
from engine.glantri.lesson import lesson
from engine.glantri.options import options, recommend
from engine.glantri.state import Glantri
from engine.glantri.tactics import TACTICS
from engine.glantri.text import tr_later

GAME = Game(
    package=__name__,
    title="Thieves of Glantri",
    summary=tr_later("Carve up the city, duel your rivals and sell them out to Moskva. Win by Murder, Power or Greed."),
    players=range(2, 7),
    options=options,
    read_board=read_board,
    start=Glantri,
    tactics=TACTICS,
    recommend=recommend,
    tag_actions=every_action,
    lesson=lesson,
    theme=tr_later("Thieves in a city of magic"),
    turns={2: 29, 3: 25, 4: 29, 5: 26, 6: 25},
)
