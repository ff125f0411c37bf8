"""Lets apps that have the same routes share them, because compiling the routes is most of the work of `create_app`.

A route only pairs a path with the name of a view. The views, and all that they remember, stay each app's own.
"""

from copy import copy

from werkzeug.routing import Map

_maps = {}


class SharedRoutes:
    """A `url_map_class` for Flask. It collects an app's rules, and then stands for the one `Map` that has them."""

    # A setting that an app made here would never reach the map, so making one is an error.
    __slots__ = ("_map", "_options", "_rules")

    def __init__(self, **options):
        self._options, self._rules, self._map = options, [], None

    def add(self, rule):
        self._rules.append(rule)
        self._map = None

    def __getattr__(self, name):
        if self._map is None:
            key = repr((self._options, [vars(rule) for rule in self._rules]))
            if key not in _maps:
                # A rule can belong to only one map, and a test may yet add a route and so need another.
                _maps[key] = Map([copy(rule) for rule in self._rules], **self._options)
            self._map = _maps[key]
        return getattr(self._map, name)
