"""The scorekeeper: a score sheet, with turns, payments and dice, for a game whose rules only the players know."""

from engine.game import Game
from engine.scorekeeper.board.file import read_preset
from engine.scorekeeper.board.typed import typed_preset, typed_sheet
from engine.scorekeeper.board.words import scoring_in_words
from engine.scorekeeper.gestures import every_action
from engine.scorekeeper.lesson import lesson
from engine.scorekeeper.options import options
from engine.scorekeeper.state import Scorekeeper
from engine.scorekeeper.tactics import TACTICS
from engine.scorekeeper.text import tr_later

GAME = Game(
    package=__name__,
    title=tr_later("Scorekeeper"),
    summary=tr_later(
        "For any game on the shelf. You know the rules; the table keeps the turns, the score and the bank."
    ),
    players=range(1, 13),
    options=options,
    read_board=read_preset,
    start=Scorekeeper,
    tactics=TACTICS,
    tag_actions=every_action,
    rules_version=2,
    boards_are_games=True,
    offers_bots=False,
    takes_teams=True,
    typed_board=typed_preset,
    typed_sheet=typed_sheet,
    scoring_in_words=scoring_in_words,
    lesson=lesson,
    theme=tr_later("For any game on your shelf"),
)
