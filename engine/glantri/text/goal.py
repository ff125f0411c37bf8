"""The three ways to win, how near each thief is to them, and why the winner has won."""

from typing import Final

from engine.glantri.position import Position
from engine.glantri.position.holdings import Thief
from engine.glantri.rules import endings, immortality, moskva, territory
from engine.glantri.text import tr, tr_later, words
from engine.views import Caption, listed

ENDINGS: Final[dict[endings.Ending, str]] = {
    "Murder": tr_later("Murder"),
    "Power": tr_later("Power"),
    "Greed": tr_later("Greed"),
    "Sole survivor": tr_later("Sole survivor"),
    "Round limit": tr_later("Round limit"),
}
"""A result is stored with its ending in English, and whoever shows that translates it."""


def goal(game: Position) -> Caption:
    text = tr(
        "Murder: own {colours} whole colours and beat Moskva on square {office}. "
        "Power: brew {components} components. Greed: have {fund}.",
        colours=moskva.colours_for_chief(game),
        office=game.city.koranov,
        components=len(game.city.components),
        fund=game.greed_at,
    )
    return Caption(text, tr("Win by Murder, Power or Greed"))


def nearest_way(game: Position, thief: Thief) -> str:
    """The way to win that a thief has got furthest along, as in "Power 3/4"."""
    colours, needed = territory.colours_held(game, thief) if thief.member else 0, moskva.colours_for_chief(game)
    components = len(game.city.components)
    gathered = components - len(immortality.missing(game, thief))
    percent = max(0, 100 * endings.campaign_fund(game, thief) // game.greed_at)
    murder, power, greed = min(1, colours / needed), gathered / components, percent / 100
    if murder >= max(power, greed):
        return tr("Murder {held}/{needed}", held=min(colours, needed), needed=needed)
    if power >= greed:
        return tr("Power {held}/{needed}", held=gathered, needed=components)
    return tr("Greed {percent}%", percent=percent)


def why_won(game: Position) -> str:
    over = game.question
    assert isinstance(over, endings.Over)
    scores, sentences = game.scores(), [_deed(game, over)]
    if scores[over.seat] < max(scores):  # The scoreboard shows somebody else ahead.
        sentences.append(tr("Worth does not count."))
    return " ".join(sentences)


def _deed(game: Position, over: endings.Over) -> str:
    name, thief = game.names[over.seat], game.thieves[over.seat]
    match over.ending:
        case "Murder":
            return tr(
                "{name} became a Chief with {colours} whole colours, and beat Moskva by {margin} at {office}.",
                name=name,
                colours=territory.colours_held(game, thief),
                margin=over.throw,
                office=words.place(game, game.city.koranov),
            )
        case "Power":
            return tr(
                "{name} brewed {components}, needed {needed} or more, and rolled {roll}.",
                name=name,
                components=listed(card.label for card in game.city.components),
                needed=immortality.LOWEST_SUCCESS,
                roll=over.throw,
            )
        case "Greed":
            return _campaign(game, name, thief)
        case "Sole survivor":
            return tr("Every other thief owed more than they could raise, and is out.")
    if len(over.winners) > 1:
        return tr(
            "Nobody won outright by round {round}, so cash and territory decide. Nothing breaks a tie.",
            round=game.round,
        )
    return tr(
        "Nobody won outright by round {round}, so cash and territory decide. The next best is worth {worth}.",
        round=game.round,
        worth=sorted(game.scores()[seat] for seat in game.playing())[-2],
    )


def _campaign(game: Position, name: str, thief: Thief) -> str:
    fund = endings.campaign_fund(game, thief)
    if fund < thief.cash:
        return tr(
            "It takes {needed} to run for mayor. {name} has {cash}, or {fund} after debts.",
            needed=game.greed_at,
            name=name,
            cash=thief.cash,
            fund=fund,
        )
    return tr(
        "It takes {needed} to run for mayor, and {name} has {cash} in cash.", needed=game.greed_at, name=name, cash=fund
    )
