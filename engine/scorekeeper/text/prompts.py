"""What the table asks, how far the game has got, and how it ended."""

from engine.actions import CHANCE, PASS
from engine.score_pad import LAST_ONE_IN
from engine.scorekeeper.position import Position
from engine.scorekeeper.text import panels, tr, tr_later, tr_n
from engine.state import EARLY_END
from engine.views import Prompt, listed


def prompt(game: Position) -> Prompt:
    name, preset = game.names[game.turn], game.preset
    if game.actor is None:
        return Prompt(_result(game), short=tr("Game over"))
    if game.actor == CHANCE:
        dice = preset.dice_name
        return Prompt(tr("{name}: roll {dice}", name=name, dice=dice), short=tr("Roll {dice}", dice=dice))
    if preset.turns:
        return Prompt(tr("{name}: your turn", name=name), default=PASS, short=tr("Your turn"))
    short = tr("Enter the scores")
    text = short if game.by_category else tr("Round {round}: enter the scores", round=game.round)
    return Prompt(text, cautious=None if game.awaits_verdict() else PASS, short=short)


def _result(game: Position) -> str:
    winners = game.winners()
    if game.cooperative():
        return tr("Everybody wins") if winners else tr("Everybody loses")
    names_by_side = {game.sheet.sides[seat]: panels.side_name(game, seat) for seat in winners}
    names, score = listed(names_by_side.values()), panels.purse(game, winners[0]).spell()
    if game.setup.players == 1:
        return tr("{name} ends on {score}", name=names, score=score)
    by_score = not (game.named() or game.preset.wins == "named" or game.preset.exactly) and game.still_in()
    if len(names_by_side) == 1 and by_score:
        players = len(game.sheet.sides[winners[0]])
        # Translators: the plural is for a team, whose name may be any words.
        return tr_n("{name} wins with {score}", "{name} win with {score}", players, name=names, score=score)
    if len(names_by_side) == 1:
        return panels.side_wins(game, winners[0])
    if game.preset.wins == "named" and not game.named():
        return tr("{names} draw", names=names)
    if by_score:
        return tr("{names} share the win with {score}", names=names, score=score)
    return tr("{names} share the win", names=names)


def stage(game: Position) -> str:
    if game.by_category and not game.preset.turns:
        return tr("Score sheet")
    if game.last_round is not None:
        return tr("Round {round} of {last}", round=game.round, last=game.last_round)
    if game.actor is not None and game.target_reached():
        return tr("Last round")
    if game.until is not None and not game.preset.knockout:
        return tr("Round {round}, to {until}", round=game.round, until=game.until)
    return tr("Round {round}", round=game.round)


def ending(game: Position) -> str:
    """It is stored and counted by, so it stays English until it is shown."""
    if game.cooperative():
        return tr_later("Won together") if game.winners() else tr_later("Lost together")
    if game.called is not None:
        # Where the highest score wins, a named winner may have got there by points that the sheet does not show.
        if game.has_further_to_go() and (game.lowest or not game.named()):
            return EARLY_END
        return tr_later("Named") if game.named() else tr_later("Called")
    if game.nobody_left_to_beat():
        return LAST_ONE_IN if game.falls[-1].left else tr_later("Knockout")
    if game.target_reached():
        return tr_later("Target")
    return tr_later("Total") if game.by_category else tr_later("Last round")
