"""The sheet as data for pages, the TV and the buttons, with the actions that write on it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from engine.actions import PASS
from engine.layout import ALL_SEATS
from engine.score_pad import Cell, Ending, GridRow, ScorePad, SheetRow, Team
from engine.scorekeeper import notation
from engine.scorekeeper.notation import BLANK, CALL, CALL_LOST, CALL_WON, NEXT, SCORE
from engine.scorekeeper.position import Position
from engine.scorekeeper.position.sheet import Row
from engine.scorekeeper.text import tr
from engine.scorekeeper.text.panels import purse, side_name, side_wins
from engine.views import spelt

SHEET_ROUNDS: Final = 60
"""How many rounds are listed one by one. Those before them are added up in the first row."""


def score_pad(game: Position) -> ScorePad:
    preset, tallies = game.preset, game.preset.tallies
    return ScorePad(
        steps={add: (tallies[place].id, change) for add, (place, change) in preset.adds.items()},
        payable=tuple(tally.id for tally in tallies if tally.pays) if game.setup.players > 1 else (),
        next_round=_to_next_round(game),
        sheet=tuple(_category_sums(game) if game.by_category else _round_sums(game)),
        typed_only=tuple(tally.id for tally in tallies if not tally.steps),
        kind="categories" if game.by_category else "rounds",
        turns=preset.turns,
        dice=bool(preset.dice),
        order=tuple(game.order_of_play()),
        next_first=next((seat for seat in game.turn_order(rounds_ahead=1) if not game.is_out(seat)), None),
        grid=partial(_grid, game.copy()),
        own_scores=tuple(game.sheet.own_score(seat) for seat in game.seats),
        teams=_teams(game),
        endings=tuple(_endings(game)),
    )


def _to_next_round(game: Position) -> tuple[str, ...]:
    if game.actor is None or game.preset.dice:
        return ()
    if game.awaits_verdict() or (game.round == game.last_round and game.preset.wins == "named"):
        return ()  # The sheet cannot tell how such a game ended, so people choose one of the endings.
    return (PASS,) * (1 + len(game.yet_to_play())) if game.preset.adds else (NEXT,)


def _listed_rounds(game: Position) -> range:
    return range(max(1, game.round - SHEET_ROUNDS + 1), game.round + 1)


def _opening_label(game: Position) -> str:
    first = _listed_rounds(game)[0]
    return tr("Up to round {round}", round=first - 1) if first > 1 else tr("Start")


def _bonuses(game: Position) -> list[int]:
    """The places of the formulas that are over the whole game."""
    sums = enumerate(game.preset.sums, len(game.preset.tallies))
    return [place for place, each in sums if not each.each_round]


# What each row adds to the scores


def _column_sum(game: Position, place: int) -> SheetRow:
    totals = game.sheet.totals
    changes = tuple(sum(totals[member][place] for member in side) for side in game.sheet.sides)
    return SheetRow(game.preset.columns[place].label, changes)


def _category_sums(game: Position) -> list[SheetRow]:
    return [_column_sum(game, place) for place in game.preset.scoring_places]


def _round_sums(game: Position) -> list[SheetRow]:
    sheet, listed = game.sheet, _listed_rounds(game)
    rows = [SheetRow(tr("Round {round}", round=number), sheet.gains(sheet.row(number)), number) for number in listed]
    rows += [_column_sum(game, place) for place in _bonuses(game) if game.preset.columns[place].scores]
    opening = tuple(game.score(seat) - sum(row.changes[seat] for row in rows) for seat in game.seats)
    return [SheetRow(_opening_label(game), opening, listed[0] - 1), *rows] if listed[0] > 1 or any(opening) else rows


# The cells


def _grid(game: Position) -> Iterator[GridRow]:
    preset, sheet = game.preset, game.sheet
    rounds = {number: sheet.row(number) for number in _listed_rounds(game)}
    bonuses = _bonuses(game)
    opening = []
    for seat in game.seats:
        listed = sum(sheet.points(row[seat]) for row in rounds.values())
        bonus = sum(sheet.totals[seat][place] for place in bonuses if preset.columns[place].scores)
        opening.append(sheet.own_score(seat) - listed - bonus)
    if any(opening) or 1 not in rounds:
        yield GridRow("start", _opening_label(game), _shown(opening, purse(game, 0).prefix), scores=True)
    for number, row in rounds.items():
        for place in range(len(preset.tallies)):
            yield _entry_row(game, number, row, place)
        for place, each in enumerate(preset.sums, len(preset.tallies)):
            if each.each_round:
                cells = _shown([figures[place] for figures in row])
                yield GridRow("formula", each.label, cells, number, each.id, each.scores)
    for place in bonuses:
        each = preset.sums[place - len(preset.tallies)]
        results = [
            None if each.team and seat != side[0] else sheet.totals[seat][place]
            for seat, side in enumerate(sheet.sides)
        ]
        yield GridRow("formula", each.label, _shown(results), None, each.id, each.scores)


def _shown(values: Sequence[int | None], prefix: str = "") -> tuple[Cell, ...]:
    return tuple(Cell(value, "" if value is None else spelt(value, prefix)) for value in values)


def _entry_row(game: Position, number: int, row: Row, place: int) -> GridRow:
    preset, tally = game.preset, game.preset.tallies[place]
    # Where a turn is one number and nothing else, as a throw at darts is, writing it down ends the turn.
    ends_turn = preset.turns and len(preset.tallies) == 1 and not preset.adds and number == game.round
    cells = []
    for seat, figures in enumerate(row):
        value, fall = figures[place], game.fall_of(seat)
        if value is None and fall is not None and fall.round < number:
            cells.append(Cell(None, ""))
            continue
        typed = -value if value is not None and tally.subtracts else value
        start = f"{SCORE} {number} {ALL_SEATS[seat]} {tally.id} "
        cells.append(
            Cell(
                typed,
                "" if typed is None else tally.spell(typed),
                action=f"{start}-" if tally.subtracts else start,
                clear="" if value is None else start + BLANK,
                then=(PASS,) if ends_turn and value is None and seat == game.actor else (),
            )
        )
    one_cell = tally.resets or game.last_round == 1
    signed = not tally.subtracts and not (one_cell and tally.least >= tally.start)
    return GridRow("entry", tally.label, tuple(cells), number, tally.id, tally.scores, signed)


# Teams and endings


def _teams(game: Position) -> tuple[Team, ...]:
    if not game.setup.teams:
        return ()
    sides = dict.fromkeys(game.sheet.sides)
    return tuple(Team(side_name(game, side[0]), side, game.score(side[0])) for side in sides)


def _endings(game: Position) -> Iterator[Ending]:
    """Those that would change anything, with the preset's usual ones first."""
    wins, running, winners = game.preset.wins, game.actor is not None, game.winners()
    if running and wins in ("highest", "lowest"):
        yield Ending("end", game.label(CALL), CALL, usual=True)
    sides = dict.fromkeys(game.sheet.sides)
    if len(sides) > 1:
        for side in sides:
            stayed = tuple(seat for seat in side if not game.has_left(seat))
            if stayed and list(stayed) != winners:
                tied = stayed[0] in winners and not game.cooperative()
                usual = tied or (running and wins == "named")
                yield Ending("winner", side_wins(game, side[0]), notation.call_for(stayed[:1]), stayed, usual)
    if running and wins == "named":
        yield Ending("end", game.label(CALL), CALL, usual=True)
    for action in (CALL_WON, CALL_LOST):
        if running or not game.cooperative() or bool(winners) != (action is CALL_WON):
            yield Ending(
                "won" if action is CALL_WON else "lost",
                game.label(action),
                action,
                usual=running and wins == "together",
            )
    if running and len(game.still_in()) > 1:
        for seat in game.still_in():
            action = notation.leave(seat)
            yield Ending("leave", game.label(action), action, (seat,), usual=game.preset.is_a_bank)
