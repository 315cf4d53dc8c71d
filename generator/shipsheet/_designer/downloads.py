"""The files that the page may ask for: PDFs to print, and the pictures of symbols."""

import threading
from collections.abc import Callable, Mapping
from typing import NamedTuple

from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.open_document import OpenDocument
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg
from shipsheet._drawing.symbols import mark_size, symbol_names, symbol_stamp
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.battle_pack import PackOptions, make_pack
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.loading import Job
from shipsheet._jobs.sheets import sheet_files
from shipsheet._jobs.subjects import subjects_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._writing import file_stem

_SYMBOL_MM = 7.0
_ONE_AT_A_TIME = threading.Lock()  # reportlab's fonts keep state while a PDF is made

_PDF_MAKERS: Mapping[str, Callable[[Job, Paper, Measure], bytes]] = {
    "sheet": lambda job, *page: sheet_files(job.ships, "pdf", *page, title=job.title)[0],
    "cards": lambda job, *page: card_file(subjects_of(job.ships), "pdf", "page", *page),
    "ranges": lambda job, *page: range_file(subjects_of(job.ships), "pdf", *page),
    "pack": lambda job, paper, measure: make_pack(job, PackOptions(paper, measure)),
}


class Download(NamedTuple):
    name: str
    data: bytes


def printed(opened: OpenDocument, what: str, paper: Paper, measure: Measure) -> Download:
    """A PDF of the document's ships. One that breaks the rules is marked as not legal."""
    job = opened.job
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in _PDF_MAKERS or not job.ships:
        raise DesignerError("there is nothing here to print")
    stem = file_stem(title_of(opened.node) or opened.path.stem)
    name = f"{stem}.pdf" if what == "sheet" else f"{stem}-{what}.pdf"
    with _ONE_AT_A_TIME:
        return Download(name, _PDF_MAKERS[what](job, paper, measure))


def symbol_picture(name: str, mark: str) -> Download:
    """A system's symbol as SVG, with its mark if that fits."""
    if name not in symbol_names():
        raise DesignerError(f"there is no symbol {name!r}", ErrorCause.NOT_FOUND)
    mark = "".join(filter(str.isascii, mark[:4]))
    stamp = symbol_stamp(name, _SYMBOL_MM, mark if mark_size(name, _SYMBOL_MM, mark) else "")
    side = _SYMBOL_MM + 1
    page = Page(side, side, (Placed(side / 2, side / 2, stamp),))
    return Download(f"{name}.svg", paint_svg(page).encode())
