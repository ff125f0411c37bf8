"""Chicago Dry: area control in Prohibition Chicago, designed by Sérgio Halaban and published by Buró."""

from engine.chicago_dry.board.drinks import MOST_PLAYERS
from engine.chicago_dry.board.file import read_board
from engine.chicago_dry.gestures import every_action
from engine.chicago_dry.lesson import lesson
from engine.chicago_dry.options import options
from engine.chicago_dry.state import ChicagoDry
from engine.chicago_dry.tactics import TACTICS
from engine.chicago_dry.text import tr_later
from engine.game import Game

GAME = Game(
    package=__name__,
    title="Chicago Dry",
    summary=tr_later("Run drink into nine districts of Prohibition Chicago, and hold them when the season is scored."),
    players=range(2, MOST_PLAYERS + 1),
    options=options,
    read_board=read_board,
    start=ChicagoDry,
    tactics=TACTICS,
    tag_actions=every_action,
    lesson=lesson,
    theme=tr_later("Bootleggers in Prohibition"),
    turns={2: 7, 3: 7, 4: 7},
)
