"""Why an action, a move of a pawn or a correction is refused, in a player's words."""

from engine.actions import DICE, PASS
from engine.corrections import Counter, Movable
from engine.harlan_roulette import gestures, notation
from engine.harlan_roulette.position import Player, Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr, tr_later
from engine.language import translated

_CRIMINALS_ONLY: dict[str, str] = {
    notation.ROB: tr_later("Only a Criminal can rob"),
    notation.PURCHASE: tr_later("Only a Criminal can purchase. Buy a safe house instead"),
    notation.TURF_WAR: tr_later("Only a Criminal can start a turf war"),
}
_MARSHALS_ONLY: dict[str, str] = {
    notation.SAFE_HOUSE: tr_later("Only a Marshal can buy a safe house. Purchase it instead"),
    notation.REPO: tr_later("Only a Marshal can repossess"),
}
_ON_A_BUSINESS = (notation.RECRUIT, notation.PROTECTION, *_CRIMINALS_ONLY, *_MARSHALS_ONLY)


def why_not(game: Position, wanted: str) -> str | None:
    if wanted in game.legal_actions() or wanted in game.table_actions():
        return None
    if wanted == notation.CALL:
        return tr("The game has been called already")
    if wanted in DICE:
        return tr("No die is due. {prompt}", prompt=game.prompt().text)
    if wanted.partition(" ")[0] == "die":
        return tr("A die shows 1 to 6, as in: {example}", example="die 4")
    if wanted == notation.PAY_FINE:
        return tr("The fine is offered as a go starts, to a Criminal who lost a turf war")
    if wanted != PASS and wanted not in _ON_A_BUSINESS:
        return None
    player = game.mover
    if game.phase == terms.RELEASE:
        return tr(
            "{name} is in {place}: pay the fine or pass", name=game.names[player.seat], place=game.place(player.square)
        )
    if game.phase != terms.DECLARATION:
        return tr("A die is due first. {prompt}", prompt=game.prompt().text)
    if wrong_side := (_MARSHALS_ONLY if player.criminal else _CRIMINALS_ONLY).get(wanted):
        return translated(wrong_side)
    return _wrong_business(game, wanted) or _too_dear(game, wanted)


def _wrong_business(game: Position, wanted: str) -> str | None:
    player = game.mover
    place, holding = game.place(player.square), game.holdings.get(player.square)
    if wanted in (notation.REPO, notation.TURF_WAR):
        if holding is not None and game.players[holding.seat].criminal != player.criminal:
            return None
        if player.criminal:
            return tr("No Marshal holds {place}", place=place)
        return tr("No Criminal holds {place}", place=place)
    if holding is None or wanted == notation.RECRUIT:
        return None
    own, holder = holding.seat == player.seat, game.names[holding.seat]
    if wanted == notation.ROB:
        return tr("You cannot rob your own business") if own else tr("A safe house cannot be robbed")
    if not own and holding.bought:
        return tr("{name} owns {place}", name=holder, place=place)
    if not own:
        return tr("{name} protects {place}", name=holder, place=place)
    if holding.bought:
        return tr("You already own {place}", place=place)
    if wanted == notation.PROTECTION:
        return tr("You already protect {place}", place=place)
    return None


def _too_dear(game: Position, wanted: str) -> str:
    player = game.mover
    if wanted == notation.RECRUIT:
        return _helper_too_dear(player)
    if wanted in (notation.PROTECTION, notation.TURF_WAR):
        return _crew_too_dear(player)
    place, price = game.place(player.square), game.board.prices[player.square]
    if price == player.cash:
        return tr("{place} costs ${price}, and you may not spend your last dollar", place=place, price=price)
    return tr("{place} costs ${price}, and you have ${cash}", place=place, price=price, cash=player.cash)


def _helper_too_dear(player: Player) -> str:
    price, cash = terms.HELPER_PRICE, player.cash
    if player.criminal and price == cash:
        return tr("A crew member costs ${price}, and you may not spend your last dollar", price=price)
    if player.criminal:
        return tr("A crew member costs ${price}, and you have ${cash}", price=price, cash=cash)
    if price == cash:
        return tr("A deputy costs ${price}, and you may not spend your last dollar", price=price)
    return tr("A deputy costs ${price}, and you have ${cash}", price=price, cash=cash)


def _crew_too_dear(player: Player) -> str:
    need = tr("You need three crew.") if player.criminal else tr("You need three deputies.")
    if (price := player.crew_cost()) == player.cash:
        cost = tr("Hiring costs ${price}, and you may not spend your last dollar", price=price)
    else:
        cost = tr("Hiring costs ${price}, and you have ${cash}", price=price, cash=player.cash)
    return f"{need} {cost}"


def why_not_move(game: Position, piece: str, origin: str | None, zone: str) -> str | None:
    player = next((player for player in game.players if game.pawn(player) == piece), None)
    if player is None or zone not in game.layout.zone or zone == str(player.square):
        return None
    name = game.names[player.seat]
    if game.actor is None:
        return tr("The game is over")
    if player.out:
        return tr("{name} is out of the game", name=name)
    if game.phase == terms.STARTER:
        return tr("Nobody moves yet. {prompt}", prompt=game.prompt().text)
    if player is not game.mover:
        return tr("It's {name}'s turn", name=game.names[game.mover.seat])
    if game.phase not in (terms.MOVE, terms.RELEASE):
        return tr("{name} has moved already. {prompt}", name=name, prompt=game.prompt().text)
    to_throw = game.setup.options["move_dice"] - len(game.dice)
    least, most = sum(game.dice) + to_throw, sum(game.dice) + 6 * to_throw
    if least <= (steps := gestures.steps_to(game, zone)) <= most:
        return None
    return tr(
        "{name} can move {least} to {most} from {square}, not {steps}",
        name=name,
        least=least,
        most=most,
        square=player.square,
        steps=steps,
    )


def why_not_adjust(game: Position, subject: Counter | Movable, wanted: int | str) -> str | None:
    if isinstance(subject, Counter) and subject.id == "cash" and int(wanted) < subject.least:
        name = game.names[subject.seat]
        return tr("{name}'s cash cannot be below $1: a player with nothing is out of the game", name=name)
    return None


def why_fixed(game: Position, piece: str) -> str | None:
    for player in game.players:
        if game.pawn(player) == piece and player.out:
            return tr("{name} is out of the game", name=game.names[player.seat])
        if game.pawn(player) == piece:
            return tr("The throw for {place} must be finished or undone first", place=game.place(player.square))
    return None


def why_owner_fixed(game: Position, zone: str) -> str | None:
    square = int(zone)
    if not game.board.prices[square]:
        return tr("{place} is not a business", place=game.place(square))
    return tr("The throw for {place} must be finished or undone first", place=game.place(square))
