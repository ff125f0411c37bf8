"""Keeping a score from a phone, in a real browser."""

from playwright.sync_api import expect

from engine import ALL_SEATS
from tests.support.browser import TV

SMALL_PHONE = {"width": 320, "height": 568}


def start(daemon, preset):
    game = {"game": "scorekeeper", "players": 3, "names": ["Ann", "<b>Bo"], "options": {"board": preset}}
    daemon.post("/api/game", game)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_quick_taps_all_count_even_when_they_cross_with_another_phones(daemon, visit):
    start(daemon, "default")
    phone = visit()
    expect(phone.locator("#pad h2 .picked")).to_contain_text("Ann")
    press(phone, "Score for <b>Bo")
    crossed = []

    def another_phone_is_first(route):
        if not crossed:
            crossed.append(daemon.act("adjust green points +7"))
        route.continue_()

    phone.route("**/api/action", another_phone_is_first)
    phone.get_by_role("button", name="+5", exact=True).evaluate("step => [1, 2, 3].forEach(() => step.click())")
    press(phone, "−2")
    expect(phone.locator("#scores .score")).to_have_text(["0", "13", "7"])
    press(phone, "Next round")
    expect(phone.locator("#score-sheet tbody tr")).to_have_text(["1137", "2"])
    expect(phone.locator("#pad h2 .picked")).to_contain_text("Ann")
    assert [problem for problem in phone.problems if "409" not in problem] == [] and phone.problems
    phone.problems.clear()
    assert not daemon.state()["view"]["corrected"]


def test_the_keypad_pays_and_keeps_a_sum_that_is_refused(daemon, visit):
    start(daemon, "bank")
    phone = visit(expects="422")
    expect(phone.locator("#pad h2 .picked")).to_contain_text("Ann")
    press(phone, "Pay or other sum", "2", "5", "00", "Pay <b>Bo")
    expect(phone.locator("#keypad .refused")).to_have_text("Ann can pay $1,500 at most, not $2,500")
    daemon.act("pass")  # The turn moves on, and the open keypad is still Ann's.
    expect(phone.locator("#prompt")).to_contain_text("Bo")
    press(phone, "Delete a digit", "Pay <b>Bo")
    expect(phone.locator("#scores .score")).to_have_text(["$1,250", "$1,750", "$1,500"])
    expect(phone.locator("#keypad")).to_be_hidden()
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_one_step_hits_several_players_who_then_fall_together(daemon, visit):
    start(daemon, "commander")
    daemon.act("adjust blue life -36", "adjust green life -38")
    phone = visit()
    expect(phone.locator("#pad h2 .picked")).to_contain_text("Ann")
    press(phone, "Several", "Score for <b>Bo", "Score for Green")
    press(phone.get_by_role("group", name="Life"), "−5")
    state = daemon.until(lambda state: state["winners"])
    assert (state["scores"], state["winners"]) == ([40, -1, -3], [0])


def tap_cell(page, name):
    """The keypad's script is fetched only once the page is there."""
    page.evaluate("import('/static/js/score_pad.js').then(() => null)")
    page.get_by_role("button", name=name).click()


def type_at_once(page, keys):
    """Presses the keypad's keys with no time between them. A space is Next."""
    page.evaluate(
        """keys => [...keys].forEach(key =>
            document.querySelector(key === " " ? "#entry .primary" : `#entry [data-digits="${key}"]`).click())""",
        keys,
    )


def written(state):
    return [[cell["value"] for cell in row["cells"]] for row in state["view"]["score_pad"]["grid"]]


def test_rounds_are_typed_at_any_speed_and_a_doubled_next_skips_nothing(daemon, visit):
    start(daemon, "hearts")
    phone = visit(script="", size=SMALL_PHONE)
    tap_cell(phone, "Ann: Round 1")
    type_at_once(phone, "11  -5 20  0 26  0 ")
    state = daemon.until(lambda state: state["view"]["round"] == 3)
    assert written(state) == [[11, -5, 20], [0, 26, 0], [None] * 3]
    expect(phone.locator("#entry-title")).to_have_text("Ann · Round 3")
    type_at_once(phone, "90")
    press(phone, "Fill row")
    assert daemon.until(lambda state: state["winners"])["scores"] == [101, 111, 110]
    expect(phone.locator("#entry")).to_be_hidden()

    tap_cell(phone, "Green: Round 1")
    phone.keyboard.type("2\n")
    assert daemon.until(lambda state: state["winners"] == [2])["scores"] == [101, 111, 92]
    assert "Tap a cell" not in (stored := daemon.get(f"/games/{state['game_id']}").decode()) and "<td>−5" in stored


def test_two_phones_fill_one_sheet_and_neither_overwrites_the_other_unseen(daemon, visit):
    start(daemon, "wingspan")
    phone = visit(expects="409")
    tap_cell(phone, "Ann: Birds")
    type_at_once(phone, "4")
    daemon.act("score 1 blue birds 30", "score 1 red eggs 9")
    expect(phone.locator("#scores .score")).to_have_text(["9", "30", "0"])
    type_at_once(phone, "1 35 28 ")
    expect(phone.locator("#scores .score")).to_have_text(["50", "30", "28"])
    expect(phone.locator("#entry .refused")).to_contain_text("<b>Bo · Birds: Somebody has just written 30 there")
    expect(phone.locator("#entry .refused")).to_contain_text("tap your red number and press Next")
    tap_cell(phone, "<b>Bo: Birds")
    press(phone, "Next")
    expect(phone.locator("#scores .score")).to_have_text(["50", "35", "28"])


def test_next_round_asks_before_it_scores_tricks_that_nobody_has_entered(daemon, visit):
    start(daemon, "spades")
    daemon.act("score 1 red bid 4")
    phone = visit()
    phone.get_by_role("button", name="Next round").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Count the blank cells as 0?")
    assert daemon.state()["scores"] == [0, 0, 0]
    phone.get_by_role("dialog").get_by_role("button", name="Next round").click()
    assert daemon.until(lambda state: state["view"]["round"] == 2)["scores"][0] == -40


def test_a_bust_comes_back_to_its_thrower(daemon, visit):
    start(daemon, "darts-501")
    phone = visit(expects="422")
    tap_cell(phone, "Ann: Round 1")
    type_at_once(phone, "502 ")
    expect(phone.locator("#entry .refused")).to_contain_text("Bust")
    type_at_once(phone, "0 60 ")
    assert daemon.until(lambda state: state["asked"] == 2)["scores"] == [501, 441, 501]


def test_the_tv_reveals_one_category_at_a_time_and_the_winner_last(daemon, visit):
    start(daemon, "wingspan")
    daemon.act("score 1 red birds 30 blue birds 40 green birds 35", "score 1 red bonus-cards 15")
    tv = visit("/tv", joined=False, size=TV)
    expect(tv.locator("#paper")).to_contain_text("Bonus cards")
    tv.clock.install(time=0)
    tv.clock.pause_at(5)
    daemon.act("next")
    expect(tv.locator("#category")).to_be_visible()
    for category, standings in (("Birds", ["40", "35", "30"]), ("Bonus cards", ["45", "40", "35"])):
        tv.clock.run_for(3000)
        expect(tv.locator("#category")).to_have_text(category)
        figures = sorted(tv.locator(".so-far").all(), key=lambda figure: figure.bounding_box()["y"])
        assert [figure.inner_text() for figure in figures] == standings
        assert tv.locator("#prompt").is_hidden() and tv.locator(".covered td").first.is_hidden()
    tv.clock.run_for(15_000)
    expect(tv.get_by_text("Ann wins with 45").first).to_be_visible()
    assert tv.locator(".covered, #menu").count() == 0


def test_the_first_view_of_a_long_game_for_twelve_is_at_most_60_kb(daemon, visit):
    daemon.post("/api/game", {"game": "scorekeeper", "players": 12, "options": {"board": "scrabble"}})
    for number in range(1, 62):
        cells = " ".join(f"{colour} points {number * (seat + 3) % 97}" for seat, colour in enumerate(ALL_SEATS))
        daemon.act(f"score {number} {cells}", "next")
    phone = visit()
    tap_cell(phone, "Red: Round 62")
    expect(phone.locator("#entry")).to_be_visible()
    sent = phone.evaluate("performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)")
    print(f"{sent:,} bytes")
    assert 10_000 < sent <= 60_000


def test_a_game_that_everybody_lost_is_shown_as_over(table, viewer):
    table.start("scorekeeper", options={"board": "pandemic"}, actions=["call lost"])
    assert "Play again" in viewer.get("/game").text and 'class="result' in viewer.get("/tv").text
