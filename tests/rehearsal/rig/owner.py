"""The owner's phone."""

import http.client
import json
from contextlib import closing, suppress

from tests.rehearsal.rig import wifi
from tests.rehearsal.rig.guest import until


class Owner:
    """A phone that has scanned the code on the display."""

    def __init__(self, table):
        table.skip_the_telling()
        table.hold("ok")
        table.choose("Settings from a phone")
        menu = table.until(lambda state: state["menu"]["title"] != "Table menu", "the QR code")["menu"]
        if menu["title"] != "Settings":  # On its own hotspot, the table shows how to join that first.
            table.press("ok")
        self._table, self._code = table, wifi.scan(table, "http://").rpartition("/")[2]
        table.press("ok")

    def ask(self, path, body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self._table.pi.http_port, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, {"Authorization": f"Bearer {self._code}"})
            answer = connection.getresponse()
            content = answer.read()
        assert answer.status in (200, 202), (path, content)
        return content

    def try_profile(self, content):
        """What Settings says of the profile, once the trial is over."""

        def decided():
            with suppress(OSError, http.client.HTTPException):
                profile = json.loads(self.ask("/api/settings"))["profile"]
                return None if profile["on_trial"] else profile

        self.ask("/api/profile?name=mine", content)
        return until(decided, "the trial to end", 300, every=1)
