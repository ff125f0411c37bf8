"""Corrections, going back, renaming, help and hints: by the routes, and from a phone in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.quick import sweep
from tests.web.test_phone import ON_A_BUSINESS, actions, caught_up, fits, play_until, start
from web.app import create_app
from web.render.filters import bots_lines

REFEREED = ["harlan-roulette", "chicago-dry", "glantri"]


@pytest.mark.parametrize("game", REFEREED)
def test_a_hint_is_a_legal_action_that_is_logged_once_and_plays_nothing(table, player, viewer, game):
    table.start(game, players=3)
    while table.state["actor"] == "chance" or len(table.state["legal"]) < 2:
        table.act(table.state["legal"][0])
    before = table.state
    hint = player.post("/api/hint").json
    assert hint in [{"action": choice["action"], "label": choice["label"]} for choice in before["choices"]]
    assert player.post("/api/hint", json={}).json == hint
    noted = [line["text"] for line in table.state["log"] if "hint" in line["text"]]
    assert noted == [f"A hint for {before['seats'][before['asked']]['name']}: {hint['label']}"]
    assert (table.state["version"], table.state["steps"]) == (before["version"], before["steps"])
    assert viewer.post("/api/hint", json={}).status_code == 401


def test_there_is_no_hint_where_there_is_nothing_to_decide(table, player):
    assert player.post("/api/hint", json={}).status_code == 422
    table.start(dice="manual")
    assert "nothing to decide" in player.post("/api/hint", json={}).json["error"]
    table.start()
    assert player.post("/api/hint", json={}).json == {"action": "roll", "label": "Roll"}


def test_bots_wait_for_each_phone_that_asks_them_to_and_no_longer(table, player):
    def moves_in(seconds):
        before = table.state["version"]
        table.wait(seconds)
        return table.state["version"] - before

    table.start(bots=["steady", "steady"])
    for phone in ("one", "other"):
        player.post("/api/pause", json={"seconds": 20, "by": phone})
    player.post("/api/pause", json={"seconds": 0, "by": "one"})
    assert moves_in(19) == 0 and moves_in(5) > 0
    assert player.post("/api/pause", json={"seconds": 61}).status_code == 400


@pytest.mark.parametrize("game", REFEREED)
def test_every_line_of_a_bots_turn_can_be_read_on_the_page(table, viewer, game):
    table.start(game, players=2, bots=[None, "steady"])
    said, shown = set(), ""
    while len(said) < sweep(4, 10):
        state = table.state
        if state["asked"] == 0:
            table.act(state["legal"][0])
        table.wait(1)
        if table.state["version"] != state["version"] or state["showing"]:
            shown += re.search(r'id="turn".*id="tools"', viewer.get("/live").json, re.DOTALL)[0].replace("&#39;", "'")
        said |= {line["text"] for line in state["log"] if line["bot"] and line["step"] < state["steps"]}
    assert [text for text in said if text.rstrip(".") not in shown] == []


def test_the_bots_lines_leave_out_what_the_notice_says():
    log = [{"text": text, "step": step, "bot": step > 1} for step, text in enumerate(["Mine", "Old", "New"], 1)]
    assert [[line["text"] for line in bots_lines(log, notice)] for notice in ("New.", "")] == [["Old"], ["Old", "New"]]


@pytest.mark.parametrize("game", REFEREED)
def test_a_counter_is_put_right_in_four_taps(daemon, visit, game):
    state = play_until(daemon, game, 2, lambda state: state.round > 1 and state.actor == 0)
    counter, phone = daemon.get("/api/corrections")["counters"][0], visit()
    phone.get_by_text("Put it right").click()
    for _ in range(2):
        phone.get_by_role("button", name=f"+{counter['steps'][0]:,}", exact=True).first.click()
    assert fits(phone)
    phone.get_by_role("button", name="Correct").click()
    caught_up(phone, daemon, after=state["version"])
    assert actions(daemon)[-1] == f"adjust red {counter['id']} +{2 * counter['steps'][0]}"
    expect(phone.locator("#log")).to_contain_text("Corrected")
    expect(phone.locator("#corrections")).to_be_hidden()


def test_a_pawn_goes_back_three_squares_in_five_taps(daemon, visit):
    state, phone = start(daemon), visit()
    phone.get_by_text("Put it right").click()
    for _ in range(3):
        phone.get_by_role("button", name="Red pawn back one").click()
    phone.get_by_role("button", name="Correct").click()
    caught_up(phone, daemon, after=state["version"])
    assert actions(daemon)[-1] == "adjust red-pawn 20"


def test_a_correction_that_the_game_refuses_says_why_and_keeps_the_form(daemon, visit):
    start(daemon)
    phone = visit(expects="422")
    phone.get_by_text("Put it right").click()
    phone.get_by_label("Red's cash").fill("-500")
    phone.get_by_role("button", name="Correct").click()
    expect(phone.locator("#toast")).not_to_be_empty()
    expect(phone.get_by_label("Red's cash")).to_have_value("-500")
    assert actions(daemon) == ON_A_BUSINESS


GLANTRI = ["die 6", "die 6", "die 1", "die 1", "start 33", "start 17"]
ON_39 = [*GLANTRI, "roll", "die 2", "die 4"]


@pytest.mark.parametrize(("game", "kind"), [("harlan-roulette", "owners"), ("glantri", "owners"), ("glantri", "cards")])
def test_owners_and_cards_are_listed_with_actions_that_the_table_takes(table, player, game, kind):
    table.start(game, actions=GLANTRI if game == "glantri" else ON_A_BUSINESS)
    listed = player.get("/api/corrections").json[kind][0]
    assert listed["seat"] is None
    for choice in listed["choices"][1:]:
        assert player.post("/api/action", json={"action": choice["action"], "version": table.state["version"]}).json
        now = player.get("/api/corrections").json[kind][0]
        assert (now["label"], now["seat"], now.get("kind")) == (listed["label"], choice["seat"], choice.get("kind"))
        table.undo()


def test_the_question_before_a_correction_changes_nothing_and_a_program_is_not_asked(table, player, viewer):
    def question(*actions, client=player):
        return client.post("/api/corrections/question", json={"actions": actions})

    assert question("adjust blue cash +100").status_code == 422
    table.start("glantri", actions=GLANTRI)
    assert question("adjust blue cash +100").json == {"question": None}
    assert "Blue wins by Greed" in question("adjust blue cash +98000").json["question"]
    assert question("adjust blue cash -17500").json["error"] == "Blue's cash cannot be below 0"
    assert question(*["adjust blue cash +100"] * 201).status_code == 400
    assert question("adjust blue cash +100", client=viewer).status_code == 401
    assert table.actions == GLANTRI
    ended = player.post("/api/action", json={"action": "adjust blue cash +98000", "version": table.state["version"]})
    assert ended.json["winners"] == [1]


def test_a_square_and_a_card_change_hands_in_one_step(daemon, visit):
    state, phone = start(daemon, [*ON_39, "buy", "adjust card gaolers-key none red"], "glantri"), visit()
    phone.get_by_text("Put it right").click()
    phone.get_by_text("Cards (1)").click()
    phone.get_by_label("Gaoler's key (1 use)").select_option(label="To Blue")
    phone.get_by_label("Add a card for Red").select_option(label="Phoenix feather")
    phone.get_by_text("Who owns what").click()
    phone.locator("#corrections [data-key='39'] select").select_option(label="Blue")
    assert fits(phone)
    phone.get_by_role("button", name="Correct").click()
    caught_up(phone, daemon, after=state["version"])
    made = ["adjust card gaolers-key red blue 1", "adjust card phoenix-feather none red", "adjust owner 39 blue"]
    assert actions(daemon)[-3:] == made


def test_a_slip_that_would_end_the_game_asks_first_and_can_be_mended(daemon, visit):
    state, phone = start(daemon, GLANTRI, "glantri"), visit()
    phone.get_by_text("Put it right").click()
    phone.get_by_label("Blue's cash").fill("115000")
    phone.get_by_role("button", name="Correct").click()
    expect(phone.get_by_role("dialog")).to_contain_text(
        "That ends the game! Blue's cash +98,000, now 115,000. Blue wins by Greed"
    )
    phone.keyboard.press("Escape")
    expect(phone.get_by_label("Blue's cash")).to_have_value("115000")
    assert actions(daemon) == GLANTRI
    phone.get_by_role("button", name="Correct").click()
    phone.get_by_role("button", name="Correct it").click()
    caught_up(phone, daemon, after=state["version"])
    assert daemon.get("/api/state")["winners"] == [1]


def test_a_player_is_renamed(daemon, visit):
    start(daemon, names=["Ann", "Bbo"])
    phone = visit()
    phone.get_by_text("Put it right").click()
    phone.get_by_label("New name for Bbo").fill("Bob")
    phone.keyboard.press("Enter")
    expect(phone.locator("#scores .name")).to_have_text(["Ann", "Bob"])


@pytest.mark.parametrize("page", ["/game", "/games/{}/log"])
def test_a_line_of_the_log_offers_to_go_back_to_it(daemon, visit, page):
    start(daemon)
    for action in ("recruit", "pass", "die 1"):
        state = daemon.act(action)
    phone = visit(page.format(state["game_id"]))
    phone.locator(".log").get_by_text("hires").click()
    phone.get_by_role("button", name="Go back to here").click()
    expect(phone.get_by_role("button", name="Redo")).to_be_visible()
    assert actions(daemon) == [*ON_A_BUSINESS, "recruit"]


def test_help_explains_without_acting_links_to_the_rule_and_offers_a_hint(daemon, visit):
    state, phone = start(daemon), visit()
    rob = next(choice for choice in state["choices"] if choice["action"] == "rob")
    expect(phone.locator("#blocked")).to_contain_text(state["blocked"][0]["reason"])
    phone.get_by_text("Help", exact=True).click()
    expect(phone.get_by_text(rob["help"])).to_be_visible()
    phone.get_by_role("button", name="hint").click()
    expect(phone.locator("#log")).to_contain_text("A hint for Red")
    expect(phone.locator("#controls button:focus")).to_have_count(1)
    phone.locator("[data-about=rob] a").click()
    expect(phone.locator(":target")).to_have_text(rob["rule"])
    assert actions(daemon) == ON_A_BUSINESS


def is_a_pause(request):
    return request.url.endswith("/api/pause") and request.post_data_json["seconds"] > 0


def test_undo_and_call_work_while_bots_are_playing(daemon, visit):
    daemon.post("/api/game", {"game": "harlan-roulette", "players": 4, "bots": [None, *["steady"] * 3]})
    daemon.act("roll")
    phone = visit()
    daemon.post("/api/seat", {"seat": 0, "bot": "steady"})
    with phone.expect_request(is_a_pause):
        phone.get_by_role("button", name="Undo").click()
    phone.get_by_role("dialog").get_by_role("button", name="Undo").click()
    daemon.until(lambda state: state["redo"])
    start(daemon, ON_A_BUSINESS[:2], dice="manual", bots=[None, "steady"])
    caught_up(phone, daemon)
    with phone.expect_request(is_a_pause):
        phone.get_by_text("Out of turn").click()


def test_the_set_up_goes_a_step_at_a_time_beside_a_picture_of_the_whole(daemon, visit):
    daemon.post("/api/game", {"game": "chicago-dry", "players": 2})
    steps = daemon.until(lambda state: state["setup"])["setup"]["steps"]
    phone, tv = visit(), visit("/tv", joined=False)
    expect(phone.locator("#setup li")).to_have_text([step["text"] for step in steps])
    expect(phone.locator("#board .number")).to_have_count(sum(step["zone"] is not None for step in steps))
    for button, index in (("Done", 1), ("Done", 2), ("Back", 1)):
        phone.get_by_role("button", name=button).click()
        expect(phone.locator("body:not(.busy) #setup > p")).to_have_text(steps[index]["text"])
    expect(tv.locator("#prompt")).to_contain_text(steps[1]["text"])
    phone.get_by_role("button", name="Skip the rest").click()
    expect(phone.locator("#setup")).to_be_hidden()


def test_a_piece_that_stands_astray_can_be_left_there(new_table):
    table = new_table("ring")
    table.start(actions=ON_A_BUSINESS)
    table.follow_guidance()
    table.place("blue-pawn", on="7", wait=3)
    page = create_app(table.phone).test_client().get("/").text
    table.act(*json.loads(re.search(r"data-acts='([^']*)'>Leave it there", page)[1]))
    assert table.state["view"]["placement"]["7"] == {"blue-pawn": 1} and not table.state["guidance"]


def test_a_rulings_clauses_are_listed_on_the_phone_that_opens_it_and_folded_away_on_others(daemon, visit):
    state = start(daemon, ["die 6", "die 5", "die 1", "die 2"], "glantri", options={"grand_master": "Ann"})
    while not state["table_actions"]:
        state = daemon.act(state["legal"][0])
    master, other = visit(), visit()
    master.get_by_text("Out of turn").click()
    master.get_by_text("move money").click()
    form = master.locator("#tools .menu [open]")
    assert len({form.get_by_label(end).first.evaluate("end => end.selectedIndex") for end in ("From", "To")}) == 2
    form.get_by_label("Then").select_option(label="Add another clause")
    form.get_by_role("button").click()
    expect(master.locator(".entered li")).to_contain_text(["100"])
    caught_up(other, daemon, after=state["version"])
    expect(other.locator(".entered")).to_be_hidden()
