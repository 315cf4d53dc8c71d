"""A ship's portrait, as a stamp with the bow to the right."""

from collections.abc import Sequence
from functools import lru_cache

from shipsheet._content.looks import HullFitting, Looks
from shipsheet._drawing.shapes import Group, Point, Stamp
from shipsheet._portraits.cathedral import cathedral
from shipsheet._portraits.fittings import fit_out
from shipsheet._portraits.outline import HullOutline
from shipsheet._portraits.ramshackle import ramshackle
from shipsheet._portraits.ring import ring
from shipsheet._portraits.sail import sail
from shipsheet._portraits.saucer import saucer
from shipsheet._portraits.shading import faded, shaded
from shipsheet._portraits.slab import slab
from shipsheet._portraits.truss import truss
from shipsheet._portraits.wedge import wedge
from shipsheet._portraits.winged import winged

_STYLES = {
    style.__name__: style
    for style in (wedge, slab, truss, cathedral, ramshackle, winged, sail, saucer, ring)
}
_EDGE = 0.65  # room for the contour


@lru_cache(maxsize=64)
def hull_of(looks: Looks) -> HullOutline:
    hull = HullOutline(looks)
    _STYLES[looks.style](hull)
    fit_out(hull)
    return hull


@lru_cache(maxsize=64)
def portrait(looks: Looks, width: float, height: float, largest: float = 100) -> Stamp:
    """As large as fits, up to `largest` times the size that its mass gives it."""
    hull = hull_of(looks)
    middle, long, wide = hull.extent
    scale = min(largest, (width - 2 * _EDGE) / long, (height - 2 * _EDGE) / wide)
    drawing = Group(-middle * scale, 0, tuple(shaded(hull, looks, scale)), scale)
    size = long * scale + 2 * _EDGE, wide * scale + 2 * _EDGE
    return Stamp("portrait", *size, (drawing,), is_large=True)


def ghost(looks: Looks, length: float, beam: float, strength: float) -> Stamp:
    """Bow up and pale, and drawn out to that length and that beam."""
    hull = hull_of(looks)
    middle, long, wide = hull.extent
    along, across = (length - 2 * _EDGE) / long, (beam - 2 * _EDGE) / wide

    def placed(points: Sequence[Point]) -> list[Point]:
        return [(y * across, (middle - x) * along) for x, y in points]

    shapes = tuple(faded(hull, looks.colour, strength, placed))
    return Stamp("ghost", beam, length, shapes, is_large=True)


def proportions(looks: Looks) -> tuple[float, float]:
    """Its length and its beam."""
    return hull_of(looks).extent[1:]


def spots_on(looks: Looks, width: float) -> list[tuple[HullFitting | None, Point]]:
    """Where each fitting is, from the middle of a portrait of that width. None is the drive."""
    hull = hull_of(looks)
    middle, long, _ = hull.extent
    scale = (width - 2 * _EDGE) / long
    xs, ys = zip(*min(hull.parts, key=lambda part: min(part.points)).points, strict=True)
    stern = min(xs) + min(1.5, (max(xs) - min(xs)) / 2), (min(ys) + max(ys)) / 2
    drive = [(None, stern)] * bool(looks.build.thrust)
    return [(each, ((x - middle) * scale, y * scale)) for each, (x, y) in (*drive, *hull.spots)]
