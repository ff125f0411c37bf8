"""Reads the notation that is in no list of actions: `score`, `pay`, `leave` and a `call` that says who won."""

import re
from collections.abc import Sequence

from engine.actions import PASS, Action, tidy
from engine.corrections import ADJUST, Counter, read_correction
from engine.errors import IllegalAction
from engine.layout import ALL_SEATS
from engine.score_pad import PAY, read_payment
from engine.scorekeeper import notation
from engine.scorekeeper.notation import BLANK, CALL, CALL_LOST, CALL_WON, LEAVE, NEXT, SCORE, NamedCell
from engine.scorekeeper.position import Position
from engine.scorekeeper.position.sheet import Entry
from engine.scorekeeper.text import refusals


def read(game: Position, written: str) -> Action | None:
    """The action that tidy notation asks for, None if it is of another kind, or `IllegalAction` with the reason."""
    verb, *words = written.split() or [""]
    if verb == SCORE:
        return _read_score(game, words)
    if verb == CALL.verb and words:
        return _read_call(game, words)
    if verb == LEAVE and game.actor is not None:
        return _read_leave(game, words)
    if verb == PAY and game.actor is not None:
        return read_payment(game, written).action
    return None


def entries_of(game: Position, cells: Sequence[NamedCell]) -> list[Entry]:
    return [Entry(seat, game.place_of(counter_id), value) for seat, counter_id, value in cells]


def _read_seat(game: Position, colour: str) -> int:
    if colour not in ALL_SEATS[: game.setup.players]:
        raise IllegalAction(refusals.no_such_seat(game, colour))
    return ALL_SEATS.index(colour)


def _read_score(game: Position, words: list[str]) -> Action:
    if len(words) < 4 or len(words) % 3 != 1 or not re.fullmatch("[0-9]{1,9}", words[0]):
        raise IllegalAction(refusals.how_to_score(game))
    number = int(words[0])
    if not 1 <= number <= game.round:
        raise IllegalAction(refusals.no_such_round(game, number))
    cells: dict[tuple[int, str], int | None] = {}
    for colour, counter_id, written in zip(words[1::3], words[2::3], words[3::3], strict=True):
        seat = _read_seat(game, colour)
        if all(tally.id != counter_id for tally in game.preset.tallies):
            raise IllegalAction(refusals.no_such_counter(game, counter_id))
        if written != BLANK and not re.fullmatch(r"[+\-−]?[0-9]{1,12}", written):
            raise IllegalAction(refusals.not_a_number(written))
        if (seat, counter_id) in cells:
            raise IllegalAction(refusals.cell_twice())
        cells[seat, counter_id] = None if written == BLANK else int(written.replace("−", "-"))
    named = [(seat, counter_id, value) for (seat, counter_id), value in cells.items()]
    _check_limits(game, number, entries_of(game, named))
    return notation.score(number, named)


def _check_limits(game: Position, number: int, entries: Sequence[Entry]) -> None:
    """S2, S12: the sheet as it would be keeps every counter within its limits, and nobody is bust."""
    after = game.sheet.written(number, entries)
    for seat, place, cell in entries:
        tally = game.preset.tallies[place]
        if game.preset.exactly and game.until is not None:
            beyond = after.score(seat) - game.until
            if beyond > 0 if game.rising else beyond < 0:
                rubbed_out = game.sheet.written(number, [Entry(seat, place, None)])
                raise IllegalAction(refusals.bust(game, seat, rubbed_out.score(seat)))
        value = (cell or 0) if tally.resets else after.totals[seat][place]
        if not tally.least <= value <= tally.most:
            raise IllegalAction(refusals.beyond_limits(game, seat, tally, value))


def _read_call(game: Position, words: list[str]) -> Action:
    """S14, S15. A finished game takes these too, since a tie is only seen once it is over."""
    for together in (CALL_WON, CALL_LOST):
        if tuple(words) == together.args:
            if game.called is together:
                raise IllegalAction(refusals.called_already())
            return together
    if game.preset.wins == "together":
        raise IllegalAction(refusals.won_or_lost())
    seats = sorted({_read_seat(game, colour) for colour in words})
    for seat in seats:
        if game.has_left(seat):
            raise IllegalAction(refusals.has_left(game, seat))
    return notation.call_for(seats)


def _read_leave(game: Position, words: list[str]) -> Action:
    if len(words) != 1:
        raise IllegalAction(refusals.how_to_leave())
    seat = _read_seat(game, words[0])
    if game.is_out(seat):
        raise IllegalAction(refusals.is_out(game, seat))
    if game.still_in() == [seat]:
        raise IllegalAction(refusals.last_to_leave(game, seat))
    return notation.leave(seat)


def as_one_request(game: Position, notations: Sequence[str]) -> Sequence[str]:
    """S10: cells that are sent together count together.

    Where one of them would put somebody out or end the game before the rest were written, they become one `score`.
    Where the request goes on to end a turn or a round that its cells have ended already, that part is dropped.
    """
    if len(notations) < 2 or not all(isinstance(each, str) for each in notations):
        return notations
    try:
        number, cells, count = _leading_cells(game, notations)
        if not count or not _interrupted(game, notations[:count]):
            return notations
        entry = notation.score(number, cells) if count > 1 else notations[0]
        after = game.copy()
        after.apply(entry)
    except IllegalAction:  # The request is refused in its own words when it is played.
        return notations
    rest = notations[count:]
    only_ends_turns = all(tidy(each) in (PASS, NEXT) for each in rest)
    if only_ends_turns and (after.actor is None or tidy(notations[0]).startswith(SCORE)):
        rest = _turns_still_to_end(game, after, rest)
    return [entry, *rest]


def _turns_still_to_end(before: Position, after: Position, passes: Sequence[str]) -> Sequence[str]:
    """The passes were meant for the game as it was before the cells, which may have ended turns themselves."""
    if after.actor is None or after.round != before.round:
        return []
    if len(passes) > len(before.yet_to_play()):  # They were the whole round, which now has fewer turns.
        return passes[: 1 + len(after.yet_to_play())]
    return [] if after.turn != before.turn and list(passes) == [PASS] else passes


def _leading_cells(game: Position, notations: Sequence[str]) -> tuple[int, list[NamedCell], int]:
    """The round that a request begins by writing in, the cells as it leaves them, and how many actions do that."""
    cells: dict[tuple[int, str], int | None] = {}
    first_round, count = None, 0
    for written in map(tidy, notations):
        verb = written.partition(" ")[0]
        if verb == SCORE:
            scoring = game.find(written)
            number, found = scoring.args[0], notation.cells_of(scoring)
        elif verb == ADJUST and isinstance(counter := (change := read_correction(game, written)).subject, Counter):
            on_sheet = game.sheet.present[counter.seat][game.place_of(counter.id)]
            so_far = cells.get((counter.seat, counter.id), on_sheet) or 0
            number, found = game.round, [(counter.seat, counter.id, so_far + change.change)]
        else:
            break
        if first_round not in (None, number):
            break
        cells |= {(seat, counter_id): value for seat, counter_id, value in found}
        first_round, count = number, count + 1
    return first_round or game.round, [(seat, name, value) for (seat, name), value in cells.items()], count


def _interrupted(game: Position, notations: Sequence[str]) -> bool:
    """Whether any of these, played one at a time, changes who is in or whether the game is over."""
    trial = game.copy()
    for each in notations:
        trial.apply(each)
        if trial.falls != game.falls or (trial.actor is None) != (game.actor is None):
            return True
    return False
