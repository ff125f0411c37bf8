"""Moves made at the table. The phone only looks on, to see what is asked and what came of it."""

import time
from collections import Counter

MOST_MENU_STEPS = 8
ECHO_SECONDS = 1.0


def start(table, game, **more):
    """Starts a game for two from a phone."""
    table.api("game", {"game": game, "players": 2, **more})
    return table.skip_the_telling()


def by_buttons(table, before):
    """Presses Roll if dice are due, or else takes the marked choice. Every press must have an effect."""
    if before["legal"] == ["roll"]:
        table.press("roll")
        return table.after(before)
    # During a scene, OK would only end it. Looking through the choices ends it too, and does no harm if it is over.
    table.press("next")
    table.press("prev")
    state = table.until(lambda now: _gist(now) == _gist(before), "the mark to come back")
    for _ in range(MOST_MENU_STEPS):
        table.press("ok")
        state = table.until(lambda now, last=state: _gist(now) != _gist(last), "OK to do something")
        if state["version"] > before["version"]:
            return table.after(before)
    raise AssertionError(f"OK leads to no move: {state['menu']}")


def _gist(state):
    return state["version"], state.get("menu"), state["guidance"]


def by_tag(table, before, name, pad="console"):
    """Sets down a piece or card, and lifts it once it has counted."""
    table.place(table.uids(name)[0], pad)
    table.until(lambda state: state["version"] > before["version"], f'"{name}" on {pad} to count')
    table.clear_the_pads()
    return table.after(before)


def by_pawn(table, before):
    time.sleep(ECHO_SECONDS)  # A pawn that is tapped sooner after a roll is ignored.
    return by_tag(table, before, f"{before['seats'][before['asked']]['colour']}-pawn")


def by_card(table, before, action):
    after = by_tag(table, before, action)
    assert action in actions(table)[-10:]
    return after


def actions(table):
    return table.api("record")["actions"]


def play(table, moves):
    """Makes that many moves, or fewer if the game ends, some with buttons and some with tags.

    Returns how many were made in each way.
    """
    ways, state = Counter(), table.state
    for move in range(moves):
        if state["actor"] is None:
            break
        cards = [action for action in state["legal"] if table.uids(action) and action != "roll"]
        if cards and ways["card"] <= ways["ok"]:
            way, state = "card", by_card(table, state, cards[0])
        elif state["legal"] != ["roll"]:
            way, state = "ok", by_buttons(table, state)
        elif move % 3 == 0:
            way, state = "pawn", by_pawn(table, state)
        else:
            way, state = "roll", by_buttons(table, state)
        ways[way] += 1
    return ways


def place_trucks(table):
    """Begins Chicago Dry by setting each truck on one of the hub's pads."""
    state = start(table, "chicago-dry")
    if state["setup"] and state["setup"].get("clearing"):  # The release that is upgraded has no such field.
        table.api("setup", {"command": "next"})  # Until somebody says that it is clear, nothing on it is a move.
        state = table.state
    for _ in state["seats"]:
        choice = next(choice for choice in state["choices"] if choice["action"].startswith("truck "))
        state = by_tag(table, state, choice["piece"], choice["zone"])
        assert choice["action"] in actions(table)
