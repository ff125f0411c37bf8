"""Installs the firmware and an id on a Pico, with mpremote, and waits to hear it say hello."""

import contextlib
import errno
import os
import subprocess
import sys
import tempfile
import time
from importlib import resources
from pathlib import Path
from typing import Final

from controller.catalogue import tr, tr_later
from controller.devices.hubs.link import PORT_ERRORS, Hello, Link
from controller.devices.hubs.ports import picos
from engine import PitbossError
from engine.errors import quoted
from engine.language import translated
from firmware import protocol

ATTEMPTS: Final = 3
REBOOT_SECONDS: Final = 2.5
MPREMOTE_SECONDS: Final = 60.0
HELLO_SECONDS: Final = 10.0
LISTEN_SECONDS: Final = 0.05
UNPLUGGED: Final = tr_later(
    "The Pico was unplugged part of the way through. No harm is done: plug it in, and give it its number again."
)

# Runs on the Pico. main.py goes first and comes back last, so a pulled cable never leaves half a firmware running.
CLEAR_THE_WAY: Final = """\
import os
names = os.listdir()
if "main.py" in names:
    os.remove("main.py") if "hub-id" in names else os.rename("main.py", "main-before-pitboss.py")
if "firmware" not in names:
    os.mkdir("firmware")
"""


class FlashError(PitbossError):
    """The firmware could not be installed."""


def only_pico() -> str:
    ports = sorted(picos())
    if not ports:
        raise FlashError(
            "No Pico with MicroPython is plugged in. For a new one, hold BOOTSEL while you plug it in, "
            "and copy MicroPython's .uf2 file to the drive that appears."
        )
    if len(ports) > 1:
        raise FlashError(f"Several Picos are plugged in ({', '.join(ports)}). Leave only one, or name it with --port.")
    return ports[0]


def flash(port: str, hub_id: int) -> tuple[str, Hello]:
    """Returns the port that the hub came back on, and its hello."""
    _check_free(port)
    serial_number = picos().get(os.path.realpath(port))

    def port_now() -> str | None:
        """A Pico that reboots may come back under another name, and its old name may pass to another Pico."""
        if not serial_number:
            return port
        return next((name for name, number in picos().items() if number == serial_number), None)

    with tempfile.TemporaryDirectory() as folder:
        _lay_out(Path(folder), hub_id)
        for attempt in range(ATTEMPTS):
            # A hub that is scanning answers the first try by rebooting, to be rid of its watchdog.
            time.sleep(REBOOT_SECONDS if attempt else 0)
            found = port_now()
            failure = _copy(Path(folder), found) if found else tr("it is not there")
            if not failure:
                break
        else:
            if port_now() is None:
                raise FlashError(translated(UNPLUGGED))
            raise FlashError(
                tr(
                    "mpremote could not write to {port}: {error}. Replug it and try again.",
                    port=port,
                    error=quoted(failure, 120),
                )
            )
    deadline = time.monotonic() + HELLO_SECONDS
    while time.monotonic() < deadline:
        time.sleep(LISTEN_SECONDS)
        if (found := port_now()) and (hello := hello_on(found, deadline)) and hello.id == hub_id:
            return found, hello
    if port_now() is None:
        raise FlashError(translated(UNPLUGGED))
    raise FlashError(
        tr("The firmware is on {port} but does not start. Update its MicroPython, and try again.", port=port)
    )


def _check_free(port: str) -> None:
    try:
        Link(port, 0).close()
    except PORT_ERRORS as error:
        raise FlashError(_why_not_free(quoted(port, 120), getattr(error, "errno", 0))) from None


def _why_not_free(port: str, error_number: int) -> str:
    match error_number:
        case errno.ENOENT:
            return tr("{port} does not exist. Leave out --port to have the Pico found.", port=port)
        case errno.EACCES:
            return tr('{port} may not be opened. Add this user to the group "dialout".', port=port)
        case errno.EWOULDBLOCK:
            return tr("{port} is in use. Stop the table first (sudo systemctl stop pitboss).", port=port)
        case errno.EBUSY:
            return tr("{port} is in use. Stop the program that has it open.", port=port)
    return tr("{port} is not a serial port. Leave out --port to have the Pico found.", port=port)


def _lay_out(folder: Path, hub_id: int) -> None:
    """The Pico's file system as it should be."""
    (folder / "firmware").mkdir()
    for source in resources.files("firmware").iterdir():
        if source.name.endswith(".py") and source.name != "board.py":
            place = folder if source.name == "main.py" else folder / "firmware"
            (place / source.name).write_bytes(source.read_bytes())
    (folder / "hub-id").write_text(f"{hub_id}\n")


def _copy(folder: Path, port: str) -> str | None:
    """Returns mpremote's last words if it fails."""
    steps = ["connect", f"port:{os.path.abspath(port)}", "+", "exec", CLEAR_THE_WAY]
    for name in (*(f"firmware/{name}" for name in os.listdir(folder / "firmware")), "hub-id", "main.py"):
        steps += ["+", "fs", "cp", name, f":{name}"]
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "mpremote", *steps, "+", "reset"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=MPREMOTE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return tr("no answer")
    return [tr("no reason given"), *done.stdout.decode(errors="replace").splitlines()][-1] if done.returncode else None


def hello_on(port: str, deadline: float) -> Hello | None:
    """It only listens, until that time on the monotonic clock."""
    with contextlib.suppress(*PORT_ERRORS, ValueError), contextlib.closing(Link(port, 0)) as link:
        while not link.broken and time.monotonic() < deadline:
            time.sleep(LISTEN_SECONDS)
            for words in link.receive():
                if words[0] == "hello":
                    return Hello(*protocol.parse_hello(words))
    return None
