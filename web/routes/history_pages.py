"""The pages of stored games: the list, a game's replay, log and chart, and the league."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from flask import Blueprint, render_template

import engine
from web.language import cached_by_language
from web.queries import GAME_ID, query_number
from web.render.board import Drawing
from web.render.chart import MOST_POINTS, Chart, chart_of
from web.render.sharing import bg_stats_link
from web.table import Table, Unavailable

GAMES_A_PAGE: Final = 20
STEPS_A_PAGE: Final = 100
STEPS_IN_A_REPLAY: Final = 30


def blueprint(table: Table, drawing_of: Callable[[int], Drawing]) -> Blueprint:
    routes = Blueprint("history_pages", __name__)

    def current_game() -> int | None:
        game_id: int | None = table.snapshot().state["game_id"]
        return game_id

    def version() -> int:
        return int(table.snapshot().state["version"])

    # Every phone asks for the chart at once, and a replay asks at each step, so it is kept until the version changes.

    @lru_cache(maxsize=4)
    def chart_at(game_id: int, version: int) -> Chart | None:
        return chart_of(table.past.samples(game_id, MOST_POINTS))

    def chart_html_at(game_id: int, version: int) -> str:
        game = table.past.summary(game_id)
        return render_template("chart.html", chart=chart_at(game_id, version), game=game)

    cached_chart_html_at = cached_by_language(chart_html_at, maxsize=1)

    @routes.get(f"/live/chart/{GAME_ID}")
    def chart(game_id: int) -> str:
        return cached_chart_html_at(game_id, version())

    @routes.get("/games")
    def games() -> str:
        discarded = bool(query_number("discarded"))
        found = table.past.games(query_number("before"), GAMES_A_PAGE + 1, discarded)
        return render_template(
            "games.html",
            games=found[:GAMES_A_PAGE],
            more=len(found) > GAMES_A_PAGE,
            discarded=discarded,
            any_discarded=bool(table.past.games(limit=1, discarded=True)),
            bg_stats=lambda game: bg_stats_link(game, table.past.first_seat(game["id"])),
            current=current_game(),
        )

    @routes.get(f"/games/{GAME_ID}/result")
    def result(game_id: int) -> str:
        """The part of the live page that a finished game adds."""
        game = table.past.summary(game_id)
        return render_template("result.html", game=game, link=bg_stats_link(game, table.past.first_seat(game_id)))

    @routes.get(f"/games/{GAME_ID}")
    def replay(game_id: int) -> str:
        game, wanted = table.past.summary(game_id), query_number("step")
        step = game["steps"] if wanted is None else min(wanted, game["steps"])
        position: dict[str, Any]
        try:
            position = {"view": table.past.position(game_id, step), "drawing": drawing_of(game_id)}
        except Unavailable:
            raise
        except engine.PitbossError as refusal:  # The game no longer replays, but its log and scores can be shown.
            position = {"view": None, "problem": str(refusal)}
        first = max(1, step - STEPS_IN_A_REPLAY + 1)
        moves = list(table.past.moves(game_id, first, max(1, step - first + 1)))
        return render_template(
            "replay.html",
            game=game,
            step=step,
            scores_then=moves[-1]["scores"] if moves else game["scores"],
            moves=moves if step else [],
            chart=chart_at(game_id, version()),
            bg_stats=bg_stats_link(game, table.past.first_seat(game_id)),
            current=current_game(),
            **position,
        )

    @routes.get(f"/games/{GAME_ID}/log")
    def log(game_id: int) -> str:
        """A page of the log: the steps up to `until`, newest first."""
        game, wanted = table.past.summary(game_id), query_number("until")
        last = game["steps"] if wanted is None else min(wanted, game["steps"])
        older = max(0, last - STEPS_A_PAGE)
        return render_template(
            "whole_log.html",
            game=game,
            moves=list(enumerate(table.past.moves(game_id, older + 1, last - older), older + 1)),
            older=older,
            newer=last + STEPS_A_PAGE if last < game["steps"] else None,
            current=current_game(),
        )

    @routes.get("/league")
    def league() -> str:
        return render_template("league.html", league=table.past.league())

    return routes
