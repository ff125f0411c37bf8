"""Why an action is refused, in a player's words."""

from engine.actions import CHANCE
from engine.corrections import ADJUST
from engine.errors import quoted, suggest
from engine.layout import ALL_SEATS
from engine.scorekeeper.board.preset import Tally
from engine.scorekeeper.notation import CALL, CALL_LOST, CALL_WON, SCORE, leave
from engine.scorekeeper.position import Position
from engine.scorekeeper.text import tr


def why_not(game: Position, notation: str) -> str | None:
    if notation == CALL:
        return won_or_lost()
    if not notation.startswith("add "):
        return None
    if game.actor == CHANCE:
        return tr("{name} has yet to throw. Until then, score with {verb}", name=game.names[game.turn], verb=ADJUST)
    for add, (place, change) in game.preset.adds.items():
        if add == notation:
            tally = game.preset.tallies[place]
            if tally.least <= game.sheet.value(game.turn, place) + change <= tally.most:
                return bust(game, game.turn, game.score(game.turn))
            least, most = tally.spell(tally.least), tally.spell(tally.most)
            return tr("{counter} can only be from {least} to {most}", counter=tally.label, least=least, most=most)
    example = f"{ADJUST} {ALL_SEATS[game.turn]} {game.preset.tallies[0].id} +7"
    return tr("That is not one of this preset's steps. Any other sum is written as in: {example}", example=example)


def bust(game: Position, seat: int, score: int) -> str:
    """`score` is what the throw would have been added to."""
    name, needed = game.names[seat], abs((game.until or 0) - score)
    if not needed:
        return tr("Bust: that would take {name} past {until}", name=name, until=game.until)
    return tr("Bust: {name} needs exactly {needed}. A bust scores 0", name=name, needed=needed)


def beyond_limits(game: Position, seat: int, tally: Tally, value: int) -> str:
    places = {"counter": tally.label, "name": game.names[seat], "value": tally.spell(value)}
    if value > tally.most:
        return tr(
            "{counter} cannot be above {most}, and {name} would have {value}", most=tally.spell(tally.most), **places
        )
    return tr(
        "{counter} cannot be below {least}, and {name} would have {value}", least=tally.spell(tally.least), **places
    )


def how_to_score(game: Position) -> str:
    example = f"{SCORE} {game.round} red {game.preset.tallies[0].id} 15"
    return tr("Write a cell as in: {example}", example=example)


def cell_twice() -> str:
    return tr("That sets one cell twice")


def no_such_round(game: Position, number: int) -> str:
    return tr("There is no round {round} on the sheet. The latest is round {latest}", round=number, latest=game.round)


def no_such_seat(game: Position, colour: str) -> str:
    advice = suggest(colour, ALL_SEATS[: game.setup.players])
    return tr("Nobody plays {seat} in this game. {advice}", seat=quoted(colour), advice=advice)


def no_such_counter(game: Position, name: str) -> str:
    advice = suggest(name, [tally.id for tally in game.preset.tallies])
    return tr("There is no counter {counter}. {advice}", counter=quoted(name), advice=advice)


def not_a_number(written: str) -> str:
    return tr("A cell holds a whole number, not {written}", written=quoted(written))


def called_already() -> str:
    return tr("The game has ended that way already")


def won_or_lost() -> str:
    return tr("Everybody wins or loses this game together. Say which: {won}, or {lost}", won=CALL_WON, lost=CALL_LOST)


def how_to_leave() -> str:
    return tr("Say who leaves, as in: {example}", example=leave(0))


def has_left(game: Position, seat: int) -> str:
    return tr("{name} has left the game, and cannot win it", name=game.names[seat])


def is_out(game: Position, seat: int) -> str:
    return tr("{name} is out already", name=game.names[seat])


def last_to_leave(game: Position, seat: int) -> str:
    return tr("{name} is the only player. End the game instead", name=game.names[seat])
