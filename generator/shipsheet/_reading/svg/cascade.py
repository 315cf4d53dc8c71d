"""Which value each of an element's properties has, and which attributes it may carry."""

import re
from collections.abc import Callable
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from shipsheet._reading.svg.document import SvgDocument, tag_of
from shipsheet._reading.svg.properties import PROPERTIES, SvgStyle, in_words, is_idle
from shipsheet._reading.svg.style_sheets import CssDeclaration, SvgStyleSheet, declarations_in

Read = TypeVar("Read")

_BOX = "x y width height"
_VIEWPORT = f"{_BOX} viewBox preserveAspectRatio"
_GRADIENT = "href gradientUnits gradientTransform spreadMethod"
ATTRIBUTES = {  # the elements that we draw, each with its own attributes
    "svg": f"{_VIEWPORT} version baseProfile zoomAndPan contentScriptType contentStyleType "
    "content host",  # the last two are draw.io's
    "symbol": _VIEWPORT,
    "g": "",
    "a": "href target rel",
    "switch": "",
    "use": f"{_BOX} href",
    "path": "d",
    "rect": f"{_BOX} rx ry",
    "circle": "cx cy r",
    "ellipse": "cx cy rx ry",
    "line": "x1 y1 x2 y2",
    "polyline": "points",
    "polygon": "points",
    "clipPath": "clipPathUnits",
    "mask": f"{_BOX} maskUnits maskContentUnits",
    "linearGradient": f"{_GRADIENT} x1 y1 x2 y2",
    "radialGradient": f"{_GRADIENT} cx cy r fx fy",
    "stop": "offset",
}
_ON_ANY = re.compile(
    r"\{.*|(data|aria)-.*|id|class|style|name|title|role|lang|tabindex|focusable"
    r"|requiredFeatures|requiredExtensions|systemLanguage|externalResourcesRequired"
)
_WIDE_COLOUR = re.compile(r"(color|lab|lch|oklab|oklch)\(.*", re.IGNORECASE)
_INHERIT = object()
_INHERITED = [each.field for each in PROPERTIES.values() if each.is_inherited]


class SvgCascade:
    def __init__(self, document: SvgDocument) -> None:
        self.document = document
        self._sheet = SvgStyleSheet(document)
        self._declared: dict[Element, tuple[dict[str, Any], list[CssDeclaration]]] = {}

    def style(self, element: Element, parent: SvgStyle) -> SvgStyle:
        """Unless the element is hidden, all in it that is not understood is reported."""
        if element not in self._declared:
            self._declared[element] = self._settled(element)
        own, unread = self._declared[element]
        settled: dict[str, Any] = dict.fromkeys(_INHERITED, _INHERIT) | own
        for name in [name for name, value in settled.items() if value is _INHERIT]:
            settled[name] = getattr(parent, name)
        style = SvgStyle(**settled)
        if style.display != "none" and tag_of(element) in ATTRIBUTES:
            for each in unread:
                self._report(each, element)
        return style

    def style_in_place(self, element: Element) -> SvgStyle:
        """A clip path or a gradient inherits from where it stands, not where it is used."""
        parent = self.document.parents.get(element)
        return self.style(element, SvgStyle() if parent is None else self.style_in_place(parent))

    def attribute(
        self, element: Element, name: str, read: Callable[[str], Read], usual: Read
    ) -> Read:
        """One that is not understood is reported, and is as if it were not there."""
        text = element.get(name, "").strip()
        try:
            return usual if text in ("", "auto") else read(text)
        except ValueError:
            self.document.leave_out_value(name, text, element)
            return usual

    def _report(self, unread: CssDeclaration, element: Element) -> None:
        if words := in_words(unread.name):
            self.document.leave_out(words, element)
        else:
            self.document.leave_out_value(unread.name, unread.value, element)

    def _settled(self, element: Element) -> tuple[dict[str, Any], list[CssDeclaration]]:
        """The values that win, and the declarations that would have won if we understood them."""
        own: dict[str, Any] = {}
        unread: dict[str, CssDeclaration] = {}
        for each in sorted(self._declarations(element), key=lambda each: each.important):
            unread.pop(each.name, None)
            if not (known := PROPERTIES.get(each.name)):
                if not is_idle(each.name, each.value):
                    unread[each.name] = each
                continue
            try:
                own[known.field] = _value(each)
            except ValueError:
                # A colour for wide screens follows the same colour in sRGB, which is for print.
                if not (known.field in own and _WIDE_COLOUR.fullmatch(each.value)):
                    unread[each.name] = each
        return own, list(unread.values())

    def _declarations(self, element: Element) -> list[CssDeclaration]:
        """The weakest first, but for `!important`."""
        geometry = ATTRIBUTES.get(tag_of(element), "").split()
        presented = [
            CssDeclaration(name, value.strip())
            for name, value in element.attrib.items()
            if name not in geometry and value.strip() and not _ON_ANY.fullmatch(name)
        ]
        inline = declarations_in(element.get("style", ""))
        return [*presented, *self._sheet.declarations_for(element), *inline]


def _value(declaration: CssDeclaration) -> object:
    known, word = PROPERTIES[declaration.name], declaration.value.lower()
    if word == "unset":
        word = "inherit" if known.is_inherited else "initial"
    if word == "inherit" or (declaration.name, word) == ("color", "currentcolor"):
        return _INHERIT
    return known.initial if word == "initial" else known.read(declaration.value)
