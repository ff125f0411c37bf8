"""The table at one moment. Displays, lights, sound and the state that phones get are all made from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from controller.console.view import MenuView
from controller.journal.rows import Standing, Step
from controller.network.view import NetworkView
from controller.play.clock.game_clock import ClockFace
from controller.play.draft import Beat, DiceThrown, Seating
from controller.play.match import Match
from controller.sensing.enrolment import Wanted
from controller.sensing.landing import Landing
from controller.sensing.pieces import Move
from controller.settings import Settings
from controller.telling.notices import Signal
from controller.telling.scenes import Purses, Scene
from engine import Action, State
from engine.language import number, speaking
from engine.views import Line, Panel, Tip, ZoneState


@dataclass(frozen=True, eq=False)
class GameStatus:
    """One is made for each version of the game, and again when the table's language changes."""

    id: int
    state: State
    standing: Standing
    seating: Seating
    legal: tuple[Action, ...]
    stranded: bool
    throw: DiceThrown | None
    recent: tuple[Step, ...]
    undo: str | None
    redo: str | None
    language: str

    @classmethod
    def of(cls, match: Match, language: str) -> "GameStatus":
        return cls(
            match.id,
            match.state,
            match.standing,
            match.seating,
            tuple(match.legal),
            match.stranded,
            match.position.throw,
            tuple(match.recent),
            match.undoable,
            match.redoable,
            language,
        )

    @cached_property
    def asked(self) -> int | None:
        return None if self.stranded else self.state.asked()

    @cached_property
    def in_turn(self) -> int | None:
        """The seat to show as having the turn. On a score sheet with no turns, nobody has it."""
        pad = None if self.asked is None else self.state.score_pad()
        return None if pad and not pad.turns else self.asked

    @cached_property
    def ranking(self) -> list[int]:
        return self.state.ranking()

    @cached_property
    def zones(self) -> Mapping[str, ZoneState]:
        with speaking(self.language):
            return dict(self.state.zones())


@lru_cache(maxsize=1)
def panels(game: GameStatus) -> tuple[Panel, ...]:
    with speaking(game.language):
        if game.stranded:
            return tuple(Panel(number(score)) for score in game.standing.scores)
        return tuple(game.state.panel(seat) for seat in range(game.state.setup.players))


@dataclass(frozen=True)
class Status:
    version: int
    game: GameStatus | None
    notice: str
    refused: bool
    showing: Beat | None
    guidance: tuple[tuple[Move, int], ...]
    landing: Landing | None
    landing_seconds: int | None
    timeout: int | None
    enrolling: tuple[Wanted, int, int] | None
    """What to tap, how many are done, and how many there are."""
    devices: tuple[tuple[str, str | None], ...]
    menu: MenuView = field(default_factory=MenuView)
    notice_serial: int = 0
    """Counts notices, so that one that is given twice is shown twice."""
    lines: tuple[Line, ...] = ()
    """Those of the latest step, while the notice is about it."""
    scene: Scene | None = None
    scene_since: float = 0.0
    changes: Purses = ()
    """Each seat's latest gain or loss."""
    cue: Signal | None = None
    signal: Signal | None = None
    """The latest thing to sound: a cue, or the answer to an input."""
    settings: Settings = field(default_factory=Settings)
    address: str | None = None
    code: str = ""
    """The join code. It and `join_link` are for the table's own displays, and never go into the state."""
    join_link: str | None = None
    clock: ClockFace | None = None
    ways_to_leave: tuple[tuple[Move, Action], ...] = ()
    """For guidance about a piece that was set down astray, the correction that would leave it there."""
    waiting_for: tuple[int | None, ...] = ()
    """The seats whose phones hold up the bots. None stands for phones that play no seat."""
    tip: Tip | None = None
    tips_are_on: bool | None = None
    """None in a game that has no tips."""
    network: NetworkView | None = None
    """It has the hotspot's password, so it never goes into the state either."""
