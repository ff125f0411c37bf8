"""The daemon's resident memory over a very long run of play, with a TV and six phones. Linux only."""

import os
import re
import tempfile
from random import Random

from tests.benchmarks.audience import audience, play
from tests.benchmarks.process import own_mib, peak_mib, resident_mib
from tests.benchmarks.report import Row
from tests.benchmarks.start import bare_imports, compile_the_project
from tests.support.daemon import Daemon
from tests.support.paths import ROOT

EARLY = 20_000
LATE = 100_000
MOST_MIB = 90
MOST_GROWTH_MIB = 1


def as_installed():
    """The environment, with what the service tells the C library about memory."""
    unit = (ROOT / "systemd/pitboss.service").read_text()
    return {**os.environ, **dict(re.findall(r"^Environment=(MALLOC_\w+)=(.*)$", unit, re.MULTILINE))}


def rows():
    compile_the_project()
    with bare_imports() as process:
        bare = resident_mib(process.pid)
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder, Daemon(folder, env=as_installed()) as daemon, audience(daemon):
        pid = daemon.process.pid
        play(daemon, rng, EARLY)
        early, own_early = resident_mib(pid), own_mib(pid)
        play(daemon, rng, LATE - EARLY)
        late, own_late, peak = resident_mib(pid), own_mib(pid), peak_mib(pid)
    yield Row(
        "memory with a TV and six phones, at its peak",
        f"{peak:.1f} MiB",
        f"bare imports: {bare:.1f} MiB",
        f"{MOST_MIB} MiB",
        peak <= MOST_MIB,
    )
    yield Row(
        f"memory after {LATE:,} actions",
        f"{late:.1f} MiB, {late - early:+.2f}; its own pages {own_late - own_early:+.2f}",
        f"after {EARLY:,}: {early:.1f} MiB",
        f"+{MOST_GROWTH_MIB} MiB",
        max(late - early, own_late - own_early) <= MOST_GROWTH_MIB,
    )
