"""A picture without its metadata says nothing of its maker, and looks the same."""

import base64
import io
import re
import shutil
import subprocess
from urllib.parse import quote

import pytest
from PIL import Image, ImageOps

from shipsheet._metadata import css_without_metadata, without_metadata
from support.private_art import DRAWINGS, PRIVATE, PROFILE, data_address, photo

KINDS = [
    ("JPEG", {}),
    ("JPEG", {"progressive": True, "restart_marker_blocks": 1}),
    ("JPEG", {"mode": "CMYK"}),
    ("PNG", {"mode": "RGBA"}),
    ("PNG", {"mode": "P", "transparency": 0}),
    ("WEBP", {}),
    ("WEBP", {"lossless": True, "mode": "RGBA"}),
]


def look_of(data):
    picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    return picture.size, picture.convert("RGBA").tobytes(), picture.info.get("icc_profile")


@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize(("format", "options"), KINDS)
def test_a_photo_keeps_its_pixels_colours_and_turn_and_nothing_else(format, options, orientation):
    taken = photo(format, orientation, icc_profile=PROFILE, **options)

    plain = without_metadata(taken)

    assert look_of(plain) == look_of(taken)
    assert [word for word in PRIVATE if word in plain] == []
    opened = Image.open(io.BytesIO(plain))
    assert dict(opened.getexif()) == ({} if orientation == 1 else {0x0112: orientation})
    assert not opened.info.keys() & {"xmp", "comment", "Author", "Source"}
    assert without_metadata(plain) == plain


def test_a_turn_that_only_the_xmp_gives_is_kept():
    saved = io.BytesIO()
    Image.new("RGB", (8, 4)).save(saved, "JPEG", xmp=b'<x tiff:Orientation="6" by="a-member"/>')

    assert look_of(without_metadata(saved.getvalue()))[0] == (4, 8)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photo_that_is_cut_short_anywhere_still_loses_its_metadata(format):
    taken = photo(format)

    for length in range(0, len(taken), 7):
        assert b"a-member" not in without_metadata(taken[:length])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("editor", DRAWINGS)
def test_a_drawing_loses_what_its_editor_added(editor, encoding):
    drawn = re.sub("(?i)utf-8", encoding, DRAWINGS[editor]).encode(encoding)

    plain = without_metadata(drawn)

    inner = map(base64.b64decode, re.findall(rb"base64,([^\"]+)", plain))
    assert [word for word in PRIVATE for part in (plain, *inner) if word in part] == []
    assert b"\0" not in plain
    assert without_metadata(plain) == plain


def test_a_drawing_that_declares_no_real_encoding_loses_it_too():
    drawn = DRAWINGS["inkscape"].replace("UTF-8", "ANSI").replace("badge", "écu")

    assert b"a-member" not in without_metadata(drawn.encode("cp1252"))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not on the PATH")
@pytest.mark.parametrize("editor", DRAWINGS)
def test_a_drawing_looks_the_same(editor):
    def painted(svg):
        command = ["rsvg-convert", "--width", "80"]
        return look_of(subprocess.run(command, input=svg, capture_output=True, check=True).stdout)

    drawn = DRAWINGS[editor].encode()

    assert painted(without_metadata(drawn)) == painted(drawn)


@pytest.mark.parametrize(
    "data", [b"", b"name: <Heron>", b"<roster name='A'/>", b"<svg>\n  <path d='M0 0h9' />\n</svg>"]
)
def test_other_data_and_a_plain_drawing_come_back_as_they_are(data):
    assert without_metadata(data) == data


def test_pictures_in_a_style_sheet_lose_their_metadata():
    drawing = quote(DRAWINGS["inkscape"])
    css = f'a {{b: url({data_address(photo())}); c: url("data:image/svg+xml,{drawing}")}}'

    plain = css_without_metadata(css)

    inner = base64.b64decode(re.search(r"base64,([^)]+)", plain)[1])
    assert look_of(inner) == look_of(photo())
    assert b"a-member" not in inner + plain.encode()
    assert plain.endswith('%3C/svg%3E")}')


def test_a_style_sheet_loses_its_comments_and_keeps_its_lines_and_texts():
    css = 'a {content: "/* b */"}\n/*# sourceMappingURL=/home/a-member/\na.map */c {}'

    assert css_without_metadata(css) == 'a {content: "/* b */"}\n\nc {}'
