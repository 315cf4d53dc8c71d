"""A PNG or a JPEG, checked, turned upright and cut down to the most that any page needs."""

import io
import warnings

from shipsheet._art import Artwork
from shipsheet._metadata import without_metadata
from shipsheet._photo_files import is_png, photo_size, png_rows
from shipsheet._platform import IN_BROWSER
from shipsheet._reading import limits
from shipsheet._reading.colour_profiles import in_srgb, is_srgb

_MOST_ACROSS = 2400  # pixels: the width of a page at 300 to the inch
_TOO_MANY = f"has too many pixels; the limit is {limits.PIXELS:,}"
_UNUSABLE = "colour profile, which cannot be applied; save it again in sRGB"
_NOT_IN_A_BROWSER = (
    "colour profile, which cannot be applied here; drop it on the ship again, which converts it"
)


def read_photo(data: bytes) -> tuple[Artwork, list[str]]:
    """The photo, and what it is drawn without.

    Raises `ValueError`, with words that follow the file's name.
    """
    if not IN_BROWSER:
        return _with_pillow(data)
    return plain_photo(data), [] if is_srgb(data) else [_NOT_IN_A_BROWSER]


def plain_photo(data: bytes) -> Artwork:
    """The file without its metadata, if it needs no turning or converting."""
    try:
        width, height, _ = photo_size(data)
        if width * height <= limits.PIXELS and is_png(data):
            png_rows(data)
    except ValueError as fault:
        advice = "drop it on the ship again, which converts it"
        raise ValueError(f"cannot be used in a browser, since {fault}; {advice}") from None
    if width * height > limits.PIXELS:
        raise ValueError(_TOO_MANY)
    return Artwork(width, height, photo=without_metadata(data))


def _with_pillow(data: bytes) -> tuple[Artwork, list[str]]:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > limits.PIXELS:
                raise Image.DecompressionBombError
            opened.draft("RGB", (_MOST_ACROSS, _MOST_ACROSS))
            upright = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise ValueError(_TOO_MANY) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole PNG, JPEG or SVG; save it again as one of those") from None
    if upright.mode.startswith("I"):  # 16 bits of grey
        upright = upright.point(lambda level: level / 257).convert("L")
    converted, left_out = None, []
    if not is_srgb(data):
        converted = in_srgb(upright, opened.info.get("icc_profile") or b"")
        left_out = [] if converted else [_UNUSABLE]
    picture = converted or upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    picture.thumbnail((_MOST_ACROSS, _MOST_ACROSS))
    picture.info.clear()  # a photo may say where it was taken
    saved = io.BytesIO()
    picture.save(saved, "PNG" if opened.format == "PNG" else "JPEG", quality=92, compress_level=1)
    return Artwork(picture.width, picture.height, photo=saved.getvalue()), left_out
