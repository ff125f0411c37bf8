"""An evening at a friend's house, with the real NetworkManager on simulated radios."""

import json
import time

import pytest

from tests.rehearsal.rig import wifi
from tests.rehearsal.rig.guest import until

NAME = ' Zoë\'s "net":$(id);\\'
PASSWORD, MISTYPED = " Tr\\out;#[é]= ", "Salmon-mistyped"
HOTSPOT, AT_THE_FRIENDS = "http://10.42.0.1:8080/", "http://192.168.77.50:8080/"


@pytest.fixture
def table(table, room):
    """Its network is changed for good, so no later check is given it."""
    yield table
    if table.pi.is_on:
        print(table.pi.run("sudo journalctl -o short-monotonic -u pitboss -u pitboss-network -u NetworkManager"))
    room.close()


def radio(table):
    return table.pi.run("/usr/sbin/iw dev wlan0 info; /usr/sbin/iw dev wlan0 get power_save")


def make_a_move(phone):
    before = phone.api("state")
    after = phone.api("action", {"actions": before["legal"][:1], "version": before["version"]})
    assert after["version"] > before["version"]


def open_table_menu(table):
    table.until(lambda state: state["showing"] is None, "the table to stop telling")
    table.hold("ok")


def open_settings(table, phone):
    open_table_menu(table)
    table.choose("Settings from a phone")
    wifi.scan(table, "WIFI:")
    table.press("ok")
    assert "Wi-Fi to join" in phone.open(wifi.scan(table, HOTSPOT))
    table.press("ok")


def join_by_the_menu(table, phone):
    open_table_menu(table)
    table.choose("Join from a phone")
    phone.open(wifi.scan(table, AT_THE_FRIENDS))
    table.press("ok")


def await_change(table):
    """The notice says what the table is doing to its network, until that is done."""
    table.until(lambda state: state["notice"].endswith("…"), "the change to begin")
    return table.until(lambda state: not state["notice"].endswith("…"), "the change to end", 120)


def test_a_network_anywhere(table, report):
    pi, phone = table.pi, wifi.Phone(table.pi)
    if in_play := table.state["game_id"]:  # A game that an earlier check has left would have the display.
        table.api(f"games/{in_play}/discard", {})
    wifi.leave_home(table)
    wifi.switch_on_router(pi, NAME, PASSWORD)

    # With no known network the hotspot opens, and a phone gets from its two codes to a game.
    hotspot = wifi.scan(table, "WIFI:T:WPA;", patience=180)
    now, started = pi.run("cat /proc/uptime").split()[0], table.service("ExecMainStartTimestampMonotonic")
    waited = float(now) - int(started) / 1e6
    report(f"The hotspot's code was on the display {waited:.0f} s after the daemon was started.")
    assert waited > 60
    assert phone.join_by_code(hotspot).startswith("10.42.0.")
    phone.open(wifi.scan(table, HOTSPOT))
    game = phone.api("game", {"game": "harlan-roulette", "players": 2})["game_id"]
    make_a_move(phone)
    assert "prohibit" not in pi.run("ip route get 10.42.0.1 from 10.42.0.9 iif wlan0")
    assert "Permission denied" in pi.run("ip route get 10.0.2.2 from 10.42.0.9 iif wlan0", status=None)

    # A wrong password brings the hotspot back, with the reason.
    open_settings(table, phone)
    assert NAME in [network["name"] for network in phone.api("network")["nearby"]]
    phone.api("network/country", {"country": "NZ"})
    until(lambda: not phone.api("network")["busy"], "the country to be set", every=2)
    phone.api("network/join", {"name": NAME, "password": MISTYPED})
    began = time.monotonic()
    table.until(lambda state: "The password was not accepted" in state["notice"], "the reason", 120)
    until(lambda: "10.42.0.1" in pi.run("ip -4 address show wlan0"), "the hotspot to return", every=2)
    out_of_reach = time.monotonic() - began
    report(f"After a wrong password the hotspot was back in {out_of_reach:.0f} s.")
    phone.join_by_code(hotspot)
    until(lambda: not phone.api("network")["busy"], "the table to be ready for another try", every=2)
    network = phone.api("network")
    assert (network["wifi"], network["saved"]) == ("hotspot", []) and "not accepted" in network["problem"]

    # The right one takes the table to the friend's Wi-Fi, and the game goes on there.
    phone.api("network/join", {"name": NAME, "password": PASSWORD})
    assert "Could not" not in await_change(table)["notice"]
    assert phone.join_the_router(NAME, PASSWORD).startswith("192.168.77.")
    join_by_the_menu(table, phone)
    make_a_move(phone)
    assert "Power save: off" in radio(table)

    # After a restart it is there again by itself, and stays for longer than its minute.
    wifi.restart(table)
    began = time.monotonic()
    phone.join_the_router(NAME, PASSWORD)
    until(lambda: "192.168.77.50" in pi.run("ip -4 address show wlan0"), "the table to join", every=1)
    time.sleep(max(0, began + 75 - time.monotonic()))
    assert "type managed" in radio(table) and "country NZ" in pi.run("/usr/sbin/iw reg get")
    join_by_the_menu(table, phone)
    assert phone.api("state")["game_id"] == game
    make_a_move(phone)
    until(lambda: pi.run("systemctl is-active pitboss-network", None) == "inactive", "the helper to end", every=2)

    # The menu switches to the same hotspot, and back.
    open_table_menu(table)
    table.choose("Network", "Switch to the hotspot", "Switch")
    await_change(table)
    phone.join_by_code(hotspot)
    phone.open(HOTSPOT)
    open_settings(table, phone)
    handed_out = json.dumps([phone.api(path) for path in ("state", "network", "backup", "report")], ensure_ascii=False)
    table.hold("ok")
    table.choose("Network", "Switch to Wi-Fi")
    await_change(table)
    assert "192.168.77.50" in pi.run("ip -4 address show wlan0")

    # No password has gone anywhere but into root's profile.
    log = pi.run("sudo journalctl --output export | tr -d '\\0'")
    assert "The password was not accepted" in log and "Traceback" not in log
    for secret in ("out;#[", MISTYPED, hotspot.split(";P:")[1].rstrip(";")):
        assert secret not in log and secret not in handed_out
    folders = "/{etc,run,var/lib}/{NetworkManager,pitboss} /var/lib/pitboss-network"
    (profile,) = pi.run(f"sudo grep -rlF -e 'out;#[' -e {MISTYPED} {folders}").split()
    assert pi.run(f"sudo stat --format=%U:%a {profile}") == "root:600"
    assert pi.run("sudo find /opt/pitboss/helper ! -user root -o -perm /022") == ""
    assert "Permission denied" in pi.run("curl -sSv --unix-socket /run/pitboss-network.sock http://helper", None)
    for unit in ("pitboss", "pitboss-network"):
        report(pi.run(f"set -o pipefail; systemd-analyze security --threshold=20 {unit} | tail -n 1"))
    assert out_of_reach < 60, "It is judged last, since a busy host can be the cause"
