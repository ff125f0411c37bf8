"""A game of each named preset, with its sums worked out in the comments."""

from tests.support.score_sheet import GAME, fill, game, pad, refusal, row, send, take_turns, values


def result(state):
    assert state.actor is None
    return state.scores(), state.winners()


def by_player(*players):
    """Each player's figures from the top, as the sheet's rows."""
    return zip(*players, strict=True)


def test_darts():
    state = game("darts-501", 2)
    take_turns(state, 180, 60, 140, 100, 140, 45)  # Red: 321, 181, 41. Blue: 441, 341, 296.
    assert (state.scores(), values(state, "points", 1)) == ([41, 296], [180, 60])
    for bust in ("score 4 red points -80", "adjust red points -42"):
        assert refusal(state, bust) == "Bust: Red needs exactly 41. A bust scores 0"
    # In place of the 180, a throw of 221 would have finished the game.
    assert refusal(state, "score 1 red points -222") == "Bust: Red needs exactly 221. A bust scores 0"
    take_turns(state, 0, 26, 41)
    assert (result(state), state.prompt().text) == (([0, 270], [0]), "Red wins")


def test_darts_in_teams_counts_down_from_one_501():
    state = game("darts-501", teams=["Us", "Them", "Us"])
    take_turns(state, 180, 100, 180)
    assert state.scores() == [141, 401, 141]
    assert refusal(state, "adjust green points -142").startswith("Bust")
    take_turns(state, 101, 60, 40)
    assert result(state) == ([0, 341, 0], [0, 2])


def test_catan():
    state = game("catan")
    send(state, "adjust blue points +7", "adjust red points +6")
    assert (state.actor, state.scores()) == (0, [8, 9, 2])
    send(state, "add points +2")
    assert result(state) == ([10, 9, 2], [0])


def test_wizard():
    state = game("wizard")
    assert state.stage() == "Round 1 of 20" and game("wizard", 6).stage() == "Round 1 of 10"
    fill(state, [1, 0, 1], [None] * 3, then_next=False)
    assert state.scores() == [0, 0, 0]
    fill(state, [None] * 3, [1, 0, 0])  # 20 + 10, 20, and one off.
    assert (state.scores(), state.actor, pad(state)["order"]) == ([30, 20, -10], 1, [1, 2, 0])
    fill(state, [2, 0, 2], [0, 0, 2])  # Two off, 20, and 20 + 20.
    assert (state.scores(), values(state, "points", 2), state.actor) == ([10, 40, 30], [-20, 20, 40], 2)
    send(state, "score 1 green bid 0", *["next"] * 18)  # Green's first round becomes 20.
    assert result(state) == ([10, 40, 60], [2])


def test_yahtzee():
    state = game("yahtzee", 2)
    red = (3, 6, 9, 12, 15, 18, 22, 0, 25, 30, 40, 0, 21)  # 63 + 35 + 138
    blue = (2, 6, 9, 12, 15, 18, 17, 26, 25, 30, 0, 50, 19)  # 62 + 167
    fill(state, *by_player(red, blue))
    assert (result(state), values(state, "bonus")) == (([236, 229], [0]), [35, 0])
    assert send(state, "score 1 blue ones 3") == ["Blue: Ones 3 (was 2), now 265", "Blue wins with 265"]
    assert refusal(state, "score 1 red sixes 180") == "Sixes cannot be above 30, and Red would have 180"


def test_wingspan():
    state = game("wingspan")
    assert (pad(state)["kind"], pad(state)["turns"]) == ("categories", False)
    assert not any(counter["steps"] or counter["payable"] for counter in pad(state)["counters"])
    fill(state, *by_player((38, 7, 14, 16, 3, 5), (41, 4, 11, 12, 0, 15), (29, 10, 9, 20, 2, 1)))
    assert result(state) == ([83, 83, 71], [0, 1])
    tie_breaks = [ending for ending in pad(state)["endings"] if ending["usual"]]
    assert [ending["label"] for ending in tie_breaks] == ["Red wins", "Blue wins"]
    send(state, tie_breaks[1]["action"])
    assert (state.winners(), state.places()) == ([1], [2, 1, 3])


def test_hearts():
    state = game("hearts", 4)
    for hand in ([13, 4, 9, 0], [26, 26, 0, 26], [20, 1, 5, 0], [22, 0, 3, 1]):
        fill(state, hand)
    assert (pad(state)["kind"], state.round, state.scores()) == ("rounds", 5, [81, 31, 17, 27])
    fill(state, [19, 0, 7, 0])
    assert result(state) == ([100, 31, 24, 27], [2])


def test_scrabble():
    state = game("scrabble", 2)
    take_turns(state, 24, 18, 72, 31, 9, 55, -4, 4)  # Blue goes out, and Red is left with 4.
    send(state, "call")
    assert result(state) == ([101, 108], [1])


def test_monopoly():
    state = game("monopoly")
    send(state, "adjust red cash -400", "pay blue red cash 1200", "adjust blue cash +200", "pay blue green cash 500")
    assert send(state, "leave blue") == ["Blue is bankrupt"]
    send(state, "leave red")
    assert (result(state), state.places()) == (([2300, 0, 2000], [2]), [2, 3, 1])


def test_spades():
    state = game("spades", 4, teams=["Us", "Them", "Us", "Them"])
    fill(state, [3, 2, 2, 2], [5, 2, 4, 2])  # 50 and 4 bags; 40.
    assert state.scores() == [54, 40, 54, 40]
    fill(state, [0, 4, 4, 4], [0, 3, 7, 3])  # A nil, 40 and 3 bags; set for 80.
    assert state.scores() == [197, -40, 197, -40]
    fill(state, [2, 0, 2, 6], [4, 1, 3, 5])  # 40 and 3 bags, which make ten; a failed nil, set for 60, and a bag.
    assert state.scores() == [140, -199, 140, -199]
    for _ in range(2):
        fill(state, [0, 1, 9, 3], [0, 1, 9, 3])  # 190; 40.
    assert (result(state), state.prompt().text) == (([520, -119, 520, -119], [0, 2]), "Us win with 520")


def test_rummy():
    state = game("rummy")
    for hand in ([37, None, None], [None, 52, None], [64, None, None]):
        fill(state, hand)
    assert result(state) == ([101, 52, 0], [0])


def test_uno():
    state = game("uno")
    for hand in ([167, 0, 0], [0, 212, 0], [0, 95, 0], [0, 201, 0]):
        fill(state, hand)
    assert (result(state), state.round) == (([167, 508, 0], [1]), 4)


def test_ticket_to_ride():
    state = game("ticket-to-ride", 2)
    fill(state, *by_player((71, 42, 13, 10), (64, 51, 0, 0)))  # 71 + 42 - 13 + 10; 64 + 51.
    assert result(state) == ([110, 115], [1])


def test_7_wonders():
    state = game("7-wonders", 2)
    red = (-2, 8, 7, 21, 3, 5, 4, 1, 2)  # -2 + 2 + 7 + 21 + 3 + 5, and science 16 + 1 + 4 + 7.
    blue = (18, 17, 10, 12, 6, 9, 0, 2, 0)  # 18 + 5 + 10 + 12 + 6 + 9, and science 4.
    fill(state, *by_player(red, blue))
    assert (result(state), values(state, "science")) == (([64, 64], [0, 1]), [28, 4])
    assert row(state, "military")["signed"] and not row(state, "guilds")["signed"]


def test_carcassonne():
    state = game("carcassonne", 2)
    send(state, "add in-play +9", "adjust red in-play +38", "adjust blue in-play +56")
    fill(state, *by_player((None, 3, 5, 7, 15), (None, 2, 0, 0, 12)))
    assert result(state) == ([77, 70], [0])


def test_azul():
    state = game("azul", 2)
    fill(state, *by_player((48, 2, 1, 1), (55, 1, 1, 0)))  # 48 + 4 + 7 + 10; 55 + 2 + 7.
    assert result(state) == ([69, 64], [0])


def test_commander():
    state = game("commander", 4)
    send(state, "adjust blue poison +9", "adjust green commander +20", "adjust green life -20")
    assert state.knocked_out() == []
    send(state, "adjust blue poison +1")
    send(state, "adjust green commander +1", "adjust green life -1")
    send(state, "adjust red life -40")
    assert (result(state), state.places()) == (([0, 40, 19, 40], [3]), [2, 4, 3, 1])


def test_chess():
    state = game("chess", 2)
    send(state, "add points +9", "pass")
    usual = {ending["label"]: ending["action"] for ending in pad(state)["endings"] if ending["usual"]}
    assert usual == {"Red wins": "call red", "Blue wins": "call blue", "A draw": "call"}
    assert send(state.copy(), "call") == ["Red and Blue draw"]
    assert send(state, "call blue") == ["Blue wins"]


def test_pandemic():
    state = game("pandemic")
    send(state, "adjust red cures +2", "adjust blue cures +1", "adjust red outbreaks +3", "adjust green outbreaks +4")
    assert ("Outbreaks", "7") in state.panel(1).facts
    lost = state.copy()
    assert [line.text for line in lost.narrate("adjust blue outbreaks +1")][1:] == ["Everybody loses"]
    send(state, "adjust green cures +1")
    assert (result(state), result(lost)) == (([4] * 3, [0, 1, 2]), ([3] * 3, []))
    assert state.cooperative() and lost.cooperative() and lost.places() == [1, 1, 1]


def test_cribbage():
    state = game("cribbage", 2)
    fill(state, [112, 117])
    send(state, "adjust blue points +2", "adjust red points +12")
    assert result(state) == ([124, 119], [0])


def test_6_nimmt():
    state = game("6-nimmt", 7)
    fill(state, [30, 5, 12, 0, 22, 9, 14])
    fill(state, [36, 11, 3, 19, 8, 6, 20])
    assert state.round == 3
    fill(state, [1, 7, 10, 6, 2, 4, 0])
    assert result(state) == ([67, 23, 25, 25, 32, 19, 34], [5])


def test_no_two_presets_have_one_title():
    presets = [GAME.board(name) for name in GAME.board_names()]
    assert len({preset.preset_title().casefold() for preset in presets}) == len(presets)
