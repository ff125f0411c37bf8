"""The lines of the game log. The rules call these as things happen."""

from engine.actions import Action
from engine.layout import ALL_SEATS
from engine.scorekeeper.notation import leave
from engine.scorekeeper.position import Position
from engine.scorekeeper.position.sheet import Entry, Sheet
from engine.scorekeeper.text import tr, tr_n
from engine.scorekeeper.text.panels import purse, side_name
from engine.views import Cue


def counter_changed(game: Position, before: Sheet, seat: int, place: int, change: int) -> None:
    tally = game.preset.tallies[place]
    is_the_teams = tally.scores or tally.subtracts or tally.out_at is not None
    seats = game.sheet.sides[seat] if is_the_teams else (seat,)
    sum_, now = tally.spell(change, signed=True), tally.spell(sum(game.sheet.value(each, place) for each in seats))
    text = _with_total(f"{game.names[seat]}: {tally.label} {sum_}", now)
    if game.score(seat) != before.score(seat):
        _tell_gain(game, before, seat, text, tally.label)
    else:
        harms = tally.out_at is not None and tally.out_at > tally.start
        game.tell(text, seat, short=f"{tally.label} {sum_}", cue="gain" if (change > 0) != harms else "loss")


def cell_written(game: Position, before: Sheet, number: int, entry: Entry) -> None:
    seat, tally = entry.seat, game.preset.tallies[entry.place]
    was = before.row(number)[seat][entry.place]
    old, new = (
        tr("blank") if cell is None else tally.spell(-cell if tally.subtracts else cell) for cell in (was, entry.value)
    )
    text = f"{game.names[seat]}: {tally.label} {new}"
    if number != game.round:
        text = tr("{entry} in round {round}", entry=text, round=number)
    if was not in (None, entry.value):
        text = tr("{entry} (was {old})", entry=text, old=old)
    if game.score(seat) != before.score(seat):
        _tell_gain(game, before, seat, _with_total(text, purse(game, seat).spell()), tally.label)
    else:
        game.tell(text, seat, short=tally.label if entry.value is None else f"{tally.label} {new}")


def _with_total(entry: str, total: str) -> str:
    # Translators: an entry is a name, a counter and a number, as in "Red: Points +5".
    return tr("{entry}, now {total}", entry=entry, total=total)


def blanks_counted(game: Position, before: Sheet) -> None:
    first_seats = [seat for seat, side in enumerate(game.sheet.sides) if seat == side[0]]
    changed = [seat for seat in first_seats if game.score(seat) != before.score(seat)]
    if changed:  # Undo goes by a step's first line, which must say what was done.
        game.tell(tr("Round {round} ends", round=game.round))
    for seat in changed:
        name, total = side_name(game, seat), purse(game, seat).spell()
        text = tr("{name}: a blank counts as 0, now {total}", name=name, total=total)
        _tell_gain(game, before, seat, text, tr("Round {round}", round=game.round))


def _tell_gain(game: Position, before: Sheet, seat: int, text: str, short: str) -> None:
    gained = game.score(seat) - before.score(seat)
    cue: Cue = "gain" if (gained > 0) != game.lowest else "loss"
    game.tell(text, seat, short=short, cue=cue, amount=gained)


def paid(game: Position, payment: Action) -> None:
    payer, payee = ALL_SEATS.index(payment.args[0]), ALL_SEATS.index(payment.args[1])
    place, amount = game.place_of(payment.args[2]), payment.args[3]
    tally, text = game.preset.tallies[place], game.label(payment)
    if game.counts(place) and payee not in game.sheet.sides[payer]:
        game.tell(text, payer, short=tr("Payment"), cue="loss", amount=-amount, other=payee)
    else:
        game.tell(text, payer, short=f"{tally.label} {tally.spell(-amount)}", cue="loss", other=payee)


def moved(game: Position, seat: int, origin: int, square: int) -> None:
    text, pawn = f"{game.names[seat]}: {origin} → {square}", game.layout.pieces[seat].id
    name = game.layout.zones[square].name
    game.tell(text, seat, square, short=name, cue="move", piece=pawn, origin=str(origin))


def round_starts(game: Position) -> None:
    text = tr("Round {round}", round=game.round)
    game.tell(text, short=text, cue="round")


def thrown(game: Position, seat: int, pips: int) -> None:
    text = tr("{name} throws {pips}", name=game.names[seat], pips=pips)
    game.tell(text, seat, short=game.preset.dice_name, cue="throw", dice=game.faces)


def target_reached(game: Position, seat: int) -> None:
    if game.preset.wins == "together":
        text = tr("Everybody reaches {until}. This is the last round", until=game.until)
    else:
        # Translators: the plural is for a team, whose name may be any words.
        text = tr_n(
            "{name} reaches {until}. This is the last round",
            "{name} reach {until}. This is the last round",
            len(game.sheet.sides[seat]),
            name=side_name(game, seat),
            until=game.until,
        )
    game.tell(text, seat, short=tr("Last round"))


def back_in(game: Position, seat: int) -> None:
    game.tell(tr("{name} is back in", name=game.names[seat]), seat, short=tr("Back in"))


def knocked_out(game: Position, seat: int) -> None:
    game.tell(tr("{name} is out", name=game.names[seat]), seat, short=tr("Out"), cue="bankruptcy")


def left(game: Position, seat: int) -> None:
    game.tell(game.label(leave(seat)), seat, short=tr("Out"), cue="bankruptcy")


def game_goes_on(game: Position) -> None:
    game.tell(tr("The game is not over after all"), short=tr("Play on"))


def game_ends(game: Position) -> None:
    game.tell(game.prompt().text, next(iter(game.winners()), None), short=tr("Game over"), cue="win")
