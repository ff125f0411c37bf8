"""A position, or any other value of the engine, as data that is ready for JSON."""

from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Any

from engine.actions import CHANCE
from engine.language import translated
from engine.layout import ALL_SEATS
from engine.score_pad import pad_view

if TYPE_CHECKING:
    from engine.state import State


def view_of(state: "State", seat: int | None) -> dict[str, Any]:
    """What `State.view` returns."""
    view: dict[str, Any] = {
        "game": state.setup.game.name,
        "seat": seat,
        "actor": "chance" if state.actor == CHANCE else state.actor,
        "asked": state.asked(),
        "round": state.round,
        "stage": state.stage(),
        "prompt": state.prompt().text,
        "scores": state.scores(),
        "winners": state.winners(),
        "ending": translated(state.ending()) if state.actor is None else None,
        "why_won": state.why_won() if state.actor is None else "",
        "goal": plain(state.goal()),
        "corrected": state.corrected,
        "seats": [
            {"name": name, "colour": ALL_SEATS[index], **plain(state.panel(index))}
            for index, name in enumerate(state.names)
        ],
        "placement": state.placement(),
        "zones": plain(dict(state.zones())),
    }
    if pad := state.score_pad():
        view["score_pad"] = plain(pad_view(state, pad))
    return view


def plain(value: Any) -> Any:
    """The value as it would come back from JSON: objects for dataclasses, lists for tuples, plain text for actions."""
    if isinstance(value, str):
        return str(value)
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
