"""The players as the displays show them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from controller.catalogue import tr, tr_in
from controller.outputs.drawing.font import SMALL, is_legible
from engine import ALL_SEATS
from engine.colours import colour_name
from engine.language import number
from engine.views import Panel, Purse, listed

SHORT_NAME: Final = 56
"""The most pixels that a name may take in a sentence."""


@dataclass(frozen=True)
class ShownPlayer:
    seat: int
    name: str
    """As typed, unless the font has none of its letters."""
    short: str
    panel: Panel
    purse: Purse
    score: int
    place: int
    """From 1. Players who are level share one."""
    tied: bool
    won: bool
    team: str = ""

    @property
    def standing(self) -> str:
        if self.won:
            return "★ " + tr("Winner")
        if self.panel.out:
            return tr_in("no longer in the game", "Out")
        return f"={_ordinal(self.place)}" if self.tied else _ordinal(self.place)

    @property
    def letter(self) -> str:
        """The letter that marks this seat's colour on its pawn and on the pages. It is the same in every language."""
        return ALL_SEATS[self.seat][0].upper()

    def named(self, pixels: int) -> str:
        """The fullest name that fits in small letters."""
        for name in (self.name, self.short):
            if SMALL.fits(name, pixels):
                return name
        # A name that ends in its colour is also somebody else's, so its start would tell nobody who is meant.
        if self.name.endswith(")") or pixels < 24:
            colour = colour_name(ALL_SEATS[self.seat])
            return colour if SMALL.fits(colour, pixels) else self.letter
        return SMALL.clip(self.short, pixels)

    def spell_score(self, score: int) -> str:
        """Any score in the way that the game writes this one, so that it can count up."""
        return self.panel.score.replace(number(self.score), number(score))


def players_of(
    names: Sequence[str],
    panels: Sequence[Panel],
    scores: Sequence[int],
    places: Sequence[int],
    winners: Sequence[int],
    teams: Sequence[str] = (),
) -> tuple[ShownPlayer, ...]:
    written = [_writable(name, seat) for seat, name in enumerate(names)]
    shorts = [_shortened(name) for name in written]
    players = []
    for seat, panel in enumerate(panels):
        short = shorts[seat]
        if short != written[seat] and shorts.count(short) > 1:  # It has been shortened into somebody else's name.
            short = colour_name(ALL_SEATS[seat])
        purse = panel.purse or Purse(tr("Score"), scores[seat])
        place, tied = places[seat], places.count(places[seat]) > 1
        team = teams[seat] if teams else ""
        players.append(
            ShownPlayer(seat, written[seat], short, panel, purse, scores[seat], place, tied, seat in winners, team)
        )
    return tuple(players)


def sides_of(players: Sequence[ShownPlayer]) -> list[ShownPlayer]:
    """Each team once, under its own name, and everybody who plays alone. A team's best placed player stands for it."""
    sides: dict[str | int, ShownPlayer] = {}
    for player in sorted(players, key=lambda player: player.place):
        if player.team:
            name = _team_name(player.team, players)
            sides.setdefault(player.team, replace(player, name=name, short=SMALL.clip(name, SHORT_NAME)))
        else:
            sides[player.seat] = player
    return list(sides.values())


def spoken(names: Sequence[str], players: Sequence[ShownPlayer]) -> dict[str, str]:
    """What to write in a sentence for each name that is too long for one, or is in letters that the font lacks."""
    changed = [(name, player.short) for name, player in zip(names, players, strict=True) if name != player.short]
    teams = {player.team for player in players if not _can_be_written(player.team)}
    changed += [(team, _team_name(team, players)) for team in sorted(teams)]
    # One name may be the start of another, so the longest is replaced first.
    return dict(sorted(changed, key=lambda pair: -len(pair[0])))


def _ordinal(place: int) -> str:
    first_three = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    # Translators: A place in the standings, from 4th to 12th.
    return first_three.get(place) or tr("{place}th", place=place)


def _can_be_written(name: str) -> bool:
    return is_legible(name) or not any(map(str.isalnum, name))


def _writable(name: str, seat: int) -> str:
    return name if _can_be_written(name) else colour_name(ALL_SEATS[seat])


def _team_name(team: str, players: Sequence[ShownPlayer]) -> str:
    """A team whose letters the font lacks goes by its players' names."""
    return team if _can_be_written(team) else listed(player.short for player in players if player.team == team)


def _shortened(name: str) -> str:
    if SMALL.fits(name, SHORT_NAME):
        return name
    # Two players of one name are told apart by an ending such as "(red)".
    if ending := re.search(r" \(\w{1,8}\)$", name):
        return SMALL.clip(name[: ending.start()], SHORT_NAME - 24) + ending[0]
    first = re.split(r"[\s-]", name)[0]
    return first if len(first) > 2 and SMALL.fits(first, SHORT_NAME) else SMALL.clip(name, SHORT_NAME)
