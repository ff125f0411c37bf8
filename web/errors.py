"""Gives every error its status, and tells it as JSON to a program or as a page to a person."""

from typing import Final

from flask import Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from engine import PitbossError
from web.access import OwnersOnly, own_url
from web.catalogue import tr
from web.table import NotFound, Stale, Unavailable

STATUSES: Final = ((NotFound, 404), (Stale, 409), (Unavailable, 503))
"""Any other error that is meant for people is a refusal: 422."""


def table_error(error: PitbossError) -> Response:
    status = next((status for kind, status in STATUSES if isinstance(error, kind)), 422)
    return _answer(error, status, str(error))


def http_error(error: HTTPException) -> Response:
    response = _answer(error, error.code or 500, _message_of(error))
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    if error.code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _message_of(error: HTTPException) -> str:
    """Werkzeug's own descriptions are only in English, so ours take their place."""
    if error.code == 404:
        return tr("There is nothing here")
    if error.code == 500:
        return tr("Something went wrong in the table. Look before you try again.")
    if error.description == type(error).description:
        return tr("The table does not take such a request at this address")
    return str(error.description)


def _answer(error: Exception, status: int, message: str) -> Response:
    # A backup or a report is fetched by following a link, and whoever did that must get a page.
    is_a_download = request.blueprint == "settings" and "text/html" in request.accept_mimetypes.values()
    if (request.path.startswith("/api/") or request.path == "/api") and not is_a_download:
        return make_response(jsonify(error=message), status)
    return make_response(_page(error, status, message), status)


def _page(error: Exception, status: int, message: str) -> str:
    if isinstance(error, OwnersOnly):
        # The page itself says where the code is to be had, and merely opening it is no mistake.
        only_opened = request.endpoint == "settings.page" and not error.mistake
        return render_template("settings/locked.html", error=None if only_opened else error.in_short)
    if status == 429 and request.args.get("for") == "settings":
        return render_template("settings/locked.html", error=message)
    if status == 401 or (request.endpoint == "pages.join" and status != 403):
        return render_template("join.html", error=message)
    return render_template("error.html", error=message, home=own_url() if status == 403 else "/")
