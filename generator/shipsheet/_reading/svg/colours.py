"""CSS colours: names, hexadecimal, `rgb()` and `hsl()`."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from shipsheet._reading.svg import values

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\((.*)\)", re.DOTALL)
_ON_PAPER = re.compile(r"light-dark\(\s*([^,()]*(?:\([^()]*\))?)\s*,.*\)", re.DOTALL)
_PRINTERS_OWN = re.compile(r"\s+(icc-color|device-cmyk)\(.*\)$")  # it follows the same in sRGB
# svgelements has these wrong, or cannot tell them from a word that is no colour.
_NAMES = {
    "black": "#000000",
    "rebeccapurple": "#663399",
    "aliceblue": "#f0f8ff",
    "transparent": "#00000000",
}


class Rgba(NamedTuple):
    """Each is from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def hex(self) -> str:
        levels = (int(255 * each + 0.5) for each in (self.red, self.green, self.blue))
        return "#" + bytes(levels).hex()

    def towards(self, other: "Rgba", share: float) -> "Rgba":
        pairs = zip(self, other, strict=True)
        return Rgba(*(own + share * (theirs - own) for own, theirs in pairs))


@lru_cache(maxsize=1024)
def colour(text: str) -> Rgba:
    """Raises `ValueError` for one that is not understood."""
    text = _PRINTERS_OWN.sub("", text.strip().lower())
    if found := _ON_PAPER.fullmatch(text):
        return colour(found[1])
    if found := _FUNCTION.fullmatch(text):
        return _of_function(found[1], values.words_in(found[2].replace("/", " ")))
    if not (found := _HEX.fullmatch(_named(text) if text.isalpha() else text)):
        raise ValueError(text)
    digits = found[1] if len(found[1]) > 4 else "".join(digit + digit for digit in found[1])
    return Rgba(*(level / 255 for level in bytes.fromhex(digits)))


def _named(name: str) -> str:
    import svgelements

    if name in _NAMES:
        return _NAMES[name]
    code = str(svgelements.Color(name).hexrgb)
    if code in ("#000000", "None"):
        raise ValueError(name)
    return code


def _of_function(name: str, words: list[str]) -> Rgba:
    first, second, third, alpha = [*words, "1"] if len(words) == 3 else words
    if name == "rgb":
        red, green, blue = (values.share(word, 255) for word in (first, second, third))
    else:
        hue = values.degrees(first) / 360 % 1
        lightness, saturation = values.share(third, 100), values.share(second, 100)
        red, green, blue = colorsys.hls_to_rgb(hue, lightness, saturation)
    return Rgba(red, green, blue, values.share(alpha))
