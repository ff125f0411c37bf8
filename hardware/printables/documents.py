"""The files to print for a game and for a table, each as its HTML."""

from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from engine import Game
from engine.game import Setup
from engine.language import ENGLISH, current_language, speaking, translated
from engine.layout import Layout
from engine.lesson import Page, teach
from hardware.build_sheet import SheetTable, parts_table, power_table
from hardware.catalogue import tr, tr_later
from hardware.markup import el
from hardware.printables.aid import aid
from hardware.printables.board import face
from hardware.printables.board_sheets import compact_scale, framed, glued, one_sheet
from hardware.printables.console_net import console_look, net_sheets
from hardware.printables.cutouts import console_cover, cutouts
from hardware.printables.hub_places import hub_outlines
from hardware.printables.look import Look
from hardware.printables.mounts import template, template_box
from hardware.printables.paper import Paper, document, size_in_words, tiled
from hardware.printables.pieces import piece_sheets
from hardware.profile import Profile
from hardware.wiring import circuits
from hardware.wiring_picture import picture

_GLUING = tr_later(
    "Cut out the sheets, and glue each over the tabs of those before it. Its small key shows where it goes."
)
_MOUNTING = tr_later(
    "Cut each sheet along its dashes, and glue it over the sheets above it and to its left so that the crosses join. "
    "Glue the whole to the base, lay each module on its outline, and cover them with the board. "
    "The green outlines are for the circuit boards, and their blocks."
)
_TAGGING = tr_later("Use thin card, and no foil. Then name the tags: open Tags on a phone, or run pitboss enroll.")


def kinds_for(layout: Layout, profile: Profile, poster: bool) -> list[str]:
    """Which files a game has. A table with no devices has no use for the pads' template, or for cards to tap."""
    kinds = ["board", "compact", "pads", "poster"] if layout.zones else []
    kinds += ["pieces", "cards", "aid"]
    left_out = [] if profile.has.devices else ["pads", "cards"]
    if not poster:
        left_out.append("poster")
    return [kind for kind in kinds if kind not in left_out]


def kinds_needed(layout: Layout, profile: Profile) -> list[str]:
    """The few files that it takes to play the game on this table."""
    kinds = []
    if layout.zones:
        lies_over_pads = any(zone.id in profile.pad_names for zone in layout.zones)
        kinds.append("board" if lies_over_pads else "compact")
    if layout.zones or profile.has.console_pad:
        kinds.append("pieces")
    return [*kinds, "aid"]


def lesson_to_print(setup: Setup, profile: Profile) -> Sequence[Page]:
    """The aid of a preset is about the players' own game, so it has no lesson."""
    return () if setup.game.boards_are_games else teach(setup, profile.controls(setup.board.layout))


def game_documents(
    game: Game,
    layout: Layout,
    profile: Profile,
    paper: Paper,
    url: str,
    low_ink: bool = False,
    poster: bool = False,
    lesson: Sequence[Page] = (),
) -> dict[str, str]:
    """With `poster`, the board also comes on one sheet, for a print shop."""
    kinds = kinds_for(layout, profile, poster)
    return {kind: game_document(kind, game, layout, profile, paper, url, low_ink, lesson) for kind in kinds}


def game_document(
    kind: str,
    game: Game,
    layout: Layout,
    profile: Profile,
    paper: Paper,
    url: str,
    low_ink: bool = False,
    lesson: Sequence[Page] = (),
) -> str:
    game = replace(game, title=translated(game.title), summary=translated(game.summary))
    look, title = Look(layout, low_ink, tagged=profile.has.pads), game.title
    match kind:
        case "board":
            return _board(game, layout, paper, look)
        case "compact":
            return _compact_board(game, layout, paper, look)
        case "poster":
            return _poster(game, layout, look)
        case "pads":
            pads = tr("{game}: pads, seen from above", game=title)
            outlines = [*template(layout, profile), *hub_outlines(layout, profile)]
            return document(pads, translated(_MOUNTING), paper, tiled(pads, paper, template_box(layout), outlines))
        case "pieces":
            advice = translated(_TAGGING) if look.tagged else tr("Use thin card.")
            return document(tr("{game}: pieces", game=title), advice, paper, piece_sheets(layout, title, paper, look))
        case "cards":
            sheets = cutouts(layout, title, paper, look)
            return document(tr("{game}: cards and labels", game=title), translated(_TAGGING), paper, sheets)
        case "aid":
            page = aid(layout, game, lesson, url, profile.has, look)
            return document(tr("{game}: player aid", game=title), "", paper, page)
    raise ValueError(f"A game has no file of the kind {kind!r}")


def _board(game: Game, layout: Layout, paper: Paper, look: Look) -> str:
    title, whole = tr("{game}: board", game=game.title), framed(layout)
    size = tr("With its border, the board is {size}.", size=size_in_words(whole.width, whole.height))
    sheets = glued(title, layout, paper, face(layout, game.title, game.summary, look))
    return document(title, f"{size} {translated(_GLUING)}", paper, sheets)


def _compact_board(game: Game, layout: Layout, paper: Paper, look: Look) -> str:
    title = tr("{game}: compact board", game=game.title)
    whole, scale = framed(layout), compact_scale(layout, paper)
    size = tr("It is {size}.", size=size_in_words(round(whole.width * scale), round(whole.height * scale)))
    sheets = glued(title, layout, paper, face(layout, game.title, game.summary, look, sensed=False), scale)
    return document(title, f"{size} {translated(_GLUING)}", paper, sheets)


def _poster(game: Game, layout: Layout, look: Look) -> str:
    title = tr("{game}: board", game=game.title)
    paper, sheet = one_sheet(title, layout, face(layout, game.title, game.summary, look), look.dark)
    advice = tr("Save it as a PDF, with Chromium or Chrome, and take that to a print shop.")
    return document(title, advice, paper, sheet)


def console_document(paper: Paper, low_ink: bool = False) -> str:
    advice = tr(
        "The steps are printed on the floor of the box. The same lid can be glued onto the printed plastic one."
    )
    return document(tr("Console"), advice, paper, net_sheets(paper, console_look(low_ink)))


def wiring_document(profile: Profile, paper: Paper) -> str:
    """It is part of the manual, and so in English. Only the labels at its end, which players read, are translated."""
    labels = list(console_cover(profile, paper))
    for sheet in labels:
        sheet.set("lang", current_language())
    with speaking(ENGLISH):
        return _wiring(profile, paper, labels)


def _wiring(profile: Profile, paper: Paper, labels: list[Element]) -> str:
    title = f"Wiring: {profile.name}"
    lists = (
        el("section", el("h1", title), _table(parts_table(profile)), class_="lists"),
        el("section", _table(power_table(profile)), class_="lists"),
    )
    pictures = (el("section", picture(circuit, profile.name), class_="sheet picture") for circuit in circuits(profile))
    advice = "Tick off each wire as you go, with the power off."
    return document(title, advice, paper, lists, pictures, labels)


def _table(table: SheetTable) -> list[Element]:
    head = el("tr", (el("th", cell) for cell in table.head))
    rows = (el("tr", (el("td", cell) for cell in row)) for row in table.rows)
    return [el("h2", table.title), el("p", table.note), el("table", head, rows)]
