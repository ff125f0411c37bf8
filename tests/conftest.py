import gc
import logging

import pytest

from tests.support import pseudo as pseudo_language
from tests.support.bare_table import BareTable
from tests.support.needs import need
from tests.support.quick import Quick
from tests.support.routes import SharedRoutes
from tests.support.table import Table


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that need a browser or another process")
    parser.addoption("--every-control", action="store_true", help="let the impatient thumb try all, and not a share")


def pytest_configure(config):
    config.addinivalue_line("markers", "quick_table(bare): whether --quick gives the test tables with no chips")
    if config.getoption("--quick"):
        config.pluginmanager.register(Quick())


def pytest_collection_finish():
    # Otherwise every full collection of garbage walks all the modules and tests that are now loaded.
    gc.freeze()
    gc.set_threshold(5000)


@pytest.fixture(scope="session", autouse=True)
def shared_routes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("web.app._App.url_map_class", SharedRoutes)
        yield


@pytest.fixture(scope="session", autouse=True)
def no_more_freezing():
    """A command freezes all that its process holds. Here that would keep earlier tests' tables, and their pipes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gc, "freeze", lambda: None)
        yield


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Each page gets a context of its own, so tests share nothing in it."""
    # Imported here, so that a run with no browser need not load Playwright.
    from playwright.sync_api import expect

    from tests.support.browser import chromium

    expect.set_options(timeout=30_000)
    with chromium() as found:
        yield need(found, "Chromium is not installed")


@pytest.fixture
def new_table(tmp_path, caplog, request):
    """Makes tables in virtual time. A test fails if any worker crashed on the way."""
    mark = request.node.get_closest_marker("quick_table")
    kind = BareTable if Quick.is_on and mark and mark.kwargs["bare"] else Table
    tables = []

    def make(*args, folder=None, **options):
        tables.append(kind(folder or tmp_path / f"table-{len(tables)}", *args, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]


@pytest.fixture
def table(new_table):
    return new_table("starter")


@pytest.fixture
def pseudo(monkeypatch):
    """The code of a language that shows up any text that did not go through a catalogue."""
    pseudo_language.install(monkeypatch)
    return pseudo_language.PSEUDO
