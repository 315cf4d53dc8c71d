"""A gradient as fine bands of plain colour, which every painter and printer shows alike."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shipsheet._art import UNMOVED, ArtLayer, ArtPart, ArtShape, ArtSteps, Matrix
from shipsheet._reading.svg import matrices, values
from shipsheet._reading.svg.colours import Rgba
from shipsheet._reading.svg.document import link_of, tag_of
from shipsheet._reading.svg.extents import SvgBox, box_around, polygon
from shipsheet._reading.svg.outlines import ellipse
from shipsheet._reading.svg.viewports import SvgMeasures

GRADIENTS = ("linearGradient", "radialGradient")
_BANDS = 64  # from black to white; a smaller change has fewer
_FADING_BANDS = 24

Between = Callable[[float, float], ArtSteps]  # the ground between two offsets


class _GradientStop(NamedTuple):
    offset: float
    colour: Rgba


class _GradientSpan(NamedTuple):
    start: float
    end: float
    colour: Rgba


def _joined(spans: list[_GradientSpan]) -> list[_GradientSpan]:
    runs: list[_GradientSpan] = []
    for span in spans:
        if runs and runs[-1].end == span.start:
            runs[-1] = runs[-1]._replace(end=span.end)
        else:
            runs.append(span)
    return runs


class SvgGradient:
    def __init__(self, element: Element, measures: SvgMeasures) -> None:
        self._measures, self._cascade = measures, measures.cascade
        self._element = element
        self._chain = [element]  # it takes what it lacks from those that it links to
        while link := link_of(self._chain[-1]):
            linked = self._cascade.document.named(link)
            if linked is None or linked in self._chain:
                self._cascade.document.leave_out_value("missing gradient", link, self._chain[-1])
                break
            self._chain.append(linked)
        self.stops = list(self._stops())

    @property
    def is_plain(self) -> bool:
        return len({stop.colour for stop in self.stops}) <= 1

    def average(self) -> Rgba:
        if not self.stops:
            return Rgba(0, 0, 0, 0)
        channels = zip(*(stop.colour for stop in self.stops), strict=True)
        return Rgba(*(sum(levels) / len(levels) for levels in channels))

    def bands(self, box: SvgBox, matrix: Matrix) -> list[ArtPart] | None:
        """Enough to cover a shape that has this box and this matrix; `None` if we cannot."""
        if self._holder("spreadMethod").get("spreadMethod", "pad") != "pad":
            return None
        name, measures = "gradientTransform", self._measures
        own = self._cascade.attribute(self._holder(name), name, matrices.transform, UNMOVED)
        if self._holder("gradientUnits").get("gradientUnits") != "userSpaceOnUse":
            own = matrices.within(box.from_unit, own)
            measures = measures._replace(width=1, height=1)
        if not matrices.determinant(own):
            return None
        corners = [complex(*matrices.moved(matrices.inverse(own), x, y)) for x, y in box.corners]
        lay_out = self._linear if tag_of(self._element) == "linearGradient" else self._radial
        if not (between := lay_out(measures, corners)):
            return None
        return list(self._painted(between, matrices.within(matrix, own)))

    def _painted(self, between: Between, matrix: Matrix) -> Iterator[ArtPart]:
        """Bands that only met would show seams. So each lies under all those before it, and a
        fade is made of thin coats, each over less ground than the last.
        """
        is_even = len({stop.colour.alpha for stop in self.stops}) == 1
        spans = list(self._spans(_BANDS if is_even else _FADING_BANDS))
        ends = {}  # where each run of one colour ends
        for colour, run in groupby(spans, key=lambda span: span.colour.hex):
            *_, last = run
            ends[last.end] = colour
        bands = tuple(
            ArtShape(steps, ends[end], matrix=matrix)
            for end in reversed(ends)
            if (steps := between(-math.inf, end))
        )
        if is_even:
            yield ArtLayer(bands, self.stops[0].colour.alpha)
            return
        levels = [int(span.colour.alpha * _FADING_BANDS + 0.5) / _FADING_BANDS for span in spans]
        for under, level in pairwise(sorted({0, *levels})):
            thick = [span for span, own in zip(spans, levels, strict=True) if own >= level]
            ground = tuple(step for run in _joined(thick) for step in between(run.start, run.end))
            if ground:
                coat = (level - under) / (1 - under)
                yield ArtLayer(bands, coat, matrices.moved_steps(matrix, ground))

    def _spans(self, most: int) -> Iterator[_GradientSpan]:
        first, last = self.stops[0], self.stops[-1]
        yield _GradientSpan(-math.inf, first.offset, first.colour)
        for before, after in pairwise(self.stops):
            change = max(abs(a - b) for a, b in zip(before.colour, after.colour, strict=True))
            count, width = max(1, math.ceil(change * most)), after.offset - before.offset
            offsets = [before.offset + width * band / count for band in range(count)]
            for band, (start, end) in enumerate(pairwise([*offsets, after.offset])):
                if start < end:
                    colour = before.colour.towards(after.colour, (band + 0.5) / count)
                    yield _GradientSpan(start, end, colour)
        yield _GradientSpan(last.offset, math.inf, last.colour)

    def _linear(self, measures: SvgMeasures, corners: list[complex]) -> Between | None:
        start = complex(self._length(measures, "x1", 0), self._length(measures, "y1", 0))
        end = complex(self._length(measures, "x2", measures.width), self._length(measures, "y2", 0))
        if start == end:
            return None
        offsets = ((corner - start) / (end - start) for corner in corners)
        reach = box_around((each.real, each.imag) for each in offsets)
        spare = reach.height / 20

        def between(low: float, high: float) -> ArtSteps:
            left = max(low, reach.left - reach.width / 20)
            right = min(high, reach.right + reach.width / 20)
            band = SvgBox(left, reach.top - spare, right, reach.bottom + spare)
            spots = (start + complex(x, y) * (end - start) for x, y in band.corners)
            return polygon((spot.real, spot.imag) for spot in spots) if left < right else ()

        return between

    def _radial(self, measures: SvgMeasures, corners: list[complex]) -> Between | None:
        x = self._length(measures, "cx", measures.width / 2)
        y = self._length(measures, "cy", measures.height / 2)
        radius = self._length(measures, "r", measures.diagonal / 2)
        focus = complex(self._length(measures, "fx", x), self._length(measures, "fy", y))
        drift = complex(x, y) - focus
        if abs(drift) >= radius:
            return None

        def circle(offset: float, turning: int) -> ArtSteps:
            if offset == math.inf:
                middle = sum(corners) / len(corners)
                reach = 1.1 * max(abs(corner - middle) for corner in corners)
                reach = max(reach, abs(complex(x, y) - middle) + radius)
                return ellipse(middle.real, middle.imag, reach, reach)
            centre, reach = focus + drift * max(0, offset), radius * max(0, offset)
            return ellipse(centre.real, centre.imag, reach, reach * turning)

        return lambda low, high: circle(high, 1) + circle(low, -1)

    def _holder(self, name: str) -> Element:
        return next((each for each in self._chain if name in each.attrib), self._element)

    def _length(self, measures: SvgMeasures, name: str, usual: float) -> float:
        return measures.of(self._holder(name))(name, usual)

    def _stops(self) -> Iterator[_GradientStop]:
        styles = {each: self._cascade.style_in_place(each) for each in self._chain}
        for holder, inherited in styles.items():
            stops, offset = [each for each in holder if tag_of(each) == "stop"], 0.0
            for stop in stops:
                style = self._cascade.style(stop, inherited)
                colour = style.stop_color or style.color
                offset = max(offset, self._cascade.attribute(stop, "offset", values.share, 0.0))
                yield _GradientStop(
                    offset, colour._replace(alpha=colour.alpha * style.stop_opacity)
                )
            if stops:
                return
