"""`pitboss print`: writes boards, pieces, cards, the console and wiring as pages that a browser prints at true size."""

import argparse
import os
import re
import socket
import sys
from dataclasses import replace
from pathlib import Path

from controller.commands.arguments import add_data, data_folder
from controller.journal.reader import JOURNAL_NAME, reading
from controller.play.boards import Boards
from controller.service.owner.profiles import chosen_in_settings
from engine import Game, PitbossError, game_names, get_game
from engine.datafile import read_toml, word_of
from engine.errors import quoted
from engine.game import DEFAULT_BOARD, Setup
from engine.language import ENGLISH, LANGUAGES, speaking
from hardware.printables.documents import console_document, game_documents, lesson_to_print, wiring_document
from hardware.printables.mounts import crowded
from hardware.printables.paper import PAPERS, TooManySheets
from hardware.profile import Profile
from hardware.profile_file import load_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", nargs="*", metavar="GAME", help="the games to print (default: all)")
    parser.add_argument("--board", default=DEFAULT_BOARD, metavar="NAME|FILE", help="another board of one game")
    parser.add_argument(
        "--table",
        metavar="NAME|FILE",
        help="the table profile: phones, starter, districts, ring, grand or your own file (default: the table's own)",
    )
    add_data(parser)
    parser.add_argument("--paper", default="a4", choices=PAPERS, type=str.lower, help="(default: %(default)s)")
    parser.add_argument("--language", choices=LANGUAGES, type=_language, help="of the files (default: the table's own)")
    parser.add_argument("--low-ink", action="store_true", help="outlines only, with no scenes or blocks of colour")
    parser.add_argument("--poster", action="store_true", help="also each board on one sheet, for a print shop")
    url = f"http://{socket.gethostname().partition('.')[0]}.local:8080/"
    parser.add_argument("--url", default=url, help="the table's address, for the QR code (default: %(default)s)")
    parser.add_argument("--out", default="printables", type=Path, metavar="DIR", help="(default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    data = data_folder(args)
    if os.path.isdir(data) and not os.access(data, os.R_OK | os.X_OK):
        print(f"pitboss print: {data} cannot be read, so what was set in Settings is not used", file=sys.stderr)
    profile, paper, url = _profile(args.table, data), PAPERS[args.paper], _watching_url(args.url)
    language = args.language or _language_of_the_table(data)
    documents = {}
    if profile.has.devices:
        with speaking(language):
            documents = {"wiring": wiring_document(profile, paper), "console": console_document(paper, args.low_ink)}
    for game in _games(args.games, args.board):
        setup = _set_up(game, args.board, Boards(data))
        titled = replace(game, title=setup.title)
        try:
            with speaking(language):
                layout, lesson = setup.board.layout, lesson_to_print(setup, profile)
                files = game_documents(titled, layout, profile, paper, url, args.low_ink, args.poster, lesson)
        except TooManySheets as error:  # Only the files are in that language, so it is said again in English.
            raise TooManySheets(f"{setup.title}: board", error.count) from None
        for kind, html in files.items():
            documents[f"{game.name}-{kind}"] = html
        if profile.has.devices and (zones := crowded(layout)):
            names = quoted(", ".join(zone.id for zone in zones), 200)
            print(f"pitboss print: 40 × 60 mm readers would overlap under {names}. Move them apart", file=sys.stderr)
    for name, html in documents.items():
        file = args.out / f"{name}.html"
        try:
            args.out.mkdir(parents=True, exist_ok=True)
            file.write_text(html, "utf-8", errors="replace")
        except OSError as error:
            raise PitbossError(f"{file}: cannot be written: {error.strerror}. Choose a folder with --out") from None
        print(file)
    if profile.has.devices:
        print(f"The wiring is that of the profile {quoted(profile.name)}")
    print(f"Open each in a browser, and print it on {paper.name} at 100%. The QR code leads to {url}")
    return 0


def _language(typed: str) -> str:
    """`pt_br` is `pt-BR`."""
    return next((code for code in LANGUAGES if word_of(code) == word_of(typed)), typed)


def _language_of_the_table(data: Path) -> str:
    """English where there is no table, as on another computer."""
    if not os.path.isfile(data / JOURNAL_NAME):
        return ENGLISH
    try:
        with reading(data / JOURNAL_NAME) as journal:
            stored = journal.setting("language")
    except PitbossError as error:
        print(f"pitboss print: the table's language is not known, so English is used. {error}", file=sys.stderr)
        return ENGLISH
    return next((code for code in LANGUAGES if code == stored), ENGLISH)


def _profile(named: str | None, data: Path) -> Profile:
    """The one that was asked for; or else the one that the table runs with."""
    if named is not None:
        return load_profile(named)
    installed = os.environ.get("PITBOSS_TABLE") or None
    return chosen_in_settings(data, installed) or load_profile(installed or "starter")


def _set_up(game: Game, name: str, boards: Boards) -> Setup:
    """A name means what it does at the table, where an uploaded board comes before a shipped one."""
    is_a_file = "/" in name or name.lower().endswith(".toml") or os.path.isfile(name)
    if is_a_file and name not in boards.names(game):
        return game.set_up(game.players[0], {"board": name})
    return boards.set_up(game, game.players[0], {"board": name}, ())


def _games(names: list[str], board: str) -> list[Game]:
    if board != DEFAULT_BOARD and not names and os.path.isfile(board) and (data := read_toml(Path(board))).has("game"):
        names = [data.word("game", game_names())]
    if board != DEFAULT_BOARD and len(names) != 1:
        raise PitbossError("Name the one game that the board is for: pitboss print GAME --board FILE")
    return [get_game(name) for name in names or game_names()]


def _watching_url(typed: str) -> str:
    """Nothing may follow the host, since that is where a join code would be."""
    match = re.fullmatch(r"(https?://)?([\w.:\[\]-]{1,100})/?", typed.strip(), re.ASCII | re.IGNORECASE)
    if not match:
        raise PitbossError(f"--url must be only an address, such as http://pitboss.local:8080, not {quoted(typed)}")
    if match[1]:
        return f"{match[1]}{match[2]}/"
    port = "" if re.search(r":\d+$", match[2]) else ":8080"  # a bare name means the table, which is not on port 80
    return f"http://{match[2]}{port}/"
