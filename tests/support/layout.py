"""Record sheets laid out as the pages of a document of their own."""

from shipsheet._content.card import Grid
from shipsheet._documents.sheets.heads import CORNER
from shipsheet._documents.sheets.pages import SheetChoices, SheetTitles, sheet_pages
from shipsheet._drawing.shapes import Rect
from shipsheet._typeset.page import numbered
from support.geometry import marks


def lay_out_pages(sheets, paper, *, compact=False, turns=0, title=""):
    return numbered(sheet_pages(sheets, paper, SheetChoices(compact, turns), SheetTitles(title)))


def frames(page):
    """Each panel's frame."""
    return [m for m in marks(page) if isinstance(m.shape, Rect) and m.shape.radius == CORNER]


def table_lines(sheet):
    """The tables under a sheet, with a line for each row and each paragraph."""
    lines = []
    for part in (part for topic in sheet.design.tables for part in topic.parts):
        rows = (part.head, *part.rows) if isinstance(part, Grid) else [[part.text]]
        lines += (" ".join(row).replace("**", "").replace("\u00a0", " ") for row in rows)
    return lines
