"""How the game ends. `Position.winners` says who has won."""

from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules.terms import OVER
from engine.harlan_roulette.text import log


def call(game: Position) -> None:
    """HH13: the game ends with the current round or, before play has begun, with the first."""
    game.called, game.last_round = True, max(game.round, 1)
    if game.log is not None:
        log.game_called(game)


def finish(game: Position) -> None:
    game.phase, game.actor = OVER, None
    if game.log is not None:
        log.game_ends(game)
