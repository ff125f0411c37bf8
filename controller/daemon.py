"""Puts a table together: devices, game loop, bots and Wi-Fi, each on its own thread."""

import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

from controller.access import Access, OwnerCodes
from controller.devices.worker import WorkerThread
from controller.journal.folder import DataFolder
from controller.loop.inbox import Inbox
from controller.loop.loop import GameLoop
from controller.loop.network_worker import NetworkWorker
from controller.loop.thinker import Thinker
from controller.network.client import ask_helper, routes
from controller.network.connection import Connection, lan_address
from controller.network.pretend import PretendNetwork
from controller.network.view import Hotspot
from controller.network.wifi import WifiControl
from controller.play.boards import Boards
from controller.rig import Rig, real_platform
from controller.sensing.tags import Tags, virtual_tags
from controller.service.client import LoopClient, wait_for_the_loop
from controller.service.owner.devices import Devices
from controller.service.owner.lifecycle import Lifecycle
from controller.service.owner.owner import OwnerService
from controller.service.owner.profiles import Profiles
from controller.service.phones.service import TableService
from controller.settings import take_language_from_boot_file
from controller.system import Notifier, language_in_boot_file, power_off, start_up_warning
from controller.virtual.table import VirtualTable
from hardware.profile import Profile

EVERY_INTERFACE: Final = ("0.0.0.0", "::", "")
FIRST_READ_SECONDS: Final = 3.0
PRETEND_PATIENCE_SECONDS: Final = 5.0
"""Somebody who is trying the virtual table need not wait a whole minute for its hotspot."""
SWITCH_SECONDS: Final = 0.0005
"""A driver gives up the interpreter at every bus transfer. It must get it back soon, even while a bot thinks."""


@dataclass(frozen=True)
class TableOptions:
    """What the command line says about a table. The defaults are those of a flag that is left out."""

    profile: Profile
    table: str
    """What `--table` names. The owner may have chosen another `profile` in its place."""
    data: Path
    virtual: bool
    playing: bool
    """False for `pitboss enroll`. The table then leaves its game alone, and a virtual one has no tags enrolled."""
    host: str = EVERY_INTERFACE[0]
    code: str | None = None
    owner_code: str | None = None
    pretend_network: bool = False


@dataclass(frozen=True)
class Running:
    loop: GameLoop
    service: TableService
    virtual: VirtualTable | None

    def await_first_reads(self) -> None:
        """A tag counts as arriving only after its pad's first reading, so the table is not ready before that."""
        ends = time.monotonic() + FIRST_READ_SECONDS
        while time.monotonic() < ends and not self.loop.board.pads.all_heard_from():
            time.sleep(0.005)


@contextmanager
def running_table(options: TableOptions, lifecycle: Lifecycle, notifier: Notifier) -> Iterator[Running]:
    profile, data, clock, rng = options.profile, options.data, time.monotonic, secrets.SystemRandom()
    sys.setswitchinterval(SWITCH_SECONDS)
    with ExitStack() as stack:
        platform = None if options.virtual else real_platform(profile)
        folder = stack.enter_context(DataFolder(data, notifier.busy))
        models = None
        if platform is None:
            models = VirtualTable(profile, clock, memory=data / "virtual.json" if options.playing else None)
            stack.callback(models.close)
            models.start()
            platform = models.platform

        inbox, thinker = Inbox(clock), Thinker(clock, rng)
        rig = Rig(profile, platform, clock, inbox.post_event)
        wifi = _wifi(options, inbox)
        loop = GameLoop(
            profile=profile,
            folder=folder,
            inbox=inbox,
            tags=Tags(folder.journal, partial(_stickers, data) if options.virtual and options.playing else dict),
            access=Access(folder.journal, options.code, OwnerCodes(clock, options.owner_code, lifecycle.owner_codes)),
            connection=Connection(partial(_host_for_phones, options), wifi, clock),
            thinker=thinker,
            clock=clock,
            rng=rng,
            show=rig.show,
            power_off=power_off if options.playing and not options.virtual else None,
            feed_watchdog=notifier.feed,
            acts_by_itself=True,
        )
        # The pads reset while the game is being loaded. What the devices report waits in the inbox until the loop runs.
        rig.start()
        stack.callback(rig.stop)
        if options.playing:
            if (language := language_in_boot_file()) is not None:
                take_language_from_boot_file(folder.journal, language)
            loop.resume(start_up_warning())

        for thread in (WorkerThread(thinker), WorkerThread(loop)):
            thread.start()
            stack.callback(thread.join, 2)
            stack.callback(thread.stop)
        if wifi is not None:
            wifi_thread = WorkerThread(NetworkWorker(wifi))
            wifi_thread.start()
            stack.callback(wifi_thread.stop)  # It is not joined, since the helper finishes a change by itself.
        inbox.call(lambda: None).result()  # After this, the snapshot has the game in it.

        client = LoopClient(inbox, wait_for_the_loop)
        devices = Devices(loop, client, rig, None if options.virtual else Path("/"), time.sleep)
        owner = OwnerService(loop, client, devices, Profiles(data, options.table), lifecycle)
        yield Running(loop, TableService(loop, client, owner), models)


def _stickers(data: Path) -> dict[str, str]:
    return virtual_tags(Boards(data).installed_layouts())


def _host_for_phones(options: TableOptions, hotspot: Hotspot | None) -> str | None:
    if options.host not in EVERY_INTERFACE:
        return options.host
    return hotspot.address if hotspot and not options.virtual else lan_address()


def _wifi(options: TableOptions, inbox: Inbox) -> WifiControl | None:
    if options.pretend_network:
        pretend = PretendNetwork(options.data / "pretend-network", time.sleep)
        return WifiControl(
            pretend.helper.answer, pretend.routes, time.monotonic, inbox.ask, inbox.wake.set, PRETEND_PATIENCE_SECONDS
        )
    # The installer names the helper's socket, unless it was told to leave the network alone.
    socket = os.environ.get("PITBOSS_NETWORK")
    if socket and options.playing and not options.virtual:
        return WifiControl(partial(ask_helper, socket), routes, time.monotonic, inbox.ask, inbox.wake.set)
    return None
