"""A PNG or a JPEG, checked, turned upright and cut down to the most that any page needs."""

import io
import warnings

from shipsheet._art import Artwork
from shipsheet._reading import limits

_MOST_ACROSS = 2400  # pixels: the width of a page at 300 to the inch


def read_photo(data: bytes) -> Artwork:
    """Raises `ValueError`, with words that follow the file's name."""
    from PIL import Image, ImageOps

    too_many = f"has too many pixels; the limit is {limits.PIXELS:,}"
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > limits.PIXELS:
                raise Image.DecompressionBombError
            opened.draft("RGB", (_MOST_ACROSS, _MOST_ACROSS))
            upright = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise ValueError(too_many) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole PNG, JPEG or SVG; save it again as one of those") from None
    if upright.mode.startswith("I"):  # 16 bits of grey
        upright = upright.point(lambda level: level / 257)
    picture = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    picture.thumbnail((_MOST_ACROSS, _MOST_ACROSS))
    picture.info.clear()  # a photo may say where it was taken
    saved = io.BytesIO()
    picture.save(saved, "PNG" if opened.format == "PNG" else "JPEG", quality=92, compress_level=1)
    return Artwork(picture.width, picture.height, photo=saved.getvalue())
