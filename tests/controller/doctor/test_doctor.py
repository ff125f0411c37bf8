import json
from dataclasses import replace
from functools import partial

import pytest

from controller.cli import main
from controller.doctor import examination
from controller.doctor.assistants import Person
from controller.doctor.examination import examine_real, examine_virtual
from controller.doctor.finding import Verdict
from controller.doctor.host import check_host
from controller.rig import real_platform
from controller.virtual import circuit
from controller.virtual.stepper import Stepper, VirtualClock
from hardware.profile import Display, Hub, Pad
from tests.support.devices import profile
from tests.support.fake_pi import FakePi
from tests.support.quick import sweep

TABLE = profile(
    pads=(Pad("console", 8), Pad("spare", 16)),
    buttons={"roll": 5, "ok": 19},
    leds={"red": 17, "blue": 18},
    displays=(Display("main", channel=0), Display("red", channel=1)),
    hubs=(Hub(1, ("loop", "levee")),),
    buzzer=12,
    mux_reset=4,
)


def failures(findings):
    return {finding.part: finding.detail for finding in findings if finding.status is Verdict.FAIL}


def test_a_sound_table_passes_everything():
    findings = list(examine_virtual(TABLE, {}))
    assert {finding.status for finding in findings} == {Verdict.OK} and len(findings) == 12


FAULTS = [
    ("console", "unplugged", "Check its 3.3 V, SDA and RST"),
    ("console", "deaf", "went deaf"),
    ("console", "flaky", "MISO and SCK"),
    ("loop", "unplugged", "select GP2"),
    ("loop", "flaky", "keeps losing a tag"),
    ("console", "faint", "at 43 and 48 it does. Set gain_db = 48 for this pad"),
    ("loop", "faint", "Set gain_db = 48 for hub 1"),
    ("red", "held", "holds SDA low, and is shut off"),
    ("hub-1", "unplugged", "USB cable"),
    ("hub-1", "deaf", "does not answer"),
    ("red", "unplugged", "channel 1"),
    ("red", "deaf", "VCC wire"),
    ("red", "flaky", "SDA and SCL"),
    ("button-ok", "unplugged", "GPIO19, header pin 35"),
    ("button-ok", "deaf", "stuck down"),
    *(("led-blue", fault, "GPIO18, header pin 12") for fault in ("unplugged", "deaf", "flaky")),
    *(("buzzer", fault, "GPIO12, header pin 32") for fault in ("unplugged", "deaf", "flaky")),
]


@pytest.mark.parametrize(("device", "fault", "words"), sweep(FAULTS[::7], FAULTS))
def test_a_fault_is_pinned_on_its_own_part_alone(device, fault, words):
    failed = failures(examine_virtual(TABLE, {device: fault}))
    assert list(failed) == [device] and words in failed[device]


@pytest.mark.parametrize(("device", "fault"), [("button-ok", "flaky"), ("loop", "deaf"), ("hub-1", "flaky")])
def test_what_the_table_makes_good_by_itself_is_no_failure(device, fault):
    assert failures(examine_virtual(TABLE, {device: fault})) == {}


SWAPS = [
    ({"pads": (Pad("spare", 8), Pad("console", 16))}, "console", "from GPIO16, header pin 36 to GPIO8"),
    (
        {"hubs": (Hub(1, ("levee", "loop")),)},
        "loop",
        'wired as "levee". Move its SDA wire from GP3 of hub 1 to GP2',
    ),
    ({"buttons": {"roll": 19, "ok": 5}}, "button-roll", 'wired as "ok". Move its wire from GPIO19 to GPIO5'),
    ({"leds": {"red": 18, "blue": 17}}, "led-red", "GPIO17"),
    ({"displays": (Display("main", channel=1), Display("red", channel=0))}, "main", "move it to channel 0"),
]


@pytest.mark.parametrize(("wiring", "part", "words"), sweep(SWAPS[:2], SWAPS))
def test_two_parts_that_are_swapped_are_both_caught(wiring, part, words):
    failed = failures(examine_virtual(TABLE, {}, wired_as=replace(TABLE, **wiring)))
    assert len(failed) == 2 and words in failed[part]


def test_a_panel_with_the_other_chip_and_a_broken_led_chain_are_caught():
    built = replace(
        TABLE,
        displays=(Display("main", "sh1106", channel=0), TABLE.displays[1]),
        hubs=(Hub(1, ("loop", "levee"), leds=14),),
    )
    failed = failures(examine_virtual(TABLE, {}, wired_as=built))
    assert 'chip = "sh1106"' in failed["main"] and "GP15" in failed["hub-1"]


def test_other_parts_pass_when_the_profile_names_them_and_are_explained_when_it_does_not():
    displays = (Display("main", "ssd1309", channel=0, rotate=180), TABLE.displays[1])
    built = replace(TABLE, displays=displays, pressed="high", gain_db=48)
    assert failures(examine_virtual(built, {"console": "faint", "loop": "faint"})) == {}
    failed = failures(examine_virtual(replace(TABLE, buzzer_kind="active"), {}, wired_as=built))
    assert "rotate = 180" in failed["main"] and 'pressed = "high"' in failed["button-ok"]
    assert 'kind = "passive"' in failed["buzzer"]


def test_the_clone_b2_is_known(monkeypatch):
    monkeypatch.setattr(circuit, "Rc522Chip", partial(circuit.Rc522Chip, version=0xB2))
    [console] = (finding for finding in examine_virtual(profile(), {}) if finding.part == "console")
    assert console.status is Verdict.OK and "0xB2, a known clone" in console.detail


def test_the_command_reports_as_json_and_exits_non_zero_on_a_failure(capsys):
    assert main(["doctor", "--virtual", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ok"] is True
    assert main(["doctor", "--virtual", "--json", "--fault", "main=unplugged"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["checks"][0]["part"], report["checks"][0]["status"]) == (False, "main", "fail")


def test_the_report_ends_with_what_to_fix(capsys):
    assert main(["doctor", "--virtual", "--fault", "console=unplugged"]) == 1
    assert "To fix: console. Passed 12" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words", ["--fault main=deaf", *(f"--virtual --fault {f}" for f in ("main", "x=deaf", "main=x"))]
)
def test_a_fault_that_makes_no_sense_is_refused_in_one_line(capsys, words):
    assert main(["doctor", *words.split()]) == 1
    assert capsys.readouterr().err.count("\n") == 1


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """A Pi on which the doctor's waits pass in virtual time."""
    pi = FakePi(profile(), VirtualClock(), tmp_path, monkeypatch)
    pi.write("sys/class/hwmon/hwmon1/name", b"rpi_volt\n")
    pi.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"0\n")
    pi.write("sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", (400_000).to_bytes(4, "big"))
    stepper = Stepper(pi.clock, [])
    monkeypatch.setattr(examination, "time", type("time", (), {"sleep": stepper.run, "monotonic": pi.clock}))
    monkeypatch.setattr(examination.Rig, "start", lambda rig: [stepper.add(worker) for worker in rig.workers])
    monkeypatch.setattr(examination.Rig, "stop", lambda rig: [worker.close() for worker in rig.workers])
    return pi


def test_with_nobody_to_ask_it_says_what_was_not_tried(pi):
    statuses = {finding.part: finding.status for finding in examine_real(profile(), None, pi.root)}
    assert [part for part, status in statuses.items() if status is Verdict.OK] == [
        *("board", "power", "spi", "RPi.GPIO", "i2c", "gpio", "console", "main")
    ]
    assert set(statuses.values()) == {Verdict.OK, Verdict.SKIP}


@pytest.mark.parametrize(
    ("path", "content", "part", "status", "words"),
    [
        ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", b"1\n", "power", Verdict.FAIL, "power supply"),
        ("sys/bus/i2c/devices/i2c-1/of_node/clock-frequency", b"\0\1\x86\xa0", "i2c", Verdict.WARN, "baudrate=400000"),
        ("python/RPi/GPIO/__init__.py", b"VERSION = '0.7.1'", "RPi.GPIO", Verdict.WARN, "rpi-lgpio"),
        ("dev/spidev0.0", None, "spi", Verdict.FAIL, "do_spi"),
        ("dev/i2c-1", None, "i2c", Verdict.FAIL, "do_i2c"),
        ("dev/gpiochip0", None, "gpio", Verdict.FAIL, "GPIO chip"),
    ],
)
def test_what_is_wrong_with_the_pi_itself_is_found(pi, path, content, part, status, words):
    pi.write(path, content) if content else (pi.root / path).unlink()
    findings = check_host(profile(), real_platform(profile(), pi.root), pi.root)
    (found,) = (finding for finding in findings if finding.status is not Verdict.OK)
    assert (found.part, found.status) == (part, status) and words in found.detail


def test_a_running_table_is_noticed_and_left_alone(pi):
    pi.write("proc/41/cmdline", b"python\0/opt/bin/pitboss\0serve\0--virtual\0")
    pi.write("proc/77/cmdline", b"python\0/opt/bin/pitboss\0serve\0--data\0x\0")
    assert "process 77" in failures(examine_real(profile(), None, pi.root))["daemon"]
    assert pi.spi_calls == pi.i2c_calls == [] and pi.lgpio.modes == {}


def test_a_person_is_asked_and_may_stop_early(pi, monkeypatch):
    answers, questions = iter(["what?", "", "N"]), []

    def ask(question):
        questions.append(question)
        if (answer := next(answers, None)) is None:
            raise KeyboardInterrupt
        return answer

    monkeypatch.setattr("builtins.input", ask)
    findings = {each.part: each for each in examine_real(profile(pads=(), buttons={}), Person(), pi.root)}
    statuses = [findings[part].status for part in ("main", "led-red", "led-blue", "led-orange")]
    assert statuses == [Verdict.OK, Verdict.FAIL, Verdict.SKIP, Verdict.SKIP]
    assert len(questions) == 4 and "Is the red LED blinking" in questions[2]


@pytest.mark.parametrize(("answers", "status"), [("y", Verdict.OK), ("ny", Verdict.FAIL), ("nn", Verdict.SKIP)])
def test_a_table_that_was_built_without_the_buzzer_does_not_fail_for_it(pi, monkeypatch, answers, status):
    typed = iter(answers)
    monkeypatch.setattr("builtins.input", lambda question: next(typed))
    findings = examine_real(profile(pads=(), buttons={}, leds={}, displays=()), Person(), pi.root)
    assert [finding.status for finding in findings if finding.part == "buzzer"] == [status]
