"""Tags that are no part of the game on the table, and what to say to whoever brought one."""

from collections.abc import Mapping
from typing import Final

from controller.catalogue import tr
from controller.play.games import Games
from controller.sensing.pieces import Move
from controller.sensing.tags import all_kit, kit
from engine import OFF_BOARD, IllegalAction
from engine.layout import Layout

PHONE_QUIET_SECONDS: Final = 3.0
"""A phone that is seen again within this time is the same phone, and is not told twice."""


def is_a_phone(uid: str, names: Mapping[str, str]) -> bool:
    """ISO 14443-3 keeps four-byte UIDs that start with 08 for random ones. One that is enrolled is taken as fixed."""
    return len(uid) == 8 and uid.startswith("08") and uid not in names


def refuse_a_phone(uid: str, names: Mapping[str, str]) -> None:
    if is_a_phone(uid, names):
        raise IllegalAction(tr("A phone or bank card cannot be a piece: its number changes each time"))


def of_other_games(resting: Mapping[str, str], names: Mapping[str, str], layout: Layout) -> list[Move]:
    """Guidance that takes other games' pieces off the pads on which they are `resting`."""
    foreign = [(names[uid], zone) for uid, zone in resting.items() if uid in names and names[uid] not in layout.piece]
    return [Move(name, zone, OFF_BOARD) for name, zone in foreign if name in all_kit() and not all_kit()[name].card]


def name_in_play(uid: str, names: Mapping[str, str], games: Games) -> str:
    """What the tag is enrolled as, if that can mean anything in the present game."""
    refuse_a_phone(uid, names)
    if uid not in names:
        raise IllegalAction(tr("Unknown tag {uid}. To enrol it, open Tags on a phone", uid=uid))
    name, layout = names[uid], games.playing().state.layout
    if name in layout.piece or name in kit(layout):
        return name
    if name in all_kit() and not all_kit()[name].card:
        raise IllegalAction(tr("{piece} is not in this game", piece=all_kit()[name].label))
    return name
