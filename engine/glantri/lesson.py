"""The lesson for a first game."""

from typing import Final, cast

from engine.game import Setup
from engine.glantri.position import Position
from engine.glantri.position.holdings import STARTING_CASH
from engine.glantri.rules import fellowship, immortality, moskva
from engine.glantri.text import tr_open
from engine.lesson import Lesson, Page, Picture, example

# One game, between Red and Blue.
_START: Final = "die 6, die 5, die 1, die 2, start 20, start 0"
_LANDED: Final = f"{_START}, roll, die 2, die 4"
_OWNING: Final = f"{_LANDED}, buy, adjust owner 27 red, adjust owner 38 blue"
_VISITING: Final = f"{_OWNING}, adjust blue-pawn 22, roll, die 1, die 3"
_RAIDED: Final = f"{_OWNING}, roll, die 3, die 5, buy, die 3, die 5"
_CHIEF: Final = f"{_RAIDED}, adjust owner 21 red, adjust owner 23 red"


def lesson(setup: Setup) -> Lesson:
    def picture(actions: str, caption: str, *lit: str, arrow: tuple[str, str] | None = None) -> Picture:
        return Picture(example(setup.game, actions), caption, lit, arrow=arrow)

    murder = tr_open(
        "Murder: own {colours} whole colours ({more_colours} with {crowd} or more players) to become a Chief, then "
        "land on Moskva's office and win the duel."
    )
    greed = tr_open("Greed: hold {fund} in cash.")
    if setup.options["greed_count"] == "net":
        greed = tr_open("Greed: hold {fund} in cash, after debts.")
    limit = (
        tr_open("After round {rounds}, the richest wins.")
        if setup.options["rounds"]
        else tr_open("There is no round limit.")
    )
    pages = (
        Page(
            tr_open("The goal"),
            tr_open(
                "You are a thief with {cash} in cash. There are three ways to win, and the first to manage one wins at "
                "once. Greed: gather {fund}. Murder: beat Moskva, the detective. Power: brew a potion of immortality. "
                "Bankrupt thieves are out."
            ),
            picture(_START, tr_open("Moskva starts at her office."), "30"),
        ),
        Page(
            tr_open("Your turn"),
            tr_open(
                "Roll and move clockwise. A double earns another turn, and passing {platz} pays {income}. Coloured "
                "squares are territory: you may buy one that nobody owns. Help explains the other squares."
            ),
            picture(_LANDED, tr_open("Red has landed on territory, and may buy it."), "26", arrow=("20", "26")),
        ),
        Page(
            tr_open("Fees and duels"),
            tr_open(
                "Visitors to your territory owe you its fee, doubled if you own its whole colour. Or confront them, to "
                "trade or duel for money. The higher die wins; whole colours and home ground add to yours."
            ),
            picture(_VISITING, tr_open("Blue visits Red, who owns this whole colour."), "26", "27"),
        ),
        Page(
            tr_open("Moskva, the detective"),
            tr_open(
                "Moskva moves after every round. Territory that she lands on is raided, and earns nothing until you "
                "reclaim it. Meet her and you must duel, risking territory or prison, or sell out another thief to "
                "her."
            ),
            picture(_RAIDED, tr_open("Moskva has raided Blue's territory."), "38", arrow=("30", "38")),
        ),
        Page(
            tr_open("The Fellowship"),
            tr_open(
                "You are a Member of the Fellowship, the thieves' guild, which lends up to {loan}. You can also pledge "
                "territory for half its value, and buy it back. Sell out {sell_outs} times, and the Fellowship expels "
                "you."
            ),
            picture(_RAIDED, tr_open("Loans grow by {interest}% whenever you pass this square."), "0"),
        ),
        Page(
            tr_open("Winning by Power"),
            tr_open(
                "Collect the {components} magic components, from Fate cards, the Haunted House and the Citadel. Brew "
                "them at the Radiance or the School of Magic, and roll {brew} or more. You win, however poor you are."
            ),
            picture(_START, tr_open("The components and the cauldrons are here."), "3", "15", "25", "29", "35"),
        ),
        Page(
            tr_open("Other ways to end"),
            f"{murder} {greed} {limit}",
            picture(_CHIEF, tr_open("Red is a Chief."), "21", "23", "26", "27", "30"),
        ),
    )
    move = picture(_LANDED, tr_open("The table keeps the money, and plays Moskva."), "26", arrow=("20", "26"))
    return Lesson(pages, move, _figures(setup), tr_open("Move your pawn and Moskva by hand: the board senses them."))


def _figures(setup: Setup) -> dict[str, object]:
    game = cast(Position, setup.start())
    colours = {
        players: moskva.colours_for_chief(cast(Position, example(setup.game, "", players)))
        for players in setup.game.players
    }
    return {
        "cash": STARTING_CASH,
        "fund": setup.options["campaign_fund"],
        "platz": game.city.squares[0].label,
        "income": fellowship.INCOME,
        "loan": setup.options["loan_cap"],
        "interest": fellowship.INTEREST_PERCENT,
        "sell_outs": fellowship.SELL_OUTS_TO_EXPEL,
        "components": len(game.city.components),
        "brew": immortality.LOWEST_SUCCESS,
        "colours": min(colours.values()),
        "more_colours": max(colours.values()),
        "crowd": max(colours, key=colours.__getitem__),
        "rounds": setup.options["rounds"],
    }
