"""From templates to a whole document, in our own fonts."""

import base64
import io
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from shipsheet._documents.cards import frame
from shipsheet._documents.cards.chart import TYPE_SIZE
from shipsheet._documents.cards.lettering import LEADING, Lines, literal, wrap
from shipsheet._documents.cards.pieces import BULLET
from shipsheet._documents.html.pdf import Proof
from shipsheet._drawing import fonts
from shipsheet._drawing.paper import Paper
from shipsheet._paths import LAYOUTS

# Names that no font on the machine has, so that none stands in for ours.
_FAMILY = "shipsheet"
_FALLBACK = "shipsheet-more"
_FAMILIES = f"{_FAMILY}, {_FALLBACK}"


class Document(NamedTuple):
    title: str
    paper: Paper
    styles: Markup
    body: Markup


class _Face(NamedTuple):
    family: str
    weight: int
    url: str


def render(template: str, **names: object) -> Markup:
    return Markup(_templates().get_template(template).render(names))


def as_html(document: Document) -> str:
    """One file that needs no other: the letters that it uses are inside it."""
    letters = _letters(document) + "?&<>\"'"
    return _whole(document, lambda file: _data_url(file, letters), for_browser=True)


def as_proof(document: Document, *, duplex: bool = False) -> Proof:
    files = [fonts.REGULAR, fonts.BOLD, *fonts.font_files_for(_letters(document))]
    html = _whole(document, lambda file: file.absolute().as_uri(), for_browser=False)
    return Proof(html, [file.absolute() for file in files], duplex)


def _letters(document: Document) -> str:
    """Spaced, so that no accent joins a letter that it does not belong to."""
    return " ".join(sorted(set(document.body)))


def _whole(document: Document, url_of: Callable[[Path], str], *, for_browser: bool) -> str:
    faces = [_Face(_FAMILY, 400, url_of(fonts.REGULAR)), _Face(_FAMILY, 700, url_of(fonts.BOLD))]
    more = fonts.font_files_for(_letters(document))
    faces += [_Face(f"{_FALLBACK}{at}", 400, url_of(file)) for at, file in enumerate(more)]
    families = ", ".join(dict.fromkeys(face.family for face in faces))
    body = _in_our_letters(document.body).replace(
        f' font-family="{_FAMILIES}"', f' font-family="{families}"'
    )
    document = document._replace(title=fonts.printable(document.title), body=Markup(body))
    fonts_used = {"faces": faces, "families": families}
    return str(
        render("cards/document.html", document=document, for_browser=for_browser, **fonts_used)
    )


def _in_our_letters(html: str) -> str:
    """As on the record sheets, a letter that we have no font for becomes a question mark."""

    def spelt(found: re.Match[str]) -> str:
        return "".join(letters for _, letters in fonts.runs(found[0]))

    return re.sub(r"[^\n -~]+", spelt, str(html))


def _data_url(file: Path, letters: str) -> str:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "FFTM", "TTFA"]
    font = TTFont(file, recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    with font:
        cutter = subset.Subsetter(options)
        cutter.populate(text=letters + fonts.printable(letters))
        cutter.subset(font)
        font.flavor = "woff"
        font.save(packed := io.BytesIO())
    return "data:font/woff;base64," + base64.b64encode(packed.getvalue()).decode()


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(LAYOUTS),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # each is used once or twice, so compiling is most of the cost
    )
    templates.filters |= {
        "n": _number,
        "mm": lambda length: f"{_number(length)}mm",
        "lines": _lines,
        "type_class": lambda type_: f"type{round(type_.size * 10)}",
    }
    templates.globals |= {
        "MARGIN": frame.MARGIN,
        "GUTTER": frame.GUTTER,
        "FOOT_SIZE": frame.FOOT_SIZE,
        "KIND_SIZE": frame.KIND_SIZE,
        "LEADING": LEADING,
        "BULLET": BULLET,
        "label_lines": _label_lines,
        "FAMILIES": _FAMILIES,
    }
    return templates


def _number(number: float) -> str:
    return f"{round(number, 3) + 0:g}"  # adding 0 makes -0.0 plain 0


def _label_lines(text: object, room: float, bold: bool) -> list[str]:
    lines = wrap(literal(str(text)), room, TYPE_SIZE, bold=bold)
    return ["".join(run.text for run in line) for line in lines]


def _lines(lines: Lines) -> Markup:
    """A bold stretch stays one element from line to line."""
    text = "\n".join(
        "".join(f"<b>{escape(run.text)}</b>" if run.bold else escape(run.text) for run in line)
        for line in lines
    )
    return Markup(text.replace("</b>\n<b>", "\n"))
