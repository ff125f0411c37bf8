"""Records: a game as its set-up and its actions, in JSON."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from engine.catalogue import tr
from engine.datafile import Section, check_depth, decode, paste_hint, read_bytes
from engine.errors import DataError, IllegalAction, SetupError, quoted
from engine.game import DEFAULT_BOARD, Setup
from engine.json_view import plain
from engine.registry import get_game
from engine.state import State

FORMAT: Final = 1
LARGEST_RECORD: Final = 16 * 1024 * 1024
MOST_ACTIONS: Final = 500_000


@dataclass(frozen=True)
class Record:
    setup: Setup
    actions: tuple[str, ...]
    source: str = "record"
    rules_version: int | None = None
    """The version of the rules that it was played under, if it says."""

    def replay(self) -> State:
        """The game after its last action. A bad action is named with its position, counted from 1."""
        state = self.setup.start()
        for position, notation in enumerate(self.actions, 1):
            try:
                state.apply(notation)
            except IllegalAction as refusal:
                raise self.bad_action(position, notation, refusal) from None
        return state

    def bad_action(self, position: int, notation: object, refusal: IllegalAction) -> DataError:
        cause, current = str(refusal), self.setup.game.rules_version
        if self.rules_version not in (None, current):
            cause = tr(
                "{cause} (it was played under version {then} of the rules; these are {now})",
                cause=cause,
                then=str(self.rules_version),
                now=str(current),
            )
        place = tr("action {position}, {action}", position=str(position), action=quoted(notation))
        return DataError(f"{self.source}: {place}: {cause}")


def write_record(setup: Setup, actions: Iterable[str]) -> dict[str, Any]:
    """The record as JSON-ready data. A custom board's data goes with it."""
    record = {
        "format": FORMAT,
        "game": setup.game.name,
        "players": setup.players,
        "options": dict(setup.options),
        "names": setup.typed_names,
        "rules_version": setup.game.rules_version,
        "actions": list(actions),
    }
    if setup.typed_title:
        record["title"] = setup.typed_title
    if setup.teams:
        record["teams"] = setup.teams
    if setup.board_name != DEFAULT_BOARD or setup.board_data != setup.game.set_up(setup.players).board_data:
        record["options"] = {**setup.options, "board": Path(setup.board_name).stem}
        record["board"] = dict(setup.board_data)
    written: dict[str, Any] = plain(record)
    return written


def parse_json(content: bytes, source: str) -> Mapping[str, Any]:
    """A JSON object, however it was saved."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise ValueError(tr("the key {key} is given twice", key=quoted(key)))
            found[key] = value
        return found

    text = decode(content, source)
    if not text.strip():
        raise DataError(tr("{file}: is empty", file=source))
    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except RecursionError:
        raise DataError(tr("{file}: is nested too deep", file=source)) from None
    except ValueError as error:
        raise DataError(
            tr("{file}: is not valid JSON: {error}.", file=source, error=error) + paste_hint(text)
        ) from None
    if not isinstance(data, dict):
        raise DataError(tr("{file}: must be a JSON object, in curly brackets", file=source))
    check_depth(data, source)
    return data


def record_from(data: Mapping[str, Any], source: str = "record") -> Record:
    """Checks a record's keys and set-up. Its actions are checked by `Record.replay`."""
    file = Section(data, source)
    if (version := file.number("format", least=1)) > FORMAT:
        raise file.error(
            "format",
            tr("{version} is from a newer Pitboss; this one reads format {known}", version=str(version), known=FORMAT),
        )
    game, players = file.text("game"), file.number("players")
    rules_version = file.number("rules_version") if file.has("rules_version") else None
    options, names, board = file.value("options", {}), file.value("names", []), file.value("board", None)
    actions, title, teams = file.value("actions"), file.value("title", None), file.value("teams", None)
    for key, value, kind in (("options", options, dict), ("names", names, list), ("actions", actions, list)):
        if not isinstance(value, kind):
            raise file.error(key, tr("must be an object") if kind is dict else tr("must be a list"))
    if not isinstance(board, dict | None):
        raise file.error("board", tr("must be an object with the board's data"))
    if len(actions) > MOST_ACTIONS:
        raise file.error("actions", tr("has more than the limit of {most}", most=MOST_ACTIONS))
    file.finish()
    try:
        setup = get_game(game).set_up(players, options, names, board, title, teams)
    except (SetupError, DataError) as error:
        raise DataError(f"{source}: {error}") from None
    return Record(setup, tuple(actions), source, rules_version)


def read_record(path: Path) -> Record:
    return record_from(parse_json(read_bytes(path, LARGEST_RECORD), str(path)), str(path))
