import atexit

import pytest

from controller.outputs import Brightness, Outputs
from hardware.profile import Display
from tests.support.devices import DeviceBench, Noise, profile

SEATED = profile("districts", hubs=())


@pytest.fixture(params=["ssd1306", "sh1106"])
def bench(request):
    bench = DeviceBench(profile(displays=(Display("main", request.param),))).settled()
    show(bench, Noise(1))
    return bench


@pytest.fixture
def seated():
    bench = DeviceBench(SEATED).settled()
    bench.rig.show(everywhere(1))
    bench.run(0.01)
    return bench


def everywhere(seed):
    return Outputs({display.name: Noise(seed + place) for place, display in enumerate(SEATED.displays)})


def show(bench, picture, brightness=Brightness.FULL):
    """Returns the bus time that it took."""
    before = bench.circuit.i2c.seconds
    bench.rig.show(Outputs({"main": picture} if picture else {}, brightness))
    bench.run(0.001)
    return bench.circuit.i2c.seconds - before


def test_a_picture_appears_pixel_for_pixel_and_no_picture_is_blank(bench):
    assert bench.shows("main", Noise(1))
    show(bench, None)
    assert bench.virtual.pixels("main").getbbox() is None


@pytest.mark.parametrize("dot", [(0, 0), (127, 63), (14, 8), (77, 31)])
def test_only_what_changed_is_sent(bench, dot):
    assert 0 < show(bench, Noise(1, dot)) < 0.0003
    assert bench.shows("main", Noise(1, dot))
    assert show(bench, Noise(1, dot)) == 0


def test_it_dims_goes_dark_and_wakes_with_the_newest_picture(bench):
    panel = bench.circuit.panels["main"]
    full = panel.contrast
    show(bench, Noise(1), Brightness.DIM)
    assert panel.contrast < full and bench.shows("main", Noise(1))
    show(bench, Noise(2), Brightness.OFF)
    bench.run(3)
    assert not panel.lit
    show(bench, Noise(3))
    assert panel.contrast == full and bench.shows("main", Noise(3))
    assert bench.events.reports("main") == []


def test_a_panel_that_vanishes_under_a_still_picture_is_named_and_redrawn_when_it_returns(bench):
    bench.virtual.fault("main", "unplugged")
    bench.run(1.1)
    assert 'Display "main" does not answer (0x3C)' in bench.events.problem("main")
    bench.virtual.fault("main", "none")
    bench.run(1.1)
    assert bench.events.problem("main") is None and bench.shows("main", Noise(1))


def test_a_write_that_fails_stops_nothing_else(bench):
    bench.virtual.fault("main", "unplugged")
    show(bench, Noise(2))
    bench.virtual.press("roll")
    bench.run(0.1)
    assert bench.events.problem("main") and bench.events.presses() == ["roll"]


def test_a_panel_that_browned_out_is_set_up_again(bench):
    bench.virtual.fault("main", "deaf")
    bench.run(1.1)
    assert bench.events.problem("main") is None and bench.shows("main", Noise(1))


def test_a_panel_that_browned_out_in_its_sleep_wakes_properly(bench):
    show(bench, Noise(1), Brightness.OFF)
    bench.virtual.fault("main", "deaf")
    bench.run(2)
    show(bench, Noise(1))
    assert bench.shows("main", Noise(1))


def test_a_clone_whose_status_always_says_off_is_left_in_peace():
    bench = DeviceBench()
    bench.circuit.panels["main"].read = lambda: 0xFF
    bench.run(5)
    assert bench.events.reports("main") == [None]


def test_a_flaky_panel_is_reported_and_still_shows_every_picture(bench):
    bench.virtual.fault("main", "flaky")
    for seed in range(2, 12):
        show(bench, Noise(seed))
        assert bench.shows("main", Noise(seed))
    assert "unreliable" in bench.events.problem("main")


def test_setting_up_again_leaves_no_exit_hook_behind(bench, monkeypatch):
    hooks = []
    monkeypatch.setattr(atexit, "register", hooks.append)
    bench.virtual.fault("main", "deaf")
    bench.run(2)
    assert bench.events.reports("main") and hooks == []


def test_a_picture_that_cannot_be_drawn_costs_only_itself(bench, caplog):
    show(bench, Noise(1, dot=(999, 0)))
    bench.run(5)
    assert "IndexError" in bench.events.problem("main") and len(caplog.records) == 1
    show(bench, Noise(2))
    assert bench.events.problem("main") is None and bench.shows("main", Noise(2))


def test_closing_leaves_it_dark(bench):
    bench.close()
    assert not bench.circuit.panels["main"].lit


def test_each_seat_has_its_own_picture(seated):
    assert all(seated.shows(name, picture) for name, picture in everywhere(1).pictures.items())


def test_main_goes_first_even_in_the_middle_of_a_seats_picture(seated):
    red, write, news = seated.circuit.panels["red"], seated.circuit.panels["red"].write, Noise(99)
    writes_before_main = []

    def interrupted(data):
        write(data)
        if not writes_before_main:
            seated.rig.show(Outputs({**everywhere(20).pictures, "main": news}))
        writes_before_main.append(not seated.shows("main", news))

    red.write = interrupted
    seated.rig.show(everywhere(20))
    seated.run(0.01)
    assert sum(writes_before_main) == 5  # one page
    assert seated.shows("main", news) and seated.shows("red", everywhere(20).pictures["red"])


def test_a_seat_that_is_gone_leaves_the_others_working(seated):
    seated.virtual.fault("red", "unplugged")
    seated.rig.show(everywhere(30))
    seated.run(0.01)
    assert "(0x3C, channel 1)" in seated.events.problem("red")
    assert seated.shows("blue", everywhere(30).pictures["blue"])


def test_a_missing_multiplexer_is_named_rather_than_the_panels(seated):
    seated.circuit.mux.fault = "unplugged"
    seated.run(1.1)
    assert "TCA9548A at 0x70" in seated.events.problem("main")
    seated.circuit.mux.fault = "none"
    seated.run(1.1)
    assert seated.events.problem("main") is None


def test_every_display_is_set_up_although_the_first_ones_never_rest():
    bench = DeviceBench(SEATED)
    [worker] = (worker for worker in bench.rig.workers if worker.name == "displays")
    for seed in range(2 * len(SEATED.displays)):
        worker.show(everywhere(seed))  # On a slow bus, new pictures come faster than they can be sent.
        worker.step()
    assert [bench.events.reports(display.name) for display in SEATED.displays] == [[None]] * len(SEATED.displays)
