"""The page in real Chromium, against the real daemon."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import engine
from tests.support.browser import TV
from tests.support.daemon import Daemon
from web.render.board import Drawing

NAMES = ["<img src=x onerror=alert(1)>", "Zoë 李"]
ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def start(daemon, actions=ON_A_BUSINESS, game="harlan-roulette", players=2, **more):
    state = daemon.post("/api/game", {"game": game, "players": players, "dice": "manual", **more})
    return daemon.act(*actions) if actions else state


def play_until(daemon, game, players, wanted):
    """Finds such a position with the engine alone, and sets the table to it."""
    state, dice, actions = engine.new_game(game, players), Random(2), []
    while not wanted(state):
        actions.append(state.sample(dice))
        state.apply(actions[-1])
    start(daemon, actions[:-1], game, players)
    return daemon.act(actions[-1])


def caught_up(page, daemon, after=-1):
    state = daemon.until(lambda state: state["version"] > after)
    expect(page.locator("body:not(.busy) #live")).to_have_attribute("data-version", str(state["version"]))
    has_read(page)
    return state


def has_read(page):
    """Waits until the guard would take a press on anything."""
    expect(page.locator("[data-unread], .loading")).to_have_count(0)


def actions(daemon):
    return daemon.get("/api/record")["actions"]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("game", engine.game_names())
def test_a_game_is_started_and_played_from_a_phone_while_a_tv_follows(daemon, visit, game):
    start(daemon)
    tv, phone = visit("/", joined=False, size=TV), visit("/new")
    phone.get_by_role("radio", name=engine.get_game(game).title).check()
    for colour, name in zip(["Red", "Blue"], NAMES, strict=True):
        phone.get_by_label(f"{colour}'s name").fill(name)
    phone.get_by_role("radio", name="3", exact=True).check()
    expect(phone.get_by_label("Green's name")).to_be_visible()
    assert fits(phone)
    phone.get_by_role("button", name="Start").click()
    phone.get_by_role("button", name="Put it aside").click()
    phone.locator(".at-bench").get_by_role("link", name="Game", exact=True).click()
    phone.wait_for_url("**/game")
    state = caught_up(phone, daemon)
    assert (state["game"], [seat["name"] for seat in state["seats"]]) == (game, [*NAMES, "Green"])
    for _ in range(5):
        while not (buttons := phone.locator("#controls [data-act]:visible")).count():
            phone.locator("#controls details:not([open]) > summary:visible").first.click()
        buttons.first.click()
        state = caught_up(phone, daemon, after=state["version"])
    for page in (phone, tv):
        expect(page.locator("#prompt")).to_have_text(state["prompt"])
        expect(page.locator("#scores .name")).to_have_text([*NAMES, "Green"])
        assert fits(page) and not page.locator("main img:not(.picture img)").count()
    expect(tv.locator("#controls")).to_be_hidden()


def test_four_scores_fit_a_phone_with_the_longest_colour_asked(daemon, visit):
    start(daemon, ["die 1", "die 1", "die 1", "die 6"], players=4)
    page = visit()
    expect(page.locator("#scores .asked")).to_contain_text("Yellow")
    page.locator(".score").evaluate_all("scores => scores.forEach(score => score.textContent = '$10,700')")
    cut = "parts => parts.filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"
    assert page.locator("#scores li, #scores li > *").evaluate_all(cut) == [] and fits(page)


@pytest.mark.parametrize("game", [name for name in engine.game_names() if engine.get_game(name).board().layout.zones])
def test_the_words_on_a_large_board_stay_in_their_zones(daemon, visit, game):
    start(daemon, [], game)
    spilt = """words => words.filter(word => word.getBBox().width > word.closest(".zone").querySelector("polygon")
        .getBBox().width).map(word => word.textContent)"""
    page = visit(size=TV)
    words = page.locator(".zone text")
    assert words.count() and words.evaluate_all(spilt) == []
    # The squares' names are in an image, which is put into the page to be measured.
    widths = """async () => {
        const picture = await fetch(document.querySelector("img.near").src);
        document.body.innerHTML = await picture.text();
        return [...document.querySelectorAll("g[font-family] > g")].map(names => names.getBBox().width)
    }"""
    squares = [place for place in Drawing(engine.get_game(game).board().layout).places.values() if not place.roomy]
    measured = zip(squares, page.evaluate(widths), strict=True)
    assert [place.zone.name for place, width in measured if width > place.face.width] == []


def test_a_guest_types_the_code(daemon, visit):
    start(daemon)
    phone = visit(joined=False)
    phone.get_by_role("link", name="Join to play").click()
    phone.get_by_label("Join code").fill(daemon.code.lower())
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("button", name="Rob Harlan Hardware")).to_be_visible()


def test_scores_are_readable_without_javascript(daemon, visit):
    start(daemon, [*ON_A_BUSINESS, "rob", "die 5"])
    phone = visit("/", java_script_enabled=False)
    expect(phone.locator(".score")).to_have_text(["$1,650", "$1,500"])
    expect(phone.locator("noscript p")).to_be_visible()
    expect(phone.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("path", ["/game", "/"])
def test_a_first_view_of_a_crowded_game_is_at_most_60_kb_as_sent_and_all_from_the_table(daemon, visit, path):
    play_until(daemon, "glantri", 6, lambda state: state.round > 7 and len(state.forms()) > 1)
    phone = visit(path)
    expect(phone.locator(".chart")).to_be_attached()
    if path == "/":
        expect(phone.locator(".tag").first).to_be_visible()
    entries = phone.evaluate("performance.getEntries().map(each => [each.name, each.encodedBodySize ?? 0])")
    loaded = {name.partition("?")[0]: size for name, size in entries}  # a display's later frames are updates
    assert 10_000 < sum(loaded.values()) <= 60_000
    assert all(name.startswith(daemon.url) for name in loaded if "//" in name)


def test_a_district_is_tapped_for_its_details_and_its_action(daemon, visit):
    state = play_until(daemon, "chicago-dry", 2, lambda state: "truck levee" in state.legal_actions())
    phone = visit()
    phone.get_by_role("button", name="Levee", exact=True).and_(phone.locator(".zone")).click()
    expect(phone.locator("#sheet")).to_contain_text(state["view"]["zones"]["levee"]["details"][0])
    phone.locator("#sheet [data-act]").click()
    caught_up(phone, daemon, after=state["version"])
    assert actions(daemon)[-1] == "truck levee"


def test_the_board_works_by_keyboard(daemon, visit):
    start(daemon)
    phone = visit()
    phone.locator(".zone[tabindex='0']").focus()
    phone.keyboard.press("ArrowRight")
    has_read(phone)  # Unlike a click, a key does not wait for that.
    phone.keyboard.press("Enter")
    expect(phone.locator("#sheet h2")).to_have_text("Cumberland Feed")
    phone.keyboard.press("Escape")
    expect(phone.locator(".zone[data-zone='1']")).to_be_focused()


def test_an_offer_is_one_form_that_outlives_an_update(daemon, visit):
    def may_trade_land(state):
        return any("trade" in form.title and form.fields[0].picks for form in state.forms())

    state, before = play_until(daemon, "glantri", 4, may_trade_land), actions(daemon)
    phone = visit()
    phone.get_by_text("Offer a trade").click()
    form = phone.locator("#controls details[open]")
    form.get_by_role("checkbox").first.check()
    cash = form.locator("[data-number]").last
    cash.fill("1600")
    cash.scroll_into_view_if_needed()
    top = cash.bounding_box()["y"]
    daemon.post("/api/seat", {"seat": (state["asked"] + 1) % 4, "bot": "steady"})
    state = caught_up(phone, daemon)
    expect(phone.locator("#scores")).to_contain_text("bot")
    expect(cash).to_be_focused()
    assert (cash.input_value(), cash.bounding_box()["y"]) == ("1600", top)
    item = json.loads(form.get_by_role("checkbox").first.get_attribute("value"))
    form.get_by_role("button", name="Make the offer").click()
    daemon.until(lambda now: now["version"] > state["version"])
    offer = ["trade", *item, "done", "add 1000", "add 500", "add 100", "done"]
    assert actions(daemon)[len(before) :][: len(offer)] == offer


def test_a_form_that_is_offered_again_is_put_away_once_it_is_sent(daemon, visit):
    state = start(daemon, ["die 6", "die 5", "die 1", "die 2"], "glantri", options={"grand_master": "Ann"})
    while not state["table_actions"]:
        state = daemon.act(state["legal"][0])
    phone = visit()
    phone.get_by_text("Out of turn").click()
    phone.get_by_text("move money").click()
    form = phone.locator("#tools .menu [open]")
    form.get_by_label("To").first.select_option(label="Blue")
    form.get_by_label("Amount").fill("700")
    form.get_by_role("button").click()
    expect(phone.locator("#log")).to_contain_text("700 from Red to Blue")
    expect(form).to_have_count(0)
    phone.get_by_text("move money").click()
    expect(form.get_by_label("Amount")).to_have_value("100")


def test_a_phone_acts_for_its_own_seat_unless_told_otherwise(daemon, visit):
    start(daemon)
    phone = visit()
    phone.get_by_label("I play").select_option("Blue")
    expect(phone.get_by_role("button", name="Pass")).to_be_hidden()
    phone.get_by_role("button", name="Act for them").click()
    phone.get_by_role("button", name="Pass").click()
    expect(phone.get_by_text("Your turn")).to_be_visible()
    assert phone.title().startswith("Your turn")


def test_undo_says_first_what_will_go(daemon, visit):
    start(daemon)
    state, phone = daemon.act("protection"), visit()
    for answer in ("Cancel", "Undo"):
        assert actions(daemon)[-1] == "protection"
        phone.locator("#tools").get_by_role("button", name="Undo").click()
        expect(phone.get_by_role("dialog")).to_contain_text(state["undo"])
        phone.get_by_role("dialog").get_by_role("button", name=answer).click()
    expect(phone.get_by_role("button", name="Redo")).to_be_visible()
    assert actions(daemon) == ON_A_BUSINESS


def test_two_phones_pressing_at_once_make_one_action(daemon, visit):
    start(daemon)
    quick, slow, held = visit(), visit(expects="409"), []
    slow.route("**/api/action", lambda route: held.append(route))
    for phone in (slow, quick):
        phone.locator("[data-act=recruit]").click()
    expect(slow.locator("#log")).to_contain_text("hires")
    held[0].continue_()
    expect(slow.locator("#toast")).to_contain_text("nothing was done")
    assert actions(daemon) == [*ON_A_BUSINESS, "recruit"]


def test_a_bot_takes_a_seat_and_gives_it_back(daemon, visit):
    start(daemon)
    phone = visit()
    phone.get_by_text("Put it right").click()
    phone.locator("#bots summary").last.click()
    for answer, bot in (("Cancel", None), ("Hand it over", "sharp")):
        phone.get_by_role("button", name="Sharp bot").click()
        expect(phone.get_by_role("dialog")).to_contain_text("seat to the Sharp bot?")
        assert daemon.state()["seats"][1]["bot"] is None
        phone.get_by_role("dialog").get_by_role("button", name=answer).click()
        daemon.until(lambda state, bot=bot: state["seats"][1]["bot"] == bot)
    expect(phone.locator("#log")).to_contain_text("Sharp bot plays for")
    expect(phone.locator("#bots")).to_be_hidden()  # Bots wait while the corrections are open.
    phone.get_by_text("Put it right").click()
    phone.get_by_role("button", name="Give the seat back").click()
    daemon.until(lambda state: state["seats"][1]["bot"] is None)


def test_a_finished_game_has_a_result_a_record_and_a_replay(daemon, visit):
    start(daemon, options={"rounds": 1})
    phone = visit()
    for action in ("rob", "die 5", "die 5"):
        daemon.act(action)
    expect(phone.locator(".result")).to_contain_text("Red wins")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download record").click()
    assert json.loads(download.value.path().read_text())["actions"] == actions(daemon)
    phone.get_by_role("link", name="Replay").click()
    phone.wait_for_load_state()
    expect(phone.locator(".score")).to_have_text(["$1,500", "$1,500"])
    phone.get_by_role("link", name="End").click()
    expect(phone.locator(".score")).to_have_text(["$1,650", "$1,500"])


def test_a_shelved_game_is_taken_up_again(daemon, visit):
    shelved = start(daemon)
    start(daemon, [], "glantri")
    phone = visit("/games")
    phone.get_by_role("button", name="Take up again").first.click()
    phone.get_by_role("button", name="Put it aside").click()
    expect(phone.locator("#live")).to_have_attribute("data-game", str(shelved["game_id"]))


def test_a_page_without_a_stream_polls(daemon, visit):
    start(daemon)
    phone = visit("/rules", expects="503")
    phone.route("**/live/events*", lambda route: route.fulfill(status=503))
    phone.goto("/game")
    expect(phone.locator("#prompt")).to_have_text(daemon.act("pass")["prompt"])
    expect(phone.locator("#offline")).to_be_hidden()


def test_a_phone_that_slept_on_a_dead_stream_catches_up(daemon, visit):
    start(daemon)
    phone = visit("/rules")
    phone.route("**/live/events*", lambda route: None)
    phone.clock.install()
    phone.goto("/game")
    prompt = daemon.act("pass")["prompt"]
    expect(phone.locator("#prompt")).not_to_have_text(prompt)
    phone.clock.fast_forward("05:00")
    expect(phone.locator("#prompt")).to_have_text(prompt)


def test_the_page_says_when_the_daemon_is_gone_and_plays_on_when_it_is_back(tmp_path, visit):
    with Daemon(tmp_path, code=None) as daemon:
        start(daemon)
        phone = visit(table=daemon, expects="net::ERR")
        daemon.kill()
        expect(phone.get_by_text("Out of touch")).to_be_visible()
        daemon.start()
        expect(phone.get_by_text("Out of touch")).to_be_hidden()
        caught_up(phone, daemon)
        phone.get_by_role("button", name="Protect Harlan Hardware").click()
        expect(phone.locator("#log")).to_contain_text("protects Harlan Hardware")
