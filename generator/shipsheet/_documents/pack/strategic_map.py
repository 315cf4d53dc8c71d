"""A small-scale map for a long chase, with a frame that shows where the table lies on it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.battle import USUAL_TABLE, Battle, Feature, Force, PlayingArea
from shipsheet._documents.pack.frame import advice_over, cut_line, mm_per_mu
from shipsheet._documents.pack.sides import badge_number, side_style
from shipsheet._drawing import paths
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Circle, Group, Line, Path, Rect, Shape, Style, TextLine
from shipsheet._measure import Measure
from shipsheet._numbers import Exact, short
from shipsheet._typeset.boxes import Piece, Room, Strip, column, rows_of, stack
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.text import centred, fits, shortened
from shipsheet._typeset.theme import COLOUR, TYPE, shade

_HALVES = ("Left", "Right")
_BORDER = 5.0  # of the frame
_MARKER = 9.0
_LINES = Style("#9a9a9a", width=0.15)
_FINE = Style("#e0e0e0", width=0.1)


def _ratio(battle: Battle) -> Exact:
    return max((items.map_scale for items in battle.items), default=0)


def map_pieces(
    battle: Battle, room: Room, measure: Measure, colour: str, loose: list[Strip]
) -> Iterator[Strip]:
    """What goes on the map. Any of `loose` that fit in the frame's window are moved there."""
    if not (ratio := _ratio(battle)):
        return
    scale, area = mm_per_mu(measure) / float(ratio), battle.area or USUAL_TABLE
    yield heading("For the strategic map", room.width, colour)._replace(
        bookmarks=("Table template",)
    )
    advice = (
        f"The map is at {short(ratio)} to 1. Lay the frame on it where the table is, and slide it "
        "as the table rolls. A ship that is off the table has its marker on the map, and moves "
        "there by the same orders, measured with the map ruler."
    )
    yield from advice_over(advice, room.width)
    yield from _template(
        battle, area, scale, Room(room.width, room.height - 25), measure, colour, loose
    )


def strategic_map(battle: Battle, room: Room, measure: Measure) -> Iterator[Strip]:
    if not (ratio := _ratio(battle)):
        return
    scale, area = mm_per_mu(measure) / float(ratio), battle.area or USUAL_TABLE
    step = _square(scale)
    across, down = int(room.width / (step * scale)), int((room.height - 8) / (step * scale))
    is_strip = _is_along_the_table(area) and down // 2 * step >= area.depth
    halves = []
    for at in range(len(_HALVES)):
        columns = range(at * across, (at + 1) * across)
        grid = _grid(columns, down // 2 if is_strip else down, step, scale, measure)
        marks = _features(area.features, at * grid.width, grid, scale)
        halves.append(grid._replace(shapes=(*grid.shapes, *marks)))
    pages = {
        f"{half} half: cut along the edge, and join.": grid
        for half, grid in zip(_HALVES, halves, strict=True)
    }
    if is_strip:
        pages = {"Cut both out, and join the lower to the right of the upper.": stack(halves, 1)}
    for advice, grids in pages.items():
        words = f"{advice} A square is {measure.length(step)}."
        page = column([*paragraph(words, room.width, small_print()), Strip(grids, 1.5)], 0)
        yield Strip(page._replace(height=room.height))


def _is_along_the_table(area: PlayingArea) -> bool:
    """The chase is to something past the right edge, so the map need be no deeper than that."""
    beyond = [feature.at for feature in area.features if not area.holds(feature.at)]
    return bool(beyond) and all(down <= area.depth for _, down in beyond)


def _square(scale: float) -> Fraction:
    """A round number of mu that is at least a finger wide on the map."""
    steps = (n * Fraction(10) ** power for power in range(-6, 9) for n in (1, 2, 5))
    return next(step for step in steps if step * scale >= 15)


def _grid(columns: range, rows: int, step: Fraction, scale: float, measure: Measure) -> Piece:
    side = float(step * scale)
    width, height = side * len(columns), side * rows
    shapes: list[Shape] = []
    for style, first in ((_FINE, side / 2), (_LINES, side)):
        xs, ys = ([first + side * at for at in range(n)] for n in (len(columns), rows))
        shapes += [Line(x, 0, x, height, style) for x in xs]
        shapes += [Line(0, y, width, y, style) for y in ys]
    numbers = [(side * at, 0.0, column) for at, column in enumerate(columns)]
    numbers += [(0.0, side * row, row) for row in range(1, rows)]
    shapes += [
        TextLine(x + 0.7, y + 2.4, measure.number(step * number), TYPE.small, colour=COLOUR.quiet)
        for x, y, number in numbers
    ]
    shapes.append(Rect(0, 0, width, height, Style(width=0.3)))
    return Piece(width, height, (Group(0, 0, tuple(shapes), key="map"),))


def _features(
    features: Sequence[Feature], left: float, grid: Piece, scale: float
) -> Iterator[Shape]:
    """Where they are if the table starts at the map's top left."""
    for feature in features:
        across, down = feature.at
        x, y, size = across * scale - left, down * scale, max(0.8, feature.radius * scale)
        if size <= x <= grid.width - size and size <= y <= grid.height - size - 4:
            yield Circle(x, y, size, Style(fill="#cfcfcf"))
            words = "".join(shortened(feature.name, 30, TYPE.note, 1, "bold"))
            half = text_width(words, TYPE.note, "bold") / 2
            yield centred(
                words, min(max(x, half), grid.width - half), y + size + 2, TYPE.note, "bold"
            )


def _map_ruler(length: float, scale: float, measure: Measure) -> Piece:
    """It reads distances on the table from the map."""
    step = _square(scale) / 10
    count = int((length - 10) / (step * scale))
    shapes: list[Shape] = [
        Rect(0, 0, length, 8, cut_line()),
        TextLine(1, 7, f"Map ruler, in table {measure.unit_name}", TYPE.small),
    ]
    for tick in range(1, count + 1):
        x = float(tick * step * scale)
        shapes.append(Line(x, 0, x, 1.2 if tick % 5 else 2, Style(width=0.15)))
        if not tick % 5:
            shapes.append(centred(measure.number(tick * step), x, 3.4, TYPE.small))
    return Piece(length, 8, tuple(shapes))


def _template(
    battle: Battle,
    area: PlayingArea,
    scale: float,
    room: Room,
    measure: Measure,
    colour: str,
    loose: list[Strip],
) -> Iterator[Strip]:
    """The markers are printed in its window, if they fit there."""
    markers = [_marker(force, v.number) for force in battle.forces for v in force.ships]
    markers.append(_map_ruler(min(140, room.width), scale, measure))
    size = f"{measure.number(area.width)} × {measure.length(area.depth)}"
    width, depth = float(area.width * scale), float(area.depth * scale)
    if width > room.width or depth > room.height:
        width, depth = depth, width
    if width > room.width or depth > room.height:
        advice = f"The table, {size}, is too large for a template on this paper; mark its corners."
        yield from paragraph(advice, room.width, small_print())
        yield from rows_of(markers, 0, room.width)
        return
    shapes: list[Shape] = [Rect(0, 0, width, depth, Style(colour, shade(colour, 0.15), 0.3))]
    inside = Room(width - 2 * _BORDER, depth - 2 * _BORDER)
    if min(inside) > 2 * _MARKER:
        shapes.append(Rect(_BORDER, _BORDER, *inside, Style(colour, "#ffffff", 0.2, (1.5, 1))))
        window = rows_of(markers, 0, inside.width - 6)
        if _fit(window, inside):
            markers = []
            while loose and _fit([*window, loose[-1]], inside):
                window.append(loose.pop())
            shapes.append(column(window, 0).at(_BORDER + 3, _BORDER + 3))
    titles = (
        f"The table: {size}, to the outer edge. Cut out the window.",
        f"The table: {size}",
        "Table",
    )
    for title in [text for text in titles if fits(text, width - 2, TYPE.note, "bold")][:1]:
        shapes.append(centred(title, width / 2, min(_BORDER, depth) / 2, TYPE.note, "bold"))
    yield Strip(Piece(width, depth, (Group(0, 0, tuple(shapes), key="table-template"),)), 2)
    yield from rows_of(markers, 0, room.width)


def _fit(strips: Sequence[Strip], window: Room) -> bool:
    together = column(strips, 0)
    return together.width < window.width - 6 and together.height < window.height - 6


def _marker(force: Force, number: int) -> Piece:
    half = _MARKER / 2
    arrow = Path(paths.parse("M 0 -4 L 3.6 -0.8 3.6 3.6 -3.6 3.6 -3.6 -0.8 Z"), side_style(force))
    figure = badge_number(str(number), 0, 1, 9, 6.4, force)
    shapes = (Rect(-half, -half, _MARKER, _MARKER, cut_line()), arrow, figure)
    return Piece(_MARKER, _MARKER, (Group(half, half, shapes, key="map-marker"),))
