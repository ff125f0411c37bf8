"""Sets up a table with no devices as a problem report's checkpoint describes it."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import engine
from controller.access import Access, OwnerCodes
from controller.intents import SetPreferences, StepSetUp
from controller.journal.folder import DataFolder
from controller.journal.rows import Author, Dice, Header, Kind, RestOfMove, Standing, Step
from controller.journal.writer import Journal
from controller.loop.inbox import Inbox
from controller.loop.loop import GameLoop
from controller.loop.recorder.values import read_fields
from controller.loop.thinker import Thinker
from controller.network.connection import Connection
from controller.network.view import NetworkView
from controller.play.games import Games
from controller.play.match import header_for
from controller.play.titles import KnownTitle
from controller.problems import problem_from_report
from controller.sensing.tags import Tags
from controller.settings import SettingsStore
from controller.virtual.stepper import VirtualClock
from engine.game import DEFAULT_BOARD, TYPED_BOARD, Setup
from engine.language import speaking
from engine.score_pad import TypedSheet
from engine.views import Line
from hardware.profile import Pad, Profile


@dataclass(frozen=True)
class Rebuilt:
    loop: GameLoop
    clock: VirtualClock
    ids: dict[int, int]
    """For each game of the table that made the report, the one that stands for it here."""

    def id_here(self, game: int, finished: bool = True) -> int:
        """A report has no games but those that were played, so an empty one stands for each of the others."""
        if game not in self.ids:
            any_game = engine.get_game(engine.game_names()[0])
            self.ids[game] = _add_empty_game(self.loop.games, any_game.set_up(any_game.players[0]), finished)
        return self.ids[game]


def _add_empty_game(games: Games, setup: Setup, finished: bool) -> int:
    scores, bots = (0,) * setup.players, (None,) * setup.players
    steps, standing = [Step(Kind.MOVE, Author.TABLE, scores=scores)], Standing(1, scores, (), finished, bots)
    return games.journal.add_game(header_for(setup, Dice.MANUAL), steps, standing, current=False)


def _title_like(written: Mapping[str, Any], games: Games) -> KnownTitle:
    """One that leads through the same menus. A game or a board that is not installed here gives way to one that is."""
    installed = engine.game_names()
    game = engine.get_game(written["game"] if written["game"] in installed else installed[0])
    if written["board"] == TYPED_BOARD and game.typed_board:
        setup = games.boards.set_up(game, game.players[0], {}, (), sheet=TypedSheet("A title"))
    else:
        board = written["board"] if written["board"] in game.board_names() else DEFAULT_BOARD
        setup = game.set_up(game.players[0], {"board": board})
    title = game.title if written["own"] else "A title"
    return KnownTitle(title, game.name, setup.board_name, _add_empty_game(games, setup, True), written["players"])


@contextmanager
def table_at_start_of(stretch: Mapping[str, Any], report: Mapping[str, Any]) -> Iterator[Rebuilt]:
    start, written = stretch["start"], report["profile"]
    pads = [*(pad["name"] for pad in written["pads"]), *(name for hub in written["hubs"] for name in hub["pads"])]
    profile = Profile(
        "replay",
        pads=tuple(Pad(str(name), 0) for name in pads),
        buttons=dict(written["buttons"]),
        settle_ms=int(written["settle_ms"]),
    )
    clock = VirtualClock(float(start["at"]) - float(start["idle"]))
    with tempfile.TemporaryDirectory() as scratch, DataFolder(Path(scratch)) as folder:
        loop = GameLoop(
            profile=profile,
            folder=folder,
            inbox=Inbox(clock),
            tags=Tags(folder.journal, lambda: dict(stretch["tags"])),
            access=Access(folder.journal, None, OwnerCodes(clock, None, ())),
            connection=Connection(lambda hotspot: None, None, clock),
            thinker=Thinker(clock, Random(0)),
            clock=clock,
            rng=Random(0),
            show=lambda outputs: None,
            power_off=(lambda: None) if start.get("can_shut_down") else None,
            feed_watchdog=lambda: None,
            acts_by_itself=False,
        )
        table = Rebuilt(loop, clock, {})
        later_rows = []
        if game := start["game"]:
            stored = report["games"][str(game["id"])]
            table.ids[game["id"]] = _store(folder.journal, stored, game, start["board"]["whereabouts"])
            later_rows = stored["rows"][game["rows"] :]
        for other in start.get("unfinished", ()):
            table.id_here(other, finished=False)
        loop.games.recall_titles([_title_like(each, loop.games) for each in start.get("titles", ())])
        preferences = start.get("preferences", {})
        language = _take_up_language(loop.table.settings, preferences)
        loop.resume()
        with speaking(language):
            loop.dispatcher.handle(SetPreferences(preferences))
            loop.step()
            clock.now = float(start["at"])
            if loop.games.match is not None:
                loop.games.match.recall_throws(_throws_in(later_rows))
            _recall(loop, start)
        yield table


def _take_up_language(settings: SettingsStore, preferences: Mapping[str, Any]) -> str:
    """Scenes last for as long as their words take to read, so a replay must speak as its table did."""
    if "language" in preferences:
        settings.change({"language": preferences["language"]})
    else:
        settings.in_table_menu.remove("language")  # That table had no such item, and presses are counted past it.
    return settings.current.language


def _recall(loop: GameLoop, start: Mapping[str, Any]) -> None:
    """What the table held in memory, and a restart would have forgotten."""
    if not start["setting_up"]:
        loop.dispatcher.handle(StepSetUp("skip"))
    loop.table.health.update({device: problem_from_report(words) for device, words in start["health"].items()})
    loop.board.recall(start["board"])
    if start.get("has_network"):  # Only format 1 has this. Later ones have the network among the inputs.
        loop.connection.network = NetworkView("joined")
    timekeeper = loop.games.timekeeper
    if timekeeper and not timekeeper.match.standing.finished:
        timekeeper.pause(start["game"]["standing"]["clock"]["paused"])
    loop.table.tips.recall(start.get("tips"))
    if "console" in start:
        loop.notices.recall(start["notices"])
        loop.console.recall(start["console"])


def _throws_in(rows: Sequence[Sequence[Any]]) -> dict[str, str]:
    """What the table threw and drew in these rows, by name."""
    return {name: action for _, _, _, actions, *_ in reversed(rows) for action, name in actions if name}


def _store(journal: Journal, game: Mapping[str, Any], start: Mapping[str, Any], whereabouts: Mapping[str, Any]) -> int:
    names = start.get("names", game["names"])
    header = read_fields(Header, {**game, "key": "replay", "started": 0, "names": names})
    scores = (0,) * len(names)
    steps = [_step(scores, *row) for row in game["rows"][: start["rows"]]]
    if "standing" in start:
        standing = read_fields(Standing, start["standing"])
    else:
        standing = Standing(len(steps), scores, (), False, tuple(start["bots"]))
    return journal.add_game(header, steps, replace(standing, whereabouts=whereabouts), current=True)


def _step(
    scores: tuple[int, ...],
    kind: str,
    author: str,
    count: int,
    actions: Sequence[Any],
    rest: Mapping[str, Any] | None,
    lines: int = 0,
) -> Step:
    told = (Line("an earlier line"),) * lines
    step = Step(
        Kind(kind), Author(author), "an earlier step", count, 0, scores, told, actions=tuple(map(tuple, actions))
    )
    return replace(step, rest=read_fields(RestOfMove, rest) if rest else None)
