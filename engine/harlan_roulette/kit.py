"""The game's look, and its markers and reference cards. The drawings are in art.svg."""

import re
from collections.abc import Iterator
from typing import Final

from engine.harlan_roulette.board import HarlanSquare, Ring
from engine.harlan_roulette.layout import KINDS
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr
from engine.kit import Kit, Marker, Palette, ReferenceCard
from engine.language import translated
from engine.views import spelt

PALETTE: Final = Palette(paper="#fbf3dc", ink="#33241a", dark="#4a2c1a", accent="#eebb55")
SPARE_HELPERS: Final = 12
"""Single helpers of each side, for those in hand. The rules set no limit, and the table keeps the count."""

_PLACES: Final = {"business": "shop", "road": "road", "office": "badge", "prison": "prison", "hideout": "hideout"}
# A word in a business's name chooses its icon, so that a board of one's own gets pictures too.
_TRADES: Final = {
    "feed": "sack",
    "diner": "diner",
    "sorghum": "jug",
    "bait": "hook",
    "tavern": "beer",
    "florist": "flower",
    "coffee": "coffee",
    "auto": "wrench",
    "garage": "wrench",
    "drugstore": "mortar",
    "pharmacy": "mortar",
    "ginseng": "root",
    "sawmill": "saw",
    "kitchen": "pot",
    "music": "music",
    "laundry": "shirt",
    "still": "still",
    "pawn": "pawnshop",
    "catfish": "fish",
    "motel": "bed",
    "hardware": "hammer",
    "barn": "barn",
    "kennels": "paw",
    "tires": "tire",
    "bakery": "cake",
    "gas": "pump",
    "barber": "pole",
    "barbers": "pole",
    "drive-in": "screen",
    "towing": "tow",
    "market": "apple",
    "lanes": "bowling",
    "bank": "bank",
    "savings": "bank",
    "hotel": "julep",
    "saddlery": "horseshoe",
}
_CARDS: Final = {
    "recruit": "crew",
    "rob": "cash",
    "protection": "shield",
    "purchase": "shop",
    "safe-house": "key",
    "repo": "tow",
    "turf-war": "dice",
    "pay-fine": "prison",
    "pass": "crossroads",
}
_PEOPLE: Final = ("stetson", "flat-cap", "sun-hat", "helmet")


def kit_for(ring: Ring) -> Kit:
    businesses = [square for square in ring.squares if square.kind == "business"]
    # A business shows the symbol that its board gives it, in place of an icon.
    icons = {
        str(number): _icon(square)
        for number, square in enumerate(ring.squares)
        if square.kind != "business" or not square.has_own_symbol
    }
    return Kit(
        "engine.harlan_roulette",
        PALETTE,
        zone_icons=icons,
        piece_icons={piece.id: person for piece, person in zip(ring.layout.pieces, _PEOPLE, strict=True)},
        card_icons=_CARDS,
        markers=tuple(_markers(len(businesses))),
        marking=tr("Put yours on a business that you hold, with three helpers if you only protect it."),
        references=tuple(_references(businesses)),
    )


def _icon(square: HarlanSquare) -> str:
    if square.kind == "business":
        for word in re.findall(r"[\w-]+", square.name.casefold()):
            if word in _TRADES:
                return _TRADES[word]
    return _PLACES[square.kind]


def _markers(businesses: int) -> Iterator[Marker]:
    """Enough for one player to hold every business. A protected one has its holder's marker and three helpers."""
    for seat in range(len(_PEOPLE)):
        yield Marker(tr("Holder"), businesses, seat)
    for label, icon in ((tr("Crew"), "crew"), (tr("Deputy"), "deputy")):
        yield Marker(f"{label} × {terms.CREW}", businesses, icon=icon)
        yield Marker(label, SPARE_HELPERS, icon=icon)


def _references(businesses: list[HarlanSquare]) -> Iterator[ReferenceCard]:
    """Businesses differ only in their price, so one card serves all that cost the same."""
    prices = sorted({square.price for square in businesses})
    kind, colour, _ = KINDS["business"]
    for price in prices:
        rows = (
            (tr("To buy"), spelt(price, "$")),
            (tr("Bought, it pays"), spelt(terms.BOUGHT_INCOME, "$")),
            (tr("To protect"), spelt(terms.CREW * terms.HELPER_PRICE, "$")),
            (tr("Protected, it pays"), spelt(terms.PROTECTED_INCOME, "$")),
        )
        title = tr("Any business") if len(prices) == 1 else tr("Any business at ${price}", price=price)
        text = tr("It pays every {goes} goes.", goes=terms.PAYDAY_EVERY)
        yield ReferenceCard(title, translated(kind), rows, text, _PLACES["business"], colour)
