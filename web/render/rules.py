"""A game's rules as players read them on a phone, with pictures and a list of contents."""

import re
from dataclasses import dataclass
from typing import Final

from markupsafe import Markup

import engine
from engine.language import ENGLISH, speaking
from engine.lesson import Controls, Picture, teach
from web.language import cached_by_language
from web.table import Json

_TITLE: Final = re.compile(r"\A\s*# .*")
_PASSAGE: Final = re.compile(r"^<!-- if (\w+) -->$(.*?)^<!-- end -->$", re.DOTALL | re.MULTILINE)
_PICTURE: Final = re.compile(r"^<!-- picture: (.+) -->$", re.MULTILINE)
_RULINGS: Final = re.compile(r"^<!-- rulings: ([A-Z]+) -->$", re.MULTILINE)
_HEADING_TAG: Final = re.compile(r'<h\d id="[^"]*">')
_HEADING: Final = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>')


@dataclass(frozen=True)
class RulesPage:
    passages: list[tuple[Markup, Picture | None]]
    """Each stretch of text, with the picture that follows it."""
    contents: list[tuple[str, str]]
    """Each heading's id and words."""
    has_rulings: bool


def rules_page(game: engine.Game, has: object) -> RulesPage:
    markdown = _markdown(game, has)
    with speaking(ENGLISH):
        english = _markdown(game, has)
    rulings = _RULINGS.findall(markdown)
    texts = [_with_rulings_marked(html, rulings) for html in _with_ids_of(_texts(english), _texts(markdown))]
    pictures = [_pictures(game).get(name) for name in _PICTURE.findall(markdown)]
    contents = [(name, Markup(words).striptags()) for name, words in _HEADING.findall("".join(texts))]
    return RulesPage(list(zip(texts, [*pictures, None], strict=True)), contents, bool(rulings))


def _markdown(game: engine.Game, has: object) -> str:
    return _TITLE.sub("", _for_this_table(game.rules_for_players(), has))


def _for_this_table(markdown: str, has: object) -> str:
    """Leaves out what stands between `<!-- if pads -->` and `<!-- end -->` on a table with no pads, and so on."""
    return _PASSAGE.sub(lambda passage: passage[2] if getattr(has, passage[1], True) else "", markdown)


def _texts(markdown: str) -> list[str]:
    """The HTML between the pictures. Splitting gives text and pictures' names by turns, and ends with text."""
    # The Markdown library is slow to import and only this page needs it, so the table starts without it.
    from web.render.markdown import to_html

    return [str(to_html(text)) for text in _PICTURE.split(_RULINGS.sub("", markdown))[::2]]


def _with_ids_of(english: list[str], texts: list[str]) -> list[str]:
    """Headings keep their English ids, since a link from a page in the table's language may open in the phone's."""
    tags = iter(_HEADING_TAG.findall("".join(english)))
    return [_HEADING_TAG.sub(lambda tag: next(tags, tag[0]), text) for text in texts]


def _pictures_by_title(game: engine.Game) -> dict[str, Picture]:
    """The lesson's pictures, by the English titles of their pages, which is how `rules.md` names them."""
    setup = game.set_up(game.players[0])
    with speaking(ENGLISH):
        titles = [page.title for page in teach(setup, Controls())]
    return {title: page.picture for title, page in zip(titles, teach(setup, Controls()), strict=True)}


_pictures: Final = cached_by_language(_pictures_by_title, maxsize=None)


def _with_rulings_marked(html: str, prefixes: list[str]) -> Markup:
    for prefix in prefixes:
        html = re.sub(rf'<strong (id="{prefix}\d+")>', r'<strong \1 class="ruling">', html)
    return Markup(html)


def changed_options(game: engine.Game, players: int, chosen: Json) -> list[tuple[str, object]]:
    """The label and the choice of each option that is not as the rules have it."""
    changed = []
    for option in game.options(players):
        value = chosen.get(option.name, option.default)
        if value != option.default:
            changed.append((option.label, next((label for each, label in option.choices if each == value), value)))
    return changed
