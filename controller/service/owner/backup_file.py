"""Checks a file that is to be restored: a backup, an export or a record. Little of it is in memory at a time."""

import json
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from controller.catalogue import tr
from controller.journal.export_format import check_format, checked, faults_at, read_tags
from controller.journal.json_reader import JsonReader
from controller.journal.transfer import LARGEST_EXPORT, Incoming
from controller.play.records import RecordedGame
from engine import DataError
from engine.datafile import key_of
from engine.errors import Unavailable
from engine.record import MOST_ACTIONS, record_from

BoardTexts = dict[str, dict[str, str]]
"""Each board's file, by its game and then its name."""


@dataclass(frozen=True)
class Extras:
    """What a backup holds beyond an export's games and tags."""

    boards: BoardTexts = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    profile: object = None
    """As the file has it. A fault in it must not keep the games out, so it is checked only when it is offered."""


def read_file(incoming: Incoming, file: IO[bytes], source: str, rest: Callable[[], None] = lambda: None) -> Extras:
    """Takes the file's games and tags into `incoming`, or raises `DataError`. `rest` is called often in long work."""
    reader = JsonReader(file, source, LARGEST_EXPORT)
    if not reader.at_object:
        raise DataError(
            tr("{source}: is not a backup or a record, which must be a JSON object, in curly brackets", source=source)
        )
    try:
        # A record's board may come after its actions, so they wait on the disk until the whole file has been read.
        with tempfile.TemporaryFile("w+", encoding="ascii", dir=incoming.folder) as actions:
            found = _read_keys(reader, incoming, actions, source)
            if "export" in found or "games" in found:
                return _finish_export(found, incoming, source)
            game = RecordedGame(record_from(found, source), _each_action(actions, rest))
            incoming.take(game.steps(), game.ends, source)
            return Extras()
    except OSError as error:
        raise Unavailable(
            tr("Nothing was restored, since the disk refuses: {error}", error=error.strerror or error)
        ) from None


def _read_keys(reader: JsonReader, incoming: Incoming, actions: IO[str], source: str) -> dict[str, Any]:
    """Returns the file's object, with empty lists in place of its games and actions."""
    found: dict[str, Any] = {}
    for key in reader.keys():  # noqa: SIM118 - it is no dict
        if key == "pitboss_report":
            raise DataError(
                tr("{source}: is a problem report, not a backup. `pitboss replay` plays a report back", source=source)
            )
        if key == "games":
            incoming.read_games(reader, source)
            found[key] = []
        elif key_of(key) == "actions" and reader.at_list:
            for position in reader.items():
                if position > MOST_ACTIONS:
                    raise DataError(
                        tr(
                            "{source}: {key}: has more than the limit of {count}",
                            source=source,
                            key="actions",
                            count=MOST_ACTIONS,
                        )
                    )
                print(json.dumps(reader.value()), file=actions)
            found[key] = []
        else:
            found[key] = reader.value()
            if key == "export":
                check_format(found[key], source)
    reader.finish()
    return found


def _each_action(actions: IO[str], rest: Callable[[], None]) -> Iterator[Any]:
    actions.seek(0)
    for line in actions:
        rest()
        yield json.loads(line)


def _finish_export(found: Mapping[str, Any], incoming: Incoming, source: str) -> Extras:
    for key in ("export", "tags", "games"):
        if key not in found:
            raise DataError(tr("{source}: {place}: the key {key} is missing", source=source, place=key, key=repr(key)))
    with faults_at(source, "tags"):
        incoming.tags = read_tags(found["tags"])
    with faults_at(source, "boards"):
        boards = {
            game: {name: checked(str, text) for name, text in checked(dict, texts).items()}
            for game, texts in checked(dict, found.get("boards", {})).items()
        }
    with faults_at(source, "settings"):
        settings = checked(dict, found.get("settings", {}))
    if incoming.faults and not (incoming.games or incoming.tags or boards):
        raise DataError(incoming.faults[0])
    return Extras(boards, settings, found.get("profile"))
