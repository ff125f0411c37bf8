"""Translates the sentences that all games share. See docs/languages.md."""

from engine.language import Catalogue

CATALOGUE = Catalogue("engine")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
