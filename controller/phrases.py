"""Puts together text that is made before its reader is known. It stays English until somebody calls `translated`."""

import re
from collections.abc import Collection, Sequence

from controller.catalogue import CATALOGUE


def joined(separator: str, texts: Sequence[str]) -> str:
    """Like `separator.join`, but each phrase among the texts can still be translated."""
    places = {f"text{index}": text for index, text in enumerate(texts)}
    pattern = separator.join("{" + name + "}" for name in places)
    return CATALOGUE.tr_later(pattern, **places)


def recognised(text: str, known: Collection[str]) -> str:
    """For English that comes from a file or another program: the `known` phrases in it can be translated again."""
    phrases = {phrase: phrase for phrase in known}
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return joined("", [phrases.get(part, part) for part in re.split(f"({longest_first})", text)])
