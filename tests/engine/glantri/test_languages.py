"""All that the game hands over comes from its catalogue, fits a display in each language, and changes no result."""

import copy
from dataclasses import fields, is_dataclass
from functools import cache
from random import Random

import pytest

import engine
from engine.checks.telling import check_menu
from engine.corrections import Correction
from engine.glantri.gestures import every_action
from engine.glantri.position import Question
from engine.language import speaking, translated
from engine.lesson import MOST_WORDS, Controls, teach
from engine.record import read_record
from engine.views import LONGEST_QUESTION, LONGEST_SHORT
from tests.support.glantri import COMPONENTS, NO_DEAL, PINKS, Scene
from tests.support.paths import RECORDS
from tests.support.pseudo import plain_words
from tests.support.quick import sweep

GAME = engine.get_game("glantri")
LANGUAGES = ("de", "pt-BR")
ENDINGS = ("murder", "power", "greed", "sole-survivor", "round-limit")
NAMES = ["Ann", "Bo", "Cyril", "Dee"]
MASTER = "Haaskinz"
FOR_PROGRAMS = {
    *("action", "actions", "after", "barriers", "before", "borders", "card", "cautious", "colour", "cue", "default"),
    *("hold", "icon", "id", "origin", "owners", "piece", "pieces", "rule", "shape", "symbol", "tags", "topic", "which"),
}
"""The fields that hold notation, ids and anchors."""


def scene(**options):
    return Scene(names=NAMES, grand_master=MASTER, **options)


def rare_positions():
    """What random games seldom come to."""
    return [
        scene().owns("red", 26).lands("blue", 26).play(f"confront, {NO_DEAL}"),
        scene().owns("red", 26).owns("blue", 1).lands("blue", 26).play(f"confront, {NO_DEAL}, demand 1, die 1, die 6"),
        scene().owns("red", 26).holds("blue", "beggars-disguise").lands("blue", 26).play("collect"),
        scene().owns("red", *PINKS).set("red", cash=0).lands("red", 19).play("draw talkative-gargoyle"),
        scene().owns("red", *PINKS, status="raided").lands("red", 30).play("duel, forfeit 11"),
        scene().holds("red", "turned-halfling").set("red", square=4).play("roll, die 1, die 4"),
        scene().holds("red", "flight-scroll").play("fly"),
        scene().holds("red", *COMPONENTS).lands("red", 35),
        scene().holds("red", *COMPONENTS).lands("red", 35).play("brew"),
        scene().holds("red", *COMPONENTS).lands("red", 35).play("brew, die 1").turn("red"),
        scene().set("red", cash=30_000).lands("red", 25),
        scene().lands("red", 20).play("bet, add 500, done"),
        scene().lands("red", 29).play("gm bonus red, gm by 2, gm duels 3, gm spell 1"),
        scene().chief("red").lands("red", 30),
        scene().set("red", member=False, sell_outs=3).owns("red", 26, status="seized").owes("red", 500, passes=5),
    ]


@cache
def positions():
    """Each position with an action that is taken there. Of like positions in the seeded games, only a few are kept."""
    found = [(each.state, action) for each in rare_positions() for action in each.state.legal_actions()[:4]]
    seen = set()
    for seed in range(6):
        options = {"rounds": 25, "grand_master": MASTER, "auction_declined": seed % 2 == 1}
        state, rng = engine.new_game("glantri", 4, options, NAMES), Random(seed)
        while state.actor is not None:
            is_ruling = state.table_actions() and rng.random() < (0.9 if state.draft else 0.05)
            action = rng.choice(state.table_actions()) if is_ruling else state.sample(rng)
            kind = (type(state.question), action.split()[: 2 if is_ruling else 1][-1], seed % 2)
            if kind not in seen:
                seen.add(kind)
                found.append((state.copy(), action))
            state.apply(action)
    return found


def kinds_of(question):
    """The classes below this one that are ever asked. The others only share code."""
    # `dataclass(slots=True)` replaces a class, and the first one lingers until it is collected.
    below = [kind for kind in question.__subclasses__() if "__slots__" in vars(kind)]
    return {leaf for kind in below for leaf in kinds_of(kind)} or {question}


def texts_in(value):
    if is_dataclass(value):
        shown = [getattr(value, field.name) for field in fields(value) if field.name not in FOR_PROGRAMS]
        return texts_in(shown)
    if isinstance(value, list | tuple):
        return [text for item in value for text in texts_in(item)]
    return [value] if isinstance(value, str) and not isinstance(value, engine.Action) else []


def plain(*values):
    return {word for text in texts_in(values) for word in plain_words(text, [*NAMES, MASTER])}


def what_is_shown(state):
    yield state.prompt(), state.stage(), state.goal(), state.blocked(), state.setup_steps()
    yield list(state.zones().values()), [state.panel(seat) for seat in range(len(state.names))]
    for form in state.forms():
        yield form.title, form.submit, form.if_empty, form.notes, form.caption
        yield [(field.label, field.picks) for field in form.fields]
    if state.asked() is not None:
        yield state.tips()
    for action in (*state.legal_actions(), *state.table_actions()):
        yield state.label(action), state.short_label(action), state.menu_steps(action), state.explain(action)
    yield [state.caption(action) for action in state.legal_actions()]


def what_is_refused(state, actions):
    yield [state.why_not(action) for action in actions]
    for piece in state.layout.piece:
        yield state.why_fixed(piece)
        for zone in ("5", "17", "27"):
            yield state.why_not_move(piece, None, zone)
            yield [(meaning.label, meaning.question) for meaning in state.meanings(piece, None, zone)]


def what_corrections_say(state):
    for counter in state.adjustable_counters():
        yield counter.label, state.why_not_adjust(counter, -100), state.why_not_adjust(counter, 3)
    for movable in state.adjustable_pieces():
        yield movable.label, state.correction_warning(Correction(movable, zone="10"))
    yield [owner.label for ownable in state.adjustable_owners() for owner in ownable.owners]
    yield [holdable.label for holdable in state.adjustable_cards()]
    yield state.why_owner_fixed("0"), state.why_owner_fixed("1")
    yield [state.why_card_fixed(card, None) for card in ("loaded-dice", "hags-hex")]


def test_the_positions_cover_every_kind_of_question_before_the_end():
    asked = {type(state.question).__name__ for state, _ in positions()}
    assert {kind.__name__ for kind in kinds_of(Question)} - asked == {"Over"}


def test_every_position_speaks_through_the_catalogue(pseudo):
    by_verb = {action.verb: action for action in every_action(GAME.board())}
    actions = [*by_verb.values(), "pledge 11", "reclaim 11", "buy-back 26", "bail blue", "sell-out blue", "start 1"]
    found = positions()[:: sweep(4, 1)]
    with speaking(pseudo):
        for state, action in found:
            said = [*what_is_shown(state), *what_is_refused(state, actions), *what_corrections_say(state)]
            assert plain(said, state.copy().narrate(action)) == set()


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_log_and_the_result_of_a_stored_game_come_from_the_catalogue(pseudo, ending):
    with speaking(pseudo):
        state, lines = replayed(ending)
        texts = texts_in([lines, state.prompt(), state.why_won(), translated(state.ending())])
        assert {word for text in texts for word in plain_words(text, state.names)} == set()


def test_the_box_the_options_and_the_lesson_come_from_the_catalogue(pseudo):
    with speaking(pseudo):
        layout = GAME.board().layout
        kit = layout.kit()
        assert plain(layout, kit.markers, kit.marking, kit.references) == set()
        assert (
            plain([(option.label, option.help, list(dict(option.choices).values())) for option in GAME.options(4)])
            == set()
        )
        assert plain(translated(GAME.summary), translated(GAME.theme), GAME.recommend(2).reason) == set()
        for options in ({}, {"rounds": None, "greed_count": "cash"}):
            pages = teach(GAME.set_up(2, options), Controls(menu=True, sensed_board=True))
            assert plain([(page.title, page.text, page.picture.caption) for page in pages]) == set()


def test_a_fault_in_a_board_file_is_told_in_the_language():
    board = copy.deepcopy(GAME.set_up(2).board_data)
    board["squares"][1]["value"] = 1050
    with speaking("de"), pytest.raises(engine.DataError, match=r"Vielfaches von 100 sein, nicht 1\.050"):
        GAME.set_up(2, board_data=board)


def replayed(ending):
    record = read_record(RECORDS / f"glantri-{ending}.json")
    state = record.setup.start()
    return state, [line for action in record.actions for line in state.narrate(action)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_stored_game_replays_alike_in_each_language_and_its_headlines_fit(language, ending):
    def events(lines):
        return [(line.seat, line.zone, line.cue, line.amount, line.other, line.dice) for line in lines]

    english, english_lines = replayed(ending)
    with speaking(language):
        state, lines = replayed(ending)
        assert (state.ending(), state.winners(), state.scores()) == (
            english.ending(),
            english.winners(),
            english.scores(),
        )
    assert events(lines) == events(english_lines)
    assert lines[-1].text != english_lines[-1].text
    assert {line.short for line in lines if len(line.short) > LONGEST_SHORT} == set()


def shorts_of(state, action):
    yield from (line.short for line in state.copy().narrate(action))
    for choice in (*state.legal_actions(), *state.table_actions()):
        yield state.short_label(choice)
        yield from (step.short for step in state.menu_steps(choice))
    yield from (caption.short for choice in state.legal_actions() if (caption := state.caption(choice)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_short_forms_keep_to_their_limits(language):
    found = positions()
    with speaking(language):
        shorts = {short for state, action in found for short in shorts_of(state, action)}
        questions = {state.prompt().short for state, _ in found}
    assert {short for short in shorts if len(short) > LONGEST_SHORT} == set()
    assert {question for question in questions if len(question) > LONGEST_QUESTION} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_choices_read_alike_in_a_translation(language):
    found = positions()
    with speaking(language):
        for state, _ in found:
            check_menu(state)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translated_lesson_is_as_brief(language):
    with speaking(language):
        *pages, _ = teach(GAME.set_up(4), Controls())
    for page in pages:
        assert len(f"{page.title} {page.text} {page.picture.caption}".split()) <= MOST_WORDS, page.title


def test_german_declines_the_pool():
    with speaking("de"):
        table = scene().lands("red", 19).play("draw talkative-gargoyle").turn("blue")
        assert "Ann zahlt wegen der Nachricht 1.000 an den Topf" in table.told
        table.play("gm transfer treasury, gm to pool, gm add 100, gm done, gm enact")
        assert table.told[-1] == "Der Topf erhält laut Großmeister 100 von der Bank"
