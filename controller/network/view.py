"""The table's network at one moment."""

from dataclasses import dataclass, field
from typing import Any, Final

from controller.catalogue import tr, tr_later
from controller.network.helper.profiles import HOTSPOT_ADDRESS
from engine.errors import printable
from engine.language import translated

MOBILE_DATA: Final = tr_later("No page? Turn\nmobile data off")
"""Android sends everything over mobile data while its Wi-Fi has no internet, and so never reaches the table."""


def name_of(ssid: str) -> str:
    """A network's name for people to read, from its bytes in hexadecimal."""
    return bytes.fromhex(ssid).decode(errors="replace")


def readable(name: str) -> str:
    """For a sentence on the display, which gives line breaks a meaning."""
    return f'"{printable(name)}"'


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str | None = field(repr=False)
    """None if the owner has made it open. It is for the table's own displays only."""
    address: str = HOTSPOT_ADDRESS

    @property
    def caption(self) -> str:
        """What goes beside its QR code."""
        return "\n".join(
            [self.name, tr("Password"), self.password] if self.password else [self.name, tr("No password")]
        )

    @property
    def link(self) -> str:
        """What a phone's camera takes as a network to join. No letter of ours needs escaping in it."""
        if self.password is None:
            return f"WIFI:T:nopass;S:{self.name};;"
        return f"WIFI:T:WPA;S:{self.name};P:{self.password};;"


@dataclass(frozen=True)
class Nearby:
    ssid: str
    """The bytes of its name, in hexadecimal."""
    signal: int
    """From 0 to 100."""
    security: str
    """`open`, `wpa`, `wpa3`, or `other` for one that the table cannot join."""


@dataclass(frozen=True)
class NetworkView:
    wifi: str = "unknown"
    """`joined`, `hotspot`, `idle`, `off`, `missing`, or `unknown` until the helper has answered."""
    joined: str | None = None
    """The name of the network that it has joined."""
    connecting: bool = False
    """The radio is idle, but NetworkManager is in the middle of joining a network."""
    cable: bool = False
    country: str | None = None
    own: Hotspot | None = None
    """The table's hotspot, whether or not it is on."""
    nearby: tuple[Nearby, ...] = ()
    saved: tuple[str, ...] = ()
    """The SSIDs of the networks that were joined from Settings."""
    doing: str = ""
    """The change that is under way, as a sentence. It and `problem` are English until they are `translated`."""
    problem: str = ""
    """Why the latest change failed."""
    asked_for: str = ""
    """The name of the network that the owner last asked to join or forget."""

    def without_names(self, sentence: str) -> str:
        """For whoever has no code. A network's name can tell a stranger where somebody lives."""
        return sentence.replace(readable(self.asked_for), tr("the Wi-Fi")) if self.asked_for else sentence

    @property
    def hotspot(self) -> Hotspot | None:
        """The hotspot, while it is on."""
        return self.own if self.wifi == "hotspot" else None

    @property
    def is_open(self) -> bool:
        """Whether the owner has chosen a hotspot with no password, for this evening."""
        return self.own is not None and self.own.password is None

    @property
    def is_reachable(self) -> bool:
        return self.cable or self.wifi in ("joined", "hotspot")

    @property
    def summary(self) -> str:
        if self.doing:
            return translated(self.doing)
        if hotspot := self.hotspot:
            if hotspot.password:
                return tr("On its own hotspot, {name}", name=hotspot.name)
            return tr("On its own open hotspot, {name}", name=hotspot.name)
        if self.wifi == "joined":
            return tr("On {network}", network=readable(self.joined)) if self.joined else tr("On Wi-Fi")
        if self.cable:
            return tr("On a cable")
        reasons = {"off": tr("Wi-Fi is off until a country is chosen"), "missing": tr("This Pi has no Wi-Fi")}
        return reasons.get(self.wifi, tr("Looking for Wi-Fi…"))

    @property
    def advice(self) -> str:
        """What the display says in place of an address."""
        if self.doing or self.problem:
            return translated(self.doing or self.problem)
        if self.wifi == "off":
            return tr("{problem}: hold OK, then Network.", problem=self.summary)
        if self.wifi == "idle":
            return tr("Looking for Wi-Fi. With none, the hotspot opens in a minute.")
        return self.summary

    def for_the_owner(self) -> dict[str, Any]:
        """`GET /api/network`. It has no password at all."""
        return {
            "summary": self.summary,
            "wifi": self.wifi,
            "joined": self.joined,
            "cable": self.cable,
            "country": self.country,
            "hotspot": self.own and {"name": self.own.name, "open": self.is_open},
            "nearby": [
                {"name": name_of(each.ssid), "signal": each.signal, "security": each.security} for each in self.nearby
            ],
            "saved": [name_of(ssid) for ssid in self.saved],
            "busy": bool(self.doing),
            "problem": translated(self.problem) or None,
        }
