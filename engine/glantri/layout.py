"""The board, pieces, action cards and player aid, for the page and the printer."""

from engine.actions import PASS, ROLL
from engine.glantri.board.city import TOOTH, City, Place, Square
from engine.glantri.notation import ACCEPT, BUY, COLLECT, CONFRONT, DONE, DUEL, FATE, NEWS, TOWER, WAIVE
from engine.glantri.text import tr, tr_data
from engine.language import number
from engine.layout import SEATS, Card, Layout, Piece, kit_in, pawns
from engine.ring import Face, ring_side, ring_zones


def lay_out(city: City) -> Layout:
    places = _places()
    faces = [
        _territory(city, square) if square.place == "territory" else _place(square, *places[square.place])
        for square in city.squares
    ]
    pieces = (*pawns(len(SEATS)), Piece("moskva", tr("Moskva"), shape="diamond", symbol="M"))
    side, kit = ring_side(city.size), kit_in("engine.glantri.kit", city)
    return Layout(side, side, ring_zones(faces), pieces, _cards(), counted=True, aid=_aid(), kit=kit)


def _territory(city: City, square: Square) -> Face:
    kind = tr("{colour} territory", colour=tr_data(square.colour).capitalize())
    notes = (number(square.value), tr("Fee {fee}", fee=square.fee))
    return Face(square.label, kind, city.paints[square.colour], _symbol(square.label), notes)


def _symbol(name: str) -> str:
    """The initials of the words that have a capital or, if there are not several, the first two letters."""
    initials = "".join(word[0] for word in name.split() if not word.islower())
    return initials[:3] if len(initials) > 1 else name[:2].rstrip()


def _place(square: Square, kind: str, symbol: str, notes: tuple[str, ...]) -> Face:
    return Face(square.label, kind, symbol=symbol, notes=notes)


def _places() -> dict[Place, tuple[str, str, tuple[str, ...]]]:
    """The kind, symbol and notes of each."""
    return {
        "platz": (tr("Square"), "←", (tr("Pass: gain 2,000"), tr("You may wait here"))),
        "fate": (tr("Fate"), "?", (tr("Fate or News"),)),
        "good-news": (tr("News"), "+", (tr("Draw a card"),)),
        "bad-news": (tr("News"), "−", (tr("Draw a card"),)),
        "temple": (tr("Temple"), "RAD", (tr("Take the pool"), tr("Healing"))),
        "tower": (tr("Prison"), "###", (tr("Three turns"), tr("Bail 3,000"))),
        "lotto": (tr("Lotto"), "777", (tr("Bet on 5 or 6"), tr("Or draw Fate"))),
        "school": (tr("School"), "*", (tr("Buy magic"), tr("Brew"))),
        "koranov": (tr("Moskva's office"), "M", (tr("Moskva comes"), tr("Informers get 2,000"))),
        "haunted-house": (tr("Component"), "◆", (tr("Blue crystal"),)),
        "citadel": (tr("Component"), "▼", (tr("Dragon tooth"), number(TOOTH.price))),
        "radiance": (tr("Cauldron"), "☼", (tr("Brew"),)),
    }


def _cards() -> tuple[Card, ...]:
    return (
        Card(ROLL, tr("Roll"), tr("Throw the dice")),
        Card(PASS, tr("Pass"), tr("No, thank you")),
        Card(BUY, tr("Buy"), tr("Buy what is for sale here")),
        Card(COLLECT, tr("Collect"), tr("Take the visitor's fee")),
        Card(WAIVE, tr("Waive"), tr("Let the visitor off")),
        Card(CONFRONT, tr("Confront"), tr("Give up the fee, to deal or duel")),
        Card(DUEL, tr("Duel"), tr("Stand up to Moskva")),
        Card(TOWER, tr("Tower"), tr("Take the Tower as your penalty")),
        Card(FATE, tr("Fate"), tr("Draw a Fate card")),
        Card(NEWS, tr("News"), tr("Roll for Good or Bad News")),
        Card(ACCEPT, tr("Accept"), tr("Take the offer")),
        Card(DONE, tr("Done"), tr("Finish a sum or a bundle")),
    )


def _aid() -> tuple[str, ...]:
    return (
        tr(
            "Win by Murder: as a Chief, beat Moskva at her office. "
            "A Chief has 3 whole colours, or 2 with under four players."
        ),
        tr("Win by Power: gather every component, brew at the Radiance or the School, and roll 3 or more."),
        tr("Win by Greed: hold 60,000 more than you owe, or the smaller sum that you agreed."),
        tr("Your turn: manage, roll two dice and move. A double earns another turn."),
        tr(
            "Buy free territory. On another thief's, the owner collects, waives or confronts. "
            "A whole colour doubles its fees."
        ),
        tr("Thieves who meet may trade or wager. An owner who gets no deal may force a duel."),
        tr("Duel: one die, +1 a whole colour, +1 on home ground, and your cards. A draw changes nothing."),
        tr("Moskva moves last and raids where she lands. Reclaim for half price before she, or a rival, comes by."),
        tr("Meet her and you duel, or sell out another thief. The third sell-out expels you from the Fellowship."),
        tr("Short of cash? Pledge territory for half its value, and buy it back for 10% more."),
        tr("A loan grows by a tenth at each pass of Alexander Platz. From the fifth, the Fellowship seizes territory."),
    )
