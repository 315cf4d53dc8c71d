"""The widget for a single value, and what it shows."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from shipsheet._arcs import CLOCKWISE, in_order
from shipsheet._designer.fleet_forms import Source
from shipsheet._designer.wording import text_of
from shipsheet._numbers import short
from shipsheet._reading.art_fields import EmblemOrPicture, Picture
from shipsheet._reading.field_types import (
    Choice,
    Colour,
    FieldType,
    Lines,
    Number,
    Schema,
    Text,
    UnreadableError,
    Whole,
)
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty, items_of
from shipsheet._reading.paragraphs import Paragraphs
from shipsheet._reading.words import fold

Control = dict[str, Any]

# The first that fits is taken. These all hold the user's own words, and never YAML.
WORDS: Mapping[type[FieldType[Any]], str] = {
    Source: "source",
    Colour: "colour",
    Picture: "picture",
    EmblemOrPicture: "picture",
    Paragraphs: "lines",
    Lines: "lines",
    Text: "text",
}


@lru_cache(maxsize=4096)
def schema_of(field_type: FieldType[Any]) -> Schema:
    return field_type.schema()


def is_list(field: Field) -> bool:
    """Whether the field grows by entries. A list of fixed length, or of numbers, is one value."""
    list_type = field.type
    return (
        isinstance(list_type, ListOf)
        and list_type.least != list_type.most
        and not isinstance(list_type.field_type, Whole | Number)
    )


def entry_type(field: Field) -> FieldType[Any]:
    assert isinstance(field.type, ListOf)
    return field.type.field_type


def tally_words(field_type: FieldType[Any]) -> list[str]:
    """The words of a value that may be written as so many of each: `{beam: 2, plasma: 1}`."""
    ways = schema_of(field_type).get("anyOf", ())
    return [str(word) for way in ways for word in way.get("propertyNames", {}).get("enum", ())]


def widget_of(field_type: FieldType[Any]) -> str:
    """What no other widget can hold is typed as YAML."""
    if widget := next((w for kind, w in WORDS.items() if isinstance(field_type, kind)), ""):
        return widget
    if isinstance(field_type, Form):
        return "yaml"
    if isinstance(field_type, ListOf) and field_type.least == field_type.most:
        return "figures"
    schema = schema_of(field_type)
    if schema.get("format") == "arcs":
        return "arcs"
    if tally_words(field_type):
        return "tally"
    if "enum" in schema:
        return "choice"
    by_type = {"boolean": "flag", "integer": "number", str(["integer", "array"]): "layers"}
    types = schema.get("type", "object")
    return by_type.get(str(types), "yaml" if {"array", "object"} & {*types, str(types)} else "text")


def value_of(field_type: FieldType[Any], node: Node | None) -> Any:
    """The value as the rules read it, so that `MCRN` selects `mcrn`; None if they cannot."""
    if node is not None and not is_empty(node):
        with suppress(UnreadableError):
            return field_type.read(node, "", [])
    return None


def value_control(field_type: FieldType[Any], node: Node | None) -> Control:
    """A value that its widget cannot show gets a plain box, so that nothing is hidden."""
    widget, text = widget_of(field_type), text_of(node)
    if widget in ("arcs", "flag", "figures") and text and value_of(field_type, node) is None:
        is_whole = isinstance(field_type, ListOf) and len(items_of(node)) == field_type.least
        widget = widget if is_whole else "yaml"
    if widget == "layers" and isinstance(node, Pairs):
        widget = "yaml"
    details = _DETAILS[widget](field_type, node) if widget in _DETAILS else {}
    return {"widget": widget, "value": text} | details


def _choice(field_type: FieldType[Any], node: Node | None) -> Control:
    options, read = [*map(str, schema_of(field_type)["enum"])], str(value_of(field_type, node))
    titles = field_type.titles if isinstance(field_type, Choice) else {}
    return {"options": options, "titles": titles} | ({"value": read} if read in options else {})


def _number(field_type: FieldType[Any], _: Node | None) -> Control:
    """`word` is one that may stand for the figure, such as `auto`."""
    schema = schema_of(field_type)
    word = next(iter(schema.get("aliases", ())), "")
    return {"least": schema.get("minimum"), "most": schema.get("maximum"), "word": word}


def _figures(field_type: FieldType[Any], node: Node | None) -> list[str]:
    """As they were typed, or as they are read from one text such as `8/4`.

    An empty box is written as 0, so a 0 is shown as an empty box.
    """
    figures = [text_of(each) for each in items_of(node)]
    if isinstance(node, Scalar) and (read := value_of(field_type, node)):
        figures = [short(figure) for figure in read]
    return ["" if figure == "0" else figure for figure in figures]


def _layers(field_type: FieldType[Any], node: Node | None) -> Control:
    figures = {"value": _figures(field_type, node) or [""], "given": bool(text_of(node))}
    return _number(field_type, node) | figures


def _series(field_type: FieldType[Any], node: Node | None) -> Control:
    assert isinstance(field_type, ListOf)
    figures = [*_figures(field_type, node), *[""] * field_type.least]
    shown = {"value": figures[: field_type.least], "given": bool(text_of(node))}
    return shown | {"titles": field_type.titles}


def _tally(field_type: FieldType[Any], node: Node | None) -> Control:
    counts: Mapping[str, object] = Counter(fold(text_of(entry)) for entry in items_of(node))
    if isinstance(node, Pairs):
        counts = {word: text_of(pair.value) for word, pair in node.pairs.items()}
    return {"value": counts, "options": tally_words(field_type)}


def _lines(_: FieldType[Any], node: Node | None) -> Control:
    return {"value": "\n\n".join(map(text_of, node.items))} if isinstance(node, Items) else {}


_DETAILS: Mapping[str, Callable[[FieldType[Any], Node | None], Control]] = {
    "arcs": lambda kind, node: {
        "value": in_order(value_of(kind, node) or ()),
        "options": CLOCKWISE,
    },
    "flag": lambda kind, node: {"value": value_of(kind, node)},
    "layers": _layers,
    "picture": lambda kind, _: {"options": schema_of(kind).get("examples", ())},
    "choice": _choice,
    "number": _number,
    "figures": _series,
    "tally": _tally,
    "lines": _lines,
}
