"""A table that is carried about, with the real helper over a pretend NetworkManager."""

import json
import logging

import pytest

from controller.network.pretend import Router
from controller.outputs.drawing.frame import Qr
from engine import PitbossError
from tests.support.network import Airwaves
from tests.support.quick import BARE_WHEN_QUICK, THROUGH_THE_CHIPS

pytestmark = BARE_WHEN_QUICK

MOMENT = 2.5


@pytest.fixture
def table(new_table):
    """It has no pads, which would only make its minutes slow to pass."""
    return new_table(pads=())


@pytest.fixture
def air(tmp_path):
    return Airwaves(tmp_path / "pi")


def change(table, *request):
    table.phone.change_network(*request)
    table.wait(MOMENT)
    return table.phone.network()


def pass_time(table, seconds):
    """In jumps, since the buttons and displays have nothing to do meanwhile."""
    for _ in range(seconds // 5):
        table.clock.advance(4.99)
        table.wait(0.01)


def on_the_hotspot(table, air):
    air.serve(table)
    assert change(table, "hotspot")["wifi"] == "hotspot"


def at_home(table, air):
    on_the_hotspot(table, air)
    assert change(table, "join", "Kitchen", "let me in")["joined"] == "Kitchen"


def code_shown(table):
    (link,) = [shape.link for shape in table.loop.presenter.outputs.pictures["main"].shapes if isinstance(shape, Qr)]
    return link


@THROUGH_THE_CHIPS
def test_after_a_minute_with_no_known_wifi_it_opens_its_hotspot_and_shows_both_codes(table, air):
    air.serve(table)
    pass_time(table, 55)
    assert air.active is None and table.phone.network()["wifi"] == "idle"
    pass_time(table, 10)
    name, password = table.phone.network()["hotspot"]["name"], air.active["wifi-security"]["psk"]
    assert air.active["wifi-security"]["pmf"] == "1"
    codes = set()
    for _ in range(3):
        codes.add(code_shown(table))
        if code_shown(table).startswith("WIFI"):
            assert table.reads(name) and table.reads(password)
        pass_time(table, 5)
    assert codes == {f"WIFI:T:WPA;S:{name};P:{password};;", table.loop.snapshot.status.join_link}
    assert password not in json.dumps([table.state, table.phone.network(), table.phone.report()])


@THROUGH_THE_CHIPS
def test_the_name_of_a_network_is_told_to_the_owner_and_the_displays_only(table, air):
    on_the_hotspot(table, air)
    for command, *more in (("join", "let me in"), ("forget",)):
        table.phone.change_network(command, "Kitchen", *more)
        assert "Kitchen" in table.text() and "Kitchen" in table.phone.network()["summary"]
        for _ in range(30):
            assert "Kitchen" not in json.dumps(table.state)
            table.wait(0.1)
    assert "Kitchen" not in json.dumps(table.phone.report(with_names=True))


@THROUGH_THE_CHIPS
def test_in_mid_game_the_menu_leads_through_both_codes(table, air):
    on_the_hotspot(table, air)
    table.start()
    table.hold("ok")
    table.choose("Join from a phone")
    assert code_shown(table).startswith("WIFI:T:WPA;")
    assert air.active["wifi-security"]["psk"] not in json.dumps(table.state)
    table.press("ok")
    assert code_shown(table) == table.loop.snapshot.status.join_link


@pytest.mark.parametrize("by", ["wifi", "cable"])
def test_a_working_connection_is_never_dropped_and_costs_no_request(table, air, by):
    air.cable = by == "cable"
    air.serve(table) if air.cable else at_home(table, air)
    air.requests.clear()
    pass_time(table, 700)
    assert air.requests == []


def test_a_network_that_returns_at_the_last_moment_is_kept(table, air):
    at_home(table, air)
    air.active = None
    run = air.run

    def found_during_the_scan(command):
        if command[-2:] == ["--rescan", "yes"]:
            air.connect_by_itself()
        return run(command)

    air.helper._manager._run = found_during_the_scan
    air.requests.clear()
    pass_time(table, 90)
    assert "scan" in air.requests and "hotspot" not in air.requests
    assert table.phone.network()["joined"] == "Kitchen"


def test_a_lost_network_gets_its_own_minute(table, air):
    at_home(table, air)
    pass_time(table, 100)
    air.routers, air.active = [], None
    pass_time(table, 55)
    assert table.phone.network()["wifi"] == "idle"
    pass_time(table, 15)
    assert table.phone.network()["wifi"] == "hotspot"


@pytest.mark.parametrize(
    ("name", "why"), [("Kitchen", "The password was not accepted."), ("Attic", "It is not in range.")]
)
def test_a_failure_brings_the_hotspot_back_and_says_why(table, air, caplog, name, why):
    on_the_hotspot(table, air)
    with caplog.at_level(logging.DEBUG):
        network = change(table, "join", name, "not the one")
    assert (network["wifi"], network["saved"]) == ("hotspot", [])
    assert network["problem"] == table.loop.notices.text == f'Could not join "{name}". {why}'
    assert table.state["notice"] == f"Could not join the Wi-Fi. {why}"
    told = json.dumps([table.state, network, table.phone.report(), caplog.text, air.commands])
    assert "not the one" not in told and why in caplog.text and name not in caplog.text
    assert not [file for file in air.root.parent.rglob("*") if file.is_file() and b"not the one" in file.read_bytes()]

    assert change(table, "join", "Kitchen", "let me in")["problem"] is None
    assert table.state["notice"] == ""


def test_a_slip_never_costs_the_password_that_worked(table, air):
    at_home(table, air)
    network = change(table, "join", "Kitchen", "let me inn")
    assert network["joined"] == "Kitchen" and "not accepted" in network["problem"]
    air.restart()
    assert air.active["wifi-security"]["psk"] == r"let\sme\sin"


@pytest.mark.parametrize(
    "ssid", [b"a:b\\c;d", b"--help", b"1;2;3;", b" $(reboot) `id` ", b"x\n[ipv4]\nmethod=shared", b"caf\xe9", b"n" * 32]
)
def test_any_name_and_any_password_stay_text(table, air, ssid):
    password = " \\s;#[é]=%s'\"\\ "
    air.routers = [Router(ssid, password)]
    on_the_hotspot(table, air)
    (seen,) = table.phone.network()["nearby"]
    assert change(table, "join", seen["name"], password)["saved"] == [ssid.decode(errors="replace")]
    assert air.active["ipv4"]["method"] == "auto"
    assert change(table, "forget", seen["name"])["saved"] == []


@pytest.mark.parametrize(
    ("router", "password"),
    [
        (Router(b"Shed", "long enough", hidden=True), "long enough"),
        (Router(b"Shed", security=""), ""),
        (Router(b"Shed", "pin", "WPA3"), "pin"),
    ],
)
def test_hidden_open_and_wpa3_networks(table, air, router, password):
    air.routers = [router]
    on_the_hotspot(table, air)
    assert change(table, "join", "Shed", password)["joined"] == "Shed"


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        (("join", "Kitchen", "short"), "8 to 63"),
        (("join", "Kitchen", "two\nlines of it"), "one line"),
        (("join", "Campus", "long enough"), "user name"),
        (("join", "é" * 17, "long enough"), "1 to 32 bytes"),
        (("join", "", ""), "1 to 32 bytes"),
        (("forget", "Kitchen"), "saved no network"),
        (("country", "gb; reboot"), "two capital letters"),
    ],
)
def test_a_mistake_is_refused_at_once_and_the_hotspot_stays(table, air, wanted, why):
    on_the_hotspot(table, air)
    air.requests.clear()
    with pytest.raises(PitbossError, match=why):
        change(table, *wanted)
    table.wait(MOMENT)
    assert air.requests == []


def test_one_change_at_a_time_and_the_phone_is_answered_first(table, air):
    on_the_hotspot(table, air)
    air.requests.clear()
    table.phone.change_network("join", "Kitchen", "let me in")
    table.wait(1)
    assert air.requests == [] and table.phone.network()["busy"]
    with pytest.raises(PitbossError, match="One moment"):
        table.phone.change_network("wifi")


def test_the_menu_switches_to_the_hotspot_and_back(table, air):
    at_home(table, air)
    for choices, wifi in [(("Switch to the hotspot", "Switch"), "hotspot"), (("Switch to Wi-Fi",), "joined")]:
        table.hold("ok")
        table.choose("Network", *choices)
        table.wait(MOMENT)
        assert table.phone.network()["wifi"] == wifi


def test_with_no_wifi_to_go_back_to_the_hotspot_returns(table, air):
    on_the_hotspot(table, air)
    network = change(table, "wifi")
    assert network["wifi"] == "hotspot" and network["problem"].startswith("No known Wi-Fi")


def test_looking_again_finds_new_networks_and_keeps_the_hotspot(table, air):
    on_the_hotspot(table, air)
    air.routers = [Router(b"New", signal=10), Router(b"New", signal=90)]
    network = change(table, "scan")
    assert (network["wifi"], network["nearby"]) == ("hotspot", [{"name": "New", "signal": 90, "security": "wpa"}])


def test_a_radio_that_cannot_secure_a_hotspot_opens_one_only_when_told_at_the_table(table, air):
    air.can_secure_a_hotspot = False
    air.serve(table)
    pass_time(table, 65)
    assert "only do an open one" in table.state["notice"]
    told = table.loop.notices.serial
    pass_time(table, 400)
    assert air.active is None and air.requests.count("hotspot") == 2 and table.loop.notices.serial == told
    table.hold("ok")
    table.choose("Network", "Hotspot, no password", "Start it open")
    table.wait(MOMENT)
    assert table.phone.network()["hotspot"]["open"] and not air.active.has_section("wifi-security")


@THROUGH_THE_CHIPS
def test_a_radio_that_waits_for_a_country_gets_it_from_the_buttons(table, air, tmp_path, monkeypatch):
    (tmp_path / "countries").write_text("# A comment\nAD\tAndorra\nAX\tÅland Islands\nBE\tBelgium\n", "utf-8")
    monkeypatch.setattr("controller.network.helper.checks.COUNTRIES", tmp_path / "countries")
    air.radio_on = False
    table.host = None
    air.serve(table)
    pass_time(table, 65)
    assert table.reads("Wi-Fi is off")
    table.hold("ok")
    assert "hotspot" not in air.requests
    table.choose("Network", "Country: not set", "A", "Åland")
    pass_time(table, 70)
    assert (table.phone.network()["wifi"], air.country) == ("hotspot", "AX")


@pytest.mark.parametrize(
    ("language", "path", "country"),
    [
        ("de", ["Netzwerk", "Land", "D", "Deutschland"], "DE"),
        ("de", ["Netzwerk", "Land", "O", "Österreich"], "AT"),
        ("pt-BR", ["Rede", "País", "A", "Alemanha"], "DE"),
    ],
)
def test_people_find_their_country_under_its_name_in_their_language(
    table, air, tmp_path, monkeypatch, language, path, country
):
    (tmp_path / "countries").write_text("AT\tAustria\nDE\tGermany\nDK\tDenmark\nOM\tOman\n", "utf-8")
    monkeypatch.setattr("controller.network.helper.checks.COUNTRIES", tmp_path / "countries")
    air.serve(table)
    table.phone.owner.change({"language": language})
    table.wait(MOMENT)
    table.hold("ok")
    table.choose(*path)
    table.wait(MOMENT)
    assert air.country == country


def test_a_helper_that_does_not_answer_is_no_reason_to_change_anything(table, air):
    air.helper.answer = lambda request: {"error": "The network helper does not answer."}
    air.serve(table)
    pass_time(table, 130)
    assert set(air.requests) == {"start"} and "does not answer" in table.phone.network()["problem"]


def test_a_table_with_no_helper_has_no_such_menu(table):
    table.hold("ok")
    assert "Network" not in table.menu and table.phone.network() is None
    with pytest.raises(PitbossError, match="does not look after"):
        table.phone.change_network("hotspot")


def test_the_minute_starts_when_networkmanager_answers(table, air):
    air.is_running = False
    air.serve(table)
    pass_time(table, 55)
    air.is_running = True
    while table.phone.network()["wifi"] == "unknown":
        pass_time(table, 5)
    pass_time(table, 55)
    assert "hotspot" not in air.requests
    pass_time(table, 10)
    assert table.phone.network()["wifi"] == "hotspot"


@pytest.mark.parametrize("works", [True, False])
def test_a_join_that_is_under_way_is_waited_for_but_not_for_ever(table, air, works):
    at_home(table, air)
    air.active = None
    air.requests.clear()
    pass_time(table, 55)
    air.connecting = True
    pass_time(table, 30)
    assert "hotspot" not in air.requests
    if works:
        air.connect_by_itself()
    pass_time(table, 50)
    assert table.phone.network()["wifi"] == ("joined" if works else "hotspot")


def test_usb_gadget_mode_is_no_cable(table, air):
    air.usb_gadget = True
    air.serve(table)
    pass_time(table, 65)
    assert (table.phone.network()["wifi"], table.phone.network()["cable"]) == ("hotspot", False)


def test_switching_to_wifi_tries_those_in_range_before_a_hidden_one(table, air):
    attic, kitchen = Router(b"Attic", "long enough", hidden=True), air.routers[0]
    air.routers.append(attic)
    at_home(table, air)
    assert change(table, "join", "Attic", "long enough")["joined"] == "Attic"
    for router in (kitchen, attic):
        air.routers = [router]
        change(table, "hotspot")
        assert change(table, "wifi")["joined"] == router.ssid.decode()


@pytest.mark.parametrize("ending", ["restart", "morning"])
def test_an_open_hotspot_lasts_for_one_evening(table, new_table, air, ending):
    air.serve(table)
    change(table, "open-hotspot")
    table.clock.advance(6 * 3600)
    assert change(table, "scan")["hotspot"]["open"] and not air.active.has_section("wifi-security")
    if ending == "restart":
        air.restart()
        assert not air.ask({"do": "start"})["hotspot"]["open"]
        table = new_table(pads=())
        air.serve(table)
    else:
        table.clock.advance(6 * 3600)
    pass_time(table, 65)
    assert not table.phone.network()["hotspot"]["open"] and air.active.has_section("wifi-security")


@THROUGH_THE_CHIPS
def test_beside_the_pages_code_the_display_says_what_to_do_about_mobile_data(table, air):
    table.host = "10.42.0.1"
    on_the_hotspot(table, air)
    while code_shown(table).startswith("WIFI"):
        pass_time(table, 5)
    assert table.reads("No page?") and table.reads("mobile data") and table.reads("10.42.0.1")
    table.start()
    table.hold("ok")
    table.choose("Join from a phone")
    table.press("ok")
    assert table.reads("No page?") and table.reads("mobile data") and table.reads("10.42.0.1")
