"""The page that starts a game: a title brings its sheet, and options belong to their preset."""

from playwright.sync_api import expect


def test_a_knockout_has_no_score_to_play_to_and_its_start_is_not_another_presets(visit, daemon):
    daemon.request("/api/game", {"game": "scorekeeper", "players": 2, "options": {"board": "life", "start": 40}})
    _, state = daemon.request("/api/state")
    daemon.request("/api/action", {"action": "call", "version": state["version"]})
    page = visit("/new?game=scorekeeper")
    play_to, start = page.locator("[data-option=until] select"), page.locator("[data-option=start] select")
    expect(start).to_have_value("40")
    expect(play_to).to_have_count(0)
    page.get_by_label("Red's name").fill("Ada")
    page.locator("[name=preset]").select_option(label="Bank")
    expect(play_to).to_have_count(1)
    expect(start).to_have_value("null")
    page.locator("button.start").click()
    page.wait_for_url("/")
    _, state = daemon.request("/api/state")
    assert (state["title"], state["view"]["scores"], state["seats"][0]["name"]) == ("Bank", [1500, 1500], "Ada")


def test_a_guest_types_a_new_title_for_twelve_in_teams_and_the_table_remembers(visit, daemon):
    names = ["D'Arcy", *(f"Guest {number}" for number in range(2, 13))]
    page = visit("/new?game=scorekeeper", size={"width": 320, "height": 640})
    page.get_by_label("Title", exact=True).fill("wings")
    page.get_by_role("button", name="Wingspan", exact=True).click()
    expect(page.locator("[name=preset]")).to_have_value("wingspan")
    expect(page.locator("#timing")).to_be_hidden()
    page.get_by_label("Title", exact=True).fill("River Walk")
    page.get_by_label("Categories").fill("Herons, Otters")
    page.get_by_role("radio", name="The lowest score wins").check()
    page.get_by_role("radio", name="12", exact=True).check()
    page.locator("[name=teams]").select_option("3")
    page.get_by_label("Team B's name").fill("Waders")
    page.get_by_label("Silver's team").select_option(label="Alone")
    page.get_by_label("Red's name").select_text()
    for name in names:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")
        page.keyboard.press("ControlOrMeta+a")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    if daemon.state()["actor"] is not None:
        daemon.act("call")
    page.locator("button.start").click()
    state = daemon.until(lambda now: now["title"] == "River Walk")
    assert [seat["name"] for seat in state["seats"]] == names
    assert state["teams"] == [*(["Team A", "Waders", "Team C"] * 4)[:11], ""]

    daemon.request("/api/game", {"game": "scorekeeper", "players": 2, "names": ["d\u2019arcy", "Bo"]})
    page.wait_for_url("/")
    page.goto("/new")
    page.get_by_role("button", name="River Walk").click()
    expect(page.get_by_label("Categories")).to_have_value("Herons\nOtters")
    expect(page.get_by_role("radio", name="The lowest score wins")).to_be_checked()
    page.get_by_role("button", name="Guest 3").click()
    expect(page.get_by_label("Green's name")).to_have_value("Guest 3")
    page.get_by_label("Red's name").fill("D'ARCY")
    page.get_by_role("button", name="d\u2019arcy").click()
    expect(page.get_by_label("Red's name")).to_have_value("")


def test_teams_and_a_clock_stay_with_their_title(visit, daemon):
    spades = {"game": "scorekeeper", "players": 4, "options": {"board": "spades"}, "teams": ["Us", "Them"] * 2}
    daemon.request("/api/game", {**spades, "clock": {"bank": 600}})
    page = visit("/new")
    expect(page.locator("[name=teams]")).to_have_value("2")
    page.get_by_label("Title", exact=True).fill("Monopoly")
    expect(page.locator("[name=preset]")).to_have_value("monopoly")
    daemon.act("call")
    page.locator("button.start").click()
    state = daemon.until(lambda now: now["title"] == "Monopoly")
    assert (any(state["teams"]), state["clock"]) == (False, None)

    page.wait_for_url("/")
    page.goto("/new")
    page.get_by_role("button", name="Spades", exact=True).click()
    expect(page.get_by_label("Team B's name")).to_have_value("Them")


def test_the_published_rules_are_one_tap_from_the_recommended_ones(visit, daemon):
    if daemon.state()["actor"] is not None:
        daemon.act("call")
    page = visit("/new?title=River+Run")
    expect(page.get_by_label("Play to").first).to_be_visible()
    page.get_by_label("Categories").fill("Herons, Otters")
    expect(page.locator(".options")).to_be_hidden()
    page.get_by_role("radio", name="Harlan Roulette").check()
    page.get_by_role("radio", name="3", exact=True).check()
    wage = page.locator("[data-option=lone_wage] select")
    expect(page.get_by_role("button", name="Recommended rules", pressed=True)).to_be_visible()
    expect(wage).to_have_value("45")
    page.get_by_role("button", name="Published rules").click()
    expect(page.get_by_role("button", name="Published rules", pressed=True)).to_be_visible()
    expect(page.locator("[data-option=move_dice]")).to_be_hidden()
    page.get_by_text("More options").click()
    page.locator("[data-option=move_dice] select").select_option(label="Two dice")
    page.locator("button.start").click()
    daemon.until(lambda now: now["game"] == "harlan-roulette")
    options = daemon.get("/api/record")["options"]
    assert (options["lone_wage"], options["move_dice"]) == (0, 2)
