"""Whatever is open, no correction that the game offers leaves it unable to go on."""

from random import Random

import pytest

from engine.checks.rules import check_turn
from tests.support.glantri import COMPONENTS, NO_DEAL, Scene, notes
from tests.support.quick import sweep


def city():
    """Red and Blue have territory of every kind, and cards."""
    scene = Scene(3, auction_declined=True).owns("red", 1, 39).owns("red", 4, 6, status="pledged").owns("blue", 38, 11)
    scene.owns("blue", 13, status="pledged", holder="red").owns("blue", 26, status="raided")
    return scene.holds("red", "fencing-lessons", "threadbare-carpet").holds("blue", "whispering-rapier")


def on(scene, place):
    return scene.lands("red", next(square.number for square in scene.state.city.squares if square.place == place))


def meeting():
    return city().set("blue", square=0).lands("red", 0)


def confrontation():
    return city().lands("red", 38).play(f"confront, {NO_DEAL}")


OFFER = "put 39, put threadbare-carpet 2, add 500, done, put 38, put whispering-rapier, done"
OPEN = {
    "for sale": lambda: city().lands("red", 36),
    "a loan to buy with": lambda: city().lands("red", 36).play("borrow"),
    "a visit": lambda: city().lands("red", 38),
    "a fee": lambda: city().holds("red", "beggars-disguise").lands("red", 38).play("collect"),
    "a bid": lambda: city().lands("red", 36).play(f"pass, bid, {notes(500)}, bid"),
    "an expulsion": lambda: city().set("red", sell_outs=2).moskva_lands(19).play("sell-out blue"),
    "a debt": lambda: city().set("red", cash=0).owes("red", 1000).lands("red", 38).play("collect"),
    "a loan for a debt": lambda: city().set("red", cash=0).lands("red", 38).play("collect, borrow"),
    "half an offer": lambda: meeting().play("trade, put 39, put threadbare-carpet 2, done, put whispering-rapier"),
    "a trade": lambda: meeting().play(f"trade, {OFFER}"),
    "a pledge": lambda: meeting().play("offer-pledge 38"),
    "a wager": lambda: meeting().play(f"wager, {OFFER}, accept"),
    "a stake": lambda: confrontation().play("stake"),
    "a duel for a sale": lambda: confrontation().play("demand 39"),
    "its spoils": lambda: confrontation().play("demand 39, die 1, die 6"),
    "a chief's duel": lambda: on(city().chief("red"), "koranov").play("duel, die 6"),
    "a second forfeit": lambda: on(city(), "koranov").play("duel, forfeit 4"),
    "a flight": lambda: city().play("fly"),
    "a short stop": lambda: city().holds("red", "turned-halfling").lands("red", 6),
    "a brew": lambda: on(city().holds("red", *COMPONENTS), "radiance").play("brew"),
}


def corrections(state, rng):
    """Every zone and card that is held goes to nobody and to somebody, and every counter to its least."""
    for ownable in state.adjustable_owners():
        others = [owner for owner in ownable.owners if owner != ownable.owner]
        if ownable.owner.seat is not None or ownable.zone == "36":
            yield from map(ownable.notation, (others[0], rng.choice(others)))
    for holdable in state.adjustable_cards():
        if holdable.seat is not None:
            yield from (holdable.notation(seat) for seat in holdable.seats if seat != holdable.seat)
    for counter in state.adjustable_counters():
        if counter.value > counter.least:
            yield counter.notation(counter.least - counter.value)


@pytest.mark.parametrize("question", OPEN)
def test_the_game_goes_on_after_any_run_of_corrections(question):
    start, rng = OPEN[question]().state, Random(1)
    assert start.asked() is not None
    for first in list(corrections(start, rng))[:: sweep(7, 1)]:
        state = start.copy()
        state.narrate(first)
        for _ in range(3):
            if state.asked() is not None and (more := list(corrections(state, rng))):
                state.narrate(rng.choice(more))
        for _ in range(15):
            check_turn(state)
            assert state.prompt().text and min(thief.cash for thief in state.thieves) >= 0
            if state.actor is not None:
                state.narrate(state.sample(rng))
