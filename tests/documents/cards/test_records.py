import csv
import io
import json
from fractions import Fraction

import pytest

from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._content.range_records import ranges_csv, ranges_json
from shipsheet._measure import measure_in
from support.card_samples import firepower, guns, ranges


def test_a_record_has_all_that_its_row_and_column_say():
    records = json.loads(ranges_json([ranges(guns(2, 3), measure=measure_in("cm"))]))

    assert len(records) == 6
    assert records[4] == {
        "ruleset": "Star Barges",
        "table": "guns",
        "row": "Gun 2",
        "target": "barges",
        "column": None,
        "over": 15.24,
        "up_to": 30.48,
        "unit": "cm",
        "roll": "3+",
        "chance": 0.666667,
        "chance_exact": "2/3",
        "mean": 1.333333,
        "mean_exact": "4/3",
        "mean_of": "damage",
    }


def test_a_heading_is_not_a_roll_and_a_chance_of_nothing_is_kept():
    row = OddsRow(("Rocket", "in fog"), (Cell(chance=Fraction(0)), None))
    table = OddsTable("rockets", "Rockets", ("", ""), (Cell("Day"), Cell("Night")), (row,))

    (record,) = csv.DictReader(io.StringIO(ranges_csv([ranges(table)])))

    assert (record["column"], record["roll"], record["target"]) == ("Day", "", "in fog")
    assert (record["chance"], record["mean"]) == ("0", "")


def test_a_chart_gives_a_record_for_each_arc_and_band():
    records = json.loads(ranges_json([ranges(charts=(firepower(),))]))

    near = [
        (r["mean_exact"], r["mean_of"]) for r in records if (r["column"], r["over"]) == ("F", 0)
    ]
    assert near == [("16/3", "damage"), ("7", "damage that runs out")]
    assert sum(record["mean_of"] == "damage" for record in records) == 6 * 4


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM", "\t=A1"])
def test_a_name_is_never_a_formula(name):
    tables = [ranges(guns(1, 1, name))]

    (record,) = csv.DictReader(io.StringIO(ranges_csv(tables)))

    assert record["row"] == f"'{name} 1"
    assert json.loads(ranges_json(tables))[0]["row"] == f"{name} 1"
