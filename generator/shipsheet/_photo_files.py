"""The parts of a plain PNG or JPEG file, as a PDF holds them. No pixel is decoded.

A plain file is upright, in 8-bit colour, and not interlaced: what Pillow and a browser's canvas
write. Pillow cannot be had in a browser, so there only plain files are read, and they stay whole.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_PNG = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {2: 3, 6: 4}  # by a PNG's colour type
_JPEG_SIZES = (0xC0, 0xC1, 0xC2)
_TURNED = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]")


class PhotoSize(NamedTuple):
    width: int
    height: int
    channels: int  # 4 with transparency


def is_png(data: bytes) -> bool:
    return data.startswith(_PNG)


def photo_size(data: bytes) -> PhotoSize:
    """Raises `ValueError` unless the file is a plain one."""
    try:
        return _png_size(data) if is_png(data) else _jpeg_size(data)
    except struct.error:
        raise ValueError("it is cut short") from None


def _png_size(data: bytes) -> PhotoSize:
    chunks = dict(_chunks(data))
    width, height, bits, kind, interlaced = struct.unpack(">IIBBxx?", chunks.get(b"IHDR", b""))
    if bits != 8 or kind not in _CHANNELS or interlaced or b"tRNS" in chunks or not width * height:
        raise ValueError("it is not in 8-bit colour")
    return PhotoSize(width, height, _CHANNELS[kind])


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, name = len(_PNG), b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", png, at)
        yield name, png[at + 8 : at + 8 + length]
        at += length + 12


def _jpeg_size(data: bytes) -> PhotoSize:
    at = 2
    while data.startswith(b"\xff\xd8") and b"\xff\xd9" in data:
        kind, length = struct.unpack_from(">xBH", data, at)
        if kind == 0xE1 and _TURNED.search(data, at, at + length):
            raise ValueError("it is not stored upright")
        if kind in _JPEG_SIZES:
            bits, height, width, channels = struct.unpack_from(">BHHB", data, at + 4)
            if (bits, channels) == (8, 3) and width * height:
                return PhotoSize(width, height, channels)
            break
        at += length + 2
    raise ValueError("it is not a whole PNG or JPEG in 8-bit colour")


def png_rows(png: bytes) -> tuple[bytes, bytes]:
    """Its rows of colour, and those of its transparency if it has any, still filtered.

    A PNG's filters work on each channel alone, so the channels can be parted as they are.
    Raises `ValueError` for a damaged file.
    """
    width, height, channels = photo_size(png)
    length = 1 + width * channels  # a row starts with its filter's number
    packed = b"".join(body for name, body in _chunks(png) if name == b"IDAT")
    try:
        rows = zlib.decompressobj().decompress(packed, length * height)
    except zlib.error:
        rows = b""
    if len(rows) < length * height:
        raise ValueError("it is damaged")
    if channels == 3:
        return rows, b""
    colour, alpha = bytearray(), bytearray()
    for start in range(0, len(rows), length):
        row = bytearray(rows[start : start + length])
        alpha += row[::4]
        del row[4::4]
        colour += row
    return bytes(colour), bytes(alpha)
