"""Range tables as tidy records, one a cell, for spreadsheets and programs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import Cell, OddsTable, Ranges
from shipsheet._measure import Measure
from shipsheet._numbers import fixed

Record = dict[str, str | int | float | None]

FIELDS = (
    *("ruleset", "table", "row", "target", "column", "over", "up_to", "unit", "roll"),
    *("chance", "chance_exact", "mean", "mean_exact", "mean_of"),
)
_PLACES = 6


def ranges_json(ranges: Sequence[Ranges]) -> str:
    return json.dumps(list(records(ranges)), indent=2, ensure_ascii=False) + "\n"


def ranges_csv(ranges: Sequence[Ranges]) -> str:
    return csv_text(FIELDS, (record.values() for record in records(ranges)))


def csv_text(head: Iterable[str], rows: Iterable[Iterable[str | float | None]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows(map(_for_spreadsheet, row) for row in (head, *rows))
    return text.getvalue()


def records(ranges: Sequence[Ranges]) -> Iterator[Record]:
    for each in ranges:
        by_weapon = (table for merged in each.tables for table in merged.by_weapon())
        tables = (table for merged in by_weapon for table in merged.by_target())
        found = [record for table in tables for record in _of_table(table, each.measure)]
        found += [record for chart in each.charts for record in _of_chart(chart, each.measure)]
        for record in found:
            record["ruleset"] = each.title
            yield {
                field: None if record.get(field) == "" else record.get(field) for field in FIELDS
            }


def _of_table(table: OddsTable, measure: Measure) -> Iterator[Record]:
    for row in table.rows:
        target = ", ".join(filter(None, (*row.labels[1:], table.target)))
        for column, cell in zip(table.columns, row.cells, strict=False):
            if cell is None:
                continue
            # Over a band or a chance, a column's text is the roll; otherwise it is just a heading.
            is_roll = column.band is not None or column.chance is not None
            whole = Cell(
                cell.text or (column.text if is_roll else ""),
                column.chance if cell.chance is None else cell.chance,
                column.mean if cell.mean is None else cell.mean,
                cell.band or column.band,
            )
            yield {
                "table": table.id,
                "row": row.labels[0] if row.labels else "",
                "target": target,
                "column": "" if is_roll else column.text,
                **_figures(whole, table.mean_of, measure),
            }


def _of_chart(chart: Firepower, measure: Measure) -> Iterator[Record]:
    for arc in CLOCKWISE:
        for band in chart.fire.bands:
            damage = chart.fire.into(arc, band.up_to)
            for mean, kind in zip(damage, ("damage", "damage that runs out"), strict=True):
                if mean or kind == "damage":
                    place: Record = {"row": chart.ship, "target": chart.target, "column": arc}
                    cell = Cell(mean=mean, band=band)
                    yield {"table": "firepower", **place, **_figures(cell, kind, measure)}


def _figures(cell: Cell, mean_of: str, measure: Measure) -> Record:
    record: Record = {"roll": cell.text}
    if cell.band:
        over, up_to = (decimal(measure.convert(limit)) for limit in cell.band)
        record |= {"over": over, "up_to": up_to, "unit": measure.unit}
    if cell.chance is not None:
        record |= {"chance": decimal(cell.chance), "chance_exact": str(cell.chance)}
    if cell.mean is not None:
        record |= {"mean": decimal(cell.mean), "mean_exact": str(cell.mean), "mean_of": mean_of}
    return record


def decimal(number: Fraction) -> int | float:
    return number.numerator if number.denominator == 1 else float(fixed(number, _PLACES))


def _for_spreadsheet(value: str | float | None) -> str | float | None:
    """The value for a CSV cell. Text that starts like a formula is kept from being run."""
    if isinstance(value, float):
        return f"{value:.{_PLACES}f}".rstrip("0").rstrip(".")
    if not isinstance(value, str):
        return value
    text = " ".join(value.splitlines())
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
