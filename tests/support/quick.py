"""`pytest --quick` leaves out every test that needs a browser or another process, and shortens the long sweeps.

No test has to be marked. One that asks for a fixture in `SLOW_FIXTURES` is left out at once, and any other is skipped
at the moment that it tries to start a program.
"""

import os
import subprocess

import pytest

SLOW_FIXTURES = {"browser", "daemon"}

BARE_WHEN_QUICK = pytest.mark.quick_table(bare=True)
"""For tests of the game loop's logic: with `--quick` their tables have no chips. A whole run goes through the chips."""
THROUGH_THE_CHIPS = pytest.mark.quick_table(bare=False)
"""For a test in such a file that needs the chips all the same, as one does that looks at pixels or LEDs."""


class Quick:
    """A pytest plugin."""

    is_on = False

    def pytest_configure(self):
        Quick.is_on = True

    def pytest_collection_modifyitems(self, config, items):
        config.hook.pytest_deselected(items=[item for item in items if SLOW_FIXTURES & set(item.fixturenames)])
        items[:] = [item for item in items if not SLOW_FIXTURES & set(item.fixturenames)]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(subprocess.Popen, "__init__", _skip)
            patch.setattr(os, "fork", _skip)
            return (yield)


def _skip(*args, **options):
    pytest.skip("--quick leaves out the tests that start a process")


def starts_a_process():
    """Call it in a test whose process is started by another thread, from where the test cannot be skipped."""
    if Quick.is_on:
        _skip()


def sweep(quick, whole):
    """The size of a long sweep, or its cases: a seeded share with `--quick`, and otherwise the whole."""
    return quick if Quick.is_on else whole
