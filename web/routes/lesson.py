"""The page on which anyone can read a game's lesson, and its pictures."""

from functools import lru_cache
from typing import Final

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

import engine
from engine.language import LANGUAGES, current_language, speaking
from web.catalogue import tr
from web.language import in_readers_language
from web.render.lesson import example_drawing
from web.render.picture import picture_of
from web.table import NotFound, Table

PICTURES_KEPT: Final = 8


def blueprint(table: Table) -> Blueprint:
    routes = Blueprint("lesson", __name__)
    routes.add_app_template_global(table.lesson, "lesson_of")
    cached_picture_of = lru_cache(maxsize=PICTURES_KEPT)(picture_of)

    @routes.get("/learn")
    @routes.get("/learn/<name>")
    def learn(name: str | None = None) -> ResponseReturnValue:
        in_play = table.snapshot().state["game"]
        game = _game_named(name or in_play or engine.game_names()[0])
        with in_readers_language():
            if not (pages := table.lesson(game.name)):
                return redirect(f"/rules/{game.name}")
            return render_template("lesson/page.html", game=game, pages=pages, in_play=game.name == in_play)

    @routes.get("/learn/<name>/<any(scene, far):layer>.svg")
    def picture(name: str, layer: str) -> Response:
        """It is in the language of the page that shows it, which may be the phone's or the table's."""
        game, language = _game_named(name), request.args.get("language", "")
        with speaking(language if language in LANGUAGES else current_language()):
            drawing = example_drawing(game)
        if not drawing.places:
            raise NotFound(tr("This game has no board"))
        response = Response(cached_picture_of(drawing, layer), mimetype="image/svg+xml")
        response.add_etag(weak=True)
        response.make_conditional(request)
        return response

    return routes


def _game_named(name: str) -> engine.Game:
    try:
        return engine.get_game(name)
    except engine.SetupError as unknown:
        raise NotFound(str(unknown)) from None
