"""What a newcomer is told about each thing when it first comes up."""

from collections.abc import Iterator

from engine.harlan_roulette import notation
from engine.harlan_roulette.position import Position
from engine.harlan_roulette.rules import terms
from engine.harlan_roulette.text import tr
from engine.views import Tip


def tips(game: Position) -> Iterator[Tip]:
    if game.phase == terms.DECLARATION:
        yield from _on_a_business(game)
    elif game.phase == terms.CHALLENGE:
        text = tr(
            "In a repo or a turf war each side rolls one die. The higher wins, and the loser is sent off to miss goes."
        )
        yield Tip("challenge", text, "H9")
    elif game.phase == terms.RELEASE:
        text = tr(
            "A lost turf war costs {goes} goes in jail. Pay ${fine} and you play at once.",
            goes=terms.TURF_WAR_SENTENCE,
            fine=terms.FINE,
        )
        yield Tip("fine", text, "H12")
    else:
        yield from _before_a_throw(game)


def _on_a_business(game: Position) -> Iterator[Tip]:
    legal, every = game.legal_actions(), terms.PAYDAY_EVERY
    if notation.REPO in legal:
        text = tr("A repo is a Marshal's dice contest for a Criminal's business. If the Marshal wins, nobody holds it.")
        yield Tip("repo", text, "H10")
    if notation.TURF_WAR in legal:
        text = tr(
            "A turf war is a dice contest to drive a Marshal out. "
            "It takes {crew} crew: you pay ${price} for each that you lack.",
            crew=terms.CREW,
            price=terms.HELPER_PRICE,
        )
        yield Tip("turf war", text, "H11")
    if notation.PROTECTION in legal:
        text = tr(
            "Protect a business with {crew} helpers and it pays you ${income} every {goes} goes. "
            "It also counts ${worth} in your score.",
            crew=terms.CREW,
            income=terms.PROTECTED_INCOME,
            goes=every,
            worth=terms.PROTECTED_WORTH,
        )
        yield Tip("protection", text, "H7")
    if notation.PURCHASE in legal or notation.SAFE_HOUSE in legal:
        text = tr(
            "A bought business pays ${income} every {goes} goes. Its price counts in your score.",
            income=terms.BOUGHT_INCOME,
            goes=every,
        )
        yield Tip("purchase", text, "H8")
    if notation.ROB in legal:
        takes = terms.ROBBERY_TAKE
        text = tr(
            "To rob, roll {needed} or more: you take ${least} to ${most}. Less costs a go in jail.",
            needed=min(takes),
            least=min(takes.values()),
            most=max(takes.values()),
        )
        yield Tip("robbery", text, "H6")
    if notation.RECRUIT in legal:
        text = tr("You need not hire helpers ahead. Any that are missing are hired when you need them.")
        yield Tip("helpers", text, "HH4")


def _before_a_throw(game: Position) -> Iterator[Tip]:
    text = tr(
        "Be the richest after round {round}. Your cash and your businesses both count, and you win alone.",
        round=game.last_round,
    )
    yield Tip("goal", text, "HH14")
    if game.phase != terms.MOVE:
        return
    if game.mover.criminal:
        text = tr("A Criminal who lands on a business may rob it, protect it or buy it, or fight a Marshal for it.")
        yield Tip("criminal", text, "H6")
    else:
        text = tr(
            "A Marshal who lands on a business may protect it, buy it as a safe house, or take it from a Criminal."
        )
        yield Tip("marshal", text, "H7")
    if game.mover.wage:
        text = tr("Whoever is alone against two gets ${wage} from the bank at every go.", wage=game.mover.wage)
        yield Tip("wage", text, "HH1")
    if game.holdings:
        text = tr("There is no rent here. The bank pays for each business, and the table collects it for you.")
        yield Tip("payday", text, "HH7")
    if game.round == game.last_round:
        yield Tip("last round", tr("This is the last round. Helpers in hand count for nothing at the end."), "HH14")
