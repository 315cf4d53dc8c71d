"""A plan of the table, with its features and where each side sets up."""

from collections.abc import Iterator, Sequence

from shipsheet._cards.frame import accent
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, Circle, Group, Line, Path, Rect, Shape, Style, tint
from shipsheet._measure import Measure
from shipsheet._pack import flow
from shipsheet._pack.model import Force, Ground, Spot, Zone
from shipsheet._sheets.lettering import line
from shipsheet._sheets.pieces import Piece
from shipsheet._sheets.theme import COLOUR, TYPE

_TALLEST = 75.0
_LEFT, _TOP = 6.0, 3.6  # room for the distances along two edges
_GRID = Style("#dddddd", width=0.12)
_ARROW = paths.parse("M 0 -3 L 1.7 0 0.6 0 0.6 3 -0.6 3 -0.6 0 -1.7 0 Z")
Box = tuple[float, float, float, float]


def grid_step(span: float, most: int) -> int:
    """In mu: half a foot or a foot if it can be."""
    return next((s for s in (1, 2, 3, 6, 12, 24, 48, 120, 480) if span / s <= most), 2400)


def ground_plan(ground: Ground, forces: Sequence[Force], width: float, measure: Measure) -> Piece:
    scale = min((width - _LEFT - 3) / ground.width, _TALLEST / ground.depth)
    across, down = scale * ground.width, scale * ground.depth
    shapes = list(_grid(ground, scale, measure))
    labels: list[tuple[str, float, float, str]] = []
    key = [f"{measure.number(ground.width)} × {measure.length(ground.depth)}"]
    key[0] += ", rolling." if ground.rolling else ", fixed."
    for force in forces:
        if zone := force.zone:
            x, y = (scale * (a + b) / 2 for a, b in zip(zone.corner, zone.opposite, strict=True))
            shapes += _zone(zone, force.colour, scale, x, y)
            labels.append((force.name, x, y + (5 if zone.course else 0), accent(force.colour)))
    for name, at, radius in ground.features:
        x, y, size = scale * at[0], scale * at[1], max(0.7, scale * radius)
        size = max(0.7, min(size, x + _LEFT, y + _TOP, across - x + 3, down - y + 1))
        shapes.append(Circle(x, y, size, Style(BLACK, "#cfcfcf" if radius else BLACK, 0.2)))
        labels.append((name, x, y + size + 1.8, BLACK))
        key.append(
            _whereabouts(name, at, measure)
            + (f", radius {measure.number(radius)}." if radius else ".")
        )
    shapes += [Rect(0, 0, across, down, Style(width=0.4)), *_labels(labels, across, down)]
    key.append(
        "Course 12 is towards the top edge."
        if any(f.zone and f.zone.course for f in forces)
        else ""
    )
    words = flow.joined(flow.small_print(" ".join(key).strip(), width - _LEFT)[:20])
    plan = Group(_LEFT, _TOP, (*shapes, words.at(0, down + 1.5)))
    return Piece(width, _TOP + down + 1.5 + words.height, (plan,))


def _whereabouts(name: str, at: Spot, measure: Measure) -> str:
    return f"{name}: {measure.number(at[0])} across, {measure.number(at[1])} down"


def _grid(ground: Ground, scale: float, measure: Measure) -> Iterator[Shape]:
    step = grid_step(float(max(ground.width, ground.depth)), 8)
    across, down = scale * ground.width, scale * ground.depth
    for mu in range(step, int(ground.width) + 1, step):
        yield Line(mu * scale, 0, mu * scale, down, _GRID)
        yield flow.centred(measure.number(mu), mu * scale, -1.8, TYPE.small, colour=COLOUR.quiet)
    for mu in range(step, int(ground.depth) + 1, step):
        yield Line(0, mu * scale, across, mu * scale, _GRID)
        number = flow.centred(measure.number(mu), -0.8, mu * scale, TYPE.small, colour=COLOUR.quiet)
        yield number._replace(anchor="end")


def _zone(zone: Zone, colour: str, scale: float, x: float, y: float) -> Iterator[Shape]:
    wide, deep = (
        max(1, scale * abs(a - b)) for a, b in zip(zone.corner, zone.opposite, strict=True)
    )
    yield Rect(x - wide / 2, y - deep / 2, wide, deep, Style(colour, tint(colour, 0.15), 0.3))
    if zone.course:
        yield Group(x, y, (Path(_ARROW, Style("", colour)),), angle=30 * zone.course)


def _labels(
    labels: list[tuple[str, float, float, str]], across: float, down: float
) -> Iterator[Shape]:
    """Each is moved up or down until it is clear of the others; the key has any that cannot be."""
    taken: list[Box] = []
    for name, x, y, colour in labels:
        words = line(
            "".join(flow.shortened(name, 34, TYPE.small + 0.5, 1, True)),
            TYPE.small + 0.5,
            True,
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
