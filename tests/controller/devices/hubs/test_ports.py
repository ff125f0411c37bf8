"""Finding ports, for the daemon and for `pitboss flash`."""

from types import SimpleNamespace

import pytest

from controller.cli import main
from controller.commands import flash_command
from controller.devices.hubs import choosing, flash
from controller.devices.hubs.link import Hello
from controller.devices.hubs.ports import find_ports
from controller.virtual.hub import Cable
from hardware.profile import Profile
from tests.support.hubs import hub

PICO, PICO_PROBE, ARDUINO = (0x2E8A, 0x0005), (0x2E8A, 0x000C), (0x2341, 0x0043)


@pytest.fixture
def usb(monkeypatch):
    """The USB ids of what is plugged in, by port."""
    devices = {}

    def comports():
        return [
            SimpleNamespace(device=str(d), vid=vid, pid=pid, serial_number=None) for d, (vid, pid) in devices.items()
        ]

    monkeypatch.setattr("serial.tools.list_ports.comports", comports)
    return devices


def test_only_picos_and_named_ports_are_listed_each_once(usb, tmp_path):
    pico, probe, arduino, named, link = (tmp_path / name for name in ("a", "b", "c", "d", "by-id"))
    usb.update({pico: PICO, probe: PICO_PROBE, arduino: ARDUINO})
    pico.touch()
    named.touch()
    link.symlink_to(pico)
    hubs = (hub(1, port=str(link)), hub(2, port=str(named)), hub(3, port=str(tmp_path / "gone")), hub(4))
    assert find_ports(Profile("test", hubs=hubs)) == [str(pico), str(named)]


def test_a_hub_that_is_unplugged_while_ports_are_listed_does_no_harm(monkeypatch):
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: int(None))  # As pyserial reads a file that is gone.
    assert find_ports(Profile("test", hubs=(hub(1),))) == []


@pytest.mark.parametrize(
    ("picos", "arguments", "advice"),
    [
        (0, ["--id", "1"], "hold BOOTSEL"),
        (2, ["--id", "1"], "name it with --port"),
        (1, ["--id", "0"], "--id must be from 1 to 16"),
        (0, ["--id", "1", "--port", "gone"], "does not exist"),
        (0, ["--id", "1", "--port", "notes.txt"], "is not a serial port"),
    ],
)
def test_flash_says_in_one_line_what_to_do(usb, tmp_path, monkeypatch, capsys, picos, arguments, advice):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").touch()
    usb.update({tmp_path / str(number): PICO for number in range(picos)})
    assert main(["flash", *arguments]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert advice in line


@pytest.fixture
def two_picos(usb, monkeypatch):
    """Hub 3 and a new Pico. The list is of the ports that get flashed."""
    flashed = []
    usb.update({"/dev/ttyACM0": PICO, "/dev/ttyACM1": PICO})
    hub_3 = Hello(1, 3, "0.1.0", False)
    monkeypatch.setattr(choosing, "hello_on", lambda port, deadline: hub_3 if port == "/dev/ttyACM0" else None)
    monkeypatch.setattr(flash_command, "flash", lambda port, hub_id: flashed.append(port) or (port, hub_3))
    return flashed


def test_of_two_picos_flash_updates_the_one_with_that_id_and_otherwise_says_which_is_which(two_picos, capsys):
    assert (main(["flash", "--id", "3"]), main(["flash", "--id", "4"]), two_picos) == (0, 1, ["/dev/ttyACM0"])
    assert "/dev/ttyACM0 is hub 3; /dev/ttyACM1 is new" in capsys.readouterr().err


@pytest.mark.parametrize(("answer", "flashed"), [(" 2", ["/dev/ttyACM1"]), ("", []), ("0", []), ("²", [])])
def test_at_a_terminal_flash_asks_which_pico(two_picos, monkeypatch, answer, flashed):
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr(choosing, "sys", SimpleNamespace(stdin=terminal, stdout=terminal))
    monkeypatch.setattr("builtins.input", lambda question: answer)
    assert (main(["flash", "--id", "4"]), two_picos) == (0 if flashed else 1, flashed)


def test_flash_gives_up_on_a_port_that_never_answers(usb, monkeypatch, capsys):
    monkeypatch.setattr(flash, "ATTEMPTS", 1)
    monkeypatch.setattr(flash, "MPREMOTE_SECONDS", 0.2)
    cable = Cable()
    cable.plug()
    assert main(["flash", "--id", "1", "--port", cable.port]) == 1
    assert "Replug it and try again" in capsys.readouterr().err
    cable.close()
