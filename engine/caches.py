"""Caches whose keys come from play. They would fill for as long as a table is on, so it empties them between games."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_ways_to_empty: Final[list[Callable[[], None]]] = []


def cached_in_play(maxsize: int) -> Callable[[Function], Function]:
    """Like `lru_cache`, until `empty_caches` is called."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(maxsize)(function)
        _ways_to_empty.append(cached.cache_clear)
        return cast(Function, cached)

    return decorate


def empty_caches() -> None:
    for empty in _ways_to_empty:
        empty()
