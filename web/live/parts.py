"""Renders only the parts of a live page that have changed, and sends only those.

A template writes `part("scores", scores, view)` in place of `scores(view)`. The macro then runs only when its
arguments differ from the last time. A page that has the part already is sent its element empty and marked
`data-keep`, which `morph.js` leaves as it is. So a part is one element, and its parents must keep their identity.
"""

import json
import re
from collections.abc import Callable, Container, Iterable
from contextvars import ContextVar
from typing import Any, Final, NoReturn

from markupsafe import Markup

from engine.language import ENGLISH, speaking
from web.live.feed import Feed
from web.table import Json, Snapshot

REMEMBERED_PAGES: Final = 4
"""A reader that is further behind than this gets the whole page."""

# Typed text is escaped by the time that it is in a page, so it can never look like one of these.
_PLACEHOLDER: Final = re.compile(r"<part (\d+)>")
_OPENING_TAG: Final = re.compile(r"\s*<(\w+)([^>]*)>")
_JSON: Final = json.JSONEncoder(ensure_ascii=False)


class Part:
    """A piece of HTML that never changes: stretches of text, with other parts between them."""

    def __init__(self, pieces: list["str | Part"]) -> None:
        self.pieces = pieces
        own = [piece for piece in pieces if isinstance(piece, Part)]
        self.inside: set[Part] = set(own).union(*[piece.inside for piece in own])
        opening = _OPENING_TAG.match(str(pieces[0]))
        assert opening, "A part must be one element"
        self._hollow = f"<{opening[1]}{opening[2]} data-keep></{opening[1]}>"

    def html(self, known: Container["Part"] = ()) -> str:
        if self in known:
            return self._hollow
        return "".join([piece if isinstance(piece, str) else piece.html(known) for piece in self.pieces])


class PartCache:
    """Keeps the latest of each part in one language, with the arguments that it was made from."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._made: dict[str, tuple[tuple[object, ...], Part]] = {}
        self._used: list[Part] = []

    def page(self, render: Callable[[Json], str], state: Json) -> Part:
        self._used = []
        token = _cache.set(self)
        try:
            with speaking(self.language):
                return self._part("", render, (state,))
        finally:
            _cache.reset(token)

    def placeholder(self, name: str, macro: Callable[..., str], arguments: tuple[object, ...]) -> str:
        self._used.append(self._part(name, macro, arguments))
        return f"<part {len(self._used) - 1}>"

    def _part(self, name: str, macro: Callable[..., str], arguments: tuple[object, ...]) -> Part:
        earlier_arguments, made = self._made.get(name, ((), None))
        if made is None or arguments != earlier_arguments:
            pieces: list[Any] = _PLACEHOLDER.split(str(macro(*arguments)).strip())
            pieces[1::2] = [self._used[int(number)] for number in pieces[1::2]]
            if made is None or pieces != made.pieces:
                made = Part(pieces)
            self._made[name] = arguments, made
        return made


_cache: Final[ContextVar[PartCache | None]] = ContextVar("cache", default=None)


def part(name: str, macro: Callable[..., str], *arguments: object) -> str:
    """For templates. `name` is unique in the page. In a page that is not live, this only calls the macro."""
    cache = _cache.get()
    return macro(*arguments) if cache is None else Markup(cache.placeholder(name, macro, arguments))


def parts(name: str, macro: Callable[..., str], rows: Iterable[tuple[object, ...]]) -> Markup:
    """For templates: a part for each row. A row is a key, and then the macro's arguments."""
    if (cache := _cache.get()) is None:
        return Markup("".join([macro(*row[1:]) for row in rows]))
    return Markup("".join([cache.placeholder(f"{name} {row[0]}", macro, row[1:]) for row in rows]))


class _Excerpt(Json):
    """Some fields of a dict. Reading one that was left out is an error, where Jinja would show nothing."""

    whole: Json

    def __missing__(self, key: str) -> NoReturn:
        if key in self.whole:
            raise RuntimeError(f"A part reads {key!r}, so that must be among the fields that only() lets through")
        raise KeyError(key)


def only(whole: Json, *keys: str) -> Json:
    """For templates: the fields that a part reads, so that it is not made again when others change."""
    excerpt = _Excerpt({key: whole[key] for key in keys if key in whole})
    excerpt.whole = whole
    return excerpt


class PageFeed(Feed):
    """A stream of HTML, as JSON strings. After its first event, each leaves out what the reader has."""

    def __init__(self, render: Callable[[Json], str], ignoring: Container[str] = ()) -> None:
        """`render` gets the state without the fields in `ignoring`, so a change of those alone costs nothing."""
        super().__init__(lambda snapshot: _as_json(self.html(snapshot)), heartbeat=b"data: null\n\n", gzip=True)
        self._render, self._ignoring, self._cache = render, ignoring, PartCache(ENGLISH)
        self._pages: dict[int, Part] = {}
        self._change: tuple[Part, Part, bytes] | None = None

    def html(self, snapshot: Snapshot) -> Markup:
        return Markup(self._page(snapshot).html())

    def event(self, snapshot: Snapshot, after: int | None) -> bytes:
        with self._lock:
            before = None if after is None else self._pages.get(after)
            if before is None:
                return super().event(snapshot, after)
            page = self._page(snapshot)
            if page is before:
                return b""
            # Readers mostly keep step with each other, so the change that was worked out for one suits the next.
            if self._change is None or self._change[:2] != (before, page):
                data = _as_json(page.html(before.inside)).encode()
                self._change = before, page, self._packed(b"data: %b\n\n" % data)
            return self._change[2]

    def _page(self, snapshot: Snapshot) -> Part:
        with self._lock:
            if snapshot.serial not in self._pages:
                state = {field: value for field, value in snapshot.state.items() if field not in self._ignoring}
                # A stream outlives the language that it was opened in, so it is the snapshot's that counts.
                if self._cache.language != snapshot.language:
                    self._cache = PartCache(snapshot.language)
                self._pages[snapshot.serial] = self._cache.page(self._render, state)
                if len(self._pages) > REMEMBERED_PAGES:
                    del self._pages[next(iter(self._pages))]
            return self._pages[snapshot.serial]


def _as_json(html: str) -> str:
    return _JSON.encode(html)
