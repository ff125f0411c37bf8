"""The language changes in the middle of a game. All that is waiting follows, and the game stays as it is."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.errors import Refused
from engine.language import current_language, speaking
from tests.support.pseudo import accented, plain_words
from tests.support.quick import BARE_WHEN_QUICK

pytestmark = BARE_WHEN_QUICK

RED_STARTS = ["die 6", "die 2"]


def speak(table, language):
    table.phone.owner.change({"language": language})
    table.wait(0.1)


def test_the_question_and_the_seats_follow_and_the_game_is_untouched(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"], names=["Ann", None], clock={"bank": 600})
    table.wait(10.5)
    before = table.state
    table.phone.owner.change({"language": pseudo})
    after = table.state
    assert [seat["name"] for seat in after["seats"]] == ["Ann", accented("Blue")]
    assert after["prompt"] != before["prompt"] and after["notice"] == accented("Language: Pseudo")
    assert not plain_words(" ".join(choice["label"] for choice in after["choices"]), ["Harlan Hardware"])
    for key in ("version", "steps", "legal", "scores", "log", "clock"):
        assert after[key] == before[key], key
    assert table.undo()["steps"] == before["steps"] - 1
    assert table.redo()["legal"] == before["legal"]


def test_a_snapshot_keeps_its_language_on_any_thread(table, pseudo):
    table.start()
    english = table.phone.snapshot()
    speak(table, pseudo)
    foreign = table.phone.snapshot()
    with speaking(pseudo):
        assert english.state["seats"][0]["name"] == "Red" and english.state["language"] == "en"
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(lambda: foreign.state["seats"][0]["name"]).result() == accented("Red")
        counters = thread.submit(lambda: foreign.corrections["counters"]).result()
    assert counters and not plain_words(" ".join(counter["label"] for counter in counters))
    assert current_language() == "en"


def test_a_change_by_the_buttons_holds_at_once_and_after_a_restart(table):
    table.hold("ok")
    table.press("prev", "ok")
    table.choose("Deutsch")
    assert (table.state["notice"], table.state["prompt"]) == ("Sprache: Deutsch", "Starte eine Partie")
    table.restart()
    assert table.state["prompt"] == "Starte eine Partie"


def test_guidance_follows(new_table, pseudo):
    table = new_table("ring")
    table.start()
    speak(table, pseudo)
    assert table.state["guidance"][0].startswith(accented("Red pawn to "))


def test_a_landing_is_said_again_and_is_logged_in_the_new_language(new_table, pseudo):
    table = new_table("ring")
    table.start(actions=RED_STARTS, dice="real")
    table.follow_guidance()
    table.place("red-pawn", 23, wait=1.5)
    before = table.state["landing"]
    table.phone.owner.change({"language": pseudo})
    after = table.state["landing"]
    assert before["text"].startswith("Red: 3") and after["text"].startswith(f"{accented('Red')}: 3")
    assert after["seconds"] == before["seconds"] and table.actions == RED_STARTS
    table.wait(3)
    assert table.actions == [*RED_STARTS, "die 3"] and accented("Red") in table.state["log"][-1]["text"]


def test_a_tip_follows(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"])
    before = table.state["tip"]
    speak(table, pseudo)
    after = table.state["tip"]
    assert after["topic"] == before["topic"] and not plain_words(after["text"])


def test_an_enrolment_follows(new_table, pseudo):
    table = new_table(tags={})
    table.phone.enrol("start", "harlan-roulette")
    table.phone.enrol("skip")
    before = table.state["enrolling"]
    speak(table, pseudo)
    assert table.state["enrolling"] == {**before, "label": accented(before["label"])}


def test_a_hint_follows_though_the_position_is_the_same(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"])
    english = table.phone.hint()
    speak(table, pseudo)
    hint = table.phone.hint()
    assert hint["label"] != english["label"]
    assert table.state["log"][-1]["text"] == accented("A hint for Red: ") + hint["label"]


def test_a_bot_that_was_thinking_is_logged_in_the_new_language(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"])
    table.phone.seat_bot(0, "steady")
    steps = table.state["steps"]
    speak(table, pseudo)
    table.wait(10)
    played = [line["text"] for line in table.state["log"] if line["step"] > steps]
    assert played and not any("Red" in line for line in played)


def test_what_an_undo_leaves_alone_follows(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"])
    table.phone.rename(0, "Ann")
    assert table.state["undo"].endswith("(a throw has been seen; names stay as they are)")
    speak(table, pseudo)
    assert table.state["undo"].endswith(accented("(a throw has been seen; names stay as they are)"))


def test_a_throw_that_an_undo_names_is_not_mentioned_twice_in_another_language(table, pseudo):
    table.start("scorekeeper", options={"board": "bank-ring"}, actions=["die 3"])
    assert table.state["undo"] == "Red: a throw of 3"
    speak(table, pseudo)
    assert table.state["undo"] == "Red: a throw of 3"


def test_a_players_name_cannot_hide_that_a_throw_has_been_seen(table):
    table.start(actions=[*RED_STARTS, "die 3"], names=["a throw of luck", None])
    assert table.state["undo"].endswith("(a throw has been seen)")


def test_an_old_games_positions_follow(table, pseudo):
    table.start(actions=[*RED_STARTS, "die 3"])
    table.start()
    assert "Red" in table.phone.position(1, 3)["prompt"]
    speak(table, pseudo)
    with speaking(table.phone.language):
        assert accented("Red") in table.phone.position(1, 3)["prompt"]


def test_a_language_that_the_table_lacks_is_refused(table):
    with pytest.raises(Refused, match='The language cannot be "DE"'):
        speak(table, "DE")
    table.data.journal.set("language", "tlh")  # A later release may know more.
    table.restart()
    assert table.state["language"] == "en"


def test_a_table_of_phones_asks_nobody_to_lay_out_a_board(new_table):
    phones, wired = new_table("phones"), new_table("starter")
    for table in (phones, wired):
        table.start("chicago-dry", 3)
    assert wired.state["setup"] and wired.state["guidance"]
    assert (phones.state["setup"], phones.state["guidance"]) == (None, [])
