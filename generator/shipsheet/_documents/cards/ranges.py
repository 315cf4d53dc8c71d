"""Range tables and charts of firepower, as HTML or PDF."""

from collections.abc import Sequence

from shipsheet._content.odds_table import Ranges
from shipsheet._documents.cards.document import Document, as_html, as_proof, render
from shipsheet._documents.cards.shelves import TYPE, lay_out_ranges
from shipsheet._documents.html.pdf import Proof
from shipsheet._drawing.paper import Paper


def ranges_html(ranges: Sequence[Ranges], paper: Paper) -> str:
    return as_html(_document(ranges, paper))


def ranges_proof(ranges: Sequence[Ranges], paper: Paper) -> Proof:
    return as_proof(_document(ranges, paper))


def _document(ranges: Sequence[Ranges], paper: Paper) -> Document:
    if not ranges:
        raise ValueError("there is no rule set to make range tables of")
    pages = [page for each in ranges for page in lay_out_ranges(each, paper)]
    titles = ", ".join(dict.fromkeys(each.title for each in ranges))
    styles = render("cards/topics.css", types=[TYPE])
    body = render("cards/ranges.html", pages=pages, type=TYPE)
    return Document(f"{titles}: range tables", paper, styles, body)
