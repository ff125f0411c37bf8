"""What the table is told: prompts, menus, forms, panels, the log, and what a move of a piece means."""

from random import Random

import pytest

import engine
from tests.support.conformance import check_position
from tests.support.glantri import COMPONENTS, NO_DEAL, PINKS, Scene, notes


def menu(state):
    return list(dict.fromkeys(state.path(action)[0] for action in state.legal_actions()))


def meant(scene, zone, piece="red-pawn"):
    return {meaning.label: ", ".join(meaning) for meaning in scene.state.meanings(piece, None, str(zone))}


def form(scene, title):
    [found] = [form for form in scene.state.forms() if form.title == title]
    return found


def send(scene, form, *entries):
    """Fills in a form as a phone does: a sum is a number, and picks are labels."""
    for field, entry in zip(form.fields, entries, strict=True):
        actions = [action for pick in field.picks if pick.label in entry for action in pick.actions]
        if field.kind == "sum":
            entry -= field.base
            for value, add in field.notes:
                count, entry = divmod(entry, value)
                actions += [add] * count
        for action in (*field.before, *actions, *field.after):
            scene.play(action)
    return scene


def test_a_turn_opens_on_roll_and_buy_is_one_press_from_pass():
    scene = Scene().owns("red", *PINKS)
    assert (menu(scene.state), scene.state.prompt().cautious) == (["Roll", "Pledge", "Fellowship loan"], "roll")
    scene.lands("red", 26)
    assert menu(scene.state) == ["Pass", "Buy Amber Canal: 2,400", "Fellowship loan"]
    assert (scene.state.prompt().text, scene.state.prompt().default) == ("Red: buy Amber Canal for 2,400?", "pass")


def test_the_owner_is_named_and_asked_out_of_turn():
    scene = Scene(names=["Ann", "{Bo}"]).owns("red", 26).lands("blue", 26)
    assert scene.state.prompt().text == "Ann: {Bo} is on your Amber Canal. Collect 1,200?"
    assert scene.play("collect").told[-3:] == [
        "{Bo} rolls 1 + 2",
        "{Bo}: 23 → 26, Amber Canal",
        "{Bo} pays 1,200 to Ann for visiting Amber Canal",
    ]


def test_a_loan_is_a_reason_to_ask_only_if_it_would_buy_something():
    assert Scene().set("red", cash=9900).lands("red", 25).up == "blue"
    assert Scene().set("red", cash=10_000).lands("red", 25).state.legal_actions() == ("pass", "borrow")


def test_long_lists_of_squares_are_split_by_side():
    state = Scene().holds("red", "flight-scroll").play("fly").state
    assert menu(state) == ["Squares 0–9", "Squares 10–19", "Squares 20–29", "Squares 30–39"]


def test_moskvas_turn_is_told_in_beats_with_her_square():
    lines = Scene().owns("red", 26).set("blue", square=26).moskva_lands(26).lines[-4:]
    assert [(line.text, line.zone, line.beat) for line in lines] == [
        ("Moskva rolls 1 + 2", None, True),
        ("Moskva: 23 → 26, Amber Canal", "26", True),
        ("Moskva raids Red's Amber Canal", "26", True),
        ("Moskva corners Blue", "26", True),
    ]


@pytest.mark.parametrize(
    ("scene", "default", "cautious"),
    [
        (lambda: Scene().owns("red", 26).lands("blue", 26), "collect", None),
        (lambda: Scene().lands("red", 29), "pass", None),
        (lambda: Scene().lands("red", 30), None, "duel"),
        (lambda: Scene().owns("red", 1).lands("red", 30).play("duel"), None, "tower"),
        (lambda: Scene().pool(500).lands("red", 5), None, "take-pool"),
        (lambda: Scene().lands("red", 3), None, "fate"),
        (lambda: Scene(auction_declined=True).lands("red", 26).play("pass"), "pass", None),
        (lambda: Scene().holds("red", *COMPONENTS).lands("red", 35), None, "pass"),
    ],
)
def test_gh31_the_answers_that_the_table_may_give(scene, default, cautious):
    prompt = scene().state.prompt()
    assert (prompt.default, prompt.cautious) == (default, cautious)


def test_gh31_the_timeout_runs_for_a_players_decisions_and_throws_only():
    state = engine.new_game("glantri", 2, {"prompt_timeout": 30})
    for face in (6, 6, 1, 1):
        assert state.prompt().timeout == 30
        state.apply(f"die {face}")
    assert (state.prompt().timeout, state.prompt().cautious) == (30, "start 0")
    assert Scene(prompt_timeout=60).turn("moskva").state.prompt().timeout is None


@pytest.mark.parametrize("seed", range(4))
def test_gh31_the_tables_answers_finish_whatever_was_begun(seed):
    state, rng = engine.new_game("glantri", 4, {"rounds": 30, "auction_declined": True}), Random(seed)
    while state.actor is not None:
        state.apply(state.sample(rng))
        if state.actor not in (None, engine.CHANCE) and rng.random() < 0.3:
            left = state.copy()
            for _ in range(60):
                if left.actor in (None, engine.CHANCE) or "roll" in left.legal_actions():
                    break
                prompt = left.prompt()
                assert prompt.default in (None, "pass", "collect")
                left.apply(prompt.default or prompt.cautious)
            else:
                pytest.fail(f"stuck at {left.prompt()}")


def test_a_pawn_set_down_chooses_its_starting_square():
    state = engine.new_game("glantri", 2)
    for face in (1, 1, 6, 6):
        state.apply(f"die {face}")
    assert state.meanings("blue-pawn", engine.OFF_BOARD, "20") == [("start 20",)]
    assert state.meanings("red-pawn", engine.OFF_BOARD, "20") == []
    assert state.why_not_move("blue-pawn", None, "21") == "Inkwell Close is territory: start on another square"


def test_a_landing_asks_about_doubles_only_where_both_are_possible():
    scene = Scene()
    assert meant(scene, 27) == {"No doubles": "roll, die 2, die 6", "Doubles": "roll, die 4, die 4"}
    assert [meaning.question for meaning in scene.state.meanings("red-pawn", "19", "27")] == ["Doubles?"] * 2
    assert [list(meant(scene, zone)) for zone in (21, 26, 31)] == [["Doubles"], ["No doubles"], ["Doubles"]]
    assert [meant(scene, zone) for zone in (19, 20, 32)] == [{}] * 3
    assert meant(scene.play("roll, die 3"), 27) == {"No doubles": "die 5"}


def test_a_landing_in_jail_does_not_ask_since_a_double_would_be_wasted():
    assert list(meant(Scene().set("red", square=4), 10)) == ["No doubles"]
    assert len(meant(Scene(tower_landing="visit").set("red", square=4), 10)) == 2


def test_a_landing_may_be_a_flight():
    scene = Scene().holds("red", "threadbare-carpet")
    assert meant(scene, 7) == {"Flew": "fly, land 7"}
    assert list(meant(scene, 26)) == ["No doubles", "Flew"]
    assert list(meant(scene.play("fly"), 7).values()) == ["land 7"]


def test_a_halflings_landing_may_be_a_short_stop():
    scene = Scene().holds("red", "turned-halfling").set("red", square=4)
    assert meant(scene, 5) == {
        "Stopped short": "roll, die 1, die 2, stop 5",
        "Stopped short on doubles": "roll, die 1, die 1, stop 5",
    }
    assert meant(scene, 9) == {"No doubles": "roll, die 1, die 4, pass"}
    scene.play("roll, die 1, die 4")
    assert [list(meant(scene, zone).values()) for zone in (5, 9, 8)] == [["stop 5"], ["pass"], []]


def test_moving_moskva_sells_out_and_a_pawn_in_the_tower_takes_the_penalty():
    scene = Scene().lands("red", 30)
    assert list(meant(scene, 17, "moskva").values()) == ["sell-out blue"]
    assert list(meant(scene.play("duel"), 10).values()) == ["tower"]


def test_a_phone_enters_a_loan_a_bet_a_bid_and_a_stake_in_one_form_each():
    scene = Scene()
    assert send(scene, form(scene, "Borrow"), 2500)["red"].loan.principal == 2500
    assert send(scene.lands("red", 20), form(scene, "Bet"), 100).told[-1] == "Red bets 100"
    scene = Scene(auction_declined=True).lands("red", 26).play(f"pass, bid, {notes(700)}")
    [field] = form(scene, "Bid").fields
    assert (field.base, field.most) == (800, 17_000)
    assert send(scene, form(scene, "Bid"), 1300).told[-1] == "Green bids 1,300 for Amber Canal"
    scene = Scene().owns("red", 26).lands("blue", 26).play(f"confront, {NO_DEAL}")
    assert send(scene, form(scene, "Duel for a stake"), 4800).told[-1] == "Red duels Blue for 4,800"


def test_a_phone_enters_a_whole_trade_in_one_form():
    scene = Scene().owns("red", *PINKS).holds("blue", "liches-skull", "liches-skull").set("blue", square=35)
    scene.lands("red", 35)
    skulls = ["Liche's skull", "Liche's skull, no. 2"]
    send(scene, form(scene, "Offer a trade"), ["Mask Market (1,600)"], 1500, skulls, 0)
    assert scene.told[-1] == "Red offers 1,500 and Mask Market for Liche's skull and Liche's skull"
    assert scene.play("accept").cards("red") == ["liches-skull"] * 2


def test_the_grand_master_enters_a_spell_of_two_clauses_in_two_forms():
    scene = Scene(grand_master="Haaskinz").lands("red", 29)
    send(scene, form(scene, "Custom spell: duel bonus"), ["Red"], ["+2"], ["For 3 duels"], ["Add another clause"])
    check_position(scene.state)
    send(scene, form(scene, "Custom spell: move money"), ["Blue"], ["Red"], 600, ["Offer as a level 2 spell: 8,000"])
    scene.play("accept")
    assert (scene.cash[:2], dict(scene.state.panel(0).facts)["Duel"]) == ([9600, 16_400], "+2")


def test_a_panel_shows_cash_debt_and_the_way_to_each_victory():
    scene = Scene().owns("red", *PINKS).owns("red", 26, status="pledged", holder="blue").owes("red", 600)
    panel = scene.holds("red", "blue-crystal", "fencing-lessons").state.panel(0)
    assert panel.facts[:3] == (("Cash", "17,000"), ("Debt", "2,000"), ("Duel", "+3"))
    assert panel.progress == (("Murder", 1 / 3), ("Power", 1 / 4), ("Greed", 1 / 4))
    assert dict(panel.lists) == {
        "Territory": ("Mask Market", "Fiddlers' Court", "Amber Canal, pledged to Blue"),
        "Cards": ("Blue crystal: needed for immortality", "Fencing lessons: +2 in duels, 3 uses"),
        "Debts": ("Loan of 600: 0 of 5 passes",),
    }


def test_zones_show_the_owner_and_how_firmly():
    zones = Scene().owns("red", 1).owns("blue", 2, status="pledged").owns("green", 4, status="raided").state.zones()
    assert [(zones[zone].owner, zones[zone].hold) for zone in "124"] == [(0, "full"), (1, "part"), (2, "lost")]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("pledge 26", "Amber Canal is not yours"),
        ("pledge 11", "Mask Market is raided"),
        ("wait", "You may wait only on Alexander Platz"),
        ("fly", "You have no card to fly with"),
        ("repay", "You have no loan"),
        ("bail blue", "Blue is not in the Tower"),
        ("buy", '"buy" is not possible now. Red: your turn, on Bad News with 17,000'),
    ],
)
def test_a_refusal_names_the_reason(action, reason):
    assert Scene().owns("red", 11, status="raided").refusal(action) == reason


@pytest.mark.parametrize(
    ("scene", "begun"),
    [
        (lambda: Scene().set("blue", square=7).lands("red", 7).play("draw unattended-gondola"), "trade, add 5000"),
        (lambda: Scene().set("blue", square=0).lands("red", 0), "wager, add 5000, done, add 100"),
        (lambda: Scene().lands("red", 20), "bet, add 500"),
        (lambda: Scene(auction_declined=True).lands("red", 11).play("pass"), "bid, add 100"),
        (lambda: Scene().owns("blue", 11).lands("red", 11).play("confront, pass, pass, pass"), "stake, add 500"),
    ],
)
def test_gh31_running_out_of_time_half_way_is_the_same_as_declining(scene, begun):
    timed_out, declined = scene().play(begun), scene().play("pass")
    assert (timed_out.state.prompt().default, timed_out.state.prompt().cautious) == (None, "pass")
    assert timed_out.play("pass").state.view() == declined.state.view()


def test_gh31_a_loan_that_is_given_up_is_not_taken_and_not_offered_again_at_that_prompt():
    scene = Scene().play("borrow, add 500, pass")
    assert (scene.up, scene["red"].loan) == ("red", None)
    assert "borrow" not in scene.state.copy().legal_actions()
    assert "borrow" in scene.play("roll, die 1, die 3").state.legal_actions()


def test_a_newcomer_is_told_what_withdrawn_means_wherever_they_meet_it():
    pledged = Scene().owns("red", 26, status="pledged").state
    assert "withdrawn" in [tip.topic for tip in pledged.tips()]
    assert pledged.zones()["26"].details[-1].startswith("It is withdrawn: it earns its owner nothing")
    assert "withdrawn" not in [tip.topic for tip in Scene().owns("red", 26).state.tips()]
    beaten = Scene().owns("red", 1).set("red", square=20).moskva_lands(20).play("duel, die 6, die 1").state
    assert beaten.caption(beaten.find("forfeit 1")).text.startswith("Withdrawn: still yours, but no fees")
