"""Lengths within a viewport, and how a `viewBox` is fitted into one."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element

from shipsheet._art import Matrix
from shipsheet._reading.svg import values
from shipsheet._reading.svg.cascade import SvgCascade
from shipsheet._reading.svg.extents import SvgBox

_ACROSS = ("x", "x1", "x2", "cx", "fx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "fy", "ry", "height")
_SIZES = ("width", "height", "r", "rx", "ry")
_FIT = re.compile(r"(?:defer\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?")
_SLACK_BEFORE = {"Min": 0, "Mid": 0.5, "Max": 1}


class _LengthReader(Protocol):
    def __call__(self, name: str, usual: float = 0) -> float: ...


class SvgMeasures(NamedTuple):
    """Reads lengths, of which a percentage is a share of this width and height."""

    cascade: SvgCascade
    width: float
    height: float

    @property
    def diagonal(self) -> float:
        return math.hypot(self.width, self.height) / math.sqrt(2)

    def of(self, element: Element) -> _LengthReader:
        def at(name: str, usual: float = 0) -> float:
            read: Callable[[str], values.SvgLength]
            read = values.size if name in _SIZES else values.length
            found = self.cascade.attribute(element, name, read, values.SvgLength(usual))
            if name in _ACROSS:
                return found.of(self.width)
            return found.of(self.height if name in _DOWN else self.diagonal)

        return at


class _ViewFit(NamedTuple):
    keeps_shape: bool = True
    fills: bool = False
    slack_left: float = 0.5
    slack_above: float = 0.5


def view_box(element: Element, cascade: SvgCascade) -> SvgBox | None:
    return cascade.attribute(element, "viewBox", _box, None)


def fitted(element: Element, port: SvgBox, cascade: SvgCascade) -> tuple[Matrix, SvgMeasures]:
    """The matrix and the measures for what is inside an `<svg>` or a `<symbol>`."""
    if not (view := view_box(element, cascade)):
        return Matrix(e=port.left, f=port.top), SvgMeasures(cascade, port.width, port.height)
    fit = cascade.attribute(element, "preserveAspectRatio", _fit, _ViewFit())
    across, down = port.width / view.width, port.height / view.height
    if fit.keeps_shape:
        across = down = max(across, down) if fit.fills else min(across, down)
    left = port.left - view.left * across + fit.slack_left * (port.width - view.width * across)
    top = port.top - view.top * down + fit.slack_above * (port.height - view.height * down)
    return Matrix(across, 0, 0, down, left, top), SvgMeasures(cascade, view.width, view.height)


def canvas_of(root: Element, cascade: SvgCascade) -> SvgBox | None:
    """The page that the file asks for, in pixels, if it says."""
    sizes = (cascade.attribute(root, name, values.size, None) for name in ("width", "height"))
    width, height = (0 if size is None or size.is_share else size.amount for size in sizes)
    if view := view_box(root, cascade):
        width = width or (height * view.width / view.height) or view.width
        height = height or width * view.height / view.width
    return SvgBox(0, 0, width, height) if width and height else None


def _box(text: str) -> SvgBox | None:
    left, top, width, height = map(values.number, values.words_in(text))
    if min(width, height) <= 0:
        raise ValueError(text)
    return SvgBox(left, top, left + width, top + height)


def _fit(text: str) -> _ViewFit:
    if not (found := _FIT.fullmatch(text)):
        raise ValueError(text)
    across, down, way = found.groups()
    if not across:
        return _ViewFit(keeps_shape=False)
    return _ViewFit(True, way == "slice", _SLACK_BEFORE[across], _SLACK_BEFORE[down])
