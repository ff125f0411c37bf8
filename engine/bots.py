"""The bots. They know no game: each game lends them its `Tactics`."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final, Protocol

from engine.actions import Action
from engine.catalogue import tr, tr_later
from engine.errors import SetupError, quoted, suggest
from engine.game import Game, Tactics
from engine.language import translated
from engine.search import best_plan
from engine.state import State

BOTS: Final = {
    "random": tr_later("Takes any legal action"),
    "steady": tr_later("Follows rules of thumb"),
    "sharp": tr_later("Plays its options out before it chooses"),
}
_TITLES: Final = {"random": tr_later("Random bot"), "steady": tr_later("Steady bot"), "sharp": tr_later("Sharp bot")}


class Bot(Protocol):
    def choose(self, state: State, time_is_up: Callable[[], bool] | None = None) -> Action:
        """A legal action for the seat whose decision it is. The state is left as it was.

        A bot that thinks does so until `time_is_up()`. Without that, its effort is fixed and its choice repeatable.
        """


def bot_name(name: str) -> str:
    """The name as `BOTS` spells it, or `SetupError`."""
    if (tidy := str(name).strip().casefold()) not in BOTS:
        raise SetupError(tr("There is no bot {name}. {advice}", name=quoted(name), advice=suggest(tidy, BOTS)))
    return tidy


def bot_title(name: str) -> str:
    """What people call a bot: "Sharp bot" for `sharp`. One that a stored game names and we lack goes by that name."""
    return translated(_TITLES.get(name, name))


def make_bot(name: str, game: Game, rng: Random) -> Bot:
    tactics = game.tactics or _BY_SCORE
    match bot_name(name):
        case "random":
            return _Quick(lambda state, rng: state.sample(rng), rng)
        case "steady":
            return _Quick(tactics.steady, rng)
    return _Sharp(tactics, rng)


class _Quick:
    def __init__(self, rule: Callable[[State, Random], Action], rng: Random) -> None:
        self._rule, self._rng = rule, rng

    def choose(self, state: State, time_is_up: Callable[[], bool] | None = None) -> Action:
        return self._rule(state, self._rng)


class _Sharp:
    def __init__(self, tactics: Tactics, rng: Random) -> None:
        self._tactics, self._rng = tactics, rng
        self._rest: Sequence[Action] = ()
        self._expected: object = None

    def choose(self, state: State, time_is_up: Callable[[], bool] | None = None) -> Action:
        legal = state.legal_actions()
        # A plan is followed to its end, unless an undo or a table action has changed the position meanwhile.
        if self._rest and _position(state) == self._expected:
            plan = self._rest
        else:
            plan = legal if len(legal) == 1 else best_plan(state, self._tactics, self._rng, time_is_up)
        self._rest = plan[1:]
        if self._rest:
            after = state.copy()
            after.apply(plan[0])
            self._expected = _position(after)
        return plan[0]


def _position(state: State) -> object:
    return state.view(state.actor), state.legal_actions()


def _lead(state: State, seat: int) -> int:
    scores = state.scores()
    return scores.pop(seat) - max(scores, default=0)


def _greedy(state: State, rng: Random) -> Action:
    def gain(action: Action) -> tuple[bool, int, float]:
        assert state.actor is not None
        after = state.copy()
        after.apply(action)
        return state.actor in after.winners(), _lead(after, state.actor), rng.random()

    return max(state.legal_actions(), key=gain)


def _standing(state: State, seat: int) -> float:
    lead = _lead(state, seat)
    return 0.5 + lead / (2 * max(1, sum(map(abs, state.scores()))))


_BY_SCORE: Final = Tactics(_greedy, _standing)
"""For a game that has no tactics of its own."""
