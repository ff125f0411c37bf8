"""Starting a game from the buttons: which game, how many, then a list that opens on Start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

import engine
from controller.catalogue import tr, tr_in, tr_later, tr_n
from controller.console.menu import Item, Menu, Then, back_item, confirm, pick
from controller.intents import Start
from controller.journal.rows import Dice
from controller.play.boards import typed_sheet_of
from controller.play.clock.game_clock import CLOCKS, GameClock
from controller.play.games import Games
from controller.play.match import Match
from controller.play.titles import KnownTitle
from engine import ALL_SEATS, Game
from engine.bots import BOTS, bot_title
from engine.colours import colour_name
from engine.game import DEFAULT_BOARD, Recommendation
from engine.language import translated
from engine.score_pad import TypedSheet
from engine.stored_words import shown_title

DICE_MODES: Final = {Dice.BUTTON: tr_later("Button"), Dice.REAL: tr_later("Real dice"), Dice.MANUAL: tr_later("Manual")}
MORE_REGULARS: Final = 6
"""The names on offer are this many more than the game has seats."""
TEAM_LETTERS: Final = "ABCDEF"


def played_by() -> dict[str | None, str]:
    """Who can play a seat: a person, or a bot by its name in `BOTS`."""
    return {None: tr("A person"), **{bot: bot_title(bot) for bot in BOTS}}


def new_game_menu(games: Games) -> Menu:
    """The titles that have been played come first, the latest on top."""
    played = games.latest_titles()
    items = [
        Item(shown_title(known.game, known.board, known.title), partial(_played_before, games, known))
        for known in played
    ]
    for game in map(engine.get_game, engine.game_names()):
        if game.boards_are_games:
            items.append(Item(translated(game.title), partial(_presets, games, game)))
        elif all((known.game, known.title) != (game.name, game.title) for known in played):
            items.append(Item(translated(game.title), partial(_players, games, _Choice(game))))
    for name, fault in engine.games_set_aside().items():
        why = partial(Menu, tr("Set aside"), [back_item()], text=translated(fault))
        items.append(Item(tr("{game}: set aside", game=name), why))
    return Menu(tr("Which game?"), [*items, back_item()], covers_the_game=True)


@dataclass(frozen=True)
class _Choice:
    """What is to be played."""

    game: Game
    board: str = DEFAULT_BOARD
    title: str = ""
    sheet: TypedSheet | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those that this title last had."""


def _played_before(games: Games, known: KnownTitle) -> Menu:
    assert known.last_game is not None
    setup = games.journal.header(known.last_game).setup()
    if not setup.game.boards_are_games:
        return _players(games, _Choice(setup.game, title=setup.typed_title))
    choice = _Choice(setup.game, known.board, setup.typed_title, typed_sheet_of(setup), setup.options)
    return _players(games, choice, known.players)


def _presets(games: Games, game: Game) -> Menu:
    """A preset is what people would call the game, so it is chosen next, and not among the settings."""
    titles = games.boards.titles(game).items()
    items = [Item(translated(title), partial(_players, games, _Choice(game, board))) for board, title in titles]
    return Menu(tr("Which preset?"), [*items, back_item()])


def _players(games: Games, choice: _Choice, usual: int | None = None) -> Menu:
    counts = choice.game.players
    items = [
        Item(tr_n("{count} player", "{count} players", count), partial(_settings, games, choice, count))
        for count in counts
    ]
    # Few games are played alone, so the menu opens on one player only for a title that was last played so.
    marked = usual or 2
    return Menu(tr("How many play?"), [*items, back_item()], counts.index(marked) if marked in counts else 0)


def rematch_of(match: Match) -> Start:
    """The same title, people, teams, bots and options."""
    setup, clock = match.setup, GameClock.of(match.clock, match.setup.players)
    sheet = typed_sheet_of(setup)
    return Start(
        setup.game.name,
        setup.players,
        setup.options if sheet else {**setup.options, "board": setup.board_name},
        setup.typed_names,
        match.seating.bots,
        match.seating.dice,
        clock.settings() if clock else None,
        setup.typed_title,
        setup.teams,
        sheet,
    )


@dataclass(frozen=True)
class _Seat:
    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class _Setting:
    key: str
    label: str
    choices: Sequence[tuple[Any, str]]
    help: str = ""
    rare: bool = False


class _NewGame:
    """The list of settings, which opens on Start."""

    def __init__(self, games: Games, choice: _Choice, players: int) -> None:
        game, board = choice.game, choice.board
        self._games, self._choice, self._game, self._seats = games, choice, game, ALL_SEATS[:players]
        self._options = games.boards.options(game, players, board, choice.sheet)
        opening = {**game.recommended_options(players), **choice.options}
        self._chosen: dict[str, Any] = {
            f"option {each.name}": opening.get(each.name, each.default) for each in self._options
        }
        self._chosen |= dict.fromkeys(self._seats, _Seat())
        self._chosen |= {"dice": Dice.BUTTON, "teams": 0, "clock": None, "answer": False}
        if choice.sheet is None:
            self._chosen["option board"] = board
        self._settings = self._list_settings()
        if choice.sheet:
            title = choice.sheet.title
        else:
            title = games.boards.titles(game)[board] if game.boards_are_games else game.title
        self.menu = Menu(choice.title or translated(title), [])
        self._more = Menu(tr("More options"), [])
        self._fill_menu()

    def _list_settings(self) -> list[_Setting]:
        game, uses = self._game, self._games.boards.uses(self._game, self._choice.board)
        players = [(_Seat(bot=bot), label) for bot, label in played_by().items() if bot is None or game.offers_bots]
        players += [(_Seat(name), name) for name in self._games.journal.regulars()[: game.players[-1] + MORE_REGULARS]]
        settings = []
        if "dice" in uses:
            settings.append(
                _Setting("dice", tr("Dice"), [(mode, translated(label)) for mode, label in DICE_MODES.items()])
            )
        if len(players) > 1:
            settings += [_Setting(seat, colour_name(seat), players) for seat in self._seats]
        if game.takes_teams and len(self._seats) > 2:
            counts = [(0, tr_in("no teams", "None"))]
            for count in range(2, min(len(self._seats) - 1, len(TEAM_LETTERS)) + 1):
                counts.append((count, tr_n("{count} team", "{count} teams", count)))
            settings.append(_Setting("teams", tr("Teams"), counts, tr("Seats go to each team in turn.")))
        for each in self._options:
            settings.append(_Setting(f"option {each.name}", each.label, each.choices, each.help, each.rare))
        if not game.boards_are_games and len(boards := self._games.boards.names(game)) > 1:
            settings.append(_Setting("option board", tr("Board"), [(name, name) for name in boards]))
        if "turns" in uses:
            harmless = tr("The table can give the harmless answer, where there is one.")
            answers = [(False, tr("Only say so")), (True, tr("Table answers"))]
            settings.append(_Setting("clock", tr("Clock"), [(clock, translated(label)) for clock, label in CLOCKS]))
            settings.append(_Setting("answer", tr("Out of time"), answers, harmless))
        return settings

    def _fill_menu(self) -> None:
        items = [Item(tr("Start the game"), self._start_or_ask)]
        if advice := self._game.recommend(len(self._seats)):
            items.append(self._rules_item(advice))
        rare = []
        for setting in self._settings:
            if setting.rare:
                rare.append(self._item_for(setting))
            elif setting.key != "answer" or self._chosen["clock"]:
                items.append(self._item_for(setting))
        if rare:
            items.append(Item(tr("More options") + " ›", lambda: self._more))
        self.menu.items = [*items, back_item()]
        self._more.items = [*rare, back_item()]

    def _rules_item(self, advice: Recommendation) -> Item:
        """Sets all the options that the recommendation is about, to its values or to the published ones."""
        advised = [each for each in self._options if each.name in advice.options]
        recommended = {f"option {each.name}": advice.options[each.name] for each in advised}
        published = {f"option {each.name}": each.default for each in advised}
        choices = [(recommended, tr("Recommended")), (published, tr("Published"))]
        now = {key: self._chosen[key] for key in published}
        shown = next((label for values, label in choices if values == now), tr("Your own"))
        title = tr("Rules")
        return Item(f"{title}: {shown}", partial(pick, title, choices, now, self._change, advice.reason))

    def _item_for(self, setting: _Setting) -> Item:
        now = self._chosen[setting.key]
        shown = next((text for value, text in setting.choices if value == now), now)  # A phone may have typed it.

        def take(value: Any) -> Then:
            return self._change({setting.key: value})

        return Item(f"{setting.label}: {shown}", partial(pick, setting.label, setting.choices, now, take, setting.help))

    def _change(self, changes: Mapping[str, Any]) -> Then:
        self._chosen |= changes
        self._fill_menu()
        return Then.BACK

    def _start(self) -> Start:
        chosen = self._chosen
        options = {key.removeprefix("option "): value for key, value in chosen.items() if key.startswith("option ")}
        names, bots = [chosen[seat].name for seat in self._seats], [chosen[seat].bot for seat in self._seats]
        clock = {**chosen["clock"], "answer": chosen["answer"]} if chosen["clock"] else None
        players, choice = len(self._seats), self._choice
        letters = [TEAM_LETTERS[seat % chosen["teams"]] for seat in range(players)] if chosen["teams"] else []
        teams = [tr("Team {letter}", letter=letter) for letter in letters]
        return Start(
            self._game.name, players, options, names, bots, chosen["dice"], clock, choice.title, teams, choice.sheet
        )

    def _start_or_ask(self) -> Menu | Start:
        match = self._games.match
        if match is not None and not match.standing.finished:
            shelve = Item(tr("Shelve it and start"), self._start)
            return confirm(tr("Shelve this game?"), tr("It is kept under Old games."), tr("Not yet"), shelve)
        return self._start()


def _settings(games: Games, choice: _Choice, players: int) -> Menu:
    return _NewGame(games, choice, players).menu
