"""Putting the game right from the buttons. Each list opens on whoever is asked, and then on changing nothing."""

from collections.abc import Sequence
from functools import partial

from controller.catalogue import tr, tr_in
from controller.console.menu import Item, Menu, back_item, close_item, confirm, go_back, offer
from controller.console.menus.digits import sum_menu
from controller.intents import Act
from controller.play.games import Games
from controller.play.match import Match
from controller.play.places import place_name
from engine import OFF_BOARD, Action, State
from engine.corrections import Counter, Holdable, Movable, Ownable, Owner, question_before


def correction_items(games: Games) -> list[Item]:
    """The most usual comes last, since that is one press of Prev away."""
    match = games.match
    if match is None or match.stranded or match.state.asked() is None:
        return []
    state, items = match.state, []
    labels = {counter.id: counter.noun for counter in state.adjustable_counters() if not counter.ordinary}
    kinds = []
    for name, label in labels.items():
        # Translators: The counter is a noun such as cash or points.
        kinds.append(Item(tr("Correct {counter}", counter=label), partial(_whose, games, name)))
    if len(kinds) > 1:
        items.append(Item(tr("Correct something else"), partial(Menu, tr("Correct what?"), [back_item(), *kinds[1:]])))
    if state.adjustable_cards():
        items.append(Item(tr("Correct a card"), partial(_whose_card, state)))
    if state.adjustable_owners():
        items.append(Item(tr("Correct an owner"), partial(_which_zone, match)))
    if state.adjustable_pieces():
        items.append(Item(tr("Correct a piece"), partial(_which_piece, state)))
    return items + kinds[:1]


def correction_item(label: str, state: State, correction: Action) -> Item:
    return Item(label, partial(_correct, state, correction))


def _correct(state: State, correction: Action) -> Act | Menu:
    """One that would end the game, or holds some other surprise, asks first."""
    question = question_before(state, [correction])
    if question is None:
        return Act([correction])
    deed = offer(tr("Yes, correct it"), Act([correction]))
    return confirm(tr("Are you sure?"), question, tr("No, go back"), deed, covers_the_game=True)


def _now(present: str) -> str:
    """The label of the item that changes nothing."""
    return tr("Now: {present}", present=present)


def _to(owner: str) -> str:
    return tr("To {owner}", owner=owner)


# Counters


def _whose(games: Games, name: str) -> Menu:
    state = games.playing().state
    counters = [counter for counter in state.adjustable_counters() if counter.id == name]
    items = [
        Item(f"{state.names[each.seat]}: {each.spell()}", partial(_changes, games, each.seat, name))
        for each in counters
    ]
    asked = next((index for index, each in enumerate(counters) if each.seat == state.asked()), 0)
    return Menu(tr("Whose {counter}?", counter=counters[0].noun), items, asked)


def _changes(games: Games, seat: int, name: str, last: int = 0) -> Menu:
    """Next leads to the gains and Prev to the losses. It stays open on the `last` step, so that OK takes another."""
    state = games.playing().state
    counter = next((each for each in state.adjustable_counters() if (each.seat, each.id) == (seat, name)), None)
    if counter is None or state.asked() is None:
        return Menu(tr("It is corrected"), [close_item()])

    def steps(changes: Sequence[int]) -> list[Item]:
        return [
            Item(
                counter.spell(change, signed=True),
                partial(_correct, state, counter.notation(change)),
                afterwards=partial(_changes, games, seat, name, change),
            )
            for change in changes
            if counter.least <= counter.value + change <= counter.most
        ]

    items = [close_item(), *steps(counter.steps)]
    for sign, label in ((1, tr("Add a sum")), (-1, tr("Take a sum"))):
        room = counter.most - counter.value if sign > 0 else counter.value - counter.least
        if room > counter.steps[-1]:
            items.append(Item(f"{label} ›", partial(_any_sum, state, counter, sign, room)))
    items += steps([-step for step in reversed(counter.steps)])
    labels = [item.label for item in items]
    again = counter.spell(last, signed=True)
    title = f"{state.names[seat]}: {counter.noun} {counter.spell()}"
    return Menu(title, items, labels.index(again) if again in labels else 0)


def _any_sum(state: State, counter: Counter, sign: int, room: int) -> Menu:
    unit = sign * counter.multiple
    return sum_menu(
        Menu(f"{counter.label} {counter.spell()}", []),
        room // counter.multiple,
        lambda units: _correct(state, counter.notation(units * unit)),
        lambda units: counter.spell(units * unit, signed=True),
    )


# Pieces


def _which_piece(state: State) -> Menu:
    movables = state.adjustable_pieces()
    single = [each for each in movables if not each.one_of_many]
    items = [Item(each.label, partial(_where, state, each)) for each in single]
    if like := [Item(each.label, partial(_where, state, each)) for each in movables if each.one_of_many]:
        items.append(
            Item(tr_in("another piece", "Another") + " ›", partial(Menu, tr("Which piece?"), [back_item(), *like]))
        )
    asked = next((index for index, each in enumerate(single) if each.seat == state.asked()), 0)
    return Menu(tr("Which piece?"), items, asked)


def _where(state: State, movable: Movable) -> Menu:
    items = []
    for zone in movable.zones:
        name = state.layout.piece[movable.piece].home if zone == OFF_BOARD else place_name(state.layout, zone)
        if zone == movable.zone:
            items.append(Item(_now(name), go_back))
        else:
            items.append(correction_item(tr("To {place}", place=name), state, movable.notation(zone)))
    return Menu(movable.label, items, movable.zones.index(movable.zone))


# Owners


def _which_zone(match: Match) -> Menu:
    """It opens on the place that the log named last, since a mistake is usually noticed at once."""
    state = match.state
    ownables = state.adjustable_owners()
    items = []
    for ownable in ownables:
        label = place_name(state.layout, ownable.zone)
        if ownable.owner.seat is not None:
            label += f": {state.names[ownable.owner.seat]}"
        items.append(Item(label, partial(_new_owner, state, ownable)))
    zones = [ownable.zone for ownable in ownables]
    named = [line.zone for step in match.recent for line in step.lines if line.zone in zones]
    return Menu(tr("Which place?"), items, zones.index(named[-1]) if named else 0)


def _new_owner(state: State, ownable: Ownable) -> Menu:
    """A seat that could hold it in several ways leads on to those."""
    seats = list(dict.fromkeys(owner.seat for owner in ownable.owners))
    items = []
    for seat in seats:
        kinds = [owner for owner in ownable.owners if owner.seat == seat]
        if len(kinds) == 1:
            items.append(_owner_item(state, ownable, kinds[0]))
        else:
            name = Owner(seat).spell(state)
            label = _now(name) if seat == ownable.owner.seat else _to(name)
            items.append(Item(f"{label} ›", partial(_which_kind, state, ownable, kinds)))
    return Menu(place_name(state.layout, ownable.zone), items, seats.index(ownable.owner.seat))


def _which_kind(state: State, ownable: Ownable, kinds: Sequence[Owner]) -> Menu:
    items = [_owner_item(state, ownable, owner) for owner in kinds]
    return Menu(place_name(state.layout, ownable.zone), items, kinds.index(ownable.usual(kinds[0].seat)))


def _owner_item(state: State, ownable: Ownable, owner: Owner) -> Item:
    if owner == ownable.owner:
        return Item(_now(owner.spell(state)), go_back)
    return correction_item(_to(owner.spell(state)), state, ownable.notation(owner))


# Cards


def _whose_card(state: State) -> Menu:
    hands: dict[int | None, list[Item]] = {}
    for holdable in state.adjustable_cards():
        hands.setdefault(holdable.seat, []).append(Item(holdable.label, partial(_new_hand, state, holdable)))
    items = []
    for seat, cards in hands.items():
        name = tr("Nobody yet") if seat is None else state.names[seat]
        items.append(Item(f"{name} ›", partial(Menu, tr("Which card?"), cards)))
    return Menu(tr("Who has the card?"), items)


def _new_hand(state: State, holdable: Holdable) -> Menu:
    items = []
    for seat in holdable.seats:
        name = Owner(seat).spell(state)
        if seat == holdable.seat:
            items.append(Item(_now(name), go_back))
        else:
            items.append(correction_item(_to(name), state, holdable.notation(seat)))
    return Menu(holdable.label, items, holdable.seats.index(holdable.seat))
