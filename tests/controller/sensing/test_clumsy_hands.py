"""The game holds exactly the moves that were meant. `scripts/soak` does the same at length."""

from contextlib import closing

import pytest

from controller.sensing import presence
from controller.sensing.pieces import LikePieces
from engine.record import record_from
from tests.support.bare_table import BareTable
from tests.support.clumsy import TABLES, ClumsyPlayer
from tests.support.quick import sweep

THROUGH_THE_CHIPS = sweep(10, 50)
LONG_GAME = sweep(80, 200)


def played(table, game, dice, gestures, healthy=False, seed=1):
    table.start(game, 3, dice=dice)
    player = ClumsyPlayer(table, seed, healthy)
    player.play(gestures)
    return player


@pytest.mark.parametrize(("profile", "game", "dice"), [TABLES[1], TABLES[3]])
def test_no_move_is_lost_or_made_up_through_the_chips(new_table, profile, game, dice):
    table = new_table(profile)
    player = played(table, game, dice, gestures=THROUGH_THE_CHIPS)
    assert player.faults() == 0, player.story[-15:]
    assert player.tally["moves"] > THROUGH_THE_CHIPS / 2
    assert record_from(table.phone.record()).replay().view() == table.state["view"]


@pytest.mark.parametrize(("profile", "game", "dice"), sweep(TABLES[::3], TABLES))
def test_no_move_is_lost_or_made_up_in_a_long_game(tmp_path, profile, game, dice):
    with closing(BareTable(tmp_path, profile)) as table:
        player = played(table, game, dice, gestures=LONG_GAME)
    assert player.faults() == 0, player.story[-15:]
    assert player.tally["moves"] > LONG_GAME / 2


@pytest.mark.parametrize(
    "gesture", ["undoes_a_run", "taps_to_roll", "replaces_a_piece", "changes_games", "meets_a_drop_out"]
)
@pytest.mark.parametrize(("profile", "game", "dice"), TABLES[2:])
def test_the_rarer_gestures_lose_nothing_when_they_come_often(tmp_path, profile, game, dice, gesture):
    with closing(BareTable(tmp_path, profile)) as table:
        table.start(game, 3, dice=dice)
        player = ClumsyPlayer(table, seed=2, healthy=False)
        player.gestures[getattr(player, gesture)] = 10
        player.play(sweep(30, 100))
    assert player.faults() == 0, player.story[-15:]


@pytest.mark.parametrize("bug", ["first sight is arrival", "like pieces are told apart"])
def test_the_player_finds_a_planted_bug(tmp_path, monkeypatch, bug):
    if bug == "first sight is arrival":
        sighting = presence.Sighting
        monkeypatch.setattr(presence, "Sighting", lambda uid, pad, *doubts: sighting(uid, pad, arrived=True))
    else:
        places_of = LikePieces.places_of
        monkeypatch.setattr(LikePieces, "places_of", lambda kind, token: places_of(kind, token)[:1])

    def faults(seed):
        with closing(BareTable(tmp_path / str(seed), "districts", seed)) as table:
            return played(table, "chicago-dry", "button", gestures=300, seed=seed).faults()

    assert any(faults(seed) for seed in range(1, 10))
