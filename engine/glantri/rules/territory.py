"""Owning territory: colours, fees, pledges and getting it back."""

from typing import Final

from engine.actions import action
from engine.glantri.board.city import squares_in
from engine.glantri.notation import Actions, on_squares
from engine.glantri.position import Position
from engine.glantri.position.holdings import FELLOWSHIP, TREASURY, Deed, Thief
from engine.glantri.rules.money import transfer
from engine.glantri.text import log, reasons
from engine.layout import SEATS

_ACTIVE: Final = tuple(Deed(seat) for seat in range(len(SEATS)))
"""Each seat's deed to active territory. They are all alike, and making one afresh slows a playout."""


def assign(game: Position, square: int, deed: Deed | None) -> None:
    """The one way in which a territory changes hands or status. None leaves it unowned."""
    bit = 1 << square
    if old := game.deeds[square]:
        loser = game.thieves[old.owner]
        loser.active &= ~bit
        loser.withdrawn &= ~bit
    game.deeds[square] = deed
    if deed and deed.status == "active":
        game.thieves[deed.owner].active |= bit
    elif deed:
        game.thieves[deed.owner].withdrawn |= bit


def deeds_in(game: Position, mask: int) -> list[tuple[int, Deed]]:
    return [(square, deed) for square in squares_in(mask) if (deed := game.deeds[square])]


def colours_held(game: Position, thief: Thief) -> int:
    """GH6: a colour counts when one thief has all of it, active."""
    active = thief.active
    return sum([active & colour == colour for colour in game.city.colours.values()]) if active else 0


def fee_at(game: Position, square: int, deed: Deed) -> int:
    """G5: doubled by a whole colour (GH6), as listed while pledged (GH8), and nothing after a raid (G28)."""
    if deed.status == "raided":
        return 0
    return fee_with(game, square, game.thieves[deed.owner].active)


def fee_with(game: Position, square: int, active: int) -> int:
    """The square's fee for an owner whose active territories are these."""
    listed = game.city.squares[square]
    colour = game.city.colours[listed.colour]
    return 2 * listed.fee if active & colour == colour else listed.fee


def buy(game: Position, seat: int, square: int, price: int, seller: int = TREASURY) -> None:
    transfer(game, seat, seller, price, reasons.PURCHASE, square)
    if (old := game.deeds[square]) and old.owner != seller:  # the payment has named a seller already
        game.say(log.LOSES_TO_BUYER, old.owner, square, seat)
    assign(game, square, _ACTIVE[seat])


def forfeit(game: Position, seat: int, square: int) -> None:
    assign(game, square, None)
    game.say(log.FORFEITS, seat, square)


def pledge(game: Position, seat: int, square: int, holder: int = FELLOWSHIP) -> None:
    """G22: the holder advances half its value."""
    transfer(game, holder, seat, game.city.squares[square].half, reasons.PLEDGE, square)
    assign(game, square, Deed(seat, "pledged", holder, game.turn))


def cash_in_choices(thief: Thief) -> Actions:
    return on_squares("pledge" if thief.member else "surrender", thief.active)


def cash_in(game: Position, seat: int, square: int) -> None:
    """A member pledges to the Fellowship (G22). An expelled thief can only surrender (GH17)."""
    if game.thieves[seat].member:
        pledge(game, seat, square)
    else:
        transfer(game, TREASURY, seat, game.city.squares[square].half, reasons.SURRENDER, square)
        assign(game, square, None)


def raisable(game: Position, thief: Thief) -> int:
    """What cashing in every active territory would bring."""
    return sum([game.city.squares[square].half for square in squares_in(thief.active)])


def recovery_choices(game: Position, thief: Thief, cash: int) -> Actions:
    """Buying back, from the turn after the pledge (G24), and reclaiming, once Moskva has left (G29)."""
    choices: Actions = ()
    deeds, squares = game.deeds, game.city.squares
    for square in squares_in(thief.withdrawn):
        if deed := deeds[square]:
            status = deed.status
            if status == "pledged" and squares[square].buy_back <= cash and deed.turn < game.turn:
                choices += (action("buy-back", square),)
            elif status == "raided" and squares[square].half <= cash and square != game.moskva:
                choices += (action("reclaim", square),)
    return choices


def recover(game: Position, seat: int, square: int) -> None:
    """GH8: either way it ends up active, and the holder cannot refuse."""
    deed, listed = game.deeds[square], game.city.squares[square]
    if deed and deed.status == "pledged":
        transfer(game, seat, deed.holder, listed.buy_back, reasons.BUY_BACK, square)
    else:
        transfer(game, seat, TREASURY, listed.half, reasons.RECLAIM, square)
    assign(game, square, _ACTIVE[seat])


def foreclose(game: Position, seat: int) -> None:
    """G46, GH28: what this thief has pledged with other thieves becomes theirs."""
    for square, deed in deeds_in(game, game.thieves[seat].withdrawn):
        if deed.status == "pledged" and deed.holder != FELLOWSHIP:
            assign(game, square, Deed(deed.holder))
            game.say(log.KEEPS_PLEDGE, deed.holder, square, seat)
