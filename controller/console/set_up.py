"""Laying out the board a step at a time, at the pace of people's hands."""

from dataclasses import dataclass

from controller.catalogue import tr
from controller.console.menu import Menu, offer
from controller.console.table_state import TableState
from controller.intents import StepSetUp
from controller.journal.rows import Author
from controller.play.match import Match
from engine import State
from engine.language import current_language
from engine.views import SetupStep


@dataclass(frozen=True)
class SetUpView:
    steps: tuple[SetupStep, ...]
    index: int
    is_clearing: bool = False
    """Its only step is to take the last game's pieces away."""

    @property
    def step(self) -> SetupStep:
        return self.steps[self.index]


class SetUp:
    """It never holds up the game: it ends as soon as a person plays."""

    def __init__(self, table: TableState, has_a_board: bool) -> None:
        """A table of phones has no board: the game is on their screens, and is laid out already."""
        self._table, self._has_a_board = table, has_a_board
        self.view: SetUpView | None = None
        self._match: Match | None = None
        self._to_come = False
        """The game is not laid out yet. The board may have to be cleared first, and draws may still be due."""
        self._steps_before = 0
        self._awaited = False
        """The present step's pieces were not all in place when it came up."""
        self._laid_out: State | None = None
        """The position that the steps lay out. It is kept so that they can be told again in another language."""
        self._language = current_language()

    def refresh(self) -> None:
        match, changeover = self._table.games.match, self._table.board.changeover
        if match is not self._match:
            self._match, self.view = match, None
            self._to_come = match is not None and (changeover.to_lay_out or _is_new(match))
        if match is None or not self._has_a_board:
            return
        if changeover.clearing:
            text = tr("Clear the board. Until that is done, nothing on it is a move.")
            self.view = SetUpView((SetupStep(text, tr("Clear the board")),), 0, is_clearing=True)
            return
        if self.view and self.view.is_clearing:
            self.view, self._to_come = None, self._to_come and changeover.to_lay_out
        if self._to_come and match.state.asked() is not None:
            self._to_come, self._steps_before = False, match.steps
            self._begin(match)
        if self.view is None:
            return
        if self._laid_out and self._language != current_language():
            self._language = current_language()
            self.view = SetUpView(tuple(self._laid_out.setup_steps()), self.view.index)
        played = match.steps > self._steps_before and match.recent[-1].author is Author.PERSON
        if played or match.steps < self._steps_before or match.state.actor is None:
            self.view = None
        elif self._awaited and self._pieces_are_down(self.view.step):
            self.go("next")

    @property
    def step_number(self) -> int | None:
        """The present step's index, or -1 while the board is being cleared. It is None when there is no set-up."""
        if self.view is None:
            return None
        return -1 if self.view.is_clearing else self.view.index

    @property
    def a_bot_has_played(self) -> bool:
        """Bots do not wait for the set-up, and their moves are no part of its steps."""
        return self._match is not None and self._match.steps > self._steps_before

    def _begin(self, match: Match) -> None:
        steps = match.state.setup_steps()
        # Where there are only pieces to put down, guidance says it all. Bots have no hands to wait for.
        if any(not step.pieces for step in steps) and not all(match.seating.bots):
            self._laid_out, self._language = match.state.copy(), current_language()
            self._show(SetUpView(tuple(steps), 0))

    def go(self, command: str) -> None:
        if (view := self.view) is None:
            return
        if view.is_clearing:  # The board knows when that is over.
            self._to_come = self._to_come and command != "skip"
            return
        index = max(0, view.index - 1) if command == "back" else view.index + 1
        if command == "skip" or index == len(view.steps):
            self.view = None
        else:
            self._show(SetUpView(view.steps, index))

    def _show(self, view: SetUpView) -> None:
        self.view, self._awaited = view, not self._pieces_are_down(view.step)

    def _pieces_are_down(self, step: SetupStep) -> bool:
        guided = {(move.piece, move.zone) for move, _ in self._table.board.guidance()}
        return not any((piece, step.zone) in guided for piece in step.pieces)

    def menu(self) -> Menu | None:
        if (view := self.view) is None:
            return None
        items = [offer(tr("Done"), StepSetUp("next"))]
        if view.is_clearing:
            return Menu(tr("Before you play"), items, text=view.step.text, covers_the_game=True)
        if view.index:
            items.append(offer(tr("Back one"), StepSetUp("back")))
        items.append(offer(tr("Skip the set-up"), StepSetUp("skip")))
        title = tr("Set-up {step} of {steps}", step=view.index + 1, steps=len(view.steps))
        return Menu(title, items, text=view.step.text, covers_the_game=True)


def _is_new(match: Match) -> bool:
    is_drawing = match.state.actor is not None and match.state.asked() is None
    return match.steps == 1 or (match.state.round == 0 and is_drawing)
