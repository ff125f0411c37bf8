"""Finds the games: the sub-packages of `engine` that have a `rules.md`, and the entry point group `pitboss.games`.

A game is imported when it is first wanted. One that cannot be is set aside with the reason, and the others go on.
"""

import importlib
import logging
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, distributions
from pathlib import Path
from typing import Any, Final

from engine.catalogue import tr, tr_later
from engine.errors import PitbossError, SetupError, quoted, shortened, suggest
from engine.game import DEFAULT_BOARD, Game
from engine.language import ENGLISH, speaking, translated
from engine.state import State

ENTRY_POINT_GROUP: Final = "pitboss.games"


def game_names() -> list[str]:
    """The games that can be played."""
    return [name for name in _all_names() if _fault_of(name) is None]


def can_be_played(name: str) -> bool:
    """Whether it is among `game_names`. No other game is loaded to find out."""
    return name in _all_names() and _fault_of(name) is None


def games_set_aside() -> dict[str, str]:
    """The games that are installed but do not load, each with a line that names it and says why."""
    return {name: translated(fault) for name in _all_names() if (fault := _fault_of(name))}


def get_game(name: str) -> Game:
    """The game, or `SetupError`. For one that does not load, the error's `__cause__` is what its import raised."""
    tidy = _tidy(str(name))
    loaded = _load(tidy)
    if isinstance(loaded, BaseException):
        raise SetupError(translated(_set_aside(tidy, loaded))) from loaded
    return loaded


def new_game(
    name: str,
    players: int = 2,
    options: Mapping[str, object] | None = None,
    names: Sequence[str | None] | None = None,
    board_data: Mapping[str, Any] | None = None,
) -> State:
    """Starts a game, or raises `SetupError` (`DataError` for a bad board file)."""
    return get_game(name).set_up(players, options, names, board_data).start()


def _tidy(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


def _all_names() -> list[str]:
    return sorted({*_folders(), *_entry_points(tuple(sys.path))})


def _folders() -> dict[str, str]:
    """The module of each game under `engine`. A folder there is a game if it has a rules page."""
    roots = importlib.import_module("engine").__path__
    folders = [page.parent.name for root in roots for page in Path(root).glob("*/rules.md")]
    return {_tidy(folder): f"engine.{folder}" for folder in folders}


@lru_cache(maxsize=1)
def _entry_points(search_path: tuple[str, ...]) -> dict[str, EntryPoint]:
    """Reading every installed package's metadata is slow, so it is done once for each search path."""
    found: dict[str, EntryPoint] = {}
    for package in distributions(path=list(search_path)):
        try:
            entries = package.entry_points.select(group=ENTRY_POINT_GROUP)
        except (OSError, TypeError, ValueError):
            continue  # Some other package's metadata is damaged, which is no reason to have no games.
        for entry in entries:
            found.setdefault(_tidy(entry.name), entry)
    return found


@cache
def _load(name: str) -> Game | BaseException:
    """The game, or what went wrong. A game under `engine` comes before a package that has the same name."""
    module = _folders().get(name)
    entry = None if module else _entry_points(tuple(sys.path)).get(name)
    if module is None and entry is None:
        raise SetupError(tr("There is no game {name}. {advice}", name=quoted(name), advice=suggest(name, _all_names())))
    try:
        # The name becomes part of file names and addresses.
        if not re.fullmatch(r"[\w-]{1,40}", name):
            raise SetupError("its name must be up to 40 letters, digits and hyphens")
        # A game's constants, such as its pawns, would otherwise keep the language of whoever asked for it first.
        with speaking(ENGLISH):
            game = entry.load() if entry else importlib.import_module(str(module)).GAME
        if not isinstance(game, Game):
            raise SetupError(f"it must be an engine.Game, not {type(game).__name__}")
        return game if game.name == name else replace(game, installed_as=name)
    except (Exception, SystemExit) as failure:
        return failure


def _fault_of(name: str) -> str | None:
    # The cause goes into the log and is meant for the game's author, so it is in English.
    with speaking(ENGLISH):
        return _try_out(name, _load(name))


@cache
def _try_out(name: str, loaded: Game | BaseException) -> str | None:
    """Asks a game for what every list of games shows, so that no such list can fail. A fault is logged once."""
    try:
        if isinstance(loaded, BaseException):
            raise loaded
        # The tests read every board that ships with Pitboss, so a table need not spend its time on that.
        for board in [DEFAULT_BOARD] if loaded.package.startswith("engine.") else loaded.board_names():
            _ = loaded.board(board).layout
        for players in loaded.players:
            loaded.options(players)
            loaded.recommend(players)
    except (Exception, SystemExit) as failure:
        logging.getLogger(__name__).warning("%s", _set_aside(name, failure))
        return _set_aside(name, failure)
    return None


def _set_aside(name: str, failure: BaseException) -> str:
    cause = str(failure) if isinstance(failure, PitbossError) else f"{type(failure).__name__}: {failure}"
    return tr_later(
        'The game "{name}" does not load, and is set aside: {cause}', name=shortened(name), cause=shortened(cause, 200)
    )
