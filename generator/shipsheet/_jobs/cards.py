"""From a rule set to the bytes of its cards and range tables."""

from collections.abc import Sequence
from functools import partial

from shipsheet._content.card import Reference
from shipsheet._content.odds_table import Ranges
from shipsheet._content.range_records import ranges_csv, ranges_json
from shipsheet._documents.cards.cut_outs import card_pages
from shipsheet._documents.cards.two_sides import reference_pages
from shipsheet._documents.html.documents import ranges_html, reference_html
from shipsheet._documents.ranges import ranges_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.styling import styled
from shipsheet._jobs.subjects import Subject, ranges_of, references_of
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.card_sheets import CARD_PAPERS
from shipsheet._typeset.page import bookmarked, numbered
from shipsheet._typeset.theme import using


def card_file(subjects: Sequence[Subject], format: str, size: str, setup: PageSetup) -> bytes:
    """A PDF is set by our typesetter, unless there is a style sheet: then WeasyPrint prints it."""
    with using(setup.theme):
        return _card_file(
            references_of(subjects, setup.measure, setup.rulings), format, size, setup
        )


def _card_file(references: Sequence[Reference], format: str, size: str, setup: PageSetup) -> bytes:
    title = _title(references, "quick reference")
    card, paper = CARD_PAPERS.get(size), setup.paper
    if setup.css or format == "html":
        page = card.enlarged(paper.zoom) if card else paper
        return styled(partial(reference_html, references, title, page, size), format, setup)
    if card:
        pages = card_pages(references, paper, card, setup.backs)
        return paint_pdf(pages, title, two_sided=setup.backs == "duplex")
    parts = (bookmarked(each.title, reference_pages(each, paper)) for each in references)
    return paint_pdf([page for part in parts for page in numbered(part)], title, two_sided=True)


def range_file(
    subjects: Sequence[Subject], format: str, setup: PageSetup, targets: Sequence[CheckedShip] = ()
) -> bytes:
    """Pages are cut down to the `targets`, if there are any. CSV and JSON have every target."""
    targets = () if format in ("csv", "json") else targets
    with using(setup.theme):
        ranges = [ranges_of(each, setup.measure, targets=targets) for each in subjects]
        return _range_file(ranges, format, setup)


def _range_file(ranges: Sequence[Ranges], format: str, setup: PageSetup) -> bytes:
    if format == "csv":
        return ranges_csv(ranges).encode()
    if format == "json":
        return ranges_json(ranges).encode()
    title = _title(ranges, "range tables")
    if setup.css or format == "html":
        return styled(partial(ranges_html, ranges, title, setup.paper), format, setup)
    parts = (bookmarked(each.title, ranges_pages(each, setup.paper)) for each in ranges)
    return paint_pdf([page for part in parts for page in numbered(part)], title)


def _title(parts: Sequence[Reference | Ranges], what: str) -> str:
    if not parts:
        raise ValueError(f"there is no rule set to make {what} of")
    return f"{', '.join(dict.fromkeys(part.title for part in parts))}: {what}"
