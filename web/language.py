"""Which language a request is answered in."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar

from flask import Response, after_this_request, request
from werkzeug.wsgi import ClosingIterator

from engine.language import LANGUAGES, current_language, speaking

Made = TypeVar("Made")


def readers_language() -> str:
    """The language that this phone likes best of those that we have, or else the table's."""
    for wanted, liking in request.accept_languages:
        # A phone that asks for pt-PT is better served by pt-BR than by its second choice.
        alike = [code for code in LANGUAGES if _without_region(code) == _without_region(wanted)]
        if alike and liking:
            return next((code for code in alike if code.lower() == wanted.lower()), alike[0])
    return current_language()


@contextmanager
def in_readers_language() -> Iterator[None]:
    """For a page that people read by themselves, which need not be in the table's language."""

    @after_this_request
    def tell_caches(response: Response) -> Response:
        response.vary.add("Accept-Language")
        return response

    with speaking(readers_language()):
        yield


def _without_region(code: str) -> str:
    return code.lower().partition("-")[0]


def cached_by_language(make: Callable[..., Made], maxsize: int | None) -> Callable[..., Made]:
    """Like `lru_cache`, for a function whose result holds text."""
    cached = lru_cache(maxsize)(lambda _language, *arguments: make(*arguments))

    def in_this_language(*arguments: Hashable) -> Made:
        return cached(current_language(), *arguments)

    return in_this_language


def keep_language_while_streaming(response: Response) -> Response:
    """A streamed body is made after its request has returned, and so outside the request's language."""
    if response.is_streamed and not response.direct_passthrough:
        body = response.response
        response.response = ClosingIterator(_made_in(current_language(), body), getattr(body, "close", None))
    return response


def _made_in(language: str, body: Iterable[Any]) -> Iterator[Any]:
    pieces = iter(body)
    while True:
        with speaking(language):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece
