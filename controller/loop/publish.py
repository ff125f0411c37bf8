"""Gathers the table's status, and hands it to the devices and to the phones."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from controller.console.console import Console
from controller.console.table_state import TableState
from controller.loop.automatic_turns import AutomaticTurns
from controller.loop.device_test import DeviceTest
from controller.loop.presenter import Presenter
from controller.outputs import Outputs
from controller.outputs.snapshot.state_json import Snapshot
from controller.outputs.snapshot.status import GameStatus, Status


class Publisher:
    def __init__(
        self,
        table: TableState,
        console: Console,
        turns: AutomaticTurns,
        device_test: DeviceTest,
        presenter: Presenter,
        show: Callable[[Outputs], None],
        report_crash: Callable[[BaseException], None],
    ) -> None:
        self._table, self._console, self._turns, self._device_test = table, console, turns, device_test
        self._presenter, self._show, self._report_crash = presenter, show, report_crash
        self._game: tuple[object, GameStatus | None] | None = None
        self._shown_for_test: Outputs | None = None
        self._published = threading.Condition()
        self.snapshot = Snapshot(0, self._status(), report_crash)
        """The newest. Any thread may read it."""

    def wait(self, serial: int, seconds: float) -> Snapshot:
        """For other threads: the first snapshot with another serial, or the present one after that long."""
        with self._published:
            self._published.wait_for(lambda: self.snapshot.serial != serial, seconds)
            return self.snapshot

    def publish(self) -> float | None:
        """Returns when the displays will next change by themselves."""
        self._console.refresh()
        self._console.guard.see_change(self._console.screen())
        status = self._status()
        due = self._send_to_devices(status)
        if status != self.snapshot.status:
            with self._published:
                self.snapshot = Snapshot(self.snapshot.serial + 1, status, self._report_crash)
                self._published.notify_all()
        return due

    def _send_to_devices(self, status: Status) -> float | None:
        changed, due = self._presenter.present(status)
        for_test = self._device_test.outputs
        if changed is not None or for_test is not self._shown_for_test:
            self._shown_for_test, outputs = for_test, self._presenter.outputs
            if for_test is not None:
                # The sound stays the table's own, or its latest would be played again when the test ends.
                outputs = replace(for_test, sound=outputs.sound, loudness=outputs.loudness)
            self._show(outputs)
        return due

    def _status(self) -> Status:
        table = self._table
        games, board, notices, connection = table.games, table.board, table.notices, table.connection
        match, version = games.match, games.journal.version
        language = table.settings.current.language
        seen = version, language, match, match and match.rows  # A note in the log leaves the version as it is.
        if self._game is None or self._game[0] != seen:
            self._game = seen, GameStatus.of(match, language) if match else None
        settling, timeout, wanted = board.seconds_left(), self._turns.seconds_left(), table.enrolment.current
        return Status(
            version=version,
            game=self._game[1],
            notice=notices.text,
            refused=notices.refused,
            showing=notices.showing,
            guidance=board.guidance(),
            landing=board.landing,
            landing_seconds=None if settling is None else math.ceil(settling),
            timeout=None if timeout is None else math.ceil(timeout),
            enrolling=(wanted, *table.enrolment.progress) if wanted else None,
            devices=tuple(table.health.items()),
            menu=self._console.view(),
            notice_serial=notices.serial,
            lines=notices.lines,
            scene=notices.scene,
            scene_since=notices.scene_since,
            changes=notices.changes,
            cue=notices.cue,
            waiting_for=notices.waiting_for,
            signal=notices.signal,
            settings=table.settings.current,
            address=connection.address,
            code=table.access.code,
            join_link=connection.link_with(table.access.code),
            network=connection.network,
            tip=table.tips.current if match else None,
            tips_are_on=table.tips.are_on if match else None,
            ways_to_leave=board.ways_to_leave(),
            clock=games.timekeeper.face() if games.timekeeper else None,
        )
