"""What it means that a piece has been set down in a zone. Nothing here changes anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from controller.catalogue import tr_later
from controller.play.draft import sentences
from controller.play.match import Match
from controller.sensing.landing import Landing, PossibleMove, landing_text, possible_moves, why_no_move
from controller.sensing.pieces import token_of
from controller.sensing.whereabouts import Whereabouts
from engine.language import translated
from engine.layout import Piece

WAS_IT_A_MOVE: Final = tr_later("Was that a move?")
HOW_TO_BE_SURE: Final = tr_later("Next time, lift it for two seconds and set it on a clear spot")
PUT_IT_BACK: Final = tr_later("Put it back where it was")


@dataclass(frozen=True)
class Arrival:
    uid: str
    piece: Piece
    zone: str

    @property
    def token(self) -> str:
        return token_of(self.piece, self.uid)


@dataclass(frozen=True)
class Interpretation:
    came_from: str | None
    """Where to count the piece as having stood. None if it is no move, and may have come from several places."""
    landing: Landing | None = None
    refusal: str | None = None


def interpret(arrival: Arrival, match: Match, board: Whereabouts, doubtful: bool) -> Interpretation:
    """Finds the moves that an arrival could be. It is `doubtful` if the piece may not have been set down just now."""
    piece, zone = arrival.piece, arrival.zone
    places = board.places_of(arrival.token, piece.id)
    by_place = {place: moves_from(place, arrival, match, board) for place in places}
    moves = list({move.actions: move for each in by_place.values() for move in each}.values())
    # From these places it would be no move. Having stayed where it was is the likeliest of them.
    harmless = sorted((place for place in places if not by_place[place]), key=lambda place: place != zone)
    if harmless and zone not in places and board.is_being_taken_back(piece.id, places):
        harmless = [] if moves else [places[-1]]
    came_from = harmless[0] if harmless else moves[0].came_from or zone
    if not moves:
        origin = board.origins(piece.id, came_from)[0]
        if origin == zone or (doubtful and len(harmless) == 1):
            return Interpretation(came_from)
        reason = why_no_move(match, piece, origin, zone)
        if len(harmless) > 1:
            return Interpretation(None, refusal=sentences([reason, translated(PUT_IT_BACK)]))
        return Interpretation(came_from, refusal=reason)
    doubtful = doubtful or bool(harmless)
    text, question = landing_text(match, piece, zone, moves[0]), _question(moves, doubtful)
    landing = Landing(arrival.token, arrival.uid, piece.id, zone, text, tuple(moves), question, came_from, doubtful)
    return Interpretation(came_from, landing)


def _question(moves: Sequence[PossibleMove], doubtful: bool) -> str | None:
    if len(moves) > 1:
        return moves[0].meaning.question
    return translated(WAS_IT_A_MOVE) if doubtful else None


def reworded(landing: Landing, match: Match) -> Landing:
    """The same landing in the current language. Each move is tried again, since its draft has the log's next lines."""
    piece, moves = match.state.layout.piece[landing.piece], []
    for move in landing.moves:
        again = possible_moves(match.draft(), piece, move.origins, landing.zone)
        same = next((each for each in again if each.actions == move.actions), move)
        moves.append(replace(same, came_from=move.came_from))
    text = landing_text(match, piece, landing.zone, moves[0])
    return replace(landing, text=text, moves=tuple(moves), question=_question(moves, landing.doubtful))


def moves_from(place: str, arrival: Arrival, match: Match, board: Whereabouts) -> list[PossibleMove]:
    """What the arrival could be, if the piece stood in that place."""
    if match.stranded or match.seating.bot_asked(match.state):
        return []
    moves = possible_moves(match.draft(), arrival.piece, board.origins(arrival.piece.id, place), arrival.zone)
    return [replace(move, came_from=place) for move in moves]


def is_counted_along(place: str, arrival: Arrival, match: Match, board: Whereabouts) -> bool:
    """Whether a piece is only on its way toward the square that guidance wants."""
    guided = any(move.piece == arrival.piece.id for move in board.moves)
    return board.layout.counted and guided and not moves_from(place, arrival, match, board)


def follows(landing: Landing, place: str, arrival: Arrival, board: Whereabouts) -> bool:
    """Whether the game would want this piece here, or take it for a move, once the landing is accepted."""
    landed, piece = landing.moves[0].draft, arrival.piece
    if piece.id in landed.state.placement().get(arrival.zone, ()):
        return True
    return bool(possible_moves(landed.following(), piece, board.origins(piece.id, place), arrival.zone))
