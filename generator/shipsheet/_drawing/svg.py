"""Paints a page as SVG, at true size."""

import base64
import zlib
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import groupby

from shipsheet._drawing import fonts
from shipsheet._drawing.art_svg import art_element
from shipsheet._drawing.faces import FACES, REGULAR
from shipsheet._drawing.glyphs import glyph
from shipsheet._drawing.shapes import (
    BEFORE_ANCHOR,
    Circle,
    Clipped,
    Drawn,
    Group,
    Line,
    Page,
    Path,
    Photo,
    Placed,
    Rect,
    Shape,
    Step,
    Style,
    TextLine,
)
from shipsheet._photo_files import is_png

_FAMILIES = f"'{fonts.EMBEDDED_FAMILY}', '{fonts.FAMILY}', 'Arial Narrow', sans-serif"
_PLACED = (Group, Placed, TextLine, Rect, Circle)  # these have an x and a y
# WebKit on Linux rounds each letter's width to a whole unit, so text is set large and scaled down.
_ENLARGED = 100


def paint_svg(page: Page, *, embed_font: bool = True, clear: bool = False) -> str:
    """Many programs ignore a font inside an SVG, so the letters are embedded as outlines, under
    clear text that can be searched and copied. Without `embed_font` there is only the text, which
    is quicker, and right wherever the viewer has the font.
    A `clear` picture has no paper behind it.
    """
    painter = _SvgPainter(embed_font)
    body = painter.draw(page.shapes)
    width, height = _n(page.width), _n(page.height)
    title = escape(fonts.printable(", ".join(mark.title for mark in page.bookmarks)))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" '
        f'font-family="{_FAMILIES}" stroke-linejoin="round" '
        'style="font-kerning:none;font-variant-ligatures:none" '
        'text-rendering="geometricPrecision" xml:space="preserve">\n'
        + (f"<title>{title}</title>\n" if title else "")
        + (f"<defs>\n{''.join(painter.glyphs.values())}</defs>\n" if painter.glyphs else "")
        + ("" if clear else f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n')
        + f"{body}</svg>\n"
    )


def _n(number: float) -> str:
    return f"{round(number, 3) + 0.0:g}"  # adding 0 makes -0.0 plain 0


def _paint(style: Style) -> str:
    paint = f'fill="{escape(style.fill) or "none"}"'
    if style.stroke:
        paint += f' stroke="{escape(style.stroke)}" stroke-width="{_n(style.width)}"'
    if style.opacity < 1:
        paint += f' fill-opacity="{_n(style.opacity)}"'
    if style.dash:
        paint += f' stroke-dasharray="{" ".join(map(_n, style.dash))}"'
    return paint


@lru_cache(maxsize=1024)  # a portrait uses each outline several times, and symbols are repeated
def _path_data(steps: tuple[Step, ...]) -> str:
    return "".join(verb + " ".join(map(_n, numbers)) for verb, numbers in steps)


def _outline(shape: Line | Rect | Circle | Path) -> str:
    if isinstance(shape, Line):
        return f'path d="M{_n(shape.x1)} {_n(shape.y1)}L{_n(shape.x2)} {_n(shape.y2)}"'
    if isinstance(shape, Path):
        return f'path d="{_path_data(shape.steps)}"'
    if isinstance(shape, Circle):
        return f'circle cx="{_n(shape.x)}" cy="{_n(shape.y)}" r="{_n(shape.radius)}"'
    size = f'width="{_n(shape.width)}" height="{_n(shape.height)}"'
    corners = f' rx="{_n(shape.radius)}"' if shape.radius else ""
    return f'rect x="{_n(shape.x)}" y="{_n(shape.y)}" {size}{corners}'


def _moved(x: float, y: float, angle: float = 0, scale: float = 1, stretch: float = 1) -> str:
    turn = f" rotate({_n(angle)})" if angle else ""
    grow = f" scale({_n(scale)})" if scale != 1 else ""
    grow += f" scale(1 {_n(stretch)})" if stretch != 1 else ""
    return f'transform="translate({_n(x)} {_n(y)}){turn}{grow}"'


class _SvgPainter:
    def __init__(self, embed_font: bool) -> None:
        self.embed_font = embed_font
        self.glyphs: dict[str, str] = {}

    def draw(self, shapes: Iterable[Shape], x: float = 0, y: float = 0) -> str:
        """Moved by (x, y). Fewer elements make a file that is quicker to show and to print."""
        parts = []
        for placed, run in groupby(shapes, key=lambda shape: isinstance(shape, _PLACED)):
            if not placed:
                drawn = "".join(map(self._shape, run))
                parts.append(f"<g {_moved(x, y)}>{drawn}</g>\n" if x or y else drawn)
                continue
            for shape in (each for each in run if isinstance(each, _PLACED)):
                parts.append(self._shape(shape._replace(x=shape.x + x, y=shape.y + y)))
        return "".join(parts)

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, TextLine):
            return self._text(shape)
        if isinstance(shape, Placed):
            # Written out each time, since a browser cannot search the text in a <use>.
            return self.draw(shape.stamp.shapes, shape.x, shape.y)
        if isinstance(shape, Clipped):
            outline = _outline(Path(shape.outline))
            name = f"c{zlib.crc32(outline.encode()):08x}"  # equal in any SVG for equal outlines
            clip = f'<clipPath id="{name}"><{outline}/></clipPath>'
            return f'{clip}<g clip-path="url(#{name})">{self.draw(shape.shapes)}</g>\n'
        if isinstance(shape, Drawn):
            return art_element(shape)
        if isinstance(shape, Photo):
            kind = "png" if is_png(shape.data) else "jpeg"
            box = (
                f'x="{_n(-shape.width / 2)}" y="{_n(-shape.height / 2)}" width="{_n(shape.width)}"'
            )
            address = f"data:image/{kind};base64,{base64.b64encode(shape.data).decode()}"
            return f'<image {box} height="{_n(shape.height)}" xlink:href="{address}"/>\n'
        if isinstance(shape, Group) and shape.scale == shape.stretch == 1 and not shape.angle:
            return self.draw(shape.shapes, shape.x, shape.y)
        if isinstance(shape, Group):
            place = _moved(shape.x, shape.y, shape.angle, shape.scale, shape.stretch)
            return f"<g {place}>\n{self.draw(shape.shapes)}</g>\n"
        return f"<{_outline(shape)} {_paint(shape.style)}/>"

    def _text(self, shape: TextLine) -> str:
        width = fonts.text_width(shape.text, shape.size, shape.face)
        if not width:
            return ""
        start, size = -width * BEFORE_ANCHOR[shape.anchor], shape.size * fonts.POINT
        cut, _, tracking = FACES[shape.face]
        looks = f' font-weight="{cut.weight}"' if cut.weight != REGULAR.weight else ""
        looks += f' font-style="{cut.style}"' if cut.style != REGULAR.style else ""
        looks += f' fill="{escape(shape.colour)}"'
        words = escape(fonts.cased(shape.text, shape.face), quote=False)
        if not self.embed_font:
            # A browser drops a space at the start.
            start += width - fonts.text_width(shape.text.lstrip(), shape.size, shape.face)
            place = _moved(shape.x, shape.y, shape.angle, 1 / _ENLARGED)
            sizes = f'x="{_n(start * _ENLARGED)}" font-size="{_n(size * _ENLARGED)}"'
            sizes += f' letter-spacing="{_n(tracking * size * _ENLARGED)}"' if tracking else ""
            return f"<text {place} {sizes}{looks}>{words.lstrip()}</text>\n"
        unseen = f'fill-opacity="0" textLength="{_n(width)}" lengthAdjust="spacingAndGlyphs"'
        return (
            f"<g {_moved(shape.x, shape.y, shape.angle)}{looks}>"
            f'<g transform="translate({_n(start)}) scale({size / 1000:.6f})">'
            f"{self._letters(shape)}</g>"
            f'<text x="{_n(start)}" font-size="{_n(size)}" {unseen}>{words}</text></g>\n'
        )

    def _letters(self, shape: TextLine) -> str:
        uses, x = [], 0.0
        for file, run in fonts.runs(shape.text, shape.face):
            for letter in run:
                name, outline = glyph(file, letter)
                if outline:
                    self.glyphs.setdefault(name, f'<path id="{name}" d="{outline}"/>\n')
                    uses.append(f'<use xlink:href="#{name}" x="{x:.0f}"/>')
                x += fonts.run_width(file, letter, shape.face) * 1000 / fonts.POINT
        return "".join(uses)
