"""Arranges the score sheet of a game in which people keep the score themselves, for the phone and the TV."""

from itertools import groupby
from typing import NamedTuple

from engine.views import spelt
from web.catalogue import tr, tr_in
from web.table import Json


class Block(NamedTuple):
    """Rows that belong together: one round, the start, or what is worked out over the whole game."""

    key: str
    heading: str
    rows: list[Json]


def blocks_of(pad: Json) -> list[Block]:
    """A round of one row needs no heading, because that row is labelled with the round's number."""
    if not pad["grid"]:  # A game may give only what each row adds to the scores.
        return [Block("rows", "", [_fixed_row(row) for row in pad["sheet"]])]
    blocks = []
    for number, group in groupby(pad["grid"], lambda row: row["round"]):
        rows = [{**row, "name": row["label"]} for row in group]
        if number is None:
            blocks.append(Block(rows[0]["kind"], "", rows))
        elif pad["kind"] == "categories":
            blocks.append(Block(str(number), "", rows))
        elif len(rows) == 1:
            name = tr("Round {number}", number=number)
            blocks.append(Block(str(number), "", [{**rows[0], "label": str(number), "name": name}]))
        else:
            # A formula takes no room until it has something to show.
            shown = [row for row in rows if row["kind"] == "entry" or any(cell["text"] for cell in row["cells"])]
            named = [{**row, "name": tr("{row}, round {number}", row=row["label"], number=number)} for row in shown]
            blocks.append(Block(str(number), tr("Round {number}", number=number), named))
    return blocks


def _fixed_row(row: Json) -> Json:
    cells = [{"value": change, "text": spelt(change, ""), "action": ""} for change in row["changes"]]
    return {"kind": "formula", "label": row["label"], "cells": cells, "round": None, "scores": True}


def totals_of(view: Json) -> list[tuple[str, list[str]]]:
    """The foot of the sheet: what each player has scored and, where they share a score, what that is."""
    pad, seats = view["score_pad"], view["seats"]
    shared = [seat["score"] for seat in seats]
    own = pad["own_scores"] or view["scores"]
    if not pad["teams"] and own == view["scores"]:
        return [(tr("Total"), shared)]
    totals = [spelt_score(seat, score) for seat, score in zip(seats, own, strict=True)]
    return [
        (tr("Total"), totals),
        (tr("Team") if pad["teams"] else tr_in("the score that all players share", "All"), shared),
    ]


def spelt_score(panel: Json, score: int) -> str:
    """A score, written as this player's own is."""
    purse = panel["purse"] or {"prefix": "", "suffix": ""}
    return spelt(score, purse["prefix"], purse["suffix"])


def stepped_counters(pad: Json) -> list[Json]:
    """The counters that need more than the sheet's cells: those with steps or payments."""
    return [counter for counter in pad["counters"] if counter["steps"] or counter["payable"] or not pad["grid"]]
