"""The rules for the sheet, turns, dice, pawns and the end, numbered as on the rules page."""

from collections.abc import Sequence
from typing import Final

from engine.actions import CHANCE, PASS, Action, die_faces
from engine.layout import ALL_SEATS
from engine.score_pad import PAY
from engine.scorekeeper.layout import SQUARES
from engine.scorekeeper.notation import AGAIN, CALL, CALL_LOST, CALL_WON, LEAVE, NEXT, SCORE, cells_of
from engine.scorekeeper.notation.entries import entries_of
from engine.scorekeeper.position import Fall, Position
from engine.scorekeeper.position.sheet import Entry, Sheet
from engine.scorekeeper.text import log

ROUNDS_WITH_NO_END: Final = 20
"""How long simulations and checks play a preset that has no end of its own."""
ROUNDS_TO_REACH_AN_END: Final = 200
"""They give up on `until` after this, since scores that go up and down at random may never reach it."""


def choices(game: Position) -> tuple[Action, ...]:
    if game.actor is None:
        return ()
    if game.actor == CHANCE:
        return die_faces(game.preset.sides)
    if game.awaits_verdict():
        return (CALL_WON, CALL_LOST)
    listed = [add for add, (place, change) in game.preset.adds.items() if _fits(game, place, change)]
    # The table skips a turn that has only `pass`, so a turn with no steps needs this second choice.
    listed = listed or [NEXT]
    return (*listed, AGAIN, PASS) if game.preset.throw_again else (*listed, PASS)


def _fits(game: Position, place: int, change: int) -> bool:
    least, most = game.limits(game.turn, place)
    return least <= game.sheet.value(game.turn, place) + change <= most


def table_choices(game: Position) -> tuple[Action, ...]:
    if game.actor is None or game.awaits_verdict():
        return ()
    return (CALL_WON, CALL_LOST) if game.preset.wins == "together" else (CALL,)


def apply(game: Position, chosen: Action) -> None:
    if chosen is PASS:
        _end_turn(game)
    elif chosen is NEXT:
        _end_round(game)
    elif chosen is AGAIN:
        game.actor, game.faces = CHANCE, ()
    elif chosen.verb == CALL.verb:
        game.called = chosen
        _finish(game)
    elif chosen.verb == "die":
        _throw(game, chosen.args[0])
    elif chosen.verb == PAY:
        _pay(game, chosen)
    elif chosen.verb == SCORE:
        _score(game, chosen.args[0], entries_of(game, cells_of(chosen)))
    elif chosen.verb == LEAVE:
        _leave(game, ALL_SEATS.index(chosen.args[0]))
    else:
        game.scored = True
        change_counter(game, game.turn, *game.preset.adds[chosen])


# The sheet


def _score(game: Position, number: int, entries: Sequence[Entry]) -> None:
    """S10: cells are set, in this round or an earlier one. Only when all are written is the result looked at."""
    first = game.sheet
    for entry in entries:
        before, game.sheet = game.sheet, game.sheet.written(number, [entry])
        if game.log is not None:
            log.cell_written(game, before, number, entry)
    if number < game.round and _should_have_ended(game):
        # S6: but for the slip, the game would have ended with the round before this one.
        game.sheet, game.round_over = game.sheet.without_present_round(), True
        game.round -= 1
    _follow_the_sheet(game, first)


def _should_have_ended(game: Position) -> bool:
    """Somebody has reached the score to play to, though nothing is written in this round and no turn of it is over."""
    if game.actor is None or game.preset.knockout or game.preset.at_once or not game.target_reached():
        return False
    return game.sheet.present_is_blank() and game.turn == game.order_of_play()[0]


def change_counter(game: Position, seat: int, place: int, change: int) -> None:
    """S2: a step or a sum is added to the present round's cell."""
    before = game.sheet
    game.sheet = before.written(game.round, [_added(game, seat, place, change)])
    if game.log is not None:
        log.counter_changed(game, before, seat, place, change)
    _follow_the_sheet(game, before)


def _pay(game: Position, payment: Action) -> None:
    """S3: one player's counter goes down by what another's goes up."""
    payer, payee = ALL_SEATS.index(payment.args[0]), ALL_SEATS.index(payment.args[1])
    place, amount = game.place_of(payment.args[2]), payment.args[3]
    before = game.sheet
    game.sheet = before.written(game.round, [_added(game, payer, place, -amount), _added(game, payee, place, amount)])
    if game.log is not None:
        log.paid(game, payment)
    _follow_the_sheet(game, before)


def _added(game: Position, seat: int, place: int, change: int) -> Entry:
    return Entry(seat, place, (game.sheet.present[seat][place] or 0) + change)


# Turns


def _begin_turn(game: Position, seat: int) -> None:
    game.turn, game.faces, game.scored = seat, (), False
    game.actor = CHANCE if game.preset.dice else seat


def _end_turn(game: Position) -> None:
    """S1: turns go round the table, past whoever is out."""
    if later := game.yet_to_play():
        _begin_turn(game, later[0])
    else:
        _end_round(game)


def _end_round(game: Position) -> None:
    before = game.sheet
    game.sheet, game.round_over = before.closed(game.still_in()), True
    if game.log is not None:
        log.blanks_counted(game, before)
    _note_falls(game)
    _carry_on(game)


def _begin_round(game: Position) -> None:
    game.sheet, game.round_over = game.sheet.with_next_round(), False
    game.round += 1
    _begin_turn(game, game.order_of_play()[0])
    if game.log is not None:
        log.round_starts(game)


def _throw(game: Position, face: int) -> None:
    """S4, S5: the dice come down one at a time, and on the ring the pawn goes on by their sum."""
    game.faces += (face,)
    if len(game.faces) < game.preset.dice:
        return
    seat, pips = game.turn, sum(game.faces)
    game.actor = seat
    if game.log is not None:
        log.thrown(game, seat, pips)
    if game.preset.ring:
        move_pawn(game, seat, (game.squares[seat] + pips) % SQUARES)


def move_pawn(game: Position, seat: int, square: int) -> None:
    origin, game.squares[seat] = game.squares[seat], square
    if game.log is not None:
        log.moved(game, seat, origin, square)


# The end


def _follow_the_sheet(game: Position, before: Sheet) -> None:
    """Who is in, and whether the game is over, follow from every change of the sheet."""
    earlier = game.copy()
    earlier.sheet = before
    ends_at_once = game.preset.knockout or game.preset.at_once or game.round_over
    if game.log is not None and game.actor is not None and not ends_at_once:
        for seat in game.still_in():
            if game.reached(seat) and not earlier.reached(seat) and seat == game.sheet.sides[seat][0]:
                log.target_reached(game, seat)
    _note_falls(game)
    if game.actor is not None or not game.is_decided():
        _carry_on(game)
    elif game.log is not None and game.winners() != earlier.winners():
        log.game_ends(game)


def _note_falls(game: Position) -> None:
    """S7: whoever is at a limit is out, and is back in if they no longer are."""
    was_out = game.knocked_out()
    back = [seat for seat in was_out if not game.has_left(seat) and not game.at_a_limit(seat)]
    fallen = tuple(seat for seat in game.seats if seat not in was_out and game.at_a_limit(seat))
    if not (back or fallen):
        return
    falls = [fall._replace(seats=tuple(seat for seat in fall.seats if seat not in back)) for fall in game.falls]
    falls = [fall for fall in falls if fall.seats]
    together = fallen
    if fallen and game.actor is None and falls and not falls[-1].left and falls[-1].round == game.round:
        # The last blow of the game hit these players too, and was written down a moment later.
        together = tuple(sorted((*falls.pop().seats, *fallen)))
    game.falls = (*falls, Fall(together, game.round)) if together else tuple(falls)
    if game.log is not None and game.preset.wins != "together":  # There, the game's end says it for everybody.
        for seat in back:
            log.back_in(game, seat)
        for seat in fallen:
            log.knocked_out(game, seat)


def _leave(game: Position, seat: int) -> None:
    """S16: a player leaves, or is bankrupt."""
    game.falls += (Fall((seat,), game.round, left=True),)
    if game.log is not None:
        log.left(game, seat)
    _carry_on(game)


def _carry_on(game: Position) -> None:
    """Ends the game if it is decided. Otherwise somebody who is in has the turn, also where a mend has reopened it."""
    if game.is_decided():
        _finish(game)
        return
    if game.actor is None:
        game.actor = CHANCE if len(game.faces) < game.preset.dice else game.turn
        if game.log is not None:
            log.game_goes_on(game)
    if game.round_over:
        _begin_round(game)
    elif game.is_out(game.turn):
        _end_turn(game)


def _finish(game: Position) -> None:
    game.actor = None
    if game.log is not None:
        log.game_ends(game)


def closing_action(game: Position) -> Action | None:
    if game.actor is None or game.last_round is not None:
        return None
    enough = ROUNDS_TO_REACH_AN_END if game.until is not None and game.preset.adds else ROUNDS_WITH_NO_END
    return table_choices(game)[0] if game.round > enough else None
