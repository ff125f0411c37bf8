"""Any part may be missing at start, vanish or return. The game goes on by the other inputs."""

import json

import pytest

from controller.devices import display_messages
from controller.problems import ProblemKind, with_kind
from controller.telling.sound import Sound
from controller.telling.troubles import is_unplugged, part_name, troubles
from controller.virtual.replay import replay
from hardware.profile import Display

WARNINGS = {
    "console": "! Check console pad",
    "blue": "! Check blue display",
    "hub-1": "! Hub 1: check USB cable",
    "loop": "! Check pad loop",
}


@pytest.mark.parametrize("device", WARNINGS)
def test_a_part_that_vanishes_is_named_within_3_s_and_is_back_within_3_s(new_table, device):
    table = new_table("districts")
    table.start()
    table.fault(device, "unplugged", wait=2.9)
    assert table.state["devices"][device] != "ok"
    assert table.reads(WARNINGS[device])
    table.press("roll")
    assert len(table.actions) == 1
    table.fault(device, "none", wait=3)
    assert set(table.state["devices"].values()) == {"ok"}
    assert "!" not in table.text()
    table.tap("blue-pawn")
    assert len(table.actions) == 2


def test_play_goes_on_without_the_main_display_on_the_display_of_the_seat_that_is_asked(new_table):
    table = new_table("districts")
    table.start()
    table.fault("main", "unplugged", wait=2.9)
    assert table.reads("! Check main display", "red")
    table.dice.faces = [5]
    table.press("roll", "ok")
    assert table.reads("Red rolls 5", "blue") and table.reads("$1,500", "red", scale=2)
    table.fault("main", "none", wait=2)  # Any later, a tip would be having its turn.
    assert table.reads("Red rolls 5")


def test_a_stuck_button_does_not_block_the_others(table):
    table.start(actions=["die 6", "die 2", "die 3"])
    table.fault("button-prev", "deaf", wait=20)
    assert table.state["devices"]["button-prev"] != "ok"
    table.press("roll")
    table.choose("Rob")
    assert table.actions[-1] == "rob"


def test_the_buzzer_tells_an_accepted_tag_from_a_refused_one(new_table):
    table = new_table("starter", buzzer=4)
    table.start()
    table.wait(1)
    for pawn, sound in (("blue-pawn", Sound.REFUSED), ("red-pawn", Sound.ACCEPTED)):
        beeps = table.virtual.describe()["sounds"]
        table.tap(pawn)
        assert table.loop.presenter.outputs.sound[1].beep is sound
        assert table.virtual.describe()["sounds"] > beeps


def test_a_crash_in_the_loop_loses_no_game_and_floods_no_log(table, monkeypatch, caplog):
    table.start()
    with monkeypatch.context() as patch:
        patch.setattr(table.loop.console, "touch", lambda: 1 / 0)
        table.press(*["roll"] * 8)
    table.wait(1)
    table.press("roll")
    assert len(table.actions) == 1
    assert len(caplog.records) == 1
    caplog.clear()


def test_the_console_pad_is_named_before_a_hub(new_table):
    table = new_table("districts")
    table.start()
    table.fault("hub-1", "unplugged")
    table.fault("console", "unplugged")
    assert table.reads("! Check console pad, hub 1")


def test_a_problems_kind_decides_how_it_is_told_and_its_words_do_not():
    stopped = "Hub 1 waits for a USB cable."
    health = {
        "hub-1": stopped,
        "loop": with_kind(ProblemKind.WAITING, "Reworded."),
        "red": display_messages.waits_for(Display("red"), Display("main")),
    }
    assert troubles(health.items()) == {"hub-1": stopped}
    assert not is_unplugged(stopped) and is_unplugged(with_kind(ProblemKind.UNPLUGGED, "Reworded."))
    names = [part_name(device) for device in ("main", "red", "led-red", "button-ok", "buzzer", "led")]
    assert names == ["main display", "red display", "red LED", "OK button", "buzzer", "pad led"]


@pytest.mark.parametrize("in_a_checkpoint", [False, True])
def test_pads_behind_a_dead_hub_are_left_out_of_the_devices_menu_in_a_replay_too(new_table, in_a_checkpoint):
    table = new_table("districts")
    table.fault("hub-1", "unplugged", wait=1)
    if in_a_checkpoint:
        table.start()
    table.hold("ok")
    table.choose("Devices")
    table.press("next")
    assert table.menu == ["Hub 1 is not connected. Check its USB cable."]
    marked = [each.menu for each in replay(json.loads(json.dumps(table.phone.report())), "report") if each.menu]
    assert marked[-1] == f"Devices ▸ {table.menu[0]}"
