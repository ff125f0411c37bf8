"""The course of a game as its score sheet tells it, for the chart."""

from collections.abc import Sequence

from engine.score_pad import SheetRow
from web.table import Json


def running_scores(sheet: Sequence[SheetRow]) -> list[Json]:
    """The `round` and `scores` at the start and after each row. There are none while only one row has been played."""
    played = [row for row in sheet if row.round != 0]
    if len(played) < 2:
        return []
    scores, latest_round = [0] * len(sheet[0].changes), 0
    points: list[Json] = []
    if sheet[0].round in (None, 1):  # No row gives the scores that came before.
        points.append({"round": 0, "scores": scores})
    for row in sheet:
        scores = [score + change for score, change in zip(scores, row.changes, strict=True)]
        latest_round = row.round or latest_round
        points.append({"round": latest_round, "scores": scores})
    return points
