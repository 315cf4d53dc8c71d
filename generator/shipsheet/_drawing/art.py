"""A club's own art as a stamp."""

import io
from functools import lru_cache

from shipsheet._art import Artwork
from shipsheet._drawing.shapes import Drawn, Photo, Stamp
from shipsheet._platform import IN_BROWSER

_DOTS_PER_MM = 300 / 25.4


@lru_cache(maxsize=256)
def art_stamp(art: Artwork, width: float, height: float) -> Stamp:
    """As large as fits. A photo has no more pixels than print needs at that size."""
    scale = min(width / art.width, height / art.height)
    width, height = art.width * scale, art.height * scale
    if art.photo:
        photo = art.photo if IN_BROWSER else _thinned(art.photo, width, height)
        return Stamp("picture", width, height, (Photo(width, height, photo),))
    return Stamp("picture", width, height, (Drawn(art, scale),))


def _thinned(photo: bytes, width: float, height: float) -> bytes:
    from PIL import Image

    picture, saved = Image.open(io.BytesIO(photo)), io.BytesIO()
    picture.thumbnail((max(1, width * _DOTS_PER_MM), max(1, height * _DOTS_PER_MM)))
    picture.save(saved, picture.format, quality=88)
    return saved.getvalue()
