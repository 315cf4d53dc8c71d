"""HTML to PDF, by a WeasyPrint that can read nothing but the HTML itself."""

import contextlib
import io
import os
import sys
import warnings
from collections.abc import Iterator
from typing import Any

_BASE_URL = "file:///beside-the-document/"  # or a relative address is dropped in silence
_WAYS_TO_INSTALL = {
    "darwin": "run `brew install pango`",
    "win32": "install MSYS2, and in its UCRT64 shell run `pacman -S mingw-w64-ucrt-x86_64-pango`",
}
_ON_LINUX = (
    "run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` on Debian or "
    "Ubuntu, or install the package `pango` on other systems"
)


class PangoMissingError(RuntimeError):
    """WeasyPrint cannot load its system libraries. The same pages can still be had as HTML."""

    def __init__(self) -> None:
        way = _WAYS_TO_INSTALL.get(sys.platform, _ON_LINUX)
        super().__init__(
            f"a fleet book as PDF, or a PDF made with a style sheet, needs the Pango library; {way}"
        )


class RefusedAddressError(ValueError):
    """The document names a file or a web address, which is the error's one argument."""


def print_html(html: str, zoom: float = 1) -> bytes:
    """A PDF, enlarged by `zoom`. Raises `PangoMissingError` or `RefusedAddressError`."""
    with _clock_stopped():
        weasyprint, refused = load_weasyprint(), list[str]()
        page = weasyprint.HTML(string=html, base_url=_BASE_URL, url_fetcher=_fetcher(refused))
        pdf: bytes = page.write_pdf(zoom=zoom)
    if refused:
        raise RefusedAddressError(refused[0])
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


def _fetcher(refused: list[str]) -> Any:
    """A fetcher that opens only `data:` addresses, and adds any other to `refused`."""
    from weasyprint.urls import URLFetcher

    class OnlyData(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if not url.lower().startswith("data:"):
                refused.append(url.removeprefix(_BASE_URL))
                raise RefusedAddressError(url)
            return super().fetch(url, headers)

    return OnlyData(allowed_protocols={"data"})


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
