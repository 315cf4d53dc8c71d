"""Fleets and packs in tests."""

from pdfminer.layout import LTCurve, LTLine, LTRect
from pdfplumber.utils import extract_words

from shipsheet._content.pack_parts import PARTS, PackParts
from shipsheet._documents.pack.cut_outs import cut_outs
from shipsheet._documents.pack.sections import pack_pages
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.shapes import Group, Placed
from shipsheet._jobs.battle_pack import make_pack
from shipsheet._jobs.battles import battle_of, parties_of
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._measure import Measure
from support.paper import MM
from support.pdf_pages import read_pages
from support.ships import CASES, job_of

# The worked ships of the Expanse, at 155, 463, 290 and 128 points.
ARES, THARSIS, MONTEVIDEO, LONG_HAUL = (
    str(CASES / "expanse" / f"{name}.yaml")
    for name in ("ares-vallis", "tharsis", "montevideo", "long-haul")
)
OWN_PARTS = [part for part in PARTS if part not in ("cards", "ranges")]
MU = Measure()


def fleet_job(*ships, **keys):
    return job_of({**keys, "ships": list(ships)})


def duel(one, other, **keys):
    sides = [{"name": "Red", "fleet": one}, {"name": "Blue", "fleet": other}]
    return {"name": "Duel", **keys, "sides": sides}


def messages(job):
    return [(finding.code, finding.message) for finding in job.findings]


def battle_in(job, measure=MU, side=None):
    assert job.whole, job.findings
    return battle_of(job, parties_of(job), measure, side)


def pack_of(job, parts=OWN_PARTS, paper="a4", measure=MU, side=None):
    assert job.whole, job.findings
    setup = PageSetup(paper_named(paper), measure)
    return make_pack(job, setup, PackParts(parts, picked=True), side)


def cut_out_keys(job, singles=True):
    """The key of each thing that is drawn to be cut out."""

    def keys(shapes):
        for shape in shapes:
            if isinstance(shape, Group | Placed) and shape.key:
                yield shape.key
            if isinstance(shape, Group):
                yield from keys(shape.shapes)

    sections = cut_outs(battle_in(job), PARTS, paper_named("a4"), MU, singles)
    return [key for page in pack_pages([*sections]) for key in keys(page.shapes)]


def marks_on(pdf_bytes):
    """For each page, its lines, rects, curves and words, with their boxes in millimetres."""
    return [
        {
            kind: [m | {k: m[k] / MM for k in ("x0", "x1", "top", "bottom")} for m in marks]
            for kind, marks in (
                ("lines", [each for each in page.outlines if each["kind"] is LTLine]),
                ("rects", [each for each in page.outlines if each["kind"] is LTRect]),
                ("curves", [each for each in page.outlines if each["kind"] is LTCurve]),
                ("words", extract_words(page.letters)),
            )
        }
        for page in read_pages(pdf_bytes)
    ]
