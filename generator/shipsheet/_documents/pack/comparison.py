"""The sides compared, so that an organiser can see a lopsided game before it is played."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.balance import Comparison, compare, verdict
from shipsheet._content.battle import Force
from shipsheet._content.sheet import Table
from shipsheet._documents.cards.frame import accent
from shipsheet._documents.pack import flow
from shipsheet._documents.pack.charts import targets_of
from shipsheet._documents.pack.counters import side_style
from shipsheet._documents.pack.flow import SMALL, Block
from shipsheet._documents.pack.ground import grid_step
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import Group, Line, Path, Rect, Shape, Style, Text
from shipsheet._measure import Band, Measure
from shipsheet._numbers import Exact, short
from shipsheet._typeset.boxes import Piece, Room, beside, stack
from shipsheet._typeset.text import baseline, line, lines
from shipsheet._typeset.theme import COLOUR, RULE, TYPE

_BAR = 2.6
_PLOT = 20.0
_DASHES = ((), (1.4, 0.7), (0.5, 0.5), (2.2, 0.6, 0.5, 0.6))


def comparison(
    forces: Sequence[Force], room: Room, measure: Measure, colour: str
) -> Iterator[Block]:
    figures, width = compare(forces), flow.column_width(room.width)
    yield flow.heading("The sides compared", room.width, colour, "The sides compared")
    yield from (b._replace(kept=True) for b in flow.paragraph(verdict(forces, figures), room.width))
    keys = flow.shelves((_key(force, room.width) for force in forces), room.width, 5, above=1.5)
    yield from (block._replace(kept=True) for block in keys)
    left = [Block(_bars(title, v, forces, width), 0.8) for title, v in figures.totals.items()]
    right = list(_plots(figures, forces, width, measure))
    left += _barrage(figures, forces, Room(width, room.height), colour) if figures.barrage else ()
    if right and width < room.width and flow.height_of(left) < room.height / 2:
        yield Block(beside([flow.joined(left), flow.joined(right)], flow.GUTTER, 0), 2.5)
    else:
        yield from flow.in_columns([*left, *right], room)


def _stroke(force: Force) -> Style:
    return Style(accent(force.colour), "", 0.5, _DASHES[force.order % len(_DASHES)])


def _key(force: Force, width: float) -> Piece:
    sample = (Rect(0, 0, 4, 2.3, side_style(force)), Line(5, 1.15, 11, 1.15, _stroke(force)))
    name = stack(lines(force.name, width - 13, SMALL, True), 0, 0)
    return beside([Piece(11, 2.3, sample), name], 1.5)


def _bars(title: str, values: Sequence[Exact], forces: Sequence[Force], width: float) -> Piece:
    name = stack(lines(title, 21, SMALL), 0, 0)
    height = max(name.height, _BAR * len(values))
    shapes: list[Shape] = [name.at(0, (height - name.height) / 2)]
    for at, (value, force) in enumerate(zip(values, forces, strict=True)):
        length, y = float((width - 34) * value / max(values)), at * _BAR
        shapes += [Rect(22, y + 0.25, length, _BAR - 0.5, side_style(force))] if value else []
        shapes.append(Text(23 + length, baseline(y + _BAR / 2, SMALL), short(value, 1), SMALL))
    return Piece(width, height, tuple(shapes))


def _plots(
    figures: Comparison, forces: Sequence[Force], width: float, measure: Measure
) -> Iterator[Block]:
    kinds = {"Guns": figures.steady, "Weapons that run out": figures.runs_out}
    drawn = {title: sides for title, sides in kinds.items() if any(map(any, sides))}
    for title, sides in drawn.items():
        name = line(f"{title}: mean damage in a turn, by range in {measure.unit}", SMALL, True)
        yield Block(stack([name, _plot(figures.bands, sides, forces, width, measure)], 1.8, 0), 2)
    if drawn:
        powers = (vessel.firepower for force in forces for vessel in force.vessels)
        targets = targets_of(power for power in powers if power)
        key = f"Each ship as built, in its best arc, against {targets}."
        kits = (vessel.kit for force in forces for vessel in force.vessels)
        key += " Craft are not counted." * any(m.faces for kit in kits for m in kit.markers)
        yield from flow.small_print(key, width)


def _plot(
    bands: Sequence[Band],
    sides: Sequence[Sequence[Fraction]],
    forces: Sequence[Force],
    width: float,
    measure: Measure,
) -> Piece:
    most, reach, across = float(max(map(max, sides))), float(bands[-1].up_to), width - 11
    power = 10 ** math.floor(math.log10(most / 4))
    rise = next(Fraction(str(power)) * n for n in (1, 2, 5, 10) if most / (power * n) <= 4)
    levels = math.ceil(most / rise)
    shapes: list[Shape] = []
    for level in range(levels + 1):
        y = _PLOT * (1 - level / levels)
        number = flow.centred(short(rise * level), -1, y, TYPE.small, colour=COLOUR.quiet)
        shapes += [Line(0, y, across, y, RULE), number._replace(anchor="end")]
    for mu in range(0, int(reach) + 1, grid_step(reach, 9)):
        x = across * mu / reach
        shapes.append(Line(x, _PLOT, x, _PLOT + 0.7, RULE))
        shapes.append(flow.centred(measure.number(mu), x, _PLOT + 2.3, TYPE.small))
    for means, force in zip(sides, forces, strict=True):
        steps = [
            (across * limit / reach, _PLOT * float(1 - mean / (rise * levels)))
            for band, mean in zip(bands, means, strict=True)
            for limit in band
        ]
        shapes.append(Path(paths.polyline([*steps, (across, _PLOT)]), _stroke(force)))
    return Piece(width, _PLOT + 3.6, (Group(8, 0, tuple(shapes)),))


def _barrage(
    figures: Comparison, forces: Sequence[Force], room: Room, colour: str
) -> Iterator[Block]:
    head = (
        f"{figures.barrage.capitalize()} in a turn",
        "Launched",
        "Stopped",
        "Left over",
    )
    rows = tuple(
        (force.name, short(out, 1), short(min(out, stop), 1), short(max(0, out - stop), 1))
        for force, out, stop in zip(forces, figures.launched, figures.stopped, strict=True)
    )
    first, *rest = flow.table(Table(head, rows), room, colour)
    yield from (first._replace(gap=3), *rest)
    key = (
        "With every launcher firing, and the mean number stopped if all enemy point defence bears. "
        "More get through if they all go for one ship."
    )
    yield from flow.small_print(key, room.width)
