"""What a newcomer is told about each thing when it first comes up."""

from collections.abc import Iterator

from engine.glantri.board.city import PLATZ
from engine.glantri.notation import BORROW
from engine.glantri.position import Position
from engine.glantri.rules import (
    auctions,
    deals,
    debts,
    duels,
    fellowship,
    immortality,
    money,
    moskva,
    opening,
    places,
    territory,
    tower,
    turns,
    visits,
)
from engine.glantri.text import goal, tr, words
from engine.views import Tip


def tips(game: Position) -> Iterator[Tip]:
    match game.question:
        case opening.OpeningThrow():
            yield _goal(game)
        case opening.StartingSquare():
            text = tr(
                "Nothing happens on the square where you start. Passing {platz} pays {income}.",
                platz=words.place(game, PLATZ),
                income=fellowship.INCOME,
            )
            yield Tip("start", text, "G2")
        case turns.Manage(seat):
            yield from _own_troubles(game, seat)
            yield _goal(game)
            yield from _ways_to_win(game, seat)
            yield from _round_the_board(game, seat)
        case _:
            yield from _among_thieves(game)
            yield from _against_moskva(game)
            yield from _at_a_place(game)


def _goal(game: Position) -> Tip:
    return Tip("goal", tr("Three ways to win. {ways}", ways=goal.goal(game).text), "G66")


def _loan(game: Position) -> Tip:
    text = tr(
        "A loan grows {interest}% each time you pass {platz}. "
        "After {passes} passes, the Fellowship starts to seize your territory.",
        interest=fellowship.INTEREST_PERCENT,
        platz=words.place(game, PLATZ),
        passes=fellowship.FIRST_SEIZURE,
    )
    return Tip("loan", text, "GH18")


def _withdrawn() -> Tip:
    text = tr("Territory that is pledged or raided is withdrawn: still yours, but it earns nothing and counts half.")
    return Tip("withdrawn", text, "GH6")


def _own_troubles(game: Position, seat: int) -> Iterator[Tip]:
    thief = game.thieves[seat]
    if thief.jail:
        text = tr(
            "The Tower holds you for {turns} turns, unless you have a key or get {bail} of bail. "
            "You still collect fees.",
            turns=tower.SENTENCE,
            bail=tower.BAIL,
        )
        yield Tip("tower", text, "G55")
    if thief.injury:
        text = tr(
            "A failed brew leaves you unable to move until you pay {price} for healing.", price=immortality.HEALING
        )
        yield Tip("injury", text, "G70")
    if not thief.member:
        text = tr("A traitor gets no loans, pays a toll on each lap, and must duel every member that they meet.")
        yield Tip("traitor", text, "GH17")
    if any(deed.status == "raided" for _, deed in territory.deeds_in(game, thief.withdrawn)):
        text = tr(
            "Raided territory earns nothing, and a visitor may take it. Reclaim it on your turn for half its value."
        )
        yield Tip("raid", text, "G28")
    if thief.loan:
        yield _loan(game)
    if thief.withdrawn:
        yield _withdrawn()


def _ways_to_win(game: Position, seat: int) -> Iterator[Tip]:
    thief, count = game.thieves[seat], len(game.city.components)
    missing = len(immortality.missing(game, thief))
    if any(moskva.is_chief(game, game.thieves[each]) for each in game.playing()):
        office = words.numbered(game, game.city.koranov)
        text = tr(
            "There is a Chief! A Chief who lands on {office} and beats Moskva there wins by Murder.", office=office
        )
        yield Tip("chief", text, "G66")
    if any(not immortality.missing(game, game.thieves[each]) for each in game.playing()):
        text = tr(
            "Somebody has all {components} components! Brewing them on square {squares} can win by Power.",
            components=count,
            squares=_cauldrons(game),
        )
        yield Tip("all components", text, "G69")
    if missing < count:
        text = tr(
            "Gather {components} different components to win by Power. "
            "Fate, the Haunted House and the Citadel have them.",
            components=count,
        )
        yield Tip("components", text, "G68")
    if thief.member and territory.colours_held(game, thief):
        text = tr(
            "A whole colour doubles its fees and adds 1 in duels with thieves. With {colours} you are a Chief.",
            colours=moskva.colours_for_chief(game),
        )
        yield Tip("colour", text, "GH6")


def _cauldrons(game: Position) -> str:
    *others, last = [str(each.number) for each in game.city.squares if each.place in ("radiance", "school")] or [""]
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def _round_the_board(game: Position, seat: int) -> Iterator[Tip]:
    text = tr("Moskva, the detective, moves after each round. She raids where she lands, and duels whom she meets.")
    yield Tip("moskva", text, "G25")
    if game.thieves[seat].active:
        text = tr("If you need cash, pledge a territory for half its value. You lose its fees until you buy it back.")
        yield Tip("pledge", text, "G22")


def _among_thieves(game: Position) -> Iterator[Tip]:
    match game.question:
        case duels.DuelThrow():
            text = tr(
                "In a duel each side rolls one die and adds its bonus. The higher wins, and a draw changes nothing."
            )
            yield Tip("duel", text, "G12")
        case visits.Visitor():
            text = tr(
                "A visitor owes you a fee. Or confront them: you give up the fee, but may bargain or force a duel."
            )
            yield Tip("visitor", text, "GH10")
        case deals.Bargain():
            text = tr("Thieves who meet may trade, wager things on a duel, or lend on a territory. Or offer nothing.")
            yield Tip("meeting", text, "GH12")
        case duels.Force():
            text = tr("On your own territory you may force a duel. The two numbers are what you and they add to a die.")
            yield Tip("forced duel", text, "G17")
        case debts.Debt():
            text = tr(
                "You must raise what you owe from your territory or by a loan. A thief who cannot is out of the game."
            )
            yield Tip("debt", text, "GH27")
        case auctions.Auction():
            text = tr(
                "In an auction you raise the bid or drop out for good. The last thief left in buys the territory."
            )
            yield Tip("auction", text, "GH7")
        case money.Sum(opener=opener) if opener is BORROW:
            yield _loan(game)


def _against_moskva(game: Position) -> Iterator[Tip]:
    match game.question:
        case moskva.Encounter():
            if game.moskva == game.city.koranov:
                text = tr(
                    "At her office Moskva beats everybody but a Chief. Selling out another thief sends her after them."
                )
                yield Tip("office", text, "G37")
            text = tr(
                "Duel Moskva, or sell out a rival for her to chase. Do that {limit} times and you are a traitor.",
                limit=fellowship.SELL_OUTS_TO_EXPEL,
            )
            yield Tip("encounter", text, "G38")
        case moskva.Penalty():
            text = tr(
                "Losing to Moskva costs you either some territory or {turns} turns in the Tower.", turns=tower.SENTENCE
            )
            yield Tip("penalty", text, "G34")
        case moskva.SecondForfeit():
            yield _withdrawn()


def _at_a_place(game: Position) -> Iterator[Tip]:
    match game.question:
        case visits.ForSale():
            text = tr("Rivals who land on your territory owe you a fee. Whole colours are the way to win by Murder.")
            yield Tip("territory", text, "G4")
        case places.FateOrNews():
            text = tr("A Fate card is kept: a component for Power, a tool or a curse. News is money, won or lost.")
            yield Tip("fate", text, "G62")
        case places.Lotto():
            text = tr(
                "On the Lotto, rolling {roll} or more wins twice your bet. Less loses it.", roll=places.LOWEST_LOTTO_WIN
            )
            yield Tip("lotto", text, "GH21")
        case places.Temple():
            text = tr(
                "Fines and lost bets gather in the Temple's pool. Take it, or pay into it to be rid of your curses."
            )
            yield Tip("temple", text, "G57")
        case places.School():
            yield Tip("school", tr("The School sells you one thing at each visit. You need not buy anything."), "GH23")
        case immortality.Citadel():
            text = tr("The tooth is one of the components for Power, and only the Citadel sells it.")
            yield Tip("tooth", text, "G68")
        case immortality.Cauldron():
            text = tr(
                "Brew, and {roll} or more on a die wins the game. Less costs the components and {price} for healing.",
                roll=immortality.LOWEST_SUCCESS,
                price=immortality.HEALING,
            )
            yield Tip("brew", text, "G69")
