"""Translates the sentences of the displays, the menus and the table's refusals. See docs/languages.md."""

from engine.language import Catalogue

CATALOGUE = Catalogue("controller")
tr, tr_n, tr_in, tr_later = CATALOGUE.tr, CATALOGUE.tr_n, CATALOGUE.tr_in, CATALOGUE.tr_later
