"""A photo's colour profile. Pages are in sRGB, so one in other colours must be converted."""

import io
import math
import struct
import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from shipsheet._metadata import jpeg_segments, png_chunks
from shipsheet._photo_files import is_png

if TYPE_CHECKING:
    from PIL.Image import Image

_IN_A_JPEG = b"ICC_PROFILE\0"
_MOST_BYTES = 10_000_000
_SRGB_INKS = {  # as X, Y and Z
    b"rXYZ": (0.436, 0.222, 0.014),
    b"gXYZ": (0.385, 0.717, 0.097),
    b"bXYZ": (0.143, 0.061, 0.714),
}
_SRGB_MID_GREY = 0.214  # its share of white's light
# What a PNG without a profile says of itself if it is in sRGB, in hundred-thousandths.
_SRGB_CHUNKS = {
    b"gAMA": (45455,),
    b"cHRM": (31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000),
}
_SRGB_CODES = b"\x01\x0d"  # in a PNG's cICP


def is_srgb(photo: bytes) -> bool:
    """Whether a PNG or JPEG is in sRGB, or does not say. It needs no Pillow."""
    try:
        if is_png(photo):
            return _is_srgb_png(dict(png_chunks(photo)))
        bodies = (body for _, body, _ in jpeg_segments(photo) if body.startswith(_IN_A_JPEG))
        profile = b"".join(body[len(_IN_A_JPEG) + 2 :] for body in sorted(bodies))
        return not profile or _is_srgb_profile(profile)
    except (ArithmeticError, KeyError, ValueError, struct.error, zlib.error):
        return False


def in_srgb(picture: "Image", profile: bytes) -> "Image | None":
    """As RGB or RGBA; `None` if the profile is damaged, or is not for such a picture."""
    from PIL import ImageCms

    inks = {"CMYK": "CMYK", "L": "L", "LA": "L", "1": "L"}.get(picture.mode, "RGB")
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    opaque = (picture.convert("RGBA") if alpha else picture).convert(inks)
    try:
        own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        converted = ImageCms.profileToProfile(opaque, own, srgb, outputMode="RGB")
    except (ImageCms.PyCMSError, ImportError, OSError):
        return None
    if converted and alpha:
        converted.putalpha(alpha)
    return converted


def _is_srgb_png(chunks: dict[bytes, bytes]) -> bool:
    if b"iCCP" in chunks:
        packed = chunks[b"iCCP"].partition(b"\0")[2][1:]
        return _is_srgb_profile(zlib.decompressobj().decompress(packed, _MOST_BYTES))
    if b"cICP" in chunks:
        return chunks[b"cICP"].startswith(_SRGB_CODES)
    return b"sRGB" in chunks or all(
        _are_near(struct.unpack(f">{len(usual)}I", chunks[name]), usual, 1000)
        for name, usual in _SRGB_CHUNKS.items()
        if name in chunks
    )


def _is_srgb_profile(profile: bytes) -> bool:
    """By its figures, since it goes by many names."""
    (count,) = struct.unpack_from(">I", profile, 128)
    entries = (struct.unpack_from(">4sII", profile, 132 + 12 * n) for n in range(count))
    starts = {name: start for name, start, _ in entries}
    has_srgb_inks = all(
        _are_near(_fixed(profile, starts[name] + 8, 3), usual, 0.005)
        for name, usual in _SRGB_INKS.items()
    )
    return has_srgb_inks and abs(_mid_grey(profile, starts[b"gTRC"]) - _SRGB_MID_GREY) < 0.015


def _mid_grey(profile: bytes, curve: int) -> float:
    """A curve is a formula, a bare exponent or a table."""
    if profile.startswith(b"para", curve):
        (kind,) = struct.unpack_from(">H", profile, curve + 8)
        exponent, *line = _fixed(profile, curve + 12, 3 if kind else 1)
        slope, lift = line or (1, 0)
        return math.pow(abs(slope / 2 + lift), exponent)
    (count,) = struct.unpack_from(">I", profile, curve + 8)
    table = struct.unpack_from(f">{count}H", profile, curve + 12)
    if count < 2:
        return math.pow(0.5, table[0] / 256) if table else 0.5
    return float(table[(count - 1) // 2] + table[count // 2]) / 2 / 65535


def _fixed(profile: bytes, start: int, count: int) -> list[float]:
    return [each / 65536 for each in struct.unpack_from(f">{count}i", profile, start)]


def _are_near(found: Sequence[float], usual: Sequence[float], slack: float) -> bool:
    return all(abs(a - b) <= slack for a, b in zip(found, usual, strict=True))
