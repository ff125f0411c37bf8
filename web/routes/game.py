"""The JSON routes that read and play the game."""

import json
from collections.abc import Collection
from typing import Final

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest

import engine
from engine.datafile import Section
from engine.errors import quoted, suggest
from engine.score_pad import TypedSheet
from web.access import Gate
from web.bodies import Body
from web.catalogue import tr
from web.live.feed import Feed
from web.live.streams import Streams
from web.queries import GAME_ID
from web.table import Json, NewGame, Snapshot, Table

LONGEST_PAUSE: Final = 60
MOST_CORRECTIONS: Final = 200
SET_UP_COMMANDS: Final = ("next", "back", "skip")
LESSON_COMMANDS: Final = ("open", "next", "back", "close")
ENROL_COMMANDS: Final = {"start": "game", "replace": "tag", "skip": None, "back": None, "stop": None}
"""Each command, with the key that it needs in the body."""


def _as_json(snapshot: Snapshot) -> str:
    return json.dumps(snapshot.state, separators=(",", ":"))


def _command(body: Body, known: Collection[str]) -> str:
    command: str = body.need("command", str)
    if command not in known:
        unknown = tr("There is no command {command}.", command=quoted(command))
        raise BadRequest(f"{unknown} {suggest(command, known)}")
    return command


def _typed_sheet(body: Body) -> TypedSheet | None:
    if "sheet" not in body:
        return None
    sheet = Section(body.need("sheet", dict), tr("The sheet"))
    try:
        categories, wins = sheet.value("categories", []), sheet.text("wins", TypedSheet.wins)
        in_rounds = sheet.flag("in_rounds", False)
        sheet.finish()
    except engine.DataError as error:
        raise BadRequest(str(error)) from None
    return TypedSheet(body.get("title", str, ""), categories, wins, in_rounds)


def blueprint(table: Table, gate: Gate, streams: Streams) -> Blueprint:
    routes = Blueprint("game", __name__, url_prefix="/api")
    feed = Feed(_as_json, heartbeat=b": alive\n\n")

    def table_for(body: Body) -> Table:
        """The table to act on. If the body has a `game_id`, it refuses to act on any other game."""
        return table.about(body.get("game_id", int))

    @routes.before_request
    def only_looking_is_free() -> None:
        if request.method == "POST":
            gate.admit()

    @routes.get("/state")
    def state() -> Response:
        return feed.response(table.snapshot())

    @routes.get("/events")
    def events() -> Response:
        return streams.open(feed)

    @routes.get("/corrections")
    def corrections() -> Json:
        return table.snapshot().corrections

    @routes.get("/catalogue")
    def catalogue() -> Json:
        return {"games": engine.game_names(), "set_aside": engine.games_set_aside(), **table.catalogue()}

    @routes.get("/undo/<int(max=999999999):to>")
    def undo_question(to: int) -> Json:
        gate.admit()  # The game's loop answers this, and people who only watch must not keep it busy.
        return {"undo": table.undo_question(to)}

    @routes.post("/game")
    def new_game() -> Response:
        body = Body(
            "game", "players", "options", "names", "bots", "dice", "clock", "title", "teams", "sheet", "game_id"
        )
        wanted = NewGame(
            body.need("game", str),
            body.need("players", int),
            body.get("options", dict, {}),
            body.texts("names", str | None),
            body.texts("bots", str | None),
            body.get("dice", str, NewGame.dice),
            body.get("clock", dict),
            body.get("title", str),
            body.texts("teams", str | None),
            _typed_sheet(body),
        )
        return feed.response(table_for(body).new_game(wanted))

    @routes.post("/action")
    def act() -> Response:
        body = Body("action", "actions", "version", "game_id")
        actions = [body.need("action", str)] if "action" in body else body.texts("actions")
        if not actions or ("action" in body and "actions" in body):
            raise BadRequest(
                tr("The body needs either {one} or a list of {many}", one=quoted("action"), many=quoted("actions"))
            )
        return feed.response(table_for(body).act(actions, body.need("version", int)))

    @routes.post("/corrections/question")
    def correction_question() -> Json:
        actions = Body("actions").texts("actions")
        if not 1 <= len(actions) <= MOST_CORRECTIONS:
            raise BadRequest(
                tr("{key} must be a list of 1 to {most} corrections", key=quoted("actions"), most=MOST_CORRECTIONS)
            )
        return {"question": table.snapshot().correction_question(actions)}

    @routes.post("/undo")
    def undo() -> Response:
        body = Body("version", "to", "game_id")
        return feed.response(table_for(body).undo(body.need("version", int), body.get("to", int)))

    @routes.post("/redo")
    def redo() -> Response:
        body = Body("version", "game_id")
        return feed.response(table_for(body).redo(body.need("version", int)))

    @routes.post(f"/games/{GAME_ID}/resume")
    def resume(game_id: int) -> Response:
        return feed.response(table_for(Body("game_id")).resume(game_id))

    @routes.post(f"/games/{GAME_ID}/discard")
    def discard(game_id: int) -> Response:
        return feed.response(table_for(Body("game_id")).discard(game_id))

    @routes.post(f"/games/{GAME_ID}/name")
    def name_in_stored_game(game_id: int) -> Response:
        body = Body("seat", "name")
        return feed.response(table.rename_in(game_id, body.need("seat", int), body.need("name", str)))

    @routes.post("/name")
    def name() -> Response:
        body = Body("seat", "name", "game_id")
        return feed.response(table_for(body).rename(body.need("seat", int), body.need("name", str)))

    @routes.post("/date")
    def date() -> Response:
        return feed.response(table.tell_date(Body("seconds").need("seconds", int)))

    @routes.post("/hint")
    def hint() -> Json:
        if request.content_length or "Authorization" not in request.headers:  # A program may send no body at all.
            return table_for(Body("game_id")).hint()
        return table.hint()

    @routes.post("/setup")
    def set_up() -> Response:
        body = Body("command", "index", "game_id")
        command = _command(body, SET_UP_COMMANDS)
        return feed.response(table_for(body).set_up(command, body.get("index", int)))

    @routes.post("/lesson")
    def lesson() -> Response:
        body = Body("command", "game", "index")
        command = _command(body, LESSON_COMMANDS)
        return feed.response(table.turn_lesson(command, body.get("game", str), body.get("index", int)))

    @routes.post("/not-a-move")
    def not_a_move() -> Response:
        body = Body("piece", "zone", "game_id")
        return feed.response(table_for(body).not_a_move(body.need("piece", str), body.need("zone", str)))

    @routes.post("/moved")
    def pieces_moved() -> Response:
        body = Body("version", "game_id")
        return feed.response(table_for(body).pieces_moved(body.need("version", int)))

    @routes.post("/tips")
    def tips() -> Response:
        body = Body("on", "game_id")
        return feed.response(table_for(body).switch_tips(body.need("on", bool)))

    @routes.post("/pause")
    def pause() -> Response:
        body = Body("seconds", "by", "seat", "game_id")
        seconds = body.need("seconds", int)
        if not 0 <= seconds <= LONGEST_PAUSE:
            raise BadRequest(tr("{key} must be from 0 to {most}", key=quoted("seconds"), most=LONGEST_PAUSE))
        return feed.response(table_for(body).pause(body.get("by", str, "")[:40], seconds, body.get("seat", int)))

    @routes.post("/clock")
    def clock() -> Response:
        body = Body("paused", "game_id")
        return feed.response(table_for(body).pause_clock(body.need("paused", bool)))

    @routes.post("/seat")
    def seat() -> Response:
        body = Body("seat", "bot", "game_id")
        return feed.response(table_for(body).seat_bot(body.need("seat", int), body.get("bot", str)))

    @routes.post("/enroll")
    def enroll() -> Response:
        body = Body("command", "game", "tag", "done")
        command = _command(body, ENROL_COMMANDS)
        if needed := ENROL_COMMANDS[command]:
            body.need(needed, str)
        return feed.response(table.enrol(command, body.get("game", str), body.get("tag", str), body.get("done", int)))

    return routes
