"""Sums, offers and adjudications, each as one form for a phone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from engine.actions import Action, action
from engine.glantri.board.city import SMALLEST_NOTE, squares_in
from engine.glantri.help import blocked
from engine.glantri.notation import ADD, BET, BID, BORROW, DONE, NOTES, STAKE, TRADE, WAGER
from engine.glantri.position import Position
from engine.glantri.position.holdings import Offer
from engine.glantri.rules import deals, grand_master, money, places
from engine.glantri.rules.grand_master import gm
from engine.glantri.text import captions, cards, entries, labels, tr, tr_in, words
from engine.layout import SEATS
from engine.views import Field, Form, Pick

_NOTES: Final = tuple((note, ADD[note]) for note in reversed(NOTES))


def forms(game: Position) -> list[Form]:
    """The form for what is being built, or for each thing that could be begun; then the Grand Master's."""
    found = [*_rest_of(game, ())]
    legal = game.legal_actions()
    for opener in legal:
        if opener in (BORROW, BID, BET, STAKE, TRADE, WAGER):
            begun = game.copy()
            begun.apply(opener)
            found += _rest_of(begun, (opener,))
    pledges = [Pick(entries.entry(game, offer).label, (offer,)) for offer in legal if offer.verb == "offer-pledge"]
    if pledges:
        field = Field(tr("Territory"), "one", tuple(pledges))
        caption = captions.of_form(game, "offer-pledge")
        found.append(Form(tr("Offer a pledge"), (field,), tr("Make the offer"), caption=caption))
    if gm("place", "moskva") in game.table_actions():
        found += _adjudications(game)
    return found


def _rest_of(game: Position, before: tuple[Action, ...]) -> list[Form]:
    match game.question:
        case money.Sum(_, parent, opener, amount, least, most):
            if amount < least:
                before += (ADD[SMALLEST_NOTE],)
            base = max(amount, least)
            wanted = blocked.shortfall(game, parent) if opener is BORROW else 0
            start = min(wanted, most) if wanted > base else None
            name, submit = _sum_words(opener)
            field = Field(name, "sum", (), _NOTES, base, most, before, (DONE,), start)
            caption = captions.of_form(game, opener.verb)
            return [Form(labels.label(game, opener), (field,), submit, caption=caption)]
        case deals.Bundling() as bundling:
            fields = _bundle_fields(game, bundling)
            if not bundling.asking:
                fields += _bundle_fields(game, replace(bundling, asking=True))
            fields[0] = replace(fields[0], before=before)
            kind = bundling.offer.kind
            if_empty = _nothing_offered(kind) if bundling.offer == Offer(kind) else ""
            caption = captions.of_form(game, kind.verb)
            return [
                Form(labels.label(game, kind), tuple(fields), tr("Make the offer"), if_empty=if_empty, caption=caption)
            ]
    return []


def _sum_words(opener: Action) -> tuple[str, str]:
    """What a sum's field is called, and its button."""
    if opener is BORROW:
        return tr("Loan"), tr("Borrow")
    if opener is BID:
        return tr_in("the sum", "Bid"), tr("Bid")
    if opener is BET:
        return tr_in("the sum", "Bet"), tr("Bet")
    return tr_in("the sum", "Stake"), tr("Stake")


def _nothing_offered(kind: Action) -> str:
    return tr("Put something into the trade first") if kind is TRADE else tr("Put something into the wager first")


def _side_words(game: Position, bundling: deals.Bundling) -> tuple[str, str]:
    """What the fields for one side's things and cash are called."""
    name, is_trade = game.names[bundling.bargain.other], bundling.offer.kind is TRADE
    if bundling.asking and is_trade:
        return tr("{name} gives", name=name), tr("{name} gives in cash", name=name)
    if bundling.asking:
        return tr("{name} stakes", name=name), tr("{name} stakes in cash", name=name)
    if is_trade:
        return tr("You give"), tr("You give in cash")
    return tr("You stake"), tr("You stake in cash")


def _bundle_fields(game: Position, bundling: deals.Bundling) -> list[Field]:
    things, in_cash = _side_words(game, bundling)
    cash, (room, squares, held) = bundling.bundle.cash, bundling.remainder(game)
    puts = [*(action("put", square) for square in squares_in(squares)), *map(deals.put, held)]
    picks = []
    for index, put in enumerate(puts):
        label, copy = entries.entry(game, put).label, puts[: index + 1].count(put)
        if copy > 1:
            label = tr("{card}, no. {number}", card=label, number=copy)
        picks.append(Pick(label, (put,)))
    items = [Field(things, "many", tuple(picks))] if picks else []
    return [*items, Field(in_cash, "sum", notes=_NOTES, base=cash, most=cash + room, after=(DONE,))]


def _one(label: str, picks: Iterable[tuple[str, Action]]) -> Field:
    return Field(label, "one", tuple(Pick(text, (step,)) for text, step in picks))


def _parties(game: Position, label: str, verb: str, *others: str) -> Field:
    parties = (*(SEATS[seat] for seat in sorted(game.playing())), *others)
    return _one(label, ((labels.party(game, party), gm(verb, party)) for party in parties))


def _adjudications(game: Position) -> list[Form]:
    """A form for each kind of clause. Each may finish the adjudication, or leave it open for another."""
    for_spell = isinstance(game.question, places.School)
    ends = [Pick(labels.adjudication(game, end), (end,)) for end in grand_master.closers(for_spell)]
    then = Field(tr("Then"), "one", (*ends, Pick(tr("Add another clause"), ())))
    amount = Field(
        tr("Amount"),
        "sum",
        notes=tuple((note, gm("add", note)) for note in reversed(NOTES)),
        base=SMALLEST_NOTE,
        most=grand_master.LARGEST_TRANSFER,
        before=(gm("add", SMALLEST_NOTE),),
        after=(gm("done"),),
    )
    purses = ("treasury", "pool")
    squares = ((words.numbered(game, square), gm("on", square)) for square in range(game.city.size))
    bonuses = ((cards.signed(bonus), gm("by", bonus)) for bonus in grand_master.BONUSES)
    spans = (*(gm("duels", count) for count in grand_master.DUELS), gm("permanent"))
    lasting = _one(tr("Lasting"), ((labels.adjudication(game, span), span) for span in spans))
    payer, payee = (
        _parties(game, tr("From"), "transfer", *purses),
        _parties(game, tr_in("who is paid", "To"), "to", *purses),
    )
    piece, square = _parties(game, tr("Piece"), "place", "moskva"), _one(tr_in("which square", "To"), squares)
    thief, bonus = _parties(game, tr("Thief"), "bonus"), _one(tr("Bonus"), bonuses)
    clauses = (
        (tr("move money"), (payer, replace(payee, start=1), amount)),
        (tr("move a piece"), (piece, square)),
        (tr("duel bonus"), (thief, bonus, lasting)),
    )
    title = tr("Custom spell") if for_spell else tr("Adjudicate")
    found = [Form(f"{title}: {what}", (*fields, then), tr("Enter"), table=True) for what, fields in clauses]
    if game.draft:
        found.insert(0, _clauses_so_far(game, game.draft, title, ends))
    return found


def _clauses_so_far(game: Position, draft: grand_master.Ruling, title: str, ends: list[Pick]) -> Form:
    """Lists what has been entered, to be finished as it stands, pruned or given up."""
    changes = [*(gm("remove", number) for number in range(1, len(draft.clauses) + 1)), gm("cancel")]
    picks = (*ends, *(Pick(labels.adjudication(game, change), (change,)) for change in changes))
    notes = tuple(f"{number}. {words.clause(game, clause)}" for number, clause in enumerate(draft.clauses, 1))
    what = tr("the clauses so far")
    return Form(f"{title}: {what}", (Field(tr("Now"), "one", picks),), tr("Enter"), table=True, notes=notes)
