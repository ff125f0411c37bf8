"""What a game declares about itself, and how one is set up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from importlib import import_module, resources
from importlib.resources.abc import Traversable
from pathlib import Path
from random import Random
from typing import Any, Final

from engine.actions import Action
from engine.catalogue import tr
from engine.colours import colour_name, colour_word
from engine.datafile import Section, key_of, parse_toml, read_toml
from engine.errors import SetupError, quoted, suggest
from engine.language import Catalogue, current_language, translated
from engine.layout import ALL_SEATS, Board
from engine.lesson import Lesson
from engine.names import name_key
from engine.options import LONGEST_NAME, Option, person, read_options
from engine.rules_text import for_players, with_passages_changed
from engine.score_pad import TypedSheet
from engine.state import State

DEFAULT_BOARD: Final = "default"
TYPED_BOARD: Final = "typed sheet"
"""The board's name in a game whose sheet a guest has typed. It has a space, so no file is ever installed as this."""


@dataclass(frozen=True)
class Tactics:
    """What the bots know about a game. Each function is handed that game's own state."""

    steady: Callable[[Any, Random], Action]
    """A quick, sensible action for the actor."""
    value: Callable[[Any, int], float]
    """A seat's prospects in an unfinished game, from 0 (lost) to 1 (won)."""
    horizon: int = 60
    """How many actions a search plays out before it asks for `value`."""
    plans: Callable[[Any, Random], Sequence[Sequence[Action]]] | None = None
    """The few sequences of the actor's actions that are worth searching. Without it, each legal action is tried."""
    effort: int = 4000
    """About how many actions a search plays for one decision when it has no clock, as in a simulation."""


@dataclass(frozen=True)
class Recommendation:
    """Options that make a better game than the defaults for some number of players."""

    options: Mapping[str, Any]
    """Only those that differ from the defaults. Each value is among its option's choices."""
    reason: str


@dataclass(frozen=True, eq=False)
class Game:
    """A game's package has one, called `GAME`, beside its `rules.md` and, if it has a board, `boards/default.toml`."""

    package: str
    """The package's `__name__`. Its last part, less any `pitboss_` in front, is the game's name."""
    title: str
    summary: str
    players: range
    options: Callable[[int], Sequence[Option]]
    """The options for that many players. `board` is common to all games and not among them."""
    read_board: Callable[[Section], Board]
    start: Callable[["Setup"], State]
    tactics: Tactics | None = None
    rules_version: int = 1
    """Raised whenever a correction changes how some record plays."""
    recommend: Callable[[int], Recommendation | None] = lambda players: None
    """What a new game for that many players should be offered. It changes no default."""
    tag_actions: Callable[[Any], Iterable[str]] | None = None
    """Every action that can come up on a board, so that a tag may be enrolled as any of them."""

    boards_are_games: bool = False
    """Each board is a preset for a different game, so it goes by its own title and is counted apart."""
    offers_bots: bool = True
    """False where a bot could do nothing of use, so that menus do not offer one."""
    installed_as: str = ""
    """The name of its entry point, where that is not the name that `package` gives. The registry fills it in."""
    takes_teams: bool = False
    """Its rules go by `Setup.teams`."""
    typed_board: Callable[[TypedSheet], dict[str, Any]] | None = None
    """Makes a board's data from what a guest types, for `set_up`. It raises `SetupError` in a guest's words."""
    typed_sheet: Callable[[Any], TypedSheet] | None = None
    """What was typed for a board that `typed_board` made."""
    lesson: Callable[["Setup"], Lesson] | None = None
    """A few pages for somebody who has never heard of the game, with the figures of that set-up."""
    theme: str = ""
    """What it is about, in a few words, for people who are choosing a game."""
    turns: Mapping[int, int] = field(default_factory=dict)
    """By the number of players: the median rounds of games between `steady` bots, under the recommended rules."""
    scoring_in_words: Callable[[str], str] = str
    """Puts a stored `Scoring.words` into the current language."""

    def __post_init__(self) -> None:
        if not self.players or min(self.players) < 1 or max(self.players) > len(ALL_SEATS):
            raise SetupError(f"{self.title} asks for players={self.players}, but a table seats 1 to {len(ALL_SEATS)}")

    @property
    def name(self) -> str:
        return self.installed_as or self.package.rpartition(".")[2].removeprefix("pitboss_").replace("_", "-")

    def rules(self) -> str:
        """The rules page, in Markdown and in English. A game that has none shows its summary."""
        page = file_of(self, "rules.md")
        return page.read_text("utf-8") if page else f"# {self.title}\n\n{self.summary}\n"

    def rules_for_players(self) -> str:
        """The rules page in the current language, without what is only for the manual, such as notation."""
        if file_of(self, "rules.md") is None:
            return f"# {translated(self.title)}\n\n{translated(self.summary)}\n"
        return with_passages_changed(for_players(self.rules()), Catalogue(self.package).tr_open)

    def rule_name(self, rule: str) -> str:
        """What a link to a `Help.rule` says: a heading is translated, and a rule's number stays."""
        return Catalogue(self.package).tr_open(rule)

    def recommended_options(self, players: int) -> dict[str, Any]:
        """What people's new games open on. It is empty where the defaults suit that many."""
        advice = self.recommend(players)
        return dict(advice.options) if advice else {}

    def board_names(self) -> list[str]:
        """The boards that come with the game. Without a file of that name, the default one is read from no data."""
        folder = file_of(self, "boards")
        files = folder.iterdir() if folder else ()
        names = {file.name.removesuffix(".toml") for file in files if file.name.endswith(".toml")}
        return sorted({DEFAULT_BOARD, *names})

    def board(self, name: str = DEFAULT_BOARD) -> Board:
        """A board that comes with the game, or a user's file."""
        return self._load(name)[0]

    def board_from(self, data: Section) -> Board:
        """Checks a board file's contents. Its `game` key, if it has one, must name this game."""
        return _checked_board(self, _Contents(repr(data.raw), data))

    def _load(self, name: str) -> tuple[Board, Mapping[str, Any]]:
        if name.casefold() in _board_names(self):
            return _shipped_board(self, name.casefold())
        if not name.lower().endswith(".toml") and "/" not in name and not Path(name[:200]).is_file():
            advice = suggest(name, self.board_names())
            raise SetupError(tr("There is no board {name}. {advice}", name=quoted(name), advice=advice))
        data = read_toml(Path(name))
        return self.board_from(data), data.raw

    def set_up(
        self,
        players: int,
        options: Mapping[str, object] | None = None,
        names: Sequence[str | None] | None = None,
        board_data: Mapping[str, Any] | None = None,
        title: str | None = None,
        teams: Sequence[str | None] | None = None,
    ) -> "Setup":
        """Checks everything that a game starts from. With `board_data`, option `board` is only that board's name."""
        if type(players) is not int or players not in self.players:
            raise SetupError(
                tr(
                    "{game} is for {least} to {most} players, not {value}",
                    game=self.title,
                    least=self.players[0],
                    most=self.players[-1],
                    value=quoted(players),
                )
            )
        given = {key_of(str(name)): value for name, value in (options or {}).items()}
        if len(given) != len(options or {}):
            raise SetupError(tr("An option is given twice"))
        board_name = given.pop("board", DEFAULT_BOARD)
        if not isinstance(board_name, str | Path):
            raise SetupError(tr('Option "board" must be a name or a file, not {value}', value=quoted(board_name)))
        board_name = str(board_name).strip()
        values = read_options(self.options(players), given)
        if board_data is None:
            board, board_data = self._load(board_name)
        else:
            board = self.board_from(Section(board_data, tr("board {name}", name=quoted(board_name))))
        typed = _read_names(names or (), players)
        title, teams = _read_title(title), _read_teams(self, teams, players)
        return Setup(self, values, board, board_name, board_data, typed, title, teams)


@dataclass(frozen=True)
class _Contents:
    """A board file's data as a key for a cache. Two are equal if their text is."""

    text: str
    data: Section = field(compare=False)


@lru_cache(maxsize=16)
def _checked_board(game: Game, contents: _Contents) -> Board:
    """Equal contents give the same object. Games cache by board, and each stored game brings its own copy."""
    data = contents.data
    if (named := key_of(data.text("game", game.name))) != key_of(game.name):
        other = quoted(named.replace("_", "-"))
        raise data.error("game", tr("this board is for {other}, not {game}", other=other, game=game.name))
    board = game.read_board(data)
    data.finish()
    return board


@cache
def _board_names(game: Game) -> list[str]:
    return game.board_names()


@cache
def _shipped_board(game: Game, name: str) -> tuple[Board, Mapping[str, Any]]:
    file = file_of(game, f"boards/{name}.toml")
    data = parse_toml(file.read_bytes() if file else b"", f"{name}.toml")
    return game.board_from(data), data.raw


def file_of(game: Game, path: str) -> Traversable | None:
    """A file or folder in the game's package, if it is there. A game that is a single module has none."""
    if not hasattr(import_module(game.package), "__path__"):
        return None
    found = resources.files(game.package) / path
    return found if found.is_file() or found.is_dir() else None


def _read_names(given: Sequence[str | None], players: int) -> tuple[str, ...]:
    """The names as they are stored. A seat that goes by its colour has the English word, whatever the language."""
    if isinstance(given, str) or len(given) > players:
        raise SetupError(tr("Names must be a list with at most one for each of the {players} players", players=players))
    names = [colour.capitalize() for colour in ALL_SEATS[:players]]
    for seat, (colour, typed) in enumerate(zip(ALL_SEATS, given, strict=False)):
        try:
            name = person("" if typed is None else typed)
        except ValueError as wanted:
            raise SetupError(
                tr("The name of the {colour} seat must be {wanted}", colour=colour_word(colour), wanted=wanted)
            ) from None
        names[seat] = name or names[seat]
    return tuple(names)


def _read_title(given: str | None) -> str:
    try:
        return person("" if given is None else given)
    except ValueError as wanted:
        raise SetupError(tr("The title must be {wanted}", wanted=wanted)) from None


def _read_teams(game: Game, given: Sequence[str | None] | None, players: int) -> tuple[str, ...]:
    """Each seat's team, spelt as its first player has it; nothing at all if no seat has one."""
    if given is None:
        return ()
    if not isinstance(given, list | tuple) or len(given) not in (0, players):
        raise SetupError(
            tr("Teams must be a list with a team's name for each of the {players} players", players=players)
        )
    spellings: dict[str, str] = {"": ""}
    teams = []
    for colour, typed in zip(ALL_SEATS, given, strict=False):
        try:
            name = person("" if typed is None else typed)
        except ValueError as wanted:
            raise SetupError(
                tr("The team of the {colour} seat must be {wanted}", colour=colour_word(colour), wanted=wanted)
            ) from None
        teams.append(spellings.setdefault(name_key(name), name))
    if not any(teams):
        return ()
    if not game.takes_teams:
        raise SetupError(tr("{game} is not played in teams", game=game.title))
    if len(set(teams)) == 1:
        raise SetupError(
            tr("Everybody is in one team. Name a second, or play without teams and all win or lose together")
        )
    return tuple(teams)


def with_name(typed: Sequence[str], seat: int, name: str) -> tuple[str, ...]:
    """A game's names with another for one seat, or `SetupError`."""
    if seat not in range(len(typed)):
        raise SetupError(tr("There is no seat {seat} in this game", seat=quoted(seat)))
    given: list[str | None] = list(typed)
    given[seat] = name
    return _read_names(given, len(given))


def told_apart(typed: Sequence[str]) -> tuple[str, ...]:
    """Stored names as they are shown in the current language.

    Seats that share a name get their colour after it: "Sam (red)". A seat called by its own colour needs none.
    """
    colours = ALL_SEATS[: len(typed)]
    shown = [
        colour_name(colour) if name_key(name) == colour else name for name, colour in zip(typed, colours, strict=True)
    ]
    names = list(shown)
    for _ in names:  # one pass is enough, unless somebody typed the very name that another seat is then given
        folded = [name_key(name) for name in names]
        for seat, (name, colour) in enumerate(zip(folded, colours, strict=True)):
            if folded.count(name) > 1 and name != name_key(colour_name(colour)):
                mark = f" ({colour_word(colour)})"
                names[seat] = shown[seat][: LONGEST_NAME - len(mark)].rstrip() + mark
    return tuple(names)


@dataclass(frozen=True, eq=False)
class Setup:
    """Everything about a game that is fixed before its first action. It can start any number of games."""

    game: Game
    options: Mapping[str, Any]
    """Every option but `board`, defaults included."""
    board: Board
    board_name: str
    board_data: Mapping[str, Any]
    typed_names: tuple[str, ...]
    """The names as they were given, which is how they are stored. An unnamed seat is "Red" in every language."""
    typed_title: str = ""
    """What people said that they are playing, if they did."""
    teams: tuple[str, ...] = ()
    """Each seat's team, or "" for one who plays alone. It is empty in a game without teams."""

    def renamed(self, seat: int, name: str) -> "Setup":
        """The same set-up with another name for one seat, or `SetupError`. An empty name gives back its colour."""
        return replace(self, typed_names=with_name(self.typed_names, seat, name))

    @property
    def names(self) -> tuple[str, ...]:
        """The names as they are shown in the current language. No two are the same."""
        names, language = self._names, current_language()
        if language not in names:
            names[language] = told_apart(self.typed_names)
        return names[language]

    @cached_property
    def _names(self) -> dict[str, tuple[str, ...]]:
        return {}

    @property
    def title(self) -> str:
        """What is being played: the title that was typed, or else the preset's, or else the game's.

        It is stored, so it is the same in every language. Show it with `translated`.
        """
        return self.typed_title or self.board.preset_title() or self.game.title

    def team_of(self, seat: int) -> str:
        return self.teams[seat] if self.teams else ""

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """For each seat, the seats that play together with it, itself among them."""
        return tuple(
            tuple(other for other, its in enumerate(self.teams) if its == team)
            if (team := self.team_of(seat))
            else (seat,)
            for seat in range(self.players)
        )

    @property
    def variant(self) -> str:
        """The preset's name, where results on different boards are not to be compared. Otherwise it is empty."""
        return Path(self.board_name).stem if self.game.boards_are_games else ""

    @property
    def lowest_wins(self) -> bool:
        return self.board.scoring(self.options).lowest_wins

    @property
    def scoring(self) -> str:
        return self.board.scoring(self.options).words

    @property
    def players(self) -> int:
        return len(self.typed_names)

    def start(self) -> State:
        state = self.game.start(self)
        state.settle()
        return state
