"""The words of range tables, for both PDF and HTML. All are plain text, and none has a length."""

from typing import NamedTuple

from shipsheet._content.firepower import Firepower, arrival_sentences
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable, Ranges
from shipsheet._measure import Measure
from shipsheet._numbers import fixed
from shipsheet._wording import percent

NO_ENTRY = "–"
UNARMED = "Unarmed."


class Phrase(NamedTuple):
    """One thing that a cell says. A cell's phrases stand side by side, or one over another."""

    text: str
    kind: str  # band, roll, chance or mean
    bold: bool = False


Phrases = tuple[Phrase, ...]


class WordedRow(NamedTuple):
    labels: tuple[str, ...]
    cells: tuple[Phrases, ...]  # an empty one is printed as NO_ENTRY


class WordedTable(NamedTuple):
    """An odds table in words. Every row has a label for each head, and a cell for each column."""

    title: str
    heads: tuple[str, ...]
    columns: tuple[Phrases, ...]
    rows: tuple[WordedRow, ...]
    note: str


def word_table(table: OddsTable, measure: Measure) -> WordedTable:
    label_count = max(map(len, (table.heads, *(row.labels for row in table.rows))))
    cell_count = max(map(len, (table.columns, *(row.cells for row in table.rows))))

    def labels(texts: tuple[str, ...]) -> tuple[str, ...]:
        return texts + ("",) * (label_count - len(texts))

    def cells(phrases: list[Phrases]) -> tuple[Phrases, ...]:
        return tuple(phrases) + ((),) * (cell_count - len(phrases))

    other_bands = [
        OddsRow((f"At {target}",), tuple(Cell(band=band) for band in bands))
        for target, bands in table.also
    ]
    rows = tuple(
        WordedRow(labels(row.names), cells([_entry(cell, measure) for cell in row.cells]))
        for row in (*other_bands, *table.rows)
    )
    return WordedTable(
        f"{table.title}: {table.target}" if table.target and not table.also else table.title,
        labels(table.heads),
        cells([_column_head(column, measure) for column in table.columns]),
        rows,
        f"{_key_to_means(rows, table.mean_of)} {table.note}".strip(),
    )


def ranges_subtitle(ranges: Ranges) -> str:
    return "Range tables" if _has_distances(ranges) else "Tables of odds"


def ranges_footer(ranges: Ranges) -> str:
    """The readings in force, and how to read a distance."""
    key = (
        f"Distances are in {ranges.measure.unit_name}; one on a band's limit is in the nearer band."
    )
    return " · ".join(filter(None, [ranges.footer, key if _has_distances(ranges) else ""]))


def firepower_note(firepower: Firepower, measure: Measure) -> str:
    """The words under an armed ship's chart."""
    sentences = [f"Mean damage if all fire once, by range and arc, against {firepower.target}."]
    if firepower.fire.any_runs_out:
        sentences.append("The outlines (+) add weapons that run out.")
    sentences += (*arrival_sentences(firepower.chases, measure), firepower.note)
    return " ".join(filter(None, sentences))


def _phrases(cell: Cell, measure: Measure) -> Phrases:
    texts = {
        "band": measure.band(cell.band) if cell.band else "",
        "roll": cell.text,
        "chance": "" if cell.chance is None else percent(cell.chance),
        "mean": "" if cell.mean is None else fixed(cell.mean, 2 if cell.mean < 100 else 0),
    }
    return tuple(Phrase(text, kind) for kind, text in texts.items() if text)


def _column_head(column: Cell, measure: Measure) -> Phrases:
    phrases = _phrases(column, measure)
    return phrases and (phrases[0]._replace(bold=True), *phrases[1:])


def _entry(cell: Cell | None, measure: Measure) -> Phrases:
    """A cell's phrases. Of several, the one that a player looks for comes last, and is bold."""
    phrases = _phrases(cell, measure) if cell else ()
    return (*phrases[:-1], phrases[-1]._replace(bold=True)) if len(phrases) > 1 else phrases


def _key_to_means(rows: tuple[WordedRow, ...], mean_of: str) -> str:
    means = [each for row in rows for cell in row.cells for each in cell if each.kind == "mean"]
    if not means:
        return ""
    return f"{'In bold: mean' if any(mean.bold for mean in means) else 'Mean'} {mean_of}."


def _has_distances(ranges: Ranges) -> bool:
    rows = [row.cells for table in ranges.tables for row in table.rows]
    rows += [table.columns for table in ranges.tables]
    return bool(ranges.charts or ranges.bands.rows) or any(
        cell and cell.band for row in rows for cell in row
    )
