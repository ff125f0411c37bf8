"""Cues, and the notes and lights that the table of shows makes of them."""

from typing import get_args

import pytest

from controller.outputs import Pattern
from engine.shows import SHOWS
from engine.views import Cue

ON_A_BUSINESS = ["die 6", "die 2", "die 3"]


def cues(table, seconds):
    seen = []
    for _ in range(round(seconds / 0.25)):
        if table.state["cue"] not in seen:
            seen.append(table.state["cue"])
        table.wait(0.25)
    assert [cue["serial"] for cue in seen] == sorted({cue["serial"] for cue in seen})
    return [(cue["kind"], cue["seat"]) for cue in seen]


def pitches(table):
    return [tone.hz for tone in table.virtual.circuit.buzzer.tones if tone.volume]


def test_every_cue_has_a_tune_of_its_own_that_a_piezo_can_play():
    assert SHOWS.keys() >= set(get_args(Cue))
    assert len({show.notes for show in SHOWS.values()}) == len(SHOWS)
    assert all(hertz == 0 or 500 <= hertz <= 4200 for show in SHOWS.values() for hertz, _ in show.notes)


def test_the_state_has_each_cue_as_its_scene_begins_and_then_whose_turn_it_is(table):
    assert table.state["cue"] is None
    table.start(actions=[*ON_A_BUSINESS, "rob", "die 1"])
    assert cues(table, 8) == [("throw", 0), ("prison", 0), ("turn", 1)]


def test_a_refusal_is_heard_but_is_no_cue(table):
    table.start(actions=ON_A_BUSINESS)
    table.watch()
    cue = table.state["cue"]
    table.press("roll")
    table.wait(0.5)
    assert table.state["refused"] and table.state["cue"] == cue
    assert pitches(table)[-2:] == [hertz for hertz, _ in SHOWS["refused"].notes if hertz]


def test_a_win_has_its_fanfare_even_if_the_scenes_before_it_are_skipped(table):
    table.start(actions=["die 6", "die 2", "call", "die 3", "recruit", "pass", "die 5"])
    assert table.state["cue"]["kind"] != "win"
    table.press("next")
    table.wait(2)
    fanfare = [hertz for hertz, _ in SHOWS["win"].notes if hertz]
    assert (table.state["cue"]["kind"], table.state["cue"]["seat"]) == ("win", 1)
    assert pitches(table)[-len(fanfare) :] == fanfare


@pytest.mark.parametrize("choice", ["Quiet", "Off"])
def test_the_table_menu_sets_the_loudness_and_a_restart_keeps_it(table, choice):
    table.hold("ok")
    table.choose("Sound: Loud", choice)
    table.restart()
    table.start(actions=ON_A_BUSINESS)
    table.wait(1)
    assert table.state["sound"] == table.loop.presenter.outputs.loudness.value == choice.lower()
    assert bool(pitches(table)) == (choice == "Quiet")


def test_a_light_runs_along_the_ring_to_where_the_pawn_must_go_and_nothing_flashes_fast(new_table):
    table = new_table("ring")
    table.start(actions=["die 6", "die 2"])
    table.watch()
    table.act("die 5")
    lit, flashes = set(), {}
    for moment in range(60):
        table.wait(0.04)
        now = {name for name, colour in table.leds.items() if colour}
        for name in now - lit:
            flashes.setdefault(name, []).append(moment * 0.04)
        lit = now
    firsts = [flashes[square][0] for square in ("21", "22", "23", "24")]
    assert firsts == sorted(set(firsts)) and len(flashes["25"]) > 3
    assert all(
        fourth - first > 1 for times in flashes.values() for first, fourth in zip(times, times[3:], strict=False)
    )


def test_a_district_flashes_as_it_is_scored(new_table):
    table = new_table("districts")
    table.start("chicago-dry")
    while not any(line["text"].startswith("Winter is over") for line in table.state["log"]):
        table.act(table.state["legal"][0])
    flashed = []
    while scene := table.loop.notices.scene:
        if scene.kind == "scoring":
            lights = table.loop.presenter.outputs.zone_leds
            assert lights[scene.line.zone].pattern is Pattern.FAST
            flashed.append(scene.line.zone)
        table.clock.advance(scene.seconds + 0.01)
        table.loop.step()
    assert sorted(flashed) == sorted(table.game.layout.zone)
