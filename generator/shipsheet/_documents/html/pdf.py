"""HTML to PDF, by a WeasyPrint that can read our fonts and nothing else."""

import contextlib
import io
import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._documents.html.errors import PangoMissingError

# Printing changes the environment for a moment, and Pango is not made for threads.
_ONE_AT_A_TIME = threading.Lock()


class Proof(NamedTuple):
    """All that `print_pdf` needs."""

    html: str
    fonts: Sequence[Path]
    duplex: bool = False


def printed(make: Callable[[], Proof]) -> bytes:
    """Raises `PangoMissingError` where only HTML can be made."""
    return print_pdf(make())


def print_pdf(proof: Proof) -> bytes:
    html, fonts, duplex = proof

    def set_up_printer(_document: Any, pdf: Any) -> None:
        import pydyf

        wishes = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
        if duplex:
            wishes["Duplex"] = "/DuplexFlipLongEdge"
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(wishes)

    with _ONE_AT_A_TIME, _clock_stopped():
        page = load_weasyprint().HTML(string=html, url_fetcher=_fetcher_of(fonts))
        pdf: bytes = page.write_pdf(finisher=set_up_printer)
    return pdf


def load_weasyprint() -> Any:
    """Without its libraries, WeasyPrint prints a banner on standard output and raises OSError."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            # It warns of the machine's fonts and of HarfBuzz-Subset; we need neither.
            warnings.simplefilter("ignore")
            import weasyprint
    except OSError as error:
        raise PangoMissingError from error
    return weasyprint


def _fetcher_of(fonts: Iterable[Path]) -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    allowed = {path.as_uri(): path for path in fonts}

    class OnlyOurFonts(URLFetcher):  # type: ignore[misc]
        def __init__(self) -> None:
            # Not the base class's set-up: it builds the network handlers that we must not have.
            self._fail_on_errors = True

        def fetch(self, url: str, headers: object = None) -> Any:
            if url not in allowed:
                raise ValueError(f"a card may not read {url}")
            return URLFetcherResponse(url, allowed[url].read_bytes(), {"Content-Type": "font/ttf"})

    return OnlyOurFonts()


@contextlib.contextmanager
def _clock_stopped() -> Iterator[None]:
    """Without libharfbuzz-subset, fontTools cuts the fonts down, and would date them."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before
