"""Works out where things go in the picture of a board, for any game. `templates/board.html` draws them."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from engine import SEATS, PitbossError
from engine.artwork import Artwork
from engine.layout import Layout, Piece, Point, Zone
from web.table import Json

WIDTH: Final = 600
"""Of every picture, in its own units, so that the style sheet's sizes suit any board."""
ROOMY: Final = 100
"""A zone this wide has room for its name even on a phone."""
BAND: Final = 11


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def cx(self) -> int:
        return self.x + self.width // 2

    @property
    def cy(self) -> int:
        return self.y + self.height // 2


@dataclass(frozen=True)
class Place:
    zone: Zone
    points: str
    band: Rect | None
    face: Rect
    """What the band leaves."""
    stand: Rect
    """Where its pieces go."""
    roomy: bool
    name_lines: list[str]


@dataclass(frozen=True)
class Token:
    key: str
    piece: Piece
    zone: Zone
    count: int
    x: int
    y: int
    radius: float


@dataclass(frozen=True)
class Arrow:
    """Guidance: from where the piece is, if it is on the board, to where it belongs."""

    path: str
    zone: str


class Drawing:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._scale = WIDTH / layout.width if layout.zones else 1
        self.height = round(layout.height * self._scale)
        boxes = {zone.id: _bounds([self._point(point) for point in zone.outline]) for zone in layout.zones}
        self.hollow = _hollow(list(boxes.values()), self.height) if boxes else None
        self.places = {zone.id: self._place(zone, boxes[zone.id]) for zone in layout.zones}

    def _point(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self._scale), round(point[1] * self._scale)

    def _points(self, points: Sequence[Point]) -> str:
        return " ".join("{},{}".format(*self._point(point)) for point in points)

    def _place(self, zone: Zone, box: Rect) -> Place:
        roomy = box.width >= ROOMY
        band, face = _split(box, self.hollow) if not roomy else (None, box)
        stand = Rect(face.x + 5, face.y + 50, face.width - 10, face.height - 55) if roomy else face
        lines = textwrap.wrap(zone.name, max(8, face.width // 5), max_lines=3, placeholder="…", break_long_words=False)
        return Place(zone, self._points(zone.outline), band, face, stand, roomy, lines)

    @cached_property
    def has_title(self) -> bool:
        """Whether the game's art has a picture of its name."""
        try:
            return Artwork(self.layout).has("title")
        except PitbossError:
            return False  # Spoilt art must not stop a game. `pitboss print` says what is wrong with it.

    def initials(self, piece: Piece) -> str:
        """What is written on a piece: its seat's letter, and its own symbol where its shape does not say enough."""
        if piece.seat is None:
            return piece.symbol or piece.label[:1]
        alike = [other for other in self.layout.pieces if (other.seat, other.shape) == (piece.seat, piece.shape)]
        return SEATS[piece.seat][0].upper() + (piece.symbol if len(alike) > 1 else "")

    @cached_property
    def legend(self) -> list[tuple[Piece, str]]:
        """Each kind of piece with its name, where a seat has more than one kind."""
        # A game that gives no kinds has English labels, such as "Red boat".
        colour = SEATS[0].capitalize()
        own = [(piece, piece.kind or piece.label.removeprefix(f"{colour} ")) for piece in self._pieces_of(0)]
        return own + [(piece, piece.label) for piece in self._pieces_of(None)] if len(own) > 1 else []

    @cached_property
    def lamps(self) -> dict[str, tuple[int, int]]:
        """Where the virtual table draws each zone's lamp, clear of its words: on its band, or in a corner."""
        lamps = {}
        for zone, place in self.places.items():
            if place.band:
                lamps[zone] = place.band.x + BAND // 2 + 1, place.band.y + BAND // 2 + 1
            else:
                lamps[zone] = place.face.right - BAND, place.face.bottom - BAND
        return lamps

    def _pieces_of(self, seat: int | None) -> list[Piece]:
        return [piece for piece in self.layout.pieces if piece.seat == seat]

    def tokens(self, placement: Mapping[str, Mapping[str, int]]) -> list[Token]:
        """In the order of the pieces, so that the page can slide each from where it was."""
        order = {piece.id: index for index, piece in enumerate(self.layout.pieces)}
        tokens = []
        for zone, counts in placement.items():
            place, names = self.places[zone], sorted(counts, key=order.__getitem__)
            for name, (x, y, radius) in zip(names, _grid(place, len(names)), strict=False):
                piece = self.layout.piece[name]
                key = name if piece.count == 1 else f"{name} {zone}"
                tokens.append(Token(key, piece, place.zone, counts[name], x, y, radius))
        return sorted(tokens, key=lambda token: order[token.piece.id])

    def borders(self, zones: Mapping[str, Json]) -> list[tuple[str, bool]]:
        """Each marked border's points, and whether it is barred."""
        return [
            (self._points(border.line), border.zones[1] in zones.get(border.zones[0], {}).get("barriers", ()))
            for border in self.layout.borders
        ]

    def arrows(self, moves: Sequence[Json]) -> list[Arrow]:
        ends = dict.fromkeys((move["from"], move["to"]) for move in moves if move["to"] in self.places)
        return [Arrow(self._curve(origin, goal) if origin in self.places else "", goal) for origin, goal in ends]

    def _curve(self, origin: str, goal: str) -> str:
        """It bows towards the middle of the board, and on a ring runs inside it, clear of the squares."""
        start, end = (complex(self.places[zone].stand.cx, self.places[zone].stand.cy) for zone in (origin, goal))
        middle, halfway = complex(WIDTH, self.height) / 2, (start + end) / 2
        bow = halfway + _toward(halfway, middle, 100) if self.hollow else halfway + (end - start) * 0.25j
        points = (start + _toward(start, bow, 18), bow, end + _toward(end, bow, 32))
        return "M{} Q{} {}".format(*(f"{point.real:.0f},{point.imag:.0f}" for point in points))


def _toward(start: complex, goal: complex, distance: float) -> complex:
    return (goal - start) * min(1, distance / (abs(goal - start) or 1))


def _bounds(points: Sequence[tuple[int, int]]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _hollow(boxes: Sequence[Rect], height: int) -> Rect | None:
    """The empty middle of a ring, if it is large enough to write in."""
    x, y = WIDTH // 2, height // 2
    reach = min(max(box.x - x, x - box.right, box.y - y, y - box.bottom) for box in boxes)
    return Rect(x - reach, y - reach, 2 * reach, 2 * reach) if reach >= 200 else None


def _split(box: Rect, hollow: Rect | None) -> tuple[Rect, Rect]:
    """A square's band, on the side that faces the middle, and the rest of it."""
    x, y, width, height = box
    beside = hollow is not None and hollow.y < box.cy < hollow.bottom
    if beside and box.cx < WIDTH / 2:
        return Rect(box.right - BAND, y, BAND, height), Rect(x, y, width - BAND, height)
    if beside:
        return Rect(x, y, BAND, height), Rect(x + BAND, y, width - BAND, height)
    if hollow is not None and box.cy < hollow.y:
        return Rect(x, box.bottom - BAND, width, BAND), Rect(x, y, width, height - BAND)
    return Rect(x, y, width, BAND), Rect(x, y + BAND, width, height - BAND)


def _grid(place: Place, count: int) -> Iterator[tuple[int, int, float]]:
    """The centre and radius of that many pieces, as large as fit. On a square they may overlap a little."""
    box = place.stand
    cell, columns = max(
        (min(box.width / columns, box.height / math.ceil(count / columns), 40), columns)
        for columns in range(1, count + 1)
    )
    rows = math.ceil(count / columns)
    for row in range(rows):
        across = min(columns, count - row * columns)
        for column in range(across):
            x, y = box.cx + (column - (across - 1) / 2) * cell, box.cy + (row - (rows - 1) / 2) * cell
            yield round(x), round(y), min(17, cell * (0.41 if place.roomy else 0.56))
