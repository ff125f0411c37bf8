"""What the TV shows of a state, and where."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Final, NamedTuple

import segno
from jinja2 import Environment
from markupsafe import Markup

from web.catalogue import tr
from web.language import cached_by_language
from web.render.board import WIDTH, Drawing, Token
from web.render.chart import MOST_POINTS, chart_of
from web.render.formats import duration
from web.render.tv_cards import cards
from web.render.tv_sheet import reveal_of, sheet_for_tv
from web.table import Json, Table

LEAST_RADIUS: Final = 13
"""Of a piece, in the board's units. Any smaller, and its letter could not be read from a sofa."""
STAGE_SIDE: Final = 440
"""A ring with a middle this large has room in it for the dice, the question and the menu."""
MENU_ROWS: Final = 5


class TvDrawing(Drawing):
    def tokens(self, placement: Mapping[str, Mapping[str, int]]) -> list[Token]:
        """Pieces in a crowd overlap, where on a phone they would shrink."""
        return [replace(token, radius=max(token.radius, LEAST_RADIUS)) for token in super().tokens(placement)]

    @property
    def arrangement(self) -> str:
        """Whether the question is shown inside the board or beside it, or there is no board."""
        if not self.layout.zones:
            return "bare"
        if self.hollow and self.hollow.width >= STAGE_SIDE and self.height == WIDTH:
            return "inside"
        return "beside"


class Notice(NamedTuple):
    text: str
    kind: str = ""


def notice_of(state: Json, question: str) -> Notice | None:
    """What to say under the question, unless the log says it already."""
    if state["menu"] and state["menu"].get("text", question) != question:
        return Notice(state["menu"]["text"], "explaining")
    if state["showing"]:
        return Notice(state["showing"]["text"], "showing")
    if landing := state["landing"]:
        seconds = "" if landing["seconds"] is None else duration(landing["seconds"])
        return Notice(" · ".join(filter(None, (landing["text"], landing["question"], seconds))), "landing")
    if state["refused"]:
        return Notice(state["notice"], "refused")
    if state["timeout"] is not None:
        return Notice(tr("The table answers in {seconds} s", seconds=state["timeout"]))
    in_log = any(state["notice"].rstrip(".").endswith(line["text"].rstrip(".")) for line in state["log"][-3:])
    return None if in_log or state["notice"] in ("", question) else Notice(state["notice"])


def menu_rows(menu: Json, most: int) -> range:
    """The items to show: those round the one that the buttons are on."""
    first = max(0, min(menu["index"] - most // 2, len(menu["items"]) - most))
    return range(first, min(first + most, len(menu["items"])))


def _room_for_menu(scene: str, notice: Notice | None, guidance: bool) -> int:
    if notice and notice.kind == "explaining":
        return MENU_ROWS - (3 if scene == "beside" else 2)
    if scene == "result" or (scene == "beside" and notice):
        return MENU_ROWS - 2
    if scene in ("inside", "bare") and (notice or guidance):
        return MENU_ROWS - 1
    return MENU_ROWS


@lru_cache(maxsize=1)
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def renderer(templates: Environment, table: Table) -> Callable[[Json], str]:
    """Returns the function that draws a state."""
    drawing_of = cached_by_language(lambda game_id: TvDrawing(table.layout(game_id)), maxsize=1)

    chart_at = lru_cache(maxsize=1)(lambda game_id, version: chart_of(table.past.samples(game_id, MOST_POINTS)))

    def render(state: Json) -> str:
        drawing = drawing_of(state["game_id"]) if state["view"] else None
        scene, question, arrangement, sheet = "lobby", tr("The table is open"), "", None
        if drawing:
            over, arrangement = state["view"]["actor"] is None, drawing.arrangement
            if "score_pad" in state["view"] and (over or arrangement == "bare"):
                arrangement, sheet = "scoring", sheet_for_tv(state["view"])
            scene, question = "result" if over else arrangement, state["prompt"]
        if state["setup"]:
            question = state["setup"]["text"]
        if state["enrolling"]:
            question = tr("Tap on the console pad: {piece}", piece=state["enrolling"]["label"])
        notice = notice_of(state, question)
        # Where people keep the score themselves, the buttons' menu is only for whoever is entering it.
        keeps_score = drawing is not None and "score_pad" in state["view"]
        is_showing = notice is not None and notice.kind == "showing" and scene != "result"
        menu = None if keeps_score or is_showing else state["menu"]
        # The set-up asks for each piece in its turn, and an explanation needs the room.
        guidance = [] if state["setup"] or (notice and notice.kind == "explaining") else state["guidance"]
        return templates.get_template("tv/live.html").render(
            state=state,
            view=state["view"],
            drawing=drawing,
            scene=scene,
            question=question,
            notice=notice,
            menu=menu,
            guidance=guidance,
            rows=menu and menu_rows(menu, _room_for_menu(scene, notice, bool(guidance))),
            cards=drawing and list(cards(state, drawing.layout, arrangement)),
            sheet=sheet,
            reveal=sheet and reveal_of(state["view"]),
            chart=chart_at(state["game_id"], state["version"])
            if scene == "result" and (not sheet or sheet.charted)
            else None,
            qr_code=qr_code,
        )

    return render
