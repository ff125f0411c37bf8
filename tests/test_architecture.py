"""Who may import whom, and who may know a game's name."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

import engine
from tests.support.paths import ROOT

MAY_IMPORT = {
    "engine": set(),
    "hardware": {"engine"},
    "web": {"engine"},
    "controller": {"engine", "hardware", "web", "firmware"},
    "firmware": set(),
}


def statements_in(node):
    """Like `ast.walk`, but it does not go into expressions, which are most of the code and can hold no import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from statements_in(child)


@cache
def imports(package):
    """Each file with each module that it imports."""
    found = []
    for file in (ROOT / package).rglob("*.py"):
        for node in statements_in(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found += [(file, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.append((file, node.module))
    return found


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    forbidden = {*MAY_IMPORT, "tests"} - MAY_IMPORT[package] - {package}
    found = imports(package)
    assert found and [(file, module) for file, module in found if module.split(".")[0] in forbidden] == []


def test_the_engine_has_only_the_standard_library_and_no_clock():
    allowed = {"engine", *sys.stdlib_module_names} - {"time", "datetime", "secrets", "os", "socket", "threading"}
    assert [(file, module) for file, module in imports("engine") if module.split(".")[0] not in allowed] == []


@pytest.mark.parametrize("game", engine.game_names())
def test_no_code_outside_a_games_folder_names_it(game):
    own, name = ROOT / "engine" / game.replace("-", "_"), re.compile(game.split("-")[0], re.IGNORECASE)
    code = [
        file
        for package in MAY_IMPORT
        for file in (ROOT / package).rglob("*")
        if file.suffix in (".py", ".js", ".html", ".css") and own not in file.parents
    ]
    assert [str(file.relative_to(ROOT)) for file in code if name.search(file.read_text("utf-8"))] == []


def parts_imported():
    """For each folder or loose file of the controller, the others that it imports."""
    graph = {}
    for file, module in imports("controller"):
        part = file.relative_to(ROOT / "controller").parts[0].removesuffix(".py")
        package, _, rest = module.partition(".")
        other = rest.partition(".")[0] if package == "controller" else package
        if package in ("controller", "web") and other != part:
            graph.setdefault(part, set()).add(other)
    return graph


def test_no_import_cycle_joins_the_controllers_parts():
    graph = parts_imported()
    assert "sensing" in graph["loop"]
    TopologicalSorter(graph).prepare()  # It raises CycleError, which names the cycle.


@pytest.mark.parametrize("part", ["journal", "sensing", "play", "console", "devices", "outputs", "telling", "loop"])
def test_the_way_from_pad_to_display_knows_nothing_of_the_web(part):
    assert "web" not in parts_imported().get(part, ())


def test_only_the_games_object_changes_the_game():
    changes = re.compile(r"(?<!games)\.(commit|undo|redo|seat|note|rename|hand_over)\(|Match\.begin\(")
    parts = ("sensing", "console", "outputs", "telling", "loop")
    files = [file for part in parts for file in (ROOT / "controller" / part).rglob("*.py")]
    assert files and [file.name for file in files if changes.search(file.read_text("utf-8"))] == []
