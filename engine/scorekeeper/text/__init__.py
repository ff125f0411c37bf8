"""What the game says: its log, prompts, labels, panels and refusals. Nothing here changes the game."""

from engine.language import Catalogue

CATALOGUE = Catalogue("engine.scorekeeper")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
tr_open = CATALOGUE.tr_open
