"""The interface that every game implements, and the parts of it that are the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, Final, Self

from engine.actions import CHANCE, PASS, ROLL, Action, Meaning, tidy
from engine.catalogue import tr, tr_later
from engine.corrections import ADJUST, Correction, Counter, Holdable, Movable, Ownable, Owner, read_correction
from engine.errors import IllegalAction, quoted
from engine.json_view import view_of
from engine.language import number
from engine.layout import Layout
from engine.score_pad import ScorePad
from engine.views import (
    Blocked,
    Caption,
    Chance,
    Cue,
    Form,
    Help,
    Line,
    MenuStep,
    Panel,
    Prompt,
    Purse,
    SetupStep,
    Tip,
    ZoneState,
    listed,
)

if TYPE_CHECKING:
    from engine.game import Setup

Placement = dict[str, dict[str, int]]
EARLY_END: Final = tr_later("Early end")
"""The ending of a game that its players stopped before its own end. It sets no record that a short game makes easy."""
_ONLY_PASS = (PASS,)


class State(ABC):
    """A game in progress. Make one with `engine.new_game`.

    A game writes `_choices` and `_apply`, keeps `actor` and `round` up to date, and describes itself
    through the public methods below.
    """

    __slots__ = ("_legal", "actor", "corrected", "log", "round", "setup")

    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.actor: int | None = CHANCE
        """A seat from 0, `CHANCE`, or None when the game is over."""
        self.round = 0
        """From 1; 0 during set-up."""
        self.log: list[Line] | None = None
        """Collects the log's lines during `narrate`. Otherwise it is None, and the rules need build no text."""
        self.corrected = False
        """Somebody has put the game right with `adjust`, which its result should say."""
        self._legal: tuple[Action, ...] = ()

    # Playing

    def legal_actions(self) -> Sequence[Action]:
        return self._legal

    def table_actions(self) -> Sequence[Action]:
        """What anyone may do out of turn. These are never in the legal list."""
        return ()

    def apply(self, action: str) -> None:
        """Takes an action or its notation, or raises `IllegalAction` and changes nothing."""
        legal = self._legal
        try:
            chosen = legal[legal.index(action)]
        except ValueError:
            chosen = self.find(action)
            if chosen.verb == ADJUST and chosen not in legal and chosen not in self.table_actions():
                return self._correct(chosen)
        self._apply(chosen)
        self._legal = legal = self._choices()
        if legal == _ONLY_PASS:
            self.settle()

    def narrate(self, action: str) -> list[Line]:
        """`apply`, returning what happened in sentences."""
        lines: list[Line] = []
        self.log = lines
        try:
            self.apply(action)
        finally:
            self.log = None
        return lines

    def find(self, notation: str) -> Action:
        """The legal action, table action or correction that is written this way, or `IllegalAction` with the reason."""
        if not isinstance(notation, str):
            raise IllegalAction(f"An action is text, not {type(notation).__name__}")
        wanted = tidy(notation)
        for candidate in (*self._legal, *self.table_actions()):
            if candidate == wanted:
                return candidate
        if self.actor is None:
            raise IllegalAction(tr("The game is over"))
        if wanted.partition(" ")[0] == ADJUST:
            return read_correction(self, wanted).action
        raise IllegalAction(
            self.why_not(wanted)
            or tr("{action} is not possible now. {question}", action=quoted(wanted), question=self.prompt().text)
        )

    def as_one_request(self, notations: Sequence[str]) -> Sequence[str]:
        """The actions to play for several that were sent together, where that differs from one after another."""
        return notations

    def settle(self) -> None:
        """Works out the legal list afresh, skipping every decision whose only action is `pass`."""
        while (legal := self._choices()) == _ONLY_PASS:
            self._apply(PASS)
        self._legal = legal

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.setup, other.actor, other.round = self.setup, self.actor, self.round
        other.log, other._legal, other.corrected = None, self._legal, self.corrected
        self._copy_into(other)
        return other

    def weights(self) -> Sequence[int] | None:
        """The weight of each legal outcome of chance, or None where they are equally likely."""
        return None

    def sample(self, rng: Random) -> Action:
        """A random legal action, with chance's weights."""
        legal = self._legal
        if self.actor == CHANCE and (weights := self.weights()) is not None:
            return rng.choices(legal, weights)[0]
        return legal[int(rng.random() * len(legal))]

    @abstractmethod
    def _choices(self) -> tuple[Action, ...]:
        """The legal actions; none once the game is over."""

    @abstractmethod
    def _apply(self, action: Action) -> None:
        """Carries out a legal action or a table action."""

    def _copy_into(self, other: Self) -> None:
        """Gives `other` this game's own attributes, sharing nothing that can change. Write your own for speed."""
        vars(other).update(deepcopy(vars(self), {id(self): other, id(self.setup.board): self.setup.board}))

    def tell(
        self,
        text: str,
        seat: int | None = None,
        zone: str | int | None = None,
        beat: bool = False,
        short: str = "",
        cue: Cue | None = None,
        **scene: Any,
    ) -> None:
        """Adds a line to the log, if somebody listens. `scene` takes the remaining fields of `Line`."""
        if self.log is not None:
            self.log.append(Line(text, seat, None if zone is None else str(zone), beat, short, cue, **scene))

    # Putting things right

    def adjustable_counters(self) -> Sequence[Counter]:
        """The numbers that `adjust` can change. Like the pieces, they are on offer only while a player is asked."""
        return ()

    def adjustable_pieces(self) -> Sequence[Movable]:
        """The pieces that `adjust` can move. Like pieces have an entry for each place that holds some."""
        return ()

    def adjustable_owners(self) -> Sequence[Ownable]:
        """The zones that `adjust owner` can hand over."""
        return ()

    def adjustable_cards(self) -> Sequence[Holdable]:
        """The cards that `adjust card` can hand over. Cards that are alike and in one hand have a single entry."""
        return ()

    def correction_for(self, piece: str, origin: str | None, zone: str) -> Action | None:
        """The correction that leaves a piece where it was set down, or None if there is not exactly one.

        `origin` is where the game has the piece, as in `meanings`.
        """
        if self.asked() is None:
            return None
        found = [
            movable.notation(zone)
            for movable in self.adjustable_pieces()
            if movable.piece == piece and zone in movable.zones and zone != movable.zone
            if not movable.one_of_many or origin in (None, movable.zone)
        ]
        return found[0] if len(found) == 1 else None

    def why_not_adjust(self, subject: Counter | Movable, wanted: int | str) -> str | None:
        """Why a counter cannot have that value, or a piece stand in that zone, if there is anything special to say."""
        return None

    def why_fixed(self, piece: str) -> str | None:
        """Why a piece is not among `adjustable_pieces` now, if there is anything special to say."""
        return None

    def why_owner_fixed(self, zone: str) -> str | None:
        """Why a zone is not among `adjustable_owners` now, if there is anything special to say."""
        return None

    def why_card_fixed(self, card: str, seat: int | None) -> str | None:
        """Why that seat's card is not among `adjustable_cards` now, or None. `card` is unchecked text."""
        return None

    def correction_warning(self, correction: Correction) -> str | None:
        """What people should hear before they make this correction, in whole sentences, if it holds a surprise.

        The table warns of the end of the game by itself.
        """
        return None

    def _adjust_counter(self, counter: Counter, change: int) -> None:
        """Changes one of `adjustable_counters` by a sum that is within its bounds."""
        raise NotImplementedError

    def _adjust_piece(self, movable: Movable, zone: str) -> None:
        """Puts one of `adjustable_pieces` in one of its zones. Nothing is collected or triggered."""
        raise NotImplementedError

    def _adjust_owner(self, ownable: Ownable, owner: Owner) -> None:
        """Gives one of `adjustable_owners` to another of its owners. No money moves."""
        raise NotImplementedError

    def _adjust_card(self, holdable: Holdable, seat: int | None) -> None:
        """Gives one of `adjustable_cards` to another of its seats. The card is not played."""
        raise NotImplementedError

    def _correct(self, action: Action) -> None:
        correction = read_correction(self, action)
        subject = correction.subject
        if not (isinstance(subject, Counter | Movable) and subject.ordinary):
            self.corrected = True
            if self.log is not None:
                self.log.append(correction.line(self))
        if isinstance(subject, Counter):
            self._adjust_counter(subject, correction.change)
        elif isinstance(subject, Movable):
            self._adjust_piece(subject, correction.zone)
        elif isinstance(subject, Ownable):
            self._adjust_owner(subject, correction.owner)
        else:
            self._adjust_card(subject, correction.owner.seat)
        self.settle()

    # The result

    @abstractmethod
    def scores(self) -> list[int]: ...

    def winners(self) -> list[int]:
        """The winning seats; empty until the game is over, and where everybody lost together."""
        if self.actor is not None:
            return []
        scores = self.scores()
        best = min(scores) if self.setup.lowest_wins else max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def cooperative(self) -> bool:
        """The players win or lose together, so nobody beats anybody."""
        return False

    def knocked_out(self) -> Sequence[int]:
        """The seats that are out of the game, in the order in which they went."""
        return ()

    def _merits(self) -> list[tuple[int, int]]:
        """A sort key for each seat: winners first, then those still in by score, then the latest to go out."""
        sign, fallen = 1 if self.setup.lowest_wins else -1, self.knocked_out()
        merits = [(1, sign * score) for score in self.scores()]
        for order, seat in enumerate(fallen):
            merits[seat] = (2, -order)
        for seat in self.winners():
            merits[seat] = (0, 0)
        return merits

    def ranking(self) -> list[int]:
        """The seats from first place to last, as things stand."""
        merits = self._merits()
        return sorted(range(len(merits)), key=merits.__getitem__)

    def places(self) -> list[int]:
        """Each seat's place in the `ranking`, from 1. Winners share a place, and so do players whose scores tie."""
        merits, ranking = self._merits(), self.ranking()
        places = [1] * len(ranking)
        for place, (ahead, seat) in enumerate(pairwise(ranking), 2):
            places[seat] = places[ahead] if merits[seat] == merits[ahead] else place
        return places

    def closing_action(self) -> Action | None:
        """For a game that only its players can end: the table action that ends it, once it has gone on long enough.

        Simulations and checks take it as soon as there is one.
        """
        return None

    def ending(self) -> str:
        """How a finished game was decided, in a word or two. It is stored and counted by, so it is English.

        Make it with `tr_later`, and it is shown in the table's language.
        """
        return tr_later("Points")

    def why_won(self) -> str:
        """What decided a finished game, in a sentence or two with its figures: the target, the roll, the tie-break."""
        return ""

    # Telling the table

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def layout(self) -> Layout:
        return self.setup.board.layout

    @abstractmethod
    def prompt(self) -> Prompt:
        """What is asked now or, once the game is over, who won and how."""

    def chance(self) -> Chance | None:
        """The die or draw that is due, exactly while the actor is `CHANCE`."""
        return None

    def asked(self) -> int | None:
        """The seat that must decide or throw now, if any."""
        chance = self.chance()
        return self.actor if chance is None else chance.seat

    def label(self, action: Action) -> str:
        """A legal or table action in a player's words. No two at a time are the same."""
        return action.replace("-", " ").capitalize()

    def path(self, action: Action) -> tuple[str, ...]:
        """An action's steps in a menu (which drink, from where, to where). No path is the start of another."""
        return (self.label(action),)

    def short_label(self, action: Action) -> str:
        """The label for a small display, where it is read under the question."""
        return self.label(action)

    def menu_steps(self, action: Action) -> tuple[MenuStep, ...]:
        """`path`, with each step's short form and the tags that stand for it."""
        path = self.path(action)
        if len(path) == 1:
            return (MenuStep(path[0], self.short_label(action)),)
        return tuple(MenuStep(label, label) for label in path)

    def likeliest(self) -> Sequence[Action]:
        """Some legal actions, the likeliest first. A menu or sub-menu opens on the first of them that it leads to.

        Where the prompt has a harmless answer, one stray OK on the first of these costs nothing either.
        """
        prompt = self.prompt()
        return [action for action in self._legal if action == (prompt.default or prompt.cautious)]

    def explain(self, action: Action) -> Help:
        """What a legal or table action would do, for somebody who has not read the rules.

        While a throw is due it also takes `ROLL`, which is what a table that throws for people offers them.
        """
        if action == ROLL and self.actor == CHANCE:
            return Help(tr("The table throws the dice for you."))
        printed = (card.text for card in self.layout.cards if card.action == action and card.text)
        return Help(next(printed, f"{self.label(action)}."))

    def caption(self, action: Action) -> Caption | None:
        """What a legal action does, to go on its button, where the label alone would leave a newcomer guessing."""
        return None

    def tips(self) -> Sequence[Tip]:
        """What a newcomer might need explained while a player is asked, the most pressing first.

        The table shows the first whose topic it has not explained yet in this game.
        """
        return ()

    def goal(self) -> Caption | None:
        """How the game is won. It is always in view."""
        return None

    def blocked(self) -> Sequence[Blocked]:
        """What the asked player cannot do now and would expect to, each with the reason."""
        return ()

    def setup_steps(self) -> Sequence[SetupStep]:
        """How to lay out this position, in order. Ask when a player is asked, since draws may decide it."""
        steps = []
        for zone, pieces in self.placement().items():
            name = self.layout.zone[zone].name
            labels = listed(self.layout.piece[piece].label for piece in pieces)
            steps.append(SetupStep(f"{name}: {labels}", name, zone, tuple(pieces)))
        return steps

    def target(self, action: Action) -> tuple[str | None, str] | None:
        """The piece (if any) and the zone that a legal action is about, for LEDs and for tapping the board."""
        return None

    def forms(self) -> Sequence[Form]:
        return ()

    def why_not(self, notation: str) -> str | None:
        """Why this notation is refused now, or None for the usual message. `notation` is unchecked text."""
        return None

    def placement(self) -> Placement:
        """`{zone: {piece: count}}`: where everything should stand. What is empty or off the board is left out."""
        return {}

    def meanings(self, piece: str, origin: str | None, zone: str) -> list[Meaning]:
        """Each sequence of legal actions that this move could be, leaving out those that differ in no consequence.

        `origin` is a zone, `OFF_BOARD`, or None where it is not known.
        """
        return []

    def why_not_move(self, piece: str, origin: str | None, zone: str) -> str | None:
        """Why that move means nothing ("Barrier between Loop and Old Town"), if there is anything special to say."""
        return None

    def zones(self) -> Mapping[str, ZoneState]:
        """The zones that have anything to show."""
        return {}

    def zones_as_scored(self) -> Mapping[str, ZoneState] | None:
        """Straight after a scoring that went on to change the zones: how they looked when they paid.

        Pages show these while the scoring is being told.
        """
        return None

    def panel(self, seat: int) -> Panel:
        score, label = self.scores()[seat], tr("Points")
        return Panel(number(score), breakdown=((label, score),), purse=Purse(label, score))

    def score_pad(self) -> ScorePad | None:
        """For a game in which people keep the score themselves, in or out of turn."""
        return None

    def stage(self) -> str:
        """How far the game has got ("Round 3 of 40")."""
        return tr("Round {round}", round=self.round) if self.round else tr("Set-up")

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The position as JSON-ready data. The table has no secrets: whatever is here, everybody sees."""
        return view_of(self, seat)
