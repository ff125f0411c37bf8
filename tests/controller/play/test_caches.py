"""What the rules and the bots have worked out in one game is not kept for ever."""

from engine.caches import cached_in_play


def test_the_caches_last_through_a_game_and_are_emptied_for_the_next(table):
    asked = []
    remembered = cached_in_play(maxsize=8)(asked.append)
    table.start()
    remembered("rent")
    table.act("roll")
    remembered("rent")
    assert asked == ["rent"]
    table.start()
    remembered("rent")
    assert asked == ["rent", "rent"]
