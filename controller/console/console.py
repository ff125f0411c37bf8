"""The menus that are open, and where people have got to in them. `buttons.py` and `pad.py` work them.

Methods that yield intents expect each to be handled before they go on, since what follows may depend on it.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from controller.console.by_tag import is_on_offer, way_to
from controller.console.guard import Guard, Screen
from controller.console.menu import Item, Menu, Then
from controller.console.menus.game import game_menu
from controller.console.scoring import ConsoleScoring, turn_of
from controller.console.set_up import SetUp
from controller.console.table_state import TableState
from controller.console.teaching import Teaching
from controller.console.view import MenuView
from controller.events import Clock
from controller.intents import (
    Act,
    Approve,
    HoldBack,
    Intent,
    PiecesMoved,
    SkipShowing,
    StepSetUp,
)
from engine.language import current_language
from hardware.profile import Profile

ECHO_SECONDS: Final = 1.0
"""A pawn tapped this soon after a roll is the same gesture again, not an answer to what the roll brought."""
ENROLLED_ECHO_SECONDS: Final = 2.0
"""A tag tapped this soon after it ended an enrolment is the same gesture again, not its first move."""
FORGOTTEN_SECONDS: Final = 90.0
"""A table menu that is left open closes itself, and the bots play on."""


class Console:
    def __init__(self, table: TableState, profile: Profile, clock: Clock) -> None:
        self._table, self._clock = table, clock
        self._game_menus = [Menu("", [])]
        """The game's own menu, then the steps that have been taken into it."""
        self._table_menus: list[Menu] = []
        """The table's menus, while they cover the game."""
        self._position: object = None
        self._board: object = None
        self.set_up = SetUp(table, has_a_board=profile.has.devices)
        self.teaching = Teaching(table, profile)
        self._rolled = self._touched = -FORGOTTEN_SECONDS
        self._enrolled = ("", 0.0)
        self.scoring = ConsoleScoring(table, clock)
        self._turn: object = None
        """The turn that the game's menu was made for."""
        self.guard = Guard(clock)

    # What is showing

    @property
    def menu(self) -> Menu:
        return (self._table_menus or self._game_menus)[-1]

    @property
    def covers_the_game(self) -> bool:
        return bool(self._table_menus)

    @property
    def shows_a_lesson(self) -> bool:
        return self.teaching.has_the_buttons and not self.covers_the_game

    @property
    def is_busy_with_the_table(self) -> bool:
        """People are in a table menu or a lesson, laying out the board or enrolling tags, and so are not playing."""
        return bool(self.covers_the_game or self.teaching.view or self.set_up.view or self._table.enrolment.current)

    @property
    def reminding(self) -> bool:
        """Whether OK now means "I have moved those pieces", because nobody has turned to the menu."""
        table = self._table
        in_a_menu = self.is_choosing or self._table_menus or self.teaching.view
        busy = in_a_menu or table.enrolment.current or table.board.landing or self.scoring.picked or self.set_up.view
        playing = table.games.match is not None and table.games.match.state.actor is not None
        return playing and bool(table.board.whereabouts.reminders) and not busy

    @property
    def a_scene_hides_the_menu(self) -> bool:
        table = self._table
        drawn_over_it = self._table_menus or table.enrolment.current or table.board.landing or self.set_up.view
        return table.notices.scene is not None and not drawn_over_it and not self.teaching.view

    @property
    def marked_choice(self) -> Item | None:
        """The item of the game's menu that OK would take, if no menu of the table's covered it."""
        menu = self._game_menus[-1]
        return menu.items[menu.index] if menu.items else None

    @property
    def is_choosing(self) -> bool:
        """Whether somebody has turned to the game's menu."""
        return not self._table_menus and (self.menu.moved or len(self._game_menus) > 1)

    @property
    def has_just_rolled(self) -> bool:
        return self._clock() - self._rolled < ECHO_SECONDS

    def has_just_enrolled(self, uid: str) -> bool:
        return uid == self._enrolled[0] and self._clock() - self._enrolled[1] < ENROLLED_ECHO_SECONDS

    def screen(self) -> Screen:
        """What OK would do now. A change that leaves this alone, such as a score from a phone, holds no OK back."""
        table, menu, match = self._table, self.menu, self._table.games.match
        marked = menu.items[menu.index].label if menu.items else None
        # While the table waits to be told that pieces were moved, OK is about those and not about the menu.
        choice = table.board.guidance() if self.reminding else (menu.title, marked)
        return Screen(
            choice=(match and (match.id, match.state.round), choice),
            asked=match.state.asked() if match else None,
            covered=self.covers_the_game or menu.covers_the_game,
            behind_a_scene=self.a_scene_hides_the_menu,
            behind_results=table.notices.showing is not None,
        )

    def view(self) -> MenuView:
        menu = self.menu
        return MenuView(
            title=menu.title,
            items=tuple(item.label for item in menu.items),
            index=menu.index,
            text=menu.text,
            qr=menu.qr,
            public=menu.public,
            moved=menu.moved,
            covers_the_game=self.covers_the_game or menu.covers_the_game,
            reminding=self.reminding,
            short=menu.short,
            shorts=tuple(item.short or item.label for item in menu.items),
            captions=tuple(item.caption for item in menu.items),
            is_the_first=menu is self._game_menus[0],
            figures=menu.figures,
            total=menu.items[menu.index].total if menu.items else "",
            standings=menu.standings,
            seat=menu.seat,
            scores_first=menu.scores_first,
            set_up=self.set_up.view,
            lesson=self.teaching.view,
            is_the_lesson=self.shows_a_lesson,
            lesson_on_offer=self.teaching.is_on_offer,
        )

    def refresh(self) -> None:
        """Makes the game's menu afresh if the game, the board or the language has changed, and closes stale menus."""
        table = self._table
        language = current_language()
        position = (table.games.match, table.games.journal.version, table.enrolment.current, language)
        self.scoring.refresh()
        self.set_up.refresh()
        self.teaching.refresh()
        board = (
            table.board.landing,
            table.board.ways_to_leave(),
            self.scoring.picked,
            self.set_up.view,
            self.teaching.view,
            language,
        )
        game_changed = position != self._position and not self._is_entering_a_sum()
        if board != self._board or game_changed:
            self._turn = turn_of(table.games.match)
            laying_out = None if table.board.landing or table.enrolment.current else self.set_up.menu()
            self._game_menus = [self.teaching.menu() or laying_out or game_menu(table, self.scoring.picked)]
        elif position != self._position:
            self._renew_first_menu()
        elif not self._is_under_way():
            self._turn = turn_of(table.games.match)  # A choice that was refused has left the menu as it was.
        if position != self._position or self._clock() - self._touched > FORGOTTEN_SECONDS:
            self._table_menus = []
        self._position, self._board = position, board

    def _renew_first_menu(self) -> None:
        """Its items follow a phone's score, and the mark stays on its item. Any menu that is open over it stays too."""
        old, new = self._game_menus[0], game_menu(self._table, self.scoring.picked)
        marked, labels = old.items[old.index].label, [item.label for item in new.items]
        if marked in labels:
            new.index, new.moved = labels.index(marked), old.moved
        self._game_menus[0] = new

    def due(self) -> float | None:
        """Just after an open menu will be forgotten, or a pick will lapse."""
        times = [self._touched + FORGOTTEN_SECONDS] if self._table_menus else []
        if self.scoring.picked:
            times.append(self.scoring.lapses)
        return min(times) + 0.001 if times else None

    def _is_entering_a_sum(self) -> bool:
        """On a score pad, a score from a phone must not pull the menu from under somebody's fingers."""
        same_turn = self._turn == turn_of(self._table.games.match)
        return self._is_under_way() and same_turn and self.scoring.pad() is not None

    def _is_under_way(self) -> bool:
        return len(self._game_menus) > 1 or self._game_menus[0].moved

    def note_roll(self) -> None:
        """Somebody has rolled, here or on a phone."""
        self._rolled = self._clock()

    def note_enrolled(self, uid: str) -> None:
        self._enrolled = (uid, self._clock())

    def remembered(self) -> dict[str, Any]:
        """For a problem report: the inputs that may still be echoed or held back, and the lesson that is open."""
        lesson = self.teaching.view
        return {
            "rolled": self._rolled,
            "guard": self.guard.remembered(),
            "lesson": lesson and (lesson.game, lesson.index),
        }

    def recall(self, remembered: Mapping[str, Any]) -> None:
        self._rolled = float(remembered["rolled"])
        self.refresh()
        if remembered.get("lesson"):
            game, index = remembered["lesson"]
            self.teaching.turn("open", game)
            for _ in range(index):
                self.teaching.turn("next")
            self.refresh()
        self.guard.recall(remembered["guard"], self.screen())

    # Working the menus

    def touch(self) -> None:
        """Somebody is at the console, so nothing that is open is forgotten yet."""
        self._touched = self._clock()
        self.scoring.touch()

    def open(self, menu: Menu) -> None:
        self._table_menus = [menu]

    def turn_to_the_game(self) -> None:
        """Closes the table's menus. A tag plays for its seat, and must never choose Undo or New game in one."""
        self._touched, self._table_menus = self._clock(), []

    def go_back(self) -> bool:
        """Leaves the menu that is showing, and says whether there was one to leave."""
        if not self._table_menus and len(self._game_menus) == 1:
            return False
        (self._table_menus or self._game_menus).pop()
        return True

    def offers(self, tag: str) -> bool:
        return is_on_offer(tag, self._game_menus[0])

    def can_pick(self, tag: str) -> bool:
        return any(way_to(tag, menu) for menu in self._game_menus)

    def pick(self, tag: str) -> Iterator[Intent]:
        """Takes the item that the tag stands for, in the menu that is showing or else in one that led to it."""
        while not (way := way_to(tag, self.menu)):
            self._game_menus.pop()
        for index in way:
            self.menu.index, self.menu.moved = index, True
            yield from self.ok()
        if len(self._game_menus) > 1:
            yield Approve()  # Nothing has been played yet, but the tap must be heard.

    def answer_the_screen(self, by_pawn: bool = False) -> Iterator[Intent]:
        """OK as people give it, by the button or a pawn. It acts on what they saw, or not at all."""
        if self.guard.is_a_double:
            return
        if self.guard.is_unread(by_pawn):
            yield HoldBack()
        elif self.reminding:
            yield PiecesMoved()
        else:
            yield from self.ok()

    def ok(self) -> Iterator[Intent]:
        menu, stack = self.menu, self._table_menus or self._game_menus
        if not menu.items:
            return
        item = menu.items[menu.index]
        then = item.choose()
        if isinstance(then, Menu):
            if then.covers_the_game and not self._table_menus:
                stack = self._table_menus
            stack.append(then)
        elif then is Then.BACK:
            stack.pop()
        else:
            was_the_tables, self._table_menus = self.covers_the_game, []
            if then is not None:
                yield from self.choose(then)
                following = item.afterwards() if item.afterwards else None
                if following and was_the_tables:
                    self._table_menus = [following]
                elif following:
                    self._game_menus.append(following)
                    yield SkipShowing()  # People go straight on, so no scene must stand between them and this menu.

    def choose(self, intent: Intent) -> Iterator[Intent]:
        """What is chosen here ends the menu that it came from, even on a score pad."""
        self._turn = None
        was_setting_up = self.set_up.view and not self.set_up.view.is_clearing  # A cleared board has no pieces yet.
        yield intent
        laid_out = was_setting_up and not self.set_up.view and intent == StepSetUp("next")
        if laid_out and not self.set_up.a_bot_has_played:
            yield PiecesMoved()
        if isinstance(intent, Act):
            self.scoring.heard_a_sum()
            self.refresh()
