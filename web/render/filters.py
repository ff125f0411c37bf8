"""The filters, tests and functions that the templates may use."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from operator import itemgetter
from typing import Final

import jinja2

import engine
from engine.bots import bot_title
from engine.layout import Point
from engine.names import name_key
from engine.stored_words import shown_ending, shown_scoring, shown_title
from engine.views import listed, spelt
from web.catalogue import tr_in
from web.live.parts import only, part, parts
from web.render.board import Drawing
from web.render.cover import has_cover
from web.render.devices import button_name, device_name
from web.render.formats import duration, file_size, percent
from web.render.lesson import figure_of, lesson_pictures
from web.render.menu import fingerprint, menu_of
from web.render.score_sheet import blocks_of, stepped_counters, totals_of
from web.table import Json

STEPS_KEPT: Final = 64
_BARE: Final[Json] = {"marks": [], "details": []}


def steps_latest_first(lines: Iterable[Json]) -> list[tuple[int, int, list[Json]]]:
    """Rows for `parts`: each step with its log lines. The keys come round again, so that the parts do not pile up."""
    return [(step % STEPS_KEPT, step, list(group)) for step, group in groupby(lines, itemgetter("step"))][::-1]


def zone_rows(drawing: Drawing, states: Json, placement: Json) -> list[tuple[object, ...]]:
    """Rows for `parts`: each zone with what it shows and what stands in it."""
    return [(zone, drawing, zone, states.get(zone, _BARE), placement.get(zone, {})) for zone in drawing.places]


def having(items: Iterable[Json], key: str) -> list[Json]:
    """The items whose `key` is true, as a list."""
    return [item for item in items if item[key]]


def lacking(items: Iterable[Json], key: str) -> list[Json]:
    return [item for item in items if not item[key]]


def bots_lines(log: Sequence[Json], notice: str) -> list[Json]:
    """What bots have done since a person last played, apart from the step that the notice is telling."""
    lines = list(takewhile(itemgetter("bot"), reversed(log)))
    told = next((line["step"] for line in lines if line["text"].rstrip(".") in notice), None)
    if lines and told == lines[0]["step"]:
        lines = [line for line in lines if line["step"] != told]
    return lines[::-1]


def people_in(numbers: Iterable[int | None], seats: Sequence[Json]) -> list[str]:
    """The names in those seats. A phone that has chosen no seat is somebody's."""
    somebody = tr_in("the bot waits for them", "somebody")
    return [seats[seat]["name"] if seat is not None and seat in range(len(seats)) else somebody for seat in numbers]


def spelt_purse(purse: Json) -> str:
    return spelt(purse["amount"], purse["prefix"], purse["suffix"])


def has_other_worth(panel: Json) -> bool:
    """Its score is not simply what it can spend."""
    return panel["purse"] is not None and spelt_purse(panel["purse"]) != panel["score"]


def all_games() -> dict[str, engine.Game]:
    return {name: engine.get_game(name) for name in engine.game_names()}


def svg_points(outline: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in outline)


def anchor(rule: str) -> str:
    """The id of a rule's number or of a heading, for links to it."""
    return "-".join(re.findall(r"\w+", rule))


def add_filters(templates: jinja2.Environment) -> None:
    templates.filters.update(
        anchor=anchor,
        blocks=blocks_of,
        bot_title=bot_title,
        bots_lines=bots_lines,
        fingerprint=fingerprint,
        having=having,
        lacking=lacking,
        listed=listed,
        menu=menu_of,
        name_key=name_key,
        people_in=people_in,
        percent=percent,
        spelt=spelt_purse,
        stepped=stepped_counters,
        steps_latest_first=steps_latest_first,
        svg_points=svg_points,
        totals=totals_of,
        zone_rows=zone_rows,
    )
    templates.tests.update(of_other_worth=has_other_worth)
    templates.globals.update(
        PASS=engine.PASS,
        ROLL=engine.ROLL,
        SEATS=engine.ALL_SEATS,
        all_games=all_games,
        button_name=button_name,
        device_name=device_name,
        duration=duration,
        figure_of=figure_of,
        file_size=file_size,
        game_named=engine.get_game,
        has_cover=has_cover,
        games_set_aside=engine.games_set_aside,
        lesson_pictures=lesson_pictures,
        only=only,
        part=part,
        parts=parts,
        shown_ending=shown_ending,
        shown_scoring=shown_scoring,
        shown_title=shown_title,
    )
