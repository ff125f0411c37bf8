"""`@frozen` stands in for `@dataclass(frozen=True)`, so each check is made of both."""

from dataclasses import FrozenInstanceError, astuple, dataclass, field, replace
from inspect import signature

import pytest

from engine._frozen import frozen

pytestmark = pytest.mark.parametrize("make", [frozen, dataclass(frozen=True)])


def test_it_is_a_value(make):
    @make
    class Move:
        piece: str
        zone: int = 0
        note: str = field(default="", compare=False, repr=False)

    move = Move("pawn", 3, "a secret")
    assert move == Move("pawn", 3) != replace(move, zone=4)
    assert move != ("pawn", 3)
    assert len({move, Move("pawn", 3), Move("pawn")}) == 2
    assert repr(move).endswith(".Move(piece='pawn', zone=3)")
    with pytest.raises(FrozenInstanceError):
        move.zone = 4


def test_classes_without_fields_differ_and_a_subclass_adds_its_own(make):
    @make
    class Undo:
        pass

    @make
    class Redo:
        pass

    @make
    class UndoTo(Undo):
        step: int

    assert Undo() == Undo() != Redo()
    assert Undo() != UndoTo(1) == UndoTo(1) != UndoTo(2)


def test_its_own_methods_are_kept(make):
    @make
    class Seat:
        name: str

        def __repr__(self):
            return self.name

        def __hash__(self):
            return 7

    assert (repr(Seat("red")), hash(Seat("red"))) == ("red", 7)


def test_it_takes_its_arguments_as_a_dataclass_does(make):
    @make
    class Hand:
        seat: int
        cards: list = field(default_factory=list)
        cash: int = 5

        def __post_init__(self):
            if self.seat < 0:
                raise ValueError("no such seat")

    assert list(signature(Hand).parameters) == ["seat", "cards", "cash"]
    assert Hand(cash=7, seat=1) == Hand(1, [], 7)
    assert Hand(0).cards is not Hand(0).cards
    with pytest.raises(TypeError, match=r"Hand.__init__.*'seat'"):
        Hand()
    with pytest.raises(ValueError, match="no such seat"):
        Hand(-1)
    with pytest.raises(FrozenInstanceError):
        del Hand(0).seat


def test_other_programs_can_build_on_it(make):
    @make
    class Board:
        name: str

    @dataclass(frozen=True)
    class Track(Board):
        length: int

    class Noted(Board):
        pass

    noted = Noted("ring")
    noted.note = "mine"
    assert (astuple(Track("oval", 12)), noted.note) == (("oval", 12), "mine")
    with pytest.raises(FrozenInstanceError):
        noted.name = "oval"
