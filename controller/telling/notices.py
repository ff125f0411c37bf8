"""What the table is telling people: the latest notice, the scene that is playing, and the latest cue.

A step is on disk before it is told, so only its showing takes time. Anything that a person does cuts that short.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Final

from controller.events import Clock
from controller.play.draft import Beat
from controller.telling.scenes import PLAIN, Purses, Scene
from controller.telling.sound import Sound
from controller.telling.story import Occasion, Story
from engine.language import translated
from engine.views import Line

MOST_DECIDING: Final = 50
_ANSWERS: Final = (Sound.ACCEPTED.value, Sound.REFUSED.value)
"""The kinds of signal that only answer an input, and are no moment of the game."""


@dataclass(frozen=True)
class Signal:
    """One playing of a show from `engine.shows`."""

    kind: str
    seat: int | None
    serial: int
    beep: Sound | None = None
    """What a buzzer with only one note sounds for it."""


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.text = ""
        self.refused = False
        self._is_an_alarm = False
        self.lines: tuple[Line, ...] = ()
        """Those of the latest step, while the notice is about it."""
        self._news = ""
        self._story = Story()
        self.serial = 0
        """Counts notices, so that one that is given twice is shown twice."""
        self.signal: Signal | None = None
        """The latest thing to sound."""
        self.cue: Signal | None = None
        """The latest signal that was a moment of the game."""
        self.changes: Purses = ()
        """Each seat's latest gain or loss."""
        self._scenes: tuple[Scene, ...] = ()
        self._paced = False
        self.showing_since = 0.0
        self.scene_since = 0.0
        self._deciding: dict[str, tuple[float, int | None]] = {}
        """Until when each phone may be putting a question to its owner, and the seat that it plays."""

    # Telling

    def tell(self, text: str, sound: Sound | None = None) -> None:
        """Shows this until the next notice."""
        self.tell_story(text, Story(), sound)

    def tell_story(self, text: str, story: Story, sound: Sound | None = Sound.ACCEPTED, cut_in: bool = True) -> None:
        """One that does not `cut_in` lets the scenes of the one before go on, and loses its own."""
        self._news, self._story = text, story
        self._show(text, sound)
        self.lines = story.lines
        self.changes = tuple(new or old or 0 for new, old in zip_longest(story.changes, self.changes))
        if self._scenes and not cut_in:
            self._scenes += tuple(scene for scene in story.scenes if scene.kind == "win")
            return
        self.showing_since, self._paced = self._clock(), story.paced
        self._play(story.scenes, sound)

    def forget_the_game(self) -> None:
        """After an undo or a change of game, the latest gains and losses are no longer so."""
        self.changes = ()

    def remark(self, text: str) -> None:
        """Something that holds only for the moment."""
        self.skip()
        self._show(text, None)

    def approve(self) -> None:
        """The board has been put right, so what last happened replaces any remark or refusal."""
        self._show(self._news, Sound.ACCEPTED)
        self.lines = self._story.lines
        if self._scenes:
            # Whoever moved the piece is ahead of the display, which shows that it noticed by moving on.
            self._play(self._scenes[1:], Sound.ACCEPTED)

    def refuse(self, reason: object, quietly: bool = False) -> None:
        self.skip()
        text = translated(reason) if isinstance(reason, str) else str(reason)
        self._show(text, None if quietly else Sound.REFUSED, refused=True)

    def alarm(self, news: object, quietly: bool = False) -> None:
        """Bad news about the table itself. It looks like a refusal, but stays until there is something else to say."""
        self.refuse(news, quietly)
        self._is_an_alarm = True

    def drop_refusal(self) -> None:
        """A refusal answers one input, so at the next one it gives way to what last happened."""
        if self.refused and not self._is_an_alarm:
            self._show(self._news, None)
            self.lines = self._story.lines

    def give_cue(self, kind: str, seat: int | None = None, beep: Sound | None = None) -> None:
        """Plays one of `engine.shows.SHOWS` on the buzzer and the pages."""
        serial = self.signal.serial + 1 if self.signal else 1
        self.signal = Signal(kind, seat, serial, Sound.WON if kind == "win" else beep)
        if kind not in _ANSWERS:
            self.cue = self.signal

    def _show(self, text: str, sound: Sound | None, refused: bool = False) -> None:
        self.text, self.refused, self.lines = text, refused, ()
        self._is_an_alarm = False
        self.serial += 1
        if sound is not None:
            self.give_cue("win" if sound is Sound.WON else sound.value, beep=sound)

    # Pacing

    @property
    def scene(self) -> Scene | None:
        return self._scenes[0] if self._scenes else None

    @property
    def showing(self) -> Beat | None:
        """The lines that the pages show meanwhile."""
        return Beat(self._scenes[0].lines, None) if self._scenes and self._paced else None

    def skip(self) -> bool:
        """Ends the scenes, and says whether there were any. A win is not robbed of its fanfare."""
        skipped, self._scenes = self._scenes, ()
        for scene in skipped[1:]:
            if scene.kind == "win":
                self.give_cue(scene.kind, scene.line.seat)
        return bool(skipped)

    def tick(self) -> float | None:
        """Moves on when a scene is over, and returns when the next will be."""
        if self._scenes and self._clock() >= self.scene_since + self._scenes[0].seconds:
            self._play(self._scenes[1:])
        return self.scene_since + self._scenes[0].seconds if self._scenes else None

    def _play(self, scenes: tuple[Scene, ...], beep: Sound | None = None) -> None:
        self._scenes, self.scene_since = scenes, self._clock()
        occasion = self._story.closing
        if scenes:
            occasion = None if scenes[0].kind == PLAIN else Occasion(scenes[0].kind, scenes[0].line.seat)
        if occasion:
            self.give_cue(occasion.kind, occasion.seat, beep)

    def remembered(self) -> dict[str, Any]:
        """For a problem report: how long the scenes last. Their words are left out, since they have names."""
        return {"scenes": [scene.seconds for scene in self._scenes], "since": self.scene_since, "paced": self._paced}

    def recall(self, remembered: Mapping[str, Any]) -> None:
        lines = (Line("an earlier scene"),)
        self._scenes = tuple(Scene(PLAIN, lines, (), (), lasts=float(seconds)) for seconds in remembered["scenes"])
        self.scene_since, self._paced = float(remembered["since"]), bool(remembered["paced"])

    # Waiting for a phone

    def wait_for(self, phone: str, seconds: float, seat: int | None = None) -> None:
        """0 seconds ends the wait."""
        now = self._clock()
        self._deciding = {name: wait for name, wait in self._deciding.items() if wait[0] > now and name != phone}
        if len(self._deciding) < MOST_DECIDING:
            self._deciding[phone] = now + seconds, seat

    @property
    def waiting_for(self) -> tuple[int | None, ...]:
        """The seats whose phones hold up the bots. None stands for phones that play no seat."""
        return tuple(dict.fromkeys(seat for ends, seat in self._deciding.values() if ends > self._clock()))

    @property
    def somebody_is_deciding(self) -> bool:
        """If the game moved on meanwhile, their answer would be refused as out of date."""
        return bool(self.waiting_for)
