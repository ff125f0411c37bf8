"""A simulated player with clumsy hands, who knows what they meant and where every piece really is.

After each gesture the game must hold exactly the moves that were meant, or the table must have asked. A slip that
looks just like a legal move is left out, since no table could tell the two apart. So is one that looks just like a
nudge: a drink that was taken back unseen, and is then set down by mistake among the ones that it was taken from.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from controller.journal.rows import Author
from controller.sensing.landing import possible_moves
from engine import OFF_BOARD, ROLL
from tests.support.real_board import RealBoard

TABLES = [
    ("ring", "glantri", "real"),
    ("ring", "harlan-roulette", "real"),
    ("ring", "glantri", "button"),
    ("districts", "chicago-dry", "button"),
]
REST_SECONDS = 3.5
SLOWEST_LAP_SECONDS = 0.3
"""A hub with a pile on every pad may not have come round to a piece by the time that the hand has let go of it."""
ECHO_SECONDS = 2.0
"""A pawn that is tapped sooner after a roll or its enrolment is taken for the same tap again."""


@dataclass(frozen=True)
class Intention:
    uid: str
    zone: str
    move: object
    alternatives: int
    """How many moves of the rules look the same on the board."""


def chosen_by_people(steps):
    people = (step for step in steps if step.author is Author.PERSON)
    return [str(action) for step in people for action, supplied in step.actions if not supplied]


class ClumsyPlayer:
    """On a table that is not `healthy`, pads and hubs fail, tags drop out and the power is cut."""

    def __init__(self, table, seed, healthy):
        self.table, self.rng, self.tally, self.story = table, Random(seed), Counter(), []
        self.board = RealBoard(table, self.rng, self.story)
        self.gestures = {self.moves: 30, self.hurries: 8, self.enters: 6, self.undoes: 3, self.nudges: 10}
        self.gestures |= {self.strays: 4, self.slides_aside: 8, self.brings_a_stranger: 1}
        self.gestures |= {self.undoes_a_run: 1.5, self.taps_to_roll: 3}
        self.gestures |= {self.replaces_a_piece: 0.4, self.changes_games: 0.15}
        if not healthy:
            self.gestures |= {self.restarts: 2, self.meets_an_outage: 6, self.meets_a_drop_out: 2}
        self._shelved = None
        self.board.obey(everything=True)

    @property
    def match(self):
        return self.table.loop.games.match

    def play(self, gestures):
        """One game follows another. It stops early at the first fault, and `story` then ends with how it came about."""
        while self.tally["gestures"] < gestures and not self.faults():
            self._begin()
            gesture = self.rng.choices(list(self.gestures), list(self.gestures.values()))[0]
            if self.match.state.actor is None:
                gesture = self.changes_games
            self.story.append(f"-- {gesture.__name__}: {self.match.state.prompt().text}")
            if gesture() is not False:
                self.tally["gestures"] += 1
                self._judge()
                self._follow_guidance()
        return self.tally

    def faults(self):
        return self.tally["lost"] + self.tally["made up"] + self.tally["misguided"]

    # Knowing what was meant

    def _begin(self):
        self._steps, self._meant, self._asked, self._intention = self.match.steps, [], False, None
        self._draft = self.match.draft()

    def _mean(self, draft):
        self._meant += [str(action) for action, supplied in draft.actions if not supplied]
        self._draft = draft.following()

    def _answer(self):
        """Answers the table's questions truthfully, with the buttons."""
        table = self.table
        while (landing := table.loop.board.landing) and landing.question:
            intention = self._intention
            meant = intention and (landing.piece, landing.zone) == (self.board.piece(intention.uid).id, intention.zone)
            if meant and intention.alternatives > 1 and not landing.doubtful:
                self.tally["asked by the rules"] += 1
            else:
                self._asked = True
            labels = [move.label for move in landing.moves if meant and move.meaning == intention.move.meaning]
            self.story.append(f"asked {landing.text}: {landing.question} {labels}")
            table.choose(labels[0] if labels else "Not a move")
            self._intention = None if meant else intention

    def _judge(self):
        if self._meant and self.match.steps == self._steps and not self.table.loop.board.landing:
            self.table.wait(SLOWEST_LAP_SECONDS)
        self._answer()
        if self.table.loop.board.landing:
            self.table.wait(REST_SECONDS)
            self._answer()
        new_steps = self.match.steps - self._steps
        held = chosen_by_people(list(self.match.recent)[-new_steps:]) if new_steps > 0 else []
        self.tally["asked"] += self._asked
        self.tally["moves"] += bool(self._meant)
        if held != self._meant:
            self.story.append(f"meant {self._meant}, but the game holds {held}")
            self.tally["lost" if held == self._meant[: len(held)] else "made up"] += 1

    def _follow_guidance(self):
        """None of this is a move. Now and then guidance is left standing while play goes on."""
        everything = self.rng.random() < 0.8
        self._begin()
        self.board.obey(everything, after_each=self._answer)
        self._judge()
        if everything and not self.faults() and self.board.astray(self.match.state):
            self.story.append(f"guidance has left {self.board.astray(self.match.state)} astray")
            self.tally["misguided"] += 1

    def _intend(self):
        """A move that can be made with a piece now, by whoever is asked or by the next player."""
        stages = [self._draft, *self._draft.past_defaults()] if self.rng.random() < 0.3 else [self._draft]
        state = stages[-1].state
        if state.layout.counted and state.asked() is not None:
            aims = [
                (piece.id, zone)
                for piece in state.layout.pieces
                if piece.seat == state.asked()
                for zone in state.layout.zone
            ]
        else:
            aims = [aim for aim in map(state.target, state.legal_actions()) if aim and aim[0]]
        self.rng.shuffle(aims)
        astray = self.board.astray(self._draft.state)
        for name, zone in aims:
            for uid in self.board.one_from_each_place(name) if name not in astray else ():
                moves = possible_moves(self._draft, self.board.piece(uid), [self.board.where[uid]], zone)
                if moves and not any(move.meaning.rest for move in moves):
                    return Intention(uid, zone, self.rng.choice(moves), len(moves))
        return None

    def _looks_like_a_move(self, uid, zone):
        piece, state = self.board.piece(uid), self._draft.state
        origins = [self.board.where[uid], *self.board.short_of(piece.id, state)]
        return any(possible_moves(self._draft, piece, [origin], zone) for origin in origins)

    def _make(self, intention, counting=False):
        start, layout = self.board.where[intention.uid], self._draft.state.layout
        if counting and layout.counted and start != OFF_BOARD:
            distance = (int(intention.zone) - int(start)) % len(layout.zones)
            for step in range(1, distance if distance <= 12 else 0):
                self.board.set_down(intention.uid, str((int(start) + step) % len(layout.zones)))
        self.story.append(f"means {intention.move.actions}")
        self.board.set_down(intention.uid, intention.zone)
        self._intention = intention
        self._mean(intention.move.draft)

    # The gestures. One that cannot be made now returns False.

    def moves(self):
        if (intention := self._intend()) is None:
            return self.enters()
        self._make(intention, counting=self.rng.random() < 0.3)
        return True

    def hurries(self):
        """Something else happens before a landing has rested."""
        if (intention := self._intend()) is None:
            return False
        self._make(intention)
        self._answer()
        if self._draft.state.actor is None:
            return True
        sequel = self.rng.choice(
            [self._moves_another, self.nudges, self.strays, self._leaves_the_game, self._seats_a_bot]
        )
        self.story.append(f"then {sequel.__name__}")
        sequel()
        return True

    def _moves_another(self):
        intention, first = self._intend(), self.table.loop.board.landing
        if (
            intention
            and (first is None or first.uid != intention.uid)
            and intention.zone != self.board.where[intention.uid]
        ):
            self._make(intention)

    def _leaves_the_game(self):
        self.table.phone.resume(self.match.id)

    def _seats_a_bot(self):
        self.table.phone.seat_bot(0, None)

    def enters(self):
        """An action from a phone. The pieces follow afterwards, by guidance."""
        action = self.rng.choice(self._draft.legal)
        self.story.append(f"enters {action}")
        self._mean(self._draft.after([action]))
        self.table.act(action)
        return True

    def undoes(self):
        if not self.match.undoable:
            return False
        self.table.undo()
        if self.rng.random() < 0.3:
            self.table.redo()
        self.table.wait(0.3)
        self._begin()
        return True

    def undoes_a_run(self):
        """Several undos and redos with no piece touched. Play may even go on, or the power fail, before any is."""
        if not self.match.undoable:
            return False
        for _ in range(self.rng.randint(2, 6)):
            if self.match.redoable and self.rng.random() < 0.25:
                self.story.append("redo")
                self.table.redo()
            elif self.match.undoable:
                self.story.append("undo")
                self.table.undo()
            self.table.wait(0.3)
        self._begin()
        if self.restarts in self.gestures and self.rng.random() < 0.3:
            self.story.append("restart")
            self.table.restart()
            self._draft = self.match.draft()  # The last one reads from a journal that is now closed.
        if self.rng.random() < 0.3 and self.match.state.actor is not None:
            self.enters()
        return True

    def taps_to_roll(self):
        """Taps the pawn on the console, and puts it back where it stood before looking at the dice."""
        state = self._draft.state
        pawns = [uid for uid in self.board.where if self.board.piece(uid).speaks]
        own = [uid for uid in pawns if self.board.piece(uid).seat == state.asked()]
        if ROLL not in self.match.legal or not own or self.board.piece(own[0]).id in self.board.astray(state):
            return False
        uid, square = own[0], self.board.where[own[0]]
        self._mean(self._draft.after([ROLL]))
        if square == OFF_BOARD or self._looks_like_a_move(uid, square):
            return False
        self.table.wait(ECHO_SECONDS)
        self.table.tap(uid)
        self.board.set_down(uid, square)
        if any(move.piece == self.board.piece(uid).id for move, _ in self.table.loop.board.ways_to_leave()):
            self.story.append("the table offers to leave the pawn there, which would wipe out its move")
            self.tally["misguided"] += 1
        return True

    def replaces_a_piece(self):
        """A pawn or token goes where guidance says. A drink goes where the lost one was, which only people know."""
        lost = self._idle_piece()
        piece, place = self.board.piece(lost), self.board.where[lost]
        if piece.id in self.board.astray(self._draft.state):
            return False
        new = self.board.replace(lost)
        if piece.count > 1 and place != OFF_BOARD:
            self.board.set_down(new, place)
        return True

    def changes_games(self):
        """Starts another game or takes up the shelved one, and only then clears the board."""
        table, before = self.table, self.match
        if self._shelved and self.rng.random() < 0.5:
            table.phone.resume(self._shelved)
        else:
            table.start(before.setup.game.name, self.rng.randint(2, 4), dice=before.seating.dice)
        self._shelved = None if before.state.actor is None else before.id
        self.story.append(f"game {self.match.id} follows game {before.id}")
        self._begin()
        self.board.clear(after_each=self._answer)
        table.wait(2)
        if self.board.is_being_cleared():
            table.choose("Done")
        self.board.open_the_box()
        return True

    def _idle_piece(self):
        landing = self.table.loop.board.landing
        return self.rng.choice([uid for uid in self.board.where if landing is None or uid != landing.uid])

    def nudges(self):
        uid = self._idle_piece()
        zone = self.board.where[uid]
        if zone == OFF_BOARD or self._looks_like_a_move(uid, zone):
            return False
        self.board.set_down(uid, zone, self.rng.choice([0.05, 0.2, 0.5, 2.0]))
        return True

    def strays(self):
        uid, zone = self._idle_piece(), self.rng.choice(list(self.match.state.layout.zone))
        piece = self.board.piece(uid)
        places = self.table.loop.board.whereabouts.places_of(uid, piece.id) if piece.count > 1 else []
        if self._looks_like_a_move(uid, zone) or (len(places) > 1 and zone in places):
            return False
        self.board.set_down(uid, zone)
        return True

    def slides_aside(self):
        """Takes a piece off its pad, from anywhere in the pile, and leaves it in its zone."""
        return self.board.slide_aside()

    def brings_a_stranger(self):
        self.table.tap(f"04{self.rng.getrandbits(16):04X}A1B2C3D4", self.rng.choice(list(self.match.state.layout.zone)))
        return True

    def restarts(self):
        """The power is cut, perhaps before a landing has rested."""
        if self.rng.random() < 0.3 and (intention := self._intend()):
            self._make(intention)
            self._answer()
        self.story.append("restart")
        self.table.restart()
        return True

    def meets_a_drop_out(self):
        """A tag goes unread: after a long pause, in the midst of play, or straight after a step or an undo."""
        self.table.wait(self.rng.choice([0, 10]))
        if step := self.rng.choice([None, self.enters, self.undoes]):
            self.story.append(f"first {step.__name__}")
            step()
        return self.board.drop_out() or step is not None

    def meets_an_outage(self):
        """A pad or its whole hub fails. A move is made meanwhile, perhaps after play has gone on."""
        intention = self._intend()
        zone = intention.zone if intention else self.rng.choice(list(self.match.state.layout.zone))
        hub = next(hub for hub in self.table.profile.hubs if zone in hub.pads)
        device = self.rng.choice([zone, hub.name])
        self.story.append(f"{device} fails")
        self.table.fault(device, "unplugged")
        dead = hub.pads if device == hub.name else [zone]
        if self.rng.random() < 0.5:
            self.enters()
            self.board.obey(everything=True, after_each=self._answer)
            intention = self._intend() if self._draft.state.actor is not None else None
        if intention and self._can_be_seen_later(intention, dead):
            self._make(intention)
            self._answer()
        self.story.append(f"{device} returns")
        self.table.fault(device, "none", wait=4)
        return True

    def _can_be_seen_later(self, intention, dead):
        """Lifting a piece from a dead pad and setting it down there again leaves nothing to see."""
        return intention.zone not in dead or self.board.where[intention.uid] != intention.zone
