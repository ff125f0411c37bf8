"""Where the pieces stand, what moving one means, and what a tag can be enrolled as."""

from collections.abc import Iterator
from itertools import product
from typing import Final

from engine.actions import DICE, PASS, ROLL, Action, Meaning, action
from engine.glantri import notation
from engine.glantri.board.city import PLATZ, City
from engine.glantri.notation import FLY
from engine.glantri.position import Position
from engine.glantri.position.holdings import MOSKVA, NOWHERE, piece_of
from engine.glantri.rules import auctions, duels, grand_master, moves, turns, visits
from engine.glantri.rules.grand_master import gm
from engine.glantri.text import tr
from engine.layout import SEATS
from engine.ring import throws_of
from engine.state import Placement

MOVE_DICE: Final = moves.MoveThrow.dice
_ON_TERRITORY: Final = ("pledge", "surrender", "buy-back", "reclaim", "offer-pledge", "put", "demand", "forfeit")
_CLAUSES: Final = range(1, 21)
"""A ruling may have any number of clauses, so the list has to stop somewhere."""


def target(game: Position, choice: Action) -> tuple[str | None, str] | None:
    question = game.question
    if question is None or question.by_chance:
        return None
    pawn = piece_of(question.seat)
    match choice.verb, choice.args, question:
        case "start" | "land" | "stop", (square,), _:
            return pawn, str(square)
        case "pass", _, moves.ShortStop(seat, total):
            return pawn, str((game.thieves[seat].square + total) % game.city.size)
        case "tower", _, _:
            return pawn, str(game.city.tower)
        case "sell-out", (colour,), _:
            return piece_of(MOSKVA), str(game.thieves[SEATS.index(colour)].square)
        case "wait", _, _:
            return None, str(PLATZ)
        case "buy", _, visits.ForSale(square=square) | duels.Spoils(square=square):
            return None, str(square)
        case "collect", _, visits.Visitor(square=square):
            return None, str(square)
        case "bid", _, auctions.Auction(lot=lot):
            return None, str(lot.square)
        case verb, (int(square),), _ if verb != "add":
            return None, str(square)
    return None


def square_of(game: Position, zone: str) -> int | None:
    return int(zone) if zone in game.layout.zone else None


def meanings(game: Position, piece: str, zone: str) -> list[Meaning]:
    """Where the piece came from is never in doubt, since each is unique."""
    square, seat = square_of(game, zone), game.asked()
    if square is None or seat is None or piece in game.placement().get(zone, ()):
        return []
    if piece == piece_of(seat) and isinstance(game.question, turns.Manage | moves.MoveThrow):
        return _landings(game, seat, square)
    direct = [choice for choice in game.legal_actions() if target(game, choice) == (piece, zone)]
    return [Meaning([choice], game.label(choice), tr("Sell out whom?")) for choice in direct]


def _landings(game: Position, seat: int, square: int) -> list[Meaning]:
    """By a throw, by a halfling's longer throw and short stop, or by air."""
    legal, steps = game.legal_actions(), moves.distance(game, seat, square)
    exact: dict[bool, tuple[Action, ...]] = {}
    short: dict[bool, tuple[Action, ...]] = {}
    if ROLL in legal or isinstance(game.question, moves.MoveThrow):
        exact = _by_dice(game, seat, [steps], PASS)
        longer = range(steps + 1, MOVE_DICE * len(DICE) + 1)
        short = _by_dice(game, seat, list(longer), action("stop", square))
    question = tr("How did you get there?") if short or FLY in legal else tr("Doubles?")
    found = []
    for double, actions in exact.items():
        found.append(Meaning(actions, tr("Doubles") if double else tr("No doubles"), question))
    for double, actions in short.items():
        found.append(Meaning(actions, tr("Stopped short on doubles") if double else tr("Stopped short"), question))
    if FLY in legal:
        found.append(Meaning((FLY, action("land", square)), tr("Flew"), question))
    return found


def _by_dice(game: Position, seat: int, totals: list[int], answer: Action) -> dict[bool, tuple[Action, ...]]:
    """One way to throw any of these totals without doubles, and one with, unless the double would be wasted.

    `answer` is given if the throw leads to the offer of a short stop. A stop that is never offered is no way at all.
    """
    if answer is not PASS and "halfling" not in game.thieves[seat].effects:
        return {}
    down = (DICE[game.die - 1],) if game.die else ()
    throws = [throw for total in totals for throw in throws_of(total, MOVE_DICE) if throw[: len(down)] == down]
    ways: dict[bool, tuple[Action, ...]] = {}
    for double in (False, True):
        fitting = [throw for throw in throws if (throw[0] is throw[1]) == double]
        if not fitting:
            continue
        actions = fitting[0][len(down) :]
        if ROLL in game.legal_actions():
            actions = (ROLL, *actions)
        after = game.copy()
        for step in actions:
            after.apply(step)
        if isinstance(after.question, moves.ShortStop) and answer in after.legal_actions():
            actions += (answer,)
            after.apply(answer)
        elif answer is not PASS:
            continue
        has_no_second_turn = after.actor is None or after.thieves[seat].jail or after.thieves[seat].out
        if not (ways and has_no_second_turn):
            ways[double] = actions
    return ways


def placement(game: Position) -> Placement:
    standing = [(piece_of(seat), thief.square) for seat, thief in enumerate(game.thieves) if thief.square != NOWHERE]
    if game.ending() != "Murder":  # G42
        standing.append((piece_of(MOSKVA), game.moskva))
    found: Placement = {}
    for piece, square in standing:
        found.setdefault(str(square), {})[piece] = 1
    return found


def every_action(city: City) -> Iterator[Action]:
    """All that the notation can say on this board."""
    yield from (*DICE, PASS, ROLL, *notation.ADD.values())
    yield from (word for word in vars(notation).values() if isinstance(word, Action))
    yield from (action(verb, colour) for verb, colour in product(("bail", "sell-out"), SEATS))
    for square in city.squares:
        yield action("land", square.number)
        yield gm("on", square.number)
        if square.value:
            yield from (action(verb, square.number) for verb in _ON_TERRITORY)
        else:
            yield action("start", square.number)
        if square.place in ("temple", "school"):
            yield action("stop", square.number)
    for draws in city.draws.values():
        yield from draws
    yield from (action("buy", card.id) for card in city.catalogue)
    for card in city.cards.values():
        if card.transferable and (lasts := card.uses or card.rounds):
            yield from (action("put", card.id, left) for left in range(1, lasts + 1))
        elif card.transferable:
            yield action("put", card.id)
    yield from _adjudications()


def _adjudications() -> Iterator[Action]:
    yield from (gm(verb, purse) for verb, purse in product(("transfer", "to"), (*SEATS, "pool", "treasury")))
    yield from (gm("place", piece) for piece in (*SEATS, "moskva"))
    yield from (gm("bonus", colour) for colour in SEATS)
    yield from (gm("add", note) for note in notation.NOTES)
    yield from (gm("by", bonus) for bonus in grand_master.BONUSES)
    yield from (gm("duels", count) for count in grand_master.DUELS)
    yield from (gm("spell", level) for level in grand_master.LEVELS)
    yield from (gm("remove", number) for number in _CLAUSES)
    yield from (gm(word) for word in ("done", "permanent", "enact", "cancel"))
