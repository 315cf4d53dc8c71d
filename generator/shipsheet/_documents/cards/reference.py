"""Quick-reference cards, as HTML or PDF."""

from collections.abc import Sequence

from shipsheet._content.card import Reference
from shipsheet._documents.cards.cut_outs import CARDS, lay_out_cards
from shipsheet._documents.cards.document import Document, as_html, as_proof, render
from shipsheet._documents.cards.two_sides import lay_out_sides
from shipsheet._documents.html.pdf import Proof
from shipsheet._drawing.paper import Paper

SIZES = ("page", *CARDS)


def reference_html(references: Sequence[Reference], paper: Paper, size: str = "page") -> str:
    return as_html(_document(references, paper, size))


def reference_proof(references: Sequence[Reference], paper: Paper, size: str = "page") -> Proof:
    return as_proof(_document(references, paper, size), duplex=True)


def _document(references: Sequence[Reference], paper: Paper, size: str) -> Document:
    if size not in SIZES:
        raise ValueError(f"size must be one of {', '.join(SIZES)}, not {size!r}")
    if not references:
        raise ValueError("there is no rule set to make cards of")
    if size == "page":
        sides = [side for reference in references for side in lay_out_sides(reference, paper)]
        types = list(dict.fromkeys(side.type for side in sides))
        body = render("cards/two-sides.html", sides=sides)
    else:
        card = CARDS[size]
        types = [card.type]
        leaves = lay_out_cards(references, paper, card)
        body = render("cards/cut-outs.html", leaves=leaves, card=card, paper=paper)
    titles = ", ".join(dict.fromkeys(reference.title for reference in references))
    styles = render("cards/topics.css", types=types)
    return Document(f"{titles}: quick reference", paper, styles, body)
