"""Threats on the page: the matrix with its sentences, and the full figures behind it."""

from shipsheet._content.threat_matrix import matrices_of, severities_in
from shipsheet._content.threat_sentences import small_print_of, verdict_of
from shipsheet._content.threats import Threats, danger_sentences
from shipsheet._documents.threat_bars import CLOSE, ROOMY, severity_key
from shipsheet._documents.threat_figures import threat_figures
from shipsheet._documents.threat_grid import threat_grids
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Room, Strip, height_of
from shipsheet._typeset.page import PageContent, PageFrame, flow_pages
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.text import Run
from shipsheet._typeset.theme import ink

_TITLE = "What each ship can do to each enemy"
_OF_HULLS = "The bar is the target's hull; the shading is what one attack takes, on average"
_OF_HITS = "The bar is all the hits of one weapon; the shading is how bad they are"


def threat_pages(
    threats: Threats, frame: PageFrame, measure: Measure, colour: str
) -> list[PageContent]:
    room = frame.room
    strips = threat_matrix(threats, room, measure, colour)
    return flow_pages(frame, [*strips, *threat_figures(threats, room, measure, colour)])


def threat_matrix(threats: Threats, room: Room, measure: Measure, colour: str = "") -> list[Strip]:
    """The heading, the bars and the sentences. Bars are set closer if that keeps them to a page."""
    if not threats.pairs:
        return []
    severities, matrices = severities_in(threats), matrices_of(threats, measure)
    top = heading(_TITLE, room.width, ink(colour), hint=_OF_HITS if severities else _OF_HULLS)
    foot = [*severity_key(severities, room.width), *_sentences(threats, room.width, measure)]
    strips = [top, *threat_grids(matrices, room.width, ROOMY), *foot]
    if height_of(strips) > room.height:
        return [top, *threat_grids(matrices, room.width, CLOSE), *foot]
    return strips


def _sentences(threats: Threats, width: float, measure: Measure) -> list[Strip]:
    lead, rest = verdict_of(threats)
    return [
        *paragraph((Run(lead, "bold"), Run(f" {rest}")), width),
        *(strip for text in danger_sentences(threats, measure) for strip in paragraph(text, width)),
        *paragraph(small_print_of(threats, measure), width, small_print()),
    ]
