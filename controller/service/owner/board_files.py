"""The boards and presets as files: those that come with the games, and those that are installed."""

from pathlib import Path

import engine
from controller.catalogue import tr
from controller.play.boards import Boards
from engine import DataError, Game, SetupError
from engine.datafile import LARGEST_TOML, read_bytes
from engine.errors import NotFound, quoted, suggest
from engine.game import file_of
from engine.language import translated
from web.table import Json


def boards_by_game(data_folder: Path) -> list[Json]:
    listing = []
    for game in map(engine.get_game, engine.game_names()):
        shipped = [name for name in game.board_names() if file_of(game, f"boards/{name}.toml")]
        installed = list(Boards(data_folder).installed(game))
        shipped = [name for name in shipped if name not in installed]
        listing.append({"game": game.name, "title": translated(game.title), "installed": installed, "shipped": shipped})
    return listing


def board_file(data_folder: Path, game_name: str, name: str) -> bytes:
    game, boards = _game(game_name), Boards(data_folder)
    if file := boards.installed(game).get(name):
        return read_bytes(file, LARGEST_TOML)
    if name in game.board_names() and (shipped := file_of(game, f"boards/{name}.toml")):
        return shipped.read_bytes()
    raise NotFound(
        tr(
            "{title} has no board file {name}. {advice}",
            title=game.title,
            name=quoted(name),
            advice=suggest(name, boards.names(game)),
        )
    )


def remove_board(data_folder: Path, game_name: str, name: str) -> None:
    """Games that were played on it are none the worse, since each stored game has a copy of its board."""
    game = _game(game_name)
    if (file := Boards(data_folder).installed(game).get(name)) is None:
        raise NotFound(tr("No board {name} has been installed for {title}", name=quoted(name), title=game.title))
    try:
        file.unlink()
    except OSError as error:
        raise DataError(tr("{file}: cannot be removed: {error}", file=file.name, error=error.strerror)) from None


def _game(name: str) -> Game:
    try:
        return engine.get_game(name)
    except SetupError as unknown:
        raise NotFound(str(unknown)) from None
