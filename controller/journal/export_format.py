"""The parts of an export as JSON, and back. Reading checks their shapes; `faults_at` words what it finds.

Nothing is replayed: a game that today's rules refuse is still somebody's evening.
Keys added since format 1 are optional.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, Final

from controller.catalogue import tr, tr_later
from controller.journal.rows import Author, BadTag, Dice, Header, Kind, RestOfMove, Standing, Step, read_uid
from controller.journal.timeline import Outline
from engine import DataError, SetupError
from engine.bots import bot_name
from engine.errors import Refused
from engine.layout import ALL_SEATS
from engine.options import person
from engine.views import Line

FORMAT: Final = 3
_KINDS: Final = {
    bool: tr_later("true or false"),
    int: tr_later("a whole number"),
    str: tr_later("text"),
    list: tr_later("a list"),
    dict: tr_later("an object"),
}


def step_json(step: Step) -> dict[str, Any]:
    lines = [{"text": line.text, "seat": line.seat, "zone": line.zone, "beat": line.beat} for line in step.lines]
    return {**vars(step), "lines": lines, "rest": step.rest and asdict(step.rest)}


def as_exported(part: Step | Standing) -> Any:
    """What a restore would find in the file."""
    return json.loads(json.dumps(step_json(part) if isinstance(part, Step) else vars(part)))


def check_restorable(move: Step, standing: Standing) -> None:
    """Refuses what a restore would refuse. A game from another package may give anything, such as half a point."""
    try:
        read = StepsRead()
        read.read_step(as_exported(move))
        read.read_standing(as_exported(standing), len(standing.bots))
    except (TypeError, ValueError) as error:
        raise Refused(
            tr("Not done: this game has a fault, and gave something that cannot be stored ({error})", error=error)
        ) from None


@contextmanager
def faults_at(source: str, place: str) -> Iterator[None]:
    try:
        yield
    except DataError:
        raise
    except KeyError as error:
        raise DataError(
            tr("{source}: {place}: the key {key} is missing", source=source, place=place, key=error)
        ) from None
    except (TypeError, ValueError, AttributeError, BadTag, SetupError) as error:
        raise DataError(f"{source}: {place}: {error}") from None


def checked(kind: type, value: Any, optional: bool = False) -> Any:
    """The value, if it is of that type and SQLite can hold it."""
    if not (optional and value is None):
        if type(value) is not kind or (isinstance(value, int) and abs(value) >= 2**53):
            found = _KINDS[type(value)] if isinstance(value, list | dict) else json.dumps(value)[:40]
            if type(value) is kind:
                raise TypeError(tr("{found} is too large", found=found))
            raise TypeError(tr("{found} is not {kind}", found=found, kind=_KINDS[kind]))
        if isinstance(value, str):
            value.encode()
    return value


def _each(kind: type, values: Any, optional: bool = False) -> tuple[Any, ...]:
    return tuple([checked(kind, value, optional) for value in checked(list, values)])


def _bots(values: Any) -> tuple[str | None, ...]:
    return tuple(bot and bot_name(bot) for bot in _each(str, values, True))


def _duration(value: Any) -> int | None:
    if checked(int, value, True) is not None and value < 0:
        raise ValueError(tr("a time is below zero"))
    return value  # type: ignore[no-any-return]


def check_format(value: Any, source: str) -> None:
    with faults_at(source, "export"):
        if checked(int, value) > FORMAT:
            raise DataError(
                tr(
                    "{source}: is from a newer Pitboss (export {theirs}; this one reads {ours})",
                    source=source,
                    theirs=value,
                    ours=FORMAT,
                )
            )


def read_tags(data: Any) -> dict[str, str]:
    return {read_uid(uid): checked(str, name) for uid, name in checked(dict, data).items()}


def read_header(data: Mapping[str, Any]) -> Header:
    header = Header(
        checked(str, data["key"]),
        checked(str, data["game"]),
        tuple(map(person, _each(str, data["names"]))),
        checked(dict, data["options"]),
        Dice(data["dice"]),
        checked(int, data["rules_version"]),
        checked(int, data["started"]),
        checked(str, data["board_name"]),
        checked(dict, data["board_data"]),
        checked(str, data.get("title", "")),
        checked(str, data.get("variant", "")),
        checked(bool, data.get("lowest_wins", False)),
        checked(str, data.get("scoring", "")),
        tuple(map(person, _each(str, data.get("teams", [])))),
    )
    if len(header.teams) not in (0, len(header.names)):
        raise ValueError(tr("its teams are not one for each seat"))
    return header


def _read_line(data: Mapping[str, Any]) -> Line:
    seat, zone = checked(int, data["seat"], True), checked(str, data["zone"], True)
    return Line(checked(str, data["text"]), seat, zone, checked(bool, data["beat"]))


class StepsRead:
    """Reads one game's steps in turn, and keeps only enough of them to check its standing."""

    def __init__(self) -> None:
        self.outline = Outline()
        self._seats_named: set[int | None] = set()
        self._score_counts: set[int] = set()

    def read_step(self, data: Mapping[str, Any]) -> Step:
        if (rest := data["rest"]) is not None:
            rest = RestOfMove(checked(str, rest["piece"]), checked(str, rest["zone"]), _each(str, rest["actions"]))
        step = Step(
            Kind(data["kind"]),
            Author(data["author"]),
            checked(str, data["summary"]),
            checked(int, data["count"]),
            checked(int, data["round"]),
            _each(int, data["scores"]),
            tuple([_read_line(line) for line in data["lines"]]),
            rest,
            tuple([(checked(str, action), checked(str, supplied, True)) for action, supplied in data["actions"]]),
            _duration(data.get("milliseconds")),
            checked(int, data.get("seat"), True),
        )
        self.outline.add(self.outline.rows + 1, step.kind, step.count)
        self._seats_named.update([step.seat, *(line.seat for line in step.lines)])
        if step.kind is Kind.MOVE:
            self._score_counts.add(len(step.scores))
        return step

    def read_standing(self, data: Mapping[str, Any], seats: int) -> Standing:
        """Where the pieces were last seen is left behind, since it is of another table."""
        bots, bot_seats = _bots(data["bots"]), _bots(data.get("bot_seats", []))
        places = _each(int, data.get("places", []))
        scores, winners = _each(int, data["scores"]), _each(int, data["winners"])
        milliseconds, thinking = _duration(data.get("milliseconds")), _each(int, data.get("thinking", []))
        strangers = {*winners, *self._seats_named} - {None, *range(seats)}
        if not self.outline.done or not 0 < seats <= len(ALL_SEATS) or strangers:
            raise ValueError(tr("its steps or seats do not add up"))
        if {len(bots), len(scores), *self._score_counts} != {seats}:
            raise ValueError(tr("it does not have a score and a player for each seat"))
        if len(thinking) != (0 if milliseconds is None else seats):
            raise ValueError(tr("it does not have a thinking time for each seat"))
        if {len(places), len(bot_seats)} - {0, seats}:
            raise ValueError(tr("its places or bot seats are not one for each seat"))
        if not all(1 <= place <= seats for place in places):
            raise ValueError(tr("a place is not from 1 to {seats}", seats=seats))
        return Standing(
            len(self.outline.done),
            scores,
            winners,
            checked(bool, data["finished"]),
            bots,
            milliseconds=milliseconds,
            thinking=thinking,
            ending=checked(str, data.get("ending", "")),
            corrected=checked(bool, data.get("corrected", False)),
            discarded=checked(bool, data.get("discarded", False)),
            clock=checked(dict, data.get("clock", {})),
            places=places,
            bot_seats=bot_seats,
            cooperative=checked(bool, data.get("cooperative", False)),
            judged_by=checked(int, data.get("judged_by", 0)),
            revision=max(checked(int, data.get("revision", 0)), self.outline.rows),
            changed=checked(int, data.get("changed", 0)),
        )
