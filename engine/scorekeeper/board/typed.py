"""Makes a preset's data from what a guest types, with no file."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from engine.datafile import invisible_in
from engine.errors import SetupError, quoted, suggest
from engine.names import name_key
from engine.score_pad import WAYS_TO_WIN, TypedSheet
from engine.scorekeeper.board.file import LONGEST_LABEL, MOST_COUNTERS
from engine.scorekeeper.board.preset import ONLY_CATEGORY, Preset, numbered_ids
from engine.scorekeeper.text import tr


def typed_preset(typed: TypedSheet) -> dict[str, Any]:
    """The data of a preset's file, or `SetupError` in a guest's words."""
    title = _checked(typed.title, tr("The title"))
    if not title:
        raise SetupError(tr("Say what you are playing"))
    if not isinstance(typed.wins, str) or typed.wins not in WAYS_TO_WIN:
        advice = suggest(str(typed.wins), WAYS_TO_WIN)
        raise SetupError(tr("{way} is not a way to win. {advice}", way=quoted(typed.wins), advice=advice))
    labels = _labels(typed.categories)
    counters = [
        {"id": name, "label": label, "steps": []}
        for name, label in zip(numbered_ids(len(labels)), labels or [ONLY_CATEGORY], strict=True)
    ]
    data: dict[str, Any] = {"name": title, "wins": typed.wins, "turns": False, "counters": counters}
    if len(labels) > 1:
        data["total"] = True
        if not typed.in_rounds:
            data["rounds"] = 1
    return data


def typed_sheet(preset: Preset) -> TypedSheet:
    """What was typed to make this preset, so that the table can offer it again."""
    labels = tuple(tally.written_label for tally in preset.tallies)
    in_rounds = len(labels) > 1 and preset.rounds != 1
    return TypedSheet(preset.name, () if labels == (ONLY_CATEGORY,) else labels, preset.wins, in_rounds)


def _checked(typed: object, what: str) -> str:
    """`what` is the subject of each refusal."""
    if not isinstance(typed, str):
        raise SetupError(tr("{what} must be text", what=what))
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(text) > LONGEST_LABEL:
        raise SetupError(
            tr(
                "{what} must be at most {most} characters, and {text} has {length}",
                what=what,
                most=LONGEST_LABEL,
                text=quoted(text),
                length=len(text),
            )
        )
    if stray := invisible_in(text):
        code = f"U+{ord(stray):04X}"
        raise SetupError(tr("{what} has an invisible character, {code}: retype it without", what=what, code=code))
    return text


def _labels(categories: Sequence[str]) -> list[str]:
    if not isinstance(categories, list | tuple):
        raise SetupError(tr("The categories must be a list"))
    labels = [label for each in categories if (label := _checked(each, tr("A category")))]
    if len(labels) > MOST_COUNTERS:
        raise SetupError(
            tr("A sheet has room for {most} categories, not {count}", most=MOST_COUNTERS, count=len(labels))
        )
    keys = [name_key(label) for label in labels]
    for label, key in zip(labels, keys, strict=True):
        if keys.count(key) > 1:
            raise SetupError(tr("The category {label} is there twice", label=quoted(label)))
    return labels
