"""JSON text to nodes. `json` judges the syntax, but forgets places and repeated keys."""

import json
import math
import re
from collections.abc import Iterator

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, Place, error, place_at
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, given_twice
from shipsheet._reading.words import fold, quoted
from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_size import refuse_too_long, values_allowed

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_CAUSES = (
    ("Extra data", "more follows the end; put several ships in one list, between [ and ]"),
    ("Expecting property name", "a key in double quotes should stand here"),
    ("Expecting ','", "a comma, or the end of the list or the braces, should stand here"),
    ("Expecting ':'", "a colon should follow the key"),
    ("Unterminated", "this text has no closing quote"),
    ("Invalid control", "text must stay on one line; close the quote, or write \\n or \\t"),
    ("Invalid \\", "a backslash in text must be doubled"),
)


def parse_json(text: str, file: str) -> Document:
    text = plain_spaces(text)
    refuse_too_long(text, file)
    try:
        _judge(text, Place(file))
    except json.JSONDecodeError as fault:
        raise InputError(_explain(fault, text, file)) from None
    except RecursionError:
        pass  # the builder meets its own limit long before that place, and can say where
    builder = _NodeBuilder(text, file)
    node = builder.node(*next(builder.tokens), depth=1)
    return Document(node, tuple(builder.findings))


def _judge(text: str, place: Place) -> None:
    """The syntax, and the length of each list: at this `json` is far quicker than the builder."""

    def refuse_long_lists(pairs: list[tuple[str, object]]) -> None:
        for key, value in pairs:
            if isinstance(value, list) and len(value) > limits.ITEMS:
                what = f"{quoted(key)} has {len(value):,} entries"
                raise limits.over_limit(place, what, limits.ITEMS)

    # The values are not wanted, and `int` would refuse a very long one.
    whole = json.loads(text, parse_int=bool, parse_float=bool, object_pairs_hook=refuse_long_lists)
    if isinstance(whole, list) and len(whole) > limits.SHIPS:
        raise limits.too_many_ships(place, "this file has too many ships")


def _explain(fault: json.JSONDecodeError, text: str, file: str) -> Finding:
    if not text.strip():
        return error(Place(file), "unreadable-file", "this file is empty; save the ship again")
    at = fault.pos
    before, after = text[:at].rstrip(), text[at:].lstrip()
    usual = "a number, text in double quotes, true, false, a list or braces should stand here"
    cause = next((words for start, words in _CAUSES if fault.msg.startswith(start)), usual)
    if not after:
        at, cause = len(before), "it stops short, with a bracket still open; is it all there?"
    elif after.startswith(("//", "/*", "#")):
        cause = "JSON has no comments; take this one out"
    elif after.startswith("```"):
        cause = "these backticks were copied with it from a page; take out their lines"
    elif "trailing comma" in fault.msg or (before.endswith(",") and after[0] in "]}"):
        at, cause = text.rindex(",", 0, at + 1), "nothing follows this comma; take it out"
    return error(place_at(text, at, file), "bad-syntax", f"this is not well-formed JSON: {cause}")


class _NodeBuilder:
    def __init__(self, text: str, file: str) -> None:
        self.tokens = self._tokens(text, file)
        self.findings: list[Finding] = []

    @staticmethod
    def _tokens(text: str, file: str) -> Iterator[tuple[str, Place]]:
        line, line_start, most = 1, -1, 2 * values_allowed(text)  # each bracket closes too
        for number, found in enumerate(_TOKEN.finditer(text)):
            if (token := found[0]) == "\n":
                line, line_start = line + 1, found.start()
                continue
            place = Place(file, line, found.start() - line_start)
            if number - line > most:
                limit = f"{limits.FILE_VALUES:,} keys and values in a file"
                raise limits.over_limit(place, "this file holds too much", limit)
            yield token, place

    def node(self, token: str, place: Place, depth: int) -> Node:
        if len(token) > limits.LETTERS:
            raise limits.too_long(place)
        if token[0] == '"':
            return Scalar(json.loads(token) if "\\" in token else token[1:-1], place, plain=False)
        if token not in ("[", "{"):
            return Scalar(_in_digits(token), place)
        if depth > limits.NESTING:
            raise limits.too_deep(place)
        children = []
        for inner, at in self.tokens:
            if inner in ("]", "}"):
                break
            children.append(self.node(inner, at, depth + 1))
        return Items(tuple(children), place) if token == "[" else self._pairs(children, place)

    def _pairs(self, children: list[Node], place: Place) -> Pairs:
        pairs: dict[str, Pair] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            assert isinstance(key, Scalar)
            if first := pairs.get(folded := fold(key.text)):
                self.findings.append(given_twice(first.key, key))
            else:
                pairs[folded] = Pair(key, value)
        return Pairs(pairs, place)


def _in_digits(token: str) -> str:
    """`1e2` and `0.3333333333333333` in the plain, shorter digits that our numbers have."""
    if token.lstrip("-").isdigit() or not token[-1].isdigit() or math.isinf(float(token)):
        return token
    return f"{float(token):.12f}".rstrip("0").rstrip(".")
