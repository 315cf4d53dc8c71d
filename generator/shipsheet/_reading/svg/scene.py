"""The walk over an SVG's elements: groups, viewports, `use`, `switch`, clips and masks."""

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shipsheet._art import UNMOVED, ArtLayer, ArtPart, ArtShape, ArtStep, ArtSteps, Matrix
from shipsheet._reading import limits
from shipsheet._reading.svg.cascade import ATTRIBUTES, SvgCascade
from shipsheet._reading.svg.document import SvgDocument, link_of, tag_of
from shipsheet._reading.svg.extents import SvgBox, box_of, polygon
from shipsheet._reading.svg.gradients import GRADIENTS
from shipsheet._reading.svg.matrices import determinant, inverse, moved_steps, shift, within
from shipsheet._reading.svg.outlines import SHAPES, outline_of
from shipsheet._reading.svg.painting import SvgFigure, painted
from shipsheet._reading.svg.properties import SvgStyle
from shipsheet._reading.svg.regions import SvgEffort, region_of
from shipsheet._reading.svg.viewports import SvgMeasures, canvas_of, fitted

# These draw nothing where they stand.
_ONLY_DEFINED = {
    *("", "title", "desc", "metadata", "defs", "style", "view", "cursor", "color-profile"),
    *("symbol", "clipPath", "mask", "stop", "pattern", "marker", "filter", *GRADIENTS),
    *("font", "font-face", "meshgradient", "hatch", "solidColor"),
}
_TEXT = ("text", "flowRoot")
_NOT_DRAWN = {
    **dict.fromkeys(_TEXT, "text, which must be turned into paths"),
    "image": "pictures inside it",
    "foreignObject": "HTML",
}
_MOVING = {
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), "animation"),
    "script": "scripts",
}
_UNSIZED = SvgBox(0, 0, 300, 150)  # what a browser gives a picture that has no size
_WHITE = "#ffffff"


class _SvgContext(NamedTuple):
    """What an element takes from those around it."""

    style: SvgStyle
    matrix: Matrix
    measures: SvgMeasures
    in_clip: bool = False  # where only a shape's outline counts


class SvgScene:
    def __init__(self, document: SvgDocument) -> None:
        self._document = document
        self._cascade = SvgCascade(document)
        self._effort = SvgEffort(limits.SVG_EFFORT)
        self._steps = 0
        self._figures: list[SvgFigure] = []  # painted or not, since all count in a group's box
        self._open: list[Element] = []  # the clips and masks that are being read

    def whole(self) -> tuple[list[ArtPart], SvgBox | None]:
        """All that is drawn, and the canvas if it has one."""
        document, root = self._document, self._document.root
        for element in root.iter():
            if words := _MOVING.get(tag_of(element)):
                document.leave_out(words, element)
        canvas = canvas_of(root, self._cascade)
        style = self._cascade.style(root, SvgStyle())
        if style.transform != UNMOVED:  # browsers and editors disagree on what it means
            document.leave_out("transform of the whole drawing", root)
        context = _SvgContext(style, *fitted(root, canvas or _UNSIZED, self._cascade))
        return self._with_effects(root, self._children(root, context), context, 0), canvas

    def _children(self, elements: Iterable[Element], context: _SvgContext) -> list[ArtPart]:
        return [part for element in elements for part in self._element(element, context)]

    def _element(
        self, element: Element, outer: _SvgContext, use: Element | None = None
    ) -> list[ArtPart]:
        tag = tag_of(element)
        is_used_symbol = tag == "symbol" and use is not None
        if (tag in _ONLY_DEFINED and not is_used_symbol) or tag in _MOVING or not _applies(element):
            return []
        if self._open and not self._effort.spend(10):
            return []
        style = self._cascade.style(element, outer.style)
        matrix = within(outer.matrix, style.transform)
        if (style.display == "none" and not is_used_symbol) or not determinant(matrix):
            return []
        if tag == "use":
            at = outer.measures.of(element)
            matrix = within(matrix, shift(at("x"), at("y")))
        context, first = outer._replace(style=style, matrix=matrix), len(self._figures)
        return self._with_effects(element, self._content(element, context, use), context, first)

    def _content(
        self, element: Element, context: _SvgContext, use: Element | None
    ) -> list[ArtPart]:
        tag = tag_of(element)
        if tag in SHAPES:
            return self._shape(element, context)
        if tag in ("svg", "symbol"):
            return self._viewport(element, context, use)
        if tag == "use":
            return self._use(element, context)
        if tag == "switch":
            choices = (each for each in element if tag_of(each) not in {*_ONLY_DEFINED, *_MOVING})
            chosen = next(filter(_applies, choices), None)
            return [] if chosen is None else self._element(chosen, context)
        if tag in ATTRIBUTES:
            return self._children(element, context)
        if tag not in _TEXT or "".join(element.itertext()).strip():
            self._document.leave_out(_NOT_DRAWN.get(tag, f"<{tag[:40]}>"), element)
        return []

    def _shape(self, element: Element, context: _SvgContext) -> list[ArtPart]:
        style, steps = context.style, outline_of(element, context.measures)
        if self._open:
            self._effort.spend(len(steps))
        else:
            self._steps += len(steps)
        if self._steps > limits.SVG_STEPS:
            raise ValueError(f"has too many lines and curves; the limit is {limits.SVG_STEPS:,}")
        if not steps:
            return []
        figure = SvgFigure(element, steps, style, context.matrix, context.measures)
        self._figures.append(figure)
        if style.visibility != "visible":
            return []
        if context.in_clip:
            even_odd = style.clip_rule == "evenodd"
            return [ArtShape(steps, _WHITE, even_odd=even_odd, matrix=context.matrix)]
        return painted(figure, self._effort)

    def _use(self, element: Element, context: _SvgContext) -> list[ArtPart]:
        link = link_of(element)
        if (used := self._document.named(link)) is not None:
            return self._element(used, context, use=element)
        if link.startswith("#"):
            self._document.leave_out_value("missing part", link, element)
        else:
            self._document.leave_out("parts of other files", element)
        return []

    def _viewport(
        self, element: Element, context: _SvgContext, use: Element | None
    ) -> list[ArtPart]:
        measures = context.measures
        at = measures.of(element)
        width, height = at("width", measures.width), at("height", measures.height)
        if use is not None:
            width, height = measures.of(use)("width", width), measures.of(use)("height", height)
        if not (width and height):
            return []
        port = SvgBox(at("x"), at("y"), at("x") + width, at("y") + height)
        matrix, measures = fitted(element, port, self._cascade)
        inner = context._replace(matrix=within(context.matrix, matrix), measures=measures)
        parts = self._children(element, inner)
        if context.style.overflow in ("visible", "auto"):
            return parts
        return _clipped(parts, moved_steps(context.matrix, polygon(port.corners)))

    def _with_effects(
        self, element: Element, parts: list[ArtPart], context: _SvgContext, first: int
    ) -> list[ArtPart]:
        """Clipped, masked and faded. `first` is the index of the element's first figure."""
        style = context.style
        for link, tag in ((style.clip_path, "clipPath"), (style.mask, "mask")):
            if link and parts:
                for region in self._regions(link, tag, element, context, first):
                    parts = _clipped(parts, region)
        if style.opacity == 1 or context.in_clip:
            return parts
        return [ArtLayer(tuple(parts), style.opacity)] if parts and style.opacity else []

    def _regions(
        self, link: str, tag: str, element: Element, context: _SvgContext, first: int
    ) -> list[ArtSteps]:
        """The outlines that a clip path or a mask cuts to. If we cannot tell, it cuts nothing."""
        source = self._document.named(link)
        name = "clip path" if tag == "clipPath" else "mask"
        if source is None or tag_of(source) != tag or source in self._open:
            self._document.leave_out_value(f"missing {name}", link, element)
            return []
        last = len(self._figures)
        self._open.append(source)
        read = self._clip_path if tag == "clipPath" else self._mask
        regions = read(source, context, first) if self._effort.left > 0 else None
        self._open.pop()
        del self._figures[last:]
        if regions is None:
            self._document.leave_out(f"{name}, which is more than a few plain shapes", source)
        return regions or []

    def _clip_path(
        self, source: Element, context: _SvgContext, first: int
    ) -> list[ArtSteps] | None:
        style = self._cascade.style_in_place(source)
        regions = []
        if style.clip_path:
            regions = self._regions(style.clip_path, "clipPath", source, context, first)
        inner = _SvgContext(style, within(context.matrix, style.transform), context.measures, True)
        if source.get("clipPathUnits") == "objectBoundingBox":
            inner = inner._replace(matrix=within(inner.matrix, self._box(context, first).from_unit))
        if any(tag_of(each) in ("g", "svg", "switch") for each in source):
            return None  # editors clip to a group, and browsers to nothing
        own = self._stencil(source, inner)
        return None if own is None else [*regions, *own]

    def _mask(self, source: Element, context: _SvgContext, first: int) -> list[ArtSteps] | None:
        """A mask of solid shapes cuts as a clip path does. Figma makes many."""
        inner = context._replace(style=self._cascade.style_in_place(source))
        measures, frame_matrix = context.measures, context.matrix
        of_box = within(context.matrix, self._box(context, first).from_unit)
        if source.get("maskContentUnits") == "objectBoundingBox":
            inner = inner._replace(matrix=of_box)
        if source.get("maskUnits") != "userSpaceOnUse":
            measures, frame_matrix = measures._replace(width=1, height=1), of_box
        at = measures.of(source)
        left, top = at("x", -0.1 * measures.width), at("y", -0.1 * measures.height)
        right = left + at("width", 1.2 * measures.width)
        bottom = top + at("height", 1.2 * measures.height)
        frame = moved_steps(frame_matrix, polygon(SvgBox(left, top, right, bottom).corners))
        own = None if inner.style.mask else self._stencil(source, inner)
        return None if own is None else [*own, frame]

    def _stencil(self, elements: Iterable[Element], context: _SvgContext) -> list[ArtSteps] | None:
        """The outlines of the ground that they cover, if they cover it fully and plainly."""
        losses = self._document.losses
        parts, regions = self._children(elements, context), []
        while len(parts) == 1 and isinstance(layer := parts[0], ArtLayer) and layer.opacity == 1:
            if layer.clip:
                regions.append(layer.clip)
            parts = list(layer.parts)
        needs_white = context.style.mask_type == "luminance"
        shapes = [
            each
            for each in parts
            if isinstance(each, ArtShape)
            and each.opacity == 1
            and not each.pen
            and (each.colour == _WHITE or not needs_white)
        ]
        if len(shapes) < len(parts) or (not shapes and self._document.losses > losses):
            return None
        region = region_of(shapes, self._effort)
        return None if region is None else [*regions, region]

    def _box(self, context: _SvgContext, first: int) -> SvgBox:
        """That of the figures from `first` on, in the element's own units."""
        back = inverse(context.matrix)
        steps: list[ArtStep] = []
        for figure in self._figures[first:]:
            steps += moved_steps(within(back, figure.matrix), figure.steps)
        self._effort.spend(len(steps))
        return box_of(tuple(steps))


def _clipped(parts: list[ArtPart], region: ArtSteps) -> list[ArtPart]:
    return [ArtLayer(tuple(parts), clip=region)] if parts and region else []


def _applies(element: Element) -> bool:
    """We have no extensions, draw no HTML, and print in English."""
    languages = element.get("systemLanguage", "en").split(",")
    return (
        "requiredExtensions" not in element.attrib
        and "#Extensibility" not in element.get("requiredFeatures", "")
        and any(each.strip().lower().partition("-")[0] == "en" for each in languages)
    )
