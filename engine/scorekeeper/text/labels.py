"""Each action in a player's words, and its steps in a menu."""

from engine.actions import Action
from engine.corrections import ADJUST, read_correction
from engine.layout import ALL_SEATS
from engine.score_pad import PAY
from engine.scorekeeper.notation import AGAIN, CALL, CALL_LOST, CALL_WON, LEAVE, NEXT, SCORE, cells_of
from engine.scorekeeper.position import Position
from engine.scorekeeper.text import tr
from engine.views import listed


def label(game: Position, action: Action) -> str:
    if action in game.preset.adds:
        return game.preset.add_label(action)
    if action.verb == ADJUST:
        return read_correction(game, action).label(game)
    if action.verb == PAY:
        return _payment(game, action)
    if action.verb == "die":
        return str(action.args[0])
    if action.verb == SCORE:
        names = listed(dict.fromkeys(game.names[seat] for seat, _, _ in cells_of(action)))
        return tr("Round {round} for {names}", round=action.args[0], names=names)
    if action.verb == LEAVE:
        name = game.names[ALL_SEATS.index(action.args[0])]
        return tr("{name} is bankrupt", name=name) if game.preset.is_a_bank else tr("{name} leaves", name=name)
    if action.verb == CALL.verb:
        return _call(game, action)
    if action is NEXT:
        return tr("Finish the sheet") if game.round == game.last_round else tr("Next round")
    return tr("Throw again") if action is AGAIN else tr("End turn")


def _payment(game: Position, payment: Action) -> str:
    payer, payee = (game.names[ALL_SEATS.index(colour)] for colour in payment.args[:2])
    tally = game.preset.tallies[game.place_of(payment.args[2])]
    text = tr("{payer} pays {payee} {amount}", payer=payer, payee=payee, amount=tally.spell(payment.args[3]))
    return f"{text} ({tally.label})" if len(game.preset.tallies) > 1 else text


def _call(game: Position, call: Action) -> str:
    if call is CALL:
        return tr("A draw") if game.preset.wins == "named" else tr("End the game")
    if call == CALL_WON:
        return tr("We all won")
    if call == CALL_LOST:
        return tr("We all lost")
    return tr("The win goes to {names}", names=listed(game.names[ALL_SEATS.index(colour)] for colour in call.args))


def short_label(game: Position, action: Action) -> str:
    return game.path(action)[-1]


def path(game: Position, action: Action) -> tuple[str, ...]:
    if action in game.preset.adds:
        place, change = game.preset.adds[action]
        tally = game.preset.tallies[place]
        # The colon keeps a counter that is called "End turn" apart from the action.
        return (f"{tally.label}:", tally.spell(change, signed=True))
    if action.verb == "die" and game.preset.sides > 20:
        first = (action.args[0] - 1) // 10 * 10 + 1
        return (tr("{first} to {last}", first=first, last=min(first + 9, game.preset.sides)), game.label(action))
    return (game.label(action),)
