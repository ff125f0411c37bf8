"""The lesson that the whole table is looking at: on the TV, on every phone and on the main display."""

from dataclasses import dataclass, replace

import engine
from controller.catalogue import tr
from controller.console.menu import Menu, offer
from controller.console.table_state import TableState
from controller.intents import TurnLesson
from controller.journal.newcomers import has_a_newcomer
from controller.journal.rows import Author
from controller.play.lessons import lesson_here
from controller.play.match import Match
from engine.errors import Refused
from engine.language import current_language
from engine.lesson import Page
from hardware.profile import Profile


@dataclass(frozen=True)
class LessonView:
    game: str
    pages: tuple[Page, ...]
    index: int = 0

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def is_at_the_end(self) -> bool:
        return self.index == len(self.pages) - 1


class Teaching:
    """It never holds up the game: the lesson closes as soon as a person plays, or another game comes to the table."""

    def __init__(self, table: TableState, profile: Profile) -> None:
        self._table, self._profile = table, profile
        self.view: LessonView | None = None
        self._match: Match | None = None
        self._steps = 0
        self._needed = False
        """Somebody is new to the game in play, and its lesson has not been opened yet."""
        self._language = current_language()
        """That of the lesson's pages."""

    @property
    def is_on_offer(self) -> bool:
        """The offer stands until the first round is over."""
        if self._match is None or not self._needed or self.view:
            return False
        return self._match.state.actor is not None and self._match.state.round <= 1

    def refresh(self) -> None:
        match = self._table.games.match
        if match is not self._match:
            self._match, self.view = match, None
            self._needed = match is not None and self._needs_a_lesson(match)
        elif match and match.steps > self._steps and match.recent[-1].author is Author.PERSON:
            self.view = None
        self._steps = match.steps if match else 0
        if self.view and self._language != current_language():
            index = self.view.index
            self._open(self.view.game)
            self.view = replace(self.view, index=min(index, len(self.view.pages) - 1))

    def _needs_a_lesson(self, match: Match) -> bool:
        game, journal = match.setup.game, self._table.games.journal
        # People who only have their score kept have brought a game that they know.
        if game.lesson is None or game.boards_are_games:
            return False
        return has_a_newcomer(journal, match.id, game.name, match.setup.typed_names, match.seating.bots)

    def turn(self, command: str, game: str | None = None) -> None:
        view = self.view
        if command == "open":
            self._open(game)
        elif view is None or command == "close" or (command == "next" and view.is_at_the_end):
            self.view = None
        else:
            self.view = replace(view, index=view.index + 1 if command == "next" else max(0, view.index - 1))

    def _open(self, name: str | None) -> None:
        games = self._table.games
        in_play = games.match.setup if games.match else None
        if name is not None:
            game = engine.get_game(name)
        elif in_play is not None:
            game = in_play.game
        else:
            raise Refused(tr("No game is on the table, so say which game to teach"))
        if not (pages := lesson_here(game, in_play, games.boards, self._profile)):
            raise Refused(tr("{game} has no lesson. Read its rules instead", game=game.title))
        self.view, self._language = LessonView(game.name, pages), current_language()
        if in_play is not None and in_play.game.name == game.name:
            self._needed = False

    @property
    def has_the_buttons(self) -> bool:
        """A landing or an enrolment needs the display and the buttons more than the lesson does."""
        return self.view is not None and not self._table.board.landing and not self._table.enrolment.current

    def menu(self) -> Menu | None:
        if self.view is None or not self.has_the_buttons:
            return None
        page = self.view.page
        onward = offer(tr("Close") if self.view.is_at_the_end else tr("Next page"), TurnLesson("next"))
        return Menu(page.title, [onward], text=page.text, covers_the_game=True, public=True)
