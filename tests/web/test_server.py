import json
import threading
import zlib
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead

import pytest

from engine import PitbossError
from web.live import streams
from web.live.feed import Feed
from web.server import Server


@pytest.fixture(autouse=True)
def stops_soon(monkeypatch):
    """Cheroot looks up from its sockets only this often, so each stop would take half a second."""
    monkeypatch.setattr("web.server._Cheroot.expiration_interval", 0.02)


@pytest.fixture
def server(app):
    server = Server(app, "127.0.0.1", 0)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def send(server, table):
    with ExitStack() as stack:

        def request(path, body=None, **headers):
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=30)))
            headers = {"Authorization": f"Bearer {table.phone.code}", **headers}
            connection.request("GET" if body is None else "POST", path, body, headers)
            return stack.enter_context(connection.getresponse())

        yield request


def next_event(stream):
    while not (line := stream.readline()).startswith(b"data: "):
        assert line, "the stream has ended"
    return json.loads(line[6:])


def add_large_stream(app, table):
    """Its events are more than the network holds, so each is still being written until the reader takes it."""
    feed = Feed(lambda snapshot: json.dumps([snapshot.state["game"], "x" * 1_000_000]), b"")
    app.add_url_rule("/large", view_func=lambda: app.extensions["streams"].open(feed))
    return "/large"


def test_a_stream_has_the_state_at_once_and_after_each_change(table, send):
    stream = send("/api/events")
    assert next_event(stream) == table.state
    table.start()
    assert next_event(stream) == table.state


def test_the_pages_stream_is_one_gzip_stream_and_skips_what_the_page_has(table, send):
    seen = send("/live").headers["ETag"].strip('"')
    stream, inflate, text = send(f"/live/events?seen={seen}"), zlib.decompressobj(31), b""
    for events, name in enumerate(["Ada", "Bea"], 1):
        table.start(names=[name])
        while text.count(b"\n\n") < events:
            text += inflate.decompress(stream.read1())
        assert name.encode() in text.split(b"\n\n")[events - 1]


def test_a_public_name_is_refused_with_the_address_to_use(send, server):
    answer = send("/", Host="pitboss.example.com")
    assert answer.status == 403 and f'href="http://127.0.0.1:{server.port}/"'.encode() in answer.read()


def test_an_action_goes_through_beside_200_streams_that_nobody_reads(send):
    unread = [send("/api/events") for _ in range(200)]
    assert send("/api/game", b'{"game": "glantri", "players": 2}').status == 200
    assert [next_event(unread[-1])["game"] for _ in range(2)] == [None, "glantri"]


def test_past_the_cap_a_caller_is_told_to_poll_until_somebody_leaves(send, monkeypatch):
    monkeypatch.setattr(streams, "MOST_STREAMS", 1)
    first, second = send("/api/events"), send("/api/events")
    assert (second.status, second.headers["Retry-After"]) == (503, "30")
    first.close()
    assert send("/api/events").status == 200


def test_a_slow_reader_skips_to_the_newest_state(app, table, send):
    stream = send(add_large_stream(app, table))
    for game in ("harlan-roulette", "chicago-dry", "glantri"):
        table.start(game)
    assert [next_event(stream)[0] for _ in range(2)] == [None, "glantri"]


def test_a_reader_that_takes_nothing_is_dropped(app, table, send, monkeypatch):
    monkeypatch.setattr(streams, "STALLED_SECONDS", 0.01)
    ended = threading.Event()
    app.after_request(lambda response: response.call_on_close(ended.set) and response)
    stream = send(add_large_stream(app, table))
    assert ended.wait(30)
    with pytest.raises(IncompleteRead):
        stream.read()


def test_a_quiet_stream_gets_a_comment(send, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.01)
    stream = send("/api/events")
    next_event(stream)
    assert (stream.readline(), stream.readline()) == (b"\n", b": alive\n")


def test_a_body_that_stops_coming_gets_408(app, table, monkeypatch):
    monkeypatch.setattr("web.server.SILENT_SECONDS", 1)
    server = Server(app, "127.0.0.1", 0)
    server.start()
    try:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            headers = {"Authorization": f"Bearer {table.phone.code}", "Content-Length": "50"}
            connection.request("POST", "/api/game", b"{", headers)
            answer = connection.getresponse()
            assert answer.status == 408 and "stalled" in json.load(answer)["error"]
    finally:
        server.stop()


def test_a_connection_is_kept_unless_its_body_was_left_unread(send):
    body = b'{"game": "glantri", "players": 2}'
    assert not send("/api/game", body).will_close
    assert send("/api/game", body, Authorization="").will_close


def test_a_chunk_is_read_only_as_far_as_the_limit_whatever_size_it_declares(send):
    chunk = b"ffffffffffff\r\n" + b" " * 100_000
    assert send("/api/game", chunk, **{"Transfer-Encoding": "chunked"}).status == 413


def test_the_port_can_be_used_again_at_once(app, server, send):
    next_event(send("/api/events"))
    server.stop()
    Server(app, "127.0.0.1", server.port).stop()


def test_a_large_body_is_refused_in_json_however_it_comes(send):
    answers = [
        send("/api/game", b"x" * 10_000_000),
        send("/api/game", iter([b"x" * 50_000] * 20)),
        send("/api/game", b"", **{"Content-Length": "1000000000"}),
        send("/api/game", b"x" * 100_000, Authorization=""),
    ]
    assert [answer.status for answer in answers] == [413, 413, 413, 401]
    assert "64 kB" in json.load(answers[0])["error"]


def test_stopping_ends_the_streams(server, send):
    stream = send("/api/events")
    next_event(stream)
    server.stop()
    assert stream.readline() == b"\n"
    assert stream.readline() == b""


def test_a_port_in_use_is_one_clear_line(app, server):
    with pytest.raises(PitbossError, match=f"^Port {server.port} is in use"):
        Server(app, "127.0.0.1", server.port)
