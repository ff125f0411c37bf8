"""One picture of every kind of screen in every game: for two players, then for the most, with long names and sums."""

import tempfile

from PIL import Image, ImageDraw

import engine
from controller.outputs.drawing.font import BOLD
from controller.outputs.drawing.frame import HEIGHT, WIDTH, Text
from engine.language import ENGLISH
from tests.support.screen_tour import LONG_NAMES, in_language, tour
from tests.support.table import Table

COLUMNS = 6
GAP = 6
CELL = (WIDTH + GAP, HEIGHT + GAP + 10)
MOST_STEPS = 900
GROUND = 70


def one_of_each_kind(name, players, language, **how):
    """The last of each, since a game's late screens are its fullest."""
    with tempfile.TemporaryDirectory() as folder:
        table = Table(folder)
        with in_language(table, language):
            found = {screen.kind: screen for screen in tour(table, name, players, steps=MOST_STEPS, extras=True, **how)}
        table.close()
    return list(found.values())


def strip(title, screens):
    rows = -(-len(screens) // COLUMNS)
    image = Image.new("L", (COLUMNS * CELL[0] + GAP, 20 + rows * CELL[1]), GROUND)
    Text(GAP, 6, title, face=BOLD).paint(image)
    for index, screen in enumerate(screens):
        x, y = GAP + index % COLUMNS * CELL[0], 20 + index // COLUMNS * CELL[1]
        Text(x, y, screen.kind).paint(image)
        ImageDraw.Draw(image).rectangle((x - 1, y + 9, x + WIDTH, y + 10 + HEIGHT), fill=0)
        image.paste(screen.page.frame().draw(), (x, y + 10))
    return image


def contact_sheet(games=None, language=ENGLISH):
    strips = []
    for name in games or engine.game_names():
        game = engine.get_game(name)
        most = game.players[-1]
        strips.append(strip(f"{game.title}, 2 players", one_of_each_kind(name, 2, language)))
        crowded = one_of_each_kind(name, most, language, names=LONG_NAMES, rich=True)
        strips.append(strip(f"{game.title}, {most} players, long names and large sums", crowded))
    sheet, top = Image.new("L", (strips[0].width, sum(each.height for each in strips))), 0
    for each in strips:
        sheet.paste(each, (0, top))
        top += each.height
    return sheet.resize((sheet.width * 2, sheet.height * 2), Image.Resampling.NEAREST)
