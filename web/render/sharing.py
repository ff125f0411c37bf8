"""Results in the forms that other programs take: a link for the BG Stats app, and CSV.

The CSV file is the same in every language. In the link, only what the app shows to people is translated.
"""

import csv
import io
import json
import re
import time
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Final
from urllib.parse import quote

from engine import ALL_SEATS
from engine.bots import bot_title
from engine.colours import colour_word
from engine.game import told_apart
from engine.language import ENGLISH, speaking
from engine.names import name_key
from engine.stored_words import shown_title
from web.catalogue import tr
from web.results import division_of
from web.table import Json

BG_STATS: Final = "https://app.bgstatsapp.com/createPlay.html?data="
CSV_COLUMNS: Final = (
    "game_id,started_utc,game,board,seat,name,bot,score,winner,seconds,thinking_seconds,ending,corrected,"
    "place,wins,scoring,team"
)
LAST_DATE: Final = 253_402_300_799
"""The end of the year 9999. An imported game can claim any date."""


def _utc(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(min(max(seconds, 0), LAST_DATE)))


def _game_id(game: Json) -> str:
    """The app keeps plays apart by this, as the league does."""
    division = division_of(game)
    return ":".join(division) if division.title else division.game


def _english_names(game: Json) -> tuple[str, ...]:
    """A seat that goes by its colour must stay the same player to another program when the language changes."""
    with speaking(ENGLISH):
        return told_apart(game["typed_names"])


def _team(game: Json, seat: int) -> str:
    return str(game["teams"][seat]) if game["teams"] else ""


def bg_stats_link(game: Json, first_seat: int) -> str | None:
    """None for an unfinished game.

    The app on Android is reported to refuse a play that lacks a field, so even the optional ones are all given.
    """
    if not game["finished"]:
        return None
    seconds, english_names = game["seconds"] or 0, _english_names(game)
    players = [
        {
            "name": f"{bot_title(bot)} ({colour_word(ALL_SEATS[seat])})" if bot else name,
            "sourcePlayerId": f"bot:{bot}:{seat}" if bot else f"person:{name_key(english_names[seat])}",
            "startPlayer": seat == first_seat,
            "winner": seat in game["winners"],
            "score": game["scores"][seat],
            "rank": game["places"][seat],
            "role": _team(game, seat),
        }
        for seat, (name, bot) in enumerate(zip(game["names"], game["bots"], strict=True))
    ]
    comments = []
    if game["cooperative"]:
        comments.append(tr("Everybody won together.") if game["winners"] else tr("Everybody lost together."))
    if game["corrected"]:
        comments.append(tr("The game was corrected by hand."))
    play = {
        "sourceName": "Pitboss",
        "sourcePlayId": game["key"],
        "playDate": _utc(game["started"] + seconds),  # the app takes this for the end of the play
        "durationMin": round(seconds / 60),
        "location": "",
        "board": "" if game["board"] in ("default", game["variant"]) else game["board"],
        "comments": " ".join(comments),
        "game": {
            "name": shown_title(game["game"], game["variant"], game["title"]),
            "sourceGameId": _game_id(game),
            "bggId": 0,
            "highestWins": not game["lowest_wins"],
            "noPoints": False,
        },
        "players": players,
    }
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe="")


def _text(typed: str) -> str:
    """A spreadsheet takes a cell for a formula, a number or a date by how it starts, unless that is an apostrophe."""
    risky = re.match(r"[\s=+\-@.\d]", unicodedata.normalize("NFKC", typed))
    return f"'{typed}" if risky else typed


def results_csv(results: Iterable[Json]) -> Iterator[str]:
    """A row for each seat of each game. The mark at the start makes Excel read it as UTF-8."""
    yield f"\ufeff{CSV_COLUMNS}\r\n"
    for game in results:
        rows = io.StringIO()
        writer = csv.writer(rows, quoting=csv.QUOTE_NONNUMERIC)
        about = game["id"], _utc(game["started"]), _text(game["title"]), _text(game["board"])
        rules = "lowest" if game["lowest_wins"] else "highest", _text(game["scoring"])
        for seat, name in enumerate(_english_names(game)):
            player = (
                ALL_SEATS[seat],
                _text(name),
                game["bots"][seat],
                game["scores"][seat],
                int(seat in game["winners"]),
            )
            times = game["seconds"], game["thinking"][seat] if game["thinking"] else None
            end = _text(game["ending"]), int(game["corrected"]), game["places"][seat]
            writer.writerow([*about, *player, *times, *end, *rules, _text(_team(game, seat))])
        yield rows.getvalue()
