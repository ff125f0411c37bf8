"""How to lay out the board before play."""

from collections.abc import Sequence

from engine.glantri.position import Position
from engine.glantri.position.holdings import MOSKVA, piece_of
from engine.glantri.text import tr, words
from engine.views import SetupStep


def steps(game: Position) -> Sequence[SetupStep]:
    """G25: only Moskva is placed, because each player's first decision is where to start."""
    text = tr("Put Moskva on {place}. Keep your pawns at hand.", place=words.numbered(game, game.moskva))
    return [SetupStep(text, tr("Moskva starts here"), str(game.moskva), (piece_of(MOSKVA),))]
