"""The sides compared, so that an organiser can see a lopsided game before it is played."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.balance import Comparison, compare, verdict
from shipsheet._content.battle import Force
from shipsheet._content.firepower import arrival_sentences
from shipsheet._content.threats import Threats, danger_sentences
from shipsheet._documents.pack.charts import targets_of
from shipsheet._documents.pack.frame import NARROWEST_COLUMN, set_table
from shipsheet._documents.pack.sides import side_style
from shipsheet._documents.pack.table_plan import grid_step
from shipsheet._drawing.shapes import Line, Rect, Shape, Style, TextLine
from shipsheet._measure import Band, Measure
from shipsheet._numbers import Exact, short
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, column, height_of, rows_of, stack
from shipsheet._typeset.chart import draw_line_chart
from shipsheet._typeset.flow import after_gap, balanced, columns_in, kept_with_next
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.table import TextTable
from shipsheet._typeset.text import baseline, text_box
from shipsheet._typeset.theme import LENGTH, TYPE, ink

_BAR = 2.6
_DASHES = ((), (1.4, 0.7), (0.5, 0.5), (2.2, 0.6, 0.5, 0.6))


def comparison(
    forces: Sequence[Force],
    room: Room,
    measure: Measure,
    colour: str,
    threats: Threats | None,
    with_dangers: bool,
) -> Iterator[Strip]:
    """`with_dangers` is for a pack that does not say elsewhere which ships are in danger."""
    figures = compare(forces, threats)
    across, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    yield heading("The sides compared", room.width, colour)
    yield from kept_with_next(paragraph(verdict(forces, figures), room.width))
    for text in danger_sentences(threats, measure) if threats and with_dangers else ():
        yield from paragraph(text, room.width)
    keys = [_key(force, room.width) for force in forces]
    yield from kept_with_next(rows_of(keys, 5, room.width, above=1.5))
    left = [Strip(_bars(title, v, forces, width), 0.8) for title, v in figures.totals.items()]
    right = list(_plots(figures, forces, width, measure, bool(threats)))
    left += _barrage(figures, forces, Room(width, room.height), colour) if figures.launches else ()
    if right and across > 1 and height_of(left) < room.height / 2:
        yield Strip(beside([column(left, 0), column(right, 0)], LENGTH.gutter, 0), 2.5)
    else:
        yield from balanced([*left, *right], room, NARROWEST_COLUMN, LENGTH.gutter)


def _stroke(force: Force) -> Style:
    return Style(ink(force.colour), "", 0.5, _DASHES[force.order % len(_DASHES)])


def _key(force: Force, width: float) -> Piece:
    sample = (Rect(0, 0, 4, 2.3, side_style(force)), Line(5, 1.15, 11, 1.15, _stroke(force)))
    name = text_box(force.name, width - 13, TYPE.note, "bold")
    return beside([Piece(11, 2.3, sample), name], 1.5)


def _bars(title: str, values: Sequence[Exact], forces: Sequence[Force], width: float) -> Piece:
    name = text_box(title, 21, TYPE.note)
    height = max(name.height, _BAR * len(values))
    shapes: list[Shape] = [name.at(0, (height - name.height) / 2)]
    for at, (value, force) in enumerate(zip(values, forces, strict=True)):
        length, y = float((width - 34) * value / max(values)), at * _BAR
        shapes += [Rect(22, y + 0.25, length, _BAR - 0.5, side_style(force))] if value else []
        shapes.append(
            TextLine(23 + length, baseline(y + _BAR / 2, TYPE.note), short(value, 1), TYPE.note)
        )
    return Piece(width, height, tuple(shapes))


def _plots(
    figures: Comparison, forces: Sequence[Force], width: float, measure: Measure, defended: bool
) -> Iterator[Strip]:
    launched = "Ordnance and craft" if defended else "Weapons that run out"
    kinds = {"Guns": figures.steady, launched: figures.runs_out}
    drawn = {title: sides for title, sides in kinds.items() if any(map(any, sides))}
    for title, sides in drawn.items():
        words = f"{title}: mean damage if all fire once, by range in {measure.unit_name}"
        name = text_box(words, width, TYPE.note, "bold")
        yield Strip(stack([name, _plot(figures.bands, sides, forces, width, measure)], 1.8, 0), 2)
    if drawn and defended:
        key = (
            "Each ship as it is, in its best arc, against the weaker side of each enemy in turn, "
            "with all its defences."
        )
        yield from paragraph(key, width, small_print())
    elif drawn:
        powers = (ship.firepower for force in forces for ship in force.ships)
        targets = targets_of(power for power in powers if power)
        key = f"Each ship with what it has left, in its best arc, against {targets}."
        brought = (ship.items for force in forces for ship in force.ships)
        if any(marker.faces for items in brought for marker in items.markers):
            key += " Craft are not counted."
        chases = (c for f in forces for s in f.ships if s.firepower for c in s.firepower.chases)
        key = " ".join([key, *arrival_sentences(chases, measure)])
        yield from paragraph(key, width, small_print())


def _plot(
    bands: Sequence[Band],
    sides: Sequence[Sequence[Fraction]],
    forces: Sequence[Force],
    width: float,
    measure: Measure,
) -> Piece:
    limits = [float(bands[0].over), *(float(band.up_to) for band in bands)]
    marked = range(0, int(limits[-1]) + 1, grid_step(limits[-1], 9))
    series = [([*map(float, means)], _stroke(f)) for means, f in zip(sides, forces, strict=True)]
    return draw_line_chart(limits, series, [(mu, measure.number(mu)) for mu in marked], width)


def _barrage(
    figures: Comparison, forces: Sequence[Force], room: Room, colour: str
) -> Iterator[Strip]:
    for what, launched, stopped in figures.launches:
        head = (f"{what.capitalize()} in a turn", "Launched", "Enemy can kill")
        rows = tuple(
            (force.name, short(out, 1), short(stop, 1))
            for force, out, stop in zip(forces, launched, stopped, strict=True)
        )
        yield from after_gap(set_table(TextTable(head, rows), room, colour), 3)
    key = (
        "With every launcher firing. The kills are the mean if all enemy point defence bears, and "
        "has nothing else to fire at. Some missiles get through even where it can kill more."
    )
    yield from paragraph(key, room.width, small_print())
