"""Which piece or action card each tag is."""

import hashlib
import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final

import engine
from controller.catalogue import tr
from controller.journal.rows import BadTag
from controller.journal.writer import Journal
from engine import ROLL
from engine.actions import tidy
from engine.errors import quoted, suggest
from engine.language import current_language
from engine.layout import Layout

log = logging.getLogger(__name__)

SAMPLED_ACTIONS: Final = 2000


@dataclass(frozen=True)
class Taggable:
    name: str
    """What its tags are enrolled as: a piece's id, or a card's action."""
    label: str
    count: int = 1
    card: bool = False


def kit(layout: Layout) -> dict[str, Taggable]:
    """A game's pieces and cards, by name."""
    pieces = [Taggable(piece.id, piece.label, piece.count) for piece in layout.pieces]
    cards = [Taggable(str(card.action), tr("Card: {card}", card=card.label), card=True) for card in layout.cards]
    return {each.name: each for each in (*pieces, *cards)}


def all_kit() -> dict[str, Taggable]:
    """The pieces and cards of every game on its default board. Games share those that have the same name."""
    return _all_kit_in(current_language())


@cache
def _all_kit_in(language: str) -> dict[str, Taggable]:
    layouts = [engine.get_game(name).board().layout for name in engine.game_names()]
    return {name: each for layout in layouts for name, each in kit(layout).items()}


@cache
def _known_actions() -> frozenset[str]:
    """Every action of every game, on the boards that come with it. Only the games know their notation."""
    found: set[str] = set()
    for game in map(engine.get_game, engine.game_names()):
        try:
            if game.tag_actions:
                for board in game.board_names():
                    found.update(game.tag_actions(game.board(board)))
            else:
                found.update(_sampled_actions(game))
        except (Exception, SystemExit):  # One faulty game must not keep the others' cards from being tagged.
            log.exception("%s cannot say which actions it has", game.title)
    return frozenset(found)


def _sampled_actions(game: engine.Game) -> set[str]:
    """For a game that does not state its actions: what comes up in a few random games."""
    found: set[str] = set()
    for seed in range(4):
        state, rng = game.set_up(game.players[-1]).start(), Random(seed)
        for _ in range(SAMPLED_ACTIONS):
            if state.actor is not None:
                found.update(state.legal_actions(), state.table_actions())
                state.apply(state.sample(rng))
    return found


def read_name(text: str, more: Iterable[str] = ()) -> str:
    """A name that a tag may bear: a piece, card or action of any game, or one of `more`."""
    name, known = tidy(text), {*all_kit(), ROLL, *more}
    if name not in known and name not in _known_actions():
        raise BadTag(
            tr("There is no piece or card {name}. {advice}", name=quoted(text), advice=suggest(text, sorted(known)))
        )
    return name


def virtual_tags(installed: Iterable[Layout] = ()) -> dict[str, str]:
    """A 7-byte sticker for every piece and card, on the boards that come with the games and on `installed` ones.

    Each keeps its UID, whatever other games are installed.
    """
    games = map(engine.get_game, engine.game_names())
    shipped = [game.board(name).layout for game in games if game.boards_are_games for name in game.board_names()]
    presets = {name: each for layout in (*shipped, *installed) for name, each in kit(layout).items()}
    return {
        "04" + hashlib.sha256(f"{name} {copy}".encode()).hexdigest()[:12].upper(): name
        for name, each in (presets | all_kit()).items()
        for copy in range(each.count)
    }


class Tags:
    def __init__(self, journal: Journal, preset: Callable[[], Mapping[str, str]] = dict) -> None:
        """`preset` gives what a virtual table comes with. It stays out of the journal, where no real table wants it."""
        self._journal, self._preset, self._lock = journal, preset, threading.Lock()
        self._stored = journal.tags()
        self._forgotten: list[str] = journal.setting("forgotten", [])
        """Those of the preset's tags that have been forgotten."""
        self._names: Mapping[str, str] | None = None

    @property
    def names(self) -> Mapping[str, str]:
        """The name of each tag, by UID. The mapping is replaced rather than changed, so any thread may read it."""
        with self._lock:
            if self._names is None:  # the preset loads every game, which start-up need not wait for
                preset = {uid: name for uid, name in self._preset().items() if uid not in self._forgotten}
                self._names = preset | self._stored
            return self._names

    def reread(self) -> None:
        """Reads the tags again, after a restore has added some to the journal."""
        with self._lock:
            self._stored, self._names = self._journal.tags(), None
            self._forgotten = self._journal.setting("forgotten", [])

    def reread_preset(self) -> None:
        """A virtual table comes with the cards of any board that has been installed since it started."""
        with self._lock:
            if self._names is not None:
                preset = {uid: name for uid, name in self._preset().items() if uid not in self._forgotten}
                self._names = {**preset, **self._names}

    def uids(self, name: str) -> list[str]:
        return [uid for uid, known in self.names.items() if known == name]

    def change(self, changes: Mapping[str, str | None]) -> None:
        """Enrols each UID, or forgets it where its name is None."""
        self._journal.name_tags(changes)
        if gone := [uid for uid, name in changes.items() if name is None and uid in self._preset()]:
            self._forgotten = sorted({*self._forgotten, *gone})
            self._journal.set("forgotten", self._forgotten)
        self._names = {uid: name for uid, name in {**self.names, **changes}.items() if name is not None}
