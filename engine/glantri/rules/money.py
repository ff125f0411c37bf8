"""Cash: the one way in which it moves, and sums that are built a note at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.actions import PASS, Action
from engine.glantri.board.city import GlantriCard
from engine.glantri.notation import BORROW, DONE, Actions, notes_within
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import POOL
from engine.glantri.text.reasons import Reason


def transfer(
    game: Position,
    payer: int,
    payee: int,
    amount: int,
    why: Reason,
    square: int | None = None,
    card: GlantriCard | None = None,
) -> None:
    """GH1: nothing else changes anyone's cash or the pool. The treasury is unlimited."""
    if payer >= 0:
        game.thieves[payer].cash -= amount
    elif payer == POOL:
        game.pool -= amount
    if payee >= 0:
        thief = game.thieves[payee]
        thief.cash += amount
        if thief.cash >= game.greed_at:
            game.greed_in_reach = True
    elif payee == POOL:
        game.pool += amount
    if game.log is not None and amount:
        _tell_transfer(game, payer, payee, amount, why, square, card)


def _tell_transfer(
    game: Position, payer: int, payee: int, amount: int, why: Reason, square: int | None, card: GlantriCard | None
) -> None:
    """The line is about the thief who pays or, if no thief pays, about whoever is paid."""
    thing = card.label if card else ""
    if payer >= 0:
        game.say(why.paid(), payer, square, payee, amount, thing, amount=-amount)
    else:
        game.say(
            why.received(payer == POOL), payee, square, payer, amount, thing, amount=amount if payee >= 0 else None
        )


@dataclass(slots=True)
class Sum(Question):
    """A loan, bid, bet or stake on its way up from `amount`."""

    parent: Question
    """Where it was begun, with `opener`."""
    opener: Action
    amount: int
    least: int
    most: int
    then: Callable[[Position, Any, int], None]
    """Takes the parent and the finished amount."""
    may_borrow = False

    def choices(self, game: Position, cash: int) -> Actions:
        notes = notes_within(self.most - self.amount)
        choices = (DONE, *notes) if self.amount >= self.least else notes
        return choices if self.parent.least_loan(game) else (*choices, PASS)

    def answer(self, game: Position, action: Action) -> None:
        if action is DONE:
            self.then(game, self.parent, self.amount)
        elif action is PASS and self.opener is BORROW:
            game.question = game.loan_declined = self.parent
        elif action is PASS:  # GH31: giving up half way declines, so it cannot loop
            self.parent.answer(game, PASS)
        else:
            amount = self.amount + action.args[0]
            game.question = Sum(self.seat, self.parent, self.opener, amount, self.least, self.most, self.then)
