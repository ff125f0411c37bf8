"""A step in a sentence or two, for Undo and Redo. The words are those that the game wrote in the log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from controller.catalogue import tr
from engine.views import Line

MOST_SENTENCES: Final = 3
SCORE_CUES: Final = ("gain", "loss")


@dataclass(frozen=True)
class ActionTaken:
    """One action or throw that a person or a bot made in a step."""

    seat: int | None
    """Whose answer it was. It is None for what anyone may do at any time, such as a correction."""
    label: str
    """What the menu called it, with the player's name. It stands in where the log says nothing."""
    lines: tuple[Line, ...]
    """What the game told as it was done."""

    @property
    def is_told(self) -> bool:
        """Whether the log's first line is about the deed itself, and not only about what came of it."""
        return bool(self.lines) and self.lines[0].cue != "win" and self.seat in (None, self.lines[0].seat)


def summarise(deeds: Sequence[ActionTaken]) -> list[str]:
    """The sentences that say what was done, as in "Cath borrows 5,000" for Borrow, Add 5,000 and Done."""
    if len(deeds) == 1 and deeds[0].is_told:
        first, *later = deeds[0].lines
        # Scores for several players that were sent together are one action.
        others = [line.text for line in later if line.seat not in (None, first.seat) and line.cue in SCORE_CUES]
        if deeds[0].seat is None and others:
            return _shortened([first.text, *others])
        return [first.text, *(line.text for line in later[:1] if line.seat == first.seat and not line.beat)]
    said: list[str] = []
    untold: list[ActionTaken] = []
    for deed in deeds:
        if not deed.lines:
            untold.append(deed)
            continue
        first = deed.lines[0]
        if deed.is_told:
            # The same player's silent actions only led up to this one, as the parts of a sum do.
            said += [earlier.label for earlier in untold if earlier.seat != deed.seat]
            said.append(first.text)
        elif untold:
            said.append(first.text)  # Several turns that end at once are known by their result: "Round 3".
        elif first.cue == "round":
            said += [deed.label, first.text]
        else:
            said.append(deed.label)
        untold = []
    return _shortened(said + [deed.label for deed in untold])


def _shortened(said: list[str]) -> list[str]:
    if len(said) > MOST_SENTENCES:
        kept = MOST_SENTENCES - 1
        return [*said[:kept], tr("And {count} more", count=len(said) - kept)]
    return said
