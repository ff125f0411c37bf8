"""Settings on the installed service, which may write nothing but its data folder."""

import json

from tests.rehearsal.rig import playing
from tests.rehearsal.rig.owner import Owner
from tests.rehearsal.rig.table import PROFILE

PRESET = b'game = "scorekeeper"\nname = "Harbour"\n\n[[counters]]\nid = "points"\n'


def test_the_owner_needs_no_shell(table):
    game = playing.start(table, "harlan-roulette")
    owner, process = Owner(table), table.service("MainPID")
    try:
        assert b"Download a backup" in owner.ask("/settings")
        owner.ask("/api/settings", b'{"brightness": "low"}')
        owner.ask("/api/boards?name=harbour", PRESET)
        backup = owner.ask("/api/backup")
        owner.ask("/api/boards/remove", b'{"game": "scorekeeper", "name": "harbour"}')
        assert json.loads(owner.ask("/api/restore", backup + b" " * 100_000))["known_games"] >= 1
        assert owner.ask("/api/boards/scorekeeper/harbour.toml") == PRESET

        in_use = owner.ask("/api/profile")
        profile = owner.try_profile(b"mux_address = 0x71\n" + in_use)
        assert profile["name"] == PROFILE and 'Display "main"' in profile["news"]
        profile = owner.try_profile(b"settle_ms = 2000\n" + in_use)
        assert (profile["name"], profile["countdown_ms"], profile["news"]) == ("mine", 2000, None)
        assert table.await_ready()["game_id"] == game["game_id"] and table.service("MainPID") == process

        table.pi.run("sudo systemctl restart pitboss")
        table.await_ready()
        settings = json.loads(Owner(table).ask("/api/settings"))
        assert (settings["profile"]["name"], settings["brightness"]) == ("mine", "low")
    finally:
        table.pi.run("sudo rm -rf /var/lib/pitboss/profile && sudo systemctl restart pitboss")
