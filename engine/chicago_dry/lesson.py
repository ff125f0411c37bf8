"""The lesson for a first game."""

from typing import Final, cast

from engine.chicago_dry.board import characters
from engine.chicago_dry.board.drinks import FIRST_BOTTLES, INFLUENCE
from engine.chicago_dry.position import LAST_ROUNDS, SUMMER, WINTER, Position
from engine.chicago_dry.rules import scoring
from engine.chicago_dry.text import tr_open
from engine.game import Setup
from engine.lesson import Lesson, Page, Picture, example

# One game, between Red and Blue, who both deliver to the West Side.
_TILES: Final = "tile t1, tile t2, tile t3, tile t12, tile t5, tile t6, tile t7, tile t10, tile t4"
_PLACED: Final = f"{_TILES}, order red, order blue, truck old-town, truck little-italy"
_BLUE_HAS_PLAYED: Final = f"{_PLACED}, pick mayor, pick queen, truck west-side, drop bottle, drop bottle, pass, pass"
_DELIVERED: Final = (
    f"{_BLUE_HAS_PLAYED}, truck west-side, drop barrel, drop bottle, move red bottle west-side goose-island"
)


def lesson(setup: Setup) -> Lesson:
    def picture(actions: str, caption: str, *lit: str, arrow: tuple[str, str] | None = None) -> Picture:
        return Picture(example(setup.game, actions), caption, lit, arrow=arrow)

    powers = _powers(setup.options["sides"])
    scored = tr_open(
        "Districts pay after round {winter_ends}, and with new numbers after round {summer_ends}, the last. Most "
        "influence takes a district's first number, and the runner-up its second."
    )
    pages = (
        Page(
            tr_open("The goal"),
            tr_open(
                "You are a bootlegger, delivering drinks to the city's districts. At the end of Winter and of "
                "Summer, each district pays points to those with the most drink there. Most points wins."
            ),
            picture(
                _DELIVERED, tr_open("Red leads in {district}. The numbers under its name are its points."), "west-side"
            ),
        ),
        Page(
            tr_open("A round"),
            tr_open(
                "Everybody picks a different character. Then you take turns, lowest character number first. "
                "On your turn, use your character's power and make one delivery, in either order."
            ),
            picture(
                _PLACED,
                tr_open("To begin, everybody places a truck and {bottles} bottles."),
                "old-town",
                "little-italy",
            ),
        ),
        Page(
            tr_open("A delivery"),
            tr_open(
                "Drive your truck to a neighbouring district, and drop two drinks. You may forward one of them "
                "a district further. Drinks give influence: a bottle {bottle}, a carboy {carboy} and a barrel {barrel}."
            ),
            picture(
                _DELIVERED,
                tr_open("Red drove to {district}, dropped a barrel, and forwarded a bottle."),
                "west-side",
                "goose-island",
                arrow=("old-town", "west-side"),
            ),
        ),
        Page(
            tr_open("What stops you"),
            tr_open(
                "Trucks and drinks cannot cross the striped barriers, which stay all game. The district with "
                "the Police is closed: no truck drives in, and no drink goes in or out."
            ),
            picture(_PLACED, tr_open("The Police have closed {closed}."), "loop"),
        ),
        Page(
            tr_open("Characters who act early"),
            " ".join(powers[:3]),
            picture(_PLACED, tr_open("Whoever picks a character moves its token."), "loop", "levee"),
        ),
        Page(
            tr_open("Characters who act late"),
            " ".join([*powers[3:], tr_open("Whoever acts first in one round picks first in the next.")]),
            picture(_PLACED, tr_open("The Jazzman's token starts here."), "goose-island"),
        ),
        Page(
            tr_open("How it ends"),
            " ".join([scored, _ties(setup.options["ties"]), tr_open("Most points wins.")]),
            picture(_DELIVERED, tr_open("{district} would pay Red {first} and Blue {second}."), "west-side"),
        ),
    )
    move = picture(
        _BLUE_HAS_PLAYED, tr_open("The table keeps the score."), "west-side", arrow=("little-italy", "west-side")
    )
    on_pads = tr_open("Set each piece on its district's drop spot, where it is sensed, then slide it aside.")
    return Lesson(pages, move, _figures(setup), on_pads, throws_dice=False)


def _powers(sides: str) -> list[str]:
    """A sentence for each character in play, from the lowest number up."""
    by_title = {
        "Police A": tr_open("The Police move, and lower a district's points."),
        "Police B": tr_open("The Police move, and fine their district's leader {police_prize} points."),
        "Thug": tr_open("The Thug moves, and pushes up to {thug_moves} rival drinks out of his district."),
        "Paperboy": tr_open("The Paperboy moves, and pulls up to {paperboy_moves} drinks into his district."),
        "Queen A": tr_open("The Queen sends up to {queen_moves} of your drinks across the city."),
        "Queen B": tr_open("The Queen moves your drinks up to {queen_moves} steps in all."),
        "Jazzman A": tr_open("The Jazzman moves, and raises a district's points."),
        "Jazzman B": tr_open("The Jazzman moves, and pays his district's leader {jazzman_prize} points."),
        "Mayor": tr_open("The Mayor scores {mayor_wage} point, and delivers past barriers and the Police."),
        "Driver": tr_open("The Driver scores {driver_wage} point, and can drive further."),
    }
    return [by_title[character.title] for character in characters.cast(sides).values()]


def _ties(option: str) -> str:
    return tr_open("Ties take the lower number.") if option == "lower" else tr_open("Ties take the higher number.")


def _figures(setup: Setup) -> dict[str, object]:
    shown = cast(Position, example(setup.game, _DELIVERED))
    first, second = scoring.payout(shown, "west-side")
    figures: dict[str, object] = {
        **INFLUENCE,
        "bottles": FIRST_BOTTLES,
        "winter_ends": LAST_ROUNDS[WINTER],
        "summer_ends": LAST_ROUNDS[SUMMER],
        "district": shown.city.name("west-side"),
        "closed": shown.city.name(shown.tokens["police"]),
        "first": first,
        "second": second,
    }
    for name, character in characters.cast(setup.options["sides"]).items():
        figures[f"{name}_moves"] = character.moves
        figures[f"{name}_prize"] = abs(character.prize)
        figures[f"{name}_wage"] = character.wage
    return figures
