"""What everybody is playing for, and why the winner has won."""

from engine.chicago_dry.position import LAST_ROUNDS, Position
from engine.chicago_dry.text import tr
from engine.views import Caption, listed


def goal(state: Position) -> Caption:
    winter, summer = LAST_ROUNDS
    text = tr(
        "Score the most points. Each district pays for the most drink after rounds {winter} and {summer}.",
        winter=winter,
        summer=summer,
    )
    return Caption(text, tr("Most points wins"))


def why_won(state: Position) -> str:
    """C7, CH11."""
    best = max(state.points)
    level = [seat for seat, points in enumerate(state.points) if points == best]
    if len(level) > 1:
        return _tie(state, level, best)
    [seat] = level
    winter, summer = (totals[seat] for totals in state.scored)
    characters = best - winter - summer - state.corrections[seat]
    figures = {"name": state.names[seat], "winter": winter, "summer": summer, "characters": characters}
    if characters:
        scored = tr("{name} scored {winter} in Winter, {summer} in Summer and {characters} from characters.", **figures)
    else:
        scored = tr("{name} scored {winter} in Winter and {summer} in Summer.", **figures)
    if state.corrections[seat]:
        change = f"{state.corrections[seat]:+}"
        scored += " " + tr("Corrections changed that by {points}.", points=change)
    return " ".join([scored, tr("The next best total is {points}.", points=sorted(state.points)[-2])])


def _tie(state: Position, level: list[int], best: int) -> str:
    held = listed(f"{state.names[seat]} {state.influence[state.city.centre][seat]}" for seat in level)
    figures = {"points": best, "centre": state.city.name(state.city.centre), "influence": held}
    if len(state.winners()) == len(level):
        return tr("It is a tie on {points}, and also in influence in {centre}: {influence}.", **figures)
    return tr("It is a tie on {points}, which goes to the most influence in {centre}: {influence}.", **figures)
