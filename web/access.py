"""Who may act: the codes, their cookies, the brake on guessing, and the checks against other sites."""

import hmac
import ipaddress
import math
import re
import socket
import threading
from dataclasses import dataclass, field
from functools import lru_cache
from time import monotonic, sleep
from typing import Final

from flask import request
from werkzeug import Response
from werkzeug.exceptions import Forbidden, TooManyRequests, Unauthorized

from engine.errors import quoted
from web.table import Table

COOKIE: Final = "pitboss"
OWNER_COOKIE: Final = "pitboss-owner"
COOKIE_SECONDS: Final = 365 * 24 * 3600
MOST_ADDRESSES: Final = 1024
KNOWN_ADDRESS_SECONDS: Final = 0.25
HOME_DOMAINS: Final = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box", "speedport.ip")
"""What routers and Avahi put after a machine's name. A stranger cannot register a name under any of them."""
OWN_ADDRESS: Final = "pitboss.address"
"""The WSGI key under which the server offers to say which address and port the request came in on."""
OWNERS_ONLY: Final = "This needs the owner's code. At the table, hold OK and choose Settings from a phone."


def refuse_other_sites() -> None:
    """A stranger's page can reach the table through a guest's browser, under its own name or by naming ours."""
    host = request.headers.get("Host", "localhost").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].removesuffix(".")
    # The style sheets hold nothing of the table's, and the page that refuses a name needs them.
    if not _is_ours(name, socket.gethostname()) and request.endpoint != "static":
        raise Forbidden(f"This table does not answer to the name {quoted(name)}. Open {own_url()} instead.")
    if request.headers.get("Origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
        raise Forbidden("A page from another site may not use this table")


def own_url() -> str:
    """An address that the table answers to, and that whoever sent this request can reach."""
    if OWN_ADDRESS not in request.environ:
        return f"http://{socket.gethostname().lower().partition('.')[0]}.local:{request.environ['SERVER_PORT']}/"
    address, port = request.environ[OWN_ADDRESS]()[:2]
    address = address.removeprefix("::ffff:")
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


@lru_cache(maxsize=4)
def _is_ours(name: str, hostname: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        own = hostname.lower()
        machine, _, domain = name.partition(".")
        # Where two machines have one name, Avahi and routers number the second: pitboss-2.
        is_this_machine = re.fullmatch(rf"{re.escape(own.partition('.')[0])}(-\d+)?", machine) is not None
        return name in ("localhost", own) or (is_this_machine and domain in ("", *HOME_DOMAINS))
    return True


def _bearer() -> str:
    scheme, _, code = request.headers.get("Authorization", "").partition(" ")
    return code.strip() if scheme.lower() == "bearer" else ""


@dataclass
class _Allowance:
    """`burst` wrong codes at once, then one every `seconds`."""

    burst: int
    seconds: float
    full_at: float = -math.inf

    def wait(self, now: float) -> float:
        return max(0.0, self.full_at - now - (self.burst - 1) * self.seconds)

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.seconds


@dataclass
class _Caller:
    """What is remembered of one address."""

    allowance: _Allowance = field(default_factory=lambda: _Allowance(burst=10, seconds=5))
    token: str | None = None
    """That of the join code, when it last showed a right code."""
    owners_token: str | None = None
    """That of the last owner's code that it showed."""
    port: str | None = None
    """The connection that showed it, until it sends a wrong one."""


class Gate:
    """Lets in those who have the code.

    The cookie is a signature, not the code, so it cannot be guessed and needs no brake. Once an address has used up
    its wrong codes, right and wrong get the same answer. An address that has shown the right code cannot be told from
    a guesser beside it, so its codes still count, but one at a time and slowly.
    """

    def __init__(self, table: Table, secret: bytes) -> None:
        self._table, self._secret = table, secret
        self._lock = threading.Lock()
        self._slow_lane = threading.Lock()
        self._everyone = _Allowance(burst=100, seconds=0.5)
        self._callers: dict[str | None, _Caller] = {}

    def has_joined(self) -> bool:
        return hmac.compare_digest(request.cookies.get(COOKIE, "").encode(), self._token(self._table.code).encode())

    def is_owner(self) -> bool:
        """Whether this browser has shown an owner's code that is still good."""
        return OWNER_COOKIE in request.cookies and self._is_an_owners(request.cookies[OWNER_COOKIE])

    def admit(self) -> None:
        """Raises unless the request has the code or the cookie. A code that is given is the one that counts."""
        if code := _bearer():
            self._check(code)
        elif not (self.has_joined() or self.is_owner()):
            raise Unauthorized("This needs the join code that the table shows")

    def admit_owner(self) -> None:
        """Raises unless the request has the owner's code or its cookie: 403 for a guest, and 401 for a stranger."""
        if code := _bearer():
            if not self._is_an_owners(self._check(code, for_the_owner=True)):
                raise Forbidden(OWNERS_ONLY)
        elif not self.is_owner():
            raise Forbidden(OWNERS_ONLY) if self.has_joined() else Unauthorized(OWNERS_ONLY)

    def join(self, code: str, response: Response) -> Response:
        """An owner's code leads to the settings. The phone stays joined when that code has run out."""
        token = self._check(code)
        self.set_cookie(response)
        if self._is_an_owners(token):
            response.set_cookie(OWNER_COOKIE, token, httponly=True, samesite="Lax")
            response.location = "/settings"
        return response

    def set_cookie(self, response: Response) -> None:
        """Joins a browser that has proved itself in some other way than by the code."""
        token = self._token(self._table.code)
        response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")

    def _is_an_owners(self, token: str) -> bool:
        shown = token.encode(errors="replace")
        return any(hmac.compare_digest(shown, self._token(code).encode()) for code in self._table.owner_codes())

    def _check(self, code: str, for_the_owner: bool = False) -> str:
        """The token of a right code, which is the join code or an owner's."""
        token, guests = self._token(code), self._token(self._table.code)
        is_the_join_code = hmac.compare_digest(token, guests)
        right = is_the_join_code or self._is_an_owners(token)
        if is_the_join_code and self.has_joined():
            return token
        port = request.environ.get("REMOTE_PORT")
        with self._lock:
            now, caller = monotonic(), self._caller()
            known = caller.token == guests
            if right and not is_the_join_code:
                # Having the join code earns no more guesses at the owner's.
                known = known and caller.owners_token == token
            trusted = known and port is not None and caller.port == port
            wait = 0 if trusted else max(caller.allowance.wait(now), self._everyone.wait(now))
            if trusted and not right:
                caller.port = None
            if right and not wait:
                caller.token, caller.port = guests, port
                if not is_the_join_code:
                    caller.owners_token = token
            elif not wait:
                caller.allowance.spend(now)
                self._everyone.spend(now)
        if wait and not (known and self._take_slow_lane() and right):
            seconds = math.ceil(wait)
            raise TooManyRequests(f"Too many wrong codes. Try again in {seconds} s.", retry_after=seconds)
        if not right and for_the_owner:
            raise Unauthorized(f"That code is wrong, or has run out. {OWNERS_ONLY}")
        if not right:
            raise Unauthorized("That is not the join code. The table shows it in its menu: hold OK.")
        return token

    def _caller(self) -> _Caller:
        """The longest unheard is forgotten first."""
        caller = self._callers[request.remote_addr] = self._callers.pop(request.remote_addr, _Caller())
        if len(self._callers) > MOST_ADDRESSES:
            del self._callers[next(iter(self._callers))]
        return caller

    def _take_slow_lane(self) -> bool:
        if not self._slow_lane.acquire(blocking=False):
            return False
        sleep(KNOWN_ADDRESS_SECONDS)
        self._slow_lane.release()
        return True

    def _token(self, code: str) -> str:
        return hmac.digest(self._secret, code.strip().casefold().encode(errors="replace"), "sha256").hex()
