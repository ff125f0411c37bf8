"""A request, a pick or a half-filled form belongs to what its sender saw, whatever other phones do meanwhile."""

import pytest
from playwright.sync_api import expect

from engine.checks.require import after
from tests.web.test_phone import ON_A_BUSINESS, actions, caught_up, has_read, play_until, start
from tests.web.test_score_pad import press
from web.table import NewGame

NAMES = ["Ann", "Ben", "Cleo"]
ABOUT_THE_GAME = {
    "/api/game": {"game": "scorekeeper", "players": 2},
    "/api/action": {"action": "recruit", "version": None},
    "/api/undo": {"version": None},
    "/api/name": {"seat": 0, "name": "Zed"},
    "/api/seat": {"seat": 1, "bot": "steady"},
    "/api/clock": {"paused": True},
    "/api/pause": {"seconds": 5},
    "/api/games/1/resume": {},
    "/api/games/1/discard": {},
}


def keep_score(daemon, **options):
    return daemon.post("/api/game", {"game": "scorekeeper", "players": 3, "names": NAMES, "options": options})


def pad_is_ready(page):
    """The pad's script is fetched only once the page is there, and picks a player."""
    expect(page.locator("#pad h2 .picked")).to_contain_text("Ann")


@pytest.mark.parametrize("path", ABOUT_THE_GAME)
def test_a_request_that_names_another_game_is_refused(table, player, path):
    for _ in range(2):
        table.start(actions=ON_A_BUSINESS, clock={"bank": 600})
    before = table.state
    body = {key: before[key] if key == "version" else value for key, value in ABOUT_THE_GAME[path].items()}
    for other in (0, 1):
        refused = player.post(path, json={**body, "game_id": other})
        assert refused.status_code == 409 and "Another game" in refused.json["error"]
    assert table.state == before
    assert player.post(path, json={**body, "game_id": 2}).status_code == 200


def test_two_phones_that_start_a_game_on_an_empty_table_start_one(player):
    wanted = {"game": "scorekeeper", "players": 2, "game_id": 0}
    assert [player.post("/api/game", json=wanted).status_code for _ in range(2)] == [200, 409]


def test_the_other_phones_say_who_is_waited_for_until_the_wait_runs_out(table, player, viewer):
    table.start(actions=["die 2", "die 6"], names=NAMES[:2], bots=[None, "steady"], dice="manual")
    table.phone.pause("Ann's", 10, 0)
    table.act("die 1")
    assert player.post("/api/pause", json={"seconds": 10, "by": "another", "seat": 99}).status_code == 200
    assert "The bot waits for <bdi>Ann and somebody</bdi>" in viewer.get("/").text
    table.wait(10.5)
    assert table.state["waiting_for"] == [] and "The bot waits" not in viewer.get("/").text


def test_a_long_list_of_what_the_bots_did_says_that_it_is_cut(table, viewer):
    table.phone.new_game(NewGame("harlan-roulette", 2, bots=["steady", "steady"]))
    table.wait(60)
    assert "Earlier lines are in the log" in viewer.get("/").text


def test_a_pick_made_by_hand_outlasts_the_turn_that_another_phone_ends(daemon, visit):
    keep_score(daemon)
    phone = visit()
    pad_is_ready(phone)
    press(phone, "Score for Cleo", "+5")
    expect(phone.locator("#scores .score")).to_have_text(["0", "0", "5"])
    daemon.act("pass")
    caught_up(phone, daemon)
    press(phone, "+2")
    expect(phone.locator("#scores .score")).to_have_text(["0", "0", "7"])


@pytest.mark.parametrize(("gaps", "score"), [([350], 2), ([350, 350], 3), ([200, 200], 3), ([280, 320, 280], 4)])
def test_steps_that_are_tapped_on_purpose_all_count(daemon, visit, gaps, score):
    keep_score(daemon)
    phone = visit(script="")
    step = phone.get_by_role("button", name="+1", exact=True)
    pad_is_ready(phone)
    has_read(phone)
    phone.clock.install(time=0)
    phone.clock.pause_at(5)
    for gap in (*gaps, 1):
        step.evaluate("step => step.click()")
        phone.clock.run_for(gap)
    expect(phone.locator("#scores .score").first).to_have_text(str(score))


def test_eleven_is_typed_at_any_speed_and_a_game_that_ends_meanwhile_says_so(daemon, visit):
    keep_score(daemon, rounds=1)
    typist, other = visit(script=""), visit()
    for page in (typist, other):
        pad_is_ready(page)
    press(typist, "Other sum")
    typist.get_by_role("button", name="1", exact=True).dblclick()
    expect(typist.get_by_label("Sum", exact=True)).to_have_value("11")
    press(other, "Finish the game")
    assert not daemon.state()["winners"]
    press(other, "Finish it")
    expect(typist.locator("#toast")).to_contain_text("The game ended before 11 was entered for Ann")


def test_next_round_asks_if_somebody_else_has_just_ended_one(daemon, visit):
    keep_score(daemon)
    phone = visit()
    pad_is_ready(phone)
    phone.evaluate("() => { performance.now = () => 0; }")  # However slow the machine, it was a moment ago.
    daemon.act("pass", "pass", "pass")
    caught_up(phone, daemon)
    press(phone, "Next round")
    expect(phone.get_by_role("dialog")).to_contain_text("Somebody has just ended round 1")
    assert daemon.state()["view"]["round"] == 2
    press(phone, "End it")
    expect(phone.locator("#heading")).to_contain_text("Round 3")
    press(phone, "Next round")
    expect(phone.locator("#heading")).to_contain_text("Round 4")


def test_an_old_games_log_does_not_rewind_the_new_game(daemon, visit):
    start(daemon)
    phone = visit(f"/games/{daemon.act('recruit')['game_id']}/log", expects="409")
    start(daemon)
    state = daemon.act("recruit")
    phone.locator(".steps li").last.click()
    expect(phone.locator("#toast")).to_contain_text("Another game is on the table")
    assert daemon.state()["version"] == state["version"]


def test_a_question_and_a_typed_name_go_with_their_game(daemon, visit):
    start(daemon, names=NAMES[:2])
    phone = visit()
    phone.get_by_text("Put it right").click()
    phone.get_by_label("New name for Ann").fill("Zed")
    press(phone, "Undo")
    expect(phone.get_by_role("dialog")).to_be_visible()
    start(daemon, names=NAMES[:2])
    expect(phone.get_by_role("dialog")).to_be_hidden()
    phone.get_by_text("Put it right").click()
    expect(phone.get_by_label("New name for Ann")).to_have_value("Ann")


def test_typed_cash_stays_while_it_changes_and_an_untouched_figure_follows(daemon, visit):
    start(daemon)
    phone = visit()
    phone.get_by_text("Put it right").click()
    phone.get_by_label("Red's cash").fill("1234")
    daemon.act("recruit", "adjust blue cash +50")
    expect(phone.get_by_label("Blue's cash")).to_have_value("1550")
    expect(phone.get_by_label("Red's cash")).to_have_value("1234")
    press(phone, "Correct")
    daemon.until(lambda state: state["scores"] == [1234, 1550])


def test_the_grand_masters_form_stays_through_a_players_go(daemon, visit):
    state = start(daemon, ["die 6", "die 5", "die 1", "die 2"], "glantri", options={"grand_master": "Dee"})
    while not state["table_actions"]:
        state = daemon.act(state["legal"][0])
    phone = visit()
    phone.get_by_text("Out of turn").click()
    phone.get_by_text("move money").click()
    form = phone.locator("#tools .menu [open]")
    form.get_by_label("Amount").fill("700")
    form.get_by_label("From").select_option(index=2)
    state = daemon.act(next(choice["action"] for choice in state["choices"] if choice["default"]))
    expect(form.get_by_text("cannot be sent just now")).to_be_visible()
    while not state["table_actions"]:
        state = daemon.act("pass" if "pass" in state["legal"] else state["legal"][0])
    form.get_by_role("button").click()
    caught_up(phone, daemon, after=state["version"])
    assert {"gm transfer treasury", "gm add 500"} <= set(actions(daemon))


def test_a_sheet_that_is_open_as_the_game_ends_has_no_button(daemon, visit):
    def ends_the_game(state, action):
        return after(state, [action]).actor is None

    state = play_until(daemon, "chicago-dry", 2, lambda state: ends_the_game(state, state.legal_actions()[0]))
    phone, move = visit(), next(choice for choice in state["choices"] if choice["zone"])
    phone.locator(f".zone[data-zone='{move['zone']}']").click()
    expect(phone.locator("#sheet [data-act]").first).to_be_visible()
    daemon.act(state["legal"][0])
    expect(phone.locator(".result")).to_be_visible()
    expect(phone.locator("#sheet [data-act]")).to_have_count(0)


def test_a_phone_keeps_its_seat_through_a_rename_and_has_none_in_a_game_without_its_player(daemon, visit):
    start(daemon, names=["An", "Ben"])
    phone = visit()
    phone.get_by_label("I play").select_option("An")
    daemon.post("/api/name", {"seat": 0, "name": "Ann"})
    caught_up(phone, daemon)
    expect(phone.locator("#mine :checked")).to_have_text("Ann")
    for names, seat in ((["Cleo", "Ben"], ""), (["Ben", "ann"], "1")):
        start(daemon, names=names)
        caught_up(phone, daemon)
        expect(phone.get_by_label("I play")).to_have_value(seat)


def test_enter_in_a_name_goes_to_the_next_box_and_other_gives_a_box(daemon, visit):
    state, phone = keep_score(daemon), visit("/new")
    phone.get_by_label("Red's name").press("Enter")
    expect(phone.get_by_label("Blue's name")).to_be_focused()
    phone.get_by_label("Green's name").press("Enter")
    expect(phone.get_by_role("button", name="Start")).to_be_focused()
    expect(phone.get_by_label("Rounds: other")).to_be_hidden()
    phone.locator("[data-option=rounds] select").select_option(label="Other…")
    phone.get_by_label("Rounds: other").fill("4")
    assert daemon.state()["game_id"] == state["game_id"]
    press(phone, "Start Plain points", "Put it aside")
    daemon.until(lambda now: now["view"]["stage"] == "Round 1 of 4")


def open_with_a_late_script(phone, path, script):
    """Returns the request for that script, which has not been answered yet."""
    held = []
    phone.route(f"**/js/{script}", lambda route: held.append(route))
    with phone.expect_request(f"**/js/{script}"):
        phone.goto(path, wait_until="commit")
    expect(phone.locator("main button:visible").first).to_have_css("opacity", "0.5")
    expect(phone.locator("[data-unread]")).to_have_count(0)
    return held[0]


def test_start_waits_for_its_script_and_keeps_the_names_that_were_typed(daemon, visit):
    keep_score(daemon)
    phone = visit("/rules")
    request = open_with_a_late_script(phone, "/new", "new.js")
    phone.locator("[name=names]").first.fill("Zed")
    phone.keyboard.press("Enter")
    request.continue_()
    phone.locator("button.start").click()
    press(phone, "Put it aside")
    phone.wait_for_url(f"{daemon.url}/")
    assert daemon.state()["seats"][0]["name"] == "Zed"


def test_the_score_pad_looks_ready_only_when_it_is(daemon, visit):
    keep_score(daemon)
    phone = visit("/rules")
    request = open_with_a_late_script(phone, "/game", "score_pad.js")
    request.continue_()
    with phone.expect_response("**/api/action"):
        press(phone, "+1")
    assert daemon.state()["scores"] == [1, 0, 0]
