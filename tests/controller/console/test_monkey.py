"""Whatever is pressed, held or tapped, in whatever state, nothing crashes and the join code stays on the table."""

import json
import logging
from contextlib import closing

import pytest

from engine.errors import Refused
from tests.support.bare_table import BareTable
from tests.support.monkey import Monkey
from tests.support.quick import sweep


@pytest.mark.parametrize(
    ("game", "profile", "more"),
    [
        ("harlan-roulette", "ring", {"dice": "real"}),
        ("chicago-dry", "starter", {"bots": [None, "steady"]}),
        ("glantri", "starter", {"dice": "manual"}),
        ("scorekeeper", "starter", {"options": {"board": "bank"}}),
    ],
)
def test_a_monkey_breaks_nothing(tmp_path, caplog, game, profile, more):
    with closing(BareTable(tmp_path, profile)) as table:
        table.start(game, 3, **more)
        monkey = Monkey(table, seed=1)
        for _ in range(sweep(60, 120)):
            monkey.do_something()
            assert table.loop.access.code not in json.dumps(table.state)
        assert table.state["version"] > 10
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR] == []


def test_a_menu_that_cannot_be_made_does_not_hold_up_the_queue(table, monkeypatch):
    done, failures = [], []

    def fail_until_it_is_done():
        if not done and len(failures) < 10:
            failures.append(Refused("There is no menu"))
            raise failures[-1]

    monkeypatch.setattr(table.loop.console, "refresh", fail_until_it_is_done)
    table.loop.inbox.call(lambda: done.append(True))
    table.loop.step()
    assert (done, len(failures)) == ([True], 1)
