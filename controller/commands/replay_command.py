"""`pitboss replay`: referees a record, or plays a problem report again."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from controller.commands.arguments import refuse_a_backup
from controller.virtual.replay import replay
from engine import State
from engine.datafile import read_bytes
from engine.errors import printable
from engine.record import LARGEST_RECORD, parse_json, record_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record or a problem report, as JSON")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="write the last position as JSON")
    form.add_argument("--log", action="store_true", help="tell the whole game first")


def run(args: argparse.Namespace) -> int:
    data = parse_json(read_bytes(args.file, LARGEST_RECORD), str(args.file))
    if isinstance(data, dict) and "pitboss_report" in data:
        return _replay_report(data, args)
    refuse_a_backup(data, str(args.file))
    record = record_from(data, str(args.file))
    state = record.replay()
    if args.json:
        actions = {"legal": list(state.legal_actions()), "table_actions": list(state.table_actions())}
        print(json.dumps(state.view() | actions, indent=2))
        return 0
    if args.log:
        retold = record.setup.start()
        for position, action in enumerate(record.actions, 1):
            for line in retold.narrate(action):
                print(f"{position:>5}  {line.text}")
        print()
    print(f"{record.setup.game.title}, after {len(record.actions):,} actions. {state.stage()}")
    _show_standings(state)
    print(state.prompt().text)
    if state.actor is not None:
        print(f"Legal: {', '.join(state.legal_actions())}")
    return 0


def _replay_report(report: dict[str, Any], args: argparse.Namespace) -> int:
    """Exits with 1 if this Pitboss decides anything otherwise than the table that made the report."""
    rounds = list(replay(report, str(args.file)))
    differences = sum(each.differs for each in rounds)
    if args.json:
        print(json.dumps([asdict(each) for each in rounds], indent=2))
        return int(differences > 0)
    for each in rounds:
        lines = [f"{each.seconds:9.2f}  {words}" for words in each.inputs or ["(time passes)"]]
        said = [f"log: {line}" for line in each.log]
        if each.notice is not None and not each.log:
            said.append(f"says: {each.notice}")
        if each.menu:
            said.append(f"menu: {each.menu}")
        if each.differs:
            said.append(f"DIFFERS: the table had (steps, landing, question) {each.recorded}, not {each.result}")
        print(*map(printable, [*lines, *(f"{'':13}{line}" for line in said or ["nothing"])]), sep="\n")
    inputs = sum(len(each.inputs) for each in rounds)
    print(f"{inputs:,} inputs. Decided otherwise than by the table that made the report: {differences:,}")
    return int(differences > 0)


def _show_standings(state: State) -> None:
    width = max(map(len, state.names))
    for seat, name in enumerate(state.names):
        panel = state.panel(seat)
        remarks = [panel.role]
        if panel.out:
            remarks.append("out")
        if seat in state.winners():
            remarks.append("winner")
        print(f"  {name:<{width}}  {panel.score:>10}  {', '.join(filter(None, remarks))}".rstrip())
