"""How the daemon reaches the helper, and how it notices for itself that a connection has come or gone."""

import json
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from controller.network.failures import NO_HELPER

PATIENCE_SECONDS: Final = 120.0


def ask_helper(address: str, request: dict[str, Any]) -> dict[str, Any]:
    """It waits until the helper has finished, which may take most of a minute."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(PATIENCE_SECONDS)
            connection.connect(address)
            connection.sendall(json.dumps(request).encode() + b"\n")
            with connection.makefile("rb") as stream:
                return dict(json.loads(stream.readline()))
    except (OSError, ValueError):
        return {"error": NO_HELPER}


def routes() -> str:
    """The kernel's routes change with every connection, and reading them wakes no other process."""
    with suppress(OSError):
        return Path("/proc/net/route").read_text(errors="replace")
    return ""
