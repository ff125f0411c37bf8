"""What `adjust` can change: cash, helpers, goes to miss, where a pawn stands and who holds a business."""

from collections.abc import Sequence
from typing import Final

from engine.actions import CHANCE
from engine.corrections import MOST_MONEY, Counter, Movable, Ownable, Owner
from engine.harlan_roulette.position import Holding, Player, Position, payday
from engine.harlan_roulette.rules import terms, turns
from engine.harlan_roulette.text import tr

CASH_STEPS: Final = (50, 150, 500)
MOST_HELPERS: Final = 99
BOUGHT: Final = "bought"
PROTECTED: Final = "protected"


def counters(game: Position) -> Sequence[Counter]:
    counters = []
    for player in _in_play(game):
        seat, helpers = player.seat, tr("Crew") if player.criminal else tr("Deputies")
        counters += [
            Counter(seat, "cash", tr("Cash"), player.cash, 1, MOST_MONEY, CASH_STEPS, prefix="$"),
            Counter(seat, "helpers", helpers, player.helpers, 0, max(MOST_HELPERS, player.helpers)),
            Counter(seat, "sentence", tr("Goes to miss"), player.sentence, 0, terms.TURF_WAR_SENTENCE),
        ]
    return counters


def movables(game: Position) -> Sequence[Movable]:
    layout, movables = game.layout, []
    for player in _in_play(game):
        if not _is_throwing_for_a_business(game, player):
            pawn = layout.piece[game.pawn(player)]
            movables.append(Movable(pawn.id, pawn.label, str(player.square), tuple(layout.zone), player.seat))
    return movables


def ownables(game: Position) -> Sequence[Ownable]:
    if game.actor is None:
        return []
    owners = [Owner(None)]
    for player in _in_play(game):
        owners += [_owner(game, player.seat, bought=True), _owner(game, player.seat, bought=False)]
    at_stake = game.mover.square if _is_throwing_for_a_business(game, game.mover) else None
    found = []
    for square, price in enumerate(game.board.prices):
        if price and square != at_stake:
            holding = game.holdings.get(square)
            owner = _owner(game, holding.seat, holding.bought) if holding else Owner(None)
            found.append(Ownable(str(square), owner, tuple(owners)))
    return found


def _owner(game: Position, seat: int, bought: bool) -> Owner:
    if not bought:
        return Owner(seat, PROTECTED, tr("protected"))
    return Owner(seat, BOUGHT, tr("bought") if game.players[seat].criminal else tr("safe house"))


def _in_play(game: Position) -> list[Player]:
    return [] if game.actor is None else [player for player in game.players if not player.out]


def _is_throwing_for_a_business(game: Position, player: Player) -> bool:
    """The throw is for the business under the pawn, so the pawn must stay there until it is settled."""
    return player is game.mover and game.phase in (terms.ROBBERY, terms.CHALLENGE)


def adjust_owner(game: Position, ownable: Ownable, owner: Owner) -> None:
    """HH7: the next payday stays as many goes away. A neutral business counts as taken on its holder's last go."""
    square, goes_held = int(ownable.zone), 0
    if old := game.holdings.pop(square, None):
        goes_held = _latest_go(game, old.seat) - old.since
        day = payday(old.seat, old.since)
        game.paydays[day] = tuple(other for other in game.paydays[day] if other != square)
    if owner.seat is not None:
        since = _latest_go(game, owner.seat) - goes_held
        game.holdings[square] = Holding(owner.seat, owner.kind == BOUGHT, since)
        day = payday(owner.seat, since)
        game.paydays[day] = (*game.paydays.get(day, ()), square)


def _latest_go(game: Position, seat: int) -> int:
    """The round in which that seat last began a go, or 0 if it has had none."""
    return game.round if game.has_begun_go(seat) else max(0, game.round - 1)


def adjust_counter(game: Position, counter: Counter, change: int) -> None:
    player = game.players[counter.seat]
    if counter.id == "cash":
        player.cash += change
    elif counter.id == "helpers":
        player.helpers += change
    else:
        _adjust_sentence(game, player, change)


def _adjust_sentence(game: Position, player: Player, change: int) -> None:
    """H12: the fine goes with a turf war's sentence, which is the only one that is longer than a go."""
    serving_a_turf_war = player.may_pay_fine and player.sentence > 0
    player.sentence += change
    player.may_pay_fine = serving_a_turf_war or player.sentence > 1
    if player is game.mover and game.phase == terms.RELEASE and not player.sentence:
        game.phase, game.actor = terms.MOVE, CHANCE


def adjust_piece(game: Position, movable: Movable, zone: str) -> None:
    """A player who has yet to declare does so on the new square. HH3: off a business, the go is over."""
    assert movable.seat is not None
    player = game.players[movable.seat]
    player.square = int(zone)
    if player is game.mover and game.phase == terms.DECLARATION and not game.board.prices[player.square]:
        turns.next_go(game)
