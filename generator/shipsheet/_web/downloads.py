"""What the page offers to print."""

import threading
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from shipsheet._documents.html.errors import PangoMissingError
from shipsheet._drawing.paper import Paper
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.battle_pack import Order, make_pack
from shipsheet._jobs.cards import card_file, range_file
from shipsheet._jobs.loading import Job
from shipsheet._jobs.sheets import sheet_files
from shipsheet._jobs.subjects import subjects_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._web.bench import Bench
from shipsheet._web.refusals import RefusedError
from shipsheet._writing import file_stem

_PRINTS = ("sheet", "cards", "ranges", "pack")
_ONE_AT_A_TIME = threading.Lock()  # the typesetting libraries share state


def download(bench: Bench, what: str, paper: Paper, measure: Measure) -> tuple[str, bytes]:
    """A file's name and content. A ship that breaks the rules prints marked as not legal."""
    job = bench.job
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in _PRINTS or not job.ships:
        raise RefusedError("there is nothing here to print")
    stem = file_stem(title_of(bench.node) or bench.path.stem)
    with _ONE_AT_A_TIME:
        if what == "sheet":
            return f"{stem}.pdf", sheet_files(job.ships, "pdf", paper, measure, title=job.title)[0]
        if what == "pack":
            return _pack(job, f"{stem}-pack", paper, measure)
        try:
            return f"{stem}-{what}.pdf", _rules(job, what, "pdf", paper, measure)
        except PangoMissingError:
            return f"{stem}-{what}.html", _rules(job, what, "html", paper, measure)


def _rules(job: Job, what: str, format: str, paper: Paper, measure: Measure) -> bytes:
    subjects = subjects_of(job.ships)
    if what == "cards":
        return card_file(subjects, format, "page", paper, measure)
    return range_file(subjects, format, paper, measure)


def _pack(job: Job, stem: str, paper: Paper, measure: Measure) -> tuple[str, bytes]:
    """Without Pango it is several files, and a browser takes one at a time."""
    pack = make_pack(job, Order(paper, measure, html_if_need_be=True))
    if not pack.html:
        return f"{stem}.pdf", pack.pdf
    return f"{stem}.zip", _zipped(pack.files(Path(f"{stem}.pdf")))


def _zipped(files: Mapping[Path, bytes]) -> bytes:
    with ZipFile(whole := BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(ZipInfo(path.name), data, ZIP_DEFLATED)  # undated, so bytes repeat
    return whole.getvalue()
