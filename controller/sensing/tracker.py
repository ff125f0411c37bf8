"""Keeps track of where the pieces are, and compares that with the game after every change of either.

`board.py` decides what a piece's arrival means, and owns the landing. It is given to the methods here that need it.
"""

from collections.abc import Mapping
from typing import Any, Final

from controller.events import Clock
from controller.play.games import Change
from controller.play.match import Match
from controller.sensing.arrivals import Arrival
from controller.sensing.changeover import Changeover, cleared_board
from controller.sensing.guidance import where_a_replacement_goes
from controller.sensing.landing import Landing
from controller.sensing.pads import PadEvidence, PadWatch
from controller.sensing.pieces import Move, token_of
from controller.sensing.presence import Doubt
from controller.sensing.strays import Strays
from controller.sensing.tags import Tags
from controller.sensing.whereabouts import Reminder, Whereabouts
from engine import OFF_BOARD
from engine.layout import Layout, Piece

_NO_LAYOUT: Final = Layout(0, 0, (), ())


class Tracker:
    def __init__(self, pads: PadWatch, tags: Tags, clock: Clock) -> None:
        self._pads, self._tags, self._clock = pads, tags, clock
        self.match: Match | None = None
        """The game that the whereabouts belong to."""
        self.whereabouts = Whereabouts(_NO_LAYOUT, {}, {})
        self.changeover = Changeover(pads, tags)
        self.strays = Strays()
        self.unsaved = False
        """Whether pieces may have moved since the whereabouts were last written."""
        self.being_read: set[str] = set()
        """The tags of the reading that is being worked through. They are not at rest until it is finished."""
        self._a_player_is_asked = False
        """If not, the next step is a draw, which does not mean that people are done with the board."""

    def evidence(self, layout: Layout) -> PadEvidence:
        # A virtual table loads every game to name its tags, which a table with no zone pads can do without.
        tags = self._tags.names if self._pads.senses_any(layout.zone) else {}
        unsettled = {*self.being_read, *self.strays.uncounted, *self.strays.undecided}
        return self._pads.evidence(layout.zone, tags, but=unsettled)

    # A piece is seen, and it is not taken for a move

    def count_astray(self, arrival: Arrival, came_from: str) -> None:
        """Counts a piece in the zone where it was set down, so that guidance leads it back."""
        self.whereabouts.arrive(arrival.token, arrival.piece.id, came_from, arrival.zone)
        if came_from != arrival.zone:  # Nobody means to leave a pawn where they have only put it back, as after a tap.
            self.strays.set_down.add((arrival.piece.id, arrival.zone))

    def is_uncovered_as_asked(self, arrival: Arrival) -> bool:
        """Whether a piece has come into view just as another kind went, which people were asked to take from there."""
        pads = self.evidence(self.whereabouts.layout)
        gone = pads.perhaps_lifted(arrival.zone)
        if gone is None or pads.tags.get(gone) == arrival.piece.id:
            return False
        return self.whereabouts.was_asked_to_leave(gone, arrival.zone, pads)

    def find(self, arrival: Arrival, doubt: Doubt | None, landing: Landing | None) -> None:
        """A piece lies in a zone, and nobody saw it come. That may cost a question, but it never makes a move."""
        board, token, piece, zone = self.whereabouts, arrival.token, arrival.piece.id, arrival.zone
        places = board.places_of(token, piece)
        origins = [move.origin for move in self.guided_moves(landing) if (move.piece, move.zone) == (piece, zone)]
        # A piece that may have lain here all along is not the one that guidance wants from somewhere else.
        wanted_here = any(origin in places or zone not in places for origin in origins)
        may_have_been_lifted = doubt in (Doubt.OLD_PILE, Doubt.PILE, Doubt.DROP_OUT)
        origin_is_unsure = len(places) > 1 and (doubt is Doubt.OUTAGE or (doubt is not None and zone not in places))
        if (origin_is_unsure or (zone in places and may_have_been_lifted)) and not wanted_here:
            self.strays.undecided[arrival.uid] = arrival  # The table asks once the other pads have been read too.
        elif zone in places and (doubt is None or not wanted_here or places == [zone]):
            board.found(token, piece, zone)
        elif not board.fulfils(token, piece, zone, self.early_move()):
            board.found(token, piece, zone)
            if doubt is not None:
                self.strays.found(arrival)

    # Comparing the board with the game

    def compare(self, match: Match | None, change: Change, landing: Landing | None) -> None:
        """Works out the guidance afresh. `change` is what has just happened to the game."""
        if change is not Change.NONE:
            self.unsaved = False  # Every change of the game is saved with the whereabouts.
        if match is not self.match:
            self._take_up(match, change)
        if match is None:
            return
        if self.changeover.clearing:
            self.whereabouts = cleared_board(match.state, self.evidence(match.state.layout))
        if change is Change.STEP_BY_PERSON and self._a_player_is_asked:
            self.end_clearing()
            self.strays.left_in_place.clear()
            self.changeover.end_laying_out()
        self._a_player_is_asked = match.state.asked() is not None
        self._update_guidance(match, change, landing)
        self.strays.set_down &= {(move.piece, move.origin) for move in self.guided_moves(landing)}

    def _update_guidance(self, match: Match, change: Change, landing: Landing | None) -> None:
        board, pads = self.whereabouts, self.evidence(self.whereabouts.layout)
        must_lay_out = change is Change.JUMP or (change is Change.ANOTHER_GAME and match.steps > 1)

        def needs_reminder(piece: Piece) -> bool:
            # Where no zone is sensed, people move their own pieces by the move that the table spells out.
            if must_lay_out or piece.seat is None or self._pads.senses_any(board.layout.zone):
                return True
            return piece.seat < match.setup.players and match.seating.bots[piece.seat] is not None

        in_mid_move = [each.piece for each in (landing, match.rest) if each]
        if change is Change.NONE:
            in_mid_move += [arrival.piece.id for arrival in self.strays.unexplained.values()]
        before = list(board.reminders)
        if change in (Change.STEP_BY_PERSON, Change.JUMP):
            self._dismiss(board.followed_reminders(pads, played_on=change is Change.STEP_BY_PERSON), pads)
        board.compare(match.state.placement(), pads, needs_reminder, in_mid_move, jump=change is Change.JUMP)
        if change is Change.STEP_BY_PERSON:
            board.note_what_stayed(pads)
        # A step is saved with the board as it was before. A restart works out the same reminders for a bot's step only.
        if board.reminders != before and change is not Change.STEP_BY_TABLE and not self.changeover.clearing:
            self.unsaved = True

    def early_move(self) -> Move | None:
        """The guidance that is kept quiet because its piece has made a move early, which the next step will play."""
        rest = self.match.rest if self.match else None
        return self.whereabouts.move_from(rest.piece, rest.zone) if rest else None

    def guided_moves(self, landing: Landing | None) -> list[Move]:
        """All that people should move, but for a piece whose move is about to count."""
        board = self.whereabouts
        landed = board.move_from(landing.piece, landing.zone) if landing and not landing.doubtful else None
        moves = list(board.moves)
        for excused in (self.early_move(), landed):
            if excused in moves:
                moves.remove(excused)
        moves += [reminder.move for reminder in board.reminders]
        if not self.changeover.clearing:
            moves += board.lingering
        return moves

    def dismiss_reminders(self) -> None:
        """People say that they have moved the pieces."""
        for uid in self._dismiss(self.whereabouts.reminders, self.evidence(self.whereabouts.layout)):
            self._pads.presence.rule_out_drop_out(uid)
        self.changeover.end_laying_out()
        self.unsaved = True

    def _dismiss(self, reminders: list[Reminder], pads: PadEvidence) -> set[str]:
        """Returns the tags that are known to be the ones that were moved."""
        moved = self.whereabouts.dismiss(reminders, pads)
        for uid in moved:
            self._pads.presence.rule_out_hiding(uid)
        return moved

    # A lost piece is replaced

    def take_in_new_tags(self, names_before: Mapping[str, str]) -> str:
        """Tags may have been enrolled in mid-game. Returns where their pieces go, if guidance cannot say so."""
        new = [uid for uid, name in self._tags.names.items() if names_before.get(uid) != name]
        advice = [self._take_in(uid) for uid in new]
        return " ".join(text for text in advice if text)

    def _take_in(self, uid: str) -> str | None:
        board, name = self.whereabouts, self._tags.names.get(uid, "")
        piece = board.layout.piece.get(name)
        if self.match is None or piece is None:
            return None
        if self.changeover.clearing or not self._pads.senses_any(board.layout.zone):
            return None
        if piece.count > 1 and len(self._tags.uids(name)) <= piece.count:
            return None  # The piece was there all along, and only lacked a tag.
        board.replace(piece, uid)
        self.unsaved = True
        if zone := self.evidence(board.layout).resting.get(uid):
            board.found(token_of(piece, uid), name, zone)
        elif piece.count > 1:
            self.strays.replacements.add(uid)
            return where_a_replacement_goes(board.layout, piece, self.match.state.placement())
        return None

    # Another game comes to the board

    def _take_up(self, match: Match | None, change: Change) -> None:
        last_id = self.match.id if self.match else None
        self.changeover.leave(self.whereabouts)
        self.match, self.strays = match, Strays()
        layout, saved = (match.state.layout, match.standing.whereabouts) if match else (_NO_LAYOUT, {})
        self._load(layout, saved)
        if match and change is Change.ANOTHER_GAME and match.id != last_id:
            self.changeover.begin(match, self._clock())
            self.unsaved = self.changeover.clearing is not None or match.steps > 1
            if not self.changeover.clearing:
                self._note_what_is_left_in_place()
        if not saved:
            pads = self.evidence(layout)
            for uid, zone in pads.resting.items():
                if piece := layout.piece.get(pads.tags.get(uid, "")):
                    self.whereabouts.found(token_of(piece, uid), piece.id, zone)

    def watch_the_clearing(self, now: float) -> bool:
        """Notices the last game's pieces being taken away. Returns whether the board must be compared again."""
        has_changed = False
        if self.match and self.changeover.is_seen_to_be_clear(self.match.state, now):
            self.end_clearing()
            has_changed = True
        # People may go on to clear away a piece that could have stayed. It then has to be asked for again.
        for uid, (piece, zone) in list(self.strays.left_in_place.items()):
            if self._pads.presence.lifted(uid, zone, now):
                del self.strays.left_in_place[uid]
                if self.whereabouts.places_of(piece, piece) == [zone]:
                    self.whereabouts.arrive(piece, piece, zone, OFF_BOARD)
                    self.unsaved = has_changed = True
        return has_changed

    def end_clearing(self) -> None:
        """Whatever the pads still read is left over, and guidance will name it."""
        if self.match and self.changeover.clearing:
            left = self.changeover.left_over(self.match.state, self._clock())
            self.strays = Strays(left_over=set(left), disturbed=set(left.values()))
            self.unsaved = True
            self.changeover.end_clearing()
            self._note_what_is_left_in_place()

    def _note_what_is_left_in_place(self) -> None:
        pads = self.evidence(self.whereabouts.layout)
        for zone in sorted(pads.sensed):
            hidden_kinds = {pads.tags.get(uid) for uid in pads.lying_on(zone) if uid not in pads.resting}
            for uid in sorted(pads.lying_on(zone)):
                piece = self.whereabouts.layout.piece.get(pads.tags.get(uid, ""))
                if piece and piece.count == 1:
                    self.strays.left_in_place[uid] = (piece.id, zone)
                # No reading will speak for one that is hidden in a pile. A like piece in view is counted with it,
                # or the two would pass for one.
                if piece and piece.id in hidden_kinds:
                    self.whereabouts.found(token_of(piece, uid), piece.id, zone)

    # For the journal and the flight recorder

    def saved(self) -> dict[str, Any]:
        return {**self.whereabouts.saved(), **self.changeover.saved()}

    def take_unsaved(self) -> Mapping[str, Any]:
        self.unsaved = False
        return self.saved()

    def _load(self, layout: Layout, saved: Mapping[str, Any]) -> None:
        self.whereabouts = Whereabouts(layout, saved, self.evidence(layout).tags)
        self.changeover.load(saved)

    def remembered(self) -> dict[str, Any]:
        return {
            "whereabouts": self.saved(),
            "guidance": self.whereabouts.remembered_guidance(),
            "strays": self.strays.remembered(),
            "pieces_aside": self.changeover.pieces_aside,
        }

    def recall(self, remembered: Mapping[str, Any]) -> None:
        layout = self.whereabouts.layout
        self._load(layout, remembered["whereabouts"])
        self.whereabouts.recall_guidance(remembered["guidance"])
        self.strays = Strays.recall(remembered["strays"], layout)
        self.changeover.pieces_aside = remembered.get("pieces_aside", False)
