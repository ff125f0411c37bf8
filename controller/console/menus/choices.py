"""A game's choices as a menu."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from controller.catalogue import tr, tr_in
from controller.console.menu import Item, Menu, Pathway, stepped
from controller.console.menus.digits import done_item, sum_menu
from controller.intents import Act
from controller.play.match import Match
from engine import ROLL, Action, State
from engine.views import Field, spelt


def choices_menu(match: Match) -> Menu:
    state, prompt = match.state, match.state.prompt()
    if match.seating.bot_asked(state):
        title = tr("{name} (bot) is playing", name=state.names[state.asked() or 0])
        return Menu(title, [], short=tr("Bot is playing"))
    if match.seating.table_throws(state):
        return Menu(
            prompt.text, [Item(tr_in("throw the dice", "Roll"), partial(Act, [ROLL]), action=ROLL)], short=prompt.short
        )
    menu = actions_menu(state, prompt.text, match.legal, state.likeliest())
    menu.short = prompt.short
    if entry := _sum_being_built(state):
        # What goes with the sum comes first, since entering the sum ends it. A stray OK on either commits nobody.
        extras = [item for item in menu.items if item.action in entry.extras]
        others = [item for item in menu.items if item not in extras]
        entering = Item(tr("Enter the sum") + " ›", partial(entry.menu, menu))
        menu.items, menu.index = [*extras, entering, *others], 0
    return menu


def actions_menu(state: State, title: str, actions: Sequence[Action], likeliest: Sequence[Action] = ()) -> Menu:
    rank = {action: place for place, action in enumerate(likeliest)}
    captions = {action: state.caption(action) for action in state.legal_actions()}
    ways = [Pathway(Act([action]), action, rank.get(action), captions.get(action)) for action in actions]
    return stepped(title, [(state.menu_steps(way.action), way) for way in ways])


@dataclass(frozen=True)
class _SumEntry:
    """A form's sum, which the game takes a note at a time. Its digits count the smallest note."""

    field: Field
    extras: tuple[str, ...]
    """The actions that add other things than money."""

    def menu(self, question: Menu) -> Menu:
        field, unit = self.field, self.field.notes[-1][0]
        heading = Menu(field.label, [], short=question.short)
        menu = sum_menu(
            heading,
            field.most // unit,
            lambda units: self._take(units * unit),
            lambda units: spelt(units * unit),
            least=max(1, field.base // unit),
        )
        if field.start:
            menu.items = [done_item(spelt(field.start), partial(self._take, field.start)), *menu.items]
        return menu

    def _take(self, amount: int) -> Act:
        field, notes = self.field, []
        left = amount - field.base
        for value, action in field.notes:
            count, left = divmod(left, value)
            notes += [action] * count
        return Act([*field.before, *notes, *field.after])


def _sum_being_built(state: State) -> _SumEntry | None:
    legal = state.legal_actions()
    # Making the forms takes a while, so it is not done unless some choice could be a note.
    if not any(action.args and isinstance(action.args[0], int) for action in legal) or state.chance():
        return None
    for form in state.forms():
        field = next((field for field in form.fields if field.kind == "sum" and field.notes), None)
        if field is not None and not form.table and field.notes[-1][1] in legal:
            return _SumEntry(field, tuple(pick.actions[0] for pick in form.fields[0].picks if pick.actions))
    return None
