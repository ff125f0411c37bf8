"""What everybody is playing for, and why the winner has won."""

from engine.harlan_roulette.position import Position
from engine.harlan_roulette.text import tr
from engine.views import Caption, listed


def goal(game: Position) -> Caption:
    return Caption(tr("Be the richest after round {round}.", round=game.last_round), tr("The richest wins"))


def why_won(game: Position) -> str:
    """HH12, HH14."""
    winners, scores = game.winners(), game.scores()
    best = scores[winners[0]]
    level = [seat for seat, score in enumerate(scores) if score == best]
    if len(level) > 1:
        return _tie(game, level, best)
    name, cash = game.names[winners[0]], game.players[winners[0]].cash
    lead = best - sorted(scores)[-2]
    if cash == best:
        wealth = tr("{name} has ${cash}, all in cash.", name=name, cash=cash)
    else:
        wealth = tr("{name} has ${cash} in cash and ${rest} in businesses.", name=name, cash=cash, rest=best - cash)
    return " ".join([wealth, tr("That is ${lead} more than anybody else.", lead=lead)])


def _tie(game: Position, level: list[int], best: int) -> str:
    owners = [holding.seat for holding in game.holdings.values() if holding.bought]
    bought = listed(f"{game.names[seat]} {owners.count(seat)}" for seat in level)
    if len(game.winners()) == len(level):
        return tr("It is a tie on ${best}, and also in businesses bought: {bought}.", best=best, bought=bought)
    return tr("It is a tie on ${best}, which goes to the most businesses bought: {bought}.", best=best, bought=bought)
