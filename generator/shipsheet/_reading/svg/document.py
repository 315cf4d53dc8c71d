"""An SVG's elements, with their lines, and the record of what was not drawn."""

from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from shipsheet._reading import limits
from shipsheet._xml_text import xml_text

_SVG = "{http://www.w3.org/2000/svg}"
_HTML = "{http://www.w3.org/1999/xhtml}"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_MOST_NAMED = 8


class SvgDocument:
    def __init__(self, source: bytes | str) -> None:
        if len(source) > limits.SVG_BYTES:
            most = limits.SVG_BYTES // 10**6
            raise ValueError(f"is too large; the limit for an SVG is {most} MB")
        self._lines: dict[Element, int] = {}
        self._left_out: dict[str, int] = {}  # each with the line where it was first met
        self.losses = 0  # how often something has been left out
        self.root = self._parsed(xml_text(source))
        if tag_of(self.root) not in ("svg", "symbol"):
            raise ValueError("is XML, but not SVG")
        self.parents = {child: parent for parent in self.root.iter() for child in parent}
        self._ids: dict[str, Element] = {}
        for element in self.root.iter():
            self._ids.setdefault(element.get("id", ""), element)
        self._parts = 0
        self._count(self.root)

    def named(self, link: str) -> Element | None:
        """The element that a link such as `#hull` means, if it is in this file."""
        is_inside = link.startswith("#") and link != "#"
        return self._ids.get(unquote(link[1:])) if is_inside else None

    def ancestors(self, element: Element) -> Iterator[Element]:
        while element in self.parents:
            element = self.parents[element]
            yield element

    def leave_out(self, what: str, element: Element) -> None:
        """`what` follows the words "is drawn without its"."""
        self.losses += 1
        self._left_out.setdefault(what, self._lines[element])

    def leave_out_value(self, name: str, value: str, element: Element) -> None:
        shown = value if len(value) <= 40 else value[:37] + "..."
        self.leave_out(f"{name} {shown!r}", element)

    def left_out(self) -> list[str]:
        in_order = sorted(self._left_out, key=self._left_out.__getitem__)
        named = [f"{what} (line {self._left_out[what]})" for what in in_order]
        if len(named) > _MOST_NAMED + 1:
            return [*named[:_MOST_NAMED], f"{len(named) - _MOST_NAMED} other things"]
        return named

    def _parsed(self, source: bytes | str) -> Element:
        builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")

        def start(name: str, attributes: dict[str, str]) -> None:
            named = {_in_full(key): value for key, value in attributes.items()}
            self._lines[builder.start(_in_full(name), named)] = parser.CurrentLineNumber

        def instruction(target: str, _: str) -> None:
            if target == "xml-stylesheet":
                self._left_out["style sheet in another file"] = parser.CurrentLineNumber

        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda name: builder.end(_in_full(name))
        parser.CharacterDataHandler = builder.data
        parser.ProcessingInstructionHandler = instruction
        parser.ExternalEntityRefHandler = lambda *_: 0  # a fault, and no file is opened
        try:
            parser.Parse(source, True)
        except (expat.ExpatError, LookupError, ValueError) as fault:
            raise ValueError(f"is not a whole SVG ({fault})") from None
        return builder.close()

    def _count(self, element: Element) -> None:
        self._parts += 1 + len(element.get("d", "")) // 200
        if self._parts > limits.SVG_ELEMENTS:
            raise ValueError(f"has too many parts; the limit is {limits.SVG_ELEMENTS:,}")
        for child in element:
            self._count(child)
        if tag_of(element) == "use" and (used := self.named(link_of(element))) is not None:
            self._count(used)


def tag_of(element: Element) -> str:
    """An SVG element's plain name; nothing for an editor's own, which no program draws."""
    if element.tag.startswith(_HTML):
        return "foreignObject"
    name = element.tag.removeprefix(_SVG)
    return "" if name.startswith("{") else name


def link_of(element: Element) -> str:
    return element.get("href", element.get(_XLINK, "")).strip()


def _in_full(name: str) -> str:
    return "{" + name if "}" in name else name
