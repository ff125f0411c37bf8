"""Naming tags: the table asks for each piece and card in turn, and you tap it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from controller.catalogue import tr
from controller.play.draft import sentences
from controller.sensing.tags import Taggable, Tags, all_kit
from controller.telling.notices import Notices
from controller.telling.sound import Sound


@dataclass(frozen=True)
class Wanted:
    tag: str
    label: str
    replaces: bool = False
    """The new tag takes the place of any that bore this name."""
    number: int | None = None
    """Which it is of several like pieces, from 1."""


def _label(piece: Taggable, number: int | None) -> str:
    if number is None:
        return piece.label
    return tr("{piece} {number} of {count}", piece=piece.label, number=number, count=piece.count)


def untagged(kit: Mapping[str, Taggable], tags: Tags) -> list[Wanted]:
    have = Counter(tags.names.values())
    wanted = []
    for name, each in kit.items():
        for index in range(have[name], each.count):
            number = None if each.count == 1 else index + 1
            wanted.append(Wanted(name, _label(each, number), number=number))
    return wanted


def _in_use_as(name: str, loser: str) -> str:
    """`loser` is the piece whose only tag this is, if there is one."""
    if loser:
        return tr(
            "That tag is in use as {name}. Tap it again to change it, and {piece} will have none",
            name=name,
            piece=loser,
        )
    return tr("That tag is in use as {name}. Tap it again to change it", name=name)


class Enrolment:
    """Each tap is saved at once, so stopping half way loses nothing."""

    def __init__(self, tags: Tags, notices: Notices) -> None:
        self._tags, self._notices = tags, notices
        self._wanted: list[Wanted] = []
        self._answers: list[dict[str, str | None]] = []
        """For each piece that is behind us, the changes that would take its tap back."""
        self._in_use: str | None = None

    @property
    def current(self) -> Wanted | None:
        return self._wanted[len(self._answers)] if len(self._answers) < len(self._wanted) else None

    @property
    def progress(self) -> tuple[int, int]:
        return len(self._answers), len(self._wanted)

    def begin(self, wanted: list[Wanted]) -> None:
        self._wanted, self._answers, self._in_use = wanted, [], None
        self._notices.tell(tr("Tap each on the console pad") if wanted else tr("Everything has a tag already"))

    def reword(self, kit: Mapping[str, Taggable]) -> None:
        """The language has changed, and `kit` has the labels in the new one."""
        self._wanted = [
            replace(each, label=_label(kit[each.tag], each.number)) if each.tag in kit else each
            for each in self._wanted
        ]

    def tap(self, uid: str) -> None:
        wanted, names = self.current, self._tags.names
        assert wanted is not None
        if any(uid in answer for answer in self._answers) and uid in names:
            return self._notices.refuse(
                tr("You have just made that tag {name}. Tap another, or go back", name=names[uid])
            )
        if names.get(uid) == wanted.tag and not wanted.replaces:
            return self._notices.refuse(tr("That tag is {name} already. Tap another", name=wanted.tag))
        old = names.get(uid, wanted.tag)
        loser = ""
        if old != wanted.tag and len(self._tags.uids(old)) == 1:
            loser = all_kit()[old].label if old in all_kit() else old
        if old != wanted.tag and uid != self._in_use:
            self._in_use = uid
            return self._notices.refuse(_in_use_as(old, loser))
        changes: dict[str, str | None] = dict.fromkeys(self._tags.uids(wanted.tag) if wanted.replaces else ())
        changes[uid] = wanted.tag
        self._tags.change(changes)
        news = tr("{piece} is enrolled", piece=wanted.label)
        if loser:
            news = sentences([news, tr("{piece} now has no tag", piece=loser)])
        return self._next({changed: names.get(changed) for changed in changes}, news)

    def skip(self) -> None:
        """Passes over this piece, and the rest of its kind."""
        if wanted := self.current:
            while self.current and self.current.tag == wanted.tag:
                self._next({}, tr("{piece} is skipped", piece=wanted.label))

    def _next(self, way_back: dict[str, str | None], news: str) -> None:
        self._answers.append(way_back)
        self._in_use = None
        self._notices.tell(news if self.current else sentences([news, tr("That was the last")]), Sound.ACCEPTED)

    def back(self) -> None:
        if self._answers:
            self._tags.change(self._answers[-1])
            self._answers.pop()
            self._notices.tell(tr("{piece} again", piece=self._wanted[len(self._answers)].label))

    def stop(self) -> None:
        self._notices.tell(tr("Tags enrolled: {count}", count=sum(map(bool, self._answers))))
        self.cancel()

    def cancel(self) -> None:
        self._wanted, self._answers = [], []
