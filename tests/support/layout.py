"""Record sheets laid out as the pages of a document of their own."""

from shipsheet._documents.sheets.pages import sheet_pages
from shipsheet._typeset.page import numbered


def lay_out_pages(sheets, paper, *, compact=False, one_per_page=False, title=""):
    return numbered(sheet_pages(sheets, paper, compact, one_per_page, title))
