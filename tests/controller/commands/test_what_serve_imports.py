"""A table's start does not wait for what most evenings never use."""

import subprocess
import sys

from tests.support.paths import ROOT

LIST_THE_MODULES = "import sys, controller.commands.serve_command; print(*sys.modules)"


def test_serving_imports_neither_the_printables_nor_markdown():
    modules = subprocess.check_output([sys.executable, "-c", LIST_THE_MODULES], cwd=ROOT, text=True).split()
    assert "web.app" in modules
    assert not {"hardware.printables", "mistune"} & set(modules)
