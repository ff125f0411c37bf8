"""The `pitboss` command. Only the command that is run is imported."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Final, NoReturn

from engine import PitbossError

COMMANDS: Final = {
    "serve": "run the table",
    "enroll": "name the tags of pieces and cards",
    "doctor": "test every device and say what to fix",
    "flash": "install the firmware on a Pico hub",
    "print": "write boards, pieces, cards, the console and wiring to print",
    "check": "validate a board, table profile or record",
    "replay": "referee a record",
    "simulate": "play bot games and report on balance",
    "export": "write a table's games and tags to a file",
    "import": "add games, tags or a board to a table",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help\n")


def _import_command(name: str) -> ModuleType:
    """What an import makes lasts as long as the process, so the garbage collector need not search it, now or later."""
    gc.disable()
    try:
        return importlib.import_module(f"controller.commands.{name}_command")
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _Parser(prog="pitboss", description="A game table that senses the pieces, referees and keeps the score.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if words[:1] == [name]:
            module = _import_command(name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name or an arrow must not crash a terminal that lacks it
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(args.run(args))
    except PitbossError as error:
        print(f"pitboss {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
