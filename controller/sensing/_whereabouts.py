"""How the board differs from the game, and so what people must move."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import astuple
from typing import Any

from controller.sensing._pieces import Kind, Move, load, save, token_of
from engine import OFF_BOARD
from engine._frozen import frozen
from engine.layout import Layout, Piece
from engine.state import Placement


@frozen
class Pads:
    """What the pads can tell just now."""

    sensed: Collection[str]
    """The zones that have a working pad."""
    tags: Mapping[str, str]
    resting: Mapping[str, str]
    """The zone of each tag that is being read in one."""
    lying_on: Callable[[str], set[str]] = lambda zone: set()
    """The tags on a zone's pad, hidden ones included."""

    def of_kind(self, piece: str, zone: str) -> frozenset[str]:
        return frozenset(uid for uid in self.lying_on(zone) if self.tags.get(uid) == piece)


@frozen
class Reminder:
    move: Move
    lying: frozenset[str] = frozenset()
    """The tags of its kind that lay on the pad in its origin when it was given."""
    needs_ok: bool = False
    """It was standing guidance until its pad failed, so people's next step does not end it."""


def _occupied(counts: Mapping[str, int]) -> dict[str, int]:
    return {place: count for place, count in counts.items() if count}


class Whereabouts:
    def __init__(self, layout: Layout, saved: Mapping[str, Any], tags: Mapping[str, str]) -> None:
        self.layout = layout
        self.kinds = load(layout, saved, tags)
        self._wanted: dict[str, defaultdict[str, int]] = {}
        self._placement: Placement | None = None
        self._sensed_before: Collection[str] = ()
        self.moves: list[Move] = []
        """Guidance that stands until a pad confirms it."""
        self.reminders: list[Reminder] = []
        """Guidance that no pad can confirm. It is believed at once, and shown until OK or a person's next step."""

    def saved(self) -> dict[str, Any]:
        return save(self.kinds)

    def remembered_guidance(self) -> dict[str, Any]:
        return {
            "moves": [astuple(move) for move in self.moves],
            "reminders": [(astuple(each.move), sorted(each.lying), each.needs_ok) for each in self.reminders],
        }

    def recall_guidance(self, remembered: Mapping[str, Any]) -> None:
        self.moves = [Move(*move) for move in remembered["moves"]]
        self.reminders = [Reminder(Move(*move), frozenset(lying), ok) for move, lying, ok in remembered["reminders"]]

    # A piece is seen

    def places_of(self, token: str, piece: str) -> list[str]:
        """Where it may have been until now."""
        return self.kinds[piece].places_of(token)

    def origins(self, piece: str, place: str) -> list[str]:
        """Where the game may have a piece that was in `place`, the likeliest first."""
        belongs = [move.zone for move in self.moves if (move.piece, move.origin) == (piece, place)]
        if belongs and self._wanted[piece][place] <= 0:
            return list(dict.fromkeys(belongs))
        return list(dict.fromkeys([place, *belongs] if place == OFF_BOARD else [*belongs, place]))

    def move_from(self, piece: str, zone: str) -> Move | None:
        """The guidance for a piece that stands astray in this zone."""
        return next((move for move in self.moves if (move.piece, move.origin) == (piece, zone)), None)

    def arrive(self, token: str, piece: str, origin: str, zone: str) -> None:
        self.kinds[piece].arrive(token, origin, zone)
        if origin == zone:
            return
        # Guidance follows the piece: it still belongs where it did before.
        own = self.move_from(piece, origin)
        if own is not None:
            self.moves.remove(own)
        self.moves.insert(0, Move(piece, zone, origin if own is None else own.zone))

    def found(self, token: str, piece: str, zone: str) -> None:
        """It lies there, and nobody saw it come. If it can have been there all along, it has."""
        places = self.places_of(token, piece)
        self.arrive(token, piece, zone if zone in places else places[0], zone)

    def fulfils(self, token: str, piece: str, zone: str, early: Move | None = None) -> bool:
        """Takes the arrival if guidance asked for it. Only the piece that is `early` can make that move."""
        places = self.places_of(token, piece)
        for reminder in self.reminders:
            if (reminder.move.piece, reminder.move.zone) == (piece, zone):
                self.reminders.remove(reminder)
                # The move was believed already. If another like piece has made it, the first has stayed behind.
                if zone not in places:
                    self.kinds[piece].trust(zone, reminder.move.origin)
                self.kinds[piece].arrive(token, zone if zone in places else places[0], zone)
                return True
        asked = [move for move in self.moves if (move.piece, move.zone) == (piece, zone)]
        if early in asked and early.origin not in places:
            asked.remove(early)
        if not asked:
            return False
        origin = next((move.origin for move in asked if move.origin in places), places[0])
        self.arrive(token, piece, origin, zone)
        return True

    def is_being_taken_back(self, piece: str, places: Collection[str]) -> bool:
        """Whether these are the two ends of a reminder, so that it is all one which of them a piece comes from."""
        ends = ({each.move.origin, each.move.zone} for each in self.reminders if each.move.piece == piece)
        return set(places) in ends

    # The game has changed, or the pads have

    def compare(self, placement: Placement, pads: Pads, remind: Callable[[Piece], bool], held: Collection[str]) -> None:
        """Works out the guidance afresh. The kinds in `held` are in the middle of a move, and nothing is assumed."""
        is_blind = not (pads.sensed or pads.tags or self._sensed_before)
        if is_blind and not self.moves and placement == self._placement:
            return  # Only the game can move pieces that no pad sees, and it has not.
        self._placement = placement
        self._wanted = {name: defaultdict(int, {OFF_BOARD: kind.piece.count}) for name, kind in self.kinds.items()}
        for zone, pieces in placement.items():
            for name, count in pieces.items():
                self._wanted[name][zone] = count
                self._wanted[name][OFF_BOARD] -= count
        tagged: dict[str, list[str]] = {name: [] for name in self.kinds}
        for uid, name in pads.tags.items():
            if name in tagged:
                tagged[name].append(uid)
        moves = []
        for name, kind in self.kinds.items():
            lying = {uid: pads.resting[uid] for uid in tagged[name] if uid in pads.resting}
            watched = pads.sensed if len(tagged[name]) >= kind.piece.count else ()
            self._reconsider(kind, pads, lying, watched)
            for move in self._differences(kind):
                if name in held or move.zone in watched:
                    moves.append(move)
                else:
                    self._trust(kind, move, pads, remind(kind.piece))
            if name not in held:
                kind.narrow_down(list(dict.fromkeys(token_of(kind.piece, uid) for uid in tagged[name])))
        self.moves, self._sensed_before = moves, pads.sensed

    def _reconsider(self, kind: Kind, pads: Pads, lying: Mapping[str, str], watched: Collection[str]) -> None:
        """Stops believing in moves that were taken on trust, where there is now reason to."""
        wanted = self._wanted[kind.piece.id]
        for reminder in [each for each in self.reminders if each.move.piece == kind.piece.id]:
            move = reminder.move
            untouched = reminder.lying == pads.of_kind(move.piece, move.origin)
            wanted_back = move.origin in watched and wanted[move.origin] > kind.counts[move.origin]
            pad_is_back = move.zone in watched
            if (pad_is_back or (move.zone == OFF_BOARD and wanted_back and untouched)) and kind.counts[move.zone] > 0:
                self.reminders.remove(reminder)
                kind.trust(move.zone, move.origin)
                for uid in reminder.lying & lying.keys() if untouched else ():
                    kind.arrive(token_of(kind.piece, uid), move.origin, move.origin)
        for uid, zone in lying.items():
            token = token_of(kind.piece, uid)
            places = kind.places_of(token)
            if zone not in places and (wanted[zone] > kind.counts[zone] or places[0] in watched):
                kind.arrive(token, places[0], zone)  # It was believed to have left, and lies here still.

    def _differences(self, kind: Kind) -> list[Move]:
        name = kind.piece.id
        if _occupied(kind.counts) == _occupied(self._wanted[name]):
            return []
        wanted = Counter(self._wanted[name])
        spare, missing = list((kind.counts - wanted).elements()), list((wanted - kind.counts).elements())
        moves = []
        # Guidance that has been given already stays as it was, and the rest is paired in any order.
        for move in self.moves:
            if move.piece == name and move.origin in spare and move.zone in missing:
                spare.remove(move.origin)
                missing.remove(move.zone)
                moves.append(move)
        return moves + [Move(name, origin, zone) for origin, zone in zip(spare, missing, strict=False)]

    def _trust(self, kind: Kind, move: Move, pads: Pads, remind: bool) -> None:
        kind.trust(move.origin, move.zone)
        if kind.piece.count == 1:
            self.reminders = [each for each in self.reminders if each.move.piece != move.piece]
        was_standing = move.zone != OFF_BOARD and move in self.moves and move.zone in self._sensed_before
        if remind:
            self.reminders.append(Reminder(move, pads.of_kind(move.piece, move.origin), was_standing))

    def outlasts_a_step(self, reminder: Reminder, pads: Pads) -> bool:
        """Whether people cannot be taken to have seen to it, just because they have played on."""
        move = reminder.move
        still_there = self.kinds[move.piece].piece.count == 1 and pads.of_kind(move.piece, move.origin)
        return reminder.needs_ok or bool(still_there and move.zone == OFF_BOARD)

    def dismiss(self, reminders: Collection[Reminder], pads: Pads) -> None:
        """Ends these reminders. If one piece has left the pad for each, those are the pieces that were moved."""
        given = {id(reminder) for reminder in reminders}  # Two reminders for like pieces can be equal.
        ended = [each for each in self.reminders if id(each) in given]
        self.reminders = [each for each in self.reminders if id(each) not in given]
        for reminder, count in Counter(ended).items():
            move, kind = reminder.move, self.kinds[reminder.move.piece]
            lifted = reminder.lying - pads.of_kind(move.piece, move.origin)
            if kind.piece.count > 1 and len(lifted) == count:
                for uid in lifted:
                    if {move.origin, move.zone} <= set(kind.places_of(uid)):
                        kind.arrive(uid, move.zone, move.zone)
