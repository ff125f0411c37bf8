"""The TV, in real Chromium against the real daemon."""

import html
import re
from random import Random

import pytest
from playwright.sync_api import expect

import engine
from engine.shows import SHOWS
from tests.support.browser import TV
from tests.support.daemon import Daemon
from tests.support.paths import ROOT
from tests.web.test_phone import ON_A_BUSINESS, start
from web.render.tv import menu_rows, qr_code

SMALL_TV = {"width": 1280, "height": 720}
NAMES = ["W" * 40, "Αλέξανδρος", "Bo", "Екатерина", "<b>Zoë", "Sam", "Ann", "Josephine", "Kit", "Ned", "Lou", "Pia"]

FAULTS = """() => {
    const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, range = new Range();
        range.selectNode(text);
        if (!text.data.trim() || !range.getBoundingClientRect().height) continue;
        const scale = parent.getScreenCTM ? Math.hypot(parent.getScreenCTM().a, parent.getScreenCTM().b) : 1;
        const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
        if (size < innerHeight / 40) faults.push(`small: ${text.data}`);
    }
    const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1
        && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const boxes = { "#live > *": "html", "#stage > *": "#stage", ".player > *": ".player", ".pills li": ".pills" };
    for (const [parts, box] of Object.entries(boxes)) {
        for (const part of document.querySelectorAll(parts)) {
            const bounds = part.getBoundingClientRect(), room = part.closest(box).getBoundingClientRect();
            if (bounds.height && !within(bounds, room)) faults.push(`cut: ${part.outerHTML}`);
        }
    }
    const page = document.documentElement;
    return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["it scrolls", ...faults] : faults;
}"""
LISTENER = """
window.heard = [];
const startTone = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { heard.push(this.frequency.value); startTone.call(this, time); };
speechSynthesis.speak = ({ text }) => heard.push(text);
"""


def shown(tv, state):
    expect(tv.locator("#live")).to_have_attribute("data-version", str(state["version"]))


def whole_game(name, players):
    game, dice, actions = engine.get_game(name), Random(4), []
    state = engine.new_game(name, players)
    while state.actor is not None:
        if state.actor == engine.CHANCE or not game.offers_bots:
            actions.append(state.closing_action() or state.sample(dice))
        else:
            actions.append(game.tactics.steady(state, dice))
        state.apply(actions[-1])
    return actions


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("game", engine.game_names())
def test_a_game_fills_the_screen_from_start_to_result_in_type_that_can_be_read(daemon, visit, game, crowded):
    players = engine.get_game(game).players[-1] if crowded else 2
    actions = whole_game(game, players)
    start(daemon, [], game, players, names=NAMES[:players])
    tv, stretch = visit("/tv", joined=False, size=TV if crowded else SMALL_TV), len(actions) // 5 + 1
    for first in range(0, len(actions), stretch):
        shown(tv, daemon.act(*actions[first : first + stretch]))
        assert tv.evaluate(FAULTS) == []
    expect(tv.locator(".result .chart, .result .qr")).to_have_count(2)
    assert sorted(tv.locator(".player .name").all_text_contents()) == sorted(NAMES[:players])


def test_the_result_of_a_corrected_game_fits_under_a_headline_of_two_lines(daemon, visit):
    start(daemon, [], "harlan-roulette", 2, names=["Bartholomew", "Maximiliane"])
    *moves, last = whole_game("harlan-roulette", 2)
    state = engine.new_game("harlan-roulette", 2)
    while state.asked() is None:
        state.apply(moves[0])
        daemon.act(moves.pop(0))
    daemon.act("adjust red cash +1", "adjust red cash -1")
    tv = visit("/tv", joined=False, size=SMALL_TV)
    shown(tv, daemon.act(*moves, last))
    expect(tv.locator("#reason")).to_contain_text("Corrected by hand")
    assert tv.evaluate(FAULTS) == []


def test_it_arrives_drawn_with_the_menu_and_has_nothing_to_act_with(table, viewer):
    table.start(actions=ON_A_BUSINESS, names=["Ann", "Bo"])
    table.watch()
    table.press("next")
    page, menu = html.unescape(viewer.get("/tv").text), table.state["menu"]
    assert all(words in page for words in (table.state["prompt"], "Ann", "$1,500", "Harlan Hardware", *menu["items"]))
    assert re.search(r"aria-current=true>([^<]*)", page.partition('id="menu"')[2])[1] == menu["items"][menu["index"]]
    assert "data-act" not in page and "data-post" not in page


def test_a_thiefs_way_to_greed_has_one_figure_on_the_tv_and_the_phone(table, viewer):
    table.start("glantri", 2, options={"campaign_fund": 35_000})
    for page in ("/tv", "/"):
        assert set(re.findall(r"\b4\d%", viewer.get(page).text)) == {"48%"}  # 17,000 is 48.6% of it.


def test_it_shows_the_help_that_the_buttons_ask_for_but_never_a_code(table, viewer):
    table.start(actions=ON_A_BUSINESS)
    table.watch()
    table.press("next")
    marked = table.state["menu"]["items"][table.state["menu"]["index"]]
    table.hold("ok")
    explained = next(choice["help"] for choice in table.state["choices"] if choice["label"] == marked)
    assert explained in html.unescape(viewer.get("/tv").text)
    table.choose(next(item for item in table.state["menu"]["items"] if item.startswith("Join")))
    assert table.phone.code not in viewer.get("/tv").text and "text" not in table.state["menu"]


def test_between_games_it_has_the_code_that_only_watches(table, viewer):
    table.wait(4)
    page = viewer.get("/tv").text
    assert qr_code("http://192.168.1.20:8080/") in page and table.phone.code not in page


def test_a_long_menu_shows_the_items_round_the_chosen_one():
    rows = [list(menu_rows({"items": range(9), "index": index}, 5)) for index in (0, 4, 8)]
    assert rows == [[0, 1, 2, 3, 4], [2, 3, 4, 5, 6], [4, 5, 6, 7, 8]]


@pytest.mark.parametrize(("motion", "hops"), [("no-preference", [7]), ("reduce", [])])
def test_a_pawn_hops_from_square_to_square_unless_motion_is_unwelcome(daemon, visit, motion, hops):
    start(daemon, ON_A_BUSINESS[:2])
    spy = "window.moves = []; Element.prototype.animate = (frames) => moves.push(frames.length);"
    tv = visit("/tv", joined=False, size=SMALL_TV, reduced_motion=motion, script=spy)
    shown(tv, daemon.act("die 3"))
    assert tv.evaluate("moves") == hops  # where it stood, and then the air and the ground of three squares
    daemon.act("recruit")
    expect(tv.locator(".player.s0 .change")).to_have_text("-$150")
    expect(tv.locator(".player.s0 .figure")).to_have_text("$1,350")


def test_after_a_click_it_plays_the_shows_and_reads_the_log_if_asked(daemon, visit):
    start(daemon)
    tv = visit("/tv", joined=False, size=SMALL_TV, script=LISTENER)
    shown(tv, daemon.act("rob"))
    assert tv.evaluate("heard") == []
    with tv.expect_response("**/shows.json"):
        tv.get_by_role("button", name="Read aloud").click()
    state = daemon.act("die 6")
    tune = [hertz / 2 for hertz, _ in SHOWS["gain"].notes if hertz]
    tv.wait_for_function("tune => heard.join().includes(tune.join())", arg=tune)
    assert re.sub(r"\$(\d+)", r"\1 dollars", state["log"][-1]["text"]) in tv.evaluate("heard")


def test_it_comes_back_by_itself_after_the_table_restarts(tmp_path, visit):
    with Daemon(tmp_path) as daemon:
        tv = visit("/tv", table=daemon, joined=False, size=SMALL_TV, expects="net::ERR")
        assert tv.evaluate(FAULTS) == []
        daemon.restart()
        shown(tv, start(daemon))
        expect(tv.locator("#offline")).to_be_hidden()


@pytest.mark.parametrize("path", ["/tv/", "/TV", "/Tv", "/TV/"])
def test_it_is_found_however_a_remote_control_spells_it(viewer, path):
    assert viewer.get(path).text == viewer.get("/tv").text


def test_a_tv_that_cannot_run_the_scripts_keeps_up_all_the_same_and_outlasts_a_restart(tmp_path, visit):
    with Daemon(tmp_path) as daemon:
        tv = visit("/rules", table=daemon, joined=False, size=SMALL_TV, expects="net::ERR")
        tv.route("**/js/tv.js", lambda route: route.abort())
        tv.goto("/tv")
        shown(tv, start(daemon))
        daemon.kill()
        expect(tv.locator("#offline")).to_be_visible()
        daemon.start()
        shown(tv, daemon.act("pass"))
        expect(tv.locator("#offline")).to_be_hidden()


def test_the_script_for_old_tvs_has_no_newer_syntax_and_leaves_a_new_tv_alone(visit):
    code = re.sub(r"// .*", "", (ROOT / "web" / "static" / "js" / "old-tv.js").read_text())
    assert not re.search(r"=>|`|\.\.\.|\b(let|const|async|class|import|fetch|of)\b", code)
    assert visit("/tv", joined=False).locator("body.plain").count() == 0


def test_an_iphone_is_not_offered_the_full_screen_that_it_lacks(visit):
    iphone = "delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen;"
    tv = visit("/tv", joined=False, script=iphone)
    expect(tv.get_by_role("button", name="Sound")).to_be_visible()
    expect(tv.get_by_role("button", name="Full screen")).to_be_hidden()


def test_its_files_use_nothing_that_chromium_61_lacks():
    static = ROOT / "web" / "static"
    scripts, waiting = set(), ["tv.js"]
    while waiting:
        scripts.add(name := waiting.pop())
        waiting += set(re.findall(r'from "\./(.*)"', (static / "js" / name).read_text())) - scripts
    newer = {
        "js": r"\?\.|\?\?|\|\|=|&&=|\.at\(|replaceAll|replaceChildren|structuredClone|AbortSignal"
        r"|catch \{|\{ \.\.\.|\.flat|\.finally|fromEntries|import\(|toggleAttribute|globalThis",
        "css": r":is\(|:has\(|:where\(|\binset:|(?<!-)aspect-ratio:|\b(min|max|clamp)\(|[ {]gap:|color-mix",
    }
    for name in (*scripts, "tv.css", "board.css"):
        kind = name.rpartition(".")[2]
        code = re.sub(r"(?s)/\*.*?\*/|// [^\n]*", "", (static / kind / name).read_text())
        assert not re.search(newer[kind], code), name


def test_a_scorekeeper_on_the_ring_shows_no_menu(table, viewer):
    table.start("scorekeeper", options={"board": "bank-ring"})
    table.wait(4)
    page = viewer.get("/tv").text
    assert table.state["menu"] and 'id="board"' in page and 'id="menu"' not in page
