"""All that a person can read or hear on a page."""

import json
from html.parser import HTMLParser

SPOKEN = (
    *("alt", "title", "placeholder", "label", "aria-label", "aria-description", "aria-valuetext"),
    *("data-ask", "data-detail", "data-yes"),
)
"""Attributes that are shown or read aloud. The scripts put the last three into a dialog."""


class _Reader(HTMLParser):
    def __init__(self, attributes):
        super().__init__()
        self.lines, self._attributes, self._inside = [], attributes, None

    def handle_starttag(self, tag, attrs):
        if tag in ("script", "style"):
            self._inside = dict(attrs).get("class") or tag
        self.lines += [value for name, value in attrs if name in self._attributes and value]

    def handle_endtag(self, tag):
        self._inside = None

    def handle_data(self, data):
        if self._inside == "sentences":
            for sentence in json.loads(data).values():
                forms = sentence.values() if isinstance(sentence, dict) else [sentence]
                self.lines += [form.format_map(_Blanks()) for form in forms]
        elif self._inside is None and data.strip():
            self.lines.append(data.strip())


class _Blanks(dict):
    def __missing__(self, place):
        return "…"


def page_text(html, also=()):
    """The text, the spoken attributes and the scripts' sentences, a line each. `also` names further attributes."""
    reader = _Reader((*SPOKEN, *also))
    reader.feed(html)
    reader.close()
    return "\n".join(reader.lines)
