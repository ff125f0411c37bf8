"""The virtual table in real Chromium: everything here reaches the game through the chip models."""

import re
from importlib import resources

import pytest
from playwright.sync_api import expect

from hardware.models.tag import PHONE, WEAK_TAG
from tests.support.browser import LAPTOP
from tests.support.daemon import Daemon
from tests.support.micropython import eventually
from tests.web.test_phone import has_read, start


@pytest.fixture
def daemon(tmp_path_factory):
    """The grand table, with a countdown long enough that a busy machine still sees a landing as provisional.

    Each test has its own. A test may end with a tag on the console pad, or before the table has noticed a lifted piece.
    """
    folder = tmp_path_factory.mktemp("grand")
    profile = re.sub(r"(?m)^settle_ms.*", "", (resources.files("hardware") / "profiles" / "grand.toml").read_text())
    (folder / "patient.toml").write_text(f"settle_ms = 30000\n{profile}")
    with Daemon(folder / "data", folder / "patient.toml") as running:
        yield running


@pytest.fixture
def bench(daemon, visit):
    """Harlan Roulette with real dice and the pawns on their squares. Red is to move."""
    daemon.until(lambda state: set(state["devices"].values()) == {"ok"})
    daemon.post("/api/game", {"game": "harlan-roulette", "players": 2, "dice": "real"})
    daemon.act("die 6", "die 2")
    page = visit(daemon.link, size=LAPTOP, has_touch=True)
    expect(page.locator(".tag").first).to_be_attached()
    page.get_by_role("button", name="Move the pieces").click()
    daemon.until(lambda state: not state["guidance"])
    expect(page.get_by_role("button", name="Move the pieces")).to_be_hidden()
    has_read(page)
    return page


def tag(page, label):
    return page.locator(f".tag[title='{label}']:visible")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_finger(page, thing, onto):
    touch = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [middle(thing)]), ("touchMove", [middle(onto)]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def on_the_board(daemon):
    return [uid for pad, uids in daemon.get("/api/virtual")["pads"].items() if pad != "console" for uid in uids]


def last_action(daemon):
    return daemon.get("/api/record")["actions"][-1]


def test_a_dragged_pawn_is_provisional_and_then_accepted_on_a_second_page(daemon, bench, visit):
    phone = visit(joined=False)
    tag(bench, "Red pawn").drag_to(bench.locator(".zone[data-zone='23']"))
    expect(phone.locator("#landing")).to_contain_text("Harlan Hardware")
    expect(phone.locator(".provisional")).to_be_attached()
    bench.keyboard.press("o")
    expect(phone.locator(".token[data-key=red-pawn]")).to_have_attribute("data-in", "23")
    expect(phone.locator(".provisional")).not_to_be_attached()
    assert last_action(daemon) == "die 3"


def test_a_finger_drags_a_card_to_the_console_pad_and_it_comes_back(daemon, bench):
    daemon.act("die 3")
    drag_by_finger(bench, tag(bench, "Rob card"), bench.locator("#console"))
    daemon.until(lambda state: state["actor"] == "chance")
    daemon.until(lambda _: not daemon.get("/api/virtual")["pads"]["console"])
    expect(bench.locator("#tray").get_by_role("button", name="Rob card")).to_be_visible()
    assert last_action(daemon) == "rob"


def test_a_piece_is_moved_by_keyboard_and_the_button_accepts_it(daemon, bench):
    tag(bench, "Red pawn").press("Enter")
    bench.locator(".zone[tabindex='0']").focus()
    for _ in range(18):
        bench.keyboard.press("ArrowLeft")
    bench.keyboard.press("Enter")
    expect(bench.locator("#landing")).to_be_visible()
    bench.get_by_role("button", name="ok button").click()
    daemon.until(lambda state: "rob" in state["legal"])
    assert last_action(daemon) == "die 2"


def test_the_display_and_the_lamps_follow_the_models(daemon, bench):
    expect(bench.get_by_label("Red's LED is on")).to_be_visible()
    display = bench.get_by_alt_text("Main display")
    before = display.get_attribute("src").partition("?")[2]
    daemon.act("die 5")
    expect(bench.get_by_label("Blue's LED is on")).to_be_visible()
    expect(bench.locator(f"[data-display=main]:not([src$='?{before}'])")).to_have_js_property("naturalWidth", 128)


def test_a_tag_keeps_the_keyboards_focus_while_the_table_is_polled(bench):
    tag(bench, "Rob card").focus()
    for _ in range(3):
        bench.wait_for_event("response", lambda response: response.url.endswith("/api/virtual"))
    expect(tag(bench, "Rob card")).to_be_focused()


def test_a_pulled_wire_is_named_until_it_is_mended(bench):
    bench.get_by_text("Pull a wire", exact=True).click()
    bench.get_by_label("Device").select_option("console")
    bench.get_by_role("button", name="Break it").click()
    expect(bench.get_by_text("Not working: Console pad")).to_be_visible()
    expect(bench.locator("#console.broken")).to_be_visible()
    bench.get_by_role("button", name="Console pad is unplugged. Mend it").click()
    expect(bench.get_by_text("Not working")).to_be_hidden()


def test_a_lost_card_is_replaced_with_a_blank_tag(daemon, bench):
    def uids():
        return {uid for uid, name in daemon.get("/api/virtual")["tags"].items() if name == "repo"}

    lost = uids()
    bench.get_by_role("link", name="Tags").click()
    bench.wait_for_load_state()
    bench.get_by_role("button", name="Replace Repo").click()
    expect(bench.locator(".enrolling")).to_contain_text("Repo")
    tag(bench, "Blank tag").click()
    expect(bench.locator(".enrolling")).to_be_hidden()
    assert uids() - lost


def test_the_keys_still_work_the_buttons_after_a_place_is_clicked(daemon, bench):
    daemon.act("die 3")
    bench.locator(".zone[data-zone='5']").click()
    expect(bench.locator(".zone:focus")).to_have_count(0)
    with bench.expect_request("**/api/virtual/press") as pressed:
        bench.keyboard.press("ArrowRight")
    assert pressed.value.post_data_json == {"button": "next"}


def test_a_piece_that_is_dragged_off_its_pad_and_back_has_been_lifted(daemon, bench):
    def lying():
        return daemon.get("/api/virtual")["pads"]["20"]

    was, home = lying(), middle(tag(bench, "Red pawn"))
    bench.mouse.move(**home)
    bench.mouse.down()
    bench.mouse.move(home["x"] + 90, home["y"] + 90)
    daemon.until(lambda _: not lying())
    bench.mouse.move(**home)
    bench.mouse.up()
    daemon.until(lambda _: lying() == was)


def test_another_games_piece_is_drawn_with_its_name(daemon, bench):
    truck = next(uid for uid, name in daemon.get("/api/virtual")["tags"].items() if name == "red-truck")
    daemon.post("/api/virtual/place", {"uid": truck, "pad": "console"})
    expect(bench.locator("#console").get_by_role("button", name="red truck")).to_have_text("red truck")
    daemon.post("/api/virtual/lift", {"uid": truck})


@pytest.mark.parametrize(("label", "uid"), [("Phone", PHONE), ("Weak tag", WEAK_TAG)])
def test_the_tray_has_a_phone_and_a_weak_tag(bench, label, uid):
    with bench.expect_response("**/api/virtual/lift"), bench.expect_request("**/api/virtual/place") as placing:
        tag(bench, label).click()
    assert placing.value.post_data_json == {"uid": uid.hex().upper(), "pad": "console"}


def test_the_buzzer_is_played_in_the_browser(daemon, bench):
    bench.evaluate("""() => {
        window.volumes = [];
        const set = AudioParam.prototype.setTargetAtTime;
        AudioParam.prototype.setTargetAtTime = function (...values) {
            volumes.push(values[0]);
            return set.apply(this, values);
        };
    }""")
    expect(bench.get_by_label("Hear the buzzer")).to_be_checked()
    tag(bench, "Blank tag").click()
    eventually(lambda: bench.evaluate("volumes.some((volume) => volume > 0) && volumes.at(-1) === 0"))


@pytest.mark.parametrize("words", ["Hear the buzzer", "Pull a wire"])
@pytest.mark.parametrize(("key", "button"), [("ArrowRight", "next"), ("Enter", "ok")])
def test_the_keys_still_work_the_buttons_after_a_click_on_a_box_or_a_fold(bench, words, key, button):
    bench.route("**/api/virtual/press", lambda route: route.fulfill(status=204))
    bench.get_by_text(words, exact=True).click()
    expect(bench.locator("#bench :focus")).to_have_count(0)
    with bench.expect_request("**/api/virtual/press") as pressed:
        bench.keyboard.press(key)
    assert pressed.value.post_data_json == {"button": button}


def test_next_can_be_held_with_one_click(bench):
    bench.route("**/api/virtual/press", lambda route: route.fulfill(status=204))
    with bench.expect_request("**/api/virtual/press") as pressed:
        bench.get_by_role("button", name="Hold Next").click()
    assert pressed.value.post_data_json == {"button": "next", "ms": 800}


def test_one_button_clears_the_board(daemon, bench):
    assert on_the_board(daemon)
    bench.locator("#tray").get_by_role("button", name="Clear the board").click()
    expect(bench.locator("#overlay .tag")).to_have_count(0)
    assert not on_the_board(daemon)


def test_the_pieces_are_moved_when_all_that_is_asked_is_to_take_one_off(daemon, bench):
    green = next(uid for uid, name in daemon.get("/api/virtual")["tags"].items() if name == "green-pawn")
    daemon.post("/api/virtual/place", {"uid": green, "pad": "7"})
    assert [move["to"] for move in daemon.until(lambda state: state["moves"])["moves"]] == [None]
    bench.get_by_role("button", name="Move the pieces").click()
    daemon.until(lambda _: green not in on_the_board(daemon))


def test_a_replaced_pawn_stays_small_and_can_be_put_away(daemon, bench):
    [old] = daemon.get("/api/virtual")["pads"]["20"]
    daemon.post("/api/enroll", {"command": "replace", "game": "harlan-roulette", "tag": "red-pawn"})
    bench.locator("#tray").get_by_role("button", name="Blank tag").click()
    left_over = bench.locator("#overlay [data-pad='20'] .blank")
    assert left_over.bounding_box()["width"] < bench.locator(".zone[data-zone='20']").bounding_box()["width"] / 2
    left_over.drag_to(bench.locator("#tray"))
    daemon.until(lambda _: old not in on_the_board(daemon))


@pytest.mark.parametrize("game", ["harlan-roulette", "glantri", "chicago-dry"])
def test_no_lamp_covers_a_word(daemon, visit, game):
    start(daemon, [], game)
    page = visit(daemon.link, size=LAPTOP)
    expect(page.locator("#overlay [style*=lamp]").first).to_be_attached()
    # The squares' names are in an image, which is put into the board to be measured.
    covered = """async () => {
        const board = document.querySelector(".felt > svg");
        board.insertAdjacentHTML("beforeend", await (await fetch(document.querySelector("img.near").src)).text());
        const words = [...board.querySelectorAll(".zone text, g[font-family] text")];
        return [...document.querySelectorAll("#overlay .pad")].flatMap((pad) => {
            const box = pad.getBoundingClientRect(), lamp = getComputedStyle(pad, "::before");
            const x = box.left + parseFloat(lamp.left), y = box.top + parseFloat(lamp.top);
            const reach = parseFloat(lamp.width) / 2 - 1;
            return words.filter((word) => {
                const { left, right, top, bottom } = word.getBoundingClientRect();
                return left < x + reach && x - reach < right && top < y + reach && y - reach < bottom;
            }).map((word) => word.textContent);
        });
    }"""
    assert page.evaluate(covered) == []


def test_every_device_is_offered_by_name_in_a_group_with_only_faults_that_it_can_have(daemon, bench):
    bench.get_by_text("Pull a wire", exact=True).click()
    devices = bench.get_by_label("Device")
    offered = devices.locator("optgroup > option").evaluate_all("all => all.map(({ value }) => value)")
    assert sorted(offered) == sorted(daemon.get("/api/virtual")["faults"])
    for label in ("Pad 23 (Harlan Hardware)", "Hub 2", "Blue's display", "Red's LED", "Prev button", "Buzzer"):
        [device] = devices.select_option(label=label)
        faults = bench.get_by_label("Fault").locator("option").evaluate_all("all => all.map(({ value }) => value)")
        assert len(faults) >= 3
        for fault in (*faults, "none"):
            assert daemon.post("/api/virtual/fault", {"device": device, "fault": fault})["faults"][device] == fault
    daemon.until(lambda state: set(state["devices"].values()) == {"ok"})


def test_a_click_chooses_what_to_break_and_the_stand_in_display_comes_into_view(bench):
    bench.get_by_text("Pull a wire", exact=True).click()
    bench.locator(".zone[data-zone='5']").click()
    expect(bench.get_by_label("Device")).to_have_value("5")
    bench.get_by_alt_text("Main display").click()
    bench.get_by_role("button", name="Break it").click()
    expect(bench.locator(".console").get_by_alt_text("Red's display")).to_be_in_viewport(ratio=1)
    bench.get_by_role("button", name="Main display is unplugged").click()
    expect(bench.locator("#stand-in")).to_be_hidden()


def test_a_pawn_is_dragged_from_a_board_that_has_no_pads(tmp_path, visit):
    with Daemon(tmp_path) as starter:
        start(starter, [], dice="button")
        page = visit(starter.link, table=starter, size=LAPTOP, has_touch=True, expects="net::ERR")
        expect(tag(page, "Red pawn")).to_be_visible()
        pawn, before = page.locator(".token[data-key=red-pawn]"), starter.state()["version"]
        pawn.click()
        expect(page.locator("#sheet")).to_contain_text("Red pawn")
        pawn.drag_to(page.locator(".zone[data-zone='23']"))
        expect(page.locator("#toast")).to_contain_text("no pad under that place")
        assert starter.state()["version"] == before
        drag_by_finger(page, pawn, page.locator("#console"))
        starter.until(lambda state: state["throw"] and state["version"] > before)
