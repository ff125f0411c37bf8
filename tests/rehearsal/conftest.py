"""The tables of a rehearsal. docs/rehearsal.md says how to run it."""

from contextlib import ExitStack

import pytest

from tests.rehearsal.rig.debian import TRIXIE
from tests.rehearsal.rig.image import board
from tests.rehearsal.rig.installing import new_card, owners_card, released_card
from tests.rehearsal.rig.project import release, working_copy
from tests.rehearsal.rig.table import Table


class Room:
    """It holds one table at a time, since an emulated Pi takes a whole processor."""

    def __init__(self, debian, folders):
        self._debian, self._folders = debian, folders
        self._maker = self._table = None
        self._open = ExitStack()

    def set_up(self, project, card, **wiring):
        """A table that is still switched off, with a copy of the card in its Pi."""
        self.close()
        table = Table(board(self._debian), card, project, self._folders.mktemp("table"), **wiring)
        return self._open.enter_context(table)

    def table(self, project, make_card):
        """The table that was installed from a copy of the project, switched on and with nothing on its pads."""
        if make_card != self._maker:
            self.close()
            self._table = self.set_up(project, make_card(self._debian, project))
            self._maker = make_card
        self._table.clear_the_pads()
        if not self._table.pi.is_on:
            self._table.pi.switch_on()
        self._table.await_ready()
        return self._table

    def close(self):
        self._open.close()
        self._maker = self._table = None


@pytest.fixture(scope="session")
def debian():
    return TRIXIE


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    return working_copy(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="session")
def room(debian, tmp_path_factory):
    room = Room(debian, tmp_path_factory)
    yield room
    room.close()


def _with_its_log(table):
    """A check fails if the service logged a crash meanwhile. pytest shows the log beside any failure."""
    read_log = "sudo journalctl --unit pitboss --output short-monotonic --cursor-file /var/tmp/log-read-to"
    yield table
    if table.pi.is_on:
        log = table.pi.run(read_log)
        print(log)
        assert "Traceback" not in log


@pytest.fixture
def table(room, project):
    """Checks share this one, so each starts the game that it needs."""
    yield from _with_its_log(room.table(project, owners_card))


@pytest.fixture(scope="module")
def new_table_at_a_friends(room, debian, project):
    """A starter table that is still switched off. Its card is as scripts/image made it, and it has no network."""
    room.close()
    table = room.set_up(project, new_card(debian, project), wired_as="starter")
    table.pi.is_away, table.pi.user = True, "root"
    yield table
    room.close()


@pytest.fixture
def released_table(room):
    """Installed, wired and flashed as the release was. Whatever a check does to it, the next one finds."""
    yield from _with_its_log(room.table(release(), released_card))


@pytest.fixture
def report(capsys):
    """Prints a measured figure, whether or not the check passes."""

    def say(text):
        with capsys.disabled():
            print(f"\n    {text}")

    return say


def pytest_runtest_logreport(report):
    """A rehearsal is long, so the cause of a failure is told at once as well as at the end."""
    if report.failed:
        print(f"\n{report.longreprtext}", flush=True)


def pytest_collection_modifyitems(items):
    """Starting a table takes over a minute, so the checks that need another one, or spoil the shared one, go last.

    The upgrade has a table to itself, and is the likeliest check to fail, so it goes first.
    """
    turns = {"test_upgrade.py": -1, "test_power.py": 1, "test_network.py": 2, "test_first_boot.py": 3}
    items.sort(key=lambda item: turns.get(item.path.name, 0))
