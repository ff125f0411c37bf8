"""A phone and a friend's router, on simulated radios inside the guest. `guest/away/` runs them."""

import json
import re
import shlex
from contextlib import suppress

import zxingcpp
from PIL import Image

from tests.rehearsal.rig.guest import until

NEIGHBOURHOOD = "sudo /run/rehearsal/neighbourhood"


def leave_home(table):
    """Restarts the Pi with a radio, and with no cable that NetworkManager knows of."""
    table.pi.is_away = True
    restart(table)


def restart(table):
    table.pi.shut_down()
    table.pi.switch_on()
    table.await_ready()


def _network_block(name, password, *more):
    lines = [f"ssid={name.encode().hex()}", f'psk="{password}"' if password else "key_mgmt=NONE", *more]
    return "\n".join(["p2p_disabled=1", "network={", *lines, "}\n"]).encode()


def switch_on_router(pi, name, password):
    """It also starts with the guest from now on."""
    settings = _network_block(name, password, "mode=2", "frequency=2412", "key_mgmt=WPA-PSK", "proto=RSN")
    pi.run(f"sudo install /dev/stdin /etc/router.conf && {NEIGHBOURHOOD} router", given=settings)


def scan(table, beginning, patience=60):
    """Points a camera at the main display until it shows a QR code that begins so."""

    def read():
        pixels = table.parts.pixels("main").convert("L")
        found = zxingcpp.read_barcodes(pixels.resize((pixels.width * 4, pixels.height * 4), Image.NEAREST))
        return next((code.text for code in found if code.text.startswith(beginning)), None)

    return until(read, f"a QR code with {beginning}", patience, every=0.3)


class Phone:
    """It knows only what it has scanned, and reaches the table only through the air."""

    def __init__(self, pi):
        self._pi, self._site = pi, None

    def join_by_code(self, code):
        fields = dict(re.findall(r"(\w):([^;]*);", code.removeprefix("WIFI:")))
        return self.join(fields["S"], fields.get("P"))

    def join(self, name, password):
        """Returns the address that it is given."""
        return self._pi.run(f"{NEIGHBOURHOOD} phone", given=_network_block(name, password)).split()[-1]

    def join_the_router(self, name, password):
        """The first try sometimes times out. The table has no part in this, so a second hides no fault of its own."""
        with suppress(AssertionError):
            return self.join(name, password)
        return self.join(name, password)

    def open(self, link):
        self._site = re.match("http://[^/]+", link)[0]
        return self._curl("--location", link)

    def api(self, path, body=None):
        sending = [] if body is None else ["--json", "@-"]
        return json.loads(self._curl(*sending, f"{self._site}/api/{path}", given=json.dumps(body).encode()))

    def _curl(self, *arguments, given=b""):
        options = "--silent --show-error --fail-with-body --max-time 60 --cookie /run/cookies --cookie-jar /run/cookies"
        return self._pi.run(f"sudo ip netns exec phone curl {options} {shlex.join(arguments)}", given=given)
