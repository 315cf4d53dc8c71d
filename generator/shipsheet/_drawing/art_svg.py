"""A club's outlines as SVG elements, in the few forms that browsers and WeasyPrint draw alike."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

from shipsheet._art import UNMOVED, ArtPart, ArtPen, ArtShape, ArtSteps, Artwork
from shipsheet._drawing.shapes import Drawn


def art_element(drawn: Drawn) -> str:
    return f'<g transform="matrix({_numbers(*drawn.matrix, places=6)})">{_art(drawn.art)}</g>\n'


@lru_cache(maxsize=64)  # an emblem is on every sheet
def _art(art: Artwork) -> str:
    # WeasyPrint cuts a faded group to a box that overlooks corners and stretched pens.
    extent = f'<rect width="{_numbers(art.width)}" height="{_numbers(art.height)}" fill="none"/>'
    return _parts(art.parts, extent)


def _parts(parts: Iterable[ArtPart], extent: str) -> str:
    return "".join(_part(part, extent) for part in parts)


def _part(part: ArtPart, extent: str) -> str:
    if isinstance(part, ArtShape):
        return _shape(part)
    drawn = _parts(part.parts, extent)
    if part.clip:
        outline = f'<path d="{_path(part.clip)}"/>'
        name = f"a{zlib.crc32(outline.encode()):08x}"  # equal in any SVG for equal outlines
        drawn = f'<clipPath id="{name}">{outline}</clipPath><g clip-path="url(#{name})">{drawn}</g>'
    if part.opacity < 1:
        drawn = f'<g opacity="{_numbers(part.opacity)}">{extent}{drawn}</g>'
    return drawn


def _numbers(*numbers: float, places: int = 3) -> str:
    return " ".join([f"{each:.{places}f}".rstrip("0").rstrip(".") for each in numbers])


def _path(steps: ArtSteps) -> str:
    return "".join([verb + _numbers(*numbers) for verb, numbers in steps])


def _shape(shape: ArtShape) -> str:
    ink = "stroke" if shape.pen else "fill"
    paint = f'{ink}="{shape.colour}"'
    if shape.opacity < 1:
        paint += f' {ink}-opacity="{_numbers(shape.opacity)}"'
    if shape.pen:
        paint += f' fill="none" {_pen(shape.pen)}'
    elif shape.even_odd:
        paint += ' fill-rule="evenodd"'
    if shape.matrix != UNMOVED:
        paint += f' transform="matrix({_numbers(*shape.matrix, places=6)})"'
    return f'<path d="{_path(shape.steps)}" {paint}/>'


def _pen(pen: ArtPen) -> str:
    words = (
        f'stroke-width="{_numbers(pen.width, places=4)}" stroke-linecap="{pen.cap}" '
        f'stroke-linejoin="{pen.join}" stroke-miterlimit="{_numbers(pen.miter_limit)}"'
    )
    if pen.dashes:
        words += f' stroke-dasharray="{_numbers(*pen.dashes, places=4)}"'
        words += f' stroke-dashoffset="{_numbers(pen.dash_offset, places=4)}"'
    return words
