"""What hurried fingers do to the page, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.test_phone import ON_A_BUSINESS, actions, caught_up, fits, has_read, play_until, start

TAP_TWICE = """async ([selector, apart]) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
    tap();
    await new Promise((wake) => setTimeout(wake, apart));
    tap();
}"""


def tap_twice(page, selector, apart):
    """In the page's own time, so that a busy machine does not draw the taps apart."""
    page.locator(selector).first.scroll_into_view_if_needed()
    has_read(page)
    page.evaluate(TAP_TWICE, [selector, apart])


@pytest.mark.parametrize("apart", [280, 400])
def test_a_double_tap_does_not_press_the_button_that_takes_the_place_of_the_first(daemon, visit, apart):
    state = start(daemon, ON_A_BUSINESS[:2])
    phone = visit(script="")
    caught_up(phone, daemon)
    tap_twice(phone, "[data-act='die 3']", apart)
    caught_up(phone, daemon, after=state["version"])
    assert actions(daemon) == ON_A_BUSINESS


def test_buttons_that_somebody_elses_move_brings_up_must_be_read_first(daemon, visit):
    start(daemon, ON_A_BUSINESS[:2])
    phone = visit(script="")
    caught_up(phone, daemon)
    phone.evaluate('document.addEventListener("shown", () => document.querySelector("[data-act=rob]")?.click())')
    daemon.act("die 3")
    caught_up(phone, daemon)
    assert actions(daemon) == ON_A_BUSINESS


def test_start_pressed_twice_starts_one_game(daemon, visit):
    start(daemon, [*ON_A_BUSINESS, "pass", "die 5"], options={"rounds": 1})
    before = daemon.state()["game_id"]
    phone = visit("/new", script="")
    has_read(phone)
    phone.locator("button.start").evaluate("button => { button.click(); button.click(); }")
    phone.wait_for_url(daemon.url + "/")
    assert daemon.state()["game_id"] == before + 1


def test_going_back_to_the_form_finds_one_games_options(daemon, visit):
    start(daemon)
    phone = visit("/new")
    phone.get_by_role("radio", name="Thieves of Glantri").check()
    expect(phone.locator("[data-option=campaign_fund]")).to_be_visible()
    phone.get_by_role("link", name="Rules").click()
    phone.go_back()
    expect(phone.get_by_role("radio", name="Thieves of Glantri")).to_be_checked()
    expect(phone.locator("[data-option=campaign_fund]")).to_be_visible()


def test_the_second_half_of_a_double_tap_on_start_reaches_nothing_under_it(daemon, visit):
    phone = visit("/new?game=harlan-roulette")
    phone.get_by_label("Red's name").evaluate("box => box.scrollIntoView({block: 'end'})")
    what_is_at_it = """button => {
      button.setAttribute("data-unread", "");
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementsFromPoint(x + width / 2, y + height / 2).map((each) => each.className);
    }"""
    topmost, *under = phone.locator("button.start").evaluate(what_is_at_it)
    assert topmost == "start-bar" and "card" in under


def test_play_again_keeps_the_options_and_the_dice(daemon, visit):
    state = start(daemon, options={"rounds": 1, "move_dice": 1})
    options, phone = daemon.get("/api/record")["options"], visit()
    phone.locator("#seats").scroll_into_view_if_needed()
    daemon.act("pass", "die 5")
    expect(phone.locator(".result .reason")).to_be_in_viewport()
    phone.get_by_role("link", name="Play again").click()
    phone.wait_for_url("**/new*")  # Start is drawn before its script has loaded.
    phone.get_by_role("button", name="Start").click()
    again = daemon.until(lambda now: now["game_id"] > state["game_id"])
    assert (daemon.get("/api/record")["options"], again["dice"]) == (options, "manual")


def test_a_phone_stays_with_its_player_through_a_reload_and_into_the_next_game(daemon, visit):
    start(daemon, names=["Ann", "Bo"])
    phone = visit()
    phone.get_by_label("I play").select_option("Bo")
    phone.reload()
    expect(phone.get_by_label("I play")).to_have_value("1")
    start(daemon, [], "glantri", 3, names=["Cy", "Ann", "Bo"])
    expect(phone.get_by_label("I play")).to_have_value("2")


def test_the_chart_follows_every_change_of_score_and_an_undo(daemon, visit):
    start(daemon)
    daemon.act("recruit")
    phone = visit()
    chart = phone.locator(".chart svg")
    chart.scroll_into_view_if_needed()
    for change, score in ((lambda: daemon.act("recruit"), 1200), (lambda: undo(daemon), 1350)):
        change()
        expect(phone.get_by_role("img", name=f"Red {score:,}.")).to_be_attached()


def undo(daemon):
    return daemon.post("/api/undo", {"version": daemon.state()["version"]})


@pytest.mark.parametrize("game", ["harlan-roulette", "glantri"])
def test_the_longest_names_fit_a_phone(daemon, visit, game):
    start(daemon, [], game, 4, names=[letter * 40 for letter in "WMHO"])
    phone = visit()
    spilling = "all => all.filter(each => each.getBoundingClientRect().right > innerWidth).map(each => each.outerHTML)"
    assert phone.locator("#scores li, #turn *:visible, #seats *:visible").evaluate_all(spilling) == []
    # The name takes two lines at most. The score goes on a third, so that it need not squeeze the name.
    heading, line = phone.locator("#seats h2").first, 23
    assert fits(phone) and heading.locator("bdi").bounding_box()["height"] <= 2 * line
    assert heading.bounding_box()["height"] <= 3 * line


def test_pass_stays_beside_an_open_step_of_the_menu_and_a_forecast_is_explained(daemon, visit):
    def queen_may_move(state):
        return "pass" in state.legal_actions() and len(state.legal_actions()) > 6

    play_until(daemon, "chicago-dry", 4, queen_may_move)
    phone = visit()
    phone.locator("#controls summary").first.click()
    expect(phone.locator("#controls details[open]")).to_have_count(1)
    expect(phone.locator("[data-act=pass]")).to_be_visible()
    expect(phone.locator("#scores")).to_contain_text("if it were scored now")


def test_a_sum_is_what_was_typed_and_an_empty_offer_is_not_sent(daemon, visit):
    state = play_until(daemon, "glantri", 4, lambda state: any("trade" in form.title for form in state.forms()))
    phone = visit()
    phone.get_by_text("Offer a trade").click()
    form = phone.locator("#controls details[open]")
    form.get_by_role("button").click()
    trade = next(each for each in state["forms"] if "trade" in each["title"])
    assert trade["if_empty"]
    expect(phone.locator("#toast")).to_have_text(trade["if_empty"])
    assert daemon.state()["version"] == state["version"]
    form.locator("[data-number]").first.click()
    phone.keyboard.type("1500")
    expect(form.locator("[data-number]").first).to_have_value("1500")


def test_any_phone_enters_the_throw_of_a_bot_with_manual_dice(daemon, visit):
    start(daemon, ["die 6"], bots=[None, "steady"])
    phone = visit()
    phone.get_by_label("I play").select_option("Red")
    phone.locator("[data-act='die 2']").click()
    daemon.until(lambda state: state["asked"] == 0)
    assert actions(daemon) == ["die 6", "die 2"]


def test_after_many_changes_a_page_that_followed_is_the_same_as_a_new_one(daemon, visit):
    state = start(daemon, [], "glantri", 3)
    phone = visit()
    for turn in range(25):
        state = daemon.act(state["legal"][turn % len(state["legal"])])
        caught_up(phone, daemon)
    shown = "all => all.map(each => each.nodeName + each.getAttribute('transform') + each.textContent)"
    followed, fresh = (page.locator("#live :not(#chart, #chart *)").evaluate_all(shown) for page in (phone, visit()))
    assert followed == fresh
