"""One die each: who starts, repos and turf wars."""

from engine.actions import CHANCE
from engine.harlan_roulette.position import Player, Position, payday
from engine.harlan_roulette.rules import declarations, endings, turns
from engine.harlan_roulette.rules.terms import CHALLENGE, CREW, STARTER, TURF_WAR_SENTENCE
from engine.harlan_roulette.text import log


def challenge(game: Position) -> None:
    """HH4, HH8: a turf war needs three crew, and keeps them. The challenger rolls first."""
    player = game.mover
    if player.criminal and player.helpers < CREW:
        declarations.hire(game, CREW - player.helpers)
    game.contenders = (player.seat, game.holdings[player.square].seat)
    game.phase, game.actor = CHALLENGE, CHANCE
    if game.log is not None:
        log.challenges(game)


def throw(game: Position, face: int) -> None:
    """H3, H9: one die each, and those tied for highest roll again."""
    if game.log is not None:
        log.rolls_in_contest(game, face)
    game.dice = dice = (*game.dice, face)
    if len(dice) < len(game.contenders):
        return
    game.dice, highest = (), max(dice)
    if dice.count(highest) > 1:
        game.contenders = tuple(seat for seat, die in zip(game.contenders, dice, strict=True) if die == highest)
        if game.log is not None:
            log.tie(game)
        return
    winner = game.players[game.contenders[dice.index(highest)]]
    if game.log is not None:
        log.wins_contest(game, winner)
    if game.phase == STARTER:
        game.starter, game.mover = winner.seat, game.players[winner.seat - 1]
    elif game.mover.criminal:
        _turf_war(game, winner is game.mover)
    else:
        _repo(game, winner is game.mover)
    if game.actor is not None:
        turns.next_go(game)


def _turf_war(game: Position, won: bool) -> None:
    """H11, HH9: the Marshal loses the business and a go, or the Criminal goes to prison."""
    if won:
        _turn_neutral(game, game.mover.square)
        turns.send(game, game.players[game.contenders[1]], game.board.office)
    else:
        turns.send(game, game.mover, game.board.prison, TURF_WAR_SENTENCE)


def _repo(game: Position, won: bool) -> None:
    """H10, HH12: the Criminal pays what they can, and is out if that is all they had."""
    marshal, criminal = game.mover, game.players[game.contenders[1]]
    if not won:
        return turns.send(game, marshal, game.board.office)
    paid = min(game.repo_payment(marshal.square), criminal.cash)
    _turn_neutral(game, marshal.square)
    criminal.cash -= paid
    marshal.cash += paid
    if paid and game.log is not None:
        log.pays_repo(game, criminal, paid)
    if criminal.cash:
        turns.send(game, criminal, game.board.hideout)
    else:
        _knock_out(game, criminal)


def _turn_neutral(game: Position, square: int) -> None:
    """HH8: any helpers on it are lost."""
    seat, _, since = game.holdings.pop(square)
    day = payday(seat, since)
    game.paydays[day] = tuple(other for other in game.paydays[day] if other != square)
    if game.log is not None:
        log.turns_neutral(game, seat, square)


def _knock_out(game: Position, criminal: Player) -> None:
    """H13, HH12: only a Criminal can run out of money."""
    criminal.out, criminal.helpers, criminal.sentence = True, 0, 0
    game.fallen += (criminal.seat,)
    if game.log is not None:
        log.is_out(game, criminal)
    for square in game.held_by(criminal.seat):
        _turn_neutral(game, square)
    if game.knockout():
        endings.finish(game)
