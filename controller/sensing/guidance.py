"""Guidance, in words."""

from controller.catalogue import tr
from controller.play.places import place_name, with_count
from controller.sensing.pieces import Move
from controller.sensing.tags import all_kit
from engine import OFF_BOARD
from engine.layout import Layout, Piece
from engine.state import Placement
from engine.views import listed


def describe(layout: Layout, move: Move, count: int) -> str:
    piece = layout.piece.get(move.piece)
    if piece is None:  # It is left over from another game.
        pieces = with_count(all_kit()[move.piece].label, count)
        return tr("{pieces} from {origin} back to the box", pieces=pieces, origin=place_name(layout, move.origin))
    pieces = with_count(piece.label, count)
    if move.zone == OFF_BOARD:
        if piece.count == 1 or move.origin == OFF_BOARD:
            # Translators: {home} is where a piece is kept while it is off the board, such as "the reserve".
            return tr("{pieces} back to {home}", pieces=pieces, home=piece.home)
        origin = place_name(layout, move.origin)
        return tr("{pieces} from {origin} back to {home}", pieces=pieces, origin=origin, home=piece.home)
    place = place_name(layout, move.zone)
    if piece.count == 1:
        return tr("{pieces} to {place}", pieces=pieces, place=place)
    if move.origin == OFF_BOARD:
        return tr("{pieces} from {home} to {place}", pieces=pieces, home=piece.home, place=place)
    return tr("{pieces} from {origin} to {place}", pieces=pieces, origin=place_name(layout, move.origin), place=place)


def where_a_replacement_goes(layout: Layout, piece: Piece, placement: Placement) -> str:
    """Advice for a new piece among like ones. Only people can see where one is missing, so it gives the counts."""
    counts = [
        tr("{count} on {place}", count=pieces[piece.id], place=place_name(layout, zone))
        for zone, pieces in placement.items()
        if piece.id in pieces
    ]
    if not counts:
        return tr("{piece} to {home}", piece=piece.label, home=piece.home)
    return tr(
        "{piece}: the game has {counts}. Set it on the pad where one is missing, or else on {home}",
        piece=piece.label,
        counts=listed(counts),
        home=piece.home,
    )
