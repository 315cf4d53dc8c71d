"""One shape's fill and stroke."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shipsheet._art import UNMOVED, ArtLayer, ArtPart, ArtPen, ArtShape, ArtStep, ArtSteps, Matrix
from shipsheet._reading.svg.colours import Rgba
from shipsheet._reading.svg.document import tag_of
from shipsheet._reading.svg.extents import box_of, segments, subpaths
from shipsheet._reading.svg.gradients import GRADIENTS, SvgGradient
from shipsheet._reading.svg.matrices import Spot, moved_steps
from shipsheet._reading.svg.properties import SvgPaint, SvgStyle
from shipsheet._reading.svg.regions import SvgEffort, region_of
from shipsheet._reading.svg.viewports import SvgMeasures

_GREY = Rgba(0.6, 0.6, 0.6)


class SvgFigure(NamedTuple):
    element: Element
    steps: ArtSteps
    style: SvgStyle
    matrix: Matrix
    measures: SvgMeasures


def painted(figure: SvgFigure, effort: SvgEffort) -> list[ArtPart]:
    fill, stroke = list(_fill(figure, effort)), list(_stroke(figure))
    return [*stroke, *fill] if figure.style.paint_order == "stroke" else [*fill, *stroke]


def _fill(figure: SvgFigure, effort: SvgEffort) -> Iterator[ArtPart]:
    style = figure.style
    if not style.fill_opacity or _is_one_line(figure.steps):
        return
    shape = ArtShape(figure.steps, "", even_odd=style.fill_rule == "evenodd", matrix=figure.matrix)
    source = _source(style.fill, figure)
    if isinstance(source, SvgGradient):
        bands = source.bands(box_of(figure.steps), figure.matrix) if effort.left > 0 else None
        region = region_of([shape], effort) if bands else None
        if bands and region is not None and effort.spend(sum(map(_step_count, bands))):
            if region:
                yield ArtLayer(tuple(bands), style.fill_opacity, region)
            return
        _leave_out("repeating or intricate gradients, each drawn in one colour", figure)
        source = source.average()
    if source.alpha:
        yield shape._replace(colour=source.hex, opacity=source.alpha * style.fill_opacity)


def _step_count(part: ArtPart) -> int:
    if isinstance(part, ArtShape):
        return len(part.steps)
    return len(part.clip) + sum(map(_step_count, part.parts))


def _stroke(figure: SvgFigure) -> Iterator[ArtPart]:
    style, steps, matrix = figure.style, figure.steps, figure.matrix
    pen = _pen(style, figure.measures.diagonal)
    if not (pen.width and style.stroke_opacity):
        return
    source = _source(style.stroke, figure)
    if isinstance(source, SvgGradient):
        _leave_out("gradients on strokes, each drawn in one colour", figure)
        source = source.average()
    if style.vector_effect == "non-scaling-stroke":
        steps, matrix = moved_steps(matrix, steps), UNMOVED
    if source.alpha and (steps := tuple(_with_dots(steps, pen))):
        opacity = source.alpha * style.stroke_opacity
        yield ArtShape(steps, source.hex, opacity, pen=pen, matrix=matrix)


def _pen(style: SvgStyle, diagonal: float) -> ArtPen:
    dashes = tuple(each.of(diagonal) for each in style.stroke_dasharray)
    if len(dashes) % 2:
        dashes += dashes
    has_gaps = any(dashes[1::2])
    return ArtPen(
        style.stroke_width.of(diagonal),
        style.stroke_linecap,
        style.stroke_linejoin,
        style.stroke_miterlimit,
        dashes if has_gaps else (),
        style.stroke_dashoffset.of(diagonal) % sum(dashes) if has_gaps else 0,
    )


def _source(paint: SvgPaint, figure: SvgFigure) -> Rgba | SvgGradient:
    colour = paint.colour or figure.style.color
    if not paint.link:
        return colour
    document = figure.measures.cascade.document
    if (server := document.named(paint.link)) is None:
        if not (colour.alpha and paint.link.startswith("#")):
            document.leave_out_value("missing paint", paint.link, figure.element)
        return colour
    if tag_of(server) not in GRADIENTS:
        _leave_out("patterns, each drawn in one colour", figure)
        return colour if colour.alpha else _GREY
    gradient = SvgGradient(server, figure.measures)
    return gradient.average() if gradient.is_plain else gradient


def _is_one_line(steps: ArtSteps) -> bool:
    """It covers nothing, but a PDF viewer would show its fill as a hairline."""
    return all(len(_first_spots(subpath)) < 3 for subpath in subpaths(steps))


def _first_spots(subpath: list[ArtStep]) -> set[Spot]:
    """Its different points, until there are three."""
    spots: set[Spot] = set()
    for segment in segments(subpath):
        spots.update(segment)
        if len(spots) >= 3:
            break
    return spots


def _with_dots(steps: ArtSteps, pen: ArtPen) -> Iterator[ArtStep]:
    """A line of no length is a dot if its ends are round or square. Not all viewers know that."""
    for subpath in subpaths(steps):
        spots = _first_spots(subpath)
        if len(spots) > 1:
            yield from subpath
        elif pen.cap != "butt":
            ((x, y),) = spots
            yield from (("M", (x, y)), ("L", (x + pen.width / 100, y)))


def _leave_out(what: str, figure: SvgFigure) -> None:
    figure.measures.cascade.document.leave_out(what, figure.element)
