"""Which font prints each letter, and how wide text is.

Fira Sans Condensed comes first. Letters that it lacks are looked for in the TrueType files named
in SHIPSHEET_FONTS, then among our own marks, then in the fonts of the `cjk` extra. The machine's
own fonts are never used.
"""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from shipsheet._drawing.faces import FACES, REGULAR, Face
from shipsheet._drawing.marks import MARKS, marks_font

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FAMILY = "Fira Sans Condensed"
# Our copy's name in a document. WeasyPrint would take a machine's font of the same name before it.
EMBEDDED_FAMILY = "shipsheet Fira Sans Condensed"
HOW_TO_ADD = (
    "name a TrueType file that has them in the environment variable SHIPSHEET_FONTS; "
    "for Chinese, Japanese or Korean, install shipsheet's `cjk` extra"
)

STAND_IN = "?"  # for a letter that no font has
POINT = 25.4 / 72  # in millimetres
CAPITAL = 0.69  # a capital letter's height, as a share of the type size


class FontError(ValueError):
    """A font file that the user named cannot be used."""


def font_bytes(file: Path) -> bytes:
    return marks_font() if file == MARKS else file.read_bytes()


@cache
def load(file: Path) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFont  # slow to load, and a check needs no font

    try:
        font = TTFont(str(file), BytesIO(font_bytes(file)), asciiReadable=False)
    except Exception as error:  # a damaged font can fail anywhere in the parser
        reason = error.strerror if isinstance(error, OSError) else "it is not a TrueType font"
        raise FontError(f"cannot use {file}, named in SHIPSHEET_FONTS: {reason}") from error
    return font


@cache
def _widths(file: Path) -> dict[int, float]:
    """The width of each letter that the font has, by its code, 1000 to the em."""
    face = load(file).face
    return {code: face.charWidths[code] for code, glyph in face.charToGlyph.items() if glyph}


def _fallbacks() -> Iterator[Path]:
    for name in os.environ.get("SHIPSHEET_FONTS", "").split(os.pathsep):
        if name.strip():
            yield Path(name.strip()).expanduser()
    yield MARKS
    extra = find_spec("rendercv_fonts")
    if extra and extra.origin:
        folder = Path(extra.origin).parent / "Noto Sans"
        files = (folder / f"NotoSans{script}-Regular.ttf" for script in ("SC", "JP", "KR"))
        yield from filter(Path.is_file, files)


def _file_with(letter: str, first: Path) -> Path | None:
    if ord(letter) in _widths(first):
        return first
    return next((file for file in _fallbacks() if ord(letter) in _widths(file)), None)


def printable(text: str) -> str:
    """The text with accents joined to their letters, plain spaces, and no control codes."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_as_printed, unicodedata.normalize("NFC", text)))


def _as_printed(letter: str) -> str:
    return " " if letter.isspace() else "" if _invisible(letter) else letter


def _invisible(letter: str) -> bool:
    selector = "\ufe00" <= letter <= "\ufe0f"
    return (
        selector or letter in "\ufffe\uffff" or unicodedata.category(letter) in ("Cc", "Cf", "Cs")
    )


def cased(text: str, face: Face) -> str:
    """The printable text, in capitals if the face has no small letters."""
    return printable(text.upper() if FACES[face].capitals else text)


def runs(text: str, face: Face = "regular") -> list[tuple[Path, str]]:
    """The text in parts, each with its font. A letter that no font has becomes `STAND_IN`."""
    first, text = FACES[face].cut.file, cased(text, face)
    if text.isascii() or _widths(first).keys() >= set(map(ord, text)):
        return [(first, text)]
    found = [(_file_with(letter, first), letter) for letter in text]
    letters = [(file, letter) if file else (first, _stand_in(letter)) for file, letter in found]
    return [
        (file, "".join(letter for _, letter in run))
        for file, run in groupby(letters, key=lambda pair: pair[0])
    ]


def _stand_in(letter: str) -> str:
    """A full-width letter or a special hyphen has a plain twin."""
    plain = unicodedata.normalize("NFKC", letter).replace("\N{HYPHEN}", "-")
    return plain if plain.isascii() else STAND_IN


def as_drawn(text: str) -> str:
    """The text with a stand-in for each letter that no font has."""
    return "".join(run for _, run in runs(text))


def missing_letters(text: str) -> str:
    """The letters that no font has, once each."""
    letters = (c for c in dict.fromkeys(printable(text)) if not c.isascii())
    return "".join(
        c for c in letters if _stand_in(c) == STAND_IN and not _file_with(c, REGULAR.file)
    )


def font_files_for(text: str) -> list[Path]:
    """The fonts that the text needs besides our own, in the order to try them."""
    if text.isascii():
        return []
    needed = {_file_with(letter, REGULAR.file) for letter in set(printable(text))}
    return [file for file in dict.fromkeys(_fallbacks()) if file in needed]


def run_width(file: Path, text: str, face: Face) -> float:
    """The width of text in one font, in millimetres for each point of type size."""
    letters = sum(map(_widths(file).__getitem__, map(ord, text))) / 1000
    return (letters + len(text) * FACES[face].tracking) * POINT


@lru_cache(maxsize=20_000)
def _unit_width(text: str, face: Face) -> float | None:
    """The width at 1 pt in our own font, or None if that lacks a letter."""
    first, text = FACES[face].cut.file, cased(text, face)
    try:
        return run_width(first, text, face)
    except KeyError:
        return None


def text_width(text: str, size: float, face: Face = "regular") -> float:
    """The width in millimetres, for a size in points."""
    width = _unit_width(text, face)
    if width is None:
        width = sum(run_width(file, run, face) for file, run in runs(text, face))
    return width * size
