"""What the table shows of each business and each player."""

from collections.abc import Mapping

from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr, tr_in
from engine.views import Panel, Purse, ZoneState, spelt


def zones(game: Position) -> Mapping[str, ZoneState]:
    zones = {}
    for square, holding in sorted(game.holdings.items()):
        mark, held = _how_held(game, square)
        details = (held, _next_pay(game, square))
        zones[str(square)] = ZoneState(holding.seat, "full" if holding.bought else "part", (mark,), details)
    return zones


def _how_held(game: Position, square: int) -> tuple[str, str]:
    """The mark on a business, and a sentence about its holder."""
    holding = game.holdings[square]
    name, criminal = game.names[holding.seat], game.players[holding.seat].criminal
    if holding.bought and criminal:
        return tr("Bought"), tr("{name} owns it.", name=name)
    if holding.bought:
        return tr("Safe house"), tr("{name} keeps it as a safe house.", name=name)
    if criminal:
        return tr("Protected"), tr("{name} protects it with {crew} crew.", name=name, crew=terms.CREW)
    return tr("Protected"), tr("{name} protects it with {crew} deputies.", name=name, crew=terms.CREW)


def _payday_to_come(game: Position, square: int) -> int | None:
    due = game.next_payday(square)
    return None if game.actor is None or due > game.last_round else due


def _next_pay(game: Position, square: int) -> str:
    if due := _payday_to_come(game, square):
        return tr("It pays ${income} in round {round}.", income=game.holdings[square].income, round=due)
    return tr("It has no payday left.")


def _in_a_list(game: Position, square: int) -> str:
    place, income = game.place(square), game.holdings[square].income
    if due := _payday_to_come(game, square):
        return tr(
            "{place} ({square}) pays ${income} in round {round}", place=place, square=square, income=income, round=due
        )
    return tr("{place} ({square}) has no payday left", place=place, square=square)


def panel(game: Position, seat: int) -> Panel:
    player, held = game.players[seat], game.held_by(seat)
    bought = [square for square in held if game.holdings[square].bought]
    protected = [square for square in held if square not in bought]
    parts = (
        (tr_in("several businesses", "Bought") if player.criminal else tr("Safe houses"), bought),
        (tr_in("several businesses", "Protected"), protected),
    )
    cash, income = tr("Cash"), sum(game.holdings[square].income for square in held)
    facts = [
        (cash, spelt(player.cash, "$")),
        # Translators: the label of the square that a pawn is on.
        (tr("At"), tr("Out") if player.out else f"{player.square}, {game.place(player.square)}"),
        (tr("Crew") if player.criminal else tr("Deputies"), str(player.helpers)),
        (tr("Income"), tr("${income} in five goes", income=income)),
    ]
    if player.sentence and game.actor is not None:
        facts.insert(1, (tr("Goes to miss"), str(player.sentence)))
    return Panel(
        score=spelt(game.scores()[seat], "$"),
        role=tr("Criminal") if player.criminal else tr("Marshal"),
        breakdown=((cash, player.cash), *((title, sum(map(game.worth, squares))) for title, squares in parts)),
        facts=tuple(facts),
        lists=tuple(
            (title, tuple(_in_a_list(game, square) for square in squares)) for title, squares in parts if squares
        ),
        out=player.out,
        purse=Purse(cash, player.cash, "$"),
    )
