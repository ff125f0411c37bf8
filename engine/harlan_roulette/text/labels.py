"""Each action in a player's words."""

from engine.actions import Action
from engine.harlan_roulette import notation
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr


def label(game: Position, action: Action) -> str:
    player = game.mover
    place, price, hiring = game.place(player.square), game.board.prices[player.square], player.crew_cost()
    match action:
        case notation.RECRUIT if player.criminal:
            return tr("Hire 1 crew member: ${price}", price=terms.HELPER_PRICE)
        case notation.RECRUIT:
            return tr("Hire 1 deputy: ${price}", price=terms.HELPER_PRICE)
        case notation.ROB:
            return tr("Rob {place}", place=place)
        case notation.PROTECTION if hiring:
            return tr("Protect {place}: ${price}", place=place, price=hiring)
        case notation.PROTECTION:
            return tr("Protect {place}", place=place)
        case notation.PURCHASE:
            return tr("Buy {place}: ${price}", place=place, price=price)
        case notation.SAFE_HOUSE:
            return tr("Safe house at {place}: ${price}", place=place, price=price)
        case notation.REPO:
            return tr("Repo {place} from {name}", place=place, name=_holder(game))
        case notation.TURF_WAR if hiring:
            return tr("Turf war with {name}: ${price}", name=_holder(game), price=hiring)
        case notation.TURF_WAR:
            return tr("Turf war with {name}", name=_holder(game))
        case notation.PAY_FINE:
            return tr("Pay the fine: ${fine}", fine=terms.FINE)
        case notation.CALL:
            return tr("Call the game: last round")
        case "pass":
            return tr("Stay in {place}", place=place) if game.phase == terms.RELEASE else tr("Pass")
    return tr("Rolled {face}", face=action.args[0])


def _holder(game: Position) -> str:
    return game.names[game.holdings[game.mover.square].seat]


def short_label(game: Position, action: Action) -> str:
    """A short label leaves out the business, because the question above it has the name."""
    player = game.mover
    hiring = player.crew_cost()
    match action:
        case notation.RECRUIT:
            return tr("Hire one ${price}", price=terms.HELPER_PRICE)
        case notation.ROB:
            return tr("Rob")
        case notation.PROTECTION:
            return tr("Protect ${price}", price=hiring) if hiring else tr("Protect")
        case notation.PURCHASE | notation.SAFE_HOUSE:
            return tr("Buy ${price}", price=game.board.prices[player.square])
        case notation.REPO:
            return tr("Repo")
        case notation.TURF_WAR:
            return tr("Turf war ${price}", price=hiring) if hiring else tr("Turf war")
        case notation.PAY_FINE:
            return tr("Pay ${fine}", fine=terms.FINE)
        case notation.CALL:
            return tr("Call the game")
        case "pass" if game.phase == terms.RELEASE:
            return tr("Stay")
    return game.label(action)
