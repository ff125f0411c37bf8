"""`pitboss check`: validates a board, table profile or record, telling which from what it says; or checks a game."""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path

import engine
from controller.commands.arguments import refuse_a_backup
from controller.commands.check_game import check_installed_game
from engine.datafile import Section, decode, key_of, parse_toml, read_bytes
from engine.errors import quoted
from engine.record import LARGEST_RECORD, parse_json, record_from
from hardware.profile import BUTTONS, Display, Hub, Pad, Profile
from hardware.profile_file import profile_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    files = "a board, preset or table profile in TOML, or a record in JSON"
    what.add_argument("file", nargs="?", type=Path, metavar="FILE", help=files)
    what.add_argument("--game", metavar="NAME", help="run the conformance checks on an installed game")
    parser.add_argument("--board", metavar="NAME|FILE", help="with --game, only this board (default: all of its own)")


def run(args: argparse.Namespace) -> int:
    if args.game is not None:
        check_installed_game(args.game, args.board)
        return 0
    if args.board is not None:
        raise engine.PitbossError("--board goes with --game")
    source, content = str(args.file), read_bytes(args.file, LARGEST_RECORD)
    text = decode(content, source).strip()
    # No TOML starts with a curly bracket. Failing that sign, a broken record is known by its name.
    if text.startswith("{") or (args.file.suffix.lower() == ".json" and "=" not in text):
        verdict = _check_record(content, source)
    else:
        file = parse_toml(content, source)
        game = _game_of(file)
        verdict = _check_profile(file) if game is None else _check_board(game, file)
    print(f"{source}: OK. {verdict}")
    return 0


def _check_record(content: bytes, source: str) -> str:
    data = parse_json(content, source)
    refuse_a_backup(data, source)
    if "pitboss_report" in data:
        raise engine.DataError(f"{source}: is a problem report. Play it again with pitboss replay")
    record = record_from(data, source)
    progress = "A finished" if record.replay().actor is None else "An unfinished"
    setup = record.setup
    return f"{progress} game of {setup.game.title}: {setup.players} players, {len(record.actions):,} actions"


def _check_board(game: engine.Game, file: Section) -> str:
    board = game.board_from(file)
    what = f"{len(board.layout.zones)} zones"
    if game.boards_are_games:
        what = f"the preset {quoted(board.preset_title() or game.title)}"
    if not file.has("game"):
        what += f'. To install it on a table, add game = "{game.name}" as its first line'
    return f"A board for {game.title}: {what}"


def _check_profile(file: Section) -> str:
    profile = profile_from(file)
    parts = {"pad": profile.pad_names, "button": profile.buttons, "display": profile.displays, "hub": profile.hubs}
    counts = (f"1 {part}" if len(found) == 1 else f"{len(found)} {part}s" for part, found in parts.items())
    return f"A table profile: {', '.join(counts)}"


def _game_of(file: Section) -> engine.Game | None:
    """The game whose board this is, or None for a profile. Without a `game` key, the keys that it has decide."""
    if any(key_of(key) == "game" for key in file.raw):
        return engine.get_game(file.word("game", engine.game_names()))
    usual: dict[engine.Game | None, set[str]] = {
        None: {*BUTTONS, *(field.name for part in (Profile, Pad, Display, Hub) for field in fields(part))}
    }
    for game in map(engine.get_game, engine.game_names()):
        usual[game] = set(_keys(game.set_up(game.players[0]).board_data))
    keys = set(_keys(file.raw))
    likeliest = max(usual, key=lambda kind: (len(keys & usual[kind]), -len(usual[kind])))
    if not keys & usual[likeliest]:
        raise file.error("", 'is not a board, a table profile or a record. A board starts with game = "NAME"')
    return likeliest


def _keys(data: object) -> Iterator[str]:
    if isinstance(data, Mapping):
        yield from map(key_of, data)
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _keys(item)
