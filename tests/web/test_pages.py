import html
import re
from random import Random

import pytest

import engine
from tests.support.quick import sweep
from web.app import create_app
from web.render.chart import BOTTOM, LABEL_GAP, MOST_POINTS, TOP, chart_of
from web.render.markdown import to_html
from web.render.menu import menu_of
from web.table import NewGame

HOSTILE = "<img src=x onerror=alert(1)>"


def offered(page):
    return {html.unescape(action) for action in re.findall(r'data-act="([^"]*)"', page)}


@pytest.mark.parametrize("game", engine.game_names())
def test_every_choice_is_on_the_page_and_names_stay_text(table, viewer, game):
    table.start(game, players=3, names=[HOSTILE, "'\"&", "Zoë 李"])
    dice = Random(1)
    for _ in range(sweep(15, 70)):
        state, page = table.state, viewer.get("/").text
        assert "<img src=x" not in page and html.escape(HOSTILE) in page
        on_the_pad = state["view"].get("score_pad", {}).get("replaces", [])
        for action in on_the_pad:
            assert f'data-change="{action.split()[-1]}"' in page
        for action in {*state["legal"], *state["table_actions"]} - offered(page) - set(on_the_pad):
            assert re.search(rf"""(data-before|value)='\["{action}\"""", page), action
        table.act(dice.choice(state["legal"]))
    for path in ("/games", "/games/1", "/games/1?step=0", "/games/1?step=9", "/live/chart/1", "/new", "/tags"):
        answer = viewer.get(path)
        assert answer.status_code == 200 and "<img src=x" not in answer.text, path


def test_a_bid_that_was_begun_with_the_buttons_offers_every_step_and_a_way_out(table, viewer):
    state, dice, actions = engine.new_game("glantri", 4), Random(0), []
    while "bid" not in state.legal_actions():
        actions.append(state.sample(dice))
        state.apply(actions[-1])
    table.start("glantri", 4, dice="manual")
    table.act(*actions)
    assert "bid" not in offered(viewer.get("/").text)
    assert {"add 100", "pass"} <= set(table.act("bid")["legal"]) == offered(viewer.get("/").text)


def test_the_board_says_who_holds_what_in_words(table, viewer):
    table.start(actions=["die 6", "die 2", "die 3", "protection"])
    square = re.search(r'<g class="zone s0 part" data-zone="23">.*?</desc>', viewer.get("/").text, re.DOTALL)[0]
    assert "Harlan Hardware" in square and "Red protects it" in square and "Here: Red pawn" in square


def test_health_shows_only_while_something_is_wrong(table, viewer):
    assert "Not working" not in viewer.get("/").text
    table.fault("console", "unplugged")
    page = html.unescape(viewer.get("/").text)
    assert "Not working: Console pad" in page and table.state["devices"]["console"] in page


def test_a_numbered_pad_is_not_mistaken_for_a_count(new_table):
    table = new_table("ring")
    client = create_app(table.phone).test_client()
    table.fault("19", "unplugged")
    assert "Not working: Pad 19<" in client.get("/").text
    table.fault("hub-2", "unplugged")
    assert "Not working: Hub 2 and 10 more<" in client.get("/").text


def test_a_new_map_shows_its_barriers_over_the_guidance_and_says_why_a_bot_waits(table, viewer):
    table.phone.new_game(NewGame("chicago-dry", 2, bots=["steady", "steady"]))
    page = viewer.get("/").text
    assert page.index('class="barrier"') > page.rindex('class="goal"')
    assert "bot is playing for" in page


def test_guidance_is_drawn_from_where_the_piece_is(new_table):
    table = new_table("ring")
    table.start(actions=["die 6", "die 2"])
    table.follow_guidance()
    client = create_app(table.phone).test_client()
    assert 'class="arrow"' not in client.get("/").text
    table.act("die 3")
    page = client.get("/").text
    assert 'class="arrow"' in page and table.state["guidance"][0] in page


def test_a_game_that_no_longer_replays_still_shows_its_log_and_scores(table, viewer, monkeypatch):
    table.start(actions=["die 6", "die 2", "die 3", "rob", "die 5"])
    table.start("glantri")

    def refuse(self, action):
        raise engine.IllegalAction("The rules have changed")

    monkeypatch.setattr(engine.State, "apply", refuse)
    page = viewer.get("/games/1")
    assert page.status_code == 200 and "1,650" in page.text and "Harlan Hardware" in page.text


def test_the_whole_log_can_be_read_in_pages(table, viewer):
    table.start()
    dice = Random(3)
    while table.state["steps"] < 130:
        table.act(dice.choice(table.state["legal"]))
    path, read = "/games/1/log", []
    while path:
        page = viewer.get(path).text
        read += map(html.unescape, re.findall(r'<p class="s\d?">(.*?)</p>', page))
        path = next((f"/games/1/log{query}" for query in re.findall(r'href="(\S+)">Earlier', page)), None)
    assert read[::-1] == [line["text"] for move in table.phone.history(1)["moves"] for line in move["lines"]]


def test_an_unknown_page_is_a_page(viewer):
    for path in ("/nowhere", "/rules/chess", "/new?game=chess", "/games/3"):
        answer = viewer.get(path)
        assert (answer.status_code, answer.mimetype) == (404, "text/html")


@pytest.mark.parametrize("game", engine.game_names())
def test_the_rules_lose_no_word_and_keep_no_markup(game):
    rules = re.sub(r"\]\([^)]*\)|```\w*|^\d+\. ", "", engine.get_game(game).rules(), flags=re.MULTILINE)
    shown = html.unescape(re.sub(r"<[^>]+>", " ", to_html(engine.get_game(game).rules())))
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", rules)
    assert not re.search(r"\*\*|`|^#|\|-", shown, re.MULTILINE)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("## A <b>\ntext\non", '<h2 id="A-b">A &lt;b&gt;</h2><p>text\non</p>'),
        (
            "- **a `*`** *b*\n  more\n- c",
            "<ul><li><strong>a <code>*</code></strong> <em>b</em>\nmore</li><li>c</li></ul>",
        ),
        ("1. [a](javascript:x) ![b](http://elsewhere/b.png)", "<ol><li>a b</li></ol>"),
        ("```\n<i>\n```", "<pre><code>&lt;i&gt;\n</code></pre>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("|a|\n|--:|\n|b \\| c|", "<tr><th>a</th></tr></thead><tbody><tr><td>b | c</td></tr></tbody></table></div>"),
        ("- **H6** **Rob**", '<strong id="H6">H6</strong> <strong>Rob</strong>'),
    ],
)
def test_markdown(markdown, expected):
    assert expected in re.sub(r">\n\s*<", "><", to_html(markdown))


def test_a_step_with_one_way_on_needs_no_tap_of_its_own():
    paths = [("Move", "barrel", "Loop"), ("Move", "barrel", "Levee"), ("Drop", "bottle")]
    choices = [{"action": " ".join(path), "label": "Do " + path[-1], "path": path} for path in paths]
    move, drop = menu_of(choices, [])
    assert (move.label, [step.label for step in move.steps]) == ("Move · barrel", ["Loop", "Levee"])
    assert (drop.label, drop.choice) == ("Do bottle", choices[2])


def test_a_long_games_chart_stays_small_and_its_labels_apart():
    chart = chart_of([{"round": 1 + step // 9, "scores": [step, step, -50]} for step in range(9000)])
    points = [point.split(",") for series in chart.series for point in series.points.split()]
    assert len(points) <= 3 * (MOST_POINTS + 1) and all(TOP <= int(y) <= BOTTOM for _, y in points)
    assert abs(chart.series[0].label_y - chart.series[1].label_y) >= LABEL_GAP
    assert [series.last for series in chart.series] == [8999, 8999, -50]
    assert chart_of([{"round": 1, "scores": [0, 0]}] * 3) is None
