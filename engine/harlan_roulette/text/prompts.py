"""What the table asks, how far the game has got, and how it ended."""

from engine.actions import PASS
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr, tr_later
from engine.state import EARLY_END
from engine.views import Prompt, listed


def prompt(game: Position) -> Prompt:
    seat = game.asked()
    if seat is None:
        return Prompt(_result(game), short=tr("Knockout") if game.knockout() else tr("Richest in Harlan"))
    name, place = game.names[seat], game.place(game.mover.square)
    match game.phase:
        case terms.STARTER | terms.CHALLENGE if game.dice:
            return _later_throw(game, name, max(game.dice))
        case terms.STARTER:
            return Prompt(tr("{name}: roll to start", name=name), short=tr("Roll to start"))
        case terms.CHALLENGE if game.mover.criminal:
            return Prompt(tr("{name}: roll for the turf war", name=name), short=tr("Roll for the turf war"))
        case terms.CHALLENGE:
            return Prompt(tr("{name}: roll for the repo", name=name), short=tr("Roll for the repo"))
        case terms.MOVE if game.dice:
            return Prompt(tr("{name}: roll the second die", name=name), short=tr("Roll the second die"))
        case terms.MOVE:
            return Prompt(tr("{name}: roll to move", name=name), short=tr("Roll to move"))
        case terms.ROBBERY:
            text = tr("{name}: roll 4 or more to rob {place}", name=name, place=place)
            return Prompt(text, short=tr("Roll 4 or more to rob"))
        case terms.RELEASE:
            text = tr("{name}, in {place}: pay the ${fine} fine?", name=name, place=place, fine=terms.FINE)
            return Prompt(text, default=PASS, short=tr("Pay the fine?"))
    return Prompt(tr("{name}, on {place}: what now?", name=name, place=place), default=PASS, short=place)


def _later_throw(game: Position, name: str, best: int) -> Prompt:
    """A throw in a contest that has a die to beat already."""
    if game.phase == terms.STARTER:
        text = tr("{name}: roll to start, {best} to beat", name=name, best=best)
        return Prompt(text, short=tr("Roll to start, {best} to beat", best=best))
    if game.mover.criminal:
        text = tr("{name}: roll for the turf war, {best} to beat", name=name, best=best)
        return Prompt(text, short=tr("Roll for the turf war, {best} to beat", best=best))
    text = tr("{name}: roll for the repo, {best} to beat", name=name, best=best)
    return Prompt(text, short=tr("Roll for the repo, {best} to beat", best=best))


def _result(game: Position) -> str:
    result = _who_won(game)
    return " ".join([tr("No Criminal is left."), result]) if game.knockout() else result


def _who_won(game: Position) -> str:
    winners, scores = game.winners(), game.scores()
    names, best = listed(game.names[seat] for seat in winners), scores[winners[0]]
    broke_a_tie = scores.count(best) > len(winners)
    if len(winners) == 1 and broke_a_tie:
        return tr("{name} wins with ${best} and more businesses bought", name=names, best=best)
    if len(winners) == 1:
        return tr("{name} wins with ${best}", name=names, best=best)
    if broke_a_tie:
        return tr("{names} share the win with ${best} and more businesses bought", names=names, best=best)
    return tr("{names} share the win with ${best}", names=names, best=best)


def stage(game: Position) -> str:
    if not game.round:
        return tr("Who starts?")
    return tr("Round {round} of {last}", round=game.round, last=game.last_round)


def ending(game: Position) -> str:
    """It is stored and counted by, so it stays English until it is shown."""
    if game.knockout():
        return tr_later("Knockout")
    if game.last_round < game.setup.options["rounds"]:
        return EARLY_END
    return tr_later("Called") if game.called else tr_later("Points")
