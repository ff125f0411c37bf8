"""Handing a seat to a bot, and taking it back."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, back_item, confirm, offer, pick
from controller.console.menus.new_game import played_by
from controller.intents import SeatBot
from controller.play.match import Match
from engine.bots import bot_title


def seat_items(match: Match | None) -> list[Item]:
    """The way into these menus, in a game whose seats can change hands."""
    if match is None or match.standing.finished or not (match.setup.game.offers_bots or any(match.seating.bots)):
        return []
    return [Item(tr("Bots"), partial(_seats, match))]


def _seats(match: Match) -> Menu:
    seats, players = [], played_by()
    for seat, (name, bot) in enumerate(zip(match.setup.names, match.seating.bots, strict=True)):
        choices = partial(pick, name, list(players.items()), bot, partial(_hand_over, match, seat))
        seats.append(Item(f"{name}: {players.get(bot, bot)}", choices))
    return Menu(tr("Who plays each seat?"), [back_item(), *seats])


def _hand_over(match: Match, seat: int, bot: str | None) -> Menu | SeatBot:
    """A bot starts spending the player's money within seconds, so that is asked first. Taking a seat back is not."""
    if bot is None or bot == match.seating.bots[seat]:
        return SeatBot(seat, bot)
    text = tr("{bot} makes all of {name}'s moves from now on.", bot=bot_title(bot), name=match.setup.names[seat])
    return confirm(tr("Hand over the seat?"), text, tr("Leave it"), offer(tr("Hand it over"), SeatBot(seat, bot)))
