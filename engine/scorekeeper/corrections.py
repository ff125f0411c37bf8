"""What `adjust` can change: any counter, and where a pawn stands. Both are ordinary play here."""

from collections.abc import Sequence

from engine.corrections import Counter, Movable
from engine.scorekeeper import rules
from engine.scorekeeper.position import Position
from engine.scorekeeper.text import refusals


def counters(game: Position) -> Sequence[Counter]:
    return [_counter(game, seat, place) for seat in game.seats for place in range(len(game.preset.tallies))]


def _counter(game: Position, seat: int, place: int) -> Counter:
    tally, value = game.preset.tallies[place], game.sheet.value(seat, place)
    least, most = game.limits(seat, place)
    return Counter(seat, tally.id, tally.label, value, least, most, tally.steps or (1,), tally.prefix, ordinary=True)


def why_not_adjust(game: Position, subject: Counter | Movable, wanted: int | str) -> str | None:
    """A sum that is refused although it is within the counter's own limits is a bust."""
    if not (isinstance(subject, Counter) and isinstance(wanted, int) and game.preset.exactly):
        return None
    tally = game.preset.tallies[game.place_of(subject.id)]
    if tally.least <= wanted <= tally.most:
        return refusals.bust(game, subject.seat, game.score(subject.seat))
    return None


def adjust_counter(game: Position, counter: Counter, change: int) -> None:
    rules.change_counter(game, counter.seat, game.place_of(counter.id), change)


def movables(game: Position) -> Sequence[Movable]:
    if not game.preset.ring:
        return ()
    squares = tuple(game.layout.zone)
    return [
        Movable(pawn.id, pawn.label, str(square), squares, pawn.seat, ordinary=True)
        for pawn, square in zip(game.layout.pieces, game.squares, strict=False)
    ]


def adjust_piece(game: Position, movable: Movable, zone: str) -> None:
    assert movable.seat is not None
    rules.move_pawn(game, movable.seat, int(zone))
