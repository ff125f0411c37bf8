"""What each choice would do, and why an expected one is missing, for somebody who has not read the rules."""

from engine.actions import PASS, Action
from engine.harlan_roulette import notation
from engine.harlan_roulette.position import Player, Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import refusals, tr, tr_n
from engine.views import Blocked, Help


def explain(game: Position, action: Action) -> Help:
    player = game.mover
    match action:
        case notation.CALL:
            text = tr(
                "Makes round {round} the last. Then most cash and property wins. "
                "It needs nobody's consent, so ask the others first.",
                round=max(game.round, 1),
            )
            return Help(text, "HH13")
        case notation.RECRUIT:
            return Help(_recruiting(player), "H5")
        case notation.ROB:
            return Help(_robbery(game), "H6")
        case notation.PROTECTION:
            return Help(_protection(game), "H7")
        case notation.PURCHASE | notation.SAFE_HOUSE:
            return Help(_purchase(game), "H8")
        case notation.REPO:
            return Help(_repo(game), "H10")
        case notation.TURF_WAR:
            return Help(_turf_war(game), "H11")
        case notation.PAY_FINE:
            text = tr_n(
                "Pay ${fine} and play now, instead of missing {count} go.",
                "Pay ${fine} and play now, instead of missing {count} goes.",
                player.sentence,
                fine=terms.FINE,
            )
            return Help(text, "H12")
    if action == PASS and game.phase == terms.RELEASE:
        text = tr_n(
            "Keep your ${fine} and miss this go. You have {count} go to miss.",
            "Keep your ${fine} and miss this go. You have {count} goes to miss.",
            player.sentence,
            fine=terms.FINE,
        )
        return Help(text, "HH10")
    if action == PASS:
        text = tr("Do nothing at {place}. It costs nothing, and ends your go.", place=game.place(player.square))
        return Help(text, "HH4")
    return _throw(game, action)


def _recruiting(player: Player) -> str:
    count, price = player.helpers + 1, terms.HELPER_PRICE
    if player.criminal:
        offer = tr_n(
            "Pay ${price} to have {count} crew member, and choose again.",
            "Pay ${price} to have {count} crew, and choose again.",
            count,
            price=price,
        )
    else:
        offer = tr_n(
            "Pay ${price} to have {count} deputy, and choose again.",
            "Pay ${price} to have {count} deputies, and choose again.",
            count,
            price=price,
        )
    return " ".join([offer, tr("There is no hurry: missing helpers are hired when you need them.")])


def _hiring(player: Player) -> str:
    missing, cost = terms.CREW - player.helpers, player.crew_cost()
    if player.criminal:
        return tr_n("Hires {count} crew member for ${cost}.", "Hires {count} crew for ${cost}.", missing, cost=cost)
    return tr_n("Hires {count} deputy for ${cost}.", "Hires {count} deputies for ${cost}.", missing, cost=cost)


def _protection(game: Position) -> str:
    sentences = [_hiring(game.mover)] if game.mover.crew_cost() else []
    sentences.append(tr("Your three helpers stay here."))
    sentences.append(_returns(game, terms.PROTECTED_WORTH, terms.PROTECTED_INCOME))
    return " ".join(sentences)


def _returns(game: Position, worth: int, income: int) -> str:
    """HH7: a business that the mover protects already keeps its clock."""
    square = game.mover.square
    first = game.next_payday(square) if square in game.holdings else game.round + terms.PAYDAY_EVERY
    if first > game.last_round:
        return tr("It counts ${worth} in your score, but the game ends before it pays.", worth=worth)
    return tr(
        "It counts ${worth} in your score, and pays ${income} every five goes from round {round}.",
        worth=worth,
        income=income,
        round=first,
    )


def _robbery(game: Position) -> str:
    takes = terms.ROBBERY_TAKE
    return tr(
        "One die: 4 pays ${four}, 5 pays ${five} and 6 pays ${six}. 1 to 3 is a missed go in {prison}.",
        four=takes[4],
        five=takes[5],
        six=takes[6],
        prison=game.place(game.board.prison),
    )


def _purchase(game: Position) -> str:
    player = game.mover
    price = game.board.prices[player.square]
    payment = tr("Pay ${price}, leaving ${left}.", price=price, left=player.cash - price)
    if player.criminal:
        risk = tr("Losing it to a repo costs ${payment} more.", payment=terms.REPO_PAYMENT)
    else:
        risk = tr("It cannot be robbed.")
    return " ".join([payment, _returns(game, price, terms.BOUGHT_INCOME), risk])


def _repo(game: Position) -> str:
    square = game.mover.square
    criminal = game.players[game.holdings[square].seat]
    name, owed = game.names[criminal.seat], game.repo_payment(square)
    if owed >= criminal.cash:
        win = tr("Win: {name} loses it, pays you their last ${cash} and is out.", name=name, cash=criminal.cash)
    elif owed:
        win = tr("Win: {name} loses it, pays you ${owed} and misses a go.", name=name, owed=owed)
    else:
        win = tr("Win: {name} loses it and misses a go.", name=name)
    return " ".join([tr("One die each, at even odds."), win, tr("Lose: you miss a go at the office.")])


def _turf_war(game: Position) -> str:
    player, prison = game.mover, game.place(game.board.prison)
    sentences = []
    if player.crew_cost():
        sentences += [tr("It takes three crew, whom you keep."), _hiring(player)]
    sentences += [
        tr("One die each, at even odds."),
        tr("Win: {name} loses it and misses a go.", name=game.names[game.holdings[player.square].seat]),
        tr(
            "Lose: {goes} goes in {prison}, or a ${fine} fine.",
            goes=terms.TURF_WAR_SENTENCE,
            prison=prison,
            fine=terms.FINE,
        ),
    ]
    return " ".join(sentences)


def _throw(game: Position, action: Action) -> Help:
    """For `ROLL`, and for each face when real dice are entered."""
    if game.phase == terms.STARTER:
        return Help(tr("Everyone throws one die, and the highest goes first."), "H3")
    if game.phase == terms.ROBBERY:
        return Help(_robbery(game), "H6")
    if game.phase == terms.CHALLENGE and game.mover.criminal:
        return Help(tr("One die each. The higher wins the turf war, and a tie is thrown again."), "H9")
    if game.phase == terms.CHALLENGE:
        return Help(tr("One die each. The higher wins the repo, and a tie is thrown again."), "H9")
    if target := game.target(action):
        square = int(target[1])
        return Help(tr("Takes your pawn to {square}, {place}.", square=square, place=game.place(square)), "H4")
    text = tr_n(
        "Throw one die and move that far clockwise from {square}. On a business you may act.",
        "Throw two dice and move that far clockwise from {square}. On a business you may act.",
        game.setup.options["move_dice"],
        square=game.mover.square,
    )
    return Help(text, "H4")


def blocked(game: Position) -> list[Blocked]:
    """What the mover's side can do on a business. A challenge is expected only where the other side holds it."""
    if game.phase != terms.DECLARATION:
        return []
    player = game.mover
    expected = [(notation.PROTECTION, tr("Protect"), "H7")]
    if player.criminal:
        expected += [(notation.PURCHASE, tr("Buy"), "H8"), (notation.ROB, tr("Rob"), "HH5")]
    else:
        expected.append((notation.SAFE_HOUSE, tr("Safe house"), "H8"))
    holding = game.holdings.get(player.square)
    if player.criminal and holding and not game.players[holding.seat].criminal:
        expected.append((notation.TURF_WAR, tr("Turf war"), "H11"))
    expected.append((notation.RECRUIT, tr("Hire"), "H5"))
    reasons = [(label, refusals.why_not(game, action), rule) for action, label, rule in expected]
    return [Blocked(label, reason, rule) for label, reason, rule in reasons if reason]
