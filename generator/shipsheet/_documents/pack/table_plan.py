"""A plan of the table, with its features and where each side sets up."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.battle import Force, PlayingArea, Zone
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, Circle, Group, Line, Path, Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room
from shipsheet._typeset.text import centred, line, shortened
from shipsheet._typeset.theme import COLOUR, TYPE, ink, shade

_TALLEST = 75.0
_LEFT, _TOP = 6.0, 3.6  # room for the distances along two edges
_GRID = Style("#dddddd", width=0.12)
_ARROW = paths.parse("M 0 -3 L 1.7 0 0.6 0 0.6 3 -0.6 3 -0.6 0 -1.7 0 Z")
Box = tuple[float, float, float, float]


def grid_step(span: float, most: int) -> int:
    """In mu: half a foot or a foot if it can be."""
    return next((s for s in (1, 2, 3, 6, 12, 24, 48, 120, 480) if span / s <= most), 2400)


def table_plan(area: PlayingArea, forces: Sequence[Force], room: Room, measure: Measure) -> Piece:
    width, tallest = room.width, min(_TALLEST, room.height - _TOP - 2)
    scale = min((width - _LEFT - 3) / area.width, tallest / area.depth)
    across, down = scale * area.width, scale * area.depth
    shapes = list(_grid(area, scale, measure))
    labels: list[tuple[str, float, float, str]] = []
    for force in forces:
        if zone := force.side.zone:
            x, y = (scale * (a + b) / 2 for a, b in zip(zone.from_, zone.to, strict=True))
            shapes += _zone(zone, force.colour, scale, x, y)
            wide, deep = (scale * abs(a - b) for a, b in zip(zone.from_, zone.to, strict=True))
            labels.append((force.name, x, _beside_zone(y, wide, deep, down), ink(force.colour)))
    for feature in area.features:
        if area.holds(feature.at):
            x, y = (scale * distance for distance in feature.at)
            radius = feature.radius
            size = max(0.7, min(scale * radius, x + _LEFT, y + _TOP, across - x + 3, down - y + 1))
            shapes.append(Circle(x, y, size, Style(BLACK, "#cfcfcf" if radius else BLACK, 0.2)))
            labels.append((feature.name, x, y + size + 1.8, BLACK))
    shapes += [Rect(0, 0, across, down, Style(width=0.4)), *_labels(labels, across, down)]
    return Piece(width, _TOP + down, (Group(_LEFT, _TOP, tuple(shapes)),))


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


def _beside_zone(y: float, wide: float, deep: float, down: float) -> float:
    """Where its name goes: inside a large zone, and otherwise under or over it."""
    if wide > 24 and deep > 13:
        return y + 5
    if y + deep / 2 + 4 < down:
        return y + max(3, deep / 2) + 2
    return y - max(3, deep / 2) - 2 if y - deep / 2 > 4 else y + 5


def _grid(area: PlayingArea, scale: float, measure: Measure) -> Iterator[Shape]:
    step = grid_step(float(max(area.width, area.depth)), 8)
    across, down = scale * area.width, scale * area.depth
    for mu in range(step, int(area.width) + 1, step):
        yield Line(mu * scale, 0, mu * scale, down, _GRID)
        yield centred(measure.number(mu), mu * scale, -1.8, TYPE.small, colour=COLOUR.quiet)
    for mu in range(step, int(area.depth) + 1, step):
        yield Line(0, mu * scale, across, mu * scale, _GRID)
        number = centred(measure.number(mu), -0.8, mu * scale, TYPE.small, colour=COLOUR.quiet)
        yield number._replace(anchor="end")


def _zone(zone: Zone, colour: str, scale: float, x: float, y: float) -> Iterator[Shape]:
    wide, deep = (max(1, scale * abs(a - b)) for a, b in zip(zone.from_, zone.to, strict=True))
    yield Rect(x - wide / 2, y - deep / 2, wide, deep, Style(colour, shade(colour, 0.15), 0.3))
    if zone.course:
        yield Group(x, y, (Path(_ARROW, Style("", colour)),), angle=30 * zone.course)


def _labels(
    labels: list[tuple[str, float, float, str]], across: float, down: float
) -> Iterator[Shape]:
    """Each is moved up or down until it is clear of the others; the key has any that cannot be."""
    taken: list[Box] = []
    for name, x, y, colour in labels:
        words = line(
            "".join(shortened(name, 34, TYPE.small + 0.5, 1, "bold")),
            TYPE.small + 0.5,
            "bold",
            colour,
        )
        left = max(0.6, min(x - words.width / 2, across - words.width - 0.6))
        for shift in (0, 1, -1, 2, -2, -3, 3, -4, 4):
            top = y + (shift - 0.5) * words.height
            box = (left, top, left + words.width, top + words.height)
            if 0 <= top <= down - words.height and not any(_meet(box, other) for other in taken):
                taken.append(box)
                yield words.at(left, top)
                break


def _meet(one: Box, other: Box) -> bool:
    return (
        one[0] < other[2]
        and other[0] < one[2]
        and one[1] < other[3] - 0.01
        and other[1] < one[3] - 0.01
    )
