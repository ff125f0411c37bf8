"""Puts the routes together, and gives every answer its language and its headers."""

import gzip
import os
import pickle
import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

from flask import Flask, Response, request
from flask.typing import ResponseReturnValue
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from werkzeug.exceptions import HTTPException

from engine import PitbossError
from engine.language import speaking
from web.access import Gate, refuse_other_sites
from web.errors import http_error, table_error
from web.language import cached_by_language, keep_language_while_streaming
from web.live.parts import PageFeed
from web.live.streams import Streams
from web.policy import content_security_policy
from web.render import phone as phone_page
from web.render import tv as tv_page
from web.render.board import Drawing
from web.render.filters import add_filters
from web.render.sentences import add_translation
from web.routes import game, history, history_pages, invite, network, new_game, pages, printing, settings, tv
from web.routes import lesson as lesson_routes
from web.routes import virtual as virtual_routes
from web.table import Table, VirtualTable

HEADERS: Final = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
COMPRESSED: Final = ("text/html", "text/css", "text/javascript", "application/javascript", "image/svg+xml")


class _App(Flask):
    def __init__(self, table: Table) -> None:
        super().__init__(__name__)
        self._table = table

    def wsgi_app(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        """Every request is answered in the table's language, and so is any error in it."""
        with speaking(self._table.language):
            return super().wsgi_app(environ, start_response)

    def dispatch_request(self) -> ResponseReturnValue:
        """Hints and old games run a game's code on this thread. If that exits, the request must still be answered."""
        try:
            return super().dispatch_request()
        except SystemExit as exiting:
            raise RuntimeError("A game called sys.exit()") from exiting

    def log_exception(self, exc_info: Any) -> None:
        """Flask would log the path, but the path in a QR code holds the join code."""
        path = "/J/<code>" if request.path.startswith("/J/") else request.path
        self.logger.error("Exception on %s [%s]", path, request.method, exc_info=exc_info)


class _TemplateCache(FileSystemBytecodeCache):
    """Compiling the templates takes seconds on a small Pi. A full or damaged card must not stop the pages, though."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def create_app(table: Table, virtual: VirtualTable | None = None, secret: bytes | None = None) -> Flask:
    """`secret` signs the cookies: phones stay joined across restarts for as long as it and the code stay the same."""
    app = _App(table)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    gate = Gate(table, secret or secrets.token_bytes())
    streams = app.extensions["streams"] = Streams(table)

    templates = app.jinja_env
    templates.trim_blocks = templates.lstrip_blocks = True
    # systemd names the folder. Without it, Jinja uses one among the temporary files.
    templates.bytecode_cache = _TemplateCache(os.environ.get("CACHE_DIRECTORY"))
    add_translation(templates)
    add_filters(templates)
    templates.globals.update(virtual=virtual is not None, wants_date=table.wants_date, is_owner=gate.is_owner)
    templates.globals.update(has=table.has)
    app.context_processor(lambda: {"joined": gate.has_joined()})

    drawing_of = cached_by_language(lambda game_id: Drawing(table.layout(game_id)), maxsize=4)
    phone_feed = PageFeed(phone_page.renderer(templates, drawing_of), ignoring=("menu", "cue", "sound"))
    tv_feed = PageFeed(tv_page.renderer(templates, table))

    app.register_blueprint(game.blueprint(table, gate, streams))
    app.register_blueprint(pages.blueprint(table, virtual, gate, streams, phone_feed, drawing_of))
    app.register_blueprint(lesson_routes.blueprint(table))
    app.register_blueprint(invite.blueprint(table, gate))
    app.register_blueprint(printing.blueprint(table, gate))
    app.register_blueprint(tv.blueprint(table, streams, tv_feed))
    app.register_blueprint(history.blueprint(table))
    app.register_blueprint(new_game.blueprint(table))
    app.register_blueprint(history_pages.blueprint(table, drawing_of))
    app.register_blueprint(settings.blueprint(table, gate))
    app.register_blueprint(network.blueprint(table, gate))
    if virtual is not None:
        app.register_blueprint(virtual_routes.blueprint(table, virtual, gate))

    app.before_request(refuse_other_sites)
    app.register_error_handler(HTTPException, http_error)
    app.register_error_handler(PitbossError, table_error)
    app.after_request(_add_headers)
    app.after_request(_compress)
    app.after_request(keep_language_while_streaming)
    return app


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Content-Security-Policy", content_security_policy())
    if not response.cache_control.no_store:
        response.headers["Cache-Control"] = "private, no-cache"
    return response


def _compress(response: Response) -> Response:
    """Pages and their files are sent compressed, because a room full of phones shares the Pi's Wi-Fi."""
    if response.status_code == 200 and response.mimetype in COMPRESSED and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.data = gzip.compress(response.data, 6)
        response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
    return response
