"""HTML to PDF, by a WeasyPrint that can read nothing but the HTML itself."""

import contextlib
import io
import os
import re
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple, Protocol

from shipsheet._drawing import fonts
from shipsheet._paths import LAYOUTS

_NOT_ASCII = re.compile(r"[^\x00-\x7f\s\N{SOFT HYPHEN}]+")  # less what guides line breaks
_BASE_URL = "file:///beside-the-document/"  # or a relative address is dropped in silence
_MAC_LIBRARY_PATH = "DYLD_FALLBACK_LIBRARY_PATH"
# Homebrew's folders on Apple and Intel processors, MacPorts', and those that the variable replaces.
_MAC_LIBRARY_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")
_WAYS_TO_INSTALL = {
    "darwin": "run `brew install pango`, and if it is still not found, "
    f"`export {_MAC_LIBRARY_PATH}=/opt/homebrew/lib`",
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


class LaidOutPage(Protocol):
    """One of WeasyPrint's pages. Its lengths are CSS pixels from the top left, before any zoom."""

    width: float
    height: float
    anchors: Mapping[str, Sequence[float]]  # where each element with an id starts


class PrintedHtml(NamedTuple):
    pdf: bytes
    pages: Sequence[LaidOutPage]


def print_html(html: str, zoom: float = 1, *, with_machine_fonts: bool = False) -> PrintedHtml:
    """A PDF, enlarged by `zoom`. Raises `PangoMissingError` or `RefusedAddressError`."""
    weasyprint, refused = load_weasyprint(), list[str]()
    # Without libharfbuzz-subset, fontTools cuts the fonts down, and would date them.
    settings = {"SOURCE_DATE_EPOCH": "0"}
    if not with_machine_fonts:
        settings["FONTCONFIG_FILE"] = str(LAYOUTS / "html" / "no-fonts.conf")
        html = _NOT_ASCII.sub(lambda found: _in_our_fonts(found[0]), html)
    with _environment(settings):
        source = weasyprint.HTML(string=html, base_url=_BASE_URL, url_fetcher=_fetcher(refused))
        document = source.render()
        pdf = document.write_pdf(zoom=zoom)
    if refused:
        raise RefusedAddressError(refused[0])
    return PrintedHtml(pdf, document.pages)


def _in_our_fonts(letters: str) -> str:
    return escape(fonts.as_drawn(letters))


def load_weasyprint() -> Any:
    """Without its libraries, WeasyPrint prints a banner on standard output and raises OSError."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
            # It warns of the machine's fonts and of HarfBuzz-Subset; we need neither.
            warnings.simplefilter("ignore")
            with _environment(_library_search()):
                import weasyprint
    except OSError as error:
        raise PangoMissingError from error
    return weasyprint


def _library_search() -> dict[str, str]:
    """On a Mac, only Homebrew's own Python looks for libraries in Homebrew's folder."""
    if sys.platform != "darwin":
        return {}
    folders = [os.environ.get(_MAC_LIBRARY_PATH), *_MAC_LIBRARY_FOLDERS]
    return {_MAC_LIBRARY_PATH: ":".join(filter(None, folders))}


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
def _environment(settings: Mapping[str, str]) -> Iterator[None]:
    """Sets these variables for a while."""
    before = {name: os.environ.get(name) for name in settings}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
