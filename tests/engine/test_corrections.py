import pytest

import engine
from engine import IllegalAction
from engine.corrections import question_before
from engine.record import record_from, write_record
from tests.support import chicago, harlan
from tests.support.glantri import NO_DEAL, Scene, notes


def refusal(state, notation):
    before = state.view()
    with pytest.raises(IllegalAction) as refused:
        state.apply(notation)
    assert state.view() == before
    return str(refused.value)


# In any game


def test_a_correction_is_told_marks_the_game_and_replays():
    state, actions = engine.new_game("harlan-roulette"), ["die 6", "die 2", " ADJUST Red cash  +150 ", "die 3"]
    state.apply(actions[0])
    state.apply(actions[1])
    assert not state.corrected
    [line] = state.narrate(actions[2])
    assert (line.text, line.cue, line.amount) == ("Corrected: Red's cash +$150, now $1,650", "correction", 150)
    assert state.view()["corrected"] and state.copy().corrected
    replayed = record_from(write_record(state.setup, actions)).replay()
    assert replayed.scores() == [1650, 1500] and replayed.corrected


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("adjust", "Write a correction as in: adjust red cash +50, or adjust red-pawn 39"),
        ("adjust red cash 150", 'with its sign, as in +50 or -50, not "150"'),
        ("adjust red cash -989.5", "Red's cash must be a whole number"),
        ("adjust red cash +²", "with its sign"),
        ("adjust red cash +" + "9" * 5000, "with its sign"),
        ("adjust red cash +0", "changes nothing"),
        ("adjust red cash +999999999", "Red's cash cannot be above $99,999,900"),
        ("adjust red cash -1500", "Red's cash cannot be below $1: a player with nothing is out"),
        ("adjust red csah +50", 'Did you mean "cash"?'),
        ("adjust green cash +50", "Nobody plays green"),
        ("adjust green-pawn 3", "Green pawn is not in play"),
        ("adjust red-prawn 3", 'Did you mean "red-pawn"?'),
        ("adjust red-pawn 40", 'There is no place "40"'),
        ("adjust red-pawn 20", "there already"),
        ("adjust red-pawn off-board", "cannot go to the box"),
        ("adjust owner 23", "Write it as: adjust owner ZONE SEAT"),
        ("adjust owner 40 red", 'There is no place "40"'),
        ("adjust owner 25 red", "is not a business"),
        ("adjust owner 23 green", 'Nobody plays "green"'),
        ("adjust owner 23 none", "Harlan Hardware (23) belongs to nobody already"),
        ("adjust owner 23 red bougth", 'Did you mean "bought"?'),
        ("adjust owner 23 none bought", "Leave that out"),
        ("adjust card ace none red", 'There is no spare card "ace"'),
    ],
)
def test_a_wrong_correction_is_refused_with_the_reason(notation, reason):
    assert reason in refusal(harlan.game(), notation)


IN_PLAY = {
    "harlan-roulette": lambda: harlan.game("3"),
    "chicago-dry": chicago.started,
    "glantri": lambda: Scene().owes("red", 1000).set("blue", square=10, jail=1).state,
}


@pytest.mark.parametrize("game", IN_PLAY)
def test_each_counter_goes_up_and_back_and_no_other_changes(game):
    def values():
        return {(counter.seat, counter.id): counter.value for counter in state.adjustable_counters()}

    state = IN_PLAY[game]()
    before, open_choices = values(), state.legal_actions()
    for counter in state.adjustable_counters():
        step = counter.steps[0]
        [line] = state.narrate(counter.notation(step))
        assert values() == before | {(counter.seat, counter.id): counter.value + step}
        assert (line.seat, line.cue) == (counter.seat, "correction") and line.text.startswith("Corrected: ")
        state.apply(counter.notation(-step))
        assert (values(), state.legal_actions()) == (before, open_choices)


@pytest.mark.parametrize(
    ("game", "piece", "seat", "zone", "told"),
    [
        ("chicago-dry", "blue-truck", 1, "chinatown", " to Chinatown"),
        ("glantri", "moskva", None, "12", " (12)"),
    ],
)
def test_a_piece_that_is_put_right_is_shown_going_from_its_old_place(game, piece, seat, zone, told):
    def place():
        return next(movable.zone for movable in state.adjustable_pieces() if movable.piece == piece)

    state = IN_PLAY[game]()
    origin = place()
    [line] = state.narrate(f"adjust {piece} {zone}")
    assert (line.piece, line.seat, line.origin, line.zone, line.cue) == (piece, seat, origin, zone, "correction")
    assert place() == zone and line.text.endswith(told)


@pytest.mark.parametrize(
    ("notation", "short", "zone"),
    [("adjust owner 39 blue", "Owner corrected", "39"), ("adjust card gaolers-key none blue", "Card corrected", None)],
)
def test_a_handover_is_shown_as_the_new_owners(notation, short, zone):
    [line] = Scene().state.narrate(notation)
    assert (line.seat, line.zone, line.short, line.cue) == (1, zone, short, "correction")


def test_nothing_is_corrected_while_the_table_draws_or_after_the_end():
    assert "until a player is asked" in refusal(engine.new_game("chicago-dry"), "adjust red points +1")
    assert refusal(harlan.game("5, 5", rounds=1), "adjust red cash +50") == "The game is over"


def test_only_a_correction_with_a_surprise_has_a_question_and_asking_changes_nothing():
    scene = Scene()
    before = scene.state.view()
    assert question_before(scene.state, ["adjust blue cash +1500", "adjust red-pawn 3"]) is None
    question = question_before(scene.state, ["adjust red-pawn 3", "adjust blue cash +98000"])
    assert question.startswith("That ends the game! Blue's cash +98,000, now 115,000. Blue wins by Greed")
    with pytest.raises(IllegalAction, match="ends the game, so make the other corrections first"):
        question_before(scene.state, ["adjust blue cash +98000", "adjust red-pawn 3"])
    with pytest.raises(IllegalAction, match="not a correction"):
        question_before(scene.state, ["roll"])
    assert scene.state.view() == before


def test_a_pawn_put_on_a_road_in_the_last_go_of_the_game_asks_first():
    state = harlan.game("5, 3", rounds=1)
    assert "That ends the game" in question_before(state, ["adjust blue-pawn 25"])


def test_an_overdraft_to_the_bank_says_what_can_be_paid():
    state = engine.new_game("scorekeeper", 2, {"board": "bank"})
    money = state.adjustable_counters()[0]
    assert refusal(state, money.notation(-2000)) == "Red can pay $1,500 at most, not $2,000"


# Harlan Roulette


def test_a_business_changes_hands_as_the_same_kind_of_holding_unless_another_is_named():
    state = harlan.game("3, protection")
    cash = harlan.cash(state)
    assert harlan.play(state, "adjust owner 23 blue, adjust owner 23 blue bought, adjust owner 23 none") == [
        "Corrected: Harlan Hardware (23) from Red (protected) to Blue (protected)",
        "Corrected: Harlan Hardware (23) from Blue (protected) to Blue (safe house)",
        "Corrected: Harlan Hardware (23) from Blue (safe house) to nobody",
    ]
    assert state.scores() == cash == harlan.cash(state)
    assert not any("collects" in line for line in harlan.idle(state, 12))


@pytest.mark.parametrize(("script", "income"), [("3, protection", 150), ("5", 300)], ids=["held", "neutral"])
def test_a_business_that_is_handed_over_pays_its_new_holder_alone_on_their_fifth_go(script, income):
    state = harlan.game(script)
    harlan.idle(state)
    state.apply("adjust owner 23 blue")
    red, blue = harlan.cash(state)
    # Red has begun one go since taking it, so Blue waits for four. Otherwise Blue waits for all five.
    harlan.idle(state, 6 if income == 150 else 8)
    assert harlan.cash(state) == [red, blue]
    harlan.idle(state)
    assert harlan.cash(state) == [red, blue + income]


def test_a_new_holder_changes_what_may_be_declared_but_not_a_contest_under_way():
    state = harlan.game("3, adjust owner 23 blue protected")
    assert "turf-war" in state.legal_actions() and "protection" not in state.legal_actions()
    state.apply("turf-war")
    assert "must be finished or undone" in refusal(state, "adjust owner 23 none")


def test_a_pawn_that_was_miscounted_declares_on_its_new_square():
    state = harlan.game("3")
    assert harlan.play(state, "adjust red-pawn 24") == [
        "Corrected: Red pawn from Harlan Hardware (23) to Burley Barn (24)"
    ]
    assert harlan.play(state, "protection")[-1] == "Red protects Burley Barn"


def test_a_pawn_put_on_a_road_has_nothing_to_declare():
    state = harlan.game("3, adjust red-pawn 25")
    assert (state.prompt().text, harlan.cash(state)) == ("Blue: roll to move", [1500, 1500])


def test_a_challenger_stays_on_the_business_until_the_dice_have_spoken():
    state = harlan.contested(0, "protection")
    state.apply("repo")
    assert "must be finished or undone" in refusal(state, "adjust blue-pawn 5")
    assert state.correction_for("blue-pawn", None, "5") is None
    assert state.correction_for("red-pawn", None, "5") == "adjust red-pawn 5"


def test_more_cash_opens_the_purchase_at_once():
    state = harlan.game("3")
    assert "purchase" not in state.legal_actions()
    state.apply("adjust red cash +50")
    assert "purchase" in state.legal_actions()


def test_a_prisoner_whose_sentence_is_struck_out_plays_that_go():
    state = harlan.contested(1, "protection")
    harlan.play(state, "turf-war, 1, 6")
    harlan.idle(state)
    assert "pay-fine" in state.legal_actions()
    state.apply("adjust red sentence -3")
    assert state.prompt().text == "Red: roll to move"


def test_a_turf_wars_sentence_that_is_cut_to_one_go_can_still_be_bought_off():
    state = harlan.contested(1, "protection")
    harlan.play(state, "turf-war, 1, 6, adjust red sentence -2")
    harlan.idle(state)
    assert "pay-fine" in state.legal_actions()


# Chicago Dry


def test_corrected_points_are_a_part_of_their_own_and_never_go_below_nothing():
    state = chicago.started()
    chicago.play(state, "adjust blue points +5, adjust blue points -2")
    assert state.panel(1).breakdown == (("Characters", 0), ("Corrections", 3))
    assert refusal(state, "adjust blue points -4") == "Blue's score cannot drop under 0"


def test_one_of_several_like_drinks_is_moved_by_saying_where_it_is():
    state = chicago.started()
    state.apply("adjust red-bottle chinatown")
    assert "as in: adjust red-bottle old-town loop" in refusal(state, "adjust red-bottle loop")
    assert 'there is none in "levee"' in refusal(state, "adjust red-bottle levee loop")
    assert state.correction_for("red-bottle", None, "loop") is None
    state.apply(state.correction_for("red-bottle", "chinatown", "loop"))
    assert [state.influence[district][0] for district in ("old-town", "chinatown", "loop")] == [1, 0, 1]


def test_a_delivery_under_way_keeps_its_truck_and_its_drinks():
    state = chicago.turn_of("thug")
    chicago.play(state, "truck west-side, drop barrel")
    for notation in ("adjust red-truck levee", "adjust red-barrel levee"):
        assert refusal(state, notation) == "The delivery must be finished or undone first"
    assert "Undo the drop" in refusal(state, "adjust blue-bottle off-board")


def test_the_police_close_the_district_that_they_are_put_in():
    state = chicago.turn_of("thug")
    assert "truck west-side" in state.legal_actions()
    state.apply("adjust police west-side")
    assert "truck west-side" not in state.legal_actions()


# Glantri


def test_a_thief_put_past_the_platz_or_on_moskva_meets_with_nothing():
    scene = Scene().set("red", square=38).play("adjust red-pawn 1, adjust red-pawn 30")
    assert (scene.up, scene["red"].square, scene["red"].cash) == ("red", 30, 17_000)


def test_cash_changes_by_whole_notes():
    assert Scene().refusal("adjust red cash +150") == "Cash changes in steps of 100"


def test_cash_cannot_be_below_nothing():
    assert Scene().refusal("adjust red cash -17500") == "Red's cash cannot be below 0"


def test_a_square_that_the_wrong_thief_bought_changes_hands_and_no_money_moves():
    scene = Scene().lands("red", 39).play("buy")
    cash = scene.cash
    scene.play("adjust owner 39 green")
    assert (scene.deed(39), scene["red"].active, scene.cash) == (("green", "active"), 0, cash)
    assert scene.told[-1].endswith("(39) from Red to Green")
    assert scene.play("adjust owner 39 none").deed(39) is None
    assert "is not territory" in scene.refusal("adjust owner 0 red")


def test_a_pledge_goes_with_its_square_and_its_holder_can_be_corrected():
    scene = Scene().owns("red", 39, status="pledged").play("adjust owner 39 blue")
    assert scene.deed(39) == ("blue", "pledged")
    scene.play("adjust owner 39 blue pledged green")
    assert scene.told[-1].endswith("from Blue (pledged to the Fellowship) to Blue (pledged to Green)")
    assert scene.play("adjust owner 39 green").deed(39) == ("green", "active")
    assert scene.play("adjust owner 39 green raided").deed(39) == ("green", "raided")
    assert 'as "seized"' in scene.refusal("adjust owner 39 green seized")


def test_a_pledge_that_is_corrected_keeps_its_date():
    scene = Scene().owns("red", 39, status="pledged")
    scene.state.deeds[39] = scene.state.deeds[39]._replace(turn=7)
    assert scene.play("adjust owner 39 blue").state.deeds[39].turn == 7


def test_a_square_is_not_made_pledged_under_its_visitor():
    scene = Scene().owns("blue", 38, 39).lands("red", 39)
    assert 'as "pledged"' in scene.refusal("adjust owner 39 blue pledged")
    assert scene.play("adjust owner 38 blue pledged").deed(38) == ("blue", "pledged")


def test_nothing_is_handed_to_a_thief_who_is_out():
    scene = Scene().set("blue", out=True, square=-1)
    assert scene.refusal("adjust owner 39 blue") == "Blue is out of the game"
    assert scene.refusal("adjust card gaolers-key none blue") == "Blue is out of the game"


def test_a_thief_who_has_just_landed_is_asked_afresh_when_the_owner_is_corrected():
    scene = Scene().lands("red", 39).play("adjust owner 39 blue")
    assert (scene.asked, scene.legal[0]) == ("blue", "collect")
    fee = scene.state.question.fee
    assert scene.play("adjust owner 38 blue").state.question.fee == 2 * fee
    assert scene.play("adjust owner 39 none").legal == ["pass", "buy"]
    assert scene.play("adjust owner 39 red").up == "blue" and scene.cash == [17_000] * 4


def in_an_auction():
    return Scene(auction_declined=True).lands("red", 39).play("pass, bid")


def awaiting_a_second_auction():
    scene = Scene().owns("red", 1, 39, status="pledged").set("red", sell_outs=2)
    return scene.moskva_lands(19).play("sell-out blue")


def in_debt():
    return Scene().owns("blue", 38).owns("red", 39).set("red", cash=0).lands("red", 38).play("collect")


def about_to_stop_short():
    return Scene().holds("red", "turned-halfling").lands("red", 6)


def visiting():
    """Blue has the whole colour, so the fee is doubled."""
    return Scene().owns("blue", 38, 39).lands("red", 39)


def at_the_citadel():
    scene = Scene()
    return scene.lands("red", next(square.number for square in scene.state.city.squares if square.place == "citadel"))


def meeting():
    return Scene().owns("red", 39).holds("red", "gaolers-key").set("blue", square=0).lands("red", 0)


@pytest.mark.parametrize(
    ("scene", "correction", "reason"),
    [
        (in_an_auction, "adjust owner 39 red", "The auction"),
        (awaiting_a_second_auction, "adjust owner 39 blue", "The auction"),
        (in_debt, "adjust owner 39 none", "The debt"),
        (lambda: meeting().play("trade, put 39"), "adjust owner 39 green", "The deal"),
        (lambda: meeting().play("offer-pledge 39, borrow"), "adjust owner 39 green", "The deal"),
        (
            lambda: meeting().play("trade, put gaolers-key 1, done, done"),
            "adjust card gaolers-key red none",
            "The deal",
        ),
        (lambda: meeting().play("wager, put 39, done, done, accept"), "adjust owner 39 none", "The duel"),
        (
            lambda: Scene().owns("blue", 39).lands("red", 39).play(f"confront, {NO_DEAL}"),
            "adjust owner 39 none",
            "The duel",
        ),
        (
            lambda: Scene().holds("red", "flight-scroll").play("fly"),
            "adjust card flight-scroll red blue",
            "What is under way",
        ),
        (about_to_stop_short, "adjust card turned-halfling red none", "What is under way"),
        (
            lambda: visiting().holds("red", "beggars-disguise").play("collect"),
            "adjust owner 38 none",
            "What is under way",
        ),
        (lambda: visiting().play("borrow"), "adjust owner 38 none", "What is under way"),
        (at_the_citadel, "adjust card star-dragon-tooth none red", "What is under way"),
    ],
)
def test_what_an_open_question_depends_on_stays_where_it_is(scene, correction, reason):
    assert scene().refusal(correction).startswith(f"{reason} must be finished or undone before")


def test_other_squares_can_be_corrected_during_an_auction():
    assert in_an_auction().play("adjust owner 1 green").deed(1) == ("green", "active")


def test_a_card_goes_to_the_right_hand_with_the_uses_that_it_has_left():
    scene = Scene().holds("red", "threadbare-carpet").play("fly, land 0").holds("red", "threadbare-carpet")
    assert "as in: adjust card threadbare-carpet red blue 1" in scene.refusal("adjust card threadbare-carpet red blue")
    scene.play("adjust card threadbare-carpet red blue 1")
    assert scene.told[-1] == "Corrected: Threadbare carpet (1 use) from Red to Blue"
    assert [[held.left for held in scene[colour].cards] for colour in ("red", "blue")] == [[2], [1]]
    assert scene.up == "blue" and "fly" in scene.legal


def test_two_of_the_grand_masters_bonuses_are_told_apart_by_what_they_do():
    rulings = "gm bonus red, gm by 2, gm duels 1, gm bonus red, gm by -1, gm duels 1, gm enact"
    scene = Scene(grand_master="Gil").play(rulings)
    plus, minus = (each for each in scene.state.adjustable_cards() if each.seat == 0)
    assert plus.label != minus.label
    scene.play(minus.notation(1))
    assert [[held.card.amount for held in scene[colour].cards] for colour in ("red", "blue")] == [[2], [-1]]


def test_fate_cards_come_out_of_fate_and_go_back_there():
    scene = Scene().play("adjust card gaolers-key none red, adjust card gaolers-key none blue")
    assert scene.refusal("adjust card gaolers-key none green") == "Fate has no Gaoler's key left"
    scene.play("adjust card gaolers-key red none")
    assert (scene.cards("red"), scene.cards("blue"), scene.fate_left("gaolers-key")) == ([], ["gaolers-key"], 1)
    assert "not a card that anybody keeps" in scene.refusal("adjust card loaded-dice none red")


def test_the_last_fate_card_stays_while_a_draw_is_on_offer():
    scene = Scene().holds("blue", "gaolers-key").empty_fate().play("adjust card gaolers-key blue none")
    scene.lands("red", next(square.number for square in scene.state.city.squares if square.place == "fate"))
    assert "must be finished" in scene.refusal("adjust card gaolers-key none blue")


def test_moving_a_thief_who_is_asked_to_buy_warns_that_the_question_stands():
    scene = Scene().lands("red", 39)
    assert scene.state.prompt().text in question_before(scene.state, ["adjust red-pawn 38"])
    assert question_before(scene.state, ["adjust blue-pawn 38"]) is None
    assert "The question stays open" in question_before(
        Scene().lands("red", 39).play("borrow").state, ["adjust red-pawn 38"]
    )
    # Stored games have such purchases, so they must stay possible.
    assert scene.play("adjust red-pawn 38, buy").deed(39) == ("red", "active")


def test_a_prisoner_who_is_moved_is_said_to_be_free_and_can_be_put_back():
    scene = Scene()
    tower = scene.state.city.tower
    scene.set("red", square=tower, jail=2)
    assert (
        question_before(scene.state, ["adjust red-pawn 3"]) == "That frees Red from the Tower, with 2 turns unserved."
    )
    assert scene.play("adjust red-pawn 3").told[-1] == "Red is out of the Tower and free, with 2 turns unserved"
    assert "correct the sentence too" in scene.play(f"adjust red-pawn {tower}").told[-1]
    assert scene.play("adjust red sentence +2").state.prompt().text == "Red: in the Tower for 2 more turns"
    assert "no counter" in scene.play("adjust red sentence -2, roll").refusal("adjust red sentence +1")


@pytest.mark.parametrize(
    ("payer", "pool", "told", "gained"),
    [
        ("pool", 0, "The pool has nothing, so no money moves to Red", 0),
        ("red", 0, "Red is both payer and payee, so no money moves", 0),
        ("pool", 200, "The pool has only 200 of the 500", 200),
    ],
)
def test_a_ruling_that_moves_less_than_it_names_is_told_as_it_happened(payer, pool, told, gained):
    scene = Scene(grand_master="Gil").pool(pool).play(f"gm transfer {payer}, gm to red, gm add 500, gm done, gm enact")
    assert told in scene.told and scene["red"].cash == 17_000 + gained


def test_a_debt_is_paid_once_a_correction_brings_the_cash():
    scene = Scene().owns("blue", 39).set("red", cash=500).lands("red", 39).play("collect")
    assert scene.play("adjust red cash +1000").state.prompt().short == "In debt: raise 500"
    assert scene.play("borrow, adjust red cash +600").cash[:2] == [100, 19_000]
    assert scene.up == "blue"


def test_a_standing_bid_keeps_its_cash_and_a_bid_being_entered_gets_a_new_limit():
    scene = Scene(auction_declined=True).lands("red", 39).play(f"pass, bid, {notes(5000)}")
    assert "Blue must keep 5,000" in scene.refusal("adjust blue cash -12100")
    scene.play("bid, adjust green cash -11800")
    assert scene.legal == ["add 100", "pass"]


def test_an_offer_on_the_table_keeps_the_cash_of_both_sides():
    scene = Scene().set("blue", square=0).lands("red", 0).play(f"trade, {notes(1000)}, {notes(5000)}")
    least = {counter.seat: counter.least for counter in scene.state.adjustable_counters() if counter.id == "cash"}
    assert least == {0: 1000, 1: 5000, 2: 0, 3: 0}


def at_the_lotto():
    return Scene().lands("red", 20)


def staking():
    return Scene().owns("blue", 39).lands("red", 39).play(f"confront, {NO_DEAL}, stake")


@pytest.mark.parametrize(
    ("scene", "kept"),
    [
        (lambda: at_the_lotto().play("bet, add 500"), {0: 500}),
        (lambda: at_the_lotto().play(f"bet, {notes(1500)}"), {0: 1500}),
        (lambda: staking().play("add 500"), {1: 500}),
        (lambda: Scene().owns("red", 39).play("borrow, add 500"), {}),
    ],
    ids=["a bet being entered", "a bet", "a stake", "a loan"],
)
def test_only_whoever_has_put_cash_up_must_keep_it(scene, kept):
    cash = [counter for counter in scene().state.adjustable_counters() if counter.id == "cash"]
    assert {counter.seat: counter.least for counter in cash if counter.least} == kept


def test_only_the_lender_must_keep_the_cash_for_a_pledge():
    state = meeting().play("offer-pledge 39").state
    least = [counter.least for counter in state.adjustable_counters() if counter.id == "cash"]
    assert least == [0, state.city.squares[39].half, 0, 0]


@pytest.mark.parametrize("scene", [lambda: at_the_lotto().play("bet"), staking], ids=["a bet", "a stake"])
def test_a_sum_being_entered_is_limited_to_the_corrected_cash(scene):
    scene = scene()
    legal = scene.play(f"adjust {scene.asked} cash -16600").legal
    assert [action for action in legal if action.startswith("add")] == ["add 100"]


def test_another_thiefs_cash_does_not_limit_a_bet():
    scene = at_the_lotto().play("bet")
    legal = scene.legal
    assert scene.play("adjust blue cash -16600").legal == legal


def test_a_thief_who_is_locked_up_after_doubles_does_not_throw_again():
    scene = Scene().set("red", square=35).play("roll, die 2, die 2")
    scene.play(f"adjust red-pawn {scene.state.city.tower}, adjust red sentence +2")
    assert not scene.state.again and not scene.state.landing


@pytest.mark.parametrize(
    ("scene", "correction", "reason"),
    [
        (about_to_stop_short, "adjust red-pawn 9", "Red's move must be finished or undone first"),
        (lambda: Scene().set("blue", out=True, square=-1), "adjust blue-pawn 9", "Blue is out of the game"),
        (lambda: Scene().moskva_lands(19), "adjust moskva 30", "The encounter with Moskva must be finished"),
        (lambda: Scene().owes("red", 1000), "adjust red loan -1000", "A correction cannot end a loan."),
        (meeting, "adjust card gaolers-key red red", "Gaoler's key (1 use) belongs to Red already"),
        (meeting, "adjust card no-such-card red blue", 'Red has no card "no-such-card"'),
    ],
)
def test_a_correction_that_cannot_be_made_says_why(scene, correction, reason):
    assert scene().refusal(correction).startswith(reason)


def test_moving_moskva_or_correcting_a_prisoners_cash_asks_nothing():
    state = Scene().set("blue", square=10, jail=2).state
    assert question_before(state, ["adjust moskva 12", "adjust blue cash +100"]) is None


def test_a_correction_neither_expels_nor_takes_moskva_out_of_an_encounter():
    scene = Scene().moskva_lands(19)
    assert "must be finished" in scene.refusal("adjust moskva 30")
    assert "expels" in scene.refusal("adjust red sell-outs +3")


def test_a_correction_that_funds_the_campaign_wins():
    scene = Scene().play("adjust blue cash +43000")
    assert scene.result == ("Greed", ["blue"]) and scene.lines[-1].cue == "win"
