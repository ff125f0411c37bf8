"""A game's clock: a limit for each turn, or a bank of time for each player. `timekeeper.py` makes it run."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Final

from controller.catalogue import tr, tr_later
from engine import DataError, SetupError
from engine.datafile import Section
from engine.record import MOST_ACTIONS

TURN: Final = "turn"
BANK: Final = "bank"
SHORTEST: Final = 5
LONGEST: Final = 24 * 3600
LONGEST_INCREMENT: Final = 3600

CLOCKS: Final[tuple[tuple[Mapping[str, int] | None, str], ...]] = (
    (None, tr_later("None")),
    ({TURN: 30}, tr_later("30 s a turn")),
    *(({TURN: minutes * 60}, tr_later("{minutes} min a turn", minutes=minutes)) for minutes in (1, 2, 5)),
    *(({BANK: minutes * 60}, tr_later("{minutes} min each", minutes=minutes)) for minutes in (5, 10, 20, 30, 60)),
    *(
        (
            {BANK: minutes * 60, "increment": seconds},
            tr_later("{minutes} min + {seconds} s a turn", minutes=minutes, seconds=seconds),
        )
        for minutes, seconds in ((3, 2), (5, 3), (10, 5), (15, 10), (30, 30))
    ),
)
"""What menus offer. Whoever shows a label calls `translated`."""


@dataclass(frozen=True)
class GameClock:
    kind: str
    """`TURN` or `BANK`."""
    seconds: int
    answer: bool
    """When a player's time is up, the table gives the harmless answer for them."""
    left: tuple[float, ...]
    """By seat."""
    turn: tuple[int, ...] = ()
    """The round and the seat that the clock last ran for."""
    paused: bool = False
    increment: int = 0
    """The seconds that a bank gains with each turn that its player finishes."""
    earned: tuple[float, ...] = ()
    """By seat: the seconds of increment that have been counted so far."""

    @classmethod
    def new(cls, settings: Mapping[str, object], players: int) -> "GameClock":
        """From what a new game asks for, such as `{"turn": 60, "answer": true}`, or `SetupError`."""
        given = Section(settings, tr("The clock"))
        try:
            kinds = [kind for kind in (TURN, BANK) if given.has(kind)]
            answer = given.flag("answer", False)
            increment = given.number("increment", 0, least=0, most=LONGEST_INCREMENT)
            given.finish()
            if len(kinds) != 1:
                raise given.error("", tr('needs either "{turn}" or "{bank}", in seconds', turn=TURN, bank=BANK))
            if increment and kinds != [BANK]:
                raise given.error("increment", tr('goes only with "{bank}"', bank=BANK))
            seconds = given.number(kinds[0], least=SHORTEST, most=LONGEST)
        except DataError as error:
            raise SetupError(str(error)) from None
        return cls(kinds[0], seconds, answer, (seconds,) * players, increment=increment, earned=(0,) * players)

    @classmethod
    def of(cls, stored: Mapping[str, Any], players: int) -> "GameClock | None":
        """As the journal has it. A game whose clock makes no sense, as in an edited export, is played without one."""
        if not stored:
            return None
        try:
            more = {"answer": stored["answer"], "increment": stored.get("increment", 0)}
            full = cls.new({stored["kind"]: stored["seconds"], **more}, players)
            gains, most = stored.get("earned", full.earned), full.increment * MOST_ACTIONS
            earned = tuple(_within(gains[seat], most) for seat in range(players))
            left = tuple(_within(stored["left"][seat], full.seconds + earned[seat]) for seat in range(players))
            return replace(full, left=left, earned=earned, turn=tuple(stored["turn"]), paused=bool(stored["paused"]))
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return None

    def stored(self) -> dict[str, Any]:
        return asdict(self) | {"left": [round(seconds, 2) for seconds in self.left]}

    def settings(self) -> dict[str, object]:
        """What starts another game with the same clock."""
        settings: dict[str, object] = {self.kind: self.seconds, "answer": self.answer}
        if self.increment:
            settings["increment"] = self.increment
        return settings

    def with_increments(self, turns: Sequence[int], jumped: bool) -> "GameClock":
        """The clock when each seat has finished that many `turns`.

        An undo takes back the increments of the turns that it undoes, and a redo gives back just what was taken.
        A player whose time has run out gains no more by playing on.
        """
        left, earned = list(self.left), list(self.earned)
        for seat, count in enumerate(turns):
            change = max(count * self.increment - earned[seat], -left[seat])
            earned[seat] += change
            if jumped or left[seat] > 0:
                left[seat] += change
        return replace(self, left=tuple(left), earned=tuple(earned))


def _within(seconds: Any, most: float) -> float:
    return max(0.0, min(most, float(seconds)))


@dataclass(frozen=True)
class ClockFace:
    """What the displays and pages show of a clock. It changes once a second at most."""

    kind: str
    seconds: int
    answer: bool
    left: tuple[int, ...]
    seat: int | None
    """Whose time it is. Nobody's, while a bot or the table is to act."""
    paused: bool
    low: bool
    """That player has been warned, or has no time left."""
    timed: tuple[bool, ...]
    """By seat: whether there is a time to show. A bank shows for every person, and a limit only in their turn."""
    increment: int = 0

    def of_seat(self, seat: int) -> str:
        return self.text(seat) if self.timed[seat] else ""

    def text(self, seat: int) -> str:
        """As in "4:05" and "1:00:00"."""
        minutes, seconds = divmod(self.left[seat], 60)
        if minutes < 60:
            return f"{minutes}:{seconds:02}"
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
