"""Filling in and mending the cells of a score sheet with the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from controller.catalogue import tr, tr_in
from controller.console.menu import Item, Menu, back_item, offer
from controller.console.menus.digits import done_item, sum_menu
from controller.intents import Act
from controller.play.match import Match
from engine import IllegalAction
from engine.corrections import Counter
from engine.score_pad import Cell, GridRow, ScorePad


@dataclass(frozen=True)
class _Place:
    """Where a cell is on the sheet."""

    row: GridRow
    seat: int

    @property
    def cell(self) -> Cell:
        return self.row.cells[self.seat]

    @property
    def label(self) -> str:
        return f"{self.row.label}: {self.cell.text}" if self.cell.text else self.row.label


class CellMenus:
    def __init__(self, match: Match, pad: ScorePad) -> None:
        self._match, self._state, self._pad = match, match.state, pad
        self._rows = [row for row in pad.grid() if row.kind == "entry"]
        self._present = [row for row in self._rows if row.round == self._state.round]

    # The present round

    def _next_blank(self) -> _Place | None:
        """A row at a time, from the first player. Where a turn is one number, only the asked player's is due."""
        places = [_Place(row, seat) for row in self._present for seat in self._pad.order]
        if self._pad.turns and len(self._present) == 1:
            places = [place for place in places if place.seat == self._state.asked()]
        return next((place for place in places if place.cell.value is None and place.cell.action), None)

    def next_blank(self) -> tuple[int, Item] | None:
        """Whose the next blank cell is, and the item that fills it."""
        if (place := self._next_blank()) is None:
            return None
        label = f"{self._state.names[place.seat]}: {place.row.label} ›"
        return place.seat, Item(label, partial(self._entry, place, carry_on=True), short=f"{place.row.label} ›")

    def _following(self, filled: _Place) -> Menu | None:
        """The next blank cell's digits, so that a row or a sheet of categories is filled in one go."""
        pad = self._match.state.score_pad()
        if pad is None or self._match.state.actor is None or filled.cell.then:
            return None
        now = CellMenus(self._match, pad)
        place = now._next_blank()
        if place is None or (pad.kind == "rounds" and place.row.id != filled.row.id):
            return None  # People play the hand between the bids and the tricks.
        return now._entry(place, carry_on=True)

    def emptiest_seat(self) -> int:
        """Where boxes are filled in any order, a box a turn, that is whose turn it is."""
        blanks = {seat: sum(row.cells[seat].value is None for row in self._present) for seat in self._pad.order}
        return max(blanks, key=blanks.__getitem__, default=0)

    def of_a_player(self, seat: int) -> Menu:
        """Their cells in the present round, the blank ones first."""
        return self._cells(sorted(self._present, key=lambda row: row.cells[seat].value is not None), seat)

    # Mending

    def mending(self) -> Item:
        return Item(tr("Mend the sheet") + " ›", self._rounds)

    def _rounds(self) -> Menu:
        """The latest first. It opens on the last one that has anything written in it."""
        rounds: dict[int | None, list[GridRow]] = {}
        for row in self._rows:
            rounds.setdefault(row.round, []).append(row)
        if len(rounds) == 1:
            return self._players(self._rows)
        latest = list(reversed(rounds.values()))
        items = [Item(tr("Round {round}", round=rows[0].round) + " ›", partial(self._players, rows)) for rows in latest]
        written = [any(cell.text for row in rows for cell in row.cells) for rows in latest]
        return Menu(tr("Mend which round?"), [*items, back_item()], written.index(True) if any(written) else 0)

    def _players(self, rows: Sequence[GridRow]) -> Menu:
        items = []
        for seat, name in enumerate(self._state.names):
            cells = [row.cells[seat] for row in rows]
            if any(cell.action for cell in cells):
                label = f"{name}: {cells[0].text}" if len(cells) == 1 and cells[0].text else name
                items.append(Item(f"{label} ›", partial(self._cells, rows, seat)))
        return Menu(tr("Whose score?"), [*items, back_item()])

    def _cells(self, rows: Sequence[GridRow], seat: int) -> Menu:
        places = [_Place(row, seat) for row in rows if row.cells[seat].action]
        if len(places) == 1:
            return self._entry(places[0])
        items = [Item(f"{place.label} ›", partial(self._entry, place)) for place in places]
        about = tr("Which one?") if places else tr("Is out of the game")
        return Menu(f"{self._state.names[seat]}: {about}", items, short=about, seat=seat)

    # One cell

    def _counter(self, place: _Place) -> Counter:
        counters = self._state.adjustable_counters()
        return next(each for each in counters if (each.seat, each.id) == (place.seat, place.row.id))

    def _entry(self, place: _Place, carry_on: bool = False) -> Menu:
        """Its digits. 0 is one press of Prev away, and before that come a minus and a blank, where they can be."""
        cell, counter = place.cell, self._counter(place)
        about = tr("{row} (was {score})", row=place.row.label, score=cell.text) if cell.text else place.row.label
        if place.row.round != self._state.round:
            # Translators: R is short for Round.
            about = tr("R{round} {row}", round=place.row.round, row=about)
        heading = Menu(f"{self._state.names[place.seat]}: {about}", [], short=about, seat=place.seat)
        afterwards: Callable[[], Menu | None] | None = partial(self._following, place) if carry_on else None

        def digits(sign: int) -> Menu:
            def take(amount: int) -> Act | Menu:
                return self._write(place, sign * amount, heading, carry_on)

            def spell(amount: int) -> str:
                return counter.spell(sign * amount)

            return sum_menu(heading, counter.most - counter.least, take, spell, afterwards=afterwards)

        menu = digits(1)
        items = list(menu.items)
        if cell.clear:
            items.append(offer(tr_in("empty a cell of the score sheet", "Blank"), Act([cell.clear])))
        if place.row.signed:
            items.append(Item(tr("Minus"), partial(digits, -1)))
        zero = done_item(counter.spell(0), partial(self._write, place, 0, heading, carry_on), afterwards)
        return replace(menu, items=[*items, zero])

    def _write(self, place: _Place, typed: int, heading: Menu, carry_on: bool) -> Act | Menu:
        """A number that the sheet refuses is not left under people's fingers. After a bust, 0 is what they want."""
        action = place.cell.notation(typed)
        try:
            self._match.state.find(action)
        except IllegalAction as refusal:
            items = [Item(tr("Type it again"), partial(self._entry, place, carry_on))]
            if place.cell.then and typed:
                items.insert(0, Item(tr("Score 0"), partial(self._write, place, 0, heading, carry_on)))
            return replace(heading, title=str(refusal), short="", items=items)
        return Act([action, *place.cell.then])
