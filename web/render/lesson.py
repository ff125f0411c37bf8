"""Works out a lesson's pictures. `templates/lesson/picture.html` draws them."""

from dataclasses import dataclass

import engine
from engine.lesson import Controls, Picture, teach
from web.language import cached_by_language
from web.render.board import Arrow, Drawing
from web.table import Json


@dataclass(frozen=True)
class Figure:
    game: str
    drawing: Drawing
    view: Json
    picture: Picture
    arrows: list[Arrow]


example_drawing = cached_by_language(lambda game: Drawing(game.board().layout), maxsize=None)
"""A lesson's positions are all on the game's default board."""


def figure_of(picture: Picture) -> Figure:
    game = picture.position.setup.game
    drawing = example_drawing(game)
    moves = [{"from": picture.arrow[0], "to": picture.arrow[1]}] if picture.arrow else []
    return Figure(game.name, drawing, picture.position.view(), picture, drawing.arrows(moves))


def lesson_pictures(game: engine.Game) -> list[Picture]:
    """The picture of each page, for use outside the lesson. A game that has no lesson has none."""
    return [page.picture for page in teach(game.set_up(game.players[0]), Controls())]
