"""A card as scripts/image made it: no account, no SSH and no network. These checks are one story, in order.

The rehearsal's login serves only to work the phone, whose radio has to be inside the guest.
"""

import re

import pytest

from tests.rehearsal.rig import wifi
from tests.rehearsal.rig.guest import until
from tests.rehearsal.rig.image import read_from_root
from tests.rehearsal.rig.installing import new_card, owners_card

HOTSPOT = "http://10.42.0.1:8080/"
OWNERS_CODE = "Walnut-Table-42"


@pytest.fixture(scope="module")
def other_card(debian, project):
    """The same image, on a card that somebody else has started."""
    return owners_card(debian, project)


@pytest.fixture
def table(other_card, new_table_at_a_friends):
    table = new_table_at_a_friends
    yield table
    if table.pi.is_on:
        log = table.pi.run("journalctl -o short-monotonic -u 'pitboss*' -u NetworkManager")
        print(log)
        table.pi.shut_down()
        assert "Traceback" not in log


def test_from_the_hotspots_codes_to_a_game(table, report):
    table.pi.switch_on()
    phone = wifi.Phone(table.pi)
    hotspot = wifi.scan(table, "WIFI:T:WPA;", patience=300)
    report(f"The hotspot's code was on the display {table.pi.run('cat /proc/uptime').split()[0]} s into the boot.")
    phone.join_by_code(hotspot)
    phone.open(wifi.scan(table, HOTSPOT))
    before = phone.api("game", {"game": "harlan-roulette", "players": 2})
    after = phone.api("action", {"actions": before["legal"][:1], "version": before["version"]})
    assert after["version"] > before["version"]
    assert set(after["devices"].values()) == {"ok"}
    table.sees("Red")
    phone.api(f"games/{after['game_id']}/discard", {})


def test_two_cards_share_no_code_key_or_machine_id(table, other_card, debian, project):
    def secrets(card):
        machine = read_from_root(card, "/etc/machine-id")
        hotspot = read_from_root(card, "/var/lib/pitboss-network/settings.json")
        table = read_from_root(card, "/var/lib/pitboss/journal.sqlite")
        return [
            set(re.findall("[0-9a-f]{32}", machine)),
            set(re.findall(r'"password": "(\w+)"', hotspot)),
            set(re.findall(r'secret"?([0-9a-f]{64})', table)),
            set(re.findall(r'code"?([A-Z0-9]{6})', table)),
        ]

    assert not any(secrets(new_card(debian, project)))
    for ours, theirs in zip(secrets(table.pi.disk), secrets(other_card), strict=True):
        assert ours and theirs and not ours & theirs
    assert read_from_root(table.pi.disk, "/etc/ssh/ssh_host_ed25519_key") == ""


def test_the_boot_file_with_a_mistake_and_then_without(table):
    pi, boot = table.pi, table.pi.boot_partition
    filled_in = boot.read("pitboss.txt").replace("owner_code =", f"owner_code = {OWNERS_CODE}")
    boot.write("pitboss.txt", filled_in.replace("country =", "country = New Zealand"))
    pi.switch_on()
    table.await_ready()
    table.sees("pitboss.txt")
    pi.shut_down()
    assert "two letters" in boot.read("pitboss-problem.txt")

    boot.write("pitboss.txt", filled_in.replace("country =", "country = nz").replace("language =", "language = de"))
    pi.switch_on()
    assert table.await_ready()["language"] == "de"
    assert "Gangster" in table.request("/rules/harlan-roulette")[1].decode()
    assert pi.run(f"curl -fsS -H 'Authorization: Bearer {OWNERS_CODE}' http://127.0.0.1:8080/api/settings")
    until(lambda: "country NZ" in pi.run("iw reg get"), "the country to be set", every=2)
    assert OWNERS_CODE not in pi.run("journalctl --output cat")
    pi.shut_down()
    assert "pitboss-problem.txt" not in boot.names()
