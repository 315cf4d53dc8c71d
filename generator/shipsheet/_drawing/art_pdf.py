"""A club's outlines as a PDF form."""

from collections.abc import Callable, Iterable

from shipsheet._art import UNMOVED, ArtLayer, ArtPart, ArtPen, ArtShape, ArtSteps, Artwork
from shipsheet._drawing.shapes import rgb

AddStream = Callable[[str, str], int]  # takes its entries and its operators; gives its number

_STEPS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f " * 6 + "c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_SPARE = 10  # round the art, for a symbol's pen


def art_form(art: Artwork, add: AddStream) -> int:
    """The number of a form that draws it in its own units."""
    box = f"[{-_SPARE} {-_SPARE} {art.width + _SPARE:.3f} {art.height + _SPARE:.3f}]"
    return _ArtForm(box, add).finished(art.parts, "")


class _ArtForm:
    def __init__(self, box: str, add: AddStream) -> None:
        self.box, self.add = box, add
        self.forms: list[int] = []
        self.opacities: set[int] = set()  # in thousandths

    def finished(self, parts: Iterable[ArtPart], entries: str) -> int:
        code = "\n".join(map(self._part, parts))
        forms = " ".join(f"/s{n} {n} 0 R" for n in self.forms)
        states = (f"/o{n} << /ca {n / 1000} /CA {n / 1000} >>" for n in sorted(self.opacities))
        resources = f"<< /XObject << {forms} >> /ExtGState << {' '.join(states)} >> >>"
        head = f"/Type /XObject /Subtype /Form /BBox {self.box} /Resources {resources}"
        return self.add(f"{head} {entries}", code)

    def _part(self, part: ArtPart) -> str:
        fade = ""
        if part.opacity < 1:
            self.opacities.add(level := int(1000 * part.opacity))
            fade = f"/o{level} gs "
        return f"q {fade}{self._layer(part) if isinstance(part, ArtLayer) else _shape(part)} Q"

    def _layer(self, layer: ArtLayer) -> str:
        clip = f"{_path(layer.clip)} W n\n" if layer.clip else ""
        if layer.opacity == 1:
            return clip + "\n".join(map(self._part, layer.parts))
        group = "/Group << /S /Transparency /I true /CS /DeviceRGB >>"
        self.forms.append(number := _ArtForm(self.box, self.add).finished(layer.parts, group))
        return f"{clip}/s{number} Do"


def _path(steps: ArtSteps) -> str:
    return " ".join([_STEPS[verb] % numbers for verb, numbers in steps])


def _shape(shape: ArtShape) -> str:
    colour = "{:.3f} {:.3f} {:.3f}".format(*rgb(shape.colour))
    if not shape.pen:
        return f"{colour} rg {_path(shape.steps)} {'f*' if shape.even_odd else 'f'}"
    stretch = ""
    if shape.matrix != UNMOVED:
        stretch = " ".join(f"{each:.6f}" for each in shape.matrix) + " cm "
    return f"{stretch}{colour} RG {_pen(shape.pen)} {_path(shape.steps)} S"


def _pen(pen: ArtPen) -> str:
    dashes = " ".join(f"{length:.4f}" for length in pen.dashes)
    ends = f"{_CAPS[pen.cap]} J {_JOINS[pen.join]} j {pen.miter_limit:.3f} M"
    return f"{pen.width:.4f} w {ends} [{dashes}] {pen.dash_offset:.4f} d"
