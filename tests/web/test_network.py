"""The network's routes, and its part of Settings."""

import pytest

from controller.network.pretend import Router
from tests.support.daemon import Daemon
from tests.support.micropython import eventually
from tests.support.network import Airwaves

CHANGES = ("join", "forget", "country", "scan", "hotspot", "wifi")


@pytest.fixture
def owner(app, table):
    table.loop.access.owner_codes.fixed = "OWNER"
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = "Bearer OWNER"
    return client


@pytest.fixture
def air(table, tmp_path):
    air = Airwaves(tmp_path / "pi")
    air.routers.append(Router(b"<img src=x>", "long enough", signal=99))
    return air.serve(table)


def test_only_the_owner_sees_or_changes_the_network(viewer, player, air):
    for client, status in ((viewer, 401), (player, 403)):
        assert client.get("/api/network").status_code == status
        assert {client.post(f"/api/network/{change}", json={}).status_code for change in CHANGES} == {status}


def test_a_change_is_answered_at_once_and_never_repeats_the_password(table, owner, air):
    refused = owner.post("/api/network/join", json={"name": "Kitchen", "password": "hush"})
    assert refused.status_code == 422 and "hush" not in refused.text
    begun = owner.post("/api/network/join", json={"name": "Kitchen", "password": "let me in"})
    assert begun.status_code == 202 and begun.json["busy"] and "let me in" not in begun.text
    table.wait(2.5)
    assert owner.get("/api/network").json["joined"] == "Kitchen"


def test_no_route_makes_the_hotspot_open(owner, air):
    assert owner.post("/api/network/open-hotspot", json={}).status_code == 404
    assert owner.post("/api/network/hotspot", json={"open": True}).status_code == 400


def test_a_table_with_no_helper_says_so(owner):
    assert owner.get("/api/network").status_code == owner.post("/api/network/scan", json={}).status_code == 404
    assert "network.js" not in owner.get("/settings").text


def test_the_page_joins_a_network_and_warns_first_on_an_open_hotspot(browser, owner, table, air):
    """The browser's requests are handed to the app here, so that the table stays in virtual time."""
    from playwright.sync_api import expect

    def serve(route):
        asked = route.request
        answer = owner.open(asked.url, method=asked.method, data=asked.post_data, content_type="application/json")
        route.fulfill(status=answer.status_code, headers=dict(answer.headers), body=answer.data)

    table.phone.change_network("open-hotspot")
    table.wait(2.5)
    with browser.new_context() as context:
        # Only the page's look at the network is hurried, so the first tap comes while the list is still unread.
        context.add_init_script("const later = setTimeout; setTimeout = (task, ms) => later(task, Math.min(ms, 500));")
        context.route("**/*", serve)
        page = context.new_page()
        page.goto("http://localhost/settings")
        part = page.locator("#network")
        part.get_by_text("<img src=x>").click()
        expect(part.get_by_text("The hotspot is open.")).to_be_visible()
        expect(part.get_by_label("Password")).to_be_hidden()
        part.get_by_label("Send it anyway").check()
        for password, outcome in (("mistyped", "was not accepted"), ("long enough", 'On "<img src=x>"')):
            part.get_by_label("Password").fill(password)
            part.get_by_role("button", name="Join").click()
            page.locator("#confirm .primary").click()
            expect(part.get_by_role("status")).to_contain_text("Joining")
            table.wait(2.5)
            expect(part.get_by_role("status")).to_contain_text(outcome)
            expect(part.get_by_label("Password")).to_have_value("")
        assert part.locator("img").count() == 0


def test_the_pretend_network_remembers_its_country_after_a_restart(tmp_path):
    flags = ["--pretend-network", "--owner-code", "OWNER"]
    for run in range(2):
        with Daemon(tmp_path, flags=flags) as daemon:
            daemon.code = "OWNER"
            if run == 0:
                assert daemon.request("/api/network/country", {"country": "NZ"})[0] == 202
            eventually(lambda: daemon.get("/api/network")["country"] == "NZ")
