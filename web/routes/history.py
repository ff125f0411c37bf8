"""The JSON routes of stored games. What can be long is sent as it is read."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Final

from flask import Blueprint, Response, jsonify

from web.catalogue import tr
from web.downloads import streamed
from web.queries import GAME_ID, query_number
from web.render.sharing import bg_stats_link, results_csv
from web.table import Json, NotFound, Table

AT_A_TIME: Final = 100


def _json_in_pieces(head: Json, key: str, items: Iterator[object]) -> Iterator[str]:
    """The JSON of `head` with the items as a list under `key`. A long game is never in memory all at once."""
    piece, separator = json.dumps({**head, key: []}, separators=(",", ":")).removesuffix("]}"), ""
    while some := list(islice(items, AT_A_TIME)):
        yield piece + separator + json.dumps(some, separators=(",", ":"))[1:-1]
        piece, separator = "", ","
    yield piece + "]}\n"


def blueprint(table: Table) -> Blueprint:
    routes = Blueprint("history", __name__, url_prefix="/api")

    @routes.get("/record")
    @routes.get(f"/games/{GAME_ID}/record")
    def record(game_id: int | None = None) -> Response:
        if game_id is None and (game_id := table.snapshot().state["game_id"]) is None:
            raise NotFound(tr("No game has been started"))
        head, actions = table.past.record(game_id)
        return streamed(_json_in_pieces(head, "actions", actions))

    @routes.get("/games")
    def games() -> Response:
        return jsonify(games=table.past.games(query_number("before"), discarded=bool(query_number("discarded"))))

    @routes.get(f"/games/{GAME_ID}")
    def history(game_id: int) -> Response:
        game, first, count = table.past.summary(game_id), query_number("first") or 1, query_number("count")
        game["bg_stats"] = bg_stats_link(game, table.past.first_seat(game_id)) if game["finished"] else None
        moves = table.past.moves(game_id, first, game["steps"] - first + 1 if count is None else count)
        return streamed(_json_in_pieces(game, "moves", moves))

    @routes.get(f"/games/{GAME_ID}/steps/<int(max=999999999):step>")
    def position(game_id: int, step: int) -> Json:
        return table.past.position(game_id, step)

    @routes.get("/league")
    def league() -> Json:
        return table.past.league()

    @routes.get("/results.csv")
    def results() -> Response:
        response = streamed(results_csv(table.past.results()), "text/csv")
        response.headers["Content-Disposition"] = "attachment; filename=pitboss-results.csv"
        return response

    return routes
