"""Reads numbers and switches from a request's address."""

from typing import Final

from flask import request
from werkzeug.exceptions import BadRequest

from engine.errors import quoted
from web.catalogue import tr

GAME_ID: Final = "<int(max=999999999999):game_id>"
"""A stored game's id, as a part of a route's path."""


def query_number(name: str) -> int | None:
    text = request.args.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= 12):
        raise BadRequest(tr("{key} must be a whole number, not {text}", key=quoted(name), text=quoted(text)))
    return int(text)


def query_flag(name: str, default: bool) -> bool:
    text = request.args.get(name)
    if text is None:
        return default
    if text not in ("0", "1"):
        raise BadRequest(tr("{key} must be 0 or 1, not {text}", key=quoted(name), text=quoted(text)))
    return text == "1"
