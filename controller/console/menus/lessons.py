"""The way to a lesson with the buttons."""

import engine
from controller.catalogue import tr
from controller.console.menu import Item, Menu, back_item, offer
from controller.intents import TurnLesson
from controller.play.match import Match
from engine.language import translated


def lesson_item(match: Match | None) -> Item:
    """It opens the lesson of the game in play. Between games, it asks which."""
    if match is not None and match.state.actor is not None and match.setup.game.lesson:
        return offer(tr("How to play"), TurnLesson("open"))
    return Item(tr("How to play"), _which_game)


def _which_game() -> Menu:
    games = [game for game in map(engine.get_game, engine.game_names()) if game.lesson]
    items = [offer(translated(game.title), TurnLesson("open", game.name)) for game in games]
    return Menu(tr("Learn which game?"), [*items, back_item()])
