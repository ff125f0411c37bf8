"""Boards installed in the data folder, which phones and the buttons choose by name."""

import os
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from controller.catalogue import tr
from engine import DataError, Game, SetupError, game_names, get_game
from engine.datafile import (
    LARGEST_TOML,
    invisible_in,
    key_of,
    parse_toml,
    read_bytes,
    read_toml,
    without_extension,
    word_of,
)
from engine.errors import NameTaken, quoted, suggest
from engine.game import DEFAULT_BOARD, TYPED_BOARD, Setup
from engine.language import LANGUAGES, speaking, translated
from engine.layout import Board, Layout
from engine.names import name_key
from engine.options import Option
from engine.score_pad import TypedSheet

LONGEST_NAME_BYTES: Final = 240
"""With its extension, that is as much as a disk takes for a file's name."""


def typed_sheet_of(setup: Setup) -> TypedSheet | None:
    """What was typed to make this game's sheet, if anything was."""
    if setup.board_name != TYPED_BOARD or setup.game.typed_sheet is None:
        return None
    return setup.game.typed_sheet(setup.board)


def _board_name(given: str, source: str) -> str:
    """What a file of that name is installed as. Only letter case and the marks between words are evened out.

    Nothing is dropped or cut off, since two names could then become one, and one board replace another.
    """
    # A dot would be taken for the start of an extension, wherever a board's name may also be a file's.
    name = word_of(unicodedata.normalize("NFC", without_extension(given)).replace(".", " "))
    if name in ("", DEFAULT_BOARD) or "/" in name or "\\" in name or invisible_in(name):
        raise DataError(
            tr(
                "{source}: a board is known by its file's name, and this one cannot be used. Rename the file",
                source=source,
            )
        )
    if len(name.encode()) > LONGEST_NAME_BYTES:
        raise DataError(
            tr(
                "{source}: a board is known by its file's name, and this one is too long. Rename the file",
                source=source,
            )
        )
    return name


def _is_a_translation(typed: str, own_title: str) -> bool:
    """A form offers a preset's title in the table's language. Stored like that, it would split the league's table."""
    for language in LANGUAGES:
        with speaking(language):
            if translated(own_title) != own_title and name_key(translated(own_title)) == name_key(typed):
                return True
    return False


class Boards:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "boards"

    def installed(self, game: Game) -> dict[str, Path]:
        return {word_of(file.stem): file for file in sorted((self._folder / game.name).glob("*.toml"))}

    def names(self, game: Game) -> list[str]:
        return list(dict.fromkeys([*game.board_names(), *self.installed(game)]))

    def titles(self, game: Game) -> dict[str, str]:
        """What to call each board in a list, by its name. A preset goes by its title, and the default comes first."""
        if not game.boards_are_games:
            return {name: name for name in self.names(game)}
        # A file that no longer reads is listed all the same, so that choosing it says what is wrong.
        titles = {name: name for name in self.names(game)}
        titles |= {name: translated(board.preset_title() or name) for name, board in self.readable(game).items()}
        uses = Counter(titles.values())
        in_order = sorted(titles, key=lambda name: (name != DEFAULT_BOARD, titles[name].casefold()))
        return {name: f"{titles[name]} ({name})" if uses[titles[name]] > 1 else titles[name] for name in in_order}

    def readable(self, game: Game) -> dict[str, Board]:
        """Each of the game's boards that has no mistake in it, by its name."""
        boards = {}
        for name in self.names(game):
            with suppress(SetupError):
                boards[name] = self.set_up(game, game.players[0], {"board": name}, ()).board
        return boards

    def options(self, game: Game, players: int, board: str, sheet: TypedSheet | None = None) -> list[Option]:
        """The options to ask people about. A board that has a mistake offers all, and starting says what is wrong."""
        options = list(game.options(players))
        with suppress(SetupError):
            chosen = self.set_up(game, players, {} if sheet else {"board": board}, (), sheet=sheet).board
            return [_on_board(option, chosen, players) for option in options if chosen.offers(option.name)]
        return options

    def uses(self, game: Game, board: str) -> set[str]:
        """Which of "dice" and "turns" the board has, so that nobody is asked about dice or a clock for nothing."""
        pad = None
        if game.boards_are_games:
            with suppress(SetupError):
                if board == TYPED_BOARD:
                    setup = self.set_up(game, game.players[0], {}, (), sheet=TypedSheet(game.title))
                else:
                    setup = self.set_up(game, game.players[0], {"board": board}, ())
                pad = setup.start().score_pad()
        used = {"dice": pad is None or pad.dice, "turns": pad is None or pad.turns}
        return {name for name, is_used in used.items() if is_used}

    def installed_layouts(self) -> list[Layout]:
        """Of every game's installed boards, which may have cards of their own."""
        games = [game for game in map(get_game, game_names()) if self.installed(game)]
        return [board.layout for game in games for board in self.readable(game).values()]

    def set_up(
        self,
        game: Game,
        players: int,
        options: Mapping[str, object],
        names: Sequence[str | None],
        title: str | None = None,
        teams: Sequence[str | None] = (),
        sheet: TypedSheet | None = None,
    ) -> Setup:
        """As `Game.set_up`, except that option `board` is never taken for a path, and a `sheet` may take its place."""
        setup = self._set_up(game, players, options, names, title, teams, sheet)
        if setup.typed_title and _is_a_translation(setup.typed_title, setup.board.preset_title() or game.title):
            return replace(setup, typed_title="")
        return setup

    def _set_up(
        self,
        game: Game,
        players: int,
        options: Mapping[str, object],
        names: Sequence[str | None],
        title: str | None,
        teams: Sequence[str | None],
        sheet: TypedSheet | None,
    ) -> Setup:
        set_up = partial(game.set_up, players, names=names, title=title, teams=teams)
        named = [value for key, value in options.items() if key_of(key) == "board"]
        if sheet is not None:
            if game.typed_board is None:
                raise SetupError(tr("{title} keeps its own score, and takes no sheet", title=game.title))
            if named:
                raise SetupError(tr("A game has either a board or a sheet that is typed, and not both"))
            return set_up({**options, "board": TYPED_BOARD}, board_data=game.typed_board(sheet))
        if not named or not isinstance(named[0], str):
            return set_up(options)
        board = word_of(named[0])
        options = {key: board if key_of(key) == "board" else value for key, value in options.items()}
        installed = self.installed(game)
        # Somebody's own "bank" stays theirs, even if the game comes with one, or does after an upgrade.
        if board == DEFAULT_BOARD or (board in game.board_names() and board not in installed):
            return set_up(options)
        if board not in installed:
            raise SetupError(
                tr("There is no board {name}. {advice}", name=quoted(named[0]), advice=suggest(board, self.names(game)))
            )
        try:
            return set_up(options, board_data=read_toml(installed[board]).raw)
        except DataError as error:
            raise SetupError(str(error).replace(f"{self._folder}/", "")) from None

    def install(self, file: Path) -> tuple[Game, str]:
        """Checks a board file and copies it in. Returns its game and the name to choose it by."""
        return self.install_content(read_bytes(file, LARGEST_TOML), str(file), file.name)

    def install_content(self, content: bytes, source: str, name: str, replace: bool = True) -> tuple[Game, str]:
        """As `install`, for a file that has been read. `source` is what messages call it."""
        data = parse_toml(content, source)
        if not data.has("game"):
            raise data.error("game", tr("is missing. A board to install must say which game it is for"))
        game = get_game(data.text("game"))
        game.board_from(data)
        name, installed = _board_name(name, source), self.installed(game)
        if not replace and name in installed:
            raise NameTaken(
                tr("{source}: this table has another board of that name, and keeps it", source=source), name
            )
        # A file that was copied in by hand may spell the name in another way.
        target = installed.get(name, self._folder / game.name / f"{name}.toml")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.with_suffix(".part").open("wb") as part:
                part.write(content)
                part.flush()
                os.fsync(part.fileno())
            target.with_suffix(".part").replace(target)
        except OSError as error:
            raise DataError(tr("{file}: cannot be written: {error}", file=target, error=error.strerror)) from None
        return game, name


def _on_board(option: Option, board: Board, players: int) -> Option:
    """The option, with its default named by what that is on this board."""
    if (own := board.own_value(option.name, players)) is None:
        return option
    choices = tuple((value, own if value == option.default else label) for value, label in option.choices)
    return replace(option, choices=choices)
