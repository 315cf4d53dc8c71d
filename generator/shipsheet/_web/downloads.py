"""What the page offers to print."""

import threading
from collections.abc import Callable

from shipsheet._cards.errors import PangoMissingError
from shipsheet._drawing.paper import Paper
from shipsheet._fleets.picking import title_of
from shipsheet._jobs.loading import Job
from shipsheet._jobs.printing import card_file, range_file, sheet_files, subjects_of
from shipsheet._measure import Measure
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._web.bench import Bench
from shipsheet._web.refusals import RefusedError
from shipsheet._writing import file_stem

_ONE_AT_A_TIME = threading.Lock()  # the typesetting libraries share state

Maker = Callable[[Job, str, Paper, Measure], bytes]


def _pack(job: Job, format: str, paper: Paper, measure: Measure) -> bytes:
    from shipsheet._jobs.packing import Order, make_pack

    return make_pack(job, Order(paper, measure)).pdf


_MAKERS: dict[str, Maker] = {
    "pack": _pack,
    "sheet": lambda job, format, *page: sheet_files(job.ships, format, *page)[0],
    "cards": lambda job, format, *page: card_file(subjects_of(job.ships), format, "page", *page),
    "ranges": lambda job, format, *page: range_file(subjects_of(job.ships), format, *page),
}


def download(bench: Bench, what: str, paper: Paper, measure: Measure) -> tuple[str, bytes]:
    """A file's name and content. A ship that breaks the rules prints marked as not legal."""
    job = bench.job
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if what not in _MAKERS or not job.ships:
        raise RefusedError("there is nothing here to print")
    stem = file_stem(title_of(bench.node)) + ("" if what == "sheet" else f"-{what}")
    with _ONE_AT_A_TIME:
        try:
            return f"{stem}.pdf", _MAKERS[what](job, "pdf", paper, measure)
        except PangoMissingError as fault:
            if what == "pack":
                raise RefusedError(f"{fault} Or download the sheets and cards apart.") from None
            return f"{stem}.html", _MAKERS[what](job, "html", paper, measure)
