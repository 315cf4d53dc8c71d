"""Quick references and range tables as one PDF, which is much quicker than making two."""

from collections.abc import Sequence

from shipsheet._content.card import Reference
from shipsheet._content.odds_table import Ranges
from shipsheet._documents.cards.document import Document, as_proof, render
from shipsheet._documents.cards.shelves import TYPE, lay_out_ranges
from shipsheet._documents.cards.two_sides import lay_out_sides
from shipsheet._documents.html.pdf import print_pdf
from shipsheet._drawing.paper import Paper


def booklet_pdf(
    references: Sequence[Reference], ranges: Sequence[Ranges], paper: Paper
) -> tuple[bytes, int, int]:
    """With the number of pages of each. Raises `PangoMissingError` where only HTML can be made."""
    sides = [side for reference in references for side in lay_out_sides(reference, paper)]
    pages = [page for each in ranges for page in lay_out_ranges(each, paper)]
    styles = render("cards/topics.css", types=list(dict.fromkeys([*(s.type for s in sides), TYPE])))
    body = render("cards/two-sides.html", sides=sides)
    body += render("cards/ranges.html", pages=pages, type=TYPE)
    return print_pdf(as_proof(Document("", paper, styles, body))), len(sides), len(pages)
