"""Corrections of where a thief or Moskva stands."""

from engine.corrections import Movable
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import MOSKVA, NOWHERE, piece_of
from engine.glantri.rules import duels, moskva, moves
from engine.glantri.rules.money import Sum
from engine.glantri.text import log


def movables(game: Position) -> list[Movable]:
    if game.actor is None:
        return []
    pieces, squares = game.layout.piece, tuple(game.layout.zone)
    found = [
        Movable(piece_of(seat), pieces[piece_of(seat)].label, str(thief.square), squares, seat)
        for seat, thief in enumerate(game.thieves)
        if thief.square != NOWHERE and not is_on_the_way(game.question, seat)
    ]
    if not _is_facing_moskva(game.question):
        found.append(Movable(piece_of(MOSKVA), game.name(MOSKVA), str(game.moskva), squares))
    return found


def is_on_the_way(question: Question | None, seat: int) -> bool:
    """A halfling who has thrown, and may stop short, is between two squares."""
    if isinstance(question, Sum):
        question = question.parent
    return isinstance(question, moves.ShortStop) and question.seat == seat


def _is_facing_moskva(question: Question | None) -> bool:
    """Where she stands decides what a duel with her is fought for."""
    match question:
        case Sum(parent=parent):
            return _is_facing_moskva(parent)
        case duels.DuelThrow(duel=duel):
            return duel.challenger == MOSKVA
    return isinstance(question, moskva.Encounter)


def put(game: Position, movable: Movable, square: int) -> None:
    """GH4: it is a placement. The question that is open stands, and the rest of a landing is dropped."""
    if movable.seat is None:
        game.moskva, game.suspects = square, ()
        return
    thief = game.thieves[movable.seat]
    if thief.jail and game.log is not None:
        game.log.append(log.freed_by_correction(game.names[movable.seat], movable.seat, thief.jail))
    elif square == game.city.tower:
        game.say(log.NOT_LOCKED_UP, movable.seat)
    thief.square, thief.waits, thief.jail = square, 0, 0
    game.suspects = tuple(suspect for suspect in game.suspects if suspect != movable.seat)
    if movable.seat == game.current:
        game.landing = False
