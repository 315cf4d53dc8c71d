"""The keys of a Full Thrust ship file, and of each item in it, as the rules data shapes them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from shipsheet._reading import limits
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Entry, Field, ListOf, Record, read_whole, required
from shipsheet._reading.kinds import (
    Choice,
    Flag,
    Id,
    Kind,
    Raw,
    Report,
    Schema,
    Text,
    UnreadableError,
    Whole,
    refuse,
)
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, shown
from shipsheet._reading.words import closest, quoted, way_out
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.kinds import ArcsKind

_CODES = {"class": "bad-class"}


class Listed(NamedTuple):
    """An item as the file gives it."""

    id: str
    entry: Entry


class _Variant(Choice):
    """A banned value is read, so that the message can say that the setting has none."""

    def __init__(self, values: Sequence[str], banned: Sequence[str], code: str) -> None:
        super().__init__([v for v in values if v not in banned], code, {v: v for v in banned})


def option_field(name: str, option: Entry) -> Field:
    code = _CODES.get(name, "bad-value" if option["values"] else "bad-number")
    kind: Kind[Any] = Whole(option["least"], option["most"], code)
    if option["values"]:
        kind = _Variant(option["values"], option["banned"], code)
    elif option["flag"]:
        return Field(Flag(), option["about"], False, offered=not option["banned"])
    if option["default"] is None:
        return required(kind, option["about"])
    choices = len(kind.options) if isinstance(kind, Choice) else 2
    return Field(
        kind, option["about"], read_whole(kind, option["default"], name), offered=choices > 1
    )


def option_fields(kind: Entry) -> dict[str, Field]:
    return {name: option_field(name, option) for name, option in kind["options"].items()}


class ItemKind(Kind[Listed]):
    """A bare id, or `{type: …}` with the keys that this type has."""

    def __init__(self, catalogue: Catalogue, in_turret: bool = False) -> None:
        self._catalogue = catalogue
        self._in_turret = in_turret
        self._forms: dict[str, Record] = {}

    def read(self, node: Node, what: str, report: Report) -> Listed:
        if isinstance(node, Scalar):
            node = as_pairs({"type": node}, node.place)
        name = node.get("type") if isinstance(node, Pairs) else None
        if not isinstance(name, Scalar):
            refuse(report, node.place, *self._untyped(node))
        id = self._id(name, report)
        before = len(report)
        entry = self.form(id).read(node, self._catalogue[id]["name"], report)
        if entry.broken and id in self._catalogue.banned:
            del report[before:]  # how it is written does not matter, since it has to go
            refuse(report, name.place, "not-in-ruleset", self._catalogue.ban_message(id))
        if entry.broken:
            raise UnreadableError
        return Listed(id, entry)

    def _untyped(self, node: Node) -> tuple[str, str]:
        keys = [pair.key.text for pair in node.pairs.values()] if isinstance(node, Pairs) else []
        if "type" not in keys and (misspelt := closest("type", keys)):
            advice = "put a space after the colon" if ":" in misspelt else "did you mean 'type'?"
            return "unknown-field", f"an item has no key {quoted(misspelt)}; {advice}"
        id = next(filter(None, map(self._catalogue.id_of, keys)), "pds")
        return (
            "missing-field",
            f"an item needs a type; write an id alone, or like this: {{type: {id}, count: 2}}",
        )

    def _id(self, name: Scalar, report: Report) -> str:
        catalogue = self._catalogue
        id = catalogue.id_of(name.text)
        if id is None:
            aliases = [
                alias for alias, id in catalogue.aliases.items() if id not in catalogue.banned
            ]
            meant = catalogue.id_of(
                closest(name.text, [*aliases, *catalogue, *catalogue.aliases]) or ""
            )
            if meant and meant in catalogue.banned:
                refuse(report, name.place, "not-in-ruleset", catalogue.ban_message(meant))
            advice = way_out(name.text, catalogue.offered, aliases)
            refuse(
                report, name.place, "unknown-system", f"there is no system {shown(name)}; {advice}"
            )
        if id in catalogue.fitted and id not in catalogue.banned:
            key = catalogue.fitted[id].removeprefix("ship-")
            message = f"{id} is not listed; it follows from the ship's own key {key!r}"
            refuse(report, name.place, "unknown-system", message)
        return id

    def form(self, id: str) -> Record:
        if id not in self._forms:
            self._forms[id] = Record(self._fields(id))
        return self._forms[id]

    def _fields(self, id: str) -> dict[str, Field]:
        kind = self._catalogue[id]
        fields = {
            "type": required(Text()),
            "count": Field(Whole(1), "How many", 1),
            **option_fields(kind),
            "id": Field(
                Id(), "A name for other items to refer to", offered=id in self._catalogue.magazines
            ),
        }
        if kind["arcs"]:
            needed = kind["arcs"]["default"] is None and not self._in_turret
            fields["arcs"] = Field(ArcsKind(), "Where it fires", None, needed, not self._in_turret)
        if kind["magazine"]:
            own = option_fields(self._catalogue[kind["magazine"]])
            fields |= {name: field._replace(required=False) for name, field in own.items()}
            fields["magazine"] = Field(Id(), "The id of a shared magazine")
        if kind["turret"] and not self._in_turret:
            weapons = ListOf(ItemKind(self._catalogue, in_turret=True), least=1)
            fields["weapons"] = required(weapons, "What it holds")
        elif kind["turret"]:
            fields["weapons"] = Field(Raw())
        return fields

    def schema(self) -> Schema:
        """Each type's keys apply once `type` names it, so that an editor reports just one fault."""
        catalogue = self._catalogue
        ids = [id for id in catalogue.offered if not self._in_turret or fits_turret(catalogue[id])]
        names = {id: [id, *catalogue[id]["also"]] for id in ids}
        bare = [
            n for id in ids if self.form(id).schema()["required"] == ["type"] for n in names[id]
        ]
        by_type = [
            {
                "if": {"properties": {"type": {"enum": names[id]}}},
                "then": {"title": catalogue[id]["name"], **self.form(id).schema()},
            }
            for id in ids
        ]
        every = {"type": {"enum": [name for id in ids for name in names[id]]}}
        typed = {"type": "object", "required": ["type"], "properties": every, "allOf": by_type}
        return {"if": {"type": "string"}, "then": {"enum": bare}, "else": typed}

    def stand_in(self) -> Listed:
        return Listed("", Entry(Pairs({}, Place(""))))


def fits_turret(kind: Entry) -> bool:
    return bool(kind["group"] == "weapon" and kind["arcs"] and not kind["turret"])


def ship_fields(figures: Entry, factions: Entry, catalogue: Catalogue) -> dict[str, Field]:
    fields = {
        "faction": _faction_field(figures, factions),
        "warship": Field(Flag(), "False for a civilian ship, with a smaller crew"),
        "mass": required(Whole(1, code="mass-range"), "The total mass"),
        "hull": required(Whole(1), "Hull boxes"),
        "hull_rows": Field(Whole(1, code="hull-rows"), "Rows of hull boxes"),
        "thrust": required(Whole(0), "The thrust rating"),
        "stealth": Field(
            Whole(0), "The level of stealth hull", 0, offered="stealth-hull" not in catalogue.banned
        ),
    }
    for id, option in catalogue.keys.items():
        kind = Flag() if option == "count" else Whole(0)
        fields[id] = Field(kind, catalogue[id]["about"], offered=id not in catalogue.banned)
    if figures["sensors"]:
        fields["sensors"] = Field(Choice(("military", "civilian")), "By default, as `warship` says")
    if figures["pdcs"]:
        fields["pdcs"] = Field(Whole(0), "PDCs on the ship as seen on screen; PDS follow from them")
    fields["systems"] = Field(
        ListOf(ItemKind(catalogue), most=limits.ITEMS), "What it is fitted with", ()
    )
    return fields


def _faction_field(figures: Entry, factions: Entry) -> Field:
    if not factions:
        return Field(Text(longest=200), "Whose ship it is")
    aliases = {alias: id for id, faction in factions.items() for alias in faction["also"]}
    about = f"Whose ship it is: {', '.join(factions)}"
    return Field(
        Choice(factions, "unknown-faction", aliases), about, required=figures["needs_faction"]
    )


def refused_keys(catalogue: Catalogue) -> Mapping[str, tuple[str, str]]:
    """A banned item is told to go even where it is written as a key of the ship."""
    ids = {id: id for id in catalogue} | catalogue.aliases
    return {
        word: ("not-in-ruleset", catalogue.ban_message(id))
        for key, id in ids.items()
        if id in catalogue.banned
        for word in (key, f"{key}s")
    }
