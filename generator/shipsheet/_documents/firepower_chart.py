"""A ship's mean damage as a chart: a row of bars by range for each group of arcs."""

from collections.abc import Iterable
from fractions import Fraction

from shipsheet._arcs import describe
from shipsheet._content.firepower import Firepower, MeanDamage
from shipsheet._documents.sheets.marks import ring
from shipsheet._drawing.shapes import Placed
from shipsheet._measure import Measure
from shipsheet._numbers import fixed
from shipsheet._typeset.boxes import Piece
from shipsheet._typeset.chart import Bar, BarChart, BarRow

_RING = 6.0


def bar_chart_of(
    firepower: Firepower, measure: Measure, fellows: Iterable[Firepower] = ()
) -> BarChart | None:
    """The chart, to the same scale as those of its `fellows`; or None for an unarmed ship."""
    bands, groups = firepower.fire
    if not any(damage.total for group in groups for damage in group.damage):
        return None
    rows = [
        BarRow(
            Piece(_RING, _RING, (Placed(_RING / 2, _RING / 2, ring(arcs, False, _RING)),)),
            describe(arcs),
            [_bar(damage) for damage in damages],
        )
        for arcs, damages in groups
    ]
    limits = [bands[0].over, *(band.up_to for band in bands)]
    others = (each for fellow in fellows for group in fellow.fire.groups for each in group.damage)
    top = float(max((damage.steady for damage in others), default=0))
    return BarChart(rows, [measure.number(limit) for limit in limits], measure.unit, top)


def _bar(damage: MeanDamage) -> Bar:
    """Weapons that run out would dwarf the guns, so their damage is written and not drawn."""
    extra = f"+{_figure(damage.runs_out)}" if damage.runs_out else ""
    return Bar(float(damage.steady), _figure(damage.steady), extra)


def _figure(mean: Fraction) -> str:
    return fixed(mean, 1 if mean < 10 else 0)
