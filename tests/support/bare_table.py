"""A table with no chips: readings and presses go straight to the game loop. It is quick enough for a long soak."""

from controller.events import Health, PadRead, Press
from controller.virtual.stepper import Stepper
from tests.support.table import Table

READABLE = 2


class BareBench(Stepper):
    """Stands for both the bench and its virtual table. As on the chip models, a pad reads its top two tags."""

    workers = devices = ()

    def __init__(self, profile, post, clock, piles):
        super().__init__(clock, ())
        self.virtual = self.rig = self
        self._post, self._piles, self._dead, self._told = post, piles, set(), {}
        self._hubs = {hub.name: hub.pads for hub in profile.hubs}
        for pad in profile.pad_names:
            piles.setdefault(pad, [])
            self._tell(pad)

    def _tell(self, pad):
        uids = frozenset(self._piles[pad][-READABLE:])
        if pad not in self._dead and uids != self._told.get(pad):
            self._told[pad] = uids
            self._post(PadRead(pad, uids))

    def place(self, uid, pad):
        self.lift(uid)
        self._piles[pad].append(uid)
        self._tell(pad)

    def lift(self, uid):
        for pad, pile in self._piles.items():
            if uid in pile:
                pile.remove(uid)
                self._tell(pad)

    def press(self, button, ms):
        self._post(Press(button, held=ms > 600))

    def fault(self, device, fault):
        for pad in self._hubs.get(device, [device]):
            self._post(Health(pad, None if fault == "none" else f'Pad "{pad}" does not answer'))
            if fault == "none":
                self._dead.discard(pad)
                self._told.pop(pad, None)
                self._tell(pad)
            else:
                self._dead.add(pad)

    def describe(self):
        return {"pads": self._piles}

    def show(self, outputs):
        pass

    def close(self):
        pass


class BareTable(Table):
    def __init__(self, folder, profile="starter", seed=1, **options):
        self._piles = {}
        super().__init__(folder, profile, seed, **{"displays": (), **options})

    def _make_bench(self):
        return BareBench(self.profile, self.inbox.post_event, self.clock, self._piles)
