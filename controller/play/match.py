"""One game in the journal: its steps and notes, and undo and redo."""

import secrets
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Final

from controller.catalogue import tr, tr_later, tr_n
from controller.events import Clock
from controller.journal.results import with_result
from controller.journal.rows import Author, Dice, Header, Kind, RestOfMove, Standing, Step
from controller.journal.timeline import KeptStep
from controller.journal.writer import Journal
from controller.phrases import recognised
from controller.play.clock.stopwatch import Stopwatch
from controller.play.draft import CountedState, Draft, Seating
from controller.play.renaming import NAMES_STAY, rename_note
from controller.play.throws import Throws
from engine import Action, IllegalAction, State
from engine.bots import bot_title
from engine.errors import Refused, Unavailable
from engine.game import Setup
from engine.language import ENGLISH, speaking, translated
from engine.record import MOST_ACTIONS
from engine.views import Line

RECENT_STEPS: Final = 40
CHECKPOINT_STEPS: Final = 64
"""An undo replays at most this many steps, however long the game is."""
SEATS_STAY: Final = tr_later("who plays each seat stays as it is")
"""A note's summary. It is stored in English, and translated in the question before an undo."""


def header_for(setup: Setup, dice: Dice, started: float | None = None) -> Header:
    with speaking(ENGLISH):  # The league groups games by these words, whatever language they were played in.
        title, scoring = setup.title, setup.scoring
    return Header(
        key=secrets.token_hex(12),
        game=setup.game.name,
        names=setup.typed_names,
        options=setup.options,
        dice=dice,
        rules_version=setup.game.rules_version,
        started=int(time.time() if started is None else started),
        board_name=setup.board_name,
        board_data=setup.board_data,
        title=title,
        variant=setup.variant,
        lowest_wins=setup.lowest_wins,
        scoring=scoring,
        teams=setup.teams,
    )


def step_of(draft: Draft, author: Author, rest: RestOfMove | None = None) -> Step:
    state, lines = draft.state, tuple(line for beat in draft.beats for line in beat.lines)
    return Step(Kind.MOVE, author, draft.summary(), 0, state.round, tuple(state.scores()), lines, rest, draft.actions)


def standing_of(state: State, steps: int, bots: tuple[str | None, ...]) -> Standing:
    """Of a game in which every seat belongs to whoever plays it now."""
    seated = Standing(steps, (), (), False, bots, bot_seats=bots, judged_by=state.setup.game.rules_version)
    return with_result(seated, state)


def replay(position: CountedState, entries: Sequence[KeptStep]) -> tuple[CountedState, int]:
    """The position after as many of the steps as today's rules allow, and how many that is."""
    reached = position.copy()
    for count, entry in enumerate(entries):
        try:
            for action in entry.actions:
                reached.advance(action)
        except IllegalAction:
            return replay(position, entries[:count])
    return reached, len(entries)


def _run_in_words(first: Step, count: int) -> str:
    """What Undo and Redo both call a run of steps."""
    return first.summary if count == 1 else tr("{step}, and what followed", step=first.summary)


class Match:
    """A state that has been committed is never changed again, so any thread may read it."""

    def __init__(self, journal: Journal, game: int, rng: Random, now: Clock) -> None:
        self.id, self._journal = game, journal
        header, self.standing = journal.header(game), journal.standing(game)
        self.setup = header.setup()
        self.seating = Seating(header.dice, self.standing.bots)
        self.stopwatch = Stopwatch(now)
        self.clock = self.standing.clock
        """The game clock's settings and readings. Whatever is here is saved with the next step."""
        self.was_taken_up = True
        """False for a game that has been on the table ever since it began."""
        self.jumps = 0
        """How many undos and redos there have been since the game was taken up."""
        self._throws = Throws(journal, game, rng)
        self._timeline = journal.timeline(game)
        self._checkpoints = [CountedState(self.setup.start())]
        sheet = self._checkpoints[0].state.score_pad()
        self._has_turns = sheet is None or sheet.turns
        """Where everybody scores at once, the time is nobody's own."""
        self._show(*self._reach(self._timeline.done))
        if self.standing.finished and self.state.actor is None and not self.standing.judged_by:
            self.standing = with_result(self.standing, self.state)  # an older journal may name the wrong winner

    @classmethod
    def begin(
        cls,
        journal: Journal,
        setup: Setup,
        seating: Seating,
        rng: Random,
        opening: str,
        now: Clock,
        started: float,
        clock: Mapping[str, Any] | None,
    ) -> tuple["Match", Draft]:
        draft = Draft(CountedState(setup.start()), seating, lambda state, _: state.sample(rng))
        draft.tell(Line(opening))
        draft.settle()
        standing = standing_of(draft.state, 1, seating.bots)
        standing = replace(standing, milliseconds=0, thinking=(0,) * setup.players, clock=clock or {})
        header = header_for(setup, seating.dice, started)
        game = journal.add_game(header, [step_of(draft, Author.TABLE)], standing, current=True)
        match = cls(journal, game, rng, now)
        match.was_taken_up = False
        return match, draft

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def steps(self) -> int:
        return len(self._timeline.done)

    @property
    def rows(self) -> int:
        """Grows with every step, undo, redo and note."""
        return self._timeline.rows

    @property
    def stranded(self) -> bool:
        """Its later steps do not replay under corrected rules. Undo takes them back, and play can then go on."""
        return self._replayed < self.steps

    @property
    def legal(self) -> Sequence[Action]:
        return () if self.stranded else self.seating.legal(self.state)

    @property
    def rest(self) -> RestOfMove | None:
        return self.recent[-1].rest

    def _forget_checkpoints_after(self, steps: int) -> None:
        del self._checkpoints[steps // CHECKPOINT_STEPS + 1 :]

    def _reach(self, entries: Sequence[KeptStep]) -> tuple[CountedState, int]:
        """Replays from the last checkpoint, keeping new ones on the way."""
        while True:
            start = (len(self._checkpoints) - 1) * CHECKPOINT_STEPS
            position, count = replay(self._checkpoints[-1], entries[start : start + CHECKPOINT_STEPS])
            position.state.setup = self.setup  # the checkpoint may be from before somebody was renamed
            if count < CHECKPOINT_STEPS:
                return position, start + count
            self._checkpoints.append(position)

    def _show(self, position: CountedState, replayed: int) -> None:
        done = self._timeline.done
        self.position, self._replayed = position, replayed
        latest = [entry.number for entry in done[-RECENT_STEPS:]]
        self.recent = deque(self._journal.logged(self.id, latest), RECENT_STEPS)
        by_people = (index for index in range(len(done) - 1, 0, -1) if done[index].author is Author.PERSON)
        self._undo_to: int | None = next(by_people, None)
        """How many steps a plain undo leaves: it takes back a person's latest one and all that followed."""
        self.describe_undo()

    # Playing

    def draft(self) -> Draft:
        if self.stranded:
            raise IllegalAction(tr("The rules have been corrected since these moves. Undo them to play on"))
        return Draft(self.position, self.seating, self._throws.supply)

    def draft_of(self, actions: Sequence[str]) -> Draft:
        """All of the actions or none. A refusal tells nothing of a throw or draw that came before it."""
        draft = self.draft()
        try:
            for action in draft.state.as_one_request(actions):
                draft.play(action)
        except IllegalAction:
            if not any(supplied for _, supplied in draft.actions):
                raise
            self.keep_throws()
            raise IllegalAction(
                tr("Nothing was done: an action after a throw or draw is not possible. Send those before it first")
            ) from None
        return draft

    def recall_throws(self, throws: Mapping[str, str]) -> None:
        """For a replay: what these throws and draws are to give, by name."""
        self._throws.unsaved.update({name: Action(outcome) for name, outcome in throws.items()})

    def keep_throws(self) -> None:
        """Saves what the table threw or drew for steps that were not taken, so that it comes up the same again."""
        if actions := tuple((str(outcome), name) for name, outcome in self._throws.unsaved.items()):
            with suppress(Unavailable):  # they stay in memory, and the next call tries again
                self._add_note(Step(Kind.NOTE, Author.TABLE, actions=actions))
                self._throws.saved(actions)

    def _write(self, step: Step, standing: Standing, whereabouts: Mapping[str, Any]) -> Step:
        """Saves the step with the time that it took, and returns it as it was saved."""
        before = self.standing
        waited, seat = self.stopwatch.milliseconds(), self.state.asked()
        if before.finished:
            waited = 0
        step, standing = replace(step, milliseconds=waited, seat=seat), replace(standing, clock=self.clock)
        standing = replace(standing, bot_seats=self._bot_seats_after(step))
        if not standing.bot_seats:  # it began in an older journal, so its result is worked out from its whole log
            standing = replace(standing, judged_by=0)
        if before.milliseconds is not None:
            thinking = list(before.thinking)
            if seat is not None and self._has_turns:
                thinking[seat] += waited
            standing = replace(standing, milliseconds=before.milliseconds + waited, thinking=tuple(thinking))
        self._journal.add_step(self.id, self.rows + 1, step, replace(standing, whereabouts=whereabouts))
        self._timeline.add(step.kind, step.author, step.count, (action for action, _ in step.actions))
        self.standing = standing
        self.stopwatch.restart()
        return step

    def _bot_seats_after(self, step: Step) -> tuple[str | None, ...]:
        """A person's seat stays theirs whoever stands in. A bot's becomes a person's once they have played in it."""
        bot_seats, seat = self.standing.bot_seats, self.state.asked()
        if seat is None or not any(bot_seats) or self.seating.bots[seat] or step.author is not Author.PERSON:
            return bot_seats
        if not any(action in self.state.legal_actions() for action, _ in step.actions[:1]):
            return bot_seats  # an undo or a correction, which anybody may have made
        return tuple(None if each == seat else bot for each, bot in enumerate(bot_seats))

    def commit(self, draft: Draft, author: Author, rest: RestOfMove | None, whereabouts: Mapping[str, Any]) -> None:
        if draft.position.actions > MOST_ACTIONS:
            raise Refused(tr("This game has reached the limit of {count} actions", count=MOST_ACTIONS))
        standing = standing_of(draft.state, self.steps + 1, self.seating.bots)
        self.recent.append(self._write(step_of(draft, author, rest), standing, whereabouts))
        self.position, self._replayed = draft.position, self.steps
        if self.steps == len(self._checkpoints) * CHECKPOINT_STEPS:
            self._checkpoints.append(self.position)
        if author is Author.PERSON:
            self._undo_to = self.steps - 1
        self._throws.saved(draft.actions)
        self.describe_undo()

    # Undo and redo

    def describe_undo(self) -> None:
        """Works out what Undo and Redo would do, and says it in the current language."""
        self.redoable = self._redo_question() if self._timeline.redos else None
        if self.stranded:
            self._undo_to = max(self._replayed, 1) if self.steps > 1 else None
        self.undoable = None if self._undo_to is None else self.undo_question(self._undo_to)

    def _taken_back(self, to: int) -> tuple[str, str | None]:
        """In words, what going back to that many steps takes back; and "throw" or "draw" if there is one in it."""
        if not 1 <= to < self.steps:
            raise Refused(
                tr(
                    "There is no step {wanted} to go back to. The game is at step {latest}",
                    wanted=to,
                    latest=self.steps,
                )
            )
        if self.stranded and to == self._undo_to:
            return tr_n(
                "the last step, which today's rules refuse",
                "the last {count} steps, which today's rules refuse",
                self.steps - to,
            ), None
        chance = self._journal.chance_from(self.id, self._timeline.done[to].number)
        return _run_in_words(self._step_after(to), self.steps - to), chance

    def _step_after(self, steps: int) -> Step:
        """The step that followed that many."""
        if (back := self.steps - steps) <= len(self.recent):
            return self.recent[-back]
        return self._journal.step(self.id, self._timeline.done[steps].number)

    def _is_called_by_its_throw(self, steps: int) -> bool:
        """Whether the step after that many is a throw that the log does not tell. Its summary then gives the faces."""
        step = self._step_after(steps)
        if step.lines and step.summary.startswith(step.lines[0].text):
            return False
        return self._journal.begins_with_a_throw(self.id, self._timeline.done[steps].number)

    def undo_question(self, to: int) -> str:
        """What to ask people before going back to that many steps: what goes, and what they might expect to go too."""
        words, chance = self._taken_back(to)
        lasting = self._journal.lasting_from(self.id, self._timeline.done[to].number)
        remarks = [translated(recognised(summary, (NAMES_STAY, SEATS_STAY))) for summary in lasting]
        if chance == "draw":
            remarks.insert(0, tr("a draw has been seen"))
        elif chance == "throw" and not self._is_called_by_its_throw(to):
            remarks.insert(0, tr("a throw has been seen"))
        return f"{words} ({'; '.join(remarks)})" if remarks else words

    def undo(self, whereabouts: Mapping[str, Any], to: int | None = None) -> str:
        """Takes back the last thing that a person did and all that followed it or, with `to`, all later steps.

        People can use what they have seen of the dice or cards, so an undo across those stays in the log.
        """
        if to is None and (to := self._undo_to) is None:
            raise Refused(tr("There is nothing to undo"))
        words, chance = self._taken_back(to)
        lines: tuple[Line, ...] = ()
        if chance == "throw":
            lines = (Line(tr("Undone after a throw was seen: {steps}", steps=words)),)
        elif chance == "draw":
            lines = (Line(tr("Undone after a draw was seen: {steps}", steps=words)),)
        self._jump(Step(Kind.UNDO, count=self.steps - to, lines=lines), to, [], whereabouts)
        return words

    def _brought_back(self) -> str:
        _, group = self._timeline.undone[-1]
        return _run_in_words(self._journal.step(self.id, group[0].number), len(group))

    def _redo_question(self) -> str:
        left, _ = self._timeline.undone[-1]
        if self.steps > left:
            return tr("{steps} (in place of what has been played since the undo)", steps=self._brought_back())
        return self._brought_back()

    def redo(self, whereabouts: Mapping[str, Any]) -> str:
        """Reverses the latest undo. Whatever bots and the table have played since then goes."""
        if not self._timeline.redos:
            raise Refused(tr("There is nothing to redo"))
        words, (left, group) = self._brought_back(), self._timeline.undone[-1]
        lines: tuple[Line, ...] = ()
        if self._journal.chance_from(self.id, group[0].number):  # The log says that these steps were undone.
            lines = (Line(tr("Redone: {steps}", steps=words)),)
        self._jump(Step(Kind.REDO, count=self.steps - left, lines=lines), left, group, whereabouts)
        return words

    def _jump(self, step: Step, kept: int, brought: list[KeptStep], whereabouts: Mapping[str, Any]) -> None:
        """Keeps that many of the steps that stand, and adds those that a redo brings."""
        entries = self._timeline.done[:kept] + brought
        self._forget_checkpoints_after(kept)
        try:
            position, replayed = self._reach(entries)
            standing = standing_of(position.state, len(entries), self.seating.bots)
            if replayed < len(entries):
                standing = replace(standing, scores=self._journal.step(self.id, entries[-1].number).scores)
            self._write(step, standing, whereabouts)
        except Exception:
            self._forget_checkpoints_after(kept)  # The later ones are of steps that do not stand after all.
            raise
        self.jumps += 1
        self._show(position, replayed)

    # Changes that are no moves

    def _add_note(self, note: Step) -> None:
        self._journal.add_note(self.id, self.rows + 1, note)
        self._noted(note)

    def _noted(self, note: Step) -> None:
        self._timeline.add(note.kind, note.author, 0, ())
        self.recent[-1] = replace(self.recent[-1], lines=self.recent[-1].lines + note.lines)

    def note(self, line: Line) -> None:
        """Adds a lasting line to the log. It is no step, no undo takes it back, and the version stays as it is."""
        if self.recent[-1].lines[-1:] != (line,):  # asking for the same hint twice is noted once
            self._add_note(Step(Kind.NOTE, lines=(line,)))

    def rename(self, seat: int, name: str) -> str:
        """Renames a player in this game, and returns that in words. Earlier lines of the log stay as they were told."""
        setup = self.setup.renamed(seat, name)
        if setup.typed_names == self.setup.typed_names:
            return tr("{name} keeps that name", name=setup.names[seat])
        note = rename_note(self.setup.typed_names, setup.typed_names, seat)
        self._journal.rename(self.id, setup.typed_names, self.rows + 1, note)
        self._noted(note)
        self.setup, self.position = setup, self.position.copy()
        self.position.state.setup = setup
        self.describe_undo()
        return note.lines[0].text

    def save_clock(self) -> None:
        self._journal.save_clock(self.id, self.clock)

    def hand_over(self, seat: int, bot: str | None, whereabouts: Mapping[str, Any]) -> str:
        """Gives a seat to a bot or, with None, back to its player. Returns that in words, which the log keeps."""
        if self.standing.finished:
            raise Refused(tr("The game is over, so its seats stay as they were"))
        name, bots = self.setup.names[seat], list(self.seating.bots)
        if bots[seat] == bot:
            if bot is None:
                return tr("{name} already has the seat", name=name)
            return tr("{bot} already plays for {name}", bot=bot_title(bot), name=name)
        if bot is None:
            words = tr("{name} has the seat back", name=name)
        else:
            words = tr("{bot} plays for {name}", bot=bot_title(bot), name=name)
        bots[seat] = bot
        note = Step(Kind.NOTE, summary=SEATS_STAY, lines=(Line(words, seat),))
        self.seat(tuple(bots), whereabouts, note)
        return words

    def seat(self, bots: tuple[str | None, ...], whereabouts: Mapping[str, Any], note: Step | None = None) -> None:
        """Makes this the table's game, with these bots. One that was discarded is back in the lists."""
        standing = replace(self.standing, bots=bots, whereabouts=whereabouts, discarded=False, clock=self.clock)
        self._journal.make_current(self.id, standing, note)
        self.standing, self.seating = standing, replace(self.seating, bots=bots)
        if note is not None:
            self._noted(note)
            self.describe_undo()
