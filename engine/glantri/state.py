"""A game of Glantri. It runs the agenda, and hands each of the table's questions to the module that answers it."""

from collections.abc import Mapping, Sequence
from typing import Final

from engine.actions import CHANCE, DICE, Action, Meaning
from engine.corrections import Correction, Counter, Holdable, Movable, Ownable, Owner
from engine.game import Setup
from engine.glantri import gestures
from engine.glantri.corrections import counters, handovers, pieces
from engine.glantri.help import blocked, explanations
from engine.glantri.notation import BORROW, ONLY_PASS, Actions
from engine.glantri.position import Position, Throw
from engine.glantri.rules import debts, decks, endings, fellowship, grand_master, opening, places, rulings, turns
from engine.glantri.text import captions, corrections, forms, goal, labels, panels, prompts, refusals, setup, tips, tr
from engine.state import Placement
from engine.views import Blocked, Caption, Chance, Form, Help, MenuStep, Panel, Prompt, SetupStep, Tip, ZoneState

_OR_BORROW: Final = (BORROW,)


class Glantri(Position):
    __slots__ = ()

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        opening.begin(self)

    def _choices(self) -> Actions:
        question = self.question
        if question is None or self.actor is None:
            return ()
        if self.die:  # the second of two dice
            return DICE
        if question.by_chance:
            self.actor = CHANCE
            return question.choices(self, 0)
        self.actor = seat = question.seat
        thief = self.thieves[seat]
        choices = question.choices(self, thief.cash)
        if thief.loan or not (thief.member and question.may_borrow) or question is self.loan_declined:
            return choices
        # GH18: a loan is on offer at every prompt. But a thief who could only pass, loan or no loan, is not asked.
        if choices == ONLY_PASS and not isinstance(question, turns.Manage):
            with_a_loan = question.choices(self, thief.cash + debts.credit(self, thief))
            if with_a_loan == ONLY_PASS:
                return choices
        return choices + _OR_BORROW

    def _apply(self, action: Action) -> None:
        question, current = self.question, self.current
        assert question is not None
        if action.verb == "gm":
            rulings.take_step(self, action)
        else:
            if self.draft is not None:
                rulings.drop_unfinished(self)
            self.question = None
            if action is BORROW:
                fellowship.ask_for_loan(self, question)
            else:
                question.answer(self, action)
        if self.question is None or self.greed_in_reach or self.actor is None:
            self._carry_on(current)

    def _carry_on(self, current: int) -> None:
        """Runs the agenda as far as the next question, and sees whether the game is won. `current` has just acted."""
        while self.question is None and self.agenda:
            rule, arguments, self.agenda = self.agenda
            rule(self, *arguments)
        if self.greed_in_reach and self.actor is not None:
            endings.check_greed(self, current)
        if self.actor is None and self.log is not None:
            result = prompts.prompt(self)
            self.tell(result.text, self.winners()[0], beat=True, short=result.short, cue="win")

    def settle(self) -> None:
        """This runs after a change from outside the rules, such as a correction, so any cash may have changed."""
        self.greed_in_reach = True
        super().settle()

    def table_actions(self) -> Actions:
        """GH24: a Grand Master may speak between turns, and while a thief shops at the School."""
        if self.options["grand_master"] is None or not isinstance(self.question, turns.Manage | places.School):
            return ()
        return grand_master.steps(self, self.draft or grand_master.Ruling(), isinstance(self.question, places.School))

    def weights(self) -> Sequence[int] | None:
        question = self.question
        return [count for count in self.decks[question.deck] if count] if type(question) is decks.Draw else None

    def chance(self) -> Chance | None:
        due = self.question
        if isinstance(due, Throw):
            return Chance(due.what, due.seat if due.seat >= 0 else None, due.dice, thrown=1 if self.die else 0)
        return Chance(due.deck) if isinstance(due, decks.Draw) else None

    def scores(self) -> list[int]:
        return [sum(endings.worth_parts(self, thief)) for thief in self.thieves]

    def winners(self) -> list[int]:
        return list(self.question.winners) if isinstance(self.question, endings.Over) else []

    def ending(self) -> str:
        return goal.ENDINGS[self.question.ending] if isinstance(self.question, endings.Over) else ""

    def stage(self) -> str:
        limit = self.options["rounds"]
        return (
            tr("Round {round} of {limit}", round=self.round, limit=limit) if self.round and limit else super().stage()
        )

    def prompt(self) -> Prompt:
        return prompts.prompt(self)

    def label(self, action: Action) -> str:
        return labels.label(self, action)

    def path(self, action: Action) -> tuple[str, ...]:
        return labels.path(self, action)

    def short_label(self, action: Action) -> str:
        return labels.short_label(self, action)

    def menu_steps(self, action: Action) -> tuple[MenuStep, ...]:
        return labels.steps(self, action)

    def likeliest(self) -> Sequence[Action]:
        return labels.likeliest(self)

    def explain(self, action: Action) -> Help:
        return explanations.explain(self, action)

    def caption(self, action: Action) -> Caption | None:
        return captions.caption(self, action)

    def tips(self) -> Sequence[Tip]:
        return tuple(tips.tips(self))

    def goal(self) -> Caption:
        return goal.goal(self)

    def why_won(self) -> str:
        return goal.why_won(self)

    def blocked(self) -> Sequence[Blocked]:
        return blocked.blocked(self)

    def setup_steps(self) -> Sequence[SetupStep]:
        return setup.steps(self)

    def target(self, action: Action) -> tuple[str | None, str] | None:
        return gestures.target(self, action)

    def forms(self) -> Sequence[Form]:
        return forms.forms(self)

    def why_not(self, notation: str) -> str | None:
        return refusals.why_not(self, notation)

    def placement(self) -> Placement:
        return gestures.placement(self)

    def meanings(self, piece: str, origin: str | None, zone: str) -> list[Meaning]:
        return gestures.meanings(self, piece, zone)

    def why_not_move(self, piece: str, origin: str | None, zone: str) -> str | None:
        return refusals.why_not_move(self, piece, zone)

    def zones(self) -> Mapping[str, ZoneState]:
        return panels.zones(self)

    def panel(self, seat: int) -> Panel:
        return panels.panel(self, seat)

    def adjustable_counters(self) -> Sequence[Counter]:
        return counters.counters(self)

    def adjustable_pieces(self) -> Sequence[Movable]:
        return pieces.movables(self)

    def adjustable_owners(self) -> Sequence[Ownable]:
        return handovers.ownables(self)

    def adjustable_cards(self) -> Sequence[Holdable]:
        return handovers.holdables(self)

    def why_not_adjust(self, subject: Counter | Movable, wanted: int | str) -> str | None:
        return corrections.why_not(self, subject, wanted)

    def why_fixed(self, piece: str) -> str | None:
        return corrections.why_fixed(self, piece)

    def why_owner_fixed(self, zone: str) -> str | None:
        return corrections.why_owner_fixed(self, int(zone))

    def why_card_fixed(self, card: str, seat: int | None) -> str | None:
        return corrections.why_card_fixed(self, card, seat)

    def correction_warning(self, correction: Correction) -> str | None:
        return corrections.warning(self, correction)

    def _adjust_counter(self, counter: Counter, change: int) -> None:
        counters.change(self, counter, change)
        self.greed_in_reach = True
        self._carry_on(self.current)

    def _adjust_piece(self, movable: Movable, zone: str) -> None:
        pieces.put(self, movable, int(zone))

    def _adjust_owner(self, ownable: Ownable, owner: Owner) -> None:
        handovers.hand_over_territory(self, int(ownable.zone), owner)
        self.greed_in_reach = True  # A pledge that is gone no longer counts against the campaign fund.
        self._carry_on(self.current)

    def _adjust_card(self, holdable: Holdable, seat: int | None) -> None:
        handovers.hand_over_card(self, holdable, seat)
