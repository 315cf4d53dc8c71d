"""The files that the page may ask for: PDFs to print, and the pictures of symbols."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.open_document import OpenDocument
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg
from shipsheet._drawing.symbols import mark_size, symbol_names, symbol_stamp
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.battle_pack import PackParts, make_pack
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.loading import Job
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.sheet_files import sheet_files
from shipsheet._jobs.subjects import subjects_of
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._writing import file_stem

_SYMBOL_MM = 7.0

_PDF_MAKERS: Mapping[str, Callable[[Job, PageSetup], bytes]] = {
    "sheet": lambda job, setup: sheet_files(job.ships, "pdf", setup, job.title)[0],
    "cards": lambda job, setup: card_file(subjects_of(job.ships), "pdf", "page", setup),
    "ranges": lambda job, setup: range_file(subjects_of(job.ships), "pdf", setup),
    "pack": lambda job, setup: make_pack(job, setup, PackParts()),
}


class Download(NamedTuple):
    name: str
    data: bytes


@one_at_a_time
def printed(opened: OpenDocument, what: str, setup: PageSetup) -> Download:
    """A PDF of the document's ships. One that breaks the rules is marked as not legal."""
    job = opened.job
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in _PDF_MAKERS or not job.ships:
        raise DesignerError("there is nothing here to print")
    stem = file_stem(title_of(opened.node) or opened.path.stem)
    name = f"{stem}.pdf" if what == "sheet" else f"{stem}-{what}.pdf"
    return Download(name, _PDF_MAKERS[what](job, setup))


@one_at_a_time
def symbol_picture(name: str, mark: str) -> Download:
    """A system's symbol as SVG, with its mark if that fits."""
    if name not in symbol_names():
        raise DesignerError(f"there is no symbol {name!r}", ErrorCause.NOT_FOUND)
    mark = "".join(filter(str.isascii, mark[:4]))
    stamp = symbol_stamp(name, _SYMBOL_MM, mark if mark_size(name, _SYMBOL_MM, mark) else "")
    side = _SYMBOL_MM + 1
    page = Page(side, side, (Placed(side / 2, side / 2, stamp),))
    return Download(f"{name}.svg", paint_svg(page).encode())
