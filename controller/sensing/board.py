"""Turns what the pads report into intents. It reads the game, and never changes it.

A reading becomes sightings (`presence.py`). A piece that was surely set down either follows guidance, or is tried as a
move (`arrivals.py`) and becomes a landing (`landing.py`). `tracker.py` keeps count of where every piece is.

Methods that yield intents expect each to be handled before they go on, since what follows may depend on it.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from controller.catalogue import tr
from controller.events import Clock
from controller.intents import Answer, Approve, Commit, Intent, Refuse, Remark, Settle
from controller.journal.rows import RestOfMove
from controller.play.draft import sentences
from controller.play.games import BoardReport, Change, Games
from controller.sensing.arrivals import (
    HOW_TO_BE_SURE,
    Arrival,
    follows,
    interpret,
    is_counted_along,
    moves_from,
    reworded,
)
from controller.sensing.changeover import Changeover
from controller.sensing.foreign_tags import name_in_play, of_other_games
from controller.sensing.landing import Countdown, Landing, counts_unless_changed, settlement
from controller.sensing.pads import PadWatch
from controller.sensing.pieces import Move
from controller.sensing.presence import Doubt, Sighting
from controller.sensing.tags import Tags
from controller.sensing.tracker import Tracker
from controller.sensing.whereabouts import Whereabouts
from engine import OFF_BOARD, Action, IllegalAction
from engine.errors import Stale
from engine.language import translated


class SensedBoard:
    def __init__(self, games: Games, tags: Tags, pads: Collection[str], clock: Clock, settle_seconds: float) -> None:
        self._games, self._tags, self._clock = games, tags, clock
        self.pads = PadWatch(pads)
        self.tracker = Tracker(self.pads, tags, clock)
        self.countdown = Countdown(settle_seconds)
        self.landing: Landing | None = None
        self._must_compare = False
        """Whether the reading that is being worked through may change the guidance."""

    @property
    def whereabouts(self) -> Whereabouts:
        return self.tracker.whereabouts

    @property
    def changeover(self) -> Changeover:
        return self.tracker.changeover

    def compare(self, change: Change = Change.NONE) -> None:
        """Compares the board with the game. A landing does not outlast a change of the game."""
        match = self._games.match
        if change is not Change.NONE or match is not self.tracker.match:
            self.landing = None
        self.tracker.compare(match, change, self.landing)

    def end_clearing(self) -> None:
        """People say that the board is clear."""
        if self.changeover.clearing:
            self.tracker.end_clearing()
            self.compare()

    # What the pads report

    def fail(self, pad: str, when: float) -> None:
        self.pads.fail(pad, when)
        self.compare()

    def read(self, pad: str, uids: frozenset[str], when: float) -> list[Sighting]:
        """Takes in a reading. The caller asks for the `meaning_of` each sighting, and then calls `finish_reading`."""
        if self.tracker.watch_the_clearing(when):
            self.compare()
        was_dead, in_play = pad in self.pads.dead, pad in self.whereabouts.layout.zone
        sightings = self.pads.read(pad, uids, when, self._tags.names if uids else {})
        self.tracker.being_read = {sighting.uid for sighting in sightings}
        self._must_compare = in_play and bool(
            sightings or was_dead or self.whereabouts.lingering or self.changeover.clearing
        )
        if in_play and sightings and not self.changeover.clearing:
            self.tracker.unsaved = True
        return sightings

    def finish_reading(self) -> None:
        self.tracker.being_read = set()
        if self._must_compare:
            self.compare()

    def meaning_of(self, sighting: Sighting) -> Iterator[Intent]:
        """What a tag on a zone's pad asks for."""
        if self.changeover.clearing or (sighting.uid in self.tracker.strays.left_over and not sighting.arrived):
            return
        uid, zone, board = sighting.uid, sighting.pad, self.whereabouts
        piece = board.layout.piece.get(self._tags.names.get(uid, ""))
        if piece is None or zone not in board.layout.zone:
            if sighting.arrived:
                name_in_play(uid, self._tags.names, self._games)  # It refuses a tag that is not in this game.
                raise IllegalAction(
                    tr("That pad is not used in this game") if piece else tr("Cards go on the console pad")
                )
            return
        if len(self.tracker.being_read) > 1:
            self.compare()  # Several came in one reading, and each is judged by where the others have left things.
        arrival = Arrival(uid, piece, zone)
        if uid in self.tracker.strays.replacements:
            self.tracker.strays.replacements.remove(uid)
            board.place_replacement(arrival.token, piece.id, zone)
        if sighting.doubt is Doubt.PILE and self.tracker.is_uncovered_as_asked(arrival):
            sighting = replace(sighting, doubt=None)
        if not sighting.arrived and board.reminder_to_take(arrival.token, piece.id, zone):
            if sighting.doubt in (Doubt.PILE, Doubt.DROP_OUT):
                self.tracker.find(arrival, sighting.doubt, self.landing)  # It may have been taken, and played again.
            return  # Otherwise it has not been taken yet.
        # If the top of an old pile was as expected, then nothing unexpected lies under it.
        cannot_be_under = (
            zone not in board.places_of(arrival.token, piece.id) and zone not in self.tracker.strays.disturbed
        )
        is_new_on_the_pile = sighting.doubt is Doubt.OLD_PILE and cannot_be_under
        if sighting.arrived or is_new_on_the_pile:
            yield from self._arrive(arrival)
        else:
            self.tracker.find(arrival, sighting.doubt, self.landing)

    def _arrive(self, arrival: Arrival) -> Iterator[Intent]:
        """A piece has been set down in a zone."""
        board, match, landing = self.whereabouts, self._games.playing(), self.landing
        places = board.places_of(arrival.token, arrival.piece.id)
        self.tracker.strays.moved(arrival.uid)
        moving_on = landing is not None and landing.token == arrival.token
        if landing and places == [arrival.zone] and not (moving_on and landing.doubtful):
            if moving_on:
                self.countdown.start(self._clock())
            return
        if moving_on:
            self.landing = None
        if board.fulfils(arrival.token, arrival.piece.id, arrival.zone, self.tracker.early_move()):
            yield Approve()
        elif self.landing is not None:
            yield from self._arrive_during(self.landing, places[0], arrival)
        elif not moving_on and is_counted_along(places[0], arrival, match, board):
            self.tracker.count_astray(arrival, places[0])
        else:
            yield from self._interpret(arrival, doubtful=False)

    def _arrive_during(self, landing: Landing, place: str, arrival: Arrival) -> Iterator[Intent]:
        """Another piece is set down while a landing waits. That settles the landing, unless it is only a slip."""
        counts = counts_unless_changed(landing, self._games.playing())
        if counts and not follows(landing, place, arrival, self.whereabouts):
            self.tracker.count_astray(arrival, place)  # It must not end the move of a pawn that is being counted along.
            return
        if self._is_lifted(landing):
            yield Answer(None)  # That piece went on to somewhere that no pad reports.
        yield Settle()
        yield from self._arrive(arrival)

    def _interpret(self, arrival: Arrival, doubtful: bool) -> Iterator[Intent]:
        """Tries an arrival as a move. It is `doubtful` if the piece may not have been set down just now."""
        board = self.whereabouts
        is_counted_here = board.places_of(arrival.token, arrival.piece.id) == [arrival.zone]
        has_not_left = is_counted_here and board.move_from(arrival.piece.id, arrival.zone) is None
        meant = interpret(arrival, self._games.playing(), board, doubtful)
        if meant.came_from is None:
            self.tracker.strays.uncounted.add(arrival.uid)
        elif meant.refusal:
            self.tracker.count_astray(arrival, meant.came_from)
        else:
            board.arrive(arrival.token, arrival.piece.id, meant.came_from, arrival.zone)
        if meant.refusal:
            yield Refuse(meant.refusal, quietly=board.layout.counted)
        elif landing := meant.landing:
            self.landing = landing
            self.countdown.start(self._clock())
            if landing.doubtful and landing.question and has_not_left:
                yield Remark(sentences([landing.text, landing.question, translated(HOW_TO_BE_SURE)]))
            elif landing.question:
                yield Remark(f"{landing.text}. {landing.question}")
            elif board.layout.counted:
                yield Remark(landing.text)
            else:
                yield Answer(0)

    # A landing

    def settle_before(self, intent: Intent) -> list[Intent]:
        """What to carry out for this intent, in order: first the landing's move if it counts, and then the intent."""
        landing = self.landing
        asked_about = (landing.piece, landing.zone) if landing else None
        if isinstance(intent, Answer) and intent.piece is not None and (intent.piece, intent.zone) != asked_about:
            raise Stale(tr("The table is no longer asking about that piece, so nothing was done"))
        if landing is None:
            return [] if isinstance(intent, Settle | Answer) else [intent]
        settled = settlement(landing, intent, self._games.playing())
        if settled is None:
            return [intent]
        self.landing = None
        steps: list[Intent] = []
        if move := settled.move:
            if move.came_from and landing.came_from:
                self.whereabouts.kinds[landing.piece].shift(move.came_from, landing.came_from)
            rest = RestOfMove(landing.piece, landing.zone, move.meaning.rest) if move.meaning.rest else None
            steps.append(Commit(move.draft, rest=rest))
        if settled.intent_follows:
            steps.append(intent)
        return steps

    def reword_the_landing(self) -> None:
        """The language has changed. The countdown runs on."""
        if self.landing is not None:
            self.landing = reworded(self.landing, self._games.playing())

    def _is_lifted(self, landing: Landing) -> bool:
        return self.pads.presence.lifted(landing.uid, landing.zone, self._clock())

    def seconds_left(self) -> float | None:
        if self.landing is None or self.landing.question:
            return None
        return self.countdown.seconds_left(self._clock())

    def next_look(self) -> float | None:
        if self.tracker.match and self.changeover.clearing:
            return self.changeover.next_look(self.tracker.match.state, self._clock())
        return None if self.seconds_left() is None else self.countdown.next_look(self._clock())

    def tick(self) -> Iterator[Intent]:
        """Accepts a landing that has rested long enough, or asks about a piece that was found astray."""
        landing, now = self.landing, self._clock()
        if self.tracker.watch_the_clearing(now):
            self.compare()
        if landing is None:
            while self.tracker.strays.undecided and self.landing is None:
                _, arrival = self.tracker.strays.undecided.popitem()
                yield from self._interpret(arrival, doubtful=True)
                self.compare()
            if self.landing is None:
                yield from self._ask_about_the_unexplained()
        elif landing.question is None:
            self.countdown.watch(self._is_lifted(landing), now)
            if self.countdown.has_lost_the_pawn(now):
                yield Answer(None)
                label = self.whereabouts.layout.piece[landing.piece].label
                yield Remark(tr("Where is {piece}? Set it down, or enter the move", piece=label))
            elif self.countdown.is_over(now):
                yield Answer(0)

    def _ask_about_the_unexplained(self) -> Iterator[Intent]:
        board = self.whereabouts
        for uid, arrival in list(self.tracker.strays.unexplained.items()):
            piece, zone = arrival.piece.id, arrival.zone
            homes = [move.zone for move in board.moves if (move.piece, move.origin) == (piece, zone)]
            if not homes or board.places_of(arrival.token, piece) != [zone]:
                self.tracker.strays.moved(uid)
            elif moves_from(zone, arrival, self._games.playing(), board):
                self.tracker.strays.moved(uid)
                yield from self._interpret(arrival, doubtful=True)
                return
            elif homes == [OFF_BOARD]:
                self.tracker.strays.moved(uid)
                self.compare()  # No pad will see it leave, so it is now believed to be on its way.

    # What the rest of the table reads

    def senses_every_zone(self) -> bool:
        zones = self.whereabouts.layout.zone
        return all(zone in self.pads.names and zone not in self.pads.dead for zone in zones)

    def guidance(self) -> tuple[tuple[Move, int], ...]:
        """What to move where, and how many."""
        if self.tracker.match is None or self.tracker.match.stranded:
            return ()
        if self.changeover.clearing and not self.whereabouts.layout.counted:
            return ()  # Only on a board with a few pawns may people as well take them straight to their squares.
        moves, layout = self.tracker.guided_moves(self.landing), self.whereabouts.layout
        if not self.changeover.clearing and self.pads.senses_any(layout.zone):
            pads = self.tracker.evidence(layout)
            moves += of_other_games(pads.resting, pads.tags, layout)
        return tuple(Counter(moves).items())

    def ways_to_leave(self) -> tuple[tuple[Move, Action], ...]:
        """For guidance about a piece that was set down astray, the correction that would leave it there."""
        match, set_down = self.tracker.match, self.tracker.strays.set_down
        if match is None or self.landing or not set_down:
            return ()
        astray = [move for move, _ in self.guidance() if (move.piece, move.origin) in set_down]
        ways = ((move, match.state.correction_for(move.piece, move.zone, move.origin)) for move in astray)
        return tuple((move, correction) for move, correction in ways if correction)

    def report(self) -> BoardReport:
        rest = self.tracker.match.rest if self.tracker.match else None
        return BoardReport(self.tracker.saved(), rest.actions if rest and self.tracker.early_move() else ())

    # For the flight recorder

    def remembered(self) -> dict[str, Any]:
        """All that is known of the board, as JSON. A landing is left out."""
        return {
            **self.tracker.remembered(),
            "presence": self.pads.presence.remembered(),
            "dead": sorted(self.pads.dead),
        }

    def recall(self, remembered: Mapping[str, Any]) -> None:
        self.pads.presence.recall(remembered["presence"])
        self.pads.dead.update(remembered["dead"])
        self.tracker.recall(remembered)
        self.compare()
