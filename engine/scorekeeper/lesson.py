"""The lesson for a first evening with the scorekeeper. The game itself is the players' own, so it is not taught."""

from typing import Final

from engine.game import Setup
from engine.lesson import Lesson, Page, Picture, example
from engine.scorekeeper.text import tr_open

_SCORED: Final = "score 1 red points 7"
_BOTH_SCORED: Final = f"{_SCORED}, score 1 blue points 12"


def lesson(setup: Setup) -> Lesson:
    scored, both = example(setup.game, _SCORED), example(setup.game, _BOTH_SCORED)
    pages = (
        Page(
            tr_open("The goal"),
            tr_open(
                "Play any game that you own, by its own rules. The table keeps the score, shows everybody who leads, "
                "and remembers who won."
            ),
            Picture(both, tr_open("Blue leads by {lead}."), seat=1),
        ),
        Page(
            tr_open("Scoring"),
            tr_open(
                "Whenever somebody scores, choose that player and enter the number. Anybody may do it, for anybody. A "
                "mistake can be undone, or mended on the score sheet."
            ),
            Picture(scored, tr_open("Red has scored {points}."), seat=0),
        ),
        Page(
            tr_open("How it ends"),
            tr_open(
                "Some games end by themselves, at a target or after their last round. Otherwise, tell the table when "
                "you have finished. It names the winner, and keeps the result in the league."
            ),
            Picture(both, tr_open("Blue would win now."), seat=1),
        ),
    )
    red, blue = both.scores()
    move = Picture(scored, tr_open("The table does the sums."), seat=0)
    return Lesson(pages, move, {"points": red, "lead": blue - red}, throws_dice=False)
