"""Finds the gains at which a pad makes out the tag that lies on it."""

from typing import Final

from controller.catalogue import tr
from controller.devices.hubs.link import FIRST_FIRMWARE
from controller.devices.hubs.worker import HubWorker
from controller.devices.pads import PadWorker
from controller.doctor.watch import Watch
from controller.rig import Rig
from engine.views import listed
from hardware.profile import GAINS_DB, Profile

SETTLE_SECONDS: Final = 0.5
"""For the reader to be set up, and for a tag that flickered on its way down to come to rest."""
REST_SECONDS: Final = 1.0


class GainSurvey:
    def __init__(self, pad: str, profile: Profile, rig: Rig, watch: Watch) -> None:
        self._pad, self._watch = pad, watch
        readers = [worker for worker in rig.workers if isinstance(worker, PadWorker | HubWorker)]
        self._worker = next(worker for worker in readers if pad in worker.devices)
        self._hub = next((hub for hub in profile.hubs if pad in hub.pads), None)
        entry = self._hub or next(each for each in profile.pads if each.name == pad)
        self._set_db = entry.gain_db or profile.gain_db

    def steady(self, gain_db: int | None = None) -> bool:
        """Whether every read finds a tag, at that gain or else the profile's. In play, a few may fail unnoticed."""
        watch = self._watch
        self._worker.survey(self._pad, gain_db or self._set_db)
        try:
            watch.wait(SETTLE_SECONDS)
            watch.departures.clear()
            there = watch.holds_tag(self._pad)
            watch.wait(REST_SECONDS)
            return there and self._pad not in watch.departures
        finally:
            self._worker.survey(self._pad, None)

    def advice(self) -> str | None:
        """Tries every other gain. None if none of them helps."""
        hub, worker = self._hub, self._worker
        if hub and isinstance(worker, HubWorker) and worker.firmware_versions.get(hub.name) == FIRST_FIRMWARE:
            return None
        good = [gain for gain in GAINS_DB if gain != self._set_db and self.steady(gain)]
        if not good:
            return None
        # The middle one leaves room for both a weaker tag and more noise.
        best = good[len(good) // 2]
        found = tr(
            "At {gain} dB it does not read steadily, but at {gains} it does.",
            gain=self._set_db,
            gains=listed([str(gain) for gain in good]),
        )
        if hub:
            fix = tr(
                "Set gain_db = {gain} for hub {hub} in the profile, or at its top for the whole table.",
                gain=best,
                hub=hub.id,
            )
        else:
            fix = tr("Set gain_db = {gain} for this pad in the profile, or at its top for the whole table.", gain=best)
        return f"{found} {fix}"
