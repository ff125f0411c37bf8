"""The files of `pitboss print`, for this table's own boards and profile. Each is made when it is asked for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

import engine
from controller.catalogue import tr, tr_later
from controller.outputs.snapshot.status import GameStatus
from controller.play.boards import Boards
from engine.errors import NotFound, Refused, SetupError, quoted, suggest
from engine.game import DEFAULT_BOARD, Setup
from engine.language import ENGLISH, current_language, translated
from hardware.printables.documents import (
    console_document,
    game_document,
    kinds_for,
    kinds_needed,
    lesson_to_print,
    wiring_document,
)
from hardware.printables.paper import PAPERS, Paper, count_sheets
from hardware.profile import Profile
from web.table import Json

LABELS: Final = {
    "compact": tr_later("Compact board"),
    "board": tr_later("Full-size board"),
    "poster": tr_later("The board on one sheet, for a print shop"),
    "pads": tr_later("Template for mounting pads"),
    "pieces": tr_later("Pieces"),
    "cards": tr_later("Cards to tap, and labels"),
    "aid": tr_later("Player aid"),
}


@dataclass(frozen=True)
class _Box:
    """A game with one of its boards. Its files are called `STEM-KIND`."""

    stem: str
    title: str
    setup: Setup


class Printouts:
    """Implements `web.table.Printouts`."""

    def __init__(self, profile: Profile, boards: Boards, game_in_play: Callable[[], GameStatus | None]) -> None:
        self._profile, self._boards, self._game_in_play = profile, boards, game_in_play

    def listing(self, paper: str, url: str) -> Json:
        size, boxes = _paper(paper), self._boxes()
        box, tonight = self._tonights(boxes), None
        if box is not None:
            tonight = self._entry(box)
            for file in tonight["needed"]:
                try:
                    file["sheets"] = count_sheets(self._make(box, file["kind"], size, url, low_ink=False))
                except engine.PitbossError as error:  # A board may be too large to print.
                    file["problem"] = str(error)
        building = _for_building() if self._profile.has.devices else {}
        return {
            "papers": {name: each.name for name, each in PAPERS.items()},
            "tonight": tonight,
            "games": [self._entry(each) for each in boxes if box is None or each.stem != box.stem],
            "building": [{"name": name, "label": label} for name, label in building.items()],
        }

    def document(self, name: str, paper: str, url: str, low_ink: bool) -> str:
        size = _paper(paper)
        if name == "wiring" and self._profile.has.devices:
            return wiring_document(self._profile, size)
        if name == "console" and self._profile.has.devices:
            return console_document(size, low_ink)
        stem, _, kind = name.rpartition("-")
        boxes = self._boxes()
        for box in (self._tonights(boxes), *boxes):
            if box and box.stem == stem and kind in kinds_for(box.setup.board.layout, self._profile, poster=True):
                return self._make(box, kind, size, url, low_ink)
        raise NotFound(tr("This table has no such file to print"))

    def _make(self, box: _Box, kind: str, paper: Paper, url: str, low_ink: bool) -> str:
        board = box.setup.board
        titled = replace(box.setup.game, title=board.preset_title() or box.setup.game.title)
        lesson = lesson_to_print(box.setup, self._profile)
        return game_document(kind, titled, board.layout, self._profile, paper, url, low_ink, lesson)

    def _entry(self, box: _Box) -> Json:
        layout = box.setup.board.layout
        needed = kinds_needed(layout, self._profile)
        others = [kind for kind in kinds_for(layout, self._profile, poster=True) if kind not in needed]

        def files(kinds: list[str]) -> list[Json]:
            return [{"name": f"{box.stem}-{kind}", "kind": kind, "label": translated(LABELS[kind])} for kind in kinds]

        return {"title": box.title, "has_board": bool(layout.zones), "needed": files(needed), "others": files(others)}

    def _boxes(self) -> list[_Box]:
        """Each game with its usual board, and with each that the owner has installed."""
        boxes = []
        for game in map(engine.get_game, engine.game_names()):
            title = translated(game.title)
            boxes.append(_Box(game.name, title, game.set_up(game.players[0])))
            for name in self._boards.installed(game):
                if name == DEFAULT_BOARD:
                    continue
                with suppress(SetupError):  # Starting a game with that board says what is wrong with it.
                    setup = self._boards.set_up(game, game.players[0], {"board": name}, ())
                    boxes.append(_Box(f"{game.name}-{name}", f"{title}: {name}", setup))
        return boxes

    def _tonights(self, boxes: list[_Box]) -> _Box | None:
        """The game in play keeps the board that it began with, which may be a preset, or have been replaced since."""
        status = self._game_in_play()
        if status is None:
            return None
        setup = status.state.setup
        # Two boards may have the same contents, so the one with tonight's name is tried first.
        for box in sorted(boxes, key=lambda box: box.setup.board_name != setup.board_name):
            if box.setup.game.name == setup.game.name and box.setup.board_data == setup.board_data:
                return replace(box, setup=setup)  # The lesson on the aid has the figures of tonight's options.
        # No installed board has a dot in its name, so none can have this stem.
        return _Box(f"{setup.game.name}.tonight", translated(setup.title), setup)


def _for_building() -> dict[str, str]:
    wiring = tr("Parts and wiring")
    if current_language() != ENGLISH:
        wiring = tr("{file} (in English)", file=wiring)
    return {"wiring": wiring, "console": tr("The console, to fold from card")}


def _paper(name: str) -> Paper:
    if name not in PAPERS:
        raise Refused(tr("There is no paper {name}. {advice}", name=quoted(name), advice=suggest(name, PAPERS)))
    return PAPERS[name]
