"""What is drawn and printed for a preset: its cards, its player aid and perhaps a ring."""

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from engine.actions import PASS, Action
from engine.language import number
from engine.layout import SEATS, Card, Layout, pawns
from engine.ring import Face, ring_side, ring_zones
from engine.scorekeeper.notation import AGAIN
from engine.scorekeeper.text import tr

if TYPE_CHECKING:
    from engine.scorekeeper.board.preset import Preset

SQUARES: Final = 40
"""How many squares the ring has, for a preset that uses one."""


def lay_out(preset: "Preset") -> Layout:
    cards = [_card(preset, add) for add in preset.adds]
    cards.append(Card(PASS, tr("Pass"), tr("Ends your turn.")))
    if preset.throw_again:
        cards.append(Card(AGAIN, tr("Throw again"), tr("Another throw in the same turn.")))
    no_board = Layout(0, 0, (), pawns(len(SEATS)), tuple(cards), aid=_aid(preset), pad_aid=_pad_aid(preset))
    if not preset.ring:
        return no_board
    faces = [Face(tr("Square {square}", square=square) if square else tr("Start")) for square in range(SQUARES)]
    side = ring_side(SQUARES)
    return replace(no_board, width=side, height=side, zones=ring_zones(faces), counted=True)


def _card(preset: "Preset", add: Action) -> Card:
    place, change = preset.adds[add]
    amount = preset.tallies[place].spell(abs(change))
    deed = tr("Adds {amount}.", amount=amount) if change > 0 else tr("Takes off {amount}.", amount=amount)
    how = tr("Tap the player's pawn first, unless it is their turn.")
    return Card(add, preset.add_label(add), f"{deed} {how}")


def _pad_aid(preset: "Preset") -> tuple[str, ...]:
    lines = []
    if preset.adds:
        lines.append(tr("At the table, tap the player's pawn on the console pad. Then tap a card, or use the buttons."))
    if any(tally.pays for tally in preset.tallies):
        lines.append(tr("To pay, tap the payer's pawn, then the other player's, then the sum."))
    if preset.turns:
        lines.append(tr("Press Roll, or tap the Pass card, to end a turn. A pawn never does."))
    if preset.ring:
        lines.append(tr("With real dice, just move your pawn."))
    return tuple(lines)


def _aid(preset: "Preset") -> tuple[str, ...]:
    lines = [tr("Anyone may score at any time. On a phone, tap a cell of the sheet and type. Any cell can be mended.")]
    if preset.dice:
        lines.append(tr("A turn starts with a throw of {dice}.", dice=preset.dice_name))
    if preset.ring:
        lines.append(tr("Your pawn goes round the ring by your throw."))
    return (*lines, _who_wins(preset), *_how_it_ends(preset), tr("To stop at any time, end the game from the menu."))


def _who_wins(preset: "Preset") -> str:
    if preset.wins == "together":
        return tr("Everybody wins or loses together.")
    if preset.wins == "named":
        return tr("When the game is over, tell the table who won.")
    first, *others = (preset.columns[place] for place in preset.scoring_places)
    if others or preset.total:
        if preset.lowest:
            return tr("The winner is the player with the lowest total.")
        return tr("The winner is the player with the highest total.")
    if preset.lowest:
        return tr("{counter}: the lowest wins.", counter=first.label)
    return tr("{counter}: the highest wins.", counter=first.label)


def _how_it_ends(preset: "Preset") -> list[str]:
    lines = []
    if preset.until is not None:
        target = tr("exactly {score}", score=preset.until) if preset.exactly else number(preset.until)
        if preset.knockout:
            lines.append(tr("A player who reaches {target} is out, and the last one in wins.", target=target))
        elif preset.at_once:
            lines.append(tr("The game ends as soon as the score reaches {target}.", target=target))
        else:
            lines.append(tr("The game ends with the round in which somebody reaches {target}.", target=target))
    for tally in preset.tallies:
        if tally.out_at is not None and preset.wins == "together":
            lines.append(tr("Everybody loses with {counter} at {limit}.", counter=tally.label, limit=tally.out_at))
        elif tally.out_at is not None:
            lines.append(tr("A player is out with {counter} at {limit}.", counter=tally.label, limit=tally.out_at))
    if isinstance(preset.rounds, int):
        lines.append(tr("The game ends after round {round}.", round=preset.rounds))
    return lines
