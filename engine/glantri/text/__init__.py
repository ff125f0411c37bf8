"""What the game says: its log, prompts, labels, panels and refusals. Nothing here changes the game."""

from engine.language import Catalogue

CATALOGUE = Catalogue("engine.glantri")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
tr_data, tr_open = CATALOGUE.tr_data, CATALOGUE.tr_open


def _(sentence: str) -> str:
    """Puts a constant into the catalogue and leaves it as it is. Whoever shows it translates it and fills it in."""
    return sentence
