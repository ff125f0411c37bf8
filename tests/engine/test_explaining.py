"""What the games say to somebody who has not read the rules: tips, captions, the goal, and why the winner won."""

import re
from random import Random

import pytest

import engine
from tests.support import chicago, harlan
from tests.support.glantri import COMPONENTS, Scene


def topics(state):
    return [tip.topic for tip in state.tips()]


def test_the_first_duel_loan_and_raid_each_have_a_tip():
    assert topics(Scene().moskva_on(12).lands("red", 12).play("duel, die 3").state) == ["duel"]
    assert topics(Scene().play("borrow").state) == ["loan"]
    assert topics(Scene().owns("red", 1, status="raided").state)[0] == "raid"
    assert not {"duel", "loan", "raid"} & set(topics(Scene().state))


def test_everybody_is_warned_of_a_thief_who_could_win_on_a_landing():
    assert "all components" in topics(Scene().holds("blue", *COMPONENTS).state)
    assert "chief" in topics(Scene().chief("blue").state)


def test_scoring_is_explained_in_the_round_before_it():
    state = chicago.started()
    while "scoring" not in topics(state):
        state.apply(chicago.dull(state))
    assert (state.round, state.step, state.scored) == (3, "pick", ())


@pytest.mark.parametrize("sides", ["AAAAA", "BBBBB"])
def test_every_character_has_its_power_and_no_letter(sides):
    state = chicago.started(sides=sides)
    assert len({state.caption(pick).text for pick in state.legal_actions()}) == 5
    assert not [pick for pick in state.legal_actions() if re.search(r"\b[AB]\b", state.label(pick))]


def test_a_power_has_the_modifiers_that_wait_on_it():
    state = chicago.started()
    state.piles["jazzman"] = 3
    assert state.caption(state.find("pick jazzman")).text == "Adds +3 to what a district pays"


def test_the_log_and_the_districts_spell_out_what_a_tile_pays():
    state, rng, said = engine.new_game("chicago-dry", 3), Random(1), []
    while state.actor is not None:
        said += [line.text for line in state.narrate(state.sample(rng))]
    said += [detail for zone in state.zones().values() for detail in zone.details]
    assert not [text for text in said if re.search(r"\bt\d+\b|\d·\d", text)]


def test_a_business_that_is_taken_too_late_promises_no_income():
    for rounds, promise in ((6, "Pays you $150 every 5 goes"), (5, "The game ends before it pays")):
        state = harlan.game(rounds=rounds)
        harlan.land(state, 23)
        assert state.caption(state.find("protection")).text == promise


@pytest.mark.parametrize(("cash", "reason"), [(100, "$100"), (150, "$150, as the last dollar must be kept")])
def test_a_marshal_who_can_do_nothing_is_told_why(cash, reason):
    state = harlan.game()
    harlan.idle(state)
    assert f"Blue can do nothing here with only {reason}" in harlan.land(state, 23, cash=cash)


def test_a_round_in_chicago_opens_by_saying_what_the_modifiers_do():
    state, rng, said = engine.new_game("chicago-dry", 2), Random(1), []
    while state.round < 1:
        said = [line.text for line in state.narrate(state.sample(rng))]
    assert "Round 1. Pick Police (-1) or Jazzman (+1) to change what a district pays" in said


def test_the_forms_for_loans_and_offers_say_what_they_do():
    meeting = Scene().owns("red", 1).set("blue", square=0).lands("red", 0)
    captions = {form.title: form.caption for scene in (Scene(), meeting) for form in scene.state.forms()}
    assert "grows 10% each time you pass Alexander Platz" in captions["Borrow"]
    assert "swap" in captions["Offer a trade"]
    assert "the winner takes both stakes" in captions["Offer a wager"]
    assert "takes the territory's fees" in captions["Offer a pledge"]


def test_a_duel_with_moskva_says_whose_bonus_is_whose():
    state = Scene().moskva_on(12).lands("red", 12).state
    assert state.caption(state.find("duel")).text == "The higher die wins: yours gets +0, and hers +1"


def explained(scene, action):
    return scene.state.explain(scene.state.find(action)).text


@pytest.mark.parametrize(("others", "times"), [((), 1), ((38,), 2)])
def test_reclaiming_names_the_fee_that_it_would_bring(others, times):
    scene = Scene().owns("red", *others).owns("red", 39, status="raided")
    assert f"its fee of {times * scene.state.city.squares[39].fee:,} is yours" in explained(scene, "reclaim 39")


@pytest.mark.parametrize(("restores", "warned"), [("owner", False), ("treasury", True)])
def test_reclaiming_warns_of_moskva_only_where_she_takes_territory(restores, warned):
    scene = Scene(moskva_restores=restores).owns("red", 39, status="raided")
    assert ("Moskva may take it" in explained(scene, "reclaim 39")) == warned


@pytest.mark.parametrize(("landing", "said"), [("jail", "Three turns"), ("visit", "Just visiting")])
def test_a_flight_to_the_tower_says_what_this_game_does_there(landing, said):
    scene = Scene(tower_landing=landing).holds("red", "flight-scroll").play("fly")
    tower = next(square.number for square in scene.state.city.squares if square.place == "tower")
    assert said in explained(scene, f"land {tower}")


def test_confronting_promises_no_larger_stake_than_the_owner_can_put_up():
    scene = Scene().owns("blue", 39).set("blue", cash=300).lands("red", 39)
    assert "a duel for up to 300." in explained(scene, "confront")


@pytest.mark.parametrize("member", [True, False])
def test_only_a_member_is_told_that_colours_make_a_chief(member):
    assert ("colour" in topics(Scene().owns("red", 38, 39).set("red", member=member).state)) == member


def test_the_parts_of_a_winning_score_in_chicago_add_up_with_its_corrections():
    state, rng = chicago.started(), Random(1)
    state.apply("adjust red points +500")
    while state.actor is not None:
        state.apply(state.sample(rng))
    *parts, _next_best = map(int, re.findall(r"[+-]?\d+", state.why_won()))
    assert sum(parts) == state.scores()[0] and parts[-1] == 500


def test_the_goal_has_this_games_figures():
    assert "own 2 whole colours" in Scene(3).state.goal().text
    assert "own 3 whole colours" in Scene(4).state.goal().text
    assert "after round 12" in harlan.game(rounds=12).goal().text


def test_a_thief_is_shown_the_way_to_win_that_is_nearest():
    state = Scene().holds("blue", *COMPONENTS[:3]).owns("green", 1, 2, 4, 6).state
    assert [state.panel(seat).nearest for seat in range(3)] == ["Greed 28%", "Power 3/4", "Murder 2/3"]


def test_power_names_the_components_and_the_roll():
    scene = Scene().holds("red", *COMPONENTS).set("blue", cash=40_000).lands("red", 35).play("brew, die 5")
    assert scene.state.view()["why_won"] == (
        "Red brewed Phoenix feather, Liche's skull, Blue crystal and Star Dragon Tooth, "
        "needed 3 or more, and rolled 5. Worth does not count."
    )


def test_greed_names_the_target_and_the_cash():
    scene = Scene().pool(3000).set("red", cash=59_000).owes("red", 1000).lands("red", 5).play("take-pool")
    assert scene.state.why_won() == "It takes 60,000 to run for mayor. Red has 62,000, or 61,000 after debts."


def test_murder_names_the_colours_and_the_margin():
    scene = Scene().chief("red").lands("red", 30).play("duel, die 1, die 6")
    assert scene.state.why_won() == (
        "Red became a Chief with 3 whole colours, and beat Moskva by 3 at Koranov Investigations."
    )


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ("", "It is a tie on 9, which goes to the most influence in Loop: Red 1 and Blue 2."),
        (", red bottle loop", "It is a tie on 9, and also in influence in Loop: Red 2 and Blue 2."),
    ],
)
def test_a_tie_in_chicago_says_what_broke_it(more, why):
    drinks = f"red bottle loop, blue carboy loop, green barrel loop{more}"
    state, _, _ = chicago.scored(drinks, "Summer", modifiers={"loop": -9}, points=[9, 9, 8])
    assert state.why_won() == why


@pytest.mark.parametrize(
    ("declaration", "blues_cash", "why"),
    [
        ("purchase", 2000, "It is a tie on $2,000, which goes to the most businesses bought: Red 1 and Blue 0."),
        ("protection", 2000, "It is a tie on $2,000, and also in businesses bought: Red 0 and Blue 0."),
        ("purchase", 1800, "Red has $500 in cash and $1,500 in businesses. That is $200 more than anybody else."),
    ],
)
def test_harlan_says_how_the_fortune_is_made_up_or_what_broke_a_tie(declaration, blues_cash, why):
    state = harlan.game(rounds=1)
    harlan.land(state, 23, declaration, cash=2000)
    assert state.view()["why_won"] == ""
    harlan.land(state, 5, cash=blues_cash)
    assert state.why_won() == why


@pytest.mark.parametrize("name", engine.game_names())
def test_a_game_can_be_asked_for_tips_while_it_is_still_being_dealt(name):
    state, rng = engine.new_game(name, 3), Random(1)
    while state.asked() is None:
        assert all(tip.text for tip in state.tips())
        state.apply(state.sample(rng))
