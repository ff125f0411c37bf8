import pytest
import segno

from controller.console.menu import Menu
from controller.console.menus.digits import sum_menu
from controller.intents import Remark
from controller.outputs.drawing.frame import HEIGHT, Die
from controller.outputs.present import cast_of
from controller.outputs.screens.standings import score_rows


def test_the_idle_table_shows_its_address_its_code_and_their_qr_code(table):
    assert table.reads("192.168.1.20") and table.reads(f"Code {table.phone.code}")
    matrix = segno.make_qr(["http", f"://192.168.1.20:8080/J/{table.phone.code}"], error="l").matrix
    assert len(matrix) == 25
    pixels, margin = table.virtual.pixels("main"), (HEIGHT - 2 * len(matrix)) // 2
    seen = [
        [not pixels.getpixel((margin + 2 * x, margin + 2 * y)) for x in range(len(row))] for y, row in enumerate(matrix)
    ]
    assert seen == [[bool(dark) for dark in row] for row in matrix]


def test_a_table_with_no_network_shows_its_address_when_it_gets_one(table):
    table.host = None
    table.wait(4)
    assert table.reads("No network yet")
    table.host = "10.42.0.1"
    table.wait(4)
    assert table.reads("10.42.0.1")


def test_a_throw_shows_its_die_and_square_large_and_then_the_question_with_what_can_be_spent(table):
    table.start(actions=["die 6", "die 2", "die 3"])
    table.wait(0.8)
    assert table.reads("23", scale=2) and table.reads("Harlan Hardware")
    assert [shape.face for shape in table.loop.presenter.outputs.pictures["main"].shapes if isinstance(shape, Die)] == [
        3
    ]
    table.watch()
    for words in ("Red", "$1,500", "Harlan Hardware", "⚂ Red: 20 → 23", "Pass"):
        assert table.reads(words), words
    assert not table.reads("$1,600")
    assert table.lit().keys() == {"red"}


def test_long_text_is_shown_whole_a_page_at_a_time(table):
    table.start(actions=["die 6", "die 2", "die 3"])
    words = [f"word{number}" for number in range(30)]
    table.loop.inbox.call(lambda: table.loop.notices.tell(" ".join(words)))
    seen = set()
    for _ in range(10):
        table.wait(2)
        seen.update(table.text().split())
    assert seen >= set(words)


def test_names_are_drawn_as_text_and_fall_back_gracefully(table):
    table.start(players=3, names=["Zoë 李", "<img src=x onerror=alert(1)>", "李四"])
    assert table.reads("Zoë □")
    table.press("roll", "ok")
    assert table.reads("<img")
    table.press("roll", "ok")
    assert table.reads("Roll to start") and "Green" in table.text() and "李四" not in table.text()


def test_a_short_name_is_not_replaced_inside_other_words(table):
    table.start("scorekeeper", 3, names=["Sam", "Sam Richardson", "Samantha"])
    table.act("adjust green points +5")
    table.watch()
    assert "Samantha" in table.text() and "Redantha" not in table.text()


def test_a_team_whose_name_the_font_lacks_goes_by_its_players(table):
    table.start("scorekeeper", 4, names=["Al", "Bo", "Cy", "Di"], teams=["Cats", "龙队"] * 2)
    table.act("adjust blue points +5", "call")
    table.watch()
    assert "Bo and Di win" in table.text() and "龙" not in table.text()


def test_an_idle_table_dims_and_blanks_and_the_press_that_wakes_it_does_nothing_else(table):
    table.start()
    table.clock.advance(905)
    table.wait(1)
    assert not table.virtual.pixels("main").getbbox()
    table.press("roll")
    assert table.actions == [] and table.reads("Roll to start")
    table.press("roll")
    assert len(table.actions) == 1


@pytest.mark.parametrize(
    ("players", "rows", "cell"),
    [(2, 1, "Blue 17,000"), (3, 1, "G 17,000"), (4, 2, "Yellow 17,000"), (6, 2, "O 17,000")],
)
def test_scores_are_spelt_as_fully_as_their_rows_allow(table, players, rows, cell):
    table.start("glantri", players)
    spelt = score_rows(cast_of(table.loop.snapshot.status.game).players, rows)
    assert len(spelt) == rows and spelt[-1][-1] == cell


def test_a_seat_display_leads_with_what_its_player_can_spend(new_table):
    table = new_table("districts")
    table.start(actions=["die 6", "die 2", "die 3", "recruit", "pass"])
    table.wait(0.5)
    assert table.reads("$1,350", "red", scale=2) and table.reads("-$150", "red") and table.reads("2nd", "red")
    assert table.reads("1st", "blue") and table.reads("Roll to move", "blue") and not table.reads("Roll to", "red")
    assert not table.virtual.pixels("green").getbbox()


def test_displays_show_what_scoring_now_would_give(new_table):
    table = new_table("districts")
    table.start("chicago-dry")
    table.act("truck old-town", "truck levee")
    table.wait(0.5)
    forecast = table.state["view"]["seats"][0]["forecast"]
    assert forecast > 0 and table.reads(f"+{forecast} if", "red")
    table.hold("next")
    table.press(*["next"] * (2 - table.state["asked"]))
    assert table.reads(f"+{forecast} due")


def test_a_sum_that_is_being_entered_is_large(table):
    heading = Menu("How much?", [])
    table.loop.console.open(sum_menu(heading, 5000, lambda amount: Remark(f"{amount} it is")))
    table.loop.console.touch()
    table.press("ok", "prev")
    assert table.reads("10", scale=2) and table.reads("How much?")
    table.press("ok")
    assert table.reads("10", scale=2) and table.reads("OK: done")


def test_a_move_stays_spelt_out_after_what_followed_it_has_been_shown(table):
    table.start(actions=["die 6", "die 2", "die 3", "rob", "die 1", "die 5"])
    table.wait(10)
    assert table.state["notice"].startswith("Blue: 0 → 5") and table.state["notice"].endswith("Red misses a go")


def test_the_qr_code_comes_back_a_while_after_a_game(table):
    table.start(actions=["die 6", "die 2", "call", "die 3", "recruit", "pass", "die 5"])
    table.wait(10)
    assert table.reads("Blue wins")
    table.wait(40)
    assert table.reads(f"Code {table.phone.code}")
    table.press("next")
    assert table.reads("Blue wins")
