"""What can be played, by the titles that people know it by.

Nothing is stored for this. Every game carries its title and its sheet, so the table remembers a title for as long as
it has a game of it that is not discarded, and a backup has them all.
"""

from dataclasses import dataclass

from controller.journal.reader import Reader
from controller.play.boards import Boards
from engine import game_names, get_game
from engine.game import DEFAULT_BOARD, TYPED_BOARD
from engine.names import name_key
from engine.registry import can_be_played


@dataclass(frozen=True)
class KnownTitle:
    title: str
    game: str
    board: str
    last_game: int | None = None
    """The id of the latest game that was played under this title."""
    players: int | None = None
    """How many played in it."""


def played_titles(journal: Reader, boards: Boards) -> list[KnownTitle]:
    """The latest first. One whose game or board has been removed from the table is left out."""
    latest = list(journal.latest_of_each_title())
    # Only these games are loaded, so that a start need not wait for those that the table has never played.
    games = filter(can_be_played, {game for _, _, game, _, _ in latest})
    playable = {name: {*boards.names(get_game(name)), TYPED_BOARD} for name in games}
    found: dict[str, KnownTitle] = {}
    for game_id, stored, game, board, players in latest:
        if board in playable.get(game, ()):
            title = stored or get_game(game).title  # Games of format 1 have no title.
            found.setdefault(name_key(title), KnownTitle(title, game, board, game_id, players))
    return list(found.values())


def installed_titles(boards: Boards) -> list[KnownTitle]:
    """Each game that the table referees, and each preset."""
    found = []
    for game in map(get_game, game_names()):
        titles = boards.titles(game) if game.boards_are_games else {DEFAULT_BOARD: game.title}
        found += [KnownTitle(title, game.name, board) for board, title in titles.items()]
    return found
