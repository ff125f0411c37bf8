"""Turns raw readings into sightings. A tag that rests, flickers or lies hidden under others arrives only once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Final

from hardware.profile import CONSOLE

ABSENCE_SECONDS: Final = 0.3
"""A tag that is missed for less than this has not been lifted."""
LONG_ABSENCE_SECONDS: Final = 1.5
"""A tag at the edge of range drops out now and then, so only one that is missed for this long was surely lifted."""
LONG_REST_SECONDS: Final = 8.0
"""A tag that has been on the console pad for less than this is being tapped, and may be tapped again quickly."""
READABLE: Final = 2
"""How many stacked tags a reader makes out."""


class Doubt(Enum):
    """Why a tag that comes into view may not have been set down just now."""

    FIRST_READING = auto()
    OUTAGE = auto()
    """The pad was dead, so nobody knows when the tag came, or why."""
    OLD_PILE = auto()
    """It may have been uncovered, in a pile that grew while the pad was not read."""
    PILE = auto()
    """It may have been uncovered, in a pile whose order is not known."""
    DROP_OUT = auto()
    """It was missed so briefly that it may never have been lifted."""


@dataclass(frozen=True)
class Sighting:
    uid: str
    pad: str
    arrived: bool
    """Whether it was surely set down just now."""
    doubt: Doubt | None = None
    """Why that is not sure. With no doubt either, the tag is known to have lain there under others."""


@dataclass
class _Tag:
    since: float
    missed_since: float | None = None


@dataclass
class _Pad:
    is_console: bool
    read: frozenset[str] = frozenset()
    tags: dict[str, _Tag] = field(default_factory=dict)
    """The tags that are believed to be here, from the bottom of the pile to its top."""
    seen_in_pile: set[str] | None = None
    """A pile that grew while the pad was not read may hide tags. Until it is gone, these are the ones seen in it."""
    unread: bool = True
    """It has not been read since the start, or since it failed."""
    shuffled: bool = False
    """The order of the pile is not known. The console goes by its best guess, or a card could not be tapped twice."""
    unordered: set[str] = field(default_factory=set)
    """The tags whose order among themselves is not known. What comes on top of a shuffled pile is in order again."""
    swap: tuple[str, str] | None = None
    """The tag that stayed in view and the one that did not, if a hidden tag has just taken the second one's place.

    Either the second was lifted, or the hidden one was pulled out and set on top. Only people can say which.
    """
    swapped_out: set[str] = field(default_factory=set)
    """The tags that went out of view in such a swap, and have not been read since."""

    def is_gone(self, tag: _Tag, now: float) -> bool:
        if tag.missed_since is None:
            return False
        is_being_tapped = self.is_console and tag.missed_since - tag.since < LONG_REST_SECONDS
        return now - tag.missed_since >= (ABSENCE_SECONDS if is_being_tapped else LONG_ABSENCE_SECONDS)

    def forget_the_gone(self, now: float) -> None:
        self.tags = {uid: tag for uid, tag in self.tags.items() if not self.is_gone(tag, now)}
        self.unordered &= self.tags.keys()
        self.swapped_out &= self.tags.keys()

    def miss_the_unread(self, now: float) -> None:
        """A tag that is not read is missed from now on, unless other tags may be hiding it."""
        is_full, read_above = len(self.read) >= READABLE, 0
        for uid, tag in reversed(self.tags.items()):
            # A tag that has left the top is not hidden by one newcomer. If it were only weak, it would be read again.
            enough_to_hide = 1 if tag.missed_since is None else READABLE
            if uid in self.read:
                tag.missed_since = None
                read_above += 1
            elif is_full and (read_above >= enough_to_hide or uid in self.unordered):
                tag.missed_since = None
            elif tag.missed_since is None:
                tag.missed_since = now

    def learn_from(self, uids: frozenset[str], sightings: list[Sighting]) -> None:
        """Works out what a changed reading says about the order of the pile. Call it before `read` is replaced."""
        self.swap = None
        self.swapped_out -= uids
        if len(uids) != READABLE or len(uids & self.read) != 1 or len(sightings) != 1:
            return
        (stayed,), (sighting,) = uids & self.read, sightings
        if sighting.arrived:
            # The newcomer is on top, and the tag that is still read is right under it.
            if stayed in self.unordered or stayed != self.top():
                self.put_on_top(stayed, sighting.uid)
        elif sighting.doubt is None and sighting.uid in self.unordered:
            # It has been uncovered, so the others whose place was not known lie under it.
            self.unordered -= {stayed, sighting.uid}
            order = [*(uid for uid in self.tags if uid in self.unordered), sighting.uid, *self.tags]
            self.tags = {uid: self.tags[uid] for uid in order}
        elif sighting.doubt is Doubt.PILE and self.shuffled and len(self.read) == READABLE:
            (left,) = self.read - uids
            self.swap = (stayed, left)
            self.swapped_out.add(left)

    def put_on_top(self, *uids: str) -> None:
        """These are known to be the top of the pile, the highest last."""
        self.shuffled = False
        self.unordered -= set(uids)
        for uid in uids:
            if uid in self.tags:
                self.tags[uid] = self.tags.pop(uid)

    def top(self) -> str | None:
        return next((uid for uid in reversed(self.tags) if uid in self.read), None)


class Presence:
    def __init__(self) -> None:
        self._pads: dict[str, _Pad] = {}
        self._resting: dict[str, str] = {}
        """Each tag that is being read, with its pad. Pads are read in turn, so two may report one tag for a moment."""

    def read(self, name: str, uids: frozenset[str], now: float, late: bool) -> list[Sighting]:
        """Returns the tags that have come into view. A `late` reading follows an outage, and cannot tell when."""
        unwatched = Doubt.OUTAGE if late else None
        if name not in self._pads:
            unwatched, self._pads[name] = Doubt.FIRST_READING, _Pad(is_console=name == CONSOLE)
        pad = self._pads[name]
        pad.forget_the_gone(now)
        if pad.unread and len(uids) >= READABLE and uids != pad.read:
            pad.seen_in_pile, pad.shuffled = set(uids), not pad.is_console
        pad.unread = False
        top_stays = pad.top() in uids
        for uid in pad.read - uids:
            if self._resting.get(uid, name) == name:
                self._resting.pop(uid, None)
            else:
                del pad.tags[uid]  # Another pad has found it, so it is not hidden here.
        sightings = []
        for uid in sorted(uids - pad.read):
            self._resting[uid] = name
            if uid not in pad.tags:
                sightings.append(self._first_sight(uid, name, now, unwatched))
            elif sighting := self._sight_again(uid, name, now, top_stays):
                sightings.append(sighting)
        if uids != pad.read:
            pad.learn_from(uids, sightings)
        pad.read = uids
        if pad.shuffled or (len(sightings) > 1 and not pad.is_console):
            pad.unordered = set(pad.tags)
        if len(uids) < READABLE:
            pad.seen_in_pile, pad.shuffled = None, False
        elif pad.seen_in_pile is not None:
            pad.seen_in_pile |= uids
        pad.miss_the_unread(now)
        return sightings

    def _first_sight(self, uid: str, name: str, now: float, doubt: Doubt | None) -> Sighting:
        pad = self._pads[name]
        if doubt is None and pad.seen_in_pile is not None and uid not in pad.seen_in_pile:
            doubt = Doubt.OLD_PILE
        for other in self._pads.values():
            if uid not in other.read:
                other.tags.pop(uid, None)
        pad.tags[uid] = _Tag(now)
        return Sighting(uid, name, doubt is None, doubt)

    def _sight_again(self, uid: str, name: str, now: float, top_stays: bool) -> Sighting | None:
        """A tag that was believed to be here all along is read again."""
        pad = self._pads[name]
        tag = pad.tags[uid]
        if tag.missed_since is not None:
            if uid in pad.unordered or uid != next(reversed(pad.tags)):
                pad.shuffled = not pad.is_console  # It may be where it was, or have been set on top.
            flicker = now - tag.missed_since < ABSENCE_SECONDS
            return None if flicker else Sighting(uid, name, False, Doubt.DROP_OUT)
        if not top_stays and not pad.shuffled:
            return Sighting(uid, name, False)
        # Either a tag above it was pulled out, or it was pulled out itself and set on top.
        pad.shuffled = not pad.is_console
        return Sighting(uid, name, False, Doubt.PILE)

    def remembered(self) -> dict[str, Any]:
        """All that is known, as JSON, for the flight recorder."""
        pads = {
            name: {
                "read": sorted(pad.read),
                "tags": [(uid, tag.since, tag.missed_since) for uid, tag in pad.tags.items()],
                "seen_in_pile": None if pad.seen_in_pile is None else sorted(pad.seen_in_pile),
                "unread": pad.unread,
                "shuffled": pad.shuffled,
                "unordered": sorted(pad.unordered),
                "swap": pad.swap,
                "swapped_out": sorted(pad.swapped_out),
            }
            for name, pad in self._pads.items()
        }
        return {"pads": pads, "resting": dict(self._resting)}

    def recall(self, remembered: Mapping[str, Any]) -> None:
        self._resting = dict(remembered["resting"])
        for name, pad in remembered["pads"].items():
            tags = {uid: _Tag(since, missed_since) for uid, since, missed_since in pad["tags"]}
            seen = None if pad["seen_in_pile"] is None else set(pad["seen_in_pile"])
            swap = tuple(pad["swap"]) if pad.get("swap") else None
            read, unordered = frozenset(pad["read"]), set(pad.get("unordered", tags if pad["shuffled"] else ()))
            self._pads[name] = _Pad(name == CONSOLE, read, tags, seen, pad["unread"], pad["shuffled"], unordered, swap)
            self._pads[name].swapped_out = set(pad.get("swapped_out", ()))

    def has_read(self, name: str) -> bool:
        return name in self._pads

    def interrupt(self, name: str, now: float) -> None:
        """The pad has failed. Whatever lay on it is not missed until it is read again."""
        if pad := self._pads.get(name):
            pad.forget_the_gone(now)
            pad.unread, pad.swap, pad.swapped_out = True, None, set()
            for tag in pad.tags.values():
                tag.missed_since = None

    def lifted(self, uid: str, name: str, now: float) -> bool:
        tag = self._pads[name].tags.get(uid)
        if tag is None:
            return True
        return tag.missed_since is not None and now - tag.missed_since >= ABSENCE_SECONDS

    def lying_on(self, name: str) -> set[str]:
        """The tags that are believed to be on a pad, hidden ones included."""
        tags = self._pads[name].tags if name in self._pads else {}
        return {uid for uid, tag in tags.items() if tag.missed_since is None}

    def perhaps_lifted(self, name: str) -> str | None:
        """The tag that has just gone out of view on this pad, if it may have been either lifted or covered."""
        pad = self._pads.get(name)
        return pad.swap[1] if pad and pad.swap else None

    def swapped_out(self, name: str) -> set[str]:
        """All the tags on this pad that may have been either lifted or covered, and have not been read since."""
        return set(self._pads[name].swapped_out) if name in self._pads else set()

    def rule_out_hiding(self, uid: str) -> None:
        """People have taken this tag away, so it is not hidden, and the one that stayed in view is on top."""
        for pad in self._pads.values():
            if uid in pad.swapped_out:
                pad.tags.pop(uid, None)
            if pad.swap and pad.swap[1] == uid:
                pad.put_on_top(pad.swap[0])
                pad.swap = None

    def rule_out_drop_out(self, uid: str) -> None:
        """People say that they have taken away this tag, which a pad has missed. So that was no drop-out."""
        for pad in self._pads.values():
            if uid in pad.tags and pad.tags[uid].missed_since is not None:
                del pad.tags[uid]

    def not_gone(self, now: float) -> list[tuple[str, str]]:
        """Each tag with its pad, unless it has been missed for so long that it must have been taken away."""
        return [
            (uid, name)
            for name, pad in self._pads.items()
            for uid, tag in pad.tags.items()
            if not pad.is_gone(tag, now)
        ]

    def resting(self) -> list[tuple[str, str]]:
        """Each tag that is being read, with its pad."""
        return list(self._resting.items())
