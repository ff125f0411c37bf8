"""How many of the main display's screens fit one page, over bot games on `starter`, in each language.

python -m tests.benchmarks.one_page [LANGUAGE...] also lists the commonest of those that do not.
"""

import sys
import tempfile
from collections import Counter
from itertools import product

import engine
from engine.language import LANGUAGES
from tests.benchmarks.report import Row, show
from tests.support.screen_tour import LONG_NAMES, in_language, tour
from tests.support.table import Table

TARGET = 0.95
SEEDS = (1, 2)
MOST_STEPS = 1500


def screens(name, names, language):
    game = engine.get_game(name)
    for players in (max(2, game.players[0]), game.players[-1]):
        for seed in SEEDS:
            with tempfile.TemporaryDirectory() as folder:
                table = Table(folder, seed=seed)
                with in_language(table, language):
                    yield from tour(table, name, players, names, seed, MOST_STEPS)
                table.close()


def rows(misfits=None, languages=LANGUAGES):
    found = []
    for language, name in product(languages, engine.game_names()):
        for names, which in (((), ""), (LONG_NAMES, ", with long names")):
            seen = fitting = 0
            for screen in screens(name, names, language):
                seen, fitting = seen + 1, fitting + screen.fits
                if misfits is not None and not screen.fits:
                    text = screen.page.cut[0] if screen.page.cut else screen.page.frame().text
                    misfits[f"{name}, {language}", screen.kind, text] += 1
            measured = f"{fitting / seen:.1%} of {seen:,}"
            what = f"{name}, {language}: screens that fit one page, uncut{which}"
            found.append(Row(what, measured, "", f"≥ {TARGET:.0%}", fitting / seen >= TARGET))
    return found


if __name__ == "__main__":
    misfits = Counter()
    status = show(rows(misfits, sys.argv[1:] or LANGUAGES))
    for (game, kind, text), count in misfits.most_common(60):
        print(f"{count:5} {game}, {kind}: {text}")
    sys.exit(status)
