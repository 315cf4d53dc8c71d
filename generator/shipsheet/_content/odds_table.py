"""What is in a rule set's range tables. All strings are plain text."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.firepower import Firepower
from shipsheet._content.range_bands import BandChart
from shipsheet._measure import Band, Measure


class Cell(NamedTuple):
    """One cell of an odds table. Each part that is given is printed."""

    text: str = ""  # the roll needed, the dice, or a few words
    chance: Fraction | None = None
    mean: Fraction | None = None
    band: Band | None = None


class OddsRow(NamedTuple):
    labels: tuple[str, ...]  # the weapon, then the kind of target if rows differ in that
    cells: tuple[Cell | None, ...]
    name: str = ""  # the weapon on a page, where its label in CSV and JSON is a short form

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.labels[1:]) if self.name else self.labels


class OddsTable(NamedTuple):
    """A table of odds. A column's own band, roll or chance holds for all the cells under it."""

    id: str
    title: str
    heads: tuple[str, ...]  # over the labels
    columns: tuple[Cell, ...]
    rows: tuple[OddsRow, ...]
    target: str = ""  # the kind of target, where it is the same for the whole table
    mean_of: str = "damage"
    note: str = ""
    also: tuple[tuple[str, tuple[Band, ...]], ...] = ()  # other targets: same odds, other bands
    shared_by: tuple[tuple[str, str], ...] = ()  # id and name of weapons that all have these rows

    def by_weapon(self) -> list["OddsTable"]:
        """A separate table for each weapon that shares this one, named in each row's labels."""
        return [
            self._replace(
                id=id,
                heads=("", *self.heads),
                rows=tuple(row._replace(labels=(name, *row.labels)) for row in self.rows),
                shared_by=(),
            )
            for id, name in self.shared_by
        ] or [self]

    def by_target(self) -> list["OddsTable"]:
        """A separate table for each kind of target."""
        tables = [self._replace(also=())]
        for target, bands in self.also:
            columns = (
                cell._replace(band=band) for cell, band in zip(self.columns, bands, strict=True)
            )
            tables.append(tables[0]._replace(target=target, columns=tuple(columns)))
        return tables


class Ranges(NamedTuple):
    """A rule set's range tables."""

    title: str
    measure: Measure
    tables: tuple[OddsTable, ...]
    charts: tuple[Firepower, ...]
    footer: str
    credit: str
    colour: str = ""
    bands: BandChart = BandChart()
