"""What each choice does, in the few words that go on its button."""

from engine.actions import Action
from engine.chicago_dry.board.drinks import INFLUENCE
from engine.chicago_dry.position import Position
from engine.chicago_dry.rules import scoring
from engine.chicago_dry.text import cards, tr, words
from engine.views import Caption


def caption(state: Position, choice: Action) -> Caption | None:
    match choice.verb, *choice.args:
        case "pick", character:
            return cards.power_caption(state.cast[character], state.piles.get(character, 0))
        case "truck", district:
            points = scoring.place_points(state, district)
            short = ", ".join(_briefly(rank, paid) for rank, paid in enumerate(points, 1))
            return Caption(tr("Pays {places}", places=words.by_rank(points)), short)
        case "drop", kind:
            text = tr("Adds {influence} influence", influence=INFLUENCE[kind])
            return Caption(text, text)
    return None


def _briefly(rank: int, points: int) -> str:
    if rank == 1:
        # Translators: These are joined on one row of a display: "1st gets 5, 2nd 3, 3rd 1".
        return tr("1st gets {points}", points=points)
    if rank == 2:
        return tr("2nd {points}", points=points)
    if rank == 3:
        return tr("3rd {points}", points=points)
    return tr("4th {points}", points=points)
