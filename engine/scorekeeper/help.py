"""What each choice would do, for somebody who has not read the rules."""

from engine.actions import PASS, ROLL, Action
from engine.scorekeeper.notation import AGAIN, CALL, CALL_LOST, CALL_WON, NEXT
from engine.scorekeeper.position import Position
from engine.scorekeeper.text import tr
from engine.views import Help


def explain(game: Position, action: Action) -> Help:
    name = game.names[game.turn]
    if action in game.preset.adds:
        place, change = game.preset.adds[action]
        tally, value = game.preset.tallies[place], game.sheet.value(game.turn, place)
        old, new = tally.spell(value), tally.spell(value + change)
        return Help(
            tr("{name}'s {counter}: from {old} to {new}.", name=name, counter=tally.label, old=old, new=new), "S2"
        )
    if action is PASS:
        return Help(tr("Ends {name}'s turn. Anyone's score can still be changed afterwards.", name=name), "S1")
    if action is AGAIN:
        return Help(tr("{name} throws once more in this turn.", name=name), "S4")
    if action is NEXT:
        return Help(tr("Ends this round for everybody. Any cell can still be changed afterwards."), "S1")
    if action is CALL_WON:
        return Help(tr("Ends the game now, and everybody wins."), "S15")
    if action is CALL_LOST:
        return Help(tr("Ends the game now, and nobody wins."), "S15")
    if action is CALL and game.preset.wins == "named":
        return Help(tr("Ends the game now. Nobody is named as the winner, so the players share it."), "S14")
    if action is CALL and game.lowest:
        return Help(tr("Ends the game now. The lowest score wins."), "S8")
    if action is CALL:
        return Help(tr("Ends the game now. The highest score wins."), "S8")
    if action is ROLL:
        return Help(tr("The table throws for {name}.", name=name), "S4")
    return Help(tr("The die shows {face}.", face=game.label(action)), "S4")
