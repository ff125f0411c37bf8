"""A preset's formulas: whole-number arithmetic over named figures. They are parsed, and never run as code."""

import ast
import operator
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Final

from engine.datafile import LARGEST_NUMBER
from engine.errors import quoted, suggest
from engine.scorekeeper.text import tr

MOST_PARTS: Final = 80
"""How many names, numbers and operations a formula may have. With no powers, this bounds every value too."""

_ARITHMETIC: Final[dict[type[ast.AST], Callable[[int, int], int]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda left, right: left // right if right else 0,
    ast.Mod: lambda left, right: left % right if right else 0,
}
_COMPARISONS: Final[dict[type[ast.AST], Callable[[int, int], bool]]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_SIGNS: Final[dict[type[ast.AST], Callable[[int], int]]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
}
_FUNCTIONS: Final[dict[str, Callable[..., int]]] = {"min": min, "max": max, "abs": abs}


class FormulaError(ValueError):
    """What is wrong with a formula, and at which character."""


def _fault_at(place: int, cause: str) -> FormulaError:
    return FormulaError(tr("at character {place}: {cause}", place=place, cause=cause))


@dataclass(frozen=True)
class Formula:
    text: str
    names: frozenset[str] = field(compare=False)
    """The figures that it reads."""
    tree: ast.expr = field(compare=False, repr=False)

    def value(self, figures: Mapping[str, int]) -> int:
        """The result, held within the limits that every counter has."""
        return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, int(_value(self.tree, figures))))


def name_in_formulas(counter_id: str) -> str:
    """A hyphen would be a minus sign, so `full-house` is written `full_house`."""
    return counter_id.replace("-", "_")


def parse_formula(text: str, known: Collection[str]) -> Formula:
    """Checks a formula that may read the `known` names, or raises `FormulaError`."""
    for place, char in enumerate(text, 1):
        if not (char.isascii() and (char.isalnum() or char in " _+-*/%()<>=!,.")):
            raise _fault_at(place, tr("{part} has no meaning in a formula", part=quoted(char)))
    text = text.lower()
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        place = min(error.offset or len(text), len(text))
        example = "20 + 10 * tricks if bid == tricks else 0"
        raise _fault_at(place, tr("cannot be read. Write it as in: {example}", example=example)) from None
    if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > MOST_PARTS:
        raise FormulaError(tr("has more than {most} parts. Split it into two formulas", most=MOST_PARTS))
    return Formula(text, frozenset(_names_in(tree, text, known)), tree)


def _names_in(node: ast.expr, text: str, known: Collection[str]) -> set[str]:
    """The names that this part reads. Anything that `_value` cannot work out is refused here."""

    def fault(cause: str) -> FormulaError:
        return _fault_at(node.col_offset + 1, cause)

    written = quoted(text[node.col_offset : node.end_col_offset])
    match node:
        case ast.Name(name):
            if name not in known:
                raise fault(tr("{part} is unknown. {advice}", part=written, advice=suggest(name, known)))
            return {name}
        case ast.Constant(number):
            if type(number) is not int or number > LARGEST_NUMBER:
                raise fault(tr("{part} must be a whole number up to {most}", part=written, most=LARGEST_NUMBER))
            return set()
        case ast.BinOp(op=ast.Div()):
            raise fault(tr("{part} could give a fraction. Divide with //, which rounds down", part=written))
        case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
            parts = [left, right]
        case ast.UnaryOp(op, operand) if type(op) in _SIGNS:
            parts = [operand]
        case ast.Compare(left, ops, others) if all(type(op) in _COMPARISONS for op in ops):
            parts = [left, *others]
        case ast.BoolOp(_, values):
            parts = values
        case ast.IfExp(test, body, orelse):
            parts = [body, test, orelse]
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
            if name == "abs" and len(arguments) != 1:
                raise fault(tr("{function} takes one number", function=name))
            if name != "abs" and len(arguments) < 2:
                raise fault(tr("{function} takes two numbers or more", function=name))
            parts = arguments
        case _:
            raise fault(
                tr(
                    "{part} is not allowed. A formula has {signs}, comparisons, if, min, max and abs",
                    part=written,
                    signs="+ - * // %",
                )
            )
    return {name for part in parts for name in _names_in(part, text, known)}


def _value(node: ast.expr, figures: Mapping[str, int]) -> int:
    match node:
        case ast.Name(name):
            return figures[name]
        case ast.Constant(int(number)):
            return number
        case ast.BinOp(left, op, right):
            return _ARITHMETIC[type(op)](_value(left, figures), _value(right, figures))
        case ast.UnaryOp(op, operand):
            return _SIGNS[type(op)](_value(operand, figures))
        case ast.Compare(left, ops, others):
            sides = [_value(side, figures) for side in (left, *others)]
            return all(_COMPARISONS[type(op)](*sides[place : place + 2]) for place, op in enumerate(ops))
        case ast.BoolOp(op, values):
            truths = [_value(each, figures) for each in values]
            return all(truths) if isinstance(op, ast.And) else any(truths)
        case ast.IfExp(test, body, orelse):
            return _value(body if _value(test, figures) else orelse, figures)
        case ast.Call(ast.Name(name), arguments):
            return _FUNCTIONS[name](*(_value(each, figures) for each in arguments))
    raise AssertionError(f"parse_formula let {ast.dump(node)} through")
