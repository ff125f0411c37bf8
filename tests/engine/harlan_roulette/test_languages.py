from copy import deepcopy

import pytest

import engine
from engine import DataError
from engine.datafile import Section
from engine.harlan_roulette.gestures import every_action
from engine.language import speaking
from engine.record import record_from, write_record
from engine.stored_words import shown_ending, shown_title
from tests.support.handed_over import (
    overlong_shorts,
    positions,
    refusals_of,
    words_at,
    words_before_play,
    words_in,
)
from tests.support.harlan import contested, game, play
from tests.support.pseudo import plain_words

GAME = engine.get_game("harlan-roulette")
PLACES = [square.name for square in GAME.board().squares]
SETUPS = [(2, {}), (3, {"lone_wage": 45, "move_dice": 2}), (4, {"repo_payment": "always"})]


def contests():
    """Every way for a repo or a turf war to go, which a short game at random may not come to."""
    for holder, declaration, challenge in [
        (0, "protection", "repo"),
        (0, "purchase", "repo"),
        (1, "protection", "turf-war"),
        (1, "safe-house", "turf-war"),
    ]:
        for dice in ("3, 3, 6, 1", "1, 6, 1, pass"):
            for cash in (1600, 2500):
                state = contested(holder, declaration, cash)
                yield state, None, []
                for step in [challenge, *dice.split(", ")]:
                    action = f"die {step}" if step.isdigit() else step
                    if action in state.legal_actions():
                        yield state, action, state.narrate(action)


def every_position():
    yield from contests()
    for seed, (players, options) in enumerate(SETUPS):
        yield from positions(GAME.set_up(players, options), seed, most=120)


def test_all_that_is_said_in_play_comes_from_the_catalogue(pseudo):
    said = set()
    with speaking(pseudo):
        for state, _, lines in every_position():
            said.update(words_at(state), words_in(lines), refusals_of(state, every_action(state.board)))
            for pawn in ("red-pawn", "blue-pawn"):
                zone = str((state.mover.square + 3) % 40)
                said.update(meaning.label for meaning in state.meanings(pawn, None, zone))
                said.update(
                    words_in([state.why_not_move(pawn, None, "39"), state.why_fixed(pawn), state.why_owner_fixed(zone)])
                )
    assert len(said) > 500
    assert {text for text in said if plain_words(text, PLACES)} == set()


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_so_do_the_options_lesson_board_and_kit(pseudo, players, options):
    with speaking(pseudo):
        said = list(words_before_play(GAME.set_up(players, options)))
    assert [text for text in said if plain_words(text, PLACES)] == []


@pytest.mark.parametrize(
    ("square", "changes"),
    [
        (1, {"name": "x" * 41}),
        (1, {"symbol": "xxxx"}),
        (5, {"price": 5}),
        (1, {"kind": "prison"}),
        (1, {"name": PLACES[2]}),
    ],
)
def test_so_do_the_faults_in_a_board(pseudo, square, changes):
    data = deepcopy(dict(GAME.set_up(2).board_data))
    data["squares"][square] |= changes
    with speaking(pseudo), pytest.raises(DataError) as fault:
        GAME.board_from(Section(data, ""))
    cause = str(fault.value).partition(": ")[2]
    assert cause and plain_words(cause, [*PLACES, "road", 'kind = "prison"']) == []


@pytest.mark.parametrize("language", ["en", "de", "pt-BR"])
def test_shorts_keep_to_their_limits(language):
    with speaking(language):
        assert {short for state, _, lines in every_position() for short in overlong_shorts(state, lines)} == set()


@pytest.mark.parametrize("language", ["de", "pt-BR"])
def test_a_game_is_recorded_and_replayed_alike_in_every_language(language):
    def recorded():
        setup = GAME.set_up(3, {"rounds": 12})
        return write_record(setup, [action for _, action, _ in positions(setup, 1) if action])

    english = recorded()
    state = record_from(english).replay()
    with speaking(language):
        assert recorded() == english
        again = record_from(english).replay()
        assert (again.scores(), again.winners(), again.ending()) == (state.scores(), state.winners(), "Points")


def test_a_german_table_reads_german_and_stores_english():
    state = game(rounds=1)
    with speaking("de"):
        assert play(state, "3, protection")[1:] == ["Rot heuert 3 Komplizen für $450 an", "Rot schützt Harlan Hardware"]
        assert play(state, "5")[-1] == "Rot und Blau teilen den Sieg mit $1.500"
        assert (state.ending(), shown_ending(GAME.name, "Points")) == ("Points", "Punkte")
        assert shown_title(GAME.name, "", "Harlan Roulette") == "Harlan Roulette"


def test_a_turf_wars_price_is_explained():
    state = contested(1, "protection")
    war = state.find("turf-war")
    assert state.label(war) == "Turf war with Blue: $450"
    assert state.caption(war).text.startswith("The price hires the 3 crew that you lack.")
    assert state.explain(war).text.startswith("It takes three crew, whom you keep. Hires 3 crew for $450.")
    assert "It takes 3 crew: you pay $150 for each that you lack." in state.tips()[0].text
    play(state, "recruit, recruit, recruit")
    assert state.label(war) == "Turf war with Blue"
    assert "price" not in state.caption(war).text
