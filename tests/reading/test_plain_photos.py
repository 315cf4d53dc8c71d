"""PNG and JPEG files without Pillow, as a browser must read them."""

import random
import struct
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Group, Page, Photo
from shipsheet._reading.photos import plain_photo


def picture(mode):
    """Slopes with some noise, so that a PNG uses all its filters."""
    noise = Image.frombytes("L", (40, 30), random.Random(1).randbytes(1200))
    slope = Image.linear_gradient("L").resize((40, 30))
    return Image.merge("RGBA", [slope, noise, slope.rotate(90), slope.rotate(45)]).convert(mode)


def saved(image, format, **options):
    image.save(data := BytesIO(), format, **options)
    return data.getvalue()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_png_reaches_the_pdf_pixel_for_pixel(mode):
    art = plain_photo(saved(picture(mode), "PNG"))

    pdf = paint_pdf([Page(50, 50, (Group(25, 25, (Photo(40, 30, art.photo),)),))], "")

    (found,) = PdfReader(BytesIO(pdf)).pages[0].images
    assert (art.width, art.height) == (40, 30)
    assert found.image.convert(mode).tobytes() == picture(mode).tobytes()


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_has_its_size(progressive):
    art = plain_photo(saved(picture("RGB"), "JPEG", progressive=progressive))

    assert (art.width, art.height) == (40, 30)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(picture("RGB"), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "data",
    [
        saved(picture("P"), "PNG"),
        saved(picture("L"), "JPEG"),
        saved(picture("RGB"), "PNG")[:200],
        saved(picture("RGB"), "JPEG")[:700],
        turned(),
        b"",
    ],
    ids=["palette", "grey", "cut-png", "cut-jpeg", "turned", "empty"],
)
def test_any_other_file_says_how_to_convert_it(data):
    with pytest.raises(ValueError, match="drop it on the ship again"):
        plain_photo(data)


def test_a_vast_picture_is_refused_before_it_is_unpacked():
    png = saved(picture("RGB"), "PNG")

    with pytest.raises(ValueError, match="too many pixels"):
        plain_photo(png[:16] + struct.pack(">II", 10_000, 10_000) + png[24:])
