"""What the game says: its log, prompts, labels, panels and refusals. Nothing here changes the game."""

from engine.language import Catalogue

CATALOGUE = Catalogue("engine.glantri")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
tr_data, tr_open = CATALOGUE.tr_data, CATALOGUE.tr_open


def to_translate(sentence: str) -> str:
    """Puts a sentence of the log into the catalogue, and returns it as it is.

    Neither the language nor the places are known until the line is told, when `Message.worded` translates it.
    `tr_open` would need the language now, and `tr_later` the places.
    """
    return sentence
