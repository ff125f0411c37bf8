"""A finished game's result: who played, in what places, and who won.

The table stores it with the game's last step. Journals and exports of formats 1 and 2 have less of it, and some of what
they have is wrong, so `judge` works those results out again by replaying the game.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from controller.journal.rows import Author, Header, Standing
from engine import ALL_SEATS, CHANCE, PitbossError, State
from engine.errors import Unavailable
from engine.language import ENGLISH, speaking
from engine.names import name_key

log = logging.getLogger(__name__)

PlayedStep = tuple[Author, Sequence[str]]
"""Who took a step, and its actions."""


@dataclass(frozen=True)
class Judged:
    """A game's header and standing, with its result worked out."""

    game: int
    header: Header
    standing: Standing


def people_of(summary: Mapping[str, Any]) -> dict[int, str]:
    """By seat, the names that people gave in a stored game. Bots and seats that go by their colour are left out."""
    seats = zip(summary["typed_names"], summary["bots"], ALL_SEATS, strict=False)
    return {seat: name for seat, (name, bot, colour) in enumerate(seats) if not bot and name_key(name) != colour}


def with_result(standing: Standing, state: State) -> Standing:
    """Returns the standing with the scores, winners, places and ending of this position."""
    finished, ending = state.actor is None, ""
    if finished:
        with speaking(ENGLISH):  # A stored result is the same in every language. Pages translate it as they show it.
            ending = state.ending()
    return replace(
        standing,
        scores=tuple(state.scores()),
        winners=tuple(state.winners()),
        finished=finished,
        places=tuple(state.places()) if finished else (),
        ending=ending,
        corrected=state.corrected,
        cooperative=state.cooperative(),
    )


def places_by_score(standing: Standing, lowest_wins: bool) -> tuple[int, ...]:
    """For a result that has no places, of a game that cannot be replayed: the winners, and then the others by score."""
    sign = 1 if lowest_wins else -1
    keys = [(0, 0) if seat in standing.winners else (1, sign * score) for seat, score in enumerate(standing.scores)]
    return tuple(1 + sum(other < key for other in keys) for key in keys)


def result_json(standing: Standing, lowest_wins: bool, scoring: str) -> dict[str, Any]:
    """The part of a game's summary that the league, the lists, the CSV and the BG Stats link all go by."""
    beat_nobody = len(standing.scores) == 1 and not standing.cooperative
    return {
        "finished": standing.finished,
        "scores": list(standing.scores),
        "winners": [] if beat_nobody else list(standing.winners),
        "places": list(standing.places or places_by_score(standing, lowest_wins)) if standing.finished else [],
        "bots": list(standing.bot_seats or standing.bots),
        "cooperative": standing.cooperative,
        "ending": standing.ending,
        "corrected": standing.corrected,
        "lowest_wins": lowest_wins,
        "scoring": scoring,
        "judged_by": standing.judged_by,
    }


def judge(game: int, header: Header, stored: Standing, moves: Iterable[PlayedStep]) -> Judged | None:
    """Works out a finished game's result by today's rules. A game that no longer replays keeps the one that it had.

    It returns None for a game that cannot be set up here, since its package may be installed again.
    """
    try:
        setup = header.setup()
    except PitbossError:
        return None
    with speaking(ENGLISH):
        scoring = setup.scoring
    try:
        state = setup.start()
        bot_seats = _replay(state, moves, stored.bots)
        if state.actor is None:
            standing = replace(with_result(stored, state), judged_by=setup.game.rules_version)
            # The words in which an ending was stored are part of what people kept. Format 1 stored none.
            standing = replace(standing, ending=stored.ending or standing.ending)
            header = replace(header, lowest_wins=setup.lowest_wins, scoring=scoring)
            return Judged(game, header, replace(standing, bot_seats=stored.bot_seats or bot_seats))
    except Unavailable:  # the fault is the journal's, and not the game's
        raise
    except PitbossError:
        pass
    except (Exception, SystemExit):  # one game's code must not take the league down with it
        log.exception("A stored game of %s crashed as it was replayed", header.game)
    if setup.lowest_wins == header.lowest_wins:
        header = replace(header, scoring=scoring)
    return Judged(game, header, replace(stored, judged_by=max(header.rules_version, 1)))


def _replay(state: State, moves: Iterable[PlayedStep], bots: Sequence[str | None]) -> tuple[str | None, ...]:
    """Plays the moves, and returns the bots that had seats of their own and did not stand in for somebody.

    All that was stored is who had each seat at the end. That bot only stood in if a person chose for the seat too,
    or if the seat has a name and no bot ever chose for it.
    """
    choosers: list[set[Author]] = [set() for _ in bots]
    for author, actions in moves:
        for position, action in enumerate(actions):
            # People also correct the game and enter throws while it is a bot's turn, and those are no choices of its.
            seat = state.actor
            if position == 0 and seat is not None and seat != CHANCE and action in state.legal_actions():
                choosers[seat].add(author)
            state.apply(action)
    bot_seats = list(bots)
    for seat, authors in enumerate(choosers):
        named = name_key(state.setup.typed_names[seat]) != ALL_SEATS[seat]
        if Author.PERSON in authors or (named and Author.BOT not in authors):
            bot_seats[seat] = None
    return tuple(bot_seats)
