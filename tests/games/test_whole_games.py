"""Whole games on the virtual tables, played by hand as people would."""

import math
from collections import Counter
from random import Random

import pytest

import engine
from engine import CHANCE, OFF_BOARD
from engine.bots import make_bot
from engine.record import record_from
from tests.support.quick import sweep


def wish(table, rng, bot="steady"):
    return make_bot(bot, table.game.setup.game, rng).choose(table.game.copy())


def finish_from_a_phone(table, rng):
    """Plays whatever a quick run has left of the game."""
    state, actions = table.game.copy(), []
    while state.actor is not None:
        actions.append(state.sample(rng))
        state.apply(actions[-1])
    if actions:
        table.act(*actions)


def assert_finished(table):
    state, replayed = table.state, record_from(table.phone.record()).replay()
    assert (state["actor"], replayed.actor) == (None, None)
    assert (state["scores"], state["winners"]) == (replayed.scores(), replayed.winners())
    return state["scores"]


def test_harlan_roulette_on_starter_with_only_tags_and_buttons(table):
    rng = Random(5)
    table.choose("New game", "Harlan Roulette", "2 players", "Rounds", f"{sweep(10, 20)} rounds", "Start the game")
    while (state := table.state)["actor"] is not None:
        if state["actor"] != "chance":
            table.tap(wish(table, rng))
        elif rng.random() < 0.5:
            table.press("roll")
            table.wait(1)
        else:
            table.tap(f"{engine.SEATS[state['asked']]}-pawn")
        assert table.state["version"] == state["version"] + 1, table.state["notice"]
        red, blue = table.state["scores"]
        if table.state["prompt"].endswith("roll to move"):
            table.press("ok" if table.loop.notices.scene else "next")
            assert table.reads(f"Red ${red:,}") and table.reads(f"Blue ${blue:,}"), table.text()
    assert assert_finished(table) != [1500, 1500]
    (winner,) = table.state["winners"]
    table.watch()
    assert table.reads(f"{table.game.names[winner]} wins")
    assert table.lit().keys() == {engine.SEATS[winner]}
    table.choose("New game", "Harlan Roulette", "2 players", "Start the game")
    assert table.state["scores"] == [1500, 1500]


def square_of(table, piece):
    return next(int(zone) for zone, pieces in table.game.placement().items() if piece in pieces)


def play_on_the_ring(table, clumsy):
    """Every movement roll is a pawn set down. The dice favour company, so that pawns share squares."""
    rng, hands, crowd, turn = Random(11), Random(12), 0, 0
    table.start(players=4, dice="real", options={"rounds": sweep(5, 8)})
    while table.state["actor"] is not None:
        table.follow_guidance()
        chance = table.game.chance()
        if chance is None:
            table.tap(rng.choice([each for each in table.state["legal"] if each != "rob" or crowd >= 3]))
        elif chance.what != "move":
            table.pick(f"die {rng.randint(1, 6)}")
        else:
            pawn, turn, before = f"{engine.SEATS[chance.seat]}-pawn", turn + 1, len(table.actions)
            start, company = square_of(table, pawn), table.game.placement()
            throws = [rng.randint(5, 6) if chance.seat % 2 else rng.randint(1, 2), *range(1, 7)]
            throw = max(throws, key=lambda pips: len(company.get(str((start + pips) % 40), ())))
            fumbles = clumsy and turn % sweep(5, 1) == 0
            if fumbles and turn % 20 == 0:
                table.fault(f"hub-{start // 10 + 1}", "unplugged", wait=1)
                table.fault(f"hub-{start // 10 + 1}", "none")
            for step in range(1, throw) if fumbles else ():
                table.place(pawn, (start + step) % 40, wait=hands.choice([0.1, 0.4, 2.0]))
            end = str((start + throw) % 40)
            table.place(pawn, end)
            if fumbles:
                table.fault(end, "flaky", wait=1)
                table.fault(end, "none", wait=0)
                table.lift(pawn, wait=0.1)
                table.place(pawn, end)
            table.wait(3.2)
            assert table.actions[before:] == [f"die {throw}"], table.state["notice"]
            crowd = max(crowd, len(table.virtual.describe()["pads"][end]))
    assert crowd >= 3
    return assert_finished(table), table.actions


def test_harlan_roulette_on_the_ring_ends_the_same_with_clumsy_hands(new_table):
    assert play_on_the_ring(new_table("ring"), clumsy=False) == play_on_the_ring(new_table("ring"), clumsy=True)


class Drinks:
    """Where each tag really is, kept apart from what the table believes."""

    def __init__(self, table, rng):
        self.table, self.rng, self.zones = table, rng, {}

    def carry(self, piece, origin, zone):
        uids = [uid for uid, name in self.table.stickers.items() if name == piece]
        uid = self.rng.choice([uid for uid in uids if len(uids) == 1 or self.zones.get(uid, OFF_BOARD) == origin])
        self.table.lift(uid, wait=0.4)
        self.table.place(uid, zone)
        self.zones[uid] = zone
        if self.rng.random() < 0.7:
            self.table.lift(uid, wait=0)

    def placement(self):
        counts = Counter((zone, self.table.stickers[uid]) for uid, zone in self.zones.items())
        return {zone: {piece: n for (z, piece), n in counts.items() if z == zone} for zone, _ in counts}


@pytest.mark.parametrize(("sides", "players"), sweep([("BBBBB", 2)], [("AAAAA", 4), ("BBBBB", 2)]))
def test_chicago_dry_on_districts_with_a_tag_for_every_move(new_table, sides, players):
    table, rng = new_table("districts"), Random(3)
    table.start("chicago-dry", players, options={"sides": sides})
    drinks, verbs = Drinks(table, rng), Counter()
    while table.state["actor"] is not None and table.game.round <= sweep(3, math.inf):
        while moves := table.state["moves"]:
            drinks.carry(moves[0]["piece"], moves[0]["from"] or OFF_BOARD, moves[0]["to"])
        assert drinks.placement() == table.game.placement()
        action, before = wish(table, rng, "random"), len(table.actions)
        piece, zone = table.game.target(action) or (None, None)
        stays = action.verb == piece and piece in table.game.placement().get(zone, ())
        if piece is not None and not (stays and len(table.virtual.describe()["pads"][zone]) > 1):
            drinks.carry(piece, action.args[2] if action.verb == "move" else OFF_BOARD, zone)
            if landing := table.state["landing"]:
                table.choose(next(each["label"] for each in landing["answers"] if each["actions"] == [action]))
        elif action in table.stickers.values():
            table.tap(action)
        else:
            table.pick(action)
        assert table.actions[before:] == [action], table.state["notice"]
        verbs[action.verb] += 1
    assert verbs["drop"] == sweep(6, 14) * players and verbs["move"] > sweep(2, 5) * players
    finish_from_a_phone(table, rng)
    assert min(assert_finished(table)) > 0


def test_chicago_dry_on_starter_from_the_buttons_in_short_menus(table):
    rng, longest = Random(4), 0
    table.choose("New game", "Chicago Dry", "2 players", "Start the game")
    while table.state["actor"] is not None and table.game.round <= sweep(2, math.inf):
        longest = max(longest, len(table.state["legal"]))
        assert len(table.menu) <= 12
        table.pick(next((each for each in table.state["legal"] if each == "pick queen"), None) or wish(table, rng))
    assert longest > 30
    finish_from_a_phone(table, rng)
    assert_finished(table)


def test_glantri_on_the_ring_with_real_dice(new_table):
    table, rng, landings = new_table("ring"), Random(8), 0
    rounds = sweep(3, 30)
    table.start("glantri", 2, dice="real", options={"rounds": rounds})
    while table.state["actor"] is not None:
        table.follow_guidance()
        assert table.state["guidance"] == []
        if table.game.actor == CHANCE:
            table.pick(f"die {rng.randint(1, 6)}")
            continue
        action, pawn, before = wish(table, rng), f"{engine.SEATS[table.game.actor]}-pawn", len(table.actions)
        rolled = table.game.copy()
        rolled.apply(action)
        if action != "roll" or rolled.actor != CHANCE or rolled.chance().what != "move":
            table.tap(action) if action in table.stickers.values() else table.pick(action)
            assert table.actions[before] == action
            continue
        dice = rng.randint(1, 6), rng.randint(1, 6)
        table.place(pawn, (square_of(table, pawn) + sum(dice)) % 40, wait=3.3)
        if table.state["landing"]:
            table.choose("Doubles" if dice[0] == dice[1] and "Doubles" in table.menu else table.menu[0])
        roll, *thrown = table.actions[before : before + 3]
        faces = [int(die[-1]) for die in thrown]
        assert (roll, sum(faces)) == ("roll", sum(dice))
        landings += 1
    assert landings > rounds
    assert_finished(table)
