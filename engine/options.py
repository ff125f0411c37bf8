"""A game's options: what menus offer, and what is accepted from a command line, a phone or a record."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal

from engine.catalogue import tr
from engine.errors import SetupError, quoted, suggest

LONGEST_NAME: Final = 40
MOST_ROUNDS: Final = 10_000


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    help: str
    default: Any
    choices: tuple[tuple[Any, str], ...]
    """What a menu offers: each JSON value with its label. The default is among them."""
    parse: Callable[[object], Any] | None = None
    """Accepts values beyond the choices. It raises `ValueError` with what is wanted ("a whole number")."""
    entry: Literal["number", "text"] | None = None
    """How a phone lets people type such a value."""
    rare: bool = False
    """Few groups change it, so menus keep it under More options."""

    def read(self, value: object) -> Any:
        spelt = _spelling(value)
        for choice, _ in self.choices:
            if spelt is not None and spelt == _spelling(choice):
                return choice
        try:
            if self.parse is None:
                choices = ", ".join(str(_spelling(choice)) for choice, _ in self.choices)
                raise ValueError(tr("one of {choices}", choices=choices))
            return self.parse(value)
        except ValueError as wanted:
            raise SetupError(
                # Translators: {wanted} is a phrase such as "a whole number", so it fits best after a colon.
                tr('Option "{name}" must be {wanted}, not {value}', name=self.name, wanted=wanted, value=quoted(value))
            ) from None


def _spelling(value: object) -> str | None:
    """One spelling for what people write in several ways: `No`, `false`; `20`, `"20"`; `none`, `null`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or isinstance(value, str | int):
        text = str(value).strip().casefold()
        return {"true": "yes", "false": "no", "null": "none"}.get(text, text)
    return None


def whole_number(least: int, most: int) -> Callable[[object], int]:
    def parse(value: object) -> int:
        text = _spelling(value) or ""
        if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
            raise ValueError(tr("a whole number from {least} to {most}", least=least, most=most))
        return int(text)

    return parse


def person(value: object) -> str:
    """Somebody's name: any text on one line."""
    if not isinstance(value, str):
        raise ValueError(tr("text"))
    name = unicodedata.normalize("NFC", " ".join(value.split()))  # the displays cannot draw a loose accent
    if len(name) > LONGEST_NAME:
        raise ValueError(tr("at most {most} characters", most=LONGEST_NAME))
    if any(char < " " or "\x7f" <= char <= "\x9f" or "\ud800" <= char <= "\udfff" for char in name):
        raise ValueError(tr("free of control characters"))
    return name


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value, checked, with defaults for those not given."""
    by_name = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        if name not in by_name:
            advice = suggest(name, [*by_name, "board"])
            raise SetupError(tr("There is no option {name}. {advice}", name=quoted(name), advice=advice))
        values[name] = by_name[name].read(value)
    return values
