"""A landing is a move on the board that is seen but not accepted yet: what it could be, and when it counts."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Final

from controller.catalogue import tr
from controller.intents import Act, Answer, Commit, Intent, Redo, Settle, Undo
from controller.journal.rows import Dice
from controller.play.draft import Draft
from controller.play.match import Match
from controller.play.places import place_name
from engine import IllegalAction, Meaning
from engine.layout import Piece

LOOK_SECONDS: Final = 0.1
"""How often the table looks at a piece that it is waiting for."""


@dataclass(frozen=True)
class PossibleMove:
    meaning: Meaning
    draft: Draft
    """The step that it would be, with any harmless answers that come before it."""
    actions: tuple[str, ...]
    """What a phone posts to choose it."""
    origins: tuple[str, ...] = ()
    """The zones that it was tried from."""
    came_from: str | None = None
    """Where the piece must have stood, if this is the move."""

    @property
    def label(self) -> str:
        return self.meaning.label or self.draft.summary()


@dataclass(frozen=True)
class Landing:
    token: str
    uid: str
    piece: str
    zone: str
    text: str
    moves: tuple[PossibleMove, ...]
    question: str | None
    """None where there is one possible move, which is accepted when the piece has rested."""
    came_from: str | None = None
    """Where the piece is taken to have stood, unless an answer says otherwise."""
    doubtful: bool = False
    """It may be no move at all, so it counts only if somebody says that it was one."""


# What it could be


def possible_moves(draft: Draft, piece: Piece, origins: Iterable[str], zone: str) -> list[PossibleMove]:
    """What the move could be now or, failing that, once the harmless answers before its owner's turn are accepted."""
    origins = tuple(origins)
    # A piece that is merely put back is nobody's way of handing over the turn.
    later = () if origins == (zone,) else draft.past_defaults()
    its_owner_is_asked = piece.seat == draft.state.asked()
    for stage in chain([draft], later):
        if its_owner_is_asked and stage.state.asked() != piece.seat:
            continue  # A player's own slip is not to be taken for the next player's move.
        for origin in origins:
            tried = (_try(stage, meaning) for meaning in stage.state.meanings(piece.id, origin, zone))
            if moves := [replace(move, origins=origins) for move in tried if move]:
                return moves
    return []


def _try(before: Draft, meaning: Meaning) -> PossibleMove | None:
    """None where the meaning would choose the faces of dice that the table throws."""
    try:
        draft = before.after(meaning)
    except IllegalAction:
        return None
    return PossibleMove(meaning, draft, tuple(str(action) for action, supplied in draft.actions if not supplied))


def landing_text(match: Match, piece: Piece, zone: str, move: PossibleMove) -> str:
    layout = match.state.layout
    if layout.counted and move.draft.faces:
        return f"{match.setup.names[piece.seat or 0]}: {sum(move.draft.faces)}, {layout.zone[zone].name}"
    return tr("{piece} on {place}", piece=piece.label, place=place_name(layout, zone))


def why_no_move(match: Match, piece: Piece, origin: str, zone: str) -> str:
    state, asked = match.state, match.state.asked()
    if state.actor is None:
        return tr("The game is over")
    if state.layout.counted and piece.seat == asked and match.seating.dice is Dice.BUTTON:
        # With the table's dice a pawn only ever follows guidance, or is being counted toward it.
        if origin in state.layout.zone:
            return tr("{piece} belongs on {place}", piece=piece.label, place=place_name(state.layout, origin))
        return state.prompt().text
    if reason := state.why_not_move(piece.id, origin, zone):
        return reason
    if asked is not None and piece.seat not in (None, asked):
        return tr("It's {name}'s turn", name=state.names[asked])
    return tr("{piece} cannot go to {place} now", piece=piece.label, place=place_name(state.layout, zone))


# When it counts


class Countdown:
    """How long a pawn must rest before its landing counts. It starts again while the pawn is in somebody's hand."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._last_seen = self._ends = 0.0

    def start(self, now: float) -> None:
        self._last_seen, self._ends = now, now + self.seconds

    def watch(self, lifted: bool, now: float) -> None:
        if lifted:
            self._ends = now + self.seconds
        else:
            self._last_seen = now

    def is_over(self, now: float) -> bool:
        return now >= self._ends

    def has_lost_the_pawn(self, now: float) -> bool:
        return now > self._last_seen and now - self._last_seen >= self.seconds

    def seconds_left(self, now: float) -> float:
        return max(0.0, self._ends - now)

    def next_look(self, now: float) -> float:
        return min(self._ends, now + LOOK_SECONDS)


@dataclass(frozen=True)
class Settlement:
    """What becomes of a landing when something else is asked of the table."""

    move: PossibleMove | None
    """The move that the landing was, if it counts."""
    intent_follows: bool
    """False where settling the landing is all that the intent asked for."""


def settlement(landing: Landing, intent: Intent, match: Match) -> Settlement | None:
    """None where the intent overrules the landing, which then stays provisional if the intent is refused."""
    if isinstance(intent, Redo | Commit):
        return None
    if isinstance(intent, Answer):
        return Settlement(None if intent.index is None else landing.moves[intent.index], intent_follows=False)
    if isinstance(intent, Act):
        return _for_actions(landing, intent.actions, match)
    if counts_unless_changed(landing, match):
        return Settlement(landing.moves[0], intent_follows=not isinstance(intent, Settle))
    # An unanswered landing is the last thing that a person did, so an undo takes back that alone.
    return Settlement(None, intent_follows=intent not in (Settle(), Undo()))


def counts_unless_changed(landing: Landing, match: Match) -> bool:
    """When people play on without answering, a pawn stays where it landed, in the likeliest way."""
    return landing.question is None or (match.state.layout.counted and not landing.doubtful)


def _for_actions(landing: Landing, actions: Sequence[str], match: Match) -> Settlement | None:
    """Actions from a phone answer or overrule a landing if they can, and otherwise follow it."""
    for move in landing.moves:
        if move.actions == tuple(actions):
            return Settlement(move, intent_follows=False)
    if not counts_unless_changed(landing, match):
        return None
    with suppress(IllegalAction):
        if actions and match.state.find(actions[0]) in match.legal:
            match.draft().after(actions)
            return None
    # This raises if they cannot follow the landing either, and so leaves it provisional.
    match.draft_of([*landing.moves[0].actions, *actions])
    return Settlement(landing.moves[0], intent_follows=True)
