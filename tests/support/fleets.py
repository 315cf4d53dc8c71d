"""Fleets and packs in tests."""

import re
from functools import cache
from itertools import pairwise

from pdfplumber.utils import extract_words

import shipsheet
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


@cache
def built_in_pack(scenario, paper):
    return shipsheet.render_pack(scenario, paper=paper)


def marks_on(pdf_bytes):
    """For each page, its lines, rects, curves and words, with their boxes in millimetres."""
    return [_marks_by_kind(page) for page in read_pages(pdf_bytes)]


def _marks_by_kind(page):
    words = extract_words([letter | {"doctop": letter["top"]} for letter in page.letters])
    marks = {"lines": [], "rects": [], "curves": [], "words": words}
    for outline in page.outlines:
        marks[_kind_of(outline)].append(outline)
    return {
        kind: [m | {k: m[k] / MM for k in ("x0", "x1", "top", "bottom")} for m in of_kind]
        for kind, of_kind in marks.items()
    }


def _kind_of(outline):
    corners = list(zip(outline["xs"], outline["ys"], strict=True))
    if outline["verbs"].endswith("h") and corners[-1] != corners[0]:
        corners.append(corners[0])
    if not re.fullmatch("ml+h?", outline["verbs"]):
        return "curves"
    if outline["verbs"] in ("ml", "mlh"):
        return "lines"
    square = all(x1 == x2 or y1 == y2 for (x1, y1), (x2, y2) in pairwise(corners))
    return "rects" if square and len(corners) == 5 and corners[0] == corners[-1] else "curves"
