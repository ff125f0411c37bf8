"""Every screen that people would see in a game, with a bot choosing for them. No pixels cross a bus, so it is quick."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

import engine
from controller.console.menu import Menu
from controller.events import Press
from controller.intents import Act, PiecesMoved
from controller.outputs.drawing.page import DisplayPage
from controller.outputs.present import Moment, lay_out
from engine.language import speaking

LONG_NAMES = ["Wolfgang Amadeus Mozart the Much Younger", "Δημήτρης", "Жанна-Мария", "Zoë", "Sam", "Sam"]
SETTLED = Moment(idle=0, shown=0, played=60)


@dataclass(frozen=True)
class Screen:
    kind: str
    """A scene's kind, or a word for one of the other screens."""
    page: DisplayPage

    @property
    def fits(self):
        """It has one page, and no text lost its end, whether the display cut it or the game did."""
        return self.page.pages == 1 and not self.page.cut and "…" not in self.page.frame().text


@contextmanager
def in_language(table, language):
    """Sets the table's language, and speaks it too, since a tour does some of the loop's work itself."""
    table.phone.owner.change({"language": language})
    with speaking(language):
        yield


def tour(table, name, players, names=(), seed=1, steps=None, options=None, extras=False, rich=False, call_at=None):
    """The main display's screens, in order.

    `extras` adds a seat's display and what each hold shows. `rich` first gives everybody the largest sums.
    The tour stops after `steps`. A game that can be called is called after `call_at`, to reach its result sooner.
    """
    game, rng, loop = engine.get_game(name), Random(seed), table.loop
    table.start(name, players, names=list(names)[:players], options=options)
    while steps is None or loop.games.match.steps < steps:
        yield from _scenes(table)
        state = table.game
        if state.actor is None:
            yield _screen(table, "result")
            return
        while loop.console.set_up.view:
            yield _screen(table, "set-up")
            table.read_the_screen()
            loop.inbox.post_event(Press("ok"))
            loop.step()
        if rich and state.adjustable_counters():
            rich = False
            _enrich(table)
            continue
        if loop.console.reminding:
            yield _screen(table, "reminder")
            loop.dispatcher.handle(PiecesMoved())
        yield _screen(table, "turn" if state.actor == engine.CHANCE else "question")
        if extras:
            yield _screen(
                table, "seat", engine.SEATS[state.asked() % len(engine.SEATS)]
            )  # Seats 7 to 12 have no display.
            yield from _behind_a_hold(table, "next", "player")
            yield from _behind_a_hold(table, "prev", "undo")
            if state.actor != engine.CHANCE:
                loop.inbox.post_event(Press("next"))
                yield from _behind_a_hold(table, "ok", "help")
        action = state.closing_action()
        if call_at is not None and loop.games.match.steps >= call_at and "call" in state.table_actions():
            action = "call"
        elif action is None and state.actor == engine.CHANCE:
            action = engine.ROLL
        elif action is None:
            action = game.tactics.steady(state, rng) if game.tactics else state.sample(rng)
            yield from _steps_to(table, action)
        loop.dispatcher.handle(Act([action]))
        loop.step()


def menus_from(menu, seen):
    """This menu and all that it leads to. `seen` has those that need no second visit, even with other numbers."""
    key = _without_numbers(repr((menu.title, menu.text, [item.label for item in menu.items[:3]])))
    if key in seen:
        return
    seen.add(key)
    yield menu
    for item in list(menu.items):
        if isinstance(further := item.choose(), Menu):
            yield from menus_from(further, seen)


def screen_of_menu(table, menu):
    table.loop.console.touch()
    table.loop.console.open(menu)
    screen = _screen(table, "menu")
    table.loop.console.turn_to_the_game()
    return screen


def _without_numbers(text):
    return re.sub(r"[\d.,]+", "", text)


def _behind_a_hold(table, button, kind):
    table.loop.inbox.post_event(Press(button, held=True))
    yield _screen(table, kind)
    table.loop.inbox.post_event(Press("roll"))
    table.loop.step()


def _enrich(table):
    firsts = {counter.seat: counter for counter in reversed(table.game.adjustable_counters())}
    for counter in firsts.values():
        change = counter.most - counter.value
        while change and _would_end(table.game, counter.notation(change)):
            change = change // 2 // counter.multiple * counter.multiple
        # Some room is left, so that there can still be gains.
        change = change * 3 // 4 // counter.multiple * counter.multiple
        if change:
            table.loop.dispatcher.handle(Act([counter.notation(change)]))


def _would_end(state, action):
    state = state.copy()
    state.apply(action)
    return state.actor is None


def _screen(table, kind, display="main"):
    table.loop.step()
    return Screen(kind, lay_out(table.loop.snapshot.status, [display], SETTLED)[display])


def _scenes(table):
    while scene := table.loop.notices.scene:
        yield _screen(table, "standings" if scene.ranks else scene.kind)
        table.clock.advance(scene.seconds + 0.01)
        table.loop.step()


def _steps_to(table, action):
    """The menus that lie between the question and the action."""
    path = ", ".join(table.game.path(action))
    while True:
        menu = table.loop.console.menu
        labels = [item.label.removesuffix(" ›") for item in menu.items]
        onward = [label for label in labels if path.startswith(f"{label}, ")]
        if not onward or not menu.items[labels.index(onward[0])].label.endswith("›"):
            return
        menu.index, path = labels.index(onward[0]), path[len(onward[0]) + 2 :]
        table.read_the_screen()
        table.loop.inbox.post_event(Press("ok"))
        yield _screen(table, "step")
