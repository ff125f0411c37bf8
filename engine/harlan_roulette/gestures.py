"""Where the pawns stand, what moving one means, and what a tag can be enrolled as."""

from engine.actions import DICE, PASS, Action, Meaning
from engine.harlan_roulette import notation
from engine.harlan_roulette.board import Ring
from engine.harlan_roulette.notation import (
    CALL,
    PAY_FINE,
    PROTECTION,
    PURCHASE,
    RECRUIT,
    REPO,
    ROB,
    SAFE_HOUSE,
    TURF_WAR,
)
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr
from engine.ring import throws_of
from engine.state import Placement


def placement(game: Position) -> Placement:
    placement: Placement = {}
    for player in game.players:
        if not player.out:
            placement.setdefault(str(player.square), {})[game.pawn(player)] = 1
    return placement


def target(game: Position, action: Action) -> tuple[str | None, str] | None:
    """Only a die that moves the pawn has a target. A declaration is about the square that the pawn is on already."""
    if game.phase != terms.MOVE or not action.args or len(game.dice) + 1 < game.setup.options["move_dice"]:
        return None
    square = (game.mover.square + sum(game.dice) + action.args[0]) % len(game.board.squares)
    return game.pawn(game.mover), str(square)


def meanings(game: Position, piece: str, origin: str | None, zone: str) -> list[Meaning]:
    """A landing gives the total. Doubles mean nothing, so any throw that makes it will do."""
    if game.phase not in (terms.MOVE, terms.RELEASE) or piece != game.pawn(game.mover):
        return []
    if origin == zone or zone not in game.layout.zone:
        return []
    steps = steps_to(game, zone)
    throws = throws_of(steps - sum(game.dice), game.setup.options["move_dice"] - len(game.dice))
    if not throws:
        return []
    place = game.place(int(zone))
    if game.phase == terms.RELEASE:
        label = tr("${fine} fine, then {steps}, {place}", fine=terms.FINE, steps=steps, place=place)
        return [Meaning((notation.PAY_FINE, *throws[0]), label)]
    return [Meaning(throws[0], f"{steps}, {place}")]


def steps_to(game: Position, zone: str) -> int:
    return (int(zone) - game.mover.square) % len(game.board.squares)


def every_action(board: Ring) -> tuple[Action, ...]:
    return (*DICE, PASS, RECRUIT, ROB, PROTECTION, PURCHASE, SAFE_HOUSE, REPO, TURF_WAR, PAY_FINE, CALL)
