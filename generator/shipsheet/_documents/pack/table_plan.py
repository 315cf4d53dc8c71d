"""A plan of the table, with its features and where each side sets up."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.battle import Feature, Force, PlayingArea, Zone
from shipsheet._drawing import paths
from shipsheet._drawing.faces import Face
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Group, Line, Path, Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room
from shipsheet._typeset.text import line, shortened
from shipsheet._typeset.theme import COLOUR, TYPE, ink, shade

_LEFT, _TOP, _RIGHT, _FOOT = 7.0, 4.4, 3.0, 1.6  # room for the distances along two edges
_LARGE = 120.0  # a plan that is wider or deeper than this has larger words and arrows
_GRID = Style("#dddddd", width=0.12)
_ARROW = paths.parse("M 0 -3 L 1.7 0 0.6 0 0.6 3 -0.6 3 -0.6 0 -1.7 0 Z")
Box = tuple[float, float, float, float]


class _Label(NamedTuple):
    words: str
    x: float
    y: float
    colour: str


class _EdgeFigure(NamedTuple):
    """From the left edge or the top edge, with a line from its figure to what it measures."""

    mu: Fraction
    reach: Fraction  # of that line
    colour: str
    face: Face = "bold"


def grid_step(span: float, most: int) -> int:
    """In mu: half a foot or a foot if it can be."""
    return next((s for s in (1, 2, 3, 6, 12, 24, 48, 120, 480) if span / s <= most), 2400)


def table_plan(area: PlayingArea, forces: Sequence[Force], room: Room, measure: Measure) -> Piece:
    """As large as the room allows, with the distance to each zone and feature on its edges."""
    inside = Room(room.width - _LEFT - _RIGHT, room.height - _TOP - _FOOT)
    scale = min(inside.width / area.width, inside.height / area.depth)
    across, down = scale * area.width, scale * area.depth
    is_large = max(across, down) > _LARGE
    size = TYPE.prose if is_large else TYPE.small + 0.5
    shapes = list(_grid(area, scale))
    for axis in (0, 1):
        shapes += _edge(_distances(area, forces, axis), axis, scale, size - 0.5, measure)
    labels: list[_Label] = []
    for force in forces:
        if zone := force.side.zone:
            x, y = (scale * (a + b) / 2 for a, b in zip(zone.from_, zone.to, strict=True))
            shapes += _zone(zone, ink(force.colour), scale, x, y, 1.5 if is_large else 1)
            wide, deep = (scale * abs(a - b) for a, b in zip(zone.from_, zone.to, strict=True))
            name_y = _beside_zone(y, wide, deep, down, 7 if is_large else 5)
            labels.append(_Label(force.name, x, name_y, ink(force.colour)))
    for feature in area.features:
        if area.holds(feature.at):
            x, y = (scale * distance for distance in feature.at)
            radius = feature.radius
            reach = max(0.9, min(scale * radius, x + 1, y + 1, across - x + 1, down - y + 1))
            shapes.append(Circle(x, y, reach, Style(BLACK, "#cfcfcf" if radius else BLACK, 0.2)))
            shapes.append(Circle(x, y, 0.4, Style("", BLACK)))
            labels.append(_Label(feature.name, x, y + reach + size / 4, BLACK))
        else:
            labels.append(_pointer(feature, area, scale, measure))
    shapes.append(Rect(0, 0, across, down, Style(width=0.4)))
    shapes += _labels(labels, Room(across, down), size)
    plan = Group(_LEFT + (inside.width - across) / 2, _TOP, tuple(shapes))
    return Piece(room.width, _TOP + down + _FOOT, (plan,))


def table_key(area: PlayingArea, forces: Sequence[Force], measure: Measure) -> str:
    """The figures that are needed to lay the table out."""

    def span(one: Fraction, other: Fraction) -> str:
        return "–".join(dict.fromkeys(map(measure.number, sorted((one, other)))))

    kind = "rolling" if area.rolling else "fixed"
    key = [f"A {kind} table, {measure.number(area.width)} × {measure.length(area.depth)}."]
    zones = [(force.name, force.side.zone) for force in forces if force.side.zone]
    for name, zone in zones:
        across, down = map(span, zone.from_, zone.to)
        course = f", course {zone.course}" if zone.course else ""
        key.append(f"{name}: {across} across, {down} down{course}.")
    for feature in area.features:
        across, down = map(measure.number, feature.at)
        size = f", radius {measure.number(feature.radius)}" if feature.radius else ""
        off = "" if area.holds(feature.at) else ", off the table"
        key.append(f"{feature.name}: {across} across, {down} down{size}{off}.")
    if any(zone.course for _, zone in zones):
        key.append("Course 12 is towards the top edge.")
    return " ".join(key)


def _beside_zone(y: float, wide: float, deep: float, down: float, clear: float) -> float:
    """Where its name goes: inside a large zone, `clear` of its arrow, or else under or over it."""
    if wide > 5 * clear and deep > 3 * clear:
        return y + clear
    beyond = max(clear - 2, deep / 2) + 2.4
    if y + beyond + 2 < down:
        return y + beyond
    return y - beyond if y - beyond > 2 else y + clear


def _grid_lines(area: PlayingArea, axis: int) -> range:
    step = grid_step(float(max(area.width, area.depth)), 12)
    return range(step, int((area.width, area.depth)[axis]) + 1, step)


def _grid(area: PlayingArea, scale: float) -> Iterator[Shape]:
    for mu in _grid_lines(area, 0):
        yield Line(mu * scale, 0, mu * scale, scale * area.depth, _GRID)
    for mu in _grid_lines(area, 1):
        yield Line(0, mu * scale, scale * area.width, mu * scale, _GRID)


def _distances(area: PlayingArea, forces: Sequence[Force], axis: int) -> Iterator[_EdgeFigure]:
    """Across for axis 0, and down for axis 1. Those that matter most come first."""
    end = (area.width, area.depth)[axis]
    for force in forces:
        if zone := force.side.zone:
            reach = min(zone.from_[1 - axis], zone.to[1 - axis])
            for mu in (zone.from_[axis], zone.to[axis]):
                if 0 < mu < end:
                    yield _EdgeFigure(mu, reach, ink(force.colour))
    for feature in area.features:
        if area.holds(feature.at):
            yield _EdgeFigure(feature.at[axis], feature.at[1 - axis], BLACK)
    yield _EdgeFigure(end, Fraction(0), BLACK)
    for whole in (0, *_grid_lines(area, axis)) if axis == 0 else _grid_lines(area, axis):
        yield _EdgeFigure(Fraction(whole), Fraction(0), COLOUR.quiet, "regular")


def _edge(
    distances: Iterator[_EdgeFigure], axis: int, scale: float, size: float, measure: Measure
) -> Iterator[Shape]:
    """A figure that would touch an earlier one is left to the key."""
    taken: list[Box] = []
    for mu, reach, colour, face in distances:
        words, at = line(measure.number(mu), size, face, colour), float(mu * scale)
        leader = Style(colour, "", 0.15, (0.8, 0.8))
        if axis == 0:
            left, top = at - words.width / 2, -0.8 - words.height
            mark = Line(at, -0.8, at, reach * scale, leader)
        else:
            left, top = max(-_LEFT, -1.2 - words.width), at - words.height / 2
            mark = Line(-0.8, at, reach * scale, at, leader)
        box = (left - 0.4, top, left + words.width + 0.4, top + words.height)
        if not any(_meet(box, other) for other in taken):
            taken.append(box)
            yield words.at(left, top)
        if face == "bold":
            yield mark


def _zone(
    zone: Zone, colour: str, scale: float, x: float, y: float, arrow: float
) -> Iterator[Shape]:
    wide, deep = (max(1, scale * abs(a - b)) for a, b in zip(zone.from_, zone.to, strict=True))
    yield Rect(x - wide / 2, y - deep / 2, wide, deep, Style(colour, shade(colour, 0.15), 0.3))
    if zone.course:
        yield Group(x, y, (Path(_ARROW, Style("", colour)),), arrow, angle=30 * zone.course)


def _pointer(feature: Feature, area: PlayingArea, scale: float, measure: Measure) -> _Label:
    """At the edge that a feature lies beyond."""
    across, down = feature.at
    x, y = scale * min(across, area.width), scale * min(down, area.depth)
    if across > area.width:
        return _Label(f"{feature.name}, {measure.length(across - area.width)} on →", x, y, BLACK)
    return _Label(f"{feature.name}, {measure.length(down - area.depth)} below", x, y, BLACK)


def _labels(labels: Sequence[_Label], table: Room, size: float) -> Iterator[Shape]:
    """Each is moved up or down until it is clear of the others; the key has any that cannot be."""
    taken: list[Box] = []
    widest = max(size, min(6 * size, table.width - 1.6))
    for name, x, y, colour in labels:
        words = line("".join(shortened(name, widest, size, 1, "bold")), size, "bold", colour)
        left = max(0.8, min(x - words.width / 2, table.width - words.width - 0.8))
        for shift in (0, 1, -1, 2, -2, -3, 3, -4, 4):
            top = y + (shift - 0.5) * words.height
            box = (left, top, left + words.width, top + words.height)
            if 0 <= top <= table.height - words.height and not any(_meet(box, b) for b in taken):
                taken.append(box)
                yield Rect(left, top + 0.2, words.width, words.height - 0.4, Style("", WHITE))
                yield words.at(left, top)
                break


def _meet(one: Box, other: Box) -> bool:
    return (
        one[0] < other[2]
        and other[0] < one[2]
        and one[1] < other[3] - 0.01
        and other[1] < one[3] - 0.01
    )
