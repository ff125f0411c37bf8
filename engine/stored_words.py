"""Shows what a result stores in English, which is its title, its ending and its scoring, in the current language.

The league compares results by these words, so they are stored alike whatever language a game was played in.
The words of a game that is no longer installed stay as they are.
"""

from functools import lru_cache

from engine.errors import SetupError
from engine.game import Game
from engine.language import LANGUAGES, Catalogue, speaking, translated
from engine.registry import get_game


def shown_title(game_name: str, variant: str, title: str) -> str:
    """A stored `Setup.title`. One that somebody typed stays as it was typed."""
    if (game := _installed(game_name)) is None:
        return title
    for shipped in (game.title, _preset_title(game, variant)):
        if title == shipped:
            return translated(shipped)
    return title


def title_in_every_language(game_name: str, variant: str, shown: str) -> list[str]:
    """A title that is `shown` in the current language. One that somebody typed has no other forms."""
    game = _installed(game_name)
    for shipped in (game.title, _preset_title(game, variant)) if game else ():
        if translated(shipped) == shown:
            return [_translated_into(language, shipped) for language in LANGUAGES]
    return [shown]


def _translated_into(language: str, text: str) -> str:
    with speaking(language):
        return translated(text)


def shown_ending(game_name: str, ending: str) -> str:
    """A stored `State.ending`. A game that names no endings of its own has the engine's."""
    if (game := _installed(game_name)) is None:
        return ending
    own = Catalogue(game.package).tr_open(ending)
    return own if own != ending else Catalogue("engine").tr_open(ending)


def shown_scoring(game_name: str, scoring: str) -> str:
    """A stored `Setup.scoring`."""
    game = _installed(game_name)
    return game.scoring_in_words(scoring) if game else scoring


def _installed(game_name: str) -> Game | None:
    try:
        return get_game(game_name)
    except SetupError:
        return None


@lru_cache(maxsize=256)
def _preset_title(game: Game, variant: str) -> str:
    return game.board(variant).preset_title() if variant in game.board_names() else ""
