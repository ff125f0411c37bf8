"""What the table shows of each square and each thief."""

from engine.glantri.board.city import squares_in
from engine.glantri.position import Position
from engine.glantri.position.holdings import Deed, Loan, Thief
from engine.glantri.rules import endings, fellowship, hands, immortality, moskva, territory
from engine.glantri.text import cards, goal, tr, tr_in, tr_n, words
from engine.language import number
from engine.views import Panel, Purse, ZoneState


def zones(game: Position) -> dict[str, ZoneState]:
    found = {}
    for square, deed in zip(game.city.squares, game.deeds, strict=True):
        if deed:
            found[str(square.number)] = _territory(game, square.number, deed)
        elif square.place == "temple" and game.pool:
            mark, detail = tr("Pool {amount}", amount=game.pool), tr("The pool holds {amount}", amount=game.pool)
            found[str(square.number)] = ZoneState(marks=(mark,), details=(detail,))
        elif square.place == "fate":
            left = sum(game.decks["fate"])
            detail = tr_n("Fate has {count} card left", "Fate has {count} cards left", left)
            found[str(square.number)] = ZoneState(details=(detail,))
        elif square.place == "school":
            wares = (f"{card.label}, {number(card.price)}: {cards.meaning(card)}" for card in game.city.catalogue)
            found[str(square.number)] = ZoneState(details=tuple(wares))
    return found


def _territory(game: Position, index: int, deed: Deed) -> ZoneState:
    square, fee = game.city.squares[index], territory.fee_at(game, index, deed)
    owner = game.names[deed.owner]
    if deed.status == "active":
        marks = (tr("Fee ×2"),) if fee > square.fee else ()
        return ZoneState(deed.owner, "full", marks, (tr("{owner}'s. The fee is {fee}", owner=owner, fee=fee),))
    if deed.status == "pledged":
        mark = tr("Pledged")
        way_back = tr("The holder takes the fee of {fee}. Buying it back costs {price}", fee=fee, price=square.buy_back)
    elif deed.status == "seized":
        mark = tr("Seized")
        way_back = tr("The fee of {fee} goes to the treasury. Repaying the loan restores it", fee=fee)
    else:
        mark = tr("Raided")
        way_back = tr("No fee. Reclaiming or taking it costs {price}", price=square.half)
    whose = tr("{owner}'s, {status}", owner=owner, status=words.status(game, deed))
    withdrawn = tr("It is withdrawn: it earns its owner nothing, and counts for half its value")
    return ZoneState(deed.owner, "lost" if deed.status == "raided" else "part", (mark,), (whose, way_back, withdrawn))


def panel(game: Position, seat: int) -> Panel:
    thief = game.thieves[seat]
    if thief.out:
        return Panel("0", tr_in("of the game", "Out"), out=True, purse=Purse(tr("Cash"), 0))
    cash, *others = endings.worth_parts(game, thief)
    names = (tr("Active territory"), tr("Withdrawn territory"), tr("Loan"))
    breakdown = ((tr("Cash"), cash), *((name, part) for name, part in zip(names, others, strict=True) if part))
    colours, needed = territory.colours_held(game, thief), moskva.colours_for_chief(game)
    components = len(game.city.components)
    gathered = components - len(immortality.missing(game, thief))
    fund = endings.campaign_fund(game, thief) / game.greed_at
    return Panel(
        number(cash + sum(others)),
        _role(game, thief),
        breakdown,
        (
            (tr("Cash"), number(thief.cash)),
            (tr("Debt"), number(endings.debts(game, thief))),
            (tr("Duel"), cards.signed(colours + hands.duel_bonus(thief))),
            (tr("Colours"), tr("{held} of {needed}", held=colours, needed=needed)),
            (tr("Components"), tr("{held} of {needed}", held=gathered, needed=components)),
            (tr("Sell-outs"), str(thief.sell_outs)),
        ),
        tuple((title, tuple(items)) for title, items in _lists(game, seat) if items),
        (
            (tr("Murder"), min(1.0, colours / needed) if thief.member else 0.0),
            (tr("Power"), gathered / components),
            (tr("Greed"), min(1.0, max(0.0, fund))),
        ),
        purse=Purse(tr("Cash"), thief.cash),
        nearest=goal.nearest_way(game, thief),
    )


def _role(game: Position, thief: Thief) -> str:
    if moskva.is_chief(game, thief):
        parts = [tr("Chief")]
    elif thief.member:
        parts = [tr("Member")]
    else:
        parts = [tr("Traitor")]
    if thief.jail:
        parts.append(tr("in the Tower"))
    if thief.injury:
        parts.append(tr("injured"))
    return ", ".join(parts)


def _lists(game: Position, seat: int) -> list[tuple[str, list[str]]]:
    thief = game.thieves[seat]
    owned = [words.place(game, square) for square in squares_in(thief.active)]
    for square, deed in territory.deeds_in(game, thief.withdrawn):
        owned.append(f"{words.place(game, square)}, {words.status(game, deed)}")
    held = [
        tr("{place}, from {owner}", place=words.place(game, square), owner=game.names[deed.owner])
        for square, deed in enumerate(game.deeds)
        if deed and deed.status == "pledged" and deed.holder == seat
    ]
    return [
        (tr_in("all that a thief owns", "Territory"), owned),
        (tr("Pledges held"), held),
        (tr("Cards"), [f"{card.label}: {cards.meaning(card, left)}" for card, left in thief.cards]),
        (tr("Debts"), _debts(thief)),
    ]


def _debts(thief: Thief) -> list[str]:
    owing = []
    if not thief.member:
        owing.append(tr("Toll of {toll} at each pass", toll=fellowship.toll(thief)))
    if thief.loan:
        owing.append(_loan(thief.loan))
    if thief.injury:
        due = tr_n(
            "Healing of {price}, due in {count} turn",
            "Healing of {price}, due in {count} turns",
            thief.injury,
            price=immortality.HEALING,
        )
        owing.append(due)
    return owing


def _loan(loan: Loan) -> str:
    limit = fellowship.FIRST_SEIZURE
    if loan.passes >= limit:
        return tr("Loan of {amount}: overdue", amount=loan.balance)
    return tr("Loan of {amount}: {passes} of {limit} passes", amount=loan.balance, passes=loan.passes, limit=limit)
