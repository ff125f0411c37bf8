"""Translates the sentences of the printables and the profiles. See docs/languages.md."""

from engine.language import Catalogue

CATALOGUE = Catalogue("hardware")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
