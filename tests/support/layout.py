"""Record sheets laid out as the pages of a document of their own."""

from shipsheet._content.card import Grid
from shipsheet._documents.sheets.bands import SheetChoices
from shipsheet._documents.sheets.pages import SheetTitles, sheet_pages
from shipsheet._typeset.page import numbered


def lay_out_pages(sheets, paper, *, compact=False, one_per_page=False, title=""):
    return numbered(
        sheet_pages(sheets, paper, SheetChoices(compact, one_per_page), SheetTitles(title))
    )


def table_lines(sheet):
    """The tables under a sheet, with a line for each row and each paragraph."""
    lines = []
    for part in (part for topic in sheet.design.tables for part in topic.parts):
        rows = (part.head, *part.rows) if isinstance(part, Grid) else [[part.text]]
        lines += (" ".join(row).replace("**", "").replace("\u00a0", " ") for row in rows)
    return lines
