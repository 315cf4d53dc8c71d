"""A picture's file without what a camera or an editor wrote in it. It looks the same.

No pixel is decoded, so this works in a browser too. What is kept is named, and all else goes.
"""

import re
import struct
import zlib
from collections.abc import Iterator

from shipsheet._svg_metadata import plain_svg, with_embedded_pictures, without_css_comments

_JPEG, _PNG = b"\xff\xd8", b"\x89PNG\r\n\x1a\n"
_UPRIGHT = 1
_ORIENTATION_TAG = 0x0112
_XMP_ORIENTATION = re.compile(rb"tiff:Orientation(?:=[\"']|>)([1-8])")

_JFIF, _EXIF, _COMMENT, _SCAN, _END = 0xE0, 0xE1, 0xFE, 0xDA, 0xD9
_JPEG_COLOUR = {0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}  # by marker, how the segment starts
_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")  # but for those that are part of a scan
_EXIF_START = b"Exif\0\0"

_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"acTL", b"fcTL", b"fdAT")
_PNG_LOOK = (b"iCCP", b"sRGB", b"gAMA", b"cHRM", b"cICP", b"sBIT", b"bKGD", b"pHYs")

_WEBP_KEPT = (b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04


def without_metadata(data: bytes) -> bytes:
    """A JPEG, PNG, WebP or SVG, whatever its name ends in. Other data comes back as it is."""
    if data.startswith(_JPEG):
        return _plain_jpeg(data)
    if data.startswith(_PNG):
        return _plain_png(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _plain_webp(data)
    return plain_svg(data, without_metadata)


def embedded_without_metadata(text: str) -> str:
    """With the same done to each picture that the text holds as a `data:` address."""
    return with_embedded_pictures(text, without_metadata)


def css_without_metadata(css: str) -> str:
    """Its comments go too, where tools note the paths of its sources."""
    return embedded_without_metadata(without_css_comments(css))


def _orientation_in(block: bytes) -> int | None:
    """From EXIF or XMP. 1 is upright, and 2 to 8 are the ways to turn and mirror a picture."""
    tiff = block.removeprefix(_EXIF_START)
    if not tiff.startswith((b"II*\0", b"MM\0*")):
        found = _XMP_ORIENTATION.search(block)
        return int(found[1]) if found else None
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for number in range(count):
            tag, kind, value = struct.unpack_from(f"{order}HH4x4s", tiff, start + 2 + 12 * number)
            if tag == _ORIENTATION_TAG:
                (orientation,) = struct.unpack_from(order + ("I" if kind == 4 else "H"), value)
                return orientation if 1 <= orientation <= 8 else None
    except struct.error:
        pass
    return None


def _turning(blocks: list[bytes]) -> bytes:
    """EXIF that says only how these blocks turn the picture; nothing if they do not."""
    exif_first = sorted(blocks, key=lambda block: b"tiff:Orientation" in block)
    orientation = next(filter(None, map(_orientation_in, exif_first)), _UPRIGHT)
    if orientation == _UPRIGHT:
        return b""
    return b"MM\0*" + struct.pack(">IHHHIH2xI", 8, 1, _ORIENTATION_TAG, 3, 1, orientation, 0)


def jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each marker, its body, and the pixels after it. A phone adds more pictures after the end."""
    at = len(_JPEG)
    while (found := _MARKER.search(data, at)) and (marker := data[found.start() + 1]) != _END:
        start = found.end()
        end = start + max(2, int.from_bytes(data[start : start + 2]))
        at = end
        if marker == _SCAN:
            following = _MARKER.search(data, end)
            at = following.start() if following else len(data)
        yield marker, data[start + 2 : end], data[end:at]
    if found:
        yield _END, b"", b""


def _jpeg_segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def _plain_jpeg(data: bytes) -> bytes:
    header, rest, notes = b"", [], []
    for marker, body, pixels in jpeg_segments(data):
        is_note = _JFIF <= marker <= 0xEF or marker == _COMMENT
        is_colour = marker in _JPEG_COLOUR and body.startswith(_JPEG_COLOUR[marker])
        if marker == _END:
            rest.append(b"\xff\xd9")
        elif marker == _JFIF and body.startswith(b"JFIF\0"):
            header = _jpeg_segment(_JFIF, body[:12] + b"\0\0")  # with no thumbnail
        elif marker == _EXIF:
            notes.append(body)
        elif is_colour or not is_note:
            rest.append(_jpeg_segment(marker, body) + pixels)
    if turning := _turning(notes):
        header += _jpeg_segment(_EXIF, _EXIF_START + turning)
    return b"".join([_JPEG, header, *rest])


def png_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's name and body, as far as the file goes."""
    at, name = len(_PNG), b""
    while name != b"IEND" and at + 8 <= len(png):
        length, name = struct.unpack_from(">I4s", png, at)
        yield name, png[at + 8 : at + 8 + length]
        at += length + 12


def _png_chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def _plain_png(data: bytes) -> bytes:
    chunks = list(png_chunks(data))
    turning = _turning([body for name, body in chunks if name in (b"eXIf", b"iTXt")])
    parts = [_PNG]
    for name, body in chunks:
        if name == b"iCCP":  # its own name may be that of the profile's file
            parts.append(_png_chunk(name, b"ICC Profile\0" + body.partition(b"\0")[2]))
        elif name in (*_PNG_PIXELS, *_PNG_LOOK):
            parts.append(_png_chunk(name, body))
        if name == b"IHDR" and turning:
            parts.append(_png_chunk(b"eXIf", turning))
    return b"".join(parts)


def _webp_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, end = 12, min(len(data), 8 + int.from_bytes(data[4:8], "little"))
    while at + 8 <= end:
        name, length = struct.unpack_from("<4sI", data, at)
        yield name, data[at + 8 : at + 8 + length]
        at += 8 + length + length % 2


def _webp_chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)


def _plain_webp(data: bytes) -> bytes:
    chunks = list(_webp_chunks(data))
    turning = _turning([body for name, body in chunks if name in (b"EXIF", b"XMP ")])
    parts = [b"WEBP"]
    for name, body in chunks:
        if name == b"VP8X" and body:  # its first byte says which other chunks there are
            flags = body[0] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP)
            flags |= _WEBP_HAS_EXIF if turning else 0
            parts.append(_webp_chunk(name, bytes([flags]) + body[1:]))
        elif name in _WEBP_KEPT:
            parts.append(_webp_chunk(name, body))
    if turning:
        parts.append(_webp_chunk(b"EXIF", turning))
    return _webp_chunk(b"RIFF", b"".join(parts))
