"""The CSS of `<style>` elements and `style` attributes, and which rules an element matches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shipsheet._reading.svg.document import SvgDocument, tag_of

_STRING = r""""[^"]*"|'[^']*'"""
_COMMENT = re.compile(rf"({_STRING})|/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_MARKS = re.compile(rf"{_STRING}|[{{}};]")
_DECLARATION = re.compile(rf"(?:{_STRING}|\([^()]*\)|[^;])+")
_IMPORTANT = re.compile(r"!\s*important$", re.IGNORECASE)
_TEST = re.compile(rf"([.#])([\w-]+)|\[\s*([\w-]+)\s*(?:=\s*({_STRING}|[\w-]+)\s*)?\]|(:root)")
_COMPOUND = re.compile(rf"\s*(?P<child>>?)\s*(?P<tag>\*|[\w-]*)(?P<tests>(?:{_TEST.pattern})*)")
# These change nothing that is drawn on paper.
_IDLE_RULE = re.compile(
    r"@(font-face|charset|namespace|(-\w+-)?keyframes)\b.*"
    r"|@media\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)",
    re.DOTALL,
)
_IDLE_SELECTOR = re.compile(r"[^()]*:(hover|focus|active)\b[^()]*")


class CssDeclaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class _Compound(NamedTuple):
    """What one element must be, as in `path.hull`."""

    is_child: bool  # of the element before it in the selector, rather than anywhere inside that
    tag: str
    ids: tuple[str, ...]
    classes: tuple[str, ...]
    attributes: tuple[tuple[str, str | None], ...]
    is_root: bool


class _CssRule(NamedTuple):
    weight: tuple[int, int, int, int]  # its specificity, and then its place in the file
    selector: tuple[_Compound, ...]
    declarations: tuple[CssDeclaration, ...]


def declarations_in(text: str) -> Iterator[CssDeclaration]:
    for declaration in _DECLARATION.findall(_without_comments(text)):
        if declaration.strip():
            name, _, value = declaration.partition(":")
            value, important = _IMPORTANT.subn("", value.strip())
            yield CssDeclaration(name.strip().lower(), value.strip(), bool(important))


class SvgStyleSheet:
    """The rules of all a document's `<style>` elements, wherever they stand."""

    def __init__(self, document: SvgDocument) -> None:
        self._document = document
        self._rules: dict[str, list[_CssRule]] = defaultdict(list)  # by what their last part needs
        self._count = 0
        for element in document.root.iter():
            if tag_of(element) == "style":
                self._add_sheet(element)

    def declarations_for(self, element: Element) -> list[CssDeclaration]:
        """Those of the rules that it matches, the weakest first."""
        classes = (f".{name}" for name in element.get("class", "").split())
        keys = {"", tag_of(element), f"#{element.get('id', '')}", *classes}
        likely = (rule for key in keys for rule in self._rules.get(key, ()))
        matched = [rule for rule in likely if self._matches(rule.selector, element)]
        matched.sort(key=lambda rule: rule.weight)
        return [declaration for rule in matched for declaration in rule.declarations]

    def _add_sheet(self, element: Element) -> None:
        for name, usual in (("media", "all"), ("type", "text/css")):
            if (value := element.get(name, "").strip().lower()) not in ("", usual):
                self._document.leave_out_value(f"style sheet with the {name}", value, element)
                return
        for head, body in _blocks(_without_comments("".join(element.itertext()))):
            if not head.startswith("@"):
                self._add_rule(head, tuple(declarations_in(body)), element)
            elif not _IDLE_RULE.fullmatch(head):
                self._document.leave_out_value("CSS rule", head, element)

    def _add_rule(self, head: str, declarations: tuple[CssDeclaration, ...], at: Element) -> None:
        for text in (each.strip() for each in head.split(",")):
            if selector := _selector(text):
                self._count += 1
                weight = (*_specificity(selector), self._count)
                self._rules[_key(selector[-1])].append(_CssRule(weight, selector, declarations))
            elif not _IDLE_SELECTOR.fullmatch(text):
                self._document.leave_out_value("CSS selector", text, at)

    def _matches(self, selector: tuple[_Compound, ...], element: Element) -> bool:
        document, candidates = self._document, {element}
        for compound in reversed(selector):
            if not (fitting := [each for each in candidates if self._fits(compound, each)]):
                return False
            if compound.is_child:
                candidates = {document.parents[e] for e in fitting if e in document.parents}
            else:
                candidates = {above for each in fitting for above in document.ancestors(each)}
        return True

    def _fits(self, compound: _Compound, element: Element) -> bool:
        return (
            compound.tag in ("", tag_of(element))
            and all(element.get("id") == name for name in compound.ids)
            and set(compound.classes) <= set(element.get("class", "").split())
            and all(
                name in element.attrib and value in (None, element.get(name))
                for name, value in compound.attributes
            )
            and (element is self._document.root or not compound.is_root)
        )


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda found: found[1] or "", text)


def _blocks(text: str) -> Iterator[tuple[str, str]]:
    """Each outermost rule: what stands before its braces, and what is in them."""
    depth, start, head = 0, 0, ""
    for mark in _MARKS.finditer(text):
        passed = text[start : mark.start()].strip() if depth <= 1 else ""
        if mark[0] == "{":
            if depth == 0:
                head, start = passed, mark.end()
            depth += 1
        elif mark[0] == "}" and depth:
            depth -= 1
            if depth == 0:
                yield head, passed
                start = mark.end()
        elif mark[0] == ";" and depth == 0:
            if passed:
                yield passed, ""
            start = mark.end()
    if depth:  # the end of the text closes it
        yield head, text[start:]


def _selector(text: str) -> tuple[_Compound, ...]:
    """Nothing, if it is not understood."""
    compounds: list[_Compound] = []
    at = 0
    while at < len(text):
        found = _COMPOUND.match(text, at)
        if not found or not (found["tag"] or found["tests"]):
            return ()
        tests = _TEST.findall(found["tests"])
        compounds.append(
            _Compound(
                is_child=bool(found["child"]),
                tag=found["tag"].strip("*"),
                ids=tuple(name for mark, name, *_ in tests if mark == "#"),
                classes=tuple(name for mark, name, *_ in tests if mark == "."),
                attributes=tuple(
                    (name, value.strip("\"'") if value else None)
                    for _, _, name, value, _ in tests
                    if name
                ),
                is_root=any(root for *_, root in tests),
            )
        )
        at = found.end()
    return tuple(compounds)


def _specificity(selector: tuple[_Compound, ...]) -> tuple[int, int, int]:
    ids = sum(len(each.ids) for each in selector)
    classes = sum(len(each.classes) + len(each.attributes) for each in selector)
    roots = len([each for each in selector if each.is_root])
    return ids, classes + roots, len([each for each in selector if each.tag])


def _key(compound: _Compound) -> str:
    if compound.ids:
        return f"#{compound.ids[0]}"
    return f".{compound.classes[0]}" if compound.classes else compound.tag
