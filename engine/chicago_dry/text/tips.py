"""What a newcomer is told about each thing when it first comes up."""

from collections.abc import Iterator

from engine.chicago_dry.board.drinks import INFLUENCE
from engine.chicago_dry.layout import places_text
from engine.chicago_dry.position import LAST_ROUNDS, SUMMER, WINTER, Position
from engine.chicago_dry.rules import scoring
from engine.chicago_dry.text import tr, words
from engine.views import Tip


def tips(state: Position) -> Iterator[Tip]:
    if tip := _on_step(state):
        yield tip
    if state.round == LAST_ROUNDS[WINTER]:
        text = tr("Winter is scored after this round: every district pays its points, by who has most influence there.")
        yield Tip("scoring", text, "C7")
    if state.season == SUMMER:
        text = tr(
            "Your drinks stay for Summer, but the tiles pay new sums. They score after round {round}.",
            round=LAST_ROUNDS[SUMMER],
        )
        yield Tip("summer", text, "CH10")
    if state.barriers is not None:  # They are raised once every tile has been drawn.
        yield _tiles(state)
    if state.step in ("turn", "truck", "forward", "token"):
        text = tr("Trucks and drinks cannot cross a barrier, or enter the district where the Police stand.")
        yield Tip("barriers", text, "C12")
    if state.step == "pick" and state.piles:
        text = tr("The number in brackets changes what a district pays. It grows until somebody picks that character.")
        yield Tip("piles", text, "C8")
    if any(len(scoring.leaders(influence)) > 1 for influence in state.influence.values()):
        yield Tip("ties", _tie(state), "CH9")


def _on_step(state: Position) -> Tip | None:
    match state.step:
        case "place":
            text = tr("Most points wins. Each district pays points to those who have delivered the most drink there.")
            return Tip("goal", text, "C7")
        case "pick":
            text = tr("Each round you pick a character and use its power. The lowest number takes its turn first.")
            return Tip("characters", text, "C9")
        case "turn":
            text = tr("A turn has two halves, in either order: use your character, and deliver by truck.")
            return Tip("turn", text, "C10")
        case "truck":
            text = tr("To deliver, drive your truck to a district next door. You then drop two drinks.")
            return Tip("delivery", text, "C11")
        case "drop":
            text = tr(
                "Your drinks in a district are your influence there: a bottle is {bottle}, a carboy {carboy}, "
                "a barrel {barrel}.",
                **INFLUENCE,
            )
            return Tip("influence", text, "C4")
        case "forward":
            text = tr("You may send one of the two drinks that you dropped on to a district next door.")
            return Tip("forward", text, "C11")
        case "modifiers":
            text = tr("A + or - changes what every place in that district pays, for the rest of the game.")
            return Tip("modifiers", text, "CH8")
    return None


def _tiles(state: Position) -> Tip:
    district = state.trucks.get(state.seat, state.city.centre)
    places = state.tiles[district].places[state.season]
    text = tr(
        "A tile marked {numbers} pays {places}, ranked by influence in its district.",
        numbers=places_text(places),
        places=words.by_rank(places),
    )
    return Tip("tiles", text, "CH8")


def _tie(state: Position) -> str:
    if state.setup.options["ties"] == "lower":
        return tr("Players who tie in a district all take the lower place: two tied for first both score second.")
    return tr("Players who tie in a district all take the higher place: two tied for first both score first.")
