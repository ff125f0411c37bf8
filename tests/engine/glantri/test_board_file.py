"""Boards that people write."""

import copy
from random import Random

import pytest

import engine
from tests.support import conformance
from tests.support.glantri import Scene
from tests.support.quick import sweep

GAME = engine.get_game("glantri")


@pytest.fixture
def board():
    return copy.deepcopy(GAME.set_up(2).board_data)


def test_the_default_board_has_its_squares_and_cards():
    city = GAME.board()
    assert (city.size, city.tower, city.koranov, len(city.colours)) == (40, 10, 30, 11)
    assert sum(square.value for square in city.squares) == 46_800
    assert all(square.fee * 2 == square.value for square in city.squares)
    assert [sum(counts) for counts in city.full_decks.values()] == [12, 12, 24]


@pytest.mark.parametrize(
    ("key", "index", "change", "message"),
    [
        ("squares", 0, {"place": "fate"}, r'squares\[0\].place: the first square must be the "platz"'),
        ("squares", 3, {"place": "tower"}, 'exactly one must have place = "tower", not 2'),
        ("squares", 3, {"place": "tempel"}, 'Did you mean "temple"'),
        ("squares", 3, {"value": 100}, "either a place or a territory"),
        ("squares", 1, {"value": 150}, r"squares\[1\].value: must be a multiple of 100, not 150"),
        ("squares", 1, {"colour": "puce"}, '"puce" is unknown'),
        ("squares", 1, {"name": "mudlark quay"}, "two territories are called"),
        ("fate", 0, {"effect": "gain"}, '"gain" is unknown'),
        ("fate", 0, {"uses": 2}, "uses: is not a known key"),
        ("fate", 4, {"rounds": 2}, "uses or for some rounds, not both"),
        ("fate", 4, {"amount": 0}, "must not be 0"),
        ("fate", 0, {"name": "Blue Crystal"}, "the name or the id of another card"),
        ("fate", 0, {"name": "Перо"}, "needs an id"),
        ("good_news", 0, {"copies": 0}, "must be from 1 to 99"),
    ],
)
def test_a_mistake_is_refused_with_its_place(board, key, index, change, message):
    board[key][index] |= change
    with pytest.raises(engine.DataError, match=message):
        GAME.set_up(2, board_data=board)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("squares", [], "there are 0; the ring needs a multiple of 4 from 16 to 60"),
        ("bad_news", [], "must have 1 to 40 different cards"),
        ("colours", {"brown": "brown"}, 'must be a colour such as "#8b5a2b"'),
    ],
)
def test_a_missing_part_is_refused(board, key, value, message):
    with pytest.raises(engine.DataError, match=message):
        GAME.set_up(2, board_data=board | {key: value})


def test_a_wagered_card_arrives_less_the_use_that_the_duel_took(board):
    board["fate"][4]["transferable"] = True
    scene = Scene(board_data=board).holds("red", "fencing-lessons").set("blue", square=35).lands("red", 35)
    scene.play("wager, put fencing-lessons 3, done, done, accept, die 1, die 6")
    assert (scene.cards("red"), [held.left for held in scene["blue"].cards]) == ([], [2])


def odd_board(rng):
    def money():
        return rng.choice((100, 300, 2500, 100_000))

    def cards(pile, effects, least):
        made = [{"name": f"{pile} {n}", "effect": rng.choice(effects)} for n in range(rng.randint(least, 6))]
        for card in made:
            card |= {"price": money()} if pile == "Ware" else {"copies": rng.randint(1, 9)}
            if card["effect"] in ("gain", "each", "pay", "levy", "duel"):
                card["amount"] = rng.choice((-6, -1, 6)) if card["effect"] == "duel" else money() // 100 % 97 * 100
            if card["effect"] in usable:
                card |= {"transferable": rng.random() < 0.7} | rng.choice(({}, {"uses": 1}, {"rounds": 2}))
        return made

    usable, news = ("duel", "fly", "free", "nofee"), ("gain", "each", "pay", "levy", "jail", "cure")
    places = ("fate", "good-news", "bad-news", "temple", "lotto", "school", "haunted-house", "citadel", "radiance")
    size = rng.choice((16, 20, 60))
    kinds = ["tower", "koranov", *rng.choices(places, k=rng.randint(3, size - 6))]
    squares = [{"name": "Place", "place": place} for place in kinds]
    for n in range(size - 1 - len(kinds)):
        squares.append({"name": f"Street {n}", "colour": "abc"[n % 3], "value": money(), "fee": money()})
    rng.shuffle(squares)
    return {
        "squares": [{"name": "Platz", "place": "platz"}, *squares],
        "colours": dict.fromkeys("abc", "#123456"),
        "good_news": cards("Good", news, 1),
        "bad_news": cards("Bad", news, 1),
        "fate": cards("Fate", (*usable, "halfling", "component"), 0),
        "catalogue": cards("Ware", (*usable, "cure"), 0),
    }


@pytest.mark.parametrize("seed", range(sweep(4, 16)))
def test_any_board_that_is_accepted_plays(seed):
    setup = GAME.set_up(2 + seed % 5, {"rounds": 12}, board_data=odd_board(Random(seed)))
    conformance.check_layout(setup.board.layout)
    conformance.check_game(setup, seed, every=100, bot=("random", "steady")[seed % 2])
