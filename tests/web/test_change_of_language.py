"""Open pages when the table changes its language, and numbers typed in that language, in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.daemon import Daemon
from tests.web.test_phone import caught_up, play_until, start


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("data"), flags=["--owner-code", "KEEPER"]) as running:
        yield running


@pytest.fixture
def speak(browser, daemon):
    owner = browser.new_context(base_url=daemon.url, extra_http_headers={"Authorization": "Bearer KEEPER"})

    def change(language):
        assert owner.request.post("/api/settings", data={"language": language}).ok

    yield change
    change("en")
    owner.close()


def test_open_pages_follow_and_what_was_being_typed_stays(daemon, visit, speak):
    start(daemon)
    idle, typing, tv = visit(), visit(), visit("/tv")
    tv.evaluate("window.notReloaded = true")
    typing.get_by_text("Put it right").click()
    cash = typing.locator("#corrections input").first
    cash.fill("1234")
    speak("de")
    expect(idle.locator("html[lang=de] nav")).to_contain_text("Regeln")
    expect(idle.locator("#tools")).to_contain_text("Rückgängig")
    expect(tv.locator("html[lang=de] #fill")).to_have_text("Vollbild")
    assert tv.evaluate("window.notReloaded")
    expect(cash).to_have_value("1234")
    state = daemon.act("pass")
    expect(typing.locator("#tools")).to_contain_text("Rückgängig")
    expect(typing.locator("#corrections")).to_have_attribute("data-version", str(state["version"]))
    expect(cash).to_have_value("1234")
    cash.press("Enter")
    daemon.until(lambda state: state["scores"][0] == 1234)
    expect(typing.locator("html[lang=de] nav")).to_contain_text("Regeln")


def test_a_sum_is_read_in_the_tables_language_and_not_the_browsers(daemon, visit, speak):
    speak("de")
    start(daemon)
    phone = visit(locale="en-US")
    phone.locator("[data-key=corrections] > summary").click()
    cash = phone.locator("#corrections input").first
    cash.fill("1,5")
    cash.press("Enter")
    expect(phone.locator("#toast")).to_have_text("Gib zuerst eine ganze Zahl ein.")
    cash.fill("1.000")
    cash.press("Enter")
    daemon.until(lambda state: state["scores"][0] == 1000)

    read = "async (typed) => typed.map((await import('/static/js/text.js')).wholeNumber).map(String)"
    typed = {"1.500": "1500", "-2.000.000": "-2000000", " 007 ": "7", "1.50": "NaN", "0.500": "NaN", "1,000": "NaN"}
    assert phone.evaluate(read, list(typed)) == list(typed.values())
    phone.evaluate("document.documentElement.lang = 'en'")
    assert phone.evaluate(read, ["1,500", "1.000", "1e3", ""]) == ["1500", "NaN", "NaN", "NaN"]


def test_an_offer_out_of_range_or_between_steps_is_not_sent(daemon, visit):
    state = play_until(daemon, "glantri", 4, lambda state: any("trade" in form.title for form in state.forms()))
    phone = visit()
    caught_up(phone, daemon)
    phone.get_by_text("Offer a trade").click()
    box = phone.locator("#controls details[open] [data-notes]").first
    least, most = int(box.get_attribute("data-least")), int(box.get_attribute("data-most"))
    for typed, told in ((most + 1, "Type a sum from"), (least + 1, "The sum goes in steps of"), ("x", "whole number")):
        box.fill(str(typed))
        box.press("Enter")
        expect(phone.locator("#toast")).to_contain_text(told)
    assert daemon.state()["version"] == state["version"]
