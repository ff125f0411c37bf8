"""The pages that show the current game, and those for joining, the rules and the tags."""

from collections.abc import Callable
from functools import lru_cache

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

import engine
from engine.bots import BOTS
from engine.colours import ALL_SEAT_COLOURS
from web.access import Gate
from web.catalogue import tr
from web.language import in_readers_language
from web.live.parts import PageFeed
from web.live.streams import Streams
from web.queries import GAME_ID
from web.render.board import Drawing
from web.render.picture import picture_of
from web.render.rules import changed_options, rules_page
from web.table import Json, NotFound, Table, VirtualTable


def blueprint(
    table: Table,
    virtual: VirtualTable | None,
    gate: Gate,
    streams: Streams,
    feed: PageFeed,
    drawing_of: Callable[[int], Drawing],
) -> Blueprint:
    routes = Blueprint("pages", __name__)
    cached_picture_of = lru_cache(maxsize=4)(picture_of)

    @routes.get("/")
    def home() -> str:
        """The game page. Whoever may touch a virtual table gets that beside it."""
        if virtual is None or not gate.has_joined():
            return game()
        return game(bench=virtual.describe())

    @routes.get("/game")
    def game(bench: Json | None = None) -> str:
        snapshot = table.snapshot()
        live, tag = feed.html(snapshot), feed.tag(snapshot)
        return render_template("game.html", live=live, tag=tag, bench=bench, state=snapshot.state)

    @routes.get("/join")
    @routes.get("/J/<code>")
    def join(code: str = "") -> ResponseReturnValue:
        code = code or request.args.get("code", "")
        if not code.strip():
            return render_template("join.html")
        return gate.join(code, redirect("/"))

    @routes.get("/rules")
    @routes.get("/rules/<name>")
    def rules(name: str | None = None) -> str:
        game, state = _game_named(table, name), table.snapshot().state
        with in_readers_language():
            changed = []
            if state["game"] == game.name:
                changed = changed_options(game, len(state["seats"]), table.past.options(state["game_id"]))
            return render_template("rules.html", game=game, page=rules_page(game, table.has), changed=changed)

    @routes.get("/tags")
    def tags() -> str:
        if not table.has.pads:
            abort(404)
        game, state = _game_named(table, request.args.get("game")), table.snapshot().state
        drawing = drawing_of(state["game_id"]) if state["game"] == game.name else Drawing(game.board().layout)
        return render_template("tags.html", game=game, drawing=drawing, tags=list(table.tags().values()))

    @routes.get(f"/games/{GAME_ID}/<any(scene, name, near, far):layer>.svg")
    def picture(game_id: int, layer: str) -> Response:
        drawing = drawing_of(game_id)
        if not drawing.places:
            raise NotFound(tr("This game has no board"))
        response = Response(cached_picture_of(drawing, layer), mimetype="image/svg+xml")
        response.add_etag(weak=True)
        response.make_conditional(request)
        return response

    @routes.get("/seats.css")
    def seat_colours() -> Response:
        rules = (
            f".s{seat} {{ --seat: {colour.fill}; --on-seat: {colour.ink}; }}\n"
            for seat, colour in enumerate(ALL_SEAT_COLOURS.values())
        )
        return Response("".join(rules), mimetype="text/css")

    # The game page's scripts fetch the rest.

    @routes.get("/live")
    def live() -> Response:
        return feed.response(table.snapshot())

    @routes.get("/live/events")
    def live_events() -> Response:
        return streams.open(feed, request.args.get("seen"))

    @routes.get("/live/tray")
    def tray() -> str:
        if virtual is None:
            abort(404)
        state = table.snapshot().state
        drawing = drawing_of(state["game_id"]) if state["game"] else None
        return render_template("tray.html", drawing=drawing, players=len(state["seats"]))

    @routes.get("/live/help")
    def help_fold() -> str:
        state = table.snapshot().state
        # Where the table throws, Roll is the only choice, and has help of its own. Every die has a 1.
        by_hand = state["actor"] == "chance" and engine.ROLL not in state["legal"]
        throwing = by_hand and engine.DICE[0] in state["legal"]
        return render_template("folds/help.html", state=state, throwing=throwing, drawing=by_hand and not throwing)

    @routes.get("/live/corrections")
    def corrections_fold() -> str:
        snapshot = table.snapshot()
        state = snapshot.state
        counted = state["game"] is not None and table.layout(state["game_id"]).counted
        typed_names = table.past.summary(state["game_id"])["typed_names"] if state["game"] else []
        form = render_template(
            "folds/corrections.html", state=state, counted=counted, typed_names=typed_names, **snapshot.corrections
        )
        return form + render_template("folds/seat_bots.html", state=state, bots=_bots_on_offer(state))

    return routes


def _game_named(table: Table, name: str | None) -> engine.Game:
    """That game or, with no name, the one in play."""
    try:
        return engine.get_game(name or table.snapshot().state["game"] or engine.game_names()[0])
    except engine.SetupError as unknown:
        raise NotFound(str(unknown)) from None


def _bots_on_offer(state: Json) -> list[str]:
    """A bot that a program has seated can always be sent away, even in a game that offers none."""
    if state["game"] is None or state["actor"] is None:
        return []
    offered = engine.get_game(state["game"]).offers_bots or any(seat["bot"] for seat in state["seats"])
    return list(BOTS) if offered else []
