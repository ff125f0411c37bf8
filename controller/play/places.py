"""Where pieces stand, in words."""

from controller.catalogue import tr
from engine.layout import Layout
from engine.state import Placement


def place_name(layout: Layout, zone: str) -> str:
    """Squares that people count along have their number too, since several may share a name."""
    name = layout.zone[zone].name
    return f"{name} ({zone})" if layout.counted else name


def with_count(label: str, count: int) -> str:
    return label if count == 1 else f"{count} × {label}"


def everything(layout: Layout, placement: Placement) -> list[str]:
    """A line for each zone that has pieces in it."""
    lines = []
    for zone in layout.zones:
        if pieces := placement.get(zone.id):
            labels = ", ".join(with_count(layout.piece[piece].label, count) for piece, count in pieces.items())
            lines.append(tr("{pieces} on {place}", pieces=labels, place=place_name(layout, zone.id)))
    return lines
