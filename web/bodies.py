"""Reads a request's body: JSON that must be exactly what its route takes, or an uploaded file."""

import io
import json
from types import UnionType
from typing import IO, Any, Final

from flask import request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout

from engine import DataError
from engine.errors import quoted, suggest
from engine.record import parse_json
from web.catalogue import tr, tr_later
from web.pace import PACE

LARGEST_BODY: Final = 64_000
PIECE: Final = 16 * 1024

_KINDS: Final[dict[object, str]] = {
    int: tr_later("a whole number"),
    str: tr_later("text"),
    dict: tr_later("an object"),
    list: tr_later("a list"),
    bool: tr_later("true or false"),
}


class _LimitedBody(io.RawIOBase):
    """The request's body, read from the network as it is needed. Past `limit` bytes it is refused with `too_large`."""

    def __init__(self, limit: int, too_large: str) -> None:
        self._limit, self._too_large = limit, too_large
        self._declared = request.content_length or 0  # A chunked body declares no length.
        self._received = 0
        if self._declared > limit:
            raise RequestEntityTooLarge(too_large)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        PACE.rest()
        try:
            piece = request.stream.read(min(len(buffer), PIECE))
        except TimeoutError:
            raise RequestTimeout(tr("The upload stalled, and nothing was done")) from None
        except OSError:
            raise BadRequest(tr("The upload was cut short, and nothing was done")) from None
        self._received += len(piece)
        if not piece and self._received < self._declared:
            raise BadRequest(tr("The upload was cut short, and nothing was done"))
        if self._received > self._limit:
            raise RequestEntityTooLarge(self._too_large)
        buffer[: len(piece)] = piece
        return len(piece)


def upload(name: str, limit: int, too_large: str | None = None) -> IO[bytes]:
    """The body as a file of at most `limit` bytes. `too_large` replaces the usual refusal of a larger one."""
    too_large = too_large or tr("{name}: is larger than the limit of {size} kB", name=name, size=limit // 1024)
    return io.BufferedReader(_LimitedBody(limit, too_large))


class Body:
    """A JSON object."""

    def __init__(self, *keys: str) -> None:
        """`keys` are all that the body may have."""
        too_large = tr("The body is larger than the limit of {size} kB", size=LARGEST_BODY // 1000)
        content = _LimitedBody(LARGEST_BODY, too_large).readall()
        # Another site's form can make a browser send its cookies, but neither this type nor a code.
        if not request.is_json and "Authorization" not in request.headers:
            raise BadRequest(tr("Send the body as {header}", header="Content-Type: application/json"))
        try:
            self._data = parse_json(content, tr("The body"))
            json.dumps(self._data, allow_nan=False, ensure_ascii=False).encode()
        except DataError as error:
            raise BadRequest(str(error)) from None
        except ValueError:
            raise BadRequest(tr("The body has a number that is not finite, or text that is not Unicode")) from None
        for key in self._data:
            if key not in keys:
                unknown = tr("There is no key {key}.", key=quoted(key))
                raise BadRequest(f"{unknown} {suggest(key, keys)}")

    def __contains__(self, key: str) -> bool:
        return self._data.get(key) is not None

    def is_null(self, key: str) -> bool:
        return key in self._data and self._data[key] is None

    def need(self, key: str, kind: type) -> Any:
        if key not in self:
            raise BadRequest(tr("The body needs {key}: {kind}", key=quoted(key), kind=_KINDS[kind]))
        return self.get(key, kind)

    def get(self, key: str, kind: type, default: object = None) -> Any:
        """A key that is left out and one that is null both give the default."""
        if key not in self:
            return default
        if type(self._data[key]) is not kind:
            raise BadRequest(tr("{key} must be {kind}", key=quoted(key), kind=_KINDS[kind]))
        return self._data[key]

    def texts(self, key: str, each: type | UnionType = str) -> list[Any]:
        items: list[Any] = self.get(key, list, [])
        if not all(isinstance(item, each) for item in items):
            raise BadRequest(tr("{key} must be a list of texts", key=quoted(key)))
        return items
