"""What is on a quick-reference card or in a range table, with no layout and no game.

All strings are plain text. In a card's text, `**stars**` make bold and nothing else is markup.
"""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._measure import Measure


class Paragraph(NamedTuple):
    text: str


class Points(NamedTuple):
    lines: tuple[str, ...]
    numbered: bool = False


class Grid(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Diagram(NamedTuple):
    """A picture from `layouts/diagrams/`, and the words to write on it."""

    name: str
    labels: dict[str, str]


Part = Paragraph | Points | Grid | Diagram


class Topic(NamedTuple):
    title: str
    parts: tuple[Part, ...]


class Reference(NamedTuple):
    """A rule set's quick reference."""

    title: str
    topics: tuple[Topic, ...]
    footer: str  # the readings in force
    credit: str
    colour: str = ""


class Band(NamedTuple):
    """Over one distance and up to another, in mu."""

    over: Fraction
    up_to: Fraction


class Cell(NamedTuple):
    """Whatever is given is printed."""

    text: str = ""  # the roll needed, the dice, or a few words
    chance: Fraction | None = None
    mean: Fraction | None = None
    band: Band | None = None


class OddsRow(NamedTuple):
    labels: tuple[str, ...]  # the weapon, then the kind of target if rows differ in that
    cells: tuple[Cell | None, ...]


class OddsTable(NamedTuple):
    """What a column's own cell gives (its band, roll or chance) holds for all cells under it."""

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
        """A whole table for each, with its name before each row's labels."""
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
        """A whole table for each."""
        tables = [self._replace(also=())]
        for target, bands in self.also:
            columns = (
                cell._replace(band=band) for cell, band in zip(self.columns, bands, strict=True)
            )
            tables.append(tables[0]._replace(target=target, columns=tuple(columns)))
        return tables


class Fire(NamedTuple):
    """The mean damage that one mount does in a turn."""

    arcs: Arcs
    means: tuple[tuple[Band, Fraction], ...]
    runs_out: bool = False  # missiles and one-shot packs, shown apart from guns


class Firepower(NamedTuple):
    """A ship's mean damage by range and arc."""

    ship: str
    target: str  # what it is reckoned against
    fires: tuple[Fire, ...]
    note: str = ""  # a condition on some of that fire


class Ranges(NamedTuple):
    """A rule set's range tables."""

    title: str
    measure: Measure
    tables: tuple[OddsTable, ...]
    charts: tuple[Firepower, ...]
    footer: str
    credit: str
    colour: str = ""
