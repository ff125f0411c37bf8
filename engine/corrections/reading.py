"""Reads the notation of a correction, checks it against what the game lists, and says why one is refused."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.catalogue import tr
from engine.colours import colour_word
from engine.corrections.subjects import ADJUST, CARD, NOBODY, OWNER, Correction, Counter, Owner, place_name, zone_name
from engine.errors import IllegalAction, quoted, suggest
from engine.layout import ALL_SEATS, OFF_BOARD

if TYPE_CHECKING:
    from engine.state import State


def read_correction(state: "State", notation: str) -> Correction:
    """What tidy notation that starts with `adjust` asks for, or `IllegalAction` with the reason."""
    counters, movables = state.adjustable_counters(), state.adjustable_pieces()
    if state.asked() is None:
        raise IllegalAction(tr("Corrections wait until a player is asked. {question}", question=state.prompt().text))
    if not (counters or movables or state.adjustable_owners() or state.adjustable_cards()):
        raise IllegalAction(tr("Nothing can be adjusted now"))
    match notation.split()[1:]:
        # A game may have a piece that is itself called "owner" or "card".
        case [word, *words] if word == OWNER and word not in state.layout.piece:
            return _read_owner(state, words)
        case [word, *words] if word == CARD and word not in state.layout.piece:
            return _read_card(state, words)
        case [colour, name, change] if colour in ALL_SEATS:
            return _read_counter(state, colour, name, change)
        case [piece, *zones] if piece not in ALL_SEATS and len(zones) in (1, 2):
            return _read_piece(state, piece, zones)
    examples = [counter.notation(counter.steps[0]) for counter in counters[:1]]
    examples += [movable.notation(movable.zones[-1]) for movable in movables[:1]]
    if len(examples) == 2:
        raise IllegalAction(
            tr("Write a correction as in: {example}, or {other}", example=examples[0], other=examples[1])
        )
    example = examples[0] if examples else "adjust owner ZONE SEAT"
    raise IllegalAction(tr("Write a correction as in: {example}", example=example))


def _read_counter(state: "State", colour: str, name: str, written: str) -> Correction:
    seat = ALL_SEATS.index(colour)
    if seat >= state.setup.players:
        raise IllegalAction(tr("Nobody plays {colour} in this game", colour=colour_word(colour)))
    who = state.names[seat]
    own = {counter.id: counter for counter in state.adjustable_counters() if counter.seat == seat}
    if not own:
        raise IllegalAction(tr("Nothing of {name}'s can be adjusted now", name=who))
    if name not in own:
        raise IllegalAction(
            tr("{name} has no counter {counter}. {advice}", name=who, counter=quoted(name), advice=suggest(name, own))
        )
    counter = own[name]
    if re.fullmatch(r"[+\-−]?[0-9]*\.[0-9]+", written):
        raise IllegalAction(tr("{name}'s {counter} must be a whole number", name=who, counter=counter.noun))
    # A bare number is refused, since it could as well mean "make it 150" as "add 150".
    if not re.fullmatch(r"[+\-−][0-9]{1,12}", written):
        step = str(counter.steps[0])
        raise IllegalAction(
            tr(
                "A change is a number with its sign, as in +{step} or -{step}, not {value}",
                step=step,
                value=quoted(written),
            )
        )
    change = int(written.replace("−", "-"))
    if change == 0:
        raise IllegalAction(tr("A change of 0 changes nothing"))
    if change % counter.multiple:
        raise IllegalAction(
            tr("{counter} changes in steps of {step}", counter=counter.label, step=counter.spell(counter.multiple))
        )
    wanted = counter.value + change
    if not counter.least <= wanted <= counter.most:
        raise IllegalAction(state.why_not_adjust(counter, wanted) or _beyond_bounds(state, counter, wanted))
    return Correction(counter, change=change)


def _beyond_bounds(state: "State", counter: Counter, wanted: int) -> str:
    name, pad = state.names[counter.seat], state.score_pad()
    if wanted > counter.most:
        most = counter.spell(counter.most)
        return tr("{name}'s {counter} cannot be above {most}", name=name, counter=counter.noun, most=most)
    if pad and counter.id in pad.payable:  # On a score pad, this is a payment to the bank.
        most, amount = counter.spell(counter.value - counter.least), counter.spell(counter.value - wanted)
        return tr("{name} can pay {most} at most, not {amount}", name=name, most=most, amount=amount)
    least = counter.spell(counter.least)
    return tr("{name}'s {counter} cannot be below {least}", name=name, counter=counter.noun, least=least)


def _no_such_place(state: "State", zone: str) -> IllegalAction:
    advice = suggest(zone, state.layout.zone)
    return IllegalAction(tr("There is no place {name} on this board. {advice}", name=quoted(zone), advice=advice))


def _read_piece(state: "State", piece: str, zones: list[str]) -> Correction:
    """`zones` is where it goes or, for one of several like pieces, where it is and where it goes."""
    layout = state.layout
    if piece not in layout.piece:
        advice = suggest(piece, [*ALL_SEATS[: state.setup.players], *layout.piece])
        raise IllegalAction(tr("There is no seat or piece {name}. {advice}", name=quoted(piece), advice=advice))
    for zone in zones:
        if zone not in layout.zone and zone != OFF_BOARD:
            raise _no_such_place(state, zone)
    label, zone = layout.piece[piece].label, zones[-1]
    found = [movable for movable in state.adjustable_pieces() if movable.piece == piece]
    if not found:
        raise IllegalAction(state.why_fixed(piece) or tr("{piece} is not in play now", piece=label))
    if len(zones) == 2:
        found = [movable for movable in found if movable.zone == zones[0]]
        if not found:
            raise IllegalAction(tr("{piece}: there is none in {place}", piece=label, place=quoted(zones[0])))
    others = [movable for movable in found if movable.zone != zone]
    if not others:
        raise IllegalAction(tr("{piece} is there already", piece=label))
    if len(others) > 1:
        example = others[0].notation(zone)
        raise IllegalAction(tr("{piece}: say where it is taken from, as in: {example}", piece=label, example=example))
    movable = others[0]
    if zone not in movable.zones:
        plain = tr("{thing} cannot go to {where} now", thing=label, where=place_name(state, movable, zone))
        raise IllegalAction(state.why_not_adjust(movable, zone) or plain)
    return Correction(movable, zone=zone)


def _read_seat(state: "State", word: str) -> int | None:
    seats = (*ALL_SEATS[: state.setup.players], NOBODY)
    if word not in seats:
        advice = suggest(word, seats)
        raise IllegalAction(tr("Nobody plays {colour} in this game. {advice}", colour=quoted(word), advice=advice))
    return None if word == NOBODY else ALL_SEATS.index(word)


def _why_nothing_for(state: "State", seat: int | None, thing: str) -> str:
    if seat is not None and state.panel(seat).out:
        return tr("{name} is out of the game", name=state.names[seat])
    return tr("{thing} cannot go to {where} now", thing=thing, where=Owner(seat).spell(state))


def _owned_already(state: "State", thing: str, owner: Owner) -> IllegalAction:
    if owner.seat is None:
        return IllegalAction(tr("{thing} belongs to nobody already", thing=thing))
    return IllegalAction(tr("{thing} belongs to {name} already", thing=thing, name=owner.spell(state)))


def _no_such_card(state: "State", card: str, seat: int | None, known: list[str]) -> str:
    if seat is None:
        missing = tr("There is no spare card {card}", card=quoted(card))
    else:
        missing = tr("{name} has no card {card}", name=state.names[seat], card=quoted(card))
    return f"{missing}. {suggest(card, dict.fromkeys(known))}" if known else missing


def _read_owner(state: "State", words: list[str]) -> Correction:
    """`words` are the zone, its new owner and perhaps the kind of holding."""
    if len(words) < 2:
        raise IllegalAction(tr("Write it as: adjust owner ZONE SEAT, or adjust owner ZONE none"))
    zone, kind = words[0], " ".join(words[2:])
    if zone not in state.layout.zone:
        raise _no_such_place(state, zone)
    seat, name = _read_seat(state, words[1]), zone_name(state, zone)
    ownable = next((each for each in state.adjustable_owners() if each.zone == zone), None)
    if ownable is None:
        raise IllegalAction(state.why_owner_fixed(zone) or tr("{place} has no owner to correct", place=name))
    owner = ownable.usual(seat)
    if owner is None:
        raise IllegalAction(_why_nothing_for(state, seat, name))
    if kind:
        kinds = {each.kind: each for each in ownable.owners if each.seat == seat and each.kind}
        if kind not in kinds:
            advice = suggest(kind, kinds) if kinds else tr("Leave that out")
            who = Owner(seat).spell(state)
            refusal = tr("{place} cannot go to {name} as {kind} now.", place=name, name=who, kind=quoted(kind))
            raise IllegalAction(f"{refusal} {advice}")
        owner = kinds[kind]
    if owner == ownable.owner:
        raise _owned_already(state, name, owner)
    return Correction(ownable, owner=owner)


def _read_card(state: "State", words: list[str]) -> Correction:
    """`words` are the card, who has it, who gets it and perhaps which of several it is."""
    if len(words) < 3:
        raise IllegalAction(tr("Write it as: adjust card CARD FROM TO, where each of the two is a seat or none"))
    card, which = words[0], " ".join(words[3:])
    giver, taker = _read_seat(state, words[1]), _read_seat(state, words[2])
    at_hand = [each for each in state.adjustable_cards() if each.seat == giver]
    found = [each for each in at_hand if each.card == card]
    if not found:
        known = [each.card for each in at_hand]
        raise IllegalAction(state.why_card_fixed(card, giver) or _no_such_card(state, card, giver, known))
    meant = [each for each in found if which in ("", each.which)]
    if len(meant) != 1:
        raise IllegalAction(tr("Say which card it is, as in: {example}", example=found[0].notation(taker)))
    holdable = meant[0]
    if taker == giver:
        raise _owned_already(state, holdable.label, Owner(giver))
    if taker not in holdable.seats:
        raise IllegalAction(_why_nothing_for(state, taker, holdable.label))
    return Correction(holdable, owner=Owner(taker))


def question_before(state: "State", notations: Sequence[str]) -> str | None:
    """What to ask people before these corrections are made together, or None if they hold no surprise.

    They are tried on a copy, so this raises `IllegalAction` for one that would be refused.
    """
    trial, warnings = state.copy(), []
    for number, notation in enumerate(notations, 1):
        action = trial.find(notation)
        if action.verb != ADJUST:
            raise IllegalAction(tr("{action} is not a correction", action=quoted(notation)))
        correction = read_correction(trial, action)
        label = correction.label(trial)
        if warning := trial.correction_warning(correction):
            warnings.append(warning)
        trial.apply(action)
        if trial.asked() is None and number < len(notations):
            if trial.actor is None:
                raise IllegalAction(
                    tr("{correction}: that ends the game, so make the other corrections first", correction=label)
                )
            raise IllegalAction(
                tr("{correction}: that moves the game on, so make the other corrections first", correction=label)
            )
        if trial.actor is None:
            # A small display shows only the first lines, so the consequence comes first.
            return tr("That ends the game! {correction}. {result}", correction=label, result=trial.prompt().text)
    return " ".join(warnings) or None
