"""What each choice would do, with this position's figures, for somebody who has not read the rules."""

from engine.actions import Action
from engine.glantri.board.city import PLATZ, TOOTH
from engine.glantri.help import rivals
from engine.glantri.notation import BORROW
from engine.glantri.position import Position, Question
from engine.glantri.position.holdings import MOSKVA, Thief
from engine.glantri.rules import (
    debts,
    duels,
    fellowship,
    hands,
    immortality,
    moskva,
    moves,
    opening,
    places,
    territory,
    tower,
    turns,
)
from engine.glantri.text import cards, labels, tr, tr_n, words
from engine.layout import SEATS
from engine.views import Help, listed


def explain(game: Position, choice: Action) -> Help:
    question = game.question
    assert question is not None
    if choice.verb == "gm":
        return Help(_grand_master(game, choice), "GH24")
    if question.by_chance:
        return _chance(game, question, choice)
    if choice is BORROW:
        text = tr(
            "Up to {most}. Each pass of {platz} adds a tenth, and from the fifth the Fellowship seizes territory.",
            most=game.options["loan_cap"],
            platz=words.place(game, PLATZ),
        )
        return Help(text, "GH18")
    sections = (
        _territory,
        _moving,
        _own_turn,
        rivals.on_a_visit,
        rivals.in_a_meeting,
        rivals.for_a_sum,
        _moskva,
        _places,
    )
    for section in sections:  # each returns None for what is not its own
        if found := section(game, question, choice):
            return found
    raise AssertionError((question, choice))


def _grand_master(game: Position, step: Action) -> str:
    match step.args[0]:
        case "enact":
            return tr("Carries out every clause now.")
        case "cancel":
            return tr("Throws away every clause. Nothing has been carried out.")
        case "remove":
            return tr("Strikes out this clause and keeps the others.")
        case "spell":
            return tr("Offers the clauses as a spell. They are carried out only if the thief pays.")
    label = labels.adjudication(game, step)
    return tr("{step}: part of a clause. Nothing happens until the ruling is finished.", step=label)


def _chance(game: Position, question: Question, choice: Action) -> Help:
    if choice.verb == "draw":
        card = game.city.cards[choice.args[0]]
        return Help(f"{card.label}: {cards.meaning(card)}.", "G63")
    match question:
        case opening.OpeningThrow():
            return Help(tr("Two dice each. The highest total goes first, for the whole game."), "G2")
        case moves.MoveThrow():
            return Help(tr("Two dice, clockwise. A double gives you another turn."), "GH3")
        case duels.DuelThrow(duel=duel):
            text = tr(
                "One die each: {first} adds {first_bonus} and {second} adds {second_bonus}. "
                "The higher wins, and a draw changes nothing.",
                first=game.name(duel.challenger),
                first_bonus=duel.bonuses[0],
                second=game.name(duel.defender),
                second_bonus=duel.bonuses[1],
            )
            return Help(text, "G12")
        case places.NewsThrow():
            return Help(tr("4 to 6 draws Good News, which pays. 1 to 3 draws Bad News, which mostly costs."), "GH21")
        case places.LottoThrow(bet=bet):
            text = tr("5 or 6 wins {prize}. Anything less puts your {bet} into the pool.", prize=2 * bet, bet=bet)
            return Help(text, "GH21")
        case immortality.BrewThrow():
            return _brewing()
    assert question.seat == MOSKVA
    return Help(tr("Moskva moves by two dice, and raids the territory that she lands on."), "GH13")


def _brewing() -> Help:
    text = tr(
        "One die: {roll} or more wins the game. "
        "1 or 2 loses the components, and you cannot move until you pay {price}.",
        roll=immortality.LOWEST_SUCCESS,
        price=immortality.HEALING,
    )
    return Help(text, "G69")


def _territory(game: Position, question: Question, choice: Action) -> Help | None:
    """Raising money on a territory and getting it back, on a turn or in a debt."""
    if choice.verb not in ("pledge", "surrender", "buy-back", "reclaim"):
        return None
    square = game.city.squares[choice.args[0]]
    if choice.verb == "pledge":
        text = tr(
            "You get {amount} now, and lose its fees until you buy it back for {price}.",
            amount=square.half,
            price=square.buy_back,
        )
        if isinstance(question, debts.Debt):
            text += " " + tr("You are {lacking} short.", lacking=question.amount - game.thieves[question.seat].cash)
        return Help(text, "G22")
    if choice.verb == "surrender":
        text = tr("You get {amount}, and {place} is for sale again.", amount=square.half, place=square.label)
        return Help(text, "GH17")
    price, rule = (square.buy_back, "G24") if choice.verb == "buy-back" else (square.half, "G29")
    fee = territory.fee_with(game, square.number, game.thieves[question.seat].active | 1 << square.number)
    text = tr("Pay {price}, and its fee of {fee} is yours again.", price=price, fee=fee)
    if game.options["moskva_restores"] != "owner":
        text += " " + tr("Until then Moskva may take it.")
    return Help(text, rule)


def _moving(game: Position, question: Question, choice: Action) -> Help | None:
    match choice.verb, question:
        case "start", _:
            text = tr_n(
                "Starting here triggers nothing. Your first {income} is {count} square on.",
                "Starting here triggers nothing. Your first {income} is {count} squares on.",
                game.city.size - choice.args[0],
                income=fellowship.INCOME,
            )
            return Help(text, "G2")
        case "land", _:
            text = tr("You land there as if you had rolled.")
            return Help(f"{text} {_square(game, choice.args[0])}", "G63")
        case "stop", _:
            price = places.cure_price(game, choice.args[0])
            text = tr("Stop short and pay {price}, to be rid of the halfling and any other curse.", price=price)
            return Help(text, "G58")
        case "pass", moves.ShortStop(seat, total):
            text = tr("Move all {total} squares.", total=total)
            return Help(f"{text} {_square(game, (game.thieves[seat].square + total) % game.city.size)}", "G58")
    return None


def _own_turn(game: Position, question: Question, choice: Action) -> Help | None:
    if not isinstance(question, turns.Manage):
        return None
    thief = game.thieves[question.seat]
    match choice.verb:
        case "roll":
            return Help(tr("Two dice, clockwise; a double gives you another turn. Do any other business first."), "GH3")
        case "fly":
            return Help(tr("Use a flying card to go forward to any square that you choose, instead of rolling."), "G63")
        case "wait":
            text = tr("Stay here for a rival to land on you and deal. It earns nothing, and ends your turn.")
            return Help(text, "G53")
        case "repay" if thief.loan:
            text = tr("Pay {amount}. The interest stops, and anything seized comes back.", amount=thief.loan.balance)
            return Help(text, "GH18")
        case "bail":
            name = game.names[SEATS.index(choice.args[0])]
            return Help(tr("Pay {bail} to free {name} from the Tower.", bail=tower.BAIL, name=name), "G55")
        case "escape":
            text = tr_n(
                "Spend a key to roll now, instead of sitting out {count} turn.",
                "Spend a key to roll now, instead of sitting out {count} turns.",
                thief.jail,
            )
            return Help(text, "G63")
        case "recover":
            text = tr("Pay {price} and you can move again. It is due in the end anyway.", price=immortality.HEALING)
            return Help(text, "G70")
    if thief.jail:
        text = tr_n(
            "Ends your turn. You have {count} turn to sit out, with this one.",
            "Ends your turn. You have {count} turns to sit out, with this one.",
            thief.jail,
        )
        return Help(text, "GH20")
    text = tr_n(
        "Ends your turn. The healing must be paid for in {count} turn.",
        "Ends your turn. The healing must be paid for in {count} turns.",
        thief.injury,
    )
    return Help(text, "GH26")


def _square(game: Position, number: int) -> str:
    """What waits there."""
    square, deed = game.city.squares[number], game.deeds[number]
    if number == game.moskva:
        return tr("Moskva is on {place}.", place=square.label)
    if deed:
        return tr(
            "{place} is {owner}'s, {status}, with a fee of {fee}.",
            place=square.label,
            owner=game.names[deed.owner],
            status=words.status(game, deed),
            fee=territory.fee_at(game, number, deed),
        )
    if square.value:
        return tr("{place} is for sale at {price}.", place=square.label, price=square.value)
    notes = game.layout.zone[str(number)].notes
    if square.place == "tower" and game.options["tower_landing"] == "visit":
        notes = (tr("Just visiting"),)
    return f"{square.label}: {'; '.join(notes)}."


def _moskva(game: Position, question: Question, choice: Action) -> Help | None:
    thief = game.thieves[question.seat]
    match choice.verb, question:
        case "duel", _:
            return _duel_with_moskva(game, thief)
        case "sell-out", _:
            return _sell_out(game, thief, game.names[SEATS.index(choice.args[0])])
        case "tower", _:
            text = tr("Miss {turns} rolls. You keep your territory and still collect its fees.", turns=tower.SENTENCE)
            return Help(text, "G55")
        case "forfeit", moskva.Penalty(at_office=False):
            half = game.city.squares[choice.args[0]].half
            text = tr("It earns nothing until you reclaim it for {price}, and a rival may take it first.", price=half)
            return Help(text, "G34")
        case "forfeit", _:
            square = game.city.squares[choice.args[0]]
            text = tr(
                "{place}, worth {value}, is for sale again, and you get nothing for it.",
                place=square.label,
                value=square.value,
            )
            if isinstance(question, moskva.Penalty) and not thief.has_active(square.number):
                text += " " + tr("As it is withdrawn (pledged or raided), you must give up a second one too.")
            return Help(text, "G37")
    return None


def _duel_with_moskva(game: Position, thief: Thief) -> Help:
    if (hers := moskva.her_bonus(game, thief)) is None:
        return Help(tr("Here she wins without a throw. You then give up territory or go to the Tower."), "G37")
    chances = rivals.chances(moskva.bonus_against(game, thief) - hers)
    if game.moskva == game.city.koranov:
        stakes = tr("Win, and you win the game. Lose: your dearest territory, and the Tower.")
        return Help(f"{stakes} {chances}", "G64")
    stakes = tr("Win, and you only step back. Lose: a territory is raided, or the Tower.")
    return Help(f"{stakes} {chances}", "G32")


def _sell_out(game: Position, thief: Thief, name: str) -> Help:
    if game.moskva == game.city.koranov:
        escape = tr("You escape and get {reward}, and she goes after {name}.", reward=moskva.REWARD, name=name)
    else:
        escape = tr("You escape, and she goes after {name}.", name=name)
    if thief.member:
        cost = tr("It is sell-out {number}; the third expels you for good.", number=thief.sell_outs + 1)
        return Help(f"{escape} {cost}", "G38")
    cost = tr("Each sell-out after the third adds {amount} to your toll.", amount=fellowship.TOLL_RISE)
    return Help(f"{escape} {cost}", "G48")


def _places(game: Position, question: Question, choice: Action) -> Help | None:
    thief = game.thieves[question.seat]
    match choice.verb, question:
        case "fate", _:
            left = game.decks["fate"]
            parts = sum(n for card, n in zip(game.city.decks["fate"], left, strict=True) if card.effect == "component")
            text = tr(
                "Draw a card to keep, free. Most help, and a few are curses. "
                "Components for Power are {components} of the {left} left.",
                components=parts,
                left=sum(left),
            )
            return Help(text, "G62")
        case "news", _:
            text = tr("One die: 4 to 6 draws Good News, which pays. 1 to 3 draws Bad News, which mostly costs.")
            return Help(text, "G62")
        case "bet", _:
            most = min(places.LARGEST_BET, thief.cash)
            text = tr("Bet up to {most} on one die. 5 or 6 wins twice the bet; anything less loses it.", most=most)
            return Help(text, "GH21")
        case "take-pool", _:
            return Help(tr("The {amount} in the pool is yours, at no cost.", amount=game.pool), "G57")
        case "heal", _:
            return Help(_healing(thief, places.healing_price(game)), "G57")
        case "accept", places.School(spell=spell) if spell:
            effects = words.clauses(game, spell.clauses) or tr("what you have agreed")
            return Help(tr("Pay {price} for: {effects}.", price=spell.price, effects=effects), "G60")
        case "buy", places.School():
            card = game.city.cards[choice.args[0]]
            effect = cards.meaning(card)
            text = tr("Pay {price}: {effect}. You may buy one thing at each visit.", price=card.price, effect=effect)
            return Help(text, "GH23")
        case "buy", immortality.Citadel():
            return Help(_tooth(game, thief), "G68")
        case "brew", _:
            return _brewing()
        case "pass", immortality.Cauldron():
            text = tr("Keep the components. You can brew at your next landing at the Radiance or the School.")
            return Help(text, "GH26")
        case "pass", _:
            return Help(tr("Do nothing at {place}. It costs nothing.", place=words.place(game, thief.square)), "Places")
    return None


def _healing(thief: Thief, price: int) -> str:
    if curses := listed(held.card.label for held in hands.curses(thief)):
        return tr("Pay {price} into the pool to be cured of {curses}.", price=price, curses=curses)
    return tr("Pay {price} into the pool for nothing: you have no curse to cure.", price=price)


def _tooth(game: Position, thief: Thief) -> str:
    text = tr("Pay {price} for a component of Power.", price=TOOTH.price)
    if lacking := listed(card.label for card in immortality.missing(game, thief) if card.id != TOOTH.id):
        return text + " " + tr("You would still need: {components}.", components=lacking)
    return text + " " + tr("You could then brew at the Radiance or the School.")
