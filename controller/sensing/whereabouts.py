"""How the board differs from the game, and so what people must move."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from controller.sensing.pads import PadEvidence
from controller.sensing.pieces import LikePieces, Move, load, save, token_of
from engine import OFF_BOARD
from engine.layout import Layout, Piece
from engine.state import Placement


@dataclass(eq=False)
class Reminder:
    """Guidance for one piece that no pad can confirm. Two for like pieces can say the same, so none are equal."""

    move: Move
    seen: set[str]
    """The tags of its kind that the pad in its origin has read since it was given."""
    needs_ok: bool = False
    """It was standing guidance until its pad failed, so people's next step does not end it."""
    after_a_jump: bool = False
    """An undo or a redo asked for it, so the opposite one takes it back."""

    def lifted(self, pads: PadEvidence) -> set[str]:
        """The tags that have been seen to leave its origin."""
        origin = self.move.origin
        return self.seen - (pads.lying_on(origin) - pads.swapped_out(origin))

    def saved(self) -> list[Any]:
        return [list(astuple(self.move)), sorted(self.seen), self.needs_ok, self.after_a_jump]

    @classmethod
    def load(cls, saved: Sequence[Any]) -> "Reminder":
        move, seen, *flags = saved
        return cls(Move(*move), set(seen), *flags)


def _occupied(counts: Mapping[str, int]) -> dict[str, int]:
    return {place: count for place, count in counts.items() if count}


class Whereabouts:
    def __init__(self, layout: Layout, saved: Mapping[str, Any], tags: Mapping[str, str]) -> None:
        self.layout = layout
        self.kinds = load(layout, saved, tags)
        self._wanted: dict[str, defaultdict[str, int]] = {}
        """For each kind of piece, how many the game has in each place."""
        self._placement: Placement | None = None
        self._sensed_before: Collection[str] = ()
        self.moves: list[Move] = []
        """Guidance that stands until a pad confirms it."""
        reminders = map(Reminder.load, saved.get("reminders", ()))
        self.reminders = [reminder for reminder in reminders if reminder.move.piece in self.kinds]
        """Guidance that no pad can confirm. It is believed at once, and shown until people have seen to it."""
        self.lingering: list[Move] = []
        """Guidance for pieces that are believed to be off the board, and that a pad is still reading."""
        self._lingering_tags: dict[str, str] = {}
        """The zone of each tag that is surely one of those."""

    def saved(self) -> dict[str, Any]:
        return {**save(self.kinds), "reminders": [reminder.saved() for reminder in self.reminders]}

    def remembered_guidance(self) -> dict[str, Any]:
        return {
            "moves": [astuple(move) for move in self.moves],
            "reminders": [reminder.saved() for reminder in self.reminders],
        }

    def recall_guidance(self, remembered: Mapping[str, Any]) -> None:
        self.moves = [Move(*move) for move in remembered["moves"]]
        self.reminders = [Reminder.load(reminder) for reminder in remembered["reminders"]]

    # A piece is seen

    def places_of(self, token: str, piece: str) -> list[str]:
        """Where this piece may have been until now, the likeliest place first."""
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

    def reminder_to_take(self, token: str, piece: str, zone: str) -> Reminder | None:
        """The reminder to take a piece out of this zone, if this may be the piece."""
        if not self.kinds[piece].has_been_in(token, zone):
            return None
        return next((each for each in self.reminders if (each.move.piece, each.move.origin) == (piece, zone)), None)

    def was_asked_to_leave(self, uid: str, zone: str, pads: PadEvidence) -> bool:
        """Whether reminders account for this tag's going from that zone, and for every like one that has gone."""
        asked = [each for each in self.reminders if each.move.origin == zone and uid in each.seen]
        return bool(asked) and len(asked[0].lifted(pads)) <= len(asked)

    def arrive(self, token: str, piece: str, origin: str, zone: str) -> None:
        """Counts a piece that a pad has seen as having moved from `origin` to `zone`."""
        # A piece that comes from where a reminder sent it has done what was asked.
        for reminder in self.reminders:
            move = reminder.move
            was_sent_there = origin != zone and (move.piece, move.zone) == (piece, origin)
            if was_sent_there and self.kinds[piece].has_been_in(token, move.origin):
                self.reminders.remove(reminder)
                break
        self.kinds[piece].arrive(token, origin, zone)
        if origin == zone:
            return
        # Guidance follows the piece: it still belongs where it did before.
        own = self.move_from(piece, origin)
        if own is not None:
            self.moves.remove(own)
        self.moves.insert(0, Move(piece, zone, origin if own is None else own.zone))

    def found(self, token: str, piece: str, zone: str) -> None:
        """Counts a piece that lies in a zone though nobody saw it come. If it may have been there, it has not moved."""
        places = self.places_of(token, piece)
        self.arrive(token, piece, zone if zone in places else places[0], zone)

    def fulfils(self, token: str, piece: str, zone: str, early: Move | None = None) -> bool:
        """Counts the arrival if guidance asked for it, and says whether it did.

        `early` is guidance that only the piece that has gone ahead can fulfil.
        """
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
        """Whether these are the two ends of a reminder, so that it does not matter which a piece comes from."""
        ends = ({each.move.origin, each.move.zone} for each in self.reminders if each.move.piece == piece)
        return set(places) in ends

    def replace(self, piece: Piece, uid: str) -> None:
        """A new tag stands for a piece that was lost. Among like pieces, nobody knows which one that was."""
        kind = self.kinds[piece.id]
        if piece.count == 1:
            kind.arrive(piece.id, kind.places_of(piece.id)[0], OFF_BOARD)
            self._placement = None
        else:
            kind.places[uid] = [place for place, count in kind.counts.items() if count > 0]

    def place_replacement(self, token: str, piece: str, zone: str) -> None:
        """A lost piece's replacement is first set down in a zone, so it stands for one from there or off the board."""
        if likely := [place for place in self.places_of(token, piece) if place in (zone, OFF_BOARD)]:
            self.kinds[piece].places[token] = likely

    # The game has changed, or the pads have

    def compare(
        self,
        placement: Placement,
        pads: PadEvidence,
        needs_reminder: Callable[[Piece], bool],
        in_mid_move: Collection[str],
        jump: bool,
    ) -> None:
        """Works out the guidance afresh. Nothing is taken on trust about the kinds of piece that are `in_mid_move`.

        `jump` says that an undo or a redo has just happened.
        """
        is_blind = not (pads.sensed or pads.tags or self._sensed_before)
        if is_blind and not self.moves and placement == self._placement:
            return  # Only the game can move pieces that no pad sees, and it has not.
        self._note_what_is_wanted(placement)
        tagged: dict[str, list[str]] = {name: [] for name in self.kinds}
        for uid, name in pads.tags.items():
            if name in tagged:
                tagged[name].append(uid)
        self._count_the_covered(pads)
        moves, self.lingering, self._lingering_tags = [], [], {}
        for name, kind in self.kinds.items():
            lying = {uid: pads.resting[uid] for uid in tagged[name] if uid in pads.resting}
            # A pad can confirm a move only if every piece of the kind has a tag.
            watched = pads.sensed if len(tagged[name]) >= kind.piece.count else ()
            # While a question is open, a like piece may be counted as having left in place of one that lies here.
            settled = lying
            if name in in_mid_move and kind.piece.count > 1:
                settled = {uid: zone for uid, zone in lying.items() if not kind.has_been_in(uid, zone)}
            self._reconsider(kind, pads, settled, watched)
            for move in self._differences(kind):
                if name in in_mid_move:
                    moves.append(move)
                elif unmade := self._unmade_move_before(kind, move, pads, jump):
                    direct = self._join(kind, unmade, move)
                    if direct.zone in watched:
                        moves.append(direct)
                    else:
                        kind.allow(move.origin, move.zone)  # People may make the two moves with two pieces.
                        self._trust(kind, direct, pads, remind=True, jump=jump, needs_ok=unmade.needs_ok)
                elif move.zone in watched:
                    moves.append(move)
                else:
                    self._trust(kind, move, pads, needs_reminder(kind.piece), jump)
            reminders = [reminder for reminder in self.reminders if reminder.move.piece == name]
            for reminder in reminders:
                # Until people have seen to it, they may still choose any piece that is there.
                reminder.seen |= pads.in_view(name, reminder.move.origin)
                kind.allow(reminder.move.origin, reminder.move.zone)
            if name not in in_mid_move:
                self._note_the_lingering(kind, lying, reminders)
                if not reminders:
                    kind.narrow_down(list(dict.fromkeys(token_of(kind.piece, uid) for uid in tagged[name])), lying)
        self.moves, self._sensed_before = moves, pads.sensed

    def _note_what_is_wanted(self, placement: Placement) -> None:
        self._placement = placement
        self._wanted = {name: defaultdict(int, {OFF_BOARD: kind.piece.count}) for name, kind in self.kinds.items()}
        for zone, pieces in placement.items():
            for name, count in pieces.items():
                self._wanted[name][zone] = count
                self._wanted[name][OFF_BOARD] -= count

    def _reconsider(
        self, kind: LikePieces, pads: PadEvidence, lying: Mapping[str, str], watched: Collection[str]
    ) -> None:
        """Stops believing in moves that were taken on trust, where there is now reason to."""
        wanted = self._wanted[kind.piece.id]
        for reminder in [each for each in self.reminders if each.move.piece == kind.piece.id]:
            move = reminder.move
            untouched = len(reminder.lifted(pads)) < sum(each.move == move for each in self.reminders)
            wanted_back = move.origin in watched and wanted[move.origin] > kind.counts[move.origin]
            is_outdated = wanted[move.zone] < kind.counts[move.zone]
            pad_is_back = move.zone in watched
            is_still_there = move.zone == OFF_BOARD and move.origin in watched and untouched
            if (pad_is_back or (is_still_there and (wanted_back or is_outdated))) and kind.counts[move.zone] > 0:
                self.reminders.remove(reminder)
                kind.shift(move.zone, move.origin)
                if untouched:
                    for uid in sorted(pads.in_view(move.piece, move.origin)):
                        kind.arrive(token_of(kind.piece, uid), move.origin, move.origin)
            elif is_outdated and (wanted_back or kind.piece.count == 1):
                self.reminders.remove(reminder)  # Fresh guidance takes its place.
        for uid, zone in lying.items():
            token = token_of(kind.piece, uid)
            places = kind.places_of(token)
            is_back_in_play = kind.piece.count == 1 and places == [OFF_BOARD] and not wanted[OFF_BOARD]
            if zone not in places and (wanted[zone] > kind.counts[zone] or places[0] in watched or is_back_in_play):
                kind.arrive(token, places[0], zone)  # It was believed to have left, and lies here still.

    def _count_the_covered(self, pads: PadEvidence) -> None:
        """No pad will see a lingering piece go once it is under a pile, so it is counted there and gets a reminder."""
        for uid, zone in self._lingering_tags.items():
            is_covered = uid not in pads.resting and uid in pads.lying_on(zone) and uid != pads.perhaps_lifted(zone)
            piece = self.layout.piece.get(pads.tags.get(uid, ""))
            if piece and is_covered and self.places_of(token_of(piece, uid), piece.id) == [OFF_BOARD]:
                self.kinds[piece.id].arrive(token_of(piece, uid), OFF_BOARD, zone)

    def _note_the_lingering(self, kind: LikePieces, lying: Mapping[str, str], reminders: list[Reminder]) -> None:
        """If a pad reads more pieces than are counted there, the others must leave, whatever people have said."""
        name = kind.piece.id
        if self._wanted[name][OFF_BOARD] <= 0:
            return
        for zone in dict.fromkeys(lying.values()):
            here = {uid: token_of(kind.piece, uid) for uid, pad in lying.items() if pad == zone}
            surplus = len(set(here.values())) - kind.counts[zone] - sum(each.move.origin == zone for each in reminders)
            if surplus > 0 and any(OFF_BOARD in kind.places_of(token) for token in here.values()):
                self.lingering += [Move(name, zone, OFF_BOARD)] * surplus
                for uid, token in here.items():
                    if kind.places_of(token) == [OFF_BOARD]:
                        self._lingering_tags[uid] = zone

    def _differences(self, kind: LikePieces) -> list[Move]:
        """The moves that would bring the pieces of this kind to where the game has them."""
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

    def _unmade_move_before(self, kind: LikePieces, move: Move, pads: PadEvidence, jump: bool) -> Reminder | None:
        """The reminder that brings a like piece to where this move starts, if people seem not to have followed it."""
        if kind.piece.count == 1:
            return None  # Its guidance names only where it goes.
        for reminder in self.reminders:
            first = reminder.move
            leads_on = (first.piece, first.zone) == (move.piece, move.origin) and first.origin != move.zone
            awaits_ok = reminder.needs_ok or (jump and reminder.after_a_jump)
            if leads_on and awaits_ok and not reminder.lifted(pads):
                return reminder
        return None

    def _join(self, kind: LikePieces, unmade: Reminder, move: Move) -> Move:
        """Stops believing in a reminder's move, and returns the one move that does for it and the next."""
        self.reminders.remove(unmade)
        kind.shift(unmade.move.zone, unmade.move.origin)
        return Move(move.piece, unmade.move.origin, move.zone)

    def _trust(
        self, kind: LikePieces, move: Move, pads: PadEvidence, remind: bool, jump: bool, needs_ok: bool = False
    ) -> None:
        """Counts a move that no pad can confirm as made, and reminds people to make it."""
        kind.trust(move.origin, move.zone)
        way_back = Move(move.piece, move.zone, move.origin)
        if kind.piece.count == 1:
            self.reminders = [each for each in self.reminders if each.move.piece != move.piece]
        elif jump and (opposite := next((each for each in self.reminders if each.move == way_back), None)):
            # After an undo and its redo nothing is left to do. A bot's move may have been made with no OK.
            self.reminders.remove(opposite)
            remind = not opposite.after_a_jump
        if self.layout.counted and move.zone == OFF_BOARD and pads.in_view(move.piece, move.origin):
            remind = False  # Pieces stay on their pads here, so this one is named as lingering until it is lifted.
        was_standing = move.zone != OFF_BOARD and move in self.moves and move.zone in self._sensed_before
        if remind:
            self.reminders.append(Reminder(move, set(), needs_ok or was_standing, jump))

    def followed_reminders(self, pads: PadEvidence, played_on: bool) -> list[Reminder]:
        """The reminders that have been followed. Where no pad could tell, people say so when they have `played_on`."""
        done: list[Reminder] = []
        for reminder in self.reminders:
            move, piece = reminder.move, self.kinds[reminder.move.piece].piece
            is_tagged = sum(name == piece.id for name in pads.tags.values()) >= piece.count
            if move.zone != OFF_BOARD or move.origin not in pads.sensed or not is_tagged:
                is_done = played_on and not reminder.needs_ok
            elif self.layout.counted:  # Pieces stay on their pads here, so one that is not on its pad has gone.
                is_done = all(pads.tags.get(uid) != piece.id for uid in pads.lying_on(move.origin))
            else:
                is_done = len(reminder.lifted(pads)) > sum(each.move == move for each in done)
            if is_done:
                done.append(reminder)
        return done

    def dismiss(self, reminders: Collection[Reminder], pads: PadEvidence) -> set[str]:
        """Ends these reminders. If one tag has left the pad for each, those are the ones moved, and are returned."""
        ended = [each for each in self.reminders if each in reminders]
        self.reminders = [each for each in self.reminders if each not in reminders]
        moved: set[str] = set()
        for move, count in Counter(each.move for each in ended).items():
            kind = self.kinds[move.piece]
            lifted = {uid for each in ended if each.move == move for uid in each.lifted(pads)}
            lifted = {uid for uid in lifted if kind.has_been_in(token_of(kind.piece, uid), move.origin)}
            one_way = all(
                each.move == move for each in ended if each.move.piece == move.piece and each.move.origin == move.origin
            )
            if len(lifted) == count and one_way:
                moved |= lifted
                for uid in sorted(lifted):
                    if move.zone in kind.places_of(token := token_of(kind.piece, uid)):
                        kind.arrive(token, move.zone, move.zone)
        return moved

    def note_what_stayed(self, pads: PadEvidence) -> None:
        """People have played on, so a like piece that a pad still reads is not the one that they took away."""
        busy = {move.piece for move in (*self.lingering, *(each.move for each in self.reminders))}
        for uid, zone in pads.resting.items():
            kind = self.kinds.get(pads.tags.get(uid, ""))
            if kind and kind.piece.count > 1 and kind.piece.id not in busy:
                places = kind.places_of(uid)
                if zone in places and len(places) > 1:
                    kind.arrive(uid, zone, zone)
