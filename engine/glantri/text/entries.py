"""The square, thief or card that an action names, with what it costs or brings: the last step in a menu."""

from engine.actions import Action
from engine.glantri.position import Position
from engine.glantri.rules import fellowship, moskva, tower
from engine.glantri.text import cards, tr, words
from engine.language import number
from engine.layout import SEATS
from engine.views import LONGEST_SHORT, MenuStep


def entry(game: Position, action: Action) -> MenuStep:
    """A player's name is left whole in the short form, because the display shortens names itself."""
    verb, subject = action.verb, action.args[0]
    if isinstance(subject, int):
        return _square(game, verb, subject)
    if verb == "put":
        card = game.city.cards[subject]
        if len(action.args) == 1:
            return cut_to_fit(card.label)
        left = action.args[1]
        return MenuStep(f"{card.label} ({cards.lifetime(card, left)})", _fitted(f"{card.label} ×{left}"))
    seat = SEATS.index(subject)
    text, short = words.distinct_name(game, seat), game.names[seat]
    if verb == "bail":
        return MenuStep(_for(text, tower.BAIL), f"{short} {number(tower.BAIL)}")
    informer = game.thieves[game.actor or 0]
    if game.moskva == game.city.koranov:
        text = _for(text, moskva.REWARD)
    if informer.member and informer.sell_outs + 1 >= fellowship.SELL_OUTS_TO_EXPEL:
        return MenuStep(tr("{entry}, and be expelled", entry=text), tr("Be expelled: {name}", name=short))
    return MenuStep(text, short)


def with_its_verb(game: Position, action: Action) -> str:
    """The label of the whole action, as in "Pledge Amber Canal for 1,200"."""
    named = entry(game, action).label
    match action.verb:
        case "start":
            return tr("Start on {entry}", entry=named)
        case "land":
            return tr("Fly to {entry}", entry=named)
        case "pledge":
            return tr("Pledge {entry}", entry=named)
        case "surrender":
            return tr("Surrender {entry}", entry=named)
        case "buy-back":
            return tr("Buy back {entry}", entry=named)
        case "reclaim":
            return tr("Reclaim {entry}", entry=named)
        case "bail":
            return tr("Bail out {entry}", entry=named)
        case "sell-out":
            return tr("Sell out {entry}", entry=named)
        case "forfeit":
            return tr("Give up {entry}", entry=named)
        case "demand":
            return tr("Duel to buy {entry}", entry=named)
        case "offer-pledge":
            return tr("Offer a pledge of {entry}", entry=named)
    return tr("Put in {entry}", entry=named)


def _square(game: Position, verb: str, index: int) -> MenuStep:
    square, deed = game.city.squares[index], game.deeds[index]
    name = square.label
    match verb, game.question:
        case "start" | "land", _:
            return cut_to_fit(words.numbered(game, index))
        case "pledge" | "surrender" | "reclaim", _:
            return MenuStep(_for(name, square.half), priced(name, square.half))
        case "buy-back", _:
            return MenuStep(_for(name, square.buy_back), priced(name, square.buy_back))
        case "demand", _:
            return MenuStep(_for(name, square.value), priced(name, square.value))
        case "offer-pledge", _ if deed and deed.owner == game.actor:
            return MenuStep(tr("{place}: get {amount}", place=name, amount=square.half), priced(name, square.half))
        case "offer-pledge", _:
            return MenuStep(tr("{place}: lend {amount}", place=name, amount=square.half), priced(name, square.half))
        case "forfeit", moskva.Penalty(at_office=False):
            return MenuStep(tr("{place}: {price} to reclaim", place=name, price=square.half), _fitted(name))
        case "forfeit", moskva.Penalty() if deed and deed.status != "active":
            return MenuStep(tr("{place}, and one more", place=name), _fitted(name))
        case "forfeit", _:
            return MenuStep(f"{name} ({number(square.value)})", _fitted(name))
    return MenuStep(f"{name} ({number(square.value)})", priced(name, square.value))


def _for(name: str, amount: int) -> str:
    # Translators: A territory or a thief, and the sum that is paid or received.
    return tr("{name} for {amount}", name=name, amount=amount)


def cut_to_fit(text: str) -> MenuStep:
    """For a label that has no short form of its own."""
    return MenuStep(text, _fitted(text))


def _fitted(text: str, room: int = LONGEST_SHORT) -> str:
    return text if len(text) <= room else text[: room - 1].rstrip() + "…"


def priced(name: str, price: int) -> str:
    """If something has to go, it is the end of the name and never the price."""
    figure = f" {number(price)}"
    return _fitted(name, LONGEST_SHORT - len(figure)) + figure
