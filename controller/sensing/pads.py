"""Which pads work, and which tags they have seen."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from controller.sensing.foreign_tags import PHONE_QUIET_SECONDS, is_a_phone
from controller.sensing.presence import Presence, Sighting


@dataclass(frozen=True)
class PadEvidence:
    """What the pads can tell just now."""

    sensed: Collection[str]
    """The zones that have a working pad."""
    tags: Mapping[str, str]
    resting: Mapping[str, str]
    """The zone of each tag that is being read in one."""
    lying_on: Callable[[str], set[str]]
    """The tags on a zone's pad, hidden ones included."""
    perhaps_lifted: Callable[[str], str | None]
    """The tag on a zone's pad that has just been either lifted or covered."""
    swapped_out: Callable[[str], set[str]]
    """All such tags on a zone's pad that have not been read since."""

    def in_view(self, piece: str, zone: str) -> set[str]:
        """The tags of one kind of piece that a zone's pad is reading."""
        return {uid for uid, pad in self.resting.items() if pad == zone and self.tags.get(uid) == piece}


class PadWatch:
    def __init__(self, names: Collection[str]) -> None:
        self.names = frozenset(names)
        self.presence = Presence()
        self.dead: set[str] = set()
        """The pads that have failed and have not been read since."""
        self._phone_seen = -PHONE_QUIET_SECONDS

    def fail(self, pad: str, now: float) -> None:
        if pad not in self.dead:
            self.dead.add(pad)
            self.presence.interrupt(pad, now)

    def read(self, pad: str, uids: frozenset[str], now: float, tags: Mapping[str, str]) -> list[Sighting]:
        """Returns the tags that have come into view. A phone is sighted only once, however often its UID changes."""
        was_dead = pad in self.dead
        self.dead.discard(pad)
        sightings = []
        for sighting in self.presence.read(pad, uids, now, late=was_dead):
            if is_a_phone(sighting.uid, tags):
                told, self._phone_seen = now - self._phone_seen < PHONE_QUIET_SECONDS, now
                if told:
                    continue
            sightings.append(sighting)
        return sightings

    def all_heard_from(self) -> bool:
        return all(pad in self.dead or self.presence.has_read(pad) for pad in self.names)

    def senses_any(self, zones: Collection[str]) -> bool:
        return not self.names.isdisjoint(zones)

    def evidence(self, zones: Collection[str], tags: Mapping[str, str], but: Collection[str]) -> PadEvidence:
        """What the pads of these zones can tell just now. The tags in `but` are left out of those at rest."""
        sensed = {pad for pad in self.names if pad in zones and pad not in self.dead}
        resting = {uid: pad for uid, pad in self.presence.resting() if pad in sensed and uid not in but}
        presence = self.presence
        return PadEvidence(sensed, tags, resting, presence.lying_on, presence.perhaps_lifted, presence.swapped_out)
