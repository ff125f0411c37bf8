"""Choosing the table's language. It must work for somebody who cannot read the present one."""

from functools import partial

from controller.catalogue import tr
from controller.console.menu import Item, pick
from controller.intents import SetPreferences
from engine.language import LANGUAGES, current_language, speaking


def language_item() -> Item:
    """Its label has the word in every language, and its menu has each language by its own name."""
    words = []
    for code in LANGUAGES:
        with speaking(code):
            words.append(tr("Language"))
    label = "/".join(dict.fromkeys(words))
    return Item(label, partial(pick, label, list(LANGUAGES.items()), current_language(), _speak))


def _speak(code: str) -> SetPreferences:
    return SetPreferences({"language": code})
