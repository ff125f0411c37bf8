"""Cuts a game's `rules.md` into passages, which are translated one at a time.

A passage is a heading, a paragraph, an item of a list or a row of a table. So a rule that has changed since it was
translated is shown in English, and the rest of the page is not.
"""

import re
from collections.abc import Callable
from typing import Final

_FOR_THE_MANUAL: Final = re.compile(r"^<!-- if manual -->$.*?^<!-- end -->$", re.DOTALL | re.MULTILINE)
_MARK: Final = re.compile(r" *(#+ |[-*] |\d+\. |)(.*)")
"""What makes a line a heading or an item, and then the line's words."""
_HAS_NO_WORDS: Final = re.compile(r"<!--.*-->|[-|: ]*")


def for_players(markdown: str) -> str:
    """The page without what stands between `<!-- if manual -->` and `<!-- end -->`, such as notation."""
    return _FOR_THE_MANUAL.sub("", markdown)


def with_passages_changed(markdown: str, change: Callable[[str], str]) -> str:
    """The page with `change(passage)` in place of each passage. Comments and code stay as they are.

    A passage that does not change keeps its lines, so a page without translations is as its author wrote it.
    """
    page, in_code = [], False
    for lines in _passages(markdown):
        line = " ".join([lines[0].rstrip(), *map(str.strip, lines[1:])])
        if line.startswith("```"):
            in_code = not in_code
        elif not in_code and not _HAS_NO_WORDS.fullmatch(line):
            words = _words_of(line)
            if (changed := change(words)) != words:
                page.append(line.removesuffix(words) + changed)
                continue
        page += lines
    return "\n".join(page) + "\n"


def _passages(markdown: str) -> list[list[str]]:
    """The lines of each passage. Any other line, such as a blank one, is in a list by itself."""
    passages: list[list[str]] = []
    in_code = is_open = False
    for written in markdown.splitlines():
        line = written.rstrip()
        if line.startswith("```"):
            in_code = not in_code
        is_prose = not in_code and not line.startswith(("```", "|", "#")) and not _HAS_NO_WORDS.fullmatch(line)
        if is_open and is_prose and _words_of(line) == line.lstrip():
            passages[-1].append(written)
        else:
            passages.append([written])
        is_open = is_prose
    return passages


def _words_of(line: str) -> str:
    return _MARK.sub(r"\2", line, count=1)
