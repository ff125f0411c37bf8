"""What the table says about a correction: a warning before it, or why it is refused."""

from engine.corrections import Correction, Counter, Movable
from engine.glantri.corrections import handovers, pieces
from engine.glantri.position import Position
from engine.glantri.position.holdings import MOSKVA, piece_of
from engine.glantri.rules import auctions, deals, debts, duels, moves, opening, turns
from engine.glantri.rules.money import Sum
from engine.glantri.text import tr, tr_n, words


def warning(game: Position, correction: Correction) -> str | None:
    """Moving a thief does two things that people do not expect."""
    subject = correction.subject
    if not isinstance(subject, Movable) or subject.seat is None:
        return None
    seat, name = subject.seat, game.names[subject.seat]
    if jail := game.thieves[seat].jail:
        return tr_n(
            "That frees {name} from the Tower, with {count} turn unserved.",
            "That frees {name} from the Tower, with {count} turns unserved.",
            jail,
            name=name,
        )
    if _is_asked_where_they_stand(game, seat):
        return tr(
            'The question stays open: "{question}" To be rid of it, undo the move instead.', question=game.prompt().text
        )
    return None


def _is_asked_where_they_stand(game: Position, seat: int) -> bool:
    question = game.question
    if isinstance(question, Sum):
        question = question.parent
    if isinstance(question, opening.OpeningThrow | turns.Manage | moves.MoveThrow | moves.Flight | auctions.Auction):
        return False
    return question is not None and (seat == question.seat or (seat == game.current and game.landing))


def why_not(game: Position, subject: Counter | Movable, wanted: int | str) -> str | None:
    if isinstance(subject, Movable):
        return None
    name, too_low = game.names[subject.seat], int(wanted) < subject.least
    if subject.id == "cash" and too_low and subject.least:
        return tr(
            "{name} must keep {amount} for what is under way. Finish that first, or undo it",
            name=name,
            amount=subject.least,
        )
    if subject.id == "loan" and too_low:
        return tr("A correction cannot end a loan. Repay it, or undo the borrowing")
    if subject.id == "sell-outs" and not too_low and game.thieves[subject.seat].member:
        return tr("A third sell-out expels a member, which a correction cannot do")
    return None


def why_fixed(game: Position, piece: str) -> str | None:
    if piece == piece_of(MOSKVA):
        return tr("The encounter with Moskva must be finished or undone first")
    for seat, thief in enumerate(game.thieves):
        if piece == piece_of(seat) and pieces.is_on_the_way(game.question, seat):
            return tr("{name}'s move must be finished or undone first", name=game.names[seat])
        if piece == piece_of(seat) and thief.out:
            return tr("{name} is out of the game", name=game.names[seat])
        if piece == piece_of(seat):
            return tr("{name} has not chosen a starting square yet", name=game.names[seat])
    return None


def _finish_first(game: Position, thing: str) -> str:
    match handovers.open_question(game):
        case auctions.Auction():
            return tr("The auction must be finished or undone before {thing} changes hands", thing=thing)
        case debts.Debt():
            return tr("The debt must be finished or undone before {thing} changes hands", thing=thing)
        case deals.Bargain() | deals.Bundling():
            return tr("The deal must be finished or undone before {thing} changes hands", thing=thing)
        case duels.DuelThrow() | duels.Force() | duels.Spoils():
            return tr("The duel must be finished or undone before {thing} changes hands", thing=thing)
    return tr("What is under way must be finished or undone before {thing} changes hands", thing=thing)


def why_owner_fixed(game: Position, square: int) -> str:
    if not game.city.squares[square].value:
        return tr("{place} is not territory", place=words.place(game, square))
    return _finish_first(game, words.place(game, square))


def why_card_fixed(game: Position, name: str, seat: int | None) -> str | None:
    at_hand = game.city.cards.values() if seat is None else [held.card for held in game.thieves[seat].cards]
    card = next((card for card in at_hand if card.id == name), None)
    if card is None:
        return None
    if seat is None and card.effect not in handovers.KEPT:
        return tr("{card} is not a card that anybody keeps", card=card.label)
    if seat is None and not handovers.is_spare(game, card):
        return tr("Fate has no {card} left", card=card.label)
    return _finish_first(game, card.label)
