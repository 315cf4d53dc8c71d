"""Comparing a page with its reference picture."""

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

DPI = 60
_COLOURS = 48  # in a reference picture, to keep its file small
_NOTICEABLE = 48  # the least difference in a channel, out of 255, that counts
MOST_CHANGED = 8  # pixels; the smallest icon has several times as many


def picture_of(pdf_bytes, page=0):
    with pypdfium2.PdfDocument(pdf_bytes) as document:
        return document[page].render(scale=DPI / 72).to_pil().convert("RGB")


def save_reference(picture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def changes(picture, reference):
    """White where the two differ. A blur first hides how each renderer smooths its edges."""
    if picture.size != reference.size:
        return Image.new("1", picture.size, 1)
    one, other = (
        each.convert("RGB").filter(ImageFilter.GaussianBlur(0.5)) for each in (picture, reference)
    )
    red, green, blue = ImageChops.difference(one, other).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point(lambda level: 255 * (level >= _NOTICEABLE), "1")


def assert_looks_like(picture, path, failures):
    """On failure, `failures` gets the reference, the page and their differences, side by side."""
    with Image.open(path) as reference:
        changed = changes(picture, reference)
        count = changed.histogram()[-1]
        if count <= MOST_CHANGED:
            return
        marked = Image.blend(picture, Image.new("RGB", picture.size, "white"), 0.7)
        marked.paste("red", mask=changed)
        panels = Image.new("RGB", (3 * picture.width, picture.height), "grey")
        for at, panel in enumerate((reference, picture, marked)):
            panels.paste(panel, (at * picture.width, 0))
    failures.mkdir(parents=True, exist_ok=True)
    written = failures / f"{path.parent.name}-{path.name}"
    panels.save(written)
    raise AssertionError(
        f"{count} pixels differ from the reference; see {written}, "
        "and if the change is meant, run `make pictures`"
    )
