"""The options that the house rulings leave to the players."""

from collections.abc import Sequence
from itertools import product

from engine.colours import colour_name
from engine.game import Recommendation
from engine.harlan_roulette.text import tr, tr_n
from engine.layout import SEATS
from engine.options import MOST_ROUNDS, Option, whole_number


def options(players: int) -> Sequence[Option]:
    """HH1: only a game of three has a lone side."""
    return (*_common(players), _lone_wage()) if players == 3 else _common(players)


def recommend(players: int) -> Recommendation | None:
    """docs/bots.md has the figures."""
    if players != 3:
        return None
    return Recommendation(
        {"lone_wage": 45}, tr("Without a wage, the player who is alone wins about one game in eight.")
    )


def _common(players: int) -> Sequence[Option]:
    return (
        _sides(players),
        Option(
            "rounds",
            tr("Rounds"),
            tr("How many goes everyone gets, unless the game is called or a side is knocked out first."),
            40,
            tuple((rounds, tr_n("{count} round", "{count} rounds", rounds)) for rounds in (10, 20, 30, 40, 60)),
            whole_number(1, MOST_ROUNDS),
            "number",
        ),
        Option(
            "move_dice",
            tr("Dice to move"),
            tr("Doubles mean nothing."),
            1,
            ((1, tr("One die")), (2, tr("Two dice"))),
            rare=True,
        ),
        Option(
            "repo_payment",
            tr("Repo's $500"),
            tr("Which businesses cost a Criminal $500 when repossessed. Always favours the Marshals heavily."),
            "bought",
            (("bought", tr("If it was bought")), ("always", tr("Always"))),
            rare=True,
        ),
    )


def _lone_wage() -> Option:
    return Option(
        "lone_wage",
        tr("Wage for the lone side"),
        tr("Whoever is alone against two is paid this by the bank as each of their goes starts."),
        0,
        ((0, tr("None")), *((wage, tr("${wage} a go", wage=wage)) for wage in (25, 45, 60))),
        whole_number(0, 1_000),
        "number",
    )


def _sides(players: int) -> Option:
    """H1, HH1: the sides are as even as they can be."""
    splits = [
        list(sides)
        for sides in product(("criminal", "marshal"), repeat=players)
        if abs(sides.count("criminal") - sides.count("marshal")) <= 1
    ]
    alternating = ["marshal" if seat % 2 else "criminal" for seat in range(players)]

    def label(sides: list[str]) -> str:
        criminals = [colour_name(SEATS[seat]) for seat, side in enumerate(sides) if side == "criminal"]
        return tr_n("{seats}: Criminal", "{seats}: Criminals", len(criminals), seats=", ".join(criminals))

    def parse(value: object) -> list[str]:
        given = value.split(",") if isinstance(value, str) else value
        if isinstance(given, list | tuple) and (sides := [str(side).strip().casefold() for side in given]) in splits:
            return sides
        example = ",".join(alternating)
        raise ValueError(
            tr("a side for each of the {seats} seats, split as evenly as {example}", seats=players, example=example)
        )

    choices = tuple((sides, label(sides)) for sides in splits)
    return Option(
        "sides", tr("Sides"), tr("Who plays a Criminal. The others are Marshals."), alternating, choices, parse
    )
