"""What each choice does, in the few words that go on its button or its form."""

from engine.actions import Action
from engine.glantri.board.city import PLATZ, squares_in
from engine.glantri.position import Position
from engine.glantri.rules import fellowship, immortality, moskva, places, tower, visits
from engine.glantri.text import cards, tr, words
from engine.views import Caption


def caption(game: Position, action: Action) -> Caption | None:
    match action.verb, game.question:
        case "buy", visits.ForSale(seat, square):
            return _territory(game, seat, square)
        case "buy", immortality.Citadel():
            count = len(game.city.components)
            text = tr("One of the {components} components that win by Power", components=count)
            return Caption(text, tr("1 of {components} parts for Power", components=count))
        case "confront", _:
            return Caption(tr("Bargain with them, or force a duel"), tr("Bargain, or force a duel"))
        case "pledge", _:
            price = game.city.squares[action.args[0]].buy_back
            return Caption(tr("Cash now, but no fees until you pay {price}", price=price), tr("Cash now, but no fees"))
        case "reclaim" | "buy-back", _:
            return _as_it_is(tr("Its fees are yours again"))
        case "wait", _:
            return Caption(tr("Skip your roll, so that a rival may come and deal"), tr("Stay here, and do not roll"))
        case "duel", moskva.Encounter(seat):
            return _duel_with_moskva(game, seat)
        case "sell-out", _:
            return Caption(tr("Moskva goes after them instead"), tr("Moskva goes after them"))
        case "tower", _:
            return _as_it_is(tr("You miss {turns} turns", turns=tower.SENTENCE))
        case "forfeit", moskva.Penalty(at_office=False):
            return Caption(
                tr("Withdrawn: still yours, but no fees until you reclaim it"), tr("No fees until reclaimed")
            )
        case "fate", _:
            return Caption(tr("A component, a tool or a curse, to keep"), tr("A part, a tool or a curse"))
        case "news", _:
            text = tr("{roll} or more pays, and less mostly costs", roll=places.LOWEST_GOOD_NEWS)
            return Caption(text, tr("{roll} or more pays", roll=places.LOWEST_GOOD_NEWS))
        case "heal", _:
            return _as_it_is(tr("Lifts every curse"))
    return None


def _as_it_is(text: str) -> Caption:
    return Caption(text, text)


def of_form(game: Position, verb: str) -> str:
    """What stands above the fields of the form for that kind of action."""
    match verb:
        case "borrow":
            return tr(
                "The loan grows {interest}% each time you pass {platz}, rounded up to hundreds. "
                "After {passes} passes, the Fellowship starts to seize your territory.",
                interest=fellowship.INTEREST_PERCENT,
                platz=words.place(game, PLATZ),
                passes=fellowship.FIRST_SEIZURE,
            )
        case "trade":
            return tr("If they accept, you swap these things at once.")
        case "wager":
            return tr("If they accept, you duel, and the winner takes both stakes.")
        case "offer-pledge":
            return tr("The lender pays the owner now, and takes the territory's fees until the owner buys it back.")
    return ""


def _duel_with_moskva(game: Position, seat: int) -> Caption:
    thief = game.thieves[seat]
    hers = moskva.her_bonus(game, thief)
    if hers is None:
        return Caption(tr("At her office, only a Chief can beat her"), tr("Only a Chief wins here"))
    yours = cards.signed(moskva.bonus_against(game, thief))
    text = tr("The higher die wins: yours gets {yours}, and hers {hers}", yours=yours, hers=cards.signed(hers))
    return Caption(text, tr("The higher total wins"))


def _territory(game: Position, seat: int, number: int) -> Caption:
    square = game.city.squares[number]
    colour = game.city.colours[square.colour]
    held, size = len(squares_in(game.thieves[seat].active & colour)) + 1, len(squares_in(colour))
    if held == size:
        text = tr("Completes a colour, so visitors pay you {fee}", fee=2 * square.fee)
        return Caption(text, tr("Whole colour! Fee {fee}", fee=2 * square.fee))
    text = tr("Visitors pay you {fee}. It makes {held} of {size} in its colour", fee=square.fee, held=held, size=size)
    return Caption(text, tr("Fee {fee}; colour {held} of {size}", fee=square.fee, held=held, size=size))
