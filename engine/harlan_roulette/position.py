"""Who stands where and holds what, and who is winning."""

from dataclasses import dataclass
from typing import NamedTuple, Self, cast

from engine.game import Setup
from engine.harlan_roulette.board import Ring
from engine.harlan_roulette.rules.terms import (
    BOUGHT_INCOME,
    CREW,
    HELPER_PRICE,
    PAYDAY_EVERY,
    PROTECTED_INCOME,
    PROTECTED_WORTH,
    REPO_PAYMENT,
    STARTER,
    STARTING_CASH,
)
from engine.state import State


@dataclass(slots=True)
class Player:
    seat: int
    criminal: bool
    square: int
    cash: int = STARTING_CASH
    helpers: int = 0
    """The helpers in hand, without those who protect a business."""
    sentence: int = 0
    """Goes still to miss."""
    may_pay_fine: bool = False
    out: bool = False
    wage: int = 0
    """HH1: what the bank pays at each go to a player who is alone against two."""

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.criminal,
            self.square,
            self.cash,
            self.helpers,
            self.sentence,
            self.may_pay_fine,
            self.out,
            self.wage,
        )

    def can_pay(self, amount: int) -> bool:
        """HH11: nobody spends their last dollar."""
        return self.cash > amount

    def crew_cost(self) -> int:
        """HH4: the price of the helpers who are missing from three."""
        return (CREW - self.helpers) * HELPER_PRICE if self.helpers < CREW else 0


class Holding(NamedTuple):
    """A business that is not neutral."""

    seat: int
    bought: bool
    since: int
    """The round in which it was taken. Everyone has one go a round, so this is HH7's clock."""

    @property
    def income(self) -> int:
        return BOUGHT_INCOME if self.bought else PROTECTED_INCOME


class Position(State):
    """Everything that changes during a game, and what can be read off it."""

    __slots__ = (
        "board",
        "called",
        "contenders",
        "dice",
        "fallen",
        "holdings",
        "last_round",
        "mover",
        "paydays",
        "phase",
        "players",
        "starter",
    )

    def __init__(self, setup: Setup) -> None:
        """H2: each side starts on its own square."""
        super().__init__(setup)
        self.board = board = cast(Ring, setup.board)
        self.players = [
            Player(seat, side == "criminal", board.hideout if side == "criminal" else board.office)
            for seat, side in enumerate(setup.options["sides"])
        ]
        if wage := setup.options.get("lone_wage"):
            sides = setup.options["sides"]
            [alone] = [seat for seat, side in enumerate(sides) if sides.count(side) == 1]
            self.players[alone].wage = wage
        self.holdings: dict[int, Holding] = {}
        self.paydays: dict[int, tuple[int, ...]] = {}
        """The squares that pay on each go of the five-round cycle; see `payday`."""
        self.phase: str = STARTER
        self.dice: tuple[int, ...] = ()
        """The faces so far of the throw or contest under way."""
        self.contenders = tuple(range(setup.players))
        """The seats that throw against each other, in order."""
        self.starter = 0
        self.mover = self.players[0]
        self.last_round: int = setup.options["rounds"]
        self.called = False
        self.fallen: tuple[int, ...] = ()
        """The seats that are out, in the order in which they went."""

    def _copy_into(self, other: Self) -> None:
        other.players = [player.copy() for player in self.players]
        other.mover, other.holdings, other.paydays = other.players[self.mover.seat], {**self.holdings}, {**self.paydays}
        other.board, other.phase, other.dice, other.contenders = self.board, self.phase, self.dice, self.contenders
        other.starter, other.last_round, other.called = self.starter, self.last_round, self.called
        other.fallen = self.fallen

    def has_begun_go(self, seat: int) -> bool:
        """Whether that seat has begun its go in this round."""
        return (seat - self.starter) % len(self.players) <= (self.mover.seat - self.starter) % len(self.players)

    def next_payday(self, square: int) -> int:
        """The round in which a held business next pays, which may be beyond the end of the game."""
        seat, _, since = self.holdings[square]
        first = self.round + 1 if self.has_begun_go(seat) else self.round
        return first + (since - first) % PAYDAY_EVERY

    def repo_payment(self, square: int) -> int:
        """HH8: what a Criminal owes for losing that business to a repo."""
        return REPO_PAYMENT if self.holdings[square].bought or self.setup.options["repo_payment"] == "always" else 0

    def knocked_out(self) -> tuple[int, ...]:
        return self.fallen

    def knockout(self) -> bool:
        return all(player.out for player in self.players if player.criminal)

    def worth(self, square: int) -> int:
        return self.board.prices[square] if self.holdings[square].bought else PROTECTED_WORTH

    def scores(self) -> list[int]:
        """HH14: cash, plus the worth of each business held."""
        scores = [player.cash for player in self.players]
        for square, holding in self.holdings.items():
            scores[holding.seat] += self.worth(square)
        return scores

    def winners(self) -> list[int]:
        """H13, HH14: the highest score, then the most bought businesses. Whoever is out has nothing, and is last."""
        if self.actor is not None:
            return []
        bought = [holding.seat for holding in self.holdings.values() if holding.bought]
        ranks = [(score, bought.count(seat)) for seat, score in enumerate(self.scores())]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def held_by(self, seat: int) -> list[int]:
        return sorted(square for square, holding in self.holdings.items() if holding.seat == seat)

    def place(self, square: int) -> str:
        return self.board.squares[square].name

    def pawn(self, player: Player) -> str:
        return self.layout.pieces[player.seat].id


def payday(seat: int, round: int) -> int:
    """The same number for all of a seat's goes that are a multiple of five rounds apart."""
    return seat * PAYDAY_EVERY + round % PAYDAY_EVERY
