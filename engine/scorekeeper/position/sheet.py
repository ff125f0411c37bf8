"""The score sheet: a cell for each round, player and counter, and all that is worked out from the cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.scorekeeper.board.preset import Preset

Figures = tuple[int | None, ...]
"""One player's round: a figure for each of `Preset.columns`, and None where it is blank."""
Row = tuple[Figures, ...]
"""One round, by seat."""
Totals = tuple[tuple[int, ...], ...]
"""By seat, a sum for each of `Preset.columns`."""


class Entry(NamedTuple):
    """What is written in one cell of a round. None rubs it out."""

    seat: int
    place: int
    value: int | None


@dataclass(frozen=True, slots=True)
class Sheet:
    """A sheet never changes, so copies of a game share it. Writing on one returns another."""

    preset: Preset
    sides: tuple[tuple[int, ...], ...]
    """For each seat, the seats that share its score, itself among them."""
    starts: Totals
    earlier: tuple[Row, ...]
    present: Row
    totals: Totals
    """The starts and every round. They are kept up as cells change, so a long game is no slower than a short one."""

    @classmethod
    def blank(cls, preset: Preset, sides: tuple[tuple[int, ...], ...], starts: Sequence[Sequence[int]]) -> "Sheet":
        padded = tuple((*own, *(0 for _ in preset.sums)) for own in starts)
        sheet = cls(preset, sides, padded, (), _blank_row(preset, len(sides)), padded)
        return replace(sheet, totals=sheet._with_bonuses(padded))

    @property
    def round(self) -> int:
        return len(self.earlier) + 1

    def row(self, number: int) -> Row:
        return self.present if number == self.round else self.earlier[number - 1]

    def value(self, seat: int, place: int) -> int:
        """What a player's counter stands at."""
        if self.preset.tallies[place].resets:
            return self.present[seat][place] or 0
        return self.totals[seat][place]

    def own_score(self, seat: int) -> int:
        return self.points(self.totals[seat])

    def score(self, seat: int) -> int:
        """S13: a team has one score, the sum of its players'."""
        return sum(self.own_score(member) for member in self.sides[seat])

    def points(self, figures: Figures) -> int:
        """What one player's figures add to the score."""
        return sum(figures[place] or 0 for place in self.preset.scoring_places)

    def gains(self, row: Row) -> tuple[int, ...]:
        """What a row adds to each seat's `score`."""
        own = [self.points(figures) for figures in row]
        return tuple(sum(own[member] for member in side) for side in self.sides)

    def written(self, number: int, entries: Iterable[Entry]) -> "Sheet":
        """S10: the sheet with these cells of one round set."""
        before = self.row(number)
        cells = [list(figures) for figures in before]
        for seat, place, value in entries:
            cells[seat][place] = value
        self._work_out(cells, number)
        after = tuple(tuple(figures) for figures in cells)
        totals = self._with_bonuses(tuple(map(_carried, self.totals, before, after)))
        if number == self.round:
            return replace(self, present=after, totals=totals)
        return replace(self, earlier=(*self.earlier[: number - 1], after, *self.earlier[number:]), totals=totals)

    def present_is_blank(self) -> bool:
        tallies = len(self.preset.tallies)
        return all(cell is None for figures in self.present for cell in figures[:tallies])

    def closed(self, seats: Iterable[int]) -> "Sheet":
        """S11: as a round ends, the blanks that its formulas wait for become 0, unless nobody wrote in it at all."""
        if self.present_is_blank():
            return self
        cells = [(seat, place) for seat in seats for place in self.preset.read_each_round]
        zeros = [Entry(seat, place, 0) for seat, place in cells if self.present[seat][place] is None]
        return self.written(self.round, zeros) if zeros else self

    def with_next_round(self) -> "Sheet":
        return replace(self, earlier=(*self.earlier, self.present), present=_blank_row(self.preset, len(self.sides)))

    def without_present_round(self) -> "Sheet":
        """Only for a round that is still blank."""
        return replace(self, earlier=self.earlier[:-1], present=self.earlier[-1])

    def _work_out(self, cells: list[list[int | None]], number: int) -> None:
        """Fills in a round's own formulas."""
        for place, each in enumerate(self.preset.sums, len(self.preset.tallies)):
            if each.each_round:
                for seat, figures in enumerate(cells):
                    figures[place] = self._result(place, cells, seat, number)

    def _with_bonuses(self, totals: Totals) -> Totals:
        """The totals, with the formulas that are over the whole game worked out afresh."""
        worked = [list(own) for own in totals]
        for place, each in enumerate(self.preset.sums, len(self.preset.tallies)):
            if not each.each_round:
                for seat, own in enumerate(worked):
                    own[place] = self._result(place, worked, seat, None) or 0
        return tuple(tuple(own) for own in worked)

    def _result(self, place: int, table: Sequence[Sequence[int | None]], seat: int, number: int | None) -> int | None:
        """A formula's result for one seat, or None while a figure that it reads is blank."""
        each = self.preset.sums[place - len(self.preset.tallies)]
        seats = self.sides[seat] if each.team else (seat,)
        if seat != seats[0]:  # A team's result is written once, under its first player.
            return None
        figures = {"players": len(self.sides), "round": number or 0}
        for name, column in self.preset.places_by_name.items():
            if name in each.formula.names:
                found = [cell for member in seats if (cell := table[member][column]) is not None]
                if not found:
                    return None
                figures[name] = sum(found)
        return each.formula.value(figures)


def _blank_row(preset: Preset, players: int) -> Row:
    return ((None,) * len(preset.columns),) * players


def _carried(totals: tuple[int, ...], before: Figures, after: Figures) -> tuple[int, ...]:
    return tuple(total - (old or 0) + (new or 0) for total, old, new in zip(totals, before, after, strict=True))
