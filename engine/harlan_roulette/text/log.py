"""The lines of the game log. The rules call these only while somebody listens, so that playouts build no text."""

from typing import Any

from engine.harlan_roulette.position import Player, Position
from engine.harlan_roulette.rules.terms import CREW, FINE, HELPER_PRICE, STARTER
from engine.harlan_roulette.text import tr, tr_n


def _say(game: Position, player: Player, text: str, **scene: Any) -> None:
    """A line about a player, on the square where they stand. `scene` takes the other fields of `Line`."""
    game.tell(text, player.seat, player.square, **scene)


def _mover(game: Position) -> str:
    return game.names[game.mover.seat]


def moves(game: Position, player: Player, square: int, dice: tuple[int, ...]) -> None:
    """Like `is_sent`, this is called while the pawn is still on the square that it leaves."""
    place, origin = game.place(square), str(player.square)
    text = f"{game.names[player.seat]}: {origin} → {square}, {place}"
    game.tell(text, player.seat, square, short=place, cue="move", piece=game.pawn(player), origin=origin, dice=dice)


def is_sent(game: Position, player: Player, square: int, goes: int) -> None:
    place, origin = game.place(square), str(player.square)
    way = place if player.square == square else f"{origin} → {square}, {place}"
    text = tr_n(
        "{name}: {way}, to miss a go",
        "{name}: {way}, to miss {count} goes",
        goes,
        name=game.names[player.seat],
        way=way,
    )
    jailed = square == game.board.prison
    short = tr_n("Jailed for a go", "Jailed for {count} goes", goes) if jailed else tr("Sent home")
    game.tell(
        text,
        player.seat,
        square,
        short=short,
        cue="prison" if jailed else "move",
        piece=game.pawn(player),
        origin=origin,
    )


def wins_contest(game: Position, winner: Player) -> None:
    name = game.names[winner.seat]
    if game.phase == STARTER:
        _say(game, winner, tr("{name} starts", name=name), short=tr("Goes first"), cue="round")
        return
    [loser] = [seat for seat in game.contenders if seat != winner.seat]
    if game.mover.criminal:
        text, short = tr("{name} wins the turf war", name=name), tr("Wins the turf war")
    else:
        text, short = tr("{name} wins the repo", name=name), tr("Wins the repo")
    _say(game, winner, text, short=short, cue="duel", other=loser)


def _contest_name(game: Position) -> str:
    if game.phase == STARTER:
        return tr("Who starts?")
    return tr("Turf war") if game.mover.criminal else tr("Repo")


def collects(game: Position, square: int, income: int) -> None:
    text = tr("{name} collects ${income} from {place}", name=_mover(game), income=income, place=game.place(square))
    game.tell(text, game.mover.seat, square, beat=True, short=tr("Payday"), cue="gain", amount=income)


def earns_wage(game: Position) -> None:
    player = game.mover
    text = tr("{name} is paid ${wage} for playing alone", name=_mover(game), wage=player.wage)
    _say(game, player, text, beat=True, short=tr("Lone wage"), cue="gain", amount=player.wage)


def misses_go(game: Position) -> None:
    player = game.mover
    if player.sentence:
        text = tr("{name} misses a go, {left} more to miss", name=_mover(game), left=player.sentence)
    else:
        text = tr("{name} misses a go", name=_mover(game))
    _say(game, player, text, beat=True, short=tr("Misses a go"))


def pays_fine(game: Position) -> None:
    text = tr("{name} pays the ${fine} fine and is free", name=_mover(game), fine=FINE)
    _say(game, game.mover, text, short=tr("Pays the fine"), cue="loss", amount=-FINE)


def passes(game: Position) -> None:
    _say(game, game.mover, tr("{name} passes", name=_mover(game)), short=tr("Passes"), echo=True)


def can_do_nothing(game: Position) -> None:
    """Anybody who can pay for a helper may hire one, so the reason is always a lack of cash."""
    name, cash = _mover(game), game.mover.cash
    if cash == HELPER_PRICE:
        text = tr("{name} can do nothing here with only ${cash}, as the last dollar must be kept", name=name, cash=cash)
    else:
        text = tr("{name} can do nothing here with only ${cash}", name=name, cash=cash)
    _say(game, game.mover, text, short=tr("Nothing to do here"))


def hires(game: Position, count: int) -> None:
    name, cost = _mover(game), count * HELPER_PRICE
    if game.mover.criminal:
        text = tr_n(
            "{name} hires {count} crew member for ${cost}",
            "{name} hires {count} crew for ${cost}",
            count,
            name=name,
            cost=cost,
        )
        short = tr_n("Hires {count} crew member", "Hires {count} crew", count)
    else:
        text = tr_n(
            "{name} hires {count} deputy for ${cost}",
            "{name} hires {count} deputies for ${cost}",
            count,
            name=name,
            cost=cost,
        )
        short = tr_n("Hires {count} deputy", "Hires {count} deputies", count)
    _say(game, game.mover, text, short=short, cue="loss", amount=-cost)


def gets_away(game: Position, face: int, take: int) -> None:
    text = tr("{name} rolls {face} and gets away with ${take}", name=_mover(game), face=face, take=take)
    _say(game, game.mover, text, short=tr("Robbery"), cue="gain", amount=take, dice=(face,))


def is_caught(game: Position, face: int) -> None:
    text = tr("{name} rolls {face} and is caught", name=_mover(game), face=face)
    _say(game, game.mover, text, short=tr("Caught!"), cue="throw", dice=(face,))


def protects(game: Position) -> None:
    text = tr("{name} protects {place}", name=_mover(game), place=game.place(game.mover.square))
    _say(game, game.mover, text, short=tr("Protection"), cue="claim")


def buys(game: Position, price: int, was_protected: bool) -> None:
    player, name, place = game.mover, _mover(game), game.place(game.mover.square)
    if player.criminal:
        text = tr("{name} buys {place} for ${price}", name=name, place=place, price=price)
    else:
        text = tr("{name} buys {place} as a safe house for ${price}", name=name, place=place, price=price)
    _say(game, player, text, short=tr("Purchase") if player.criminal else tr("Safe house"), cue="claim", amount=-price)
    if was_protected:
        _takes_helpers_back(game)


def _takes_helpers_back(game: Position) -> None:
    if game.mover.criminal:
        text = tr("{name} takes {crew} crew back in hand", name=_mover(game), crew=CREW)
    else:
        text = tr("{name} takes {crew} deputies back in hand", name=_mover(game), crew=CREW)
    _say(game, game.mover, text, short=tr("Helpers back in hand"))


def turns_neutral(game: Position, seat: int, square: int) -> None:
    text = tr("{place} turns neutral", place=game.place(square))
    game.tell(text, seat, square, short=tr("Business lost"), cue="loss")


def rolls_in_contest(game: Position, face: int) -> None:
    thrower = game.players[game.contenders[len(game.dice)]]
    text = tr("{name} rolls {face}", name=game.names[thrower.seat], face=face)
    _say(game, thrower, text, short=_contest_name(game), cue="throw", dice=(face,))


def tie(game: Position) -> None:
    text = tr("A tie: roll again")
    game.tell(text, short=text)


def pays_repo(game: Position, criminal: Player, paid: int) -> None:
    text = tr("{name} pays {marshal} ${paid}", name=game.names[criminal.seat], marshal=_mover(game), paid=paid)
    _say(game, criminal, text, short=tr("Repo"), cue="loss", amount=-paid, other=game.mover.seat)


def is_out(game: Position, criminal: Player) -> None:
    text = tr("{name} has no money left and is out", name=game.names[criminal.seat])
    _say(game, criminal, text, short=tr("Broke, and out"), cue="bankruptcy")


def game_called(game: Position) -> None:
    text = tr("The game is called: round {round} is the last", round=game.last_round)
    game.tell(text, short=tr("Last round"), cue="round")


def game_ends(game: Position) -> None:
    winners, result = game.winners(), game.prompt()
    game.tell(result.text, winners[0] if len(winners) == 1 else None, beat=True, short=result.short, cue="win")


def tries_to_rob(game: Position) -> None:
    text = tr("{name} tries to rob {place}", name=_mover(game), place=game.place(game.mover.square))
    _say(game, game.mover, text, short=tr("Stick-up!"))


def challenges(game: Position) -> None:
    name, place = _mover(game), game.place(game.mover.square)
    if game.mover.criminal:
        text = tr("{name} starts a turf war over {place}", name=name, place=place)
    else:
        text = tr("{name} tries to repossess {place}", name=name, place=place)
    _say(game, game.mover, text, short=_contest_name(game), cue="duel", other=game.contenders[1])
