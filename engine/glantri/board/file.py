"""Reads and checks a board file."""

import re
import unicodedata
from typing import Final, cast, get_args

from engine.datafile import Section
from engine.errors import quoted
from engine.glantri.board.city import (
    CRYSTAL,
    PLATZ,
    SMALLEST_NOTE,
    TOOTH,
    City,
    Deck,
    Effect,
    GlantriCard,
    Place,
    Square,
    share,
)
from engine.glantri.layout import lay_out
from engine.glantri.text import tr
from engine.layout import SEATS, Board, Layout

FEWEST_SQUARES: Final = 16
"""More than two dice can throw, so that a landing tells its throw."""
MOST_SQUARES: Final = 60
MOST_CARDS: Final = 40
MOST_OF_A_KIND: Final = 99
MOST_MONEY: Final = 100_000
MOST_BONUS: Final = 6
LONGEST_NAME: Final = 40

PLACES: Final = tuple(place for place in get_args(Place) if place != "territory")
UNIQUE_PLACES: Final = ("platz", "tower", "koranov")
MONEY_EFFECTS: Final = ("gain", "each", "pay", "levy")
USABLE_EFFECTS: Final = ("duel", "fly", "free", "nofee")
EFFECTS: Final = {
    "good-news": (*MONEY_EFFECTS, "jail", "cure"),
    "bad-news": (*MONEY_EFFECTS, "jail", "cure"),
    "fate": (*USABLE_EFFECTS, "halfling", "component"),
    "catalogue": (*USABLE_EFFECTS, "cure"),
}


class GlantriBoard(City, Board):
    def lay_out(self) -> Layout:
        return lay_out(self)


def read_board(file: Section) -> GlantriBoard:
    paints = _read_paints(file.section("colours"))
    squares = _read_squares(file, paints)
    ids = {CRYSTAL.id, TOOTH.id}
    names = {CRYSTAL.name.casefold(), TOOTH.name.casefold()}
    decks = {deck: _read_cards(file, deck, ids, names) for deck in get_args(Deck)}
    return GlantriBoard(squares, paints, decks, _read_cards(file, "catalogue", ids, names))


def _read_paints(table: Section) -> dict[str, str]:
    paints = {colour: table.text(colour).lower() for colour in table.ids()}
    for colour, paint in paints.items():
        if not re.fullmatch(r"#[0-9a-f]{6}", paint):
            raise table.error(colour, tr('must be a colour such as "#8b5a2b", not {found}', found=quoted(paint)))
    return paints


def _read_squares(file: Section, paints: dict[str, str]) -> tuple[Square, ...]:
    entries = file.sections("squares", first=0)
    if len(entries) % 4 or not FEWEST_SQUARES <= len(entries) <= MOST_SQUARES:
        cause = tr(
            "there are {found}; the ring needs a multiple of 4 from {least} to {most}",
            found=len(entries),
            least=FEWEST_SQUARES,
            most=MOST_SQUARES,
        )
        raise file.error("squares", cause)
    squares = tuple(_read_square(entry, number, paints) for number, entry in enumerate(entries))
    places = [square.place for square in squares]
    if places[PLATZ] != "platz":
        raise entries[PLATZ].error("place", tr('the first square must be the "platz"'))
    for place in UNIQUE_PLACES:
        if (count := places.count(place)) != 1:
            raise file.error(
                "squares", tr('exactly one must have place = "{place}", not {found}', place=place, found=count)
            )
    territories = [square.name.casefold() for square in squares if square.colour]
    if not territories or len(squares) - len(territories) < len(SEATS):
        cause = tr("there must be some territory, and {seats} other squares to start on", seats=len(SEATS))
        raise file.error("squares", cause)
    for entry, square in zip(entries, squares, strict=True):
        if square.colour and territories.count(square.name.casefold()) > 1:
            raise entry.error("name", tr("two territories are called {name}", name=quoted(square.name)))
    for colour in paints:
        if all(square.colour != colour for square in squares):
            raise file.error("colours", tr("no square is {colour}", colour=quoted(colour)))
    return squares


def _read_square(entry: Section, number: int, paints: dict[str, str]) -> Square:
    name = _read_name(entry)
    if entry.has("place"):
        for key in ("colour", "value", "fee"):
            if entry.has(key):
                raise entry.error(key, tr("a square is either a place or a territory, not both"))
        return Square(number, name, cast(Place, entry.word("place", PLACES)))
    if not entry.has("colour"):
        raise entry.error("", tr('needs either a "place", or a "colour", "value" and "fee"'))
    colour, value, fee = entry.word("colour", paints), _read_money(entry, "value"), _read_money(entry, "fee")
    half = share(value, 50)
    return Square(number, name, "territory", colour, value, fee, half, share(half, 110))


def _read_cards(file: Section, pile: str, ids: set[str], names: set[str]) -> tuple[GlantriCard, ...]:
    key = pile.replace("-", "_")
    entries = file.sections(key)
    fewest = 1 if pile.endswith("news") else 0
    if not fewest <= len(entries) <= MOST_CARDS:
        cause = tr(
            "must have {least} to {most} different cards, not {found}",
            least=fewest,
            most=MOST_CARDS,
            found=len(entries),
        )
        raise file.error(key, cause)
    cards = tuple(_read_card(entry, pile) for entry in entries)
    for entry, card in zip(entries, cards, strict=True):
        if card.id in ids or card.name.casefold() in names:
            raise entry.error("name", tr("{name} has the name or the id of another card", name=quoted(card.name)))
        ids.add(card.id)
        names.add(card.name.casefold())
    return cards


def _read_card(entry: Section, pile: str) -> GlantriCard:
    """Only the keys that mean something for the card's effect are read, so any other is refused."""
    name = _read_name(entry)
    word = entry.word("id", default=_id_from(name))
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,39}", word):
        raise entry.error("id", tr("{name} needs an id that starts with a letter from a to z", name=quoted(name)))
    effect = cast(Effect, entry.word("effect", EFFECTS[pile]))
    amount = uses = rounds = 0
    transferable = effect == "component"
    if effect in MONEY_EFFECTS:
        amount = _read_money(entry, "amount")
    elif effect == "halfling":
        amount = -1
    elif effect == "duel" and not (amount := entry.number("amount", least=-MOST_BONUS, most=MOST_BONUS)):
        raise entry.error("amount", tr("must not be 0"))
    if effect in USABLE_EFFECTS:
        uses, rounds = (entry.number(key, 0, least=1, most=MOST_OF_A_KIND) for key in ("uses", "rounds"))
        if uses and rounds:
            raise entry.error("rounds", tr("a card lasts for some uses or for some rounds, not both"))
        transferable = entry.flag("transferable", False)
    if pile == "catalogue":
        return GlantriCard(word, name, effect, amount, uses, rounds, transferable, price=_read_money(entry, "price"))
    copies = entry.number("copies", 1, least=1, most=MOST_OF_A_KIND)
    return GlantriCard(word, name, effect, amount, uses, rounds, transferable, copies)


def _id_from(name: str) -> str:
    """`Hag's hex` is `hags-hex`."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode().replace("'", "")
    return "-".join(re.findall(r"[a-z0-9]+", letters))


def _read_name(entry: Section) -> str:
    name = entry.text("name")
    if len(name) > LONGEST_NAME:
        raise entry.error("name", tr("must be at most {most} characters", most=LONGEST_NAME))
    return name


def _read_money(entry: Section, key: str) -> int:
    amount = entry.number(key, least=SMALLEST_NOTE, most=MOST_MONEY)
    if amount % SMALLEST_NOTE:
        raise entry.error(key, tr("must be a multiple of {note}, not {found}", note=SMALLEST_NOTE, found=amount))
    return amount
