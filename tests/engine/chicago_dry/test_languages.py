"""All that Chicago Dry says goes through its catalogue, fits the displays, and changes nothing in the game."""

import re
from functools import cache
from itertools import product
from random import Random
from typing import get_args

import pytest

from engine import DataError, IllegalAction, SetupError
from engine.checks import check_lesson, check_position
from engine.chicago_dry.board.characters import CHARACTERS
from engine.chicago_dry.position import Step
from engine.language import ENGLISH, LANGUAGES, speaking, translated
from engine.layout import OFF_BOARD
from engine.lesson import Controls, teach
from engine.record import read_record
from engine.views import LONGEST_QUESTION, LONGEST_SHORT
from tests.support.chicago import DISTRICTS, GAME, board_data, dull, scored, set_border, tiled, turn_of
from tests.support.paths import RECORDS
from tests.support.pseudo import plain_words
from tests.support.quick import sweep

PLACE_NAMES = [zone.name for zone in GAME.board().layout.zones]
EVERY_ACTION = sorted(set(GAME.tag_actions(GAME.board())))
SET_UPS = [GAME.set_up(4, {"sides": "AAAAA"}), GAME.set_up(4, {"sides": "BBBBB", "ties": "upper"})]
each_translation = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != ENGLISH])


@cache
def moments():
    """Positions from a game on each side, and some that chance seldom brings. Each has the action that follows it."""
    found = []
    for seed, setup in enumerate(SET_UPS):
        state, rng = setup.start(), Random(seed)
        while state.actor is not None:
            found.append((state.copy(), state.sample(rng)))
            state.apply(found[-1][1])
        found.append((state, None))

    # The only borders of Goose Island are barred, so a truck there cannot leave.
    walled = board_data()
    for neighbour in ("old-town", "west-side"):
        set_border(walled, "goose-island", neighbour, "triangle")
    for police in ("loop", "goose-island"):
        shut_in = turn_of("thug", "goose-island", tokens={"police": police}, board=walled)
        found.append((shut_in, "truck goose-island"))
    found.append((tiled(), "symbol circle"))
    for drinks in ("red bottle loop", "red bottle loop, blue bottle loop"):
        found.append((scored(drinks, "Summer", modifiers={"loop": -9}, points=[9, 9, 8])[0], None))
    return found


def kind_of(state):
    """Positions of one kind have much the same sentences."""
    if state.step == "pick":
        return state.step, state.setup, state.season, len(state.picks)
    return state.step, state.character, state.setup, state.season, bool(state.dropped), bool(state.last_moved)


@cache
def sample_of_positions():
    """One position of each kind, and every ending."""
    by_kind = {kind_of(state): state for state, _ in moments()}
    endings = [state for state, action in moments() if action is None]
    return [*by_kind.values(), *endings]


def log_lines():
    return [line for state, action in moments() if action for line in state.copy().narrate(action)]


def shown(state):
    """What the table shows of a position, whatever is done next."""
    prompt, goal = state.prompt(), state.goal()
    yield from (prompt.text, prompt.short, state.stage(), goal.text, goal.short)
    for zone in state.zones().values():
        yield from (*zone.marks, *zone.details)
    for seat in range(len(state.names)):
        panel = state.panel(seat)
        yield from (panel.role, panel.purse.label)
        yield from (str(row) for row in (*panel.breakdown, *panel.facts, *panel.lists))
    if state.actor is None:
        yield from (translated(state.ending()), state.why_won())
    if state.asked() is not None:
        yield from (tip.text for tip in state.tips())
        yield from (f"{each.label} {each.reason}" for each in state.blocked())
        yield from (f"{step.text} {step.short}" for step in state.setup_steps())
        yield from (subject.label for subject in (*state.adjustable_counters(), *state.adjustable_pieces()))


def offered(state, rng):
    """The words of some legal actions, among them the harmless one."""
    legal = state.legal_actions()
    for action in {dull(state), *rng.sample(legal, min(len(legal), 8))} if legal else ():
        yield from (state.label(action), state.short_label(action), state.explain(action).text)
        yield from (f"{step.label} {step.short}" for step in state.menu_steps(action))
        if caption := state.caption(action):
            yield from (caption.text, caption.short)


def refusals_and_questions(state, rng):
    """What the table answers to actions, moves of pieces and corrections that are tried at random."""
    if state.actor is None:
        return
    others = [action for action in EVERY_ACTION if action.verb != "move"]
    for action in (*others, *rng.sample(EVERY_ACTION, 20)):
        if action not in state.legal_actions():
            yield state.why_not(action) or ""
    moves = [(piece, zone) for zone, pieces in state.placement().items() for piece in pieces]
    moves += [(piece.id, rng.choice((None, OFF_BOARD))) for piece in state.layout.pieces]
    for piece, origin in moves:
        zone = rng.choice(DISTRICTS)
        yield state.why_not_move(piece, origin, zone) or ""
        yield from (f"{meaning.label} {meaning.question}" for meaning in state.meanings(piece, origin, zone))
        yield state.why_fixed(piece) or ""
    yield from (state.why_not_adjust(counter, -1) for counter in state.adjustable_counters())
    yield from (state.why_not_adjust(movable, OFF_BOARD) for movable in state.adjustable_pieces())


def printed(layout):
    kit = layout.kit()
    yield from (*layout.aid, *layout.pad_aid, kit.marking, *(marker.label for marker in kit.markers))
    yield from (" ".join([zone.kind, *zone.notes]) for zone in layout.zones)
    yield from (f"{piece.label} {piece.home} {piece.kind}" for piece in layout.pieces)
    yield from (f"{card.label} {card.text}" for card in layout.cards)
    yield from (" ".join([*tile.front, *tile.back]) for tile in layout.tiles)


def untranslated(texts, allowed=()):
    return {text for text in set(texts) if plain_words(text, [*PLACE_NAMES, *allowed])}


def test_the_positions_have_every_question_character_and_ending():
    positions = sample_of_positions()
    assert {state.step for state in positions} == set(get_args(Step))
    assert {state.character for state in positions if state.step == "drop"} == set(CHARACTERS)
    assert {state.ending() for state in positions if state.actor is None} == {"Points", "Centre", "Shared"}


def test_all_that_is_said_in_a_game_comes_from_the_catalogue(pseudo):
    rng = Random(0)
    with speaking(pseudo):
        texts = [f"{line.text} {line.short}" for line in log_lines()]
        for state in sample_of_positions()[:: sweep(3, 1)]:
            texts += [*shown(state), *offered(state, rng), *refusals_and_questions(state, rng)]
    assert not untranslated(texts)


@pytest.mark.parametrize("word", ["tile", "pick", "truck"])
def test_so_does_the_refusal_of_an_unknown_name(pseudo, word):
    state = next(state for state, action in moments() if action.startswith(word))
    with speaking(pseudo), pytest.raises(IllegalAction) as refusal:
        state.copy().apply(f"{word} 0")
    assert not untranslated([str(refusal.value)], [*DISTRICTS, *state.cast])


def test_so_does_all_that_is_printed_taught_or_offered_before_a_game(pseudo):
    with_gate = GAME.set_up(2, board_data=set_border(board_data(), "goose-island", "levee", "circle")).board
    with speaking(pseudo):
        texts = [translated(GAME.summary), translated(GAME.theme), *printed(with_gate.layout)]
        for setup in SET_UPS:
            pages = teach(setup, Controls(sensed_board=True))
            texts += [f"{page.title} {page.text} {page.picture.caption}" for page in pages]
        for option in GAME.options(2):
            texts += [option.label, option.help, *(label.removeprefix(value) for value, label in option.choices)]
        with pytest.raises(SetupError) as refusal:
            GAME.set_up(2, {"sides": "0"})
        texts += re.sub(r"<!--.*-->|\*\*CH?\d+\*\*", "", GAME.rules_for_players()).splitlines()
    assert not untranslated(texts)
    assert not untranslated([str(refusal.value)], ["sides"])


@pytest.mark.parametrize(
    "change",
    [
        {"id": "loop"},
        {"name": "0" * 25},
        {"name": "Loop"},
        {"borders": {}},
        {"borders": {"0": "none"}},
        {"borders": {"goose-island": "none"}},
        {"borders": {"old-town": "circle", "west-side": "none"}},
        {"column": 2},
        {"outline": [0, 0, 90]},
        {"outline": [0, 0, 90, 0, 0, 90], "pad": [20, 20]},
        {"outline": [0, 0, 90, 0, 0, 90], "pad": [80, 80]},
    ],
)
def test_so_do_the_faults_of_a_board_file(pseudo, change):
    data = board_data()
    data["districts"][0].update(change)
    with speaking(pseudo), pytest.raises(DataError) as fault:
        GAME.set_up(2, board_data=data)
    _source, _key, cause = str(fault.value).split(": ", 2)
    assert not untranslated([cause], [*DISTRICTS, "borders", "none", "circle"])


@each_translation
def test_what_is_short_fits_the_displays(language):
    with speaking(language):
        shorts = {line.short for line in log_lines()}
        questions = {state.prompt().short for state, _ in moments()}
        for state in sample_of_positions():
            shorts.update(step.short for step in state.setup_steps())
            for action in state.legal_actions():
                shorts.update([state.short_label(action), *(step.short for step in state.menu_steps(action))])
    assert not [short for short in shorts if len(short) > LONGEST_SHORT]
    assert not [question for question in questions if len(question) > LONGEST_QUESTION]


@each_translation
def test_the_lesson_and_the_menus_pass_the_games_checks(language):
    """Among other things, these keep a page short and allow no two choices the same words."""
    with speaking(language):
        for early, late in product("AB", repeat=2):
            check_lesson(GAME.set_up(2, {"sides": f"{early}{late}{early}{late}{late}"}))
        for state in {state.step: state for state in sample_of_positions()}.values():
            check_position(state)


@each_translation
@pytest.mark.parametrize("name", ["side-a", "side-b"])
def test_a_record_plays_alike_and_only_its_words_differ(language, name):
    def played():
        record = read_record(RECORDS / f"chicago-dry-{name}.json")
        state, course, log = record.setup.start(), [], []
        for action in record.actions:
            lines = state.narrate(action)
            log += [line.text for line in lines]
            course.append([(line.seat, line.zone, line.cue, line.amount, line.piece, line.echo) for line in lines])
            course.append((state.legal_actions(), state.scores(), state.placement()))
        return [*course, state.winners(), state.ending()], log

    course, log = played()
    with speaking(language):
        its_course, its_log = played()
    assert its_course == course
    assert its_log[-1] != log[-1]
