"""Giving a player of a stored game another name. The game need not be on the table, or even installed."""

from collections.abc import Sequence
from typing import Final

from controller.catalogue import tr, tr_later
from controller.journal.rows import Kind, Step
from controller.journal.writer import Journal
from engine.game import told_apart, with_name
from engine.views import Line

NAMES_STAY: Final = tr_later("names stay as they are")
"""A note's summary. It is stored in English, and translated in the question before an undo."""


def rename_note(before: Sequence[str], after: Sequence[str], seat: int) -> Step:
    """What the log keeps of a new name. `before` and `after` are everybody's names as they were typed."""
    words = tr("{old} is now called {new}", old=told_apart(before)[seat], new=told_apart(after)[seat])
    return Step(Kind.NOTE, summary=NAMES_STAY, lines=(Line(words, seat),))


def rename_stored(journal: Journal, game: int, seat: int, name: str) -> None:
    """For a game that is not on the table. `Match.rename` is for the one that is."""
    before = journal.header(game).names
    if (after := with_name(before, seat, name)) != before:
        journal.rename(game, after, journal.last_row(game) + 1, rename_note(before, after, seat))
