"""A club's SVG as each of our painters draws it, and as librsvg draws the file itself."""

import io
import shutil
import subprocess
from functools import lru_cache

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from shipsheet._documents.html.pdf import load_weasyprint
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg

needs_rsvg = pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg2-bin")

_PIXELS = 600
_COMPARED = 150  # pixels along the longer side
_NOTICEABLE = 40  # out of 255
MOST_WRONG = 0.002  # of the pixels


def svg(body, root='viewBox="0 0 100 50"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {root}>{body}</svg>".encode()


@lru_cache(maxsize=4)  # each painter is compared with the same reference
def by_rsvg(source):
    command = ["rsvg-convert", "--keep-aspect-ratio", f"--width={_PIXELS}"]
    png = subprocess.run(command, input=source, capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def by_pdfium(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        scale = _PIXELS / document[0].get_width()
        return document[0].render(scale=scale, fill_color=(0, 0, 0, 0)).to_pil().convert("RGBA")


def page_of(art):
    stamp = art_stamp(art, 100, 100)
    width, height = stamp.width + 10, stamp.height + 10
    return Page(width, height, (Placed(width / 2, height / 2, stamp),))


def as_pdf(art):
    return by_pdfium(paint_pdf([page_of(art)], ""))


def as_svg(art):
    return by_rsvg(paint_svg(page_of(art), clear=True).encode())


def as_printed_html(art):
    page = page_of(art)
    css = f"@page {{size: {page.width}mm {page.height}mm; margin: 0}} body {{margin: 0}}"
    html = f"<style>{css} svg {{position: absolute}}</style>{paint_svg(page, clear=True)}"
    return by_pdfium(load_weasyprint().HTML(string=html).write_pdf())


def inked(picture):
    """Cut to its ink, as our own drawing is."""
    return picture.crop(picture.getchannel("A").point(lambda level: 255 * (level > 8)).getbbox())


def share_wrong(picture, reference):
    """Of the pixels, once both are cut to their ink, on a grey that shows white ink too."""
    picture, reference = inked(picture), inked(reference)
    scale = _COMPARED / max(reference.size)
    size = [max(1, round(side * scale)) for side in reference.size]
    own_scale = _COMPARED / max(picture.size)
    if any(abs(own * own_scale - side) > 3 for own, side in zip(picture.size, size, strict=True)):
        return 1
    one, other = (
        Image.alpha_composite(Image.new("RGBA", each.size, "#c0c0c0"), each)
        .convert("RGB")
        .resize(size, Image.Resampling.BOX)
        .filter(ImageFilter.GaussianBlur(1.2))
        for each in (picture, reference)
    )
    red, green, blue = ImageChops.difference(one, other).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return sum(largest.histogram()[_NOTICEABLE:]) / (one.width * one.height)
