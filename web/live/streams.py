"""Server-sent events. Each stream is a generator on a thread of its own, so a slow reader holds up nobody else."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from flask import Response, request
from werkzeug.exceptions import ServiceUnavailable

from web.catalogue import tr
from web.live.feed import GZIP_HEADER, Feed
from web.table import Table

SOCKET: Final = "pitboss.socket"
"""The WSGI key under which the server gives the request's socket."""

MOST_STREAMS: Final = 250
HEARTBEAT_SECONDS: Final = 10.0
STALLED_SECONDS: Final = 60.0
MOST_UNSENT: Final = 32 * 1024
"""What may wait in the network for a slow reader. Beyond that it skips states."""
GATHER_SECONDS: Final = 0.03
"""The wait after a change. The player's own answer and the displays go first, and a burst makes one event."""


class _Listener:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self.woken = threading.Event()
        self.dropped = False
        connection.settimeout(STALLED_SECONDS)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNSENT)

    def has_left(self) -> bool:
        """A listener sends nothing, so its socket becomes readable only when it hangs up."""
        waiting = select.poll()
        waiting.register(self._connection, select.POLLIN)
        return bool(waiting.poll(0))

    def drop(self) -> None:
        """Ends its stream, whether that is waiting for a change or stuck in a write."""
        self.dropped = True
        self.woken.set()
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)


class Streams:
    """While anybody listens, one thread watches the table and wakes the streams after each change."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._lock = threading.Lock()
        self._listeners: set[_Listener] = set()
        self._watching = False
        self._closed = False

    def open(self, feed: Feed, seen: str | None = None) -> Response:
        """Answers this request with a stream. It starts with the present snapshot, unless that one's tag is `seen`."""
        if request.method == "HEAD":
            return Response(mimetype="text/event-stream")
        snapshot = self._table.snapshot()
        listener = self._admit(snapshot.serial)
        events = self._events(listener, feed, snapshot.serial if seen == feed.tag(snapshot) else None)
        headers = {"Cache-Control": "no-store", "Connection": "close"}
        response = Response(events, headers=headers, mimetype="text/event-stream")
        response.call_on_close(lambda: self._forget(listener))
        if feed.gzip:
            response.content_encoding = "gzip"
        return response

    def close(self) -> None:
        """Ends every stream, and refuses new ones."""
        with self._lock:
            self._closed = True
            for listener in self._listeners:
                listener.drop()

    def _admit(self, serial: int) -> _Listener:
        with self._lock:
            if len(self._listeners) >= MOST_STREAMS:
                # A stream would find out that its reader has left only at its next write.
                for listener in [each for each in self._listeners if each.has_left()]:
                    listener.drop()
                    self._listeners.remove(listener)
            if len(self._listeners) >= MOST_STREAMS or self._closed or SOCKET not in request.environ:
                raise ServiceUnavailable(tr("The table has no stream to spare. Poll instead."), retry_after=30)
            listener = _Listener(request.environ[SOCKET])
            self._listeners.add(listener)
            if not self._watching:
                self._watching = True
                threading.Thread(target=self._watch, args=(serial,), name="streams", daemon=True).start()
            return listener

    def _forget(self, listener: _Listener) -> None:
        with self._lock:
            self._listeners.discard(listener)

    def _events(self, listener: _Listener, feed: Feed, serial: int | None) -> Iterator[bytes]:
        """Each event is made from the newest snapshot, so a reader that has fallen behind skips those between."""
        if feed.gzip:
            yield GZIP_HEADER
        heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
        while not listener.dropped:
            snapshot = self._table.snapshot()
            event = b"" if snapshot.serial == serial else feed.event(snapshot, serial)
            serial = snapshot.serial
            if event or time.monotonic() >= heartbeat_at:
                yield event or feed.heartbeat
                heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
            listener.woken.wait(heartbeat_at - time.monotonic())
            listener.woken.clear()

    def _watch(self, serial: int) -> None:
        while True:
            changed = self._table.wait(serial, HEARTBEAT_SECONDS).serial != serial
            if changed:
                time.sleep(GATHER_SECONDS)
                serial = self._table.snapshot().serial
            with self._lock:
                if not self._listeners:
                    self._watching = False
                    return
                if changed:
                    for listener in self._listeners:
                        listener.woken.set()
