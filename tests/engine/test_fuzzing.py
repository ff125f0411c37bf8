"""Damaged notation, boards and records are either refused in one line or still make a sound game."""

import copy
import json
from contextlib import contextmanager
from importlib import resources
from random import Random

import pytest

import engine
from engine.datafile import parse_toml
from engine.record import parse_json, record_from, write_record
from tests.support import conformance
from tests.support.quick import sweep

ODD_VALUES = (
    None,
    True,
    0,
    1,
    -1,
    7,
    10**12,
    1.5,
    "",
    " ",
    "x",
    "²",
    "\0",
    "\ud800",
    "x" * 300,
    [],
    [[]],
    [None],
    {},
    {"": 0},
)
ODD_BYTES = (
    b"",
    b"\0",
    b"\xff",
    b'"',
    b"'",
    b"\\",
    b"\n",
    b"[",
    b"]",
    b"{",
    b"=",
    b",",
    b".",
    b"#",
    b"-",
    b"9",
    b"e9",
    b" ",
)


@pytest.fixture(params=engine.game_names())
def setup(request):
    game = engine.get_game(request.param)
    return game.set_up(game.players[0])


@contextmanager
def clearly_refused_if_at_all(refusals):
    try:
        yield
    except engine.PitbossError as error:
        assert str(error).isprintable() and len(str(error)) < 600, error
        refusals.append(error)


def damaged_data(data, rng):
    """A copy with one value, anywhere in it, removed, borrowed from beside it or replaced."""
    data = parent = copy.deepcopy(data)
    while True:
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        key = rng.choice(keys)
        if not (parent[key] and isinstance(parent[key], dict | list) and rng.random() < 0.85):
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(parent[rng.choice(keys)] if rng.random() < 0.3 else rng.choice(ODD_VALUES))
    return data


def damaged_bytes(content, rng):
    at = rng.randrange(len(content))
    return content[:at] + rng.choice(ODD_BYTES) + content[at + rng.choice((0, 1, 1, 9)) :]


def test_notation(setup):
    rng, refusals, state = Random(1), [], setup.start()
    actions = conformance.play(setup, seed=1)[1][:400]
    words = sorted({word for action in actions for word in action.split()})
    for action in actions:
        mixed = " ".join([rng.choice(actions).verb, *rng.choices(words, k=rng.randrange(5))])
        for notation in (mixed, damaged_bytes(action.encode(), rng).decode(errors="surrogateescape")):
            with clearly_refused_if_at_all(refusals):
                state.copy().apply(notation)
                assert " ".join(notation.split()) in (*state.legal_actions(), *state.table_actions())
        state.apply(action)
    assert len(refusals) > len(actions)


def test_boards(setup):
    rng, refusals, game = Random(2), [], setup.game
    content = (resources.files(game.package) / "boards" / "default.toml").read_bytes()
    tries = sweep(15, 60)
    for seed in range(tries):
        with clearly_refused_if_at_all(refusals):
            conformance.check_layout(game.board_from(parse_toml(damaged_bytes(content, rng), "board")).layout)
        damaged = None
        with clearly_refused_if_at_all(refusals):
            damaged = game.set_up(setup.players, board_data=damaged_data(setup.board_data, rng))
        if damaged:
            conformance.check_layout(damaged.board.layout)
            conformance.check_position(conformance.play(damaged, seed)[0])
    assert 2 * tries / 3 < len(refusals) < 2 * tries


def test_records(setup):
    rng, refusals = Random(3), []
    record = write_record(setup, conformance.play(setup, seed=3)[1][:30])
    tries = sweep(40, 150)
    for _ in range(tries):
        for content in (
            json.dumps(damaged_data(record, rng)).encode(),
            damaged_bytes(json.dumps(record).encode(), rng),
        ):
            with clearly_refused_if_at_all(refusals):
                record_from(parse_json(content, "record")).replay().view()
    assert tries < len(refusals) < 2 * tries
