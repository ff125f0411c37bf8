"""How to lay out the board before play."""

from collections.abc import Sequence

from engine.harlan_roulette.position import Position
from engine.harlan_roulette.text import tr
from engine.views import SetupStep, listed


def steps(game: Position) -> Sequence[SetupStep]:
    """H2: each side starts on its own square."""
    steps = []
    for criminal, square in ((False, game.board.office), (True, game.board.hideout)):
        side = [player for player in game.players if player.criminal == criminal]
        pawns = tuple(game.pawn(player) for player in side)
        names, place = listed(game.names[player.seat] for player in side), game.place(square)
        if criminal:
            text = tr("Criminals start on {square}, {place}: {names}", square=square, place=place, names=names)
        else:
            text = tr("Marshals start on {square}, {place}: {names}", square=square, place=place, names=names)
        short = tr("Criminals start here") if criminal else tr("Marshals start here")
        steps.append(SetupStep(text, short, str(square), pawns))
    return steps
