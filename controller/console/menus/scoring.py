"""The buttons' menus for a score pad.

Typing a sum comes second and taking one off comes last, so the first digit of either is two presses away.
Where a preset has no steps, people fill in the sheet's cells, and the menu opens on the next blank one.
"""

from functools import cached_property, partial

from controller.catalogue import tr
from controller.console.menu import Item, Menu, back_item, confirm, offer
from controller.console.menus.cells import CellMenus
from controller.console.menus.digits import sum_menu
from controller.console.menus.endings import ending_items
from controller.console.scoring import Picked, change_of, counters_of
from controller.intents import Act
from controller.play.match import Match
from engine import CHANCE
from engine.corrections import Counter
from engine.score_pad import ScorePad, next_round_counts_blanks, next_round_finishes


class ScoringMenus:
    def __init__(self, match: Match, pad: ScorePad) -> None:
        self._match, self._state, self._pad = match, match.state, pad

    @cached_property
    def _cells(self) -> CellMenus:
        return CellMenus(self._match, self._pad)

    def of_the_turn(self, usual: Menu) -> Menu:
        """`usual` is the game's own menu, which stays while a throw is due."""
        state, pad = self._state, self._pad
        score_for = Item(tr("Score for") + " ›", self._whom)
        if state.actor == CHANCE:
            usual.items = [*usual.items, score_for, self._cells.mending()]
            return usual
        seat = state.asked() or 0
        moves = self._moves()
        more = [self._cells.mending(), *self._endings()]
        # With steps, a round's last turn ends the round by itself.
        if len(pad.next_round) > 1 or (pad.next_round and not (pad.steps and pad.turns)):
            more.insert(0, self._next_round())
        blank = self._cells.next_blank()
        if pad.steps and pad.turns:
            typing, *others = self._items(Picked(seat), [score_for, *more], sum_first=True)
            if blank and not self._leads(self._counters(Picked(seat))[0]):
                typing, others = blank[1], [typing, *others]
            return Menu(usual.title, [*moves[:1], typing, *moves[1:], *others], short=usual.short, scores_first=True)
        if pad.payable:
            more.append(Item(tr("Pay") + " ›", partial(self._payee, seat)))
        if blank:
            seat, filling = blank
            items = [filling, score_for, *moves, *more]
        else:
            items = [more[0], score_for, *moves, *more[1:]]
            seat = seat if pad.turns else state.ranking()[0]
            if moves and len(counters_of(self._match, seat)) == 1:
                items = [*moves, score_for, *more]  # This player has their score, and the others have yet to play.
        return Menu(usual.title, items, short=usual.short, seat=seat, scores_first=True)

    def after_the_end(self) -> list[Item]:
        return [*self._endings(), self._cells.mending()]

    def _moves(self) -> list[Item]:
        """What the asked player can do with the turn, the harmless answer first."""
        state, pad = self._state, self._pad
        default = state.prompt().default
        actions = [each for each in self._match.legal if each not in pad.steps and pad.turns]
        actions = [each for each in actions if each == default or each not in pad.next_round]
        actions.sort(key=lambda each: each != default)
        return [offer(state.label(action), Act([action])) for action in actions]

    def _endings(self) -> list[Item]:
        state, pad = self._state, self._pad
        items = ending_items(state, pad)
        for action in state.table_actions():
            if all(action != ending.action for ending in pad.endings):
                label = state.label(action)
                items.append(Item(label, partial(confirm, f"{label}?", "", tr("Not yet"), offer(label, Act([action])))))
        return items

    def _next_round(self) -> Item:
        passes = Act(self._pad.next_round)
        if not next_round_finishes(self._state, self._pad):
            onward = offer(tr("Next round"), passes)
            if next_round_counts_blanks(self._state, self._pad):
                return Item(onward.label, partial(confirm, tr("Count blanks as 0?"), "", tr("Not yet"), onward))
            return onward
        label = tr("Finish the game")
        if self._pad.kind == "categories" and self._cells.next_blank() is None:
            return offer(label, passes)  # The sheet is full, and any cell can still be mended afterwards.
        question, text = tr("Finish the game?"), tr("This is the last round.")
        return Item(label, partial(confirm, question, text, tr("Not yet"), offer(label, passes), covers_the_game=True))

    def of_a_pick(self, picked: Picked) -> Menu:
        if not self._pad.steps and picked.payee is None:
            return self._cells.of_a_player(picked.seat)
        counters = self._counters(picked)
        about = counters[0].label if self._leads(counters[0]) else tr("Which counter?")
        return self._menu(picked, about, self._items(picked, []))

    def _menu(self, picked: Picked, about: str, items: list[Item]) -> Menu:
        """On a small display the player's name is in the bar, so the short title leaves it out."""
        names = self._state.names
        if picked.payee is not None:
            payer, payee = names[picked.seat], names[picked.payee]
            title = tr("{payer} pays {payee}: {counter}", payer=payer, payee=payee, counter=about)
            short = tr("Pays {payee}", payee=payee)
        else:
            title, short = f"{names[picked.seat]}: {about}", about
        return Menu(title, items, short=short, seat=picked.seat)

    def _counters(self, picked: Picked) -> list[Counter]:
        counters = counters_of(self._match, picked.seat).values()
        return [each for each in counters if picked.payee is None or each.id in self._pad.payable]

    def _leads(self, counter: Counter) -> bool:
        """Whether it is the number that people play for. Its steps then need no menu of their own."""
        return counter.is_the_purse(self._state) or self._state.panel(counter.seat).purse is None

    def _items(self, picked: Picked, more: list[Item], sum_first: bool = False) -> list[Item]:
        counters = self._counters(picked)
        leading = counters.pop(0) if counters and self._leads(counters[0]) else None
        between = [Item(f"{self._with_value(each)} ›", partial(self._of_one, picked, each)) for each in counters]
        if picked.payee is None and self._pad.payable:
            between.append(Item(tr("Pay") + " ›", partial(self._payee, picked.seat)))
        between += more
        return self._steps(picked, leading, between, sum_first) if leading else between

    def _of_one(self, picked: Picked, counter: Counter) -> Menu:
        return self._menu(picked, self._with_value(counter), self._steps(picked, counter, [back_item()]))

    def _with_value(self, counter: Counter) -> str:
        """The panel has the whole team's figure for a counter that a team shares."""
        facts = dict(self._state.panel(counter.seat).facts)
        return f"{counter.label}: {facts.get(counter.label, counter.spell())}"

    def _steps(self, picked: Picked, counter: Counter, between: list[Item], sum_first: bool = False) -> list[Item]:
        room_up, room_down = counter.most - counter.value, counter.value - counter.least
        if picked.payee is not None:
            up, typed_up = self._one_way(picked, counter, tr("Other sum"), 1, room_down)
            down, typed_down = list[Item](), list[Item]()
        else:
            up, typed_up = self._one_way(picked, counter, tr("Add a sum"), 1, room_up)
            down, typed_down = self._one_way(picked, counter, tr("Take a sum off"), -1, room_down)
        before = 0 if sum_first else 1
        return [*up[:before], *typed_up, *up[before:], *between, *reversed(down), *typed_down]

    def _one_way(
        self, picked: Picked, counter: Counter, other: str, sign: int, most: int
    ) -> tuple[list[Item], list[Item]]:
        """The steps that fit and, unless there is no room at all, the item for typing a sum."""

        def spell(amount: int) -> str:
            return counter.spell(sign * amount, signed=picked.payee is None)

        def take(amount: int) -> Act:
            return change_of(self._match, self._pad, picked, counter.id, sign * amount)

        def by_digit() -> Menu:
            return sum_menu(self._menu(picked, counter.label, []), most, take, spell)

        steps = () if counter.id in self._pad.typed_only else counter.steps
        items = [Item(spell(step), partial(take, step)) for step in steps if step <= most]
        return items, [Item(f"{other} ›", by_digit)] if most > 0 else []

    def _whom(self) -> Menu:
        names = enumerate(self._state.names)
        players = [Item(f"{name} ›", partial(self.of_a_pick, Picked(seat))) for seat, name in names]
        return Menu(
            tr("Score for whom?"), [*players, back_item()], 0 if self._pad.steps else self._cells.emptiest_seat()
        )

    def _payee(self, payer: int) -> Menu:
        others = [(seat, name) for seat, name in enumerate(self._state.names) if seat != payer]
        players = [Item(f"{name} ›", partial(self.of_a_pick, Picked(payer, seat))) for seat, name in others]
        return self._menu(Picked(payer), tr("Pay whom?"), [*players, back_item()])
