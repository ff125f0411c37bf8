"""The lesson for a first game."""

from typing import Final, cast

from engine.game import Setup
from engine.harlan_roulette.board import Ring
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr_open
from engine.lesson import Lesson, Page, Picture, example
from engine.views import spelt

# One game, in which Red is a Criminal and Blue a Marshal.
_START: Final = "die 6, die 2"
_LANDED: Final = f"{_START}, die 3"
_CAUGHT: Final = f"{_LANDED}, rob, die 2"
_PROTECTING: Final = f"{_LANDED}, protection, die 4, protection"
_CHALLENGING: Final = f"{_PROTECTING}, die 6, pass, adjust blue-pawn 19, die 4"
_LATE: Final = f"{_PROTECTING}, adjust owner 27 red bought, adjust owner 33 red protected, adjust owner 12 blue bought"


def lesson(setup: Setup) -> Lesson:
    def picture(actions: str, caption: str, *lit: str, arrow: tuple[str, str] | None = None) -> Picture:
        return Picture(example(setup.game, actions), caption, lit, arrow=arrow)

    ending = tr_open(
        "The game ends after round {rounds}. Your score is your cash, the price of each business that you bought, "
        "and {protected_worth} for each that you protect."
    )
    if setup.options["repo_payment"] == "always":
        repo = tr_open("A Criminal who loses a business pays {repo}, or is out.")
    else:
        repo = tr_open("A Criminal who loses a bought business pays {repo}, or is out.")
    pages = (
        Page(
            tr_open("The goal"),
            tr_open(
                "Get rich. You are a Criminal or a Marshal, and start with {cash}. Take over the town's businesses, "
                "and drive the other side out of theirs. The richest player wins alone."
            ),
            picture(_START, tr_open("Red, a Criminal, and Blue, a Marshal, start at their bases."), "20", "0"),
        ),
        Page(
            tr_open("Your turn"),
            tr_open(
                "A turn is called a go. Throw, and move clockwise. If you land on a business, you may do one thing "
                "there: protect it, buy it, rob it or fight for it. Nobody pays rent."
            ),
            picture(_LANDED, tr_open("Red has landed on a business that nobody holds."), "23", arrow=("20", "23")),
        ),
        Page(
            tr_open("Protect or buy"),
            tr_open(
                "Protecting an unheld business takes {crew} helpers at {helper} each, and pays you {protected_income} "
                "every {payday} goes. Buying one costs {price}, and pays {bought_income}. You may never spend your "
                "last dollar."
            ),
            picture(
                _PROTECTING,
                tr_open("Both protect a business. Red's helpers are called crew, and Blue's deputies."),
                "23",
                "4",
            ),
        ),
        Page(
            tr_open("Criminals can rob"),
            tr_open(
                "A Criminal may rob a business by throwing one die. A {lowest_robbery} or more takes {least_loot} to "
                "{most_loot}. Anything less means prison, and a missed go. A Marshal's bought business, a safe house, "
                "cannot be robbed."
            ),
            picture(_CAUGHT, tr_open("Red is caught, and jailed in {prison}."), "23", "10", arrow=("23", "10")),
        ),
        Page(
            tr_open("Fight for a business"),
            tr_open(
                "On the other side's business, a Marshal may try a repo, and a Criminal with {crew} helpers a turf "
                "war. The higher die wins. A beaten holder loses the business. Any loser misses at least one go."
            ),
            picture(_CHALLENGING, tr_open("Blue can try a repo on Red's business."), "23"),
        ),
        Page(
            tr_open("How it ends"),
            f"{ending} {repo}",
            picture(_LATE, tr_open("Red holds these businesses."), "23", "27", "33"),
        ),
    )
    move = picture(_LANDED, tr_open("The table keeps the money and the rules."), "23", arrow=("20", "23"))
    return Lesson(pages, move, _figures(setup), tr_open("Move your pawn by hand: the board senses it."))


def _figures(setup: Setup) -> dict[str, object]:
    pictured = cast(Position, example(setup.game, _START))
    prices = [price for price in cast(Ring, setup.board).prices if price]
    sums = {
        "cash": terms.STARTING_CASH,
        "helper": terms.HELPER_PRICE,
        "protected_income": terms.PROTECTED_INCOME,
        "bought_income": terms.BOUGHT_INCOME,
        "protected_worth": terms.PROTECTED_WORTH,
        "least_loot": min(terms.ROBBERY_TAKE.values()),
        "most_loot": max(terms.ROBBERY_TAKE.values()),
        "repo": terms.REPO_PAYMENT,
    }
    return {
        **{name: spelt(amount, "$") for name, amount in sums.items()},
        "price": "–".join(spelt(price, "$") for price in sorted({min(prices), max(prices)})),
        "crew": terms.CREW,
        "prison": pictured.place(pictured.board.prison),
        "payday": terms.PAYDAY_EVERY,
        "lowest_robbery": min(terms.ROBBERY_TAKE),
        "rounds": setup.options["rounds"],
    }
