"""The `symbols` section: drawings for items, of a club's own or in place of ours."""

import re
from fractions import Fraction
from html import escape

from shipsheet._art import ArtPen, ArtShape, Artwork, OwnSymbol, SymbolDrawing
from shipsheet._reading.art_fields import ART_SUFFIXES, Picture, read_art
from shipsheet._reading.field_types import (
    FieldType,
    Flag,
    Number,
    Report,
    Schema,
    Text,
    UnreadableError,
    refuse,
)
from shipsheet._reading.findings import Place, warning
from shipsheet._reading.forms import Field, Form, ListOf, MapOf, read_whole
from shipsheet._reading.nodes import Node, Scalar, as_pairs
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.ruleset import RuleSet

_INKS = {
    "outline": "A white shape with a black edge",
    "shaded": "A grey shape with a black edge",
    "dashed": "A white shape with a dashed edge",
    "solid": "A black shape",
    "hole": "A white shape with no edge",
    "line": "A black line, with no fill",
    "heavy": "A black line twice as thick",
}
INK_NAMES = tuple(_INKS)
_PATH = Text(20_000)
_HAIRLINE = 'fill="none" stroke="black" stroke-width="1e-9"'  # so that bare lines are kept
_PEN = ArtPen(5, join="round")  # for art that is 100 across
_IN_THE_MIDDLE = (0.0, 13.0, 9.5, False)


class MarkRules(Record):
    y = key(
        Number(-10, 10),
        "How far its middle is below the symbol's, on the grid",
        default=Fraction(_IN_THE_MIDDLE[0]),
    )
    room = key(
        Number(1, 20), "Its greatest width, on the grid", default=Fraction(_IN_THE_MIDDLE[1])
    )
    size = key(Number(1, 20), "Its height, on the grid", default=Fraction(_IN_THE_MIDDLE[2]))
    white = key(Flag(), "Whether it is written in white, as on a black symbol", default=False)


class SymbolRules(Record):
    parts = key(
        ListOf(Form({ink: Field(_PATH, about, "") for ink, about in _INKS.items()}), most=100),
        "A list of paths on a grid from -10 (top, left) to 10, each under the name of its ink. "
        "Later ones lie on top",
        default=[],
    )
    path = optional(_PATH, "In place of `parts`: SVG path data of any size, drawn as an outline")
    file = optional(Picture(), "In place of `parts`: an SVG, PNG or JPEG file")
    mark = optional(RecordOf(MarkRules), "Where a class or rating is written; `{}` for the middle")
    scale = key(
        Number(Fraction(1, 2), 2), "Its size, where an ordinary icon is 1", default=Fraction(1)
    )


def is_a_picture(symbol: str) -> bool:
    """Whether a symbol that is given as one text is its `file`, and not its `path`."""
    return symbol.lower().endswith(ART_SUFFIXES) or symbol.startswith(("<", "data:"))


class SymbolType(FieldType[SymbolDrawing]):
    """A record, or just its `path` or its `file`."""

    form = RecordOf(SymbolRules).form

    def read(self, node: Node, what: str, report: Report) -> SymbolDrawing:
        if isinstance(node, Scalar):
            node = as_pairs({"file" if is_a_picture(node.text) else "path": node}, node.place)
        rules = SymbolRules(self.form.read(node, what, report))
        if rules.parsed.broken:
            raise UnreadableError
        if sum(map(bool, (rules.parts, rules.path, rules.file))) != 1:
            refuse(
                report, node.place, "bad-rules", f"{what} needs just one of path, file and parts"
            )
        parts = [(ink, each[ink]) for each in rules.parts for ink in INK_NAMES if each[ink]]
        art = rules.file
        if rules.path and re.search("[a-z]{3}", rules.path):  # it names one of our shapes
            parts = [("outline", rules.path)]
        elif rules.path:
            art = _outlined(rules.path, rules.place("path"), what, report)
        at = rules.mark
        mark = (float(at.y), float(at.room), float(at.size), at.white) if at else None
        return SymbolDrawing(tuple(parts), art, mark, float(rules.scale))

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "string"}, self.form.schema()]}

    def stand_in(self) -> SymbolDrawing:
        return SymbolDrawing()


def _outlined(path: str, place: Place, what: str, report: Report) -> Artwork:
    try:
        art, left_out = read_art(f'<svg {_HAIRLINE}><path d="{escape(path)}"/></svg>')
    except ValueError:
        message = f"{what} must be an SVG file, or a path such as M 0 -9 L 9 9 -9 9 Z"
        refuse(report, place, "bad-rules", message)
    if left_out:
        message = f"{what} is drawn only as far as a fault in its path"
        report.append(warning(place, "picture-part", message))
    (shape,) = art.parts
    assert isinstance(shape, ArtShape)
    inked = ArtShape(shape.steps, "#ffffff"), ArtShape(shape.steps, "#000000", pen=_PEN)
    return Artwork(art.width, art.height, inked)


SYMBOLS = MapOf(SymbolType())


def own_symbols(rules: RuleSet) -> dict[str, tuple[OwnSymbol, Place]]:
    """Those that house rules give, each with its place."""
    found: dict[str, tuple[OwnSymbol, Place]] = {}
    for node in (layer.section("symbols") for layer in rules.layers if not layer.built_in):
        if node is not None:
            read = read_whole(SYMBOLS, node, "symbols", rules.doubts)
            found |= {id: (OwnSymbol(id, each), read.place(id)) for id, each in read.items()}
    return found
