"""What a tag on the console pad asks for. Each intent is handled before the next is worked out."""

from collections.abc import Iterator

from controller.catalogue import tr
from controller.console.by_tag import is_about
from controller.console.console import Console
from controller.console.table_state import TableState
from controller.intents import (
    Act,
    Approve,
    Commit,
    EnrolTag,
    Intent,
    PlayCard,
    Settle,
    SkipShowing,
    StepSetUp,
    TakeTurn,
    TurnLesson,
)
from controller.play.games import refuse_for_bot
from controller.sensing.foreign_tags import name_in_play, refuse_a_phone
from controller.sensing.presence import Doubt, Sighting
from engine import CHANCE, ROLL, IllegalAction
from engine.layout import Piece
from hardware.profile import CONSOLE


def is_for_the_console(pad: str, table: TableState) -> bool:
    """A table with no console pad enrols on any pad."""
    if CONSOLE in table.board.pads.names:
        return pad == CONSOLE
    return table.enrolment.current is not None


def meaning_of_tap(sighting: Sighting, console: Console, table: TableState) -> Iterator[Intent]:
    uid = sighting.uid
    if sighting.doubt in (Doubt.DROP_OUT, Doubt.OUTAGE):
        raise IllegalAction(tr("Lift it and tap again"))
    if not sighting.arrived:
        return
    if table.enrolment.current:
        refuse_a_phone(uid, table.tags.names)
        yield EnrolTag(uid)
        return
    if console.has_just_enrolled(uid):
        return
    name, layout = name_in_play(uid, table.tags.names, table.games), table.games.playing().state.layout
    piece = layout.piece.get(name)
    if console.teaching.view:
        yield TurnLesson("close")
        console.guard.see_change(console.screen())  # A pawn may still roll, but nobody has read the question.
    if console.scoring.pad() and (piece is None or piece.speaks):
        yield from _tap_to_score(name, piece, uid, console)
    elif piece is None and any(card.zone == name == card.action for card in layout.cards):
        yield from _pick_by_tag(name, layout.zone[name].name, console, table)
    elif piece is None:
        yield PlayCard(name)
    elif piece.speaks:
        yield from tap_pawn(piece, console, table)
    elif table.board.senses_every_zone():
        raise IllegalAction(tr("{piece} goes on the board, not on this pad", piece=piece.label))
    else:
        yield from _tap_piece(piece, console, table)


def tap_pawn(piece: Piece, console: Console, table: TableState) -> Iterator[Intent]:
    """Your own pawn is your "roll" or your "OK"."""
    if console.has_just_rolled:
        return
    match, landing = table.games.playing(), table.board.landing
    if console.covers_the_game:
        console.turn_to_the_game()
        console.guard.see_change(console.screen())  # The pawn may still roll, but nobody has read the question.
    # A pawn acts through the scenes of one move. After several results, people tap it to get on.
    results_were_showing = table.notices.showing is not None
    if table.notices.scene:
        yield SkipShowing()
    if match.state.actor is None:
        return
    answers_its_landing = landing and landing.piece == piece.id and landing.question
    if answers_its_landing or (console.set_up.view and not landing):
        yield from console.answer_the_screen(by_pawn=True)
        return
    yield Settle()
    if piece.seat != match.state.asked():
        yield TakeTurn(piece.seat)
        return
    refuse_for_bot(match)
    if ROLL in match.legal and not console.menu.moved:
        yield Act([ROLL])
    elif match.state.actor == CHANCE and not console.menu.moved:
        raise IllegalAction(tr("Enter the throw. {question}", question=console.menu.title))
    elif not results_were_showing and not landing:
        yield from console.answer_the_screen(by_pawn=True)


def _tap_piece(piece: Piece, console: Console, table: TableState) -> Iterator[Intent]:
    """As on the board, a piece whose turn has not quite come accepts the harmless answers before it."""
    if (view := console.set_up.view) and piece.id in view.step.pieces:
        yield from console.choose(StepSetUp("next"))
        return
    yield Settle()
    match = table.games.playing()
    refuse_for_bot(match)
    if not is_about(piece.id, match.draft()):
        for draft in match.draft().past_defaults():
            if is_about(piece.id, draft) and not match.seating.bot_asked(draft.state):
                yield Commit(draft)
                break
    if is_about(piece.id, match.draft()) and not console.offers(piece.id):
        yield SkipShowing()
        yield Approve()  # The question is about this piece already, and asks only where it goes.
    else:
        yield from _pick_by_tag(piece.id, piece.label, console, table)


def _pick_by_tag(name: str, label: str, console: Console, table: TableState) -> Iterator[Intent]:
    console.turn_to_the_game()
    yield Settle()
    yield StepSetUp("skip")
    match = table.games.playing()
    refuse_for_bot(match)
    if console.can_pick(name):
        yield SkipShowing()
        yield from console.pick(name)
    elif console.offers(name):
        raise IllegalAction(tr("{tapped}: first tap the piece that is meant", tapped=label))
    else:
        question = match.state.prompt().text
        raise IllegalAction(tr("{tapped} is not a choice now. {question}", tapped=label, question=question))


def _tap_to_score(name: str, pawn: Piece | None, uid: str, console: Console) -> Iterator[Intent]:
    console.turn_to_the_game()
    yield Settle()
    if (pad := console.scoring.pad()) is None:
        return
    if pawn is None:
        yield from console.choose(console.scoring.card(name, pad))
    elif pawn.seat is not None:
        console.scoring.tap_pawn(pawn.seat, uid, pad)
        yield SkipShowing()
        yield Approve()
