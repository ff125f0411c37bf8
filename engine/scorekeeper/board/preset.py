"""A preset: what is counted, and how the game ends."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

from engine.actions import Action, action
from engine.language import translated
from engine.layout import Board, Layout, Scoring
from engine.options import MOST_ROUNDS
from engine.scorekeeper.board.formula import Formula, name_in_formulas
from engine.scorekeeper.layout import lay_out
from engine.scorekeeper.text import tr
from engine.views import spelt

ONLY_CATEGORY: Final = "Points"
"""The label on a typed sheet for which the guest named no category."""


def numbered_ids(categories: int) -> list[str]:
    """The ids of a guest's categories. Actions go into problem reports, so these say nothing of what was typed."""
    return [f"category-{number}" for number in range(1, categories + 1)] if categories > 1 else ["points"]


@dataclass(frozen=True)
class Tally:
    """One of a preset's `[[counters]]`. Every player has each."""

    id: str
    written_label: str
    """As the file has it. People are shown `label`."""
    start: int
    steps: tuple[int, ...]
    """Above 0, smallest first. Each goes up and down."""
    least: int
    most: int
    prefix: str
    scores: bool
    """It is part of the score."""
    pays: bool
    """Players are offered payments in it."""
    resets: bool
    """It starts every round at 0, as a bid does."""
    subtracts: bool
    """The number that a player types is taken off."""
    out_at: int | None

    @property
    def label(self) -> str:
        return translated(self.written_label)

    def spell(self, amount: int, signed: bool = False) -> str:
        return spelt(amount, self.prefix, signed=signed)


@dataclass(frozen=True)
class NamedSum:
    """One of a preset's `[[formulas]]`: a figure that the table works out."""

    id: str
    written_label: str
    """As the file has it. People are shown `label`."""
    formula: Formula
    each_round: bool
    """It is worked out from each round's cells. Otherwise it is worked out once, from the totals."""
    team: bool
    """It is worked out once for a team, from the sums of its players' figures."""
    scores: bool

    @property
    def label(self) -> str:
        return translated(self.written_label)


@dataclass(frozen=True)
class Preset(Board):
    name: str
    tallies: tuple[Tally, ...]
    sums: tuple[NamedSum, ...]
    turns: bool
    """Whether people are shown whose turn it is."""
    rotates: bool
    dice: int
    """How many are thrown at the start of a turn; 0 for none."""
    sides: int
    throw_again: bool
    ring: bool
    wins: str
    """One of `WAYS_TO_WIN`."""
    total: bool
    """The score is the sum of all the counters, and not the first alone."""
    until: int | None
    at_once: bool
    exactly: bool
    knockout: bool
    """Reaching `until` puts a player out, and does not end the game."""
    rounds: int | Formula | None

    def preset_title(self) -> str:
        return self.name

    @property
    def lowest(self) -> bool:
        return self.wins == "lowest"

    def lowest_score_wins(self) -> bool:
        return self.lowest

    @property
    def scoring_tallies(self) -> tuple[Tally, ...]:
        """The counters that make up the score."""
        return tuple(tally for tally in self.tallies if tally.scores)

    @cached_property
    def columns(self) -> tuple[Tally | NamedSum, ...]:
        """Every figure that a player has on the sheet. A figure's place is its index here."""
        return (*self.tallies, *self.sums)

    @cached_property
    def scoring_places(self) -> tuple[int, ...]:
        return tuple(place for place, column in enumerate(self.columns) if column.scores)

    @cached_property
    def places_by_name(self) -> dict[str, int]:
        return {name_in_formulas(column.id): place for place, column in enumerate(self.columns)}

    @cached_property
    def read_each_round(self) -> tuple[int, ...]:
        """The places of the counters that a round's formulas read."""
        names = {name for each in self.sums if each.each_round for name in each.formula.names}
        return tuple(place for place, tally in enumerate(self.tallies) if name_in_formulas(tally.id) in names)

    @property
    def is_a_bank(self) -> bool:
        """The score is money that changes hands, so a player who leaves is bankrupt."""
        return any(tally.pays and tally.prefix for tally in self.scoring_tallies)

    @property
    def is_a_typed_sheet(self) -> bool:
        """It has the shape that `typed_preset` makes, which no preset that comes with Pitboss has."""
        numbered = [column.id for column in self.columns] == numbered_ids(len(self.columns))
        return numbered and not self.turns and self.until is None and not any(tally.steps for tally in self.tallies)

    def rounds_for(self, players: int) -> int | None:
        if isinstance(self.rounds, Formula):
            return max(1, min(MOST_ROUNDS, self.rounds.value({"players": players})))
        return self.rounds

    def starting_score(self, first_start: int) -> int:
        """One player's, when the first counter starts at `first_start`."""
        first, *others = self.tallies
        return (first_start if first.scores else 0) + sum(tally.start for tally in others if tally.scores)

    def counts_down(self, options: Mapping[str, Any]) -> bool:
        """Whether the score to play to lies below the starting score, with these options in place of the file's."""
        start = self.tallies[0].start if options.get("start") is None else options["start"]
        until = self.until if options.get("until") is None else options["until"]
        return until is not None and until < self.starting_score(start)

    def scoring(self, options: Mapping[str, Any]) -> Scoring:
        """S9: options that turn a race downward make the lowest score win.

        The words are stored, so they are English. `scoring_in_words` reads them back for people.
        """
        ids = [self.columns[place].id for place in self.scoring_places]
        numbered = len(ids) > 1 and ids == numbered_ids(len(ids))
        words = f"{len(ids)} categories" if numbered else " + ".join(sorted(ids))
        if self.wins in ("together", "named"):
            return Scoring(False, f"{words}, {self.wins}")
        if self.knockout:
            return Scoring(self.lowest, f"{words}, knockout")
        if self.counts_down(options):
            return Scoring(self.lowest or not self.counts_down({}), f"{words}, counting down")
        return Scoring(self.lowest, words)

    def offers(self, option: str) -> bool:
        """A sheet of categories is filled in once, so it has no score to play to, no rounds and no start.

        A knockout does not offer `until`, since there it is the score at which a player is out.
        """
        if self.rounds == 1 and (self.total or self.sums):
            return False
        return not (self.knockout and option == "until")

    def own_value(self, option: str, players: int) -> str | None:
        figures = {"until": self.until, "rounds": self.rounds_for(players), "start": self.tallies[0].start}
        if option not in figures:
            return None
        figure = figures[option]
        return tr("No limit") if figure is None else tr("{number} (usual)", number=figure)

    def why_not_options(self, options: Mapping[str, Any]) -> str | None:
        if not self.knockout or self.counts_down(options) == self.counts_down({}):
            return None
        title = self.name or tr("this preset")
        if self.counts_down({}):
            return tr(
                "In {title}, a player is out when their score falls to {until}. "
                "Another score to go out at must also be below the start",
                title=title,
                until=self.until,
            )
        return tr(
            "In {title}, a player is out when their score rises to {until}. "
            "Another score to go out at must also be above the start",
            title=title,
            until=self.until,
        )

    @property
    def dice_name(self) -> str:
        """As in "2d6" and "d20"."""
        if self.dice == 1:
            # Translators: a die with that many sides.
            return tr("d{sides}", sides=self.sides)
        return tr("{dice}d{sides}", dice=self.dice, sides=self.sides)

    @cached_property
    def adds(self) -> dict[Action, tuple[int, int]]:
        """Every `add`, with the place of its counter and its change."""
        return {
            action("add", tally.id, f"{change:+}"): (place, change)
            for place, tally in enumerate(self.tallies)
            for change in (*tally.steps, *(-step for step in tally.steps))
        }

    def add_label(self, add: Action) -> str:
        place, change = self.adds[add]
        tally = self.tallies[place]
        return f"{tally.label} {tally.spell(change, signed=True)}"

    def lay_out(self) -> Layout:
        return lay_out(self)
