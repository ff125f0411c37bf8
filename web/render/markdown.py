"""A game's rules as HTML. Any HTML in them stays text."""

import re
from functools import lru_cache
from typing import Any, Final

import mistune
from markupsafe import Markup

from web.render.filters import anchor

_RULE_NUMBER: Final = re.compile(r"[A-Z]{1,3}\d{1,3}")


class _RulesRenderer(mistune.HTMLRenderer):
    def strong(self, text: str) -> str:
        """A rule's number, as in `**H6**`, is where a choice's help links to."""
        return f'<strong id="{text}">{text}</strong>' if _RULE_NUMBER.fullmatch(text) else super().strong(text)

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        return super().heading(text, level, id=anchor(Markup(text).striptags()))

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """Only its words are kept, since a table may have no way out to the internet."""
        return text

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return text


@lru_cache(maxsize=64)
def to_html(markdown: str) -> Markup:
    html = str(mistune.create_markdown(renderer=_RulesRenderer(escape=True), plugins=["table"])(markdown))
    # The content security policy forbids inline styles, which is how a column's alignment is written.
    html = re.sub(r'<(t[hd]) style="text-align:\w+">', r"<\1>", html)
    return Markup(
        html.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")
    )
