"""Every call that translates a sentence is sound, including those in branches that no other test reaches.

Code that passes on a sentence from elsewhere calls the `Catalogue`'s method, and is not checked here.
"""

import ast
import re
from string import Formatter

import pytest

from tests.support.paths import ROOT

PACKAGES = ("engine", "controller", "web", "hardware")
LITERALS = {"tr": 1, "tr_later": 1, "tr_open": 1, "to_translate": 1, "tr_in": 2, "tr_n": 2}
"""How many of each function's first arguments go into the catalogue."""
FILLED_ELSEWHERE = ("tr_open", "to_translate")
IN_THE_LANGUAGE_OF_THE_MOMENT = ("tr", "tr_open", "tr_in", "tr_n", "tr_data", "translated")


def calls_in(node, at_import=True, in_f_string=False):
    """Each call of a plain name, with whether importing the module makes it and whether it is inside an f-string."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node, at_import, in_f_string
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        # A function's defaults and decorators are worked out where it is defined.
        is_body = is_function and (child is node.body or (isinstance(node.body, list) and child in node.body))
        yield from calls_in(child, at_import and not is_body, in_f_string or isinstance(node, ast.JoinedStr))


def faults_in_places(call):
    name = call.func.id
    sentences = [argument.value for argument in call.args[1 if name == "tr_in" else 0 : LITERALS[name]]]
    fields = [field for sentence in sentences for field in Formatter().parse(sentence) if field[1] is not None]
    if any(spec or conversion or not place.isidentifier() for _, place, spec, conversion in fields):
        yield "a place must be a plain name"
    if name in FILLED_ELSEWHERE:
        return
    places = {place for _, place, _, _ in fields} - ({"count"} if name == "tr_n" else set())
    given = {keyword.arg for keyword in call.keywords}
    if unused := given - places - {None}:
        yield f"no place for {', '.join(sorted(unused))}"
    # A keyword without a name is `**figures`, which may fill any place.
    if None not in given and (unfilled := places - given):
        yield f"nothing fills {', '.join(sorted(unfilled))}"


def faults_in(source):
    """Each fault, with its line."""
    for call, at_import, in_f_string in calls_in(ast.parse(source)):
        name = call.func.id
        if at_import and name in IN_THE_LANGUAGE_OF_THE_MOMENT:
            yield call.lineno, "it runs at import"
        if name not in LITERALS:
            continue
        if in_f_string:
            yield call.lineno, "Babel cannot see inside an f-string"
        literals = call.args[: LITERALS[name]]
        if len(call.args) != LITERALS[name] + (name == "tr_n"):
            yield call.lineno, "the number of arguments is wrong"
        elif not all(isinstance(argument, ast.Constant) and argument.value for argument in literals):
            yield call.lineno, "the sentence must be a literal"
        else:
            yield from ((call.lineno, fault) for fault in faults_in_places(call))


def sources(package):
    return {file.relative_to(ROOT): file.read_text("utf-8") for file in sorted((ROOT / package).rglob("*.py"))}


@pytest.mark.parametrize("package", PACKAGES)
def test_every_sentence_is_a_literal_whose_places_are_filled(package):
    names = {*LITERALS, *IN_THE_LANGUAGE_OF_THE_MOMENT}
    files = {file: source for file, source in sources(package).items() if names & set(re.findall(r"\w+", source))}
    assert any("tr(" in source for source in files.values())
    found = [f"{file}:{line}: {fault}" for file, source in files.items() for line, fault in faults_in(source)]
    assert found == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('lambda: tr("{name} wins")', "nothing fills name"),
        ('lambda: tr_in("a button", "Back", name=1)', "no place for name"),
        ('lambda: tr_n("{name} wins", "{names} win", 2, name=1)', "nothing fills names"),
        ('lambda: tr("{sum:,}", sum=1)', "a place must be a plain name"),
        ('lambda: tr(f"{name} wins")', "the sentence must be a literal"),
        ('lambda: tr("Back" if late else "Next")', "the sentence must be a literal"),
        ('lambda: tr_n("One", "Many")', "the number of arguments is wrong"),
        ("lambda: f\"{tr('Back')}!\"", "Babel cannot see inside an f-string"),
        ('BACK = tr("Back")', "it runs at import"),
        ('def button(label=tr("Back")): pass', "it runs at import"),
        ("class Button: label = translated(BACK)", "it runs at import"),
    ],
)
def test_a_slip_is_found(source, fault):
    assert list(faults_in(source)) == [(1, fault)]
