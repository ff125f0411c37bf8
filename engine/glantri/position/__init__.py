"""Everything that the rules read and change, and how they interrupt one another.

A rule is a function of the position. To ask something, it sets `question` as its last act. Whatever must follow
something that might ask is put on the agenda first, with `later`. When no question is open, the game carries out
the newest entry of the agenda. So a debt inside a duel inside a meeting is a few tuples, and nothing waits on the
call stack.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVarTuple, cast

from engine.actions import DICE, Action
from engine.game import Setup
from engine.glantri.board.city import City, GlantriCard
from engine.glantri.notation import Actions
from engine.glantri.position.holdings import MOSKVA, TREASURY, Deed, Thief
from engine.glantri.text import log, parties
from engine.state import State

if TYPE_CHECKING:
    from engine.glantri.rules.grand_master import Ruling

Arguments = TypeVarTuple("Arguments")
Agenda = tuple[Callable[..., None], tuple[Any, ...], "Agenda"] | tuple[()]
"""A rule, its arguments, and the rest of the agenda."""


@dataclass(slots=True)
class Question:
    """What the game is waiting for. Copies share it, so it is never changed; freezing would slow every action."""

    seat: int
    by_chance: ClassVar[bool] = False
    may_borrow: ClassVar[bool] = True
    """GH18: a loan may be taken first."""

    def choices(self, game: "Position", cash: int) -> Actions:
        """The answers open to the thief with this much cash, the harmless one first."""
        raise NotImplementedError

    def answer(self, game: "Position", action: Action) -> None:
        raise NotImplementedError

    def resume(self, game: "Position") -> None:
        """Carries on after a loan."""
        game.question = self

    def least_loan(self, game: "Position") -> int:
        return 0


@dataclass(slots=True)
class Throw(Question):
    """Dice that `seat`, who may be Moskva, is to throw."""

    by_chance = True
    what: ClassVar[str]
    dice: ClassVar[int] = 1

    def choices(self, game: "Position", cash: int) -> Actions:
        return DICE


@dataclass(slots=True)
class ThrowTwo(Throw):
    dice = 2

    def answer(self, game: "Position", action: Action) -> None:
        first, face = game.die, action.args[0]
        if not first:
            game.die, game.question = face, self
            return
        game.die = 0
        if game.log is not None:
            game.say(log.two_dice(first, face, self.seat == MOSKVA), self.seat, dice=(first, face))
        self.thrown(game, first + face, first == face)

    def thrown(self, game: "Position", total: int, double: bool) -> None:
        raise NotImplementedError


class Position(State):
    __slots__ = (
        "again",
        "agenda",
        "city",
        "current",
        "decks",
        "deeds",
        "die",
        "draft",
        "fallen",
        "greed_at",
        "greed_in_reach",
        "landing",
        "loan_declined",
        "met",
        "moskva",
        "options",
        "order",
        "pool",
        "question",
        "suspects",
        "thieves",
        "turn",
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.city, self.options = cast(City, setup.board), setup.options
        self.greed_at: int = setup.options["campaign_fund"]
        """G71: the sum that wins."""
        self.greed_in_reach = False
        """Some thief may have that much cash. While nobody has, the test for Greed after each action is skipped."""
        self.thieves = [Thief() for _ in range(setup.players)]
        self.deeds: list[Deed | None] = [None] * self.city.size
        self.decks = self.city.full_decks
        """How many are left of each card. A draw replaces the whole of this."""
        self.pool = 0
        self.moskva = self.city.koranov  # G25
        self.order = tuple(range(setup.players))
        """The seats in turn order."""
        self.fallen: tuple[int, ...] = ()
        """The seats that are out, in the order in which they went."""

        self.question: Question | None = None
        self.agenda: Agenda = ()
        self.loan_declined: Question | None = None
        """The question at which a loan was begun and given up. It is not offered there again."""
        self.die = 0
        """The first of two dice, while the second is due."""
        self.draft: Ruling | None = None
        """What the Grand Master has entered so far."""

        self.turn = 0
        """Counts every turn, extra ones included."""
        self.current = 0
        """Whose turn it is or, while Moskva moves, was last."""
        self.again = False
        """The current thief has another turn to come."""
        self.landing = False
        """The current thief's landing is under way and has not been cancelled (GH3)."""
        self.met: tuple[int, ...] = ()
        """Whom that thief has met during it."""
        self.suspects: tuple[int, ...] = ()
        """Whom Moskva has yet to encounter where she landed."""

    def _copy_into(self, other: Self) -> None:
        other.city, other.options, other.greed_at = self.city, self.options, self.greed_at
        other.thieves, other.deeds = [thief.copy() for thief in self.thieves], self.deeds.copy()
        other.decks, other.pool, other.moskva, other.order = self.decks, self.pool, self.moskva, self.order
        other.question, other.agenda, other.die, other.draft = self.question, self.agenda, self.die, self.draft
        other.turn, other.current, other.again = self.turn, self.current, self.again
        other.landing, other.met, other.suspects = self.landing, self.met, self.suspects
        other.loan_declined, other.greed_in_reach = self.loan_declined, self.greed_in_reach
        other.fallen = self.fallen

    def knocked_out(self) -> tuple[int, ...]:
        return self.fallen

    def later(self, rule: Callable[["Position", *Arguments], None], *arguments: *Arguments) -> None:
        """Puts a rule on the agenda, ahead of what is there already."""
        self.agenda = (rule, arguments, self.agenda)

    def playing(self, first: int = 0) -> list[int]:
        """The seats that are not out, in turn order from that place in it."""
        return [seat for seat in self.order[first:] + self.order[:first] if not self.thieves[seat].out]

    def name(self, party: int) -> str:
        return parties.name(self.names, party)

    def say(
        self,
        message: log.Message,
        who: int = TREASURY,
        square: int | None = None,
        other: int = TREASURY,
        number: int = 0,
        thing: GlantriCard | int | str = "",
        amount: int | None = None,
        piece: str | None = None,
        origin: str | None = None,
        dice: tuple[int, ...] = (),
    ) -> None:
        """Adds a line to the log, if anybody listens.

        The arguments up to `thing` fill in the message, and the others are those of `Line`.
        """
        if self.log is None:
            return
        text, short = message.worded(
            who=parties.as_subject(self.names, who),
            other=parties.as_payee(self.names, other),
            place="" if square is None else self.city.squares[square].label,
            number=number,
            thing=thing.label if isinstance(thing, GlantriCard) else thing,
        )
        self.tell(
            text,
            who if who >= 0 else None,
            square,
            beat=message.beat,
            short=short,
            cue=message.cue,
            echo=message.echo,
            amount=amount,
            other=other if other >= 0 else None,
            piece=piece,
            origin=origin,
            dice=dice,
        )
