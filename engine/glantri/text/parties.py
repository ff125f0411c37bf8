"""What to call whoever pays, is paid or duels: a thief, Moskva, the treasury or the pool.

In many languages the words for the last two change with their place in the sentence.
"""

from collections.abc import Sequence

from engine.glantri.position.holdings import MOSKVA, POOL, TREASURY
from engine.glantri.text import tr, tr_in


def name(names: Sequence[str], party: int) -> str:
    if party == TREASURY:
        return tr_in("alone, or in a list", "the treasury")
    if party == POOL:
        return tr_in("alone, or in a list", "the pool")
    return tr("Moskva") if party == MOSKVA else names[party]


def as_subject(names: Sequence[str], party: int) -> str:
    if party == TREASURY:
        return tr_in("the subject that starts a sentence", "The treasury")
    if party == POOL:
        return tr_in("the subject that starts a sentence", "The pool")
    return name(names, party)


def as_payee(names: Sequence[str], party: int) -> str:
    if party == TREASURY:
        return tr_in("after “pays to”", "the treasury")
    if party == POOL:
        return tr_in("after “pays to”", "the pool")
    return name(names, party)
