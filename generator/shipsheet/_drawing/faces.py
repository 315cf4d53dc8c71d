"""The faces that text is set in. All are cuts of Fira Sans Condensed."""

from pathlib import Path
from typing import Literal, NamedTuple

import fontpkg_fira_sans_condensed

Face = Literal["regular", "italic", "bold", "heading", "name"]
_FILES: Path = fontpkg_fira_sans_condensed.ROOT / "files"


class Cut(NamedTuple):
    """One font file, with what CSS calls it."""

    name: str
    file: Path
    weight: int
    style: str = "normal"


class Lettering(NamedTuple):
    cut: Cut
    capitals: bool = False  # small letters are drawn as capitals
    tracking: float = 0  # added after each letter, as a share of the type size


REGULAR = Cut("regular", _FILES / "FiraSansCondensed-Regular.ttf", 400)
ITALIC = Cut("italic", _FILES / "FiraSansCondensed-Italic.ttf", 400, "italic")
BOLD = Cut("bold", _FILES / "FiraSansCondensed-Bold.ttf", 700)
HEAVY = Cut("heavy", _FILES / "FiraSansCondensed-ExtraBold.ttf", 800)
CUTS = (REGULAR, ITALIC, BOLD, HEAVY)

FACES: dict[Face, Lettering] = {
    "regular": Lettering(REGULAR),
    "italic": Lettering(ITALIC),
    "bold": Lettering(BOLD),
    "heading": Lettering(BOLD, capitals=True, tracking=0.04),
    "name": Lettering(HEAVY, capitals=True),
}
