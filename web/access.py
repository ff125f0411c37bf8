"""Who may act: the codes, their cookies, the limit on guessing, and the checks against other sites."""

import hmac
import ipaddress
import math
import re
import socket
import threading
from dataclasses import dataclass
from functools import lru_cache
from time import monotonic
from typing import Final

from flask import request
from werkzeug import Response
from werkzeug.exceptions import Forbidden, HTTPException, TooManyRequests, Unauthorized

from engine.errors import quoted
from web.catalogue import tr
from web.table import Table

COOKIE: Final = "pitboss"
OWNER_COOKIE: Final = "pitboss-owner"
COOKIE_SECONDS: Final = 365 * 24 * 3600
MOST_ADDRESSES: Final = 1024
HOME_DOMAINS: Final = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box", "speedport.ip")
"""What routers and Avahi put after a machine's name. A stranger cannot register a name under any of them."""
OWN_ADDRESS: Final = "pitboss.address"
"""The WSGI key under which the server gives the address and port that the request came in on."""


class OwnersOnly(HTTPException):
    """The request needs the owner's code. A `mistake` says what was wrong with the code that was given."""

    def __init__(self, status: int, table: Table, mistake: str = "") -> None:
        self.code, self.mistake = status, mistake
        self.in_short = " ".join(filter(None, [mistake, tr("This needs the owner's code.")]))
        if table.has.menu:
            where = tr("At the table, hold OK and choose Settings from a phone.")
        else:
            where = tr("It is in the table's terminal, or is the one that it was set up with.")
        super().__init__(f"{self.in_short} {where}")


def refuse_other_sites() -> None:
    """Checks `Host` and `Origin`, so that another site's page cannot use the table through a guest's browser."""
    host = request.headers.get("Host", "localhost").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].removesuffix(".")
    # The style sheets hold nothing of the table's, and the page that refuses a name needs them.
    if not _is_ours(name, socket.gethostname()) and request.endpoint != "static":
        raise Forbidden(
            tr("This table does not answer to the name {name}. Open {url} instead.", name=quoted(name), url=own_url())
        )
    if request.headers.get("Origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
        raise Forbidden(tr("A page from another site may not use this table"))


def own_url() -> str:
    """An address that the table answers to, and that whoever sent this request can reach."""
    if OWN_ADDRESS not in request.environ:
        return f"http://{socket.gethostname().lower().partition('.')[0]}.local:{request.environ['SERVER_PORT']}/"
    address, port = request.environ[OWN_ADDRESS][:2]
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


class _Limiter:
    """Counts wrong codes, for each address and for all together. It is never told whose code was tried."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._everyone = _Allowance(burst=100, seconds=0.5)
        self._addresses: dict[str | None, _Allowance] = {}

    def count(self, address: str | None, wrong: bool) -> None:
        """Raises while the address has no tries left, alike for a right code and a wrong one."""
        with self._lock:
            now, allowances = monotonic(), (self._allowance_of(address), self._everyone)
            if seconds := math.ceil(max(allowance.wait(now) for allowance in allowances)):
                message = tr("Too many wrong codes. Try again in {seconds} s.", seconds=seconds)
                raise TooManyRequests(message, retry_after=seconds)
            if wrong:
                for allowance in allowances:
                    allowance.spend(now)

    def _allowance_of(self, address: str | None) -> _Allowance:
        """When there are too many addresses, the one that has been silent for longest is forgotten."""
        allowance = self._addresses[address] = self._addresses.pop(address, _Allowance(burst=10, seconds=5))
        if len(self._addresses) > MOST_ADDRESSES:
            del self._addresses[next(iter(self._addresses))]
        return allowance


class Gate:
    """Lets in those who have the code. The cookie is a signature, so it cannot be guessed and needs no limiter."""

    def __init__(self, table: Table, secret: bytes) -> None:
        self._table, self._secret = table, secret
        self._limiter = _Limiter()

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
            raise Unauthorized(tr("This needs the join code that the table shows"))

    def admit_owner(self) -> None:
        """Raises unless the request has the owner's code or its cookie: 403 for a guest, and 401 for a stranger."""
        if code := _bearer():
            if not self._is_an_owners(self._check(code, for_the_owner=True)):
                raise OwnersOnly(403, self._table)
        elif not self.is_owner():
            raise OwnersOnly(403 if self.has_joined() else 401, self._table)

    def join(self, code: str, response: Response) -> Response:
        """An owner's code leads to the settings. The phone stays joined when that code has run out."""
        token = self._check(code, for_the_owner=self._wants_settings())
        if request.args.get("for") == "settings" and not self._is_an_owners(token):
            raise OwnersOnly(403, self._table, tr("That is the join code."))
        self.set_cookie(response)
        if self._is_an_owners(token):
            response.set_cookie(OWNER_COOKIE, token, httponly=True, samesite="Lax")
            response.location = "/settings"
        return response

    def _wants_settings(self) -> bool:
        """Whether a code is meant as the owner's. A phone that has joined has no need of the join code."""
        return request.args.get("for") == "settings" or self.has_joined()

    def set_cookie(self, response: Response) -> None:
        """Gives the browser the cookie that stands for the join code."""
        token = self._token(self._table.code)
        response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")

    def _is_an_owners(self, token: str) -> bool:
        shown = token.encode(errors="replace")
        return any(hmac.compare_digest(shown, self._token(code).encode()) for code in self._table.owner_codes())

    def _check(self, code: str, for_the_owner: bool = False) -> str:
        """The token of a right code, which is the join code or an owner's."""
        token = self._token(code)
        # Every code is compared with all of them, so that the time taken does not tell which it was.
        matches = [
            hmac.compare_digest(token, self._token(each)) for each in (self._table.code, *self._table.owner_codes())
        ]
        self._limiter.count(request.remote_addr, wrong=not any(matches))
        if any(matches):
            return token
        if for_the_owner:
            raise OwnersOnly(401, self._table, tr("That code is wrong, or has run out."))
        raise Unauthorized(self._not_the_join_code())

    def _not_the_join_code(self) -> str:
        if self._table.has.menu:
            return tr(
                "That is not the join code. The table shows it in its menu: hold OK. "
                "Settings needs the owner's code, which runs out after a quarter of an hour."
            )
        return tr("That is not the join code. A phone that has joined shows it, under Invite.")

    def _token(self, code: str) -> str:
        return hmac.digest(self._secret, code.strip().casefold().encode(errors="replace"), "sha256").hex()
