"""All that there is to show of one step: its scenes, its cues, and who gained or lost."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from controller.catalogue import tr
from controller.play.draft import Draft
from controller.telling.scenes import Purses, Scene, scenes_of, with_board, with_standings
from engine import State
from engine.language import current_language, number, translated
from engine.views import Line, Panel


class Occasion(NamedTuple):
    """A kind of cue, and whose it is."""

    kind: str
    seat: int | None


@dataclass(frozen=True)
class Story:
    lines: tuple[Line, ...] = ()
    scenes: tuple[Scene, ...] = ()
    changes: Purses = ()
    """What each seat has gained or lost."""
    closing: Occasion | None = None
    """The cue for when the scenes are over, or for at once if there are none."""
    paced: bool = False
    """The game marked pauses in it, so the pages go through it a line at a time too."""


def story_of(draft: Draft, bot_is_next: bool) -> Story:
    start, state = draft.start, draft.state
    before, after = _purses(start), _purses(state)
    changes = tuple(new - old for old, new in zip(before, after, strict=True))
    told = _with_dice([line for beat in draft.beats for line in beat.lines], draft)
    lines = [*told, *_unexplained(told, changes, state)]
    if state.actor is None and not any(line.cue == "win" for line in lines):
        result = state.prompt()
        win = Line(result.text, short=result.short or translated(state.ending()), cue="win")
        lines = [*lines, win] if len(draft.beats) > 1 else [win]
    scenes = scenes_of(lines, state.layout, after)
    scenes = with_standings(scenes, after, state.stage(), new_round=0 < start.round < state.round)
    if any(scene.kind == "scoring" for scene in scenes) and (scored := state.zones_as_scored()):
        scenes = with_board(scenes, scored)

    closing = None
    if state.asked() not in (None, start.asked()) and not bot_is_next:
        closing = Occasion("turn", state.asked())
    elif not scenes:
        closing = next((Occasion(line.cue, line.seat) for line in reversed(lines) if line.cue), None)
    if not told:
        told = [Line(draft.summary(), short=draft.summary())]
    return Story(tuple(told), scenes, changes, closing, paced=len(draft.beats) > 1)


def panels_of(state: State) -> tuple[Panel, ...]:
    """The end of one step is what the displays show and where the next starts, so it is worked out only once."""
    return _panels_in(current_language(), state)


@lru_cache(maxsize=2)
def _panels_in(language: str, state: State) -> tuple[Panel, ...]:
    return tuple(state.panel(seat) for seat in range(state.setup.players))


def _purses(state: State) -> Purses:
    purses = [panel.purse for panel in panels_of(state)]
    # Scores can take a while to add up, so they are asked for only where a panel has no purse.
    return tuple(state.scores()[seat] if purse is None else purse.amount for seat, purse in enumerate(purses))


def _with_dice(lines: list[Line], draft: Draft) -> list[Line]:
    """A game that marks no cues still has its throw shown, with the first thing that it says."""
    throw = draft.position.throw
    if draft.faces and throw and lines and not any(line.cue or line.short for line in lines):
        return [replace(lines[0], cue="throw", seat=throw.seat, dice=throw.faces), *lines[1:]]
    return lines


def _unexplained(lines: list[Line], changes: Purses, state: State) -> list[Line]:
    """Lines for the gains and losses that the game gave no figures for."""
    if any(line.amount or line.shares for line in lines):
        return []
    found = []
    for seat, change in enumerate(changes):
        if change:
            purse = panels_of(state)[seat].purse
            label = purse.label if purse else tr("Score")
            signed = f"+{number(change)}" if change > 0 else number(change)
            found.append(Line(f"{state.names[seat]}: {label} {signed}", seat, short=label, amount=change))
    return found
