"""What may stand for a picture in a file: a path, SVG itself, or a `data:` address."""

import base64
import re
from functools import lru_cache
from pathlib import Path

from shipsheet._reading.files import path_from, read_bytes
from shipsheet._reading.nodes import Scalar

_START = re.compile(r"data:image/[\w+.-]{1,20};base64,")
_TYPES = {b"\x89P": "png", b"\xff\xd8": "jpeg"}


def is_data_address(text: str) -> bool:
    return bool(_START.match(text))


def is_own_emblem(given: Scalar) -> bool:
    """Whether it is a picture, and not the name of one of our emblems."""
    return any(sign in given.text for sign in ".</")


def picture_path(given: Scalar) -> Path | None:
    """None for a picture that is written in place."""
    if given.text.lstrip().startswith("<") or is_data_address(given.text):
        return None
    return path_from(Path(given.place.file).parent, given.text.strip().replace("\\", "/"))


def picture_source(given: Scalar) -> bytes | str:
    """Raises `InputError` for a file that cannot be read, and `ValueError` for a bad address."""
    if path := picture_path(given):
        return read_bytes(path, given.place)
    return _bytes_at(given.text) if is_data_address(given.text) else given.text.strip()


def data_address(picture: bytes) -> str:
    kind = _TYPES.get(picture[:2], "svg+xml")
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


@lru_cache(maxsize=16)  # many ships may share one
def _bytes_at(address: str) -> bytes:
    """Raises `ValueError`, with words that follow the picture's name."""
    try:
        return base64.b64decode("".join(address.partition(",")[2].split()), validate=True)
    except ValueError:
        raise ValueError("is damaged or cut short; name a picture's file instead") from None
