"""A photo's colour profile is applied or reported, and a format that we do not take is named."""

import gzip
import io
import struct

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from shipsheet._reading import photos
from shipsheet._reading.art_fields import read_art
from support.ships import CASES

FAULTS = CASES / "faults" / "pictures"
P3 = Image.open(FAULTS / "display-p3.png").info["icc_profile"]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
GREEN = (76, 167, 75)


def saved(picture, format, **options):
    picture.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def pixel_of(art):
    return Image.open(io.BytesIO(art.photo)).getpixel((1, 1))


def from_display_p3(levels):
    """By the matrix between the two sets of primaries, which share one curve."""
    light = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in levels]
    rows = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983))
    mixed = (max(0, sum(a * b for a, b in zip(row, light, strict=True))) for row in rows)
    return [255 * (1.055 * v ** (1 / 2.4) - 0.055 if v > 0.0031308 else 12.92 * v) for v in mixed]


@pytest.mark.parametrize(
    "data",
    [
        (FAULTS / "display-p3.png").read_bytes(),
        saved(Image.new("RGB", (8, 8), GREEN).quantize(), "PNG", icc_profile=P3),
        saved(Image.new("RGB", (8, 8), GREEN), "JPEG", icc_profile=P3, quality=100),
    ],
    ids=["png", "palette", "jpeg"],
)
def test_a_colour_profile_is_applied(data):
    art, left_out = read_art(data)

    assert pixel_of(art) == pytest.approx(from_display_p3(GREEN), abs=8)
    assert left_out == []
    assert not Image.open(io.BytesIO(art.photo)).info.get("icc_profile")


def test_a_profile_leaves_transparency_as_it_is():
    art, _ = read_art(saved(Image.new("RGBA", (8, 8), (*GREEN, 99)), "PNG", icc_profile=P3))

    assert pixel_of(art) == pytest.approx([*from_display_p3(GREEN), 99], abs=8)


def with_gamma(gamma):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", gamma))
    return {"pnginfo": chunks}


@pytest.mark.parametrize("options", [{"icc_profile": P3[:150]}, with_gamma(100_000)])
def test_colours_that_cannot_be_converted_are_reported(options):
    art, left_out = read_art(saved(Image.new("RGB", (8, 8), GREEN), "PNG", **options))

    assert pixel_of(art) == GREEN
    assert left_out == ["colour profile, which cannot be applied; save it again in sRGB"]


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_browser_says_when_it_cannot_apply_a_profile(format, monkeypatch):
    monkeypatch.setattr(photos, "IN_BROWSER", True)
    picture = Image.new("RGB", (8, 8), GREEN)

    _, (words,) = photos.read_photo(saved(picture, format, icc_profile=P3))

    assert "colour profile" in words and "drop it on the ship again" in words
    for options in ({}, {"icc_profile": SRGB}, with_gamma(45455)):
        assert photos.read_photo(saved(picture, format, **options))[1] == []


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ((FAULTS / "ship.gif").read_bytes(), "a GIF"),
        *(
            (saved(Image.new("RGB", (60, 60)), each), each)
            for each in ("WebP", "BMP", "TIFF", "PDF", "EPS")
        ),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (gzip.compress(b"<svg/>"), "SVGZ"),
        (b"<!DOCTYPE html><html><br></html>", "a web page"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_format_that_we_do_not_take_is_named(data, name):
    with pytest.raises(ValueError, match=f"^is .*{name}.*save it as a PNG, JPEG or SVG"):
        read_art(data)
