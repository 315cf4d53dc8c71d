"""The page's files, and what it may load. The server and the static site share them."""

from pathlib import Path

from shipsheet._drawing.faces import CUTS
from shipsheet._paths import LAYOUTS

STATIC = Path(__file__).with_name("static")
FONTS = {cut.name: cut.file for cut in CUTS}
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def static_files() -> dict[str, Path]:
    """By name. Play uses the tablet sheet's own script and style sheet."""
    tablet = (path for path in (LAYOUTS / "html").glob("tablet*") if path.suffix != ".html")
    return {path.name: path for path in sorted([*STATIC.iterdir(), *tablet])}
