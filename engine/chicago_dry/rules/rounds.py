"""The course of a round: picking characters, taking turns, and what follows the last one."""

from engine.actions import Action
from engine.caches import cached_in_play
from engine.chicago_dry.board.characters import Character, cast
from engine.chicago_dry.notation import each
from engine.chicago_dry.position import LAST_ROUNDS, SUMMER, Position, Step
from engine.chicago_dry.rules import scoring
from engine.chicago_dry.text import log


def start_round(state: Position) -> None:
    """C8: modifiers pile up on their characters. CH1: whoever acted first picks first."""
    state.round += 1
    for name in state.piles:
        state.piles[name] += state.cast[name].modifier
    state.picks = {}
    state.actor = state.seat = state.order[0]
    state.step = "pick"
    if state.log is not None:
        log.round_starts(state)


def pick_choices(state: Position) -> tuple[Action, ...]:
    return _free(state.setup.options["sides"], *state.picks.values())


@cached_in_play(maxsize=1024)
def _free(sides: str, *taken: Character) -> tuple[Action, ...]:
    """C9: any character that nobody has picked."""
    return each("pick", tuple(name for name, character in cast(sides).items() if character not in taken))


def pick(state: Position, name: str) -> None:
    """C9: once all have picked, they act from the lowest number up."""
    picks = state.picks
    picks[state.seat] = state.cast[name]
    if len(picks) < len(state.order):
        state.actor = state.seat = state.order[len(picks)]
    else:
        state.order = tuple(sorted(picks, key=lambda seat: picks[seat].number))
        _start_turn(state, state.order[0])


def _start_turn(state: Position, seat: int) -> None:
    """C10: a turn has two halves. C21, C22, CH7: the Mayor's and the Driver's point is their first."""
    state.actor = state.seat = seat
    state.character = character = state.picks[seat]
    state.dropped, state.moves_left, state.last_moved = (), character.moves, None
    if character.wage:
        state.step, state.half_left = "truck", False
        scoring.award(state, seat, character.wage, character)
    else:
        state.step, state.half_left = "turn", True


def end_half(state: Position, other_half: Step) -> None:
    """C10: both halves are compulsory, and the first is finished before the second starts."""
    if state.half_left:
        state.step, state.half_left = other_half, False
    elif state.seat != state.order[-1]:
        _start_turn(state, state.order[state.order.index(state.seat) + 1])
    else:
        _end_round(state)


def _end_round(state: Position) -> None:
    """C7: the map is scored after each season."""
    scoring.award_prizes(state)
    if state.round < LAST_ROUNDS[state.season]:
        start_round(state)
        return
    scoring.score_season(state)
    if state.season == SUMMER:
        state.actor, state.step = None, "over"
        if state.log is not None:
            log.game_ends(state)
    else:
        _start_summer(state)


def _start_summer(state: Position) -> None:
    """CH10: the tiles turn over, the map stays as it is, and the trucks are loaded."""
    state.season = SUMMER
    state.loads = [tuple(map(sum, zip(left, state.city.loads[SUMMER], strict=True))) for left in state.loads]
    if state.log is not None:
        log.summer_starts(state)
    start_round(state)
