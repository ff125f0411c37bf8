"""`scripts/soak` plays 2,000 of these evenings."""

import pytest

from tests.evening.beliefs import KINDS, SPELLINGS, TITLES
from tests.evening.machine import Evening, play_evenings
from tests.support.quick import sweep

EVENINGS = sweep(4, 8)


@pytest.mark.parametrize("seed", sweep([2], [1, 2]))
def test_the_table_agrees_with_its_people_all_evening(seed):
    happened = play_evenings(EVENINGS, seed)
    assert happened["steps by people"] > 12.5 * EVENINGS and happened["undos"] and happened["games"] > EVENINGS


def test_an_evening_with_every_kind_of_result():
    """So few evenings are played above that chance might leave one of these out."""
    evening, typed = Evening(), next(kind for kind in KINDS if kind.sheet)
    people = {"guests": sorted(SPELLINGS), "players": 4, "with_a_bot": False, "clock": None, "pick": 0, "actions": 4}
    story = [
        lambda: evening.friends_arrive("starter", 1, kind=typed, title=TITLES[0], in_teams=True, **people),
        lambda: evening.mend_a_cell(row=0, seat=2, value=3),
        evening.call_the_game,
        lambda: evening.mend_a_cell(row=1, seat=1, value=120),
        lambda: evening.say_who_won_or_left("call {}", seat=0),
        lambda: evening.change_the_language("de"),
        lambda: evening.start_a_game(kind=KINDS[0], title=TITLES[1], in_teams=False, **people),
        lambda: evening.say_who_won_or_left("leave {}", seat=3),
        lambda: evening.say_who_won_or_left("call lost", seat=0),
        evening.the_power_is_cut,
        lambda: evening.say_who_won_or_left("call won", seat=0),
        evening.make_a_backup,
        lambda: evening.restore_backups_on_a_second_table([0]),
    ]
    try:
        for happening in story:
            happening()
            evening.the_table_has_the_game_that_people_remember()
            evening.the_league_and_the_lists_have_each_game_once()
        assert evening.room.league() == {"ada": (2, 2), "bo": (2, 1), "cleo": (2, 2), "dan": (2, 0)}
    finally:
        evening.teardown()
