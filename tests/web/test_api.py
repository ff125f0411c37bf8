import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import engine
from tests.support.quick import sweep
from web.app import create_app
from web.bodies import LARGEST_BODY
from web.render.filters import anchor

HARLAN = {"game": "harlan-roulette", "players": 2}
POSTS = {
    "/api/game": {**HARLAN, "options": {"rounds": 10}, "names": ["Ada"], "bots": [None], "dice": "manual"},
    "/api/action": {"action": "die 1", "version": 1},
    "/api/undo": {"version": 1},
    "/api/redo": {"version": 1},
    "/api/seat": {"seat": 0, "bot": "random"},
    "/api/enroll": {"command": "replace", "game": "glantri", "tag": "red-pawn"},
    "/api/games/1/resume": {},
    "/api/games/1/discard": {},
    "/api/name": {"seat": 0, "name": "Ada"},
    "/api/date": {"seconds": 2_000_000_000},
    "/api/setup": {"command": "next"},
    "/api/hint": {},
    "/api/corrections/question": {"actions": ["adjust red cash +1"]},
    "/api/games/1/name": {"seat": 0, "name": "Ada"},
    "/api/moved": {"version": 1},
    "/api/tips": {"on": False},
    "/api/lesson": {"command": "close"},
    "/api/not-a-move": {"piece": "red-pawn", "zone": "3"},
    "/api/pause": {"seconds": 0, "by": "a phone"},
    "/api/clock": {"paused": True},
    "/api/virtual/place": {"uid": "04A1B2C3D4E580", "pad": "console"},
    "/api/virtual/lift": {"uid": "04A1B2C3D4E580"},
    "/api/virtual/press": {"button": "ok", "ms": 80},
    "/api/virtual/enroll": {"uid": "04A1B2C3D4E580", "tag": "rob"},
    "/api/virtual/fault": {"device": "console", "fault": "none"},
}


def test_a_game_is_started_played_undone_and_recorded(player, viewer):
    state = player.post("/api/game", json={**HARLAN, "names": ["Ada", None], "dice": "manual"}).json
    assert [seat["name"] for seat in state["seats"]] == ["Ada", "Blue"]
    state = player.post("/api/action", json={"actions": ["die 6", "die 2"], "version": state["version"]}).json
    state = player.post("/api/action", json={"action": "die 3", "version": state["version"]}).json
    assert "protection" in state["legal"]
    assert viewer.get("/api/state").json == state
    state = player.post("/api/undo", json={"version": state["version"]}).json
    assert viewer.get("/api/record").json["actions"] == ["die 6", "die 2"]
    player.post("/api/redo", json={"version": state["version"]})
    assert viewer.get("/api/record").json["actions"] == ["die 6", "die 2", "die 3"]


def test_errors_come_in_their_order(table, player, viewer):
    table.start(actions=["die 6"])
    now, large = table.state["version"], "x" * LARGEST_BODY
    answers = [
        viewer.post("/api/action", json={"action": large, "version": "old"}),
        player.post("/api/action", json={"action": large, "version": "old"}),
        player.post("/api/action", json={"action": "rob", "version": "old"}),
        player.post("/api/action", json={"action": "rob", "version": now - 1}),
        player.post("/api/action", json={"action": "rob", "version": now}),
        player.post("/api/redo", json={"version": now}),
    ]
    assert [answer.status_code for answer in answers] == [401, 413, 400, 409, 422, 422]
    assert all(list(answer.json) == ["error"] for answer in answers)
    assert table.state["version"] == now


def test_several_actions_are_all_or_none(table, player):
    table.start(dice="manual")
    answer = player.post("/api/action", json={"actions": ["die 6", "rob"], "version": table.state["version"]})
    assert (answer.status_code, table.actions) == (422, [])


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"game": "glantry"}, 422, '"glantri"'),
        ({"players": 9}, 422, "2 to 4"),
        ({"players": True}, 400, "whole number"),
        ({"options": {"ronds": 3}}, 422, '"rounds"'),
        ({"options": {"board": "engine/harlan_roulette/boards/default.toml"}}, 422, "board"),
        ({"names": ["x" * 41]}, 422, "40"),
        ({"names": "Ada"}, 400, "list"),
        ({"bots": ["clever"]}, 422, "clever"),
        ({"dice": "loaded"}, 422, "loaded"),
        ({"player": 2}, 400, '"players"'),
    ],
)
def test_a_game_that_cannot_start_says_why(table, player, change, status, words):
    answer = player.post("/api/game", json=HARLAN | change)
    assert (answer.status_code, table.state["game"]) == (status, None)
    assert words in answer.json["error"]


def test_what_is_not_plain_json_is_malformed_on_every_route(player):
    bodies = [b"", b"[]", b"{", b"\xff\x00\xfe", b"[" * 50_000, b'{"version":1,"version":2}']
    bodies += [
        b'{"version":%b}' % value for value in (b"NaN", b"1e999", b"9" * 5000, rb'"\ud800"', b"[" * 99 + b"]" * 99)
    ]
    sent = [(path, body) for path in POSTS for body in bodies if body or path != "/api/hint"]  # a hint needs no body
    assert {player.post(path, data=body).status_code for path, body in sent} == {400}


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from([10**30, -1, "\0", "\udfff"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["rounds", "sides", "board"]), inner),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=sweep(60, 250), deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([(path, key) for path, body in POSTS.items() for key in body]), ANYTHING)
def test_no_value_under_any_key_is_a_server_error(table, player, where, value):
    path, key = where
    body = POSTS[path] | ({"version": table.state["version"]} if "version" in POSTS[path] else {}) | {key: value}
    if table.state["game"] is None:
        table.start(dice="manual")
    answer = player.post(path, data=json.dumps(body))
    assert answer.status_code < 500 and answer.is_json


def test_a_body_needs_no_content_type_with_a_code_but_does_with_a_cookie(table, player, viewer):
    assert player.post("/api/game", data=json.dumps(HARLAN), content_type="text/plain").status_code == 200
    viewer.get(f"/J/{table.phone.code}")
    assert viewer.post("/api/game", data=json.dumps(HARLAN), content_type="text/plain").status_code == 400
    assert viewer.post("/api/game", json=HARLAN).status_code == 200


def test_unknown_things_are_json_too(player):
    paths = ["/api/record", "/api/nothing", "/api/games/7", "/api/games/" + "9" * 30, "/api/virtual/display/x.png"]
    assert {(player.get(path).status_code, player.get(path).is_json) for path in paths} == {(404, True)}
    assert (player.get("/api/action").status_code, player.get("/api/action").is_json) == (405, True)
    assert player.get("/api/games?before=x").status_code == 400


def test_polling_costs_nothing_until_something_changes(table, viewer):
    seen = {"If-None-Match": viewer.get("/api/state").headers["ETag"]}
    assert viewer.get("/api/state", headers=seen).status_code == 304
    assert create_app(table.phone).test_client().get("/api/state", headers=seen).status_code == 200
    table.start()
    assert viewer.get("/api/state", headers=seen).json["game"] == "harlan-roulette"


def test_a_shelved_game_is_listed_read_and_taken_up_again(table, player, viewer):
    table.start(actions=["die 6", "die 2", "die 3"])
    table.start("glantri")
    assert [game["game"] for game in viewer.get("/api/games").json["games"]] == ["glantri", "harlan-roulette"]
    steps = len(viewer.get("/api/games/1").json["moves"])
    assert viewer.get(f"/api/games/1/steps/{steps}").json["placement"]["23"] == {"red-pawn": 1}
    assert viewer.get("/api/games/1/record").json["actions"] == ["die 6", "die 2", "die 3"]
    assert player.post("/api/games/1/resume", json={}).json["game_id"] == 1
    assert viewer.get("/api/catalogue").json["games"] == engine.game_names()


def test_a_journal_that_cannot_be_written_is_a_503(table, player):
    table.data.journal._connection.execute("PRAGMA query_only = ON")
    assert player.post("/api/game", json=HARLAN).status_code == 503


def test_a_blank_tag_is_named_and_tapped_through_the_models(table, player):
    table.start(actions=["die 6", "die 2", "die 3"])
    assert player.post("/api/virtual/enroll", json={"uid": "a1b2c3d4", "tag": "rob"}).json["tags"]["A1B2C3D4"] == "rob"
    placed = player.post("/api/virtual/place", json={"uid": "a1b2c3d4", "pad": "console"})
    assert (placed.json["pads"], table.actions[-1]) == ({"console": ["A1B2C3D4"]}, "die 3")
    table.wait(0.3)
    assert table.actions[-1] == "rob"
    assert player.get("/api/virtual/display/main.png").data.startswith(b"\x89PNG")


def test_what_a_virtual_table_lacks_is_a_bad_request(player):
    wrong = [(path, key) for path in POSTS if "virtual" in path for key in POSTS[path]]
    assert {player.post(path, json=POSTS[path] | {key: "no such"}).status_code for path, key in wrong} == {400}


def test_a_real_table_has_no_virtual_routes(table):
    client, code = create_app(table.phone).test_client(), {"Authorization": f"Bearer {table.phone.code}"}
    assert client.get("/api/virtual", headers=code).status_code == 404
    assert client.post("/api/virtual/press", json={"button": "ok"}, headers=code).status_code == 404


OWNERS_POSTS = (
    "/api/boards",
    "/api/boards/remove",
    "/api/devices/test",
    "/api/network/<any(scan, hotspot, wifi):command>",
    "/api/network/country",
    "/api/network/forget",
    "/api/network/join",
    "/api/picos/flash",
    "/api/profile",
    "/api/restore",
    "/api/settings",
)


def test_only_looking_is_free(app, viewer):
    posts = {
        str(rule).replace("<int(max=999999999999):game_id>", "1")
        for rule in app.url_map.iter_rules()
        if "POST" in rule.methods
    }
    assert posts == {*POSTS, *OWNERS_POSTS}
    for path in OWNERS_POSTS:
        assert viewer.post(path.replace("<any(scan, hotspot, wifi):command>", "scan"), json={}).status_code == 401
    assert {viewer.post(path, json=body).status_code for path, body in POSTS.items()} == {401}
    assert {viewer.get(path).status_code for path in ("/api/virtual", "/api/virtual/display/main.png")} == {401}


@pytest.mark.parametrize("game", ["harlan-roulette", "chicago-dry", "glantri"])
def test_every_choice_has_help_and_its_rule_is_on_the_rules_page(table, viewer, game):
    table.start(game, players=3)
    rules, dice, cited = viewer.get(f"/rules/{game}").text, Random(2), set()
    for _ in range(sweep(30, 80)):
        state = table.act(dice.choice(table.state["legal"]))
        assert all(choice["help"] for choice in state["choices"])
        cited |= {each["rule"] for each in state["choices"] + state["blocked"] if each["rule"]}
    assert len(cited) > 3 and [rule for rule in cited if f' id="{anchor(rule)}"' not in rules] == []


def test_a_caller_that_follows_a_stream_can_do_without_the_answer(table, player):
    table.start()
    body = {"action": "roll", "version": table.state["version"]}
    answers = [player.post("/api/action", json=body, headers={"Prefer": "return=minimal"}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [204, 409] and table.state["throw"]
