"""A whole table in virtual time: chip models, real drivers, the game loop and a journal on disk."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import engine
from controller.access import CODE_LENGTH, CODE_LETTERS, Access, OwnerCodes
from controller.journal.folder import DataFolder
from controller.journal.reader import JOURNAL_NAME
from controller.loop.inbox import Inbox
from controller.loop.loop import GameLoop
from controller.loop.thinker import Thinker
from controller.network.connection import Connection
from controller.sensing.tags import Tags, virtual_tags
from controller.service.client import LoopClient
from controller.service.owner.devices import Devices
from controller.service.owner.lifecycle import Lifecycle
from controller.service.owner.owner import OwnerService
from controller.service.owner.profiles import Profiles
from controller.service.phones.service import TableService
from engine.errors import NotFound
from hardware.profile import Profile
from hardware.profile_file import load_profile, profile_names
from tests.support import oled
from tests.support.bench import Bench, VirtualClock
from tests.support.hands import follow_guidance
from web.table import NewGame

# The suite makes over a thousand tables, so what is the same for all of them is worked out once.
_SHIPPED_PROFILES = profile_names()
_shipped_profile = cache(load_profile)


def _profile(given):
    if isinstance(given, Profile):
        return given
    return _shipped_profile(given) if given in _SHIPPED_PROFILES else load_profile(given)


@cache
def _stickers_for(games):
    """`games` is only the cache's key, since some tests install games of their own."""
    return virtual_tags()


@cache
def _blank_journal():
    with TemporaryDirectory() as folder:
        DataFolder(Path(folder)).close()
        return Path(folder, JOURNAL_NAME).read_bytes()


class Loaded(Random):
    """Dice that show the faces in `faces` first, and are fair after that."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def random(self):
        return (self.faces.pop(0) - 0.5) / 6 if self.faces else super().random()


class Phone(TableService):
    """What the web app calls, and whole answers for what it reads in pieces."""

    def games(self, before=None, limit=20):
        return self.past.games(before, limit)

    def history(self, game_id):
        return {**self.past.summary(game_id), "moves": list(self.past.moves(game_id))}

    def position(self, game_id, step):
        return self.past.position(game_id, step)

    def record(self, game_id=None):
        if game_id is None:
            if (game := self.snapshot().status.game) is None:
                raise NotFound("No game has been started")
            game_id = game.id
        record, actions = self.past.record(game_id)
        return {**record, "actions": list(actions)}


class Table:
    """Tags are named by piece or card: `"red-pawn"`, `"rob"`, or `("red-bottle", 2)` for one of several.

    A `durable` table makes its own journal and join code, and waits for the disk, as the daemon does.
    """

    def __init__(self, folder, profile="starter", seed=1, tags=None, durable=False, **changes):
        self.folder, self.dice, self.clock = Path(folder), Loaded(seed), VirtualClock()
        self.profile = replace(_profile(profile), **changes)
        self.stickers = dict(_stickers_for(tuple(map(engine.get_game, engine.game_names()))))
        self._preset, self._durable = self.stickers if tags is None else tags, durable
        self.powered_off = []
        self._first_code = None
        if not durable and not self.folder.exists():
            self.folder.mkdir(mode=0o700, parents=True)
            (self.folder / JOURNAL_NAME).write_bytes(_blank_journal())
            # The tables of one test get different codes, but tests share them, and so the QR code is seldom made anew.
            self._first_code = "".join(Random(self.folder.name).choices(CODE_LETTERS, k=CODE_LENGTH))
        self.switch_on()

    def switch_on(self):
        code, self._first_code = self._first_code, None
        self.data = DataFolder(self.folder)
        journal = self.data.journal
        if not self._durable:
            journal._connection.execute("PRAGMA synchronous = OFF")
        self.inbox, self.lifecycle = Inbox(self.clock), Lifecycle()
        self.bench = self._make_bench()
        # A test may put something else in place of any of these three.
        self.host, self.show, self.wait_in_device_test = "192.168.1.20", self.bench.rig.show, self.wait
        self.loop = GameLoop(
            profile=self.profile,
            folder=self.data,
            inbox=self.inbox,
            tags=Tags(journal, lambda: self._preset),
            access=Access(journal, code, OwnerCodes(self.clock, None, ())),
            connection=Connection(lambda hotspot: self.host, None, self.clock),
            thinker=Thinker(self.clock, Random(0), seconds=0),
            clock=self.clock,
            rng=self.dice,
            show=lambda outputs: self.show(outputs),
            power_off=lambda: self.powered_off.append(1),
            feed_watchdog=lambda: None,
            acts_by_itself=True,
        )
        self.loop.resume()
        self.loop.connection.server_is_listening(8080)
        self.bench.add(self.loop)
        self.bench.add(self.loop.thinker)
        client = LoopClient(self.inbox, self._wait_for)
        devices = Devices(self.loop, client, self.bench.rig, None, lambda seconds: self.wait_in_device_test(seconds))
        owner = OwnerService(self.loop, client, devices, Profiles(self.folder, "starter"), self.lifecycle)
        self.virtual, self.phone = self.bench.virtual, Phone(self.loop, client, owner)
        self.wait(1.5 if self.profile.hubs else 0.3)

    def _make_bench(self):
        return Bench(self.profile, self.inbox.post_event, self.clock, self.folder / "virtual.json")

    def _wait_for(self, answer):
        self.loop.step()
        assert answer.done()

    def close(self):
        self.bench.close()
        self.data.close()

    def restart(self):
        self.close()
        self.switch_on()

    def wait(self, seconds):
        self.bench.run(seconds)

    # From a phone

    def start(self, game="harlan-roulette", players=2, actions=(), dice=None, options=None, **more):
        """With `actions` the dice are manual, unless `dice` says otherwise."""
        self.phone.new_game(
            NewGame(game, players, options or {}, dice=dice or ("manual" if actions else "button"), **more)
        )
        for action in actions:
            self.phone.act([action], self.phone.snapshot().status.version)

    def act(self, *actions):
        return self.phone.act(actions, self.state["version"]).state

    def undo(self):
        return self.phone.undo(self.state["version"]).state

    def redo(self):
        return self.phone.redo(self.state["version"]).state

    @property
    def state(self):
        return self.phone.snapshot().state

    @property
    def game(self):
        return self.loop.games.match.state

    @property
    def actions(self):
        return self.loop.games.match._timeline.actions()

    # By hand

    def uid(self, tag):
        name, copy = tag if isinstance(tag, tuple) else (tag, 0)
        uids = [uid for uid, known in self.stickers.items() if known == name]
        return uids[copy] if uids else name

    def place(self, tag, on, wait=0.25):
        self.virtual.place(self.uid(tag), str(on))
        self.wait(wait)

    def lift(self, tag, wait=0.5):
        self.virtual.lift(self.uid(tag))
        self.wait(wait)

    def read_the_screen(self):
        """Waits as a person does, until the screen has been up for long enough to be answered."""
        self.loop.step()
        while seconds := self.loop.console.guard.seconds_left:
            self.wait(seconds + 0.01)

    def tap(self, tag, on="console"):
        self.read_the_screen()
        self.place(tag, on)
        self.lift(tag, wait=0.9)

    def press(self, *buttons):
        """Reads the screen first if OK is among them, and then presses them in quick succession."""
        if "ok" in buttons:
            self.read_the_screen()
        for button in buttons:
            self.virtual.press(button, 80)
            self.wait(0.25)

    def hold(self, button):
        self.virtual.press(button, 800)
        self.wait(1.0)

    def fault(self, device, fault, wait=3.0):
        self.virtual.fault(device, fault)
        self.wait(wait)

    @property
    def menu(self):
        return [item.label for item in self.loop.console.menu.items]

    @property
    def chosen(self):
        return self.menu[self.loop.console.menu.index]

    def choose(self, *labels):
        """Steps to each item that starts with these words, and presses OK."""
        for label in labels:
            assert any(item.startswith(label) for item in self.menu), (label, self.menu)
            self._step_to(lambda chosen, label=label: chosen.startswith(label))

    def _step_to(self, wanted):
        if self.loop.notices.scene and not self.loop.console.view().covers_the_game:
            self.press("ok")
        if self.loop.console.reminding and wanted(self.chosen):
            self.press("ok")
        while not wanted(self.chosen):
            self.press("next")
        self.press("ok")

    def pick(self, action):
        """Takes an action with the buttons alone, along its path through the menus."""
        version = self.state["version"]
        if self.state["setup"]:
            self.choose("Skip")
        path = ", ".join(self.game.path(self.game.find(action))) if action != "roll" else None
        if path is None:
            self.press("roll")
        while path and self.state["version"] == version:
            label = max((item for item in self.menu if path.startswith(item.removesuffix(" ›"))), key=len)
            self._step_to(lambda chosen, label=label: chosen == label)
            path = path[len(label.removesuffix(" ›")) + 2 :]
        assert self.state["version"] != version, self.state["notice"]

    def follow_guidance(self):
        """Moves the pieces as the table says, and presses OK for what no pad can confirm."""
        follow_guidance(self)

    # Looking

    @property
    def leds(self):
        return self.virtual.describe()["leds"]

    def lit(self, seconds=1.0):
        """The colours that each LED shows over a while."""
        seen = {}
        for _ in range(round(seconds / 0.1)):
            self.wait(0.1)
            for name, colour in self.leds.items():
                if colour:
                    seen.setdefault(name, set()).add(colour)
        return seen

    def text(self, display="main"):
        """What the display was asked to show."""
        return self.loop.presenter.outputs.pictures[display].text

    def reads(self, words, display="main", scale=1):
        """Whether the modelled panel's pixels have these words, light on dark or dark on light."""
        self.wait(0.1)
        return oled.reads(self.virtual.pixels(display), words, scale)

    def watch(self):
        """Lets the scenes play out, and returns what each of them ended up saying."""
        said = []
        while scene := self.loop.notices.scene:
            self.wait(max(0.0, self.loop.notices.scene_since + scene.seconds - self.clock() - 0.05))
            said.append(self.text())
            self.wait(0.1)
        return said
