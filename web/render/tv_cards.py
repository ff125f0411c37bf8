"""What each player's card on the TV says. A TV cannot be scrolled, so a card holds only what fits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from engine.language import number
from engine.layout import Layout
from engine.views import spelt
from web.catalogue import tr
from web.render.formats import percent
from web.table import Json

PILL_LETTERS: Final = 2
"""What the padding round one thing in such a row takes."""
DETAILS_LETTERS: Final = 42
"""About how many fill the line under a name."""
ROWS: Final = {
    "inside": {1: 8, 2: 4, 3: 3, 4: 2, 5: 1, 6: 1},
    "beside": {1: 8, 2: 3, 3: 2, 4: 1, 5: 0, 6: 0},
    "bare": {1: 3, 2: 3, 3: 3, 4: 3, 5: 1, 6: 1},
    "scoring": {1: 3, 2: 3, 3: 2, 4: 2, 5: 1, 6: 1},
}
"""The rows that a card has under its name, by where the question is shown and by the number of players."""


class Room(NamedTuple):
    rows: int
    letters: int
    """About how many fill a row."""


@dataclass(frozen=True)
class Pill:
    """One small thing on a player's card."""

    text: str
    kind: str = "fact"
    """Or the hold on a place: "full", "part" or "lost"."""


@dataclass(frozen=True)
class PlayerCard:
    seat: int
    name: str
    amount: int | None
    """What the large figure counts up or down to."""
    figure: str
    aside: str
    about: str
    standing: str
    pills: list[Pill]


def cards(state: Json, layout: Layout, arrangement: str) -> Iterator[PlayerCard]:
    """A card for each player. A team that shares a score shares a card, which has the team's name."""
    own = {card.seat: card for card in _own_cards(state, layout, arrangement)}
    teams = state["view"].get("score_pad", {}).get("teams", [])
    team_of = {seat: team for team in teams for seat in team["seats"] if len(team["seats"]) > 1}
    for seat, card in own.items():
        if seat not in team_of:
            yield card
            continue
        members = [own[member] for member in own if member in team_of[seat]["seats"]]
        # A team stands where its best placed player does, since another may have left and be placed last.
        if card is members[0]:
            standings = {member.standing for member in members}
            standing = next(each for each in ("won", "asked", "", "out") if each in standings)
            names = ", ".join(f"{member.name} {_time_left(state, member.seat)}".strip() for member in members)
            yield replace(card, name=team_of[seat]["name"], about=names, standing=standing, pills=[])


def _time_left(state: Json, seat: int) -> str:
    if not state["clock"] or state["view"]["actor"] is None:
        return ""
    return state["clock"]["shown"][seat] or ""


def _own_cards(state: Json, layout: Layout, arrangement: str) -> Iterator[PlayerCard]:
    view = state["view"]
    players, over = len(view["seats"]), view["actor"] is None
    letters = 39 if (arrangement, players) == ("inside", 2) else 32 if arrangement == "scoring" else 50
    room = Room(ROWS[arrangement].get(players, 0), letters)
    has_turns = "score_pad" not in view or view["score_pad"]["turns"] or state["clock"]
    for seat in state["ranking"] if over else range(players):
        panel = view["seats"][seat]
        # While the game is on, what matters is what one can spend. At its end it is the score.
        purse = None if over else panel["purse"]
        figure = spelt(purse["amount"], purse["prefix"], purse["suffix"]) if purse else panel["score"]
        aside = ""
        if panel["forecast"] and not over:
            # Translators: on the TV, beside a score. Keep it short.
            aside = tr("+{points} if scored now", points=panel["forecast"])
        elif figure != panel["score"]:
            aside = tr("Worth {worth}", worth=panel["score"])
        place = "" if over else _place_of(seat, layout, view["placement"])
        time = _time_left(state, seat)
        bot = tr("bot") if state["seats"][seat]["bot"] else ""
        about = [time and tr("{time} left", time=time), panel["role"], bot]
        if not over and len(" · ".join(filter(None, [panel["nearest"], *about])) + aside) <= DETAILS_LETTERS:
            about.insert(0, panel["nearest"])
        if len(" · ".join(filter(None, [*about, place])) + aside) > DETAILS_LETTERS:
            place = ""  # The pawn on the board says where it is.
        facts = [
            f"{label} {value}"
            for label, value in panel["facts"]
            if not (purse and label == purse["label"]) and not (place and place in value)
        ]
        facts += [f"{label} {percent(share)}" for label, share in panel["progress"]]
        pills = _pills(seat, layout, view["zones"], facts, room)
        if over and arrangement == "scoring":
            pills = []  # The sheet shows how each score adds up.
        elif over:
            pills = [Pill(f"{label} {number(amount)}") for label, amount in panel["breakdown"] if amount]
            pills = pills[: _fitting(pills, Room(1, room.letters))]
        standing = "out" if panel["out"] else "asked" if seat == state["asked"] and has_turns else ""
        yield PlayerCard(
            seat,
            panel["name"],
            purse["amount"] if purse else None,
            figure,
            aside,
            " · ".join(filter(None, [*about, place])),
            "won" if seat in state["winners"] else standing,
            pills,
        )


def _place_of(seat: int, layout: Layout, placement: Mapping[str, Mapping[str, int]]) -> str:
    """The name of the place where a seat's pawn stands."""
    for zone, pieces in placement.items():
        if any(layout.piece[name].seat == seat and layout.piece[name].speaks for name in pieces):
            return layout.zone[zone].name
    return ""


def _pills(seat: int, layout: Layout, zones: Mapping[str, Json], facts: list[str], room: Room) -> list[Pill]:
    """The places that a seat holds, by name while there is room and else by number. Then as many facts as fit."""
    held = [(zone, zones[zone.id]["hold"]) for zone in layout.zones if zones.get(zone.id, {}).get("owner") == seat]
    places = [Pill(zone.name, hold) for zone, hold in held]
    others = [Pill(fact) for fact in facts]
    if _fitting(places + others[: room.rows - 1], room) < len(places + others[: room.rows - 1]):
        places = [Pill(zone.id if zone.id.isdigit() else zone.name, hold) for zone, hold in held]
    if (shown := _fitting(places, room)) < len(places):
        if shown <= 2:
            return places[:shown]
        # Translators: on the TV, after the places that a player holds. It has room for about eleven letters.
        return [*places[: shown - 2], Pill(tr("+{number} more", number=len(places[shown - 2 :])))]
    return (places + others)[: _fitting(places + others, room)]


def _fitting(pills: list[Pill], room: Room) -> int:
    """How many of them fit."""
    rows, left = room.rows, 0
    for count, pill in enumerate(pills):
        letters = len(pill.text) + PILL_LETTERS
        if letters > left:
            rows, left = rows - 1, room.letters
        if rows < 0:
            return count
        left -= letters
    return len(pills)
