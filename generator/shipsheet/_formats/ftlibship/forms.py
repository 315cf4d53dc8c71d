"""The keys of ftLibShip's files. Their schema lets a file have others, so those only warn."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from shipsheet._arcs import CLOCKWISE
from shipsheet._formats.ftlibship.table import (
    BOATS,
    BY_NAME,
    LINKS,
    MODS,
    SECTIONS,
    OptionMapping,
    SystemMapping,
)
from shipsheet._reading import limits
from shipsheet._reading.field_types import (
    Choice,
    FieldType,
    Flag,
    Lines,
    Number,
    Raw,
    Report,
    Text,
    Whole,
)
from shipsheet._reading.findings import note, warning
from shipsheet._reading.forms import Field, Form, ListOf, ParsedRecord, pairs_in, required
from shipsheet._reading.nodes import Node, Pair, is_blank
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._wording import listed

LOST = "not-carried-over"
UNSET = "undefined"
_FOR_PROGRAMS = ("uuid", "hashseed", "layout")
_RAW = Field(Raw())
_FLAG = Field(Flag(), default=False)
_ARC = Choice(CLOCKWISE, "bad-arcs")
_ARC_COUNT = Whole(1, len(CLOCKWISE), "bad-arcs")


class OpenRecord(Form):
    def read(self, node: Node, what: str, report: Report) -> ParsedRecord:
        pairs = pairs_in(node, what, report)
        strange = {key: pair for key, pair in pairs.pairs.items() if key not in self._names}
        lost = {key: pair for key, pair in strange.items() if not is_blank(pair.value)}
        if idle := [lost.pop(key).key for key in _FOR_PROGRAMS if key in lost]:
            keys = listed((key.text for key in idle), "and")
            report.append(note(idle[0].place, LOST, f"passed over, as no part of a design: {keys}"))
        entry = super().read(pairs.without(*strange), what, report)
        report += (warning(p.key.place, LOST, self._lost(p, entry, what)) for p in lost.values())
        return entry

    def _lost(self, pair: Pair, entry: ParsedRecord, what: str) -> str:
        meant = closest(pair.key.text, [name for name in self.fields if not entry.given(name)])
        advice = f"did you mean {meant!r}?" if meant else "see that the sheet is right without it"
        return f"the key {quoted(pair.key.text)} of {what} is not known, and is left out; {advice}"


_HULL = OpenRecord(
    {
        "points": required(Whole(1), "Hull boxes"),
        "rows": _RAW,
        "stealth": Field(Whole(), default=0),
        "streamlining": Field(Choice(("none", "partial", "full")), default="none"),
    }
)
SHIP = OpenRecord(
    {
        **dict.fromkeys(("name", "class", "mass", "points", "cpv", "extras"), _RAW),
        "notes": Field(Lines(longest=limits.FILE_BYTES), default=""),
        "silhouette": Field(Text(limits.FILE_BYTES), default=""),
        "civilian": _FLAG,
        "flawed": _FLAG,
        "orientation": Field(Choice(("alpha", "beta")), default="alpha"),
        "hull": required(_HULL, "Its boxes, as `points`, and its `rows`"),
        "armour": Field(ListOf(ListOf(Whole(), least=1, most=2)), default=()),
        **dict.fromkeys(SECTIONS, Field(ListOf(Raw()), default=())),
    }
)

_BOAT = OpenRecord({"type": Choice(BOATS, "unknown-system"), "id": _RAW})
_OWN_KEYS: Mapping[str, Mapping[str, Field | FieldType[Any]]] = {
    "drive": {"thrust": Whole()},
    "ftl": {"transferMass": Field(Whole(), default=0)},
    "screen": {"level": Field(Whole(1, 2), default=1)},
    "hangar": {"critRules": _FLAG},
    "bay": {"capacity": Number(1, 1_000_000), "ratio": Field(Number())},
    "turret": {
        "leftArc": Field(_ARC),
        "facingArc": Field(_ARC),
        "weapons": Field(ListOf(Raw()), default=()),
        "size": _RAW,
    },
    "fighters": {"mods": Field(ListOf(Choice(MODS)), default=())},
    "gunboats": {"mods": Field(ListOf(Choice(("ftl",))), default=()), "boats": ListOf(_BOAT, 1)},
}


@cache
def entry_form(name: str) -> Form:
    """For an entry of that name in one of a ship's lists."""
    rows = BY_NAME[name]
    fields: dict[str, Field | FieldType[Any]] = {"name": _RAW, "id": _RAW, **_arc_fields(rows[0])}
    for key, first in rows[0].when.items():
        words = Choice(str(row.when[key]) for row in rows)
        is_bay = rows[0].ratio is not None
        fields[key] = _FLAG if first is False else Field(words, default=first, required=is_bay)
    fields |= {option.theirs: _option_field(option) for row in rows for option in row.options}
    if name in LINKS:
        fields[LINKS[name][0]] = _RAW
    return OpenRecord({**fields, **_OWN_KEYS.get(name, {})})


def _arc_fields(row: SystemMapping) -> dict[str, Field | FieldType[Any]]:
    """Any number of arcs is read, so that the rules can say which they allow."""
    if row.arcs == (1,):
        return {"arc": _ARC}
    if row.section == "ordnance":
        return {"leftArc": Field(_ARC, default="FP"), "numArcs": Field(_ARC_COUNT, default=3)}
    return {"leftArc": _ARC, "numArcs": _ARC_COUNT} if row.arcs else {}


def _option_field(option: OptionMapping) -> Field:
    kind: FieldType[Any] = Whole() if option.span else Flag()
    if option.words:
        silent = (UNSET, "none", "standard") if option.default is None else ()
        kind = Choice(option.words, aliases=dict.fromkeys(silent, UNSET))
    return Field(kind, default=option.default, required=option.needed)


NAMES = {fold(name): name for name in BY_NAME}
