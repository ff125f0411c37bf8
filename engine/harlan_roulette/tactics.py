"""What the bots know about Harlan Roulette."""

from math import sqrt, tanh
from random import Random
from typing import Final

from engine.actions import DICE, PASS, Action
from engine.caches import cached_in_play
from engine.game import Tactics
from engine.harlan_roulette import notation
from engine.harlan_roulette.position import Player, Position
from engine.harlan_roulette.rules import terms

# These were fitted to games between steady bots on the default board.
FORESIGHT: Final = 20
"""Rounds beyond which the future is not reckoned with."""
DOUBLING: Final = 26
"""With this many rounds left, a dollar in hand becomes two."""
GO_WORTH: Final = 80
KEPT: Final = 0.985
"""The chance that a business survives a round."""
LUCK: Final = 400
"""How far one round's luck moves a lead, in dollars."""


def steady(game: Position, rng: Random) -> Action:
    """Challenge when it is cheap or the prize is large, invest while there is time to earn, and otherwise rob."""
    legal, player = game.legal_actions(), game.mover
    for cheap in (notation.PAY_FINE, notation.REPO):
        if cheap in legal:
            return cheap
    will_pay = game.round + terms.PAYDAY_EVERY <= game.last_round
    if notation.TURF_WAR in legal and (will_pay or not player.crew_cost() or game.holdings[player.square].bought):
        return notation.TURF_WAR
    buy = notation.PURCHASE if player.criminal else notation.SAFE_HOUSE
    if buy in legal and will_pay and player.can_pay(game.board.prices[player.square] + terms.REPO_PAYMENT):
        return buy
    if notation.PROTECTION in legal and (will_pay or player.helpers):
        return notation.PROTECTION
    return notation.ROB if notation.ROB in legal else PASS


def plans(game: Position, rng: Random) -> list[tuple[Action]]:
    """Recruiting ahead saves nothing, and passing up a robbery, a repo or the fine hardly ever pays.

    While the end is out of sight no plan has been found to beat the steady choice.
    """
    legal = game.legal_actions() if game.last_round - game.round < FORESIGHT else ()
    better_than_pass = notation.ROB in legal or notation.REPO in legal or notation.PAY_FINE in legal
    return [
        (action,) for action in legal if action is not notation.RECRUIT and not (action is PASS and better_than_pass)
    ]


def value(game: Position, seat: int) -> float:
    """Compares the players' likely final scores. A robbery or a challenge is averaged over its dice."""
    if game.actor is None:
        winners = game.winners()
        return 1 / len(winners) if seat in winners else 0.0
    if game.phase == terms.ROBBERY:
        return sum(value(_after(game, die), seat) for die in DICE) / len(DICE)
    if game.phase == terms.CHALLENGE and not game.dice:
        return (value(_after(game, DICE[0], DICE[1]), seat) + value(_after(game, DICE[1], DICE[0]), seat)) / 2
    left = min(game.last_round - game.round, FORESIGHT)
    prospects = [_liquid(game, player, left) for player in game.players]
    for square, holding in game.holdings.items():
        forfeit = game.repo_payment(square) if game.players[holding.seat].criminal else 0
        wait = game.next_payday(square) - game.round
        prospects[holding.seat] += _business(game.worth(square) + forfeit, holding.income, wait, left) - forfeit
    lead = prospects.pop(seat) - max(prospects)
    return (1 + tanh(lead / (LUCK * sqrt(left + 0.5)))) / 2


def _after(game: Position, *dice: Action) -> Position:
    game = game.copy()
    for die in dice:
        game.apply(die)
    return game


def _growth(left: int) -> float:
    """What a dollar becomes by the end. It earns nothing until a payday has passed."""
    return 1 + (max(0, left - terms.PAYDAY_EVERY) / (DOUBLING - terms.PAYDAY_EVERY)) ** 2


def _liquid(game: Position, player: Player, left: int) -> float:
    """What a player's cash, helpers and remaining goes are worth."""
    if player.out:
        return 0
    waiting = not game.has_begun_go(player.seat) or (player is game.mover and game.phase in (terms.MOVE, terms.RELEASE))
    goes = left + 1 if waiting else left
    if player.sentence:  # it costs one go at most, since a longer sentence can be paid off
        goes = max(0, goes - 1)
    helpers = min(player.helpers, terms.CREW) * terms.HELPER_PRICE * goes / (goes + 1)
    return (player.cash + helpers + GO_WORTH * goes) * _growth(left)


@cached_in_play(maxsize=1024)
def _business(worth: int, income: int, wait: int, left: int) -> float:
    paydays = range(wait, left + 1, terms.PAYDAY_EVERY)
    return worth * KEPT**left + sum(income * KEPT**day * _growth(left - day) for day in paydays)


# `value` looks through the dice itself, and playing further on adds more noise than knowledge.
TACTICS = Tactics(steady, value, horizon=0, plans=plans, effort=40)
