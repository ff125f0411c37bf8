"""The game's look, and its markers and reference cards. The drawings are in art.svg."""

from collections.abc import Iterator
from itertools import cycle
from typing import Final

from engine.glantri.board.city import CRYSTAL, TOOTH, City, GlantriCard, Square
from engine.glantri.position.holdings import MOSKVA, piece_of
from engine.glantri.text import tr, tr_data, tr_in
from engine.glantri.text.cards import meaning
from engine.kit import Kit, Marker, Palette, ReferenceCard
from engine.language import number
from engine.layout import SEATS

PALETTE: Final = Palette(paper="#f8f3e6", ink="#1f1a38", dark="#1a1440", accent="#eecc55")

# Each colour has an emblem, in the order of the board file, so that colours can be told apart in grey.
_EMBLEMS: Final = ("eel", "candle", "gondola", "mask", "flask", "quill", "coins", "leaf", "comet", "crown", "lantern")
_PLACES: Final = {
    "platz": "fountain",
    "fate": "orb",
    "good-news": "sun",
    "bad-news": "storm",
    "temple": "temple",
    "tower": "tower",
    "lotto": "dice",
    "school": "hat",
    "koranov": "glass",
    "haunted-house": "ghost",
    "citadel": "citadel",
    "radiance": "cauldron",
}
_THIEVES: Final = ("hood", "wizard", "tricorn", "jester", "plume", "turban")
_ACTIONS: Final = {
    "roll": "dice",
    "pass": "gondola",
    "buy": "purse",
    "collect": "coins",
    "waive": "leaf",
    "confront": "mask",
    "duel": "swords",
    "tower": "tower",
    "fate": "orb",
    "news": "scroll",
    "accept": "quill",
    "done": "candle",
}
_COMPONENTS: Final = {"phoenix-feather": "feather", "liches-skull": "skull", CRYSTAL.id: "crystal", TOOTH.id: "tooth"}
_EFFECTS: Final = {
    "gain": "purse",
    "each": "dice",
    "pay": "coins",
    "levy": "coins",
    "jail": "tower",
    "cure": "flask",
    "duel": "swords",
    "fly": "carpet",
    "free": "key",
    "nofee": "mask",
    "halfling": "hat",
}


def kit_for(city: City) -> Kit:
    emblems = dict(zip(city.paints, cycle(_EMBLEMS), strict=False))
    icons = {str(square.number): emblems.get(square.colour) or _PLACES[square.place] for square in city.squares}
    territories = [square for square in city.squares if square.place == "territory"]
    owners = [Marker(tr("Owner"), len(territories), seat) for seat in range(len(SEATS))]
    statuses = ((tr("Pledged"), "scroll"), (tr("Raided"), "glass"), (tr("Seized"), "key"))
    withdrawn = [Marker(label, len(territories), icon=icon) for label, icon in statuses]
    deeds = [_deed(city, square, emblems[square.colour]) for square in territories]
    figures = {piece_of(seat): thief for seat, thief in enumerate(_THIEVES)}
    return Kit(
        "engine.glantri",
        PALETTE,
        zone_icons=icons,
        piece_icons={**figures, piece_of(MOSKVA): "detective"},
        card_icons=_ACTIONS,
        markers=(*owners, *withdrawn),
        marking=tr("Put yours on your territory, and a word beside it while it is pledged, raided or seized."),
        references=(*deeds, *_cards(city)),
    )


def _deed(city: City, square: Square, emblem: str) -> ReferenceCard:
    figures = (
        (tr("Value"), square.value),
        (tr("Fee"), square.fee),
        (tr("Fee, whole colour"), 2 * square.fee),
        (tr("Pledge, or reclaim"), square.half),
        (tr_in("what it costs", "Buy back"), square.buy_back),
    )
    rows = tuple((label, number(amount)) for label, amount in figures)
    size = city.colours[square.colour].bit_count()
    kind = tr("{colour} territory, one of {size}", colour=tr_data(square.colour).capitalize(), size=size)
    return ReferenceCard(square.label, kind, rows, icon=emblem, colour=city.paints[square.colour])


def _cards(city: City) -> Iterator[ReferenceCard]:
    """The decks, for tables that draw by hand; a crystal and a tooth for each thief; and what the School sells."""
    decks = (
        (city.decks["fate"], tr("Fate"), "#5d4699"),
        (city.decks["good-news"], tr("Good News"), "#e6c457"),
        (city.decks["bad-news"], tr("Bad News"), "#8f96a8"),
    )
    for cards, kind, colour in decks:
        yield from (_card(card, kind, colour, card.copies) for card in cards)
    yield from (_card(card, tr("Component"), "#2f6670", len(SEATS)) for card in (CRYSTAL, TOOTH))
    yield from (_card(card, tr("From the School"), "#8a4468", 1) for card in city.catalogue)


def _card(card: GlantriCard, kind: str, colour: str, count: int) -> ReferenceCard:
    icon = _COMPONENTS.get(card.id) or _EFFECTS.get(card.effect, "orb")
    if card.effect == "duel" and card.amount < 0:
        icon = "storm"
    rows = ((tr("Price"), number(card.price)),) if card.price else ()
    return ReferenceCard(card.label, kind, rows, tr("Effect: {effect}.", effect=meaning(card)), icon, colour, count)
