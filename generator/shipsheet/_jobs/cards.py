"""From a rule set to the bytes of its cards and range tables."""

from collections.abc import Sequence

from shipsheet._content.odds_table import Ranges
from shipsheet._content.range_records import ranges_csv, ranges_json
from shipsheet._documents.cards.ranges import ranges_html, ranges_proof
from shipsheet._documents.cards.reference import reference_html, reference_proof
from shipsheet._documents.html.pdf import Proof, printed
from shipsheet._drawing.paper import Paper
from shipsheet._jobs.letters import require_letters
from shipsheet._jobs.subjects import Subject, ranges_of, references_of
from shipsheet._measure import Measure

CARD_FORMATS = ("pdf", "html")
CARD_SIZES = ("page", "poker", "index")
RANGE_FORMATS = ("pdf", "html", "csv", "json")


def card_file(
    subjects: Sequence[Subject], format: str, size: str, paper: Paper, measure: Measure
) -> bytes:

    def proof() -> Proof:

        return reference_proof(references_of(subjects, measure), paper, size)

    if format != "html":
        return printed(proof)

    return reference_html(references_of(subjects, measure), paper, size).encode()


def range_file(subjects: Sequence[Subject], format: str, paper: Paper, measure: Measure) -> bytes:
    if format in ("csv", "json"):
        ranges = [ranges_of(subject, measure) for subject in subjects]
        return (ranges_csv if format == "csv" else ranges_json)(ranges).encode()

    if format == "html":
        return ranges_html(_printable_ranges(subjects, measure), paper).encode()
    return printed(lambda: ranges_proof(_printable_ranges(subjects, measure), paper))


def _printable_ranges(subjects: Sequence[Subject], measure: Measure) -> list[Ranges]:
    ranges = [ranges_of(subject, measure) for subject in subjects]
    for subject, tables in zip(subjects, ranges, strict=True):
        for ship in subject.ships:
            require_letters(ship.title, ship.place)
        require_letters(tables, subject.place)
    return ranges
