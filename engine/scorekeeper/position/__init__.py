"""Everything that changes during a game, and what can be read off it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from engine.actions import CHANCE, Action
from engine.errors import SetupError
from engine.game import Setup
from engine.layout import ALL_SEATS, SEATS
from engine.scorekeeper.board.file import until_fault
from engine.scorekeeper.board.preset import Preset
from engine.scorekeeper.notation import CALL, CALL_LOST, CALL_WON
from engine.scorekeeper.position.sheet import Sheet
from engine.scorekeeper.text import tr
from engine.state import State


class Fall(NamedTuple):
    """Players who went out together, and so share a place."""

    seats: tuple[int, ...]
    round: int
    left: bool = False
    """They left the game, so no change of score brings them back."""


class Position(State):
    __slots__ = (
        "called",
        "faces",
        "falls",
        "last_round",
        "lowest",
        "preset",
        "rising",
        "round_over",
        "scored",
        "sheet",
        "squares",
        "turn",
        "until",
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert isinstance(setup.board, Preset)
        self.preset = preset = setup.board
        if preset.ring and setup.players > len(SEATS):
            raise SetupError(
                tr("The ring has pawns for {most} players, not {count}", most=len(SEATS), count=setup.players)
            )
        self.until: int | None = _chosen(setup, "until", preset.until)
        self.last_round: int | None = _chosen(setup, "rounds", preset.rounds_for(setup.players))
        self.sheet = _blank_sheet(setup, preset, self.until)
        self.rising = not preset.counts_down(setup.options)
        """Whether `until` lies above the starting score."""
        self.lowest = setup.lowest_wins
        self.falls: tuple[Fall, ...] = ()
        """Who is out, in the order in which they went."""
        self.squares = [0] * setup.players
        self.called: Action | None = None
        """The latest `call`, of any kind."""
        self.turn = 0
        self.round_over = False
        """The game ended with its round, so if a mend takes that end away, the next round begins."""
        self.faces: tuple[int, ...] = ()
        """The dice of this turn's latest throw."""
        self.scored = False
        """Whether this turn has had an `add`."""
        self.round = 1
        self.actor = CHANCE if preset.dice else 0
        if any(self.reached(seat) or self.at_a_limit(seat) for seat in self.seats):
            raise SetupError(
                tr("The game would be over as it starts. Choose another score to play to, or another start")
            )

    def _copy_into(self, other: Self) -> None:
        other.preset, other.until, other.last_round = self.preset, self.until, self.last_round
        other.rising, other.lowest, other.sheet = self.rising, self.lowest, self.sheet
        other.called, other.falls, other.round_over = self.called, self.falls, self.round_over
        other.turn, other.faces, other.scored = self.turn, self.faces, self.scored
        other.squares = list(self.squares)

    @property
    def seats(self) -> range:
        return range(self.setup.players)

    @property
    def by_category(self) -> bool:
        """One round would be one row, so such a sheet has a row for each counter."""
        return self.last_round == 1 and (self.preset.total or bool(self.preset.sums))

    # Counters and scores

    def place_of(self, counter_id: str) -> int:
        """Where a counter stands in the preset's list, and so on the sheet."""
        return [tally.id for tally in self.preset.tallies].index(counter_id)

    def counts(self, place: int) -> bool:
        """Whether this counter is part of the score."""
        return self.preset.tallies[place].scores

    def limits(self, seat: int, place: int) -> tuple[int, int]:
        """The least and the most that a counter can be now. S12: it stops where one more would be a bust."""
        tally = self.preset.tallies[place]
        if not (self.preset.exactly and tally.scores) or self.until is None:
            return tally.least, tally.most
        finish = self.sheet.value(seat, place) + self.until - self.score(seat)
        return (tally.least, min(tally.most, finish)) if self.rising else (max(tally.least, finish), tally.most)

    def score(self, seat: int) -> int:
        return self.sheet.score(seat)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in self.seats]

    def reached(self, seat: int) -> bool:
        """S6: the score, going from its start, is at `until` or past it."""
        if self.until is None:
            return False
        return self.score(seat) >= self.until if self.rising else self.score(seat) <= self.until

    def at_a_limit(self, seat: int) -> bool:
        """S7: the score, or a counter with a limit of its own, puts this player out."""
        for place, tally in enumerate(self.preset.tallies):
            if tally.out_at is not None:
                value = sum(self.sheet.value(member, place) for member in self.sheet.sides[seat])
                if value >= tally.out_at if tally.out_at > tally.start else value <= tally.out_at:
                    return True
        return self.preset.knockout and self.reached(seat)

    # Who is in

    def fall_of(self, seat: int) -> Fall | None:
        return next((fall for fall in self.falls if seat in fall.seats), None)

    def is_out(self, seat: int) -> bool:
        return self.fall_of(seat) is not None

    def has_left(self, seat: int) -> bool:
        return any(fall.left and seat in fall.seats for fall in self.falls)

    def knocked_out(self) -> Sequence[int]:
        return [seat for fall in self.falls for seat in fall.seats]

    def still_in(self) -> list[int]:
        out = self.knocked_out()
        return [seat for seat in self.seats if seat not in out]

    def turn_order(self, rounds_ahead: int = 0) -> list[int]:
        """S1: every seat, from the round's first player."""
        first = (self.round + rounds_ahead - 1) % len(self.seats) if self.preset.rotates else 0
        return [*self.seats[first:], *self.seats[:first]]

    def order_of_play(self) -> list[int]:
        """Those who are still in, from this round's first player."""
        return [seat for seat in self.turn_order() if not self.is_out(seat)]

    def yet_to_play(self) -> list[int]:
        """Who has a turn in this round after the present one."""
        order = self.turn_order()
        return [seat for seat in order[order.index(self.turn) + 1 :] if not self.is_out(seat)]

    # The result

    def awaits_verdict(self) -> bool:
        """S15: nothing on this sheet says whether the players won together, so only they can end its last round."""
        preset = self.preset
        typed_only = not (preset.turns or preset.adds)
        return preset.wins == "together" and self.until is None and self.round == self.last_round and typed_only

    def target_reached(self) -> bool:
        return any(map(self.reached, self.still_in()))

    def nobody_left_to_beat(self) -> bool:
        sides = self.sheet.sides
        return len({sides[seat] for seat in self.still_in()}) < min(2, len(set(sides)))

    def has_further_to_go(self) -> bool:
        """The game has an end of its own, and is not yet in the round that brings it."""
        if self.until is None and self.last_round is None:
            return False
        return not (self.round == self.last_round or self.target_reached() or self.nobody_left_to_beat())

    def is_decided(self) -> bool:
        """Whether the game is over. This is read off the sheet each time, so a mend can end a game or reopen it."""
        if self.called is not None or self.nobody_left_to_beat():
            return True
        if self.round_over and self.round == self.last_round:
            return True
        return (self.round_over or self.preset.at_once) and self.target_reached()

    def cooperative(self) -> bool:
        return self.preset.wins == "together" or self.called in (CALL_WON, CALL_LOST)

    def named(self) -> list[int]:
        """S14: the winners that a `call` named, with their teams."""
        if self.called is None or self.called in (CALL, CALL_WON, CALL_LOST):
            return []
        sides = {self.sheet.sides[ALL_SEATS.index(colour)] for colour in self.called.args}
        return [seat for seat in self.seats if self.sheet.sides[seat] in sides and not self.has_left(seat)]

    def winners(self) -> list[int]:
        if self.actor is not None:
            return []
        if self.cooperative():
            return [seat for seat in self.seats if not self.has_left(seat)] if self._won_together() else []
        if named := self.named():
            return named
        still_in = self.still_in()
        if not still_in:  # S7: the last ones fell together.
            return list(next(fall for fall in reversed(self.falls) if not fall.left).seats)
        if self.preset.wins == "named":  # Nobody was named, so it is a draw.
            return still_in
        scores = {seat: self.score(seat) for seat in still_in}
        best = min(scores.values()) if self.lowest else max(scores.values())
        return [seat for seat, score in scores.items() if score == best]

    def _won_together(self) -> bool:
        """S15: they win by saying so, by reaching the target or, where there is none, by lasting to the end."""
        if self.called is not None:
            return self.called == CALL_WON
        if self.until is None or self.preset.knockout:
            return bool(self.still_in())
        return self.target_reached()

    def _merits(self) -> list[tuple[int, int]]:
        """As in any game, but players who fell together share a place, and so do all who played together."""
        together = self.cooperative()
        merits = [(1, 0)] * len(self.seats) if together else super()._merits()
        winners = self.winners()
        for order, fall in enumerate(self.falls):
            for seat in fall.seats:
                if seat not in winners and (fall.left or not together):
                    merits[seat] = (2, -order)
        return merits


def _chosen(setup: Setup, option: str, in_preset: int | None) -> int | None:
    chosen: int | None = setup.options[option]
    return in_preset if chosen is None else chosen


def _blank_sheet(setup: Setup, preset: Preset, until: int | None) -> Sheet:
    """The sheet at the start, or `SetupError` where the options or the teams do not go with the preset."""
    first, *others = preset.tallies
    start = first.start if setup.options["start"] is None else setup.options["start"]
    if not first.least <= start <= first.most:
        raise SetupError(
            tr(
                'Option "start" must be from {least} to {most} in {title}',
                least=first.least,
                most=first.most,
                title=setup.title,
            )
        )
    if fault := until_fault(preset, until, start):
        raise SetupError(tr("{fault}. Choose another, or another start", fault=fault))
    sides = setup.sides
    if preset.wins == "together":
        if setup.teams:
            raise SetupError(tr("In {title} everybody plays together, so there are no teams", title=setup.title))
        sides = (tuple(range(setup.players)),) * setup.players
    starts = []
    for seat, side in enumerate(sides):
        own = zip(preset.tallies, (start, *(tally.start for tally in others)), strict=True)
        # S13: a team counts down from one start, however many players it has.
        starts.append([0 if tally.subtracts and seat != side[0] else value for tally, value in own])
    return Sheet.blank(preset, sides, starts)
