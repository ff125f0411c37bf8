"""The league: who has played and won, over all finished games and under each title by itself."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Final

from controller.journal.results import people_of
from engine.names import name_key
from engine.score_pad import LAST_ONE_IN
from engine.state import EARLY_END
from engine.views import listed
from web.results import Division, division_of
from web.table import Json

MOST_PAIRS: Final = 100

_Outcome = tuple[str, bool | None]
"""A person, and whether they won. It is None for a game alone, which neither adds to a streak nor ends one."""


@dataclass
class _Player:
    name: str
    games: int = 0
    wins: int = 0
    streak: int = 0
    """Wins in a row, up to their latest game."""
    best_streak: int = 0


class _Players:
    """People are told apart by their names, as `name_key` compares them."""

    def __init__(self) -> None:
        self.by_name: dict[str, _Player] = {}

    def add(self, name: str, won: bool | None) -> None:
        player = self.by_name.setdefault(name_key(name), _Player(name))
        player.name = name
        player.games += 1
        if won is None:
            return
        player.wins += won
        player.streak = player.streak + 1 if won else 0
        player.best_streak = max(player.best_streak, player.streak)

    def ranked(self) -> list[Json]:
        ranked = sorted(self.by_name.values(), key=lambda each: (-each.wins, each.games, name_key(each.name)))
        return [asdict(player) for player in ranked]


def _outcomes(result: Json) -> list[_Outcome]:
    """A name that two seats share is counted once."""
    alone = len(result["names"]) == 1 and not result["cooperative"]
    found: dict[str, _Outcome] = {}
    for seat, name in people_of(result).items():
        won = seat in result["winners"]
        if won or name_key(name) not in found:
            found[name_key(name)] = name, None if alone else won
    return [found[key] for key in sorted(found)]


class _Division:
    """The league of one title under one way of scoring."""

    def __init__(self) -> None:
        self.played = 0
        self._latest: Json = {}
        self._players = _Players()
        self._records: dict[str, Json] = {}
        self._pairs: dict[tuple[str, str], list[int]] = {}
        """For two names: their games together, and how many each won while the other did not."""

    def add(self, result: Json, outcomes: list[_Outcome]) -> None:
        self.played += 1
        self._latest = result
        for name, won in outcomes:
            self._players.add(name, won)
        for (one, one_won), (other, other_won) in combinations(outcomes, 2):
            counts = self._pairs.setdefault((name_key(one), name_key(other)), [0, 0, 0])
            counts[0] += 1
            if one_won != other_won:
                counts[1 if one_won else 2] += 1
        for seat in people_of(result):
            side = _with_team_mates(result, seat)
            if _is_a_fair_score(result, seat):
                kind = "best_team_score" if result["teams"] and result["teams"][seat] else "best_score"
                self._try_record(kind, result["scores"][seat], result["lowest_wins"], listed(side), result)
            if seat in result["winners"] and result["seconds"] and result["ending"] != EARLY_END:
                self._try_record("quickest_win", result["seconds"], True, listed(side), result)
        if result["seconds"]:
            self._try_record("longest_game", result["seconds"], False, None, result)

    def _try_record(self, kind: str, value: int, lowest: bool, name: str | None, result: Json) -> None:
        """Whoever set a record keeps it until it is beaten."""
        standing = self._records.get(kind)
        if standing is None or (value < standing["value"] if lowest else value > standing["value"]):
            self._records[kind] = {"value": value, "name": name, "game_id": result["id"]}

    def json(self) -> Json:
        people = self._players.by_name
        pairs = sorted(self._pairs.items(), key=lambda pair: -pair[1][0])[:MOST_PAIRS]
        return {
            **{key: self._latest[key] for key in ("game", "variant", "title", "lowest_wins", "scoring")},
            "played": self.played,
            "players": self._players.ranked(),
            "records": self._records,
            "head_to_head": [
                {"names": [people[key].name for key in keys], "games": games, "wins": wins}
                for keys, (games, *wins) in pairs
            ],
        }


def _is_a_fair_score(result: Json, seat: int) -> bool:
    """Whether this seat's score may be a record. None may in a game of several players in which nobody scored.

    Where the lowest score wins, playing less gives a good score. So it is no record if the game was ended early,
    if all the others left, or if this player left and is placed behind somebody who scored no better.
    """
    if len(result["scores"]) > 1 and not any(result["scores"]):
        return False
    if not result["lowest_wins"]:
        return True
    if result["ending"] in (EARLY_END, LAST_ONE_IN):
        return False
    own_score, own_place = result["scores"][seat], result["places"][seat]
    others = zip(result["scores"], result["places"], strict=True)
    return not any(score >= own_score and place < own_place for score, place in others)


def _with_team_mates(result: Json, seat: int) -> list[str]:
    """The people whose score this seat's is."""
    people, teams = people_of(result), result["teams"]
    if not (teams and teams[seat]):
        return [people[seat]]
    return [name for other, name in people.items() if teams[other] == teams[seat]]


def league(results: Iterable[Json]) -> Json:
    """From the summaries of finished games, oldest first. The titles that were played most come first."""
    everyone = _Players()
    divisions: dict[Division, _Division] = {}
    played: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for result in results:
        if outcomes := _outcomes(result):
            divisions.setdefault(division_of(result), _Division()).add(result, outcomes)
            played[name_key(result["title"])] += 1
            spellings[name_key(result["title"])] = result["title"]
            for name, won in outcomes:
                everyone.add(name, won)
    by_title: dict[str, list[Json]] = {key: [] for key, _ in played.most_common()}
    for division in sorted(divisions.values(), key=lambda division: -division.played):
        table = division.json()
        key = name_key(table["title"])
        by_title[key].append(table | {"title": spellings[key]})
    return {"players": everyone.ranked(), "games": [table for tables in by_title.values() for table in tables]}
