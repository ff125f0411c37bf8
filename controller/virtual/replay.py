"""Plays a problem report's inputs through a table in virtual time. The events are the drivers' own, so it has none."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from controller.events import Health
from controller.intents import Intent, Resume, Settle
from controller.journal.rows import Kind
from controller.loop.dispatch import Source
from controller.loop.loop import GameLoop
from controller.loop.recorder.inputs import Input, NetworkIs, NotWritten, in_words, read_input
from controller.loop.recorder.recorder import result_of
from controller.loop.recorder.report import FORMAT
from controller.loop.recorder.tape import Result
from controller.network.view import Hotspot, NetworkView
from controller.problems import problem_from_report
from controller.virtual.checkpoint import Rebuilt, table_at_start_of
from controller.virtual.stepper import LEAST_STEP, VirtualClock
from engine import DataError

NO_GAME: Final = 0


@dataclass(frozen=True)
class Replayed:
    """One pass of the loop."""

    seconds: float
    """Since the start of the report."""
    inputs: tuple[str, ...]
    notice: str | None
    """What the table said, if it said anything new."""
    menu: str | None
    """The marked item, if that has changed."""
    log: tuple[str, ...]
    actions: tuple[str, ...]
    """Those of the steps that were saved."""
    result: Result
    recorded: Result | None

    @property
    def differs(self) -> bool:
        return self.recorded is not None and self.recorded != self.result


def replay(report: Mapping[str, Any], source: str) -> Iterator[Replayed]:
    if report["pitboss_report"] not in range(1, FORMAT + 1):
        raise DataError(f"{source}: this report is from a later Pitboss. Upgrade to replay it")
    try:
        for stretch in report["stretches"]:
            yield from _replay_stretch(report, stretch)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        if isinstance(error, DataError):
            raise
        raise DataError(f"{source}: this is not a whole problem report ({type(error).__name__}: {error})") from error


def _replay_stretch(report: Mapping[str, Any], stretch: Mapping[str, Any]) -> Iterator[Replayed]:
    began = float(report["stretches"][0]["start"]["at"])
    with table_at_start_of(stretch, report) as table:
        loop, clock, seen = table.loop, table.clock, _NewsWatcher(table.loop)
        for each in stretch["rounds"]:
            _run_until(float(each["at"]), loop, clock)
            words = []
            for batch in ("inputs", "automatic"):
                for written in each[batch]:
                    words.append(in_words(read_input(written), loop.tags.names))
                    if written["kind"] == "SetLoudness":  # When older reports were made, it settled a landing.
                        _post(Settle(), loop, automatic=False)
                    _post(_with_ids_of(table, written), loop, automatic=batch == "automatic")
                loop.step()
            recorded = each["result"] and tuple(each["result"])
            yield Replayed(clock() - began, tuple(words), *seen.news(), result_of(loop.table), recorded)


def _with_ids_of(table: Rebuilt, written: Mapping[str, Any]) -> Input:
    if written["kind"] == Resume.__name__:
        return Resume(NO_GAME)  # Either the table refused it too, or the stretch ends here.
    if written.get("game_id") is not None:
        return read_input({**written, "game_id": table.id_here(written["game_id"])})
    return read_input(written)


def _post(happening: Input, loop: GameLoop, automatic: bool) -> None:
    match happening:
        case Intent():
            loop.inbox.call(partial(loop.dispatcher.handle, happening, Source.TABLE if automatic else Source.PHONE))
        case NetworkIs(wifi, is_open):
            network = NetworkView(wifi, own=Hotspot("Pitboss", None if is_open else "hidden"))
            loop.inbox.call(partial(setattr, loop.connection, "network", network))
        case NotWritten():
            loop.inbox.call(loop.presenter.rouse)
        case Health(device, words):
            loop.inbox.post_event(Health(device, problem_from_report(words)))
        case _:
            loop.inbox.post_event(happening)


def _run_until(time: float, loop: GameLoop, clock: VirtualClock) -> None:
    """Nothing happens by itself for long, so most of a long pause is passed over."""
    for _ in range(1000):
        wait = max(loop.step(), LEAST_STEP)
        if clock() + wait >= time:
            break
        clock.advance(wait)
    clock.now = max(clock(), time)


class _NewsWatcher:
    """Tells what is new at the table since it last looked."""

    def __init__(self, loop: GameLoop) -> None:
        self._loop, self._notice, self._marked = loop, loop.notices.serial, ""
        self._match = loop.games.match
        self._rows = self._match.rows if self._match else 0

    def news(self) -> tuple[str | None, str | None, tuple[str, ...], tuple[str, ...]]:
        notices, menu, match = self._loop.notices, self._loop.console.menu, self._match
        marked = f"{menu.title} ▸ {menu.items[menu.index].label}" if menu.items else ""
        rows = range(self._rows + 1, match.rows + 1) if match else range(0)
        steps = [self._loop.games.journal.step(match.id, row) for row in rows if match]
        news = (
            notices.text if notices.serial != self._notice else None,
            marked if marked != self._marked else None,
            tuple(line.text for step in steps for line in step.lines),
            tuple(action for step in steps if step.kind is Kind.MOVE for action, _ in step.actions),
        )
        self._notice, self._marked, self._rows = notices.serial, marked, self._rows + len(rows)
        return news
