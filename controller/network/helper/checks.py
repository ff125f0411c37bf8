"""What the helper accepts. The daemon checks the same first, so that a phone hears of a mistake at once."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Final

LONGEST_NAME: Final = 32
COUNTRIES: Final = Path("/usr/share/zoneinfo/iso3166.tab")


class Failure(Exception):
    """Its text is a sentence for the owner. It never quotes a password."""


def read_ssid(value: object) -> bytes:
    """A network's name is any bytes at all, so it travels in hexadecimal."""
    if not isinstance(value, str) or not re.fullmatch(f"([0-9a-f]{{2}}){{1,{LONGEST_NAME}}}", value):
        raise Failure(f"A network's name takes 1 to {LONGEST_NAME} bytes.")
    return bytes.fromhex(value)


def read_password(value: object, security: object) -> str:
    if security not in ("open", "wpa", "wpa3"):
        raise Failure("The table cannot join a network that needs a user name, or one that uses WEP.")
    if not isinstance(value, str) or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in value):
        raise Failure("A Wi-Fi password is one line of text.")
    length = len(value.encode())
    if security == "open" and value:
        raise Failure("That network is open, and takes no password.")
    if security == "wpa" and not (8 <= length <= 63 or re.fullmatch("[0-9A-Fa-f]{64}", value)):
        raise Failure("This network's password has 8 to 63 characters.")
    if security == "wpa3" and not 1 <= length <= 128:
        raise Failure("This network's password has 1 to 128 characters.")
    return value


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Failure("That must be true or false.")
    return value


def countries() -> dict[str, str]:
    """English names by code, from the time zone database. There are none on a system that lacks it."""
    with suppress(OSError):
        listed = COUNTRIES.read_text("utf-8").replace("Britain (UK)", "United Kingdom")  # People look under U.
        return dict(re.findall(r"^([A-Z]{2})\t(.+)", listed, re.MULTILINE))
    return {}


def read_country(value: object) -> str:
    known = countries()
    if not isinstance(value, str) or not re.fullmatch("[A-Z]{2}", value) or (known and value not in known):
        raise Failure("A country is given by its two capital letters, such as GB or US.")
    return value
