"""XML as elements that remember their place. Expat is used directly, since it alone tells that."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from shipsheet._reading import limits
from shipsheet._reading.encodings import encoding_of
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Items, Pairs, Scalar, is_empty

# Over thirty times what a large catalogue has.
TAGS = 150_000
ATTRIBUTES = 300_000
_LONGEST_VALUE = 200
_KEPT = 4 * _LONGEST_VALUE  # before runs of spaces are closed up
_LONGEST_NOTES = 20_000
_HEAD = 8192  # letters in which the root's attributes are looked for
_NOT_PRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff\x7f-\x9f\u200b-\u200f\ufeff]")


class Element:
    __slots__ = ("attributes", "children", "place", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], place: Place) -> None:
        self.tag, self.attributes, self.place = tag, attributes, place
        self.children: dict[str, list[Element]] = {}  # by tag
        self.text = ""

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def name(self) -> str:
        return tidy(self.get("name"))

    @property
    def hidden(self) -> bool:
        return self.get("hidden") == "true"

    @property
    def notes(self) -> str:
        """What the player wrote about it, line by line."""
        texts = [self.get("customNotes"), *(e.text for e in self.children.get("customNotes", ()))]
        return _NOT_PRINTABLE.sub("", "\n".join(texts)).strip()

    def walk(self) -> Iterator["Element"]:
        """Itself and all that it holds, level by level."""
        waiting = [self]
        for element in waiting:  # which grows
            yield element
            waiting += (child for like in element.children.values() for child in like)

    def listed(self, wrapper: str) -> Iterator["Element"]:
        """Every list has a wrapper with a plural name: `profiles`, `entryLinks`."""
        for each in self.children.get(wrapper, ()):
            for items in each.children.values():
                yield from items


def tidy(text: str) -> str:
    """One line that fits a ship file. A value that runs on is cut, and shows that it was."""
    line = " ".join(_NOT_PRINTABLE.sub("", text[:_KEPT]).split())
    long = len(line) > _LONGEST_VALUE
    return f"{line[: _LONGEST_VALUE - 3]}..." if long else line


def parse_xml(data: bytes, file: str) -> Element:
    """The root. Namespaces are ignored."""
    text = _text_of(data, file)
    for sign, most, what in (("<", TAGS, "tags"), ("=", ATTRIBUTES, "attributes")):
        if text.count(sign) > most:
            raise limits.over_limit(Place(file), f"this file has too many XML {what}", most)
    if not text.strip():
        raise InputError(error(Place(file), "unreadable-file", "this file is empty; save it again"))
    try:
        return _ElementBuilder(file).build(text)
    except expat.ExpatError as fault:
        cause = expat.ErrorString(fault.code)
        message = f"this is not well-formed XML ({cause}); save or download the file again"
        place = Place(file, fault.lineno, fault.offset + 1)
        raise InputError(error(place, "bad-syntax", message)) from None


def root_alone(data: bytes, file: str) -> Element:
    """The root with its attributes and nothing in it, which is quick to read."""
    tag = re.search(r"""<[\w:]++(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""", _text_of(data, file)[:_HEAD])
    return parse_xml(f"{tag[0].rstrip('/>')}/>".encode() if tag else data, file)


def element_of(node: Pairs, tag: str) -> Element:
    """The same tree from New Recruit's JSON, where each list of children has a plural key."""
    element = Element(tag, {}, node.place)
    for key, value in node.pairs.values():
        if isinstance(value, Items):
            singular, wrapper = key.text.removesuffix("s"), Element(key.text, {}, key.place)
            items = (each for each in value.items if isinstance(each, Pairs))
            wrapper.children[singular] = [element_of(each, singular) for each in items]
            element.children[key.text] = [wrapper]
        elif isinstance(value, Scalar) and not is_empty(value):
            element.attributes[key.text] = value.text
    element.text = element.get("$text")
    return element


def _text_of(data: bytes, file: str) -> str:
    """`decode` would refuse a whole catalogue for one control character in its rules text."""
    return data.decode(encoding_of(data, file)).removeprefix("\ufeff")


class _ElementBuilder:
    def __init__(self, file: str) -> None:
        self._file = file
        self._open = [Element("", {}, Place(file))]
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse_doctype

    def build(self, text: str) -> Element:
        self._parser.Parse(text, True)
        return next(iter(self._open[0].children.values()))[0]

    def _place(self) -> Place:
        parser = self._parser
        return Place(self._file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.rpartition(":")[2], attributes, self._place())
        if len(self._open) > limits.NESTING:
            raise limits.over_limit(element.place, "this is nested too deep", limits.NESTING)
        like = self._open[-1].children.setdefault(element.tag, [])
        if not (like and element.tag.endswith("s")):  # a wrapper that comes twice is one list
            like.append(element)
        self._open.append(like[-1])

    def _text(self, text: str) -> None:
        element = self._open[-1]
        if element.tag in ("characteristic", "customNotes"):  # rules text is never needed
            element.text = (element.text + text).lstrip()[:_LONGEST_NOTES]

    def _refuse_doctype(self, *_: object) -> None:
        """Without one there are no entities: none to swell, and none to fetch."""
        message = "a BattleScribe file has no DOCTYPE, and entities are not read; take it out"
        raise InputError(error(self._place(), "bad-syntax", message))
